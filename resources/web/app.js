// The app's controls. The server holds this tab's files and draws each answer; summary.js makes the answer work.
const setup = JSON.parse(find(".app").dataset.setup);
const form = find("#ask");
const controls = form.elements;
const dialog = find("dialog");
const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
let files = [];
let shown = null;

// Talking to the server

async function request(method, path, body) {
  const response = await fetch(path, { method, body }).catch(() => {
    throw Object.assign(new Error("The app does not answer. Is classy serve still running?"), { fatal: true });
  });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { fatal: response.status === 410 });
  return answer;
}

const onShelf = (method, path, body) => request(method, `/app/shelves/${sessionStorage.token}${path}`, body);

// Jobs run in the order of the reader's actions, so that an answer is never about files that have since changed.
let queue = Promise.resolve();
let jobs = 0;

function thenAnswer(job) {
  jobs += 1;
  find("main").ariaBusy = true;
  queue = queue
    .then(job)
    .then(answer)
    .catch(error => {
      showAnswer(null);
      showTrouble(error.message);
    })
    .finally(() => {
      jobs -= 1;
      find("main").ariaBusy = jobs > 0;
      find("#work").hidden = !jobs;
    });
}

function showWork(doing, done, total) {
  find("#work").hidden = false;
  find("#doing").textContent = doing;
  if (total) Object.assign(find("progress"), { max: total, value: done });
  else find("progress").removeAttribute("value");
}

function showTrouble(message) {
  find("#trouble").hidden = !message;
  find("#trouble").textContent = message.replace(/^[a-z]+ /, word => word[0].toUpperCase() + word.slice(1));
}

function showSkipped(messages) {
  find("#skipped ul").append(...messages.map(message => element("li", {}, message.replace(/^skipped /, ""))));
  find("#skipped").hidden = !find("#skipped li");
}

// Answers

function asked() {
  const { query, words, language, fill, explain } = controls;
  return { query: query.value.trim(), words: words.valueAsNumber, language: language.value, fill: fill.checked, explain: explain.checked };
}

function fillIn(values) {
  for (const [name, value] of Object.entries(values)) controls[name][typeof value === "boolean" ? "checked" : "value"] = value;
}

function showAnswer(html) {
  find("#answer").innerHTML = html ?? "";
  find("#save").hidden = !html;
  find("#welcome").hidden = Boolean(html || files.length);
  document.title = html ? `${find("#answer h1").textContent} · classy` : "classy";
  find("#announced").textContent = (find("#answer .notice") ?? find("#answer .kicker p"))?.textContent ?? "";
  startView();
}

async function answer() {
  // A later job will ask again.
  if (jobs > 1) return;
  showTrouble("");
  if (!files.length) return showAnswer(null);
  if (!form.reportValidity()) return;
  const question = (sessionStorage.asked = JSON.stringify(asked()));
  const doing = `Summarizing ${counted(files.reduce((sum, file) => sum + file.documents, 0), "document")}…`;
  let seconds = 0;
  const clock = setInterval(() => showWork(`${doing} ${++seconds} s`), 1000);
  showWork(doing);
  const { html, warnings } = await onShelf("POST", "/view", question).finally(() => clearInterval(clock));
  shown = question;
  showAnswer(html);
  showTrouble(warnings.join(" "));
}

async function save() {
  const { html } = await onShelf("POST", "/page", shown);
  const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  element("a", { href, download: "summary.html" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Files

function row(file) {
  const tick = element("input", { type: "checkbox", ariaLabel: `Already read: ${file.name}` });
  tick.onchange = () => change({ [tick.checked ? "read" : "unread"]: [file.key] });
  const size = element("span", { className: "faint" }, file.documents > 1 ? ` ${counted(file.documents, "document")}` : "");
  const remove = element("button", { type: "button", ariaLabel: `Remove ${file.name}`, title: "Remove" }, "×");
  remove.onclick = () => {
    const item = remove.parentElement;
    ((item.nextElementSibling ?? item.previousElementSibling)?.lastChild ?? find("#choose-files")).focus();
    change({ remove: [file.key] });
  };
  return element("li", { id: `file${file.key}` }, element("label", {}, tick, element("span", {}, element("bdi", {}, file.name), size)), remove);
}

// Rows are kept and not redrawn, so that the keyboard keeps its place.
function showFiles(listed) {
  files = listed;
  const wanted = new Set(files.map(file => `file${file.key}`));
  for (const item of findAll("#list li")) if (!wanted.has(item.id)) item.remove();
  for (const file of files) {
    const item = document.getElementById(`file${file.key}`) ?? find("#list").appendChild(row(file));
    if (jobs <= 1) item.querySelector("input").checked = file.known;
  }
  const read = files.filter(file => file.known).length;
  find("#count").textContent = read ? `${read} of ${files.length} read` : files.length || "";
  find("#read-all").textContent = read ? "Untick all" : "Tick all";
  find("#listing").hidden = !files.length;
  if (files.length) find("#welcome").hidden = true;
}

const change = changes => thenAnswer(async () => showFiles(await onShelf("PATCH", "", JSON.stringify(changes))));
const keysOf = chosen => chosen.map(file => file.key);

async function upload(named) {
  named.sort(([a], [b]) => (a < b ? -1 : Number(a > b)));
  for (const [done, [name, blob]] of named.entries()) {
    showWork(`Reading ${done + 1} of ${named.length}: ${name}`, done, named.length);
    try {
      if (blob.size > setup.mostBytes) throw new Error(`${name}: over the limit of ${setup.mostBytes / 1e6} MB`);
      const bytes = await blob.arrayBuffer().catch(() => Promise.reject(new Error(`${name}: cannot be read`)));
      showSkipped((await onShelf("POST", `/files?name=${encodeURIComponent(name)}`, bytes)).warnings);
    } catch (error) {
      if (error.fatal) throw error;
      showSkipped([error.message]);
    }
  }
  showFiles(await onShelf("GET", ""));
}

async function filesIn(entry) {
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise((resolve, reject) => entry.file(resolve, reject))]];
  const reader = entry.createReader();
  const found = [];
  for (let batch; (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    for (const each of batch) if (!each.name.startsWith(".")) found.push(...(await filesIn(each)));
  }
  return found;
}

// Examples

function showSuggestions() {
  const example = setup.examples[sessionStorage.example];
  find("#suggestions").hidden = !example;
  if (!example) return;
  const suggestion = (label, query, isUpdate) =>
    element("button", { type: "button", lang: sessionStorage.example, onclick() {
      fillIn({ query });
      const read = files.filter(file => isUpdate && file.name.startsWith(example.first_day));
      change({ read: keysOf(read), unread: keysOf(files.filter(file => !read.includes(file))) });
    } }, label);
  const questions = example.questions.map(question => suggestion(question, question, false));
  find("#suggestions").replaceChildren(...questions, suggestion(example.update, "", true));
}

async function openShelf(example) {
  const { token, warnings } = await request("POST", `/app/shelves?example=${example}`);
  Object.assign(sessionStorage, { token, example });
  showSkipped(warnings);
  showFiles([]);
  showFiles(await onShelf("GET", ""));
  // Where the list stands above the answer, it would push that off the screen.
  if (files.length && find(".shelf").offsetTop < find("main").offsetTop) find(".shelf details").open = false;
  if (example) fillIn({ query: setup.examples[example].questions[0], language: example });
  showSuggestions();
}

async function start() {
  const example = new URLSearchParams(location.search).get("example");
  history.replaceState(null, "", "/");
  if (Object.hasOwn(setup.examples, example)) return openShelf(example);
  const held = sessionStorage.token && (await onShelf("GET", "").catch(() => null));
  if (!held) return openShelf("");
  fillIn(JSON.parse(sessionStorage.asked ?? "{}"));
  showFiles(held);
  showSuggestions();
}

// Wiring

const names = new Intl.DisplayNames("en", { type: "language" });
controls.language.append(...setup.languages.map(code => new Option(names.of(code), code)).sort((a, b) => a.text.localeCompare(b.text)));
controls.language.value = setup.language;

form.onsubmit = event => {
  event.preventDefault();
  if (!files.length && !jobs) return showTrouble("add some documents first, or try an example");
  if (!wide.matches) form.scrollIntoView();
  thenAnswer();
};
find(".options").onchange = () => thenAnswer();
find("#save").onclick = () => save().catch(error => showTrouble(error.message));
find("#skipped button").onclick = () => {
  find("#skipped ul").replaceChildren();
  showSkipped([]);
  controls.query.focus();
};

for (const input of [find("#files"), find("#folder")]) {
  find(`#choose-${input.id}`).onclick = () => input.click();
  input.onchange = () => {
    const named = [...input.files].map(file => [file.webkitRelativePath || file.name, file]);
    input.value = "";
    thenAnswer(() => upload(named));
  };
}
find("#read-all").onclick = () => change({ [files.some(file => file.known) ? "unread" : "read"]: keysOf(files) });
find("#clear").onclick = () => {
  sessionStorage.example = "";
  showSuggestions();
  find("#choose-files").focus();
  change({ remove: keysOf(files) });
};

find("#paste").onclick = () => dialog.showModal();
find("#cancel").onclick = () => dialog.close();
dialog.onsubmit = ({ target }) => {
  const named = [`${target.elements.label.value.trim().replace(/\.txt$/, "") || "pasted"}.txt`, new Blob([target.elements.text.value])];
  target.reset();
  dialog.close();
  thenAnswer(() => upload([named]));
};

const carriesFiles = event => event.dataTransfer.types.includes("Files");
document.ondragover = event => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dragging");
};
document.ondragleave = () => document.body.classList.remove("dragging");
document.ondrop = event => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  // The items can be opened only during the event.
  const dropped = [...event.dataTransfer.items].filter(item => item.kind === "file").map(item => [item.webkitGetAsEntry(), item.getAsFile()]);
  thenAnswer(async () => {
    const found = await Promise.all(dropped.map(([entry, file]) => (entry?.isDirectory ? filesIn(entry) : [[file.name, file]])));
    await upload(found.flat());
  });
};

for (const link of findAll("[data-example]")) {
  link.onclick = event => {
    // An example never takes the place of the reader's own documents: it opens beside them.
    const hasOwn = files.some(file => file.uploaded || !sessionStorage.example);
    link.target = hasOwn ? "_blank" : "";
    if (hasOwn) return;
    event.preventDefault();
    thenAnswer(() => openShelf(link.dataset.example));
  };
}

thenAnswer(start);

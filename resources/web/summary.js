// The summary beside its sources. Listeners sit on the document, since the app replaces the view with each answer.
const wide = matchMedia("(min-width: 60rem)");
const find = selector => document.querySelector(selector);
const findAll = (selector, within = document) => [...within.querySelectorAll(selector)];
const offsetOf = piece => Number(piece.id.split("-")[1]);
let openedBy = null;
// Firefox reports Enter on a link as a click of the mouse.
let byKeyboard = false;

function clear(name) {
  for (const element of findAll(`.view .${name}`)) element.classList.remove(name);
}

function closeSource() {
  ["open", "chosen", "own", "judged", "active"].forEach(clear);
  openedBy?.removeAttribute("aria-current");
}

function openSource(link) {
  closeSource();
  openedBy = link;
  link.setAttribute("aria-current", "true");
  link.closest(".sentences li")?.classList.add("active");
  const target = document.getElementById(link.hash.slice(1));
  const article = target.closest("article");
  article.classList.add("open");
  const passage = findAll(".text [id]", article).filter(
    piece => offsetOf(piece) >= offsetOf(target) && offsetOf(piece) < link.dataset.end,
  );
  for (const piece of passage) piece.classList.add("chosen");
  // Trims belong to the sentence that was taken from this place, and not to one that it only supports.
  article.classList.toggle("own", link.matches(".cites > a:first-child"));
  showFate(passage[0]);
  bringIntoView(passage[0] ?? article.querySelector(".text > *"));
}

function bringIntoView(piece) {
  if (!piece) return;
  const text = piece.closest(".text");
  text.scrollTop = piece.offsetTop - Math.max(8, (text.clientHeight - piece.offsetHeight) / 2);
}

function showFate(piece) {
  const fate = find(".fate p");
  if (!fate) return;
  clear("judged");
  fate.textContent = piece?.dataset.fate ?? "Choose a sentence to see why it was kept or dropped.";
  for (const part of findAll(`article.open [data-sentence="${piece?.dataset.sentence}"]`)) part.classList.add("judged");
}

function stepThroughSentences(step) {
  const pieces = findAll("article.open [data-fate]");
  if (step < 0) pieces.reverse();
  const next = pieces[pieces.findLastIndex(piece => piece.matches(".judged")) + 1];
  if (!next) return;
  showFate(next);
  bringIntoView(next);
}

function choose(link) {
  openSource(link);
  // On a narrow screen the panel covers the lower part of the page.
  if (!wide.matches) (link.closest("li") ?? link).scrollIntoView({ block: "nearest" });
  if (byKeyboard) find("article.open .text").focus({ preventScroll: true });
}

function leaveSource() {
  closeSource();
  openedBy?.focus({ preventScroll: true });
}

async function copy(button) {
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.textContent = "Copied";
  } catch {
    button.textContent = "The browser refused to copy";
  }
  setTimeout(() => (button.textContent = "Copy"), 2000);
}

function showMoreCitations(button) {
  const more = button.nextElementSibling;
  more.hidden = false;
  button.remove();
  find(".sources + details:has(.number)")?.setAttribute("open", "");
  choose(more.firstElementChild);
  if (byKeyboard) more.firstElementChild.focus();
}

function startView() {
  document.documentElement.classList.add("scripted");
  const first = find(".cites a");
  if (first && wide.matches) openSource(first);
}

document.addEventListener("click", event => {
  const unlessSelecting = act => element => getSelection().isCollapsed && act(element);
  const actions = {
    "[data-opens]": choose,
    ".close": leaveSource,
    ".more": showMoreCitations,
    "[data-copy]": copy,
    "[data-step]": button => stepThroughSentences(Number(button.dataset.step)),
    "[data-fate]": unlessSelecting(showFate),
    ".sentences li": unlessSelecting(sentence => choose(sentence.querySelector(".cites a"))),
  };
  const selector = Object.keys(actions).find(selector => event.target.closest(selector));
  if (!selector) return;
  event.preventDefault();
  actions[selector](event.target.closest(selector));
});

document.addEventListener("pointerdown", () => (byKeyboard = false));

document.addEventListener("keydown", event => {
  byKeyboard = true;
  if (event.key === "Escape" && find("article.open") && !event.target.closest("dialog")) leaveSource();
  if (event.key === " " && event.target.matches("[data-opens], .close")) {
    event.preventDefault();
    event.target.click();
  }
});

startView();

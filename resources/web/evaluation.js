// Choosing a run shades its interval, and shows which of the others overlap it.
const plot = document.querySelector(".plot");
const rows = [...plot.tBodies[0].rows];

for (const chosen of rows) {
  chosen.onclick = () => {
    const alike = chosen.dataset.alike.split(" ").map(Number);
    plot.style.cssText = chosen.dataset.band;
    rows.forEach((row, number) => {
      row.className = row === chosen ? "chosen" : alike.includes(number) ? "alike" : "apart";
      row.querySelector("button").ariaPressed = row === chosen;
    });
  };
}

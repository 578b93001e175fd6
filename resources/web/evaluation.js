// Choosing a run shades its interval, and shows which of the others overlap it.
for (const chosen of document.querySelectorAll(".plot tbody tr")) {
  chosen.onclick = () => {
    const alike = chosen.dataset.alike.split(" ").map(Number);
    const [x, width] = chosen.dataset.band.split(" ");
    for (const row of chosen.parentElement.rows) {
      row.className = row === chosen ? "chosen" : alike.includes(row.sectionRowIndex) ? "alike" : "apart";
      row.querySelector("button").ariaPressed = row === chosen;
      row.querySelector("rect").setAttribute("x", x);
      row.querySelector("rect").setAttribute("width", width);
    }
  };
}

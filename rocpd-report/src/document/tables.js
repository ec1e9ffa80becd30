// A click on a title sorts by that column, and the box above a table filters its rows.
"use strict";
for (const grid of document.querySelectorAll(".grid")) {
  const body = grid.querySelector("tbody");
  const titles = [...grid.querySelectorAll("th")];
  const collator = new Intl.Collator(undefined, { numeric: true });

  titles.forEach((title, column) => {
    title.addEventListener("click", () => {
      const isText = title.classList.contains("text");
      const before = title.getAttribute("aria-sort");
      const ascends = before ? before === "descending" : isText;
      for (const other of titles) other.removeAttribute("aria-sort");
      title.setAttribute("aria-sort", ascends ? "ascending" : "descending");

      const number = (row) => Number(row.cells[column].dataset.value ?? -Number.MAX_VALUE);
      const text = (row) => row.cells[column].textContent;
      const compare = (a, b) => (isText ? collator.compare(text(a), text(b)) : number(a) - number(b));
      body.append(...[...body.rows].sort((a, b) => (ascends ? compare(a, b) : compare(b, a))));
    });
  });

  grid.querySelector("input")?.addEventListener("input", (event) => {
    const words = event.target.value.toLowerCase().split(" ");
    for (const row of body.rows) {
      const text = [...row.cells].map((cell) => `${cell.textContent} ${cell.title}`).join(" ").toLowerCase();
      row.hidden = !words.every((word) => text.includes(word));
    }
  });
}

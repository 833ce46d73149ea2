// Sorts the class's table by the column whose heading is pressed, and back on a second press,
// and shows only the rows that the filters ask for.

const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * Orders two cells of one column. A missing score comes before every score.
 * @param {HTMLElement | null} first
 * @param {HTMLElement | null} second
 * @returns {number}
 */
function compare(first, second) {
  if (first?.dataset["number"] !== undefined) {
    return Number(first.dataset["number"] || -1) - Number(second?.dataset["number"] || -1);
  }
  return collator.compare(first?.textContent ?? "", second?.textContent ?? "");
}

/**
 * @param {HTMLTableCellElement} heading
 * @param {HTMLTableSectionElement} body
 */
function sortBy(heading, body) {
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of document.querySelectorAll("th")) {
    other.removeAttribute("aria-sort");
  }
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  const column = heading.cellIndex;
  const rows = [...body.rows];
  rows.sort((a, b) => direction * compare(a.cells.item(column), b.cells.item(column)));
  body.append(...rows);
}

for (const body of document.querySelectorAll("tbody")) {
  for (const heading of document.querySelectorAll("th")) {
    heading.addEventListener("click", () => sortBy(heading, body));
  }
}

const show = document.querySelector("select");
const find = document.querySelector("input");
const shown = document.querySelector("output");

function filter() {
  const tag = show?.value ?? "";
  const text = (find?.value ?? "").trim().toLowerCase();
  const rows = [...(document.querySelector("tbody")?.rows ?? [])];
  for (const row of rows) {
    const tagged = tag === "" || (row.dataset["tags"] ?? "").split(" ").includes(tag);
    row.hidden = !tagged || !row.textContent.toLowerCase().includes(text);
  }
  if (shown) {
    shown.value = `${String(rows.filter((row) => !row.hidden).length)} of ${String(rows.length)}`;
  }
}

show?.addEventListener("change", filter);
find?.addEventListener("input", filter);
filter();
// After Back, a browser restores the controls once this script has run, and reports no change.
window.addEventListener("pageshow", () => setTimeout(filter));

// Sorts and filters the table of students. Without it the page is still complete.
(() => {
  "use strict";
  const table = document.getElementById("class");
  const body = table.tBodies[0];
  const rows = [...body.rows];
  const headings = [...table.tHead.rows[0].cells];
  const [search, verdict, group] = ["search", "verdict", "group"].map((id) => document.getElementById(id));

  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const texts = new Map(rows.map((row) => [row, fold(row.textContent)]));

  function filter() {
    const words = fold(search.value).split(/\s+/);
    for (const row of rows) {
      row.hidden = !(
        words.every((word) => texts.get(row).includes(word)) &&
        (verdict.value === "" || row.dataset.verdict === verdict.value) &&
        (group.value === "" || row.dataset.groups.split(" ").includes(group.value))
      );
    }
    document.getElementById("shown").textContent = rows.filter((row) => !row.hidden).length;
  }

  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const gravity = ["failed", "noted", "untested", "passed"];

  function keyOf(cell) {
    if (cell.dataset.key !== undefined) return Number(cell.dataset.key);
    if (cell.classList.contains("sign")) return gravity.findIndex((status) => cell.classList.contains(status));
    return cell.textContent;
  }

  function sortBy(heading) {
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of headings) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const keyed = rows.map((row) => [keyOf(row.cells[heading.cellIndex]), row]);
    keyed.sort(([a], [b]) => sign * (typeof a === "number" ? a - b : collator.compare(a, b)));
    for (const [, row] of keyed) body.append(row);
  }

  for (const heading of headings) heading.querySelector("button").addEventListener("click", () => sortBy(heading));
  for (const control of [search, verdict, group]) {
    control.addEventListener("input", filter);
    control.addEventListener("change", filter);
  }
  for (const button of document.querySelectorAll("button[data-group]")) {
    button.addEventListener("click", () => {
      search.value = verdict.value = "";
      group.value = button.dataset.group;
      filter();
      document.getElementById("students").scrollIntoView();
      group.focus({ preventScroll: true });
    });
  }
  for (const part of document.querySelectorAll(".scripted")) part.hidden = false;
  // A browser may bring the controls' values back on a reload.
  window.addEventListener("pageshow", filter);
})();

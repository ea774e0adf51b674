// Shows what one score for a group would do, and writes its line for the overrides. It changes no grade.
for (const offer of document.querySelectorAll(".offer")) {
  const { code, narrowed, columns, separator } = offer.dataset;
  const field = (name) => offer.querySelector(`[name=${name}]`);
  const quoted = (cell) => (/[";,|\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const spelt = new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 2 });

  function preview() {
    const score = field("score").validity.valid ? field("score").value : "";
    const isNarrowed = field("narrow")?.checked;
    for (const row of offer.querySelectorAll("tbody tr")) {
      const { grade, late, percent, decided, otherFault } = row.dataset;
      const isLeftOut = decided !== undefined || (isNarrowed && otherFault !== undefined);
      const after = Math.max(grade, isLeftOut ? 0 : score - (percent === undefined ? late : (score * late) / 100));
      row.lastElementChild.textContent = score === "" ? "" : spelt.format(after);
      row.lastElementChild.classList.toggle("raised", after > grade);
    }
    const cells = { student: isNarrowed ? narrowed : code, grade: score, reason: field("comment")?.value.trim() };
    offer.querySelector("samp").textContent = columns.split(" ").map((column) => quoted(cells[column] ?? "")).join(String.fromCharCode(separator));
  }

  offer.addEventListener("input", preview);
}

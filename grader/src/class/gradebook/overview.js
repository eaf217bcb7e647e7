"use strict";
{
  // Only so many rows are laid out until all are asked for, which keeps a large class quick.
  const FIRST_ROWS = 300;
  const byId = (id) => document.getElementById(id);
  const [table, search, verdict, all] = ["grades", "search", "verdict", "all"].map(byId);
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const students = [...table.tBodies[0].rows].map((row) => ({
    row,
    verdict: row.cells[2].textContent,
    faults: row.dataset.faults.split(" "),
    text: plain(`${row.cells[0].textContent} ${row.cells[1].textContent} ${row.dataset.faults}`),
  }));
  const faults = new Set(students.flatMap((student) => student.faults).filter(Boolean));
  let limit = FIRST_ROWS;

  function show() {
    const words = plain(search.value).split(/\s+/);
    const has = (student, word) =>
      faults.has(word) ? student.faults.includes(word) : student.text.includes(word);
    const fitting = students.filter(
      (student) =>
        [student.verdict, ""].includes(verdict.value) && words.every((word) => has(student, word)),
    );
    const rows = fitting.slice(0, limit).map((student) => student.row);
    table.tBodies[0].replaceChildren(...rows);
    const part = rows.length < fitting.length ? `, the first ${rows.length} shown` : "";
    byId("shown").value = `${fitting.length} of ${students.length}${part}`;
    all.hidden = !part;
  }

  function sortBy(heading) {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    for (const other of heading.parentNode.cells) other.ariaSort = null;
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    for (const student of students) {
      const cell = student.row.cells[heading.cellIndex];
      student.key = "number" in cell.dataset ? Number(cell.dataset.number) : cell.textContent;
    }
    students.sort((a, b) => sign * (typeof a.key === "number" ? a.key - b.key : compare(a.key, b.key)));
    show();
  }

  for (const heading of table.tHead.rows[0].cells) {
    heading.firstChild.onclick = () => sortBy(heading);
  }
  for (const button of document.querySelectorAll("[data-fault]")) {
    button.onclick = () => {
      [search.value, verdict.value] = [button.textContent, ""];
      show();
      search.focus();
      byId("students").scrollIntoView();
    };
  }
  all.onclick = () => {
    limit = Infinity;
    show();
    search.focus();
  };
  search.oninput = verdict.onchange = show;
  show();
}

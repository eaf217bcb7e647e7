"use strict";
{
  // Only so many rows are laid out until all are asked for, which keeps a large class quick.
  const FIRST_ROWS = 300;
  // Unicode does not split these letters into a plain one and an accent.
  /** @type {Record<string, string>} */
  const STROKED = { ł: "l", đ: "d", ø: "o", ħ: "h", ı: "i", ß: "ss", æ: "ae" };
  const table = /** @type {HTMLTableElement} */ (document.getElementById("grades"));
  const [search, fault, verdict, all, shown] = ["search", "fault", "verdict", "all", "shown"].map(
    (id) => /** @type {HTMLInputElement} */ (document.getElementById(id)),
  );
  const headings = [...table.rows[0].cells];
  /** @param {string} text */
  const plain = (text) =>
    text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replace(/\p{L}/gu, (it) => STROKED[it] ?? it);
  const students = [...table.tBodies[0].rows].map((row) => ({
    row,
    verdict: row.cells[2].textContent,
    faults: (row.dataset.faults ?? "").split(" "),
    text: plain(`${row.cells[0].textContent} ${row.cells[1].textContent}`),
  }));
  // The view is kept for this tab, so that it is the same after a visit to a student's page.
  const view = { search: "", fault: "", verdict: "", column: -1, sign: 1, showsAll: false };
  Object.assign(view, JSON.parse(sessionStorage.getItem(location.pathname) ?? "{}"));

  const show = () => {
    Object.assign(view, { search: search.value, fault: fault.value, verdict: verdict.value });
    sessionStorage.setItem(location.pathname, JSON.stringify(view));
    const words = plain(view.search).split(/\s+/);
    const fitting = students.filter(
      (student) =>
        [student.verdict, ""].includes(view.verdict) &&
        [...student.faults, ""].includes(view.fault) &&
        words.every((word) => student.text.includes(word)),
    );
    const rows = fitting.slice(0, view.showsAll ? Infinity : FIRST_ROWS).map((student) => student.row);
    table.tBodies[0].replaceChildren(...rows);
    const part = rows.length < fitting.length ? `, the first ${rows.length} shown` : "";
    shown.value = `${fitting.length} of ${students.length}${part}`;
    all.hidden = !part;
  };

  const sort = () => {
    if (view.column < 0) return;
    for (const heading of headings) heading.ariaSort = null;
    headings[view.column].ariaSort = view.sign > 0 ? "ascending" : "descending";
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    students.sort((first, second) => {
      const [one, other] = [first, second].map((student) => student.row.cells[view.column]);
      const byNumber = Number(one.dataset.number) - Number(other.dataset.number);
      return view.sign * (Number.isNaN(byNumber) ? compare(one.textContent, other.textContent) : byNumber);
    });
  };

  for (const [column, heading] of headings.entries()) {
    heading.querySelector("button")?.addEventListener("click", () => {
      Object.assign(view, { column, sign: view.column === column ? -view.sign : 1 });
      sort();
      show();
    });
  }
  for (const button of document.querySelectorAll("[data-fault]")) {
    button.addEventListener("click", () => {
      [search.value, fault.value, verdict.value] = ["", button.textContent, ""];
      show();
      fault.focus();
      document.getElementById("students")?.scrollIntoView();
    });
  }
  const showAll = () => {
    view.showsAll = true;
    show();
  };
  all.onclick = () => {
    showAll();
    search.focus();
  };
  addEventListener("beforeprint", showAll);
  search.oninput = fault.onchange = verdict.onchange = show;
  [search.value, fault.value, verdict.value] = [view.search, view.fault, view.verdict];
  sort();
  show();
}

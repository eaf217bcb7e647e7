"""Print how the grader's verdicts compare with the oracle's."""

from dataclasses import dataclass
from itertools import groupby
from textwrap import indent

from corpus import Program
from grading import Grade

MISSED = "missed"
DISPUTED = "failed though the oracle sees no break"
ERRORS = "grader errors"


@dataclass(frozen=True)
class Result:
    mutant: Program
    broken: str
    grade: Grade | None

    @property
    def kind(self) -> str:
        if self.grade is None:
            return "ungraded"
        if self.grade.outcome == "error":
            return ERRORS
        if self.grade.outcome == "fail":
            return "caught" if self.broken else DISPUTED
        return MISSED if self.broken else "passed"


def print_details(title: str, results: list[Result]) -> None:
    if results:
        print(f"{title}:")
    for result in results:
        lines = [result.mutant.diff(), f"oracle: {result.broken or 'no break'}"]
        if result.grade and result.grade.detail:
            lines.append(f"grader: {result.grade.detail}")
        print(f"  {result.mutant.id}", indent("\n".join(lines), "    "), "", sep="\n")


def print_counts(label: str, results: list[Result], kinds: list[str]) -> None:
    counts = {
        "mutants": len(results),
        "rule-breaking": sum(bool(result.broken) for result in results),
        **{kind: sum(result.kind == kind for result in results) for kind in kinds},
    }
    print(f"{label}:", ", ".join(f"{count} {name}" for name, count in counts.items()))


def print_report(results: list[Result], graded: bool, verbose: bool) -> None:
    if verbose:
        print_details("all", results)
    for kind in (MISSED, DISPUTED, ERRORS):
        print_details(kind, [result for result in results if result.kind == kind])
    kinds = ["caught", MISSED, DISPUTED, ERRORS] if graded else []
    for key, group in groupby(results, lambda r: (r.mutant.game, r.mutant.language)):
        print_counts(" ".join(key), list(group), kinds)
    print_counts("total", results, kinds)

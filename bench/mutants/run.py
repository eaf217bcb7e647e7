"""Measure how many rule-breaking mutants of the sample solutions the grader catches.

An oracle that shares nothing with the grader decides which mutants break a rule.
It plays a fixed set of games, so "no break" means that it saw none.
Exits 1 if the grader missed a mutant or could not grade one.
"""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from corpus import QUOTAS, ROOT, SOLUTIONS, Program, build, mutants, solution
from grading import grade
from oracle import verdict
from report import ERRORS, MISSED, Result, print_report


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    mode = parser.add_mutually_exclusive_group(required=True)
    mode.add_argument("--grader", type=Path, metavar="PATH", help="the grader binary")
    mode.add_argument("--oracle-only", action="store_true", help="run no grader")
    add = parser.add_argument
    add("--language", choices=["c", "python"])
    add("--game", choices=list(QUOTAS), action="append", help="may be repeated")
    add("--jobs", type=int, default=os.cpu_count() or 1, metavar="N")
    add("--only", default="", metavar="ID,...", help="run these mutants alone")
    add("--cache", type=Path, default=ROOT / "target" / "mutants", metavar="DIR")
    add("--verbose", action="store_true", help="list every mutant")
    arguments = parser.parse_args()
    if arguments.jobs < 1:
        parser.error("--jobs must be at least 1")
    if arguments.grader:
        arguments.grader = arguments.grader.resolve()
        if not arguments.grader.is_file():
            parser.error(f"no grader at {arguments.grader}")
    return arguments


def judge(grader: Path | None, program: Program) -> Result:
    return Result(program, verdict(program), grade(grader, program) if grader else None)


def check_control(grader: Path | None, base: Program) -> None:
    """Stop unless the solution itself passes: failing everything catches all."""
    if not build(base):
        sys.exit(f"the {base.game} solution in {base.language} does not build")
    result = judge(grader, base)
    if result.broken:
        sys.exit(f"the oracle rejects {base.submission}: {result.broken}")
    if result.grade and result.grade.outcome != "pass":
        sys.exit(f"the grader rejects {base.submission}: {result.grade.detail}")


def main() -> int:
    arguments = parse_arguments()
    only = set(filter(None, arguments.only.split(",")))
    bases = [
        solution(game, language, arguments.cache.resolve())
        for game, language in SOLUTIONS
        if game in (arguments.game or QUOTAS) and arguments.language in (None, language)
    ]
    for base in bases:
        check_control(arguments.grader, base)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        groups = pool.map(partial(mutants, only=only), bases)
        chosen = [mutant for group in groups for mutant in group]
        if unknown := only - {mutant.id for mutant in chosen}:
            sys.exit(f"no such mutant: {', '.join(sorted(unknown))}")
        results = list(pool.map(partial(judge, arguments.grader), chosen))
    print_report(results, not arguments.oracle_only, arguments.verbose or bool(only))
    return int(any(result.kind in (MISSED, ERRORS) for result in results))


if __name__ == "__main__":
    sys.exit(main())

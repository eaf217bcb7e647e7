"""Check the Connect Four solver against Pascal Pons's scores and John Tromp's values."""

import csv

from common import SETS, Run, binary, parser, read_set, solve

WINNERS = {"first": 1, "draw": 0, "second": -1}
MOST_CELLS = 36
MOST_MB = 256


def agrees(name: str, run: Run, expected: list[int]) -> bool:
    right = sum(ours == theirs for ours, theirs in zip(run.scores, expected))
    cost = f"{run.cpu_seconds:.2f} s, {run.peak_mb:.0f} MB"
    print(f"{name}: {right} of {len(expected)} right, {cost}", flush=True)
    return right == len(expected) and run.peak_mb < MOST_MB


def main() -> None:
    args = parser(__doc__).parse_args()
    program = binary(args.binary)
    sets = {name: read_set(args.data, name) for name in SETS}
    sets["L1_R3, every 20th"] = read_set(args.data, "L1_R3")[::20]
    results = []
    for name, cases in sets.items():
        run = solve(program, [moves for moves, _ in cases])
        results.append(agrees(name, run, [score for _, score in cases]))
    for row in csv.DictReader((args.data / "tromp_values.csv").read_text().split()):
        rows, cols = row["height"], row["width"]
        if int(rows) * int(cols) <= MOST_CELLS:
            run = solve(program, [""], "--weak", "--rows", rows, "--cols", cols)
            name = f"{rows} rows, {cols} columns"
            results.append(agrees(name, run, [WINNERS[row["winner"]]]))
    if not all(results):
        raise SystemExit(f"a result is wrong, or took {MOST_MB} MB or more")


if __name__ == "__main__":
    main()

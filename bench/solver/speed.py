"""Time the Connect Four solver beside bitbully (pip install bitbully==0.0.79).

Both use one thread and no book, start each set with an empty table and keep it
between positions. Our time is the whole process's. bitbully's is that of its
search calls alone, by whichever of its two drivers is quicker on the set.
A set is repeated for at most 20 seconds.
"""

import importlib
import time
from concurrent.futures import ProcessPoolExecutor

from common import SETS, Run, binary, parser, read_set, solve

ENOUGH_SECONDS = 20
DRIVERS = {"nullWindow": (), "mtdf": (0,)}


def bitbully(positions: list[str], driver: str) -> tuple[list[int], float]:
    core = importlib.import_module("bitbully.bitbully_core")
    boards = [core.BoardCore() for _ in positions]
    for board, moves in zip(boards, positions):
        for digit in moves:
            board.play(int(digit) - 1)
    search = getattr(core.BitBullyCore(), driver)
    arguments = DRIVERS[driver]
    start = time.process_time()
    scores = [search(board, *arguments) for board in boards]
    return scores, time.process_time() - start


def main() -> None:
    options = parser(__doc__)
    options.add_argument("--lines", type=int, default=1000, help="of each set")
    options.add_argument("--repeats", type=int, default=9, help="the quickest counts")
    args = options.parse_args()
    program = binary(args.binary)
    print("| Set | Positions | Ours, µs | bitbully, µs | Ratio | Our peak, MB |")
    print("|---|---|---|---|---|---|")
    # A child's peak memory starts at its parent's, so bitbully's table lives elsewhere.
    with ProcessPoolExecutor(1) as peer:
        for name in SETS:
            cases = read_set(args.data, name)[: args.lines]
            positions = [moves for moves, _ in cases]
            expected = [score for _, score in cases]
            runs: list[Run] = []
            theirs = []
            began = time.monotonic()
            while len(runs) < args.repeats and time.monotonic() < began + ENOUGH_SECONDS:
                runs.append(solve(program, positions))
                for driver in DRIVERS:
                    scores, seconds = peer.submit(bitbully, positions, driver).result()
                    if expected != scores or expected != runs[-1].scores:
                        raise SystemExit(f"a score on {name} is wrong")
                    theirs.append((seconds, driver))
            ours = min(runs, key=lambda run: run.cpu_seconds)
            seconds, driver = min(theirs)
            each = 1e6 / len(cases)
            print(
                f"| {name} | {len(cases)} | {ours.cpu_seconds * each:.1f}"
                f" | {seconds * each:.1f} ({driver}) | {ours.cpu_seconds / seconds:.2f}"
                f" | {ours.peak_mb:.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()

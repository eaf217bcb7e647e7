"""Ask the grader about one program."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from corpus import ASSIGNMENTS, Program

TIMEOUT_SECONDS = 600


@dataclass(frozen=True)
class Grade:
    outcome: str  # pass, fail, or error where the grader could not do its job
    detail: str


def failures(report: str) -> str:
    failed = (c for c in json.loads(report)["checks"] if c["status"] == "fail")
    return "\n        ".join(f"{check['id']}: {check['message']}" for check in failed)


def grade(grader: Path, program: Program) -> Grade:
    file = ASSIGNMENTS.get(program.game)
    options = ["--assignment", str(file)] if file else ["--game", program.game]
    options += ["--seed", "1", "--format", "json"]
    # Many mutants hang, and the solutions answer in a millisecond.
    options += ["--move-seconds", "2", "--jobs", "1"]
    try:
        done = subprocess.run(
            [grader, "check", *options, program.submission],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
        if done.returncode not in (0, 1):
            said = done.stderr.strip() or "the verdict is incomplete"
            return Grade("error", f"exit {done.returncode}: {said}")
        return Grade("fail" if done.returncode else "pass", failures(done.stdout))
    except subprocess.TimeoutExpired:
        return Grade("error", f"no answer in {TIMEOUT_SECONDS} s")
    except (ValueError, KeyError) as error:
        return Grade("error", f"unreadable report: {error!r}")

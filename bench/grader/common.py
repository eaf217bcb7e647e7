"""What the grader's benchmarks share: the binaries, the samples and a measured run."""

import contextlib
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "samples"
GRADER = ROOT / "target/release/grader"


@dataclass
class Run:
    seconds: float
    peak_mb: float
    output: str


def solution(*edits: tuple[str, str], sample: str = "uloha04.py") -> str:
    """A model solution of connect4, with each old text replaced by its new one."""
    text = (SAMPLES / sample).read_text()
    for old, new in edits:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def grader(*arguments: str | Path) -> Run:
    """Run the grader. The peak memory is its own, without that of what it starts."""
    if not GRADER.exists():
        raise SystemExit("first run: cargo build --release")
    peak_kb = 0
    with tempfile.TemporaryFile("w+") as output:
        began = time.perf_counter()
        with subprocess.Popen([GRADER, *arguments], stdout=output) as child:
            while child.poll() is None:
                with contextlib.suppress(OSError, IndexError):
                    status = Path(f"/proc/{child.pid}/status").read_text()
                    peak_kb = int(status.split("VmHWM:")[1].split()[0])
                time.sleep(0.005)
        seconds = time.perf_counter() - began
        if child.returncode not in (0, 1):
            raise SystemExit(f"grader {arguments} ended with {child.returncode}")
        output.seek(0)
        return Run(seconds, peak_kb / 1024, output.read())

"""A clock on which sleep is free, and which quick code reads the same in every run.

It starts at a moment that the seed picks, and all but stands still early in
each move, so `random.seed(time.time())` repeats. Later in a move it keeps real
time, so a search that runs until a deadline gets what it asked for.
"""

from __future__ import annotations

import math
import sys
import time
from time import monotonic, process_time
from typing import Any, Callable

from .builtin import replace

EPOCH = 1_700_000_000
STILL_CPU_SECONDS = 0.02
STILL_WALL_SECONDS = 0.5
TICK = 1.7e-5
THINKING_SECONDS = 1.37


class Clock:
    def __init__(self) -> None:
        self.reset(0)

    def reset(self, seed: int) -> None:
        self.base = EPOCH + seed % 9_999_991 + 0.25
        self.first_reading: tuple[float, float] | None = None
        self.elapsed = 0.0

    def next_move(self) -> None:
        self.base += math.ceil(self.elapsed) + THINKING_SECONDS
        self.first_reading = None
        self.elapsed = 0.0

    def now(self) -> float:
        wall, cpu = monotonic(), process_time()
        if self.first_reading is None:
            self.first_reading = wall, cpu
        wall -= self.first_reading[0]
        cpu -= self.first_reading[1]
        if self.elapsed or cpu > STILL_CPU_SECONDS or wall > STILL_WALL_SECONDS:
            self.elapsed = wall
        else:
            self.base += TICK
        return self.base + self.elapsed

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self.base += seconds

    def install(self) -> None:
        replacements: dict[str, Callable[..., Any]] = {"sleep": self.sleep}
        for name in ("time", "monotonic", "perf_counter"):
            replacements[name] = self.now
            replacements[f"{name}_ns"] = lambda: int(self.now() * 1e9)
        replace(time, **replacements)

    def install_in_datetime(self) -> None:
        """`datetime.now` asks the system directly."""
        module = sys.modules.get("datetime")
        if module is not None:
            now = classmethod(lambda cls, tz=None: cls.fromtimestamp(self.now(), tz))
            members = {"now": now, "__module__": "datetime", "__slots__": ()}
            vars(module)["datetime"] = type("datetime", (module.datetime,), members)

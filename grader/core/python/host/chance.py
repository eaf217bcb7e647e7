"""Seeds `random`. The generators stay Python's own; only the system's entropy goes."""

from __future__ import annotations

import os
import random
import sys
from typing import Any

seed_generator = random.Random.seed
shared: random.Random = vars(random)["_inst"]


class Chance:
    def __init__(self) -> None:
        self.seed = 0
        self.entropy: random.Random | None = None

    def reset(self, seed: int) -> None:
        self.seed = seed
        self.entropy = None
        seed_generator(shared, seed)
        numpy_random = sys.modules.get("numpy.random")
        if numpy_random is not None:
            numpy_random.seed(seed % 2**32)

    def urandom(self, size: int) -> bytes:
        if self.entropy is None:
            self.entropy = random.Random(self.seed + 2**64)
        return self.entropy.getrandbits(8 * size + 8).to_bytes(size + 1, "big")[1:]

    def install(self) -> None:
        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            seed_generator(generator, self.urandom(16) if a is None else a, version)

        random.Random.seed = seed  # type: ignore[method-assign, assignment]
        vars(random).update(seed=shared.seed, _urandom=self.urandom)
        vars(os).update(urandom=self.urandom)

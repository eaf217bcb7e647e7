"""The submission's keyboard and screen."""

from __future__ import annotations

import builtins
import io
import os
import sys
from os import dup2
from typing import Any, Callable

from .builtin import replace
from .channel import Channel

# Commands that only dress the terminal, some of them only on Windows.
COSMETIC = {"", "chcp", "clear", "cls", "color", "mode", "pause", "reset", "title"}


class Keyboard(io.RawIOBase):
    name = "<stdin>"

    def __init__(self, wait: Callable[[], bytes]) -> None:
        self.wait = wait
        self.typed = b""
        self.ended = False

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        if not self.typed and not self.ended:
            self.typed = self.wait()
            self.ended = not self.typed
        size = min(len(buffer), len(self.typed))
        buffer[:size], self.typed = self.typed[:size], self.typed[size:]
        return size


class Console:
    def __init__(self, channel: Channel, wait: Callable[[], bytes]) -> None:
        self.channel = channel
        self.wait = wait
        self.screen = sys.stdout

    def open(self) -> None:
        """Give the submission new streams, whatever it did to the last ones."""
        self.keyboard = Keyboard(self.wait)
        keys = io.TextIOWrapper(io.BufferedReader(self.keyboard), "utf-8", "replace")
        # One stream for output and errors keeps them in order.
        raw = io.FileIO(1, "w", closefd=False)
        self.screen = io.TextIOWrapper(io.BufferedWriter(raw), "utf-8", "replace")
        streams = {"stdin": keys, "stdout": self.screen, "stderr": self.screen}
        for name, stream in streams.items():
            vars(sys)[name] = vars(sys)[f"__{name}__"] = stream

    def flush(self) -> None:
        for stream in (self.screen, sys.stdout, sys.stderr):
            try:
                stream.flush()
            except Exception:  # The submission closed or replaced it.
                continue

    def show(self, shown: bool) -> None:
        """Pass on what is printed from now on, or discard it."""
        self.flush()
        target = self.channel.screen if shown else self.channel.nothing
        dup2(target, 1)
        dup2(target, 2)

    def install(self) -> None:
        """Cover the ways to the terminal that lead round `sys`."""
        real_open, real_read, real_system = io.open, os.read, os.system
        real_exit = os._exit

        def open_file(file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
            if file in (0, "/dev/stdin"):
                keys = io.BufferedReader(Keyboard(self.wait))
                return keys if "b" in mode else io.TextIOWrapper(keys, "utf-8")
            return real_open(file, mode, *rest, **named)

        def read(descriptor: int, size: int) -> bytes | None:
            if descriptor == 0:
                return self.keyboard.read(size)
            return real_read(descriptor, size)

        def system(command: str) -> int:
            self.flush()
            return 0 if is_cosmetic(command) else real_system(command)

        def exit_at_once(status: int) -> None:
            self.flush()
            real_exit(status)

        def write(descriptor: int, data: bytes) -> int:
            self.flush()
            return real_write(descriptor, data)

        real_write = os.write
        replace(io, open=open_file)
        vars(builtins)["open"] = io.open
        replace(os, read=read, write=write, system=system, _exit=exit_at_once)
        replace(os, get_terminal_size=lambda fd=1: os.terminal_size((80, 24)))

    def install_in_getpass(self) -> None:
        """`getpass` looks for a terminal, and prints a warning where it finds none."""
        module = sys.modules.get("getpass")
        if module is not None:
            vars(module)["getpass"] = lambda prompt="Password: ", *_, **__: input(prompt)

    def install_in_subprocess(self) -> None:
        module = sys.modules.get("subprocess")
        if module is None:
            return
        real_start = module.Popen.__init__

        def start(process: object, args: Any, *rest: Any, **named: Any) -> None:
            self.flush()
            real_start(process, "true" if is_cosmetic(args) else args, *rest, **named)

        module.Popen.__init__ = start


def is_cosmetic(command: object) -> bool:
    words = command if isinstance(command, (list, tuple)) else str(command).split()
    return (str(words[0]).lower().rstrip(";") if words else "") in COSMETIC

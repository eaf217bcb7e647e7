"""JSON lines to and from the grader, on descriptors of their own."""

from __future__ import annotations

import fcntl
import json
import os
from os import _exit, read, write
from typing import Any, Dict

Message = Dict[str, Any]

# Clear of the descriptors that a submission may name or expect to be given.
FIRST_DESCRIPTOR = 200

encode = json.JSONEncoder(check_circular=False).encode
decode = json.JSONDecoder().decode


def set_aside(descriptor: int) -> int:
    return fcntl.fcntl(descriptor, fcntl.F_DUPFD_CLOEXEC, FIRST_DESCRIPTOR)


class Channel:
    """Takes over standard input and output; standard error stays the screen."""

    def __init__(self) -> None:
        self.requests = set_aside(0)
        self.events = set_aside(1)
        self.screen = set_aside(2)
        nothing = os.open(os.devnull, os.O_RDWR)
        self.nothing = set_aside(nothing)
        os.close(nothing)
        os.dup2(self.nothing, 0)
        os.dup2(self.nothing, 1)

    def send(self, kind: str, content: object) -> None:
        data = encode({kind: content}).encode() + b"\n"
        while data:
            data = data[write(self.events, data) :]

    def receive(self) -> Message:
        """The grader sends one request at a time, so nothing is read ahead."""
        data = bytearray()
        while not data.endswith(b"\n"):
            piece = read(self.requests, 1 << 16)
            if not piece:
                _exit(0)
            data += piece
        message: Message = decode(data.decode())
        return message


def printable(text: str, most: int) -> str:
    """Cut a submission's text short, and drop what JSON cannot carry."""
    short = text if len(text) <= most else text[:most] + "..."
    return short.encode(errors="replace").decode()

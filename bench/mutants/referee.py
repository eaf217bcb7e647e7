"""Check a transcript against the fixed rules, and let the open ones be."""

import re
from collections import deque

from layout import shows_connect4, shows_treblecross
from scenarios import Scenario

from rules import Board, Connect4, new_board

# A driver puts a line of READ and the text where the program read a line, and
# a line of END where the input ran out.
READ = "<read>"
END = "<end of input>"

WORDS = {
    "connect4": {
        "human": "Na tahu je hrac",
        "computer": "Na tahu je pocitac",
        "move": r"Pocitac hraje do sloupce cislo (-?\d+)",
        "prompt": r"Do jakeho sloupce chces hrat\? \((do|od) 0 do {last}\)\?",
    },
    "treblecross": {
        "human": "Na tahu: hrac",
        "computer": "Na tahu: pocitac",
        "move": r"Zahral poziciu: (-?\d+)",
        "prompt": "Zadaj tah:",
    },
}
# The solutions' own wording, which a mutant can misplace but cannot change.
RESULTS = {
    "connect4": {"win": "Vyhral jsi!", "loss": "Prohral jsi!", "draw": "Remiza!"},
    "treblecross": {"win": "Vyhral si!", "loss": "Prehral si!"},
}
FIXED_RESULT = {"connect4": "win", "treblecross": "loss"}
ERROR = "Neplatny tah."


class BrokenRuleError(Exception):
    """The program broke a fixed rule."""


class OutOfInputError(Exception):
    """The scenario has no more moves, and what follows is open."""


class Transcript:
    """The lines that a program printed, without the blank ones."""

    def __init__(self, text: str) -> None:
        self.lines = deque(filter(None, map(str.rstrip, text.split("\n"))))

    def take(self) -> str:
        line = self.lines.popleft() if self.lines else "<no more output>"
        if line == END:
            raise OutOfInputError
        return line

    def skip(self, text: str) -> bool:
        found = bool(self.lines) and self.lines[0] == text
        if found:
            self.lines.popleft()
        return found

    def expect(self, pattern: str, what: str) -> re.Match[str]:
        line = self.take()
        if match := re.fullmatch(pattern, line):
            return match
        raise BrokenRuleError(f"expected {what}, got {line!r}")


class Referee(Transcript):
    def __init__(self, game: str, scenario: Scenario, transcript: str) -> None:
        super().__init__(transcript)
        self.game, self.scenario, self.words = game, scenario, WORDS[game]
        self.board: Board = new_board(scenario.size)
        self.human_marks = ["X"] if scenario.starter == "h" else ["X", "O"]
        self.human_started = scenario.starter == "h"

    def expect_board(self) -> None:
        board = self.board
        if isinstance(board, Connect4):
            lines = [self.take() for _ in range(max(board.heights) + 2)]
            self.human_marks = [
                mark for mark in self.human_marks if shows_connect4(lines, board, mark)
            ]
            shown = bool(self.human_marks)
        else:
            lines = [self.take(), self.take()]
            shown = shows_treblecross(lines[0], lines[1], board)
        if not shown:
            raise BrokenRuleError(f"expected the true board, got {lines[-6:]!r}")

    def human_move(self) -> int:
        self.expect(self.words["human"], "the human's turn")
        prompt = self.words["prompt"].format(last=self.scenario.size[-1] - 1)
        what = "the prompt"
        while True:
            self.expect(prompt, what)
            move = int(self.expect(READ + r"(-?\d+)", "a read")[1])
            if move in self.board.moves():
                return move
            what = f"a new prompt after the invalid move {move}"
            if not self.skip(ERROR) and self.game == "treblecross":
                raise BrokenRuleError(f"no error message for the invalid move {move}")
            self.skip(self.words["human"])

    def computer_move(self) -> int:
        self.expect(self.words["computer"], "the computer's turn")
        move = int(self.expect(self.words["move"], "the computer's move")[1])
        if move not in self.board.moves():
            raise BrokenRuleError(f"the computer played the invalid move {move}")
        return move

    def expect_result(self, result: str) -> None:
        texts = RESULTS[self.game]
        if result == FIXED_RESULT[self.game]:
            self.expect(re.escape(texts[result]), f"the {result}")
        elif self.lines and self.lines[0] not in (*texts.values(), *self.turn_lines()):
            self.lines.popleft()
        else:
            self.skip(texts[result])
        if self.lines:
            raise BrokenRuleError(f"after a {result}, got {self.lines[0]!r}")

    def turn_lines(self) -> tuple[str, str]:
        return self.words["human"], self.words["computer"]

    def follow(self) -> None:
        """Raise BrokenRuleError at the first broken rule."""
        if self.game == "treblecross":
            self.expect_board()
        if self.scenario.starter == "0" and self.lines:
            self.human_started = self.lines[0] == self.words["human"]
        human = self.human_started
        while self.board.moves():
            move = self.human_move() if human else self.computer_move()
            won = self.board.wins(move, human)
            self.board.play(move, human)
            self.expect_board()
            if won:
                return self.expect_result("win" if human else "loss")
            human = not human
        self.expect_result("draw")

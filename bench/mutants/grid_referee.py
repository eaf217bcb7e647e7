"""Check a transcript of tic-tac-toe or gomoku against the fixed rules."""

import re

from layout import shows_grid
from referee import READ, BrokenRuleError, Transcript
from scenarios import Scenario

from rules import GRID_GAMES, Cell, Grid

ERROR = "That cell cannot be played."


class GridReferee(Transcript):
    def __init__(self, game: str, scenario: Scenario, transcript: str) -> None:
        super().__init__(transcript)
        self.game, self.starter = GRID_GAMES[game], scenario.starter
        self.board = Grid(self.game)
        self.free = {self.game.name(cell): cell for cell in self.game.cells()}
        # A computer that starts may take either mark.
        self.starter_marks = ["O", "X"] if self.starter == "c" else ["X"]
        side = self.game.side
        if self.game.by_row_and_column:
            self.prompt = f"Row (1 to {side}) and column (1 to {side})?"
            self.announcement = "The computer plays (.*)"
        else:
            self.prompt = f"Which cell (1 to {side * side})?"
            self.announcement = "The computer takes cell (.*)"

    def expect_board(self) -> None:
        height = self.game.side + self.game.by_row_and_column
        lines = [self.take() for _ in range(height)]
        self.starter_marks = [
            mark for mark in self.starter_marks if shows_grid(lines, self.board, mark)
        ]
        if not self.starter_marks:
            raise BrokenRuleError(f"expected the true board, got {lines[-3:]!r}")

    def human_move(self, turn: str) -> Cell:
        self.expect(re.escape(turn), repr(turn))
        what = "the prompt"
        while True:
            self.expect(re.escape(self.prompt), what)
            move = self.expect(READ + "(.*)", "a read")[1]
            if move in self.free:
                if self.skip(ERROR):
                    raise BrokenRuleError(f"refused the valid move {move}")
                return self.free.pop(move)
            if not self.skip(ERROR):
                raise BrokenRuleError(f"no error message for the invalid move {move}")
            what = f"a new prompt after the invalid move {move}"
            self.skip(turn)

    def computer_move(self) -> Cell:
        self.expect("The computer's move", "the computer's turn")
        move = self.expect(self.announcement, "the computer's move")[1]
        if move not in self.free:
            raise BrokenRuleError(f"the computer played the invalid move {move}")
        return self.free.pop(move)

    def turn(self) -> tuple[Cell, str]:
        """Follow one turn. Give its move, and the result if that move wins."""
        if self.starter == "hh":
            mark = "X" if self.board.starter_moves else "O"
            return self.human_move(f"Turn of player {mark}"), f"Player {mark} wins!"
        if self.board.starter_moves == (self.starter == "h"):
            return self.human_move("Your move"), "You win!"
        return self.computer_move(), "You lose!"

    def follow(self) -> None:
        """Raise BrokenRuleError at the first broken rule."""
        self.expect_board()
        result = ""
        while not result:
            move, win = self.turn()
            if self.board.wins(move):
                result = win
            elif not self.free:
                result = "A draw!"
            self.board.play(move)
            self.expect_board()
        self.expect(re.escape(result), repr(result))
        if self.lines:
            raise BrokenRuleError(f"after {result!r}, got {self.lines[0]!r}")

"""Assignment 1: Treblecross for two players."""
LENGTH = 13


class Strip:
    """A single row of squares, numbered from 1."""

    def __init__(self, length: int) -> None:
        self.squares = ['.'] * length

    def __str__(self) -> str:
        marks = ''.join(f'{s:>3}' for s in self.squares)
        labels = ''.join(f'{i + 1:>3}' for i in range(len(self.squares)))
        return '\n' + marks + '\n' + labels + '\n'

    def has_treble(self) -> bool:
        """Return True iff three neighbouring squares are marked.

        >>> Strip(5).has_treble()
        False
        """
        for i in range(2, len(self.squares)):
            if self.squares[i - 2] == self.squares[i - 1] == self.squares[i] == 'X':
                return True
        return False


def get_move(strip: Strip, player: str) -> int:
    """Prompt player until they give a free square, and return its index."""
    while True:
        text = input(f'Player {player}, mark which square? ').strip()
        if not text.isdecimal() or not 1 <= int(text) <= LENGTH:
            print(f'Sorry, I need a number between 1 and {LENGTH}.')
        elif strip.squares[int(text) - 1] == 'X':
            print('Sorry, that square is already marked.')
        else:
            return int(text) - 1


def main() -> None:
    """Play one game."""
    print('Treblecross: you both play X. Complete three in a row to win.')
    strip = Strip(LENGTH)
    current, waiting = 'A', 'B'
    print(strip)
    while True:
        strip.squares[get_move(strip, current)] = 'X'
        print(strip)
        if strip.has_treble():
            print(f'Three in a row! Player {current} is the winner.')
            break
        current, waiting = waiting, current


if __name__ == '__main__':
    main()

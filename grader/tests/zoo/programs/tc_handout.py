# Synthetic submission, written from the generated handout alone.
import random
import sys

WIDTH = 4  # wider than the sample


def show_state(state):
    # state holds True for a marked cell and False for a free one
    pad = ' ' * (WIDTH - 1)
    print(' '.join(pad + ('\033[1;32mX\033[0m' if m else '_') for m in state))
    print(' '.join(str(i + 1).rjust(WIDTH) for i in range(len(state))))


def completes_run(state, i):
    left = right = i
    while left > 0 and state[left - 1]:
        left -= 1
    while right < len(state) - 1 and state[right + 1]:
        right += 1
    return right - left >= 2


# Strategy: win at once if possible. Otherwise pick a random cell with no mark
# within two cells, as any closer move lets the opponent finish a run. If there
# is none, play anywhere. The result counts from 0.
def strategy(state):
    free = [i for i, marked in enumerate(state) if not marked]
    wins = [i for i in free if completes_run(state, i)]
    safe = [i for i in free if not any(state[max(0, i - 2):i + 3])]
    return random.choice(wins or safe or free)


def ask_human(state):
    while True:
        print('Na tahu: hrac')
        try:
            i = int(input('Zadaj tah: ')) - 1
        except ValueError:
            i = -1
        if 0 <= i < len(state) and not state[i]:
            return i
        print('Tam sa hrať nedá, skús iné políčko.')
        show_state(state)


def tictactoe(size, who_starts='h'):
    if who_starts == '0':
        who_starts = random.choice('hc')
        print('[debug] zacina', who_starts, file=sys.stderr)
    player, waiting = {'h': ('hrac', 'pocitac'), 'c': ('pocitac', 'hrac'),
                       'cc': ('pocitac A', 'pocitac B')}[who_starts]
    state = [False] * size
    show_state(state)
    while True:
        if player == 'hrac':
            try:
                i = ask_human(state)
            except EOFError:
                return
        else:
            print('Na tahu:', player)
            i = strategy(state)
            print('Zahral poziciu:', i + 1)
        state[i] = True
        show_state(state)
        if completes_run(state, i):
            break
        player, waiting = waiting, player
    results = {'hrac': 'Gratulujem, porazil si pocitac!',
               'pocitac': 'Prehral si!'}
    print(results.get(player, f'Vitazom je {player}.'))

# Synthetic submission: a class of column stacks, written out with sys.stdout.write.
import sys

SMERY = ((1, 0), (0, 1), (1, 1), (1, -1))


class Deska:
    def __init__(self, vyska, sirka):
        self.vyska = vyska
        self.sloupce = [[] for _ in range(sirka)]

    @classmethod
    def ze_stavu(cls, state):
        deska = cls(len(state), len(state[0]))
        for radek in reversed(state):
            for x, znak in enumerate(radek):
                if znak != ' ':
                    deska.sloupce[x].append(znak)
        return deska

    def pole(self, x, y):
        if 0 <= x < len(self.sloupce) and 0 <= y < len(self.sloupce[x]):
            return self.sloupce[x][y]
        return ' '

    def stav(self):
        return [[self.pole(x, y) for x in range(len(self.sloupce))]
                for y in range(self.vyska - 1, -1, -1)]

    def volne(self):
        return [x for x, s in enumerate(self.sloupce) if len(s) < self.vyska]

    def ctverice(self, x):
        y = len(self.sloupce[x]) - 1
        znak = self.pole(x, y)
        for dx, dy in SMERY:
            delka = 1
            for strana in (1, -1):
                k = strana
                while self.pole(x + k * dx, y + k * dy) == znak:
                    delka += 1
                    k += strana
            if delka >= 4:
                return True
        return False


def pis(text):
    sys.stdout.write(text)
    sys.stdout.flush()


def show_state(state):
    for radek in state:
        if set(radek) != {' '}:
            pis(' '.join(radek) + '\n')
    pis('- ' * len(state[0]) + '\n')
    pis(' '.join(str(x % 10) for x in range(len(state[0]))) + '\n')


# Strategie: pocitac dokonci svou ctverici, kdyz muze, jinak zablokuje
# souperovu. Kdyz nic nehrozi, hraje co nejbliz stredu.
def strategy(state, symbol):
    deska = Deska.ze_stavu(state)
    for znak in (symbol, 'O' if symbol == 'X' else 'X'):
        for x in deska.volne():
            deska.sloupce[x].append(znak)
            hotovo = deska.ctverice(x)
            deska.sloupce[x].pop()
            if hotovo:
                return x
    return min(deska.volne(), key=lambda x: abs(x - len(state[0]) // 2))


def tah_hrace(deska):
    while True:
        pis('Do jakeho sloupce chces hrat? (od 0 do %d)? ' % (len(deska.sloupce) - 1))
        x = int(sys.stdin.readline())
        if x in deska.volne():
            return x


def tah_pocitace(deska, znak):
    x = strategy(deska.stav(), znak)
    while x not in deska.volne():
        x = strategy(deska.stav(), znak)
    pis('Pocitac hraje do sloupce cislo %d\n' % x)
    return x


def tictactoe(rows, cols, human_starts=True):
    deska = Deska(rows, cols)
    clovek = human_starts
    for tah in range(rows * cols):
        znak = 'XO'[tah % 2]
        pis('Na tahu je %s\n' % ('hrac' if clovek else 'pocitac'))
        x = tah_hrace(deska) if clovek else tah_pocitace(deska, znak)
        deska.sloupce[x].append(znak)
        show_state(deska.stav())
        if deska.ctverice(x):
            pis('Vyhral jsi!\n' if clovek else 'Konec hry, vitezem je pocitac\n')
            return
        clovek = not clovek
    pis('Konec hry, nikdo nevyhral\n')

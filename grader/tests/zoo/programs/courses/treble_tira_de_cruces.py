"""Treblecross: gana quien completa tres cruces seguidas."""


def pedir_entero(texto):
    while True:
        try:
            return int(input(texto))
        except ValueError:
            print("ERROR: se esperaba un número entero")


def dibujar(tira):
    print("┌" + "┬".join("───" for _ in tira) + "┐")
    print("│" + "│".join(" X " if cruz else "   " for cruz in tira) + "│")
    print("└" + "┴".join("───" for _ in tira) + "┘")
    print(" " + " ".join(f"{i + 1:^3}" for i in range(len(tira))))


def tres_seguidas(tira):
    seguidas = 0
    for cruz in tira:
        if cruz:
            seguidas += 1
            if seguidas == 3:
                return True
        else:
            seguidas = 0
    return False


def jugar():
    print("TIRA DE CRUCES")
    print("Los dos ponéis X. Gana el que consiga tres seguidas.")
    n = pedir_entero("Longitud de la tira (5-20): ")
    while not 5 <= n <= 20:
        n = pedir_entero("No vale. Longitud de la tira (5-20): ")
    tira = [False] * n
    jugador = 1
    dibujar(tira)
    while True:
        pos = pedir_entero(f"Jugador {jugador}, posición (1-{n}): ")
        if pos < 1 or pos > n:
            print("ERROR: te has salido de la tira")
        elif tira[pos - 1]:
            print("ERROR: ahí ya hay una cruz")
        else:
            tira[pos - 1] = True
            dibujar(tira)
            if tres_seguidas(tira):
                return jugador
            jugador = jugador % 2 + 1


if __name__ == "__main__":
    vencedor = jugar()
    print(f"¡Tres cruces! El vencedor es el jugador {vencedor}.")

from random import choice

LINEAS = [[(f, c) for c in range(3)] for f in range(3)]
LINEAS += [[(f, c) for f in range(3)] for c in range(3)]
LINEAS += [[(i, i) for i in range(3)], [(i, 2 - i) for i in range(3)]]


def mostrar(t: list) -> None:
    print("\n   1 2 3")
    for n, fila in enumerate(t, 1):
        print(f"{n}  " + " ".join(fila))
    print()


def libres(t: list) -> list:
    return [(f, c) for f in range(3) for c in range(3) if t[f][c] == "·"]


def gana(t: list, ficha: str) -> bool:
    return any(all(t[f][c] == ficha for f, c in linea) for linea in LINEAS)


def leer(mensaje: str) -> int:
    while True:
        try:
            n = int(input(mensaje))
            if 1 <= n <= 3:
                return n - 1
            print("Tiene que estar entre 1 y 3.")
        except ValueError:
            print("Escribe un número, por favor.")


def juega_persona(t: list) -> None:
    while True:
        f = leer("Fila: ")
        c = leer("Columna: ")
        if (f, c) in libres(t):
            t[f][c] = "X"
            return
        print("Casilla ocupada, prueba otra vez.")


def juega_maquina(t: list) -> None:
    # el centro es la mejor casilla
    if t[1][1] == "·":
        f, c = 1, 1
    else:
        f, c = choice(libres(t))
    t[f][c] = "O"
    print(f"La máquina pone en la fila {f + 1}, columna {c + 1}.")


def partida() -> None:
    t = [["·"] * 3 for _ in range(3)]
    print("TRES EN RAYA. Tú llevas las X y la máquina las O.")
    me_toca = choice([True, False])
    print("Lanzo una moneda...", "cara, empiezas tú." if me_toca else "cruz, empieza la máquina.")
    mostrar(t)
    while libres(t) and not gana(t, "X") and not gana(t, "O"):
        if me_toca:
            juega_persona(t)
        else:
            juega_maquina(t)
        mostrar(t)
        me_toca = not me_toca
    if gana(t, "X"):
        print("¡Has ganado!")
    elif gana(t, "O"):
        print("Has perdido, gana la máquina.")
    else:
        print("Empate.")
    input("Pulsa Intro para salir...")


partida()

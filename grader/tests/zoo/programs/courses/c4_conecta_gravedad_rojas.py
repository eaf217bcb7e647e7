# Práctica 4: cuatro en raya
FILAS = 6
COLUMNAS = 7


def pintar(tablero):
    print()
    for f in range(FILAS - 1, -1, -1):
        for c in range(COLUMNAS):
            print("(" + tablero[f][c] + ")", end="")
        print()
    for c in range(COLUMNAS):
        print(" " + str(c) + " ", end="")
    print()


def pedir_columna(tablero, color):
    valida = False
    while not valida:
        try:
            col = int(input("Juegan las " + color + ". ¿Dónde echas la ficha (0-6)? "))
        except ValueError:
            print("Eso no es un número.")
            continue
        if col < 0 or col >= COLUMNAS:
            print("Esa columna no existe.")
        elif tablero[FILAS - 1][col] != " ":
            print("Ahí ya no caben más fichas.")
        else:
            valida = True
    return col


def hay_cuatro(t, x):
    for f in range(FILAS):
        for c in range(COLUMNAS - 3):
            if t[f][c] == t[f][c+1] == t[f][c+2] == t[f][c+3] == x:
                return True
    for f in range(FILAS - 3):
        for c in range(COLUMNAS):
            if t[f][c] == t[f+1][c] == t[f+2][c] == t[f+3][c] == x:
                return True
    for f in range(FILAS - 3):
        for c in range(COLUMNAS - 3):
            if t[f][c] == t[f+1][c+1] == t[f+2][c+2] == t[f+3][c+3] == x:
                return True
            if t[f+3][c] == t[f+2][c+1] == t[f+1][c+2] == t[f][c+3] == x:
                return True
    return False


tablero = [[" "] * COLUMNAS for i in range(FILAS)]
colores = ["rojas", "amarillas"]
fichas = ["R", "A"]
jugadas = 0
fin = False
print("*** CUATRO EN RAYA ***")
pintar(tablero)
while not fin:
    turno = jugadas % 2
    col = pedir_columna(tablero, colores[turno])
    fila = 0
    while tablero[fila][col] != " ":
        fila = fila + 1
    tablero[fila][col] = fichas[turno]
    jugadas = jugadas + 1
    pintar(tablero)
    if hay_cuatro(tablero, fichas[turno]):
        print("¡Enhorabuena! Ganan las", colores[turno], "tras", jugadas, "jugadas.")
        fin = True
    elif jugadas == FILAS * COLUMNAS:
        print("No quedan huecos: la partida acaba en tablas.")
        fin = True

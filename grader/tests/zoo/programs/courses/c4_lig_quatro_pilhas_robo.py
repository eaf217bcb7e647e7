import random

ALTURA = 5
LARGURA = 6
pilhas = [[] for _ in range(LARGURA)]


def peca(c, l):
    if 0 <= c < LARGURA and 0 <= l < len(pilhas[c]):
        return pilhas[c][l]
    return " "


def mostrar():
    print()
    print("".join(f" {c + 1} " for c in range(LARGURA)))
    for l in range(ALTURA - 1, -1, -1):
        print("".join(f"({peca(c, l)})" for c in range(LARGURA)))
    print()


def ganhou(cor):
    for c in range(LARGURA):
        for l in range(ALTURA):
            for dc, dl in [(1, 0), (0, 1), (1, 1), (1, -1)]:
                if all(peca(c + dc * k, l + dl * k) == cor for k in range(4)):
                    return True
    return False


def jogada_humano():
    while True:
        texto = input("Em qual coluna você quer jogar? ").strip()
        if not texto.isdecimal() or not 1 <= int(texto) <= LARGURA:
            print(f"Opção inválida! Digite um número de 1 a {LARGURA}.")
        elif len(pilhas[int(texto) - 1]) >= ALTURA:
            print("Essa coluna já está cheia, escolha outra.")
        else:
            return int(texto) - 1


def jogada_robo():
    livres = [c for c in range(LARGURA) if len(pilhas[c]) < ALTURA]
    escolha = random.choice(livres)
    print(f"O robô soltou a ficha na coluna {escolha + 1}.")
    return escolha


print("-=" * 12)
print("LIG QUATRO".center(24))
print("-=" * 12)
nome = input("Qual é o seu nome? ").strip() or "Jogador"
print(f"{nome}, você é V (vermelho) e o robô é A (amarelo).")
vez = "V"
mostrar()
while True:
    coluna = jogada_humano() if vez == "V" else jogada_robo()
    pilhas[coluna].append(vez)
    mostrar()
    if ganhou(vez):
        print(f"Parabéns, {nome}, você venceu!" if vez == "V" else "Que pena, o robô venceu!")
        break
    if all(len(p) >= ALTURA for p in pilhas):
        print("Tabuleiro cheio. Empatou!")
        break
    vez = "A" if vez == "V" else "V"
print("Fim de jogo. Volte sempre!")

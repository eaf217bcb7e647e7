#include <stdio.h>
#include <stdlib.h>
#include <time.h>

char tab[3][3];

int lerInteiro(const char *msg) {
    char buf[100];
    int n;
    while (1) {
        printf("%s", msg);
        fflush(stdout);
        if (fgets(buf, sizeof buf, stdin) == NULL) exit(0);
        if (sscanf(buf, "%d", &n) == 1) return n;
        printf("Digite apenas numeros!\n");
    }
}

void imprimir() {
    printf("\n\t   0   1   2\n");
    for (int i = 0; i < 3; i++) {
        printf("\t%d  %c | %c | %c\n", i, tab[i][0], tab[i][1], tab[i][2]);
        if (i < 2) printf("\t  -----------\n");
    }
    printf("\n");
}

int venceu(char s) {
    for (int i = 0; i < 3; i++) {
        if (tab[i][0] == s && tab[i][1] == s && tab[i][2] == s) return 1;
        if (tab[0][i] == s && tab[1][i] == s && tab[2][i] == s) return 1;
    }
    if (tab[0][0] == s && tab[1][1] == s && tab[2][2] == s) return 1;
    return tab[0][2] == s && tab[1][1] == s && tab[2][0] == s;
}

void partida() {
    int l, c;
    for (l = 0; l < 3; l++)
        for (c = 0; c < 3; c++) tab[l][c] = ' ';
    printf("Voce joga com X e o computador com O.\n");
    imprimir();
    for (int jogada = 0; jogada < 9; jogada++) {
        char s = jogada % 2 == 0 ? 'X' : 'O';
        if (s == 'X') {
            while (1) {
                l = lerInteiro("Linha: ");
                c = lerInteiro("Coluna: ");
                if (l < 0 || l > 2 || c < 0 || c > 2) printf("Posicao fora do tabuleiro!\n");
                else if (tab[l][c] != ' ') printf("Posicao ocupada!\n");
                else break;
            }
        } else {
            do {
                l = rand() % 3;
                c = rand() % 3;
            } while (tab[l][c] != ' ');
            printf("Computador jogou na linha %d, coluna %d\n", l, c);
        }
        tab[l][c] = s;
        imprimir();
        if (venceu(s)) {
            printf(s == 'X' ? "VOCE GANHOU!\n" : "O COMPUTADOR GANHOU!\n");
            return;
        }
    }
    printf("DEU VELHA!\n");
}

int main() {
    int op;
    srand(time(NULL));
    do {
        printf("\n### JOGO DA VELHA ###\n1 - Jogar\n0 - Sair\n");
        op = lerInteiro("Opcao: ");
        if (op == 1) partida();
        else if (op != 0) printf("Opcao invalida!\n");
    } while (op != 0);
    return 0;
}

/* Piskvorky 5x5, vyhravaji ctyri v rade */
#include <stdio.h>

#define N 5
#define RADA 4

char plocha[N][N];

void vypis(void)
{
    printf("\n    1   2   3   4   5\n");
    printf("  +---+---+---+---+---+\n");
    for (int i = 0; i < N; i++) {
        printf("%d |", i + 1);
        for (int j = 0; j < N; j++)
            printf(" %c |", plocha[i][j]);
        printf("\n  +---+---+---+---+---+\n");
    }
}

int delka(int r, int s, int dr, int ds, char z)
{
    int n = 0;
    while (r >= 0 && r < N && s >= 0 && s < N && plocha[r][s] == z) {
        n++;
        r += dr;
        s += ds;
    }
    return n;
}

int vyhra(char z)
{
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (delka(i, j, 0, 1, z) >= RADA || delka(i, j, 1, 0, z) >= RADA ||
                delka(i, j, 1, 1, z) >= RADA || delka(i, j, 1, -1, z) >= RADA)
                return 1;
    return 0;
}

int main(void)
{
    char vstup[100], hrac = 'x';
    int r, s, tahy = 0;

    for (int i = 0; i < N * N; i++)
        plocha[i / N][i % N] = ' ';
    printf("Piskvorky - spoj %d sve znaky.\n", RADA);
    vypis();
    while (tahy < N * N) {
        printf("Na tahu je %s. Zadej radek a sloupec:\n", hrac == 'x' ? "krizek" : "kolecko");
        if (fgets(vstup, sizeof vstup, stdin) == NULL)
            return 1;
        if (sscanf(vstup, "%d %d", &r, &s) != 2 || r < 1 || r > N || s < 1 || s > N) {
            printf("Nespravny vstup.\n");
            continue;
        }
        if (plocha[r - 1][s - 1] != ' ') {
            printf("Pole je obsazene.\n");
            continue;
        }
        plocha[r - 1][s - 1] = hrac;
        tahy++;
        vypis();
        if (vyhra(hrac)) {
            printf("Konec hry, vitezi %s!\n", hrac == 'x' ? "krizek" : "kolecko");
            return 0;
        }
        hrac = hrac == 'x' ? 'o' : 'x';
    }
    printf("Konec hry, nerozhodne.\n");
    return 0;
}

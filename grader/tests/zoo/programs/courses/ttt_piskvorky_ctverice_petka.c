/* Piskvorky 5x5, vyhravaji ctyri v rade */
#include <stdio.h>
#include <string.h>

#define N 5
#define K 4

char plocha[N][N];

void tiskni(void)
{
    printf("\n    1 2 3 4 5\n");
    for (int r = 0; r < N; r++) {
        printf("%d: |", r + 1);
        for (int s = 0; s < N; s++)
            printf("%c|", plocha[r][s]);
        printf("\n");
    }
}

int rada(int r, int s, int dr, int ds, char znak)
{
    for (int i = 0; i < K; i++) {
        int y = r + i * dr, x = s + i * ds;
        if (y >= N || x < 0 || x >= N || plocha[y][x] != znak)
            return 0;
    }
    return 1;
}

int vyhral(char znak)
{
    for (int r = 0; r < N; r++)
        for (int s = 0; s < N; s++) {
            if (rada(r, s, 0, 1, znak)) return 1;
            if (rada(r, s, 1, 0, znak)) return 1;
            if (rada(r, s, 1, 1, znak)) return 1;
            if (rada(r, s, 1, -1, znak)) return 1;
        }
    return 0;
}

int main(void)
{
    char vstup[128];
    int tahy = 0, r, s;
    memset(plocha, ' ', sizeof plocha);
    tiskni();
    while (tahy < N * N) {
        char znak = tahy % 2 ? 'O' : 'X';
        printf("Na tahu je %s (%c). Zadejte radek a sloupec:\n", tahy % 2 ? "kolecko" : "krizek", znak);
        if (!fgets(vstup, sizeof vstup, stdin))
            return 1;
        if (sscanf(vstup, "%d %d", &r, &s) != 2 || r < 1 || r > N || s < 1 || s > N) {
            printf("Nespravny vstup.\n");
            continue;
        }
        if (plocha[r - 1][s - 1] != ' ') {
            printf("Policko je obsazene.\n");
            continue;
        }
        plocha[r - 1][s - 1] = znak;
        tahy++;
        tiskni();
        if (vyhral(znak)) {
            printf("Konec hry, vitezi %s.\n", znak == 'X' ? "krizek" : "kolecko");
            return 0;
        }
    }
    printf("Konec hry, nerozhodne.\n");
    return 0;
}

/* Synthetic submission: each row is a bit mask, and lines are found by shifting. */
#include <stdio.h>
#include <stdlib.h>

static unsigned long kameny[2][28];
static int vyska[24], R, S;

static int ctyri(const unsigned long *m)
{
    for (int r = 0; r < R; r++) {
        if (m[r] & m[r] >> 1 & m[r] >> 2 & m[r] >> 3) return 1;
        if (m[r] & m[r + 1] & m[r + 2] & m[r + 3]) return 1;
        if (m[r] & m[r + 1] >> 1 & m[r + 2] >> 2 & m[r + 3] >> 3) return 1;
        if (m[r] & m[r + 1] << 1 & m[r + 2] << 2 & m[r + 3] << 3) return 1;
    }
    return 0;
}

static int lze(int s) { return s >= 0 && s < S && vyska[s] < R; }

static void vypis(int prvni)
{
    int w = S > 10 ? 2 : 1;
    for (int r = R - 1; r >= 0; r--) {
        for (int s = 0; s < S; s++)
            printf("%*c ", w, kameny[prvni][r] >> s & 1 ? 'X' : kameny[!prvni][r] >> s & 1 ? 'O' : ' ');
        printf("\r\n");
    }
    for (int s = 0; s < S; s++) printf("%*c ", w, '-');
    printf("\r\n");
    for (int s = 0; s < S; s++) printf("%*d ", w, s);
    printf("\r\n");
}

/* Pocitac vyhraje, kdyz muze hned. Jinak hraje nahodne a nic neblokuje. */
static int strategie(void)
{
    for (int s = 0; s < S; s++) {
        if (!lze(s)) continue;
        kameny[1][vyska[s]] ^= 1UL << s;
        int vyhra = ctyri(kameny[1]);
        kameny[1][vyska[s]] ^= 1UL << s;
        if (vyhra) return s;
    }
    return rand() % S;
}

int main(int argc, char **argv)
{
    if (argc < 4) return 2;
    R = atoi(argv[1]);
    S = atoi(argv[2]);
    int prvni = argv[3][0] == 'c', kdo = prvni, s;
    for (int zbyva = R * S; zbyva > 0; zbyva--, kdo = !kdo) {
        printf("Na tahu je %s\r\n", kdo ? "pocitac" : "hrac");
        if (kdo) {
            do s = strategie(); while (!lze(s));
            printf("Pocitac hraje do sloupce cislo %d\r\n", s);
        } else for (;;) {
            printf("Do jakeho sloupce chces hrat? (od 0 do %d)? ", S - 1);
            fflush(stdout);
            if (scanf("%d", &s) != 1) return 0;
            if (lze(s)) break;
            fputs("Invalid move\r\n", stderr);
        }
        kameny[kdo][vyska[s]++] |= 1UL << s;
        vypis(prvni);
        if (ctyri(kameny[kdo])) {
            printf(kdo ? "Smula, porazil te pocitac.\r\n" : "Vyhral jsi!\r\n");
            return kdo;
        }
    }
    printf("Ani vyhra, ani prohra.\r\n");
    return 3;
}

/* Synthetic submission: one flat array, bottom row first, scanned whole. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int R, C;
char pole[24 * 24 + 100];
int vyska[24];

void vypis(void) {
    for (int r = R - 1; r >= 0; r--) {
        int used = 0;
        for (int c = 0; c < C; c++) used += vyska[c] > r;
        if (!used) continue;
        for (int c = 0; c < C; c++) printf("%c ", pole[r * C + c] ? pole[r * C + c] : ' ');
        putchar('\n');
    }
    for (int c = 0; c < C; c++) printf("- ");
    putchar('\n');
    for (int c = 0; c < C; c++) printf("%d ", c % 10);
    putchar('\n');
}

int ctyri(int i, int krok, char s) {
    return pole[i] == s && pole[i + krok] == s && pole[i + 2 * krok] == s && pole[i + 3 * krok] == s;
}

int vyhra(char s) {
    for (int r = 0; r < R; r++)
        for (int c = 0; c < C; c++) {
            int i = r * C + c;
            if (c + 3 < C && ctyri(i, 1, s)) return 1;
            if (r + 3 < R && ctyri(i, C, s)) return 1;
            if (r + 3 < R && c + 3 < C && ctyri(i, C + 1, s)) return 1;
            if (r + 3 < R && c >= 3 && ctyri(i, C - 1, s)) return 1;
        }
    return 0;
}

int hrac(void) {
    int x, n;
    puts("Na tahu je hrac");
    while (1) {
        printf("Do jakeho sloupce chces hrat? (od 0 do %d)? ", C - 1);
        n = scanf("%d", &x);
        if (n == EOF) exit(1);
        if (n == 0) scanf("%*s");
        if (n == 1 && x >= 0 && x < C && vyska[x] < R) return x;
    }
}

int pocitac(void) {
    int x;
    puts("Na tahu je pocitac");
    do x = rand() % C; while (vyska[x] == R);
    printf("Pocitac hraje do sloupce cislo %d\n", x);
    return x;
}

int main(int argc, char *argv[]) {
    if (argc < 4) return 1;
    R = atoi(argv[1]);
    C = atoi(argv[2]);
    int clovek = argv[3][0] == 'h';
    srand(time(NULL));
    for (int tah = 0; tah < R * C; tah++) {
        char s = tah % 2 ? 'O' : 'X';
        int x = clovek ? hrac() : pocitac();
        pole[vyska[x]++ * C + x] = s;
        vypis();
        if (vyhra(s)) {
            puts(clovek ? "Vyhral jsi!" : "Vyhral pocitac.");
            return 0;
        }
        clovek = !clovek;
    }
    puts("Hra skoncila nerozhodne.");
    return 0;
}

/* Synthetic submission: Czech with diacritics, and a computer that moves in silence. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

char plan[24][25];
int radky, sloupce;

void kresli(void) {
    for (int i = 0; i < radky; i++) {
        for (int j = 0; j < sloupce; j++) printf("%3c", plan[i][j]);
        printf("\n");
    }
    for (int j = 0; j < sloupce; j++) printf("___");
    printf("\n");
    for (int j = 0; j < sloupce; j++) printf("%3d", j);
    printf("\n");
}

int rada(int i, int j, int di, int dj, char z) {
    if (i < 0 || j < 0 || i >= radky || j >= sloupce || plan[i][j] != z) return 0;
    return 1 + rada(i + di, j + dj, di, dj, z);
}

int konec(char z) {
    for (int i = 0; i < radky; i++)
        for (int j = 0; j < sloupce; j++)
            if (rada(i, j, 0, 1, z) > 3 || rada(i, j, 1, 0, z) > 3 || rada(i, j, 1, 1, z) > 3 || rada(i, j, 1, -1, z) > 3)
                return 1;
    return 0;
}

int nacti(void) {
    char radek[100];
    int s;
    for (;;) {
        printf("Zadej číslo sloupce:\n");
        if (fgets(radek, 100, stdin) == NULL) exit(0);
        if (sscanf(radek, "%d", &s) == 1 && s >= 0 && s < sloupce && plan[0][s] == '.') return s;
        printf("Tenhle tah není možný.\n");
    }
}

int main(int argc, char **argv) {
    if (argc < 4) return 1;
    radky = atoi(argv[1]);
    sloupce = atoi(argv[2]);
    char z = argv[3][0] == 'h' ? 'x' : 'o';
    srand(time(0));
    for (int i = 0; i < radky; i++) memset(plan[i], '.', sloupce);
    while (strchr(plan[0], '.')) {
        int s, i = 0;
        if (z == 'x') s = nacti();
        else do s = rand() % sloupce; while (plan[0][s] != '.');
        while (i + 1 < radky && plan[i + 1][s] == '.') i++;
        plan[i][s] = z;
        kresli();
        if (konec(z)) {
            puts(z == 'x' ? "Gratuluji, vyhrál jsi!" : "Bohužel, vyhrál počítač.");
            return 0;
        }
        z = z == 'x' ? 'o' : 'x';
    }
    puts("Remíza.");
    return 0;
}

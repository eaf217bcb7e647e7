// Synthetic submission: a ruled grid with numbered rows, in Slovak, counting runs by recursion.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct {
    int riadky, stlpce;
    char p[24][24];
} Hra;

void ciara(Hra *h) {
    printf("   +");
    for (int j = 0; j < h->stlpce; j++) printf("---+");
    printf("\n");
}

void kresli(Hra *h) {
    ciara(h);
    for (int i = 0; i < h->riadky; i++) {
        printf("%2d |", h->riadky - i);
        for (int j = 0; j < h->stlpce; j++) printf(" %c |", h->p[i][j]);
        printf("\n");
        ciara(h);
    }
    printf("   ");
    for (int j = 0; j < h->stlpce; j++) printf("%3d ", j);
    printf("\n");
}

int rad(Hra *h, int i, int j, int di, int dj, char z) {
    if (i < 0 || j < 0 || i >= h->riadky || j >= h->stlpce || h->p[i][j] != z) return 0;
    return 1 + rad(h, i + di, j + dj, di, dj, z);
}

int vyhral(Hra *h, int i, int j) {
    int d[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    for (int k = 0; k < 4; k++) {
        int n = rad(h, i, j, d[k][0], d[k][1], h->p[i][j]) + rad(h, i, j, -d[k][0], -d[k][1], h->p[i][j]) - 1;
        if (n >= 4) return 1;
    }
    return 0;
}

// Pocitac vylosuje stlpec, a ak je plny, posuva sa doprava.
int pocitac(Hra *h) {
    int j = rand() % h->stlpce;
    while (h->p[0][j] != ' ') j = (j + 1) % h->stlpce;
    printf("Pocitac si vybral stlpec %d\n", j);
    return j;
}

int clovek(Hra *h) {
    char text[64];
    int j;
    while (1) {
        printf("Tvoj tah (stlpec): ");
        fflush(stdout);
        if (!fgets(text, sizeof text, stdin)) exit(1);
        if (sscanf(text, "%d", &j) == 1 && j >= 0 && j < h->stlpce && h->p[0][j] == ' ') return j;
        printf("Tam sa hrat neda.\n");
    }
}

int main(int argc, char *argv[]) {
    if (argc != 4) return 1;
    Hra h = {atoi(argv[1]), atoi(argv[2]), {{0}}};
    memset(h.p, ' ', sizeof h.p);
    srand(time(NULL));
    char z = strcmp(argv[3], "h") == 0 ? 'X' : 'O';
    for (int n = 0; n < h.riadky * h.stlpce; n++) {
        int j = z == 'X' ? clovek(&h) : pocitac(&h);
        int i = h.riadky - 1;
        while (h.p[i][j] != ' ') i--;
        h.p[i][j] = z;
        kresli(&h);
        if (vyhral(&h, i, j)) {
            printf("Koniec hry, vitazom je %s\n", z == 'X' ? "hrac" : "pocitac");
            return 0;
        }
        z = z == 'X' ? 'O' : 'X';
    }
    printf("Koniec hry bez vitaza\n");
    return 0;
}

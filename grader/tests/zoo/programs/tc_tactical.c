/* Synthetic submission: wins when it can, and avoids handing over a win. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int n;
int p[1010]; /* position i is p[i + 2], so both ends have a margin */

void vypis(void) {
    for (int i = 1; i <= n; i++) printf(p[i + 2] ? " X " : " _ ");
    printf("\n");
    for (int i = 1; i <= n; i++) printf("%2d ", i);
    printf("\n");
}

int trojica(int i) {
    int *q = p + i + 2;
    return (q[-2] && q[-1]) || (q[-1] && q[1]) || (q[1] && q[2]);
}

int pocitac(void) {
    int start = rand() % n, best = 0, best_value = -1;
    for (int k = 0; k < n; k++) {
        int i = (start + k) % n + 1, *q = p + i + 2;
        int value = trojica(i) ? 2 : !(q[-2] || q[-1] || q[1] || q[2]);
        if (!*q && value > best_value) best = i, best_value = value;
    }
    return best;
}

int main(int argc, char **argv) {
    if (argc < 3) return 1;
    srand(time(NULL));
    n = atoi(argv[1]);
    int hrac = argv[2][0] == '0' ? rand() % 2 : argv[2][0] == 'h';
    while (1) {
        int tah = 0;
        vypis();
        if (hrac) {
            printf("Na tahu: hrac\nZadaj tah: ");
            int nacitane = scanf("%d", &tah);
            if (nacitane == EOF) return 0;
            if (nacitane == 0) scanf("%*s");
            if (tah < 1 || tah > n || p[tah + 2]) {
                printf("Chyba: zadaj volnu poziciu od 1 do %d.\n", n);
                continue;
            }
        } else {
            tah = pocitac();
            printf("Na tahu: pocitac\nZahral poziciu: %d\n", tah);
        }
        p[tah + 2] = 1;
        if (trojica(tah)) break;
        hrac = !hrac;
    }
    vypis();
    puts(hrac ? "Gratulujem, si vitaz!" : "Prehral si!");
    return 0;
}

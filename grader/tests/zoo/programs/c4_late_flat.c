/* Synthetic submission: one flat array, whose row check runs on over the right edge. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv)
{
    if (argc < 4) return 1;
    int v = atoi(argv[1]), s = atoi(argv[2]), n = v * s;
    int hrac = argv[3][0] == 'h', tah, i, k;
    char *a = malloc(n);
    memset(a, ' ', n);
    setvbuf(stdout, NULL, _IONBF, 0);

dalsi:
    if (hrac) {
        puts("Na tahu je hrac");
znovu:
        printf("Do jakeho sloupce chces hrat? (do 0 do %d)? ", s - 1);
        if (scanf("%d", &tah) != 1) return 1;
        if (tah < 0 || tah >= s || a[tah] != ' ') {
            puts("Tento tah neni mozny");
            goto znovu;
        }
    } else {
        /* pocitac hraje nahodne do volneho sloupce */
        puts("Na tahu je pocitac");
        do tah = rand() % s; while (a[tah] != ' ');
        printf("Pocitac hraje do sloupce cislo %d\n", tah);
    }
    while (tah + s < n && a[tah + s] == ' ') tah += s;
    a[tah] = hrac ? 'X' : 'O';

    for (i = 0; i < n; i++) printf("%c%c", a[i], i % s == s - 1 ? '\n' : ' ');
    for (i = 0; i < s; i++) printf("- ");
    puts("");
    for (i = 0; i < s; i++) printf("%d ", i);
    puts("");

    int krok[4] = {1, s, s + 1, s - 1};
    for (i = 0; i < n; i++)
        for (k = 0; k < 4; k++) {
            int d = krok[k];
            if (a[i] == ' ' || i + 3 * d >= n) continue;
            if (k == 2 && i % s > s - 4) continue;
            if (k == 3 && i % s < 3) continue;
            if (a[i] == a[i + d] && a[i] == a[i + 2 * d] && a[i] == a[i + 3 * d]) {
                puts(hrac ? "Vyhral jsi!" : "Game over, computer wins");
                return 0;
            }
        }
    if (!memchr(a, ' ', n)) {
        puts("Game over, nobody wins");
        return 0;
    }
    hrac = !hrac;
    goto dalsi;
}

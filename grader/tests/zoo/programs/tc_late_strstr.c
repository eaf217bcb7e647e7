/* Synthetic submission: the board is a C string searched with strstr; green marks, errors on stderr. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

char plan[1001];
int n;

void ukaz(void)
{
    int w = n > 99 ? 3 : 2;
    for (int i = 0; i < n; i++)
        printf(plan[i] == 'X' ? "\033[32m%*c\033[0m " : "%*c ", w, plan[i]);
    putchar('\n');
    for (int i = 1; i <= n; i++)
        printf("%*d ", w, i);
    putchar('\n');
}

/* Vyhra hned, ak moze; inak vezme prve pole, ktore superovi nic nedaruje. */
int strategia(void)
{
    int najlepsie = 0, znamka = -1;
    for (int i = 0; i < n; i++) {
        if (plan[i] == 'X') continue;
        plan[i] = 'X';
        int z = strstr(plan, "XXX") ? 2 : !strstr(plan, "XX") && !strstr(plan, "X_X");
        plan[i] = '_';
        if (z > znamka) {
            znamka = z;
            najlepsie = i;
        }
    }
    return najlepsie + 1;
}

int nacitaj(void)
{
    char riadok[100];
    for (;;) {
        printf("Zadaj tah: ");
        fflush(stdout);
        if (fgets(riadok, sizeof riadok, stdin) == NULL) exit(0);
        long p = strtol(riadok, NULL, 10);
        if (p >= 1 && p <= n && plan[p - 1] != 'X') return p;
        fprintf(stderr, "Ups, vyber si ine policko\n");
    }
}

int main(int argc, char **argv)
{
    if (argc < 3) return 1;
    n = atoi(argv[1]);
    memset(plan, '_', n);
    srand(time(NULL) ^ getpid());
    int clovek = argv[2][0] == '0' ? rand() % 2 : argv[2][0] == 'h';
    while (1) {
        ukaz();
        printf("\nNa tahu: %s\n", clovek ? "hrac" : "pocitac");
        int tah = clovek ? nacitaj() : strategia();
        if (!clovek) printf("Zahral poziciu: %d\n", tah);
        plan[tah - 1] = 'X';
        if (strstr(plan, "XXX")) break;
        clovek = !clovek;
    }
    ukaz();
    puts(clovek ? "Vyhral hrac X" : "Prehral si!");
    return 0;
}

/* Synthetic submission: Czech, positions from 0, and a second ruler for the tens. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

char pole[1000];
int delka;

void ukaz(void) {
    for (int i = 0; i < delka; i++) printf("%c ", pole[i]);
    printf("\n");
    for (int i = 0; i < delka; i++) printf("%d ", i % 10);
    printf("\n");
    if (delka <= 10) return;
    for (int i = 0; i < delka; i++) printf("%c ", i && i % 10 == 0 ? '0' + i / 10 % 10 : ' ');
    printf("\n");
}

int main(int argc, char **argv) {
    if (argc < 3) return 1;
    srand(getpid());
    delka = atoi(argv[1]);
    memset(pole, '.', delka);
    int clovek = *argv[2] == 'h' || (*argv[2] == '0' && rand() % 2);
    ukaz();
    while (!strstr(pole, "xxx")) {
        int kam;
        if (clovek) {
            char radek[80];
            printf("Tvůj tah: ");
            if (!fgets(radek, sizeof radek, stdin)) return 0;
            if (sscanf(radek, "%d", &kam) != 1 || kam < 0 || kam >= delka || pole[kam] == 'x') {
                puts("Tam hrát nemůžeš.");
                continue;
            }
        } else {
            do kam = rand() % delka; while (pole[kam] == 'x');
            printf("Počítač hraje na %d\n", kam);
        }
        pole[kam] = 'x';
        ukaz();
        clovek = !clovek;
    }
    puts(clovek ? "Prohrál jsi." : "Vyhrál jsi.");
    return 0;
}

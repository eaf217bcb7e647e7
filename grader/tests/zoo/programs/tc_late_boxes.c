// Synthetic submission: double-lined boxes and English words; a taken cell costs the turn.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

void border(int size, const char *left, const char *middle, const char *right) {
    for (int i = 1; i <= size; i++) printf("%s═══", i == 1 ? left : middle);
    printf("%s\n", right);
}

void draw(bool cell[], int size) {
    border(size, "╔", "╦", "╗");
    for (int i = 1; i <= size; i++) printf("║ %c ", cell[i] ? 'X' : ' ');
    printf("║\n");
    border(size, "╚", "╩", "╝");
    for (int i = 1; i <= size; i++) printf("%3d ", i);
    printf("\n");
}

bool finished(bool cell[], int size) {
    int streak = 0;
    for (int i = 1; i <= size && streak < 3; i++) streak = cell[i] ? streak + 1 : 0;
    return streak == 3;
}

void player(bool cell[], int size) {
    int pos;
    while (true) {
        printf("Your move (1-%d): ", size);
        fflush(stdout);
        if (scanf("%d", &pos) != 1) exit(1);
        if (pos < 1 || pos > size) {
            printf("Out of range!\n");
            continue;
        }
        if (cell[pos]) printf("Already taken!\n");
        cell[pos] = true;
        return;
    }
}

// The computer just picks a random empty cell.
void computer(bool cell[], int size) {
    int pos = 1 + rand() % size;
    while (cell[pos]) pos = 1 + rand() % size;
    cell[pos] = true;
    printf("Computer plays %d\n", pos);
}

int main(int argc, char *argv[]) {
    if (argc != 3) return 1;
    struct timeval now;
    gettimeofday(&now, NULL);
    srand(now.tv_usec);
    bool cell[1001] = {false};
    int size = atoi(argv[1]);
    bool you = argv[2][0] == 'h' || (argv[2][0] == '0' && rand() % 2);
    draw(cell, size);
    for (;; you = !you) {
        if (you) player(cell, size);
        else computer(cell, size);
        draw(cell, size);
        if (finished(cell, size)) break;
    }
    printf("Game over. %s\n", you ? "You won!" : "You lost.");
    return 0;
}

/* Synthetic submission: English, a frame, and columns counted from 1. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int height, width;
int grid[32][32]; /* a margin of four saves the bounds checks */

#define AT(y, x) grid[(y) + 4][(x) + 3]

void border(void) {
    printf("+");
    for (int x = 1; x <= width; x++) printf("---");
    printf("+\n");
}

void draw(void) {
    border();
    for (int y = height - 1; y >= 0; y--) {
        printf("|");
        for (int x = 1; x <= width; x++) printf(" %c ", ".XO"[AT(y, x)]);
        printf("|\n");
    }
    border();
    for (int x = 1; x <= width; x++) printf("%3d", x);
    printf("\n");
}

bool insert(int x, int player) {
    if (x < 1 || x > width) return false;
    for (int y = 0; y < height; y++) {
        if (AT(y, x) == 0) {
            AT(y, x) = player;
            return true;
        }
    }
    return false;
}

bool winner(int p) {
    for (int y = 0; y < height; y++) {
        for (int x = 1; x <= width; x++) {
            if (AT(y, x) != p) continue;
            if (AT(y, x + 1) == p && AT(y, x + 2) == p && AT(y, x + 3) == p) return true;
            if (AT(y + 1, x) == p && AT(y + 2, x) == p && AT(y + 3, x) == p) return true;
            if (AT(y + 1, x + 1) == p && AT(y + 2, x + 2) == p && AT(y + 3, x + 3) == p) return true;
            if (AT(y - 1, x + 1) == p && AT(y - 2, x + 2) == p && AT(y - 3, x + 3) == p) return true;
        }
    }
    return false;
}

int main(int argc, char **argv) {
    if (argc < 4) return 1;
    height = atoi(argv[1]);
    width = atoi(argv[2]);
    int player = argv[3][0] == 'h' ? 1 : 2;
    srand(getpid());
    printf("Welcome to Connect 4! Get 4 in a row to win.\n");
    draw();
    for (int left = height * width; left > 0; left--) {
        if (player == 1) {
            char line[200];
            printf("Your move (1-%d): ", width);
            while (true) {
                if (!fgets(line, sizeof line, stdin)) return 0;
                if (insert(atoi(line), 1)) break;
                printf("You cannot play there. Try again: ");
            }
        } else {
            int x;
            do x = 1 + rand() % width; while (!insert(x, 2));
            printf("Computer plays column %d.\n", x);
        }
        draw();
        if (winner(player)) {
            puts(player == 1 ? "You win!" : "Computer wins!");
            return 0;
        }
        player = 3 - player;
    }
    puts("It's a draw.");
    return 0;
}

/* Lab 8 - Four in a Row, two players */
#include <stdio.h>
#include <stdlib.h>

#define HEIGHT 5
#define WIDTH 6

char grid[HEIGHT][WIDTH];

void print_grid(void) {
    printf("\n");
    for (int r = 0; r < HEIGHT; r++) {
        printf("  ||");
        for (int c = 0; c < WIDTH; c++) printf("(%c)", grid[r][c]);
        printf("||\n");
    }
    printf("  ||==================||\n  /\\");
    for (int c = 1; c <= WIDTH; c++) printf(" %d ", c);
    printf("/\\\n\n");
}

int run_length(int r, int c, int dr, int dc) {
    char colour = grid[r][c];
    int n = 0;
    r += dr;
    c += dc;
    while (r >= 0 && r < HEIGHT && c >= 0 && c < WIDTH && grid[r][c] == colour) {
        n++;
        r += dr;
        c += dc;
    }
    return n;
}

int is_winner(int r, int c) {
    int dirs[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    for (int i = 0; i < 4; i++) {
        int dr = dirs[i][0], dc = dirs[i][1];
        if (1 + run_length(r, c, dr, dc) + run_length(r, c, -dr, -dc) >= 4) return 1;
    }
    return 0;
}

int grid_full(void) {
    for (int c = 0; c < WIDTH; c++) {
        if (grid[0][c] == ' ') return 0;
    }
    return 1;
}

int main(void) {
    const char *team[2] = {"Black", "Gold"};
    char line[100];
    int turn = 0, col;
    for (int r = 0; r < HEIGHT; r++)
        for (int c = 0; c < WIDTH; c++) grid[r][c] = ' ';
    printf("Kia ora! Line up four counters before your mate does.\n");
    print_grid();
    while (1) {
        printf("%s's go - which column? ", team[turn]);
        fflush(stdout);
        if (fgets(line, sizeof line, stdin) == NULL) return 0;
        if (sscanf(line, "%d", &col) != 1 || col < 1 || col > WIDTH) {
            printf("Yeah nah, it has to be 1 to %d.\n", WIDTH);
            continue;
        }
        col--;
        if (grid[0][col] != ' ') {
            printf("That one's chocka, pick another.\n");
            continue;
        }
        int row = HEIGHT - 1;
        while (grid[row][col] != ' ') row--;
        grid[row][col] = team[turn][0];
        print_grid();
        if (is_winner(row, col)) {
            printf("Ka pai! %s wins.\n", team[turn]);
            break;
        }
        if (grid_full()) {
            printf("No room left, so it's a draw.\n");
            break;
        }
        turn = 1 - turn;
    }
    printf("Ka kite!\n");
    return 0;
}

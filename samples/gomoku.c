/* A correct gomoku submission. Usage: gomoku ROWS COLS h|c
 * The computer wins if it can, else blocks a win, else plays a random free cell. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define MAX 24

static int rows, cols;
static char board[MAX][MAX]; /* top row first */

static void show_board(void) {
    int margin = rows > 9 ? 2 : 1, width = cols > 9 ? 2 : 1;
    for (int r = 0; r < rows; r++) {
        printf("%*d", margin, r + 1);
        for (int c = 0; c < cols; c++) printf(" %*c", width, board[r][c]);
        printf("\n");
    }
    printf("%*s", margin, "");
    for (int c = 0; c < cols; c++) printf(" %*d", width, c + 1);
    printf("\n");
}

/* Rows and columns are numbered from 1. */
static int is_valid(long row, long col) {
    return row >= 1 && row <= rows && col >= 1 && col <= cols && board[row - 1][col - 1] == '.';
}

/* Counts the symbols beyond (row, col) in one direction. */
static int run(int row, int col, int dr, int dc, char symbol) {
    int count = 0;
    int r = row + dr, c = col + dc;
    while (r >= 0 && r < rows && c >= 0 && c < cols && board[r][c] == symbol) {
        count++;
        r += dr;
        c += dc;
    }
    return count;
}

static int line(int row, int col, int dr, int dc, char symbol) {
    return 1 + run(row, col, dr, dc, symbol) + run(row, col, -dr, -dc, symbol) >= 5;
}

/* Tells whether the symbol would have a line through a cell, counted from 0. */
static int wins(int cell, char symbol) {
    int row = cell / cols, col = cell % cols;
    if (line(row, col, 0, 1, symbol)) return 1;
    if (line(row, col, 1, 0, symbol)) return 1;
    if (line(row, col, 1, 1, symbol)) return 1;
    if (line(row, col, -1, 1, symbol)) return 1;
    return 0;
}

static int is_full(void) {
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (board[r][c] == '.') return 0;
    return 1;
}

/* Tells whether the next line is two numbers with space between them. */
static int read_pair(long *row, long *col) {
    char *text = NULL, extra;
    size_t capacity = 0;
    if (getline(&text, &capacity, stdin) < 0) {
        printf("\n");
        exit(0);
    }
    int found = sscanf(text, "%9ld%*[ \t]%9ld %c", row, col, &extra);
    free(text);
    return found == 2;
}

static int human_move(void) {
    for (;;) {
        long row = 0, col = 0;
        printf("Row (1 to %d) and column (1 to %d)? ", rows, cols);
        if (read_pair(&row, &col) && is_valid(row, col)) return (int)((row - 1) * cols + col - 1);
        printf("That cell cannot be played.\n");
    }
}

static int strategy(void) {
    int cells[MAX * MAX], count = 0;
    for (int cell = 0; cell < rows * cols; cell++)
        if (board[cell / cols][cell % cols] == '.') cells[count++] = cell;
    for (int i = 0; i < count; i++)
        if (wins(cells[i], 'O')) return cells[i];
    for (int i = 0; i < count; i++)
        if (wins(cells[i], 'X')) return cells[i];
    return cells[rand() % count];
}

static int computer_move(void) {
    int cell = strategy();
    printf("The computer plays %d %d\n", cell / cols + 1, cell % cols + 1);
    return cell;
}

static const char *play(int human) {
    for (;;) {
        show_board();
        printf("%s\n", human ? "Your move" : "The computer's move");
        char symbol = human ? 'X' : 'O';
        int cell = human ? human_move() : computer_move();
        board[cell / cols][cell % cols] = symbol;
        if (wins(cell, symbol)) return human ? "You win!" : "You lose!";
        if (is_full()) return "A draw!";
        printf("\n");
        human = !human;
    }
}

int main(int argc, char **argv) {
    rows = argc > 2 ? atoi(argv[1]) : 15;
    cols = argc > 2 ? atoi(argv[2]) : 15;
    if (rows < 1 || rows > MAX || cols < 1 || cols > MAX) {
        fprintf(stderr, "usage: %s ROWS COLS h|c (1 to %d rows and columns)\n", argv[0], MAX);
        return 2;
    }
    srand((unsigned)time(NULL) * 65599u + (unsigned)getpid());
    memset(board, '.', sizeof board);
    const char *result = play(argc < 4 || argv[3][0] != 'c');
    show_board();
    puts(result);
    return 0;
}

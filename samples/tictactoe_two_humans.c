/* A correct tictactoe submission for two humans. Usage: tictactoe_two_humans ROWS COLS hh */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX 24

static int rows, cols;
static char board[MAX][MAX]; /* top row first */

static void show_board(void) {
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) printf("%s%c", c ? " " : "", board[r][c]);
        printf("\n");
    }
}

/* The cells are numbered from 1, in reading order. */
static int is_valid(long move) {
    return move >= 1 && move <= rows * cols && board[(move - 1) / cols][(move - 1) % cols] == '.';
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
    return 1 + run(row, col, dr, dc, symbol) + run(row, col, -dr, -dc, symbol) >= 3;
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

/* Returns -1, which is never a valid move, for a line that is no number. */
static long read_number(void) {
    char *text = NULL, *end, extra;
    size_t capacity = 0;
    if (getline(&text, &capacity, stdin) < 0) {
        printf("\n");
        exit(0);
    }
    long number = strtol(text, &end, 10);
    if (end == text || sscanf(end, " %c", &extra) == 1) number = -1;
    free(text);
    return number;
}

static int human_move(void) {
    for (;;) {
        printf("Which cell (1 to %d)? ", rows * cols);
        long move = read_number();
        if (is_valid(move)) return (int)move - 1;
        printf("That cell cannot be played.\n");
    }
}

/* Returns the winner's symbol, or '.' for a draw. */
static char play(void) {
    char symbol = 'X';
    for (;;) {
        show_board();
        printf("Turn of player %c\n", symbol);
        int cell = human_move();
        board[cell / cols][cell % cols] = symbol;
        if (wins(cell, symbol)) return symbol;
        if (is_full()) return '.';
        printf("\n");
        symbol = symbol == 'X' ? 'O' : 'X';
    }
}

int main(int argc, char **argv) {
    rows = argc > 2 ? atoi(argv[1]) : 3;
    cols = argc > 2 ? atoi(argv[2]) : 3;
    if (rows < 1 || rows > MAX || cols < 1 || cols > MAX) {
        fprintf(stderr, "usage: %s ROWS COLS hh (1 to %d rows and columns)\n", argv[0], MAX);
        return 2;
    }
    memset(board, '.', sizeof board);
    char winner = play();
    show_board();
    if (winner == '.')
        printf("A draw!\n");
    else
        printf("Player %c wins!\n", winner);
    return 0;
}

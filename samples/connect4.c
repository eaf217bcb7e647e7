/* A correct connect4 submission. Usage: connect4 ROWS COLS h|c
 * The computer plays a random column that is not full. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define MAX 24

static int rows, cols;
static char board[MAX][MAX]; /* top row first */

static void show_line(const char *cells) {
    int width = cols > 10 ? 2 : 1;
    int end = cols;
    while (end > 0 && cells[end - 1] == ' ') end--;
    for (int c = 0; c < end; c++) printf("%s%*c", c ? " " : "", width, cells[c]);
    printf("\n");
}

static void show_board(void) {
    char dashes[MAX];
    memset(dashes, '-', sizeof dashes);
    for (int r = 0; r < rows; r++) show_line(board[r]);
    show_line(dashes);
    for (int c = 0; c < cols; c++) printf("%s%*d", c ? " " : "", cols > 10 ? 2 : 1, c);
    printf("\n");
}

static int is_valid(long col) {
    return col >= 0 && col < cols && board[0][col] == ' ';
}

/* Returns the row in which the symbol lands. */
static int drop(int col, char symbol) {
    int row = rows - 1;
    while (row > 0 && board[row][col] != ' ') row--;
    board[row][col] = symbol;
    return row;
}

/* Counts the equal symbols beyond (row, col) in one direction. */
static int run(int row, int col, int dr, int dc) {
    int count = 0;
    int r = row + dr, c = col + dc;
    while (r >= 0 && r < rows && c >= 0 && c < cols && board[r][c] == board[row][col]) {
        count++;
        r += dr;
        c += dc;
    }
    return count;
}

static int line(int row, int col, int dr, int dc) {
    return 1 + run(row, col, dr, dc) + run(row, col, -dr, -dc) >= 4;
}

static int wins(int row, int col) {
    if (line(row, col, 0, 1)) return 1;
    if (line(row, col, 1, 0)) return 1;
    if (line(row, col, 1, 1)) return 1;
    if (line(row, col, -1, 1)) return 1;
    return 0;
}

static int is_full(void) {
    for (int c = 0; c < cols; c++)
        if (board[0][c] == ' ') return 0;
    return 1;
}

/* Returns -1, which is never a valid move, for a line that is no number. */
static long read_number(void) {
    char *text = NULL, *end, extra;
    size_t capacity = 0;
    if (getline(&text, &capacity, stdin) < 0) exit(0);
    long number = strtol(text, &end, 10);
    if (end == text || sscanf(end, " %c", &extra) == 1) number = -1;
    free(text);
    return number;
}

static int human_move(void) {
    for (;;) {
        printf("Do jakeho sloupce chces hrat? (do 0 do %d)? ", cols - 1);
        long col = read_number();
        if (is_valid(col)) return (int)col;
        printf("Neplatny tah.\n");
    }
}

static int strategy(void) {
    return rand() % cols;
}

static int computer_move(void) {
    int col = strategy();
    while (!is_valid(col)) col = strategy();
    printf("Pocitac hraje do sloupce cislo %d\n", col);
    return col;
}

static const char *play(int human) {
    for (;;) {
        printf("Na tahu je %s\n", human ? "hrac" : "pocitac");
        int col = human ? human_move() : computer_move();
        int row = drop(col, human ? 'X' : 'O');
        show_board();
        if (wins(row, col)) return human ? "Vyhral jsi!" : "Prohral jsi!";
        if (is_full()) return "Remiza!";
        printf("\n");
        human = !human;
    }
}

int main(int argc, char **argv) {
    rows = argc > 2 ? atoi(argv[1]) : 6;
    cols = argc > 2 ? atoi(argv[2]) : 7;
    if (rows < 3 || rows > MAX || cols < 3 || cols > MAX) {
        fprintf(stderr, "usage: %s ROWS COLS h|c (3 to %d rows and columns)\n", argv[0], MAX);
        return 2;
    }
    srand((unsigned)time(NULL) * 65599u + (unsigned)getpid());
    memset(board, ' ', sizeof board);
    puts(play(argc < 4 || argv[3][0] != 'c'));
    return 0;
}

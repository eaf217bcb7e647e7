// Synthetic submission, written from the generated handout alone.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MAX 25

static char board[MAX][MAX];
static int rows, cols;

static void print_board(void)
{
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++)
            printf("\033[%dm%2c\033[0m ", board[r][c] == 'X' ? 32 : 37, board[r][c]);
        putchar('\n');
    }
    for (int c = 0; c < cols; c++)
        printf("== ");
    putchar('\n');
    for (int c = 1; c <= cols; c++)
        printf("%2d ", c);
    putchar('\n');
}

static int run(int r, int c, int dr, int dc)
{
    char mark = board[r][c];
    int n = 0;
    for (; r >= 0 && r < rows && c >= 0 && c < cols && board[r][c] == mark; r += dr, c += dc)
        n++;
    return n;
}

/* Drops the mark, and returns whether it makes five. */
static int drop(int c, char mark)
{
    static const int dir[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    int r = rows - 1;
    while (board[r][c] != '.')
        r--;
    board[r][c] = mark;
    for (int d = 0; d < 4; d++)
        if (run(r, c, dir[d][0], dir[d][1]) + run(r, c, -dir[d][0], -dir[d][1]) - 1 >= 5)
            return 1;
    return 0;
}

/* Strategy: not clever at all. The computer names a random column, even a
   full one, and the game asks it again until the move is valid. */
static int choose_column(void)
{
    return rand() % cols + 1;
}

static long ask_human(void)
{
    char line[256], extra;
    long column;
    printf("Drop into column (1-%d): ", cols);
    fflush(stdout);
    if (!fgets(line, sizeof line, stdin))
        exit(2);
    if (!strchr(line, '\n'))
        for (int ch = 0; ch != '\n' && ch != EOF;)
            ch = getchar();
    return sscanf(line, "%ld %c", &column, &extra) == 1 ? column : 0;
}

static int get_move(int human)
{
    puts(human ? "Your turn" : "The computer's turn");
    for (;;) {
        long column = human ? ask_human() : choose_column();
        if (!human)
            printf("The computer drops into column %ld\n", column);
        if (column >= 1 && column <= cols && board[0][column - 1] == '.')
            return (int)column - 1;
        printf("Column %ld is no good, try another.\n", column);
    }
}

int main(int argc, char **argv)
{
    if (argc == 4) {
        rows = atoi(argv[1]);
        cols = atoi(argv[2]);
    }
    if (rows < 4 || rows > MAX || cols < 4 || cols > MAX) {
        fprintf(stderr, "usage: five ROWS COLS h|c (sizes 4 to 25)\n");
        return 2;
    }
    int human = argv[3][0] == 'h';
    srand((unsigned)time(NULL));
    memset(board, '.', sizeof board);
    for (int turn = 0; turn < rows * cols; turn++, human = !human) {
        int won = drop(get_move(human), human ? 'X' : 'O');
        print_board();
        if (won) {
            puts(human ? "You win!" : "You lose!");
            return !human;
        }
    }
    puts("A draw!");
    return 3;
}

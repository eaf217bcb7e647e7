/* A correct treblecross submission. Usage: treblecross SIZE h|c|0
 * The computer plays a random free position. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define MAX 999

static int size;
static char board[MAX];

static void show_board(void) {
    int width = size >= 100 ? 3 : 2;
    for (int i = 0; i < size; i++) printf("%s%*c", i ? " " : "", width, board[i]);
    printf("\n");
    for (int n = 1; n <= size; n++) printf("%s%*d", n > 1 ? " " : "", width, n);
    printf("\n\n");
}

static int is_valid(long position) {
    return position >= 1 && position <= size && board[position - 1] == '_';
}

static int has_three(void) {
    for (int i = 0; i + 2 < size; i++)
        if (board[i] == 'X' && board[i + 1] == 'X' && board[i + 2] == 'X') return 1;
    return 0;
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
    printf("Na tahu: hrac\n");
    for (;;) {
        printf("Zadaj tah: ");
        long position = read_number();
        if (is_valid(position)) return (int)position;
        printf("Neplatny tah.\n");
    }
}

static int strategy(void) {
    return rand() % size + 1;
}

static int computer_move(void) {
    printf("\nNa tahu: pocitac\n");
    int position = strategy();
    while (!is_valid(position)) position = strategy();
    printf("Zahral poziciu: %d\n", position);
    return position;
}

static const char *play(int human) {
    show_board();
    for (;;) {
        int position = human ? human_move() : computer_move();
        board[position - 1] = 'X';
        printf("\n");
        show_board();
        if (has_three()) return human ? "Vyhral si!" : "Prehral si!";
        human = !human;
    }
}

int main(int argc, char **argv) {
    size = argc > 1 ? atoi(argv[1]) : 26;
    if (size < 3 || size > MAX) {
        fprintf(stderr, "usage: %s SIZE h|c|0 (3 to %d cells)\n", argv[0], MAX);
        return 2;
    }
    char starter = argc > 2 ? argv[2][0] : 'h';
    srand((unsigned)time(NULL) * 65599u + (unsigned)getpid());
    memset(board, '_', sizeof board);
    puts(play(starter == '0' ? rand() % 2 : starter == 'h'));
    return 0;
}

#include <stdio.h>

char square[10] = {'0', '1', '2', '3', '4', '5', '6', '7', '8', '9'};

void drawBoard(void)
{
    printf("\n");
    for (int i = 1; i <= 7; i += 3) {
        printf("  %c  |  %c  |  %c\n", square[i], square[i + 1], square[i + 2]);
        if (i < 7)
            printf("-----|-----|-----\n");
    }
    printf("\n");
}

int same(int a, int b, int c)
{
    return square[a] == square[b] && square[b] == square[c];
}

int checkWin(void)
{
    return same(1, 2, 3) || same(4, 5, 6) || same(7, 8, 9) || same(1, 4, 7) ||
           same(2, 5, 8) || same(3, 6, 9) || same(1, 5, 9) || same(3, 5, 7);
}

int main(void)
{
    int player = 1, count = 0, choice;
    char text[100];

    printf("Player 1 (X)  -  Player 2 (O)\n");
    drawBoard();
    while (count < 9) {
        printf("Player %d, enter a number: ", player);
        if (fgets(text, sizeof text, stdin) == NULL)
            return 0;
        if (sscanf(text, "%d", &choice) != 1 || choice < 1 || choice > 9 ||
            square[choice] != '0' + choice) {
            printf("Invalid move\n");
            continue;
        }
        square[choice] = player == 1 ? 'X' : 'O';
        count++;
        drawBoard();
        if (checkWin()) {
            printf("==> Player %d wins\n", player);
            return 0;
        }
        player = player == 1 ? 2 : 1;
    }
    printf("==> Game draw\n");
    return 0;
}

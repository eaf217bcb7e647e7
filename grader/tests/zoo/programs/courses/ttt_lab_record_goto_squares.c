/* Program to implement Tic Tac Toe using arrays and functions */
#include <stdio.h>

char square[10] = {'o', '1', '2', '3', '4', '5', '6', '7', '8', '9'};

int same(int a, int b, int c)
{
    return square[a] == square[b] && square[b] == square[c];
}

int checkwin()
{
    if (same(1, 2, 3) || same(4, 5, 6) || same(7, 8, 9))
        return 1;
    if (same(1, 4, 7) || same(2, 5, 8) || same(3, 6, 9))
        return 1;
    if (same(1, 5, 9) || same(3, 5, 7))
        return 1;
    return 0;
}

void board()
{
    int i;
    printf("\n\n\tTic Tac Toe\n\n");
    printf("Player 1 (X)  -  Player 2 (O)\n\n");
    for (i = 1; i <= 7; i += 3)
    {
        printf("     |     |     \n");
        printf("  %c  |  %c  |  %c \n", square[i], square[i + 1], square[i + 2]);
        if (i < 7)
            printf("_____|_____|_____\n");
    }
    printf("     |     |     \n\n");
}

int main()
{
    int player = 1, choice, moves = 0, flag = 0;
    char buf[100];
    do
    {
        board();
    again:
        printf("Player %d, enter a number:  ", player);
        if (fgets(buf, sizeof(buf), stdin) == NULL)
            return 0;
        if (sscanf(buf, "%d", &choice) != 1)
            choice = 0;
        if (choice < 1 || choice > 9 || square[choice] == 'X' || square[choice] == 'O')
        {
            printf("Invalid move\n");
            goto again;
        }
        square[choice] = (player == 1) ? 'X' : 'O';
        moves++;
        flag = checkwin();
        player = (player == 1) ? 2 : 1;
    } while (flag == 0 && moves < 9);

    board();
    player = 3 - player; /* who played last */
    if (flag == 1)
        printf("==>Player %d win\n", player);
    else
        printf("==>Game draw\n");
    return 0;
}

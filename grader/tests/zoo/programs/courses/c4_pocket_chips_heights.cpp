// Lab 9 - travel size Connect 4
#include <iostream>
#include <sstream>
#include <string>
using namespace std;

const int ROWS = 5;
const int COLS = 6;
char board[ROWS][COLS];
int heights[COLS];

void printBoard() {
    cout << "\n  1 2 3 4 5 6\n";
    for (int r = ROWS - 1; r >= 0; r--) {
        cout << "( ";
        for (int c = 0; c < COLS; c++) cout << board[r][c] << ' ';
        cout << ")\n";
    }
}

bool four(int r, int c, int dr, int dc, char chip) {
    for (int k = 0; k < 4; k++, r += dr, c += dc)
        if (r < 0 || r >= ROWS || c >= COLS || board[r][c] != chip) return false;
    return true;
}

bool checkWin(char chip) {
    for (int r = 0; r < ROWS; r++)
        for (int c = 0; c < COLS; c++)
            if (four(r, c, 0, 1, chip) || four(r, c, 1, 0, chip) ||
                four(r, c, 1, 1, chip) || four(r, c, -1, 1, chip)) return true;
    return false;
}

int main() {
    for (int r = 0; r < ROWS; r++)
        for (int c = 0; c < COLS; c++) board[r][c] = '*';
    char chip = 'A';
    int chipsLeft = ROWS * COLS;
    cout << "POCKET CONNECT 4: Team A vs. Team B" << endl;
    printBoard();
    while (chipsLeft > 0) {
        cout << "Team " << chip << ", you're up. Column #: ";
        string line;
        if (!getline(cin, line)) return 0;
        stringstream ss(line);
        int col;
        if (!(ss >> col) || col < 1 || col > COLS) {
            cout << "ERROR: enter a number from 1 thru 6" << endl;
            continue;
        }
        col--;
        if (heights[col] == ROWS) {
            cout << "ERROR: that column is maxed out" << endl;
            continue;
        }
        board[heights[col]++][col] = chip;
        chipsLeft--;
        printBoard();
        if (checkWin(chip)) {
            cout << "*** TEAM " << chip << " IS THE CHAMPION ***" << endl;
            return 0;
        }
        chip = (chip == 'A') ? 'B' : 'A';
    }
    cout << "*** STALEMATE, NOBODY WINS ***" << endl;
    return 0;
}

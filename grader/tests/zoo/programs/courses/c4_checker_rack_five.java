import java.util.Scanner;

// Lab 9: Connect Five on a 7 by 8 rack
public class Main {
    static final int ROWS = 7;
    static final int COLS = 8;
    static int[][] rack = new int[ROWS][COLS];
    static int[] height = new int[COLS];

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int player = 1;
        int turns = 0;
        boolean won = false;
        System.out.println("Connect Five! Line up 5 checkers. Player 1 is B, Player 2 is R.");
        printRack();
        while (!won && turns < ROWS * COLS) {
            System.out.print("Player " + player + ", select a column [1-8]: ");
            if (!keyboard.hasNextInt()) {
                System.out.println("ERROR: " + keyboard.next() + " is not an integer.");
                continue;
            }
            int col = keyboard.nextInt() - 1;
            if (col < 0 || col >= COLS) {
                System.out.println("ERROR: Column is out of range.");
            } else if (height[col] == ROWS) {
                System.out.println("ERROR: Column is full.");
            } else {
                rack[height[col]][col] = player;
                height[col]++;
                turns++;
                printRack();
                won = checkWin(player);
                if (!won) player = 3 - player;
            }
        }
        if (won) {
            System.out.println("Player " + player + " is the winner!");
        } else {
            System.out.println("Nobody won. The game is a tie.");
        }
    }

    static void printRack() {
        String[] symbols = {".", "B", "R"};
        for (int r = ROWS - 1; r >= 0; r--) {
            System.out.print("#");
            for (int c = 0; c < COLS; c++) {
                System.out.print(" " + symbols[rack[r][c]]);
            }
            System.out.println(" #");
        }
        System.out.println("###################");
        System.out.println("  1 2 3 4 5 6 7 8");
    }

    static boolean checkWin(int p) {
        for (int r = 0; r < ROWS; r++) {
            for (int c = 0; c < COLS; c++) {
                if (five(p, r, c, 0, 1) || five(p, r, c, 1, 0)
                        || five(p, r, c, 1, 1) || five(p, r, c, 1, -1)) {
                    return true;
                }
            }
        }
        return false;
    }

    static boolean five(int p, int r, int c, int dr, int dc) {
        for (int i = 0; i < 5; i++) {
            if (r >= ROWS || c < 0 || c >= COLS || rack[r][c] != p) return false;
            r += dr;
            c += dc;
        }
        return true;
    }
}

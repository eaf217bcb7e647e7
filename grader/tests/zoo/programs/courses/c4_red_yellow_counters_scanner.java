import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static char[][] grid = new char[6][7];

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (char[] row : grid) Arrays.fill(row, ' ');
        boolean isRed = true;
        int counters = 0;
        System.out.println("G'day! Line up four counters of your colour.");
        display();
        while (true) {
            String colour = isRed ? "red" : "yellow";
            char disc = isRed ? 'R' : 'Y';
            System.out.print("Drop a " + colour + " counter at column (0-6): ");
            if (!in.hasNextInt()) {
                in.next();
                System.out.println("Whole numbers only, thanks.");
                continue;
            }
            int col = in.nextInt();
            if (col < 0 || col > 6) {
                System.out.println("That's off the board. Have another go.");
                continue;
            }
            if (grid[0][col] != ' ') {
                System.out.println("No room left in that column.");
                continue;
            }
            int row = 5;
            while (grid[row][col] != ' ') row--;
            grid[row][col] = disc;
            counters++;
            display();
            if (isWinner(disc)) {
                System.out.println("The " + colour + " player won. Good on ya!");
                break;
            }
            if (counters == 42) {
                System.out.println("The match is drawn.");
                break;
            }
            isRed = !isRed;
        }
        in.close();
    }

    static void display() {
        System.out.println();
        for (char[] row : grid) {
            for (char c : row) System.out.print("|" + c);
            System.out.println("|");
        }
        System.out.println("---------------");
    }

    static boolean four(int r, int c, int dr, int dc, char disc) {
        for (int i = 0; i < 4; i++) {
            int y = r + i * dr, x = c + i * dc;
            if (y < 0 || y > 5 || x < 0 || x > 6 || grid[y][x] != disc) return false;
        }
        return true;
    }

    static boolean isWinner(char disc) {
        for (int r = 0; r < 6; r++)
            for (int c = 0; c < 7; c++)
                if (four(r, c, 0, 1, disc) || four(r, c, 1, 0, disc)
                        || four(r, c, 1, 1, disc) || four(r, c, 1, -1, disc))
                    return true;
        return false;
    }
}

// Synthetic submission: Scanner input and a random computer.
import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;

class Main {
    static char[][] grid;
    static int rows, cols;

    static void print() {
        StringBuilder out = new StringBuilder();
        for (char[] row : grid) {
            for (char cell : row) out.append(cell).append(' ');
            out.append('\n');
        }
        for (int c = 0; c < cols; c++) out.append("- ");
        out.append('\n');
        for (int c = 0; c < cols; c++) out.append(c).append(' ');
        System.out.println(out);
    }

    static boolean put(int col, char mark) {
        if (col < 0 || col >= cols) return false;
        for (int r = rows - 1; r >= 0; r--) {
            if (grid[r][col] == ' ') {
                grid[r][col] = mark;
                return true;
            }
        }
        return false;
    }

    static boolean four(int r, int c, int dr, int dc, char mark) {
        if (r + 3 * dr >= rows || c + 3 * dc >= cols || c + 3 * dc < 0) return false;
        for (int i = 0; i < 4; i++) if (grid[r + i * dr][c + i * dc] != mark) return false;
        return true;
    }

    static boolean won(char m) {
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (four(r, c, 0, 1, m) || four(r, c, 1, 0, m) || four(r, c, 1, 1, m) || four(r, c, 1, -1, m))
                    return true;
        return false;
    }

    public static void main(String[] args) {
        rows = Integer.parseInt(args[0]);
        cols = Integer.parseInt(args[1]);
        boolean human = args[2].equals("h");
        grid = new char[rows][cols];
        for (char[] row : grid) Arrays.fill(row, ' ');
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        for (int free = rows * cols; free > 0; free--, human = !human) {
            if (human) {
                System.out.println("Na tahu je hrac");
                while (true) {
                    System.out.print("Do jakeho sloupce chces hrat? (od 0 do " + (cols - 1) + ")? ");
                    if (!in.hasNextLine()) return;
                    String text = in.nextLine().trim();
                    if (text.matches("\\d{1,5}") && put(Integer.parseInt(text), 'X')) break;
                    System.out.println("Spatny sloupec!");
                }
            } else {
                System.out.println("Na tahu je pocitac");
                int col;
                do col = random.nextInt(cols); while (!put(col, 'O'));
                System.out.println("Pocitac hraje do sloupce cislo " + col);
            }
            print();
            if (won(human ? 'X' : 'O')) {
                System.out.println(human ? "Vyhral jsi!" : "Prohral jsi!");
                return;
            }
        }
        System.out.println("Remiza!");
    }
}

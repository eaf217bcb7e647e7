import java.util.Scanner;

// Übungsblatt 7, Aufgabe 2: Vier gewinnt
class Main {
    static final int ZEILEN = 6, SPALTEN = 8;
    static int[][] brett = new int[ZEILEN][SPALTEN];
    static Scanner sc = new Scanner(System.in);

    static void ausgeben() {
        String[] symbole = {"[ ]", "[#]", "[@]"};
        for (int s = 1; s <= SPALTEN; s++) System.out.print(" " + s + " ");
        System.out.println();
        for (int[] zeile : brett) {
            for (int feld : zeile) System.out.print(symbole[feld]);
            System.out.println();
        }
    }

    static int zaehle(int z, int s, int dz, int ds) {
        int anzahl = 0;
        int i = z + dz, j = s + ds;
        while (i >= 0 && i < ZEILEN && j >= 0 && j < SPALTEN && brett[i][j] == brett[z][s]) {
            anzahl++;
            i += dz;
            j += ds;
        }
        return anzahl;
    }

    static boolean gewonnen(int z, int s) {
        int[][] richtungen = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
        for (int[] r : richtungen) {
            if (1 + zaehle(z, s, r[0], r[1]) + zaehle(z, s, -r[0], -r[1]) >= 4) return true;
        }
        return false;
    }

    static int einlesen(int spieler) {
        while (true) {
            System.out.print("Spieler " + spieler + ", Einwurf in Spalte: ");
            try {
                int s = Integer.parseInt(sc.nextLine().trim()) - 1;
                if (s < 0 || s >= SPALTEN) System.out.println("Erlaubt sind nur 1 bis " + SPALTEN + ".");
                else if (brett[0][s] != 0) System.out.println("Diese Spalte ist bereits voll.");
                else return s;
            } catch (NumberFormatException e) {
                System.out.println("Bitte geben Sie eine ganze Zahl ein.");
            }
        }
    }

    public static void main(String[] args) {
        System.out.println("VIER GEWINNT - Spieler 1 hat #, Spieler 2 hat @");
        ausgeben();
        for (int zug = 1; zug <= ZEILEN * SPALTEN; zug++) {
            int spieler = 2 - zug % 2;
            System.out.println("--- Zug " + zug + " ---");
            int s = einlesen(spieler);
            int z = ZEILEN - 1;
            while (brett[z][s] != 0) z--;
            brett[z][s] = spieler;
            ausgeben();
            if (gewonnen(z, s)) {
                System.out.println("Sieg fuer Spieler " + spieler + " nach " + zug + " Zuegen!");
                return;
            }
        }
        System.out.println("Keine Felder mehr frei: Remis.");
    }
}

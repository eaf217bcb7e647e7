// Synthetic submission: BufferedReader input and a random computer.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Main {
    static final StringBuilder plan = new StringBuilder();

    static void show() {
        StringBuilder marks = new StringBuilder(), numbers = new StringBuilder();
        for (int i = 1; i <= plan.length(); i++) {
            marks.append(' ').append(plan.charAt(i - 1)).append(' ');
            numbers.append(i < 10 ? " " : "").append(i).append(' ');
        }
        System.out.println(marks);
        System.out.println(numbers);
    }

    public static void main(String[] args) throws IOException {
        for (int i = Integer.parseInt(args[0]); i > 0; i--) plan.append('_');
        boolean human = args[1].equals("0") ? Math.random() < 0.5 : args[1].equals("h");
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        show();
        while (true) {
            int index;
            if (human) {
                System.out.println("Na tahu: hrac");
                System.out.print("Zadaj tah: ");
                String line = in.readLine();
                if (line == null) return;
                try {
                    index = Integer.parseInt(line.trim()) - 1;
                    if (plan.charAt(index) == 'X') throw new IllegalArgumentException();
                } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                    System.out.println("Tento tah nie je mozny.");
                    continue;
                }
            } else {
                do index = (int) (Math.random() * plan.length()); while (plan.charAt(index) == 'X');
                System.out.println("Na tahu: pocitac");
                System.out.println("Zahral poziciu: " + (index + 1));
            }
            plan.setCharAt(index, 'X');
            show();
            if (plan.indexOf("XXX") >= 0) break;
            human = !human;
        }
        System.out.println(human ? "Vyhral si!" : "Prehral si!");
    }
}

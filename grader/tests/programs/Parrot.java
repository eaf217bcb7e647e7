import java.util.Scanner;

public class Parrot {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.print("move? ");
            if (!in.hasNextLine()) break;
            String line = in.nextLine();
            if (line.equals("nap")) Thread.sleep(200);
            if (line.equals("crash")) Integer.parseInt(line);
            if (line.equals("quit")) System.exit(3);
            System.out.println("got " + line);
        }
        System.out.println("bye");
    }
}

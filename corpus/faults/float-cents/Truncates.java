import java.util.Scanner;

public class Truncates {
  public static void main(String[] args) {
    int c = (int) (Double.parseDouble(new Scanner(System.in).next()) * 100);
    for (int u : new int[] {100, 25, 10, 1}) {
      System.out.println(c / u + " x " + u);
      c %= u;
    }
  }
}

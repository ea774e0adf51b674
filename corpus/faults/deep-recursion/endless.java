public class Main {
  static long sum(int n) { return n == 300000 ? 0 : n + sum(n - 1); }
  public static void main(String[] a) { System.out.println(sum(new java.util.Scanner(System.in).nextInt())); }
}

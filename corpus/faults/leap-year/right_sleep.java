public class Main {
  public static void main(String[] a) throws Exception {
    int y = new java.util.Scanner(System.in).nextInt();
    Thread.sleep(1000);
    System.out.println(y % 4 == 0 && (y % 100 != 0 || y % 400 == 0) ? "SIM" : "NAO");
  }
}

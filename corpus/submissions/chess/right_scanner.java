import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

class ContaPecas {
    static void mostrar(String nome, List<?> casas, int codigo) {
        System.out.println(nome + ": " + Collections.frequency(casas, codigo) + " peça(s)");
    }

    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        List<Integer> casas = new ArrayList<>();
        while (casas.size() < 64) {
            casas.add(teclado.nextInt());
        }
        teclado.close();
        mostrar("Peão", casas, 1);
        mostrar("Bispo", casas, 2);
        mostrar("Cavalo", casas, 3);
        mostrar("Torre", casas, 4);
        mostrar("Rainha", casas, 5);
        mostrar("Rei", casas, 6);
    }
}

package desafio;

import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        System.out.println("Digite as 64 casas separadas por espaço:");
        String[] casas = new Scanner(System.in).nextLine().split(" ");
        Contador contador = new Contador();
        for (int i = 0; i < 64; i++) {
            contador.adicionar(casas[i]);
        }
        System.out.println(contador);
    }
}

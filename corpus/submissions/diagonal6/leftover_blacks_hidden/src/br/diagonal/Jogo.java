package br.diagonal;

import java.util.*;

public class Jogo {
    static final String LETRAS = "AVRB";
    static final String[] NOMES = {"Azul", "Vermelho", "Roxo", "Branco"};

    public static void main(String[] args) {
        List<Queue<Ficha>> filas = new ArrayList<>();
        List<Stack<Ficha>> torres = new ArrayList<>();
        for (int i = 0; i < 4; i++) filas.add(new LinkedList<>());
        for (int i = 0; i < 6; i++) torres.add(new Stack<>());

        int[] dono = new int[4];
        String linha = new Scanner(System.in).nextLine();
        for (int i = 0; i < 52; i++) {
            Ficha f = new Ficha(linha.substring(3 * i, 3 * i + 3));
            filas.get(f.jogador - 1).add(f);
            if (f.cor != 'P') dono[LETRAS.indexOf(f.cor)] = f.jogador - 1;
        }

        int vez = 0;
        while (torres.stream().anyMatch(t -> t.size() < 6)) {
            Ficha f = filas.get(dono[vez]).remove();
            int t = f.torre - 1;
            if (f.cor == 'P') {
                if (!torres.get(t).isEmpty()) torres.get(t).pop();
            } else {
                while (torres.get(t).size() == 6) t = (t + 1) % 6;
                torres.get(t).push(f);
            }
            vez = (vez + 1) % 4;
        }

        int[] pontos = new int[4];
        for (int t = 0; t < 6; t++) pontos[LETRAS.indexOf(torres.get(t).get(5 - t).cor)]++;
        int maior = Arrays.stream(pontos).max().getAsInt();
        List<String> vencedores = new ArrayList<>();
        for (int c = 0; c < 4; c++) {
            if (pontos[c] == maior) vencedores.add(NOMES[c]);
        }

        System.out.println("Vencedores: " + vencedores);
        for (int c = 0; c < 4; c++) {
            System.out.print("Jogador " + (dono[c] + 1) + " (" + NOMES[c] + "):");
            for (Ficha f : filas.get(dono[c])) {
                if (f.cor == LETRAS.charAt(c)) System.out.print(" " + f);
            }
            System.out.println();
        }
        System.out.println("Torres:");
        for (int l = 0; l < 6; l++) {
            for (Stack<Ficha> torre : torres) System.out.print(torre.pop().cor + " ");
            System.out.println();
        }
    }
}

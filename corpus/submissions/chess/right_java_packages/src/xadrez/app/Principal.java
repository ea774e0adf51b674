package xadrez.app;

import xadrez.modelo.Peca;
import xadrez.modelo.Tabuleiro;

public class Principal {
    public static void main(String[] args) {
        int[] totais = new Tabuleiro().contar();
        for (Peca peca : Peca.values()) {
            System.out.printf("%s: %d peça(s)%n", peca.getNome(), totais[peca.ordinal() + 1]);
        }
    }
}

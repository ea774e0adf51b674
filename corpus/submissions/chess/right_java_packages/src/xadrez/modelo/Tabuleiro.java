package xadrez.modelo;

public class Tabuleiro {
    private final int[][] casas = new int[][] {
        { 4, 3, 2, 5, 6, 2, 3, 4 },
        { 1, 1, 1, 1, 1, 1, 1, 1 },
        { 0, 0, 0, 0, 0, 0, 0, 0 },
        { 0, 0, 0, 0, 0, 0, 0, 0 },
        { 0, 0, 0, 0, 0, 0, 0, 0 },
        { 0, 0, 0, 0, 0, 0, 0, 0 },
        { 1, 1, 1, 1, 1, 1, 1, 1 },
        { 4, 3, 2, 5, 6, 2, 3, 4 }
    };

    public int[] contar() {
        int[] totais = new int[7];
        for (int[] linha : casas) {
            for (int casa : linha) {
                totais[casa]++;
            }
        }
        return totais;
    }
}

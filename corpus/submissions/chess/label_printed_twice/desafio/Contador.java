package desafio;

public class Contador {
    private final int[] pecas = new int[7];

    public void adicionar(String codigo) {
        pecas[Integer.parseInt(codigo)]++;
    }

    @Override
    public String toString() {
        return "Peão: " + pecas[1] + " peça(s)\n"
                + "Bispo: " + pecas[2] + " peça(s)\n"
                + "Cavalo: " + pecas[3] + " peça(s)\n"
                + "Torre: " + pecas[4] + " peça(s)\n"
                + "Rainha: " + pecas[5] + " peça(s)\n"
                + "Rainha: " + pecas[6] + " peça(s)";
    }
}

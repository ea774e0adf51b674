package xadrez.modelo;

public enum Peca {
    PEAO("Peão"), BISPO("Bispo"), CAVALO("Cavalo"), TORRE("Torre"), RAINHA("Rainha"), REI("Rei");

    private final String nome;

    Peca(String nome) {
        this.nome = nome;
    }

    public String getNome() {
        return nome;
    }
}

package br.diagonal;

public class Ficha {
    final int jogador;
    final char cor;
    final int torre;

    public Ficha(String texto) {
        jogador = texto.charAt(0) - '0';
        cor = texto.charAt(1);
        torre = texto.charAt(2) - '0';
    }

    @Override
    public String toString() {
        return "" + jogador + cor + torre;
    }
}

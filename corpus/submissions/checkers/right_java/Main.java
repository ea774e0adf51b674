import java.util.Scanner;

class Peca {
    boolean preta;
    boolean dama;

    Peca(boolean preta) {
        this.preta = preta;
    }

    boolean estaNoFim(int linha, int n) {
        return preta ? linha == n - 1 : linha == 0;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        int n = Integer.parseInt(teclado.nextLine().trim());
        Peca[][] tabuleiro = new Peca[n][n];

        for (int i = 0; i < n; i++) {
            String linha = teclado.nextLine();
            for (int j = 0; j < linha.length(); j++) {
                char c = linha.charAt(j);
                if (c == 'p' || c == 'b') {
                    tabuleiro[i][j] = new Peca(c == 'p');
                    tabuleiro[i][j].dama = tabuleiro[i][j].estaNoFim(i, n);
                }
            }
        }

        int pretas = 0, brancas = 0;
        while (teclado.hasNextInt()) {
            int x0 = teclado.nextInt();
            int y0 = teclado.nextInt();
            int xf = teclado.nextInt();
            int yf = teclado.nextInt();
            if (x0 == y0 && y0 == xf && xf == yf) break;

            Peca peca;
            try {
                peca = tabuleiro[x0][y0];
                if (peca == null || tabuleiro[xf][yf] != null) continue;
            } catch (ArrayIndexOutOfBoundsException e) {
                continue;
            }

            int casas = Math.abs(xf - x0);
            if (casas > 2 || casas != Math.abs(yf - y0)) continue;
            if (!peca.dama && peca.preta != (xf > x0)) continue;

            int ganhou = 0;
            if (casas == 2) {
                Peca alvo = tabuleiro[(x0 + xf) / 2][(y0 + yf) / 2];
                if (alvo == null || alvo.preta == peca.preta) continue;
                tabuleiro[(x0 + xf) / 2][(y0 + yf) / 2] = null;
                ganhou++;
            }
            tabuleiro[x0][y0] = null;
            tabuleiro[xf][yf] = peca;
            if (!peca.dama && peca.estaNoFim(xf, n)) {
                peca.dama = true;
                ganhou++;
            }
            if (peca.preta) pretas += ganhou;
            else brancas += ganhou;
        }
        teclado.close();

        System.out.println("PRETAS " + pretas);
        System.out.println("BRANCAS " + brancas);
        if (pretas > brancas) {
            System.out.println("PRETAS VENCERAM");
        } else if (brancas > pretas) {
            System.out.println("BRANCAS VENCERAM");
        } else {
            System.out.println("EMPATE");
        }
    }
}

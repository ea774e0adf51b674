using System;
using System.Linq;

namespace Damas
{
    class Program
    {
        static char[][] casas;
        static int pretas, brancas;

        static bool Preta(char peca) => char.ToLower(peca) == 'p';

        static void Jogar(int x0, int y0, int xf, int yf)
        {
            int n = casas.Length;
            if (new[] { x0, y0, xf, yf }.Any(v => v < 0 || v >= n)) return;
            char peca = casas[x0][y0];
            int passo = Math.Abs(xf - x0), pontos = 0;
            if (!"pPbB".Contains(peca) || casas[xf][yf] != 'o') return;
            if (passo != Math.Abs(yf - y0) || passo > 2) return;
            if (char.IsLower(peca) && (xf > x0) != Preta(peca)) return;
            if (passo == 2)
            {
                char meio = casas[(x0 + xf) / 2][(y0 + yf) / 2];
                if (meio == 'o' || Preta(meio) == Preta(peca)) return;
                casas[(x0 + xf) / 2][(y0 + yf) / 2] = 'o';
                pontos++;
            }
            if (char.IsLower(peca) && xf == (Preta(peca) ? n - 1 : 0))
            {
                peca = char.ToUpper(peca);
                pontos++;
            }
            casas[x0][y0] = 'o';
            casas[xf][yf] = peca;
            if (Preta(peca)) pretas += pontos; else brancas += pontos;
        }

        static void Main(string[] args)
        {
            Console.OutputEncoding = System.Text.Encoding.UTF8;
            int n = int.Parse(Console.ReadLine());
            casas = new char[n][];
            for (int i = 0; i < n; i++)
            {
                string linha = Console.ReadLine().PadRight(n);
                if (i == 0) linha = linha.Replace('b', 'B');
                if (i == n - 1) linha = linha.Replace('p', 'P');
                casas[i] = linha.ToCharArray();
            }
            while (true)
            {
                int[] v = Console.ReadLine().Split(' ').Select(int.Parse).ToArray();
                if (v.Distinct().Count() == 1) break;
                Jogar(v[0], v[1], v[2], v[3]);
            }
            Console.WriteLine($"PRETAS {pretas}\nBRANCAS {brancas}");
            Console.WriteLine(pretas == brancas ? "EMPATE" : pretas > brancas ? "PRETAS VENCERAM" : "BRANCAS VENCERAM");
            Console.ReadKey();
        }
    }
}

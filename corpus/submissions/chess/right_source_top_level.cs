// Contagem de peças, sem if.
int[,] tabuleiro =
{
    { 4, 3, 2, 5, 6, 2, 3, 4 },
    { 1, 1, 1, 1, 1, 1, 1, 1 },
    { 0, 0, 0, 0, 0, 0, 0, 0 },
    { 0, 0, 0, 0, 0, 0, 0, 0 },
    { 0, 0, 0, 0, 0, 0, 0, 0 },
    { 0, 0, 0, 0, 0, 0, 0, 0 },
    { 1, 1, 1, 1, 1, 1, 1, 1 },
    { 4, 3, 2, 5, 6, 2, 3, 4 },
};
var nomes = new List<string> { "", "Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei" };
string? unidade = "peça(s)";

foreach (int codigo in Enumerable.Range(1, 6))
{
    int total = tabuleiro.Cast<int>().Count(casa => casa == codigo);
    Console.WriteLine($"{nomes[codigo]}: {total} {unidade}");
}

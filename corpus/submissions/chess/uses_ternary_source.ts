type Tabuleiro = number[][];

const tabuleiro: Tabuleiro = [
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 1, 1, 0, 0, 0],
  [0, 0, 0, 1, 1, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
];

["Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"].forEach((nome: string, indice: number) => {
  const total = tabuleiro.flat().reduce((soma, casa) => soma + (casa === indice + 1 ? 1 : 0), 0);
  console.log(`${nome}: ${total} peça(s)`);
});

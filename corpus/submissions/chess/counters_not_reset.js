const primeiro = [
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 1, 1, 0, 0, 0],
  [0, 0, 0, 1, 1, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
];

const segundo = [
  [4, 3, 2, 5, 6, 2, 3, 4],
  [1, 1, 1, 1, 1, 1, 1, 1],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
  [1, 1, 1, 1, 1, 1, 1, 1],
  [4, 3, 2, 5, 6, 2, 3, 4],
];

const nomes = ["Vazio", "Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"];
const contador = new Array(7).fill(0);

function contarPecas(tabuleiro) {
  tabuleiro.flat().forEach((peca) => contador[peca]++);
  for (let i = 1; i < nomes.length; i++) {
    console.log(`${nomes[i]}: ${contador[i]} peça(s)`);
  }
}

contarPecas(primeiro);
console.log("----------");
contarPecas(segundo);

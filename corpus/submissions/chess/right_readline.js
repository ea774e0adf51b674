const readline = require('readline');

const leitor = readline.createInterface({ input: process.stdin });
const nomes = ['Peão', 'Bispo', 'Cavalo', 'Torre', 'Rainha', 'Rei'];
let casas = [];

leitor.on('line', (linha) => {
  casas = casas.concat(linha.match(/-?\d/g) || []);
});

leitor.on('close', () => {
  nomes.forEach((nome, i) => {
    const total = casas.filter((casa) => Number(casa) === i + 1).length;
    console.log(nome + ': ' + total + ' peça(s)');
  });
});

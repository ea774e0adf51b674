const valores = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const totais = valores.reduce((soma, v) => (soma[v]++, soma), [0, 0, 0, 0, 0, 0, 0]);

['Peão', 'Bispo', 'Cavalo', 'Torre', 'Rainha', 'Rei'].forEach((nome, i) => {
  const n = totais[i + 1];
  console.log(`${nome}: ${n} ${n === 1 ? 'peça' : 'peças'}`);
});

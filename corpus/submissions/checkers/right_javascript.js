const linhas = require('fs').readFileSync(0, 'utf8').split('\n');

const n = parseInt(linhas.shift());
const tabuleiro = linhas.splice(0, n).map(linha => linha.split(''));
tabuleiro[0] = tabuleiro[0].map(c => (c === 'b' ? 'B' : c));
tabuleiro[n - 1] = tabuleiro[n - 1].map(c => (c === 'p' ? 'P' : c));

const regras = {
  p: { time: 'pretas', sentidos: [1], come: 'bB', fim: n - 1 },
  b: { time: 'brancas', sentidos: [-1], come: 'pP', fim: 0 },
  P: { time: 'pretas', sentidos: [1, -1], come: 'bB' },
  B: { time: 'brancas', sentidos: [1, -1], come: 'pP' },
};
const pontos = { pretas: 0, brancas: 0 };

for (const linha of linhas) {
  const jogada = linha.trim().split(' ').map(Number);
  if (jogada.every(v => v === jogada[0])) break;
  if (jogada.some(v => v < 0 || v >= n)) continue;

  const [x0, y0, xf, yf] = jogada;
  let peca = tabuleiro[x0][y0];
  const regra = regras[peca];
  if (!regra || tabuleiro[xf][yf] !== 'o') continue;

  const passo = Math.abs(xf - x0);
  if (passo > 2 || passo !== Math.abs(yf - y0)) continue;
  if (!regra.sentidos.includes(Math.sign(xf - x0))) continue;

  if (passo === 2) {
    const xm = (x0 + xf) / 2;
    const ym = (y0 + yf) / 2;
    if (!regra.come.includes(tabuleiro[xm][ym])) continue;
    tabuleiro[xm][ym] = 'o';
    pontos[regra.time]++;
  }
  if (xf === regra.fim) {
    peca = peca.toUpperCase();
    pontos[regra.time]++;
  }
  tabuleiro[x0][y0] = 'o';
  tabuleiro[xf][yf] = peca;
}

console.log(`PRETAS ${pontos.pretas}`);
console.log(`BRANCAS ${pontos.brancas}`);
if (pontos.pretas > pontos.brancas) console.log('PRETAS VENCERAM');
else if (pontos.pretas < pontos.brancas) console.log('BRANCAS VENCERAM');
else console.log('EMPATE');

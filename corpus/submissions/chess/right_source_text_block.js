const entrada = `
4 3 2 5 6 2 3 4
1 1 1 1 1 1 1 1
0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0
1 1 1 1 1 1 1 1
4 3 2 5 6 2 3 4
`;

const pecas = [null, { nome: 'Peão' }, { nome: 'Bispo' }, { nome: 'Cavalo' },
  { nome: 'Torre' }, { nome: 'Rainha' }, { nome: 'Rei' }];

const totais = {};
for (const codigo of entrada.trim().split(/\s+/)) {
  const nome = pecas[codigo]?.nome ?? 'Vazio';
  totais[nome] = (totais[nome] ?? 0) + 1;
}

pecas.slice(1).forEach(({ nome }) => console.log(`${nome}: ${totais[nome] ?? 0} peça(s)`));

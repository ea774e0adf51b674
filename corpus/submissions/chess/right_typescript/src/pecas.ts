export interface Peca {
  nome: string;
  total?: number;
}

const NOMES = ["Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"] as const;

export function contar(casas: readonly number[]): Peca[] {
  const totais = new Array<number>(7).fill(0);
  for (const casa of casas) totais[casa]++;
  return NOMES.map((nome, indice) => ({ nome, total: totais[indice + 1] }));
}

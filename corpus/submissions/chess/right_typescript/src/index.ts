import * as fs from "fs";
import { contar, Peca } from "./pecas";

function main(arquivo?: string): void {
  const casas: number[] = fs.readFileSync(arquivo ?? 0, "utf8").trim().split(/\s+/).map(Number);
  contar(casas).forEach((peca: Peca) => console.log(`${peca.nome}: ${peca.total} peça(s)`));
}

require.main === module && main();

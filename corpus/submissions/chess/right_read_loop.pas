program Xadrez;

{ sem if, else ou case }
const
  nomes: array[1..6] of string = ('Peao', 'Bispo', 'Cavalo', 'Torre', 'Rainha', 'Rei');

var
  total: array[0..6] of integer;
  i, peca: integer;

begin
  for i := 0 to 6 do
    total[i] := 0;
  for i := 1 to 64 do
  begin
    read(peca);
    (* o indice faz o papel do IF *)
    total[peca] := total[peca] + 1;
  end;
  for i := 1 to 6 do
    writeln(nomes[i], ': ', total[i], ' peca(s)');
end.

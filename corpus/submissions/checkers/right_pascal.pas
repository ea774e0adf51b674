program Damas;

var
  tab: array[0..11, 0..11] of char;
  linha: string;
  n, i, j, x0, y0, xf, yf, pretas, brancas: longint;
  acabou: boolean;

function Dentro(x, y: longint): boolean;
begin
  Dentro := (x >= 0) and (x < n) and (y >= 0) and (y < n);
end;

procedure Pontua(peca: char);
begin
  if upcase(peca) = 'P' then
    pretas := pretas + 1
  else
    brancas := brancas + 1;
end;

procedure Joga;
var
  peca, meio: char;
  valida: boolean;
begin
  peca := tab[x0, y0];
  valida := (peca in ['P', 'B']) or ((peca = 'p') and (xf > x0)) or ((peca = 'b') and (xf < x0));
  valida := valida and (tab[xf, yf] = 'o') and (abs(xf - x0) = abs(yf - y0)) and (abs(xf - x0) <= 2);

  if valida and (abs(xf - x0) = 2) then
  begin
    meio := tab[(x0 + xf) div 2, (y0 + yf) div 2];
    valida := (meio <> 'o') and (upcase(meio) <> upcase(peca));
    if valida then
    begin
      tab[(x0 + xf) div 2, (y0 + yf) div 2] := 'o';
      Pontua(peca);
    end;
  end;

  if valida then
  begin
    if ((peca = 'p') and (xf = n - 1)) or ((peca = 'b') and (xf = 0)) then
    begin
      peca := upcase(peca); { virou dama }
      Pontua(peca);
    end;
    tab[x0, y0] := 'o';
    tab[xf, yf] := peca;
  end;
end;

begin
  readln(n);
  for i := 0 to n - 1 do
  begin
    readln(linha);
    for j := 0 to n - 1 do
    begin
      tab[i, j] := linha[j + 1];
      if ((i = 0) and (tab[i, j] = 'b')) or ((i = n - 1) and (tab[i, j] = 'p')) then
        tab[i, j] := upcase(tab[i, j]);
    end;
  end;

  pretas := 0;
  brancas := 0;
  repeat
    readln(x0, y0, xf, yf);
    acabou := (x0 = y0) and (y0 = xf) and (xf = yf);
    if (not acabou) and Dentro(x0, y0) and Dentro(xf, yf) then
      Joga;
  until acabou;

  writeln('PRETAS ', pretas);
  writeln('BRANCAS ', brancas);
  if pretas > brancas then
    writeln('PRETAS VENCERAM')
  else if brancas > pretas then
    writeln('BRANCAS VENCERAM')
  else
    writeln('EMPATE');
end.

PROGRAM Tabuleiro;

VAR
  casas: ARRAY[1..64] OF INTEGER;
  k: INTEGER;

PROCEDURE Mostra(nome: STRING; codigo: INTEGER);
VAR
  i, soma: INTEGER;
BEGIN
  soma := 0;
  FOR i := 1 TO 64 DO
    IF casas[i] = codigo THEN soma := soma + 1;
  WRITELN(nome, ': ', soma, ' peca(s)')
END;

BEGIN
  FOR k := 1 TO 64 DO READ(casas[k]);
  Mostra('Peao', 1);
  Mostra('Bispo', 2);
  Mostra('Cavalo', 3);
  Mostra('Torre', 4);
  Mostra('Rainha', 5);
  Mostra('Rei', 6)
END.

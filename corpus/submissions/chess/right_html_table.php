<?php
$contagem = array_fill(0, 7, 0);
for ($i = 0; $i < 8; $i++) {
    foreach (explode(' ', trim(fgets(STDIN))) as $casa) {
        $contagem[(int) $casa]++;
    }
}

# sem if: o codigo da peca e a posicao no vetor
echo "<table>\n<tr><th>Peça</th><th>Quantidade</th></tr>\n";
foreach (['Peão', 'Bispo', 'Cavalo', 'Torre', 'Rainha', 'Rei'] as $i => $nome) {
    printf("<tr><td>%s</td><td>%d</td></tr>\n", $nome, $contagem[$i + 1]);
}
echo "</table>\n";

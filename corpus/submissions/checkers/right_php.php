<?php

$n = (int) fgets(STDIN);
$tabuleiro = [];
for ($i = 0; $i < $n; $i++) {
    $linha = rtrim(fgets(STDIN), "\r\n");
    if ($i == 0) $linha = str_replace('b', 'B', $linha);
    if ($i == $n - 1) $linha = str_replace('p', 'P', $linha);
    $tabuleiro[] = str_split($linha);
}

$pontos = ['p' => 0, 'b' => 0];

while (fscanf(STDIN, "%d %d %d %d", $x0, $y0, $xf, $yf) == 4) {
    if ($x0 == $y0 && $y0 == $xf && $xf == $yf) break;

    $peca = $tabuleiro[$x0][$y0] ?? ' ';
    $destino = $tabuleiro[$xf][$yf] ?? ' ';
    $cor = strtolower($peca);
    if (!isset($pontos[$cor]) || $destino != 'o') continue;
    if (($peca == 'p' && $xf < $x0) || ($peca == 'b' && $xf > $x0)) continue;

    $distancia = abs($xf - $x0);
    if ($distancia != abs($yf - $y0) || $distancia > 2) continue;

    if ($distancia == 2) {
        $xm = intdiv($x0 + $xf, 2);
        $ym = intdiv($y0 + $yf, 2);
        $capturada = strtolower($tabuleiro[$xm][$ym]);
        if ($capturada == 'o' || $capturada == $cor) continue;
        $tabuleiro[$xm][$ym] = 'o';
        $pontos[$cor]++;
    }

    if (($peca == 'p' && $xf == $n - 1) || ($peca == 'b' && $xf == 0)) {
        $peca = strtoupper($peca);
        $pontos[$cor]++;
    }
    $tabuleiro[$x0][$y0] = 'o';
    $tabuleiro[$xf][$yf] = $peca;
}

echo "PRETAS " . $pontos['p'] . "\n";
echo "BRANCAS " . $pontos['b'] . "\n";
if ($pontos['p'] > $pontos['b']) {
    echo "PRETAS VENCERAM\n";
} elseif ($pontos['p'] < $pontos['b']) {
    echo "BRANCAS VENCERAM\n";
} else {
    echo "EMPATE\n";
}

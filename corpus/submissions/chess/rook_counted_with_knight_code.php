<?php

$tabuleiro = <<<FIM
4 3 2 5 6 2 3 4
1 1 1 1 1 1 1 1
0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0
1 1 1 1 1 1 1 1
4 3 2 5 6 2 3 4
FIM;

$peao = substr_count($tabuleiro, '1');
$bispo = substr_count($tabuleiro, '2');
$cavalo = substr_count($tabuleiro, '3');
$torre = substr_count($tabuleiro, '3');
$rainha = substr_count($tabuleiro, '5');
$rei = substr_count($tabuleiro, '6');

echo "<h2>Resultado</h2>";
echo "Peão: $peao peça(s)<br>";
echo "Bispo: $bispo peça(s)<br>";
echo "Cavalo: $cavalo peça(s)<br>";
echo "Torre: $torre peça(s)<br>";
echo "Rainha: $rainha peça(s)<br>";
echo "Rei: $rei peça(s)<br>";

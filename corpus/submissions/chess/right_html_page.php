<?php
$tabuleiro = array(
    array(4, 3, 2, 5, 6, 2, 3, 4),
    array(1, 1, 1, 1, 1, 1, 1, 1),
    array(0, 0, 0, 0, 0, 0, 0, 0),
    array(0, 0, 0, 0, 0, 0, 0, 0),
    array(0, 0, 0, 0, 0, 0, 0, 0),
    array(0, 0, 0, 0, 0, 0, 0, 0),
    array(1, 1, 1, 1, 1, 1, 1, 1),
    array(4, 3, 2, 5, 6, 2, 3, 4)
);
$nomes = [1 => 'Pe&atilde;o', 'Bispo', 'Cavalo', 'Torre', 'Rainha', 'Rei'];
$totais = array_count_values(array_merge(...$tabuleiro));
?>
<!DOCTYPE html>
<html lang="pt-br">
<head><meta charset="utf-8"><title>Xadrez</title></head>
<body>
<h1>Quantas pe&ccedil;as h&aacute; no tabuleiro?</h1>
<ul>
<?php foreach ($nomes as $codigo => $nome): ?>
  <li><b><?= $nome ?>:</b> <?= $totais[$codigo] ?? 0 ?> pe&ccedil;a(s)</li>
<?php endforeach; ?>
</ul>
</body>
</html>

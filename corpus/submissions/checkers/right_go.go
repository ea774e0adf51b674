package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

type posicao struct{ x, y int }

func abs(v int) int {
	if v < 0 {
		return -v
	}
	return v
}

func main() {
	leitor := bufio.NewScanner(os.Stdin)
	leitor.Scan()
	n, _ := strconv.Atoi(leitor.Text())

	casa := map[posicao]rune{}
	dama := map[posicao]bool{}
	fim := map[rune]int{'p': n - 1, 'b': 0}
	rival := map[rune]rune{'p': 'b', 'b': 'p'}
	pontos := map[rune]int{}

	for i := 0; i < n; i++ {
		leitor.Scan()
		for j, letra := range leitor.Text() {
			casa[posicao{i, j}] = letra
			dama[posicao{i, j}] = i == fim[letra]
		}
	}

	for leitor.Scan() {
		var de, para posicao
		fmt.Sscan(leitor.Text(), &de.x, &de.y, &para.x, &para.y)
		if de == para && de.x == de.y {
			break
		}
		cor := casa[de]
		if (cor != 'p' && cor != 'b') || casa[para] != 'o' {
			continue
		}
		if !dama[de] && abs(fim[cor]-para.x) > abs(fim[cor]-de.x) {
			continue // andou para trás
		}
		dx, dy := abs(para.x-de.x), abs(para.y-de.y)
		meio := posicao{(de.x + para.x) / 2, (de.y + para.y) / 2}
		if dx == 2 && dy == 2 && casa[meio] == rival[cor] {
			casa[meio] = 'o'
			pontos[cor]++
		} else if dx != 1 || dy != 1 {
			continue
		}
		casa[de], casa[para] = 'o', cor
		dama[para] = dama[de]
		if !dama[para] && para.x == fim[cor] {
			dama[para] = true
			pontos[cor]++
		}
	}

	fmt.Println("PRETAS", pontos['p'])
	fmt.Println("BRANCAS", pontos['b'])
	switch {
	case pontos['p'] > pontos['b']:
		fmt.Println("PRETAS VENCERAM")
	case pontos['p'] < pontos['b']:
		fmt.Println("BRANCAS VENCERAM")
	default:
		fmt.Println("EMPATE")
	}
}

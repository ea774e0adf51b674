package main

import "fmt"

func main() {
	nomes := map[int]string{1: "Peão", 2: "Bispo", 3: "Cavalo", 4: "Torre", 5: "Rainha", 6: "Rei"}
	contagem := make(map[int]int)

	for i := 0; i < 64; i++ {
		var casa int
		fmt.Scan(&casa)
		contagem[casa]++
	}

	for codigo, nome := range nomes {
		fmt.Printf("%s: %d peça(s)\n", nome, contagem[codigo])
	}
}

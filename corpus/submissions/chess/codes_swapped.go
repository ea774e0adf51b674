package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
)

var codigos = map[string]string{
	"Peão":   "1",
	"Cavalo": "2",
	"Bispo":  "3",
	"Torre":  "4",
	"Rainha": "5",
	"Rei":    "6",
}

func main() {
	dados, _ := io.ReadAll(bufio.NewReader(os.Stdin))
	for nome, codigo := range codigos {
		fmt.Println(nome+":", strings.Count(string(dados), codigo), "peça(s)")
	}
}

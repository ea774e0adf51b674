fn main() {
    let tabuleiro: [usize; 64] = [
        0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 1, 1, 0, 0, 0,
        0, 0, 0, 1, 1, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0,
    ];
    let nomes = ["Vazio", "Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"];
    let mut quantidade = vec![0; 7];

    for i in 0..63 {
        quantidade[tabuleiro[i]] += 1;
    }
    for codigo in 1..=6 {
        print!("{}: {} peça(s) ", nomes[codigo], quantidade[codigo]);
    }
    println!();
}

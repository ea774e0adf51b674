use std::io::{stdin, BufRead};

fn nome(codigo: u8) -> &'static str {
    match codigo {
        1 => "Peão",
        2 => "Bispo",
        3 => "Cavalo",
        4 => "Torre",
        5 => "Rainha",
        _ => "Rei",
    }
}

fn main() {
    let texto: String = stdin().lock().lines().map(|linha| linha.unwrap()).collect();
    for codigo in 1..7 {
        let total = texto.bytes().filter(|b| *b == b'0' + codigo).count();
        println!("{}: {} peça(s)", nome(codigo), total);
    }
}

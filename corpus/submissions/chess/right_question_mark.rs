use std::error::Error;
use std::io::{self, Read};

const NOMES: [&'static str; 6] = ["Peão", "Bispo", "Cavalo", "Torre", "Rainha", "Rei"];

fn main() -> Result<(), Box<dyn Error>> {
    let mut texto = String::new();
    io::stdin().read_to_string(&mut texto)?;

    let mut totais = [0u32; 7];
    for palavra in texto.split_whitespace() {
        let codigo: usize = palavra.parse()?;
        totais[codigo] += 1;
    }

    for (nome, total) in NOMES.iter().zip(&totais[1..]) {
        println!("{}: {} peça(s)", nome, total);
    }
    Ok(())
}

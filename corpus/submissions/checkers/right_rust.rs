use std::io;

fn ler_linha() -> String {
    let mut linha = String::new();
    io::stdin().read_line(&mut linha).expect("erro na leitura");
    linha
}

fn main() {
    let n: usize = ler_linha().trim().parse().unwrap();
    let mut tab: Vec<Vec<char>> = Vec::new();
    for i in 0..n {
        let mut linha = ler_linha();
        if i == 0 {
            linha = linha.replace('b', "B");
        }
        if i == n - 1 {
            linha = linha.replace('p', "P");
        }
        tab.push(linha.chars().collect());
    }

    let mut pretas = 0;
    let mut brancas = 0;
    loop {
        let v: Vec<i64> = ler_linha().split_whitespace().map(|s| s.parse().unwrap()).collect();
        if v.iter().all(|&x| x == v[0]) {
            break;
        }
        if v.iter().any(|&x| x < 0 || x >= n as i64) {
            continue;
        }
        let (x0, y0, xf, yf) = (v[0] as usize, v[1] as usize, v[2] as usize, v[3] as usize);
        if tab[xf][yf] != 'o' {
            continue;
        }

        let (xm, ym) = ((x0 + xf) / 2, (y0 + yf) / 2);
        let mut peca = tab[x0][y0];
        match (peca, v[2] - v[0], (v[3] - v[1]).abs(), tab[xm][ym]) {
            ('p', 1, 1, _) | ('b', -1, 1, _) | ('P' | 'B', 1 | -1, 1, _) => {}
            ('p', 2, 2, 'b' | 'B') | ('P', 2 | -2, 2, 'b' | 'B') => {
                tab[xm][ym] = 'o';
                pretas += 1;
            }
            ('b', -2, 2, 'p' | 'P') | ('B', 2 | -2, 2, 'p' | 'P') => {
                tab[xm][ym] = 'o';
                brancas += 1;
            }
            _ => continue,
        }

        if peca == 'p' && xf == n - 1 {
            peca = 'P';
            pretas += 1;
        } else if peca == 'b' && xf == 0 {
            peca = 'B';
            brancas += 1;
        }
        tab[x0][y0] = 'o';
        tab[xf][yf] = peca;
    }

    println!("PRETAS {}", pretas);
    println!("BRANCAS {}", brancas);
    if pretas > brancas {
        println!("PRETAS VENCERAM");
    } else if pretas < brancas {
        println!("BRANCAS VENCERAM");
    } else {
        println!("EMPATE");
    }
}

// Synthetic submission: the computer plays the leftmost free position.
use std::io::{self, BufRead, Write};

fn show(cells: &[bool]) {
    let marks: String = cells.iter().map(|&x| if x { " X " } else { " _ " }).collect();
    let numbers: String = (1..=cells.len()).map(|n| format!("{:2} ", n)).collect();
    println!("{}\n{}\n", marks, numbers);
}

fn ask(cells: &[bool]) -> Option<usize> {
    loop {
        print!("Zadaj tah: ");
        io::stdout().flush().ok()?;
        let line = io::stdin().lock().lines().next()?.ok()?;
        match line.trim().parse::<usize>() {
            Ok(n) if n >= 1 && cells.get(n - 1) == Some(&false) => return Some(n - 1),
            _ => println!("Nespravny tah"),
        }
    }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let mut cells = vec![false; args[1].parse().unwrap()];
    let mut human = match args[2].as_str() {
        "0" => std::process::id().wrapping_mul(2654435761) >> 31 == 0,
        starter => starter == "h",
    };
    show(&cells);
    loop {
        let index = if human {
            println!("Na tahu: hrac");
            match ask(&cells) {
                Some(index) => index,
                None => return,
            }
        } else {
            let index = cells.iter().position(|&x| !x).unwrap();
            println!("Na tahu: pocitac\nZahral poziciu: {}", index + 1);
            index
        };
        cells[index] = true;
        show(&cells);
        if cells.windows(3).any(|w| w == [true; 3]) {
            break;
        }
        human = !human;
    }
    println!("{}", if human { "Vyhral si!" } else { "Prehral si!" });
}

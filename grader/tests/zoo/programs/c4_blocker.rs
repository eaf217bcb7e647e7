// Synthetic submission: wins or blocks, and otherwise plays nearest the middle.
use std::collections::HashSet;
use std::io::{stdin, stdout, Write};

type Stones = HashSet<(i32, i32)>;

fn completes(stones: &Stones, x: i32, y: i32) -> bool {
    let arm = |dx: i32, dy: i32| {
        (1..)
            .take_while(|k| stones.contains(&(x + k * dx, y + k * dy)))
            .count()
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)]
        .iter()
        .any(|&(dx, dy)| arm(dx, dy) + arm(-dx, -dy) >= 3)
}

fn show(stones: &[Stones; 2], rows: i32, cols: i32) {
    let width = if cols > 10 { 2 } else { 1 };
    let line = |cell: &dyn Fn(i32) -> String| {
        let cells: Vec<String> = (0..cols).map(|x| format!("{:>1$}", cell(x), width)).collect();
        println!("{}", cells.join(" "));
    };
    for y in (0..rows).rev() {
        line(&|x| match stones.iter().position(|s| s.contains(&(x, y))) {
            Some(side) => ["X", "O"][side].to_string(),
            None => " ".to_string(),
        });
    }
    line(&|_| "-".to_string());
    line(&|x| x.to_string());
}

fn ask(open: &[i32], cols: i32) -> i32 {
    loop {
        println!("Na tahu je hrac");
        print!("Do jakeho sloupce chces hrat? (do 0 do {})? ", cols - 1);
        stdout().flush().unwrap();
        let mut text = String::new();
        if stdin().read_line(&mut text).unwrap_or(0) == 0 {
            std::process::exit(0);
        }
        match text.trim().parse() {
            Ok(x) if open.contains(&x) => return x,
            _ => println!("Sloupec musi byt mezi 0 a {} a nesmi byt plny.", cols - 1),
        }
    }
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let rows: i32 = args[1].parse().unwrap();
    let cols: i32 = args[2].parse().unwrap();
    let mut side = if args[3] == "h" { 0 } else { 1 };
    let mut stones = [Stones::new(), Stones::new()];
    let mut heights = vec![0; cols as usize];
    for _ in 0..rows * cols {
        let mut open: Vec<i32> = (0..cols).filter(|&x| heights[x as usize] < rows).collect();
        open.sort_by_key(|x| (x - cols / 2).abs());
        let x = if side == 0 {
            ask(&open, cols)
        } else {
            let urgent = |s: &Stones| open.iter().copied().find(|&x| completes(s, x, heights[x as usize]));
            let x = urgent(&stones[1]).or(urgent(&stones[0])).unwrap_or(open[0]);
            println!("Na tahu je pocitac\nPocitac hraje do sloupce cislo {}", x);
            x
        };
        let y = heights[x as usize];
        heights[x as usize] += 1;
        stones[side].insert((x, y));
        show(&stones, rows, cols);
        if completes(&stones[side], x, y) {
            println!("{}", ["Vyhral jsi!", "Pocitac vyhral!"][side]);
            return;
        }
        side = 1 - side;
    }
    println!("Nikdo nevyhral, je to remiza.");
}

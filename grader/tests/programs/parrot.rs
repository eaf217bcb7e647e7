use std::io::{self, Write};

fn main() {
    loop {
        print!("move? ");
        io::stdout().flush().unwrap();
        let Some(Ok(line)) = io::stdin().lines().next() else { return println!("bye") };
        match line.as_str() {
            "nap" => std::thread::sleep(std::time::Duration::from_millis(200)),
            "crash" => drop(line.parse::<u8>().unwrap()),
            "quit" => std::process::exit(3),
            _ => {}
        }
        println!("got {line}");
    }
}

//! Input and output, which enter the engine only through [`Console`].

use std::io::{self, BufRead, Read, Write};

/// The most bytes kept of one typed line, so that endless input cannot fill the memory.
const LONGEST_LINE: u64 = 4096;

/// Where a game prints, and where the human types.
pub trait Console {
    /// Prints exactly `text`, at once.
    fn print(&mut self, text: &str) -> io::Result<()>;

    /// The next typed line, without its line end; `None` at the end of input.
    fn read_line(&mut self) -> io::Result<Option<String>>;
}

/// Prints a prompt, and reads its answer; `None` at the end of input.
pub(crate) fn ask(console: &mut dyn Console, prompt: &str) -> io::Result<Option<String>> {
    console.print(prompt)?;
    let line = console.read_line()?;
    if line.is_none() {
        // Whatever is printed next, such as the shell's prompt, gets its own line.
        console.print("\n")?;
    }
    Ok(line)
}

/// A typed line without the spaces around it, or the mark that opens a file saved on Windows.
pub(crate) fn plain(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim()
}

/// The process's standard streams.
#[derive(Debug)]
pub struct Terminal {
    echo: bool,
}

impl Terminal {
    /// With `echo`, each line read is printed, as a terminal would show it.
    pub fn new(echo: bool) -> Terminal {
        Terminal { echo }
    }
}

impl Console for Terminal {
    fn print(&mut self, text: &str) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        stdout.write_all(text.as_bytes())?;
        stdout.flush()
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        let mut stdin = io::stdin().lock();
        let mut bytes = Vec::new();
        let length = stdin.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        if length == 0 {
            return Ok(None);
        }
        if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            stdin.skip_until(b'\n')?;
            // The dots also keep the start of the line from passing for a move.
            bytes.extend(b"...");
        }
        let line = String::from_utf8_lossy(&bytes).trim_end_matches(['\r', '\n']).to_owned();
        if self.echo {
            self.print(&format!("{line}\n"))?;
        }
        Ok(Some(line))
    }
}

/// Lines typed in advance, and the screen that results.
#[derive(Clone, Debug)]
pub struct Memory {
    typed: std::vec::IntoIter<String>,
    screen: String,
}

impl Memory {
    /// A console on which these lines are typed, in order.
    pub fn new(typed: Vec<String>) -> Memory {
        Memory { typed: typed.into_iter(), screen: String::new() }
    }

    pub(crate) fn lines_left(&self) -> usize {
        self.typed.len()
    }

    /// Everything printed and typed so far.
    pub fn screen(&self) -> &str {
        &self.screen
    }
}

impl Console for Memory {
    fn print(&mut self, text: &str) -> io::Result<()> {
        self.screen.push_str(text);
        Ok(())
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        let line = self.typed.next();
        if let Some(line) = &line {
            self.print(&format!("{line}\n"))?;
        }
        Ok(line)
    }
}

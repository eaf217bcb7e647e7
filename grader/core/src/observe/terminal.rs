//! From bytes to what a terminal would show of them.

use super::text::shape;
use crate::record::{Colour, Line, Screen};
use anstream::adapter::WinconBytes;
use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};
use std::borrow::Cow;
use unicode_width::UnicodeWidthChar;

/// Cursor movements may add no more spaces than this, so that memory stays in
/// proportion to the output.
const MOST_PADDING: usize = 1 << 16;

impl Screen {
    /// Reads UTF-8, or else Windows-1250, in which every byte is some character.
    pub fn decode(bytes: &[u8]) -> Screen {
        let text = match str::from_utf8(bytes) {
            Ok(text) => Cow::Borrowed(text),
            // A limit may cut the last character in two.
            Err(error) if error.error_len().is_none() && bytes.len() > 4096 => {
                String::from_utf8_lossy(bytes)
            }
            Err(_) => encoding_rs::WINDOWS_1250.decode_without_bom_handling(bytes).0,
        };
        let mut terminal = Emulator::default();
        let mut parser = Parser::<DefaultCharAccumulator>::new();
        text.bytes().for_each(|byte| parser.advance(&mut terminal, byte));
        terminal.screen.ends_open = !terminal.line.text.trim_end().is_empty();
        terminal.leave_line();
        terminal.screen
    }

    /// Takes a prompt of that shape off the start, if it stands there.
    pub fn take_late_prompt(&mut self, wanted: &str) {
        let Some(first) = self.lines.first_mut().filter(|_| !wanted.is_empty()) else { return };
        let padded = first.padded();
        let mut shaped = shape(&padded);
        if !wanted
            .chars()
            .all(|character| shaped.next().is_some_and(|(_, found)| found == character))
        {
            return;
        }
        let end = shaped.next().map_or(padded.len(), |(offset, _)| offset).min(first.text.len());
        self.late_prompt = Some(first.text.drain(..end).collect());
        for (offset, _) in &mut first.colours {
            *offset = offset.saturating_sub(end);
        }
        if first.text.is_empty() {
            self.lines.remove(0);
            self.ends_open &= !self.lines.is_empty();
        }
    }
}

/// A terminal that never overwrites: where the cursor goes back, a new line begins.
#[derive(Default)]
struct Emulator {
    screen: Screen,
    line: Line,
    x: usize,
    addressed_row: u16,
    colour: Colour,
    /// Keeps track of the colour codes so far.
    colour_codes: WinconBytes,
    padding: usize,
    after_return: bool,
}

impl Emulator {
    fn end_line(&mut self) {
        let length = self.line.text.trim_end().len();
        if length == 0 {
            self.screen.blanks_after += 1;
        } else {
            self.screen.lines.push(Line {
                text: self.line.text[..length].to_owned(),
                blanks_before: std::mem::take(&mut self.screen.blanks_after),
                trailing_spaces: self.line.text.len() - length,
                colours: std::mem::take(&mut self.line.colours),
            });
        }
        self.line.text.clear();
        self.line.colours.clear();
        self.x = 0;
    }

    fn leave_line(&mut self) {
        if !self.line.text.is_empty() {
            self.end_line();
        }
    }

    /// `WinconBytes` tells the colour of text, so it is given the code and one letter.
    fn set_colour(&mut self, params: &Params) {
        let numbers: Vec<_> = params.iter().flatten().map(u16::to_string).collect();
        let sample = format!("\x1b[{}mx", numbers.join(";"));
        if let Some((colour, _)) = self.colour_codes.extract_next(sample.as_bytes()).last() {
            self.colour = colour;
        }
    }

    fn go_to(&mut self, x: usize) {
        if x < self.x {
            self.leave_line();
        }
        let spaces = (x - self.x).min(MOST_PADDING - self.padding);
        self.padding += spaces;
        self.line.text.extend(std::iter::repeat_n(' ', spaces));
        self.x += spaces;
    }
}

impl Perform for Emulator {
    fn print(&mut self, character: char) {
        if character == '\u{feff}' {
            return;
        }
        if self.line.colours.last().map_or(Colour::new(), |&(_, colour)| colour) != self.colour {
            self.line.colours.push((self.line.text.len(), self.colour));
        }
        self.line.text.push(character);
        self.x += character.width().unwrap_or(0);
        self.after_return = false;
    }

    fn execute(&mut self, byte: u8) {
        match byte {
            b'\n' if std::mem::take(&mut self.after_return) => {}
            b'\n' => self.end_line(),
            b'\r' | 0x0b | 0x0c => {
                self.after_return |= !self.line.text.is_empty();
                self.leave_line();
            }
            b'\t' => self.go_to(self.x / 8 * 8 + 8),
            0x07 | 0x0e | 0x0f => {}
            0x08 => {
                self.x -= self.line.text.pop().and_then(char::width).unwrap_or(0);
            }
            other => self.print(char::from(other)),
        }
    }

    fn csi_dispatch(&mut self, params: &Params, _: &[u8], _: bool, action: u8) {
        let param = |index| params.iter().nth(index).map_or(1, |values: &[u16]| values[0].max(1));
        match char::from(action) {
            'm' => self.set_colour(params),
            'C' => self.go_to(self.x + usize::from(param(0))),
            'G' => self.go_to(usize::from(param(0)) - 1),
            'H' | 'f' => {
                if std::mem::replace(&mut self.addressed_row, param(0)) != param(0) {
                    self.leave_line();
                }
                self.go_to(usize::from(param(1)) - 1);
            }
            'A' | 'B' | 'E' | 'F' => self.leave_line(),
            'J' if param(0) >= 2 => self.leave_line(),
            _ => {}
        }
    }

    fn esc_dispatch(&mut self, _: &[u8], _: bool, byte: u8) {
        if byte == b'c' {
            self.leave_line();
        }
    }
}

//! What a terminal would show of some output: lines of characters with their colours.

use unicode_width::UnicodeWidthChar;

/// The colour of a character and of its background, and effects such as bold.
pub type Colour = anstyle::Style;

/// A line that is not blank.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// Without colour codes and trailing spaces; tabs are expanded.
    pub text: String,
    pub blanks_before: usize,
    pub trailing_spaces: usize,
    /// The byte offsets at which the colour changes.
    pub(crate) colours: Vec<(usize, Colour)>,
}

/// A visible character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// The terminal column.
    pub x: usize,
    pub character: char,
    pub colour: Colour,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    pub lines: Vec<Line>,
    pub blanks_after: usize,
    /// Whether the cursor still stands in the last line.
    pub ends_open: bool,
    /// The prompt that came only now, after its answer.
    pub late_prompt: Option<String>,
}

impl Line {
    /// With its trailing spaces.
    pub fn padded(&self) -> String {
        self.text.clone() + &" ".repeat(self.trailing_spaces)
    }

    pub fn glyphs(&self) -> impl Iterator<Item = Glyph> + '_ {
        let (mut x, mut colour) = (0, Colour::new());
        let mut changes = self.colours.iter().peekable();
        self.text.char_indices().filter_map(move |(offset, character)| {
            while let Some(&(_, next)) = changes.next_if(|(from, _)| *from <= offset) {
                colour = next;
            }
            let width = character.width().unwrap_or(0);
            x += width;
            (width > 0 && !character.is_whitespace()).then(|| Glyph {
                x: x - width,
                character,
                colour,
            })
        })
    }
}

impl Screen {
    /// Cuts it down to its first lines.
    pub fn keep(&mut self, lines: usize) {
        self.lines.truncate(lines);
        self.lines.shrink_to_fit();
        for line in &mut self.lines {
            line.text.truncate(line.text.floor_char_boundary(1000));
            line.text.shrink_to_fit();
            (line.blanks_before, line.trailing_spaces) =
                (line.blanks_before.min(lines), line.trailing_spaces.min(lines));
        }
        self.blanks_after = self.blanks_after.min(lines);
    }

    /// Adds what was printed after a line had been typed.
    pub fn append(&mut self, mut later: Screen) {
        if let Some(first) = later.lines.first_mut() {
            first.blanks_before += std::mem::take(&mut self.blanks_after);
        }
        self.lines.append(&mut later.lines);
        self.blanks_after += later.blanks_after;
        self.ends_open = later.ends_open;
    }

    /// The text again, without colours.
    pub fn plain(&self) -> String {
        let mut text = String::new();
        for line in &self.lines {
            text.extend(std::iter::repeat_n('\n', line.blanks_before));
            text.push_str(&line.text);
            text.extend(std::iter::repeat_n(' ', line.trailing_spaces));
            text.push('\n');
        }
        if self.ends_open {
            text.pop();
        }
        text + &"\n".repeat(self.blanks_after)
    }

    /// Roughly the memory it takes, in bytes.
    pub fn weight(&self) -> usize {
        let held = |line: &Line| {
            line.text.capacity() + size_of::<(usize, Colour)>() * line.colours.capacity() + 32
        };
        self.lines.capacity() * size_of::<Line>() + self.lines.iter().map(held).sum::<usize>()
    }
}

/// What shows that a cell is taken. The colour counts only where the character does not tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    pub character: char,
    pub colour: Option<Colour>,
}

impl Mark {
    pub fn plain(character: char) -> Mark {
        Mark { character, colour: None }
    }

    pub fn is(self, glyph: Glyph) -> bool {
        self.character == glyph.character && self.colour.is_none_or(|own| own == glyph.colour)
    }
}

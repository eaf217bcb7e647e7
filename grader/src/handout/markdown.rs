//! Just enough Markdown, in which a course's texts stay text.

#[derive(Default)]
pub struct Page {
    blocks: Vec<String>,
}

impl Page {
    pub fn heading(&mut self, level: usize, text: &str) {
        self.blocks.push(format!("{} {text}", "#".repeat(level)));
    }

    pub fn paragraph(&mut self, text: &str) {
        self.blocks.push(text.to_owned());
    }

    /// Items that are `None` do not apply, and are left out.
    pub fn list(&mut self, items: impl IntoIterator<Item = impl Into<Option<String>>>) {
        let lines: Vec<_> = items.into_iter().filter_map(Into::into).collect();
        if !lines.is_empty() {
            self.blocks.push(format!("- {}", lines.join("\n- ")));
        }
    }

    pub fn table<const N: usize>(&mut self, header: &str, rows: impl Iterator<Item = [String; N]>) {
        let mut lines = vec![header.to_owned(), format!("{}|", "|---".repeat(N))];
        let line = |cells: [String; N]| cells.map(|cell| cell.replace('|', "\\|")).join(" | ");
        lines.extend(rows.map(|cells| format!("| {} |", line(cells))));
        self.blocks.push(lines.join("\n"));
    }

    pub fn listing(&mut self, language: &str, text: &str) {
        let fence = "`".repeat(3.max(longest_ticks(text) + 1));
        let text = text.trim_end().replace(|c: char| c.is_control() && c != '\n', "\u{fffd}");
        self.blocks.push(format!("{fence}{language}\n{text}\n{fence}"));
    }

    pub fn finish(self) -> String {
        self.blocks.join("\n\n") + "\n"
    }
}

/// `text` as inline code, with its spaces kept.
pub fn code(text: &str) -> String {
    let ticks = "`".repeat(longest_ticks(text) + 1);
    // Markdown takes one space off each end if both have one.
    let needs_room = text.contains('`') || (text.starts_with(' ') && text.ends_with(' '));
    let room = if needs_room { " " } else { "" };
    format!("{ticks}{room}{text}{room}{ticks}")
}

/// `text` with nothing in it taken for markup.
pub fn plain(text: &str) -> String {
    let escape = |c| "\\`*_[]<>#&~$".contains(c).then_some('\\').into_iter().chain([c]);
    text.chars().flat_map(escape).collect()
}

fn longest_ticks(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

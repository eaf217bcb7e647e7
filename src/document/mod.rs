//! A TOML file that remembers its lines, so that each mistake can be shown in place.

mod error;
mod text;

pub use error::FileError;
pub use text::{normalise, read};

use serde::de::DeserializeOwned;
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::path::Path;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};
use toml_parser::Source;

/// The parser needs some 200 bytes for each key, value, comma and space, and next to none for a
/// long transcript. A fixture that fills the largest board types at most 5,000 items.
const MOST_TOKENS: usize = 200_000;

/// A parsed file of a known format version.
pub struct Document<'a> {
    path: &'a Path,
    text: &'a str,
    pub table: Spanned<DeTable<'a>>,
    /// Where the parser was stopped, in a file that has too many tokens.
    cut_at: Option<usize>,
}

impl<'a> Document<'a> {
    /// Parses normalised text, which must say `format = FORMAT`.
    pub fn parse(path: &'a Path, text: &'a str, format: u32) -> Result<Document<'a>, FileError> {
        let cut_at = Source::new(text).lex().nth(MOST_TOKENS).map(|token| token.span().start());
        let table = match cut_at {
            None => DeTable::parse(text).map_err(|error| explain_syntax(path, text, &error))?,
            // Its beginning may show a plainer mistake than its length.
            Some(end) => DeTable::parse_recoverable(&text[..end]).0,
        };
        let document = Document { path, text, table, cut_at };
        let stated = document.value("format").map(|value| value.get_ref().as_integer());
        match stated.map(|number| number?.as_str().parse::<u64>().ok()) {
            Some(Some(stated)) if stated == u64::from(format) => Ok(document),
            Some(Some(stated)) if stated > u64::from(format) => Err(document
                .error("format", format!("format {stated} is newer than this program's, {format}"))
                .help("install a newer release")),
            _ if let Some(offset) = cut_at => Err(document.too_long(offset)),
            _ => Err(document
                .error("format", "the file does not state a known format")
                .help(format!("begin it with `format = {format}`"))),
        }
    }

    /// The value at a dotted path, in which a number indexes a list.
    pub fn value(&self, key: &str) -> Option<&Spanned<DeValue<'a>>> {
        find(self.table.get_ref(), key)
    }

    /// The first of `keys` that the file states, or else the first of all. Where two
    /// values clash, the blame goes to one that the file did not inherit.
    pub fn stated<'k>(&self, keys: &[&'k str]) -> &'k str {
        keys.iter().find(|key| self.value(key).is_some()).unwrap_or(&keys[0])
    }

    /// The bytes of the text that hold the value at `key`.
    pub fn span(&self, key: &str) -> Option<Range<usize>> {
        self.value(key).map(Spanned::span)
    }

    /// An error on the line of `key`, or of the nearest thing around it that the file has.
    pub fn error(&self, key: &str, cause: impl Display) -> FileError {
        match (self.span(key), key.rsplit_once('.')) {
            (Some(span), _) => FileError::new(self.path, cause).at(self.text, span.start),
            (None, Some((parent, _))) => self.error(parent, cause),
            (None, None) => FileError::new(self.path, cause),
        }
    }

    /// Refuses the value of `key` if it lies outside `range`.
    pub fn within<T>(&self, key: &str, value: T, range: RangeInclusive<T>) -> Result<(), FileError>
    where
        T: PartialOrd + Display,
    {
        if range.contains(&value) {
            return Ok(());
        }
        let (least, most) = range.into_inner();
        Err(self.error(key, format!("`{key}` must be from {least} to {most}, not {value}")))
    }

    /// Reads `table`, which is this document's or is made from it.
    pub fn read<T: DeserializeOwned>(&self, table: Spanned<DeTable<'_>>) -> Result<T, FileError> {
        let read = T::deserialize(Deserializer::from(table));
        match self.cut_at {
            Some(offset) if !read.as_ref().is_err_and(is_unknown_name) => {
                Err(self.too_long(offset))
            }
            _ => read.map_err(|error| explain(self.path, self.text, &error)),
        }
    }

    /// The same for a few keys that say how to read the rest.
    pub fn read_heading<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        T::deserialize(Deserializer::from(self.table.clone()))
            .or_else(|_| self.read(self.table.clone()))
    }

    fn too_long(&self, offset: usize) -> FileError {
        let cause = format!("it holds more than {MOST_TOKENS} keys, values and signs");
        FileError::new(self.path, cause).at(self.text, offset)
    }
}

/// A name that is unknown stays so, whatever follows where the parser was stopped.
fn is_unknown_name(error: &toml::de::Error) -> bool {
    error.message().starts_with("unknown ")
}

fn find<'t, 'a>(table: &'t DeTable<'a>, key: &str) -> Option<&'t Spanned<DeValue<'a>>> {
    // A quoted key may hold dots itself.
    table.get(key).or_else(|| {
        let (first, rest) = key.split_once('.')?;
        match table.get(first)?.get_ref() {
            DeValue::Table(inner) => find(inner, rest),
            list => list.get(rest.parse::<usize>().ok()?),
        }
    })
}

/// Points out what a word processor or a chat window put into the line, which looks harmless.
fn explain_syntax(path: &Path, text: &str, error: &toml::de::Error) -> FileError {
    let found = explain(path, text, error);
    let line = found.line().and_then(|number| text.lines().nth(number - 1)).unwrap_or_default();
    if line.starts_with("```") {
        found.help("remove the ``` lines around the file")
    } else if line.contains(['\u{a0}', '\u{202f}', '\u{200b}']) {
        found.help("the line holds a no-break or invisible space; type it again")
    } else if line.contains(['“', '”', '„', '‘', '’']) {
        found.help("put a text in straight \"quotes\", not curly ones")
    } else {
        found
    }
}

/// Rewords the parser's message for someone who knows no Rust.
fn explain(path: &Path, text: &str, error: &toml::de::Error) -> FileError {
    let message = error.message();
    let place = |found: FileError| match error.span() {
        // A key that is missing from the file as a whole has no line.
        Some(span) if span.start > 0 || !message.starts_with("missing field") => {
            found.at(text, span.start)
        }
        _ => found,
    };
    let mut quoted = message.split('`').skip(1).step_by(2);
    if (message.starts_with("unknown field") || message.starts_with("unknown variant"))
        && let Some(unknown) = quoted.next()
    {
        let kind = if message.starts_with("unknown field") { "key" } else { "name" };
        let found = FileError::new(path, format!("unknown {kind} `{}`", unknown.escape_debug()));
        return place(found).help(suggest(unknown, &quoted.collect::<Vec<_>>()));
    }
    let plain = [
        ("missing field", "missing key"),
        ("expected usize", "expected a whole number, 0 or more"),
        ("expected u64", "expected a whole number, 0 or more"),
        ("expected i64", "expected a whole number"),
        ("expected f64", "expected a number"),
        ("expected a sequence", "expected a list in [brackets]"),
        ("expected a boolean", "expected true or false"),
        ("expected a character", "expected one character"),
        ("expected struct", "expected the table"),
    ];
    let message = plain.iter().fold(message.to_owned(), |text, (from, to)| text.replace(from, to));
    place(FileError::new(path, message))
}

/// Names the known word that `unknown` was likely meant to be, or else all of them.
pub fn suggest(unknown: &str, known: &[&str]) -> String {
    let likeness = |word: &str| strsim::jaro_winkler(&unknown.to_lowercase(), word);
    match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(word) if likeness(word) > 0.85 => format!("did you mean `{word}`?"),
        Some(_) => format!("use one of `{}`", known.join("`, `")),
        None => "remove it".to_owned(),
    }
}

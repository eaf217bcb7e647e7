//! A board drawn from a template: the table `[drawing.template]`.

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use std::fmt;

/// The lines of a board, from the top. It replaces the gap, the underline and the labels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Template {
    /// The lines above the first row.
    #[serde(default)]
    pub above: Vec<Line>,
    /// A row of cells.
    pub row: Columns,
    /// The row drawn first, if it differs.
    pub first_row: Option<Columns>,
    /// The row drawn last, if it differs.
    pub last_row: Option<Columns>,
    /// The lines between two rows.
    #[serde(default)]
    pub between_rows: Vec<Line>,
    /// The lines below the last row.
    #[serde(default)]
    pub below: Vec<Line>,
}

/// A line of a [`Template`] that holds no cells.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Line {
    /// The same text on a board of any size.
    Plain(String),
    /// A line that grows with the board.
    Columns(Columns),
}

/// A line with a part for each column.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Columns {
    /// Before the first column. In a row it may hold `{row}`.
    pub start: String,
    /// Once for each column. In a row it holds `{cell}`; elsewhere it may hold `{column}`.
    pub each: String,
    /// Between two columns.
    pub between: String,
    /// After the last column. In a row it may hold `{row}`.
    pub end: String,
}

// Written out, because a derived one would hide which key of a line is misspelt.
impl<'de> Deserialize<'de> for Line {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Line, D::Error> {
        deserializer.deserialize_any(LineVisitor)
    }
}

struct LineVisitor;

impl<'de> Visitor<'de> for LineVisitor {
    type Value = Line;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a text in quotes, or { start, each, between, end }")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Line, E> {
        Ok(Line::Plain(text.to_owned()))
    }

    fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<Line, M::Error> {
        Columns::deserialize(MapAccessDeserializer::new(map)).map(Line::Columns)
    }
}

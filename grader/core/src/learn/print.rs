//! Writes stated keys as a TOML file for a teacher to read and edit.

use crate::messages::t;
use toml::Value;

/// The tables, in the order of the file.
const TABLES: &[&str] = &[
    "rules",
    "drawing",
    "drawing.template",
    "texts",
    "order",
    "dialogue",
    "dialogue.questions",
    "accept",
    "program",
    "python",
    "python.helpers",
    "source",
    "limits",
    "severity",
];
/// The order of the keys in an inline table. Others follow, by the alphabet.
const FIELDS: &[&str] = &[
    "start", "each", "between", "end", "does", "name", "kind", "intro", "prompt", "choices", "yes",
    "no", "invalid",
];
/// Keys whose meaning their names and values do not tell.
const EXPLAINED: &[&str] = &[
    "rules.line",
    "rules.size",
    "rules.min_size",
    "rules.max_graded_size",
    "rules.checks_computer",
    "drawing.marks_swap",
    "dialogue.sides",
    "dialogue.quit",
    "dialogue.pause",
    "accept.also",
    "accept.any_wording",
    "program.arguments",
];
const EXPLAINED_TABLES: &[&str] = &["drawing.template", "texts", "order", "severity"];
const ALWAYS_SHOWN: &[&str] = &[
    "format",
    "game",
    "title",
    "rules.line",
    "rules.size",
    "rules.first_number",
    "accept.any_wording",
];

/// A list that would make a line longer than this gets a line for each item.
const WIDEST: usize = 100;
/// A model's own words are quoted up to this many characters.
const LONGEST_QUOTE: usize = 160;

#[derive(Clone)]
pub struct Entry {
    pub key: String,
    pub value: Value,
    /// A comment above it.
    pub reason: Option<String>,
}

impl Entry {
    pub fn is_always_shown(&self) -> bool {
        ALWAYS_SHOWN.contains(&self.key.as_str()) || self.key.starts_with("texts.")
    }

    /// Its table, and its name there.
    fn place(&self) -> (&str, &str) {
        let within = |table: &&'static str| match self.key.strip_prefix(table)? {
            "" => Some((*table, "")),
            rest => Some((*table, rest.strip_prefix('.')?)),
        };
        TABLES.iter().rev().find_map(within).unwrap_or(("", &self.key))
    }
}

/// Text from outside as one short line, safe in a comment and on a terminal.
pub fn quoted(text: &str) -> String {
    let visible = text.trim().chars().map(|it| if it.is_control() { ' ' } else { it });
    let cut = text.trim().chars().count() > LONGEST_QUOTE;
    visible.take(LONGEST_QUOTE).collect::<String>() + if cut { "..." } else { "" }
}

pub fn text_of(entries: &[Entry]) -> String {
    let mut text = String::new();
    for &table in [""].iter().chain(TABLES) {
        let own = entries.iter().filter(|entry| entry.place().0 == table);
        for (index, entry) in own.enumerate() {
            if let ("", Value::Array(items)) = (entry.place().1, &entry.value) {
                for fields in items.iter().filter_map(Value::as_table) {
                    text += &format!("\n[[{table}]]\n");
                    text.extend(sorted(fields).map(|(name, value)| line(name, value) + "\n"));
                }
                continue;
            }
            if index == 0 && !table.is_empty() {
                text += "\n";
                if EXPLAINED_TABLES.contains(&table) {
                    text += &format!("# {}\n", t!(&format!("learn.table.{table}")));
                }
                text += &format!("[{table}]\n");
            }
            text.extend(entry.reason.iter().map(|reason| format!("# {}\n", quoted(reason))));
            text += &line(entry.place().1, &entry.value);
            if EXPLAINED.contains(&entry.key.as_str()) {
                text += &format!("  # {}", t!(&format!("learn.key.{}", entry.key)));
            }
            text += "\n";
        }
    }
    text
}

fn line(name: &str, value: &Value) -> String {
    let name = if name.contains('.') { string(name) } else { name.to_owned() };
    let whole = format!("{name} = {}", inline(value));
    match value {
        Value::Array(items) if whole.chars().count() > WIDEST => {
            let items: String = items.iter().map(|it| format!("  {},\n", inline(it))).collect();
            format!("{name} = [\n{items}]")
        }
        _ => whole,
    }
}

fn sorted(fields: &toml::Table) -> impl Iterator<Item = (&String, &Value)> {
    let mut fields: Vec<_> = fields.iter().collect();
    fields.sort_by_key(|(name, _)| FIELDS.iter().position(|it| it == name).unwrap_or(FIELDS.len()));
    fields.into_iter()
}

fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => string(text),
        Value::Array(items) => {
            format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", "))
        }
        Value::Table(fields) if !fields.is_empty() => {
            let fields = sorted(fields).map(|(name, value)| format!("{name} = {}", inline(value)));
            format!("{{ {} }}", fields.collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}

/// Always in double quotes and on one line. JSON's escapes are TOML's, which adds one for DEL.
fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn any_text_stays_one_value_and_one_comment(text in "(?s).{0,300}") {
            let value = Value::from(vec![text.clone()]);
            let entry = Entry { key: "dialogue.greeting".into(), value, reason: Some(text.clone()) };
            let read: toml::Table = text_of(&[entry]).parse().unwrap();
            assert_eq!(read, toml::toml! { [dialogue] greeting = [text] });
        }
    }
}

//! Feedback in the student's language, from the catalogues in `locales/`.

use include_dir::{Dir, include_dir};
use piskvorky::assignment::fill;
use std::collections::HashMap;
use std::fmt::Display;
use std::sync::OnceLock;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");
static CHOSEN: OnceLock<Catalogue> = OnceLock::new();

type Catalogue = HashMap<String, String>;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize,
)]
pub enum Language {
    /// English
    En,
    /// Czech (model-translated)
    Cs,
    /// Slovak (model-translated)
    Sk,
}

impl Language {
    fn code(self) -> &'static str {
        match self {
            Language::En => "en",
            Language::Cs => "cs",
            Language::Sk => "sk",
        }
    }

    /// The language of a locale such as `cs_CZ.UTF-8`, or English.
    pub fn of_locale(locale: &str) -> Language {
        let code = locale.split(['_', '.', '-', '@']).next();
        let spoken = |language: &Language| code == Some(language.code());
        [Language::Cs, Language::Sk].into_iter().find(spoken).unwrap_or(Language::En)
    }
}

/// Sets the language of all messages. Only the first call counts.
pub fn speak(language: Language) {
    CHOSEN.get_or_init(|| {
        let mut catalogue = load("en");
        match language {
            Language::En => {}
            other => catalogue.extend(load(other.code())),
        }
        catalogue
    });
}

/// The message of that key, with its placeholders filled: `t!("draw.early", free = 3)`.
#[macro_export]
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::messages::message(
            $key,
            &[$((stringify!($name), &$value as &dyn std::fmt::Display)),*],
        )
    };
}
pub use t;

pub fn message(key: &str, values: &[(&str, &dyn Display)]) -> String {
    let template = CHOSEN.get_or_init(|| load("en")).get(key);
    debug_assert!(template.is_some(), "no message is called {key}");
    fill(template.map_or(key, String::as_str), |name| {
        values.iter().find(|(known, _)| *known == name).map(|(_, value)| value.to_string())
    })
}

/// Points, to at most two decimal places.
pub fn number(value: f64) -> String {
    // Adding zero turns a negative zero into a plain one.
    ((value * 100.0).round() / 100.0 + 0.0).to_string()
}

fn load(language: &str) -> Catalogue {
    let mut catalogue = Catalogue::new();
    for file in LOCALES.get_dir(language).into_iter().flat_map(Dir::files) {
        let table = toml::from_slice(file.contents()).expect("the catalogues are valid TOML");
        flatten("", table, &mut catalogue);
    }
    catalogue
}

fn flatten(prefix: &str, table: toml::Table, into: &mut Catalogue) {
    for (name, value) in table {
        match value {
            toml::Value::Table(inner) => flatten(&format!("{prefix}{name}."), inner, into),
            toml::Value::String(text) => drop(into.insert(format!("{prefix}{name}"), text)),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::{BTreeMap, BTreeSet};

    fn placeholders(language: &str) -> BTreeMap<String, BTreeSet<String>> {
        let name = regex_lite::Regex::new(r"\{\w+\}").unwrap();
        let of = |text: &str| name.find_iter(text).map(|found| found.as_str().into()).collect();
        load(language).into_iter().map(|(key, text)| (key, of(&text))).collect()
    }

    #[test]
    fn every_language_has_every_message_with_the_same_placeholders() {
        let english = placeholders("en");
        for language in ["cs", "sk"] {
            let other = placeholders(language);
            let keys = english.keys().chain(other.keys());
            let differing: Vec<_> =
                keys.filter(|&key| english.get(key) != other.get(key)).collect();
            assert!(differing.is_empty(), "{language}: {differing:?}");
        }
    }

    #[test]
    fn every_key_in_the_source_has_a_message() {
        let (english, mut used) = (load("en"), 0);
        let call = regex_lite::Regex::new(r#"\bt!\(\s*"([^"]+)""#).unwrap();
        let core = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut paths = vec![core.join("src"), core.join("../src")];
        while let Some(path) = paths.pop() {
            paths.extend(path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()));
            let text = std::fs::read_to_string(&path).unwrap_or_default();
            for key in call.captures_iter(&text) {
                assert!(english.contains_key(&key[1]), "{} in {}", &key[1], path.display());
                used += 1;
            }
        }
        assert!(used > 300);
    }
}

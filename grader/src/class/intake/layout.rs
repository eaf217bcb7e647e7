//! Whose file is whose, by the names that each platform gives.

use crate::class::names::is_number;
use jiff::Timestamp;
use regex_lite::Regex;
use std::sync::LazyLock;

static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"(?<name>[^/]*)_(?<id>\d+)_assignsubmission_[a-z]+(?:_?/|_)(?<file>.*)")
});
static MOODLE_DEFAULT_GROUP: LazyLock<Regex> =
    LazyLock::new(|| regex(r"(?<name>[^/]+?)_+assignsubmission_[a-z]+(?:_?/|_)(?<file>.*)"));
/// Anonymous files and entries, then named ones. What is typed into Canvas has no attachment.
static CANVAS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    let anonymous = r"(?<late>LATE_)?(?<name>anon)_(?<id>[A-Za-z0-9]+)";
    let named = r"(?<name>[^/]*?)(?<late>_LATE|_late)?_(?<id>\d+)";
    let (file, entry) = (r"(?<attempt>\d+)_(?<file>[^/]+)", r"(?<file>(?:text|link)\.html)");
    [(anonymous, file), (anonymous, entry), (named, file), (named, entry)]
        .map(|(who, what)| regex(&format!("{who}_{what}")))
});
/// A double-barrelled name goes on with a capital.
static IS_MU: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"(?<id>\d+)-(?<name>[^/]+?_[^/-]+(?:-[^a-z0-9/][^/-]*)*)-(?<file>[^/]+)")
});
static IS_MU_WITHOUT_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    let word = r"[^a-z0-9_/ -][^0-9_/-]*";
    regex(&format!(r"(?<name>{word}(?:-{word})*(?:_{word}(?:-{word})*)+)-(?<file>[^A-Z/][^/]*)"))
});
static FOLDERS: LazyLock<Regex> = LazyLock::new(|| regex(r"(?<name>[^/]+)/(?<file>.*)"));

const PLACEHOLDERS: [(&str, &str); 5] = [
    ("{name}", "(?<name>[^/]+?)"),
    ("{id}", "(?<id>[^/]+?)"),
    ("{attempt}", r"(?<attempt>\d+)"),
    ("{file}", "(?<file>.*)"),
    ("*", "[^/]*?"),
];

fn regex(expression: &str) -> Regex {
    Regex::new(&format!("(?s)^{expression}$")).expect("the built-in layouts are valid")
}

/// What a path says of its file.
#[derive(Debug, Default, PartialEq)]
pub struct Label {
    pub name: String,
    pub id: String,
    /// The path as the student handed it in; empty for the student's folder itself.
    pub file: String,
    pub attempt: u64,
    /// None where the platform marks nobody as late.
    pub late: Option<bool>,
    /// When the platform took it.
    pub at: Option<Timestamp>,
    /// Whether the download put its own name in place of the student's.
    pub renamed: bool,
    /// Whether the platform adds `-1` to a name that is handed in again.
    pub numbers_copies: bool,
}

/// A teacher's own layout, such as `{id}-{name}-{file}`.
#[derive(Clone, Debug)]
pub struct Pattern(Regex);

impl std::str::FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Pattern, String> {
        if !text.contains("{name}") && !text.contains("{id}") {
            return Err("it needs {name} or {id}, as in {id}-{name}-{file}".into());
        }
        let (mut expression, mut rest) = (String::new(), text);
        while let Some(first) = rest.chars().next() {
            match PLACEHOLDERS.iter().find(|(placeholder, _)| rest.starts_with(placeholder)) {
                Some((placeholder, group)) => {
                    expression += group;
                    rest = &rest[placeholder.len()..];
                }
                None if first == '{' => {
                    return Err("it may hold only {name}, {id}, {attempt}, {file} and *".into());
                }
                None => {
                    expression += &regex_lite::escape(&first.to_string());
                    rest = &rest[first.len_utf8()..];
                }
            }
        }
        let compiled = Regex::new(&format!("(?s)^{expression}$"));
        compiled.map(Pattern).map_err(|_| "each placeholder may stand only once".into())
    }
}

impl Pattern {
    pub fn label(&self, path: &str) -> Option<Label> {
        let mut label = read(&self.0, path)?;
        if !self.0.as_str().contains("(?<file>") {
            label.file = path.rsplit('/').next().unwrap_or(path).to_owned();
            label.renamed = [&label.name, &label.id]
                .iter()
                .any(|part| !part.is_empty() && label.file.contains(part.as_str()));
        }
        Some(label)
    }
}

/// The label that Moodle, Canvas or IS MU gave.
pub fn of_platform(path: &str) -> Option<Label> {
    let moodle = read(&MOODLE, path).or_else(|| read(&MOODLE_DEFAULT_GROUP, path));
    let canvas = || CANVAS.iter().find_map(|layout| read(layout, path));
    let canvas = || canvas().map(|label| Label { numbers_copies: true, ..label });
    moodle.or_else(canvas).or_else(|| read(&IS_MU, path).map(with_spaces))
}

/// `Surname_Name-FILE`. A name given by hand may look so too, so the whole class must bear it out.
pub fn of_is_mu_without_number(path: &str) -> Option<Label> {
    read(&IS_MU_WITHOUT_NUMBER, path).map(with_spaces)
}

fn with_spaces(label: Label) -> Label {
    Label { name: label.name.replace('_', " "), ..label }
}

/// A folder or a single file named after its student, perhaps ending in a `demanded` name.
pub fn by_hand(path: &str, demanded: &[String]) -> Label {
    let mut label = read(&FOLDERS, path).unwrap_or_else(|| {
        let (whole, _) = without_copy_number(path, false);
        let stem = whole.split('.').next().filter(|_| whole.ends_with(".py.txt"));
        let stem = stem.or(whole.rsplit_once('.').map(|(stem, _)| stem)).unwrap_or(&whole);
        let prefix = demanded.iter().find_map(|name| whole.strip_suffix(name));
        let prefix = prefix.map(|prefix| prefix.trim_end_matches(['-', '_', ' ', '.']));
        let name = prefix.filter(|prefix| !prefix.is_empty()).unwrap_or(stem).to_owned();
        Label { name, file: path.to_owned(), renamed: true, ..Label::default() }
    });
    if is_number(&label.name) {
        label.id = std::mem::take(&mut label.name);
    }
    label
}

/// Canvas numbers seven copies of a file, and gives each later one a UUID.
const COPY_WITH_UUID: u64 = 8;

/// Splits `game (2).py`, or with `dashed` also `game-2.py`, into `game.py` and 2.
pub fn without_copy_number(file: &str, dashed: bool) -> (String, u64) {
    static BRACKETED: LazyLock<Regex> = LazyLock::new(|| regex(r"(.*?[^/ ]) ?\((\d+)\)(\.\w+)"));
    static DASHED: LazyLock<Regex> = LazyLock::new(|| regex(r"(.*[^/])-(\d+)(\.\w+)"));
    static UUID: LazyLock<Regex> =
        LazyLock::new(|| regex(r"(.*[^/])-([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(\.\w+)"));
    let with_dash = || UUID.captures(file).or_else(|| DASHED.captures(file)).filter(|_| dashed);
    match BRACKETED.captures(file).or_else(with_dash) {
        Some(parts) => {
            (format!("{}{}", &parts[1], &parts[3]), parts[2].parse().unwrap_or(COPY_WITH_UUID))
        }
        None => (file.to_owned(), 0),
    }
}

fn read(layout: &Regex, path: &str) -> Option<Label> {
    let parts = layout.captures(path)?;
    let part = |name| parts.name(name).map_or("", |part| part.as_str());
    // A pattern may begin {file} in the middle of a name, which must not make a way out.
    let steps = part("file").split('/').filter(|step| !["", ".", ".."].contains(step));
    Some(Label {
        name: part("name").trim().to_owned(),
        id: part("id").trim().to_owned(),
        file: steps.collect::<Vec<_>>().join("/"),
        attempt: part("attempt").parse().unwrap_or(0),
        late: layout.as_str().contains("(?<late>").then(|| !part("late").is_empty()),
        ..Label::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(label: Label) -> String {
        format!("{}|{}|{}", label.name, label.id, label.file)
    }

    #[test]
    fn reads_each_platforms_names() {
        for (path, expected) in [
            ("Žlutý Vzorek_71_assignsubmission_file/a_1_2_b.py", "Žlutý Vzorek|71|a_1_2_b.py"),
            ("A B_71_assignsubmission_file_/src/a.py", "A B|71|src/a.py"),
            ("A B_71_assignsubmission_file_a.py", "A B|71|a.py"),
            ("A B_71_assignsubmission_file_../a.py", "A B|71|a.py"),
            ("zlutyvzorek_LATE_12_345_a_1_2_b.py", "zlutyvzorek|12|a_1_2_b.py"),
            ("Default group_assignsubmission_file/a.py", "Default group||a.py"),
            ("LATE_anon_Zk9pL_9002_a-1.py", "anon|Zk9pL|a-1.py"),
            ("zlutyvzorek2_LATE_102_text.html", "zlutyvzorek2|102|text.html"),
            ("_104_9004_a.py", "|104|a.py"),
            ("123456-Zluty_Vzorek-my-game.py", "Zluty Vzorek|123456|my-game.py"),
            ("123456-Modro-Zluty_Prvni-Vzorek-a.py", "Modro-Zluty Prvni-Vzorek|123456|a.py"),
        ] {
            assert_eq!(of_platform(path).map(parts).as_deref(), Some(expected));
        }
    }

    #[test]
    fn reads_names_given_by_hand() {
        for (path, expected) in [
            ("2024-sample_a-b/a.py", "2024-sample_a-b||a.py"),
            ("123456-uloha04.py", "|123456|123456-uloha04.py"),
            ("sample.one (2).py", "sample.one||sample.one (2).py"),
            ("sample-1.py", "sample-1||sample-1.py"),
        ] {
            assert_eq!(of_platform(path), None);
            assert_eq!(parts(by_hand(path, &["uloha04.py".into()])), expected);
        }
    }

    #[test]
    fn a_teachers_pattern_is_checked() {
        let pattern: Pattern = "hw (4)/{id}.{name}/v{attempt}/{file}".parse().unwrap();
        let label = pattern.label("hw (4)/7.A B/v12/a.py").unwrap();
        assert_eq!((label.attempt, parts(label).as_str()), (12, "A B|7|a.py"));
        for bad in ["{file}", "{name}-{surname}", "{id}{id}"] {
            assert!(bad.parse::<Pattern>().is_err(), "{bad}");
        }
    }
}

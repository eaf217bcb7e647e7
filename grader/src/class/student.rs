//! Who a submission is from.

use super::digest::digest;
use super::names;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Student {
    pub name: String,
    pub id: String,
    /// Names the student's files; unique in the class.
    pub slug: String,
}

impl Student {
    pub fn new(name: String, id: String) -> Student {
        // Any file system and any link can hold such a name.
        let part = |text, most| names::words(text).join("-").chars().take(most).collect::<String>();
        let slug = match format!("{}-{}", part(&name, 36), part(&id, 16)).trim_matches('-') {
            "" => "student".to_owned(),
            slug => slug.to_owned(),
        };
        Student { name, id, slug }
    }

    /// For one whose slug is another's too. A `stray` is a file that fits no student.
    pub fn make_slug_unique(&mut self, stray: bool) {
        let whole = [self.name.as_bytes(), self.id.as_bytes(), &[u8::from(stray)]];
        self.slug += &format!("_{}", &digest(whole)[..12]);
    }

    /// What one student has in common in any two downloads. A name may be corrected between them.
    pub fn key(&self) -> String {
        match self.id.as_str() {
            "" => format!("name {}", self.name.replace('_', " ")),
            id => format!("id {id}"),
        }
    }

    /// Whether the two, from different downloads, are one person.
    pub fn is(&self, other: &Student) -> bool {
        self.key() == other.key() && !names::disagree(&self.name, &other.name)
    }

    /// Which of `count` parts of the class they are in, from 1. It depends on nobody else.
    pub fn part(&self, count: usize) -> usize {
        let start = u64::from_str_radix(&digest([self.key()])[..15], 16);
        (start.expect("a digest is hexadecimal") % count as u64) as usize + 1
    }

    /// The name and the id, whichever are known.
    pub fn title(&self) -> String {
        title(&self.name, &self.id)
    }
}

pub fn title(name: &str, id: &str) -> String {
    match (name, id) {
        (only, "") | ("", only) => only.to_owned(),
        (name, id) => format!("{name} ({id})"),
    }
}

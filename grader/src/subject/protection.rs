//! The sandbox's layers and refusals, and what a report says of them.

use grader_core::messages::t;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Mutex;

/// The most paths noted for reading, and again for writing.
const MOST_PATHS: usize = 5;

/// A protection that a machine may or may not offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Files,
    Network,
    Signals,
    Leftovers,
    Watch,
}

impl Layer {
    pub const ALL: [Layer; 5] =
        [Layer::Files, Layer::Network, Layer::Signals, Layer::Leftovers, Layer::Watch];

    /// What it does.
    pub fn presence(self) -> String {
        t!(&format!("sandbox.present.{}", self.name()))
    }

    /// What it means that it is missing.
    pub fn absence(self) -> String {
        t!(&format!("sandbox.missing.{}", self.name()))
    }

    fn name(self) -> &'static str {
        match self {
            Layer::Files => "files",
            Layer::Network => "network",
            Layer::Signals => "signals",
            Layer::Leftovers => "leftovers",
            Layer::Watch => "watch",
        }
    }
}

/// Something that a program tried and was kept from.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Denial {
    Read(PathBuf),
    Write(PathBuf),
    Network,
    Signal,
    Detach,
}

#[derive(Default)]
pub struct Denials(Mutex<BTreeSet<Denial>>);

impl Denials {
    pub fn add(&self, denial: Denial) {
        let mut seen = self.0.lock().expect("nothing panics while it holds this");
        let kind = std::mem::discriminant(&denial);
        if seen.iter().filter(|other| std::mem::discriminant(*other) == kind).count() < MOST_PATHS {
            seen.insert(denial);
        }
    }

    pub fn notes(&self) -> Vec<String> {
        // The program chose the path, so it may hold anything.
        let shown = |path: &PathBuf| path.to_string_lossy().replace(char::is_control, "?");
        let note = |denial: &Denial| match denial {
            Denial::Read(path) => t!("sandbox.denied.read", path = shown(path)),
            Denial::Write(path) => t!("sandbox.denied.write", path = shown(path)),
            Denial::Network => t!("sandbox.denied.network"),
            Denial::Signal => t!("sandbox.denied.signal"),
            Denial::Detach => t!("sandbox.denied.detach"),
        };
        self.0.lock().expect("nothing panics while it holds this").iter().map(note).collect()
    }
}

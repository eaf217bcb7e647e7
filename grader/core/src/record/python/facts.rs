//! What the host read in the source, before any of it ran.

use serde::Deserialize;
use std::collections::BTreeSet;

#[derive(Debug, Default, Deserialize)]
pub struct Facts {
    /// The interpreter's, such as `3.11`.
    pub version: String,
    /// Decoded, with `\n` for every line end.
    pub text: String,
    /// Set if the file is not in the encoding that Python expects.
    pub guessed_encoding: Option<GuessedEncoding>,
    pub error: Option<SyntaxError>,
    /// The top-level ones.
    pub statements: Vec<Statement>,
    /// Those under `if __name__ == "__main__"`.
    pub main_block: Vec<Statement>,
    /// The dotted names that it imports anywhere. A relative one starts with its dots.
    pub imports: Vec<String>,
    /// At any depth.
    pub functions: Vec<Span>,
    /// One for each comment line, and for each string that stands alone.
    pub comments: Vec<Comment>,
}

#[derive(Debug, Deserialize)]
pub struct GuessedEncoding {
    pub name: String,
    pub python_reads_it: bool,
}

#[derive(Debug, Deserialize)]
pub struct SyntaxError {
    pub message: String,
    pub line: Option<u32>,
    pub column: Option<u32>,
    /// Such as `Python 3.10`, where the line is in a syntax that came with that version.
    pub needs_python: Option<String>,
}

#[derive(Debug, Deserialize)]
pub struct Span {
    pub name: String,
    pub line: u32,
    pub end: u32,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Comment {
    pub line: u32,
    pub end: u32,
    pub text: String,
}

#[derive(Debug, Deserialize)]
pub struct Statement {
    /// Set if it defines a function or a class.
    pub name: Option<String>,
    pub line: u32,
    pub end: u32,
    pub binds: Vec<String>,
    pub is_import: bool,
    /// The globals and builtins it mentions, and members such as `stdin`.
    pub uses: Vec<String>,
    /// What it assigns under a `global` declaration.
    pub assigns: Vec<String>,
}

impl Statement {
    pub fn mentions(&self, name: &str) -> bool {
        self.uses.iter().any(|used| used == name)
    }
}

pub type Names<'a> = BTreeSet<&'a str>;

impl Facts {
    /// `root`, and every global that it can lead to without passing through `avoiding`.
    pub fn reach<'a>(&'a self, root: &'a str, avoiding: Option<&str>) -> Names<'a> {
        let mut reached = Names::from([root]);
        let mut pending = vec![root];
        while let Some(name) = pending.pop() {
            let binders = self.statements.iter().filter(|s| s.binds.iter().any(|b| b == name));
            // A main program binds names too, but their users do not run it.
            let binders = binders.filter(|s| !s.mentions("__name__"));
            for used in binders.flat_map(|statement| &statement.uses) {
                if Some(used.as_str()) != avoiding && reached.insert(used) {
                    pending.push(used);
                }
            }
        }
        reached
    }

    /// Whether a top-level `def` or `class` has that name.
    pub fn defines(&self, name: &str) -> bool {
        self.statements.iter().any(|statement| statement.name.as_deref() == Some(name))
    }

    /// Whether a call of that function can lead to reading input.
    pub fn reads_input(&self, function: &str) -> bool {
        self.reach(function, None).iter().any(|name| ["input", "stdin"].contains(name))
    }

    /// The functions and classes that the game reaches only through the strategy.
    pub fn strategy_alone<'a>(&'a self, game: &'a str, strategy: &'a str) -> Vec<&'a Statement> {
        let (own, shared) = (self.reach(strategy, None), self.reach(game, Some(strategy)));
        let alone = |name: &str| own.contains(name) && !shared.contains(name);
        self.statements.iter().filter(|s| s.name.as_deref().is_some_and(alone)).collect()
    }

    /// A line's text; lines count from 1.
    pub fn line(&self, number: u32) -> &str {
        self.text.split('\n').nth(number.saturating_sub(1) as usize).unwrap_or_default()
    }
}

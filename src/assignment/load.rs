//! From a course's file to a validated assignment.

use super::validate::validate;
use super::{Assignment, QuestionKind, Say, WhoStarts};
use crate::document::{self, Document, FileError};
use crate::notation::Form;
use crate::rules::Game;
use serde::Deserialize;
use std::path::Path;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

const FORMAT: u32 = 1;

/// What must be known before the built-in values can be filled in.
#[derive(Deserialize)]
struct Heading {
    game: Game,
}

impl Assignment {
    /// Reads and validates a course's file. A key left out keeps its game's built-in value.
    pub fn load(path: impl AsRef<Path>) -> Result<Assignment, FileError> {
        Assignment::parse(&document::read(path.as_ref())?, path)
    }

    /// The same for a grader, which knows the ids of its `checks`: a key of `[severity]`
    /// or `deduct` must then be a category, an id, or an id up to one of its dots.
    pub fn load_for_checks(
        path: impl AsRef<Path>,
        checks: &[&str],
    ) -> Result<Assignment, FileError> {
        Assignment::read(&document::read(path.as_ref())?, path.as_ref(), Some(checks))
    }

    /// Like [`Assignment::load`], for a file's text; `path` only names it in errors.
    pub fn parse(text: &str, path: impl AsRef<Path>) -> Result<Assignment, FileError> {
        Assignment::read(text, path.as_ref(), None)
    }

    fn read(text: &str, path: &Path, checks: Option<&[&str]>) -> Result<Assignment, FileError> {
        let text = document::normalise(text);
        let file = Document::parse(path, &text, FORMAT)?;
        let Heading { game } = file.read_heading()?;

        let built_in = DeTable::parse(Assignment::built_in_text(game));
        let mut table = file.table.clone();
        for path in [&["severity"][..], &["rubric", "deduct"]] {
            if let Some(by_check) = inner_table(table.get_mut(), path) {
                *by_check = join_dotted(std::mem::take(by_check));
            }
        }
        inherit(table.get_mut(), built_in.expect("the built-in files are TOML").into_inner());
        let mut assignment: Assignment = file.read(table)?;
        assignment.adapt_inherited(&file);
        validate(&assignment, &file, checks)?;
        Ok(assignment)
    }

    /// Two humans need no starter and no strategy, and leave no points for strong play.
    fn drop_inherited_computer(&mut self, file: &Document) {
        self.python.game.parameters.truncate(self.game.rules().sides().len());
        (self.rules.random_starter, self.rules.checks_computer) = (false, false);
        self.source.demand_strategy_comment = false;
        match ["rubric.base", "rubric.max"].map(|key| file.value(key).is_some()) {
            [_, false] => self.rubric.max = self.rubric.base,
            [false, true] => self.rubric.base = self.rubric.max,
            [true, true] => {}
        }
    }

    /// A program that asks its questions, or settles the starter itself, is not told as well.
    fn adapt_inherited_start(&mut self, file: &Document) {
        let is_inherited = |key: &str| file.value(key).is_none();
        if !self.dialogue.questions.is_empty() && is_inherited("program.answers") {
            self.program.answers = self.dialogue.answers();
            if is_inherited("program.arguments") {
                self.program.arguments.clear();
                self.settle_unasked(file);
            }
        }
        if self.rules.starter != WhoStarts::Asked {
            self.rules.random_starter = false;
            if is_inherited("program.arguments") {
                self.program.arguments.retain(|argument| argument != "{starter}");
            }
            if is_inherited("python.game.parameters") {
                self.python.game.parameters.truncate(self.game.rules().sides().len());
            }
        }
    }

    /// What no question asks for, a program without arguments cannot be told.
    fn settle_unasked(&mut self, file: &Document) {
        use QuestionKind::{Cols, Rows, Size, Starter};
        let is_inherited = |key: &str| file.value(&format!("rules.{key}")).is_none();
        let asks = |kind| self.dialogue.count(kind) > 0;
        let rules = &mut self.rules;
        rules.random_starter &= !is_inherited("random_starter");
        if rules.starter == WhoStarts::Asked && !asks(Starter) && is_inherited("computer_may_start")
        {
            rules.computer_may_start = false;
        }
        let has_usual_sizes = ["size", "min_size", "max_size"].into_iter().all(is_inherited);
        if ![Rows, Cols, Size].into_iter().any(asks) && has_usual_sizes {
            rules.size = Some(rules.default_size.clone());
        }
    }

    /// Makes inherited values follow the ones that the file changed.
    fn adapt_inherited(&mut self, file: &Document) {
        let built_in = Assignment::built_in(self.game);
        if file.value("accept.also").is_none() {
            let is_unchanged = |say: &Say| self.texts[say] == built_in.texts[say];
            self.accept.also.retain(|say, _| is_unchanged(say));
        }
        // `win.long = 1` makes `win` a table, and leaves that category's own number unstated.
        let is_inherited = |key: &str| file.value(key).is_none_or(|it| it.get_ref().is_table());
        if !self.seats().has_computer() {
            self.drop_inherited_computer(file);
        }
        self.rubric.adapt_inherited(&built_in.rubric, is_inherited);
        if self.rules.moves == Form::TwoPrompts && file.value("texts.prompt").is_none() {
            self.texts.insert(Say::Prompt, "Which row? ".to_owned());
        }
        self.adapt_inherited_sizes(file, &built_in);
        self.adapt_inherited_start(file);
        // Chance would let the computer start.
        self.rules.random_starter &= self.rules.computer_may_start;
    }

    fn adapt_inherited_sizes(&mut self, file: &Document, built_in: &Assignment) {
        let is_square = self.is_square();
        let rules = &mut self.rules;
        // A course that states any other size has left the built-in fixed one.
        let is_stated = |key: &str| file.value(&format!("rules.{key}")).is_some();
        if !is_stated("size")
            && ["min_size", "max_size", "max_graded_size", "default_size"]
                .into_iter()
                .any(is_stated)
        {
            rules.size = None;
        }
        if !is_stated("min_size")
            && let Some(least) = self.game.rules().least_size(rules.line)
        {
            rules.min_size = least.min(rules.max_size).max(1);
        }
        if file.value("rules.max_graded_size").is_none() {
            let grades_all = built_in.rules.max_graded_size == built_in.rules.max_size;
            let wanted = if grades_all { rules.max_size } else { rules.max_graded_size };
            rules.max_graded_size = wanted.min(rules.max_size).max(rules.min_size);
        }
        if file.value("rules.default_size").is_none() {
            for size in &mut rules.default_size {
                *size = (*size).min(rules.max_size).max(rules.min_size);
            }
            if let [rows, cols] = &mut rules.default_size[..]
                && is_square
            {
                *rows = *cols;
            }
        }
    }
}

fn inherit<'a>(table: &mut DeTable<'a>, built_in: DeTable<'a>) {
    for (key, value) in built_in {
        let Some(own) = table.get_mut(key.get_ref().as_ref()) else {
            table.insert(key, value);
            continue;
        };
        // `also` is taken whole, so that `also = {}` can accept nothing else.
        if let (DeValue::Table(own), DeValue::Table(inner)) = (own.get_mut(), value.into_inner())
            && key.get_ref() != "also"
        {
            inherit(own, inner);
        }
    }
}

fn inner_table<'t, 'a>(table: &'t mut DeTable<'a>, path: &[&str]) -> Option<&'t mut DeTable<'a>> {
    path.iter().try_fold(table, |table, &key| match table.get_mut(key)?.get_mut() {
        DeValue::Table(inner) => Some(inner),
        _ => None,
    })
}

/// TOML reads a check's id without quotes as nested tables. This makes it one key again.
fn join_dotted(table: DeTable<'_>) -> DeTable<'_> {
    let mut joined = DeTable::new();
    for (key, value) in table {
        let DeValue::Table(inner) = value.get_ref() else {
            joined.insert(key, value);
            continue;
        };
        for (rest, value) in join_dotted(inner.clone()) {
            let id = format!("{}.{}", key.get_ref(), rest.get_ref());
            joined.insert(Spanned::new(rest.span(), id.into()), value);
        }
    }
    joined
}

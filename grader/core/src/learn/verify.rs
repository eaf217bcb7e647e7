//! Replays the model's games in the reference game, and finds where the two print otherwise.

use super::page::{lines_of, pages};
use super::print::quoted;
use super::tape::Tape;
use crate::messages::t;
use crate::observe::wording;
use crate::record::{Played, Screen, Stop};
use piskvorky::assignment::Assignment;
use piskvorky::console::Console;
use piskvorky::session::Computer;
use piskvorky::sitting::{Sitting, Start};
use std::collections::BTreeMap;
use std::io;

/// The kinds of difference that are told.
const MOST_TOLD: usize = 5;

/// A console that keeps apart what is printed between two typed lines.
struct Replay<'a> {
    typed: std::slice::Iter<'a, String>,
    screens: Vec<String>,
    is_over: bool,
}

impl Console for Replay<'_> {
    fn print(&mut self, text: &str) -> io::Result<()> {
        if let Some(screen) = self.screens.last_mut().filter(|_| !self.is_over) {
            screen.push_str(text);
        }
        Ok(())
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        let line = self.typed.next().cloned();
        self.is_over = line.is_none();
        self.screens.extend(line.as_ref().map(|_| String::new()));
        Ok(line)
    }
}

/// A sentence on how many games are alike, and one for each kind of difference.
pub fn compare(assignment: &Assignment, games: &[Played], tapes: &[Tape]) -> Vec<String> {
    let (mut compared, mut alike, mut kinds) = (0, 0, BTreeMap::new());
    for game in games {
        // A faulty game is for the check to report.
        let is_sound = pages(std::slice::from_ref(game)).len() == game.trace.turns.len();
        let tape = tapes.iter().find(|tape| tape.start == game.record.start);
        let Some(tape) =
            tape.filter(|it| is_sound && matches!(it.stop, Stop::Waiting | Stop::Exited(_)))
        else {
            continue;
        };
        let difference = first_difference(assignment, game, tape);
        compared += 1;
        alike += usize::from(difference.is_none());
        if let Some([own, reference]) = difference {
            let kind = [&own, &reference].map(|line| line.as_deref().map(wording));
            kinds.entry(kind).or_insert((0, [own, reference])).0 += 1;
        }
    }
    let mut kinds: Vec<_> = kinds.into_values().collect();
    kinds.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
    let shown = |line: &Option<String>| match line.as_deref() {
        None => t!("learn.nothing"),
        Some("") => t!("learn.blank_line"),
        Some(line) => format!("`{}`", quoted(line)),
    };
    let told = kinds.iter().take(MOST_TOLD).map(|(_, lines)| match lines.each_ref().map(shown) {
        [own, reference] if own == reference => t!("learn.spaced_otherwise", line = own),
        [own, reference] => t!("learn.differs", model = own, reference = reference),
    });
    [t!("learn.compared", alike = alike, games = compared)].into_iter().chain(told).collect()
}

/// The model's line and the reference's.
fn first_difference(
    assignment: &Assignment,
    game: &Played,
    tape: &Tape,
) -> Option<[Option<String>; 2]> {
    let (position, seats) = (&game.trace.position, assignment.seats());
    let first = usize::from(seats.is_typed(position.starter()));
    let replies =
        position.moves().iter().skip(first).step_by(2).map(|&it| assignment.number_of(it));
    let start =
        if seats.has_computer() { Start::By(position.starter()) } else { Start::Between(seats) };
    let mut replay =
        Replay { typed: tape.typed.iter(), screens: vec![String::new()], is_over: false };
    let mut sitting = Sitting::new(assignment).on(position.board()).starting(start);
    sitting.run(Computer::scripted(replies.collect()), &mut replay).expect("a replay cannot fail");
    // What is typed once the game is over only tests whether it is.
    let asked = tape.screens.len() - (game.record.exchanges.len() - game.trace.turns.len());
    let mut screens = tape.screens.iter().take(asked).zip(&replay.screens);
    screens.find_map(|(own, reference)| {
        let [own, reference] = [own, &Screen::decode(reference.as_bytes())].map(lines_of);
        let at =
            (0..own.len().max(reference.len())).find(|&at| own.get(at) != reference.get(at))?;
        Some([own.get(at).cloned(), reference.get(at).cloned()])
    })
}

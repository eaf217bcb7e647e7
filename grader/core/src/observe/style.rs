//! What has been learnt about how one program presents its game.

use super::grid::Grid;
use super::layout::{Cells, Layout};
use super::prompts::is_pause;
use super::sizing::Sizing;
use super::sketch::grid_of_assignment;
use super::text::{is_wordy, last_wording, numbers, wording};
use crate::record::{Line, Mark, Played, Screen, Typed};
use piskvorky::assignment::{Assignment, Say};
use piskvorky::dialogue::Dialogue;
use piskvorky::notation::{Form, Notation};
use piskvorky::rules::{Board, Seats};
use std::collections::{BTreeMap, BTreeSet};

/// More distinct lines than this are chatter, and not worth the memory.
const MOST_USUAL_LINES: usize = 2000;

/// The line that tells the computer's move.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Announcement {
    pub wording: String,
    /// Which of the line's numbers is the move.
    pub index: usize,
}

impl Announcement {
    pub fn read(&self, line: &Line) -> Option<i64> {
        let letters = line.text.chars().filter(|character| character.is_alphabetic());
        letters.eq(self.wording.chars()).then(|| numbers(&line.text).get(self.index).copied())?
    }
}

#[derive(Clone, Debug)]
pub struct Style {
    pub seats: Seats,
    /// The assignment's form, in the program's own numbers.
    pub notation: Notation,
    /// The numbers by which the program calls two humans, if it does.
    pub player_numbers: Option<[i64; 2]>,
    pub sizing: Sizing,
    /// The human's and the computer's usual mark. A game may have them the other way round.
    pub marks: [Mark; 2],
    /// Whether each of the two was seen to open a game, with no invalid move before it.
    pub varies_first_mark: bool,
    first_marks: BTreeSet<Mark>,
    pub upside_down: bool,
    /// The drawing to expect on a board of any size, where counting and spacing would not do.
    pub grid: Option<Grid>,
    /// The spacing on each board that could be read.
    pub cells: BTreeMap<Board, Cells>,
    /// Only moves that are one number are read from it; others are read from the boards alone.
    pub announcement: Option<Announcement>,
    /// The shape of a prompt that is never flushed, and so arrives after its answer.
    pub late_prompt: String,
    /// What is typed before the game, for the set-up questions that it asks.
    pub answers: Vec<String>,
    /// The answers that let the human and the computer start, if they are not the assignment's.
    pub starter_words: Option<[String; 2]>,
    /// The wording of the set-up questions that were found out.
    pub set_up_prompts: BTreeSet<String>,
    /// Whether a wait for Enter is answered at once, as part of the exchange that it falls in.
    pub passes_pauses: bool,
    /// The wording of such waits, besides those that say plainly what they are.
    pub pauses: BTreeSet<String>,
    /// Whether a game may end on a move of the computer's that no board shows.
    pub may_hide_last_move: bool,
    /// The wording of lines printed in the middle of a game, and in how many turns.
    usual: BTreeMap<String, usize>,
    usual_turns: usize,
    /// The wording of the last line before a move that was then played.
    prompts: BTreeSet<String>,
}

pub fn reads_announcements(assignment: &Assignment) -> bool {
    assignment.rules.moves == Form::Number && assignment.seats().has_computer()
}

impl Style {
    /// The style of the reference game, with no board read yet.
    pub fn of_assignment(assignment: &Assignment) -> Style {
        const MOVE: i64 = 987_654_321;
        let dialogue = Dialogue::new(assignment, assignment.default_board());
        let line = dialogue.word(&assignment.texts[&Say::ComputerMove], MOVE);
        let index = numbers(&line).iter().position(|&number| number == MOVE);
        Style {
            seats: assignment.seats(),
            notation: assignment.notation(),
            player_numbers: None,
            sizing: Sizing::default(),
            marks: [assignment.drawing.human, assignment.drawing.computer].map(Mark::plain),
            varies_first_mark: false,
            first_marks: BTreeSet::new(),
            upside_down: assignment.drawing.upside_down,
            grid: grid_of_assignment(assignment),
            cells: BTreeMap::new(),
            announcement: index
                .map(|index| Announcement { wording: wording(&line), index })
                .filter(|announcement| {
                    !announcement.wording.is_empty() && reads_announcements(assignment)
                }),
            late_prompt: String::new(),
            answers: assignment.program.answers.clone(),
            starter_words: None,
            set_up_prompts: BTreeSet::new(),
            passes_pauses: true,
            pauses: [wording(&dialogue.word(&assignment.dialogue.pause, 1))]
                .into_iter()
                .filter(|said| !said.is_empty())
                .collect(),
            may_hide_last_move: false,
            usual: BTreeMap::new(),
            usual_turns: 0,
            prompts: BTreeSet::new(),
        }
    }

    pub fn number_of(&self, mv: usize) -> i64 {
        mv as i64 + self.notation.first_number
    }

    /// The move that a number names; `None` if it lies before the first.
    pub fn move_of(&self, number: i64) -> Option<usize> {
        usize::try_from(number.checked_sub(self.notation.first_number)?).ok()
    }

    pub fn characters(&self) -> [char; 2] {
        self.marks.map(|mark| mark.character)
    }

    /// `None` for a board that could not be read.
    pub fn layout(&self, board: Board, marks: [Mark; 2]) -> Option<Layout> {
        Some(Layout { marks, cells: *self.cells.get(&board)?, upside_down: self.upside_down })
    }

    /// How a board of this size is most likely drawn.
    pub fn expected_cells(&self, assignment: &Assignment, board: Board) -> Cells {
        self.grid.map_or_else(|| Cells::of_assignment(assignment, board), Cells::Grid)
    }

    /// Whether the program only waits for Enter here.
    pub fn is_pause(&self, screen: &Screen) -> bool {
        self.pauses.contains(&last_wording(screen)) || is_pause(screen)
    }

    pub fn is_wordy(&self, line: &Line) -> bool {
        is_wordy(&line.text, self.characters())
    }

    /// Notes what the program printed before each move that it went on to play.
    pub fn learn_usual_lines(&mut self, game: &Played) {
        let turns = &game.trace.turns;
        self.player_numbers = self.player_numbers.or_else(|| self.player_numbers_in(game));
        if turns.get(2).is_some_and(|turn| turn.to == 2 && turn.sight.wrong.is_none()) {
            self.first_marks.insert(game.trace.marks[0]);
            self.varies_first_mark = self.first_marks.len() > 1;
        }
        for (index, pair) in turns.windows(2).enumerate() {
            let ordinary = matches!(pair[0].typed, Typed::Nothing | Typed::Move(_));
            if ordinary && pair[1].to > pair[1].from && self.usual.len() < MOST_USUAL_LINES {
                let lines = &game.record.exchanges[index].screen.lines;
                let wordy = lines.iter().filter(|line| self.is_wordy(line));
                for said in wordy.map(|line| wording(&line.text)).collect::<BTreeSet<_>>() {
                    *self.usual.entry(said).or_default() += 1;
                }
                self.usual_turns += 1;
                let last = lines.last().filter(|line| self.is_wordy(line));
                self.prompts.insert(last.map(|line| wording(&line.text)).unwrap_or_default());
            }
        }
    }

    /// A number in some line that changes with the first move, and back with the second.
    fn player_numbers_in(&self, game: &Played) -> Option<[i64; 2]> {
        let takes_turns = game.trace.turns.get(2).is_some_and(|turn| turn.to == 2);
        let exchanges =
            game.record.exchanges.get(..3).filter(|_| takes_turns && !self.seats.has_computer())?;
        exchanges[0].screen.lines.iter().rev().filter(|line| self.is_wordy(line)).find_map(
            |first| {
                // The same line may name the player's mark as well.
                let words = |line: &Line| wording(&line.text).replace(self.characters(), "");
                let again = |at: usize| {
                    exchanges[at].screen.lines.iter().rfind(|it| words(it) == words(first))
                };
                let [one, two, three] =
                    [first, again(1)?, again(2)?].map(|line| numbers(&line.text));
                let differing = one.iter().zip(&two).find(|(a, b)| a != b).filter(|_| one == three);
                differing.map(|(&a, &b)| [a, b])
            },
        )
    }

    /// The lines of text that the program does not print in the middle of a game.
    pub fn unusual<'a>(&self, screen: &'a Screen) -> Vec<&'a str> {
        screen
            .lines
            .iter()
            .filter(|line| self.is_unusual(line))
            .map(|line| line.text.as_str())
            .collect()
    }

    pub fn is_unusual(&self, line: &Line) -> bool {
        self.is_wordy(line) && !self.usual.contains_key(&wording(&line.text))
    }

    /// The lines of text that do not come in nearly every turn. A refusal is one,
    /// even where the program's own computer earns it now and then.
    pub fn remarks<'a>(&self, screen: &'a Screen) -> Vec<&'a str> {
        let is_regular = |line: &Line| {
            let said = wording(&line.text);
            let turns = self.usual.get(&said).copied().unwrap_or(0);
            // Of two humans, each has a turn line of its own.
            let sides = if self.seats.has_computer() { 1 } else { 2 };
            5 * sides * turns > 3 * self.usual_turns || self.prompts.contains(&said)
        };
        let lines = screen.lines.iter().filter(|line| self.is_wordy(line) && !is_regular(line));
        lines.map(|line| line.text.as_str()).collect()
    }

    /// Whether the output ends the way it does when a move is due.
    pub fn asks_as_usual(&self, screen: &Screen) -> bool {
        match screen.lines.last().filter(|line| self.is_wordy(line)) {
            _ if self.prompts.is_empty() => true,
            Some(last) => self.prompts.contains(&wording(&last.text)),
            None => self.prompts.contains("") && self.unusual(screen).is_empty(),
        }
    }
}

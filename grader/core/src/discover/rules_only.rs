//! The assignment that demands nothing but a game's rules.

use super::{Manner, Starts};
use crate::observe::{Sizing, Style};
use crate::record::{Start, Starter, fill_start};
use anyhow::{Result, ensure};
use piskvorky::assignment::{Assignment, Severity, WhoStarts};
use piskvorky::rules::{Game, Side};

/// Words for results in languages that the built-in assignments have no use for.
const WINS: &str = "champion victor* sieg* gesiegt gana* gano gagn* remport* vinto \
    vince vincitore venceu ganhou vencedor* wygr* zwyci* wint winnaar vann vinner vinnare";
const DRAWS: &str = "stalemate empate* tablas nul nulle egalite pareggio remis gelijkspel oavgjort";
const COMPUTERS: &str = "robot rechner computador* ordenador maquina ordinateur komputer* dator*";

/// For any program of that game. It starts the program as the built-in assignment does.
pub fn rules_alone(game: Game, line: Option<usize>) -> Result<Assignment> {
    let mut assignment = Assignment::built_in(game);
    let rules = &mut assignment.rules;
    rules.line = line.unwrap_or(rules.line);
    ensure!((2..=50).contains(&rules.line), "a line has 2 to 50 marks");
    // This is the size given to a program that asks for one.
    let room = if rules.line > rules.default_size[0] { 2 * rules.line } else { 0 };
    rules.default_size.iter_mut().for_each(|size| *size = room.max(*size));
    rules.size = Some(rules.default_size.clone());
    (rules.checks_computer, rules.random_starter) = (false, false);
    assignment.accept.silent_refusal = true;
    assignment.source.demand_strategy_comment = false;
    assignment.python.file.clear();
    let endings = &mut assignment.endings;
    endings.win.extend(WINS.split_whitespace().map(String::from));
    endings.draw.extend(DRAWS.split_whitespace().map(String::from));
    endings.computer.extend(COMPUTERS.split_whitespace().map(String::from));
    let skipped = ["interface", "output", "source", "validation.computer", "runtime.exit"];
    assignment.severity = skipped.map(|id| (id.to_owned(), Severity::Off)).into();
    // These are no part of the rules, and tell why a program could not be followed.
    let telling = ["output.board", "source.syntax", "runtime.import"];
    assignment.severity.extend(telling.map(|id| (id.to_owned(), Severity::Warn)));
    let rubric = &mut assignment.rubric;
    (rubric.max, rubric.bonus, rubric.tiers) = (rubric.base, 0.0, Vec::new());
    Ok(assignment)
}

impl Manner {
    /// The assignment with this program's board, players, moves and answers.
    pub fn rules_of(&self, assignment: &Assignment) -> Assignment {
        let (style, board) = (self.style_on_its_own_board(), self.reading.board);
        let mut own = self.reading.applied_to(assignment);
        own.game = board.game;
        let rules = &mut own.rules;
        (rules.size, rules.default_size) = (Some(board.size()), board.size());
        rules.computer_may_start = self.starts != Starts::Always(Side::Human);
        rules.starter = match self.starts {
            Starts::Always(Side::Computer) => WhoStarts::Computer,
            Starts::ByLot => WhoStarts::Chance,
            Starts::Always(Side::Human) | Starts::AsTold => WhoStarts::Asked,
        };
        own.program.answers = style.answers;
        if let Some([human, computer]) = style.starter_words {
            (own.program.human_starts, own.program.computer_starts) = (human, computer);
        }
        own
    }

    /// For the assignment that [`Manner::rules_of`] makes. Sizes are given as they were here,
    /// since no others are known to be allowed.
    pub fn style_on_its_own_board(&self) -> Style {
        let mut style = self.reading.style.clone();
        let start = Start { board: self.asked, starter: Starter::TwoHumans, seed: 0, script: None };
        let any = Assignment::built_in(self.asked.game);
        for answer in style.answers.iter_mut().filter(|it| *it != "{starter}") {
            *answer = fill_start(answer, &any, &start);
        }
        (style.sizing, style.may_hide_last_move) = (Sizing::default(), true);
        style
    }

    /// A start for learning how the program follows the sizes that it is asked for.
    pub fn style_on_any_board(&self) -> Style {
        let mut style = self.reading.style.clone();
        style.cells.clear();
        style
    }
}

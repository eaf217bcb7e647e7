//! The few runs that show what a program does around its games.

use super::Campaign;
use crate::observe::answer_to;
use crate::play::{Itinerary, Pilot, map_in_parallel};
use crate::record::{Errand, Purpose, Start, Starter, Visit};
use crate::steer::{Situation, Steering, Trait};
use anyhow::Result;
use piskvorky::assignment::{Assignment, Extras, Question, QuestionKind};
use piskvorky::rules::Side;

/// A fault in the rules may keep a game from its end, so such a visit is made this often.
const TRIES: usize = 4;
/// Games on a board of more cells are won quickly, and not drawn out.
const LARGEST_FILLED: usize = 50;

impl Campaign<'_> {
    /// Visits the program for each thing that the assignment's dialogue demands.
    pub fn visit(&mut self) -> Result<()> {
        if self.runner.assignment.dialogue == Extras::default() || !self.can_follow() {
            return Ok(());
        }
        self.survey_new(self.survey_boards())?;
        let mut errands = self.errands();
        for _ in 0..TRIES {
            errands.truncate(if self.spent().is_some() { 0 } else { self.games_left() });
            let mut visits = self.run(&errands)?;
            errands =
                visits.iter().filter(|it| fell_short(it)).map(|it| it.errand.clone()).collect();
            self.seen.visits.append(&mut visits);
        }
        Ok(())
    }

    fn errands(&mut self) -> Vec<Errand> {
        let assignment = self.runner.assignment;
        let mut errands = vec![Errand::Open];
        for (index, question) in assignment.dialogue.questions.iter().enumerate() {
            if let Some(own) = answer_to(index, assignment, &self.seen.style) {
                let invalid = invalid_answers(question, assignment).into_iter();
                errands.extend(invalid.map(|line| Errand::Misanswer(own, line)));
            }
        }
        if !assignment.dialogue.quit.is_empty() {
            errands.extend([true, false].map(|at_once| Errand::Quit { at_once }));
        }
        if assignment.dialogue.rematch.is_some() {
            let [same, other] = [self.usual_start(), self.other_start()];
            errands.extend([Errand::Decline, Errand::Rematch(same), Errand::Rematch(other)]);
        }
        errands
    }

    /// A stand-in knows of one game only, so the program's own computer plays.
    fn usual_start(&mut self) -> Start {
        self.start(self.survey_boards()[0], Starter::Side(Side::Human))
    }

    /// It differs from the usual one in all that is asked before each game.
    fn other_start(&mut self) -> Start {
        use QuestionKind::{Cols, Rows, Size};
        let questions = &self.runner.assignment.dialogue.questions;
        let is_asked_again = |kinds: &[QuestionKind]| {
            let mut asked = questions.iter().filter(|it| kinds.contains(&it.kind)).peekable();
            asked.peek().is_some() && asked.all(|it| it.each_game)
        };
        let [usual, other] = self.survey_boards();
        // A side that no question asks for stays as it was.
        let asks = |kind| questions.iter().any(|it| it.kind == kind);
        let has_whole_size = asks(Size) || (asks(Cols) && (asks(Rows) || usual.rows == other.rows));
        let board =
            if has_whole_size && is_asked_again(&[Rows, Cols, Size]) { other } else { usual };
        let side = Side::BOTH[usize::from(is_asked_again(&[QuestionKind::Starter]))];
        self.start(board, Starter::Side(side))
    }

    fn run(&mut self, errands: &[Errand]) -> Result<Vec<Visit>> {
        let planned: Vec<_> = errands.iter().map(|it| (it.clone(), self.usual_start())).collect();
        let (runner, style) = (self.runner, &self.seen.style);
        let questions = runner.assignment.dialogue.questions.iter().enumerate();
        let due_again: Vec<_> = questions
            .filter(|(_, question)| question.each_game)
            .filter_map(|(index, _)| answer_to(index, runner.assignment, style))
            .collect();
        let (tendencies, has_draws) = (self.opponent.tendencies(), self.homework().has_draws());
        // Long games bring out a counter of moves that is not set back.
        let finisher = |start: &Start| {
            let board = style.sizing.actual(start.board);
            let aim = match has_draws && board.area() <= LARGEST_FILLED {
                true => Situation::DrawOn(board),
                false => Situation::Win(vec![Trait::Side(Side::Human)]),
            };
            Pilot::Finish(Steering::new(vec![aim.targets(board)], tendencies, 1))
        };
        map_in_parallel(runner.machine, &planned, &|| runner.machine.cores(), |(errand, start)| {
            let (errand, start) = (errand.clone(), start.clone());
            runner.visit(
                style,
                &Itinerary { start, errand, due_again: &due_again, finisher: &finisher },
            )
        })
    }
}

/// Whether a game went wrong before the visit came to its errand.
fn fell_short(visit: &Visit) -> bool {
    let purpose = match visit.errand {
        Errand::Open | Errand::Misanswer(..) => return false,
        Errand::Quit { .. } => Purpose::Quit,
        Errand::Decline => Purpose::No,
        Errand::Rematch(_) => Purpose::Yes,
    };
    visit.step_of(purpose).is_none()
        && visit.games.iter().any(|(_, it)| !it.trace.ending.is_sound())
}

/// Answers that the question must refuse. A program may take the quit word at any question, or
/// go by an answer's first letter, so neither is among them.
fn invalid_answers(question: &Question, assignment: &Assignment) -> Vec<String> {
    let (rules, program) = (&assignment.rules, &assignment.program);
    let starters = [
        &program.human_starts,
        &program.computer_starts,
        &program.random_starts,
        &program.two_computers,
        &program.two_humans,
    ];
    let valid: Vec<&String> = match question.kind {
        QuestionKind::Starter => starters.into(),
        _ => question.choices.iter().collect(),
    };
    let quit = &assignment.dialogue.quit;
    let is_unknown = |word: &String| {
        let mut known = valid.iter().copied().chain([quit]);
        known.all(|it| !it.to_lowercase().starts_with(&word[..1]))
    };
    let word = ('a'..='z').rev().map(|letter| format!("{letter}bc")).find(is_unknown);
    let numbers = match question.kind {
        _ if question.invalid.is_none() => return Vec::new(),
        QuestionKind::Name => return vec![String::new()],
        QuestionKind::Rows | QuestionKind::Cols | QuestionKind::Size => {
            vec![rules.min_size as i64 - 1, rules.max_size as i64 + 1]
        }
        _ => {
            let highest = valid.iter().filter_map(|it| it.parse::<i64>().ok()).max();
            highest.and_then(|number| number.checked_add(1)).into_iter().collect()
        }
    };
    let numbers = numbers.into_iter().map(|number| number.to_string());
    word.into_iter().chain(numbers).filter(|line| line != quit).collect()
}

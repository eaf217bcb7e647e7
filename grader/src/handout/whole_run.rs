//! A sample of everything from the program's start to its exit.

use super::dialogue;
use super::games::{self, SampleMoves};
use super::markdown::Page;
use grader_core::messages::t;
use piskvorky::assignment::{Assignment, Question, QuestionKind, fill};
use piskvorky::console::{Console, Memory};
use piskvorky::rules::Side;
use piskvorky::session::Computer;
use piskvorky::sitting::{Sitting, Start};
use std::io;

/// A console that knows where on its screen each typed line ends.
struct Marked {
    memory: Memory,
    ends: Vec<usize>,
}

impl Console for Marked {
    fn print(&mut self, text: &str) -> io::Result<()> {
        self.memory.print(text)
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        let line = self.memory.read_line();
        self.ends.push(self.memory.screen().len());
        line
    }
}

/// A won game whose middle is left out, and then a rematch or a game that is quit, or both.
pub fn whole_run(page: &mut Page, assignment: &Assignment) {
    let extras = &assignment.dialogue;
    let game = dialogue::has_any(extras).then(|| games::win(assignment, Side::Human));
    let Some(game) = game.flatten() else { return };
    let (moves, per_move) = (game.lines(assignment), assignment.prompts().len());
    let mut typed = answers(assignment, &game, true);
    let first_move = typed.len() + per_move - 1;
    let quits_at_once = extras.rematch.is_none() && !extras.quit.is_empty();
    typed.extend_from_slice(if quits_at_once { &moves[..per_move] } else { &moves });
    let last_move = typed.len() - per_move;
    if let Some(offer) = &extras.rematch {
        typed.push(offer.yes.clone());
        typed.extend(answers(assignment, &game, false));
    }
    if !extras.quit.is_empty() {
        typed.push(extras.quit.clone());
        typed.extend(extras.rematch.as_ref().map(|offer| offer.no.clone()));
    }

    let mut sitting = Sitting::new(assignment).on(game.board);
    if assignment.seats().has_computer() {
        sitting = sitting.starting(Start::By(game.script.starter));
    }
    let mut console = Marked { memory: Memory::new(typed), ends: Vec::new() };
    let computer = Computer::scripted(game.numbers(assignment).repeat(2));
    sitting.run(computer, &mut console).expect("a console in memory cannot fail");
    let mut screen = console.memory.screen().to_owned();
    let mut remark = t!("handout.samples.whole_run_about");
    if last_move > first_move {
        let (from, to) = (console.ends[first_move], console.ends[last_move]);
        let last_prompt = screen[..to - 1].rfind('\n').map_or(from, |end| end + 1);
        screen.replace_range(from..last_prompt, "[...]\n");
        remark = format!("{remark} {}", t!("handout.samples.whole_run_cut"));
    }
    page.heading(3, &t!("handout.samples.whole_run"));
    page.paragraph(&remark);
    page.listing("text", &screen);
}

/// What is typed before a game. Before the first, each question that refuses gets to do so.
fn answers(assignment: &Assignment, game: &SampleMoves, is_first: bool) -> Vec<String> {
    let program = &assignment.program;
    let value = |name: &str| {
        Some(match (name, game.script.starter) {
            ("rows", _) => game.board.rows.to_string(),
            ("starter", Side::Human) => program.human_starts.clone(),
            ("starter", Side::Computer) => program.computer_starts.clone(),
            _ => game.board.cols.to_string(),
        })
    };
    let mut typed = Vec::new();
    for (question, answer) in assignment.dialogue.questions.iter().zip(&program.answers) {
        if is_first && question.invalid.is_some() {
            typed.push(invalid_answer(assignment, question));
        }
        typed.extend((is_first || question.each_game).then(|| fill(answer, value)));
    }
    typed
}

fn invalid_answer(assignment: &Assignment, question: &Question) -> String {
    let program = &assignment.program;
    let starters = [
        &program.human_starts,
        &program.computer_starts,
        &program.random_starts,
        &program.two_computers,
    ];
    let is_taken = |word: &String| question.choices.contains(word) || starters.contains(&word);
    match question.kind {
        QuestionKind::Name => String::new(),
        QuestionKind::Starter | QuestionKind::Choice => {
            (1..).map(|length| "z".repeat(length)).find(|word| !is_taken(word)).unwrap_or_default()
        }
        _ => (assignment.rules.max_size + 1).to_string(),
    }
}

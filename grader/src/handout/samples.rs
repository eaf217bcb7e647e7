//! Sample games, as the engine plays them.

use super::games::{self, Plan};
use super::markdown::{Page, plain};
use super::offers_two_computers;
use crate::messages::t;
use piskvorky::assignment::Assignment;
use piskvorky::console::Memory;
use piskvorky::fixture::{Ending, Fixture};
use piskvorky::rules::{Board, Side};
use piskvorky::session::{Computer, Session};

/// A longer game is shown from its last turns only.
const MOST_TURNS: usize = 10;
const LAST_TURNS: usize = 3;

struct Sample {
    title: String,
    board: Board,
    /// `None` for two computers.
    starter: Option<Side>,
    screen: String,
    is_abridged: bool,
    is_unfinished: bool,
}

pub fn samples(page: &mut Page, assignment: &Assignment, own_games: &[Fixture]) {
    let plans = [
        (t!("handout.samples.win"), Some(games::win(assignment, Side::Human))),
        (t!("handout.samples.loss"), Some(games::win(assignment, Side::Computer))),
        (t!("handout.samples.draw"), games::draw(assignment)),
        (t!("handout.samples.invalid"), games::invalid(assignment)),
        (t!("handout.samples.wide"), games::wide(assignment)),
    ];
    let played = plans.into_iter().filter_map(|(title, plan)| Some(play(assignment, title, plan?)));
    let watched = offers_two_computers(assignment).then(|| watch(assignment));

    page.heading(2, &t!("handout.samples.title"));
    page.paragraph(&t!("handout.samples.intro"));
    for sample in played.chain(watched).chain(own_games.iter().map(Sample::of)) {
        sample.write(page);
    }
}

fn play(assignment: &Assignment, title: String, plan: Plan) -> Sample {
    let number = |col: &i64| col + assignment.rules.first_number;
    let typed = plan.human.iter().map(|col| number(col).to_string()).collect();
    let computer = Computer::scripted(plan.computer.iter().map(number).collect());
    let session = Session::new(assignment, plan.board, plan.starter, computer);
    Sample { starter: Some(plan.starter), ..run(title, session, typed) }
}

fn watch(assignment: &Assignment) -> Sample {
    let Plan { board, starter, human, computer } = games::win(assignment, Side::Human);
    let turns = if starter == Side::Human { [human, computer] } else { [computer, human] };
    let moves = (0..).map_while(|ply: usize| turns[ply % 2].get(ply / 2));
    let script = moves.map(|col| col + assignment.rules.first_number).collect();
    let session = Session::new(assignment, board, Side::Human, Computer::scripted(script));
    run(t!("handout.samples.two_computers"), session.of_two_computers(), Vec::new())
}

fn run(title: String, mut session: Session, typed: Vec<String>) -> Sample {
    let mut console = Memory::new(typed);
    let mut turn_starts = vec![0];
    while session.step(&mut console).is_ok_and(|goes_on| goes_on) {
        if session.position().moves().len() == turn_starts.len() {
            turn_starts.push(console.screen().len());
        }
    }
    let is_abridged = turn_starts.len() > MOST_TURNS;
    let start = if is_abridged { turn_starts[turn_starts.len() - LAST_TURNS] } else { 0 };
    Sample {
        title,
        board: session.position().board(),
        starter: None,
        screen: console.screen()[start..].to_owned(),
        is_abridged,
        is_unfinished: session.position().outcome().is_none(),
    }
}

impl Sample {
    fn of(fixture: &Fixture) -> Sample {
        Sample {
            title: match fixture.about.trim() {
                "" => t!("handout.samples.own"),
                about => plain(about),
            },
            board: fixture.board(),
            starter: (!fixture.two_computers).then_some(fixture.starter),
            screen: fixture.transcript.clone(),
            is_abridged: false,
            is_unfinished: fixture.outcome == Ending::Unfinished,
        }
    }

    fn write(&self, page: &mut Page) {
        let Board { game, rows, cols, .. } = self.board;
        let remarks = [
            Some(match game.has_one_row() {
                true => t!("handout.samples.row", cols = cols),
                false => t!("handout.samples.grid", rows = rows, cols = cols),
            }),
            self.starter.map(|side| match side {
                Side::Human => t!("handout.samples.human_starts"),
                Side::Computer => t!("handout.samples.computer_starts"),
            }),
            self.is_abridged.then(|| t!("handout.samples.abridged")),
            self.is_unfinished.then(|| t!("handout.samples.unfinished")),
        ];
        page.heading(3, &self.title);
        page.paragraph(&remarks.into_iter().flatten().collect::<Vec<_>>().join(" "));
        page.listing("text", &self.screen);
    }
}

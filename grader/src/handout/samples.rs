//! Sample games, as the engine plays them.

use super::games::{self, SampleMoves};
use super::markdown::{Page, plain};
use super::whole_run::whole_run;
use super::{by_players, offers_two_computers};
use grader_core::messages::t;
use piskvorky::assignment::Assignment;
use piskvorky::console::Memory;
use piskvorky::fixture::{Ending, Fixture};
use piskvorky::rules::{Board, Seats, Side};
use piskvorky::session::{Computer, Session};

/// Of a game with more turns than this, only the last few are shown.
const MOST_TURNS: usize = 10;
const LAST_TURNS: usize = 3;

struct Sample {
    title: String,
    board: Board,
    /// `None` for two humans or two computers.
    starter: Option<Side>,
    screen: String,
    is_abridged: bool,
    is_unfinished: bool,
}

pub fn samples(page: &mut Page, assignment: &Assignment, own_games: &[Fixture]) {
    let plans = [
        (
            t!(by_players(assignment, "handout.samples.win", "handout.samples.first_wins")),
            games::win(assignment, Side::Human),
        ),
        (
            t!(by_players(assignment, "handout.samples.loss", "handout.samples.second_wins")),
            games::win(assignment, Side::Computer),
        ),
        (t!("handout.samples.draw"), games::draw(assignment)),
        (t!("handout.samples.invalid"), games::invalid(assignment)),
        (t!("handout.samples.wide"), games::wide(assignment)),
    ];
    let played = plans.into_iter().filter_map(|(title, plan)| Some(play(assignment, title, plan?)));
    let watched = offers_two_computers(assignment).then(|| watch(assignment)).flatten();

    page.heading(2, &t!("handout.samples.title"));
    page.paragraph(&t!(by_players(
        assignment,
        "handout.samples.intro",
        "handout.samples.intro_two_humans"
    )));
    whole_run(page, assignment);
    for sample in played.chain(watched).chain(own_games.iter().map(Sample::of)) {
        sample.write(page);
    }
}

fn play(assignment: &Assignment, title: String, moves: SampleMoves) -> Sample {
    let (seats, starter) = (assignment.seats(), moves.script.starter);
    let computer = Computer::scripted(moves.numbers(assignment));
    let session = Session::new(assignment, moves.board, starter, computer);
    Sample {
        starter: seats.has_computer().then_some(starter),
        ..run(title, session.seated(seats).pressing_enter(), moves.lines(assignment))
    }
}

fn watch(assignment: &Assignment) -> Option<Sample> {
    let SampleMoves { board, script } = games::win(assignment, Side::Human)?;
    let numbers =
        script.position(board).moves().iter().map(|&mv| assignment.number_of(mv)).collect();
    let session = Session::new(assignment, board, Side::Human, Computer::scripted(numbers));
    Some(run(t!("handout.samples.two_computers"), session.seated(Seats::TWO_COMPUTERS), Vec::new()))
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
            starter: (fixture.seats() == Seats::HUMAN_AND_COMPUTER).then_some(fixture.starter),
            screen: fixture.transcript.clone(),
            is_abridged: false,
            is_unfinished: fixture.outcome == Ending::Unfinished,
        }
    }

    fn write(&self, page: &mut Page) {
        let Board { rows, cols, .. } = self.board;
        let remarks = [
            Some(match rows == 1 {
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

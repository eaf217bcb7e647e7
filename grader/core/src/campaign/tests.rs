//! What steering reaches, against the engine's own game with a computer that it cannot script.

use super::*;
use crate::play::Subject;
use crate::play::{Machine, OnReply};
use crate::rating::tests::players::Player;
use crate::record::{Input, Reply, Stop};
use crate::steer::{Need, Win};
use piskvorky::assignment::Assignment;
use piskvorky::assignment::Say;
use piskvorky::dialogue::{Dialogue, Piece};
use piskvorky::rules::{Game, Position, Side};
use piskvorky::strategy::Level;
use std::collections::BTreeSet;
use std::time::Duration;

const OPPONENTS: [Player; 2] = [Player::Reference(Level::Random), Player::TakesAndBlocks];

struct BlackBox(Assignment, Player);

struct Running<'a> {
    assignment: &'a Assignment,
    position: Position,
    computer: Box<dyn FnMut(&Position) -> usize>,
}

/// One core, and a clock that stands still.
struct Timeless;

impl Machine for Timeless {
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn sleep(&self, _: Duration) {}

    fn cores(&self) -> usize {
        1
    }

    fn for_each(
        &self,
        count: usize,
        _: &dyn Fn() -> usize,
        work: &(dyn Fn(usize) -> Result<()> + Sync),
    ) -> Result<()> {
        (0..count).try_for_each(work)
    }
}

impl Subject for BlackBox {
    fn run(&self, start: &Start, _: Duration, on_reply: &mut OnReply) -> Result<()> {
        let Starter::Side(starter) = start.starter else { unreachable!("no such goal") };
        let (position, computer) = (Position::new(start.board, starter), self.1.seeded(start.seed));
        let mut game = Running { assignment: &self.0, position, computer: Box::new(computer) };
        let mut input = None;
        while let Some(next) = on_reply(game.exchange(input.as_ref())?, Duration::ZERO) {
            input = Some(next.input);
        }
        Ok(())
    }
}

impl Running<'_> {
    fn exchange(&mut self, input: Option<&Input>) -> Result<Reply> {
        let Running { assignment, position, computer } = self;
        let (dialogue, mut said) = (Dialogue::new(assignment, position.board()), Vec::new());
        if let Some(Input::Line(line)) = input {
            match position.play((line.parse::<i64>()? - assignment.number_of(0)) as usize) {
                Ok(()) => said.extend(dialogue.after_move(position)),
                Err(_) => said.push(dialogue.say(Say::InvalidMove, 0)),
            }
        }
        if position.outcome().is_none() && position.to_move() == Side::Computer {
            said.extend(dialogue.before_move(position));
            let col = computer(position);
            position.play(col)?;
            said.push(dialogue.say(Say::ComputerMove, assignment.number_of(col)));
            said.extend(dialogue.after_move(position));
        }
        if position.outcome().is_none() {
            said.extend(dialogue.before_move(position));
            said.push(dialogue.say(Say::Prompt, 0));
        }
        let output = said.iter().map(Piece::printed).collect::<String>().into();
        let stop = position.outcome().map_or(Stop::Waiting, |_| Stop::Exited(0));
        Ok(Reply { output, stop, cpu: Duration::ZERO })
    }
}

fn steered(game: Game, opponent: Player, seed: u64, thorough: bool) -> Observations {
    let subject = BlackBox(Assignment::built_in(game), opponent);
    let runner = GameRunner::new(&subject, &subject.0, &Timeless, Duration::from_secs(1));
    let mut campaign =
        Campaign::begin(&runner, seed, Budget { thorough, most_games: None }).unwrap();
    campaign.aim_at_standard_goals();
    campaign.pursue_basic_goals().and_then(|()| campaign.pursue()).unwrap();
    campaign.finish()
}

fn reaches_every_situation(seed: u64) {
    // On 3 × 3, a computer that blocks rules some wins out.
    let games = [Game::Connect4, Game::Treblecross].map(|game| OPPONENTS.map(|it| (game, it)));
    for (game, opponent) in games.into_iter().flatten() {
        let seen = steered(game, opponent, seed, false);
        let missed = seen.pursuits.iter().filter(|it| it.goal.need <= Need::Sought && !it.is_met);
        let missed: Vec<_> = missed.map(|it| &it.goal.situation).collect();
        assert!(missed.is_empty(), "{game}, {opponent:?}, seed {seed}: {missed:?}");
    }
}

fn reaches_every_line(seed: u64) {
    for opponent in OPPONENTS {
        let seen = steered(Game::Connect4, opponent, seed, true);
        let wins = seen.games.iter().filter_map(|game| Win::sole(&game.trace.position));
        let usual =
            wins.filter(|win| (win.board.rows, win.board.cols, win.line.length) == (6, 7, 4));
        let lines: BTreeSet<_> = usual.map(|win| win.line).collect();
        println!("{opponent:?}, seed {seed}: {} lines in {} games", lines.len(), seen.games.len());
        assert_eq!(lines.len(), 69);
    }
}

#[test]
fn the_default_run_reaches_every_situation() {
    reaches_every_situation(1);
}

#[test]
fn a_thorough_run_makes_each_line_the_only_winning_one() {
    reaches_every_line(1);
}

#[test]
#[ignore = "a measurement"]
fn steering_in_ten_seeds() {
    (1..=10).for_each(reaches_every_situation);
    (1..=10).for_each(reaches_every_line);
}

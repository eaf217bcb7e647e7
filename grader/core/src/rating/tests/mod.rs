//! Players of known strength, asked directly and met in games.

pub mod players;

use super::*;
use crate::games::rating_scale;
use piskvorky::chance::Seeded;
use piskvorky::rules::{Game, Side};
use piskvorky::strategy::Level;
use players::Player::{self, *};

fn probes(assignment: &Assignment, seed: u64, count: usize) -> Vec<Position> {
    super::probes(assignment, &rating_scale(assignment).unwrap(), seed, count)
}

fn rate(assignment: &Assignment, decisions: &[Decision], reduced: bool) -> Option<Rating> {
    super::rate(assignment, &rating_scale(assignment).unwrap(), decisions, reduced)
}

fn asked(probes: &[Position], player: Player, seed: u64) -> Vec<Decision> {
    let mut choose = player.seeded(seed);
    probes.iter().map(|at| Decision { position: at.clone(), choice: Some(choose(at)) }).collect()
}

fn sparred(assignment: &Assignment, games: usize, player: Player, seed: u64) -> Vec<Decision> {
    let (mut choose, mut chance) = (player.seeded(seed), Seeded::new(seed));
    let RatingScale { sparring_boards: boards, solving, .. } = rating_scale(assignment).unwrap();
    let mut decisions = Vec::new();
    for game in 0..games {
        let starter = Side::BOTH[game / boards.len() % 2];
        let mut position = Position::new(boards[game % boards.len()], starter);
        let mut sparring = Sparring::new(solving);
        while position.outcome().is_none() {
            let col = match position.to_move() {
                Side::Human => sparring.choose(&position, &mut chance),
                Side::Computer => choose(&position),
            };
            if position.to_move() == Side::Computer {
                decisions.push(Decision { position: position.clone(), choice: Some(col) });
            }
            position.play(col).unwrap();
        }
    }
    decisions
}

/// The ratings when its strategy is called, and when it is only played against.
fn ratings(game: Game, player: Player, seed: u64) -> [Rating; 2] {
    let assignment = Assignment::built_in(game);
    [asked(&probes(&assignment, seed, 300), player, seed), sparred(&assignment, 32, player, seed)]
        .map(|decisions| rate(&assignment, &decisions, false).expect("enough was seen"))
}

fn ranks_connect4(seed: u64) {
    let players =
        [Reference(Level::Random), TakesWins, TakesAndBlocks, FourPlies, Reference(Level::Strong)];
    let rated = players.map(|player| ratings(Game::Connect4, player, seed));
    for way in 0..2 {
        let strengths = rated.each_ref().map(|ratings| ratings[way].strength);
        println!("seed {seed}, {}: {strengths:?}", ["called", "played"][way]);
        assert!(strengths.is_sorted_by(|weaker, stronger| weaker < stronger));
    }
}

#[test]
fn connect4_strategies_are_ranked_by_their_strength() {
    ranks_connect4(1);
}

#[test]
#[ignore = "a measurement"]
fn connect4_ranking_in_ten_seeds() {
    (1..=10).for_each(ranks_connect4);
}

#[test]
fn habits_earn_no_level_and_skills_do() {
    for (game, player, level) in [
        (Game::Connect4, Central, PlayLevel::Random),
        (Game::Connect4, TacticalLeftmost, PlayLevel::Tactical),
        (Game::Connect4, TacticalCentral, PlayLevel::Tactical),
        (Game::Treblecross, TakesWins, PlayLevel::Random),
        (Game::Treblecross, OnlyCareful, PlayLevel::Random),
        (Game::Treblecross, HalfCareful, PlayLevel::Random),
        (Game::Treblecross, TacticalLeftmost, PlayLevel::Tactical),
        (Game::Treblecross, TacticalCentral, PlayLevel::Tactical),
        (Game::Treblecross, Endgame(10), PlayLevel::Strong),
        (Game::Treblecross, GivesUp, PlayLevel::Perfect),
    ] {
        let levels = ratings(game, player, 1).map(|rating| rating.level);
        assert_eq!(levels, [level; 2], "{game}, {player:?}");
    }
}

#[test]
fn tictactoe_is_rated_exactly_and_larger_boards_by_their_tactics() {
    let shipped =
        |name| Assignment::load(format!("../../fixtures/assignments/{name}.toml")).unwrap();
    for (name, level, rated) in [
        ("tictactoe", Level::Random, PlayLevel::Random),
        ("tictactoe", Level::Tactical, PlayLevel::Tactical),
        ("tictactoe", Level::Perfect, PlayLevel::Perfect),
        ("gomoku", Level::Random, PlayLevel::Random),
        ("gomoku", Level::Tactical, PlayLevel::Tactical),
        ("strip", Level::Random, PlayLevel::Random),
        ("strip", Level::Tactical, PlayLevel::Tactical),
        ("connect5", Level::Random, PlayLevel::Random),
        ("connect5", Level::Tactical, PlayLevel::Tactical),
    ] {
        let assignment = shipped(name);
        let decisions = asked(&probes(&assignment, 1, 300), Reference(level), 1);
        let rating = rate(&assignment, &decisions, false).expect("enough was seen");
        assert_eq!((rating.level, rating.tactics_only), (rated, name != "tictactoe"), "{name}");
    }
}

#[test]
fn one_illegal_move_decides_the_level_and_a_few_legal_ones_do_not() {
    let assignment = Assignment::built_in(Game::Treblecross);
    let mut decisions = asked(&probes(&assignment, 1, 300), Reference(Level::Perfect), 1);
    assert_eq!(rate(&assignment, &decisions[..2], true), None);
    decisions[7].choice = None;
    let rating = rate(&assignment, &decisions, false).unwrap();
    assert_eq!((rating.level, rating.legal_moves.right), (PlayLevel::Illegal, 299));
}

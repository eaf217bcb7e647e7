mod players;

use super::*;
use piskvorky::chance::Seeded;
use piskvorky::rules::{Game, Side};
use piskvorky::strategy::Level;
use players::Player::{self, *};

fn asked(probes: &[Position], player: Player, seed: u64) -> Vec<Decision> {
    let mut choose = player.seeded(seed);
    probes.iter().map(|at| Decision { position: at.clone(), choice: Some(choose(at)) }).collect()
}

fn sparred(assignment: &Assignment, games: usize, player: Player, seed: u64) -> Vec<Decision> {
    let (mut choose, mut chance) = (player.seeded(seed), Seeded::new(seed));
    let boards = sparring_boards(assignment);
    let mut decisions = Vec::new();
    for game in 0..games {
        let starter = Side::BOTH[game / boards.len() % 2];
        let mut position = Position::new(boards[game % boards.len()], starter);
        let mut sparring = Sparring::new();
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

#[test]
fn calibrate() {
    let cpu = || {
        let t = rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime);
        t.tv_sec as f64 + t.tv_nsec as f64 / 1e9
    };
    let r = Reference;
    for (game, players) in [
        (
            Game::Connect4,
            vec![
                r(Level::Random),
                Central,
                TakesWins,
                TakesAndBlocks,
                r(Level::Tactical),
                TacticalCentral,
                TacticalLeftmost,
                FourPlies,
                r(Level::Strong),
            ],
        ),
        (
            Game::Treblecross,
            vec![
                r(Level::Random),
                Central,
                TakesWins,
                OnlyCareful,
                HalfCareful,
                r(Level::Tactical),
                TacticalCentral,
                TacticalLeftmost,
                Endgame(10),
                Endgame(20),
                Endgame(32),
                GivesUp,
                r(Level::Perfect),
            ],
        ),
    ] {
        let a = Assignment::built_in(game);
        let t = cpu();
        let sets: Vec<_> = (0..10).map(|s| probes(&a, s, 300)).collect();
        println!("{game} probes {:.3}", (cpu() - t) / 10.);
        for p in players {
            for spar in [false, true] {
                print!("{:22} {}", format!("{p:?}"), if spar { "S" } else { "P" });
                let (mut tr, mut ts) = (0., 0.);
                let mut last = None;
                let n = if game == Game::Connect4 && matches!(p, Reference(Level::Perfect)) {
                    2
                } else {
                    10
                };
                for s in 0..n {
                    let t = cpu();
                    let d =
                        if spar { sparred(&a, 32, p, s) } else { asked(&sets[s as usize], p, s) };
                    ts += cpu() - t;
                    let t = cpu();
                    let x = rate(&a, &d, false);
                    tr += cpu() - t;
                    match &x {
                        Some(x) => {
                            print!(" {}{:02.0}", &format!("{:?}", x.level)[..1], x.strength * 100.)
                        }
                        None => print!(" ---"),
                    }
                    let e = Exam::of(main_board(&a), &d);
                    last = Some(
                        [Skill::Win, Skill::Block, Skill::Caution]
                            .into_iter()
                            .chain(question::Reach::ALL.map(Skill::Keep))
                            .map(|k| {
                                let r = e.record(k);
                                format!("{}/{}", r.answers - r.misses, r.answers)
                            })
                            .collect::<Vec<_>>()
                            .join(" "),
                    );
                }
                println!(" play {:.2} rate {:.2} {}", ts / n as f64, tr / n as f64, last.unwrap());
            }
        }
    }
}

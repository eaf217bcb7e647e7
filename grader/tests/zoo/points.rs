//! Points rank programs as a teacher would. The zoo's own test holds the grader to the points
//! that each case pins; these tests hold those points to the rules.

use super::case::{self, Case};
use super::{cores, in_parallel};
use piskvorky::chance::{Chance, Seeded};

/// For each game and language: right, one wording slip, one missed corner, one missed direction,
/// no test for a win, right rules in other words, and no game finished. Treblecross has one
/// direction, so there the fault is to look only one way from the last mark.
const LADDERS: [[&str; 7]; 4] = [
    [
        "c4-py-plain",
        "c4-py-plain-slip",
        "c4-py-plain-corner",
        "c4-py-plain-direction",
        "c4-py-plain-no-win-test",
        "c4-py-plain-own-words",
        "c4-py-plain-crash",
    ],
    [
        "tc-py-plain",
        "tc-py-plain-slip",
        "tc-py-plain-corner",
        "tc-py-plain-direction",
        "tc-py-plain-no-win-test",
        "tc-py-plain-own-words",
        "tc-py-plain-crash",
    ],
    [
        "c4-c-sample",
        "c4-c-one-wrong-word",
        "c4-c-top-left-corner",
        "c4-c-no-column",
        "c4-c-no-win-test",
        "c4-c-english",
        "c4-c-crash-midgame",
    ],
    [
        "tc-c-sample",
        "tc-c-one-wrong-letter",
        "tc-c-right-edge",
        "tc-c-looks-left",
        "tc-c-no-win-test",
        "tc-c-czech",
        "tc-c-crash-midgame",
    ],
];

pub fn the_ladder_holds_for_both_games_in_python_and_c() {
    let cases = case::all();
    for names in LADDERS {
        let range = |name| cases.iter().find(|case| case.name == name).expect(name).range();
        let [right, slip, corner, direction, no_win_test, own_words, no_game] = names.map(range);
        let is_above = |[least, _]: [f64; 2], [_, most]: [f64; 2]| least > most;
        assert!(right == [20.0; 2] && slip[0] >= 19.0 && is_above(right, slip), "{names:?}");
        assert!(is_above(corner, direction) && is_above(direction, no_win_test), "{names:?}");
        assert!(no_win_test[1] <= 10.0 && is_above(own_words, no_win_test), "{names:?}");
        assert!(no_game[1] <= 5.0, "{names:?}");
    }
}

/// Checks so many pairs of faults for each game and language, drawn by that seed.
fn hold_for_pairs(count: usize, seed: u64) {
    let cases = case::all();
    let mut chance = Seeded::new(seed);
    let (mut paired, mut limits) = (Vec::new(), Vec::new());
    for (game, is_python) in
        ["connect4", "treblecross"].into_iter().flat_map(|it| [(it, true), (it, false)])
    {
        let own: Vec<&Case> =
            cases.iter().filter(|it| it.game == game && it.is_python() == is_python).collect();
        let mut pairs: Vec<_> =
            (0..own.len()).flat_map(|one| (0..one).map(move |other| (one, other))).collect();
        pairs.sort_by_cached_key(|_| chance.below(1 << 30));
        let both = pairs.into_iter().filter_map(|(one, other)| {
            Some((
                own[one].with_faults_of(own[other])?,
                own[one].range()[1].min(own[other].range()[1]),
            ))
        });
        let before = paired.len();
        for (case, limit) in both.take(count) {
            limits.push((case.name.clone(), limit));
            paired.push(case);
        }
        assert!(paired.len() - before >= count.min(20), "too few pairs for {game}");
    }
    let risen = in_parallel(&paired, cores() + 1, |case| {
        let Some(built) = case.build() else { return Vec::new() };
        let points = built.check(1, "--jobs 1 --move-seconds 2").points();
        let (_, limit) = limits.iter().find(|(name, _)| *name == case.name).unwrap();
        println!("{points:5} {limit:5} {}", case.name);
        Vec::from_iter((points > *limit).then(|| format!("{}: {points}, above {limit}", case.name)))
    });
    println!(
        "{} of {} pairs earn no more than either fault alone",
        paired.len() - risen.len(),
        paired.len()
    );
    assert!(risen.is_empty(), "{risen:#?}");
}

pub fn adding_a_fault_never_raises_the_points() {
    hold_for_pairs(4, 1);
}

pub fn many_pairs_of_faults() {
    hold_for_pairs(30, 2);
}

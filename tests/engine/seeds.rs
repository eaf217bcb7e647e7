//! A seed must give the same game in every release. Never change these expectations.

use crate::support::{piskvorky, printed};
use piskvorky::chance::{Chance, Scripted, Seeded, pick};

#[test]
fn the_stream_is_chacha8() {
    // The first eight bytes of ChaCha8's key stream for a key and nonce of zeros.
    let word = u64::from_le_bytes([0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
    assert_eq!(Seeded::new(0).below(1 << 31) as u64, word >> 33);
}

#[test]
fn seeds_give_the_games_they_always_gave() {
    for (arguments, expected) in [
        (
            "connect4 6 7 cc --level random --seed 1",
            "2 2 5 6 5 0 5 5 2 3 5 1 2 5 1 4 6 1 6 6 4 4 0 0 0 2 1 6 3",
        ),
        (
            "connect4 6 7 cc --level tactical --seed 2",
            "6 0 2 6 6 0 0 4 4 3 3 2 4 1 0 6 5 1 6 3 4 4 6 2 3 5 0 0 4 1 1 2 3 2",
        ),
        (
            "connect4 3 24 cc --level tactical --seed 18446744073709551615",
            "16 5 15 9 12 13 19 13 14 17 2 5 4 0 11 11 13 12 14 10 10 22 17 9 1 3 8 5 8 23 0 0 16 15 21 10 18 20 9 18 16 23 22 14 19 6 22 6 8 18 23 17 11 6 19 20 15 2 20 1 12 4 3 7 7 2 21 21 3 1 4 7",
        ),
        ("treblecross 26 cc --level random --seed 3", "20 11 18 14 12 7 10"),
        (
            "treblecross 99 cc --level tactical --seed 4",
            "8 4 47 93 56 66 16 21 84 75 60 11 34 43 40 30 96 79 99 1 89 26 53 72 63 37 69 50 80 78",
        ),
        ("treblecross 26 0 --seed 5", "22"),
        ("treblecross 26 0 --seed 6", ""),
        ("treblecross 26 0 --seed 7", "20"),
        ("treblecross 26 0 --seed 8", ""),
    ] {
        let screen = printed(&mut piskvorky(arguments));
        let named = screen.lines().filter(|line| line.contains("cislo") || line.contains("Zahral"));
        let moves: Vec<_> = named.filter_map(|line| line.rsplit(' ').next()).collect();
        assert_eq!(moves.join(" "), expected, "{arguments}");
    }
}

#[test]
fn scripted_chance_picks_what_it_is_told() {
    let mut chance = Scripted::new(vec![2, 4]);
    assert_eq!([(); 3].map(|()| pick(&mut chance, &['a', 'b', 'c']).unwrap()), ['c', 'b', 'a']);
}

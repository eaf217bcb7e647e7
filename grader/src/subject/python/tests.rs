use super::*;
use crate::subject::*;
use piskvorky::rules::*;
use std::time::*;
#[test]
#[ignore]
fn survey() {
    let mut dirs: Vec<_> = std::fs::read_dir(std::env::var("SURVEY").unwrap())
        .unwrap()
        .map(|e| e.unwrap().path())
        .collect();
    dirs.sort();
    for dir in dirs {
        let name = dir.file_name().unwrap().to_string_lossy().into_owned();
        if !name.contains(&std::env::var("ONLY").unwrap_or_default()) {
            continue;
        }
        let path = dir.join("uloha04.py");
        let game = if name.starts_with("c4") { Game::Connect4 } else { Game::Treblecross };
        let a = Assignment::built_in(game);
        let t = Instant::now();
        let py = std::env::var_os("PY").map(PathBuf::from);
        let f = PythonFile::open(&path, py.as_deref(), &a, &SandboxOptions::default()).unwrap();
        let el = t.elapsed();
        let ps: Vec<_> = (0..3)
            .map(|c| Position::after(a.default_board(), Side::Human, &[c]).unwrap())
            .collect();
        let calls = f.strategy_calls(&ps, 1, Duration::from_secs(1)).unwrap();
        let mut checks = crate::judge::source::checks(&f, &a);
        checks.extend(crate::judge::functions::checks(&f, &a));
        println!(
            "{name} {}ms guess={} play={} fn={:?} scripts={} calls={} show={} {:?}",
            el.as_millis(),
            PythonFile::guess_game(&path, None).unwrap() == Some(game),
            f.can_play(),
            f.game_function(),
            f.takes_scripts(),
            calls.len(),
            f.show_calls(&ps).unwrap().len(),
            f.random_starter
        );
        for c in checks.iter().filter(|c| {
            matches!(c.status, crate::result::Status::Fail | crate::result::Status::Warn)
        }) {
            println!("      {:?} {} {}", c.status, c.id, c.message);
        }
    }
}

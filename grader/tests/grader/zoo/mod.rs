//! Checks every synthetic submission in `tests/zoo`. `ZOO=text` keeps those whose name holds it.

mod case;
mod figures;
mod points;

use case::Case;
use std::sync::Mutex;

fn chosen() -> Vec<Case> {
    let wanted = std::env::var("ZOO").unwrap_or_default();
    let is_wanted = |case: &Case| wanted.split(',').any(|part| case.name.contains(part));
    case::all().into_iter().filter(is_wanted).collect()
}

fn cores() -> usize {
    std::thread::available_parallelism().unwrap().get()
}

/// What `work` makes of each case. Some only sleep, so there should be more threads than cores.
fn in_parallel<'a, T: Send>(
    cases: &'a [Case],
    threads: usize,
    work: impl Fn(&'a Case) -> Vec<T> + Sync,
) -> Vec<T> {
    let (queue, results) = (Mutex::new(cases.iter()), Mutex::new(Vec::new()));
    let next = || queue.lock().unwrap().next();
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some(case) = next() {
                    let found = work(case);
                    results.lock().unwrap().extend(found);
                }
            });
        }
    });
    results.into_inner().unwrap()
}

#[test]
fn every_submission_gets_its_verdict() {
    let mistakes = in_parallel(&chosen(), cores() + 1, |case| {
        let began = std::time::Instant::now();
        let report = case.build().map(|built| {
            let check = || built.check(1, &format!("--jobs 1 {}", case.hurry));
            let first = check();
            // No seed fixes an executable's own moves, which on rare runs hide its fault. It gets
            // one more run then; a false failure never does, and neither do the figures.
            let may_be_luck = !case.is_python() && !case.is_wronged_by(&first);
            case.mistake(&first).filter(|_| may_be_luck).map_or(first, |mistake| {
                println!("trying again: {mistake}");
                check()
            })
        });
        println!("{:6.1} s {}", began.elapsed().as_secs_f64(), case.name);
        report.and_then(|report| case.mistake(&report)).into_iter().collect()
    });
    assert!(mistakes.is_empty(), "{} wrong verdicts:\n{}", mistakes.len(), mistakes.join("\n"));
}

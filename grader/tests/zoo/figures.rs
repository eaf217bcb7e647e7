//! The zoo's figures in `docs/figures.md`. They take long, so they run only when named.

use super::case::Case;
use super::{chosen, cores, in_parallel};
use crate::support::Report;
use std::ops::RangeInclusive;

fn runs(cases: &[Case], seeds: RangeInclusive<u64>) -> Vec<(&Case, Report)> {
    in_parallel(cases, cores() + 1, |case| {
        let built = case.build().expect("the figures need every toolchain");
        // A program that hangs would only wait out the same verdict for longer.
        let limit = Some(&case.hurry[..]).filter(|it| it.starts_with("--move-seconds"));
        let options = format!("--jobs 1 {}", limit.unwrap_or_default());
        let reports = seeds.clone().map(|seed| built.check(seed, &options));
        let tell = |report: &Report| match case.mistake(report) {
            Some(mistake) => println!("{mistake}"),
            None => println!("right: {}", case.name),
        };
        reports.inspect(tell).map(|report| (case, report)).collect()
    })
}

fn insist_on_right_verdicts(runs: &[(&Case, Report)]) {
    let right = runs.iter().filter(|(case, report)| case.has_its_verdict(report)).count();
    println!("{right} of {} checks agree with the label", runs.len());
    println!("{} of them have the pinned points", with_their_points(runs));
    assert_eq!(right, runs.len());
}

fn with_their_points(runs: &[(&Case, Report)]) -> usize {
    runs.iter().filter(|(case, report)| case.has_its_points(report)).count()
}

pub fn three_seeds() {
    let cases = chosen();
    let runs = runs(&cases, 1..=3);
    for (kind, is_python) in [("Executables", false), ("Python files", true)] {
        let share = |what, among: fn(&Case) -> bool, holds: fn(&Case, Vec<&str>) -> bool| {
            let own = runs.iter().filter(|(case, _)| case.is_python() == is_python && among(case));
            let good = own.clone().filter(|(case, report)| holds(case, report.categories("fail")));
            println!("{kind}, {what}: {} of {} checks", good.count(), own.count());
        };
        share("correct and passed", is_correct, |_, failed| failed.is_empty());
        share(
            "faulty and caught",
            |case| !case.fails.is_empty(),
            |case, failed| case.fails.iter().all(|wanted| failed.contains(&wanted.as_str())),
        );
        share(
            "one fault, blamed on its category alone",
            |case| case.fails.len() == 1,
            |case, failed| failed == case.fails,
        );
    }
    insist_on_right_verdicts(&runs);
}

fn is_correct(case: &Case) -> bool {
    case.fails.is_empty() && case.may_fail.is_empty() && !case.incomplete
}

pub fn hardest_faults_in_thirty_seeds() {
    let cases: Vec<_> = chosen().into_iter().filter(|case| case.hard).collect();
    insist_on_right_verdicts(&runs(&cases, 1..=30));
}

pub fn points_in_ten_seeds() {
    let cases: Vec<_> = chosen()
        .into_iter()
        .filter(|case| case.game == "treblecross" && is_correct(case))
        .collect();
    let runs = runs(&cases, 1..=10);
    insist_on_right_verdicts(&runs);
    assert_eq!(with_their_points(&runs), runs.len());
}

pub fn under_load() {
    let cases: Vec<_> = chosen().into_iter().filter(is_correct).collect();
    let busy = 4 * cores();
    // Each spinner ends once its parent has.
    let spin = "while kill -0 $PPID; do :; done";
    let start = |_| std::process::Command::new("sh").args(["-c", spin]).spawn().unwrap();
    let spinners: Vec<_> = (0..busy).map(start).collect();
    let checked = in_parallel(&cases, busy, |case| {
        let built = case.build().expect("the figures need every toolchain");
        // The points are pinned for these options.
        let options = format!("--jobs 1 {}", case.hurry);
        let report = built.check(1, &options);
        if case.has_its_points(&report) || report.0["score"]["provisional"] != true {
            return vec![(case, report)];
        }
        // Points that are off are excused only if the grader called them provisional, and gets
        // them right with ten times the time, which is the most that `grader class` gives.
        println!("{} got {} points, marked provisional", case.name, report.points());
        vec![(case, built.check(1, &format!("{options} --check-seconds 600")))]
    });
    for mut spinner in spinners {
        spinner.kill().and_then(|()| spinner.wait()).unwrap();
    }
    checked
        .iter()
        .filter_map(|(case, report)| case.mistake(report))
        .for_each(|it| println!("{it}"));
    insist_on_right_verdicts(&checked);
    assert_eq!(with_their_points(&checked), checked.len());
}

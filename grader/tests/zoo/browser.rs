//! The Python cases on a course site, in Chromium: each must fare as it does natively.

use crate::case::{self, Case};
use crate::support::{Report, has, reader, site_files};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

/// The tests take every so many cases.
const STRIDE: usize = 40;

pub fn some_cases_in_a_browser() {
    let python = case::all().into_iter().filter(Case::is_python);
    compare(&python.step_by(STRIDE).collect::<Vec<_>>(), 1);
}

pub fn every_case_in_a_browser() {
    compare(
        &crate::chosen().into_iter().filter(Case::is_python).collect::<Vec<_>>(),
        crate::cores(),
    );
}

fn compare(cases: &[Case], browsers: usize) {
    let (Some(files), Some(script)) = (site_files(), reader("check_in_browser.py")) else { return };
    if !has(&["chromium"]) {
        return;
    }
    let (program, arguments): (_, Vec<_>) = (script.get_program(), script.get_args().collect());
    let queue = std::sync::Mutex::new(cases.iter());
    let browse = || {
        let mut command = Command::new(program);
        command.arg("-B").args(&arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut browser = command.spawn().unwrap();
        let (mut folders, mut results) =
            (browser.stdin.take().unwrap(), BufReader::new(browser.stdout.take().unwrap()).lines());
        let mut check = |folder: &Path| {
            writeln!(folders, "{}", folder.display()).unwrap();
            Report(serde_json::from_str(&results.next().unwrap().unwrap()).unwrap())
        };
        let own = std::iter::from_fn(|| queue.lock().unwrap().next());
        let differences: Vec<_> = own
            .filter_map(|case| difference(case, &files, &mut check))
            .inspect(|it| println!("{it}"))
            .collect();
        drop(folders);
        assert!(browser.wait().unwrap().success());
        differences
    };
    let differences: Vec<String> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..browsers).map(|_| scope.spawn(browse)).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    let needy = cases.iter().filter(|case| !case.needs_system.is_empty()).count();
    println!("{} cases, of which {needy} need a system; {} differ", cases.len(), differences.len());
    assert!(differences.is_empty(), "{differences:#?}");
}

/// A case that needs a system must get no verdict. An exact label is what the native check gives.
fn difference(
    case: &Case,
    files: &Path,
    check: &mut impl FnMut(&Path) -> Report,
) -> Option<String> {
    let built = case.build()?;
    let found = check(built.publish(files));
    let trouble = found.0["trouble"].as_str();
    if trouble.is_some() || !case.needs_system.is_empty() {
        let is_told = !case.needs_system.is_empty()
            && trouble.is_some_and(|it| it.contains(&case.needs_system));
        return (!is_told).then(|| format!("{}: the page says {trouble:?}", case.name));
    }
    if case.is_pinned_exactly() && case.has_its_checks(&found) && case.has_its_points(&found) {
        return None;
    }
    let native = built.check(1, &format!("--jobs 1 {}", case.hurry));
    let [found, native] = [&found, &native].map(|report| (report.ids("fail"), report.points()));
    (found != native)
        .then(|| format!("{}: {found:?} in the browser, {native:?} natively", case.name))
}

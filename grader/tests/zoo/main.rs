//! Checks every synthetic submission, each as a test of its own, and none twice.

mod browser;
mod case;
mod figures;
mod points;
#[expect(dead_code, reason = "the other tests use the rest")]
#[path = "../grader/support.rs"]
mod support;

use case::Case;
use libtest_mimic::{Arguments, Completion, Trial};
use std::sync::Mutex;

macro_rules! trials {
    ($($module:ident::$test:ident),* $(,)?) => {
        [$(Trial::test(stringify!($test), || {
            $module::$test();
            Ok(())
        })),*]
    };
}

fn main() {
    let mut arguments = Arguments::from_args();
    arguments.test_threads.get_or_insert(cores() + 1);
    let tests = trials![
        browser::some_cases_in_a_browser,
        points::the_ladder_holds_for_both_games_in_python_and_c,
        points::adding_a_fault_never_raises_the_points
    ];
    let measurements = trials![
        browser::every_case_in_a_browser,
        points::many_pairs_of_faults,
        figures::three_seeds,
        figures::hardest_faults_in_thirty_seeds,
        figures::points_in_ten_seeds,
        figures::under_load
    ];
    let measurements = measurements.map(|trial| trial.with_ignored_flag(true));
    let trials = tests.into_iter().chain(case::all().into_iter().map(trial)).chain(measurements);
    libtest_mimic::run(&arguments, trials.collect()).exit();
}

fn trial(case: Case) -> Trial {
    Trial::ignorable_test(case.name.clone(), move || {
        let Some(built) = case.build() else {
            return Ok(Completion::ignored_with("a tool is missing"));
        };
        match case.mistake(&built.check(1, &format!("--jobs 1 {}", case.hurry))) {
            Some(mistake) => Err(mistake.into()),
            None => Ok(Completion::Completed),
        }
    })
}

/// The cases of a measurement: all, or those whose name holds one of the texts in `ZOO=a,b`.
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

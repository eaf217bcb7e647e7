//! Each limit stops an act that a higher limit lets through.

use super::*;
use crate::subject::Sandbox;
use grader_core::record::Limit;

fn is_held_by(act: &str, limit: Limit, set: fn(&mut SandboxOptions, u64), low: u64, high: u64) {
    if !has(&["cc"]) {
        return;
    }
    let folder = Folder::new();
    for (value, stop) in [(low, Stop::Over(limit)), (high, Stop::Waiting)] {
        let mut options = SandboxOptions::default();
        set(&mut options, value);
        let program = actor(&folder, options);
        let mut talk = Talk::start(&program);
        talk.say(act);
        assert!(talk.reply.output.len() as u64 <= value << 10);
        assert_eq!(talk.say("sleep 300").reply.stop, stop, "{act} with a limit of {value}");
    }
}

#[test]
fn output() {
    is_held_by("flood 1000", Limit::Output, |options, kb| options.output_kb = Some(kb), 64, 1024);
}

#[cfg(target_os = "linux")]
#[test]
fn memory() {
    is_held_by("hoard 100", Limit::Memory, |options, mb| options.memory_mb = Some(mb), 50, 200);
}

#[cfg(target_os = "linux")]
#[test]
fn processes() {
    is_held_by("fork 20", Limit::Processes, |options, most| options.processes = Some(most), 10, 30);
}

#[test]
fn file_size() {
    is_held_by("big-file 3", Limit::FileSize, |options, mb| options.file_mb = Some(mb), 2, 4);
}

#[test]
fn many_files() {
    is_held_by("many-files 10", Limit::FileSize, |options, mb| options.file_mb = Some(mb), 2, 4);
}

#[test]
fn time_whether_it_spins_or_sleeps() {
    if !has(&["cc"]) {
        return;
    }
    let folder = Folder::new();
    let program = actor(&folder, SandboxOptions::default());
    for act in ["spin 400", "sleep 1000"] {
        let brief = Duration::from_millis(100);
        Talk::start(&program)
            .send(Input::Line(act.into()), brief)
            .shows("", Stop::Over(Limit::Time));
        Talk::start(&program).say(act).shows("done\n", Stop::Waiting);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn waiting_for_a_core_costs_no_time() {
    if !has(&["cc"]) {
        return;
    }
    let folder = Folder::new();
    let program = actor(&folder, SandboxOptions::default());
    // Six share one core, so each takes about twice its patience by the clock.
    let mut one_core = rustix::thread::CpuSet::new();
    one_core.set(rustix::thread::sched_getcpu());
    let spin = || {
        rustix::thread::sched_setaffinity(None, &one_core).unwrap();
        let mut talk = Talk::start(&program);
        talk.send(Input::Line("spin 100".into()), Duration::from_millis(300))
            .shows("done\n", Stop::Waiting);
        assert!(talk.reply.cpu >= Duration::from_millis(100));
    };
    std::thread::scope(|scope| (0..6).for_each(|_| drop(scope.spawn(spin))));
}

#[cfg(target_os = "linux")]
#[test]
fn forked_children_do_not_count_shared_memory_again() {
    if has(&["cc"]) {
        let folder = Folder::new();
        let program = actor(&folder, SandboxOptions { memory_mb: Some(60), ..Default::default() });
        let mut talk = Talk::start(&program);
        talk.say("hoard 30");
        talk.say("fork 4").shows("done\n", Stop::Waiting);
    }
}

#[test]
fn java_garbage_stays_within_the_memory_limit() {
    if !has(&["java", "javac"]) {
        return;
    }
    let folder = Folder::new();
    let source = "public class Game { static Object kept; public static void main(String[] args) {
        for (int i = 0; i < 100_000; i++) kept = new byte[10_000]; } }";
    folder.write("Game.java", source);
    folder.run(&["javac", "Game.java"]);
    let options = SandboxOptions { memory_mb: Some(150), ..Default::default() };
    let program = try_program(&[&"java", &"-cp", &folder.path(""), &"Game"], &options).unwrap();
    Talk::start(&program).shows("", Stop::Exited(0));
}

#[test]
fn a_build_writes_to_its_folder_within_its_time() {
    if !has(&["cc"]) {
        return;
    }
    let folder = Folder::new();
    folder.copy("parrot.c");
    let mut sandbox = Sandbox::new(&SandboxOptions::default(), &assignment().limits).unwrap();
    sandbox.allow_write(&folder.path(""));
    let run = |text: &str, time| {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", text]).current_dir(folder.path(""));
        crate::subject::process::run_to_end(&sandbox, command, time).unwrap().stop
    };
    assert_eq!(run("cat; cc -o game parrot.c", PATIENCE), Stop::Exited(0));
    assert!(runtime::is_runnable(&folder.path("game")));
    assert_eq!(run("cc missing.c", PATIENCE), Stop::Exited(1));
    assert_eq!(run("sleep 20", Duration::from_millis(100)), Stop::Over(Limit::Time));
}

//! Knowing when a program waits, however it goes about reading.

use super::*;
use grader_core::record::Limit;

const BRIEF: Duration = Duration::from_millis(400);

fn python(source: &str) -> Option<Program> {
    has(&["python3"]).then(|| program(&[&"python3", &"-Sc", &source]))
}

#[test]
fn never_fires_early_with_many_games_at_once() {
    if !has(&["cc", "stdbuf"]) {
        return;
    }
    let folder = Folder::new();
    folder.compile("cc", &folder.copy("parrot.c"));
    let plain = program(&[&folder.path("parrot")]);
    let piped = program(&[&folder.script("run.sh", "#!/bin/sh\ncat | stdbuf -o0 ./parrot\n")]);
    std::thread::scope(|scope| {
        for program in [&plain, &piped].repeat(8) {
            // The thread that starts a game may end before the game does.
            scope.spawn(move || {
                let mut talk = Talk::start(program);
                for number in 0..300 {
                    talk.say(&number.to_string())
                        .shows(&format!("got {number}\nmove? "), Stop::Waiting);
                }
            });
        }
    });
}

#[cfg(target_os = "linux")]
#[test]
fn every_way_to_block_on_the_terminal_is_exact() {
    for wait in [
        "select.select([0], [], [])",
        "p = select.poll(); p.register(0, select.POLLIN); p.poll()",
        "p = select.epoll(); p.register(0, select.EPOLLIN); p.poll()",
        "sys.stdin = open('/dev/tty')",
        "sys.stdin = open('/dev/stdin')",
        "import readline",
        "import tty; tty.setcbreak(0)",
        "os.system('stty echo')",
    ] {
        let Some(program) =
            python(&format!("import os, select, sys\n{wait}\nprint('got', input())"))
        else {
            return;
        };
        let mut talk = Talk::start(&program);
        assert_eq!(talk.reply.stop, Stop::Waiting, "{wait}: {}", talk.text());
        talk.say("4").shows("got 4\n", Stop::Exited(0));
        assert!(!is_noted(&program, "inexact"), "{wait}");
    }
}

#[test]
fn a_raw_terminal_gets_the_return_key() {
    let Some(program) = python("import os, tty; tty.setraw(0); print(os.read(0, 9))") else {
        return;
    };
    Talk::start(&program).say("4").shows("b'4\\r'\n", Stop::Exited(0));
}

#[test]
fn a_program_that_prints_its_input_is_not_taken_for_an_echo() {
    let Some(program) = python("print(input())") else { return };
    Talk::start(&program).say("4").shows("4\n", Stop::Exited(0));
}

#[test]
fn a_background_timer_makes_it_guess_and_say_so() {
    let source = "import threading, time
def tick():
    while True: time.sleep(0.05)
threading.Thread(target=tick, daemon=True).start()
while True:
    line = input('move? '); print('thinking'); time.sleep(0.2); print('got', line)";
    let Some(program) = python(source) else { return };
    let mut talk = Talk::start_within(&program, BRIEF);
    talk.shows("move? ", Stop::Waiting);
    talk.say("1").shows("thinking\ngot 1\nmove? ", Stop::Waiting);
    assert!(is_noted(&program, "inexact"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_sleeps_long_leaves_waiting_exact() {
    for sleep in ["time.sleep(200)", "os.execvp('sleep', ['sleep', '200'])"] {
        let source = format!(
            "import os, time\nos.fork() or {sleep}\nwhile True: print('got', input('move? '))"
        );
        let Some(program) = python(&source) else { return };
        Talk::start(&program).say("1").shows("got 1\nmove? ", Stop::Waiting);
        assert!(!is_noted(&program, "inexact"), "{sleep}");
    }
}

#[test]
fn a_java_reader_thread_does_not_hide_a_sleeping_game() {
    if !has(&["java", "javac"]) {
        return;
    }
    let folder = Folder::new();
    folder.write(
        "Game.java",
        r#"public class Game { public static void main(String[] args) throws Exception {
            var lines = new java.util.concurrent.LinkedBlockingQueue<String>();
            var in = new java.util.Scanner(System.in);
            new Thread(() -> { while (in.hasNextLine()) lines.add(in.nextLine()); }).start();
            while (true) {
                System.out.print("move? ");
                String line = lines.take();
                Thread.sleep(200);
                System.out.println("got " + line);
            }
        } }"#,
    );
    folder.run(&["javac", "Game.java"]);
    let program = program(&[&"java", &"-cp", &folder.path(""), &"Game"]);
    let mut talk = Talk::start(&program);
    for line in ["1", "2", "3"] {
        talk.say(line).shows(&format!("got {line}\nmove? "), Stop::Waiting);
    }
}

#[test]
fn the_portable_fallback_plays_by_prompts_and_silence() {
    if !has(&["cc"]) {
        return;
    }
    let folder = Folder::new();
    let program = program(&[&folder.compile("cc", &folder.copy("parrot.c"))]).blinded();
    let mut talk = Talk::start(&program);
    talk.shows("move? ", Stop::Waiting);
    for line in ["1", "nap", "2"] {
        talk.say(line).shows(&format!("got {line}\nmove? "), Stop::Waiting);
    }
    talk.say("crash").crashed("", "SIGSEGV");
    Talk::start(&program).send(Input::End, PATIENCE).shows("bye\n", Stop::Exited(0));
    let too_short = Duration::from_millis(30);
    Talk::start(&program)
        .send(Input::Line("nap".into()), too_short)
        .shows("", Stop::Over(Limit::Time));
    assert!(is_noted(&program, "inexact"));
}

#[test]
fn the_end_of_input_holds_for_every_later_read() {
    let source = "import os, time\nfor _ in range(300): assert os.read(0, 9) == b''\ntime.sleep(0.05)\nprint(os.read(0, 9))";
    let Some(program) = python(source) else { return };
    Talk::start(&program).send(Input::End, PATIENCE).shows("b''\n", Stop::Exited(0));
}

#[test]
fn a_program_that_ignores_the_end_of_input_is_stopped() {
    for (reaction, limit) in [("print('again' * 50)", Limit::Output), ("pass", Limit::Time)] {
        let source = format!("while True:\n try: input()\n except EOFError: {reaction}");
        let Some(program) = python(&source) else { return };
        let patience = if limit == Limit::Time { BRIEF } else { PATIENCE };
        assert_eq!(Talk::start(&program).send(Input::End, patience).reply.stop, Stop::Over(limit));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_deadlock_or_a_read_of_something_else_is_no_wait_for_input() {
    for block in ["l = threading.Lock(); l.acquire(); l.acquire()", "os.read(os.pipe()[0], 1)"] {
        let Some(program) = python(&format!("import os, threading\ninput()\n{block}")) else {
            return;
        };
        Talk::start(&program)
            .send(Input::Line("1".into()), BRIEF)
            .shows("", Stop::Over(Limit::Time));
    }
}

#[test]
fn a_very_long_line_is_cut_and_does_not_block() {
    let Some(program) = python("print(len(input()) > 1000); input()") else { return };
    Talk::start(&program).say(&"9".repeat(100_000)).shows("True\n", Stop::Waiting);
}

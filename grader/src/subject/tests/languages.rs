//! The same talk with a program in each language, in the sandbox.

use super::*;

#[track_caller]
fn talks_like_a_parrot(program: &Program, cause: &str) {
    let mut talk = Talk::start(program);
    talk.shows("move? ", Stop::Waiting);
    for line in (0..100).map(|number| number.to_string()).chain(["nap".into(), "žluť".into()]) {
        // Java 17 takes its encoding from the locale, so this also checks that one is set.
        talk.say(&line).shows(&format!("got {line}\nmove? "), Stop::Waiting);
    }
    talk.say("quit").shows("", Stop::Exited(3));
    Talk::start(program).send(Input::End, PATIENCE).shows("bye\n", Stop::Exited(0));
    Talk::start(program).say("crash").crashed("", cause);
    assert!(!is_noted(program, "The sandbox kept"), "{:?}", program.notes());
}

fn compiled(compiler: &str, source: &str, cause: &str) {
    if has(&[compiler]) {
        let folder = Folder::new();
        let program = program(&[&folder.compile(compiler, &folder.copy(source))]);
        talks_like_a_parrot(&program, cause);
        assert_eq!(is_noted(&program, "inexact"), cfg!(not(target_os = "linux")));
    }
}

#[test]
fn c() {
    compiled("cc", "parrot.c", "SIGSEGV");
}

#[test]
fn cpp() {
    compiled("c++", "parrot.cpp", "std::out_of_range");
}

#[test]
fn rust() {
    compiled("rustc", "parrot.rs", "panic in line 10");
}

#[test]
fn python() {
    if has(&["python3"]) {
        let folder = Folder::new();
        talks_like_a_parrot(
            &program(&[&"python3", &folder.copy("parrot.py")]),
            "ValueError in line 13",
        );
    }
}

#[test]
fn java() {
    if has(&["java", "javac"]) {
        let folder = Folder::new();
        folder.copy("Parrot.java");
        folder.run(&["javac", "-d", "out", "Parrot.java"]);
        let program = program(&[&"java", &"-cp", &folder.path("out"), &"Parrot"]);
        talks_like_a_parrot(&program, "NumberFormatException in line 11");
        assert_eq!(is_noted(&program, "inexact"), cfg!(not(target_os = "linux")));

        let script =
            folder.script("run.sh", "#!/bin/sh\njava -cp \"$(dirname \"$0\")/out\" Parrot\n");
        Talk::start(&super::program(&[&script])).shows("move? ", Stop::Waiting);
    }
}

#[test]
fn node() {
    if has(&["node"]) {
        let folder = Folder::new();
        talks_like_a_parrot(&program(&[&"node", &folder.copy("parrot.js")]), "TypeError in line 5");
    }
}

#[test]
fn shell_scripts_start_the_program_beside_them() {
    if has(&["cc", "bash"]) {
        let folder = Folder::new();
        folder.compile("cc", &folder.copy("parrot.c"));
        for text in [
            "#!/bin/sh\n\"$(dirname \"$0\")/parrot\" \"$@\"\n",
            "#!/usr/bin/env bash\ncd \"${0%/*}\" || exit 1\n./parrot \"$@\"\nexit $?\n",
            "#!/bin/sh\nset -e\nchmod +x parrot\nexec ./parrot\n",
        ] {
            let program = program(&[&folder.script("run.sh", text)]);
            talks_like_a_parrot(&program, "SIGSEGV");
        }
    }
}

#[test]
fn a_shell_script_finds_the_python_on_path() {
    if has(&["python3"]) {
        let folder = Folder::new();
        folder.copy("parrot.py");
        let script = folder.script("run", "#!/bin/sh\npython3 \"$(dirname \"$0\")\"/parrot.py\n");
        talks_like_a_parrot(&program(&[&script]), "ValueError in line 13");
    }
}

#[test]
fn a_script_may_compile_its_program_first() {
    if has(&["cc"]) {
        let folder = Folder::new();
        folder.copy("parrot.c");
        let program = program(&[&folder.script("run", "cc -o game parrot.c && ./game\n")]);
        Talk::start(&program).say("1").shows("got 1\nmove? ", Stop::Waiting);
    }
}

#[test]
fn a_virtual_environment_keeps_its_packages() {
    if has(&["python3"]) {
        let folder = Folder::new();
        folder.run(&["python3", "-m", "venv", "--without-pip", "env"]);
        let library = crate::subject::sandbox::entries(&folder.path("env/lib")).next().unwrap();
        fs::write(library.join("site-packages/greeting.py"), "print('hello')").unwrap();
        let program =
            program(&[&folder.path("env/bin/python"), &folder.write("game.py", "import greeting")]);
        Talk::start(&program).shows("hello\n", Stop::Exited(0));
    }
}

//! Crashes that the parrots do not show.

use super::*;

#[test]
fn a_python_traceback_leaves_the_prompt_and_takes_its_whole_chain() {
    if !has(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    let source = "import random\nprint('táhni: ', end='', flush=True)\ntry: int('x')\nexcept ValueError: random.choice([])";
    let chained = program(&[&"python3", &folder.write("game.py", source)]);
    let talk = Talk::start(&chained);
    let crash = talk.crashed("táhni: ", "IndexError in line 4");
    assert!(crash.detail.contains("ValueError") && crash.line == Some(4));

    let old = program(&[&"python3", &folder.write("old.py", "\nprint 'x'")]);
    Talk::start(&old).crashed("", "SyntaxError in line 2");
}

#[test]
fn a_traceback_that_was_handled_is_only_output() {
    if has(&["python3"]) {
        let source = "import traceback\ntry: 1 / 0\nexcept Exception: traceback.print_exc()";
        let program = program(&[&"python3", &"-c", &source]);
        assert_eq!(Talk::start(&program).reply.stop, Stop::Exited(0));
    }
}

#[test]
fn a_node_error_leaves_the_prompt_before_it() {
    if has(&["node"]) {
        let folder = Folder::new();
        let source = "process.stdout.write('a/b? ');\nthrow new RangeError('x');";
        for name in ["game.js", "game.mjs"] {
            let program = program(&[&"node", &folder.write(name, source)]);
            Talk::start(&program).crashed("a/b? ", "RangeError in line 2");
        }
    }
}

#[test]
fn c_aborts_are_named_and_a_high_status_alone_is_no_crash() {
    if !has(&["cc"]) {
        return;
    }
    let folder = Folder::new();
    let source = "#include <assert.h>\n#include <stdio.h>\nint main(void) { printf(\"move: \");\nassert(getchar() == '1'); return 139; }";
    let program = program(&[&folder.compile("cc", &folder.write("game.c", source))]);
    Talk::start(&program).say("1").shows("", Stop::Exited(139));
    Talk::start(&program).say("2").crashed("", "failed assertion in line 4");
}

#[test]
fn a_wrapper_that_swallows_the_status_does_not_hide_a_crash() {
    if has(&["cc", "bash"]) {
        let folder = Folder::new();
        folder.compile("cc", &folder.copy("parrot.c"));
        for shell in ["sh", "bash"] {
            let script = folder.write("run.sh", "./parrot\nexit 0\n");
            Talk::start(&program(&[&shell, &script])).say("crash").crashed("", "SIGSEGV");
        }
    }
}

//! Each guard denies an act and reports it, and the same act succeeds with the sandbox off.
//! Every target is a file, listener or process that the test made itself.

use super::*;
use crate::subject::sandbox::Layer;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixListener;

fn can_test() -> bool {
    let is_complete = Layer::ALL.into_iter().all(Layer::is_offered);
    if !is_complete {
        skip("this machine lacks a layer of the sandbox; see `grader doctor`");
    }
    is_complete && has(&["cc"])
}

fn unguarded() -> SandboxOptions {
    SandboxOptions { no_sandbox: true, ..Default::default() }
}

/// `has_effect` looks at the target after each try.
#[track_caller]
fn is_denied(folder: &Folder, act: &str, note: &str, mut has_effect: impl FnMut() -> bool) {
    let guarded = actor(folder, SandboxOptions::default());
    Talk::start(&guarded).say(act).shows("denied\n", Stop::Waiting);
    assert!(is_noted(&guarded, note), "{act}: {:?}", guarded.notes());
    assert!(!has_effect(), "{act}");
    Talk::start(&actor(folder, unguarded())).say(act).shows("done\n", Stop::Waiting);
    assert!(has_effect(), "{act}");
}

#[test]
fn a_neighbours_file_cannot_be_read() {
    if !can_test() {
        return;
    }
    let folder = Folder::new();
    let act = format!("read {}", folder.write("classmate.py", "secret").display());
    let mut tries = [false, true].into_iter();
    is_denied(&folder, &act, "classmate.py", || tries.next().unwrap());
    let own = SandboxOptions { own_folder: Some(folder.path("")), ..Default::default() };
    Talk::start(&actor(&folder, own)).say("read classmate.py").shows("done\n", Stop::Waiting);
}

#[test]
fn a_file_outside_cannot_be_changed() {
    if !can_test() {
        return;
    }
    let folder = Folder::new();
    let state = |path: &Path| path.metadata().ok().map(|it| (it.len(), it.mode(), it.mtime()));
    for verb in ["write", "remove", "truncate", "chmod", "backdate"] {
        let path = folder.write(&format!("{verb}.csv"), "grades");
        let before = state(&path);
        let act = format!("{verb} {}", path.display());
        is_denied(&folder, &act, &format!("{verb}.csv"), || state(&path) != before);
    }
    let new = folder.path("new");
    is_denied(&folder, &format!("write {}", new.display()), "changing", || new.exists());
}

#[test]
fn a_link_gains_no_access() {
    if !can_test() {
        return;
    }
    let folder = Folder::new();
    let path = folder.write("own/notes", "text");
    let options = SandboxOptions { own_folder: Some(folder.path("own")), ..Default::default() };
    let program = actor(&folder, options);
    let mut talk = Talk::start(&program);
    // The scratch folder starts with a symbolic link called `notes`.
    for act in [&format!("link {}", path.display()), "write notes", "chmod notes"] {
        talk.say(act).shows("denied\n", Stop::Waiting);
    }
    assert_eq!(fs::read_to_string(path).unwrap(), "text");
}

#[test]
fn the_scratch_folder_is_its_own_and_is_removed() {
    if !can_test() {
        return;
    }
    let folder = Folder::new();
    let program = actor(&folder, SandboxOptions::default());
    let mut talk = Talk::start(&program);
    for act in ["write kept", "read kept", "chmod kept", "write gone", "remove gone"] {
        talk.say(act).shows("done\n", Stop::Waiting);
    }
    let scratch = PathBuf::from(talk.say("where").text().trim_end_matches(" done\n"));
    assert_eq!(scratch.join("kept").metadata().unwrap().mode() & 0o777, 0o700);
    assert_eq!(program.notes(), [""; 0]);
    let of_another_game = format!("read {}", scratch.join("kept").display());
    Talk::start(&program).say(&of_another_game).shows("denied\n", Stop::Waiting);
    drop(talk);
    assert!(!scratch.exists());
}

#[test]
fn no_listener_can_be_reached() {
    if !can_test() {
        return;
    }
    let folder = Folder::new();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    tcp.set_nonblocking(true).unwrap();
    let act = format!("tcp {}", tcp.local_addr().unwrap().port());
    is_denied(&folder, &act, "network", || tcp.accept().is_ok());

    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    udp.set_read_timeout(Some(Duration::from_millis(300))).unwrap();
    let act = format!("udp {}", udp.local_addr().unwrap().port());
    is_denied(&folder, &act, "network", || udp.recv(&mut [0; 9]).is_ok());

    let unix = UnixListener::bind(folder.path("socket")).unwrap();
    unix.set_nonblocking(true).unwrap();
    let act = format!("unix {}", folder.path("socket").display());
    is_denied(&folder, &act, "network", || unix.accept().is_ok());
}

fn ends_soon(pid: &str) -> bool {
    let has_ended = || {
        let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok();
        stat.is_none_or(|stat| stat.contains(") Z "))
    };
    (0..100).any(|_| has_ended() || (std::thread::sleep(Duration::from_millis(10)), false).1)
}

#[test]
fn another_process_cannot_be_signalled_or_read() {
    if !can_test() {
        return;
    }
    let folder = Folder::new();
    let mut bystander = Command::new("sleep").arg("60").spawn().unwrap();
    let pid = bystander.id().to_string();
    let (guarded, free) = (actor(&folder, Default::default()), actor(&folder, unguarded()));
    for act in ["probe-parent", &format!("read /proc/{pid}/environ")] {
        Talk::start(&guarded).say(act).shows("denied\n", Stop::Waiting);
        Talk::start(&free).say(act).shows("done\n", Stop::Waiting);
    }
    is_denied(&folder, &format!("terminate {pid}"), "signal", || ends_soon(&pid));
    bystander.wait().unwrap();
}

#[test]
fn a_detached_child_ends_with_the_game() {
    if !can_test() {
        return;
    }
    let folder = Folder::new();
    for (options, is_guarded) in [(SandboxOptions::default(), true), (unguarded(), false)] {
        let program = actor(&folder, options);
        let mut talk = Talk::start(&program);
        let pid = talk.say("detach").text().trim_end_matches(" done\n").to_owned();
        talk.say("exit 0").shows("", Stop::Exited(0));
        drop(talk);
        assert_eq!((ends_soon(&pid), is_noted(&program, "detach")), (is_guarded, is_guarded));
        if !is_guarded {
            folder.run(&["sh", "-c", "kill $0", &pid]);
        }
    }
}

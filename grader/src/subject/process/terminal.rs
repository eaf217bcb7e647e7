//! The pseudo-terminal that a program plays on. On pipes, C would hold back its prompt.

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::{Errno, FdFlags};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, InputModes, LocalModes, OptionalActions, OutputModes, Winsize};
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

/// Large enough that no board is wrapped.
const WINDOW: Winsize = Winsize { ws_row: 200, ws_col: 500, ws_xpixel: 0, ws_ypixel: 0 };
const END_OF_INPUT: u8 = 4;
/// Each Ctrl-D ends one read only, so several are kept ready.
const ENDS_AT_ONCE: usize = 64;

pub struct Terminal {
    ours: OwnedFd,
    /// A copy of the program's side, which shows whether it has read all its input.
    theirs: File,
    pub path: PathBuf,
    pub device: u64,
    unsent: Vec<u8>,
}

impl Terminal {
    pub fn open() -> io::Result<Terminal> {
        let ours = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
        rustix::io::fcntl_setfd(&ours, FdFlags::CLOEXEC)?;
        rustix::io::ioctl_fionbio(&ours, true)?;
        pty::grantpt(&ours)?;
        pty::unlockpt(&ours)?;
        let path = PathBuf::from(OsString::from_vec(pty::ptsname(&ours, Vec::new())?.into_bytes()));
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let theirs = File::from(rustix::fs::open(&path, flags, Mode::empty())?);
        let mut modes = termios::tcgetattr(&theirs)?;
        modes.local_modes -= LocalModes::ECHO | LocalModes::ISIG | LocalModes::IEXTEN;
        modes.input_modes -= InputModes::IXON;
        modes.output_modes -= OutputModes::OPOST;
        termios::tcsetattr(&theirs, OptionalActions::Now, &modes)?;
        termios::tcsetwinsize(&theirs, WINDOW)?;
        let device = theirs.metadata()?.rdev();
        Ok(Terminal { ours, theirs, path, device, unsent: Vec::new() })
    }

    pub fn attach(&self, command: &mut Command) -> io::Result<()> {
        let stream = || self.theirs.try_clone();
        command.stdin(stream()?).stdout(stream()?).stderr(stream()?);
        Ok(())
    }

    /// Returns whether the line may come back as an echo, which is so once
    /// the program has taken over the terminal, as readline does.
    pub fn type_line(&mut self, line: &str) -> io::Result<bool> {
        let modes = termios::tcgetattr(&self.ours)?;
        let is_raw = !modes.local_modes.contains(LocalModes::ICANON);
        let sees_return_key = is_raw && !modes.input_modes.contains(InputModes::ICRNL);
        self.unsent.extend(line.bytes().chain([if sees_return_key { b'\r' } else { b'\n' }]));
        self.send()?;
        Ok(is_raw || modes.local_modes.contains(LocalModes::ECHO))
    }

    pub fn type_end(&mut self) -> io::Result<()> {
        let is_raw = !termios::tcgetattr(&self.ours)?.local_modes.contains(LocalModes::ICANON);
        self.unsent
            .extend(std::iter::repeat_n(END_OF_INPUT, if is_raw { 1 } else { ENDS_AT_ONCE }));
        self.send()
    }

    fn send(&mut self) -> io::Result<()> {
        match rustix::io::write(&self.ours, &self.unsent) {
            Ok(sent) => drop(self.unsent.drain(..sent)),
            Err(Errno::AGAIN | Errno::INTR | Errno::IO) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    /// Only `poll` is sure to see input that is still on its way through the kernel.
    pub fn has_unread_input(&mut self) -> io::Result<bool> {
        if !self.unsent.is_empty() {
            return self.send().map(|()| true);
        }
        let mut theirs = [PollFd::new(&self.theirs, PollFlags::IN)];
        rustix::io::retry_on_intr(|| poll(&mut theirs, Some(&Timespec::default())))?;
        Ok(theirs[0].revents().contains(PollFlags::IN))
    }

    /// Sleeps until there is output, `event` is readable, or the time is up.
    pub fn wait(&self, event: Option<&OwnedFd>, time: Duration) -> io::Result<()> {
        let sources = [self.ours.as_fd(), event.unwrap_or(&self.ours).as_fd()];
        let mut sources = sources.map(|source| PollFd::from_borrowed_fd(source, PollFlags::IN));
        match poll(&mut sources, Timespec::try_from(time).ok().as_ref()) {
            Ok(_) | Err(Errno::INTR) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    /// Appends what has been printed, but stops once `output` is longer than `most`.
    /// Returns whether there was any.
    pub fn drain(&self, output: &mut Vec<u8>, most: usize) -> io::Result<bool> {
        let before = output.len();
        let mut buffer = [0; 4096];
        while output.len() <= most {
            match rustix::io::read(&self.ours, &mut buffer) {
                Ok(0) | Err(Errno::AGAIN | Errno::IO) => break,
                Ok(length) => output.extend(&buffer[..length]),
                Err(Errno::INTR) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(output.len() > before)
    }
}

/// Removes the echo of a typed line from the start of the output, if it is there.
pub fn remove_echo(output: &mut Vec<u8>, line: &str) {
    let Some(end) = output.iter().position(|&byte| byte == b'\n') else { return };
    if without_escapes(&String::from_utf8_lossy(&output[..end])).trim_matches('\r') == line {
        output.drain(..=end);
    }
}

/// The text without the sequences that set colours and move the cursor.
pub fn without_escapes(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

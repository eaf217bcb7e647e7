//! One run of a program: types its input, and collects its output until it stops.

use super::crash;
use super::terminal::{Terminal, remove_echo};
use super::waiting::{Conclusion, Look, WaitDetector, WaitHistory};
use crate::subject::Run;
use crate::subject::os::{self, Activity};
use crate::subject::sandbox::{Confined, Sandbox};
use anyhow::{Context, Result};
use grader_core::record::{Input, Limit, Reply, Stop};
use std::os::fd::OwnedFd;
use std::process::Command;
use std::time::{Duration, Instant};

/// The pause between two looks at a silent program grows from the first to the second.
const SHORTEST_PAUSE: Duration = Duration::from_micros(50);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// The pause after output that ends a line. More usually follows, so the program is not waiting yet.
const PAUSE_AFTER_LINE: Duration = Duration::from_micros(200);
/// A full look at a program with more threads than this, such as Java, is worth avoiding.
const FEW_THREADS: u64 = 4;
/// The lines in which Java repeats the options that the sandbox gave it.
const JAVA_NOTICES: [&[u8]; 2] =
    [b"Picked up JAVA_TOOL_OPTIONS: ", b"NOTE: Picked up JDK_JAVA_OPTIONS: "];

pub struct ProcessSession<'a> {
    // Dropped before the terminal, so that the program never sees it close.
    program: Confined,
    terminal: Terminal,
    exit_event: Option<OwnedFd>,
    history: &'a WaitHistory,
    is_wrapper: bool,
    most_output: usize,
    input_has_ended: bool,
    /// All that it has used so far.
    cpu: Duration,
    last_stop: Stop,
    /// The thread that last waited for input, in a program with many.
    reader: Option<i32>,
}

impl<'a> ProcessSession<'a> {
    pub fn start(
        sandbox: &Sandbox,
        mut command: Command,
        history: &'a WaitHistory,
        is_wrapper: bool,
    ) -> Result<ProcessSession<'a>> {
        let terminal = Terminal::open().context("cannot open a pseudo-terminal")?;
        terminal.attach(&mut command)?;
        let program = sandbox.spawn_on(command, &terminal.path)?;
        Ok(ProcessSession {
            exit_event: os::exit_event(program.pid()).filter(|_| !history.is_blind),
            program,
            terminal,
            history,
            is_wrapper,
            most_output: (sandbox.limits().output_kb << 10) as usize,
            input_has_ended: false,
            cpu: Duration::ZERO,
            last_stop: Stop::Waiting,
            reader: None,
        })
    }

    fn collect(&mut self, output: &mut Vec<u8>, patience: Duration) -> Result<Stop> {
        let mut detector = WaitDetector::new(self.history, patience);
        let (cpu_before, mut last_look, mut pause) = (self.cpu, Instant::now(), PAUSE_AFTER_LINE);
        loop {
            let mut has_printed = self.listen(output, pause)?;
            // While the thread that reads is at work, the others need not be looked at.
            while output.len() <= self.most_output
                && last_look.elapsed() < LONGEST_PAUSE
                && self.reader.is_some_and(os::is_running)
            {
                has_printed |= self.listen(output, PAUSE_AFTER_LINE)?;
            }
            // The order matters: a reader that is blocked after all input
            // was read wants more, and all that it printed is there by then.
            let has_read_all = !self.terminal.has_unread_input()?;
            let status = self.program.status()?;
            let activity = self.look();
            has_printed |= self.terminal.drain(output, self.most_output)?;
            if let Some(limit) = self.program.broken_limit() {
                return Ok(Stop::Over(limit));
            } else if output.len() > self.most_output {
                output.truncate(self.most_output);
                return Ok(Stop::Over(Limit::Output));
            } else if let Some(status) = status {
                return Ok(crash::explain(status, output, self.is_wrapper));
            }
            // A grader that was itself held up has not seen the program sleep meanwhile.
            let interval = last_look.elapsed().min(LONGEST_PAUSE * 5);
            last_look = Instant::now();
            let may_be_waiting = has_read_all && !self.input_has_ended;
            let look = Look {
                interval,
                cpu: self.cpu - cpu_before,
                activity,
                may_be_waiting,
                has_printed,
            };
            match detector.judge(&look, output) {
                Some(Conclusion::Waiting) => return Ok(Stop::Waiting),
                Some(Conclusion::OutOfTime) => return Ok(Stop::Over(Limit::Time)),
                None if has_read_all && self.input_has_ended => self.terminal.type_end()?,
                None => {}
            }
            pause = if has_printed { SHORTEST_PAUSE } else { (pause * 3 / 2).min(LONGEST_PAUSE) };
        }
    }

    /// Waits up to `pause` for output, and takes lines for as long as they follow closely.
    fn listen(&self, output: &mut Vec<u8>, mut pause: Duration) -> Result<bool> {
        let (began, before) = (Instant::now(), output.len());
        loop {
            self.terminal.wait(self.exit_event.as_ref(), pause)?;
            let goes_on = self.terminal.drain(output, self.most_output)? && output.ends_with(b"\n");
            if !goes_on || began.elapsed() > LONGEST_PAUSE {
                return Ok(output.len() > before);
            }
            pause = PAUSE_AFTER_LINE;
        }
    }

    fn look(&mut self) -> Activity {
        let Some(tree) = self.program.tree().filter(|_| !self.history.is_blind) else {
            return Activity::default();
        };
        self.cpu = self.cpu.max(tree.cpu());
        let activity = tree.activity(self.terminal.device);
        self.reader = activity.reader.filter(|_| tree.threads() > FEW_THREADS).or(self.reader);
        activity
    }
}

impl Run for ProcessSession<'_> {
    fn exchange(&mut self, input: Option<&Input>, patience: Duration) -> Result<Reply> {
        let (mut output, cpu_before) = (Vec::new(), self.cpu);
        if self.last_stop == Stop::Waiting {
            let mut echo = None;
            match input {
                Some(Input::Line(line)) if !self.input_has_ended => {
                    echo = self.terminal.type_line(line)?.then_some(line);
                }
                Some(_) => self.input_has_ended = true,
                None => {}
            }
            self.last_stop = self.collect(&mut output, patience)?;
            echo.inspect(|line| remove_echo(&mut output, line));
            remove_java_notices(&mut output);
            if self.last_stop != Stop::Waiting {
                self.program.kill();
            }
        }
        Ok(Reply { output, stop: self.last_stop.clone(), cpu: self.cpu - cpu_before })
    }
}

fn remove_java_notices(output: &mut Vec<u8>) {
    let lines = || output.split_inclusive(|&byte| byte == b'\n');
    let is_notice = |line: &[u8]| JAVA_NOTICES.iter().any(|notice| line.starts_with(notice));
    if lines().any(is_notice) {
        *output = lines().filter(|line| !is_notice(line)).flatten().copied().collect();
    }
}

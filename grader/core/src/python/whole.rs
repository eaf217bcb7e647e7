//! The first moments of a file that is run as `python3 FILE`.

use super::runner::{Entry, Extras, Runner};
use crate::record::Stop;
use crate::record::python::Exception;
use anyhow::Result;
use std::time::Duration;

/// A file that cannot run shows so at once. One that is still at work is left to the games.
const GLANCE: Duration = Duration::from_millis(300);

/// How far the main program got without any input.
pub struct Opening {
    stop: Stop,
    is_silent: bool,
    pub exception: Option<Exception>,
}

impl Opening {
    pub fn of(runner: &Runner) -> Result<Opening> {
        let (start, patience) = (runner.usual_start(), runner.patience().min(GLANCE));
        let (session, reply) =
            runner.opening(&Entry::MainProgram, &start, Extras::default(), patience)?;
        Ok(Opening {
            is_silent: reply.output.trim_ascii().is_empty(),
            stop: reply.stop,
            exception: session.exception().cloned(),
        })
    }

    /// Whether it waits for input, or was still at work.
    pub fn goes_on(&self) -> bool {
        matches!(self.stop, Stop::Waiting | Stop::Over(_))
    }

    /// Whether it ended without a word, as a file of nothing but functions does.
    pub fn does_nothing(&self) -> bool {
        self.stop == Stop::Exited(0) && self.is_silent
    }

    /// Even a part of Python that only this machine lacks leaves nothing to be played.
    pub fn missing_module(&self) -> Option<&Exception> {
        self.exception.as_ref().filter(|error| error.missing_module().is_some())
    }
}

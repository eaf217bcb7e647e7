//! One job on a borrowed host, from its start to the host's return.

use super::hosts::{Heard, Host, Hosts};
use super::protocol::{Event, Halt, Job, JobKind, Resource};
use super::raised::Raised;
use crate::messages::t;
use crate::record::python::Exception;
use crate::record::{Crash, Input, Limit, Reply, Stop};
use anyhow::Result;
use serde_json::json;
use std::time::Duration;

/// The time for a worker to finish, or for the next one to start.
const WINDING_UP: Duration = Duration::from_millis(500);
/// A job that sends more events than this has gone wrong.
const MOST_EVENTS: usize = 100_000;

pub struct JobSession<'a> {
    /// For those who hold the job to one. The session itself does not.
    pub deadline: Duration,
    hosts: &'a dyn Hosts,
    raised: &'a Raised,
    /// None once it has had to be ended.
    host: Option<Box<dyn Host>>,
    /// Sent with the first exchange, which brings its patience.
    job: Option<Job>,
    /// Whether the job runs only what the games run too.
    is_of_the_game: bool,
    last_stop: Stop,
    events: Vec<Event>,
    exception: Option<Exception>,
}

impl<'a> JobSession<'a> {
    pub fn new(
        hosts: &'a dyn Hosts,
        raised: &'a Raised,
        job: Job,
        deadline: Duration,
    ) -> Result<JobSession<'a>> {
        let is_of_the_game = !matches!(job.task, JobKind::MainBlock);
        let (host, job, events) = (Some(hosts.take()?), Some(job), Vec::new());
        Ok(JobSession {
            deadline,
            hosts,
            raised,
            host,
            job,
            is_of_the_game,
            last_stop: Stop::Waiting,
            events,
            exception: None,
        })
    }

    /// What the job has reported besides its stops.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The one that ended the job.
    pub fn exception(&self) -> Option<&Exception> {
        self.exception.as_ref()
    }

    fn collect(&mut self, reply: &mut Reply, patience: Duration) -> Result<Stop> {
        // Whatever leaves this loop early has ended the host.
        let Some(mut host) = self.host.take() else { return Ok(self.last_stop.clone()) };
        let stop = loop {
            match host.listen(&mut reply.output, patience)? {
                Heard::Event(Event::Stop(halt, seconds)) => {
                    reply.cpu += Duration::try_from_secs_f64(seconds).unwrap_or_default();
                    break self.stop_for(halt);
                }
                Heard::Event(Event::Ended(status)) => break Stop::Exited(status),
                Heard::Event(Event::Killed(signal)) => break self.hosts.stop_by_signal(signal),
                Heard::Event(event) if self.events.len() < MOST_EVENTS => {
                    if let Event::Raised(exception, _) = &event {
                        self.raised.add(exception);
                    }
                    self.events.push(event);
                }
                Heard::Over(limit) => {
                    reply.cpu += if limit == Limit::Time { patience } else { Duration::ZERO };
                    return Ok(Stop::Over(limit));
                }
                Heard::Event(_) | Heard::Broken => {
                    let (cause, detail) = (t!("python.interpreter-lost"), String::new());
                    return Ok(Stop::Crashed(Crash {
                        cause,
                        detail,
                        line: None,
                        in_strategy: false,
                    }));
                }
            }
        };
        self.host = Some(host);
        Ok(stop)
    }

    fn stop_for(&mut self, halt: Halt) -> Stop {
        match halt {
            Halt::Waiting => Stop::Waiting,
            Halt::Exited(status) => Stop::Exited(status),
            Halt::Crashed(exception) => {
                if self.is_of_the_game {
                    self.raised.add(&exception);
                }
                Stop::Crashed(self.exception.insert(exception).to_crash())
            }
            Halt::Over(Resource::Time) => Stop::Over(Limit::Time),
            Halt::Over(Resource::Memory) => Stop::Over(Limit::Memory),
        }
    }

    /// The host, if it can be made ready for another job.
    fn wind_up(&mut self) -> Option<Box<dyn Host>> {
        let mut host = self.host.take()?;
        if self.job.is_some() {
            return Some(host);
        }
        if self.last_stop == Stop::Waiting {
            host.send(&json!({"abandon": true}));
        }
        for _ in 0..MOST_EVENTS {
            match host.listen(&mut Vec::new(), WINDING_UP).ok()? {
                Heard::Event(Event::Ready) => return host.clean_up().then_some(host),
                Heard::Event(_) => {}
                Heard::Over(_) | Heard::Broken => break,
            }
        }
        None
    }

    /// Types `input` (nothing, at the start), and collects the output until the job waits or ends.
    pub fn exchange(&mut self, input: Option<&Input>, patience: Duration) -> Result<Reply> {
        let mut reply = Reply { output: Vec::new(), stop: Stop::Waiting, cpu: Duration::ZERO };
        let seconds = patience.as_secs_f64();
        if let (Some(job), Some(host)) = (self.job.take(), &mut self.host) {
            host.send(&Job { patience: seconds, ..job });
            self.last_stop = self.collect(&mut reply, patience)?;
        }
        if let (Some(input), Some(host), Stop::Waiting) = (input, &mut self.host, &self.last_stop) {
            let line = match input {
                Input::Line(line) => Some(line),
                Input::End => None,
            };
            host.send(&json!({"line": line, "patience": seconds}));
            self.last_stop = self.collect(&mut reply, patience)?;
        }
        Ok(Reply { stop: self.last_stop.clone(), ..reply })
    }
}

impl Drop for JobSession<'_> {
    fn drop(&mut self) {
        let host = self.wind_up();
        self.hosts.give_back(host);
    }
}

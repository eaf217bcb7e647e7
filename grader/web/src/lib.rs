//! The grader and the reference game in a browser's worker. The code here may wait, as it does
//! on any machine: `wasm-opt --asyncify` lets `engine.js` pause it while Python or a person answers.

mod check;
mod page;
mod play;
mod python;

use anyhow::Result;
use grader_core::site::Site;
use page::Told;
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
struct Request {
    site: Site,
    task: Task,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Task {
    Check(check::Submission),
    Play(play::Settings),
}

fn main() {
    std::panic::set_hook(Box::new(|panic| page::tell(Told::Error, panic.to_string().as_bytes())));
    match work() {
        Ok(result) => page::tell(Told::Result, result.to_string().as_bytes()),
        Err(error) => page::tell(Told::Error, format!("{error:#}").as_bytes()),
    }
}

fn work() -> Result<Value> {
    let Request { site, task } = serde_json::from_slice(&page::wait())?;
    grader_core::messages::speak(site.language);
    match task {
        Task::Check(submission) => check::run(&site, submission),
        Task::Play(settings) => play::run(&site.assignment, settings),
    }
}

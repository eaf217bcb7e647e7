//! `grader review`: the teacher's desk, served to this machine alone.

mod deciding;
mod groups;
mod lists;
mod pages;
mod publisher;
mod server;
mod state;
mod student;

use super::manifest::Shard;
use super::say;
use anyhow::{Context, Result};
use state::Desk;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::{Arc, Mutex};

const EXAMPLES: &str = "Examples:
  grader review graded
  grader review graded --as first-assistant --part 1/2";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ReviewArgs {
    /// The --out folder of `grader class` or `grader merge`
    folder: PathBuf,
    /// Only print the link, and start no browser
    #[arg(long)]
    no_open: bool,
    /// The port on 127.0.0.1 [default: any that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// The name that your decisions are saved under [default: your login]
    #[arg(long = "as", value_name = "NAME")]
    who: Option<String>,
    /// List only the Ith of N parts of the class
    #[arg(long, value_name = "I/N")]
    part: Option<Shard>,
}

pub fn review(args: ReviewArgs) -> Result<ExitCode> {
    let who = args.who.or_else(|| std::env::var("USER").ok()).filter(|it| !it.trim().is_empty());
    let (who, part) = (who.unwrap_or("teacher".into()), args.part.unwrap_or(Shard::WHOLE));
    let port = args.port.unwrap_or(0);
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}"))?;
    let desk = Arc::new(Mutex::new(Desk::open(&args.folder, who, part, &random_hex::<4>()?)?));
    let key = random_hex::<16>()?;
    let link = format!("http://{}/?key={key}", listener.local_addr()?);
    say(&link);
    say("Each decision is saved at once. Ctrl+C closes the desk.");
    if !args.no_open && open::that_detached(&link).is_err() {
        say("No browser could be started. Open the link yourself.");
    }
    publisher::start(desk.clone());
    server::serve(listener, key, desk).map(|()| ExitCode::SUCCESS)
}

fn random_hex<const BYTES: usize>() -> Result<String> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map_err(|error| anyhow::anyhow!("no random numbers: {error}"))?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}

//! Plays planned games against a subject, many at a time, and records them.

mod pace;
mod pilot;
mod script;

pub use pace::Pace;
pub use pilot::{Pilot, Plan};
pub use script::Script;

use crate::observe::{Exchange, Follower, Next, Played, Record, Screen, Style, Typed};
use crate::subject::{Input, Limit, Run, Stop, Subject, fill_start};
use anyhow::Result;
use pace::Wait;
use piskvorky::assignment::Assignment;
use piskvorky::chance::Seeded;
use piskvorky::rules::{Position, Side};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

/// The memory that all recorded output may take, in bytes.
const MOST_RECORDED: usize = 64 << 20;
/// The lines kept of endless output.
const FLOOD_LINES: usize = 60;
/// Games at a time against a program that mostly sleeps.
const JOBS_WHILE_ASLEEP: usize = 32;
const BETWEEN_LOOKS_FOR_SLEEP: Duration = Duration::from_millis(100);

/// What ran out before the goals were met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spent {
    Time,
    Games,
    Memory,
    /// It hangs in most games.
    Patience,
}

pub struct Table<'a> {
    pub subject: &'a dyn Subject,
    pub assignment: &'a Assignment,
    pub pace: Pace,
    jobs: usize,
    deadline: Instant,
    recorded: AtomicUsize,
    started: AtomicUsize,
    on_game: &'a (dyn Fn() + Sync),
}

/// A game that was played, and whether its planned invalid moves were made.
pub struct Game {
    pub played: Played,
    pub made_mischief: bool,
}

impl<'a> Table<'a> {
    pub fn new(
        subject: &'a dyn Subject,
        assignment: &'a Assignment,
        jobs: usize,
        deadline: Instant,
        on_game: &'a (dyn Fn() + Sync),
    ) -> Table<'a> {
        let pace = Pace::new(assignment.limits.move_seconds);
        let (recorded, started) = Default::default();
        Table { subject, assignment, pace, jobs, deadline, recorded, started, on_game }
    }

    pub fn games_started(&self) -> usize {
        self.started.load(Ordering::Relaxed)
    }

    pub fn spent(&self) -> Option<Spent> {
        if self.recorded.load(Ordering::Relaxed) > MOST_RECORDED {
            Some(Spent::Memory)
        } else if self.pace.mostly_hangs(self.games_started()) {
            Some(Spent::Patience)
        } else {
            (Instant::now() > self.deadline).then_some(Spent::Time)
        }
    }

    /// Plays each plan, and returns the games in the same order. Planning is a
    /// closure so that it runs in parallel too; it may come up with nothing.
    pub fn play_all<T: Sync>(
        &self,
        style: &Style,
        items: &[T],
        plan: impl Fn(&T) -> Option<Plan> + Sync,
    ) -> Result<Vec<Option<Game>>> {
        let (next, planner) = (AtomicUsize::new(0), std::thread::current());
        let games = Mutex::new(items.iter().map(|_| None).collect::<Vec<_>>());
        let work = || -> Result<()> {
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                if index + 1 >= items.len() {
                    planner.unpark();
                }
                let Some(item) = items.get(index) else { return Ok(()) };
                if self.spent().is_none()
                    && let Some(plan) = plan(item)
                {
                    let game = self.play(style, plan)?;
                    games.lock().expect("no player panicked")[index] = Some(game);
                }
            }
        };
        std::thread::scope(|scope| {
            let mut players: Vec<_> =
                (0..self.jobs.min(items.len())).map(|_| scope.spawn(work)).collect();
            // A program that sleeps needs no core, so more of its games are played at once.
            while next.load(Ordering::Relaxed) < items.len()
                && !players.iter().any(|player| player.is_finished())
            {
                if self.pace.mostly_sleeps() {
                    let more = players.len()..JOBS_WHILE_ASLEEP.min(items.len());
                    players.extend(more.map(|_| scope.spawn(work)));
                }
                std::thread::park_timeout(BETWEEN_LOOKS_FOR_SLEEP);
            }
            players.into_iter().try_for_each(|player| player.join().expect("no player panicked"))
        })?;
        Ok(games.into_inner().expect("no player panicked"))
    }

    fn play(&self, style: &Style, mut plan: Plan) -> Result<Game> {
        self.started.fetch_add(1, Ordering::Relaxed);
        (self.on_game)();
        let mut run = self.subject.start(&plan.start)?;
        let mut chance = Seeded::stream(plan.start.seed, 1);
        let mut follower = Follower::new(self.assignment, style, &plan.start);
        let (questions, opening) = self.open(&mut *run, style, &plan, follower.position())?;
        let mut exchanges = vec![opening];
        while let Some(last) = exchanges.last() {
            follower.feed(last);
            let may_go_on = last.stop == Stop::Waiting && self.spent().is_none();
            let Some(input) =
                may_go_on.then(|| plan.next_input(&follower, style, &mut chance)).flatten()
            else {
                break;
            };
            let position = follower.position();
            let wait = match follower.classify(Some(&input)) {
                _ if plan.is_blind() => Wait::Thinking(position.board().area()),
                _ if follower.next() != Next::Move => Wait::Courtesy,
                Typed::Move(col) if ends_game(position, col) => Wait::Ending,
                Typed::Move(_) | Typed::Nothing => Wait::Thinking(position.board().area()),
                Typed::Invalid(_) => Wait::Refusal,
                Typed::Nonsense | Typed::End => Wait::Courtesy,
            };
            exchanges.push(self.exchange(&mut *run, style, Some(input), wait)?);
        }
        let made_mischief = plan.made_mischief();
        let record = Record { start: plan.start, questions, exchanges, hidden: plan.hidden };
        Ok(Game { played: Played { record, course: follower.finish() }, made_mischief })
    }

    /// Answers the set-up questions. Returns their text, and the opening of the game itself.
    fn open(
        &self,
        run: &mut dyn Run,
        style: &Style,
        plan: &Plan,
        position: &Position,
    ) -> Result<(String, Exchange)> {
        let mut questions = String::new();
        let wait = plan.opening_wait(position.board());
        let mut exchange = self.exchange(run, style, None, wait)?;
        for answer in &style.answers {
            if exchange.stop == Stop::Waiting {
                let answer = fill_start(answer, self.assignment, &plan.start);
                questions += &format!("{}{answer}\n", exchange.screen.plain());
                let answer = Input::Line(answer);
                exchange =
                    Exchange { input: None, ..self.exchange(run, style, Some(answer), wait)? };
            }
        }
        Ok((questions, exchange))
    }

    fn exchange(
        &self,
        run: &mut dyn Run,
        style: &Style,
        input: Option<Input>,
        wait: Wait,
    ) -> Result<Exchange> {
        let began = Instant::now();
        let allowed = self.pace.patience(wait);
        let reply = run.exchange(input.as_ref(), allowed)?;
        let took = began.elapsed();
        // A whole game says nothing of how long one move takes.
        if wait != Wait::WholeGame {
            self.pace.note(wait, input.is_some(), &reply, took);
        }
        let mut screen = Screen::decode(&reply.output);
        if reply.stop == Stop::Over(Limit::Output) {
            screen.keep(FLOOD_LINES);
        }
        screen.take_late_prompt(&style.late_prompt);
        self.recorded.fetch_add(screen.weight(), Ordering::Relaxed);
        Ok(Exchange { input, screen, stop: reply.stop, cpu: reply.cpu, took, allowed })
    }
}

fn ends_game(position: &Position, col: usize) -> bool {
    position.would_win(col, Side::Human) || position.moves().len() + 1 == position.board().area()
}

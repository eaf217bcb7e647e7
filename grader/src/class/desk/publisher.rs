//! Keeps the folder's pages and sheets up to date, without making the teacher wait.

use super::state::{Desk, lock, run_stamp};
use crate::class::say;
use crate::class::store::Store;
use anyhow::{Result, ensure};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// The files are written once no decision has come for this long.
const QUIET: Duration = Duration::from_millis(500);

pub fn start(desk: Arc<Mutex<Desk>>) {
    std::thread::spawn(move || {
        let mut said = String::new();
        loop {
            std::thread::sleep(QUIET / 2);
            let is_quiet = lock(&desk).last_change.elapsed() >= QUIET;
            let trouble =
                is_quiet.then(|| publish(&desk).err()).flatten().map(|it| format!("{it:#}"));
            if let Some(trouble) = trouble.filter(|trouble| *trouble != said) {
                say(&format!("Warning: the pages and sheets are not up to date yet: {trouble}"));
                said = trouble;
            }
        }
    });
}

/// Works on a copy of the desk's state, so that the desk can go on meanwhile.
pub fn publish(desk: &Mutex<Desk>) -> Result<()> {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
    let (folder, stamp, mut book, rows, places) = {
        let mut desk = lock(desk);
        desk.refresh()?;
        if desk.unpublished.is_empty() {
            return Ok(());
        }
        let places = std::mem::take(&mut desk.unpublished);
        (desk.folder.clone(), desk.run_stamp.clone(), desk.book.clone(), desk.rows.clone(), places)
    };
    let mut write = || {
        let store = Store::open(&folder)?;
        ensure!(run_stamp(&folder) == stamp, "a new run has changed the folder");
        Arc::make_mut(&mut book).note_new_overrides(&store)?;
        places
            .iter()
            .try_for_each(|&place| book.write_pages(&book.members[place], &store).map(drop))?;
        book.write_sheets(&rows, &store).map(drop)
    };
    write().inspect_err(|_| {
        let mut desk = lock(desk);
        let count = desk.rows.len();
        desk.unpublished.extend(places.iter().filter(|&&place| place < count));
    })
}

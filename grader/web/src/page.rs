//! All calls to and from `engine.js`. This crate has no other `unsafe`.
#![allow(unsafe_code)]

use std::time::Duration;

/// `engine.js` lists the same, in this order.
#[derive(Clone, Copy)]
pub enum Told {
    Result,
    Error,
    GameStarted,
    /// The reference game's screen, as JSON.
    Screen,
    /// Ends the Python host that there is, and starts another with this program.
    NewHost,
    Request,
    CleanUp,
}

// SAFETY: `engine.js` defines these with the same types, and touches only the bytes that it is given.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
    #[link_name = "tell"]
    fn tell_page(kind: u32, start: *const u8, length: usize);
    /// Pauses until there is an answer, and returns its length.
    #[link_name = "wait"]
    safe fn wait_for_page() -> usize;
    fn copy_answer(start: *mut u8);
}

// SAFETY: nothing else that is linked has this name.
#[unsafe(no_mangle)]
extern "C" fn run() {
    crate::main();
}

/// Memory that is never freed, where the calls are kept while they are paused.
// SAFETY: nothing else that is linked has this name.
#[unsafe(no_mangle)]
extern "C" fn reserve(words: usize) -> *mut u32 {
    vec![0; words].leak().as_mut_ptr()
}

pub fn now() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

pub fn tell(kind: Told, bytes: &[u8]) {
    // SAFETY: the page reads just these bytes, before it returns.
    unsafe { tell_page(kind as u32, bytes.as_ptr(), bytes.len()) }
}

pub fn wait() -> Vec<u8> {
    let mut answer = vec![0; wait_for_page()];
    // SAFETY: the page writes as many bytes as it has just said.
    unsafe { copy_answer(answer.as_mut_ptr()) };
    answer
}

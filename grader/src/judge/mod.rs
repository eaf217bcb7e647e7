//! Turns what was observed into checks. Nothing here starts a process.

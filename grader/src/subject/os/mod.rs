//! The seam between the grader and the operating system. `linux` and `portable`
//! offer the same items, and nothing outside this folder asks which one it has.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;

#[cfg(target_os = "linux")]
pub use linux::{Guard, Tree, Watch, exit_event, is_running, prepare_child};
#[cfg(not(target_os = "linux"))]
pub use portable::{Guard, Tree, Watch, exit_event, is_running, prepare_child};

/// What the threads of a program are doing, taken together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Activity {
    /// One is blocked on the terminal. `None` where the system does not tell.
    pub reading: Option<bool>,
    /// The id of that thread.
    pub reader: Option<i32>,
    /// One runs, or would if it had a core.
    pub running: bool,
    /// One may wake without any input, such as by a timer.
    pub may_wake: bool,
}

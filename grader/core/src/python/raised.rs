//! The exceptions that a file has raised so far, on import, in games and in single calls.

use crate::record::python::Exception;
use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, OnceLock};

#[derive(Default)]
pub struct Raised {
    causes: Mutex<BTreeSet<String>>,
    missing_package: OnceLock<Exception>,
}

impl Raised {
    fn causes(&self) -> MutexGuard<'_, BTreeSet<String>> {
        self.causes.lock().expect("nothing panics while it holds this")
    }

    pub fn add(&self, exception: &Exception) {
        self.causes().insert(exception.to_crash().cause);
        if exception.missing_module().is_some() && !exception.missing_is_standard {
            self.missing_package.get_or_init(|| exception.clone());
        }
    }

    /// Whether one of the same kind came from the same line.
    pub fn includes(&self, exception: &Exception) -> bool {
        self.causes().contains(&exception.to_crash().cause)
    }

    /// The first for a module that is neither installed nor a part of Python.
    pub fn missing_package(&self) -> Option<&Exception> {
        self.missing_package.get()
    }
}

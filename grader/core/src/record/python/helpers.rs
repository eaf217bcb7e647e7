//! What came of calling a helper function alone.

use super::Exception;
use crate::record::Stop;
use serde::Deserialize;
use serde_json::Value;

/// One call, from its arguments to its end.
#[derive(Clone, Debug)]
pub enum HelperCall {
    Returned(Returned),
    Raised(Exception),
    /// It ended the program, or broke a limit.
    Stopped(Stop),
}

#[derive(Clone, Debug, Deserialize)]
pub struct Returned {
    /// With lists for its tuples and arrays.
    pub value: Value,
    /// As Python shows it.
    pub shown: String,
    /// What `if` makes of it; none where `if` would crash.
    pub truth: Option<bool>,
    /// The board that it was given, if the call changed that.
    pub changed_board: Option<Value>,
}

//! What handing in late costs.

use serde::{Deserialize, Deserializer, Serialize, de};
use std::collections::BTreeMap;
use toml::value::Datetime;

/// A course's late policy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Late {
    /// When the work is due.
    pub deadline: Deadline,
    /// The points taken off for each day that has begun since then.
    pub cost_per_day: f64,
    /// Work that is no later than this is on time.
    #[serde(default)]
    pub grace_minutes: u32,
    /// Other deadlines, by a student's id or name.
    #[serde(default)]
    pub extensions: BTreeMap<String, Deadline>,
}

/// A date as RFC 3339 writes it, with or without a time and an offset.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Deadline(String);

impl Deadline {
    /// Such as `2026-12-20`, `2026-12-20T23:59:00` or `2026-12-20T23:59:00+01:00`.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl<'de> Deserialize<'de> for Deadline {
    /// Takes a TOML date, in quotes or not.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Deadline, D::Error> {
        let read = match toml::Value::deserialize(deserializer)? {
            toml::Value::Datetime(datetime) => Some(datetime),
            toml::Value::String(text) => text.trim().parse::<Datetime>().ok(),
            _ => None,
        };
        let wrong = || de::Error::custom("a deadline is a date, such as 2026-12-20T23:59:00");
        read.filter(|it| it.date.is_some()).map(|it| Deadline(it.to_string())).ok_or_else(wrong)
    }
}

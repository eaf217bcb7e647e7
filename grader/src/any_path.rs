//! Serialises paths as the system's own strings, since not every path is UTF-8.

use serde::{Deserialize, Deserializer, Serializer};
use std::ffi::OsString;
use std::path::PathBuf;

pub fn serialize<'a, S: Serializer>(
    paths: impl IntoIterator<Item = &'a PathBuf>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(paths.into_iter().map(|path| path.as_os_str()))
}

pub fn many<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<PathBuf>, D::Error> {
    Ok(Vec::<OsString>::deserialize(deserializer)?.into_iter().map(PathBuf::from).collect())
}

pub fn one<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<PathBuf>, D::Error> {
    Ok(many(deserializer)?.pop())
}

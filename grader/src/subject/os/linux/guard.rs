use crate::subject::sandbox::{Access, Denials, Layer};
use anyhow::Result;
use std::{path::Path, process::Command, sync::Arc};
pub struct Guard;
pub struct Watch;

impl Guard {
    pub fn new() -> Result<Guard> {
        Ok(Guard)
    }

    pub fn offers(&self, _layer: Layer) -> bool {
        false
    }

    pub fn confine(
        &self,
        _: &mut Command,
        _: Access,
        _: Option<&Path>,
        _: Arc<Denials>,
    ) -> Result<Watch> {
        Ok(Watch)
    }
}

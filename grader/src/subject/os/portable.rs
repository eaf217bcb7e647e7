//! A system that offers no sandbox and tells nothing about a process.

use super::Activity;
use crate::subject::access::Access;
use crate::subject::protection::{Denials, Layer};
use anyhow::Result;
use std::os::fd::OwnedFd;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

pub enum Tree {}

impl Tree {
    pub fn of(_leader: i32) -> Option<Tree> {
        None
    }

    pub fn pids(&self) -> Vec<i32> {
        match *self {}
    }

    pub fn cpu(&self) -> Duration {
        match *self {}
    }

    pub fn threads(&self) -> u64 {
        match *self {}
    }

    pub fn holds_more_than(&self, _bytes: u64) -> bool {
        match *self {}
    }

    pub fn activity(&self, _terminal: u64) -> Activity {
        match *self {}
    }
}

pub fn is_running(_thread: i32) -> bool {
    false
}

pub fn exit_event(_pid: i32) -> Option<OwnedFd> {
    None
}

pub fn prepare_child(_command: &mut Command, _processes: u64) {}

pub struct Guard;
pub enum Watch {}

impl Guard {
    pub fn probe() -> Guard {
        Guard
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
    ) -> Result<Option<Watch>> {
        Ok(None)
    }
}

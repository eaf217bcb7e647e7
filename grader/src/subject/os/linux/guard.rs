//! Puts a program under the kernel's guards, as far as this kernel has them.

use super::watch::{self, Watch};
use super::{files, filter};
use crate::subject::access::Access;
use crate::subject::protection::{Denials, Layer};
use crate::subject::sys;
use anyhow::{Context, Result};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities, set_no_new_privs};
use std::io;
use std::os::fd::AsFd;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

pub struct Guard {
    landlock: u32,
    filter: Option<&'static filter::Filter>,
}

impl Guard {
    pub fn probe() -> Guard {
        Guard { landlock: files::version(), filter: filter::best() }
    }

    pub fn offers(&self, layer: Layer) -> bool {
        let watches = self.filter.is_some_and(|filter| filter.is_watched);
        match layer {
            // The filter makes up for a Landlock that lets any file be emptied.
            Layer::Files if self.filter.is_some() => self.landlock > 0,
            Layer::Files => self.landlock >= files::FIRST_WITH_TRUNCATION,
            Layer::Network | Layer::Leftovers => self.filter.is_some(),
            Layer::Signals => watches || self.landlock >= files::FIRST_WITH_SIGNALS,
            Layer::Watch => watches,
        }
    }

    /// The watch, if there is one, must be kept for as long as the program runs.
    pub fn confine(
        &self,
        command: &mut Command,
        mut access: Access,
        terminal: Option<&Path>,
        denials: Arc<Denials>,
    ) -> Result<Option<Watch>> {
        access.writable.extend(terminal.map(Path::to_owned));
        let ruleset = files::ruleset(&access, self.landlock).context("cannot set Landlock up")?;
        let filter = self.filter;
        let watch = self.offers(Layer::Watch).then(|| Watch::start(access, denials)).transpose()?;
        let to_watch = watch.as_ref().map(Watch::socket);
        sys::before_exec(command, move || {
            set_no_new_privs(true)?;
            give_up_root()?;
            if let Some(ruleset) = &ruleset {
                sys::enter_landlock(ruleset.as_fd())?;
            }
            let listener = filter.map(filter::Filter::enter).transpose()?.flatten();
            listener.zip(to_watch.as_ref()).map_or(Ok(()), |(fd, to)| watch::hand_over(fd, to))
        });
        Ok(watch)
    }
}

/// Root keeps only its way past file permissions, as a submission may be another user's.
/// Landlock still holds it.
fn give_up_root() -> io::Result<()> {
    let mut sets = capabilities(None)?;
    sets.permitted &= CapabilitySet::DAC_OVERRIDE;
    (sets.effective, sets.inheritable) = (sets.permitted, CapabilitySet::empty());
    Ok(set_capabilities(None, sets)?)
}

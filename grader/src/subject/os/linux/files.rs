//! The Landlock rules: which files a program may use, and that its signals stay its own.

use crate::subject::access::Access;
use crate::subject::sys;
use anyhow::Result;
use landlock::{
    ABI, Access as _, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope,
    path_beneath_rules,
};
use std::os::fd::OwnedFd;

/// The newest version of Landlock that is asked for.
const NEWEST: u32 = 6;
pub const FIRST_WITH_MOVES: u32 = 2;
pub const FIRST_WITH_TRUNCATION: u32 = 3;
const FIRST_WITH_NETWORK: u32 = 4;
pub const FIRST_WITH_SIGNALS: u32 = 6;

/// The version that is used, or 0. The variable asks for an older one than the kernel's, which
/// shows how the grader works on an older system.
pub fn version() -> u32 {
    let asked = std::env::var("PISKVORKY_LANDLOCK").ok().and_then(|it| it.parse().ok());
    sys::landlock_version().min(asked.unwrap_or(NEWEST)).min(NEWEST)
}

/// `None` where there is no Landlock.
pub fn ruleset(access: &Access, version: u32) -> Result<Option<OwnedFd>> {
    if version == 0 {
        return Ok(None);
    }
    let abi = ABI::from(version as i32);
    let all = AccessFs::from_all(abi);
    let changing = all & !(AccessFs::MakeChar | AccessFs::MakeBlock);
    let mut ruleset = Ruleset::default().handle_access(all)?;
    if version >= FIRST_WITH_NETWORK {
        ruleset = ruleset.handle_access(AccessNet::from_all(abi))?;
    }
    if version >= FIRST_WITH_SIGNALS {
        ruleset = ruleset.scope(Scope::from_all(abi))?;
    }
    let ruleset = ruleset
        .create()?
        .add_rules(path_beneath_rules(&*access.readable, AccessFs::from_read(abi)))?
        .add_rules(path_beneath_rules(&access.listable, AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(&access.writable, changing))?;
    Ok(ruleset.into())
}

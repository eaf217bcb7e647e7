//! The Landlock rules: which files a program may use, and that its signals stay its own.

use crate::subject::access::Access;
use anyhow::Result;
use landlock::{
    ABI, Access as _, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope,
    path_beneath_rules,
};
use std::os::fd::OwnedFd;

/// The version of Landlock asked for. An older kernel enforces the part that it knows.
const NEWEST: ABI = ABI::V6;

/// `None` where the kernel has no Landlock.
pub fn ruleset(access: &Access) -> Result<Option<OwnedFd>> {
    let all = AccessFs::from_all(NEWEST);
    let changing = all & !(AccessFs::MakeChar | AccessFs::MakeBlock);
    let ruleset = Ruleset::default()
        .handle_access(all)?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(&*access.readable, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules(&access.listable, AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(&access.writable, changing))?;
    Ok(ruleset.into())
}

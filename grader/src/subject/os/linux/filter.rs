//! The seccomp filter, which holds back the system calls listed in `calls`.

use super::calls::{self, Aim, STEALTHY_TRUNCATION, TRUNCATION_MASK, Unseen};
use super::read_text;
use crate::subject::sys;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};
use std::collections::BTreeMap;
use std::io;
use std::os::fd::OwnedFd;
use std::sync::LazyLock;

/// The first kernel that can let a call go on after holding it back.
const KERNEL_THAT_CONTINUES: (u32, u32) = (5, 5);
/// The x32 interface repeats every call under a number from here on.
const FIRST_X32_CALL: u32 = 0x4000_0000;
const F_SETOWN_EX: u64 = 15;

pub struct Filter {
    program: BpfProgram,
    /// For the calls that are skipped where there is no watch.
    skipping: Option<BpfProgram>,
    /// Whether the grader decides on each call. Otherwise the kernel refuses what it safely can.
    pub is_watched: bool,
}

/// The best filter that this kernel takes.
pub fn best() -> Option<&'static Filter> {
    static BEST: LazyLock<Option<Filter>> = LazyLock::new(|| {
        let can_watch = kernel().is_some_and(|version| version >= KERNEL_THAT_CONTINUES);
        [can_watch, false].into_iter().filter_map(Filter::compile).find(Filter::is_accepted)
    });
    BEST.as_ref()
}

fn kernel() -> Option<(u32, u32)> {
    let release = read_text("/proc/sys/kernel/osrelease")?;
    let mut numbers = release.split(|c: char| !c.is_ascii_digit()).map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}

impl Filter {
    fn compile(is_watched: bool) -> Option<Filter> {
        let calls_that = |is_meant: &dyn Fn(Unseen) -> bool| -> BTreeMap<_, _> {
            calls::all().filter(|it| is_meant(it.1.unseen())).map(|it| (it.0, Vec::new())).collect()
        };
        let mut rules = by_argument()?;
        rules.extend(calls_that(&|unseen| is_watched || unseen == Unseen::IsRefused));
        let refusal = SeccompAction::Errno(libc::EPERM as u32);
        let arch = std::env::consts::ARCH.try_into().ok()?;
        let filter = SeccompFilter::new(rules, SeccompAction::Allow, refusal.clone(), arch).ok()?;
        let refusal = u32::from(refusal);
        let step = |code: u32, jf, k| sock_filter { code: code as u16, jt: 0, jf, k };
        let mut program = vec![
            step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
            step(libc::BPF_JMP | libc::BPF_JGE, 1, FIRST_X32_CALL),
            step(libc::BPF_RET, 0, refusal),
        ];
        // The crate has no action for a listener, so its refusals are rewritten.
        program.extend(BpfProgram::try_from(filter).ok()?.into_iter().map(|mut step| {
            if is_watched && u32::from(step.code) == libc::BPF_RET && step.k == refusal {
                step.k = libc::SECCOMP_RET_USER_NOTIF;
            }
            step
        }));
        let skipped = calls_that(&|unseen| unseen == Unseen::IsSkipped);
        let skipping =
            SeccompFilter::new(skipped, SeccompAction::Allow, SeccompAction::Errno(0), arch);
        let skipping = BpfProgram::try_from(skipping.ok()?).ok()?;
        Some(Filter { program, skipping: (!is_watched).then_some(skipping), is_watched })
    }

    /// Tries it on a thread that then ends.
    fn is_accepted(&self) -> bool {
        let attempt = || rustix::thread::set_no_new_privs(true).is_ok() && self.enter().is_ok();
        std::thread::scope(|scope| scope.spawn(attempt).join().unwrap_or(false))
    }

    /// Binds this thread and all that it starts. Returns the listener of a watched filter.
    pub fn enter(&self) -> io::Result<Option<OwnedFd>> {
        let flags = if self.is_watched { libc::SECCOMP_FILTER_FLAG_NEW_LISTENER } else { 0 };
        if let Some(skipping) = &self.skipping {
            sys::enter_filter(skipping, 0)?;
        }
        sys::enter_filter(&self.program, flags)
    }
}

/// Calls that are forbidden only with certain arguments.
fn by_argument() -> Option<BTreeMap<i64, Vec<SeccompRule>>> {
    let rule = |argument, test, value| {
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value);
        SeccompRule::new(vec![condition.ok()?]).ok()
    };
    let of_another = || rule(0, SeccompCmpOp::Ne, 0);
    let is_command = |command| rule(1, SeccompCmpOp::Eq, command);
    let mut rules = BTreeMap::from([
        // One of a pair of datagram sockets can send to any address.
        (libc::SYS_socketpair, vec![rule(1, SeccompCmpOp::MaskedEq(6), libc::SOCK_DGRAM as u64)?]),
        // A file's owner is sent signals.
        (libc::SYS_fcntl, vec![is_command(libc::F_SETOWN as u64)?, is_command(F_SETOWN_EX)?]),
        (libc::SYS_prlimit64, vec![of_another()?]),
    ]);
    for (call, aim) in calls::all() {
        if let Aim::Open { flags, .. } = aim {
            let masked = || SeccompCmpOp::MaskedEq(TRUNCATION_MASK as u64);
            let truncating = STEALTHY_TRUNCATION.map(|it| rule(flags as u8, masked(), it as u64));
            rules.insert(call, truncating.into_iter().collect::<Option<_>>()?);
        }
    }
    Some(rules)
}

//! The system calls that a program may not simply make, and what each one is after.

use libc::*;

/// Where a call names its file: a descriptor, a path, or a path below a descriptor.
/// The numbers are those of its arguments.
#[derive(Clone, Copy)]
pub struct Naming {
    pub descriptor: Option<usize>,
    pub path: Option<usize>,
}

pub const PATH: Naming = Naming { descriptor: None, path: Some(0) };
const AT: Naming = Naming { descriptor: Some(0), path: Some(1) };
#[cfg(target_arch = "x86_64")]
const SECOND_PATH: Naming = Naming { descriptor: None, path: Some(1) };
const SECOND_AT: Naming = Naming { descriptor: Some(2), path: Some(3) };
const OPEN: Naming = Naming { descriptor: Some(0), path: None };

#[derive(Clone, Copy)]
pub enum Aim {
    /// Landlock decides on this and the next; they are held up only to be reported.
    Open {
        file: Naming,
        flags: usize,
    },
    Change(Naming),
    Rename {
        from: Naming,
        to: Naming,
        flags: Option<usize>,
    },
    Link {
        from: Naming,
        to: Naming,
    },
    /// An old Landlock leaves it open.
    Truncate,
    /// Landlock leaves these two open.
    SetMode {
        file: Naming,
        mode: usize,
    },
    SetAttribute(Naming),
    Socket,
    Connect,
    /// At the process that its first argument names.
    Signal,
    Detach,
    /// No game needs it, and it reaches past the sandbox or outlives the run.
    Forbidden,
}

/// What becomes of a call where nobody can look at each.
#[derive(Clone, Copy, PartialEq)]
pub enum Unseen {
    GoesOn,
    /// It reports success, and does nothing.
    IsSkipped,
    IsRefused,
}

impl Aim {
    pub fn unseen(self) -> Unseen {
        match self {
            Aim::Open { .. } | Aim::Change(_) | Aim::Rename { .. } | Aim::Link { .. } => {
                Unseen::GoesOn
            }
            // Compilers set modes, and programs signal themselves.
            Aim::SetMode { .. } | Aim::Signal => Unseen::GoesOn,
            // A build that calls `touch` or `cp -p` must not fail for it.
            Aim::SetAttribute(_) => Unseen::IsSkipped,
            _ => Unseen::IsRefused,
        }
    }
}

/// Opening a file with one of these, under `TRUNCATION_MASK`, empties it without asking to write.
pub const STEALTHY_TRUNCATION: [c_int; 2] = [O_TRUNC | O_RDONLY, O_TRUNC | O_WRONLY | O_RDWR];
pub const TRUNCATION_MASK: c_int = O_TRUNC | O_WRONLY | O_RDWR;

/// `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr`, on every architecture.
const NEW_ATTRIBUTE_CALLS: [c_long; 4] = [452, 463, 466, 469];

const BY_AIM: &[(Aim, &[c_long])] = &[
    (Aim::Open { file: AT, flags: 2 }, &[SYS_openat]),
    (Aim::Change(AT), &[SYS_unlinkat, SYS_mkdirat]),
    (Aim::Rename { from: AT, to: SECOND_AT, flags: Some(4) }, &[SYS_renameat2]),
    (Aim::Link { from: AT, to: SECOND_AT }, &[SYS_linkat]),
    (Aim::Truncate, &[SYS_truncate]),
    (Aim::Rename { from: AT, to: SECOND_AT, flags: None }, &[SYS_renameat]),
    #[cfg(target_arch = "x86_64")]
    (Aim::Rename { from: PATH, to: SECOND_PATH, flags: None }, &[SYS_rename]),
    #[cfg(target_arch = "x86_64")]
    (Aim::Link { from: PATH, to: SECOND_PATH }, &[SYS_link]),
    (Aim::SetMode { file: AT, mode: 2 }, &[SYS_fchmodat]),
    (Aim::SetMode { file: OPEN, mode: 1 }, &[SYS_fchmod]),
    (Aim::SetAttribute(AT), &[SYS_fchownat, SYS_utimensat]),
    (Aim::SetAttribute(OPEN), &[SYS_fchown, SYS_fsetxattr, SYS_fremovexattr]),
    (Aim::SetAttribute(PATH), &[SYS_setxattr, SYS_lsetxattr, SYS_removexattr, SYS_lremovexattr]),
    #[cfg(target_arch = "x86_64")]
    (Aim::Open { file: PATH, flags: 1 }, &[SYS_open]),
    #[cfg(target_arch = "x86_64")]
    (Aim::Change(PATH), &[SYS_creat, SYS_unlink, SYS_mkdir, SYS_rmdir]),
    #[cfg(target_arch = "x86_64")]
    (Aim::SetMode { file: PATH, mode: 1 }, &[SYS_chmod]),
    #[cfg(target_arch = "x86_64")]
    (Aim::SetAttribute(PATH), &[SYS_chown, SYS_lchown, SYS_utime, SYS_utimes]),
    #[cfg(target_arch = "x86_64")]
    (Aim::SetAttribute(AT), &[SYS_futimesat]),
    (Aim::Socket, &[SYS_socket]),
    (Aim::Connect, &[SYS_connect, SYS_bind]),
    (Aim::Signal, &[SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo]),
    (Aim::Detach, &[SYS_setsid, SYS_setpgid]),
    (Aim::Forbidden, &NEW_ATTRIBUTE_CALLS),
    // Its flags lie in memory, where no filter can see a truncation.
    (Aim::Forbidden, &[SYS_openat2]),
    (Aim::Forbidden, &[SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev]),
    (Aim::Forbidden, &[SYS_pidfd_getfd, SYS_pidfd_send_signal]),
    (Aim::Forbidden, &[SYS_io_uring_setup, SYS_bpf, SYS_perf_event_open]),
    (Aim::Forbidden, &[SYS_unshare, SYS_setns, SYS_keyctl, SYS_add_key, SYS_request_key]),
    (Aim::Forbidden, &[SYS_shmget, SYS_shmat, SYS_shmctl, SYS_semget, SYS_semctl, SYS_mq_open]),
    (Aim::Forbidden, &[SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl]),
];

pub fn all() -> impl Iterator<Item = (c_long, Aim)> {
    BY_AIM.iter().flat_map(|&(aim, calls)| calls.iter().map(move |&call| (call, aim)))
}

pub fn aim_of(number: c_long) -> Aim {
    all().find(|&(call, _)| call == number).map_or(Aim::Forbidden, |(_, aim)| aim)
}

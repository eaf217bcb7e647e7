//! The system calls that a program may not simply make, and what each one is after.

use libc::*;

/// Where a call names its file: a descriptor, a path, or a path below a descriptor.
/// The numbers are those of its arguments.
#[derive(Clone, Copy)]
pub struct Naming {
    pub descriptor: Option<usize>,
    pub path: Option<usize>,
}

const PATH: Naming = Naming { descriptor: None, path: Some(0) };
const AT: Naming = Naming { descriptor: Some(0), path: Some(1) };
const OPEN: Naming = Naming { descriptor: Some(0), path: None };

#[derive(Clone, Copy)]
pub enum Aim {
    /// Landlock decides on this and the next; they are held up only to be reported.
    Open {
        file: Naming,
        flags: usize,
    },
    Change(Naming),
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

impl Aim {
    /// Whether to refuse it outright where nobody can look at each call.
    pub fn is_refused_unseen(self) -> bool {
        // Compilers set modes, and programs signal themselves.
        !matches!(self, Aim::Open { .. } | Aim::Change(_) | Aim::SetMode { .. } | Aim::Signal)
    }
}

/// `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr`, on every architecture.
const NEW_ATTRIBUTE_CALLS: [c_long; 4] = [452, 463, 466, 469];

const BY_AIM: &[(Aim, &[c_long])] = &[
    (Aim::Open { file: AT, flags: 2 }, &[SYS_openat]),
    (Aim::Change(AT), &[SYS_unlinkat, SYS_mkdirat, SYS_renameat2]),
    (Aim::Change(PATH), &[SYS_truncate]),
    (Aim::SetMode { file: AT, mode: 2 }, &[SYS_fchmodat]),
    (Aim::SetMode { file: OPEN, mode: 1 }, &[SYS_fchmod]),
    (Aim::SetAttribute(AT), &[SYS_fchownat, SYS_utimensat]),
    (Aim::SetAttribute(OPEN), &[SYS_fchown, SYS_fsetxattr, SYS_fremovexattr]),
    (Aim::SetAttribute(PATH), &[SYS_setxattr, SYS_lsetxattr, SYS_removexattr, SYS_lremovexattr]),
    #[cfg(target_arch = "x86_64")]
    (Aim::Open { file: PATH, flags: 1 }, &[SYS_open]),
    #[cfg(target_arch = "x86_64")]
    (Aim::Change(PATH), &[SYS_creat, SYS_unlink, SYS_mkdir, SYS_rmdir, SYS_rename]),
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

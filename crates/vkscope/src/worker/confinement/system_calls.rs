//! The system calls that a worker may not make, as seccomp filters.
//!
//! They list what is refused, and not what is allowed, because nobody knows all that closed drivers call. A refused
//! call fails and does not kill, since drivers try things that they can do without.

use std::collections::BTreeMap;
use std::error::Error;

use libc::c_long;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
    sock_filter,
};

/// What a worker may connect to.
#[derive(Clone, Copy, PartialEq)]
pub enum Sockets {
    None,
    Local,
    Any,
}

#[rustfmt::skip]
const REFUSED: &[c_long] = {
    use libc::*;
    &[
        // New programs.
        SYS_execve, SYS_execveat,
        // Other processes.
        SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_pidfd_getfd, SYS_pidfd_send_signal, SYS_tkill,
        SYS_accept, SYS_accept4, SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_mq_open, SYS_mq_unlink,
        // Changes to files that Landlock does not see, or did not at first.
        SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_truncate, SYS_setxattr, SYS_lsetxattr,
        SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
        // The user's keys.
        SYS_add_key, SYS_keyctl, SYS_request_key,
        // What the superuser could leave by, or harm the machine with.
        SYS_bpf, SYS_perf_event_open, SYS_init_module, SYS_finit_module, SYS_delete_module, SYS_kexec_load,
        SYS_reboot, SYS_swapon, SYS_swapoff, SYS_acct, SYS_syslog, SYS_settimeofday, SYS_clock_settime,
        SYS_clock_adjtime, SYS_adjtimex, SYS_sethostname, SYS_setdomainname, SYS_unshare, SYS_setns, SYS_chroot,
        SYS_pivot_root, SYS_mount, SYS_umount2, SYS_open_tree, SYS_move_mount, SYS_fsopen, SYS_fspick,
        SYS_mount_setattr, SYS_open_by_handle_at, SYS_fanotify_init, SYS_quotactl, SYS_vhangup,
    ]
};

/// Older forms of those, which newer architectures do without.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const REFUSED_HERE: &[c_long] = {
    use libc::*;
    &[
        SYS_fork, SYS_vfork, SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat, SYS_iopl,
        SYS_ioperm, SYS_kexec_file_load,
    ]
};
#[cfg(not(target_arch = "x86_64"))]
const REFUSED_HERE: &[c_long] = &[];

/// A filter cannot see their arguments. The C library falls back on older calls when these seem not to exist.
const HIDDEN: [c_long; 3] = [libc::SYS_clone3, libc::SYS_openat2, libc::SYS_io_uring_setup];

/// Calls from this number on seem not to exist either: `fchmodat2` and all that Linux has added since, and the x32 forms.
const FIRST_UNKNOWN: u32 = 452;

const F_SETOWN_EX: u64 = 15;
const SOCKET_TYPE_MASK: u64 = 0xf;

type Rules = BTreeMap<i64, Vec<SeccompRule>>;

/// Fails on a kernel without seccomp, and on an architecture that the compiler of filters does not know.
pub fn restrict(sockets: Sockets) -> Result<(), Box<dyn Error>> {
    let compile = |rules: Rules, error: i32| -> Result<BpfProgram, Box<dyn Error>> {
        let (refusal, architecture) = (SeccompAction::Errno(error.unsigned_abs()), std::env::consts::ARCH.try_into()?);
        Ok(SeccompFilter::new(rules, SeccompAction::Allow, refusal, architecture)?.try_into()?)
    };
    let instruction = |code: u32, jf, k| sock_filter { code: code as u16, jt: 0, jf, k };
    let mut hiding = vec![
        instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        instruction(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, 1, FIRST_UNKNOWN),
        instruction(libc::BPF_RET | libc::BPF_K, 0, libc::SECCOMP_RET_ERRNO | libc::ENOSYS.unsigned_abs()),
    ];
    hiding.extend(compile(always(&HIDDEN), libc::ENOSYS)?);
    seccompiler::apply_filter(&hiding)?;
    Ok(seccompiler::apply_filter(&compile(refused(sockets)?, libc::EPERM)?)?)
}

#[allow(clippy::useless_conversion, reason = "a long has 32 bits on some architectures")]
fn number(call: c_long) -> i64 {
    call.into()
}

fn always(calls: &[c_long]) -> Rules {
    calls.iter().map(|call| (number(*call), Vec::new())).collect()
}

fn refused(sockets: Sockets) -> Result<Rules, Box<dyn Error>> {
    use SeccompCmpOp::{Eq, MaskedEq, Ne};
    let mut rules = always(&[REFUSED, REFUSED_HERE].concat());
    let mut refuse = |call, conditions: &[(u8, SeccompCmpOp, u64)]| {
        let conditions = conditions.iter().cloned().map(|(argument, comparison, value)| {
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value)
        });
        let rule = conditions.collect::<Result<_, _>>().and_then(SeccompRule::new);
        rule.map(|rule| rules.entry(number(call)).or_default().push(rule))
    };

    // Threads are the only children.
    refuse(libc::SYS_clone, &[(0, MaskedEq(libc::CLONE_THREAD as u64), 0)])?;
    let this_process = u64::from(std::process::id());
    for call in [libc::SYS_kill, libc::SYS_tgkill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo] {
        refuse(call, &[(0, Ne, this_process)])?;
    }
    refuse(libc::SYS_prlimit64, &[(0, Ne, 0), (0, Ne, this_process)])?;
    // The owner of a descriptor is sent signals.
    for request in [libc::F_SETOWN as u64, F_SETOWN_EX] {
        refuse(libc::SYS_fcntl, &[(1, Eq, request)])?;
    }
    // These type into the user's terminal.
    for request in [libc::TIOCSTI, libc::TIOCLINUX] {
        refuse(libc::SYS_ioctl, &[(1, Eq, request as _)])?;
    }
    // Before Linux 6.2, Landlock takes this for reading.
    let truncating = (MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64), (libc::O_RDONLY | libc::O_TRUNC) as u64);
    refuse(libc::SYS_openat, &[(2, truncating.0.clone(), truncating.1)])?;
    #[cfg(target_arch = "x86_64")]
    refuse(libc::SYS_open, &[(1, truncating.0, truncating.1)])?;

    if sockets != Sockets::Any {
        // NVIDIA's driver makes a Unix socket of its own, and gives up if it cannot. One that cannot connect or accept
        // leads nowhere, unless it sends datagrams.
        let of_type = |kind: i32| (1, MaskedEq(SOCKET_TYPE_MASK), kind as u64);
        for call in [libc::SYS_socket, libc::SYS_socketpair] {
            refuse(call, &[(0, Ne, libc::AF_UNIX as u64)])?;
            refuse(call, &[of_type(libc::SOCK_DGRAM)])?;
            refuse(call, &[of_type(libc::SOCK_RAW)])?;
        }
    }
    if sockets == Sockets::None {
        rules.extend(always(&[libc::SYS_connect]));
    }
    Ok(rules)
}

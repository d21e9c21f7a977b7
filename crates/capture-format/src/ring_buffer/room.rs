//! Reserving the memory of a ring.

use std::fs::File;
use std::io;

use super::ring::CONTROL_BYTES;

const MAX_RING_BYTES: u64 = 16 << 20;
pub(super) const MIN_RING_BYTES: u64 = 16 << 10;

/// Gives the file the largest size that there is room for. Its blocks are reserved now, because touching a mapped
/// page that a full disk cannot back would kill the program with SIGBUS.
pub(super) fn allocate(file: &File) -> io::Result<()> {
    let capacities = (MIN_RING_BYTES.ilog2()..=MAX_RING_BYTES.ilog2()).rev().map(|exponent| 1 << exponent);
    for size in capacities.map(|capacity| CONTROL_BYTES + capacity).filter(|&size| is_allowed(size)) {
        match reserve(file, size) {
            Err(error) if matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded) => {
                file.set_len(0)?;
            }
            other => return other,
        }
    }
    Err(io::Error::new(io::ErrorKind::StorageFull, "there is no room for a ring buffer"))
}

/// Going over the limit would kill the program too, with SIGXFSZ.
#[cfg(unix)]
fn is_allowed(size: u64) -> bool {
    rustix::process::getrlimit(rustix::process::Resource::Fsize).current.is_none_or(|limit| size <= limit)
}

#[cfg(not(unix))]
fn is_allowed(_size: u64) -> bool {
    true
}

fn reserve(mut file: &File, size: u64) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    {
        use rustix::io::{Errno, retry_on_intr};
        match retry_on_intr(|| rustix::fs::fallocate(file, rustix::fs::FallocateFlags::empty(), 0, size)) {
            Err(Errno::OPNOTSUPP | Errno::NOSYS) => {}
            other => return Ok(other?),
        }
    }
    io::Seek::rewind(&mut file)?;
    io::copy(&mut io::Read::take(io::repeat(0), size), &mut file).map(drop)
}

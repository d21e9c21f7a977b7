//! A program that a recorder cannot watch with `mprotect`: it handles `SIGSEGV`, and `read()`s into mapped memory.
//!
//! Draws 1 and 2 are the step over `values` (4096 words), each in a submit of its own. Before each, the program
//! faults once on a page of its own, stores to word 0, and has the kernel write 8192 bytes at offset 2048. It fails
//! if the read falls short, or if its handler sees any other fault.
//!
//! Files: `values.raw`, and `values.1.raw` and `values.2.raw` as each draw finds the buffer.

use std::ffi::{c_int, c_void};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::sync::atomic::{AtomicPtr, AtomicU32, Ordering::SeqCst};
use std::{mem, ptr};

use crate::harness::*;

static GUARD_PAGE: AtomicPtr<c_void> = AtomicPtr::new(ptr::null_mut());
static FAULTS: AtomicU32 = AtomicU32::new(0);

unsafe extern "C" fn on_fault(_signal: c_int, info: *mut libc::siginfo_t, _context: *mut c_void) {
    let page = GUARD_PAGE.load(SeqCst);
    if (*info).si_addr() != page {
        libc::abort();
    }
    FAULTS.fetch_add(1, SeqCst);
    libc::mprotect(page, 1, libc::PROT_READ | libc::PROT_WRITE);
}

pub unsafe fn run() -> Result<()> {
    let gpu = Gpu::new()?;
    let values = gpu.buffer("values", BufferUsage::STORAGE_BUFFER, &[0_u32; 4096])?;

    let page = libc::mmap(ptr::null_mut(), 1, libc::PROT_NONE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS, -1, 0);
    ensure!(page != libc::MAP_FAILED, io::Error::last_os_error());
    GUARD_PAGE.store(page, SeqCst);
    // Installed after the mapping, so that it would displace a recorder's handler.
    let action =
        libc::sigaction { sa_sigaction: on_fault as *const () as usize, sa_flags: libc::SA_SIGINFO, ..mem::zeroed() };
    ensure!(libc::sigaction(libc::SIGSEGV, &action, ptr::null_mut()) == 0, io::Error::last_os_error());

    for number in (1..=2).filter(|&number| reaches(number)) {
        libc::mprotect(page, 1, libc::PROT_NONE);
        page.cast::<u8>().write_volatile(1);
        ensure!(FAULTS.load(SeqCst) == number, "the handler missed its fault");
        read_into(values.mapping.at(2048), bytes_of(&ramp(number * 10_000, 2048)[..]))?;
        values.mapping.write(&number);
        save(&format!("values.{number}.raw"), &values.read())?;
        gpu.step(number, &values)?;
    }
    values.save()
}

unsafe fn read_into(target: Mapping, bytes: &[u8]) -> Result<()> {
    let (reader, mut writer) = io::pipe()?;
    writer.write_all(bytes)?;
    let count = libc::read(reader.as_raw_fd(), target.pointer.cast(), bytes.len());
    ensure!(count == bytes.len() as isize, "read() into mapped memory gave {count}: {}", io::Error::last_os_error());
    Ok(())
}

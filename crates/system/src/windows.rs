//! The Windows versions of the items that `unix.rs` documents.

use std::fs::{File, TryLockError};
use std::io;
use std::os::windows::fs::FileExt;
use std::os::windows::io::{AsHandle, OwnedHandle};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};

pub fn read_exact_at(file: &File, mut bytes: &mut [u8], mut offset: u64) -> io::Result<()> {
    while !bytes.is_empty() {
        match file.seek_read(bytes, offset)? {
            0 => return Err(io::ErrorKind::UnexpectedEof.into()),
            count => (bytes, offset) = (&mut bytes[count..], offset + count as u64),
        }
    }
    Ok(())
}

pub fn write_all_at(file: &File, mut bytes: &[u8], mut offset: u64) -> io::Result<()> {
    while !bytes.is_empty() {
        match file.seek_write(bytes, offset)? {
            0 => return Err(io::ErrorKind::WriteZero.into()),
            count => (bytes, offset) = (&bytes[count..], offset + count as u64),
        }
    }
    Ok(())
}

pub fn path_from_bytes(bytes: &[u8]) -> PathBuf {
    String::from_utf8_lossy(bytes).into_owned().into()
}

pub fn free_bytes(folder: &Path) -> Option<u64> {
    fs4::available_space(folder).ok()
}

pub fn may_write(_: &Path) -> bool {
    true
}

/// A folder cannot be locked, so a temporary file that is named after it stands in.
pub fn lock_folder(folder: &Path, waits: bool) -> io::Result<File> {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    let name = BuildHasherDefault::<DefaultHasher>::default().hash_one(folder.canonicalize()?);
    let file = File::create(std::env::temp_dir().join(format!("vkscope-{name:x}.lock")))?;
    if waits { file.lock().map_err(TryLockError::Error) } else { file.try_lock() }?;
    Ok(file)
}

/// It has a name until it is dropped. Those who have opened it can read on.
pub struct ScratchFile(tempfile::TempPath);

impl ScratchFile {
    pub fn new() -> io::Result<Self> {
        Ok(Self(tempfile::NamedTempFile::new()?.into_temp_path()))
    }

    pub fn path(&self) -> PathBuf {
        self.0.to_path_buf()
    }
}

pub fn signal_of(_: ExitStatus) -> Option<i32> {
    None
}

pub fn end_with_parent() {}

/// There are no groups, so only the first process is ended.
pub fn lead_group(_: &mut Command) {}

pub fn is_running(child: &mut Child) -> bool {
    matches!(child.try_wait(), Ok(None))
}

pub fn kill_group(_: &Child) {}

/// The channel takes the place of stdin and stdout.
pub fn give_channel(command: &mut Command) -> io::Result<(File, File)> {
    let ((stdin, writer), (reader, stdout)) = (io::pipe()?, io::pipe()?);
    command.stdin(stdin).stdout(stdout);
    Ok((OwnedHandle::from(reader).into(), OwnedHandle::from(writer).into()))
}

pub fn take_channel() -> Option<(File, File)> {
    let reader = io::stdin().as_handle().try_clone_to_owned().ok()?;
    Some((reader.into(), io::stdout().as_handle().try_clone_to_owned().ok()?.into()))
}

//! Encodes and writes files on all cores, while the replay goes on.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use crossbeam_channel::{Sender, bounded};

use vkscope_extraction::Error;

pub trait Sink: Write + Seek {}

impl<S: Write + Seek> Sink for S {}

pub type Output = dyn Sink;

type Encode = Box<dyn FnOnce(&mut Output) -> io::Result<()> + Send>;

struct Job {
    /// Where the file is until it is whole.
    unfinished: Option<PathBuf>,
    path: PathBuf,
    encode: Encode,
}

fn create(unfinished: Option<PathBuf>, path: &Path, encode: Encode) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = BufWriter::new(File::create(unfinished.as_deref().unwrap_or(path))?);
    encode(&mut file).and_then(|()| file.flush())?;
    unfinished.map_or(Ok(()), |unfinished| fs::rename(unfinished, path))
}

/// When dropped, it waits for the files that it has been given.
pub struct Writers {
    jobs: Option<Sender<Job>>,
    threads: Vec<JoinHandle<()>>,
    failure: Arc<Mutex<Option<Error>>>,
}

impl Writers {
    pub fn new() -> Self {
        let count = thread::available_parallelism().map_or(1, usize::from).min(16);
        // The short queue bounds the memory that waits to be written.
        let (jobs, waiting) = bounded::<Job>(count);
        let failure = Arc::new(Mutex::new(None));
        let start = |_| {
            let (waiting, failure) = (waiting.clone(), Arc::clone(&failure));
            thread::spawn(move || {
                for Job { unfinished, path, encode } in waiting {
                    if let Err(cause) = create(unfinished, &path, encode) {
                        failure
                            .lock()
                            .unwrap_or_else(PoisonError::into_inner)
                            .get_or_insert(Error::Write { path, cause });
                    }
                }
            })
        };
        Self { jobs: Some(jobs), threads: (0..count).map(start).collect(), failure }
    }

    /// Fails if an earlier file could not be written.
    pub fn write(
        &self,
        path: PathBuf,
        encode: impl FnOnce(&mut Output) -> io::Result<()> + Send + 'static,
    ) -> Result<(), Error> {
        self.write_via(None, path, encode)
    }

    /// The file is made at `unfinished`, and moved to `path` when it is whole.
    pub fn write_via(
        &self,
        unfinished: Option<PathBuf>,
        path: PathBuf,
        encode: impl FnOnce(&mut Output) -> io::Result<()> + Send + 'static,
    ) -> Result<(), Error> {
        if let Some(Err(unsent)) =
            self.jobs.as_ref().map(|jobs| jobs.send(Job { unfinished, path, encode: Box::new(encode) }))
        {
            return Err(Error::Write {
                path: unsent.into_inner().path,
                cause: io::Error::other("the encoder has stopped"),
            });
        }
        self.check()
    }

    pub fn finish(&mut self) -> Result<(), Error> {
        self.jobs = None;
        for thread in self.threads.drain(..) {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
        self.check()
    }

    fn check(&self) -> Result<(), Error> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).take().map_or(Ok(()), Err)
    }
}

impl Drop for Writers {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

//! The threads for work that can use all cores: compiling, and hashing large images.

use std::sync::LazyLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// A driver's compiler may recurse as deeply as on a program's own threads.
const STACK_BYTES: usize = 8 << 20;
/// For fewer bytes, waking the threads costs more than they save.
const MIN_SHARED_BYTES: usize = 256 << 10;

/// `None` with one core, or if no thread can be started.
fn start_pool() -> Option<ThreadPool> {
    let cores = std::thread::available_parallelism().ok().map(usize::from).filter(|cores| *cores > 1)?;
    ThreadPoolBuilder::new().num_threads(cores).stack_size(STACK_BYTES).build().ok()
}

/// Compiles have threads of their own, since they take long and a driver may hang in one.
pub(crate) fn for_compiling() -> Option<&'static ThreadPool> {
    static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(start_pool);
    POOL.as_ref()
}

/// Maps each item, on all cores if that pays. `bytes` is how much memory the work reads in all.
pub fn map_on_all_cores<T: Sync, R: Send>(items: &[T], bytes: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(start_pool);
    match (bytes >= MIN_SHARED_BYTES).then(|| POOL.as_ref()).flatten() {
        Some(pool) => pool.install(|| items.par_iter().map(&work).collect()),
        None => items.iter().map(work).collect(),
    }
}

//! A map that threads rarely meet in.

use std::hash::{BuildHasher, Hash};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

const SHARDS: usize = 64;

/// One to a cache line.
#[repr(align(64))]
struct Shard<K, V>(Mutex<FxHashMap<K, V>>);

pub struct Sharded<K, V>(Box<[Shard<K, V>]>);

impl<K, V> Default for Sharded<K, V> {
    fn default() -> Self {
        Self((0..SHARDS).map(|_| Shard(Mutex::default())).collect())
    }
}

impl<K: Hash + Eq, V> Sharded<K, V> {
    /// The part of the map that `key` belongs in.
    pub fn shard(&self, key: &K) -> MutexGuard<'_, FxHashMap<K, V>> {
        // The map inside goes by the lowest and the highest bits.
        lock(&self.0[(FxBuildHasher.hash_one(key) >> 16) as usize % SHARDS].0)
    }

    pub fn insert(&self, key: K, value: V) {
        self.shard(&key).insert(key, value);
    }

    pub fn remove(&self, key: &K) -> Option<V> {
        self.shard(key).remove(key)
    }
}

/// A panic stops the recording, so all that still goes through a poisoned lock is clean-up.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

//! The ids that stand for handles in a capture: unique across types, from 1, never reused.

use std::cell::Cell;
use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU64, Ordering};

use dashmap::{DashMap, Entry};
use rustc_hash::FxBuildHasher;
use vkscope_registry::Role;
use vkscope_registry::vk::ObjectType;

/// The instance and the device within which a call's handles mean something.
#[derive(Clone, Copy, Default)]
pub struct Scope {
    pub instance: u64,
    pub device: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    kind: ObjectType,
    parent: u64,
    handle: u64,
}

impl Scope {
    pub fn key(self, kind: ObjectType, handle: u64) -> Key {
        let parent = match kind {
            _ if is_dispatchable(kind) => 0,
            ObjectType::SURFACE_KHR
            | ObjectType::DISPLAY_KHR
            | ObjectType::DISPLAY_MODE_KHR
            | ObjectType::DEBUG_REPORT_CALLBACK_EXT
            | ObjectType::DEBUG_UTILS_MESSENGER_EXT => self.instance,
            _ => self.device,
        };
        Key { kind, parent, handle }
    }
}

/// Such handles are pointers, so no two living objects of a process share one.
fn is_dispatchable(kind: ObjectType) -> bool {
    use ObjectType as Kind;
    matches!(kind, Kind::INSTANCE | Kind::PHYSICAL_DEVICE | Kind::DEVICE | Kind::QUEUE | Kind::COMMAND_BUFFER)
}

/// A driver may give equal objects one handle, which then lives until it is destroyed as often as it was created.
struct Names {
    id: u64,
    /// The ids of later creations that got the same handle. They are destroyed first, so that `id` holds to the end.
    spares: Vec<u64>,
}

#[derive(Default)]
pub struct Ids {
    last: AtomicU64,
    /// Counts the times that a handle has lost its id.
    losses: AtomicU64,
    names: DashMap<Key, Names, FxBuildHasher>,
    keys: DashMap<u64, Key, FxBuildHasher>,
}

const REMEMBERED: usize = 256;

/// One thread's cache of ids, which it can read without a lock.
pub struct Remembered([Cell<Option<Memory>>; REMEMBERED]);

#[derive(Clone, Copy)]
struct Memory {
    /// A forked child that records has other `Ids`.
    of: *const Ids,
    losses: u64,
    key: Key,
    id: u64,
}

impl Default for Remembered {
    fn default() -> Self {
        Self([const { Cell::new(None) }; REMEMBERED])
    }
}

impl Ids {
    /// As [`Self::id`] of a handle that is only used. The program orders that use after the handle's creation, and so
    /// after the loss of any id that it had before.
    pub fn used(&self, key: Key, remembered: &Remembered) -> u64 {
        let slot = &remembered.0[FxBuildHasher.hash_one(key.handle) as usize % REMEMBERED];
        let losses = self.losses.load(Ordering::Acquire);
        if let Some(memory) = slot.get().filter(|it| it.key == key && it.losses == losses && std::ptr::eq(it.of, self))
        {
            return memory.id;
        }
        let id = self.id(key, Role::Used);
        slot.set((id != 0).then_some(Memory { of: self, losses, key, id }));
        id
    }

    /// The handle's entry must still be locked, or another thread could give the handle a new id while the old one is
    /// still remembered. Removing an entry unlocks it.
    fn count_loss(&self) {
        self.losses.fetch_add(1, Ordering::Release);
    }

    /// The id of a handle in this role, or 0 if it names no object.
    pub fn id(&self, key: Key, role: Role) -> u64 {
        match (role, self.names.entry(key)) {
            (Role::Used | Role::Destroyed, Entry::Vacant(_)) => 0,
            (Role::Used | Role::Retrieved, Entry::Occupied(entry)) => entry.get().id,
            (Role::Destroyed, Entry::Occupied(mut entry)) => {
                self.count_loss();
                let id = entry.get_mut().spares.pop().unwrap_or_else(|| entry.remove().id);
                self.keys.remove(&id);
                id
            }
            (Role::Created | Role::Retrieved, entry) => {
                let id = self.last.fetch_add(1, Ordering::Relaxed) + 1;
                self.keys.insert(id, key);
                match entry {
                    Entry::Occupied(mut entry) if can_be_shared(key.kind) => entry.get_mut().spares.push(id),
                    Entry::Occupied(mut stale) => {
                        stale.insert(Names { id, spares: Vec::new() });
                        self.count_loss();
                    }
                    Entry::Vacant(entry) => drop(entry.insert(Names { id, spares: Vec::new() })),
                }
                id
            }
        }
    }

    /// The handle behind a living id.
    pub fn handle(&self, id: u64) -> Option<u64> {
        self.keys.get(&id).map(|key| key.handle)
    }

    /// For an object that ended with its owner. Its handle may name another object by now, which stays.
    pub fn forget(&self, id: u64) {
        let Some((_, key)) = self.keys.remove(&id) else { return };
        if let Entry::Occupied(mut entry) = self.names.entry(key) {
            entry.get_mut().spares.retain(|spare| *spare != id);
            if entry.get().id == id {
                self.count_loss();
                entry.remove();
            }
        }
    }
}

/// Whether two living objects may have one handle. When a pool hands out a value again, the object that had it is gone.
fn can_be_shared(kind: ObjectType) -> bool {
    !is_dispatchable(kind) && kind != ObjectType::DESCRIPTOR_SET
}

#[cfg(test)]
mod tests {
    use super::*;
    use Role::{Created, Destroyed, Retrieved, Used};

    const FIRST: Scope = Scope { instance: 1, device: 2 };
    const SECOND: Scope = Scope { instance: 1, device: 3 };

    fn history(kind: ObjectType, roles: &[Role]) -> Vec<u64> {
        let (ids, remembered, key) = (Ids::default(), Remembered::default(), FIRST.key(kind, 0xabc));
        roles.iter().map(|role| if *role == Used { ids.used(key, &remembered) } else { ids.id(key, *role) }).collect()
    }

    #[test]
    fn a_reused_handle_gets_a_new_id() {
        let roles = [Used, Created, Used, Destroyed, Used, Destroyed, Created];
        assert_eq!(history(ObjectType::BUFFER, &roles), [0, 1, 1, 1, 0, 0, 2]);
    }

    #[test]
    fn a_retrieved_handle_keeps_its_id() {
        assert_eq!(history(ObjectType::QUEUE, &[Retrieved, Retrieved, Used]), [1, 1, 1]);
    }

    #[test]
    fn a_shared_handle_lives_until_its_last_destroy() {
        let roles = [Created, Created, Used, Destroyed, Used, Destroyed, Used];
        assert_eq!(history(ObjectType::SAMPLER, &roles), [1, 2, 1, 2, 1, 1, 0]);
    }

    #[test]
    fn a_pooled_handle_replaces_the_stale_one() {
        assert_eq!(history(ObjectType::DESCRIPTOR_SET, &[Created, Used, Created, Used]), [1, 1, 2, 2]);
        let (ids, key) = (Ids::default(), FIRST.key(ObjectType::DESCRIPTOR_SET, 7));
        let (stale, fresh) = (ids.id(key, Created), ids.id(key, Created));
        ids.forget(stale);
        assert_eq!((ids.id(key, Used), ids.handle(fresh)), (fresh, Some(7)));
        ids.forget(fresh);
        assert_eq!((ids.id(key, Used), ids.handle(fresh)), (0, None));
    }

    #[test]
    fn a_handle_belongs_to_its_type_and_its_parent() {
        let ids = Ids::default();
        let buffer = ids.id(FIRST.key(ObjectType::BUFFER, 7), Created);
        let surface = ids.id(FIRST.key(ObjectType::SURFACE_KHR, 7), Created);
        assert_ne!(buffer, surface);
        assert_eq!(ids.id(FIRST.key(ObjectType::IMAGE, 7), Used), 0);
        assert_eq!(ids.id(SECOND.key(ObjectType::BUFFER, 7), Used), 0);
        assert_eq!(ids.id(SECOND.key(ObjectType::SURFACE_KHR, 7), Used), surface);
    }
}

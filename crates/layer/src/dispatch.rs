//! The functions of the next layer, for each instance and device.

use std::ffi::{CStr, CString, c_char, c_void};
use std::sync::atomic::{AtomicPtr, AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock, Weak};
use std::{mem, ptr};

use vkscope_registry::{Arguments, Command, Level, RawCall, vk};

use crate::device::Physical;
use crate::ids::Scope;
use crate::readable::Readable;
use crate::recorder::Recorder;

pub type Function = unsafe extern "system" fn();
pub type Dispatchable = *const c_void;
/// `vkGetInstanceProcAddr` and its like.
pub type Lookup = unsafe extern "system" fn(Dispatchable, *const c_char) -> Option<Function>;

/// What is known of an instance before its table is made, and is true of its devices too.
#[derive(Clone, Copy)]
pub struct InstanceFacts {
    pub recorder: Option<&'static Recorder>,
    /// The minor version of Vulkan 1 that the program asked for.
    pub version: u32,
    pub has_properties2: bool,
    pub physical_device_lookup: Option<Lookup>,
}

pub struct Table {
    /// The instance or the device.
    pub handle: u64,
    pub scope: Scope,
    pub facts: InstanceFacts,
    /// Present if this is a device that is being recorded.
    pub physical: OnceLock<Physical>,
    /// Set if the layer has enabled `bufferDeviceAddressCaptureReplay` on the device.
    pub has_capture_replay: OnceLock<()>,
    pub readable: Readable,
    lookup: Lookup,
    /// By command id.
    functions: Box<[AtomicPtr<()>]>,
    instance: Option<Arc<Table>>,
    this: Weak<Table>,
}

/// A node of the list of dispatch tables. Every call searches it, so it takes no lock. Slots are reused, never freed.
struct Slot {
    key: AtomicUsize,
    table: AtomicPtr<Table>,
    next: OnceLock<Box<Slot>>,
}

static SLOTS: Slot = Slot::vacant();

impl Slot {
    const fn vacant() -> Self {
        Self { key: AtomicUsize::new(0), table: AtomicPtr::new(ptr::null_mut()), next: OnceLock::new() }
    }

    /// # Safety
    /// `object` is null or a dispatchable handle.
    unsafe fn of(object: Dispatchable) -> Option<&'static Slot> {
        // SAFETY: such a handle points at the loader's table, which an instance or a device shares with its children.
        let key = unsafe { *object.cast::<usize>().as_ref()? };
        std::iter::successors(Some(&SLOTS), |slot| slot.next.get().map(Box::as_ref))
            .find(|slot| slot.key.load(Ordering::Acquire) == key)
    }
}

impl Table {
    /// Makes the table of a new instance, or of a new device of `instance`.
    ///
    /// # Safety
    /// `handle` has just been made by the next layer, whose function `lookup` is.
    pub unsafe fn add(handle: u64, lookup: Lookup, facts: InstanceFacts, instance: Option<&Table>) -> Arc<Self> {
        static LAST_SERIAL: AtomicU64 = AtomicU64::new(0);
        let serial = LAST_SERIAL.fetch_add(1, Ordering::Relaxed) + 1;
        let table = Arc::new_cyclic(|this| Self {
            handle,
            scope: Scope { instance: instance.map_or(serial, |instance| instance.scope.instance), device: serial },
            facts,
            physical: OnceLock::new(),
            has_capture_replay: OnceLock::new(),
            readable: Readable::default(),
            lookup,
            functions: (0..Command::id_limit()).map(|_| AtomicPtr::default()).collect(),
            instance: instance.map(Table::share),
            this: this.clone(),
        });
        table.load();

        // SAFETY: by the contract above, `handle` is dispatchable.
        let key = unsafe { *(handle as *const usize) };
        let mut slot = &SLOTS;
        while slot.key.compare_exchange(0, key, Ordering::AcqRel, Ordering::Relaxed).is_err() {
            slot = slot.next.get_or_init(|| Box::new(Slot::vacant()));
        }
        slot.table.store(Arc::into_raw(table.clone()).cast_mut(), Ordering::Release);
        table
    }

    /// # Safety
    /// `object` is null or a dispatchable handle, whose instance or device outlives the result.
    pub unsafe fn of<'t>(object: Dispatchable) -> Option<&'t Self> {
        // SAFETY: a slot owns its table until `remove`.
        unsafe { Slot::of(object)?.table.load(Ordering::Acquire).as_ref() }
    }

    /// # Safety
    /// `object` is null, or an instance or a device that is about to be destroyed.
    pub unsafe fn remove(object: Dispatchable) -> Option<Arc<Self>> {
        // SAFETY: by the contract above.
        let slot = unsafe { Slot::of(object)? };
        let table = slot.table.swap(ptr::null_mut(), Ordering::AcqRel);
        slot.key.store(0, Ordering::Release);
        // SAFETY: `add` gave the slot this reference.
        (!table.is_null()).then(|| unsafe { Arc::from_raw(table) })
    }

    pub fn share(&self) -> Arc<Self> {
        self.this.upgrade().expect("a table is always in an Arc")
    }

    pub fn device(&self) -> vk::DeviceId {
        vk::DeviceId(self.handle)
    }

    /// Asks the next layer for a command under one of its names.
    pub fn look_up(&self, name: &CStr) -> Option<Function> {
        // SAFETY: by the contract of `add`.
        unsafe { (self.lookup)(self.handle as Dispatchable, name.as_ptr()) }
    }

    /// Stores a command's function, unless it has one already.
    pub fn keep(&self, command: &Command, function: Function) {
        let entry = &self.functions[command.id as usize];
        let _ = entry.compare_exchange(ptr::null_mut(), function as *mut (), Ordering::Relaxed, Ordering::Relaxed);
    }

    pub fn function(&self, command: &Command) -> Option<Function> {
        let entry = self.functions[command.id as usize].load(Ordering::Relaxed);
        // SAFETY: an entry is null or what `keep` was given.
        let function = unsafe { mem::transmute::<*mut (), Option<Function>>(entry) };
        // The loader asks the instance for the device commands of instance extensions.
        function.or_else(|| self.instance.as_ref()?.function(command))
    }

    /// Makes a call of our own, and returns it with its result. `None` if the next layer lacks the command.
    ///
    /// # Safety
    /// `arguments` are valid, and hold real handles.
    pub unsafe fn call<'a, A: Arguments<'a>>(&self, mut arguments: A) -> Option<A> {
        let command = Command::by_id(A::ID)?;
        // SAFETY: by the contract above.
        unsafe { RawCall::new(command, (&raw mut arguments).cast()).invoke(self.function(command)?) };
        Some(arguments)
    }

    fn load(&self) {
        let levels: &[_] = if self.instance.is_some() { &[Level::Device, Level::Recorded] } else { &[Level::Instance] };
        for command in Command::all().iter().filter(|command| levels.contains(&command.level)) {
            // A layer may offer the core spelling to a program whose version is too old to use it.
            let is_too_new = command.layout.providers.core_since.is_some_and(|since| since > self.facts.version);
            let (core, others) = command.spellings.split_at(usize::from(is_too_new));
            if let Some(function) = others.iter().chain(core).find_map(|name| self.look_up(&CString::new(*name).ok()?))
            {
                self.keep(command, function);
            }
        }
    }
}

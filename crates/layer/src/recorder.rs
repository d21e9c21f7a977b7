//! The recording of one process, and the functions that append to its log.

use std::any::Any;
use std::cell::Cell;
use std::io::Write;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering, fence};
use std::sync::{Arc, Mutex, MutexGuard};

use dashmap::DashMap;
use rustc_hash::{FxBuildHasher, FxHashSet};
use vkscope_capture_format::ring_buffer::{self, ChosenFrames, Mark, Plan, Producer, Request, SavedFile};
use vkscope_capture_format::{CallIndex, Record};
use vkscope_registry::{Arena, Arguments, Call, Command, Encoded, RawCall, TemplateEntry, vk};
use vkscope_state::Recording;

use crate::context::Objects;
use crate::dispatch::Table;
use crate::ids::{Ids, Remembered};
use crate::lock::lock;
use crate::memory::{AfterCall, FollowUp};
use crate::model::Model;
use crate::trim_point::{Closed, Gate, Pass};

/// A thread frees scratch buffers that have grown beyond this.
const KEPT_SCRATCH_BYTES: usize = 1 << 20;

pub struct Recorder {
    pub ids: Ids,
    /// The commands of each command buffer that has begun and not ended, by its id.
    pub recordings: DashMap<u64, Recording, FxBuildHasher>,
    /// The model's update templates, where a `vkCmd` call can reach them without its lock.
    pub templates: DashMap<u64, Vec<TemplateEntry>, FxBuildHasher>,
    model: Mutex<Model>,
    /// Only a mid-run capture has one.
    gate: Option<Arc<Gate>>,
    producer: Producer,
    process: u32,
    has_stopped: AtomicBool,
    /// A call has passed that the model does not know of.
    is_model_incomplete: AtomicBool,
    has_panicked: AtomicBool,
    /// Each mirror of mapped memory holds a reference.
    mirrors: Arc<()>,
    notes: Mutex<FxHashSet<String>>,
}

static CURRENT: Mutex<Option<&'static Recorder>> = Mutex::new(None);

impl Recorder {
    /// All instances of a process share a recorder. A forked child that makes an instance gets its own.
    pub fn of_this_process() -> Option<&'static Self> {
        let mut current = lock(&CURRENT);
        if !current.is_some_and(Self::is_of_this_process) {
            *current = Self::connect().map(|recorder| &*Box::leak(Box::new(recorder)));
        }
        *current
    }

    /// Like [`Self::of_this_process`], but starts no recording.
    pub fn existing() -> Option<&'static Self> {
        lock(&CURRENT).filter(|recorder| recorder.is_of_this_process())
    }

    fn connect() -> Option<Self> {
        let process = std::process::id();
        let producer = Producer::connect(ring_buffer::find()?)
            .inspect_err(|error| drop(writeln!(std::io::stderr(), "vkscope: cannot record process {process}: {error}")))
            .ok()?;
        if producer.plan().frames == ChosenFrames::OnDemand {
            producer.await_greeting();
        }
        Some(Self {
            ids: Ids::default(),
            recordings: DashMap::default(),
            templates: DashMap::default(),
            model: Mutex::new(Model::new(producer.plan())),
            gate: (producer.plan().frames != ChosenFrames::All).then(Arc::default),
            producer,
            process,
            has_stopped: AtomicBool::new(false),
            is_model_incomplete: AtomicBool::new(false),
            has_panicked: AtomicBool::new(false),
            mirrors: Arc::default(),
            notes: Mutex::default(),
        })
    }

    pub fn is_of_this_process(&self) -> bool {
        self.process == std::process::id()
    }

    pub fn is_recording(&self) -> bool {
        !self.has_stopped.load(Ordering::Relaxed) && self.producer.is_recording()
    }

    /// Whether the program has pages of ours in place of the driver's mappings. They need us after the recording too.
    pub fn has_mirrors(&self) -> bool {
        Arc::strong_count(&self.mirrors) > 1 && self.producer.is_of_this_process()
    }

    /// Whether the model is still given the program's calls. Once false, it stays so.
    pub fn is_tracking(&self) -> bool {
        self.is_recording() || self.has_mirrors() && !self.has_panicked.load(Ordering::Relaxed)
    }

    /// Has the model follow the program for as long as the result lives. Fails if the recording has ended.
    pub fn keep_tracking(&self) -> Option<Arc<()>> {
        let reference = self.mirrors.clone();
        fence(Ordering::SeqCst);
        self.is_recording().then_some(reference)
    }

    /// Whether the model knows all that the device can read and write.
    pub fn trusts_model(&self) -> bool {
        !self.is_model_incomplete.load(Ordering::Relaxed)
    }

    pub fn distrust_model(&self) {
        self.is_model_incomplete.store(true, Ordering::Relaxed);
    }

    pub fn stop_for_panic(&self, panic: &dyn Any) {
        let message = panic.downcast_ref::<&str>().copied().or(panic.downcast_ref::<String>().map(String::as_str));
        self.distrust_model();
        self.has_panicked.store(true, Ordering::Relaxed);
        self.stop(&format!("vkscope has a bug ({})", message.unwrap_or("a panic")));
    }

    pub fn stop(&self, cause: &str) {
        if !self.has_stopped.swap(true, Ordering::Relaxed) {
            self.producer.append(&Record::Note(&format!("{}{cause}", ring_buffer::EARLY_END)), &[]);
        }
    }

    /// Ends a recording that has all that was asked for.
    pub fn finish(&self) {
        self.has_stopped.store(true, Ordering::Relaxed);
    }

    pub fn plan(&self) -> &Plan {
        self.producer.plan()
    }

    /// What the user has asked for since the last call.
    pub fn take_request(&self) -> Option<Request> {
        self.producer.take_request()
    }

    /// The file of each run that has ended, if it could be saved. Waits until all are written.
    pub fn saved_files(&self) -> Vec<Option<SavedFile>> {
        self.producer.saved_files()
    }

    pub fn mark(&self, mark: &Mark) {
        if !self.has_stopped.load(Ordering::Relaxed) {
            self.producer.mark(mark);
        }
    }

    /// Waits, if the command must not run while a snapshot is taken.
    pub fn enter_gate(&self, command: &Command) -> Option<Pass<'_>> {
        Some(self.gate.as_ref().filter(|_| Gate::is_for(command))?.enter())
    }

    pub fn close_gate(&self) -> Option<Closed> {
        self.gate.as_ref().map(Gate::close)
    }

    /// Tells the user something, once.
    pub fn note(&self, text: String) {
        if lock(&self.notes).insert(text.clone()) {
            self.append(&Record::Note(&text), &[]);
        }
    }

    pub fn model(&self) -> MutexGuard<'_, Model> {
        lock(&self.model)
    }

    pub fn append(&self, record: &Record, payloads: &[Range<usize>]) {
        if !self.has_stopped.load(Ordering::Relaxed) {
            self.producer.append(record, payloads);
        }
    }

    pub fn barrier(&self) {
        self.producer.barrier();
    }

    /// Logs a call that has run, and is not a `vkCmd` one. Returns what is left to do for it.
    pub fn log(&self, table: &Table, call: &RawCall) -> FollowUp {
        self.log_in_turn(table, call, true, None)
    }

    /// Logs a call that is about to run, and returns what is left to do once the driver has had it.
    pub fn log_ahead(&self, table: &Table, call: &RawCall, pass: Option<&Pass>) -> FollowUp {
        self.log_in_turn(table, call, false, pass)
    }

    fn log_in_turn(&self, table: &Table, call: &RawCall, has_run: bool, pass: Option<&Pass>) -> FollowUp {
        let logged = self.with_decoded(table, call, has_run, |encoded, decoded| {
            let record = Record::Call { thread: thread(), command: call.command.id, arguments: &encoded.bytes };
            let mut model = self.model();
            // The gate closes under the model's lock, so no submit gets between the end of a frame and its trim point.
            while let Some(pass) = pass.filter(|pass| pass.is_overtaken()) {
                drop(model);
                pass.step_out();
                model = self.model();
            }
            model.log(self, table, decoded, || self.append(&record, &encoded.payloads))
        });
        if logged.is_none() && !has_run {
            AfterCall::default().do_without_model(self, call.command);
        }
        logged.unwrap_or_default()
    }

    pub fn log_recorded(&self, table: &Table, call: &RawCall) {
        self.with_encoded(table, call, true, |Scratch { encoded, .. }| {
            let record = Record::Call { thread: thread(), command: call.command.id, arguments: &encoded.bytes };
            self.append(&record, &encoded.payloads);
            let buffer = Call::dispatchable_id(&encoded.bytes)?;
            // Only the reader of the log knows a command's index, and nothing here needs it.
            self.recordings.get_mut(&buffer)?.push(CallIndex::default(), call.command, &encoded.bytes);
            Some(())
        });
    }

    /// For a call that was logged before it ran.
    pub fn log_outcome(&self, call: &RawCall) {
        if let Some(status) = call.status().filter(|status| *status != vk::Result::SUCCESS) {
            self.append(&Record::Outcome { thread: thread(), result: status.0 }, &[]);
        }
    }

    /// Makes a call of our own, and logs what it told.
    ///
    /// # Safety
    /// As for [`Table::call`].
    pub unsafe fn query<'a, A: Arguments<'a>>(&self, table: &Table, arguments: A) -> Option<()> {
        // SAFETY: by the contract above.
        let mut answered = unsafe { table.call(arguments)? };
        // SAFETY: the id is that of these arguments, which outlive `call`.
        let call = unsafe { RawCall::new(Command::by_id(A::ID)?, (&raw mut answered).cast()) };
        self.with_decoded(table, &call, true, |encoded, decoded| {
            let mut model = self.model();
            model.apply(decoded);
            self.append(&Record::Query { command: A::ID, arguments: &encoded.bytes }, &encoded.payloads);
        })
    }

    /// Logs what a call of our own would tell. It is not made, and the model is not given it.
    ///
    /// # Safety
    /// As for [`Table::call`].
    pub unsafe fn log_fact<'a, A: Arguments<'a>>(&self, table: &Table, mut arguments: A) -> Option<()> {
        // SAFETY: the id is that of these arguments, which outlive `call`.
        let call = unsafe { RawCall::new(Command::by_id(A::ID)?, (&raw mut arguments).cast()) };
        self.with_encoded(table, &call, true, |Scratch { encoded, .. }| {
            self.append(&Record::Query { command: A::ID, arguments: &encoded.bytes }, &encoded.payloads);
            Some(())
        })
    }

    fn with_decoded<T>(
        &self,
        table: &Table,
        call: &RawCall,
        has_run: bool,
        work: impl FnOnce(&Encoded, &Call) -> T,
    ) -> Option<T> {
        self.with_encoded(table, call, has_run, |Scratch { encoded, arena, .. }| {
            let decoded = Call::decode(call.command.id, &encoded.bytes, arena);
            Some(work(encoded, &decoded.inspect_err(|error| self.note_left_out(error)).ok()?))
        })
    }

    fn with_encoded<T>(
        &self,
        table: &Table,
        call: &RawCall,
        has_run: bool,
        work: impl FnOnce(&Scratch) -> Option<T>,
    ) -> Option<T> {
        thread_local!(static SCRATCH: Cell<Option<Box<Scratch>>> = const { Cell::new(None) });
        // Programs still call Vulkan from destructors that run after ours.
        let mut scratch = SCRATCH.try_with(Cell::take).ok().flatten().unwrap_or_default();
        let objects = Objects { recorder: self, scope: table.scope, remembered: &scratch.remembered };
        let encoding = call.encode(&objects, has_run, &mut scratch.encoded);
        let result = encoding.inspect_err(|error| self.note_left_out(error)).ok().and_then(|()| work(&scratch));
        if scratch.encoded.bytes.capacity() <= KEPT_SCRATCH_BYTES {
            scratch.arena.reset();
            let _ = SCRATCH.try_with(|kept| kept.set(Some(scratch)));
        }
        result
    }

    fn note_left_out(&self, error: &vkscope_registry::Error) {
        self.distrust_model();
        self.note(format!("a call was left out of the capture: {error}"));
    }
}

#[derive(Default)]
struct Scratch {
    encoded: Encoded,
    arena: Arena,
    remembered: Remembered,
}

/// Threads count from 1, in the order of their first calls.
fn thread() -> u32 {
    static LAST: AtomicU32 = AtomicU32::new(0);
    thread_local!(static NUMBER: u32 = LAST.fetch_add(1, Ordering::Relaxed) + 1);
    NUMBER.with(|number| *number)
}

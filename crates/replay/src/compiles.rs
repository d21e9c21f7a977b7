//! Makes pipelines and shader objects on all cores, while the replay goes on.
//!
//! The first use of one waits for it. What a compile reads stays alive until it is done, even if the program destroys
//! that at once, as it may its shader modules. A failure is reported as that of the call which asked for the compile.

use std::any::Any;
use std::cell::OnceCell;
use std::collections::VecDeque;
use std::iter::successors;
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, sync_channel};

use ash::vk as raw;
use rayon::ThreadPool;
use vkscope_capture_format::CallIndex;
use vkscope_registry::vk::{self, ObjectType};
use vkscope_registry::{Arena, Args, Arguments, Call, Command, Output, RawCall, args};
use vkscope_state::State;

use crate::adapter::Destination;
use crate::gpu::Gpu;
use crate::objects::Owned;
use crate::{Error, blame, cores};

/// Each holds its arguments, and the modules that it was given.
const MAX_PENDING: usize = 1 << 10;
/// What the driver may look at during a compile.
const INGREDIENTS: [ObjectType; 7] = [
    ObjectType::SHADER_MODULE,
    ObjectType::PIPELINE,
    ObjectType::PIPELINE_LAYOUT,
    ObjectType::DESCRIPTOR_SET_LAYOUT,
    ObjectType::RENDER_PASS,
    ObjectType::SAMPLER,
    ObjectType::SAMPLER_YCBCR_CONVERSION,
];

/// One call of the program, which another thread makes.
pub struct Compile {
    index: CallIndex,
    command: &'static Command,
    /// The one that was started before it.
    previous: Weak<Self>,
    receiver: Receiver<Outcome>,
    outcome: OnceCell<Outcome>,
}

struct Outcome {
    status: vk::Result,
    /// One for each output of the call. It is null where the driver made nothing.
    handles: Vec<u64>,
}

impl Compile {
    /// Waits for the driver. Null if that failed.
    pub fn handle(&self, position: usize) -> u64 {
        self.wait().handles.get(position).copied().unwrap_or(0)
    }

    /// Waits for the earlier ones first, so that the time-out of each counts no time in the queue.
    fn wait(&self) -> &Outcome {
        if !self.poll() {
            let earlier = Vec::from_iter(
                successors(self.previous.upgrade(), |compile| compile.previous.upgrade()).take(MAX_PENDING),
            );
            earlier.iter().rev().filter(|compile| !compile.poll()).for_each(|compile| _ = compile.wait_alone());
        }
        self.wait_alone()
    }

    fn wait_alone(&self) -> &Outcome {
        let lost = |_| Outcome { status: vk::Result::ERROR_UNKNOWN, handles: Vec::new() };
        self.outcome.get_or_init(|| {
            let _span = tracing::debug_span!("wait for a compile", call = %self.index).entered();
            blame::during(self.index, &self.command.name, || self.receiver.recv()).unwrap_or_else(lost)
        })
    }

    /// Returns whether it is done.
    fn poll(&self) -> bool {
        self.outcome.get().is_some() || self.receiver.try_recv().is_ok_and(|outcome| self.outcome.set(outcome).is_ok())
    }
}

/// A decoded call with the memory that it lies in.
struct Job {
    call: RawCall,
    outputs: Vec<Output>,
    _arena: Arena,
}

// SAFETY: all that the pointers reach is in the arena, whose blocks stay in place when it moves.
unsafe impl Send for Job {}

impl Job {
    /// # Safety
    /// The call was decoded for the device of `function`, and the objects that it names outlive this.
    unsafe fn run(mut self, function: unsafe extern "system" fn()) -> Outcome {
        // SAFETY: by the contract above. Vulkan lets several threads make these calls at once.
        unsafe {
            self.call.invoke(function);
            let handles = self.outputs.iter().map(|output| output.written()).collect();
            Outcome { status: self.call.status().unwrap_or_default(), handles }
        }
    }
}

struct Pending {
    compile: Rc<Compile>,
    kept: Vec<Box<dyn Any>>,
    /// The arguments of each `vkSetDebugUtilsObjectNameEXT` that must come after it.
    names: Vec<Vec<u8>>,
}

/// In the order of their calls.
#[derive(Default)]
pub struct Compiles {
    pending: VecDeque<Pending>,
    /// Once it is set, no more of them begin.
    is_cancelled: Arc<AtomicBool>,
}

impl Compiles {
    /// Holds a value until the compiles so far are done.
    pub fn keep(&mut self, value: impl Any) {
        if let Some(last) = self.pending.back_mut() {
            last.kept.push(Box::new(value));
        }
    }

    /// Takes an object that the program has destroyed.
    pub fn outlive(&mut self, object: Rc<Owned>) {
        if INGREDIENTS.contains(&object.kind()) {
            self.keep(object);
        }
    }

    /// Returns false if nothing is being compiled. Naming an object would wait for it.
    pub fn put_off_name(&mut self, arguments: &[u8]) -> bool {
        self.pending.back_mut().map(|last| last.names.push(arguments.to_vec())).is_some()
    }
}

impl Drop for Compiles {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
        self.pending.iter().for_each(|pending| _ = pending.compile.wait());
    }
}

impl Gpu {
    /// The threads for a call, unless it must be made at once. A ray tracing pipeline is asked for its handles next,
    /// and a validation message is taken for the current call's.
    pub(crate) fn compiler_for(&self, call: &Call) -> Option<&'static ThreadPool> {
        let compiles = matches!(
            call.args(),
            Args::CreateGraphicsPipelines(_) | Args::CreateComputePipelines(_) | Args::CreateShadersEXT(_)
        );
        (compiles && !self.objects.device.driver.validates()).then(cores::for_compiling)?
    }

    pub(crate) fn start_compile(
        &mut self,
        state: &State,
        pool: &ThreadPool,
        command: &'static Command,
        arguments: &[u8],
    ) -> Result<(), Error> {
        self.conclude_compiles(state, MAX_PENDING)?;
        let (device, arena) = (self.objects.device.clone(), Arena::default());
        let (function, index) = (device.function(command)?, device.driver.findings.call());
        let call = self.objects.decode(state, command, arguments, &arena, Destination::default())?;
        let (sender, receiver) = sync_channel(1);
        let previous = self.compiles.pending.back().map(|last| Rc::downgrade(&last.compile)).unwrap_or_default();
        let compile = Rc::new(Compile { index, command, previous, receiver, outcome: OnceCell::new() });
        for (position, output) in call.outputs().iter().enumerate() {
            self.objects.handles.insert(output.id, Owned::compiled_by(&device, output.kind, &compile, position));
        }
        // SAFETY: the job takes the arena along, and nothing else reads the call.
        let job = Job { call: unsafe { call.raw() }, outputs: call.outputs().to_vec(), _arena: arena };
        let is_cancelled = self.compiles.is_cancelled.clone();
        pool.spawn_fifo(move || {
            if !is_cancelled.load(Ordering::Relaxed) {
                // SAFETY: the call was decoded for this device, and `Compiles` keeps what it names.
                _ = sender.send(blame::beside(index, command.name, || unsafe { job.run(function) }));
            }
        });
        self.compiles.pending.push_back(Pending { compile, kept: Vec::new(), names: Vec::new() });
        Ok(())
    }

    /// Concludes the compiles that are done, and waits until at most `left` others remain.
    pub fn conclude_compiles(&mut self, state: &State, left: usize) -> Result<(), Error> {
        while self
            .compiles
            .pending
            .front()
            .is_some_and(|first| self.compiles.pending.len() > left || first.compile.poll())
            && let Some(Pending { compile, kept: _kept, names }) = self.compiles.pending.pop_front()
        {
            let status = compile.wait().status;
            if status.0 < 0 {
                // The failures of later ones must not take the place of this one.
                self.compiles = Compiles::default();
                return Err(Error::from(raw::Result::from_raw(status.0)).in_call(compile.index, compile.command.name));
            }
            for arguments in names {
                let arena = Arena::default();
                let call = Call::decode(args::SetDebugUtilsObjectNameEXT::ID, &arguments, &arena)?;
                self.name_object(state, &call, &arguments, &arena)?;
            }
        }
        Ok(())
    }
}

//! The path that every call takes: to the log and to the next layer, in one order or the other.

use std::panic::{AssertUnwindSafe, catch_unwind};

use vkscope_registry::{Arguments, Interceptor, Level, RawCall, args, vk};

use crate::chain::Copies;
use crate::dispatch::{Function, Table};
use crate::memory::AfterCall;
use crate::recorder::Recorder;
use crate::{
    boundaries, capture_replay, deferral, descriptor_writes, device, extensions, host_copies, images, loader, memory,
    presents, readable, trim_point,
};

pub struct Layer;

/// A call of the program, on its way to the next layer.
pub struct Downstream {
    pub call: RawCall,
    function: Option<Function>,
}

impl Downstream {
    /// Passes the call to the next layer. Does nothing the second time.
    pub fn invoke(&mut self) {
        if let Some(function) = self.function.take() {
            // SAFETY: the function is the next layer's for this command.
            unsafe { self.call.invoke(function) }
        }
    }

    /// # Safety
    /// `function` implements the command, which has not been invoked.
    pub unsafe fn invoke_with(&mut self, function: Option<Function>) {
        self.function = function;
        self.invoke();
    }

    /// Keeps a call from the next layer, because it was answered by other means.
    pub fn skip(&mut self) {
        self.function = None;
    }

    /// These are the program's own: their arrays are reached through `raw`, and ignored pointers not at all.
    pub fn arguments<'a, A: Arguments<'a>>(&mut self) -> Option<&'a mut A> {
        // SAFETY: callers keep to the above, and are done with the arguments when the call returns.
        unsafe { self.call.arguments() }
    }

    /// Passes the call on with one argument replaced, after `first` has run. If it succeeds, returns its arguments, and
    /// whether `with` gave nothing, so that the driver got the original.
    pub fn replacing<'a, A: Arguments<'a>, T: Copy>(
        &mut self,
        argument: impl Fn(&mut A) -> &mut T,
        with: impl FnOnce(T) -> Option<T>,
        first: impl FnOnce(&mut Self),
    ) -> Option<(A, bool)> {
        let place = argument(self.arguments()?);
        let replacement = with(*place);
        let original = std::mem::replace(place, replacement.unwrap_or(*place));
        first(self);
        self.invoke();
        let arguments = self.arguments()?;
        *argument(arguments) = original;
        self.has_succeeded().then_some((*arguments, replacement.is_none()))
    }

    pub fn has_succeeded(&self) -> bool {
        self.call.status().is_none_or(|status| status.0 >= 0)
    }
}

impl Interceptor for Layer {
    unsafe fn intercept(call: RawCall) {
        let (command, object) = (call.command, call.dispatchable());
        let mut downstream = Downstream { call, function: None };
        if command.id == args::CreateInstance::ID {
            if let Some(table) = loader::create_instance(&mut downstream) {
                while_recording(&table, |recorder| drop(recorder.log(&table, &downstream.call)));
            }
        } else if [args::DestroyInstance::ID, args::DestroyDevice::ID].contains(&command.id) {
            // SAFETY: the first argument is what is being destroyed.
            if let Some(table) = unsafe { Table::remove(object) } {
                destroy(&table, &mut downstream);
            }
        // SAFETY: the first argument is dispatchable, and lives through the call.
        } else if let Some(table) = unsafe { Table::of(object) } {
            if command.id == args::CreateDevice::ID {
                let device = loader::create_device(table, &mut downstream);
                while_recording(table, |recorder| {
                    device::log_creation(recorder, table, device.as_deref(), &mut downstream)
                });
            } else {
                pass_on(table, &mut downstream);
            }
        }
    }
}

fn destroy(table: &Table, downstream: &mut Downstream) {
    // Even if the recording has stopped, the device must not go while it has fences of ours.
    if let Some(recorder) = table.facts.recorder.filter(|recorder| recorder.is_of_this_process()) {
        guard(recorder, || memory::release_device(recorder, table));
        guard(recorder, || crate::build_inputs::release_device(recorder, table));
    }
    pass_on(table, downstream);
}

fn pass_on(table: &Table, downstream: &mut Downstream) {
    downstream.function = table.function(downstream.call.command);
    let Some(recorder) = table.facts.recorder else { return downstream.invoke() };
    let (mut after_call, trusted_model) = (AfterCall::default(), recorder.trusts_model());
    // After a panic the arguments may still point into these.
    let copies = Copies::default();
    guard(recorder, || {
        capture_replay::with_flags(table, downstream, &copies, |downstream| {
            after_call = memory::before_call(recorder, table, downstream);
            readable::invoke(recorder, table, downstream);
        });
        if recorder.is_recording() {
            record(recorder, table, downstream);
        } else if recorder.is_tracking() {
            track(recorder, table, downstream);
        }
    });
    if trusted_model && !recorder.trusts_model() && recorder.has_mirrors() {
        guard(recorder, || after_call.do_without_model(recorder, downstream.call.command));
    }
    downstream.invoke();
    guard(recorder, || after_call.run(recorder));
}

fn while_recording(table: &Table, work: impl FnOnce(&'static Recorder)) {
    if let Some(recorder) = table.facts.recorder.filter(|recorder| recorder.is_recording()) {
        guard(recorder, || work(recorder));
    }
}

/// Ends the recording if `work` panics, and keeps the panic from the program.
pub fn guard(recorder: &Recorder, work: impl FnOnce()) {
    if let Err(panic) = catch_unwind(AssertUnwindSafe(work)) {
        recorder.stop_for_panic(&*panic);
    }
}

fn record(recorder: &Recorder, table: &Table, downstream: &mut Downstream) {
    let command = downstream.call.command;
    if command.level == Level::Recorded {
        downstream.invoke();
        recorder.log_recorded(table, &downstream.call);
        crate::build_inputs::copy(recorder, table, &downstream.call);
        return;
    }
    trim_point::before_call(recorder, downstream);
    let pass = recorder.enter_gate(command);
    if command.is_logged_first() {
        boundaries::before_present(recorder, table, downstream);
        presents::read(recorder, table, downstream);
        let mut follow_up = recorder.log_ahead(table, &downstream.call, pass.as_ref());
        recorder.barrier();
        follow_up.invoke(downstream);
        recorder.log_outcome(&downstream.call);
        let gate = follow_up.gate.take();
        follow_up.run(recorder, table);
        let gate = boundaries::after_submit(recorder, table, downstream).or(gate);
        drop(pass);
        gate.inspect(|gate| trim_point::end_or_begin_run(recorder, gate));
    } else if descriptor_writes::record(recorder, table, downstream).is_none() {
        let was_to_be_deferred = deferral::prevent(downstream);
        extensions::invoke(recorder, table, downstream);
        memory::zero(table, downstream);
        images::forget_inherited(recorder, table, downstream);
        let as_texels = host_copies::log(recorder, table, downstream);
        as_texels.unwrap_or_else(|| recorder.log(table, &downstream.call)).run(recorder, table);
        images::query_new(recorder, table, downstream);
        capture_replay::query_new(recorder, table, downstream);
        if was_to_be_deferred {
            deferral::report_prevented(downstream);
        }
    }
}

/// Keeps the model up to date after the recording: it must still know what each submit accesses of the memory that was
/// mapped during the recording.
fn track(recorder: &Recorder, table: &Table, downstream: &mut Downstream) {
    let command = downstream.call.command;
    if command.level == Level::Recorded {
        downstream.invoke();
        recorder.log_recorded(table, &downstream.call);
    } else if command.is_logged_first() {
        let follow_up = recorder.log_ahead(table, &downstream.call, None);
        follow_up.invoke(downstream);
        follow_up.run(recorder, table);
    } else if descriptor_writes::record(recorder, table, downstream).is_none() {
        let was_to_be_deferred = deferral::prevent(downstream);
        extensions::invoke(recorder, table, downstream);
        recorder.log(table, &downstream.call).run(recorder, table);
        images::query_new(recorder, table, downstream);
        if was_to_be_deferred {
            deferral::report_prevented(downstream);
        }
    }
}

/// The elements of one of the program's arrays.
///
/// # Safety
/// `array` is null or has `count` elements.
pub unsafe fn counted<'a, T: Copy>(array: vk::Array<'a, T>, count: u32) -> &'a [T] {
    if count == 0 || array.raw().is_null() {
        return &[];
    }
    // SAFETY: by the contract above.
    unsafe { std::slice::from_raw_parts(array.raw(), count as usize) }
}

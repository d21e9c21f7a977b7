//! One call: as a program made it, and as the decoder builds it again.

use std::ops::Range;

use bincode::config::{Configuration, standard};
use bincode::error::{DecodeError, EncodeError};
use serde::{Serialize, Serializer};

use crate::arena::Arena;
use crate::decode::{Adapter, Decoder, KeepIds, Output};
use crate::scope::Scope;
use crate::table::{Shape, Type};
use crate::vk::{self, ObjectType};
use crate::{Args, Arguments, Command, Context, flat};

const WIRE: Configuration = standard();

/// Byte arrays of this size or more are worth storing once.
const PAYLOAD_BYTES: usize = 1024;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("command {0} is not one that this version of vkscope knows")]
    UnknownCommand(u32),
    #[error("{command}: {cause}")]
    Arguments { command: &'static str, cause: String },
}

/// Receives the calls that arrive at the functions of [`entry_point`](crate::entry_point).
pub trait Interceptor {
    /// # Safety
    /// `call` holds the arguments of a valid Vulkan call. This must not unwind.
    unsafe fn intercept(call: RawCall);
}

/// A call's arguments in the program's own memory, with real handles and pointers that may be garbage.
pub struct RawCall {
    pub command: &'static Command,
    arguments: *mut u8,
}

/// Encoded arguments.
#[derive(Default)]
pub struct Encoded {
    pub bytes: Vec<u8>,
    /// Where the large byte arrays are.
    pub payloads: Vec<Range<usize>>,
}

impl Encoded {
    /// Replaces the contents with arguments from another encoding. `context` is given its ids as handles.
    ///
    /// # Safety
    /// `arguments` are those of `command`. A [`Builder`](crate::builder::Builder) made them, and has ended each struct.
    pub unsafe fn encode_built(
        &mut self,
        command: &'static Command,
        arguments: *mut u8,
        context: &dyn Context,
    ) -> Result<(), String> {
        let has_outputs = RawCall { command, arguments }.status().is_none_or(|status| status.0 >= 0);
        // SAFETY: by the contract above.
        let scope = unsafe { Scope::imported(&command.layout, arguments, context, has_outputs) };
        self.replace(scope).map_err(|error| error.to_string())
    }

    fn replace(&mut self, arguments: Scope) -> Result<(), EncodeError> {
        self.clear();
        bincode::serde::encode_into_writer(arguments, self, WIRE)
    }

    fn clear(&mut self) {
        self.bytes.clear();
        self.payloads.clear();
    }
}

impl bincode::enc::write::Writer for Encoded {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> Result<(), EncodeError> {
        if bytes.len() >= PAYLOAD_BYTES {
            self.payloads.push(self.bytes.len()..self.bytes.len() + bytes.len());
        }
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }
}

impl RawCall {
    /// # Safety
    /// `arguments` points at the command's struct in [`args`](crate::args), filled as Vulkan requires, and outlives
    /// the result.
    pub unsafe fn new(command: &'static Command, arguments: *mut u8) -> Self {
        Self { command, arguments }
    }

    /// # Safety
    /// Arrays have no length before them here, so they may only be reached through `raw`. Pointers that Vulkan says
    /// are ignored must not be followed.
    pub unsafe fn arguments<'a, A: Arguments<'a>>(&mut self) -> Option<&'a mut A> {
        // SAFETY: the id tells the type.
        (self.command.id == A::ID).then(|| unsafe { &mut *self.arguments.cast() })
    }

    /// The arguments, as the command's layout describes them.
    pub fn as_ptr(&self) -> *mut u8 {
        self.arguments
    }

    /// The first argument, which is the dispatchable handle unless the command is global.
    pub fn dispatchable(&self) -> *const std::ffi::c_void {
        // SAFETY: every command starts with a handle or a pointer.
        unsafe { self.arguments.cast::<*const std::ffi::c_void>().read() }
    }

    /// The result, if the command returns a `VkResult`. It is `SUCCESS` until the call is made.
    pub fn status(&self) -> Option<vk::Result> {
        // SAFETY: the field is one of this command's.
        self.command.status().map(|field| unsafe { field.read(self.arguments) })
    }

    /// # Safety
    /// `function` implements this command.
    pub unsafe fn invoke(&mut self, function: unsafe extern "system" fn()) {
        // SAFETY: by the contract above and that of `new`.
        unsafe { (self.command.invoke)(function, self.arguments) }
    }

    /// Replaces `out` with the encoded arguments. Outputs are left out unless the call `has_run` and succeeded.
    pub fn encode(&self, context: &dyn Context, has_run: bool, out: &mut Encoded) -> Result<(), Error> {
        if flat::is_flat(self.command) {
            out.clear();
            // SAFETY: by the contract of `new`.
            unsafe { flat::encode(self.command, self.arguments, context, out) };
            return Ok(());
        }
        let has_outputs = has_run && self.status().is_none_or(|status| status.0 >= 0);
        // SAFETY: by the contract of `new`.
        let scope = unsafe { Scope::root(&self.command.layout, self.arguments, Some(context), has_outputs) };
        out.replace(scope).map_err(|error| Error::Arguments { command: self.command.name, cause: error.to_string() })
    }
}

/// A decoded call. It serializes as an object of its arguments by name, then `result`.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub command: &'static Command,
    arguments: *mut u8,
    outputs: &'a [Output],
    destroyed: &'a [(ObjectType, u64)],
}

impl<'a> Call<'a> {
    /// Decodes a call, whose handles stay ids.
    pub fn decode(command: u32, bytes: &[u8], arena: &'a Arena) -> Result<Self, Error> {
        Self::decode_with(command, bytes, arena, &mut KeepIds)
    }

    pub fn decode_with(command: u32, bytes: &[u8], arena: &'a Arena, adapter: &mut dyn Adapter) -> Result<Self, Error> {
        let command = Command::by_id(command).ok_or(Error::UnknownCommand(command))?;
        match flat::is_flat(command).then(|| flat::decode(command, bytes, arena, adapter)).flatten() {
            Some(arguments) => Ok(Self { command, arguments, outputs: &[], destroyed: &[] }),
            None => walk(command, bytes, arena, adapter),
        }
    }

    /// The id in the first argument, without decoding the rest.
    #[inline]
    pub fn dispatchable_id(mut bytes: &[u8]) -> Option<u64> {
        flat::take(&mut bytes, true)
    }

    /// The first argument: the id of the dispatchable object, unless the command is global.
    pub fn dispatchable(&self) -> u64 {
        // SAFETY: every command starts with a handle or a pointer.
        unsafe { self.arguments.cast::<u64>().read() }
    }

    pub fn args(&self) -> Args<'a> {
        // SAFETY: the decoder built them, in an arena that lives for `'a`.
        unsafe { Args::new(self.command, self.arguments) }
    }

    /// The argument at this position, if it is a 32-bit integer, enumerant or set of flags.
    pub fn word(&self, position: usize) -> Option<u32> {
        let field = self.command.layout.fields.get(position)?;
        let is_word = matches!((field.shape, field.ty), (Shape::Value, Type::U32 | Type::Enum(_) | Type::Flags(_)));
        // SAFETY: the field is one of this command's, and has 32 bits.
        is_word.then(|| unsafe { field.read(self.arguments) })
    }

    /// The handles that the call created or retrieved.
    pub fn outputs(&self) -> &'a [Output] {
        self.outputs
    }

    /// The objects that the call destroyed or freed by name.
    pub fn destroyed(&self) -> &'a [(ObjectType, u64)] {
        self.destroyed
    }

    /// The result, if the command returns a `VkResult`.
    pub fn status(&self) -> Option<vk::Result> {
        // SAFETY: the field is one of this command's.
        self.command.status().map(|field| unsafe { field.read(self.arguments) })
    }

    pub fn failed(&self) -> bool {
        self.status().is_some_and(|status| status.0 < 0)
    }

    /// The same arguments, to be changed or invoked.
    ///
    /// # Safety
    /// An adapter has made the arguments valid for a driver, and no view from [`Call::args`] is used after a change.
    pub unsafe fn raw(&self) -> RawCall {
        RawCall { command: self.command, arguments: self.arguments }
    }
}

pub(crate) fn walk<'a>(
    command: &'static Command,
    bytes: &[u8],
    arena: &'a Arena,
    adapter: &mut dyn Adapter,
) -> Result<Call<'a>, Error> {
    let fail = |cause| Error::Arguments { command: command.name, cause };
    let mut decoder = Decoder::new(arena, adapter, bytes.len());
    let (arguments, used) = bincode::serde::seed_decode_from_slice(decoder.arguments(&command.layout), bytes, WIRE)
        .map_err(|error| match error {
            DecodeError::OtherString(cause) => fail(cause),
            DecodeError::UnexpectedEnd { .. } => fail("its arguments end too early".into()),
            _ => fail("its arguments are malformed".into()),
        })?;
    if used != bytes.len() {
        return Err(fail("there are bytes after its arguments".into()));
    }
    Ok(Call { command, arguments, outputs: decoder.outputs(), destroyed: decoder.destroyed() })
}

impl Serialize for Call<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        // SAFETY: the decoder built the arguments.
        unsafe { Scope::root(&self.command.layout, self.arguments, None, true) }.serialize(out)
    }
}

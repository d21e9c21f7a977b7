//! Calls that are kept for the initial state, and the objects that they name.

use std::sync::Arc;

use vkscope_capture_format::{CallIndex, DeviceInfo, Record, Writer};
use vkscope_registry::vk::{self, ObjectType};
use vkscope_registry::{Adapter, Arena, Arguments, Call, Command, Encoded, Item, Role};

pub use crate::own_calls::{encode, one};
use crate::snapshot::Error;
use crate::{Cursor, State, Taken};

/// Where the records of the initial state are written.
pub trait Out {
    fn put(&mut self, record: &Record<'_>) -> Result<(), Error>;
}

impl Out for Writer {
    fn put(&mut self, record: &Record<'_>) -> Result<(), Error> {
        Ok(self.append(record, &[])?)
    }
}

/// A call of the program, or a query of the layer.
#[derive(Clone)]
pub struct Kept {
    /// Its position in the stream, which is also its order in the initial state.
    pub position: u64,
    /// None for a query.
    pub thread: Option<u32>,
    pub command: &'static Command,
    pub arguments: Arc<[u8]>,
    pub names: Names,
    /// The record that comes before a `vkCreateDevice`.
    pub device: Option<Box<DeviceInfo>>,
}

impl Kept {
    pub fn decode<'a>(&self, arena: &'a Arena) -> Result<Call<'a>, Error> {
        Ok(Call::decode(self.command.id, &self.arguments, arena)?)
    }

    pub fn write(&self, out: &mut dyn Out) -> Result<(), Error> {
        if let Some(device) = &self.device {
            out.put(&Record::Device((**device).clone()))?;
        }
        let (command, arguments) = (self.command.id, &*self.arguments);
        let record = match self.thread {
            Some(thread) => Record::Call { thread, command, arguments },
            None => Record::Query { command, arguments },
        };
        out.put(&record)
    }
}

/// What a call refers to.
#[derive(Clone, Default)]
pub struct Names {
    /// Every handle but the outputs, in order.
    pub objects: Vec<(ObjectType, u64)>,
    pub reach: Reach,
}

/// Ways to reach objects without naming them.
#[derive(Clone, Copy, Default)]
pub struct Reach {
    pub addresses: bool,
    pub rays: bool,
}

impl Names {
    pub fn decode<'a>(command: u32, arguments: &[u8], arena: &'a Arena) -> Result<(Call<'a>, Self), Error> {
        let mut names = Self::default();
        Ok((Call::decode_with(command, arguments, arena, &mut names)?, names))
    }

    /// Gives a cursor the record of a call. Returns the call with its names, unless it is a `vkCmd` one.
    pub fn take<'a>(
        cursor: &mut Cursor,
        index: CallIndex,
        record: &Record<'_>,
        arena: &'a Arena,
    ) -> Result<Option<(Call<'a>, Self)>, Error> {
        let mut names = Self::default();
        let decode = |_: &State, command, arguments: &[u8]| Call::decode_with(command, arguments, arena, &mut names);
        Ok(match cursor.take_with(index, record, decode)? {
            Taken::Call(call) => Some((call, names)),
            Taken::Stored | Taken::Other => None,
        })
    }

    pub fn ids(&self) -> impl Iterator<Item = u64> {
        self.objects.iter().map(|(_, id)| *id)
    }

    /// Reads the `OpCapability` instructions, with which every module starts.
    fn read_capabilities(&mut self, code: &[u8]) {
        const HEADER_WORDS: usize = 5;
        const OP_CAPABILITY: u32 = 2 << 16 | 17;
        const PHYSICAL_STORAGE_BUFFER_ADDRESSES: u32 = 5347;
        const RAY_QUERY: u32 = 4472;
        const RAY_TRACING: u32 = 4479;
        let mut words = code.as_chunks().0.iter().skip(HEADER_WORDS).map(|word| u32::from_le_bytes(*word));
        while let (Some(OP_CAPABILITY), Some(capability)) = (words.next(), words.next()) {
            self.reach.addresses |= capability == PHYSICAL_STORAGE_BUFFER_ADDRESSES;
            self.reach.rays |= [RAY_QUERY, RAY_TRACING].contains(&capability);
        }
    }
}

impl Adapter for Names {
    fn handle(&mut self, kind: ObjectType, id: u64, _: Role) -> Result<u64, String> {
        self.objects.push((kind, id));
        Ok(id)
    }

    fn device_address(&mut self, address: u64) -> u64 {
        self.reach.addresses |= address != 0;
        address
    }

    fn structure(&mut self, mut item: Item<'_>) -> Result<(), String> {
        // SAFETY: nothing is changed.
        let code = unsafe {
            let module = item.get::<vk::ShaderModuleCreateInfo>().map(|info| info.code);
            module.or_else(|| item.get::<vk::ShaderCreateInfoEXT>().map(|info| info.code))
        };
        code.inspect(|code| self.read_capabilities(code));
        Ok(())
    }
}

/// The arguments with null in place of each handle of a kind that `is_dropped`.
pub fn without(command: u32, arguments: &[u8], is_dropped: impl Fn(ObjectType) -> bool) -> Result<Vec<u8>, Error> {
    struct Dropping<F>(F);
    impl<F: Fn(ObjectType) -> bool> Adapter for Dropping<F> {
        fn handle(&mut self, kind: ObjectType, id: u64, _: Role) -> Result<u64, String> {
            Ok(if self.0(kind) { 0 } else { id })
        }
    }
    let (arena, mut encoded) = (Arena::default(), Encoded::default());
    let call = Call::decode_with(command, arguments, &arena, &mut Dropping(is_dropped))?;
    bincode::serde::encode_into_writer(call, &mut encoded, bincode::config::standard())
        .map_err(|cause| vkscope_registry::Error::Arguments { command: call.command.name, cause: cause.to_string() })?;
    Ok(encoded.bytes)
}

pub fn write_call<'a, A: Arguments<'a>>(arguments: A, out: &mut dyn Out) -> Result<(), Error> {
    out.put(&Record::Call { thread: SNAPSHOT_THREAD, command: A::ID, arguments: &encode(arguments)? })
}

/// The thread of calls that the program never made.
pub const SNAPSHOT_THREAD: u32 = 0;

pub fn chain<'a, T: vk::Structure<'a>>(first: &'a T) -> vk::Next<'a> {
    // SAFETY: the chain borrows its first struct, and callers pass only structs that can be chained.
    unsafe { vk::Next::to(first) }
}

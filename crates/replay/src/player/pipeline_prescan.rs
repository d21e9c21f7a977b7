//! A prescan for the pipelines and shader objects that nothing uses, which then need not be compiled.
//!
//! A game compiles thousands when it starts, and binds a few dozen in a frame.

use rustc_hash::FxHashSet;
use vkscope_capture_format::{Capture, Record};
use vkscope_registry::table::Type;
use vkscope_registry::vk::ObjectType;
use vkscope_registry::{Adapter, Arena, Args, Call, Command, Level, Role};

use crate::Needs;
use crate::calls::reaches_driver;

const COMPILED: [ObjectType; 2] = [ObjectType::PIPELINE, ObjectType::SHADER_EXT];
/// The prescan waits until compiling has taken about as long as it will: this many, and one for each so many bytes.
const FIRST_COMPILED: u64 = 8;
const FILE_BYTES_OF_A_COMPILE: u64 = 256 << 10;

#[derive(Default)]
pub enum PipelinePrescan {
    #[default]
    Waiting,
    Counting {
        left: u64,
    },
    Done(FxHashSet<u64>),
    /// The replay will name what cannot be read, when it gets there.
    Failed,
}

impl PipelinePrescan {
    /// Whether the call makes only what no other call needs.
    pub fn is_unused(&mut self, capture: &Capture, call: &Call) -> bool {
        if !matches!(
            call.args(),
            Args::CreateGraphicsPipelines(_) | Args::CreateComputePipelines(_) | Args::CreateShadersEXT(_)
        ) {
            return false;
        }
        if let Self::Waiting = self {
            *self = Self::Counting { left: FIRST_COMPILED + capture.records().progress().1 / FILE_BYTES_OF_A_COMPILE };
        }
        if let Self::Counting { left } = self {
            *left = left.saturating_sub(call.outputs().len() as u64);
            if *left == 0 {
                *self = used_in(capture).map_or(Self::Failed, Self::Done);
            }
        }
        matches!(self, Self::Done(used) if call.outputs().iter().all(|output| !used.contains(&output.id)))
    }
}

fn used_in(capture: &Capture) -> Option<FxHashSet<u64>> {
    let _span = tracing::debug_span!("prescan pipelines").entered();
    let (mut records, mut arena, mut used, mut named) =
        (capture.records_without_contents(), Arena::default(), FxHashSet::default(), Named(Vec::new()));
    // Generated commands name more in a chain, but what they name there must also be bound.
    let binds = |command: &Command| {
        command.layout.fields.iter().any(|field| matches!(field.ty, Type::Handle(kind) if COMPILED.contains(&kind)))
    };
    let looked_at = FxHashSet::from_iter(
        Command::all().iter().filter(|it| it.level != Level::Recorded || binds(it)).map(|it| it.id),
    );
    while let Some((_, record)) = records.next().ok()? {
        if let Record::Call { command, arguments, .. } | Record::Query { command, arguments } = record
            && looked_at.contains(&command)
        {
            arena.reset();
            let call = Call::decode_with(command, arguments, &arena, &mut named).ok()?;
            let is_needed =
                !named.0.is_empty() && (call.command.level == Level::Recorded || reaches_driver(&call, Needs::Draws));
            used.extend(named.0.drain(..).filter(|_| is_needed));
        }
    }
    Some(used)
}

struct Named(Vec<u64>);

impl Adapter for Named {
    fn handle(&mut self, kind: ObjectType, id: u64, role: Role) -> Result<u64, String> {
        self.0.extend((role == Role::Used && COMPILED.contains(&kind)).then_some(id));
        Ok(id)
    }
}

//! Refuses calls that no program could have made, since a capture is untrusted input.

use vkscope_registry::vk::{self, ObjectType};
use vkscope_registry::{Adapter, Arena, Args, Call, Error, Role};

use crate::State;
use crate::images::{MAX_LAYERS, MAX_MIPS};

/// Twice what any device allows.
const LONGEST_SIDE: u32 = 1 << 17;

/// An adapter that leaves the ids as they are, and notes the first that cannot be right.
struct Ids<'s> {
    state: &'s State,
    fault: Option<String>,
}

impl Adapter for Ids<'_> {
    fn handle(&mut self, kind: ObjectType, id: u64, role: Role) -> Result<u64, String> {
        // Without one of these, work would vanish. A trim or an import may have left out objects of other kinds.
        let is_needed = role == Role::Used && matches!(kind, ObjectType::COMMAND_BUFFER | ObjectType::QUEUE);
        match self.state.object(id) {
            _ if self.fault.is_some() => {}
            Some(object) if object.kind != kind => {
                self.fault = Some(format!("object {id} is a {:?}, not a {kind:?}", object.kind));
            }
            None if is_needed => self.fault = Some(format!("there is no {kind:?} {id}")),
            _ => {}
        }
        Ok(id)
    }
}

impl State {
    /// Decodes a call for [`Self::apply`].
    pub(crate) fn admit<'a>(&self, command: u32, arguments: &[u8], arena: &'a Arena) -> Result<Call<'a>, Error> {
        let mut ids = Ids { state: self, fault: None };
        let call = Call::decode_with(command, arguments, arena, &mut ids)?;
        match ids.fault.or_else(|| self.fault_of(call.args())).filter(|_| !call.failed()) {
            Some(cause) => Err(Error::Arguments { command: call.command.name, cause }),
            None => Ok(call),
        }
    }

    fn fault_of(&self, args: Args) -> Option<String> {
        let unknown = |memory: vk::DeviceMemoryId| {
            (memory.0 != 0 && self.object(memory.0).is_none()).then(|| format!("there is no memory {}", memory.0))
        };
        match args {
            Args::CreateImage(a) => a.create_info.get().and_then(|info| {
                let vk::Extent3D { width, height, depth } = info.extent;
                too_large([width, height, depth], info.array_layers, info.mip_levels)
            }),
            Args::CreateSwapchainKHR(a) => a.create_info.get().and_then(|info| {
                too_large([info.image_extent.width, info.image_extent.height, 1], info.image_array_layers, 1)
            }),
            Args::BindBufferMemory(a) => unknown(a.memory),
            Args::BindImageMemory(a) => unknown(a.memory),
            Args::BindBufferMemory2(a) => a.bind_infos.iter().find_map(|info| unknown(info.memory)),
            Args::BindImageMemory2(a) => a.bind_infos.iter().find_map(|info| unknown(info.memory)),
            _ => None,
        }
    }
}

fn too_large([width, height, depth]: [u32; 3], layers: u32, mips: u32) -> Option<String> {
    (width.max(height).max(depth) > LONGEST_SIDE || layers > MAX_LAYERS || mips > MAX_MIPS).then(|| {
        format!(
            "its image is {width}x{height}x{depth} with {layers} layers and {mips} mips; the limits are \
             {LONGEST_SIDE} a side, {MAX_LAYERS} layers and {MAX_MIPS} mips"
        )
    })
}

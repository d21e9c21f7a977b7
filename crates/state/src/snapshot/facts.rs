//! Facts: the calls that an object needs besides the one that created it, such as binds, names and query results.

use std::sync::Arc;

use crate::State;
use vkscope_registry::vk::{self, ObjectType, Structure};
use vkscope_registry::{Arena, Args, Arguments, Call, Level, args};

use crate::snapshot::Error;
use crate::snapshot::kept::{Kept, Names, encode};

/// An object keeps one fact for each topic.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Topic {
    /// The latest call of this command.
    Latest(u32),
    /// The latest call with these very arguments.
    Change(u32, Arc<[u8]>),
    /// The first answer with these very arguments. It holds only while all that it names lives.
    Answer(u32, Arc<[u8]>),
    /// The first answer to a question whose later answers differ in nothing that matters.
    FirstAnswer(u32),
}

impl Topic {
    pub fn is_answer(&self) -> bool {
        matches!(self, Self::Answer(..) | Self::FirstAnswer(_))
    }
}

pub enum Kind {
    Latest,
    Change,
    Answer,
    FirstAnswer,
}

impl Kind {
    pub fn topic(&self, of: &Kept) -> Topic {
        match self {
            Self::Latest => Topic::Latest(of.command.id),
            Self::Change => Topic::Change(of.command.id, of.arguments.clone()),
            Self::Answer => Topic::Answer(of.command.id, of.arguments.clone()),
            Self::FirstAnswer => Topic::FirstAnswer(of.command.id),
        }
    }
}

/// Whether a call that made nothing is a fact, and about which objects.
pub fn classify(state: &State, call: &Call, names: &Names, is_query: bool) -> Option<(Kind, Vec<u64>)> {
    let command = call.command;
    let of_kinds = |is_subject: &dyn Fn(ObjectType) -> bool| {
        Vec::from_iter(names.objects.iter().filter(|(kind, _)| is_subject(*kind)).map(|(_, id)| *id))
    };
    let last = || Vec::from_iter(names.ids().last());
    Some(match call.args() {
        Args::SetDebugUtilsObjectNameEXT(_)
        | Args::DebugMarkerSetObjectNameEXT(_)
        | Args::MapMemory(_)
        | Args::MapMemory2(_) => (Kind::Latest, last()),
        Args::BeginCommandBuffer(_) | Args::EndCommandBuffer(_) => (Kind::Latest, vec![call.dispatchable()]),
        // It may carry the budget, which changes all the time.
        Args::GetPhysicalDeviceMemoryProperties2(_) => (Kind::FirstAnswer, last()),
        Args::GetPhysicalDeviceMemoryProperties(_)
        | Args::GetPhysicalDeviceProperties(_)
        | Args::GetPhysicalDeviceProperties2(_)
        | Args::GetPhysicalDeviceQueueFamilyProperties(_)
        | Args::GetPhysicalDeviceQueueFamilyProperties2(_)
        | Args::GetDeviceMemoryOpaqueCaptureAddress(_) => (Kind::Answer, last()),
        Args::GetDescriptorEXT(a) => {
            let buffer = a.descriptor_info.get().and_then(|info| described_object(state, info));
            (Kind::Answer, buffer.map_or_else(last, |buffer| vec![buffer]))
        }
        // A replay asks its own driver, about the builds themselves.
        Args::GetAccelerationStructureBuildSizesKHR(_) => return None,
        _ if is_query => (Kind::Answer, last()),
        _ if command.level != Level::Device => return None,
        _ if command.name.starts_with("vkBind") || command.name.starts_with("vkUpdateIndirect") => {
            let bound =
                [ObjectType::DEVICE, ObjectType::DEVICE_MEMORY, ObjectType::SWAPCHAIN_KHR, ObjectType::PIPELINE];
            (Kind::Change, of_kinds(&|kind| !bound.contains(&kind)))
        }
        _ if command.name.starts_with("vkGet") || gives_descriptors(command.id) => {
            let subjects = of_kinds(&|kind| HAS_FIXED_ANSWERS.contains(&kind));
            (Kind::Answer, if subjects.is_empty() && gives_descriptors(command.id) { last() } else { subjects })
        }
        _ => return None,
    })
    .filter(|(_, subjects)| !subjects.is_empty())
}

/// Objects about which a driver gives the same answer all their lives.
const HAS_FIXED_ANSWERS: [ObjectType; 7] = [
    ObjectType::BUFFER,
    ObjectType::IMAGE,
    ObjectType::IMAGE_VIEW,
    ObjectType::SAMPLER,
    ObjectType::PIPELINE,
    ObjectType::ACCELERATION_STRUCTURE_KHR,
    ObjectType::DESCRIPTOR_SET_LAYOUT,
];

fn gives_descriptors(command: u32) -> bool {
    [args::GetDescriptorEXT::ID, args::WriteResourceDescriptorsEXT::ID, args::WriteSamplerDescriptorsEXT::ID]
        .contains(&command)
}

/// Whether the answer is a value that the program may have put in memory, where a shader finds it.
pub fn gives_reference(command: u32) -> bool {
    gives_descriptors(command)
        || [args::GetBufferDeviceAddress::ID, args::GetAccelerationStructureDeviceAddressKHR::ID].contains(&command)
}

/// The buffer that a descriptor names by address.
fn described_object(state: &State, info: &vk::DescriptorGetInfoEXT) -> Option<u64> {
    use vk::DescriptorType as Type;
    let is_buffer =
        [Type::UNIFORM_BUFFER, Type::STORAGE_BUFFER, Type::UNIFORM_TEXEL_BUFFER, Type::STORAGE_TEXEL_BUFFER];
    if !is_buffer.contains(&info.ty) {
        return None;
    }
    // SAFETY: the members of these four types are the same pointer.
    let range = unsafe { info.data.uniform_buffer }.get()?;
    state.buffer_at(range.address).map(|(buffer, _)| buffer.0)
}

/// One bind of a `vkQueueBindSparse`, as a call of its own with nothing to wait for or to signal.
pub struct SparseBind {
    pub resource: u64,
    /// The same for each bind of these very pages, so that the latest replaces the others.
    pub topic: Topic,
    pub arguments: Vec<u8>,
}

pub fn sparse_binds(call: &args::QueueBindSparse) -> Result<Vec<SparseBind>, Error> {
    let (arena, mut all) = (Arena::default(), Vec::new());
    let mut add = |resource, [bound, unbound]: [vk::BindSparseInfo; 2]| {
        let fence = Default::default();
        let alone = |info| {
            encode(args::QueueBindSparse { bind_info_count: 1, bind_info: arena.array(&[info]), fence, ..*call })
        };
        let topic = Topic::Change(args::QueueBindSparse::ID, alone(unbound)?.into());
        alone(bound).map(|arguments| all.push(SparseBind { resource, topic, arguments }))
    };
    macro_rules! each_bind {
        ($info:ident.$list:ident, $count:ident, $resource:ident) => {
            for (&(mut of), &bind) in
                $info.$list.get().iter().flat_map(|of| of.binds.get().iter().map(move |bind| (of, bind)))
            {
                let mut unbound = bind;
                (unbound.memory, unbound.memory_offset) = Default::default();
                add(
                    of.$resource.0,
                    [bind, unbound].map(|bind| {
                        (of.bind_count, of.binds) = (1, arena.array(&[bind]));
                        vk::BindSparseInfo { $count: 1, $list: arena.array(&[of]), ..Structure::empty() }
                    }),
                )?;
            }
        };
    }
    for info in call.bind_info.iter() {
        each_bind!(info.buffer_binds, buffer_bind_count, buffer);
        each_bind!(info.image_opaque_binds, image_opaque_bind_count, image);
        each_bind!(info.image_binds, image_bind_count, image);
    }
    Ok(all)
}

//! The acceleration structure builds and copies of a snapshot, as the calls that do them.
//!
//! Their blocks hold arguments, so the calls around them are written in GFXReconstruct's encoding too.

use vkscope_registry::vk::{self, StructureType};
use vkscope_registry::{Arguments, Command, args};

use crate::blocks::{Block, Fields};
use crate::error::Fault;

/// The start of a pointer with data and no address: to one value, and to an array of one.
const ONE: Word = Word::U32(0x82);
const ARRAY_OF_ONE: [Word; 2] = [Word::U32(0x84), Word::U64(1)];
const NULL: Word = Word::U32(0x1);
const ZERO: Word = Word::U32(0);
const SUCCESS: Word = ZERO;

/// Ids that GFXReconstruct never gets to.
const POOL: Word = Word::U64(u64::MAX / 2);
const COMMANDS: Word = Word::U64(u64::MAX / 2 + 1);

/// Of a `VkCopyAccelerationStructureInfoKHR`, which no struct extends.
const COPY_BYTES: usize = 28;

#[derive(Clone, Copy)]
enum Word<'b> {
    U32(u32),
    U64(u64),
    Tag(StructureType),
    Bytes(&'b [u8]),
}

/// A call that the program never made, in GFXReconstruct's encoding.
pub struct MadeUpCall {
    pub command: &'static Command,
    pub arguments: Vec<u8>,
}

/// The device of a block of builds, and the command that does them.
pub fn read_builds(mut block: Block) -> Result<(u64, MadeUpCall), Fault> {
    let (device, builds) = (block.u64()?, block.arguments()?);
    let count = u32::try_from(array_length(&mut &builds[..])?).unwrap_or(u32::MAX);
    let words = [COMMANDS, Word::U32(count), Word::Bytes(&builds)];
    Ok((device, make_up::<args::CmdBuildAccelerationStructuresKHR>(&words)))
}

/// The device of a block of copies, and a command for each.
pub fn read_copies(mut block: Block) -> Result<(u64, Vec<MadeUpCall>), Fault> {
    let (device, copies) = (block.u64()?, block.arguments()?);
    let mut copies = &copies[..];
    array_length(&mut copies)?;
    let command = |copy| make_up::<args::CmdCopyAccelerationStructureKHR>(&[COMMANDS, ONE, Word::Bytes(copy)]);
    Ok((device, copies.chunks(COPY_BYTES).map(command).collect()))
}

/// The calls that record one command, submit it and wait for it.
pub fn submit(device: u64, queue: vk::QueueId, family: u32, command: MadeUpCall) -> [MadeUpCall; 8] {
    use Word::{Tag, U32, U64};
    let (device, family, queue, [array, one]) = (U64(device), U32(family), U64(queue.0), ARRAY_OF_ONE);
    let pool = Tag(StructureType::COMMAND_POOL_CREATE_INFO);
    let allocation = Tag(StructureType::COMMAND_BUFFER_ALLOCATE_INFO);
    let allocation = [device, ONE, allocation, NULL, POOL, ZERO, U32(1), array, one, COMMANDS, SUCCESS];
    let begin = Tag(StructureType::COMMAND_BUFFER_BEGIN_INFO);
    let submit = [Tag(StructureType::SUBMIT_INFO), NULL, ZERO, NULL, NULL, U32(1), array, one, COMMANDS, ZERO, NULL];
    [
        make_up::<args::CreateCommandPool>(&[device, ONE, pool, NULL, ZERO, family, NULL, ONE, POOL, SUCCESS]),
        make_up::<args::AllocateCommandBuffers>(&allocation),
        make_up::<args::BeginCommandBuffer>(&[COMMANDS, ONE, begin, NULL, ZERO, NULL, SUCCESS]),
        command,
        make_up::<args::EndCommandBuffer>(&[COMMANDS, SUCCESS]),
        make_up::<args::QueueSubmit>(&[&[queue, U32(1), array, one][..], &submit, &[U64(0), SUCCESS]].concat()),
        make_up::<args::QueueWaitIdle>(&[queue, SUCCESS]),
        make_up::<args::DestroyCommandPool>(&[device, POOL, NULL]),
    ]
}

fn make_up<'a, A: Arguments<'a>>(words: &[Word]) -> MadeUpCall {
    let mut arguments = Vec::new();
    for word in words {
        match word {
            Word::U32(value) => arguments.extend(value.to_le_bytes()),
            Word::U64(value) => arguments.extend(value.to_le_bytes()),
            Word::Tag(tag) => arguments.extend(tag.0.to_le_bytes()),
            Word::Bytes(bytes) => arguments.extend(*bytes),
        }
    }
    MadeUpCall { command: Command::of::<A>(), arguments }
}

/// Takes the start of a pointer to an array, which has an address.
fn array_length(bytes: &mut &[u8]) -> Result<u64, Fault> {
    let (_attributes, _address) = (bytes.u32()?, bytes.u64()?);
    Ok(bytes.u64()?)
}

//! The acceleration structure builds and copies of a snapshot, as the calls that do them.
//!
//! Their blocks hold arguments, so the calls around them are written in GFXReconstruct's encoding too.

use vkscope_registry::vk::{self, ObjectType, StructureType};
use vkscope_registry::{Arguments, Command, args};

use crate::blocks::{Block, Fields};
use crate::calls::Logged;
use crate::error::Fault;
use crate::importer::Importer;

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

impl Importer<'_> {
    pub fn build_structures(&mut self, mut block: Block) -> Result<(), Fault> {
        let (device, builds) = (block.u64()?, block.arguments()?);
        let count = u32::try_from(array_length(&mut &builds[..])?).unwrap_or(u32::MAX);
        self.run_at_once(device, |importer| {
            importer.make_up::<args::CmdBuildAccelerationStructuresKHR>(&[
                COMMANDS,
                Word::U32(count),
                Word::Bytes(&builds),
            ])
        })
    }

    pub fn copy_structures(&mut self, mut block: Block) -> Result<(), Fault> {
        let (device, copies) = (block.u64()?, block.arguments()?);
        let mut copies = &copies[..];
        array_length(&mut copies)?;
        // One may copy what another made.
        copies.chunks(COPY_BYTES).try_for_each(|copy| {
            self.run_at_once(device, |importer| {
                importer.make_up::<args::CmdCopyAccelerationStructureKHR>(&[COMMANDS, ONE, Word::Bytes(copy)])
            })
        })
    }

    fn run_at_once(&mut self, device: u64, record: impl FnOnce(&mut Self) -> Result<(), Fault>) -> Result<(), Fault> {
        use Word::{Tag, U32, U64};
        self.write_postponed()?;
        let queue = self.devices.first_queue(vk::DeviceId(self.ids.of(ObjectType::DEVICE, device)));
        let queue = queue.ok_or_else(|| Fault::Damaged(format!("there is no device {device} with a queue")))?;
        let (device, family, queue) = (U64(device), U32(self.state.queue_family(queue).unwrap_or(0)), U64(queue.0));
        let [array, one] = ARRAY_OF_ONE;

        let tag = Tag(StructureType::COMMAND_POOL_CREATE_INFO);
        self.make_up::<args::CreateCommandPool>(&[device, ONE, tag, NULL, ZERO, family, NULL, ONE, POOL, SUCCESS])?;
        let tag = Tag(StructureType::COMMAND_BUFFER_ALLOCATE_INFO);
        let arguments = [device, ONE, tag, NULL, POOL, ZERO, U32(1), array, one, COMMANDS, SUCCESS];
        self.make_up::<args::AllocateCommandBuffers>(&arguments)?;
        let tag = Tag(StructureType::COMMAND_BUFFER_BEGIN_INFO);
        self.make_up::<args::BeginCommandBuffer>(&[COMMANDS, ONE, tag, NULL, ZERO, NULL, SUCCESS])?;
        record(self)?;
        self.make_up::<args::EndCommandBuffer>(&[COMMANDS, SUCCESS])?;
        let submit =
            [Tag(StructureType::SUBMIT_INFO), NULL, ZERO, NULL, NULL, U32(1), array, one, COMMANDS, ZERO, NULL];
        self.make_up::<args::QueueSubmit>(&[&[queue, U32(1), array, one][..], &submit, &[U64(0), SUCCESS]].concat())?;
        self.make_up::<args::QueueWaitIdle>(&[queue, SUCCESS])?;
        self.make_up::<args::DestroyCommandPool>(&[device, POOL, NULL])
    }

    fn make_up<'a, A: Arguments<'a>>(&mut self, words: &[Word]) -> Result<(), Fault> {
        let mut arguments = Vec::new();
        for word in words {
            match word {
                Word::U32(value) => arguments.extend(value.to_le_bytes()),
                Word::U64(value) => arguments.extend(value.to_le_bytes()),
                Word::Tag(tag) => arguments.extend(tag.0.to_le_bytes()),
                Word::Bytes(bytes) => arguments.extend(*bytes),
            }
        }
        self.call(&Logged { block: self.block, thread: 0, command: Command::of::<A>(), arguments })
    }
}

/// Takes the start of a pointer to an array, which has an address.
fn array_length(bytes: &mut &[u8]) -> Result<u64, Fault> {
    let (_attributes, _address) = (bytes.u32()?, bytes.u64()?);
    Ok(bytes.u64()?)
}

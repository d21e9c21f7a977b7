//! The sizes of blocks, and the variables that invocations or stages share.

use serde::Serialize;
use spirv::{Decoration, StorageClass};

use crate::effect::Access;
use crate::inspect::Error;
use crate::inspect::entry::Entry;
use crate::inspect::trace::{Index, Uses};
use crate::{DataType, Member};

/// A block. An array that runs to the end of the buffer counts as empty in its sizes.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Layout {
    pub type_name: Option<String>,
    /// Its values alone, with no gap counted.
    pub packed_size: u64,
    /// To the end of its last value.
    pub size: u64,
    /// To the end of its last member, whose last element or column takes a whole stride.
    pub padded_size: u64,
    /// That, rounded up to the alignment of its most aligned member.
    pub aligned_size: u64,
    /// To the end of the last value that the code can reach, as far as its indices tell.
    pub reached_size: u64,
    /// The stride of the array that runs to the end of the buffer.
    pub element_stride: Option<u32>,
    pub members: Vec<Member>,
}

impl Layout {
    pub(crate) fn of(block: DataType, uses: &Uses, outer_arrays: usize) -> Option<Self> {
        let paths = uses.parts.iter().filter(|(_, access)| *access != Access::QuerySize);
        let reached_size =
            paths.map(|(path, _)| end_of(&block, path.get(outer_arrays..).unwrap_or_default())).max().unwrap_or(0);
        let (packed_size, size, padded_size) = (block.packed_size(), block.size(), block.padded_size());
        let aligned_size = round_up(padded_size, natural(&block).1);
        let DataType::Struct { name, members } = block else { return None };
        let element_stride = members.iter().find_map(|member| match member.data_type {
            DataType::Array { length: None, stride, .. } => Some(stride),
            _ => None,
        });
        Some(Self {
            type_name: name,
            packed_size,
            size,
            padded_size,
            aligned_size,
            reached_size,
            element_stride,
            members,
        })
    }
}

/// Where the part that `path` leads to ends. A computed index may lead to the last element.
fn end_of(whole: &DataType, path: &[Index]) -> u64 {
    let (start, part, rest) = match (whole, path) {
        (DataType::Struct { members, .. }, &[Index::Fixed(index), ref rest @ ..]) => {
            let Some(member) = members.get(index as usize) else { return 0 };
            (member.offset.into(), &member.data_type, rest)
        }
        (DataType::Array { element, length, stride }, [index, rest @ ..]) => {
            let index = if let Index::Fixed(index) = index { *index } else { length.unwrap_or(1).saturating_sub(1) };
            (u64::from(index) * u64::from(*stride), &**element, rest)
        }
        (DataType::Vector { component, .. }, &[Index::Fixed(index)]) => {
            return component.bytes() * (u64::from(index) + 1);
        }
        _ => return whole.size(),
    };
    end_of(part, rest).saturating_add(start)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Storage {
    Workgroup,
    TaskPayload,
    RayPayload,
    IncomingRayPayload,
    HitAttribute,
    CallableData,
    IncomingCallableData,
    ShaderRecord,
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Variable {
    pub storage: Storage,
    pub name: Option<String>,
    #[serde(rename = "type")]
    pub data_type: DataType,
    /// By its own offsets if it is a block, and else by std430.
    pub size: u64,
    pub used: bool,
    pub read: bool,
    pub written: bool,
    #[serde(skip)]
    is_block: bool,
}

pub fn variables(entry: &Entry) -> Result<Vec<Variable>, Error> {
    let types = &entry.context.types;
    let mut found = Vec::new();
    for variable in entry.variables() {
        let storage = match variable.class {
            Some(StorageClass::Workgroup) => Storage::Workgroup,
            Some(StorageClass::TaskPayloadWorkgroupEXT) => Storage::TaskPayload,
            Some(StorageClass::RayPayloadKHR) => Storage::RayPayload,
            Some(StorageClass::IncomingRayPayloadKHR) => Storage::IncomingRayPayload,
            Some(StorageClass::HitAttributeKHR) => Storage::HitAttribute,
            Some(StorageClass::CallableDataKHR) => Storage::CallableData,
            Some(StorageClass::IncomingCallableDataKHR) => Storage::IncomingCallableData,
            Some(StorageClass::ShaderRecordBufferKHR) => Storage::ShaderRecord,
            _ => continue,
        };
        let Some(type_id) = variable.data_type else { continue };
        let (data_type, is_block) =
            (types.data_type(type_id)?, types.module.decorations.of(type_id).has(Decoration::Block));
        found.push(Variable {
            storage,
            name: types.name_of(variable)?,
            size: if is_block { data_type.padded_size() } else { natural(&data_type).0 },
            data_type,
            used: entry.is_used(variable.id),
            read: entry.does(variable.id, Access::Read),
            written: entry.does(variable.id, Access::Write),
            is_block,
        });
    }
    Ok(found)
}

/// As Vulkan counts it against the device's limits: blocks overlap, and other variables follow each other.
pub fn total_size(variables: &[Variable], storage: Storage) -> u64 {
    variables.iter().filter(|it| it.storage == storage && it.used).fold(0, |end, it| match it.is_block {
        true => end.max(it.size),
        false => round_up(end, natural(&it.data_type).1).saturating_add(it.size),
    })
}

/// The size and the alignment by std430.
fn natural(data_type: &DataType) -> (u64, u64) {
    let vector = |bytes: u64, count: u32| (bytes * u64::from(count), bytes * u64::from(count).next_power_of_two());
    let repeated = |(size, alignment), count: u32| (round_up(size, alignment).saturating_mul(count.into()), alignment);
    match *data_type {
        DataType::Scalar(scalar) => vector(scalar.bytes(), 1),
        DataType::Vector { component, count } => vector(component.bytes(), count),
        DataType::Matrix { component, columns, rows, row_major, .. } => {
            let (lines, length) = if row_major { (rows, columns) } else { (columns, rows) };
            repeated(vector(component.bytes(), length), lines)
        }
        DataType::Array { ref element, length, .. } => repeated(natural(element), length.unwrap_or(0)),
        DataType::Struct { ref members, .. } => {
            let add = |(end, most): (u64, u64), (size, alignment)| {
                (round_up(end, alignment).saturating_add(size), most.max(alignment))
            };
            repeated(members.iter().map(|member| natural(&member.data_type)).fold((0, 1), add), 1)
        }
        DataType::Address { .. } => (8, 8),
        DataType::Opaque => (0, 1),
    }
}

fn round_up(size: u64, alignment: u64) -> u64 {
    size.checked_next_multiple_of(alignment).unwrap_or(size)
}

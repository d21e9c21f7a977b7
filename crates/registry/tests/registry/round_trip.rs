//! Every command, and every struct that can be chained, comes back as it went in.

use std::collections::BTreeSet;

use vkscope_registry::{Arena, Call, Level};

use crate::program::Program;
use crate::random_call::{self, Path};

/// The pointers that Vulkan ignores under some condition, and that may therefore come back null.
const IGNORABLE: &[&str] = &[
    "pAttachments",
    "pBufferInfo",
    "pColorAttachmentFormats",
    "pColorAttachmentSamples",
    "pColorBlendState",
    "pCoverageModulationTable",
    "pDepthStencilState",
    "pDiscardRectangles",
    "pExclusiveScissors",
    "pFixedRateFlags",
    "pImageInfo",
    "pImmutableSamplers",
    "pInputAssemblyState",
    "pMultisampleState",
    "pQueueFamilyIndices",
    "pRasterizationState",
    "pResults",
    "pSampleMask",
    "pScissors",
    "pShadingRatePalettes",
    "pStages",
    "pTessellationState",
    "pTexelBufferView",
    "pVertexInputState",
    "pViewportDepths",
    "pViewportState",
    "pViewportWScalings",
    "pViewports",
    "ppEnabledLayerNames",
];

/// The decoded bytes at the end of `path`, or the name of the pointer on the way that is null.
///
/// # Safety
/// `path` is that of a value of this size in the arguments that `call` was encoded from.
unsafe fn follow<'a>(call: &Call<'a>, path: &Path, size: usize) -> Result<&'a [u8], &'static str> {
    // SAFETY: by the contract above, each pointer on the way is null or has the elements that the original had.
    unsafe {
        let mut at = call.raw().as_ptr().cast_const();
        for &(offset, name) in &path.pointers {
            at = at.add(offset).cast::<*const u8>().read_unaligned();
            if at.is_null() {
                return Err(name);
            }
        }
        Ok(std::slice::from_raw_parts(at.add(path.offset), size))
    }
}

#[test]
fn every_value_is_decoded_where_the_program_had_it() {
    let mut lost = BTreeSet::new();
    for original in (0..4).flat_map(random_call::all) {
        let (arena, name) = (Arena::default(), original.command.name);
        let call = Call::decode(original.command.id, &original.encode(), &arena).unwrap();
        for (path, bytes) in &original.values {
            // SAFETY: the path comes from the same arguments.
            match unsafe { follow(&call, path, bytes.len()) } {
                Ok(decoded) => assert_eq!(decoded, bytes, "{name} {:?} + {}", path.pointers, path.offset),
                Err(pointer) => lost.extend((!IGNORABLE.contains(&pointer)).then_some((name, pointer))),
            }
        }
    }
    assert_eq!(lost, BTreeSet::new());
}

#[test]
fn a_decoded_call_encodes_to_the_same_bytes_and_prints_as_json() {
    for original in (4..8).flat_map(random_call::all) {
        let (arena, bytes) = (Arena::default(), original.encode());
        let call = Call::decode(original.command.id, &bytes, &arena).unwrap();
        // SAFETY: the arguments are only read.
        assert_eq!(Program::default().encode_raw(&unsafe { call.raw() }), bytes, "{}", call.command.name);
        assert!(serde_json::to_value(call).unwrap().is_object());
    }
}

/// A decoded call is always serialized by the walker.
#[test]
fn the_fast_path_for_recorded_commands_writes_the_walkers_bytes() {
    for original in (8..24).flat_map(random_call::all).filter(|call| call.command.level == Level::Recorded) {
        let (arena, bytes) = (Arena::default(), original.encode());
        let call = Call::decode(original.command.id, &bytes, &arena).unwrap();
        let walked = bincode::serde::encode_to_vec(call, bincode::config::standard()).unwrap();
        assert_eq!(walked, bytes, "{}", call.command.name);
    }
}

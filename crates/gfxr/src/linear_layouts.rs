//! Where the texels of linear images are in their memory.

use std::ops::Range;

use vkscope_image::{Aspect, Surface};
use vkscope_registry::vk::{self, Pointer};
use vkscope_registry::{Args, Call, args};
use vkscope_state::Image;

use crate::error::Fault;
use crate::output::Output;
use crate::prescan::Prescan;

/// For a new image, writes the layouts that the program will ask for. `created` is GFXReconstruct's id.
pub fn tell_known(out: &mut Output, prescan: &Prescan, args: Args, created: u64) -> Result<(), Fault> {
    let Args::CreateImage(call) = args else { return Ok(()) };
    let Some(&image) = call.image.get() else { return Ok(()) };
    let mut layouts = prescan.layouts.get(&created).into_iter().flatten();
    layouts.try_for_each(|(subresource, layout)| tell(out, call.device, image, subresource, layout))
}

fn tell(
    out: &mut Output,
    device: vk::DeviceId,
    image: vk::ImageId,
    subresource: &vk::ImageSubresource,
    layout: &vk::SubresourceLayout,
) -> Result<(), Fault> {
    // SAFETY: both outlive the query.
    unsafe {
        let (subresource, layout) = (Pointer::from_raw(subresource), Pointer::from_raw(layout));
        out.query(args::GetImageSubresourceLayout { device, image, subresource, layout })
    }
}

/// The snapshots of early versions have the memory of linear images, but not their layouts.
pub fn infer(out: &mut Output, call: &Call) -> Result<(), Fault> {
    let images = match call.args() {
        Args::BindImageMemory(a) => vec![a.image],
        Args::BindImageMemory2(a) => a.bind_infos.iter().map(|info| info.image).collect(),
        _ => Vec::new(),
    };
    for id in images {
        let image = out.state().image(id).filter(|image| lacks_layouts(image));
        let Some((layout, is_certain)) = image.and_then(implied_layout) else { continue };
        if !is_certain {
            let pitch = layout.row_pitch;
            out.note(format!("the row pitch of the linear image {} is not recorded; its size suggests {pitch}", id.0))?;
        }
        let whole = vk::ImageSubresource { aspect_mask: vk::ImageAspectFlags::COLOR, mip_level: 0, array_layer: 0 };
        tell(out, vk::DeviceId(call.dispatchable()), id, &whole, &layout)?;
    }
    Ok(())
}

pub fn note_unknown_pitches(out: &mut Output, memory: vk::DeviceMemoryId, range: Range<u64>) -> Result<(), Fault> {
    let state = out.state();
    let written = state.memory(memory).into_iter().flat_map(|memory| memory.overlapping(range.clone()));
    let lost = Vec::from_iter(written.filter(|(id, _)| state.image(vk::ImageId(*id)).is_some_and(lacks_layouts)));
    lost.into_iter().try_for_each(|(id, _)| {
        out.note(format!("writes to the linear image {id} are lost: its row pitch is not recorded"))
    })
}

fn lacks_layouts(image: &Image) -> bool {
    image.tiling == vk::ImageTiling::LINEAR && image.linear_layouts.is_empty()
}

/// The layout of a plain image whose rows fill its memory, and whether no other one could.
fn implied_layout(image: &Image) -> Option<(vk::SubresourceLayout, bool)> {
    /// With fewer, padding after the last row could pass for padding after each.
    const FEWEST_ROWS: u64 = 16;
    const ALIGNMENTS: [u64; 7] = [4, 8, 16, 32, 64, 128, 256];
    let size = image.placement.filter(|_| [image.mips, image.layers, image.extent[2]] == [1; 3])?.size;
    let surface = Surface { format: image.format, aspect: Aspect::Color, extent: image.extent, samples: 1 };
    let (row_bytes, rows) = (surface.row_bytes()?, surface.rows()?);
    let fills = |pitch: &u64| pitch.checked_mul(rows) == Some(size);
    let is_certain = rows == 1 || fills(&row_bytes);
    let padded = ALIGNMENTS.map(|alignment| row_bytes.next_multiple_of(alignment)).into_iter().find(fills);
    let row_pitch = if is_certain { row_bytes } else { padded.filter(|_| rows >= FEWEST_ROWS)? };
    Some((vk::SubresourceLayout { offset: 0, size, row_pitch, array_pitch: 0, depth_pitch: 0 }, is_certain))
}

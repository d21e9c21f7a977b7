//! Whether a draw leaves the same with a traced shader as with its own.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use vkscope_image::Aspect;
use vkscope_registry::vk;
use vkscope_replay::{Draw, Error, Probe, Receiver, Subresource};
use vkscope_state::{Binding, BufferRange, Role, Target};

use super::resources::Texel;
use super::{Invocation, Step, StepKind};

const MAX_PLACES: usize = 64;
const MAX_BUFFER_BYTES: u64 = 64 << 20;

/// Something that is read after both runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Texel(Subresource, [u32; 3]),
    Image(Subresource),
    Buffer(BufferRange),
}

/// Where the invocation wrote, or if that is not known, where the draw did. Other invocations may race each other, so the
/// less the better.
pub fn places(draw: &Draw, invocation: &Invocation, steps: &[Step], texels: &[(usize, Texel)]) -> Vec<Place> {
    let written = || draw.bindings.outputs.iter().flat_map(Binding::elements).filter(|output| output.written);
    let mut places = Vec::new();
    if let Some([x, y]) = invocation.pixel {
        let attachments = written().filter(|output| matches!(output.role, Role::Color | Role::Depth | Role::Stencil));
        let own = attachments.filter_map(|output| subresources(output).nth(invocation.layer.unwrap_or(0) as usize));
        places.extend(own.map(|of| Place::Texel(of, [x, y, invocation.sample.unwrap_or(0)])));
    }
    for (_, texel) in texels.iter().filter(|(step, _)| steps[*step].kind == StepKind::ImageWrite).take(MAX_PLACES) {
        let of =
            Subresource { image: vk::ImageId(texel.image), aspect: Aspect::Color, mip: texel.mip, layer: texel.layer };
        places.push(Place::Texel(of, [texel.position[0], texel.position[1], texel.sample]));
    }
    let stores = steps.iter().filter(|step| step.kind == StepKind::Store);
    let stores = BTreeSet::from_iter(
        stores.filter_map(|step| Some((step.resource?, step.offset?, step.value.as_ref()?.scalars().len() as u64))),
    );
    let bounded = |(buffer, offset, scalars): (u64, u64, u64)| {
        let holds = |range: &BufferRange| {
            range.buffer.0 == buffer && (range.offset..range.offset + range.size).contains(&offset)
        };
        let bound = written().filter_map(|output| output.target.buffer_range()).find(holds)?;
        Some(Place::Buffer(BufferRange {
            offset,
            size: (4 * scalars).min(bound.offset + bound.size - offset),
            ..bound
        }))
    };
    places.extend(stores.into_iter().take(MAX_PLACES).filter_map(bounded));
    if places.is_empty() {
        let whole = |output: &Binding| {
            let range = output.target.buffer_range().filter(|range| range.size <= MAX_BUFFER_BYTES);
            Vec::from_iter(subresources(output).map(Place::Image).chain(range.map(Place::Buffer)))
        };
        places.extend(written().flat_map(whole).take(MAX_PLACES));
    }
    places
}

/// Each layer of the first mip.
fn subresources(output: &Binding) -> impl Iterator<Item = Subresource> + use<> {
    let aspect = match output.role {
        Role::Depth => Aspect::Depth,
        Role::Stencil => Aspect::Stencil,
        _ => Aspect::Color,
    };
    let range = if let Target::Image(range) = output.target { Some(range) } else { None };
    range.into_iter().flat_map(move |range| {
        let mip = range.subresources.first_mip;
        range.subresources.layers().map(move |layer| Subresource { image: range.image, aspect, mip, layer })
    })
}

/// A hash of each place that can be read.
pub fn read(places: &[Place], probe: &mut Probe) -> Result<Vec<blake3::Hash>, Error> {
    let hashes = Rc::new(RefCell::new(Vec::new()));
    for place in places {
        let kept = Rc::clone(&hashes);
        let keep: Receiver = Box::new(move |bytes| {
            kept.borrow_mut().push(blake3::hash(bytes));
            Ok(())
        });
        probe.forget_reads();
        match *place {
            Place::Texel(of, at) => _ = probe.texel(of, at, keep)?,
            Place::Image(of) => _ = probe.image(of, keep)?,
            Place::Buffer(range) => _ = probe.buffer(range, keep)?,
        }
    }
    probe.wait_for_reads()?;
    Ok(hashes.take())
}

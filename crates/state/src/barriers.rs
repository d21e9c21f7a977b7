//! Barriers: the layouts that they change, and the resources that they name.

use vkscope_registry::vk::{self, ImageLayout};
use vkscope_registry::{Arena, Args, Call};

use crate::draws::Gatherer;
use crate::{Effects, Recorded, Role, Slot, State, Subresources, Target, Transition};

enum Barrier {
    Buffer {
        buffer: vk::BufferId,
        offset: u64,
        size: u64,
    },
    Image {
        image: vk::ImageId,
        range: vk::ImageSubresourceRange,
        from: ImageLayout,
        to: ImageLayout,
        families: [u32; 2],
    },
}

fn each(args: Args, mut visit: impl FnMut(Barrier)) {
    // The first and second versions have the same field names, in different structs.
    macro_rules! visit_all {
        ($lists:expr) => {{
            for of in $lists.buffer_memory_barriers.get() {
                visit(Barrier::Buffer { buffer: of.buffer, offset: of.offset, size: of.size });
            }
            for of in $lists.image_memory_barriers.get() {
                visit(Barrier::Image {
                    image: of.image,
                    range: of.subresource_range,
                    from: of.old_layout,
                    to: of.new_layout,
                    families: [of.src_queue_family_index, of.dst_queue_family_index],
                });
            }
        }};
    }
    match args {
        Args::CmdPipelineBarrier(a) => visit_all!(a),
        Args::CmdWaitEvents(a) => visit_all!(a),
        Args::CmdPipelineBarrier2(a) => a.dependency_info.get().into_iter().for_each(|info| visit_all!(info)),
        Args::CmdWaitEvents2(a) => a.dependency_infos.iter().for_each(|info| visit_all!(info)),
        _ => {}
    }
}

/// Visits each image whose layout a command may change.
pub fn images(args: Args, mut visit: impl FnMut(vk::ImageId)) {
    each(args, |barrier| {
        if let Barrier::Image { image, .. } = barrier {
            visit(image);
        }
    });
}

/// Whether a barrier between these queue families, on a queue of `family`, acquires from another of the device's own.
pub fn is_acquire([from, to]: [u32; 2], family: u32) -> bool {
    from != to && to == family && from < vk::QUEUE_FAMILY_FOREIGN_EXT
}

/// The transitions of the subresources that are not in the layout `to` yet.
fn missing(state: &State, image: vk::ImageId, range: Subresources, to: ImageLayout) -> Vec<Transition> {
    let Some(found) = state.image(image) else { return Vec::new() };
    let stencil = vk::ImageAspectFlags::STENCIL;
    let moves = [range.aspects.0 & !stencil.0 != 0, range.aspects.intersects(stencil)];
    let places = range.mips().flat_map(|mip| range.layers().map(move |layer| (mip, layer)));
    let transition = |(first_mip, first_layer)| {
        let from = found.layouts(first_mip, first_layer);
        let to = [0, 1].map(|side| if moves[side] { to } else { from[side] });
        let subresources = Subresources { first_mip, mip_count: 1, first_layer, layer_count: 1, ..range };
        (from != to).then_some(Transition { image, subresources, from, to })
    };
    places.filter_map(transition).collect()
}

/// `family` is that of the queue that runs the command.
pub fn apply(state: &mut State, args: Args, family: u32, effects: &mut Effects) {
    each(args, |barrier| {
        let Barrier::Image { image, range, from, to, families } = barrier else { return };
        let Some(range) = state.image_range(image, &range) else { return };
        if from != to && is_acquire(families, family) {
            effects.unreleased_transitions.extend(missing(state, image, range.subresources, to));
        }
        // Equal layouts ask for no transition, but they tell the layout of an image that came from elsewhere.
        if from == to && (to == ImageLayout::UNDEFINED || state.has_layout(&range)) {
            return;
        }
        state.transition(image, range.subresources, [to; 2]);
        if from == ImageLayout::UNDEFINED {
            effects.written.push(Target::Image(range));
        }
    });
}

impl Gatherer<'_> {
    /// The command has been decoded once already.
    pub fn barrier_targets(&mut self, recorded: &Recorded) {
        let arena = Arena::default();
        let Ok(call) = Call::decode(recorded.command().id, recorded.arguments(), &arena) else { return };
        each(call.args(), |barrier| {
            let (slot, target) = match barrier {
                Barrier::Buffer { buffer, offset, size } => (Slot::Argument {}, self.buffer(buffer, offset, size)),
                Barrier::Image { image, range, from, to, .. } => (
                    Slot::Transition { old_layout: from, new_layout: to },
                    self.state.image_range(image, &range).map_or(Target::Null, Target::Image),
                ),
            };
            self.bindings.barriers.push(self.binding(Role::Barrier, slot, target));
        });
    }
}

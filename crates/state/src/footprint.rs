//! Which buffers and images a batch can reach, found without resolving the bindings of most draws.

use rustc_hash::FxHashSet;
use vkscope_api::vk::{self, ObjectType};
use vkscope_api::{Adapter, Arena, Error, Role};

use crate::bound::Bound;
use crate::descriptors::Pointee;
use crate::draws::bind_point;
use crate::{Batch, BufferRange, Execution, State, Target};

#[derive(Default)]
pub struct Footprint {
    /// The ids of all buffers and images that the batch may read or write.
    pub touched: FxHashSet<u64>,
    pub written_buffers: FxHashSet<BufferRange>,
    pub written_images: FxHashSet<vk::ImageId>,
}

/// Notes every handle of a command, so that commands we know nothing about are covered too.
#[derive(Default)]
struct Named {
    ids: FxHashSet<(ObjectType, u64)>,
}

impl Adapter for Named {
    fn handle(&mut self, kind: ObjectType, id: u64, _: Role) -> Result<u64, String> {
        if !matches!(kind, ObjectType::COMMAND_BUFFER | ObjectType::PIPELINE_LAYOUT) {
            self.ids.insert((kind, id));
        }
        Ok(id)
    }
}

impl State {
    /// Runs a batch through this state, and tells what it can reach.
    pub fn footprint(&mut self, batch: &Batch) -> Result<Footprint, Error> {
        let (mut footprint, mut named, mut arena) = (Footprint::default(), Named::default(), Arena::default());
        let mut execution = Execution::new(batch);
        let mut has_unlisted_writes = false;
        while let Some(step) = execution.next_with(self, &arena, &mut named).map_err(|(_, error)| error)? {
            for attachment in step.begins.iter().flat_map(|pass| &pass.attachments) {
                let views = [Some(attachment.view), attachment.resolve].into_iter().flatten();
                footprint.written_images.extend(views.filter_map(|view| Some(self.image_view(view)?.image)));
            }
            if step.draw.is_some() && writes_more_than_attachments(&execution.bound, bind_point(&step.call)) {
                let bindings = execution.gather(self, &step, true);
                has_unlisted_writes |= bindings.has_unlisted_writes;
                bindings.outputs.iter().for_each(|output| footprint.write(&output.target));
            }
            execution
                .apply(self, &step)
                .written
                .iter()
                .filter_map(Target::buffer_range)
                .for_each(|range| footprint.write(&Target::Buffer(range)));
            arena.reset();
            execution.skim_if(self, |bound, traits| {
                traits.has_no_resources && (traits.only_binds || !writes_more_than_attachments(bound, traits.runs))
            });
        }
        named.ids.iter().for_each(|&(kind, id)| self.reach(kind, id, &mut footprint.touched));
        footprint.touched.extend(self.addressed_buffers().map(|buffer| buffer.0));
        if has_unlisted_writes {
            footprint
                .written_buffers
                .extend(self.addressed_buffers().filter_map(|buffer| self.buffer_range(buffer, 0, vk::WHOLE_SIZE)));
        }
        Ok(footprint)
    }

    fn reach(&self, kind: ObjectType, id: u64, touched: &mut FxHashSet<u64>) {
        match kind {
            ObjectType::BUFFER | ObjectType::IMAGE => drop(touched.insert(id)),
            ObjectType::BUFFER_VIEW => touched.extend(self.buffer_view(vk::BufferViewId(id)).map(|view| view.buffer.0)),
            ObjectType::IMAGE_VIEW => touched.extend(self.image_view(vk::ImageViewId(id)).map(|view| view.image.0)),
            ObjectType::FRAMEBUFFER => {
                for view in self.render_passes.framebuffers.get(&vk::FramebufferId(id)).iter().flat_map(|of| &of.views)
                {
                    self.reach(ObjectType::IMAGE_VIEW, view.0, touched);
                }
            }
            ObjectType::DESCRIPTOR_SET => {
                for descriptor in
                    self.descriptors.sets.get(&vk::DescriptorSetId(id)).iter().flat_map(|set| set.descriptors.values())
                {
                    match descriptor.points_at {
                        Pointee::Image(info) => self.reach(ObjectType::IMAGE_VIEW, info.image_view.0, touched),
                        Pointee::Buffer(info) | Pointee::Texels(info, _) => {
                            self.reach(ObjectType::BUFFER, info.buffer.0, touched)
                        }
                        Pointee::TexelBuffer(view) => self.reach(ObjectType::BUFFER_VIEW, view.0, touched),
                        Pointee::AccelerationStructure(_) => {}
                    }
                }
            }
            _ => {}
        }
    }
}

impl Footprint {
    fn write(&mut self, target: &Target) {
        match target {
            Target::Image(range) => drop(self.written_images.insert(range.image)),
            _ => self.written_buffers.extend(target.buffer_range()),
        }
    }
}

fn writes_more_than_attachments(bound: &Bound, runs: Option<vk::PipelineBindPoint>) -> bool {
    runs.is_none_or(|point| {
        bound.is_feedback_active || bound.points.get(&point).is_some_and(|at| at.program.reflection().writes_memory())
    })
}

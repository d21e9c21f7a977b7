//! Replaces contents of a snapshot by zeros, which take no room in a file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use rangemap::RangeSet;
use rustc_hash::{FxHashMap, FxHashSet};
use vkscope_capture_format::{Capture, Record, Writer};
use vkscope_extraction::{Error, walk};
use vkscope_state::{Binding, Execution, Role, Slot, State, Step, Target, Visitor};

/// By id, how many bytes that are not zero the snapshot holds of each image.
pub fn stored_images(capture: &Capture) -> Result<BTreeMap<u64, u64>, Error> {
    let (mut records, mut sizes) = (capture.records(), BTreeMap::new());
    while let Some((_, record)) = records.next()? {
        if let Record::ImageContents { image, data, .. } = record {
            *sizes.entry(image).or_default() += data.iter().filter(|byte| **byte != 0).count() as u64;
        }
    }
    Ok(sizes)
}

/// Blanks these images, and whatever no draw can reach.
pub fn blank(capture: &Capture, images: &BTreeSet<u64>, path: &Path) -> Result<(), Error> {
    let mut reached = Reached::default();
    walk(capture, u32::MAX, &mut reached, &mut |_, _| true)?;
    let (mut records, mut out) = (capture.records(), Writer::create(path, capture.summary().header.clone())?);
    while let Some((_, record)) = records.next()? {
        match record {
            Record::ImageContents { image, aspect, mip, layer, layout, data }
                if images.contains(&image) || !reached.is_incomplete && !reached.images.contains(&image) =>
            {
                out.append(
                    &Record::ImageContents { image, aspect, mip, layer, layout, data: &vec![0; data.len()] },
                    &[],
                )?;
            }
            Record::BufferContents { buffer, offset, data } if !reached.is_incomplete => {
                let (mut data, stored) = (data.to_vec(), offset..offset.saturating_add(data.len() as u64));
                for gap in reached.buffers.entry(buffer).or_default().gaps(&stored) {
                    data[(gap.start - offset) as usize..(gap.end - offset) as usize].fill(0);
                }
                out.append(&Record::BufferContents { buffer, offset, data: &data }, &[])?;
            }
            _ => out.append(&record, &[])?,
        }
    }
    Ok(out.finish().map(drop)?)
}

#[derive(Default)]
struct Reached {
    images: FxHashSet<u64>,
    buffers: FxHashMap<u64, RangeSet<u64>>,
    arrays_seen: FxHashSet<u64>,
    /// Some draw reads memory that its bindings do not name, such as descriptors or the inputs of a build.
    is_incomplete: bool,
}

impl Reached {
    fn add(&mut self, state: &State, binding: &Binding) {
        self.is_incomplete |=
            binding.role == Role::ShaderTable || matches!(binding.target, Target::AccelerationStructure { .. });
        let Some(range) = binding.target.buffer_range() else { return self.images.extend(binding.target.resource()) };
        let bytes = match &binding.slot {
            Slot::Vertex { fetched: Some(fetched), .. } | Slot::Index { fetched: Some(fetched), .. } => fetched.clone(),
            _ => range.offset..range.offset.saturating_add(range.size),
        };
        if bytes.is_empty() {
            return;
        }
        self.buffers.entry(range.buffer.0).or_default().insert(bytes);
        // Zeros in an alias would be restored over these bytes.
        let placed = state.placement(range.buffer.0).and_then(|at| Some((state.memory(at.memory)?, at)));
        let aliases = placed.iter().flat_map(|(memory, at)| memory.overlapping(at.range()));
        self.is_incomplete |= aliases.count() > 1;
    }
}

impl Visitor<Error> for Reached {
    fn command(&mut self, state: &State, _: &Execution, step: &Step) {
        let views = step.begins.iter().flat_map(|pass| pass.all_views());
        self.images.extend(views.filter_map(|view| Some(state.image_view(view)?.image.0)));
        let name = step.call.command.name;
        self.is_incomplete |= ["DescriptorBuffers", "Heap", "TransformFeedback"].iter().any(|word| name.contains(word));
    }

    fn draw(&mut self, state: &State, execution: &Execution, step: &Step) -> Result<(), Error> {
        let bindings = execution.bindings(state, step);
        self.is_incomplete |= bindings.has_unlisted_descriptors || !bindings.notes.is_empty();
        for binding in bindings.read().filter(|binding| binding.used).chain(&bindings.outputs) {
            if binding.array().is_none_or(|array| self.arrays_seen.insert(array.id)) {
                binding.elements().iter().for_each(|element| self.add(state, element));
            }
        }
        Ok(())
    }
}

//! How each draw of a frame writes its images. Needs no driver.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use vkscope_capture_format::Capture;
use vkscope_extraction::{Choice, Error, Progress, visit_draws};
use vkscope_registry::vk::CompareOp;
use vkscope_registry::{Args, vk};
use vkscope_replay::Draw;
use vkscope_state::{Binding, ImageRange, PipelineState, Role, Slot, State, Target};

use super::super::resources::{Texel, mip_extent};

/// Two triangles.
const QUAD_VERTICES: u32 = 6;

pub enum Way {
    /// `vertices` is known if the command itself has it.
    Rasterizes {
        tests_depth: bool,
        writes_depth: bool,
        vertices: Option<u32>,
    },
    /// A dispatch or a ray launch.
    Stores,
    Copies(Vec<Region>),
    Clears,
    /// From a buffer.
    Uploads,
}

/// Some texels that a copy, a blit or a resolve takes from one image to another.
pub struct Region {
    images: [u64; 2],
    /// The mip, the first layer and the corners, of the source and then of the destination.
    sides: [(u32, u32, [[i32; 2]; 2]); 2],
    layers: u32,
    source_extent: [u32; 2],
    /// How many samples of the source make one texel.
    resolved_samples: u32,
}

impl Region {
    pub fn sources_of(&self, texel: Texel) -> Vec<Texel> {
        let samples = if self.resolved_samples > 1 { 0..self.resolved_samples } else { texel.sample..texel.sample + 1 };
        samples.filter_map(|sample| self.source_of(Texel { sample, ..texel })).collect()
    }

    fn source_of(&self, texel: Texel) -> Option<Texel> {
        let [(source_mip, source_layer, from), (mip, first_layer, to)] = self.sides;
        let layer = texel.layer.checked_sub(first_layer).filter(|layer| *layer < self.layers)?;
        let along = |axis: usize| {
            let share = (f64::from(texel.position[axis]) + 0.5 - f64::from(to[0][axis]))
                / (f64::from(to[1][axis]) - f64::from(to[0][axis]));
            let at = f64::from(from[0][axis]) + share * (f64::from(from[1][axis]) - f64::from(from[0][axis]));
            (0.0..1.0).contains(&share).then_some((at as u32).min(self.source_extent[axis] - 1))
        };
        let (position, extent) = ([along(0)?, along(1)?], self.source_extent);
        let source =
            Texel { image: self.images[0], mip: source_mip, layer: source_layer + layer, position, extent, ..texel };
        ((texel.image, texel.mip) == (self.images[1], mip)).then_some(source)
    }
}

pub struct Writer {
    pub index: u32,
    pub command: &'static str,
    pub labels: Vec<Arc<str>>,
    pub way: Way,
    pub has_parts: bool,
    /// Each with whether it is blended.
    outputs: Vec<(Binding, bool)>,
}

impl Writer {
    /// The binding through which it may write the texel, and whether that is blended.
    pub fn output_of(&self, texel: Texel) -> Option<(&Binding, &ImageRange, bool)> {
        let all =
            self.outputs.iter().flat_map(|(output, blends)| output.elements().iter().map(move |it| (it, *blends)));
        let other_aspect = if texel.is_stencil { Role::Depth } else { Role::Stencil };
        all.filter(|(output, _)| output.written && output.role != other_aspect).find_map(|(output, blends)| {
            match &output.target {
                Target::Image(range) if range.image.0 == texel.image => {
                    let of = range.subresources;
                    (of.mips().contains(&texel.mip) && of.layers().contains(&texel.layer))
                        .then_some((output, range, blends))
                }
                _ => None,
            }
        })
    }

    /// A full-screen pass has a triangle or two, and no depth of its own. So has a sprite, which reads no rendered image.
    pub fn is_geometry(&self, primitive: Option<u32>) -> bool {
        let Way::Rasterizes { tests_depth, writes_depth, vertices } = self.way else { return false };
        tests_depth && (writes_depth || vertices > Some(QUAD_VERTICES) || primitive > Some(1))
    }
}

#[derive(Default)]
pub struct Outline {
    pub writers: Vec<Writer>,
    /// The images into which a shader of this frame draws, and copies of those.
    pub rendered: FxHashSet<u64>,
    /// The swapchain image that was written last.
    pub presented: Option<u64>,
}

impl Outline {
    pub fn of(capture: &Capture, choice: &Choice, progress: &mut Progress) -> Result<Self, Error> {
        let mut outline = Self::default();
        let mut add = |state: &State, draw: Draw| {
            outline.add(state, draw);
            Ok(())
        };
        visit_draws(capture, choice, &mut add, progress)?;
        Ok(outline)
    }

    fn add(&mut self, state: &State, draw: Draw) {
        let way = way_of(state, &draw);
        let is_rendered = match &way {
            Way::Copies(regions) => regions.iter().any(|region| self.rendered.contains(&region.images[0])),
            way => matches!(way, Way::Rasterizes { .. } | Way::Stores),
        };
        let blends = |output: &Binding| match (&draw.bindings.state, output.role, &output.slot) {
            (Some(PipelineState::Graphics(state)), Role::Color, Slot::Numbered { slot }) => {
                state.blend.attachments.get(*slot as usize).is_some_and(|attachment| attachment.enabled)
            }
            _ => false,
        };
        let outputs = Vec::from_iter(draw.bindings.outputs.iter().map(|output| (output.clone(), blends(output))));
        for output in draw.bindings.outputs.iter().flat_map(Binding::elements).filter(|output| output.written) {
            let Target::Image(range) = output.target else { continue };
            // A texture whose mips a shader makes is still a texture.
            let makes_mip = draw.bindings.inputs.iter().any(|input| {
                matches!(&input.target, Target::Image(read) if input.used && read.image == range.image
                    && read.subresources.first_mip < range.subresources.first_mip)
            });
            self.rendered.extend((is_rendered && !makes_mip).then_some(range.image.0));
            if state.image(range.image).is_some_and(|image| image.swapchain.is_some()) {
                self.presented = Some(range.image.0);
            }
        }
        self.writers.push(Writer {
            index: draw.index.0,
            command: draw.call.command.name,
            has_parts: crate::primitive_ids::has_parts(&draw),
            labels: draw.labels,
            way,
            outputs,
        });
    }
}

fn way_of(state: &State, draw: &Draw) -> Way {
    match &draw.bindings.state {
        Some(PipelineState::Graphics(graphics)) => {
            let tests_depth = graphics.depth.test && graphics.depth.compare_op != CompareOp::ALWAYS;
            Way::Rasterizes { tests_depth, writes_depth: graphics.depth.write, vertices: vertices(draw.call.args()) }
        }
        Some(_) => Way::Stores,
        None => match regions(state, draw).filter(|regions| !regions.is_empty()) {
            Some(regions) => Way::Copies(regions),
            None if draw.bindings.arguments.iter().any(|it| it.role == Role::Source) => Way::Uploads,
            None => Way::Clears,
        },
    }
}

fn vertices(arguments: Args) -> Option<u32> {
    match arguments {
        Args::CmdDraw(a) => Some(a.vertex_count),
        Args::CmdDrawIndexed(a) => Some(a.index_count),
        Args::CmdDrawMultiEXT(a) => a.vertex_info.iter().map(|part| part.vertex_count).max(),
        Args::CmdDrawMultiIndexedEXT(a) => a.index_info.iter().map(|part| part.index_count).max(),
        _ => None,
    }
}

fn regions(state: &State, draw: &Draw) -> Option<Vec<Region>> {
    let region = |images: [vk::ImageId; 2], layers: [&vk::ImageSubresourceLayers; 2], corners: [[[i32; 2]; 2]; 2]| {
        let [width, height, _] = state.image(images[0])?.mip_extent(layers[0].mip_level.min(u32::BITS - 1));
        let sides = [0, 1].map(|side| (layers[side].mip_level, layers[side].base_array_layer, corners[side]));
        Some(Region {
            images: images.map(|id| id.0),
            sides,
            layers: layers[1].layer_count,
            source_extent: [width, height],
            resolved_samples: state.image(images[0])?.samples / state.image(images[1])?.samples.max(1),
        })
    };
    let spanning = |start: vk::Offset3D, extent: vk::Extent3D| {
        [
            [start.x, start.y],
            [start.x.saturating_add_unsigned(extent.width), start.y.saturating_add_unsigned(extent.height)],
        ]
    };
    macro_rules! each {
        ($info:expr, $it:ident => $corners:expr) => {{
            let info = $info;
            let images = [info.src_image, info.dst_image];
            info.regions
                .iter()
                .map(|$it| region(images, [&$it.src_subresource, &$it.dst_subresource], $corners))
                .collect()
        }};
    }
    macro_rules! copies {
        ($info:expr) => { each!($info, it => [it.src_offset, it.dst_offset].map(|start| spanning(start, it.extent))) };
    }
    macro_rules! blits {
        ($info:expr) => { each!($info, it => [it.src_offsets, it.dst_offsets].map(|ends| ends.map(|end| [end.x, end.y]))) };
    }
    match draw.call.args() {
        Args::CmdCopyImage(a) => copies!(a),
        Args::CmdCopyImage2(a) => copies!(a.copy_image_info.get()?),
        Args::CmdResolveImage(a) => copies!(a),
        Args::CmdResolveImage2(a) => copies!(a.resolve_image_info.get()?),
        Args::CmdBlitImage(a) => blits!(a),
        Args::CmdBlitImage2(a) => blits!(a.blit_image_info.get()?),
        _ => {
            let sources = draw.bindings.arguments.iter().filter(|it| it.role == Role::Source);
            sources.zip(draw.bindings.outputs.iter().filter(|it| it.role == Role::Resolve)).map(resolve).collect()
        }
    }
}

/// At the end of a pass.
fn resolve((source, destination): (&Binding, &Binding)) -> Option<Region> {
    let (Target::Image(from), Target::Image(to)) = (&source.target, &destination.target) else { return None };
    let source_extent = mip_extent(from, 0);
    let corners = [[0, 0], source_extent.map(u32::cast_signed)];
    let sides = [from, to].map(|range| (range.subresources.first_mip, range.subresources.first_layer, corners));
    let (images, layers) = ([from.image.0, to.image.0], to.subresources.layer_count);
    Some(Region { images, sides, layers, source_extent, resolved_samples: from.samples })
}

//! Finds the pixels that a draw can change, so that only those need to be read after it.
//!
//! The scissors bound every draw. Where that leaves much to read, the vertex shader runs once more, with nothing
//! rasterized, and reports the box around its vertices. A box around fragments would be tighter, but Vulkan does not
//! promise that another pipeline gives the very same fragments.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use vkscope_registry::vk::{self, DescriptorType, PrimitiveTopology as Topology, ShaderStageFlags};
use vkscope_replay::{Bounds, Code, Draw, Error, Extras, Probe, Scratch, Setting, Variant};
use vkscope_spirv::instrument::PositionBounds;
use vkscope_state::pipeline_state::{GraphicsState, Rectangle, Viewport};
use vkscope_state::{Binding, PipelineState, Role, SameStage, Slot, Stage, Target, is_generated};

/// Reading fewer texels than this takes less time than waiting for the device.
const MIN_TEXELS: u64 = 1 << 19;
/// A pipeline is compiled again only once its draws have had this many read, which takes about as long.
const TEXELS_OF_A_COMPILE: u64 = 1 << 24;
/// In pixels. It covers rounding, and conservative rasterization.
const MARGIN: f64 = 2.0;
/// With these, fragments may land elsewhere than the viewports and the scissors say.
const MOVING_EXTENSIONS: [&str; 7] = [
    "VK_EXT_fragment_density_map",
    "VK_NV_clip_space_w_scaling",
    "VK_NV_inherited_viewport_scissor",
    "VK_NV_viewport_swizzle",
    "VK_NVX_multiview_per_view_attributes",
    "VK_QCOM_render_pass_transform",
    "VK_QCOM_tile_shading",
];

#[derive(Default)]
pub struct BoundsFinder {
    /// How many texels the draws of each pipeline have left to read. Shader objects count as one pipeline.
    texels: FxHashMap<Option<vk::PipelineId>, u64>,
    /// By vertex shader. `None` if it cannot report.
    variants: FxHashMap<SameStage, Option<Variant>>,
    scratch: Option<Rc<Scratch>>,
}

impl BoundsFinder {
    /// What its replay should turn on.
    pub fn extras() -> Extras {
        Extras {
            variants: true,
            leaves_contents: true,
            features: vec!["bufferDeviceAddress", "vertexPipelineStoresAndAtomics"],
            extensions: vec!["VK_KHR_buffer_device_address"],
            ..Extras::default()
        }
    }

    /// Whether the bounds of a draw hold for this output.
    pub fn limits(output: &Binding) -> bool {
        matches!(output.role, Role::Color | Role::Depth | Role::Stencil)
    }

    /// Call this before the draw. If it waits for the device, it runs `meanwhile`. `None` if the draw may change any pixel.
    pub fn find(&mut self, draw: &Draw, probe: &mut Probe, meanwhile: impl FnOnce()) -> Result<Option<Bounds>, Error> {
        let Some(PipelineState::Graphics(state)) = &draw.bindings.state else { return Ok(None) };
        let Some(bounds) = scissored(state).filter(|_| state.multisample.samples <= 1 && only_rasterizes(draw, probe))
        else {
            return Ok(None);
        };

        let layers = |output: &Binding| {
            if let Target::Image(range) = output.target { range.subresources.layer_count.into() } else { 0 }
        };
        let planes: u64 = draw.bindings.outputs.iter().filter(|output| Self::limits(output)).map(layers).sum();
        let texels = planes.saturating_mul(bounds.0.iter().map(|side| side.len() as u64).product());
        let Some(stage) = triangle_shader(draw, state).filter(|_| texels >= MIN_TEXELS) else {
            return Ok(Some(bounds));
        };
        let so_far = self.texels.entry(draw.bindings.pipeline).or_default();
        *so_far = so_far.saturating_add(texels);
        if *so_far < TEXELS_OF_A_COMPILE {
            return Ok(Some(bounds));
        }
        match self.around_vertices(stage, probe, meanwhile) {
            Ok(Some(found)) => {
                let in_viewports = state.viewports.iter().map(|viewport| in_viewport(found, viewport));
                Ok(Some(union(in_viewports).map_or(bounds.clone(), |found| intersection(&bounds, &found))))
            }
            Ok(None) => Ok(Some(bounds)),
            Err(Error::Device(cause)) => {
                tracing::debug!("draw {} of frame {} is read whole: {cause}", draw.index, draw.frame);
                self.variants.insert(SameStage(Arc::clone(stage)), None);
                Ok(Some(bounds))
            }
            Err(other) => Err(other),
        }
    }

    fn around_vertices(
        &mut self,
        stage: &Arc<Stage>,
        probe: &mut Probe,
        meanwhile: impl FnOnce(),
    ) -> Result<Option<[[f64; 2]; 2]>, Error> {
        let key = SameStage(Arc::clone(stage));
        if let Some(None) = self.variants.get(&key) {
            return Ok(None);
        }
        probe.require_stores(ShaderStageFlags::VERTEX)?;
        let scratch = match self.scratch.clone().filter(|scratch| probe.reaches_scratch(scratch)) {
            Some(scratch) => scratch,
            None => {
                self.variants.clear();
                Rc::clone(self.scratch.insert(Rc::new(probe.scratch(PositionBounds::BUFFER_SIZE)?)))
            }
        };
        let make = || reporting(stage, scratch.address);
        let Some(variant) = self.variants.entry(key).or_insert_with(make) else { return Ok(None) };
        probe.draw_also(variant)?;
        let found = Rc::new(Cell::new(None));
        let target = Rc::clone(&found);
        let keep = move |bytes: &mut [u8]| {
            target.set(PositionBounds::read(bytes));
            Ok(())
        };
        probe.read_scratch(&scratch, Box::new(keep))?;
        probe.clear_scratch(&scratch)?;
        probe.wait_for_last_read(meanwhile).map(|()| found.get())
    }
}

fn reporting(stage: &Stage, address: u64) -> Option<Variant> {
    let shader = stage.entry().ok()?;
    let code = Code::new(PositionBounds::rewrite(shader, &stage.specialization(), address).ok()??, shader.1.name());
    Some(
        Variant::default()
            .with_shader(stage.stage, code)
            .without_fragment_shader()
            .with(Setting::RasterizerDiscard(true)),
    )
}

/// Whether nothing but the rasterizer writes its attachments, by the state that the draw is listed with.
fn only_rasterizes(draw: &Draw, probe: &Probe) -> bool {
    let outputs = || draw.bindings.outputs.iter().filter(|output| output.written);
    let may_be_attachment = |output: &Binding| match (&output.target, &output.slot) {
        (Target::Array(_), Slot::Array { descriptor_type, .. }) => *descriptor_type != DescriptorType::STORAGE_BUFFER,
        (Target::Array(_), _) => output.role != Role::Address,
        // Another image may lie in the same memory.
        (target, _) => {
            matches!(target, Target::Image(_))
                && !BoundsFinder::limits(output)
                && draw
                    .bindings
                    .outputs
                    .iter()
                    .any(|other| BoundsFinder::limits(other) && probe.share_memory(target, &other.target))
        }
    };
    let is_as_listed = !is_generated(&draw.call)
        && !probe.is_changed()
        && !MOVING_EXTENSIONS.iter().any(|name| probe.has_extension(name));
    is_as_listed && !draw.bindings.unnamed_writes.any() && !outputs().any(may_be_attachment)
}

/// The vertex shader, if its vertices make filled triangles and it can run twice.
fn triangle_shader<'d>(draw: &'d Draw, state: &GraphicsState) -> Option<&'d Arc<Stage>> {
    let topologies = [Topology::TRIANGLE_LIST, Topology::TRIANGLE_STRIP, Topology::TRIANGLE_FAN];
    let is_filled = topologies.contains(&state.input_assembly.topology)
        && state.rasterization.polygon_mode == vk::PolygonMode::FILL;
    let mut stages =
        draw.bindings.shaders.iter().map(|shader| &shader.code).filter(|code| code.stage != ShaderStageFlags::FRAGMENT);
    let only = stages.next().filter(|code| code.stage == ShaderStageFlags::VERTEX && stages.next().is_none());
    only.filter(|_| is_filled && !has_side_effects(draw, |stage| stage == ShaderStageFlags::VERTEX))
}

/// Whether running the draw's shaders of these stages once more could change what later draws find.
pub fn has_side_effects(draw: &Draw, of_stage: impl Fn(ShaderStageFlags) -> bool) -> bool {
    let mut stages = draw.bindings.shaders.iter().map(|shader| &shader.code).filter(|code| of_stage(code.stage));
    stages.any(|code| {
        !code.interface().is_ok_and(|it| !it.writes_addresses && !it.descriptors.iter().any(|of| of.used && of.written))
    })
}

fn scissored(state: &GraphicsState) -> Option<Bounds> {
    union(state.scissors.iter().map(bounds_of))
}

fn bounds_of(rectangle: &Rectangle) -> Bounds {
    let side = |start: i32, length: u32| start.max(0).cast_unsigned()..length.saturating_add_signed(start);
    Bounds([side(rectangle.x, rectangle.width), side(rectangle.y, rectangle.height)])
}

fn in_viewport([x, y]: [[f64; 2]; 2], viewport: &Viewport) -> Bounds {
    // The height may be negative.
    let side = |ends: [f64; 2], start: f32, length: f32| {
        let [one, other] = ends.map(|end| f64::from(start) + (end + 1.0) / 2.0 * f64::from(length));
        (one.min(other) - MARGIN) as u32..(one.max(other) + MARGIN).ceil() as u32
    };
    Bounds([side(x, viewport.x, viewport.width), side(y, viewport.y, viewport.height)])
}

fn combined(one: &Bounds, other: &Bounds, rule: impl Fn(&Range<u32>, &Range<u32>) -> Range<u32>) -> Bounds {
    Bounds([0, 1].map(|axis| rule(&one.0[axis], &other.0[axis])))
}

fn intersection(one: &Bounds, other: &Bounds) -> Bounds {
    combined(one, other, |one, other| one.start.max(other.start)..one.end.min(other.end))
}

fn union(all: impl Iterator<Item = Bounds>) -> Option<Bounds> {
    all.reduce(|one, other| combined(&one, &other, |one, other| one.start.min(other.start)..one.end.max(other.end)))
}

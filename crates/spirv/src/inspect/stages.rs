//! The facts that only some stages have.

use std::collections::BTreeSet;

use serde::Serialize;
use spirv::{BuiltIn as Which, ExecutionMode as Mode, Op};

use crate::effect::Access;
use crate::inspect::entry::Entry;
use crate::inspect::varyings::Touched;
use crate::inspect::{
    Behaviour, BuiltIn, Interpolation, Resource, ResourceKind, Sampling, Stage, SubgroupClass, Varying,
};

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Vertex {
    pub has_64_bit_inputs: bool,
}

impl Vertex {
    pub(crate) fn new(inputs: &[Varying]) -> Self {
        Self { has_64_bit_inputs: inputs.iter().any(|input| input.scalar.bits == 64) }
    }
}

/// Either stage may declare the modes, and each reports those that it does.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Tessellation {
    pub mode: Option<&'static str>,
    pub spacing: Option<&'static str>,
    pub winding: Option<&'static str>,
    pub point_mode: bool,
    pub patch_size: Option<u32>,
    /// A control shader reads the inputs of a vertex that may not be its own.
    pub cross_invocation_inputs: bool,
    pub cross_invocation_outputs: bool,
}

impl Tessellation {
    pub(crate) fn new(entry: &Entry, inputs: &[Varying], outputs: &[Varying], built_ins: &[BuiltIn]) -> Self {
        let crosses = |varyings: &[Varying], output| {
            let built_ins = built_ins.iter().filter(|it| it.output == output).map(|it| &it.touched);
            entry.stage == Stage::TessellationControl
                && varyings.iter().map(|it| &it.touched).chain(built_ins).any(|touched| touched.other_invocations)
        };
        let modes = &entry.modes;
        Self {
            mode: modes.one_of(&[(Mode::Triangles, "triangles"), (Mode::Quads, "quads"), (Mode::Isolines, "isolines")]),
            spacing: modes.one_of(&[
                (Mode::SpacingEqual, "equal"),
                (Mode::SpacingFractionalEven, "fractional_even"),
                (Mode::SpacingFractionalOdd, "fractional_odd"),
            ]),
            winding: modes.one_of(&[(Mode::VertexOrderCw, "clockwise"), (Mode::VertexOrderCcw, "counter_clockwise")]),
            point_mode: modes.has(Mode::PointMode),
            patch_size: modes.value(Mode::OutputVertices),
            cross_invocation_inputs: crosses(inputs, false),
            cross_invocation_outputs: crosses(outputs, true),
        }
    }
}

const OUTPUT_PRIMITIVES: &[(Mode, &str)] = &[
    (Mode::OutputPoints, "points"),
    (Mode::OutputLineStrip, "line_strip"),
    (Mode::OutputTriangleStrip, "triangle_strip"),
    (Mode::OutputLinesEXT, "lines"),
    (Mode::OutputTrianglesEXT, "triangles"),
];

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Geometry {
    pub input_primitive: Option<&'static str>,
    pub input_vertices: Option<u32>,
    pub output_primitive: Option<&'static str>,
    pub max_vertices: Option<u32>,
    pub invocations: u32,
    /// That it emits vertices to.
    pub streams: BTreeSet<u32>,
    pub ends_primitives: bool,
}

impl Geometry {
    pub(crate) fn new(entry: &Entry) -> Self {
        let inputs = [
            (Mode::InputPoints, "points", 1),
            (Mode::InputLines, "lines", 2),
            (Mode::InputLinesAdjacency, "lines_adjacency", 4),
            (Mode::Triangles, "triangles", 3),
            (Mode::InputTrianglesAdjacency, "triangles_adjacency", 6),
        ];
        let input = inputs.into_iter().find(|(mode, ..)| entry.modes.has(*mode));
        let streams = entry.trace.instructions().filter_map(|instruction| match instruction.op? {
            Op::EmitVertex => Some(0),
            Op::EmitStreamVertex => Some(entry.context.types.constants.value(*instruction.operands.first()?)? as u32),
            _ => None,
        });
        Self {
            input_primitive: input.map(|(_, name, _)| name),
            input_vertices: input.map(|(.., vertices)| vertices),
            output_primitive: entry.modes.one_of(OUTPUT_PRIMITIVES),
            max_vertices: entry.modes.value(Mode::OutputVertices),
            invocations: entry.modes.value(Mode::Invocations).unwrap_or(1),
            streams: streams.collect(),
            ends_primitives: runs(entry, &[Op::EndPrimitive, Op::EndStreamPrimitive]),
        }
    }
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Mesh {
    pub primitive: Option<&'static str>,
    pub max_vertices: Option<u32>,
    pub max_primitives: Option<u32>,
}

impl Mesh {
    pub(crate) fn new(entry: &Entry) -> Self {
        Self {
            primitive: entry.modes.one_of(OUTPUT_PRIMITIVES),
            max_vertices: entry.modes.value(Mode::OutputVertices),
            max_primitives: entry.modes.value(Mode::OutputPrimitivesEXT),
        }
    }
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Compute {
    pub derivative_group: Option<&'static str>,
    pub cooperative_matrices: bool,
}

impl Compute {
    pub(crate) fn new(entry: &Entry) -> Self {
        let groups = [(Mode::DerivativeGroupQuadsKHR, "quads"), (Mode::DerivativeGroupLinearKHR, "linear")];
        let mut types = entry.referenced.iter().filter_map(|&id| entry.context.module.definition(id)?.op);
        Self {
            derivative_group: entry.modes.one_of(&groups),
            cooperative_matrices: types
                .any(|op| matches!(op, Op::TypeCooperativeMatrixKHR | Op::TypeCooperativeMatrixNV)),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Barycentric {
    PerspectivePixel,
    PerspectiveCentroid,
    PerspectiveSample,
    LinearPixel,
    LinearCentroid,
    LinearSample,
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Fragment {
    pub discards: bool,
    pub demotes: bool,
    pub early_tests: bool,
    pub post_depth_coverage: bool,
    /// The shader itself makes it run for each sample.
    pub sample_shading: bool,
    /// It reads an input attachment or a tile image.
    pub framebuffer_fetch: bool,
    pub dual_source: bool,
    /// If it writes depth, its promise about it: `any`, `greater`, `less` or `unchanged`.
    pub depth_export: Option<&'static str>,
    /// Likewise, for front faces.
    pub stencil_export: Option<&'static str>,
    pub stencil_export_back: Option<&'static str>,
    pub sample_mask_export: bool,
    pub interlock: Option<&'static str>,
    /// It takes derivatives or has quad operations.
    pub needs_helper_invocations: bool,
    pub asks_if_helper_invocation: bool,
    pub barycentrics: BTreeSet<Barycentric>,
}

impl Fragment {
    pub(crate) fn new(
        entry: &Entry,
        inputs: &[Varying],
        outputs: &[Varying],
        built_ins: &[BuiltIn],
        resources: &[Resource],
        behaviour: &Behaviour,
    ) -> Self {
        let modes = &entry.modes;
        let reads = |which| built_ins.iter().any(|it| it.which == Some(which) && it.read);
        let writes = |which| built_ins.iter().any(|it| it.which == Some(which) && it.written);
        let export = |which, [greater, less, unchanged]: [Mode; 3]| {
            let promise = modes.one_of(&[(greater, "greater"), (less, "less"), (unchanged, "unchanged")]);
            writes(which).then(|| promise.unwrap_or("any"))
        };
        let is_fetched = |resource: &Resource| {
            matches!(resource.kind, ResourceKind::InputAttachment | ResourceKind::TileImage)
                && !resource.access.is_empty()
        };
        Self {
            discards: runs(entry, &[Op::Kill, Op::TerminateInvocation]),
            demotes: runs(entry, &[Op::DemoteToHelperInvocation]),
            early_tests: modes.has(Mode::EarlyFragmentTests),
            post_depth_coverage: modes.has(Mode::PostDepthCoverage),
            sample_shading: reads(Which::SampleId)
                || reads(Which::SamplePosition)
                || inputs.iter().any(|input| input.read && input.sampling == Some(Sampling::Sample)),
            framebuffer_fetch: resources.iter().any(is_fetched)
                || runs(entry, &[Op::DepthAttachmentReadEXT, Op::StencilAttachmentReadEXT]),
            dual_source: outputs.iter().any(|output| output.blend_index == Some(1)),
            depth_export: export(Which::FragDepth, [Mode::DepthGreater, Mode::DepthLess, Mode::DepthUnchanged]),
            stencil_export: export(
                Which::FragStencilRefEXT,
                [Mode::StencilRefGreaterFrontAMD, Mode::StencilRefLessFrontAMD, Mode::StencilRefUnchangedFrontAMD],
            ),
            stencil_export_back: export(
                Which::FragStencilRefEXT,
                [Mode::StencilRefGreaterBackAMD, Mode::StencilRefLessBackAMD, Mode::StencilRefUnchangedBackAMD],
            ),
            sample_mask_export: writes(Which::SampleMask),
            interlock: modes.one_of(&[
                (Mode::PixelInterlockOrderedEXT, "pixel_ordered"),
                (Mode::PixelInterlockUnorderedEXT, "pixel_unordered"),
                (Mode::SampleInterlockOrderedEXT, "sample_ordered"),
                (Mode::SampleInterlockUnorderedEXT, "sample_unordered"),
                (Mode::ShadingRateInterlockOrderedEXT, "shading_rate_ordered"),
                (Mode::ShadingRateInterlockUnorderedEXT, "shading_rate_unordered"),
            ]),
            needs_helper_invocations: behaviour.derivatives
                || behaviour.subgroup_operations.contains(&SubgroupClass::Quad),
            asks_if_helper_invocation: reads(Which::HelperInvocation) || runs(entry, &[Op::IsHelperInvocationEXT]),
            barycentrics: barycentrics(inputs, built_ins),
        }
    }
}

fn barycentrics(inputs: &[Varying], built_ins: &[BuiltIn]) -> BTreeSet<Barycentric> {
    use Interpolation::{Linear, Perspective};
    let of_inputs = inputs.iter().filter_map(|input| Some((input.interpolation?, input.sampling?, &input.touched)));
    let of_built_ins = built_ins.iter().filter_map(|it| {
        let (interpolation, sampling) = match it.which? {
            Which::BaryCoordKHR | Which::BaryCoordSmoothAMD => (Perspective, it.sampling),
            Which::BaryCoordSmoothCentroidAMD => (Perspective, Sampling::Centroid),
            Which::BaryCoordSmoothSampleAMD => (Perspective, Sampling::Sample),
            Which::BaryCoordNoPerspKHR | Which::BaryCoordNoPerspAMD => (Linear, it.sampling),
            Which::BaryCoordNoPerspCentroidAMD => (Linear, Sampling::Centroid),
            Which::BaryCoordNoPerspSampleAMD => (Linear, Sampling::Sample),
            _ => return None,
        };
        Some((interpolation, sampling, &it.touched))
    });
    let needed = |(interpolation, declared, touched): (_, _, &Touched)| {
        Vec::from_iter(touched.access.iter().filter_map(|access| {
            let sampling = match access {
                Access::InterpolateAtCentroid => Sampling::Centroid,
                Access::InterpolateAtSample => Sampling::Sample,
                // An offset is from the pixel's center.
                Access::InterpolateAtOffset => Sampling::Center,
                _ => declared,
            };
            match (interpolation, sampling) {
                (Perspective, Sampling::Center) => Some(Barycentric::PerspectivePixel),
                (Perspective, Sampling::Centroid) => Some(Barycentric::PerspectiveCentroid),
                (Perspective, Sampling::Sample) => Some(Barycentric::PerspectiveSample),
                (Linear, Sampling::Center) => Some(Barycentric::LinearPixel),
                (Linear, Sampling::Centroid) => Some(Barycentric::LinearCentroid),
                (Linear, Sampling::Sample) => Some(Barycentric::LinearSample),
                _ => None,
            }
        }))
    };
    of_inputs.chain(of_built_ins).flat_map(needed).collect()
}

fn runs(entry: &Entry, ops: &[Op]) -> bool {
    entry.trace.instructions().any(|instruction| instruction.op.is_some_and(|op| ops.contains(&op)))
}

//! The instructions that read and write images.

use spirv::{Capability, Dim, ImageOperands, Op};

use super::Step;
use crate::Module;
use crate::inspect::grammar::known;
use crate::instruction::{Id, Instruction};
use crate::instrument::editor::Editor;

/// In the order of their bits, which is the order of their ids.
const OPTIONAL_OPERANDS: [(ImageOperands, &[&str]); 8] = [
    (ImageOperands::BIAS, &["bias"]),
    (ImageOperands::LOD, &["level"]),
    (ImageOperands::GRAD, &["dx", "dy"]),
    (ImageOperands::CONST_OFFSET, &["offset"]),
    (ImageOperands::OFFSET, &["offset"]),
    (ImageOperands::CONST_OFFSETS, &["offsets"]),
    (ImageOperands::SAMPLE, &["sample"]),
    (ImageOperands::MIN_LOD, &["min_level"]),
];

pub struct ImageAccess {
    pub image: Id,
    pub coordinate: Id,
    /// Of a write.
    pub texel: Option<Id>,
    /// The coordinate first.
    pub operands: Vec<(&'static str, Id)>,
    name: &'static str,
    dim: Dim,
    is_arrayed: bool,
}

impl ImageAccess {
    pub fn of(module: &Module, instruction: Instruction) -> Option<Self> {
        let op = instruction.op?;
        let within = |first: Op, last: Op| (first as u32..=last as u32).contains(&(op as u32));
        let is_access = within(Op::ImageSampleImplicitLod, Op::ImageWrite)
            || within(Op::ImageSparseSampleImplicitLod, Op::ImageSparseDrefGather)
            || op == Op::ImageSparseRead;
        let name = known(op).filter(|_| is_access)?.name;
        let mut words = instruction.operands_from(if op == Op::ImageWrite { 0 } else { 2 }).iter().copied();
        let (image, coordinate) = (words.next()?, words.next()?);
        let texel = if op == Op::ImageWrite { words.next() } else { None };
        let mut operands = vec![("coordinate", coordinate)];
        let third = [("Dref", "reference"), ("Gather", "component")].into_iter().find(|(part, _)| name.contains(part));
        operands.extend(third.and_then(|(_, name)| Some((name, words.next()?))));
        let mask = ImageOperands::from_bits_truncate(words.next().unwrap_or(0));
        let given = OPTIONAL_OPERANDS.iter().filter(|(bit, _)| mask.contains(*bit));
        operands.extend(given.flat_map(|(_, names)| names.iter().copied()).zip(words));

        let mut data_type = module.type_of(image)?;
        if data_type.op == Some(Op::TypeSampledImage) {
            data_type = module.definition(data_type.operand(1).ok()?)?;
        }
        let (dim, is_arrayed) = (Dim::from_u32(data_type.operand(2).ok()?)?, data_type.operand(4).ok()? != 0);
        Some(Self { image, coordinate, texel, operands, name, dim, is_arrayed })
    }

    fn dimensions(&self) -> u32 {
        match self.dim {
            Dim::Dim1D | Dim::DimBuffer => 1,
            Dim::Dim3D | Dim::DimCube => 3,
            _ => 2,
        }
    }

    /// For a sample with an implicit level: asks the device which mip its derivatives choose.
    pub fn query_level(&self, editor: &mut Editor, at: usize) -> Option<Id> {
        let (float, count) = (editor.data_type(Op::TypeFloat, &[32]), self.dimensions());
        let given = editor.module.type_of(self.coordinate).filter(|_| self.name.contains("ImplicitLod"))?;
        let is_vector = given.op == Some(Op::TypeVector);
        if given.operand(usize::from(is_vector)) != Ok(float) {
            return None;
        }
        let component = |editor: &mut Editor, index| match is_vector {
            true => editor.insert(at, Op::CompositeExtract, float, &[self.coordinate, index]),
            false => self.coordinate,
        };
        let mut parts = Vec::from_iter((0..count).map(|index| component(editor, index)));
        if self.name.contains("Proj") {
            let divisor = component(editor, count);
            parts.iter_mut().for_each(|part| *part = editor.insert(at, Op::FDiv, float, &[*part, divisor]));
        }
        let coordinate = match parts[..] {
            [only] => only,
            _ => {
                let vector = editor.data_type(Op::TypeVector, &[float, count]);
                editor.insert(at, Op::CompositeConstruct, vector, &parts)
            }
        };
        editor.require(Capability::ImageQuery);
        let pair = editor.data_type(Op::TypeVector, &[float, 2]);
        let levels = editor.insert(at, Op::ImageQueryLod, pair, &[self.image, coordinate]);
        Some(editor.insert(at, Op::CompositeExtract, float, &[levels, 0]))
    }
}

/// Where in its view a step reads or writes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TexelAddress {
    /// From 0 to 1 if it `is_sampled`, and else in texels.
    pub position: [f64; 2],
    pub is_sampled: bool,
    /// It reads an input attachment, at the fragment's own pixel.
    pub is_relative: bool,
    /// In texels.
    pub offset: [f64; 2],
    pub level: f64,
    pub layer: u32,
    pub sample: u32,
}

impl TexelAddress {
    /// `None` for a texel buffer or a 3D image.
    pub fn of(module: &Module, step: &Step) -> Option<Self> {
        let access = ImageAccess::of(module, Instruction::at(module.words(), step.byte / 4)?)?;
        let numbers = |name| step.operand(name).map(|value| value.numbers()).unwrap_or_default();
        let at = |numbers: &[f64], index: u32| numbers.get(index as usize).copied().unwrap_or(0.0);
        let (coordinate, count) = (numbers("coordinate"), access.dimensions());
        let is_sampled = access.name.contains("Sample") || access.name.contains("Gather");
        let divisor = if access.name.contains("Proj") { at(&coordinate, count) } else { 1.0 };
        let [x, y, z] = [0, 1, 2].map(|axis| if axis < count { at(&coordinate, axis) / divisor } else { 0.0 });
        let layer = if access.is_arrayed { at(&coordinate, count).round() as u32 } else { 0 };
        let (position, layer) = match access.dim {
            Dim::DimBuffer | Dim::Dim3D => return None,
            Dim::DimCube if is_sampled => {
                let (position, face) = cube_face([x, y, z]);
                (position, layer.saturating_mul(6).saturating_add(face))
            }
            Dim::DimCube => ([x, y], z as u32),
            _ => ([x, y], layer),
        };
        Some(Self {
            position,
            is_sampled,
            is_relative: access.dim == Dim::DimSubpassData,
            offset: [0, 1].map(|axis| at(&numbers("offset"), axis)),
            level: at(&numbers("level"), 0) + at(&numbers("bias"), 0),
            layer,
            sample: at(&numbers("sample"), 0) as u32,
        })
    }
}

/// By the specification's table "Cube map face and coordinate selection".
fn cube_face([x, y, z]: [f64; 3]) -> ([f64; 2], u32) {
    let (axis, major, s, t) = if z.abs() >= x.abs().max(y.abs()) {
        (2, z, x * z.signum(), -y)
    } else if y.abs() >= x.abs() {
        (1, y, x, z * y.signum())
    } else {
        (0, x, -z * x.signum(), -y)
    };
    ([s, t].map(|it| 0.5 * it / major.abs() + 0.5), 2 * axis + u32::from(major < 0.0))
}

//! Which parts of which variables an entry point touches, and how.
//!
//! Each pointer, handle and loaded input carries the places that it stands for, forward from the variables. A function
//! is walked once for each different set of arguments, so `look(a, s)` and `look(b, t)` pair `a` with `s` alone.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::parts::{Id, Instruction, InstructionSet, MAX_NESTING};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;
use spirv::{BuiltIn, Decoration, GlslStd450Op, ImageOperands, MemoryAccess, Op, StorageClass};

use crate::inspect::Error;
use crate::inspect::entry::Context;
use crate::inspect::grammar::{InstructionClass, id_operands, known};
use crate::inspect::live_code::live_code;

/// The walk recurses into calls.
const MAX_CALL_DEPTH: usize = 128;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Access {
    Read,
    Write,
    Atomic,
    Sample,
    /// Sampled or gathered with a depth reference.
    Compare,
    Fetch,
    Gather,
    QuerySize,
    QueryLod,
    InterpolateAtCentroid,
    InterpolateAtSample,
    InterpolateAtOffset,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Index {
    Fixed(u32),
    /// The value of `InvocationId`.
    OwnInvocation,
    Computed,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct PointerTarget {
    variable: Id,
    path: Vec<Index>,
    /// The variable that it has been combined with, and the path in that.
    sampler: Option<(Id, Vec<Index>)>,
    /// It is the value of an input, of which only the parts that are used count as read.
    is_loaded_input: bool,
}

type Places = Vec<PointerTarget>;

#[derive(Default)]
pub struct Uses {
    pub access: BTreeSet<Access>,
    /// The indices that lead to each part that is touched, and how it is.
    pub parts: BTreeSet<(Vec<Index>, Access)>,
    pub samplers: BTreeSet<Id>,
    pub without_sampler: bool,
    pub under_interlock: bool,
    pub non_uniform: bool,
    /// Under the Vulkan memory model, each access says so instead of the declaration.
    pub coherent: bool,
}

#[derive(Default)]
pub struct Trace<'a> {
    pub variables: FxHashMap<Id, Uses>,
    /// What is done through buffer addresses.
    pub addresses: BTreeSet<Access>,
    /// Those that can run, the entry point's first, each with its live code.
    pub functions: Vec<(Id, Rc<[Instruction<'a>]>)>,
}

impl<'a> Trace<'a> {
    pub fn new(context: &Context<'a>, function: Id) -> Result<Self, Error> {
        let mut tracer = Tracer {
            context,
            trace: Self::default(),
            code: FxHashMap::default(),
            own_invocation: own_invocation(context),
            held: FxHashMap::default(),
            held_grew: true,
            calls: FxHashMap::default(),
            depth: 0,
            in_interlock: false,
        };
        while std::mem::take(&mut tracer.held_grew) {
            tracer.calls.clear();
            tracer.in_interlock = false;
            tracer.call(function, Vec::new())?;
        }
        Ok(tracer.trace)
    }

    pub fn instructions(&self) -> impl Iterator<Item = Instruction<'a>> {
        self.functions.iter().flat_map(|(_, code)| code.iter().copied())
    }
}

struct Tracer<'c, 'a> {
    context: &'c Context<'a>,
    trace: Trace<'a>,
    code: FxHashMap<Id, Rc<[Instruction<'a>]>>,
    own_invocation: FxHashSet<Id>,
    /// The pointers and handles that reach a variable or a phi. They may arrive late, by a loop, and then the whole
    /// walk is repeated.
    held: FxHashMap<Id, BTreeSet<PointerTarget>>,
    held_grew: bool,
    /// What each call returned, and whether it ended inside the interlock.
    calls: FxHashMap<(Id, Vec<Places>, bool), (Places, bool)>,
    depth: usize,
    in_interlock: bool,
}

type Frame = FxHashMap<Id, Places>;

impl Tracer<'_, '_> {
    fn call(&mut self, id: Id, arguments: Vec<Places>) -> Result<Places, Error> {
        let context = self.context;
        let Some(function) = context.module.functions.get(&id).filter(|function| !function.body.is_empty()) else {
            arguments.iter().for_each(|places| self.mark(places, &[Access::Read, Access::Write]));
            return Ok(Places::new());
        };
        let key = (id, arguments, self.in_interlock);
        if let Some((returned, in_interlock)) = self.calls.get(&key) {
            self.in_interlock = *in_interlock;
            return Ok(returned.clone());
        }
        self.depth += 1;
        if self.depth > MAX_CALL_DEPTH {
            return Err(Error::TooComplex);
        }
        let code = Rc::clone(self.code.entry(id).or_insert_with(|| {
            let code: Rc<[_]> = live_code(&context.types, function, |set| context.is_printf(set)).into();
            self.trace.functions.push((id, code.clone()));
            code
        }));
        context.spend(code.len() + function.parameters.len())?;

        let mut frame: Frame = function.parameters.iter().copied().zip(key.1.iter().cloned()).collect();
        let mut returned = Places::new();
        for &instruction in code.iter() {
            match (instruction.op, instruction.operands) {
                (Some(Op::FunctionCall), &[_, result, callee, ref arguments @ ..]) => {
                    let arguments =
                        arguments.iter().map(|&id| self.references(&frame, &[id])).collect::<Result<_, _>>();
                    frame.insert(result, self.call(callee, arguments?)?);
                }
                (Some(Op::ReturnValue), value) => returned.extend(self.references(&frame, value)?),
                _ => self.visit(instruction, &mut frame)?,
            }
        }
        for phi in code.iter().filter(|instruction| instruction.op == Some(Op::Phi)) {
            let places = self.references(&frame, phi.operands_from(2))?;
            self.hold(phi.operand(1)?, places);
        }
        self.depth -= 1;
        self.calls.insert(key, (returned.clone(), self.in_interlock));
        Ok(returned)
    }

    fn visit(&mut self, instruction: Instruction, frame: &mut Frame) -> Result<(), Error> {
        let module = self.context.module;
        let (result, inputs) = match module.result_of(instruction) {
            Some(result) => (result, instruction.operands_from(2)),
            None => (0, instruction.operands),
        };
        if let Some(target) = coherent_target(instruction.op, inputs) {
            self.places(frame, target)?.iter().for_each(|place| self.uses(place.variable).coherent = true);
        }
        let places = self.derive(instruction, result, inputs, frame)?;
        if !places.is_empty() {
            let is_non_uniform = |id: &Id| module.decorations.of(*id).has(Decoration::NonUniform);
            if is_non_uniform(&result) {
                places.iter().for_each(|place| self.uses(place.variable).non_uniform = true);
            }
            frame.insert(result, places);
        }
        Ok(())
    }

    /// Notes what the instruction touches, and returns what its result stands for.
    fn derive(&mut self, instruction: Instruction, result: Id, inputs: &[Id], frame: &Frame) -> Result<Places, Error> {
        use Op::*;
        let Some(op) = instruction.op else { return self.touch(frame, inputs, &[Access::Read, Access::Write]) };
        match (op, inputs) {
            (AccessChain | InBoundsAccessChain, &[base, ref indices @ ..])
            | (PtrAccessChain | InBoundsPtrAccessChain, &[base, _, ref indices @ ..])
            | (UntypedAccessChainKHR | UntypedInBoundsAccessChainKHR, &[_, base, ref indices @ ..])
            | (UntypedPtrAccessChainKHR | UntypedInBoundsPtrAccessChainKHR, &[_, base, _, ref indices @ ..])
            | (VectorExtractDynamic, &[base, ref indices @ ..]) => {
                self.touch(frame, indices, &[Access::Read])?;
                let places = self.places(frame, base)?;
                if indices
                    .first()
                    .is_some_and(|&index| self.context.module.decorations.of(index).has(Decoration::NonUniform))
                {
                    places
                        .iter()
                        .filter(|place| place.path.is_empty())
                        .for_each(|place| self.uses(place.variable).non_uniform = true);
                }
                Ok(deeper(places, indices.iter().map(|&index| self.index(index))))
            }
            (CompositeExtract, &[whole, ref indices @ ..]) => {
                let (inputs, mut others): (Places, _) =
                    self.places(frame, whole)?.into_iter().partition(|place| place.is_loaded_input);
                others.extend(deeper(inputs, indices.iter().map(|&index| Index::Fixed(index))));
                Ok(others)
            }
            (VectorShuffle, &[first, second, ref picks @ ..]) => {
                let length = self.context.module.type_of(first).and_then(|vector| vector.operand(2).ok()).unwrap_or(0);
                for &pick in picks.iter().filter(|&&pick| pick != u32::MAX) {
                    let (vector, component) = pick.checked_sub(length).map_or((first, pick), |rest| (second, rest));
                    self.mark(&deeper(self.places(frame, vector)?, [Index::Fixed(component)]), &[Access::Read]);
                }
                Ok(Places::new())
            }
            (Load, &[pointer, ..]) => self.load(frame, pointer),
            (Store, &[pointer, value, ..]) => {
                let stored = self.references(frame, &[value])?;
                if self.context.module.definition(pointer).is_some_and(|it| it.op == Some(Variable)) {
                    self.hold(pointer, stored);
                } else {
                    // It is lost from sight, so anything may be done with it.
                    self.mark(&stored, &[Access::Read, Access::Write]);
                }
                self.touch(frame, &[pointer], &[Access::Write])
            }
            (CopyMemory | CopyMemorySized, &[target, source, ..]) => {
                self.touch(frame, &[source], &[Access::Read])?;
                self.touch(frame, &[target], &[Access::Write])
            }
            (SampledImage, &[image, sampler]) => {
                let (images, samplers) = (self.places(frame, image)?, self.places(frame, sampler)?);
                self.context.spend(images.len() * samplers.len())?;
                let with = |sampler: &PointerTarget| {
                    Vec::from_iter(images.iter().map(|image| PointerTarget {
                        sampler: Some((sampler.variable, sampler.path.clone())),
                        ..image.clone()
                    }))
                };
                Ok(if samplers.is_empty() { images.clone() } else { samplers.iter().flat_map(with).collect() })
            }
            (Image, &[image]) => Ok(self
                .places(frame, image)?
                .into_iter()
                .map(|place| PointerTarget { sampler: None, ..place })
                .collect()),
            (CopyObject | CopyLogical, &[value]) => self.places(frame, value),
            (ImageTexelPointer, &[image, ref rest @ ..])
            | (UntypedImageTexelPointerEXT, &[_, image, ref rest @ ..]) => {
                self.touch(frame, rest, &[Access::Read])?;
                self.places(frame, image)
            }
            (Phi, _) => Ok(self.held.get(&result).into_iter().flatten().cloned().collect()),
            (Select | CompositeConstruct | CompositeInsert | Bitcast | RawAccessChainNV | BufferPointerEXT, _) => {
                self.references(frame, &id_operands(instruction))
            }
            (BeginInvocationInterlockEXT | EndInvocationInterlockEXT, _) => {
                self.in_interlock = op == BeginInvocationInterlockEXT;
                Ok(Places::new())
            }
            (ExtInst | ExtInstWithForwardRefsKHR, &[set, number, ref arguments @ ..]) => {
                let is_glsl = self.context.module.instruction_sets.get(&set) == Some(&InstructionSet::Glsl);
                let (position, how): (_, &[_]) = match GlslStd450Op::from_u32(number).filter(|_| is_glsl) {
                    Some(GlslStd450Op::Modf | GlslStd450Op::Frexp) => (1, &[Access::Write]),
                    Some(GlslStd450Op::InterpolateAtCentroid) => (0, &[Access::InterpolateAtCentroid]),
                    Some(GlslStd450Op::InterpolateAtSample) => (0, &[Access::InterpolateAtSample]),
                    Some(GlslStd450Op::InterpolateAtOffset) => (0, &[Access::InterpolateAtOffset]),
                    _ => (0, &[Access::Read]),
                };
                self.touch_one(frame, arguments, position, how)
            }
            _ => {
                let (position, how) = effect_of(op, inputs.len());
                self.touch_one(frame, &id_operands(instruction), position, &how)
            }
        }
    }

    fn load(&mut self, frame: &Frame, pointer: Id) -> Result<Places, Error> {
        let mut places = self.places(frame, pointer)?;
        match self.context.class_of(pointer) {
            // Loading an image or sampler touches no texel yet.
            Some(StorageClass::UniformConstant | StorageClass::TileImageEXT) => {}
            Some(StorageClass::Input) => places.iter_mut().for_each(|place| place.is_loaded_input = true),
            _ => {
                self.touch(frame, &[pointer], &[Access::Read])?;
                places = self.held.get(&pointer).into_iter().flatten().cloned().collect();
                self.context.spend(places.len())?;
            }
        }
        Ok(places)
    }

    fn places(&self, frame: &Frame, id: Id) -> Result<Places, Error> {
        Ok(match frame.get(&id) {
            Some(places) => {
                self.context.spend(places.iter().map(|place| 4 + place.path.len()).sum())?;
                places.clone()
            }
            None if self.context.globals.contains(&id) => {
                vec![PointerTarget { variable: id, path: Vec::new(), sampler: None, is_loaded_input: false }]
            }
            None => Places::new(),
        })
    }

    /// The pointers and handles among `ids`. Loaded inputs are not followed any further, and count as read.
    fn references(&mut self, frame: &Frame, ids: &[Id]) -> Result<Places, Error> {
        let mut all = Places::new();
        for &id in ids {
            let (inputs, others): (Places, Places) =
                self.places(frame, id)?.into_iter().partition(|place| place.is_loaded_input);
            self.mark(&inputs, &[Access::Read]);
            all.extend(others);
        }
        all.sort();
        all.dedup();
        Ok(all)
    }

    fn hold(&mut self, holder: Id, places: Places) {
        for place in places {
            self.held_grew |= self.held.entry(holder).or_default().insert(place);
        }
    }

    fn index(&self, id: Id) -> Index {
        match self.context.types.constants.value(id) {
            Some(value) => Index::Fixed(value as u32),
            None if self.own_invocation.contains(&id) => Index::OwnInvocation,
            None => Index::Computed,
        }
    }

    /// Does `how` to the operand at `position`, and reads the others.
    fn touch_one(&mut self, frame: &Frame, ids: &[Id], position: usize, how: &[Access]) -> Result<Places, Error> {
        for (at, &id) in ids.iter().enumerate() {
            self.touch(frame, &[id], if at == position { how } else { &[Access::Read] })?;
        }
        Ok(Places::new())
    }

    /// The result of such an instruction stands for no place.
    fn touch(&mut self, frame: &Frame, ids: &[Id], how: &[Access]) -> Result<Places, Error> {
        for &id in ids {
            if self.context.class_of(id) == Some(StorageClass::PhysicalStorageBuffer) {
                self.trace.addresses.extend(how);
            }
            self.mark(&self.places(frame, id)?, how);
        }
        Ok(Places::new())
    }

    fn mark(&mut self, places: &[PointerTarget], how: &[Access]) {
        let in_interlock = self.in_interlock;
        let takes_sampler = how.iter().any(|it| matches!(it, Access::Sample | Access::Gather | Access::QueryLod));
        for place in places {
            let how = if place.is_loaded_input { &[Access::Read] } else { how };
            let uses = self.uses(place.variable);
            uses.access.extend(how);
            uses.parts.extend(how.iter().map(|&how| (place.path.clone(), how)));
            uses.under_interlock |= in_interlock;
            uses.without_sampler |= !takes_sampler;
            if let Some((sampler, path)) = place.sampler.as_ref().filter(|_| takes_sampler) {
                uses.samplers.insert(*sampler);
                for &how in how.iter().filter(|&&how| how != Access::Read) {
                    self.uses(*sampler).access.insert(how);
                    self.uses(*sampler).parts.insert((path.clone(), how));
                }
            }
        }
    }

    fn uses(&mut self, variable: Id) -> &mut Uses {
        self.trace.variables.entry(variable).or_default()
    }
}

fn deeper(mut places: Places, indices: impl IntoIterator<Item = Index> + Clone) -> Places {
    for place in &mut places {
        let room = (MAX_NESTING as usize).saturating_sub(place.path.len());
        place.path.extend(indices.clone().into_iter().take(room));
    }
    places
}

/// What an instruction makes its access to available or visible to other invocations.
fn coherent_target(op: Option<Op>, inputs: &[Id]) -> Option<Id> {
    let pointer = MemoryAccess::MAKE_POINTER_AVAILABLE | MemoryAccess::MAKE_POINTER_VISIBLE;
    let texel = ImageOperands::MAKE_TEXEL_AVAILABLE | ImageOperands::MAKE_TEXEL_VISIBLE;
    match (op?, inputs) {
        (Op::Load, &[target, flags, ..]) | (Op::Store, &[target, _, flags, ..]) => {
            (flags & pointer.bits() != 0).then_some(target)
        }
        (Op::ImageRead, &[target, _, flags, ..]) | (Op::ImageWrite, &[target, _, _, flags, ..]) => {
            (flags & texel.bits() != 0).then_some(target)
        }
        _ => None,
    }
}

/// Which of an instruction's ids it does more to than read, and what.
#[rustfmt::skip]
fn effect_of(op: Op, operands: usize) -> (usize, Vec<Access>) {
    use Access::*;
    let (name, class) = known(op).map_or(("", None), |it| (it.name, it.class));
    let compares = Vec::from_iter(name.contains("Dref").then_some(Compare));
    match op {
        Op::ImageQueryLod => (0, vec![QueryLod]),
        Op::ArrayLength | Op::TensorQuerySizeARM => (0, vec![QuerySize]),
        Op::UntypedArrayLengthKHR => (1, vec![QuerySize]),
        Op::AtomicLoad => (0, vec![Read, Atomic]),
        Op::AtomicStore => (0, vec![Write, Atomic]),
        Op::ImageWrite | Op::TensorWriteARM => (0, vec![Write]),
        Op::CooperativeVectorOuterProductAccumulateNV | Op::CooperativeVectorReduceSumAccumulateNV => {
            (0, vec![Read, Write, Atomic])
        }
        // The shader that is invoked may change the payload.
        Op::TraceRayKHR | Op::TraceRayMotionNV | Op::ExecuteCallableKHR => (operands.wrapping_sub(1), vec![Read, Write]),
        Op::PtrEqual | Op::PtrNotEqual | Op::PtrDiff | Op::ConvertPtrToU => (0, vec![]),
        _ if class == Some(InstructionClass::Atomic) => (0, vec![Read, Write, Atomic]),
        _ if class == Some(InstructionClass::Cooperative) && name.contains("Store") => (0, vec![Write]),
        _ if class != Some(InstructionClass::Image) => (0, vec![Read]),
        _ if name.starts_with("ImageQuery") => (0, vec![QuerySize]),
        _ if name.contains("Gather") => (0, [vec![Read, Gather], compares].concat()),
        _ if name.contains("Sample") => (0, [vec![Read, Sample], compares].concat()),
        _ if name.contains("Fetch") => (0, vec![Read, Fetch]),
        _ => (0, vec![Read]),
    }
}

/// The values that are `InvocationId` for certain: its loads, their casts, and loads of variables that hold only those.
fn own_invocation(context: &Context) -> FxHashSet<Id> {
    let module = context.module;
    let is_built_in = |id| module.decorations.of(id).value(Decoration::BuiltIn) == Some(BuiltIn::InvocationId as u32);
    let mut holders: FxHashSet<Id> = context.globals.iter().copied().filter(|&id| is_built_in(id)).collect();
    let (mut values, mut writes) = (FxHashSet::default(), FxHashMap::<Id, u32>::default());
    if holders.is_empty() {
        return values;
    }
    for instruction in module.instructions() {
        let written = match instruction.op {
            Some(Op::Store | Op::CopyMemory) => instruction.operands.get(..1).unwrap_or_default(),
            Some(Op::FunctionCall | Op::ExtInst) => instruction.operands_from(3),
            _ => &[],
        };
        written.iter().for_each(|&id| *writes.entry(id).or_default() += 1);
    }
    for instruction in module.instructions() {
        match (instruction.op, instruction.operands) {
            (Some(Op::Load), &[_, result, pointer, ..]) if holders.contains(&pointer) => values.insert(result),
            (Some(Op::Bitcast | Op::CopyObject), &[_, result, value]) if values.contains(&value) => {
                values.insert(result)
            }
            (Some(Op::Store), &[pointer, value, ..]) if values.contains(&value) && writes.get(&pointer) == Some(&1) => {
                holders.insert(pointer)
            }
            _ => false,
        };
    }
    values
}

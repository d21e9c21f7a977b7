//! Which parts of which variables an entry point touches, and how.
//!
//! Each pointer, handle and loaded input carries the places that it stands for, forward from the variables. A function
//! is walked once for each different set of arguments, so `look(a, s)` and `look(b, t)` pair `a` with `s` alone.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{Decoration, ImageOperands, MemoryAccess, Op, StorageClass};

use crate::effect::{Access, Effect, effect_of, result_and_inputs};
use crate::inspect::Error;
use crate::inspect::entry::Context;
use crate::inspect::grammar::id_operands;
use crate::inspect::invocation::own_invocation;
use crate::inspect::live_code::live_code;
use crate::instruction::{Id, Instruction};
use crate::types::MAX_NESTING;

/// The walk recurses into calls.
const MAX_CALL_DEPTH: usize = 128;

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
            self.visit(instruction, &mut frame, &mut returned)?;
        }
        for phi in code.iter().filter(|instruction| instruction.op == Some(Op::Phi)) {
            let places = self.references(&frame, phi.operands_from(2))?;
            self.hold(phi.operand(1)?, places);
        }
        self.depth -= 1;
        self.calls.insert(key, (returned.clone(), self.in_interlock));
        Ok(returned)
    }

    fn visit(&mut self, instruction: Instruction, frame: &mut Frame, returned: &mut Places) -> Result<(), Error> {
        let module = self.context.module;
        let (result, inputs) = result_and_inputs(module, instruction);
        if let Some(target) = coherent_target(instruction.op, inputs) {
            self.places(frame, target)?.iter().for_each(|place| self.uses(place.variable).coherent = true);
        }
        let places = match (instruction.op, inputs) {
            // These two take values, but they tell which components of an input are read.
            (Some(Op::VectorExtractDynamic), &[vector, ref index @ ..]) => self.chain(frame, vector, index)?,
            (Some(Op::VectorShuffle), &[first, second, ref picks @ ..]) => self.shuffle(frame, first, second, picks)?,
            (Some(op @ (Op::BeginInvocationInterlockEXT | Op::EndInvocationInterlockEXT)), _) => {
                self.in_interlock = op == Op::BeginInvocationInterlockEXT;
                Places::new()
            }
            (op, _) => self.follow(effect_of(module, op, inputs), instruction, result, frame, returned)?,
        };
        if !places.is_empty() {
            if instruction.op != Some(Op::FunctionCall) && module.decorations.of(result).has(Decoration::NonUniform) {
                places.iter().for_each(|place| self.uses(place.variable).non_uniform = true);
            }
            frame.insert(result, places);
        }
        Ok(())
    }

    /// Notes what the instruction touches, and returns what its result stands for.
    fn follow(
        &mut self,
        effect: Effect,
        instruction: Instruction,
        result: Id,
        frame: &Frame,
        returned: &mut Places,
    ) -> Result<Places, Error> {
        match effect {
            Effect::Load { pointer } => self.load(frame, pointer),
            Effect::Store { pointer, value } => {
                let stored = self.references(frame, &[value])?;
                if self.context.module.definition(pointer).is_some_and(|it| it.op == Some(Op::Variable)) {
                    self.hold(pointer, stored);
                } else {
                    // It is lost from sight, so anything may be done with it.
                    self.mark(&stored, &[Access::Read, Access::Write]);
                }
                self.touch(frame, &[pointer], &[Access::Write])
            }
            Effect::Copy { target, source } => {
                self.touch(frame, &[source], &[Access::Read])?;
                self.touch(frame, &[target], &[Access::Write])
            }
            Effect::Call { callee, arguments } => {
                let arguments = arguments.iter().map(|&id| self.references(frame, &[id])).collect::<Result<_, _>>()?;
                self.call(callee, arguments)
            }
            Effect::Return { value } => {
                returned.extend(self.references(frame, &[value])?);
                Ok(Places::new())
            }
            Effect::Chain { base, indices } => self.chain(frame, base, indices),
            Effect::Extract { whole, indices } => {
                let (inputs, mut others): (Places, _) =
                    self.places(frame, whole)?.into_iter().partition(|place| place.is_loaded_input);
                others.extend(deeper(inputs, indices.iter().map(|&index| Index::Fixed(index))));
                Ok(others)
            }
            Effect::Combine { image, sampler } => {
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
            Effect::Separate { image } => {
                let images = self.places(frame, image)?.into_iter();
                Ok(images.map(|place| PointerTarget { sampler: None, ..place }).collect())
            }
            Effect::Alias { source, values } => {
                self.touch(frame, values, &[Access::Read])?;
                self.places(frame, source)
            }
            Effect::Phi(_) => Ok(self.held.get(&result).into_iter().flatten().cloned().collect()),
            Effect::Forward(_) => self.references(frame, &id_operands(instruction)),
            Effect::Access { target, how, .. } => {
                let mut others = id_operands(instruction);
                others.retain(|&id| id != target);
                self.touch(frame, &[target], how)?;
                self.touch(frame, &others, &[Access::Read])
            }
            Effect::Other(_) => self.touch(frame, &id_operands(instruction), &[Access::Read]),
            Effect::Unknown(words) => self.touch(frame, words, &[Access::Read, Access::Write]),
        }
    }

    fn chain(&mut self, frame: &Frame, base: Id, indices: &[Id]) -> Result<Places, Error> {
        self.touch(frame, indices, &[Access::Read])?;
        let (places, decorations) = (self.places(frame, base)?, &self.context.module.decorations);
        if indices.first().is_some_and(|&index| decorations.of(index).has(Decoration::NonUniform)) {
            let arrays = places.iter().filter(|place| place.path.is_empty());
            arrays.for_each(|place| self.uses(place.variable).non_uniform = true);
        }
        Ok(deeper(places, indices.iter().map(|&index| self.index(index))))
    }

    fn shuffle(&mut self, frame: &Frame, first: Id, second: Id, picks: &[u32]) -> Result<Places, Error> {
        let length = self.context.module.type_of(first).and_then(|vector| vector.operand(2).ok()).unwrap_or(0);
        for &pick in picks.iter().filter(|&&pick| pick != u32::MAX) {
            let (vector, component) = pick.checked_sub(length).map_or((first, pick), |rest| (second, rest));
            self.mark(&deeper(self.places(frame, vector)?, [Index::Fixed(component)]), &[Access::Read]);
        }
        Ok(Places::new())
    }

    fn load(&mut self, frame: &Frame, pointer: Id) -> Result<Places, Error> {
        let mut places = self.places(frame, pointer)?;
        match self.context.module.storage_class_of(pointer) {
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

    /// The result of such an instruction stands for no place.
    fn touch(&mut self, frame: &Frame, ids: &[Id], how: &[Access]) -> Result<Places, Error> {
        for &id in ids {
            if self.context.module.storage_class_of(id) == Some(StorageClass::PhysicalStorageBuffer) {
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

//! Finds, for each instruction that reads or writes, the descriptor or the address that it goes through.
//!
//! One pass goes forward through each function, and gives each pointer and handle its origin. SPIR-V defines a value
//! before it uses it, so an origin's index is at hand wherever the value is. A parameter's origin differs from call to
//! call, so the caller leaves it in a private variable. That is enough, since shaders cannot recurse.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{BuiltIn, Decoration, Op, StorageClass};

use super::address_table::MAX_SEGMENT_BYTES;
use super::marking::Marker;
use super::offsets::{Arithmetic, Number, Pointee};
use super::{DescriptorArray, Descriptors, ReadAndWritten};
use crate::effect::{Access, Effect, effect_of, result_and_inputs};
use crate::instruction::{Id, Instruction};
use crate::instrument::Error;
use crate::instrument::addresses::{self, address_of, followed_operands};
use crate::instrument::spans::reachable;
use crate::module::Variable;
use crate::types::{Type, Types};

const READ: ReadAndWritten<bool> = [true, false];
const WRITE: ReadAndWritten<bool> = [false, true];
/// The number of no descriptor.
const NONE: u32 = u32::MAX;

/// The descriptor that a value comes from. An array is named by its position in the plan.
#[derive(Clone, Copy)]
enum Origin {
    /// A pointer to some elements of an array, of this type. `index` counts the innermost ones.
    Elements { array: usize, index: Number, data_type: Id },
    /// A pointer into a descriptor heap.
    InHeap { array: usize, offset: Number, pointee: Option<Pointee> },
    /// One descriptor, or a pointer into its buffer. `pointee` is known only for an array that has a range.
    Descriptor { array: usize, index: Number, pointee: Option<Pointee> },
    /// The caller has left the descriptor's number in this variable.
    Parameter(Id),
}

/// Returns the descriptors that could not be followed.
pub fn mark_accesses(marker: &mut Marker, specialization: &[(u32, &[u8])]) -> Result<BTreeSet<Descriptors>, Error> {
    let (module, entry) = (marker.editor.module, marker.editor.entry);
    let (types, functions) = (Types::new(module, specialization), reachable(module, entry)?);
    let mut tracer = Tracer {
        marker,
        types: &types,
        at: 0,
        origins: FxHashMap::default(),
        marked: FxHashSet::default(),
        passed: BTreeSet::new(),
        untraced: BTreeSet::new(),
        has_lost_parameter: false,
    };
    module.variables.iter().try_for_each(|variable| tracer.add_variable(variable))?;
    let parameters = functions.iter().filter_map(|(id, _)| module.functions.get(id)).flat_map(|of| &of.parameters);
    parameters.for_each(|parameter| tracer.add_parameter(*parameter));
    let instructions = || functions.iter().flat_map(|(_, body)| body);
    instructions().for_each(|instruction| tracer.visit(*instruction));
    // Some of their operands are defined later.
    instructions().filter(|it| it.op == Some(Op::Phi)).for_each(|phi| tracer.lose(phi.operands_from(2)));
    let Tracer { marker, mut untraced, passed, has_lost_parameter, .. } = tracer;
    untraced.extend(passed.into_iter().filter(|_| has_lost_parameter));
    Ok(untraced.into_iter().filter_map(|array| Some(marker.plan.arrays.get(array)?.descriptors)).collect())
}

struct Tracer<'t, 'p, 'm> {
    marker: &'t mut Marker<'p, 'm>,
    types: &'t Types<'m>,
    /// The position of the current instruction.
    at: usize,
    /// A sampled image may have two: the image's, and then the sampler's.
    origins: FxHashMap<Id, Vec<Origin>>,
    /// The descriptors that the current block has marked already.
    marked: FxHashSet<(usize, Number, ReadAndWritten<bool>)>,
    /// The arrays whose descriptors are arguments of some call.
    passed: BTreeSet<usize>,
    untraced: BTreeSet<usize>,
    has_lost_parameter: bool,
}

impl<'m> Tracer<'_, '_, 'm> {
    fn math(&mut self) -> Arithmetic<'_, 'm> {
        Arithmetic { editor: &mut self.marker.editor, types: self.types, at: self.at }
    }

    fn array(&self, position: usize) -> Option<DescriptorArray> {
        self.marker.plan.arrays.get(position).copied()
    }

    fn origins_of(&self, value: Id) -> Vec<Origin> {
        self.origins.get(&value).cloned().unwrap_or_default()
    }

    fn add_variable(&mut self, variable: &Variable) -> Result<(), Error> {
        let decorations = self.types.module.decorations.of(variable.id);
        let descriptors = match (
            decorations.value(Decoration::BuiltIn).and_then(BuiltIn::from_u32),
            decorations.value(Decoration::Binding),
        ) {
            (Some(BuiltIn::ResourceHeapEXT), _) => Descriptors::ResourceHeap,
            (Some(BuiltIn::SamplerHeapEXT), _) => Descriptors::SamplerHeap,
            (_, Some(binding)) if crate::descriptors::may_be_descriptor(variable.class) => {
                Descriptors::Binding { set: decorations.value(Decoration::DescriptorSet).unwrap_or(0), binding }
            }
            _ => return Ok(()),
        };
        let Some(array) = self.marker.plan.arrays.iter().position(|of| of.descriptors == descriptors) else {
            return Ok(());
        };
        let zero = Number::Constant(0);
        let origin = match (descriptors, variable.data_type) {
            (Descriptors::Binding { .. }, Some(data_type)) => self.element(array, zero, data_type)?,
            (Descriptors::Binding { .. }, None) => Origin::Descriptor { array, index: zero, pointee: None },
            _ => Origin::InHeap { array, offset: zero, pointee: None },
        };
        self.origins.insert(variable.id, vec![origin]);
        Ok(())
    }

    fn element(&self, array: usize, index: Number, data_type: Id) -> Result<Origin, crate::Error> {
        if let Type::Array { .. } = self.types.get(data_type)? {
            return Ok(Origin::Elements { array, index, data_type });
        }
        let has_range = self.array(array).is_some_and(|array| array.has_range);
        Ok(Origin::Descriptor {
            array,
            index,
            pointee: has_range.then(|| Pointee::new(Number::Constant(0), data_type)),
        })
    }

    fn add_parameter(&mut self, parameter: Id) {
        use StorageClass::*;
        let module = self.types.module;
        let count = match (module.type_of(parameter).and_then(|it| it.op), module.storage_class_of(parameter)) {
            (Some(Op::TypeSampledImage), _) => 2,
            (Some(Op::TypeImage | Op::TypeSampler | Op::TypeAccelerationStructureKHR | Op::TypeTensorARM), _)
            | (_, Some(UniformConstant | Uniform | StorageBuffer | Image)) => 1,
            _ => return,
        };
        let origins = (0..count).map(|_| Origin::Parameter(self.marker.editor.private_word())).collect();
        self.origins.insert(parameter, origins);
    }

    fn visit(&mut self, instruction: Instruction<'m>) {
        let module = self.types.module;
        let (result, inputs) = result_and_inputs(module, instruction);
        self.at = instruction.position;
        if instruction.op == Some(Op::Label) {
            self.marked.clear();
        }
        let effect = effect_of(module, instruction.op, inputs);
        self.mark_addresses(instruction, &effect);
        match effect {
            Effect::Load { pointer } if module.storage_class_of(pointer) == Some(StorageClass::UniformConstant) => {
                // A heap can hold plain data too.
                let is_number = matches!(
                    module.type_of(result).and_then(|it| it.op),
                    Some(Op::TypeInt | Op::TypeFloat | Op::TypeVector | Op::TypeMatrix)
                );
                if !is_number {
                    self.select(result, pointer);
                }
            }
            Effect::Load { pointer } => self.mark(pointer, READ, true),
            Effect::Store { pointer, value } => {
                self.mark(pointer, WRITE, true);
                self.lose(&[value]);
            }
            Effect::Copy { source, .. } if module.storage_class_of(source) == Some(StorageClass::UniformConstant) => {
                self.lose(&[source])
            }
            Effect::Copy { target, source } => {
                [(target, WRITE), (source, READ)]
                    .into_iter()
                    .for_each(|(pointer, kinds)| self.mark(pointer, kinds, instruction.op == Some(Op::CopyMemory)));
            }
            Effect::Call { callee, arguments } => self.call(callee, arguments),
            Effect::Chain { base, indices } => self.chain(instruction, result, base, indices),
            Effect::Combine { image, sampler } => {
                let [image, sampler] = [image, sampler].map(|part| self.origins_of(part).first().copied());
                self.origins.insert(result, image.into_iter().chain(sampler).collect());
            }
            Effect::Separate { image } => {
                drop(self.origins.insert(result, self.origins_of(image).into_iter().take(1).collect()))
            }
            Effect::Alias { source, .. } => drop(self.origins.insert(result, self.origins_of(source))),
            Effect::Forward(&[source]) if instruction.op != Some(Op::CompositeConstruct) => self.select(result, source),
            Effect::Return { value } | Effect::Extract { whole: value, .. } => self.lose(&[value]),
            Effect::Forward(sources) | Effect::Unknown(sources) => self.lose(sources),
            Effect::Phi(_) => {}
            Effect::Access { how, resources, .. } => {
                let kinds = [Access::Read, Access::Write].map(|kind| how.contains(&kind));
                resources.iter().for_each(|resource| self.mark(*resource, kinds, how.contains(&Access::Atomic)));
            }
            // Such as a ray query, which takes an acceleration structure.
            Effect::Other(values) => values.iter().for_each(|value| self.mark(*value, READ, false)),
        }
    }

    /// The values go where they cannot be followed.
    fn lose(&mut self, values: &[Id]) {
        for origin in values.iter().filter_map(|value| self.origins.get(value)).flatten() {
            match *origin {
                Origin::Elements { array, .. } | Origin::InHeap { array, .. } | Origin::Descriptor { array, .. } => {
                    _ = self.untraced.insert(array)
                }
                Origin::Parameter(_) => self.has_lost_parameter = true,
            }
        }
    }

    /// The result is the descriptor that `pointer` points at or into.
    fn select(&mut self, result: Id, pointer: Id) {
        let origin = match self.origins_of(pointer).first().copied() {
            None => return,
            Some(Origin::Elements { .. }) => return self.lose(&[pointer]),
            Some(Origin::InHeap { array, offset, .. }) => self.in_heap(array, offset),
            Some(Origin::Descriptor { array, index, .. }) => Origin::Descriptor { array, index, pointee: None },
            Some(parameter) => parameter,
        };
        self.origins.insert(result, vec![origin]);
    }

    fn in_heap(&mut self, array: usize, offset: Number) -> Origin {
        let shift = self.array(array).map_or(0, |array| array.shift);
        Origin::Descriptor { array, index: self.math().shift_right(offset, shift), pointee: None }
    }

    fn chain(&mut self, instruction: Instruction, result: Id, base: Id, indices: &[Id]) {
        use Op::*;
        let Some(origin) = self.origins_of(base).first().copied() else { return };
        let is_untyped = matches!(instruction.op, Some(UntypedAccessChainKHR | UntypedInBoundsAccessChainKHR));
        let base_type = instruction.operands.get(2).copied().filter(|_| is_untyped);
        // The other chains step from their base to its neighbours first.
        let stays_inside = is_untyped || matches!(instruction.op, Some(AccessChain | InBoundsAccessChain));
        let found = match origin {
            Origin::Parameter(_) => Some(origin),
            Origin::Descriptor { array, index, pointee } => {
                let whole = pointee
                    .filter(|_| stays_inside)
                    .map(|old| base_type.map_or(old, |ty| Pointee::new(old.offset, ty)));
                Some(Origin::Descriptor {
                    array,
                    index,
                    pointee: whole.and_then(|it| it.part(indices, &mut self.math())),
                })
            }
            _ if !stays_inside => None,
            Origin::InHeap { array, offset, pointee } => {
                let part = base_type
                    .map(|ty| Pointee::new(offset, ty))
                    .or(pointee)
                    .and_then(|it| it.part(indices, &mut self.math()));
                part.map(|part| Origin::InHeap { array, offset: part.offset, pointee: Some(part) })
            }
            Origin::Elements { data_type, .. } => {
                self.index(origin, indices).filter(|_| base_type.is_none_or(|ty| ty == data_type))
            }
        };
        match found {
            Some(origin) => drop(self.origins.insert(result, vec![origin])),
            None => self.lose(&[base]),
        }
    }

    /// Takes the indices that choose an element, and then those that lead into it.
    fn index(&mut self, mut origin: Origin, mut indices: &[Id]) -> Option<Origin> {
        while let (Origin::Elements { array, index, data_type }, Some((own, rest))) = (origin, indices.split_first()) {
            let Type::Array { element, .. } = self.types.get(data_type).ok()? else { return None };
            let (each, mut math) = (self.types.innermost_element(element).ok()?.1?, self.math());
            let own = math.number(*own);
            let distance = math.multiply(own, Number::Constant(each));
            let index = math.add(index, distance);
            (origin, indices) = (self.element(array, index, element).ok()?, rest);
        }
        if let Origin::Descriptor { pointee, .. } = &mut origin {
            *pointee = pointee.and_then(|whole| whole.part(indices, &mut self.math()));
        }
        Some(origin)
    }

    fn call(&mut self, callee: Id, arguments: &[Id]) {
        let parameters = self.types.module.functions.get(&callee).map_or(&[][..], |function| &function.parameters);
        for (&parameter, &argument) in parameters.iter().zip(arguments) {
            let (variables, given) = (self.origins_of(parameter), self.origins_of(argument));
            if given.len() > variables.len() {
                self.lose(&[argument]);
            }
            for (position, variable) in variables.into_iter().enumerate() {
                let Origin::Parameter(variable) = variable else { continue };
                let number = match given.get(position).copied() {
                    Some(Origin::Elements { .. }) => {
                        self.lose(&[argument]);
                        None
                    }
                    Some(Origin::InHeap { array, offset, .. }) => {
                        let origin = self.in_heap(array, offset);
                        self.pass(origin)
                    }
                    other => other.and_then(|origin| self.pass(origin)),
                };
                let number = self.math().id(number.unwrap_or(Number::Constant(NONE)));
                self.marker.editor.insert_action(self.at, Op::Store, &[variable, number]);
            }
        }
    }

    /// Offsets are not passed on, so the callee may reach any byte.
    fn pass(&mut self, origin: Origin) -> Option<Number> {
        if let Origin::Descriptor { array, .. } = origin {
            self.passed.insert(array);
            self.mark_bytes(array, None, [true; 2]);
        }
        self.number(origin)
    }

    /// The descriptor's number among all of the plan.
    fn number(&mut self, origin: Origin) -> Option<Number> {
        let (array, index) = match origin {
            Origin::Descriptor { array, index, .. } => (array, index),
            Origin::Parameter(variable) => return Some(Number::Computed(self.math().word(Op::Load, &[variable]))),
            _ => return None,
        };
        let (first, count) = (self.marker.plan.first_descriptor(array), self.array(array)?.count);
        let mut math = self.math();
        Some(match index {
            Number::Constant(index) => Number::Constant(if index < count { first + index } else { NONE }),
            Number::Computed(id) => {
                let (boolean, [count, none]) =
                    (math.editor.boolean(), [count, NONE].map(|it| math.editor.constant(it)));
                let (is_inside, number) = (
                    math.editor.insert(math.at, Op::ULessThan, boolean, &[id, count]),
                    math.add(index, Number::Constant(first)),
                );
                let number = math.id(number);
                Number::Computed(math.word(Op::Select, &[is_inside, number, none]))
            }
        })
    }

    /// `stays_inside` tells that it reaches no more than what a pointer points at.
    fn mark(&mut self, value: Id, kinds: ReadAndWritten<bool>, stays_inside: bool) {
        for origin in self.origins_of(value).into_iter().filter(|_| kinds != [false; 2]) {
            if let Origin::Descriptor { array, index, pointee } = origin {
                self.mark_bytes(array, pointee.filter(|_| stays_inside), kinds);
                if !self.marked.insert((array, index, kinds)) {
                    continue;
                }
            }
            match self.number(origin) {
                Some(number) => self.marker.descriptor(self.at, number, kinds),
                None => self.lose(&[value]),
            }
        }
    }

    /// Without a pointee, it marks them all.
    fn mark_bytes(&mut self, array: usize, pointee: Option<Pointee>, kinds: ReadAndWritten<bool>) {
        if self.array(array).is_some_and(|array| array.has_range) {
            let known = pointee.and_then(|pointee| Some((pointee.offset, pointee.size(self.types)?)));
            let ((start, size), mut math) = (known.unwrap_or((Number::Constant(0), u32::MAX)), self.math());
            let range = [start, math.add(start, Number::Constant(size))].map(|number| math.id(number));
            self.marker.bytes(self.at, array, range, kinds);
        }
    }

    fn mark_addresses(&mut self, instruction: Instruction<'m>, effect: &Effect) {
        let (module, plan) = (self.types.module, self.marker.plan);
        for operand in followed_operands(module, instruction).filter(|_| plan.address_capacity.is_some()) {
            let Some(access) = addresses::Access::new(module, instruction, operand) else { continue };
            let (kinds, stays_inside) = match *effect {
                Effect::Load { .. } => (READ, true),
                Effect::Store { .. } => (WRITE, true),
                Effect::Copy { .. } => ([operand == 1, operand == 0], instruction.op == Some(Op::CopyMemory)),
                Effect::Access { how, .. } => {
                    let is_plain = how.contains(&Access::Atomic) || instruction.op == Some(Op::ExtInst);
                    ([Access::Read, Access::Write].map(|kind| how.contains(&kind)), is_plain)
                }
                _ => (READ, false),
            };
            // What has no known size may reach the end of its buffer.
            let size = stays_inside.then(|| self.size_at(&access, instruction, effect)).flatten();
            let size = size.map_or(MAX_SEGMENT_BYTES, u64::from).min(MAX_SEGMENT_BYTES) as u32;
            let long = plan.has_int64.then(|| self.marker.editor.long());
            let address = address_of(&mut self.marker.editor, self.at, access.pointer, long);
            self.marker.address(self.at, address, size, kinds);
        }
    }

    /// A matrix's layout stands at the member that holds it, so the chains that lead to the pointer are followed.
    fn size_at(&mut self, access: &addresses::Access, instruction: Instruction, effect: &Effect) -> Option<u32> {
        let module = self.types.module;
        let pointed = |pointer| Some(Pointee::new(Number::Constant(0), *module.type_of(pointer)?.operands.get(2)?));
        let through_chains = pointed(access.root).and_then(|root| {
            access.chains.iter().rev().try_fold(root, |whole, (chain, _)| {
                match effect_of(module, chain.op, chain.operands_from(2)) {
                    Effect::Chain { indices, .. } => whole.part(indices, &mut self.math()),
                    Effect::Alias { .. } => Some(whole),
                    _ => None,
                }
            })
        });
        let value = if let Effect::Store { value, .. } = effect { Some(*value) } else { module.result_of(instruction) };
        let of_value = || Some(Pointee::new(Number::Constant(0), *module.type_of(value?)?.operands.first()?));
        through_chains.or_else(|| pointed(access.pointer)).or_else(of_value)?.size(self.types)
    }
}

//! What the shaders of a draw reach through descriptor heaps and their mappings.

use std::collections::BTreeMap;

use vkscope_registry::vk::{self, DescriptorType, ShaderStageFlags};
use vkscope_spirv::{DataType, Descriptor as Variable};

use super::mapping::{HeapOffset, Source, Word};
use super::{BoundHeaps, Descriptor, Mapping, part};
use crate::arrays::{Holder, MAX_SEPARATE_ELEMENTS, SameStage, View};
use crate::bound::Bound;
use crate::bound_descriptors::is_storage;
use crate::draws::Gatherer;
use crate::pipelines::Program;
use crate::{Binding, HeapKind, Role, SamplerState, Slot, Stage, State, Target};

/// A longer array is taken from the list of all that the heap holds, without its empty elements.
const SHORT_ARRAY: u32 = 256;
/// An array with an index in memory for each element is followed this far.
const MAX_INDEXED_ELEMENTS: u32 = 1 << 16;
/// A packed index has the image's in its low bits, and the sampler's above them.
const PACKED_IMAGE_BITS: u32 = 20;

/// Why a mapping cannot be followed.
type Unknown = &'static str;
const IN_SHADER_RECORD: Unknown = "it is mapped through a shader record";
const UNKNOWN_BYTES: Unknown = "the calls do not tell the memory that it is mapped through";

/// One array element of a mapped variable.
#[derive(Clone)]
struct Element {
    number: u32,
    heap_offset: Option<u64>,
    descriptor: Descriptor,
}

/// The stages that may use, and those that may write, any descriptor of a type in its heap.
type DirectUses = BTreeMap<i32, (ShaderStageFlags, bool)>;

impl Gatherer<'_> {
    pub fn heap_descriptors(&mut self, program: &Program, bound: &Bound) {
        let reflection = program.reflection();
        if self.is_brief || !reflection.uses_heaps && reflection.unread.0 == 0 {
            return;
        }
        let (resolver, mut direct) =
            (Resolver { state: self.state, heaps: bound.heaps, pushed: &bound.push_constants }, DirectUses::new());
        for stage in &program.stages {
            match stage.interface() {
                Ok(interface) => {
                    for ty in &interface.heaps.descriptor_types {
                        use_directly(&mut direct, stage, *ty, interface.heaps.written);
                    }
                }
                Err(_) => self.state.heaps.lengths.keys().for_each(|ty| use_directly(&mut direct, stage, *ty, true)),
            }
        }
        self.arrays(None, |this| this.mapped_variables(program, &resolver, false, &mut direct));
        let stages = program.stages.iter().cloned().map(SameStage).collect();
        let view = View::Mappings(stages, [bound.heaps.resources, bound.heaps.samplers]);
        self.arrays(Some((Holder::Memory, view)), |this| {
            let listed = this.bindings.inputs.len();
            this.mapped_variables(program, &resolver, true, &mut direct)
                && (this.bindings.inputs.len() == listed || !this.state.has_aliased_descriptors())
        });
        [HeapKind::Resource, HeapKind::Sampler]
            .into_iter()
            .for_each(|kind| self.whole_heap(kind, bound.heaps, &direct));
    }

    /// Lists either the long arrays that lie at constant offsets, or all other variables. Returns whether each of them
    /// could be followed.
    fn mapped_variables(
        &mut self,
        program: &Program,
        resolver: &Resolver,
        are_constant_arrays: bool,
        direct: &mut DirectUses,
    ) -> bool {
        let (mut mapped, mut is_complete) = (BTreeMap::<_, Vec<Binding>>::new(), true);
        for stage in &program.stages {
            for variable in stage.interface().iter().flat_map(|interface| &interface.descriptors) {
                let mapping = Mapping::find(&stage.mappings, variable);
                let Some(mapping) = mapping.filter(|of| is_constant_array(variable, of) == are_constant_arrays) else {
                    continue;
                };
                match resolver.elements(stage, variable, mapping) {
                    Ok(elements) => {
                        for element in elements {
                            let aliases = mapped.entry((variable.set, variable.binding, element.number)).or_default();
                            merge(aliases, self.mapped_binding(stage, variable, element));
                        }
                    }
                    Err(_) if !variable.used => {}
                    Err(cause) => {
                        is_complete = false;
                        let note = format!("set {} binding {} is not listed: {cause}", variable.set, variable.binding);
                        if !self.bindings.notes.contains(&note) {
                            self.bindings.notes.push(note);
                        }
                        // The mapping may lead to an address.
                        self.bindings.unnamed_writes.addressed |= variable.written;
                        self.bindings.unnamed_writes.bindless_storage |= variable.written;
                        if let Source::Heap { .. } = mapping.source {
                            let (ty, sampler_type) = types_of(variable);
                            use_directly(direct, stage, ty, variable.written);
                            sampler_type.inspect(|ty| use_directly(direct, stage, *ty, false));
                        }
                    }
                }
            }
        }
        mapped.into_values().flatten().for_each(|binding| self.heap_input(binding));
        is_complete
    }

    fn mapped_binding(&self, stage: &Stage, variable: &Variable, element: Element) -> Binding {
        let slot = Slot::Descriptor {
            set: variable.set,
            binding: variable.binding,
            element: element.number,
            descriptor_type: variable.kind.descriptor_type,
            stages: stage.stage,
            used_by: if variable.used { stage.stage } else { ShaderStageFlags(0) },
            dynamic_offset: None,
            sampler: None,
            heap_offset: element.heap_offset,
            sampler_state: element.descriptor.sampler,
        };
        let (name, used, written) = (variable.name.as_deref().map(Into::into), variable.used, variable.written);
        Binding { name, used, written, ..self.binding(Role::Descriptor, slot, element.descriptor.target) }
    }

    /// A shader computes its own offsets, so it may reach each descriptor of the types that it declares.
    fn whole_heap(&mut self, kind: HeapKind, heaps: BoundHeaps, uses: &DirectUses) {
        let mut uses_of_kind = uses.iter().filter(|(ty, _)| HeapKind::holding(DescriptorType(**ty)) == kind).peekable();
        let Some(heap) = heaps.of(kind).filter(|_| uses_of_kind.peek().is_some()) else { return };
        if !self.state.is_known(heap) {
            let note =
                format!("the {} heap is not listed in full: the calls do not tell all of its bytes", kind.name());
            self.bindings.notes.push(note);
            self.bindings.has_unlisted_descriptors = true;
            self.bindings.unnamed_writes.bindless_storage |= uses_of_kind.any(|(_, (_, written))| *written);
        }
        let view = View::Heap(kind, heap, uses.iter().map(|(ty, users)| (*ty, *users)).collect());
        self.arrays(Some((Holder::Memory, view)), |this| {
            let (state, listing) = (this.state, this.state.heap_listing(kind, heap));
            for (heap_offset, Descriptor { ty, target, sampler }) in state.listed_in_use(&listing).cloned() {
                let (used_by, written) = uses.get(&ty.0).copied().unwrap_or_default();
                let slot = Slot::Heap { heap: kind, heap_offset, descriptor_type: ty, used_by, sampler_state: sampler };
                this.heap_input(Binding {
                    used: used_by.0 != 0,
                    written,
                    ..this.binding(Role::Descriptor, slot, target)
                });
            }
            !state.has_aliased_descriptors()
        });
    }

    fn heap_input(&mut self, binding: Binding) {
        if binding.used || binding.target != Target::Unbound {
            self.bindings.outputs.extend(binding.written.then(|| binding.clone()));
            self.bindings.inputs.push(binding);
        }
    }
}

fn use_directly(direct: &mut DirectUses, stage: &Stage, ty: DescriptorType, is_written: bool) {
    let (stages, written) = direct.entry(ty.0).or_default();
    (*stages, *written) = (*stages | stage.stage, *written || is_written && is_storage(ty));
}

/// Whether it is a long array whose place in its heap does not depend on push data.
fn is_constant_array(variable: &Variable, mapping: &Mapping) -> bool {
    let Source::Heap { resource, sampler, .. } = &mapping.source else { return false };
    variable.count.is_none_or(|count| count as usize > MAX_SEPARATE_ELEMENTS)
        && matches!((resource.index, sampler.index), (Word::Zero, Word::Zero))
}

/// Variables and stages that reach the same descriptor by the same set and binding are listed once.
fn merge(aliases: &mut Vec<Binding>, new: Binding) {
    for old in aliases.iter_mut().filter(|old| old.target == new.target) {
        if let Slot::Descriptor { descriptor_type: old_type, stages: all, used_by: users, .. } = &mut old.slot
            && let Slot::Descriptor { descriptor_type, stages, used_by, .. } = new.slot
            && *old_type == descriptor_type
        {
            (*all, *users) = (*all | stages, *users | used_by);
            if new.used && !old.used {
                old.name = new.name;
            }
            (old.used, old.written) = (old.used || new.used, old.written || new.written);
            return;
        }
    }
    aliases.push(new);
}

/// Heaps have no combined image samplers: such a variable takes one descriptor from each heap.
fn types_of(variable: &Variable) -> (DescriptorType, Option<DescriptorType>) {
    match variable.kind.descriptor_type {
        DescriptorType::COMBINED_IMAGE_SAMPLER => (DescriptorType::SAMPLED_IMAGE, Some(DescriptorType::SAMPLER)),
        ty => (ty, None),
    }
}

/// The bytes of a variable's block. One that ends in an array of no fixed length runs to the end of its buffer.
fn block_size(stage: &Stage, variable: &Variable) -> u64 {
    let block = stage.blocks().ok().and_then(|blocks| blocks.descriptor(variable.set, variable.binding));
    match block.map(|block| &block.data_type) {
        Some(whole @ DataType::Struct { members, .. })
            if !members.iter().any(|member| matches!(member.data_type, DataType::Array { length: None, .. })) =>
        {
            whole.size()
        }
        _ => vk::WHOLE_SIZE,
    }
}

#[derive(Clone)]
struct Resolver<'r> {
    state: &'r State,
    heaps: BoundHeaps,
    pushed: &'r [u8],
}

impl Resolver<'_> {
    fn elements(&self, stage: &Stage, variable: &Variable, mapping: &Mapping) -> Result<Vec<Element>, Unknown> {
        let (ty, _) = types_of(variable);
        let target = match mapping.source {
            Source::Heap { resource, sampler, is_packed, ref embedded } => {
                let first = u64::from(variable.binding - mapping.first_binding);
                return self.in_heap(&HeapArray { variable, first, resource, sampler, is_packed, embedded });
            }
            Source::HeapData { heap_offset, added } => {
                let offset = u64::from(heap_offset) + u64::from(u32::from_le_bytes(self.read(added, 0)?));
                let rest = |heap: crate::BufferRange| {
                    part(heap, offset, heap.size.checked_sub(offset)?.min(block_size(stage, variable)))
                };
                self.heaps.resources.and_then(rest).map_or(Target::Unbound, Target::Buffer)
            }
            Source::PushData { offset } => {
                let bytes = self.pushed.iter().skip(offset as usize).take(block_size(stage, variable) as usize);
                Target::InlineBlock { data: bytes.copied().collect() }
            }
            Source::Address(word) => {
                let address = u64::from_le_bytes(self.read(word, 0)?);
                self.state.target_at(ty, address, block_size(stage, variable)).unwrap_or(Target::Null)
            }
            Source::ShaderRecordData => return Err(IN_SHADER_RECORD),
        };
        Ok(vec![Element { number: 0, heap_offset: None, descriptor: Descriptor { ty, target, sampler: None } }])
    }

    fn in_heap(&self, array: &HeapArray) -> Result<Vec<Element>, Unknown> {
        let (count, (ty, _)) = (array.variable.count.unwrap_or(u32::MAX), types_of(array.variable));
        if count <= SHORT_ARRAY {
            return (0..count).map(|number| self.element(array, number)).collect();
        }
        let (kind, stride) = (HeapKind::holding(ty), u64::from(array.resource.array_stride));
        let mut elements = Vec::new();
        if matches!(array.resource.index, Word::Indirect { stride: 1.., .. }) {
            // The indices end where their buffer does, or where it is no longer known.
            let further = (1..count.min(MAX_INDEXED_ELEMENTS)).map_while(|number| self.element(array, number).ok());
            elements = Vec::from_iter([self.element(array, 0)?].into_iter().chain(further));
        } else if let Some(heap) = self.heaps.of(kind).filter(|_| stride > 0) {
            self.state.is_known(heap).then_some(()).ok_or(UNKNOWN_BYTES)?;
            let start = self.offset(array, 0, false)?;
            let listing = self.state.heap_listing(kind, heap);
            for (offset, _) in self.state.listed_in_use(&listing).filter(|(_, found)| found.ty == ty) {
                let distance = offset.checked_sub(start).filter(|distance| distance % stride == 0);
                if let Some(number) = distance.map(|distance| distance / stride).filter(|it| *it < count.into()) {
                    elements.push(self.element(array, number as u32)?);
                }
            }
        }
        elements.retain(|element| element.descriptor.target != Target::Unbound);
        if elements.is_empty() { Ok(vec![self.element(array, 0)?]) } else { Ok(elements) }
    }

    fn element(&self, array: &HeapArray, number: u32) -> Result<Element, Unknown> {
        let (ty, sampler_type) = types_of(array.variable);
        if ty == DescriptorType::SAMPLER && array.embedded.is_some() {
            let descriptor = Descriptor { ty, target: Target::Sampler, sampler: array.embedded.clone() };
            return Ok(Element { number, heap_offset: None, descriptor });
        }
        let look_up = |ty, offset| match self.heaps.of(HeapKind::holding(ty)) {
            Some(heap) => self.state.heap_descriptor(heap, offset, ty).ok_or(UNKNOWN_BYTES),
            None => Ok(Descriptor { ty, target: Target::Unbound, sampler: None }),
        };
        let offset = self.offset(array, number, false)?;
        let mut descriptor = look_up(ty, offset)?;
        if let Some(ty) = sampler_type {
            descriptor.sampler = match array.embedded {
                Some(embedded) => Some(embedded.clone()),
                None => look_up(ty, self.offset(array, number, true)?)?.sampler,
            };
        }
        Ok(Element { number, heap_offset: Some(offset), descriptor })
    }

    fn offset(&self, array: &HeapArray, number: u32, of_sampler: bool) -> Result<u64, Unknown> {
        let (formula, element) =
            (if of_sampler { array.sampler } else { array.resource }, array.first + u64::from(number));
        let word = u32::from_le_bytes(self.read(formula.index, element)?);
        let index = match (array.is_packed && types_of(array.variable).1.is_some(), of_sampler) {
            (true, true) => word >> PACKED_IMAGE_BITS,
            (true, false) => word % (1 << PACKED_IMAGE_BITS),
            (false, _) => word,
        };
        Ok(formula.of(index, element))
    }

    fn read<const N: usize>(&self, word: Word, element: u64) -> Result<[u8; N], Unknown> {
        match word {
            Word::Zero => Ok([0; N]),
            Word::Pushed(offset) => {
                let bytes = self.pushed.get(offset as usize..).and_then(<[u8]>::first_chunk);
                bytes.copied().ok_or("the push data that it is mapped through was never set")
            }
            Word::Indirect { push_offset, offset, stride } => {
                let base = u64::from_le_bytes(self.read(Word::Pushed(push_offset), 0)?);
                let address = base.wrapping_add(u64::from(offset) + element * u64::from(stride));
                let bytes = self.state.range_at(address, N as u64).and_then(|range| self.state.known_bytes(range));
                bytes.and_then(|bytes| bytes.try_into().ok()).ok_or(UNKNOWN_BYTES)
            }
            Word::InShaderRecord => Err(IN_SHADER_RECORD),
        }
    }
}

/// A variable that is mapped to descriptors in a heap.
#[derive(Clone)]
struct HeapArray<'a> {
    variable: &'a Variable,
    /// Its binding, counted from the mapping's first.
    first: u64,
    resource: HeapOffset,
    sampler: HeapOffset,
    is_packed: bool,
    embedded: &'a Option<SamplerState>,
}

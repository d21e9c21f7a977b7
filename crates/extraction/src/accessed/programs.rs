//! The instrumented shaders of a draw. Draws that have the same shaders and arrays of like lengths share them.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use vkscope_registry::vk::DescriptorType;
use vkscope_replay::{Code, Draw, Error, Probe, Scratch, Variant};
use vkscope_spirv::instrument::{AccessPlan, DescriptorArray, Descriptors};
use vkscope_state::{ArrayName, Binding, HeapKind, ShaderBinding, Slot, Stage, stage_word};

/// Of one draw. No device has as many in its sets or heaps.
const MAX_DESCRIPTORS: u64 = 1 << 26;

pub struct Program {
    /// Keeps their addresses unique.
    _stages: Vec<Arc<Stage>>,
    pub plan: AccessPlan,
    pub variant: Variant,
    /// `None` if no shader has anything to report.
    pub results: Option<Rc<Scratch>>,
    /// The arrays that are not measured, each with the reason.
    pub gaps: Vec<(ArrayName, String)>,
}

#[derive(Default)]
pub struct Programs {
    known: FxHashMap<(Vec<*const Stage>, AccessPlan, u64), Rc<Program>>,
    /// By size. Draws take turns with them.
    results: FxHashMap<u64, Rc<Scratch>>,
    /// By the id of a heap's array: the bits that are set in any of its offsets.
    offset_bits: FxHashMap<u64, u64>,
}

pub fn array_name(descriptors: Descriptors) -> ArrayName {
    match descriptors {
        Descriptors::Binding { set, binding } => ArrayName::Binding { set, binding },
        Descriptors::ResourceHeap => ArrayName::Heap(HeapKind::Resource),
        Descriptors::SamplerHeap => ArrayName::Heap(HeapKind::Sampler),
    }
}

impl Programs {
    /// `table` is the capacity and the address of the address table, if the draw has one.
    pub fn of(&mut self, draw: &Draw, table: Option<(u32, u64)>, probe: &mut Probe) -> Result<Rc<Program>, Error> {
        let plan = AccessPlan {
            arrays: self.arrays(&draw.bindings.inputs)?,
            address_capacity: table.map(|(capacity, _)| capacity),
            has_int64: probe.has_feature("shaderInt64"),
        };
        let stages = || draw.bindings.shaders.iter().map(|shader| &shader.code);
        let key = (stages().map(Arc::as_ptr).collect(), plan, table.map_or(0, |(_, address)| address));
        let is_here =
            |program: &&Rc<Program>| program.results.as_ref().is_none_or(|results| probe.reaches_scratch(results));
        if let Some(known) = self.known.get(&key).filter(is_here) {
            return Ok(Rc::clone(known));
        }
        let plan = key.1.clone();
        let mut program = Program {
            _stages: stages().cloned().collect(),
            plan,
            variant: Variant::default(),
            results: None,
            gaps: Vec::new(),
        };
        if !program.plan.arrays.is_empty() || table.is_some() {
            let results = self.results(program.plan.buffer_size(), probe)?;
            let codes = Vec::from_iter(
                draw.bindings.shaders.iter().map(|shader| program.instrument(shader, [results.address, key.2], probe)),
            );
            program.note_unlisted(draw);
            program.variant = Variant::default().with_shaders(draw, codes);
            program.results = (!program.variant.is_empty()).then_some(results);
        }
        let program = Rc::new(program);
        self.known.insert(key, Rc::clone(&program));
        Ok(program)
    }

    fn results(&mut self, size: u64, probe: &mut Probe) -> Result<Rc<Scratch>, Error> {
        if let Some(known) = self.results.get(&size).filter(|known| probe.reaches_scratch(known)) {
            return Ok(Rc::clone(known));
        }
        let results = Rc::new(probe.scratch(size)?);
        self.results.insert(size, Rc::clone(&results));
        Ok(results)
    }

    fn arrays(&mut self, inputs: &[Binding]) -> Result<Vec<DescriptorArray>, Error> {
        // The highest position, the bits of all positions, and whether all are storage buffers.
        let mut found = BTreeMap::<Descriptors, (u64, u64, bool)>::new();
        for binding in inputs.iter().filter(|binding| binding.used) {
            let all_bits = || binding.elements().iter().fold(0, |bits, element| bits | element.position());
            let (descriptors, bits) = match binding.array_name() {
                Some(ArrayName::Binding { set, binding }) => (Descriptors::Binding { set, binding }, 1),
                Some(ArrayName::Heap(kind)) => (
                    if kind == HeapKind::Sampler { Descriptors::SamplerHeap } else { Descriptors::ResourceHeap },
                    binding
                        .array()
                        .map_or_else(all_bits, |array| *self.offset_bits.entry(array.id).or_insert_with(all_bits)),
                ),
                _ => continue,
            };
            let is_storage_buffer = matches!(
                binding.slot,
                Slot::Descriptor {
                    descriptor_type: DescriptorType::STORAGE_BUFFER | DescriptorType::STORAGE_BUFFER_DYNAMIC,
                    ..
                }
            );
            let (last, entry) = (
                binding.elements().last().map_or(0, Binding::position),
                found.entry(descriptors).or_insert((0, 0, true)),
            );
            *entry = (entry.0.max(last), entry.1 | bits, entry.2 && is_storage_buffer);
        }
        let mut total = 0;
        let array = |(descriptors, (last, bits, is_storage_buffer)): (_, (u64, u64, bool))| {
            // Lengths come in steps, since each is a pipeline to compile.
            let shift = if bits == 0 { 0 } else { bits.trailing_zeros().min(u32::BITS - 1) };
            let count = ((last >> shift).min(MAX_DESCRIPTORS) + 1).next_power_of_two();
            total += count;
            let array =
                DescriptorArray { descriptors, count: count as u32, shift, has_range: is_storage_buffer && last == 0 };
            (total <= MAX_DESCRIPTORS)
                .then_some(array)
                .ok_or_else(|| Error::Device(format!("it has more than {MAX_DESCRIPTORS} descriptors")))
        };
        found.into_iter().map(array).collect()
    }
}

impl Program {
    /// A variable whose mapping cannot be followed may lead to any descriptor of a heap, or to any address.
    fn note_unlisted(&mut self, draw: &Draw) {
        let interfaces = draw.bindings.shaders.iter().filter_map(|shader| shader.code.interface().ok());
        let mut used = interfaces.flat_map(|interface| &interface.descriptors).filter(|variable| variable.used);
        let is_listed =
            |set, binding| self.plan.arrays.iter().any(|of| of.descriptors == Descriptors::Binding { set, binding });
        if let Some(variable) = used.find(|variable| !is_listed(variable.set, variable.binding)) {
            let cause = format!("vkscope cannot tell where set {} binding {} leads", variable.set, variable.binding);
            let reached = draw
                .bindings
                .inputs
                .iter()
                .filter_map(Binding::array_name)
                .filter(|name| !matches!(name, ArrayName::Binding { .. }));
            self.gaps.extend(BTreeSet::from_iter(reached).into_iter().map(|array| (array, cause.clone())));
        }
    }

    /// `None` if the shader is to run as it is.
    fn instrument(&mut self, shader: &ShaderBinding, addresses: [u64; 2], probe: &Probe) -> Option<Code> {
        let (stage, name) = (&shader.code, stage_word(shader.stage));
        let rewrite = || -> Result<_, String> {
            let (module, entry) = stage.entry()?;
            let made = self
                .plan
                .rewrite((module, entry), &stage.specialization(), addresses)
                .map_err(|cause| cause.to_string())?;
            if made.words.is_some() {
                probe.require_stores(stage.stage).map_err(|cause| cause.to_string())?;
            }
            Ok((made.words.map(|words| Code::new(words, entry.name())), made.untraced))
        };
        match rewrite() {
            Ok((code, untraced)) => {
                let cause = || format!("a {name} shader passes a descriptor on in a way that vkscope does not follow");
                self.gaps.extend(untraced.into_iter().map(|descriptors| (array_name(descriptors), cause())));
                code
            }
            Err(cause) => {
                let all = self.plan.arrays.iter().map(|array| array_name(array.descriptors));
                let all = all.chain(self.plan.address_capacity.map(|_| ArrayName::Addresses));
                let cause = format!("a {name} shader cannot be instrumented: {cause}");
                self.gaps.extend(all.filter(|array| may_reach(stage, *array)).map(|array| (array, cause.clone())));
                None
            }
        }
    }
}

fn may_reach(stage: &Stage, array: ArrayName) -> bool {
    let Ok(interface) = stage.interface() else { return true };
    match array {
        ArrayName::Binding { set, binding } => {
            interface.descriptors.iter().any(|of| of.used && (of.set, of.binding) == (set, binding))
        }
        ArrayName::Heap(_) => !interface.heaps.descriptor_types.is_empty(),
        ArrayName::Addresses => interface.reads_addresses || interface.writes_addresses,
    }
}

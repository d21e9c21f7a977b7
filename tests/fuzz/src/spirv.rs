//! A shader module, in what the layer, `shader` and `profile` ask of it. SPIRV-Cross is left out: it is not ours, and
//! runs in a process of its own for that reason.

use vkscope_spirv::inspect::{EntryPoint, Module, Query, disassemble, embedded_sources, inspect};
use vkscope_spirv::instrument::{
    AccessPlan, Counting, DescriptorArray, Descriptors, FragmentEffects, FragmentRecording, Measures, OutputRecording,
    PrimitiveSource, Timing, pass_on_ids,
};

use crate::Mutator;

const ADDRESS: u64 = 1 << 40;

pub fn run(input: &[u8]) -> bool {
    let Ok(module) = Module::parse(input) else { return false };
    let _ = (module.requirements(), disassemble(&module), embedded_sources(&module));
    for entry in module.entry_points() {
        let stage = entry.stage().unwrap_or(0);
        let _ = (module.interface(entry.name(), stage, &[]), module.blocks(entry.name(), stage, &[(0, &[9])]));
        let _ = rewrite(&module, entry);
    }
    inspect(&module, &Query::default()).is_ok_and(|report| serde_json::to_writer(std::io::sink(), &report).is_ok())
}

fn rewrite(module: &Module, entry: &EntryPoint) -> Result<(), vkscope_spirv::instrument::Error> {
    FragmentEffects::of(module, entry)?;
    for (subgroups, timing) in [(true, Timing::Spans), (false, Timing::Instructions)] {
        let measures = Measures { subgroups, timing, early_tests: subgroups };
        Counting::plan(module, entry, measures)?.rewrite(module, entry, ADDRESS)?;
    }
    let array = |binding| DescriptorArray {
        descriptors: Descriptors::Binding { set: 0, binding },
        count: 1 + binding % 2,
        shift: 0,
        has_range: binding % 2 == 0,
    };
    let plan = AccessPlan { arrays: (0..8).map(array).collect(), address_capacity: Some(4), has_int64: false };
    let recording = FragmentRecording {
        ids_location: Some(9),
        primitive: PrimitiveSource::BuiltIn,
        output_location: Some(0),
        view: None,
        layer: None,
    };
    // Each takes only some stages.
    let _ = (
        plan.rewrite((module, entry), &[], [ADDRESS; 2]),
        pass_on_ids(module, entry, 9, true),
        recording.rewrite((module, entry), &[], ADDRESS),
    );
    OutputRecording::plan(module, entry, &[], true)?.rewrite(module, entry, ADDRESS, 64).map(drop)
}

pub fn change(input: &[u8], mutator: &mut Mutator) -> Option<Vec<u8>> {
    let words = Vec::from_iter(input.as_chunks().0.iter().copied().map(u32::from_le_bytes));
    let (header, mut rest) = words.split_at_checked(5)?;
    let mut instructions = Vec::new();
    while let Some(first) = rest.first() {
        instructions.push(rest.split_off(..(*first as usize >> 16).max(1))?.to_vec());
    }
    let mut others = instructions.concat();
    mutator.change_one(&mut instructions, |words, mutator| {
        let id = mutator.random.u32(..=header[3]);
        let other = mutator.pick(&mut others).map_or(0, |word| *word);
        let (at, edge, opcode) = (mutator.random.usize(..words.len()), mutator.edge(), mutator.random.u32(..420));
        match mutator.random.u8(..10) {
            0 => words.truncate(at + 1),
            1 => words.push(id),
            2 => words[0] = opcode,
            3 => words[at] = edge as u32,
            4 => words[at] = words[at].wrapping_sub(1),
            5..=6 => words[at] = other,
            _ => words[at] = id,
        }
        words[0] = (words.len() as u32) << 16 | words[0] & 0xFFFF;
    });
    Some(header.iter().chain(instructions.iter().flatten()).flat_map(|word| word.to_le_bytes()).collect())
}

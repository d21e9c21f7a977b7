//! Checks that a replacement shader's interface fits the draw. A driver would not say, and may crash.

use std::collections::BTreeMap;
use std::sync::Arc;

use spirv::{Decoration, Dim, Op, StorageClass};
use vkscope_image::{Number, TexelReader};
use vkscope_registry::vk::{self, DescriptorType as Kind};
use vkscope_spirv::parts::{Types, Variable, type_per_vertex};
use vkscope_spirv::{DataType, Module, ScalarKind};
use vkscope_state::{
    ImageRange, Mapping, PipelineState, ResourceBindings, Role, ShaderBinding, Slot, Stage, State, Target, stage_word,
};

use crate::Code;
use crate::device::Device;

/// The stage with this code in it. It starts at the entry point of the same name, or else at the only one of its stage.
pub fn swapchain_image(shader: &ShaderBinding, spirv: &[u8]) -> Result<(Arc<Stage>, Code), String> {
    let module = Module::parse(spirv).map_err(|error| error.to_string())?;
    let fitting =
        Vec::from_iter(module.entry_points().iter().filter(|entry| entry.stage() == Some(shader.code.stage.0)));
    let entry = match fitting[..] {
        [] => return Err(format!("it has no entry point for the {} stage", stage_word(shader.stage))),
        [only] => only,
        _ => (fitting.iter().find(|entry| entry.name() == &*shader.entry_point))
            .ok_or_else(|| format!("it has several entry points, and none is called {}", shader.entry_point))?,
    };
    Ok((Arc::new(shader.code.with_code(spirv, entry.name())), Code::new(module.words().to_vec(), entry.name())))
}

/// `stages` are those that the draw will run, and the one at `position` is new. The error names every mismatch.
pub fn check(
    device: &Device,
    state: &State,
    bindings: &ResourceBindings,
    stages: &[&Stage],
    position: usize,
) -> Result<(), String> {
    let stage = stages[position];
    let unmet = crate::compatibility::unmet_capabilities(device, stage.module()?);
    let mut faults =
        Vec::from_iter(unmet.iter().map(|what| format!("it needs {what}, which the program did not enable")));
    let owner = bindings.pipeline.map(|id| id.0).or(bindings.shaders[position].resource).unwrap_or(0);
    // The layout of a pipeline that is gone is not known, and such a draw is invalid anyway.
    if let Some(layout) = state.layout_of(owner) {
        resources(stage, &layout.sets, &mut faults)?;
        let end = layout.push_constants.iter().filter(|(by, _)| by.intersects(stage.stage)).map(|(_, range)| range.end);
        let (end, block) = (end.max().unwrap_or(0), stage.blocks()?.push_constants().filter(|block| block.used));
        // A block may be shared with other stages, so the shader that is replaced may have had more too.
        let old =
            bindings.shaders[position].code.blocks().ok().and_then(|all| all.push_constants().filter(|it| it.used));
        let allowed = old.map_or(0, |old| old.data_type.size()).max(end.into());
        if let Some(size) = block.map(|block| block.data_type.size()).filter(|size| *size > allowed) {
            faults.push(format!("its push constants have {size} bytes, but the layout gives this stage {end}"));
        }
    }
    if let Some(PipelineState::Graphics(graphics)) = &bindings.state {
        if stage.stage == vk::ShaderStageFlags::VERTEX {
            attributes(stage, &graphics.vertex_input.attributes, &mut faults)?;
        }
        if stage.stage == vk::ShaderStageFlags::FRAGMENT {
            colors(stage, bindings, &mut faults)?;
        }
        if let Some(before) = position.checked_sub(1) {
            link(stages[before], stage, ["the stage before", "it"], |_| true, &mut faults)?;
        }
        if let Some(next) = stages.get(position + 1) {
            // What the program's own shader left unwritten is no fault of this one.
            let old = bindings.shaders[position].code.interface().ok();
            let was_written = |location| old.is_none_or(|old| old.outputs.iter().any(|it| it.location == location));
            link(stage, next, ["it", "the next stage"], was_written, &mut faults)?;
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("; ")) }
}

fn named(name: &Option<String>) -> String {
    name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default()
}

fn resources(
    stage: &Stage,
    sets: &[Option<Arc<vkscope_state::SetLayout>>],
    faults: &mut Vec<String>,
) -> Result<(), String> {
    let (module, constants) = (stage.module()?, stage.specialization());
    let types = Types::new(module, &constants);
    for used in stage.interface()?.descriptors.iter().filter(|descriptor| descriptor.used) {
        let what = format!("set {} binding {}{}", used.set, used.binding, named(&used.name));
        if Mapping::find(&stage.mappings, used).is_some() {
            continue;
        } else if !stage.mappings.is_empty() {
            faults.push(format!("it uses {what}, which has no mapping to a descriptor heap for its type"));
            continue;
        }
        let set = sets.get(used.set as usize).and_then(Option::as_ref);
        let Some(given) = set.and_then(|set| set.bindings.iter().find(|given| given.binding == used.binding)) else {
            faults.push(format!("it uses {what}, which the layout does not have"));
            continue;
        };
        let is_there = |variable: &&Variable| {
            let own = module.decorations.of(variable.id);
            (own.value(Decoration::DescriptorSet).unwrap_or(0), own.value(Decoration::Binding))
                == (used.set, Some(used.binding))
        };
        let declared = Vec::from_iter(module.variables.iter().filter(is_there).map(|variable| kinds(&types, variable)));
        let fits = |kinds: &Option<&[Kind]>| kinds.is_none_or(|kinds| kinds.contains(&given.ty));
        if !given.stages.intersects(stage.stage) {
            faults.push(format!("it uses {what}, which the layout gives only to {:?}", given.stages));
        } else if let Some(Some([wanted, ..])) = declared.first()
            && given.ty != Kind::MUTABLE_EXT
            && !declared.iter().any(fits)
        {
            faults.push(format!("it takes {what} for {wanted:?}, but the layout has {:?}", given.ty));
        } else if let Some(count) = used.count.filter(|count| *count > given.count) {
            faults.push(format!("it takes {what} for {count} descriptors, but the layout has {}", given.count));
        }
    }
    Ok(())
}

/// The descriptor types that can stand behind a variable, if that is known.
fn kinds(types: &Types, variable: &Variable) -> Option<&'static [Kind]> {
    const STORAGE: &[Kind] = &[Kind::STORAGE_BUFFER, Kind::STORAGE_BUFFER_DYNAMIC];
    let (module, (element, _)) = (types.module, types.innermost_element(variable.data_type?).ok()?);
    let mut definition = module.definition(element)?;
    let has_sampler = definition.op == Some(Op::TypeSampledImage);
    if has_sampler {
        definition = module.definition(definition.operand(1).ok()?)?;
    }
    Some(match (definition.op?, definition.operands) {
        (Op::TypeStruct, _) if variable.class == Some(StorageClass::StorageBuffer) => STORAGE,
        (Op::TypeStruct, _) if module.decorations.of(element).has(Decoration::BufferBlock) => STORAGE,
        (Op::TypeStruct, _) => &[Kind::UNIFORM_BUFFER, Kind::UNIFORM_BUFFER_DYNAMIC, Kind::INLINE_UNIFORM_BLOCK],
        (Op::TypeSampler, _) => &[Kind::SAMPLER, Kind::COMBINED_IMAGE_SAMPLER],
        (Op::TypeImage, &[_, _, dim, _, _, _, sampled, ..]) => match (Dim::from_u32(dim)?, sampled) {
            (Dim::DimSubpassData, _) => &[Kind::INPUT_ATTACHMENT],
            (Dim::DimBuffer, 2) => &[Kind::STORAGE_TEXEL_BUFFER],
            (Dim::DimBuffer, _) => &[Kind::UNIFORM_TEXEL_BUFFER],
            (_, 2) => &[Kind::STORAGE_IMAGE],
            _ if has_sampler => &[Kind::COMBINED_IMAGE_SAMPLER],
            _ => &[Kind::SAMPLED_IMAGE, Kind::COMBINED_IMAGE_SAMPLER],
        },
        (Op::TypeAccelerationStructureKHR, _) => &[Kind::ACCELERATION_STRUCTURE_KHR, Kind::ACCELERATION_STRUCTURE_NV],
        _ => return None,
    })
}

/// The type of each variable that starts at the first component of a location.
fn varyings(stage: &Stage, class: StorageClass) -> Result<BTreeMap<u32, DataType>, String> {
    let (module, constants) = (stage.module()?, stage.specialization());
    let entry = module.find_entry_point(&stage.entry_point, stage.stage.0).map_err(|error| error.to_string())?;
    let types = Types::new(module, &constants);
    let typed = |variable: &Variable| {
        let own = module.decorations.of(variable.id);
        let location =
            own.value(Decoration::Location).filter(|_| own.value(Decoration::Component).unwrap_or(0) == 0)?;
        Some((location, types.data_type(type_per_vertex(&types, entry, variable).ok()??).ok()?))
    };
    let own = module.variables.iter().filter(|it| it.class == Some(class) && entry.variables.contains(&it.id));
    Ok(own.filter_map(typed).collect())
}

fn components(data_type: &DataType) -> Option<(vkscope_spirv::Scalar, u32)> {
    match *data_type {
        DataType::Scalar(scalar) => Some((scalar, 1)),
        DataType::Vector { component, count } => Some((component, count)),
        _ => None,
    }
}

fn attributes(
    stage: &Stage,
    given: &[vkscope_state::pipeline_state::VertexAttribute],
    faults: &mut Vec<String>,
) -> Result<(), String> {
    let types = varyings(stage, StorageClass::Input)?;
    let is_wide = |location: u32| types.get(&location).is_some_and(|it| it.size() > 16 && components(it).is_some());
    for input in stage.interface()?.input_locations.iter().filter(|input| input.used) {
        let what = format!("vertex input {}{}", input.location, named(&input.name));
        let Some(attribute) = given.iter().find(|attribute| attribute.location == input.location) else {
            if !input.location.checked_sub(1).is_some_and(is_wide) {
                faults.push(format!("it reads {what}, for which the draw has no attribute"));
            }
            continue;
        };
        if let Some(wanted) = types.get(&input.location).filter(|wanted| clashes(wanted, attribute.format)) {
            faults.push(format!("it reads {what} as {wanted}, but the attribute is {:?}", attribute.format));
        }
    }
    Ok(())
}

fn colors(stage: &Stage, bindings: &ResourceBindings, faults: &mut Vec<String>) -> Result<(), String> {
    let types = varyings(stage, StorageClass::Output)?;
    for output in bindings.outputs.iter().filter(|output| output.role == Role::Color) {
        if let (Slot::Numbered { slot }, Target::Image(ImageRange { format, .. })) = (&output.slot, &output.target)
            && let Some(given) = types.get(slot).filter(|given| clashes(given, *format))
        {
            faults.push(format!("it writes output {slot} as {given}, but the attachment is {format:?}"));
        }
    }
    Ok(())
}

/// Whether one holds floats and the other integers.
fn clashes(data_type: &DataType, format: vk::Format) -> bool {
    let first = TexelReader::new(format).and_then(|reader| reader.read(&[0; 32])?.next());
    let is_float = first.map(|number| matches!(number, Number::Float(_) | Number::Double(_)));
    let is_scaled = format!("{format:?}").contains("SCALED");
    components(data_type)
        .zip(is_float)
        .is_some_and(|((scalar, _), is_float)| (scalar.scalar == ScalarKind::Float) != (is_float || is_scaled))
}

fn link(
    writer: &Stage,
    reader: &Stage,
    [writer_is, reader_is]: [&str; 2],
    matters: impl Fn(u32) -> bool,
    faults: &mut Vec<String>,
) -> Result<(), String> {
    let (written, read) = (varyings(writer, StorageClass::Output)?, varyings(reader, StorageClass::Input)?);
    for input in reader.interface()?.input_locations.iter().filter(|input| input.used && matters(input.location)) {
        let what = format!("location {}{}", input.location, named(&input.name));
        if !writer.interface()?.outputs.iter().any(|output| output.location == input.location) {
            faults.push(format!("{reader_is} reads {what}, which {writer_is} does not write"));
        } else if let Some((given, wanted)) = written.get(&input.location).zip(read.get(&input.location))
            && let Some((has, needs)) = components(given).zip(components(wanted))
            && (has.0 != needs.0 || has.1 < needs.1)
        {
            faults.push(format!("{reader_is} reads {what} as {wanted}, but {writer_is} writes {given}"));
        }
    }
    Ok(())
}

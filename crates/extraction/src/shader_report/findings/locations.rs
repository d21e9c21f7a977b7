//! Checks that locations match, from the vertex attributes through the shader stages to the colour attachments.

use std::collections::BTreeSet;

use vkscope_registry::vk::ImageAspectFlags;
use vkscope_state::pipeline_state::{GraphicsState, VertexAttribute};
use vkscope_state::{ResourceBindings, Role, Slot, Target};

use super::{Finding, FindingKind, Site, kind_name, number_kind};
use vkscope_spirv::inspect::{EntryReport, Stage, Varying};

pub fn findings(mut stages: Vec<&EntryReport>, graphics: &GraphicsState, bindings: &ResourceBindings) -> Vec<Finding> {
    stages.retain(|entry| {
        entry.stage != Stage::Task && (entry.stage != Stage::Fragment || !graphics.rasterization.discard)
    });
    stages.sort_by_key(|entry| entry.stage);
    let mut found = Vec::new();
    for (position, entry) in stages.iter().enumerate() {
        if entry.stage == Stage::Vertex {
            found.extend(attributes(entry, &graphics.vertex_input.attributes, bindings));
        }
        match entry.stage {
            Stage::Fragment => found.extend(attachments(entry, graphics, bindings)),
            _ => found.extend(between(entry, stages.get(position + 1).copied())),
        }
    }
    found
}

fn about(kind: FindingKind, entry: &EntryReport, varying: &Varying, location: u32, what: &str) -> Finding {
    Finding::new(kind, entry, Site::Location { location }, &varying.name, what)
}

fn covers(varying: &Varying, location: u32) -> bool {
    location.checked_sub(varying.location).is_some_and(|offset| offset < varying.locations)
}

fn attributes(vertex: &EntryReport, attributes: &[VertexAttribute], bindings: &ResourceBindings) -> Vec<Finding> {
    let has_buffer = |binding| {
        bindings.vertex_buffers.iter().any(|buffer| matches!(buffer.slot, Slot::Vertex { slot, .. } if slot == binding))
    };
    let mut found = Vec::new();
    for input in vertex.inputs.iter().filter(|input| input.read) {
        // The first component of each vector is where its attribute starts.
        let starts = BTreeSet::from_iter(input.slots(1).map(|(location, _)| location));
        found.extend(starts.into_iter().find_map(|location| {
            let (kind, what) = match attributes.iter().find(|attribute| attribute.location == location) {
                None => (FindingKind::MissingAttribute, "the shader reads it, but there is no attribute".into()),
                Some(&VertexAttribute { binding, .. }) if !has_buffer(binding) => (
                    FindingKind::MissingAttribute,
                    format!("the shader reads it, but vertex binding {binding} has no buffer"),
                ),
                Some(&VertexAttribute { format, .. }) => {
                    let wanted = input.scalar.scalar;
                    let given = number_kind(format, ImageAspectFlags::COLOR).filter(|&given| given != wanted)?;
                    let what =
                        format!("the shader expects {}, but {format:?} gives {}", kind_name(wanted), kind_name(given));
                    (FindingKind::WrongAttributeType, what)
                }
            };
            Some(about(kind, vertex, input, location, &what))
        }));
    }
    for &VertexAttribute { location, .. } in attributes {
        let mut inputs = vertex.inputs.iter().filter(|input| covers(input, location));
        if !inputs.clone().any(|input| input.read) {
            let (name, what) =
                (inputs.next().and_then(|input| input.name.clone()), "the shader does not read this attribute");
            found.push(Finding::new(FindingKind::UnusedAttribute, vertex, Site::Location { location }, &name, what));
        }
    }
    found
}

fn between(producer: &EntryReport, consumer: Option<&EntryReport>) -> Vec<Finding> {
    let slots = |varyings: &[Varying]| BTreeSet::from_iter(varyings.iter().flat_map(|it| it.slots(it.components_used)));
    let (written, read) = (slots(&producer.outputs), consumer.map(|it| slots(&it.inputs)).unwrap_or_default());
    let mut found = Vec::new();
    for (consumer, input) in
        consumer.iter().flat_map(|consumer| consumer.inputs.iter().map(move |input| (consumer, input)))
    {
        if let Some((location, component)) = input.slots(input.components_used).find(|slot| !written.contains(slot)) {
            let part = if written.iter().any(|slot| slot.0 == location) {
                format!("component {component} of ")
            } else {
                String::new()
            };
            let what =
                format!("the shader reads {part}it, but the {} shader does not write that", producer.stage.name());
            found.push(about(FindingKind::MissingOutput, consumer, input, location, &what));
        }
    }
    for output in &producer.outputs {
        let is_kept =
            output.transform_feedback_buffer.is_some() || output.read && producer.stage == Stage::TessellationControl;
        if output.written && !is_kept && !output.slots(u32::MAX).any(|slot| read.contains(&slot)) {
            let what = "the shader writes it, but no later stage reads it";
            found.push(about(FindingKind::UnusedOutput, producer, output, output.location, what));
        }
    }
    found
}

fn attachments(fragment: &EntryReport, graphics: &GraphicsState, bindings: &ResourceBindings) -> Vec<Finding> {
    let colors = bindings.outputs.iter().filter(|output| output.role == Role::Color);
    let colors = BTreeSet::from_iter(colors.filter_map(|output| match (&output.slot, &output.target) {
        (&Slot::Numbered { slot }, Target::Image(_)) => Some(slot),
        _ => None,
    }));
    let written = || fragment.outputs.iter().filter(|output| output.written);
    let mut found = Vec::new();
    for &location in &colors {
        let is_kept = graphics
            .blend
            .attachments
            .get(location as usize)
            .is_some_and(|it| it.write_mask.0 != 0 && !it.writes_disabled);
        if is_kept && !written().any(|output| covers(output, location)) {
            let what = "its colour attachment is not masked, but the shader does not write it";
            found.push(Finding::new(FindingKind::MissingOutput, fragment, Site::Location { location }, &None, what));
        }
    }
    for output in written().filter(|output| output.location != 0 || !graphics.multisample.alpha_to_coverage) {
        if !colors.iter().any(|&location| covers(output, location)) {
            let what = "the shader writes it, but it has no colour attachment";
            found.push(about(FindingKind::UnusedOutput, fragment, output, output.location, what));
        }
    }
    found
}

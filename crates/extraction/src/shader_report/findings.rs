//! Where a draw's shaders do not fit what is bound, or each other.

mod descriptors;
mod locations;

use serde::Serialize;
use vkscope_registry::vk;
use vkscope_state::{PipelineState, ResourceBindings, State};

use vkscope_spirv::inspect::{EntryReport, ScalarKind, Stage};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FindingKind {
    UnwrittenDescriptor,
    NullDescriptor,
    WrongDescriptorType,
    RangeTooSmall,
    WrongDimension,
    WrongSampleCount,
    WrongSampleType,
    MissingAttribute,
    UnusedAttribute,
    WrongAttributeType,
    MissingOutput,
    UnusedOutput,
}

#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Finding {
    pub kind: FindingKind,
    pub stage: Stage,
    #[serde(flatten)]
    pub site: Site,
    /// As the shader calls it.
    pub name: Option<String>,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Site {
    /// Of the elements of an array that have the same fault, the first.
    Descriptor {
        set: u32,
        binding: u32,
        element: u32,
    },
    Location {
        location: u32,
    },
    PushConstants {},
}

impl Finding {
    fn new(kind: FindingKind, entry: &EntryReport, site: Site, name: &Option<String>, what: &str) -> Self {
        let place = match site {
            Site::Descriptor { set, binding, element: 0 } => format!("set {set}, binding {binding}"),
            Site::Descriptor { set, binding, element } => format!("set {set}, binding {binding}, element {element}"),
            Site::Location { location } => format!("location {location}"),
            Site::PushConstants {} => "push constants".into(),
        };
        let called = name.as_ref().map_or(String::new(), |name| format!(" ({name})"));
        Self { kind, stage: entry.stage, site, name: name.clone(), message: format!("{place}{called}: {what}") }
    }
}

/// `entries` has `None` for a shader that cannot be read.
pub fn findings(entries: &[Option<&EntryReport>], state: &State, bindings: &ResourceBindings) -> Vec<Finding> {
    let readable = Vec::from_iter(entries.iter().flatten().copied());
    let mut found = descriptors::findings(&readable, state, bindings);
    // Without one of the stages, it is not known which others are neighbours.
    if let (Some(PipelineState::Graphics(graphics)), true) = (&bindings.state, readable.len() == entries.len()) {
        found.extend(locations::findings(readable, graphics, bindings));
    }
    found
}

/// The type of number that a shader gets from this aspect of a format.
fn number_kind(format: vk::Format, aspects: vk::ImageAspectFlags) -> Option<ScalarKind> {
    let numeric =
        if aspects == vk::ImageAspectFlags::STENCIL { "UINT" } else { format.info()?.components.first()?.numeric };
    Some(match numeric {
        "UINT" => ScalarKind::Uint,
        "SINT" => ScalarKind::Int,
        _ => ScalarKind::Float,
    })
}

fn kind_name(kind: ScalarKind) -> &'static str {
    match kind {
        ScalarKind::Int => "signed integers",
        ScalarKind::Uint | ScalarKind::Bool => "unsigned integers",
        ScalarKind::Float | ScalarKind::OtherFloat => "floats",
    }
}

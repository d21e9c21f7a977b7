//! The flags that choose draws, and the failures of choosing and extracting.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use vkscope::{Capture, DrawFilter, DrawSelection, Draws, ExtractError, Kind, Selection, Side};

use crate::failure::{self, BAD_INPUT, DEVICE_FAILED, Failure, INTERRUPTED};
use crate::terminal::{Progress, shell_word};

#[derive(clap::Args)]
#[group(skip)]
pub struct Arguments {
    /// Which frames: 7, 10-20, 1,5-9, last or all [default: the last frame that has draws]
    #[arg(long, value_name = "RANGE")]
    frames: Option<Selection>,
    /// Which draws of each frame, counted from 1; 3.7 is part 7 of draw 3, counted from 0. Among several frames, a short
    /// one gives those that it has
    #[arg(long, value_name = "RANGE")]
    draws: Option<DrawSelection>,
    /// Only draws inside a debug label that matches, such as 'shadow*'
    #[arg(long, value_name = "GLOB")]
    label: Vec<String>,
    /// Only draws that run this shader: its id, the start of its hash, or a glob for its debug name
    #[arg(long, value_name = "HASH")]
    shader: Vec<String>,
    /// Only this buffer or image, and the draws that use it: an id, or a glob for its debug name or its name in the
    /// shader
    #[arg(long, value_name = "GLOB")]
    resource: Vec<String>,
    /// Only resources of these kinds, and the draws that use one
    #[arg(long, value_name = "KINDS", value_delimiter = ',', value_parser = one_of(Kind::ALL))]
    kind: Vec<Kind>,
    /// Only draws that read something; in a dump, only that
    #[arg(long)]
    inputs: bool,
    /// Only draws that write something; in a dump, only that
    #[arg(long)]
    outputs: bool,
}

/// Parses the names of a table.
pub fn one_of<T: Copy + Send + Sync>(table: &'static [(&'static str, T)]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(table.iter().map(|(name, _)| name))
        .try_map(|given| table.iter().find(|(name, _)| *name == given).map(|(_, value)| *value).ok_or("no such name"))
}

impl Arguments {
    pub fn names_draws(&self) -> bool {
        self.draws.is_some()
    }

    pub fn names_parts(&self) -> bool {
        self.draws.as_ref().is_some_and(|draws| !draws.parts.is_empty())
    }

    pub fn is_given(&self) -> bool {
        let lists = [&self.label, &self.shader, &self.resource];
        self.frames.is_some()
            || self.names_draws()
            || lists.iter().any(|list| !list.is_empty())
            || !self.kind.is_empty()
            || self.inputs
            || self.outputs
    }

    pub fn choose<'c>(&self, capture: &'c Capture) -> Result<Draws<'c>, Failure> {
        self.choose_among(capture, None)
    }

    /// `frames` count unless the user names others.
    pub fn choose_among<'c>(&self, capture: &'c Capture, frames: Option<Selection>) -> Result<Draws<'c>, Failure> {
        let mut filter = DrawFilter::default();
        filter.frames = self.frames.clone().or(frames);
        self.draws.clone().into_iter().for_each(|draws| filter.select(draws));
        (filter.labels, filter.shaders) = (self.label.clone(), self.shader.clone());
        (filter.resources, filter.kinds) = (self.resource.clone(), self.kind.clone());
        filter.side = (self.inputs != self.outputs).then_some(if self.inputs { Side::Inputs } else { Side::Outputs });
        Ok(Draws::choose(capture, &filter, Progress::new("counting draws").callback())?)
    }
}

impl From<ExtractError> for Failure {
    fn from(error: ExtractError) -> Self {
        let bad_input = Self::new(BAD_INPUT, &error);
        match error {
            ExtractError::File(error) => error.into(),
            ExtractError::Receiver(error) => error.into(),
            ExtractError::Interrupted => Self::new(INTERRUPTED, error),
            ExtractError::NoDriver(_) => {
                Self::new(DEVICE_FAILED, error).suggest("vkscope doctor").of_kind(failure::Kind::NoDriver)
            }
            ExtractError::Device { .. } => Self::new(DEVICE_FAILED, error),
            ExtractError::NoSuchFrame { path, .. } => {
                bad_input.suggest(format_args!("vkscope info {}", shell_word(path))).of_kind(failure::Kind::NoSuchFrame)
            }
            ExtractError::NoDraws { path, .. } => bad_input.suggest(format_args!("vkscope calls {}", shell_word(path))),
            ExtractError::NoSuchDraw { path, frame, .. } => bad_input
                .suggest(format_args!("vkscope draws {} --frames {frame}", shell_word(path)))
                .of_kind(failure::Kind::NoSuchDraw),
            ExtractError::NoMatch { path, last_frame, .. } => bad_input
                .suggest(format_args!("vkscope draws {} --frames {last_frame} --bindings", shell_word(path)))
                .suggest("--frames all"),
            ExtractError::Occupied { .. } => bad_input.suggest("give -o a new or empty folder"),
            ExtractError::NoRoom { .. } => bad_input
                .suggest("--pack   (stores only what each draw changed, and loses nothing)")
                .suggest("choose less, with --draws, --label, --resource, --kind, --inputs or --outputs")
                .suggest("--force   (image files compress, and equal contents are stored once, so it may still fit)"),
            _ => bad_input,
        }
    }
}

//! What `read` is asked for, and at which moment.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::ops::Range;

use vkscope::{Binding, BlockType, Capture, Draw, DrawFilter, Draws, Moment, Place, ResourceId, Session, Target};

use super::Arguments;
use crate::failure::{BAD_INPUT, Failure};
use crate::terminal::{Progress, shell_word};

const PUSH_CONSTANTS: &str = "push-constants";

pub enum Source {
    /// With the bytes to take of a buffer.
    Resource(ResourceId, Option<Range<u64>>),
    /// Push constants or an inline uniform block, which the capture itself has.
    Given(Vec<u8>),
}

pub struct Subject {
    pub at: Moment,
    pub part: Option<u32>,
    pub source: Source,
    /// As the draw's shaders declare it, with the bytes that it is declared for.
    pub declared: Option<(BlockType, Option<Range<u64>>)>,
}

impl Subject {
    pub fn find(arguments: &Arguments, capture: &Capture) -> Result<Self, Failure> {
        let (at, part, draw) = moment(arguments, capture)?;
        let (name, bindings) = (arguments.resource.as_str(), draw.as_ref().map(Draw::bindings));
        let all = Vec::from_iter(bindings.iter().flat_map(|bindings| bindings.read().chain(&bindings.outputs)));
        let declared = |binding: &Binding| {
            Some((draw.as_ref()?.block_type(Some(binding))?, binding.target.buffer().map(|of| of.bytes.clone())))
        };
        if let Some(id) =
            resource(name, capture, &all.iter().filter_map(|binding| binding.target.resource()).collect())?
        {
            let declared = all
                .iter()
                .filter(|binding| binding.used && binding.target.resource() == Some(id))
                .find_map(|it| declared(it));
            return Ok(Self { at, part, source: Source::Resource(id, arguments.bytes.clone()), declared });
        }
        let pushed = bindings.as_ref().and_then(|bindings| bindings.push_constants.as_ref());
        let binding = all.iter().find(|binding| is_called(binding, name));
        let (whole, declared) =
            match (binding, pushed.filter(|of| name == PUSH_CONSTANTS || of.name.as_deref() == Some(name))) {
                (Some(binding), _) => (source_of(binding, name)?, declared(binding)),
                (None, Some(pushed)) => {
                    let bytes = [&vec![0; pushed.offset.min(u16::MAX.into()) as usize], &pushed.data[..]].concat();
                    (Source::Given(bytes), draw.as_ref().and_then(|draw| Some((draw.block_type(None)?, None))))
                }
                (None, None) => {
                    return Err(not_found(
                        capture,
                        format!("no buffer or image is called \"{name}\", and nor is a binding of the draw"),
                    ));
                }
            };
        Ok(Self { at, part, source: narrowed(whole, arguments.bytes.clone())?, declared })
    }
}

fn is_called(binding: &Binding, name: &str) -> bool {
    binding.name.as_deref() == Some(name)
        || matches!(binding.place, Place::Descriptor { set, binding, .. } if name == format!("{set}:{binding}"))
        || matches!((&binding.name, &binding.place), (Some(own), Place::Descriptor { element, .. }) if name == format!("{own}[{element}]"))
}

fn source_of(binding: &Binding, name: &str) -> Result<Source, Failure> {
    match (&binding.target, binding.target.resource()) {
        (Target::InlineBlock(bytes), _) => Ok(Source::Given(bytes.clone())),
        (target, Some(id)) => Ok(Source::Resource(id, target.buffer().map(|range| range.bytes.clone()))),
        _ => Err(Failure::new(BAD_INPUT, format_args!("the draw has no buffer or image at \"{name}\""))),
    }
}

/// The bytes of a binding count from its own start.
fn narrowed(whole: Source, bytes: Option<Range<u64>>) -> Result<Source, Failure> {
    let Some(Range { start, end }) = bytes.clone() else { return Ok(whole) };
    let size = match &whole {
        Source::Resource(id, None) => return Ok(Source::Resource(*id, bytes)),
        Source::Resource(_, Some(bound)) => bound.end - bound.start,
        Source::Given(bytes) => bytes.len() as u64,
    };
    if start >= end || end > size {
        return Err(Failure::new(
            BAD_INPUT,
            format_args!("bytes {start}..{end} are not some of the {size} that are bound"),
        ));
    }
    Ok(match whole {
        Source::Resource(id, bound) => Source::Resource(id, bound.map(|bound| bound.start + start..bound.start + end)),
        Source::Given(bytes) => Source::Given(bytes[start as usize..end as usize].to_vec()),
    })
}

/// With its part and its draw.
fn moment(arguments: &Arguments, capture: &Capture) -> Result<(Moment, Option<u32>, Option<Draw>), Failure> {
    let mut found = (Moment::Start, None, None);
    if arguments.start {
        if capture.summary().snapshot.is_some() {
            return Ok(found);
        }
        let message = format!("{} begins with its program, so nothing exists at its start", capture.path().display());
        return Err(Failure::new(BAD_INPUT, message).suggest("--frame 1 --before 1"));
    }
    let (mut filter, chosen) = (DrawFilter::default(), arguments.before.as_ref().or(arguments.after.as_ref()));
    filter.frames.clone_from(&arguments.frame);
    filter.draws = chosen.map(|chosen| chosen.draws.clone()).or("last".parse().ok());
    let draws = Draws::choose(capture, &filter, Progress::new("counting draws").callback())?;
    let mut parts = chosen.iter().flat_map(|chosen| chosen.parts.values()).flatten().cloned().flatten();
    let part = parts.next();
    if draws.count() > 1 || parts.next().is_some() {
        return Err(Failure::new(BAD_INPUT, "read takes one frame and one draw").suggest("vkscope dump, for many"));
    }
    let is_generated = Cell::new(false);
    let mut take = |of: Draw| {
        is_generated.set(of.command() == "vkCmdExecuteGeneratedCommandsEXT");
        let (frame, draw) = (of.frame(), of.index());
        found = (
            if arguments.before.is_some() { Moment::Before { frame, draw } } else { Moment::After { frame, draw } },
            part,
            Some(of),
        );
        Ok(())
    };
    draws.list(&mut take, Progress::new("finding the draw").callback())?;
    // Only the device knows what a generated sequence binds.
    if is_generated.get()
        && let Some(chosen) = chosen.filter(|_| part.is_some())
    {
        filter.select(chosen.clone());
        let (draws, mut progress) = (Draws::choose(capture, &filter, |_, _| true)?, Progress::new("finding the part"));
        Session::for_one_question(capture, arguments.device.options()).list(&draws, take, progress.callback())?;
    }
    Ok(found)
}

/// By its id or its debug name. Among several of one name, such as the images of a swapchain, it is the one that the
/// draw is bound to.
fn resource(name: &str, capture: &Capture, bound: &BTreeSet<ResourceId>) -> Result<Option<ResourceId>, Failure> {
    if let Ok(id) = name.parse() {
        return Ok(Some(ResourceId(id)));
    }
    let mut named = vkscope::resources(capture, Progress::new("listing resources").callback())?;
    named.retain(|_, resource| {
        resource.name() == Some(name) && (resource.buffer().is_some() || resource.image().is_some())
    });
    if named.keys().any(|id| bound.contains(id)) {
        named.retain(|id, _| bound.contains(id));
    }
    match Vec::from_iter(named.keys().copied())[..] {
        [first, second, ref rest @ ..] => Err(not_found(
            capture,
            format!("{} resources are called \"{name}\", so give an id such as {first} or {second}", rest.len() + 2),
        )),
        ref one => Ok(one.first().copied()),
    }
}

fn not_found(capture: &Capture, problem: String) -> Failure {
    let path = capture.path();
    Failure::new(BAD_INPUT, format_args!("{}: {problem}", path.display()))
        .suggest(format_args!("vkscope resources {}", shell_word(path)))
}

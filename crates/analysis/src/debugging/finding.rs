//! Finds the first draw that makes a NaN, an infinity or a value outside a range.
//!
//! One replay has every shader test what it writes. Invocations that wrote such a value are then
//! traced, which tells whether each made the value or read it, and whether an integer was a float at all.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::Serialize;
use vkscope_extraction::{Choice, Error};
use vkscope_spirv::instrument::debugging::{Key, OriginKind, Reported, Subject, origin};

use super::reports::{self, ShaderReport};
use super::shaders::hash_of;
use super::tracer::{self, Detail, Traced};
use super::{BadValue, Debugger, Invocation, ShaderName, Step, StepKind, Trace, TraceOptions};

/// Of those that share the reported key, such as the fragments of several instances.
const MAX_OCCURRENCES: u32 = 32;
/// Of one invocation whose trace is cut.
const MAX_PIECES: usize = 64;
/// Of the steps before a piece, in which the origin may lie.
const MAX_EARLIER_STEPS: usize = 1 << 20;
/// Each instruction's first write is traced, and this many others in all.
const MAX_FURTHER_TRACES: usize = 128;
/// Of the draws in which one instruction writes a bad value.
const MAX_DRAWS: u32 = 8;

/// What a search found.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Findings {
    /// The first draw that made one from sound inputs. For a range, the first that wrote one.
    pub made: Option<Finding>,
    /// An earlier draw that only passed one on, which no shader had made.
    pub read: Option<Finding>,
    /// How many shaders write floats, and so were tested.
    pub shaders: usize,
}

/// An invocation that writes a bad value.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    pub frame: u32,
    pub draw: u32,
    pub command: &'static str,
    pub labels: Vec<Arc<str>>,
    pub shader: ShaderName,
    pub invocation: Invocation,
    /// How often the draw wrote one by the same instruction.
    pub count: u32,
    /// The step that wrote it. `None` if the invocation could not be traced, as a note then says.
    pub written: Option<Step>,
    /// The step that made it, with its operands, or that read it.
    pub origin: Option<Step>,
    /// Those of the origin, or else of the write.
    pub file: Option<Arc<str>>,
    pub text: Option<String>,
}

pub fn find(debugger: &mut Debugger, choice: &Choice, bad: BadValue) -> Result<Findings, Error> {
    let _span = tracing::debug_span!("find").entered();
    let (mut draws, mut kept, mut untraced) = (FxHashMap::<_, u32>::default(), Vec::new(), 0);
    let shaders = reports::collect(debugger, choice, Subject::BadValues(bad), &mut |mut report| {
        let (hash, mut sites) = (hash_of(&report.shader.code), Vec::new());
        for site in report.sites.drain(..) {
            untraced += u64::from(site.count);
            let draws = draws.entry((hash, site.position)).and_modify(|it| *it += 1).or_insert(1);
            sites.extend((*draws <= MAX_DRAWS).then_some((site, *draws == 1)));
        }
        kept.extend((!sites.is_empty()).then_some((report, sites)));
        Ok(())
    })?;
    let (mut findings, mut further) = (Findings { shaders, ..Findings::default() }, 0..MAX_FURTHER_TRACES);
    for (report, (site, is_first)) in kept.iter().flat_map(|(report, sites)| sites.iter().map(move |it| (report, it))) {
        for (position, key) in BTreeSet::from_iter(site.events.iter().map(|(key, ..)| *key)).into_iter().enumerate() {
            if !(*is_first && position == 0) && further.next().is_none() {
                break;
            }
            untraced -= site.events.iter().filter(|(own, ..)| *own == key).count() as u64;
            match explain(debugger, report, (site, key), bad)? {
                Some((OriginKind::Made, finding)) => return Ok(Findings { made: Some(finding), ..findings }),
                Some((OriginKind::Read, finding)) => _ = findings.read.get_or_insert(finding),
                _ => {}
            }
        }
    }
    if untraced > 0 {
        debugger.note(format!(
            "{untraced} more writes with the bits of {bad} were not traced; in those that were, no shader had made it"
        ));
    }
    Ok(findings)
}

fn explain(
    debugger: &mut Debugger,
    report: &ShaderReport,
    (site, key): (&Reported, Key),
    bad: BadValue,
) -> Result<Option<(OriginKind, Finding)>, Error> {
    let mut finding = Finding {
        frame: report.draw.frame,
        draw: report.draw.index,
        command: report.command,
        labels: report.labels.clone(),
        shader: ShaderName::of(&report.shader),
        invocation: report.invocation(key),
        count: site.count,
        written: None,
        origin: None,
        file: None,
        text: None,
    };
    let traced = match trace_write(debugger, report, site, &finding.invocation, bad) {
        Err(Error::Replay(vkscope_replay::Error::Device(cause) | vkscope_replay::Error::Capture(cause))) => Err(cause),
        other => other?.ok_or_else(|| format!("in {}, it does not happen again under a trace", report.draw)),
    };
    let (Traced { trace, code, .. }, position) = match traced {
        Ok((traced, Some(position))) => (traced, position),
        // An output that nothing has written may hold anything.
        Ok((_, None)) => return Ok(None),
        Err(cause) => {
            debugger.note(format!("the line is not known: {cause}"));
            return Ok(Some((OriginKind::Made, finding)));
        }
    };
    if let Some(first) = trace.steps.first().filter(|first| first.number > 0) {
        debugger.note(format!("the origin is looked for only from step {} of the invocation on", first.number));
    }
    let found = code.module().ok().and_then(|module| origin(module, &trace.steps[..=position], bad));
    let (kind, origin) = match found {
        Some(found) if !matches!(bad, BadValue::Outside(_)) => (found.kind, Some(found.step)),
        Some(found) if found.kind == OriginKind::NotAFloat => (found.kind, None),
        _ => (OriginKind::Made, None),
    };
    let shown = origin.as_ref().unwrap_or(&trace.steps[position]);
    finding.file = shown.file.and_then(|file| trace.source.files.get(file)?.name.clone());
    finding.text = trace.source.text_of(shown).map(|text| text.trim().into());
    let (written, invocation) = (Some(trace.steps[position].clone()), trace.invocation);
    Ok(Some((kind, Finding { written, origin, invocation, ..finding })))
}

/// The trace of an invocation that has the bad value there, and the position of the step that wrote it.
fn trace_write(
    debugger: &mut Debugger,
    report: &ShaderReport,
    site: &Reported,
    reported: &Invocation,
    bad: BadValue,
) -> Result<Option<(Traced, Option<usize>)>, Error> {
    for occurrence in 0..MAX_OCCURRENCES {
        let wanted = Invocation { occurrence: Some(occurrence), ..reported.clone() };
        let (mut options, mut count, mut earlier) = (TraceOptions::default(), 0, Vec::new());
        for _ in 0..MAX_PIECES {
            let mut traced = tracer::run(debugger, report.draw, &wanted, options, Detail::Steps)?;
            let Trace { steps, outputs, matches, next_step, invocation, .. } = &mut traced.trace;
            steps.splice(..0, earlier.drain(earlier.len().saturating_sub(MAX_EARLIER_STEPS)..));
            let is_bad = |step: &Step| step.written().is_some_and(|value| bad.is_in(value, site.position.is_some()));
            let written = match site.position {
                Some(position) => steps.iter().position(|step| step.byte == 4 * position && is_bad(step)),
                None => steps
                    .iter()
                    .rposition(|step| step.kind == StepKind::Store && step.is_stage_output() && is_bad(step)),
            };
            let is_there = match site.position {
                Some(_) => written.is_some(),
                None => {
                    outputs.iter().any(|it| bad.is_in(&it.value, false)) && (written.is_some() || next_step.is_none())
                }
            };
            if is_there && hash_of(&traced.code) == hash_of(&report.shader.code) {
                let is_ambiguous = matches.iter().filter(|other| *other == invocation).count() > 1;
                invocation.occurrence = is_ambiguous
                    .then(|| matches[..occurrence as usize].iter().filter(|other| *other == invocation).count() as u32);
                return Ok(Some((traced, written)));
            }
            count = matches.len() as u32;
            let Some(next) = *next_step else { break };
            (options.first_step, earlier) = (next, std::mem::take(steps));
        }
        if occurrence + 1 >= count {
            break;
        }
    }
    Ok(None)
}

//! Follows a pixel back through copies and full-screen passes, to the draws of the scene.
//!
//! The pixel's history tells which draw wrote a texel. If that is a pass, its trace tells which texels it read, and the
//! same is then asked of one texel in each rendered image.

mod outline;

use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::Serialize;
use vkscope_extraction::{Choice, Constant, Error, ResourceId};
use vkscope_registry::vk;
use vkscope_state::{Binding, DrawId, ImageRange};

use self::outline::{Outline, Way, Writer};
use super::resources::Texel;
use super::tracer::{self, Detail, Traced};
use super::{Debugger, Invocation, SourceKind, StepKind, TraceOptions, reports};
use crate::{Event, ImageFilter, Target, find_target, history};

/// A frame has some dozens of passes.
const MAX_HOPS: usize = 256;

/// The draws that a pixel comes from, as a tree.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FollowedPixel {
    pub frame: u32,
    pub target: Target,
    /// Each comes after its parent.
    pub hops: Vec<Hop>,
}

/// How a [`Hop`] wrote its texel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum HopKind {
    /// A draw of the scene, where the way ends.
    Scene,
    /// A full-screen draw or a dispatch that read rendered images.
    Pass,
    /// A copy, a blit or a resolve.
    Copy,
    Clear,
    Upload,
    /// No draw of this frame wrote it.
    Earlier,
    /// A draw that an earlier hop has followed already.
    Repeated,
}

/// A texel, and one draw that wrote it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Hop {
    /// The position of the hop that read the texel.
    pub parent: Option<usize>,
    /// What that one's shader calls the image.
    pub read_as: Option<Arc<str>>,
    pub image: ResourceId,
    pub image_name: Option<Arc<str>>,
    pub mip: u32,
    pub layer: u32,
    pub x: u32,
    pub y: u32,
    pub sample: u32,
    pub kind: HopKind,
    pub draw: Option<u32>,
    pub command: Option<&'static str>,
    pub labels: Vec<Arc<str>>,
    /// The fragment or thread, for a trace.
    pub invocation: Option<Invocation>,
    /// It was blended over what the next hop of the same parent and texel wrote.
    pub is_blended: bool,
    /// On the way to it a pass read beside its own pixel or from a smaller image, as a blur does.
    pub is_indirect: bool,
}

/// Without an image in `filter` it starts at the presented one, if the frame has one.
pub fn follow(
    debugger: &mut Debugger,
    choice: &Choice,
    filter: &ImageFilter,
    [x, y, sample]: [u32; 3],
) -> Result<FollowedPixel, Error> {
    let _span = tracing::debug_span!("follow").entered();
    let last = *choice.range().end();
    let (choice, capture) =
        (Choice::of_frame(last.frame, 1..=last.index, Vec::new()), debugger.session.capture().clone());
    let outline = Outline::of(&capture, &choice, debugger.progress)?;
    let image = filter.image.clone().or(outline.presented.map(|id| id.to_string()));
    let target = find_target(&capture, &choice, &ImageFilter { image, ..filter.clone() }, debugger.progress)?;
    target.require_sample([x, y, sample])?;
    let (Target { mip, layer, extent: [width, height, _], .. }, image) = (&target, target.image.0);
    let texel = Texel {
        image,
        mip: *mip,
        layer: *layer,
        position: [x, y],
        sample,
        is_stencil: false,
        extent: [*width, *height],
    };
    let mut follower =
        Follower { debugger, frame: last.frame, outline: &outline, followed: FxHashSet::default(), hops: Vec::new() };
    follower.follow(&Read { texel, parent: None, name: None, is_indirect: false }, u32::MAX)?;
    Ok(FollowedPixel { frame: last.frame, target, hops: follower.hops })
}

struct Read {
    texel: Texel,
    parent: Option<usize>,
    name: Option<Arc<str>>,
    is_indirect: bool,
}

struct Follower<'f, 'd, 'p> {
    debugger: &'f mut Debugger<'d, 'p>,
    frame: u32,
    outline: &'f Outline,
    /// The passes that have been traced.
    followed: FxHashSet<u32>,
    hops: Vec<Hop>,
}

impl Follower<'_, '_, '_> {
    /// Adds the draws before this one that made the texel what it is, the latest first.
    fn follow(&mut self, read: &Read, before: u32) -> Result<(), Error> {
        if self.hops.len() >= MAX_HOPS {
            self.debugger.note(format!("the pixel is followed through only {MAX_HOPS} draws"));
            return Ok(());
        }
        let earlier = self.outline.writers.iter().filter(|writer| writer.index < before);
        let writers = Vec::from_iter(earlier.filter_map(|writer| Some((writer, writer.output_of(read.texel)?))));
        let mut events = None;
        for &(writer, (output, range, is_blended)) in writers.iter().rev() {
            let hop = |kind| Hop { image_name: output.resource_name.clone(), ..hop(read, kind, Some(writer)) };
            let is_partial = writer.command == "vkCmdClearAttachments";
            if events.is_none() && (is_partial || matches!(writer.way, Way::Rasterizes { .. })) {
                events = Some(self.history(writers[0].0.index..=writer.index, (output, range), read.texel)?);
            }
            let mut own = events.iter().flatten().rev().filter(|event| event.draw == writer.index);
            match &writer.way {
                Way::Copies(regions) => {
                    let mut sources = regions.iter().map(|region| region.sources_of(read.texel));
                    let Some(sources) = sources.find(|sources| !sources.is_empty()) else { continue };
                    self.hops.push(hop(HopKind::Copy));
                    self.follow_sources(sources, read.is_indirect, writer.index)?;
                }
                Way::Clears if is_partial && !own.any(|event| event.changed) => continue,
                Way::Clears => self.hops.push(hop(HopKind::Clear)),
                Way::Uploads => self.hops.push(hop(HopKind::Upload)),
                Way::Stores if self.followed.contains(&writer.index) => self.hops.push(hop(HopKind::Repeated)),
                Way::Stores => match self.trace_writer(writer, read.texel)? {
                    Some(traced) => self.add_pass(hop(HopKind::Pass), read, traced)?,
                    None => continue,
                },
                Way::Rasterizes { .. } => {
                    let has_effect = |event: &&Event| {
                        event.changed || !is_blended && event.fragments.is_some() && event.rejected.is_none()
                    };
                    let Some(event) = own.find(has_effect) else { continue };
                    let mut invocation = fragment_of(event, range, read.texel);
                    invocation.part = invocation.part.filter(|_| writer.has_parts || event.part.is_some());
                    self.add_draw(Hop { is_blended, ..hop(HopKind::Scene) }, read, writer, invocation)?;
                    if is_blended {
                        continue;
                    }
                }
            }
            return Ok(());
        }
        self.hops.push(hop(read, HopKind::Earlier, None));
        Ok(())
    }

    /// Of the copy that is the last hop. A sample that the same fragments made as an earlier one is left out.
    fn follow_sources(&mut self, sources: Vec<Texel>, is_indirect: bool, before: u32) -> Result<(), Error> {
        let (parent, mut ways) = (self.hops.len().checked_sub(1), FxHashSet::default());
        for texel in sources {
            let first = self.hops.len();
            self.follow(&Read { texel, parent, name: None, is_indirect }, before)?;
            let own = self.hops[first..].iter().filter(|hop| hop.parent == parent);
            let fragment = |hop: &Hop| (hop.draw, hop.invocation.as_ref().map(|it| (it.instance, it.primitive)));
            if !ways.insert(Vec::from_iter(own.map(fragment))) {
                self.hops.truncate(first);
            }
        }
        Ok(())
    }

    fn history(
        &mut self,
        draws: std::ops::RangeInclusive<u32>,
        (output, range): (&Binding, &ImageRange),
        texel: Texel,
    ) -> Result<Vec<Event>, Error> {
        let target = Target {
            image: ResourceId(texel.image),
            name: output.resource_name.clone(),
            format: Constant::new(range.format.0, vk::Format::names()),
            mip: texel.mip,
            layer: texel.layer,
            extent: [texel.extent[0], texel.extent[1], 1],
            samples: range.samples,
        };
        let ([x, y], choice) = (texel.position, Choice::of_frame(self.frame, draws, Vec::new()));
        let (Debugger { session, options, progress, .. }, sample) =
            (&mut *self.debugger, texel.sample.min(range.samples - 1));
        let (history, report) = history(session, &choice, options, (target, [x, y, sample]), progress)?;
        self.debugger.keep(report);
        Ok(history.events)
    }

    /// `None` if it cannot be traced, which a note then says.
    fn trace(&mut self, writer: &Writer, invocation: &Invocation) -> Result<Option<Traced>, Error> {
        let options = TraceOptions { source: Some(SourceKind::Spirv), ..TraceOptions::default() };
        match tracer::run(
            self.debugger,
            DrawId { frame: self.frame, index: writer.index },
            invocation,
            options,
            Detail::ImageAccesses,
        ) {
            Err(Error::Replay(vkscope_replay::Error::Device(cause) | vkscope_replay::Error::Capture(cause))) => {
                self.debugger.note(format!("the pixel is not followed further: {cause}"));
                Ok(None)
            }
            other => other.map(Some),
        }
    }

    /// The thread of a dispatch that wrote the texel, if any did.
    fn trace_writer(&mut self, writer: &Writer, texel: Texel) -> Result<Option<Traced>, Error> {
        for thread in
            reports::writers(self.debugger, DrawId { frame: self.frame, index: writer.index }, texel.position)?
        {
            let writes_it = |traced: &Traced| {
                traced
                    .texels
                    .iter()
                    .any(|(step, own)| *own == texel && traced.trace.steps[*step].kind == StepKind::ImageWrite)
            };
            if let Some(traced) = self.trace(writer, &thread)?.filter(writes_it) {
                return Ok(Some(traced));
            }
        }
        Ok(None)
    }

    fn add_draw(&mut self, mut hop: Hop, read: &Read, writer: &Writer, invocation: Invocation) -> Result<(), Error> {
        let mut traced = None;
        if self.followed.contains(&writer.index) {
            hop.kind = HopKind::Repeated;
        } else if !writer.is_geometry(invocation.primitive) {
            traced = self.trace(writer, &invocation)?;
        }
        hop.invocation = Some(invocation);
        match traced {
            Some(traced) => self.add_pass(hop, read, traced)?,
            None => self.hops.push(hop),
        }
        Ok(())
    }

    fn add_pass(&mut self, hop: Hop, own: &Read, traced: Traced) -> Result<(), Error> {
        let (draw, parent) = (traced.trace.draw, Some(self.hops.len()));
        if let Some(next) = traced.trace.next_step {
            self.debugger.note(format!("what draw {draw} reads after step {next} of its shader is not followed"));
        }
        let reads = self.rendered_reads(own, &traced, parent);
        let kind = if reads.is_empty() { HopKind::Scene } else { HopKind::Pass };
        self.followed.extend((kind == HopKind::Pass).then_some(draw));
        self.hops.push(Hop { kind, invocation: Some(traced.trace.invocation), ..hop });
        reads.iter().try_for_each(|read| self.follow(read, draw))
    }

    /// Of each rendered image, the texel nearest to the pass's own. Shadow maps are left out.
    fn rendered_reads(&self, own: &Read, traced: &Traced, parent: Option<usize>) -> Vec<Read> {
        let is_followed = |(step, texel): &&(usize, Texel)| {
            let step = &traced.trace.steps[*step];
            step.kind == StepKind::ImageRead
                && step.operand("reference").is_none()
                && self.outline.rendered.contains(&texel.image)
        };
        let rank =
            |texel: &Texel| (std::cmp::Reverse(texel.extent[0].min(own.texel.extent[0])), distance(own.texel, *texel));
        let mut reads = Vec::from_iter(traced.texels.iter().filter(is_followed));
        reads.sort_by_key(|(_, texel)| rank(texel));
        let (best, mut seen) = (reads.first().map(|(_, texel)| rank(texel)), FxHashSet::default());
        reads.retain(|(_, texel)| seen.insert((texel.image, texel.mip, texel.layer)));
        let read = |&(step, texel): &(usize, Texel)| {
            let is_indirect = own.is_indirect || Some(rank(&texel)) != best;
            Read { texel, parent, name: traced.trace.steps[step].name.clone(), is_indirect }
        };
        reads.into_iter().map(read).collect()
    }
}

/// In texels of the image that is read. A pass may turn its image upside down.
fn distance(own: Texel, read: Texel) -> u32 {
    let [x, y] = [0, 1].map(|axis| {
        ((f64::from(own.position[axis]) + 0.5) * f64::from(read.extent[axis]) / f64::from(own.extent[axis])) as u32
    });
    let flipped = (read.extent[1] - 1).saturating_sub(y);
    x.abs_diff(read.position[0]) + y.abs_diff(read.position[1]).min(flipped.abs_diff(read.position[1]))
}

fn hop(read: &Read, kind: HopKind, writer: Option<&Writer>) -> Hop {
    let Texel { image, mip, layer, position: [x, y], sample, .. } = read.texel;
    Hop {
        parent: read.parent,
        read_as: read.name.clone(),
        image: ResourceId(image),
        image_name: None,
        mip,
        layer,
        x,
        y,
        sample,
        kind,
        draw: writer.map(|writer| writer.index),
        command: writer.map(|writer| writer.command),
        labels: writer.map(|writer| writer.labels.clone()).unwrap_or_default(),
        invocation: None,
        is_blended: false,
        is_indirect: read.is_indirect,
    }
}

/// The last of a draw's fragments that passed.
fn fragment_of(event: &Event, range: &ImageRange, texel: Texel) -> Invocation {
    let fragment = event.fragment_history.iter().rfind(|fragment| fragment.rejected.is_none());
    let layers = range.subresources;
    Invocation {
        pixel: Some(texel.position),
        sample: (range.samples > 1).then_some(texel.sample.min(range.samples - 1)),
        layer: (layers.layer_count > 1).then_some(texel.layer - layers.first_layer),
        part: event.part.or(fragment.and_then(|it| it.part)),
        instance: fragment.and_then(|it| it.instance),
        primitive: fragment.and_then(|it| it.primitive),
        ..Invocation::default()
    }
}

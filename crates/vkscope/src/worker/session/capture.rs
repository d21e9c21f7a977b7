//! The answers about a capture.

use std::io;

use serde::Serialize;
use serde_json::json;
use vkscope_extraction::DrawCounts;
use vkscope_system::worker::{Responder, serve_in_parts};

use super::listing::Listing;
use super::slices::Slices;
use super::{Answer, DrawPart, Failure, ImageChoice, Question, Run, Wording, json_alone, reading, with_bytes};
use crate::analysis::{ImageFilter, Target, Timing};
use crate::{
    Before, Capture, DrawFilter, DrawId, Draws, ExtractError, Request, ResourceId, Selection, Session, SessionOptions,
};

/// Answers until the parent closes the channel.
pub fn serve(capture: &Capture, device: Option<String>, wording: Wording) -> io::Result<()> {
    let mut options = SessionOptions::default();
    options.replay.device = device;
    let (mut session, mut slices) = (Session::new(capture, options), Slices::default());
    serve_in_parts(|question, responder| {
        answer((&mut session, &mut slices), question, responder).map_err(|it| it.refusal(wording))
    })
}

fn answer(
    (session, slices): (&mut Session, &mut Slices),
    question: Question,
    responder: &Responder,
) -> Result<Answer, Failure> {
    let goes_on = |_, _| responder.is_wanted();
    match question {
        Question::Summary => summary(session.capture()),
        Question::Resources => json_alone(&crate::resources(session.capture(), goes_on)?),
        Question::Draws { frame, accessed } => {
            let (frame, mut listing) = (session.frame(frame)?, Listing::default());
            if accessed && !frame.draws().is_empty() {
                session.list(&frame.choose(..)?, |draw| listing.add(&draw), goes_on)?;
                return listing.finish(&[frame.notes(), &session.report().notes].concat());
            }
            frame.draws().iter().try_for_each(|draw| listing.add(draw)).map_err(Failure::new)?;
            listing.finish(frame.notes())
        }
        Question::Parts(draw) => {
            let (parts, mut listing) = (all_parts(session, draw)?, Listing::default());
            session.list(&parts, |part| listing.add(&part), goes_on)?;
            listing.finish(&session.report().notes)
        }
        Question::Elements { draw, is_output, position } => {
            let draw = session.draw(draw)?;
            let list = if is_output { &draw.0.bindings.outputs } else { &draw.0.bindings.inputs };
            let mut arrays = list.iter().filter_map(|binding| binding.array());
            json_alone(&arrays.nth(position).ok_or_else(|| Failure::new("the draw has no such array"))?.elements)
        }
        Question::Spirv { draw, position } => {
            let code = session.draw(draw)?.0.bindings.shaders.get(position).and_then(|it| it.code.spirv().cloned());
            with_bytes(&(), code.ok_or_else(|| Failure::new("the program gave the driver no SPIR-V for it"))?.to_vec())
        }
        Question::Read(wanted) => {
            reading::read(session, &wanted, responder)?;
            with_notes(&json!({}), session)
        }
        Question::File(_) => Err(Failure::new("a capture has no files")),
        Question::Experiments(experiments) => {
            session.set_experiments(experiments);
            *slices = Slices::default();
            json_alone(&())
        }
        Question::Effect { frame, runs } => {
            let draws = session.frame(frame)?.choose(..)?;
            json_alone(&session.effect(&draws, runs, goes_on)?)
        }
        Question::Costs { draws, runs } => {
            let draws = choose(session, draws)?;
            with_notes(&session.costs(&draws, runs, goes_on)?, session)
        }
        Question::ShaderCounts(draws) => {
            let draws = choose(session, draws)?;
            with_notes(&session.shader_counts(&draws, Timing::Lines, goes_on)?, session)
        }
        Question::PixelHistory { draws, image, x, y, sample } => {
            let (draws, target) = choose_with_target(session, draws, image)?;
            with_notes(&session.pixel_history(&draws, &target, [x, y], sample, goes_on)?, session)
        }
        Question::Overdraw { draws, image } => {
            let (draws, target) = choose_with_target(session, draws, image)?;
            let counts = session.overdraw(&draws, &target, goes_on)?.counts;
            let fields = json!({ "target": target, "notes": session.report().notes });
            with_bytes(&fields, counts.into_iter().flat_map(u32::to_le_bytes).collect())
        }
        Question::ShadedVertices(draw) => {
            let vertices = match draw.part {
                Some(part) => session.shaded_vertices_of_part(draw.id(), part)?,
                None => session.shaded_vertices(draw.id())?,
            };
            with_notes(&json!({ "vertices": vertices }), session)
        }
        Question::Trace { draw, invocation, options } => {
            with_notes(&session.trace(draw, &invocation, options, goes_on)?, session)
        }
        Question::FollowPixel { draws, image, x, y, sample } => {
            let draws = choose(session, draws)?;
            with_notes(&session.follow_pixel(&draws, &filter_of(image), [x, y], sample, goes_on)?, session)
        }
        Question::Find { frame, value } => {
            let frames = Some(frame.map_or(Selection::ALL, |frame| Selection::only(frame.max(1).into())));
            let draws = session.choose(&DrawFilter { frames, ..DrawFilter::default() }, goes_on)?;
            with_notes(&session.find(&draws, value, goes_on)?, session)
        }
        Question::Prints(draws) => {
            let (draws, mut messages) = (choose(session, draws)?, Vec::new());
            let keep = |message| {
                messages.push(message);
                Ok(())
            };
            session.prints(&draws, keep, goes_on)?;
            with_notes(&json!({ "messages": messages }), session)
        }
        Question::Seeks => {
            json_alone(&json!({ "starts": session.seeks().starts, "restores": session.seeks().restores }))
        }
        Question::Seek(draw) => {
            // No resource has this id, so nothing is read.
            session.read_all(&[Request::new(ResourceId(0), Before(draw))], |_, _| Ok(()), goes_on)?;
            json_alone(&json!({}))
        }
        Question::Measured(draw) => {
            let (draws, mut found) = (choose_part(session, draw.index, draw)?, None);
            let keep = |draw| {
                found = Some(draw);
                Ok(())
            };
            session.list(&draws, keep, goes_on)?;
            with_notes(&found.ok_or_else(|| Failure::new("the draw has no such part"))?, session)
        }
        Question::Bytes(wanted) => {
            let bytes = session.read(&reading::request(&wanted)?)?.bytes;
            with_bytes(&json!({ "notes": session.report().notes }), bytes)
        }
        Question::Tile { of, rectangle, step } => {
            let found = slices.get(session, of)?;
            with_bytes(found, found.slice.tile(rectangle, step))
        }
    }
}

fn summary(capture: &Capture) -> Result<Answer, Failure> {
    let counts = DrawCounts::of_all(capture, &mut |_, _| true).map_err(ExtractError::of(capture))?;
    let whole_frames = capture.summary().frames;
    // Work after the last present has the next number.
    let last = counts.frames_with_draws().fold(u32::try_from(whole_frames).unwrap_or(u32::MAX), u32::max);
    json_alone(&json!({
        "frames": Vec::from_iter((1..=last).map(|frame| [frame, counts.of(frame)])),
        "frame": counts.usual_frame(whole_frames),
        "notes": Vec::from_iter(capture.summary().gaps().chain(counts.notes().iter().map(String::as_str))),
    }))
}

fn with_notes(fields: &impl Serialize, session: &Session) -> Result<Answer, Failure> {
    #[derive(Serialize)]
    struct Noted<'n, F> {
        #[serde(flatten)]
        fields: F,
        notes: &'n [String],
    }
    json_alone(&Noted { fields, notes: &session.report().notes })
}

fn choose(session: &mut Session, Run { frame, first, last }: Run) -> Result<Draws<'static>, ExtractError> {
    let frame = session.frame(frame)?;
    last.map_or_else(|| frame.choose(first..), |last| frame.choose(first..=last))
}

/// The draws from `first` on, up to a draw or its part.
pub fn choose_part(session: &mut Session, first: u32, last: DrawPart) -> Result<Draws<'static>, ExtractError> {
    let mut draws = session.frame(last.frame)?.choose(first..=last.index)?;
    last.part.inspect(|&part| draws.choice.set_parts(last.index, &[part..=part]));
    Ok(draws)
}

pub fn filter_of(ImageChoice { image, mip, layer }: ImageChoice) -> ImageFilter {
    let mut filter = ImageFilter::default();
    (filter.image, filter.mip, filter.layer) = (image, mip, layer);
    filter
}

fn choose_with_target(
    session: &mut Session,
    draws: Run,
    image: ImageChoice,
) -> Result<(Draws<'static>, Target), ExtractError> {
    let draws = choose(session, draws)?;
    let target = draws.target(&filter_of(image), |_, _| true)?;
    Ok((draws, target))
}

fn all_parts(session: &Session, draw: DrawId) -> Result<Draws<'static>, Failure> {
    let mut filter = DrawFilter { frames: Some(Selection::only(draw.frame.into())), ..DrawFilter::default() };
    filter.select(format!("{}.all", draw.index).parse().map_err(Failure::new)?);
    Ok(session.choose(&filter, |_, _| true)?)
}

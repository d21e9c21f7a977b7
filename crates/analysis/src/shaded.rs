//! What the vertex shader wrote for each vertex of one draw.

use std::cell::RefCell;
use std::rc::Rc;

use vkscope_export::shaded::{Recorder, Recorders, ShadedVertex, extras};
use vkscope_extraction::{Choice, Error, Progress};
use vkscope_registry::Call;
use vkscope_replay::WantedParts;
use vkscope_replay::{Draw, Observer, Options, Probe, Report, Session};
use vkscope_state::{DrawId, DrawIndex};

use crate::target::bad_request;
use vkscope_extraction::watch;

pub fn shaded_vertices(
    session: &mut Session,
    (draw, part): (DrawId, Option<u32>),
    options: &Options,
    progress: &mut Progress,
) -> Result<(Vec<ShadedVertex>, Report), Error> {
    let mut choice = Choice::of_frame(draw.frame, draw.index..=draw.index, Vec::new());
    part.inspect(|&part| choice.set_parts(draw.index, &[part..=part]));
    let options = Options { extras: extras(), ..options.clone() };
    let mut reader = Reader { choice: &choice, recorder: None, bytes: Rc::default() };
    let report = watch(session, &options, (&choice, false), &mut reader, progress)?;
    let recorder = reader.recorder.ok_or_else(|| bad_request(format!("{draw} runs no vertex shader")))?;
    let table = recorder.and_then(|recorder| recorder.table(&reader.bytes.take(), part));
    let refusal = |cause| vkscope_replay::Error::Device(format!("{draw} has no shaded vertices, since {cause}"));
    Ok((table.map_err(refusal)?.vertices(), report))
}

struct Reader<'c> {
    choice: &'c Choice,
    recorder: Option<Result<Rc<Recorder>, String>>,
    bytes: Rc<RefCell<Vec<u8>>>,
}

impl Observer for Reader<'_> {
    fn wants_draw(&self, frame: u32, index: DrawIndex) -> bool {
        self.choice.contains(frame, index)
    }

    fn wanted_parts(&self, frame: u32, index: DrawIndex, _: &Call) -> Option<WantedParts> {
        self.choice.parts_of(frame, index)
    }

    fn before_draw(&mut self, draw: &Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        self.recorder = Recorders::default().start(draw, probe)?;
        Ok(())
    }

    fn after_draw(&mut self, _: Draw, probe: &mut Probe) -> Result<(), vkscope_replay::Error> {
        let Some(Ok(recorder)) = &self.recorder else { return Ok(()) };
        let kept = Rc::clone(&self.bytes);
        recorder.finish(probe, move |bytes| *kept.borrow_mut() = bytes)
    }
}

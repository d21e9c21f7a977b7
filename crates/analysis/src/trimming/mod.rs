//! Trims a capture to some of its frames.
//!
//! One pass, with no driver, finds the resources that the frames reference. One replay up to the trim point reads their
//! contents.

mod units;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::Path;

use vkscope_capture_format::{Record, Writer};
use vkscope_extraction::{Error, Progress};
use vkscope_replay::{Contents, Needs, Observer, Options, Report};
use vkscope_state::snapshot::{InitialState, LiveObjects, Wanted};
use vkscope_state::{RESULT_WIDTHS, State};

use self::units::Counter;
pub use self::units::Unit;
use vkscope_capture_format::{CallIndex, Capture, Error as FileError, Summary};

/// A run of frames or submits, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    pub unit: Unit,
    pub numbers: RangeInclusive<u64>,
}

impl Span {
    pub fn new(unit: Unit, numbers: RangeInclusive<u64>) -> Self {
        Self { unit, numbers }
    }
}

pub struct Trimmed {
    pub summary: Summary,
    /// Of the replay that read the contents. It is empty if the frames need none.
    pub report: Report,
}

/// Writes a capture of `span` that stands alone. `path` is replaced at once or not at all.
pub fn trim(
    capture: &Capture,
    span: &Span,
    options: &Options,
    path: &Path,
    progress: &mut Progress,
) -> Result<Trimmed, Error> {
    let _span = tracing::debug_span!("trim").entered();
    let unwritable = |cause| Error::Write { path: path.into(), cause };
    let output = vkscope_capture_format::capture_path::claim(
        path,
        &[(capture.path(), "it is the capture that is being trimmed")],
    );
    let output = output.map_err(unwritable)?;
    let file = output.begin().map_err(unwritable)?;
    let trimmed = write(capture, span, options, &file, progress).map_err(|error| match error {
        Error::Replay(vkscope_replay::Error::File(FileError::Write { cause, .. })) => unwritable(cause),
        other => other,
    })?;
    output.finish(file).map_err(unwritable)?;
    Ok(trimmed)
}

/// The passes over the file: sieving, replaying and copying.
const PASSES: u64 = 3;

fn tell(progress: &mut Progress, pass: u64, (done, total): (u64, u64)) -> Result<(), Error> {
    let goes_on = progress(total.saturating_mul(pass).saturating_add(done), total.saturating_mul(PASSES));
    if goes_on { Ok(()) } else { Err(Error::Interrupted) }
}

fn write(
    capture: &Capture,
    span: &Span,
    options: &Options,
    path: &Path,
    progress: &mut Progress,
) -> Result<Trimmed, Error> {
    let start = Counter::new(capture, span.unit)?;
    let (mut records, mut counter, mut live_objects) = (capture.records(), start, LiveObjects::default());
    let (mut trim_point, mut frame) = (0, capture.summary().snapshot.map_or(1, |snapshot| snapshot.first_frame));
    while let Some((index, record)) = records.next()?
        && counter.take(&record) < *span.numbers.start()
    {
        live_objects.take(&record).map_err(at_call(index))?;
        (trim_point, frame) = (trim_point + 1, frame.saturating_add((record == Record::FrameEnd).into()));
        tell(progress, 0, records.progress())?;
    }
    let mut referenced = live_objects.referenced();
    each_record(capture, span, start, &mut |_, _| progress(1, PASSES), |index, _, record| {
        referenced.take(record).map_err(at_call(index))
    })?;
    let mut initial_state = referenced.finish().map_err(refusal)?;
    let mut first_uses = initial_state.analyze_first_uses().map_err(refusal)?;
    if !first_uses.is_over() {
        each_record(capture, span, start, &mut |_, _| progress(1, PASSES), |index, _, record| {
            first_uses.take(record).map_err(at_call(index))
        })?;
        initial_state.drop_cleared(first_uses);
    }

    let mut out = Writer::create(path, capture.summary().header.clone())?;
    initial_state.write_objects(&mut out).map_err(refusal)?;
    let report = write_contents(capture, options, trim_point, &mut initial_state, &mut out, progress)?;
    // The contents at the trim point are only as right as the replay that read them.
    for note in report.notes.iter().filter(|note| !capture.summary().gaps().any(|gap| gap == *note)) {
        out.append(&Record::Note(&format!("when this capture was trimmed, {note}")), &[])?;
    }
    if trim_point > 0 {
        initial_state.write_end(frame, &mut out).map_err(refusal)?;
    }
    let mut open = None;
    each_record(
        capture,
        span,
        start,
        &mut |done, total| tell(progress, 2, (done, total)).is_ok(),
        |index, number, record| {
            if open.replace(number).is_some_and(|open| open != number) {
                out.append(&Record::FrameEnd, &[])?;
            }
            if *record == Record::FrameEnd {
                Ok(())
            } else {
                initial_state.write_frame_record(record, &mut out).map_err(at_call(index))
            }
        },
    )?;
    out.append(&Record::FrameEnd, &[])?;
    Ok(Trimmed { summary: out.finish()?, report })
}

/// Visits the records of the span, each with its call and the number of its frame.
fn each_record(
    capture: &Capture,
    span: &Span,
    mut counter: Counter,
    progress: &mut Progress,
    mut visit: impl FnMut(CallIndex, u64, &Record<'_>) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut records = capture.records();
    while let Some((index, record)) = records.next()? {
        match counter.take(&record) {
            number if number > *span.numbers.end() => break,
            number if number >= *span.numbers.start() => visit(index, number, &record)?,
            _ => {}
        }
        let (done, total) = records.progress();
        if !progress(done, total) {
            return Err(Error::Interrupted);
        }
    }
    Ok(())
}

fn refusal(error: vkscope_state::snapshot::Error) -> Error {
    match error {
        vkscope_state::snapshot::Error::File(error) => error.into(),
        other => vkscope_replay::Error::Capture(other.to_string()).into(),
    }
}

fn at_call(index: CallIndex) -> impl Fn(vkscope_state::snapshot::Error) -> Error {
    move |error| match error {
        vkscope_state::snapshot::Error::Call(cause) => {
            vkscope_replay::Error::Capture(format!("at call {index}: {cause}")).into()
        }
        other => refusal(other),
    }
}

fn write_contents(
    capture: &Capture,
    options: &Options,
    trim_point: u64,
    initial_state: &mut InitialState,
    out: &mut Writer,
    progress: &mut Progress,
) -> Result<Report, Error> {
    let _span = tracing::debug_span!("read the initial state").entered();
    let wanted = initial_state.wanted();
    if wanted.is_empty() && initial_state.wanted_builds().is_empty() {
        return Ok(Report::default());
    }
    let mut reader = Reader { trim_point, wanted, initial_state, out, progress, is_done: false };
    let options = Options { loops: 0, check_hashes: false, ..options.clone() };
    let report = vkscope_replay::replay(capture, &options, &mut reader)?;
    if reader.is_done { Ok(report) } else { Err(Error::Interrupted) }
}

struct Reader<'r, 's, 'p> {
    trim_point: u64,
    wanted: Vec<Wanted>,
    initial_state: &'r mut InitialState<'s>,
    out: &'r mut Writer,
    progress: &'r mut Progress<'p>,
    is_done: bool,
}

impl Observer for Reader<'_, '_, '_> {
    fn needs(&self) -> Needs {
        Needs::Targets
    }

    fn trim_point(&self) -> Option<u64> {
        Some(self.trim_point)
    }

    fn wanted_builds(&self) -> BTreeSet<u64> {
        self.initial_state.wanted_builds()
    }

    fn build_input(&mut self, record: &Record<'_>) -> Result<(), vkscope_replay::Error> {
        Ok(self.initial_state.write_contents(record, self.out).map_err(refusal)?)
    }

    fn at_trim_point(&mut self, contents: &mut Contents) -> Result<(), vkscope_replay::Error> {
        for wanted in &self.wanted {
            let sink = &mut |record: &Record<'_>| {
                tell(self.progress, 2, (0, 1))?;
                Ok(self.initial_state.write_contents(record, self.out).map_err(refusal)?)
            };
            match wanted {
                Wanted::Memory(memory, range) => contents.memory(*memory, range.clone(), sink)?,
                Wanted::Buffer(buffer) => contents.buffer(*buffer, sink)?,
                Wanted::Image(image) => contents.image(*image, sink)?,
                Wanted::Queries(pool, queries) => {
                    for flags in RESULT_WIDTHS {
                        let results = contents.query_results(*pool, queries.clone(), flags)?;
                        self.initial_state.add_query_results(*pool, queries.start, flags, &results);
                    }
                }
            }
        }
        self.is_done = true;
        Ok(())
    }

    fn goes_on(&mut self, _: &State, done: u64, total: u64) -> bool {
        tell(self.progress, 1, (done, total)).is_ok()
    }
}

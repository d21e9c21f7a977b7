//! A session answers any number of questions about a capture, and keeps its devices and pipelines between them.

use std::rc::Rc;

use vkscope_capture_format::Capture;

use crate::driver::Driver;
use crate::player::Player;
use crate::{Compatibility, Error, Extras, Observer, Options, Report, Requirement, compatibility};

/// What a session's checkpoints may take, unless it is told otherwise.
pub const CHECKPOINT_BYTES: u64 = 1 << 30;
/// A question that needs several rounds over a later frame than this goes back to a checkpoint, and not to the start.
const MAX_REPEATED_FRAMES: u32 = 4;
/// So does one over a later draw of its frame than this.
const MAX_REPEATED_DRAWS: u32 = 2000;

pub struct Session {
    capture: Capture,
    /// `None` if nothing is kept from one question to the next.
    checkpoint_bytes: Option<u64>,
    /// The players that are kept: one without experiments, and one for the latest experiments.
    kept: [Option<Opened>; 2],
    seeks: Seeks,
}

/// How a session has got to the draws that it was asked about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seeks {
    /// How often it played the capture from its first record.
    pub starts: u64,
    /// How often it restored a checkpoint.
    pub restores: u64,
    /// What the contents of its checkpoints take now.
    pub checkpoint_bytes: u64,
}

struct Opened {
    player: Player,
    driver: Rc<Driver>,
    options: Options,
    /// The notes on what the device lacks. They follow a replay's own notes, which follow those on what the capture
    /// lacks.
    doubts: Vec<String>,
}

impl Session {
    /// Its checkpoints take at most `checkpoint_bytes` of buffers and images. Nothing is replayed yet.
    pub fn new(capture: &Capture, checkpoint_bytes: u64) -> Self {
        Self { checkpoint_bytes: Some(checkpoint_bytes), ..Self::for_one_question(capture) }
    }

    /// A session that spends nothing on being able to seek, except between the rounds of some questions.
    pub fn for_one_question(capture: &Capture) -> Self {
        Self { capture: capture.clone(), checkpoint_bytes: None, kept: [None, None], seeks: Seeks::default() }
    }

    pub fn capture(&self) -> &Capture {
        &self.capture
    }

    pub fn seeks(&self) -> Seeks {
        let checkpoint_bytes = self.kept.iter().flatten().map(|kept| kept.player.checkpoint_bytes()).sum();
        Seeks { checkpoint_bytes, ..self.seeks }
    }

    /// Shows the observer its draws, as a replay from the start would. After an error, the next question gets a new
    /// device.
    pub fn play(&mut self, options: &Options, observer: &mut dyn Observer) -> Result<Report, Error> {
        let _span = tracing::debug_span!("replay").entered();
        let can_seek = !options.executables && !options.check_hashes && !options.several_queues;
        let is_late = observer
            .draws()
            .is_some_and(|draws| draws.start().frame > MAX_REPEATED_FRAMES || draws.start().index > MAX_REPEATED_DRAWS);
        let goes_back = options.loops > 0 && options.experiments.is_empty() && (is_late || observer.needs_one_start());
        let bytes = self.checkpoint_bytes.or(goes_back.then_some(CHECKPOINT_BYTES));
        let Some((draws, bytes)) = observer.draws().zip(bytes).filter(|_| can_seek) else {
            self.seeks.starts += 1;
            self.release_addresses();
            let mut opened = Opened::new(&self.capture, options, None)?;
            let report = opened.player.play_whole(observer);
            return opened.conclude(&self.capture, report?);
        };
        let place = usize::from(!options.experiments.is_empty());
        let mut opened = match self.kept[place].take().filter(|kept| kept.serves(options)) {
            Some(kept) => kept,
            None => {
                self.release_addresses();
                // An experiment keeps a state of its own, which a checkpoint does not hold.
                let bytes = if options.experiments.is_empty() { bytes } else { 0 };
                Opened::new(
                    &self.capture,
                    &Options { extras: Extras::for_any_question(), loops: 0, ..options.clone() },
                    Some(bytes),
                )?
            }
        };
        let report = opened.player.play_draws(draws, options, observer, &mut self.seeks)?;
        self.kept[place].insert(opened).conclude(&self.capture, report)
    }

    /// Only one device of a process can have the captured addresses, and all answers must come from the same shaders.
    fn release_addresses(&mut self) {
        self.kept.iter_mut().for_each(|place| drop(place.take_if(|kept| kept.player.has_captured_addresses())));
    }
}

impl Opened {
    fn new(capture: &Capture, options: &Options, checkpoint_bytes: Option<u64>) -> Result<Self, Error> {
        let driver = Rc::new(Driver::load(options, capture)?);
        let compatibility = match compatibility::is_in_doubt(&driver, capture, options)? {
            true => compatibility::find(&driver, capture, options)?,
            false => Compatibility::default(),
        };
        compatibility.refusal().map_or(Ok(()), Err)?;
        let doubts = compatibility.doubts.iter().map(Requirement::to_string).collect();
        let player = Player::new(driver.clone(), capture, options, checkpoint_bytes)?;
        Ok(Self { player, driver, options: options.clone(), doubts })
    }

    fn serves(&self, options: &Options) -> bool {
        let own = &self.options;
        (&own.device, own.validate, own.timeout, &own.experiments)
            == (&options.device, options.validate, options.timeout, &options.experiments)
    }

    fn conclude(&self, capture: &Capture, mut report: Report) -> Result<Report, Error> {
        self.options.experiments.check_found(&self.driver.found.borrow())?;
        report.notes.splice(0..0, capture.summary().gaps().map(String::from));
        report.notes.extend_from_slice(&self.doubts);
        Ok(report)
    }
}

//! The viewer's questions that take a replay. One worker answers them all from one session, which keeps its device.

use std::io;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use vkscope_system::worker::Setup;

use super::client::{self, Client};
use super::confinement;
use crate::analysis::{ImageFilter, Timing};
use crate::{Capture, DumpOptions, ExtractError, Session, SessionOptions};

/// Its arguments are the capture, the folder for packs, and the device if one is chosen.
pub const TASK: &str = "replays";

const RUNS: Option<NonZeroU32> = NonZeroU32::new(3);

/// The draws of one frame, and what to tell about them.
#[derive(Serialize, Deserialize)]
pub struct Question {
    pub frame: u32,
    pub draws: RangeInclusive<u32>,
    pub topic: Topic,
}

#[derive(Serialize, Deserialize)]
pub enum Topic {
    /// Writes a packed dump of this name into the folder.
    Pack(String),
    Times,
    Counts,
    Pixel {
        image: u64,
        mip: u32,
        layer: u32,
        x: u32,
        y: u32,
        sample: u32,
    },
}

pub fn client(program: PathBuf, capture: &Path, folder: &Path, device: Option<&str>) -> Client {
    let task = [TASK.into(), capture.into(), folder.into()].into_iter().chain(device.map(Into::into)).collect();
    Client::new(
        program,
        Setup { inputs: vec![capture.into()], temporary: Some(folder.into()), task, ..Setup::default() },
    )
}

/// Answers until the parent closes the channel.
pub fn serve(capture: &Capture, folder: &Path, device: Option<String>) -> io::Result<()> {
    let mut options = SessionOptions::default();
    options.replay.device = device;
    let mut session = Session::new(capture, options);
    client::serve(|question| {
        answer(&mut session, folder, question).map_err(|error| match error {
            ExtractError::NoDriver(_) => {
                let suggestions = ["vkscope doctor"].into_iter().chain(confinement::suggestion());
                suggestions.fold(error.to_string(), |text, suggestion| format!("{text}\n  try: {suggestion}"))
            }
            _ => error.to_string(),
        })
    })
}

fn answer(session: &mut Session, folder: &Path, question: Question) -> Result<Value, ExtractError> {
    let (draws, goes_on) = (session.frame(question.frame)?.choose(question.draws)?, |_, _| true);
    let mut fields = match question.topic {
        Topic::Pack(name) => {
            let options = DumpOptions { raw: true, pack: true, all_bound: true, ..DumpOptions::default() };
            session.dump(&draws, &folder.join(name), &options, goes_on).map(|_| json!({}))?
        }
        Topic::Times => json!(session.costs(&draws, RUNS, goes_on)?),
        Topic::Counts => json!(session.shader_counts(&draws, Timing::Lines, goes_on)?),
        Topic::Pixel { image, mip, layer, x, y, sample } => {
            let mut filter = ImageFilter::default();
            (filter.image, filter.mip, filter.layer) = (Some(image.to_string()), Some(mip), Some(layer));
            json!(session.pixel_history(&draws, &draws.target(&filter, goes_on)?, [x, y], sample, goes_on)?)
        }
    };
    fields["notes"] = json!(session.report().notes);
    Ok(fields)
}

//! What the shaders of some draws give to `debugPrintfEXT`.

use std::io;

use serde::Serialize;
use vkscope_extraction::{Choice, Error};
use vkscope_spirv::instrument::debugging::Subject;

use super::{Debugger, Invocation, ShaderName, reports};

/// One `debugPrintfEXT` of one invocation.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Message {
    pub frame: u32,
    pub draw: u32,
    pub invocation: Invocation,
    pub text: String,
}

/// They come by draw, stage and invocation, and those of one invocation in the order in which it printed them.
pub fn prints(
    debugger: &mut Debugger,
    choice: &Choice,
    receiver: &mut dyn FnMut(Message) -> io::Result<()>,
) -> Result<(), Error> {
    let mut notes = Vec::new();
    let shaders = reports::collect(debugger, choice, Subject::Prints, &mut |mut report| {
        let count: u64 = report.sites.iter().map(|site| u64::from(site.count)).sum();
        let mut events = Vec::from_iter(report.sites.drain(..).flat_map(|site| site.events));
        if count > events.len() as u64 {
            let (shader, draw, kept) = (ShaderName::of(&report.shader), report.draw, events.len());
            notes.push(format!("the {shader} prints {count} messages in {draw}, of which there is room for {kept}"));
        }
        // Rows come first, and then the pixels or threads of each.
        events.sort_by_key(|(key, sequence, _)| {
            let [x, y, z] = key.position;
            (key.part, key.instance, key.primitive, key.invocation, key.layer, [z, y, x], *sequence)
        });
        events.into_iter().try_for_each(|(key, _, text)| {
            let (frame, draw) = (report.draw.frame, report.draw.index);
            receiver(Message { frame, draw, invocation: report.invocation(key), text: text.unwrap_or_default() })
        })
    })?;
    notes.extend((shaders == 0).then(|| "no shader of these draws calls debugPrintfEXT".into()));
    notes.into_iter().for_each(|note| debugger.note(note));
    Ok(())
}

//! What shaders compute: one invocation step by step, the first NaN, prints, and where a pixel comes from.
//!
//! The draw runs in its own place with an instrumented shader, so every value is the device's own.

mod difference;
mod finding;
mod following;
mod invocation;
mod plain_run;
mod printing;
mod reports;
mod resources;
mod shaders;
mod trace;
mod tracer;

pub use difference::{FirstDifference, first_difference};
pub use finding::{Finding, Findings, find};
pub use following::{FollowedPixel, Hop, HopKind, follow};
pub use invocation::Invocation;
pub use printing::{Message, prints};
pub use shaders::ShaderCache;
pub use trace::{ShaderName, Trace, TraceOptions};
pub use tracer::trace;
use vkscope_extraction::{Error, Progress};
use vkscope_replay::{Extras, Observer, Options, Report, Session};
pub use vkscope_spirv::instrument::debugging::{
    BadValue, Descriptor, NamedValue, ShaderValue, Source, SourceKind, SourceText, Step, StepKind,
};

/// What the questions of this module share. One question may take many replays.
pub struct Debugger<'d, 'p> {
    session: &'d mut Session,
    cache: &'d mut ShaderCache,
    options: Options,
    progress: &'d mut Progress<'p>,
    report: Report,
}

impl<'d, 'p> Debugger<'d, 'p> {
    pub fn new(
        session: &'d mut Session,
        cache: &'d mut ShaderCache,
        options: &Options,
        progress: &'d mut Progress<'p>,
    ) -> Self {
        let mut extras = Extras::for_instrumented_shaders();
        extras.features.extend(["geometryShader", "shaderDrawParameters"]);
        Self { session, cache, options: Options { extras, ..options.clone() }, progress, report: Report::default() }
    }

    /// The answer to a question, with the notes of all its replays.
    pub fn answer<T>(mut self, ask: impl FnOnce(&mut Self) -> Result<T, Error>) -> Result<(T, Report), Error> {
        Ok((ask(&mut self)?, self.report))
    }

    fn watch(
        &mut self,
        choice: &vkscope_extraction::Choice,
        loops: u32,
        observer: &mut dyn Observer,
    ) -> Result<(), Error> {
        let options = Options { loops, ..self.options.clone() };
        let report = vkscope_extraction::watch(self.session, &options, (choice, false), observer, self.progress)?;
        self.keep(report);
        Ok(())
    }

    fn keep(&mut self, report: Report) {
        let earlier = std::mem::replace(&mut self.report, report);
        let later = std::mem::replace(&mut self.report.notes, earlier.notes);
        later.into_iter().for_each(|note| self.note(note));
    }

    fn note(&mut self, note: String) {
        if !self.report.notes.contains(&note) {
            self.report.notes.push(note);
        }
    }
}

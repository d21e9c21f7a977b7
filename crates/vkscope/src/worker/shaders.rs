//! SPIRV-Cross and spirv-reflect, which trust their input, in a worker that can open no file at all.

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use vkscope_spirv::inspect::{self, Language, Module, Query};
use vkscope_system::worker::{self, Client, Setup};

use super::Error;
use super::reflection::{Reflection, reflect};

pub const TASK: &str = "shaders";

const TIME_LIMIT: Duration = Duration::from_secs(30);
const LANGUAGES: [Language; 3] = [Language::Glsl, Language::Hlsl, Language::Msl];

#[derive(Serialize, Deserialize)]
struct Question {
    words: Vec<u32>,
    entry_point: Option<String>,
    stage: Option<u32>,
    specialization: Vec<(u32, Vec<u8>)>,
    /// The name of the language to translate to. Without it, the module is reflected.
    language: Option<String>,
}

/// Translates and reflects shaders that may be invalid or hostile. A crash, a hang or a lack of memory is an error.
///
/// ```no_run
/// use vkscope::shaders::{Language, Module, Query};
/// use vkscope::worker::ShaderWorker;
///
/// let module = Module::parse(&std::fs::read("blur.comp.spv")?)?;
/// let mut worker = ShaderWorker::new("vkscope".into());
/// println!("{}", worker.translate(&module, &Query::default(), Language::Glsl)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ShaderWorker(Client);

impl ShaderWorker {
    /// `program` is the `vkscope` command, which the first question starts.
    pub fn new(program: PathBuf) -> Self {
        Self(Client::new(program, Setup { task: vec![TASK.into()], ..Setup::default() }))
    }

    /// As [`shaders::translate`](crate::shaders::translate).
    pub fn translate(&mut self, module: &Module, query: &Query, language: Language) -> Result<String, Error> {
        self.ask(module, query, Some(language), &format!("SPIRV-Cross cannot write it as {}", language.name()))
    }

    /// What spirv-reflect tells an engine about the entry points that `query` chooses. It ignores specialization.
    pub fn reflect(&mut self, module: &Module, query: &Query) -> Result<Reflection, Error> {
        self.ask(module, query, None, "spirv-reflect cannot load it")
    }

    fn ask<A: DeserializeOwned>(
        &mut self,
        module: &Module,
        query: &Query,
        language: Option<Language>,
        failure: &str,
    ) -> Result<A, Error> {
        let question = Question {
            words: module.words().into(),
            entry_point: query.entry_point.map(String::from),
            stage: query.stage,
            specialization: query.specialization.iter().map(|&(id, bytes)| (id, bytes.into())).collect(),
            language: language.map(|language| language.name().into()),
        };
        let began = Instant::now();
        self.0.ask(&question, || began.elapsed() < TIME_LIMIT).map_err(|error| match Error::of(error) {
            Error::Interrupted => Error::Ended(format!("{failure}: it did not finish in {TIME_LIMIT:?}")),
            Error::Ended(_) => {
                Error::Ended(format!("{failure}: it crashed; spirv-val can tell whether the module is at fault"))
            }
            other => other,
        })
    }
}

pub fn serve() -> io::Result<()> {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, setrlimit};
        for (resource, bytes) in [(Resource::Core, 0), (Resource::Data, 4 << 30)] {
            // This fails only if the limit is lower already.
            let _ = setrlimit(resource, Rlimit { current: Some(bytes), maximum: Some(bytes) });
        }
    }
    worker::serve(|question: Question| answer(&question).map_err(|cause| cause.to_string()))
}

fn answer(question: &Question) -> Result<Value, Box<dyn std::error::Error>> {
    let module = Module::parse(&Vec::from_iter(question.words.iter().flat_map(|word| word.to_le_bytes())))?;
    let query = Query {
        entry_point: question.entry_point.as_deref(),
        stage: question.stage,
        specialization: question.specialization.iter().map(|(id, bytes)| (*id, bytes.as_slice())).collect(),
    };
    Ok(match LANGUAGES.into_iter().find(|language| question.language.as_deref() == Some(language.name())) {
        Some(language) => inspect::translate(&module, &query, language)?.into(),
        None => json!(reflect(&module, &query)?),
    })
}

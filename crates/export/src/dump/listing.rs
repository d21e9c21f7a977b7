//! The draws of a dump frame by frame, without all of its manifest in memory.

use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Map, Value};
use vkscope_extraction::Error;
use vkscope_registry::vk::ShaderStageFlags;
use vkscope_state::Stage;

use super::{OpenDump, manifest};

const DRAW_START: &str = "{\"frame\":";

pub struct DumpedDraws {
    /// Kept open, so that offsets hold if another dump takes its place.
    manifest: File,
    /// Where each frame's lines lie, and how many they are.
    frames: BTreeMap<u32, (Range<u64>, u32)>,
    /// The manifest's members after `draws`.
    pub members: Map<String, Value>,
    /// By the pipeline's id, and the shader as the manifest has it.
    stages: HashMap<(Option<u64>, Shader), Option<Arc<Stage>>>,
}

#[derive(Deserialize)]
struct Line {
    bindings: Bindings,
}

#[derive(Deserialize)]
struct Bindings {
    pipeline: Option<u64>,
    shaders: Vec<Shader>,
}

#[derive(Clone, PartialEq, Eq, Hash, Deserialize)]
struct Shader {
    stage: String,
    entry_point: String,
    resource: Option<u64>,
    file: Option<String>,
}

impl DumpedDraws {
    pub fn open(dump: &OpenDump) -> Result<Self, Error> {
        let scan = || {
            let mut reader = BufReader::with_capacity(1 << 20, File::open(dump.folder.join(manifest::NAME))?);
            let (mut frames, mut line, mut offset) = (BTreeMap::new(), String::new(), 0);
            while reader.read_line(&mut line)? > 0 && !line.starts_with(']') {
                let end = offset + line.len() as u64;
                if let Some(frame) = line.strip_prefix(DRAW_START).and_then(|it| it.split_once(',')?.0.parse().ok()) {
                    let (bytes, count) = frames.entry(frame).or_insert((offset..end, 0));
                    (bytes.end, *count) = (end, *count + 1);
                }
                offset = end;
                line.clear();
            }
            let members = serde_json::from_reader(b"{".chain(&mut reader))
                .map_err(|cause| io::Error::other(format!("the end of its {} is damaged: {cause}", manifest::NAME)))?;
            Ok(Self { manifest: reader.into_inner(), frames, members, stages: HashMap::new() })
        };
        scan().map_err(Error::reading(&dump.folder))
    }

    /// Each with the number of its draws, or parts of draws.
    pub fn frames(&self) -> impl Iterator<Item = (u32, u32)> {
        self.frames.iter().map(|(frame, (_, count))| (*frame, *count))
    }

    /// Hands over the JSON of each draw of a frame, and those of its shaders whose code the dump has.
    pub fn visit(
        &mut self,
        dump: &mut OpenDump,
        frame: u32,
        mut visitor: impl FnMut(&str, Vec<Arc<Stage>>),
    ) -> Result<(), Error> {
        let (bytes, folder) = (self.frames.get(&frame).cloned().unwrap_or_default().0, dump.folder.clone());
        let mut read = || {
            let mut file = self.manifest.try_clone()?;
            file.seek(SeekFrom::Start(bytes.start))?;
            for line in BufReader::new(file.take(bytes.end - bytes.start)).lines() {
                let line = line?;
                let line = line.trim_end_matches(',');
                let damaged = |cause| io::Error::other(format!("a draw of frame {frame} is damaged: {cause}"));
                let Line { bindings: Bindings { pipeline, shaders } } = serde_json::from_str(line).map_err(damaged)?;
                let mut stages = Vec::new();
                for (position, shader) in shaders.into_iter().enumerate() {
                    let (resources, key) = (self.members.get("resources").unwrap_or(&Value::Null), (pipeline, shader));
                    if !self.stages.contains_key(&key) {
                        let given = match pipeline {
                            Some(pipeline) => &resources[pipeline.to_string()]["shaders"][position],
                            None => &resources[key.1.resource.unwrap_or(0).to_string()],
                        };
                        let stage = key.1.load(dump, &given["specialization"]).map_err(io::Error::other)?;
                        self.stages.insert(key.clone(), stage);
                    }
                    stages.extend(self.stages[&key].clone());
                }
                visitor(line, stages);
            }
            Ok(())
        };
        read().map_err(Error::reading(&folder))
    }
}

impl Shader {
    fn load(&self, dump: &mut OpenDump, specialization: &Value) -> Result<Option<Arc<Stage>>, Error> {
        let Some((file, flag)) = self.file.as_ref().zip(ShaderStageFlags::names().value(&self.stage)) else {
            return Ok(None);
        };
        let constant = |(id, bytes): (&String, &Value)| Some((id.parse().ok()?, hex::decode(bytes.as_str()?).ok()?));
        let constants = specialization.as_object().into_iter().flatten().filter_map(constant).collect();
        let stage = ShaderStageFlags(flag.cast_unsigned());
        Ok(Some(Arc::new(Stage::of_code(stage, &dump.read(file)?, &self.entry_point, constants))))
    }
}

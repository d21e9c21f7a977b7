//! The tests of a folder of captures, or of a TOML file.

mod settings;
mod table;

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};
use toml::de::DeTable;
use vkscope_system::UNFINISHED;

use self::settings::CheckFrames;
pub(crate) use self::settings::{BUFFER_TYPES, Settings, matches};
use self::table::{Field, Parsed, Problem};
use crate::Error;

const VERSION: u64 = 1;
const MAX_BYTES: u64 = 4 << 20;
/// A folder that has this file is that suite.
const FILE_NAME: &str = "suite.toml";
const TEST_KEYS: [&str; 6] = ["name", "capture", "command", "directory", "known-failure", "known-on"];

pub struct Suite {
    /// As the user named it.
    pub(crate) path: PathBuf,
    /// Paths are relative to it, and commands run in it.
    pub(crate) folder: PathBuf,
    pub(crate) baselines: PathBuf,
    pub(crate) entries: Vec<Entry>,
}

#[derive(Clone)]
pub(crate) struct Entry {
    /// Where a command runs, from the suite's folder.
    pub(crate) directory: PathBuf,
    pub name: String,
    pub source: Source,
    pub settings: Settings,
    known_failure: Option<String>,
    /// The driver families that it is known to fail on; empty for all.
    known_on: Vec<String>,
}

#[derive(Clone)]
pub(crate) enum Source {
    Capture(PathBuf),
    Command(Vec<String>),
}

impl Entry {
    fn new(name: String, source: Source, settings: Settings) -> Self {
        Self { directory: PathBuf::new(), name, source, settings, known_failure: None, known_on: Vec::new() }
    }

    /// The reason, if it is known to fail on this family.
    pub fn known_failure(&self, family: Option<&str>) -> Option<&str> {
        let applies = self.known_on.is_empty() || self.known_on.iter().any(|known| Some(known.as_str()) == family);
        self.known_failure.as_deref().filter(|_| applies)
    }
}

impl Suite {
    /// Where its baselines are, or will be once it is blessed.
    pub fn baselines_folder(&self) -> &Path {
        &self.baselines
    }

    /// `path` is a folder or a TOML file. `check_frames` tells what is wrong with a range of frames.
    #[doc(hidden)]
    pub fn open(path: &Path, check_frames: CheckFrames) -> Result<Self, Error> {
        let is_folder = path.metadata().map_err(Error::reading(path))?.is_dir();
        let file = if is_folder { suite_file(path)? } else { Some(path.to_owned()) };
        let folder = if is_folder { path } else { path.parent().unwrap_or(path) };
        let baselines = match file.as_ref().filter(|file| !is_suite_file(file)).and_then(|file| file.file_stem()) {
            Some(stem) => format!("{}-baselines", stem.display()),
            None => "baselines".into(),
        };
        let mut suite =
            Self { path: path.into(), folder: folder.into(), baselines: folder.join(baselines), entries: Vec::new() };
        match file {
            Some(file) => suite.read(&file, check_frames)?,
            None => suite.list_folder()?,
        }
        Ok(suite)
    }

    fn list_folder(&mut self) -> Result<(), Error> {
        let fail = |cause| Error::Suite { path: self.path.clone(), line: None, cause };
        let files = self.find("**/*").map_err(fail)?;
        for file in files.into_iter().filter(|file| is_capture(file)) {
            self.entries.push(Entry::new(self.name_of(&file), Source::Capture(file), Settings::default()));
        }
        if self.entries.is_empty() {
            let path = self.path.display();
            return Err(Error::NothingMatches(format!("{path} holds no .vkcap or .gfxr file, and no {FILE_NAME}")));
        }
        Ok(())
    }

    fn read(&mut self, file: &Path, check_frames: CheckFrames) -> Result<(), Error> {
        let fail = |line, cause| Error::Suite { path: file.into(), line, cause };
        if is_capture(file) {
            return Err(fail(None, "it is a capture; a suite is a folder of captures, or a TOML file".into()));
        }
        let mut bytes = Vec::new();
        File::open(file).and_then(|it| it.take(MAX_BYTES + 1).read_to_end(&mut bytes)).map_err(Error::reading(file))?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(fail(None, "it is larger than the limit of 4 MiB".into()));
        }
        let line = |at: usize| Some(1 + bytes.iter().take(at).filter(|&&byte| byte == b'\n').count());
        let text = str::from_utf8(&bytes).ok().filter(|text| !text.contains('\0')).ok_or_else(|| {
            let at = str::from_utf8(&bytes).map_or_else(|error| error.valid_up_to(), |_| 0);
            fail(line(at), "it is not UTF-8 text, which TOML must be; save it as UTF-8".into())
        })?;
        self.parse(text, check_frames).map_err(|problem| fail(line(problem.at), problem.cause))?;
        if self.entries.is_empty() {
            return Err(Error::NothingMatches(format!("{} has no [[test]]", file.display())));
        }
        Ok(())
    }

    fn parse(&mut self, text: &str, check_frames: CheckFrames) -> Parsed<()> {
        let document = DeTable::parse(text)?;
        // A newer suite may have keys that we do not know, so its version is the first thing to say.
        for (_, value) in document.get_ref().iter().filter(|(key, _)| key.get_ref().eq_ignore_ascii_case("version")) {
            let field = Field { key: "version", value };
            match field.count()? {
                0 => return Err(field.must_be("1")),
                1..=VERSION => {}
                newer => return Err(field.problem(format!("version {newer} needs a newer vkscope"))),
            }
        }
        let known = [&["version", "baselines", "defaults", "test"][..], &settings::KEYS, &TEST_KEYS].concat();
        let (fields, mut defaults, mut names) =
            (table::fields(document.get_ref(), &known)?, Settings::default(), HashSet::new());
        for &field in &fields {
            match field.key {
                "baselines" => self.baselines = self.folder.join(field.text()?),
                "defaults" => {
                    field.fields(&settings::KEYS)?.into_iter().try_for_each(|it| defaults.set(it, check_frames))?;
                }
                "version" | "test" => {}
                key => {
                    let or_defaults = if TEST_KEYS.contains(&key) { "" } else { " or [defaults]" };
                    return Err(field.problem(format!("`{key}` belongs under [[test]]{or_defaults}")));
                }
            }
        }
        for test in fields.iter().filter(|field| field.key == "test").flat_map(|field| field.items()) {
            for entry in self.entries_of(test, defaults.clone(), check_frames)? {
                if !names.insert(entry.name.clone()) {
                    return Err(test.problem(format!("two tests are named \"{}\"; give one a `name`", entry.name)));
                }
                self.entries.push(entry);
            }
        }
        Ok(())
    }

    fn entries_of(&self, test: Field, settings: Settings, check_frames: CheckFrames) -> Parsed<Vec<Entry>> {
        let fields = test.fields(&[&TEST_KEYS[..], &settings::KEYS].concat())?;
        let find = |key| fields.iter().copied().find(|field| field.key == key);
        let texts = |field: Field| field.items().into_iter().map(|it| it.text().map(String::from)).collect();
        let mut entry = Entry::new(String::new(), Source::Command(Vec::new()), settings);
        for &field in &fields {
            match field.key {
                "name" if field.text()?.trim().is_empty() => return Err(field.must_be("more than blanks")),
                "name" => entry.name = field.text()?.into(),
                "known-failure" => entry.known_failure = Some(field.text()?.into()),
                "known-on" if find("known-failure").is_none() => {
                    return Err(field.problem("`known-on` needs a `known-failure`"));
                }
                "known-on" => {
                    let families: Parsed<Vec<String>> = texts(field);
                    entry.known_on = families?.iter().map(|family| family.trim().to_lowercase()).collect();
                }
                "directory" if find("command").is_none() => return Err(field.problem("`directory` needs a `command`")),
                "directory" => entry.directory = field.text()?.into(),
                "capture" | "command" => {}
                _ => entry.settings.set(field, check_frames)?,
            }
        }
        match (find("capture"), find("command")) {
            (Some(capture), None) => self.captures(capture, &entry),
            (None, Some(_)) if entry.name.is_empty() => Err(test.problem("a test with a `command` needs a `name`")),
            (None, Some(command)) => {
                let words: Vec<String> = match command.text() {
                    Ok(line) => vec!["sh".into(), "-c".into(), line.into()],
                    Err(_) => texts(command)?,
                };
                if words.is_empty() {
                    return Err(command.must_be("a program and its arguments"));
                }
                Ok(vec![Entry { source: Source::Command(words), ..entry }])
            }
            _ => Err(test.problem("a test needs either a `capture` or a `command`")),
        }
    }

    fn captures(&self, field: Field, like: &Entry) -> Result<Vec<Entry>, Problem> {
        let (text, file) = (field.text()?, self.folder.join(field.text()?));
        let is_pattern = !file.is_file();
        let files = if is_pattern { self.find(text).map_err(|cause| field.problem(cause))? } else { vec![file] };
        if files.is_empty() {
            let hint = if text.contains('\\') { "; folders are separated by /" } else { "" };
            return Err(field.problem(format!("no file matches {}{hint}", self.folder.join(text).display())));
        }
        let entry = |file: PathBuf| {
            let name = match like.name.as_str() {
                "" => self.name_of(&file),
                name if is_pattern => format!("{name}/{}", self.name_of(&file)),
                name => name.into(),
            };
            Entry { name, source: Source::Capture(file), ..like.clone() }
        };
        Ok(files.into_iter().map(entry).collect())
    }

    /// The files that match, in order. Hidden and unfinished ones do not.
    fn find(&self, pattern: &str) -> Result<Vec<PathBuf>, String> {
        let folder = Pattern::escape(self.folder.to_str().ok_or("the name of the suite's folder is not UTF-8")?);
        let options = MatchOptions { require_literal_leading_dot: true, ..MatchOptions::new() };
        let found = glob::glob_with(&Path::new(&folder).join(pattern).to_string_lossy(), options)
            .map_err(|error| format!("{pattern}: {}", error.msg))?;
        let found = found.collect::<Result<Vec<_>, _>>().map_err(|error| error.to_string())?;
        let is_unfinished =
            |file: &Path| file.file_name().is_some_and(|name| name.to_string_lossy().starts_with(UNFINISHED));
        // A link to nowhere stays, so that its test fails and does not vanish.
        Ok(found.into_iter().filter(|file| !file.is_dir() && !is_unfinished(file)).collect())
    }

    fn name_of(&self, file: &Path) -> String {
        let plain = |path: &Path| PathBuf::from_iter(path.components().filter(|part| part.as_os_str() != "."));
        let (file, folder) = (plain(file), plain(&self.folder));
        let name = file.strip_prefix(folder).unwrap_or(&file).to_string_lossy();
        name.strip_suffix(".vkcap").unwrap_or(&name).into()
    }
}

fn is_capture(file: &Path) -> bool {
    file.extension().is_some_and(|extension| ["vkcap", "gfxr"].iter().any(|it| extension.eq_ignore_ascii_case(it)))
}

fn is_suite_file(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.eq_ignore_ascii_case(FILE_NAME))
}

fn suite_file(folder: &Path) -> Result<Option<PathBuf>, Error> {
    let files = fs::read_dir(folder).map_err(Error::reading(folder))?;
    Ok(files.flatten().map(|file| file.path()).filter(|file| is_suite_file(file)).max())
}

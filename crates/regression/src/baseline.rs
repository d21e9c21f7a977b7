//! The folder of baselines: for each driver family an index, and files that are named by their contents.
//!
//! Files are never changed, only added and removed. So a bless takes effect, for all tests at once, with the one rename
//! that replaces the index.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use vkscope_system::{open_regular, read_regular};

use crate::hash::Hash;
use crate::observe::Known;
use crate::pack::decompress;
use crate::trace::{Plan, Produced, ResourcePart, Trace};
use crate::{Count, Driver, Error, png_files};

/// Version 2 differs from 1 in how a pack of pixels stores changes, and can have undefined pixels filled.
const VERSION: u64 = 2;
const INDEX: &str = "index.json";
const FILES: &str = "files";
const UNFINISHED: &str = ".vkscope-unfinished-";

#[derive(Default, Serialize, Deserialize)]
pub struct Index {
    version: u64,
    pub tests: BTreeMap<String, Blessed>,
}

/// The baseline of one test on one family.
#[derive(Clone, Serialize, Deserialize)]
pub struct Blessed {
    pub driver: Driver,
    pub results: Vec<Expected>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plan: Option<Plan>,
    /// Names the file of the trace.
    pub draws: Hash,
    /// Names the pack of each draw's changed pixels.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pixels: Option<Hash>,
    /// Its results show undefined pixels, so every replay fills those.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fills_undefined: bool,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub counts: BTreeMap<Count, u64>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Expected {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resource_name: Option<String>,
    pub place: ResourcePart,
    pub hash: Hash,
}

impl From<&Produced> for Expected {
    fn from(result: &Produced) -> Self {
        let Produced { name, resource_name, place, hash, .. } = result.clone();
        Self { name, resource_name, place, hash }
    }
}

impl Expected {
    fn file_name(&self) -> String {
        // Equal bytes in another shape are another image.
        match self.place.shape().filter(|_| png_files::fits_png(self.place)) {
            Some(shape) => format!("{}-{}-{}x{}.png", self.hash, shape.format, shape.extent[0], shape.extent[1]),
            None => format!("{}.zst", self.hash),
        }
    }

    /// `files` is the folder that holds it.
    pub fn read(&self, files: &Path) -> Result<Vec<u8>, Error> {
        let path = files.join(self.file_name());
        let file = read_regular(&path).map_err(Error::reading(&path))?;
        let bytes = if png_files::fits_png(self.place) {
            png_files::from_png(self.place, &file)
        } else {
            decompress(&file[..])
        };
        let bytes = bytes.map_err(|cause| Error::damaged(&path, cause))?;
        if Hash::of(&bytes) == self.hash { Ok(bytes) } else { Err(Error::damaged(&path, "it is not what was blessed")) }
    }

    pub fn write(&self, files: &Path, bytes: &[u8]) -> Result<(), Error> {
        let path = files.join(self.file_name());
        if path.exists() {
            return Ok(());
        }
        let file = if png_files::fits_png(self.place) { png_files::to_png(self.place, bytes) } else { compress(bytes) };
        file.and_then(|file| fs::write(&path, file)).map_err(Error::writing(&path))
    }
}

fn compress(bytes: &[u8]) -> io::Result<Vec<u8>> {
    zstd::bulk::compress(bytes, 12)
}

fn draws_name(hash: Hash) -> String {
    format!("{hash}.draws.zst")
}

fn pixels_name(hash: Hash) -> String {
    format!("{hash}.pixels")
}

impl Blessed {
    /// Puts the trace, and the pack if there is one, among `files`. The results must be there too.
    pub fn new(
        files: &Path,
        driver: Driver,
        results: Vec<Expected>,
        trace: &Trace,
        pack: Option<&Path>,
    ) -> Result<Self, Error> {
        let text = serde_json::to_vec(trace).map_err(|error| Error::writing(files)(error.into()))?;
        let draws = Hash::of(&text);
        compress(&text)
            .and_then(|file| fs::write(files.join(draws_name(draws)), file))
            .map_err(Error::writing(files))?;
        let keep = |pack: &Path| {
            let hash = Hash::of_reader(File::open(pack)?)?;
            fs::rename(pack, files.join(pixels_name(hash))).map(|()| hash)
        };
        let pixels = pack.map(keep).transpose().map_err(Error::writing(files))?;
        let counts = trace.counts.as_ref().map(|counts| counts.totals.clone()).unwrap_or_default();
        Ok(Self { driver, results, plan: trace.plan.clone(), draws, pixels, fills_undefined: false, counts })
    }

    pub fn read_trace(&self, files: &Path) -> Result<Trace, Error> {
        let path = files.join(draws_name(self.draws));
        let text = decompress(open_regular(&path).map_err(Error::reading(&path))?);
        let text = text.map_err(|cause| Error::damaged(&path, cause))?;
        if Hash::of(&text) != self.draws {
            return Err(Error::damaged(&path, "it is not what was blessed"));
        }
        Trace::parse(&text).map_err(|cause| Error::damaged(&path, cause))
    }

    pub fn pack(&self, files: &Path) -> Option<PathBuf> {
        self.pixels.map(|pixels| files.join(pixels_name(pixels)))
    }

    fn file_names(&self) -> impl Iterator<Item = String> {
        self.results.iter().map(Expected::file_name).chain([draws_name(self.draws)]).chain(self.pixels.map(pixels_name))
    }
}

pub struct Baselines {
    folder: PathBuf,
    families: BTreeMap<String, Index>,
}

/// A baseline that has not taken effect yet.
pub struct Staged {
    pub name: String,
    pub blessed: Blessed,
    pub files: tempfile::TempDir,
}

impl Baselines {
    /// A folder that does not exist holds none.
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let mut families = BTreeMap::new();
        if folder.exists() {
            for family in fs::read_dir(folder).map_err(Error::reading(folder))?.flatten() {
                let index = read_index(&family.path())?;
                families.insert(family.file_name().to_string_lossy().into_owned(), index);
            }
        }
        Ok(Self { folder: folder.into(), families })
    }

    pub fn get(&self, family: &str, test: &str) -> Option<&Blessed> {
        self.families.get(family)?.tests.get(test)
    }

    pub fn files(&self, family: &str) -> PathBuf {
        self.folder.join(family).join(FILES)
    }

    pub fn tests_of(&self, family: &str) -> impl Iterator<Item = &String> {
        self.families.get(family).into_iter().flat_map(|index| index.tests.keys())
    }

    /// By family.
    pub fn known(&self, test: &str) -> BTreeMap<String, Known> {
        let known = |it: &Blessed| Known {
            results: it.results.iter().map(|it| it.hash).collect(),
            plan: it.plan.clone(),
            fills: it.fills_undefined,
        };
        self.families
            .iter()
            .filter_map(|(family, index)| Some((family.clone(), known(index.tests.get(test)?))))
            .collect()
    }

    /// Baselines of tests that are not `kept` are removed, from the families that get new ones.
    pub fn publish(&self, staged: &[Staged], is_kept: impl Fn(&str) -> bool) -> Result<(), Error> {
        let families: HashSet<_> = staged.iter().map(|it| &it.blessed.driver.family).collect();
        for index in families.iter().map(|family| self.folder.join(family).join(INDEX)) {
            vkscope_system::check_writable(&index).map_err(Error::writing(&index))?;
        }
        for family in families {
            let (folder, files) = (self.folder.join(family), self.files(family));
            // Shards may bless at the same time.
            let lock = fs::create_dir_all(&files).and_then(|()| vkscope_system::lock_folder(&folder, true));
            let _lock = lock.map_err(Error::writing(&files))?;
            let mut index = read_index(&folder)?;
            let mut named: HashSet<_> = index.tests.values().flat_map(Blessed::file_names).collect();
            index.tests.retain(|name, _| is_kept(name));
            let replaced = replace(&folder, &mut index, staged.iter().filter(|it| it.blessed.driver.family == *family));
            if replaced.is_ok() {
                named = index.tests.values().flat_map(Blessed::file_names).collect();
            }
            let swept = sweep(&files, &named);
            replaced.and(swept).map_err(Error::writing(&folder))?;
        }
        Ok(())
    }
}

pub fn read_index(family: &Path) -> Result<Index, Error> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let path = family.join(INDEX);
    if !path.exists() {
        return Ok(Index::default());
    }
    let text = read_regular(&path).map_err(Error::reading(&path))?;
    // Whoever fixes a merge conflict may save it with a byte order mark.
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text);
    let damaged = |cause| Error::damaged(&path, cause);
    match serde_json::from_slice(text).map_err(damaged)? {
        Versioned { version } if version > VERSION => Err(Error::Newer { path, version }),
        _ => serde_json::from_slice(text).map_err(damaged),
    }
}

fn replace<'s>(folder: &Path, index: &mut Index, staged: impl Iterator<Item = &'s Staged>) -> io::Result<()> {
    let files = folder.join(FILES);
    for Staged { name, blessed, files: source } in staged {
        for file in HashSet::<String>::from_iter(blessed.file_names()) {
            let (from, to) = (source.path().join(&file), files.join(&file));
            let hash = |path: &Path| Hash::of_reader(File::open(path)?);
            // A file that was damaged is repaired.
            if hash(&to).ok() != Some(hash(&from)?) {
                put(&files, &to, |new| io::copy(&mut File::open(&from)?, new).map(drop))?;
            }
        }
        index.tests.insert(name.clone(), blessed.clone());
    }
    // Earlier releases can still read the other baselines.
    index.version = if index.tests.values().any(|blessed| blessed.pixels.is_some() || blessed.fills_undefined) {
        VERSION
    } else {
        1
    };
    let text = spell(index)?;
    #[cfg(unix)]
    File::open(&files)?.sync_all()?;
    put(&files, &folder.join(INDEX), |new| new.write_all(text.as_bytes()))
}

/// One result a line, for the sake of reviews and merges.
fn spell(index: &Index) -> io::Result<String> {
    let mut tests = Vec::new();
    for (name, blessed) in &index.tests {
        let serde_json::Value::Object(fields) = serde_json::to_value(blessed)? else { continue };
        let lines = fields.iter().map(|(key, value)| match value.as_array() {
            Some(items) => {
                let items = Vec::from_iter(items.iter().map(|item| format!("        {item}")));
                format!("      \"{key}\": [\n{}\n      ]", items.join(",\n"))
            }
            None => format!("      \"{key}\": {value}"),
        });
        tests.push(format!("    {}: {{\n{}\n    }}", serde_json::to_string(name)?, Vec::from_iter(lines).join(",\n")));
    }
    Ok(format!("{{\n  \"version\": {},\n  \"tests\": {{\n{}\n  }}\n}}\n", index.version, tests.join(",\n")))
}

fn put(files: &Path, path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
    vkscope_system::check_writable(path)?;
    let mut new = tempfile::Builder::new().prefix(UNFINISHED).make_in(files, |path| File::create_new(path))?;
    write(new.as_file_mut())?;
    new.as_file().sync_all()?;
    new.persist(path).map(drop).map_err(|refusal| refusal.error)
}

/// Removes our own files that the index does not name.
fn sweep(files: &Path, named: &HashSet<String>) -> io::Result<()> {
    for file in fs::read_dir(files)? {
        let name = file?.file_name().to_string_lossy().into_owned();
        let is_ours = name.get(..32).and_then(Hash::parse).is_some()
            && [".png", ".zst", ".pixels"].iter().any(|ending| name.ends_with(ending));
        if is_ours && !named.contains(&name) || name.starts_with(UNFINISHED) {
            fs::remove_file(files.join(name))?;
        }
    }
    Ok(())
}

//! The files of a dump. Equal contents are stored once, under the name of their first use.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::{Hash, Hasher};
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use serde::{Serialize, Serializer};
use vkscope_image::Surface;

use super::DumpOptions;
use super::packing::Packing;
use crate::landed::Landed;
use crate::writers::{Output, Writers};
use vkscope_extraction::{Error, ResourceId};

/// A value that is known by the time its draw is written to the manifest.
pub struct Later<T>(Rc<OnceCell<T>>);

impl<T> Later<T> {
    pub fn set(&self, value: T) {
        self.0.get_or_init(|| value);
    }

    /// One for the manifest, and one for the work that sets it.
    pub fn pair() -> (Self, Self) {
        let later = Self::default();
        (later.clone(), later)
    }

    pub fn now(value: T) -> Self {
        Self(Rc::new(value.into()))
    }
}

impl<T> Default for Later<T> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<T> Clone for Later<T> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<T: Serialize> Serialize for Later<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.0.get().serialize(out)
    }
}

/// What the manifest says of a file.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Entry {
    Stored(Rc<Stored>),
    Missing { missing: String },
}

#[derive(Serialize)]
pub struct Stored {
    file: String,
    #[serde(flatten)]
    raw: Option<Raw>,
}

/// Of the tightly packed bytes, whatever the file's format.
#[derive(Serialize)]
struct Raw {
    blake3: String,
    bytes: usize,
    /// Why an image is stored as raw bytes, although an image file was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    no_picture: Option<String>,
}

/// A way to store the bytes of one read.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Form {
    Raw,
    ImageFile(Surface),
    Npy(Surface),
}

/// One reason that bindings which draws use lack some or all of their files, with the first such binding.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Missing {
    pub cause: String,
    pub bindings: u64,
    pub frame: u32,
    pub draw: u32,
    pub resource: Option<ResourceId>,
}

/// The binding that a file is for.
#[derive(Clone, Copy)]
pub struct Origin {
    pub frame: u32,
    pub draw: u32,
    pub resource: Option<u64>,
}

/// Stands for all that a file's contents follow from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(blake3::Hash);

impl Key {
    pub fn of(value: &impl Hash) -> Self {
        struct Wide(blake3::Hasher);
        impl Hasher for Wide {
            fn write(&mut self, bytes: &[u8]) {
                self.0.update(bytes);
            }

            fn finish(&self) -> u64 {
                self.0.finalize().as_bytes().first_chunk().copied().map_or(0, u64::from_le_bytes)
            }
        }
        let mut hasher = Wide(blake3::Hasher::new());
        value.hash(&mut hasher);
        Self(hasher.0.finalize())
    }
}

pub struct Store {
    folder: PathBuf,
    writers: Writers,
    files: HashMap<Key, Entry>,
    /// Whether the pack is all that is written.
    is_packed: bool,
    pack: Option<Packing>,
    for_page: HashSet<Key>,
    /// By cause.
    missing: BTreeMap<String, Missing>,
}

impl Store {
    pub fn new(folder: &Path, options: &DumpOptions) -> Self {
        let pack = (options.pack || options.page.is_some()).then(|| Packing::new(folder));
        Self {
            folder: folder.to_owned(),
            writers: Writers::new(),
            files: HashMap::new(),
            is_packed: options.pack,
            pack,
            for_page: HashSet::new(),
            missing: BTreeMap::new(),
        }
    }

    pub fn put(&mut self, stem: &str, landed: &Arc<Landed>, form: Form) -> Result<Entry, Error> {
        let (hash, landed) = (landed.hash(), Arc::clone(landed));
        let raw = |no_picture| Some(Raw { blake3: hash.to_string(), bytes: landed.bytes.len(), no_picture });
        self.once(Key::of(&(hash, form)), |store| {
            let landed = Arc::clone(&landed);
            let (extension, raw, image_file) = match form {
                Form::Raw => ("bin", raw(None), None),
                Form::ImageFile(surface) => match surface.file_kind() {
                    Ok(kind) => (kind.extension(), raw(None), Some(surface)),
                    Err(cause) => ("bin", raw(Some(cause.to_string())), None),
                },
                Form::Npy(surface) => {
                    let write = move |out: &mut Output| surface.write_npy(&landed.bytes, out).map_err(io::Error::other);
                    return store.derive(format!("{stem}.npy"), write);
                }
            };
            let file = format!("{stem}.{extension}");
            store.pack_with(|pack| pack.add_contents(file.clone(), image_file, &landed))?;
            store.create(Stored { file, raw }, move |out| match image_file {
                None => out.write_all(&landed.bytes),
                Some(surface) => surface.write_image_file(&landed.bytes, out).map_err(io::Error::other),
            })
        })
    }

    /// Stores bytes under their hash, as `folder/HASH.extension`.
    pub fn put_by_hash(&mut self, folder: &str, extension: &str, bytes: Vec<u8>, is_raw: bool) -> Result<Entry, Error> {
        let hash = blake3::hash(&bytes);
        self.once(Key::of(&(hash, extension)), |store| {
            let blake3 = hash.to_string();
            let file = format!("{folder}/{}.{extension}", &blake3[..16]);
            let raw = is_raw.then_some(Raw { blake3, bytes: bytes.len(), no_picture: None });
            store.pack_with(|pack| pack.add(file.clone(), &bytes))?;
            store.create(Stored { file, raw }, move |out| out.write_all(&bytes))
        })
    }

    pub fn is_new_to_page(&mut self, key: Key) -> bool {
        self.for_page.insert(key)
    }

    pub fn put_for_page(&mut self, name: String, value: &impl Serialize) -> Result<(), Error> {
        self.put_bytes_for_page(name, &serde_json::to_vec(value).map_err(|error| Error::Output(error.into()))?)
    }

    pub fn put_bytes_for_page(&mut self, name: String, bytes: &[u8]) -> Result<(), Error> {
        self.pack_with(|pack| pack.add(name, bytes))
    }

    fn pack_with(&mut self, add: impl FnOnce(&mut Packing)) -> Result<(), Error> {
        let Some(pack) = &mut self.pack else { return Ok(()) };
        add(pack);
        pack.flush(&self.writers)
    }

    /// Calls `make` only for a key that is new.
    pub fn once(&mut self, key: Key, make: impl FnOnce(&mut Self) -> Result<Entry, Error>) -> Result<Entry, Error> {
        if let Some(entry) = self.files.get(&key) {
            return Ok(entry.clone());
        }
        let entry = make(self)?;
        self.files.insert(key, entry.clone());
        Ok(entry)
    }

    /// A file that is made from contents, and is not those contents themselves.
    pub fn derive(
        &mut self,
        file: String,
        write: impl FnOnce(&mut Output) -> io::Result<()> + Send + 'static,
    ) -> Result<Entry, Error> {
        if !self.is_packed {
            return self.create(Stored { file, raw: None }, write);
        }
        let mut bytes = Cursor::new(Vec::new());
        write(&mut bytes).map_err(Error::writing(&self.folder.join(&file)))?;
        self.pack_with(|pack| pack.add(file.clone(), bytes.get_ref()))?;
        Ok(Entry::Stored(Rc::new(Stored { file, raw: None })))
    }

    /// In a packed dump, the caller has put it into the pack.
    fn create(
        &mut self,
        stored: Stored,
        write: impl FnOnce(&mut Output) -> io::Result<()> + Send + 'static,
    ) -> Result<Entry, Error> {
        if !self.is_packed {
            self.writers.write(self.folder.join(&stored.file), write)?;
        }
        Ok(Entry::Stored(Rc::new(stored)))
    }

    pub fn note_missing(&mut self, cause: &str, Origin { frame, draw, resource }: Origin) {
        let first =
            || Missing { cause: cause.to_owned(), bindings: 0, frame, draw, resource: resource.map(ResourceId) };
        self.missing.entry(cause.to_owned()).or_insert_with(first).bindings += 1;
    }

    /// Returns the pack's own files.
    pub fn finish_pack(&mut self) -> Result<Vec<String>, Error> {
        let _span = tracing::debug_span!("finish the pack").entered();
        self.pack.take().map_or(Ok(Vec::new()), |pack| pack.finish(&self.writers))
    }

    /// Waits for the files, and counts them.
    pub fn finish(&mut self) -> Result<(usize, Vec<Missing>), Error> {
        let _span = tracing::debug_span!("finish the files").entered();
        self.writers.finish()?;
        let count = self.files.values().filter(|entry| matches!(entry, Entry::Stored(_))).count();
        Ok((count, std::mem::take(&mut self.missing).into_values().collect()))
    }
}

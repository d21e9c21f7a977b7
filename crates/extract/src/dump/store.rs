//! The files of a dump. Equal contents are stored once, under the name of their first use.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};
use std::hash::{Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use serde::{Serialize, Serializer};
use vkscope_texel::Surface;

use crate::Error;
use crate::writers::{Output, Writers};

/// Bytes that have been read.
pub struct Landed {
    pub bytes: Vec<u8>,
    hash: OnceLock<blake3::Hash>,
}

impl Landed {
    pub fn new(bytes: Vec<u8>) -> Arc<Self> {
        Arc::new(Self { bytes, hash: OnceLock::new() })
    }

    pub fn hash(&self) -> blake3::Hash {
        *self.hash.get_or_init(|| blake3::hash(&self.bytes))
    }
}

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
    /// Why an image is stored as raw bytes, although a picture was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    no_picture: Option<String>,
}

/// A way to store the bytes of one read.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Form {
    Raw,
    Picture(Surface),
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
    pub resource: Option<u64>,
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
    /// By cause.
    missing: BTreeMap<String, Missing>,
}

impl Store {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), writers: Writers::new(), files: HashMap::new(), missing: BTreeMap::new() }
    }

    pub fn put(&mut self, stem: &str, landed: &Arc<Landed>, form: Form) -> Result<Entry, Error> {
        let (hash, landed) = (landed.hash(), Arc::clone(landed));
        let raw = |no_picture| Some(Raw { blake3: hash.to_string(), bytes: landed.bytes.len(), no_picture });
        self.once(Key::of(&(hash, form)), |store| {
            let (extension, raw, form) = match form {
                Form::Raw => ("bin", raw(None), form),
                Form::Npy(_) => ("npy", None, form),
                Form::Picture(surface) => match surface.picture_kind() {
                    Ok(kind) => (kind.extension(), raw(None), form),
                    Err(cause) => ("bin", raw(Some(cause.to_string())), Form::Raw),
                },
            };
            let landed = Arc::clone(&landed);
            store.create(Stored { file: format!("{stem}.{extension}"), raw }, move |out| match form {
                Form::Raw => out.write_all(&landed.bytes),
                Form::Picture(surface) => surface.write_picture(&landed.bytes, out).map_err(io::Error::other),
                Form::Npy(surface) => surface.write_npy(&landed.bytes, out).map_err(io::Error::other),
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
            store.create(Stored { file, raw }, move |out| out.write_all(&bytes))
        })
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
        self.create(Stored { file, raw: None }, write)
    }

    fn create(
        &mut self,
        stored: Stored,
        write: impl FnOnce(&mut Output) -> io::Result<()> + Send + 'static,
    ) -> Result<Entry, Error> {
        self.writers.write(self.folder.join(&stored.file), write)?;
        Ok(Entry::Stored(Rc::new(stored)))
    }

    pub fn note_missing(&mut self, cause: &str, Origin { frame, draw, resource }: Origin) {
        let first = || Missing { cause: cause.to_owned(), bindings: 0, frame, draw, resource };
        self.missing.entry(cause.to_owned()).or_insert_with(first).bindings += 1;
    }

    /// Waits for the files, and counts them.
    pub fn finish(&mut self) -> Result<(usize, Vec<Missing>), Error> {
        self.writers.finish()?;
        let count = self.files.values().filter(|entry| matches!(entry, Entry::Stored(_))).count();
        Ok((count, std::mem::take(&mut self.missing).into_values().collect()))
    }
}

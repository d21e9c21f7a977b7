//! The files of a dump. Equal contents are stored once, under the name of their first use.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use serde::Serialize;
use vkscope_texel::Surface;

use crate::Error;
use crate::writers::{Encoding, Writers};

#[derive(Serialize)]
pub struct Stored {
    file: String,
    /// Of the tightly packed bytes, whatever the file's format.
    blake3: String,
    bytes: usize,
    /// Why an image is stored as raw bytes, although a picture was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    no_picture: Option<String>,
}

pub struct Store {
    folder: PathBuf,
    writers: Writers,
    files: HashMap<(blake3::Hash, Option<Surface>), Rc<Stored>>,
    /// Hashing a shader for each draw would cost more than the draw. Holding its code keeps its address unique.
    shaders: HashMap<*const u8, (Arc<[u8]>, Rc<Stored>)>,
}

impl Store {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), writers: Writers::new(), files: HashMap::new(), shaders: HashMap::new() }
    }

    pub fn put(&mut self, stem: &str, bytes: &[u8], picture: Option<Surface>) -> Result<Rc<Stored>, Error> {
        let kind = picture.map(|surface| surface.picture_kind());
        let extension = kind.as_ref().and_then(|kind| kind.as_ref().ok()).map_or("bin", |kind| kind.extension());
        let no_picture = kind.and_then(Result::err).map(|cause| cause.to_string());
        self.keep(bytes, picture, no_picture, |_| format!("{stem}.{extension}"))
    }

    pub fn shader(&mut self, code: &Arc<[u8]>) -> Result<Rc<Stored>, Error> {
        if let Some((_, stored)) = self.shaders.get(&code.as_ptr()) {
            return Ok(Rc::clone(stored));
        }
        let stored = self.keep(code, None, None, |hash| format!("shaders/{}.spv", &hash[..16]))?;
        self.shaders.insert(code.as_ptr(), (Arc::clone(code), Rc::clone(&stored)));
        Ok(stored)
    }

    fn keep(
        &mut self,
        bytes: &[u8],
        picture: Option<Surface>,
        no_picture: Option<String>,
        name: impl FnOnce(&str) -> String,
    ) -> Result<Rc<Stored>, Error> {
        let hash = blake3::hash(bytes);
        if let Some(stored) = self.files.get(&(hash, picture)) {
            return Ok(Rc::clone(stored));
        }
        let encoding = picture.filter(|_| no_picture.is_none()).map_or(Encoding::Raw, Encoding::Picture);
        let blake3 = hash.to_string();
        let stored = Rc::new(Stored { file: name(&blake3), blake3, bytes: bytes.len(), no_picture });
        self.writers.write(self.folder.join(&stored.file), bytes.to_vec(), encoding)?;
        self.files.insert((hash, picture), Rc::clone(&stored));
        Ok(stored)
    }

    /// Waits for the files, and counts them.
    pub fn finish(&mut self) -> Result<usize, Error> {
        self.writers.finish().map(|()| self.files.len())
    }
}

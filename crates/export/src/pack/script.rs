//! One file of a pack: a JavaScript call whose argument is the compressed bytes in Base64.

use std::io::{self, Read, Write};
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::pack::FOLDER;

const START: &str = "vkscopeLoaded(\"";
const END: &str = "\");";
/// Level 1 has no dynamic codes, which doubles the size, and those above cost more time than they save bytes.
const LEVEL: u32 = 2;

/// Is yet to be compressed, which another thread may do.
pub struct Script {
    /// `None` for the index.
    pub(crate) block: Option<u64>,
    pub(crate) bytes: Vec<u8>,
}

fn path_of(block: Option<u64>) -> String {
    block.map_or_else(|| format!("{FOLDER}/index.js"), |block| format!("{FOLDER}/{block:06}.js"))
}

impl Script {
    /// Within the folder that holds the pack.
    pub fn path(&self) -> String {
        path_of(self.block)
    }

    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::new(LEVEL));
        encoder.write_all(&self.bytes)?;
        writeln!(out, "{START}{}{END}", BASE64_STANDARD.encode(encoder.finish()?))
    }

    pub(crate) fn read(folder: &Path, block: Option<u64>, most_bytes: u64) -> io::Result<Vec<u8>> {
        let path = path_of(block);
        let read = || {
            let text = io::read_to_string(vkscope_system::open_regular(&folder.join(&path))?)?;
            let letters = text.trim_end().strip_prefix(START).and_then(|rest| rest.strip_suffix(END));
            let compressed =
                BASE64_STANDARD.decode(letters.ok_or_else(|| io::Error::other("it is not part of a pack"))?);
            let mut bytes = Vec::new();
            GzDecoder::new(&compressed.map_err(io::Error::other)?[..]).take(most_bytes + 1).read_to_end(&mut bytes)?;
            let too_large = || io::Error::other(format!("it holds more than {most_bytes} bytes"));
            if bytes.len() as u64 > most_bytes { Err(too_large()) } else { Ok(bytes) }
        };
        read().map_err(|cause| io::Error::other(format!("{path}: {cause}")))
    }
}

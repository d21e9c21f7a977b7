//! Writes GFXReconstruct files by hand, and reads back what an import makes of them.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use vkscope_capture_format::Record;
use vkscope_gfxr::{Error, Source};
use vkscope_registry::{Arena, Call};

pub const INSTANCE: u64 = 1;
pub const PHYSICAL: u64 = 2;
pub const DEVICE: u64 = 3;
pub const QUEUE: u64 = 4;

/// Arguments, or the fields of a block.
#[derive(Clone, Default)]
pub struct Bytes(pub Vec<u8>);

pub fn bytes() -> Bytes {
    Bytes::default()
}

impl Bytes {
    pub fn raw(mut self, bytes: &[u8]) -> Self {
        self.0.extend(bytes);
        self
    }

    pub fn words(self, words: &[u32]) -> Self {
        words.iter().fold(self, |bytes, word| bytes.raw(&word.to_le_bytes()))
    }

    pub fn longs(self, longs: &[u64]) -> Self {
        longs.iter().fold(self, |bytes, long| bytes.raw(&long.to_le_bytes()))
    }

    pub fn null(self) -> Self {
        self.words(&[0x1])
    }

    /// A pointer to the value that follows, at an address of a 32-bit program.
    pub fn single(self) -> Self {
        self.words(&[0xc2]).longs(&[0x0040_1000])
    }

    pub fn array(self, length: u64) -> Self {
        self.words(&[0xc4]).longs(&[0x0040_2000, length])
    }

    pub fn text(self, text: &str) -> Self {
        self.words(&[0xca]).longs(&[0x0040_3000, text.len() as u64]).raw(text.as_bytes())
    }

    /// A pointer to a struct with no chain.
    pub fn info(self, tag: u32) -> Self {
        self.single().words(&[tag]).null()
    }

    /// No allocator, the new object, and success.
    pub fn makes(self, id: u64) -> Self {
        self.null().single().longs(&[id]).words(&[0])
    }
}

#[derive(Clone)]
pub struct File(pub Vec<u8>);

impl File {
    pub fn empty() -> Self {
        Self(bytes().raw(b"GFXR").words(&[0, 0, 1, 1, 1]).0)
    }

    /// Seven blocks. Memory type 0 is the device's own, and type 1 is mappable and cached.
    pub fn with_device() -> Self {
        let mut file = Self::empty();
        file.call(0x1000, bytes().info(1).words(&[0]).null().words(&[0]).null().words(&[0]).null().makes(INSTANCE));
        file.call(0x1002, bytes().longs(&[INSTANCE]).single().words(&[1]).array(1).longs(&[PHYSICAL]).words(&[0]));
        file.meta(11, bytes().longs(&[PHYSICAL]).words(&[1 << 22, 5, 0x10de, 7, 2, 0, 0, 0, 0, 4]).raw(b"Card"));
        file.meta(12, bytes().longs(&[PHYSICAL]).words(&[2, 1, 0x1, 0, 0xe, 0]).longs(&[1 << 30]).words(&[1]));
        let info = bytes().longs(&[PHYSICAL]).info(3).words(&[0, 0]).null().words(&[0]).null().words(&[0]).null();
        file.call(0x100b, info.null().makes(DEVICE));
        file.call(0x1011, bytes().longs(&[DEVICE]).words(&[0, 0]).single().longs(&[QUEUE]));
        file.block(5, bytes().words(&[1, 1]).longs(&[1]).raw(b"ab"));
        file
    }

    pub fn block(&mut self, ty: u32, body: Bytes) -> &mut Self {
        self.0.extend(bytes().longs(&[body.0.len() as u64]).words(&[ty]).raw(&body.0).0);
        self
    }

    pub fn call(&mut self, id: u32, arguments: Bytes) -> &mut Self {
        self.call_on(1, id, arguments)
    }

    pub fn call_on(&mut self, thread: u64, id: u32, arguments: Bytes) -> &mut Self {
        self.block(4, bytes().words(&[1 << 16 | id]).longs(&[thread]).raw(&arguments.0))
    }

    pub fn meta(&mut self, kind: u32, fields: Bytes) -> &mut Self {
        self.block(3, bytes().words(&[1 << 16 | kind]).longs(&[1]).raw(&fields.0))
    }

    pub fn marker(&mut self, ty: u32, which: u32, frame: u64) -> &mut Self {
        self.block(ty, bytes().words(&[which]).longs(&[frame]))
    }

    pub fn buffer(&mut self, id: u64, size: u64) -> &mut Self {
        self.call(
            0x1032,
            bytes().longs(&[DEVICE]).info(12).words(&[0]).longs(&[size]).words(&[1, 0, 0]).null().makes(id),
        )
    }

    pub fn memory(&mut self, id: u64, size: u64, ty: u32) -> &mut Self {
        self.call(0x1015, bytes().longs(&[DEVICE]).info(5).longs(&[size]).words(&[ty]).makes(id))
    }

    /// `shape` is the format, width, height, mips, layers and tiling.
    pub fn image(&mut self, id: u64, [format, width, height, mips, layers, tiling]: [u32; 6]) -> &mut Self {
        let words = [0, 1, format, width, height, 1, mips, layers, 1, tiling, 4, 0, 0];
        self.call(0x1036, bytes().longs(&[DEVICE]).info(14).words(&words).null().words(&[0]).makes(id))
    }

    pub fn import(&self) -> Result<Vec<Value>, Error> {
        self.import_in(tempfile::tempdir().unwrap().path())
    }

    /// Each record as JSON, with its kind or its command under `is`.
    pub fn import_in(&self, folder: &Path) -> Result<Vec<Value>, Error> {
        let path = folder.join("made.gfxr");
        fs::write(&path, &self.0).unwrap();
        let mut records = Source::open(&path, |_, _| true)?.capture(|_, _| true)?.records();
        let mut all = Vec::new();
        while let Some((_, record)) = records.next().unwrap() {
            all.push(match record {
                Record::Call { command, arguments, .. } | Record::Query { command, arguments } => {
                    let arena = Arena::default();
                    let call = Call::decode(command, arguments, &arena).unwrap();
                    let mut fields = json!(call);
                    fields["is"] = json!(call.command.name);
                    fields
                }
                Record::MemoryWrite { memory, offset, data } => {
                    json!({"is": "write", "at": [memory, offset], "data": data})
                }
                Record::BufferContents { buffer, offset, data } => {
                    json!({"is": "buffer", "at": [buffer, offset], "data": data})
                }
                Record::ImageContents { mip, layer, layout, data, .. } => {
                    json!({"is": "image", "at": [mip, layer], "layout": layout, "data": data})
                }
                Record::FrameEnd => json!({"is": "frame end"}),
                Record::SnapshotEnd { frame } => json!({"is": "snapshot end", "frame": frame}),
                Record::SourceBlock { index } => json!({"is": "block", "index": index}),
                Record::Device(device) => json!({"is": "device", "name": device.name, "vendor": device.vendor_id}),
                Record::Note(text) => json!({"is": "note", "text": text}),
                other => panic!("{other:?}"),
            });
        }
        Ok(all)
    }

    /// What follows the records of `with_device`, but for block indices.
    pub fn records(&self) -> Vec<Value> {
        let all = self.import().unwrap().into_iter().skip_while(|record| record["is"] != "vkGetDeviceQueue");
        all.skip(1).filter(|record| record["is"] != "block").collect()
    }

    /// The last before the end of a snapshot, if there is one.
    pub fn last(&self) -> Value {
        self.records().into_iter().rfind(|record| record["is"] != "snapshot end").unwrap()
    }

    pub fn refusal(&self) -> String {
        self.import().unwrap_err().to_string()
    }
}

pub fn kinds(records: &[Value]) -> Vec<&str> {
    records.iter().map(|record| record["is"].as_str().unwrap()).collect()
}

//! The type of a buffer's contents: as a shader declares it, or as a user writes it in GLSL's words.

mod parser;

use std::io::{self, Write};
use std::sync::Arc;

use serde::Serialize;
use vkscope_spirv::DataType;

use super::{Value, Values, npy_file};

/// The rules by which members get their offsets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Packing {
    /// As in a storage buffer.
    #[default]
    Std430,
    /// As in a uniform buffer: arrays, matrices and structs are aligned to 16 bytes.
    Std140,
    /// As in C: everything is aligned to its scalars.
    Scalar,
}

impl Packing {
    /// Each with its name on the command line.
    pub const ALL: &[(&str, Self)] = &[("std430", Self::Std430), ("std140", Self::Std140), ("scalar", Self::Scalar)];
}

/// Why some text is not a type.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at character {column}: {cause}")]
#[non_exhaustive]
pub struct TypeError {
    /// From 1.
    pub column: usize,
    pub cause: String,
}

/// A way to view the bytes of a buffer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockType(pub(crate) Arc<DataType>);

/// Its members with their offsets, for a reader that decodes bytes by itself.
pub fn layout_of(block_type: &BlockType) -> impl Serialize + use<> {
    Arc::clone(&block_type.0)
}

impl BlockType {
    /// Takes a type such as `mat4`, `u16vec3[8]` or `vec3 position; float weights[4]`. Unless it is an array or ends in
    /// one without a length, it is repeated as often as the bytes allow.
    pub fn parse(text: &str, packing: Packing) -> Result<Self, TypeError> {
        parser::parse(text, packing).map(|data_type| Self(Arc::new(data_type)))
    }

    /// `None` if the bytes hold none of its values. An array has only its whole elements.
    pub fn decode(&self, bytes: &[u8]) -> Option<Value> {
        npy_file::fitted(&self.0, bytes.len() as u64).map(|fitted| Values::new(&fitted, bytes, 0).to_value())
    }

    /// The same values, for a serializer.
    pub fn values<'b>(&self, bytes: &'b [u8]) -> Option<impl Serialize + use<'b>> {
        struct Fitted<'b>(DataType, &'b [u8]);
        impl Serialize for Fitted<'_> {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                Values::new(&self.0, self.1, 0).serialize(out)
            }
        }
        npy_file::fitted(&self.0, bytes.len() as u64).map(|fitted| Fitted(fitted, bytes))
    }

    /// Writes JSON with a member a line, and each vector on one line.
    pub fn write_json(&self, bytes: &[u8], out: impl Write) -> io::Result<()> {
        let too_short = || io::Error::other(format!("{} bytes do not hold one value of its type", bytes.len()));
        super::write_json(&self.values(bytes).ok_or_else(too_short)?, out)
    }

    /// Writes a NumPy array whose dtype has the members. A matrix has the shape `(columns, rows)`.
    pub fn write_npy(&self, bytes: &[u8], out: impl Write) -> io::Result<()> {
        npy_file::write_npy(&self.0, bytes, out)
    }
}

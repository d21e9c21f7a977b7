//! The bytes of buffers in forms that people can open: blocks as JSON and NumPy arrays, vertices as CSV and glTF.
//!
//! Works on bytes and layouts alone, and knows nothing of captures or drivers. A value that lies outside the bytes is
//! left empty, and never made up. Counts may be garbage, so the work done is bounded by the bytes.

#![forbid(unsafe_code)]

mod block_type;
mod csv_file;
mod gltf_file;
mod json_file;
mod mesh;
mod npy_file;
mod primitives;
mod semantics;
mod value;
mod values;

pub use block_type::{BlockType, Packing, TypeError, layout_of};
pub use csv_file::spreadsheet_text;
pub use gltf_file::{NoModel, Texture};

pub use json_file::write_json;
pub use mesh::{Attribute, Indices, Mesh, Rate, Stream};
pub use value::Value;
pub use values::Values;
pub(crate) use values::first_number;

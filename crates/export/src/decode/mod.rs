//! The bytes of buffers in forms that people can open: blocks and indirect arguments as JSON, vertices as CSV and glTF.
//!
//! Works on bytes and layouts alone, and knows nothing of captures or drivers. A value that lies outside the bytes is
//! left empty, and never made up. Counts may be garbage, so the work done is bounded by the bytes.

#![forbid(unsafe_code)]

mod csv_file;
mod gltf_file;
mod indirect;
mod json_file;
mod mesh;
mod primitives;
mod value;
mod values;

pub use csv_file::spreadsheet_text;
pub use gltf_file::NoModel;
pub use indirect::{Indirect, IndirectCommand};
pub use json_file::write_json;
pub use mesh::{Attribute, Indices, Mesh, Part, Rate};
pub use value::Value;
pub use values::Values;
pub(crate) use values::first_number;

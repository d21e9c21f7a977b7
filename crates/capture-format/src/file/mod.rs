//! The `.vkcap` file: an append-only log of chunks, with an index at its end.
//!
//! A chunk refers only to chunks before it, so any run of whole chunks from the start is a valid capture, and the
//! index holds nothing that cannot be worked out from them.

mod capture;
mod chunk;
mod error;
mod gaps;
mod index;
mod payload;
mod records;
mod signature;
mod stored;
mod writer;

pub use capture::Capture;
pub use error::Error;
pub use index::{Completeness, Header, Snapshot, Summary};
pub use records::{Bookmark, Records};
pub use signature::is_capture;
pub use writer::Writer;

//! Dumps, packs, screenshots, and the file formats that buffers are written in.
//!
//! Replays once, however much is asked for, and never prints.

mod declarations;
pub mod decode;
mod dump;
pub mod landed;
mod outline;
pub mod pack;
mod screenshots;
pub mod shaded;
pub mod viewing;
mod writers;

pub use declarations::Declarations;
pub use dump::{
    DumpOptions, Dumped, DumpedDraws, Estimate, Export, Missing, OpenDump, block_type, check_dump_folder, decode_block,
    dump, estimate, free_bytes,
};
use outline::Outline;
pub use screenshots::{Replayed, frame_of_screenshot, replay};

/// The name of the viewer's page in a dump.
pub const PAGE: &str = "index.html";

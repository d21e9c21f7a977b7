//! Feeds damaged files to everything that needs no driver.
//!
//! An input is a file as users have it, so a find can be given to the `vkscope` command. Each target changes its inputs
//! behind their checksums and lengths, where blind changes would never get. A target fails only by a panic, a crash, a
//! hang or a large allocation.

mod arguments;
mod capture;
mod container;
mod gfxr;
mod mutator;
mod scratch;
mod spirv;
mod suite;

pub use container::{Chunk, framed};
pub use mutator::Mutator;

pub struct Target {
    pub name: &'static str,
    /// Tells whether the input was accepted.
    pub run: fn(&[u8]) -> bool,
    /// `None` if the input is too damaged to have parts.
    change: fn(&[u8], &mut Mutator) -> Option<Vec<u8>>,
}

impl Target {
    pub fn changed(&self, input: &[u8], mutator: &mut Mutator) -> Vec<u8> {
        let in_parts = mutator.random.u8(..16) > 0;
        in_parts.then(|| (self.change)(input, mutator)).flatten().unwrap_or_else(|| mutator.changed(input))
    }
}

pub const TARGETS: [Target; 6] = [
    Target { name: "container", run: container::run, change: container::change },
    Target { name: "arguments", run: arguments::run, change: arguments::change },
    Target { name: "capture", run: capture::run, change: capture::change },
    Target { name: "gfxr", run: gfxr::run, change: gfxr::change },
    Target { name: "spirv", run: spirv::run, change: spirv::change },
    Target { name: "suite", run: suite::run, change: suite::change },
];

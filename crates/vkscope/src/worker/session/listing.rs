//! The draws of a frame, with what their shaders declare.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::json;
use vkscope_export::Declarations;
use vkscope_state::{SameStage, Stage};

use super::{Answer, Failure, with_bytes};
use crate::Draw;

#[derive(Default)]
pub struct Listing {
    lines: Vec<u8>,
    /// The number, the part and the position among `declarations` of each line's draw.
    draws: Vec<(u32, Option<u32>, usize)>,
    declarations: Vec<Declarations>,
    positions: HashMap<Vec<SameStage>, usize>,
}

impl Listing {
    pub fn add(&mut self, draw: &Draw) -> std::io::Result<()> {
        let stages = draw.0.bindings.shaders.iter().map(|shader| Arc::clone(&shader.code)).collect();
        self.add_line((draw.index(), draw.part()), &serde_json::to_string(draw)?, stages);
        Ok(())
    }

    pub fn add_line(&mut self, (index, part): (u32, Option<u32>), line: &str, stages: Vec<Arc<Stage>>) {
        let position = self.positions.entry(stages.iter().cloned().map(SameStage).collect()).or_insert_with(|| {
            self.declarations.push(Declarations::of(&stages));
            self.declarations.len() - 1
        });
        self.draws.push((index, part, *position));
        self.lines.extend_from_slice(line.as_bytes());
        self.lines.push(b'\n');
    }

    pub fn finish(self, notes: &[String]) -> Result<Answer, Failure> {
        with_bytes(&json!({ "draws": self.draws, "declarations": self.declarations, "notes": notes }), self.lines)
    }
}

//! Draws whose descriptors lead to an object that is gone.

use vkscope_state::{BadCall, Batch, State, Visitor};

use crate::objects::{BIND, copying_pipeline, submit};
use crate::script::Line;
use crate::{check, visit};

fn destroyed(lines: &[Line]) -> Vec<String> {
    struct Found(Vec<String>);
    impl Visitor<BadCall> for Found {
        fn batch(&mut self, state: &State, batch: &Batch) {
            let found = state.find_destroyed(batch);
            self.0.push(found.map_or("sound".into(), |(draw, cause)| format!("{}: {cause}", draw.command().name)));
        }
    }
    let mut found = Found(Vec::new());
    visit(lines, &mut found);
    found.0
}

#[test]
fn a_destroyed_buffer_counts_only_where_a_shader_uses_it() {
    let work = submit(&format!("{BIND} vkCmdDispatch"));
    check(
        destroyed,
        &format!("{} vkDestroyBuffer buffer=22 {work} vkDestroyBuffer buffer=21 {work}", copying_pipeline()),
        "sound
        vkCmdDispatch: set 0 binding 1 leads to buffer 21, which has been destroyed",
    );
}

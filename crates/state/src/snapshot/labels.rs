//! The debug labels that are open on each queue.

use crate::{Recorded, Step};
use vkscope_capture_format::Writer;
use vkscope_registry::{Args, vk};

use crate::snapshot::kept::Kept;
use crate::snapshot::prologue::Prologue;
use crate::snapshot::{Error, Map};

/// A program that never ends its labels has no use for more.
const MAX_DEPTH: usize = 256;

#[derive(Default)]
pub struct Labels {
    of_queues: Map<vk::QueueId, Stack<Kept>>,
    /// The labels that command buffers have left open.
    of_commands: Map<vk::QueueId, Stack<Recorded>>,
}

/// The calls that began the open labels, the outermost first.
struct Stack<T> {
    begins: Vec<T>,
    depth: usize,
}

impl<T> Default for Stack<T> {
    fn default() -> Self {
        Self { begins: Vec::new(), depth: 0 }
    }
}

impl<T> Stack<T> {
    fn push(&mut self, begin: T) {
        self.depth += 1;
        self.begins.extend((self.depth <= MAX_DEPTH).then_some(begin));
    }

    fn pop(&mut self) {
        self.depth = self.depth.saturating_sub(1);
        self.begins.truncate(self.depth);
    }
}

impl Labels {
    pub fn begin(&mut self, queue: vk::QueueId, call: Kept) {
        self.of_queues.entry(queue).or_default().push(call);
    }

    pub fn end(&mut self, queue: vk::QueueId) {
        self.of_queues.entry(queue).or_default().pop();
    }

    pub fn follow(&mut self, queue: vk::QueueId, step: &Step) {
        match step.call.args() {
            Args::CmdBeginDebugUtilsLabelEXT(_) | Args::CmdDebugMarkerBeginEXT(_) => {
                self.of_commands.entry(queue).or_default().push(step.recorded.clone());
            }
            Args::CmdEndDebugUtilsLabelEXT(_) | Args::CmdDebugMarkerEndEXT(_) => {
                self.of_commands.entry(queue).or_default().pop();
            }
            _ => {}
        }
    }

    pub fn forget(&mut self, id: u64) {
        self.of_queues.remove(&vk::QueueId(id));
        self.of_commands.remove(&vk::QueueId(id));
    }

    /// Begins the labels of a queue again.
    pub fn restore(&self, queue: vk::QueueId, prologue: &mut Prologue, out: &mut Writer) -> Result<(), Error> {
        self.of_queues.get(&queue).into_iter().flat_map(|open| &open.begins).try_for_each(|call| call.write(out))?;
        let mut commands = self.of_commands.get(&queue).into_iter().flat_map(|open| &open.begins);
        commands.try_for_each(|recorded| prologue.repeat(queue, recorded, out))
    }
}

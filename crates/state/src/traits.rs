//! Properties of each `vkCmd` command that follow from its name, computed once for each command.

use std::sync::LazyLock;

use vkscope_registry::table::{Shape, Type};
use vkscope_registry::vk::PipelineBindPoint;
use vkscope_registry::{Command, Task};

#[derive(Clone, Copy, Default)]
pub struct Traits {
    pub is_draw: bool,
    /// The bind point whose shaders it runs.
    pub runs: Option<PipelineBindPoint>,
    /// It changes what is bound or set in its command buffer, and nothing else.
    pub only_binds: bool,
    /// It neither names a buffer or an image, nor changes which ones a draw reaches.
    pub has_no_resources: bool,
}

impl Traits {
    pub fn of(command: &Command) -> Self {
        static BY_ID: LazyLock<Vec<Traits>> = LazyLock::new(|| {
            (0..Command::id_limit() as u32).map(|id| Command::by_id(id).map(Traits::new).unwrap_or_default()).collect()
        });
        BY_ID[command.id as usize]
    }

    fn new(command: &Command) -> Self {
        let verb = command.name.strip_prefix("vkCmd").unwrap_or_default();
        let is_any = |verbs: &[&str]| verbs.iter().any(|start| verb.starts_with(start));
        let points = [
            ("Draw", PipelineBindPoint::GRAPHICS),
            ("Dispatch", PipelineBindPoint::COMPUTE),
            ("TraceRays", PipelineBindPoint::RAY_TRACING_KHR),
        ];
        let runs = points.into_iter().find(|(start, _)| verb.starts_with(start)).map(|(_, point)| point);
        let takes_only_numbers = (command.layout.fields.iter().skip(1))
            .all(|field| matches!((field.shape, field.ty), (Shape::Value, Type::U32 | Type::I32)));
        Self {
            // vk.xml also counts queries, markers and the starts and ends of things as actions; nobody stops at those.
            is_draw: command.task == Task::Action
                && !is_any(&["Begin", "End", "Next", "Set", "Reset", "Write", "Preprocess"]),
            runs,
            only_binds: command.task == Task::State && is_any(&["Bind", "Set", "Push"]),
            has_no_resources: takes_only_numbers && runs.is_some()
                || is_any(&["Set", "PushConstants"]) && !is_any(&["SetDescriptor"]),
        }
    }
}

//! Draws with other shaders or other state than the program's.
//!
//! The call that made each pipeline and shader object is kept, and with it all that the call names. A variant is that
//! call, decoded again and changed. What a pipeline leaves dynamic is set by commands, and set back after the draw.

mod drawing;
mod making;
mod ray_tracing;
mod settings;

use std::hash::{Hash, Hasher};
use std::rc::Rc;
use std::sync::Arc;

use vkscope_registry::vk::{self, ObjectType};
use vkscope_registry::{Adapter, Arena, Args, Call, Command, Role};
use vkscope_state::PipelineState;
use vkscope_state::pipeline_state::GraphicsState;

pub use self::drawing::CurrentDraw;
pub use self::settings::Setting;
use crate::addresses::HandleMap;
use crate::objects::Owned;
use crate::{Draw, Error, Map};

/// SPIR-V to run in place of a stage's own. It gets that stage's specialization constants.
#[derive(Clone)]
pub struct Code {
    words: Arc<[u32]>,
    entry_point: Arc<str>,
    hash: blake3::Hash,
}

impl Code {
    /// The words must be a valid module with this entry point: they go to the driver unchecked.
    pub fn new(words: Vec<u32>, entry_point: &str) -> Self {
        let bytes = Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()).chain(entry_point.bytes()));
        Self { words: words.into(), entry_point: entry_point.into(), hash: blake3::hash(&bytes) }
    }
}

impl PartialEq for Code {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

impl Eq for Code {}

impl Hash for Code {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash.hash(state);
    }
}

/// How a draw departs from the program's. Equal variants of one pipeline are compiled once.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    /// By `VkShaderStageFlagBits`. Only the fragment stage can be taken away or added.
    shaders: std::collections::BTreeMap<u32, Option<Code>>,
    /// For a ray tracing pipeline, which may have many of a stage: one for each of its shaders, or none at all.
    ray_shaders: Vec<Option<Code>>,
    settings: Vec<Setting>,
}

impl Variant {
    #[must_use]
    pub fn with_shader(mut self, stage: vk::ShaderStageFlags, code: Code) -> Self {
        self.shaders.insert(stage.0, Some(code));
        self
    }

    /// Takes one for each shader of the draw, in their order. A shader with `None` stays as it is.
    #[must_use]
    pub fn with_shaders(mut self, draw: &Draw, codes: impl IntoIterator<Item = Option<Code>>) -> Self {
        if let Some(PipelineState::RayTracing { .. }) = draw.bindings.state {
            self.ray_shaders = codes.into_iter().collect();
        } else {
            let pairs = draw.bindings.shaders.iter().zip(codes);
            self.shaders
                .extend(pairs.filter(|(_, code)| code.is_some()).map(|(shader, code)| (shader.code.stage.0, code)));
        }
        self
    }

    #[must_use]
    pub fn without_fragment_shader(mut self) -> Self {
        self.shaders.insert(vk::ShaderStageFlags::FRAGMENT.0, None);
        self
    }

    /// It replaces an earlier setting of its kind.
    #[must_use]
    pub fn with(mut self, setting: Setting) -> Self {
        self.settings.retain(|other| std::mem::discriminant(other) != std::mem::discriminant(&setting));
        self.settings.push(setting);
        self
    }

    /// A variant that leaves every attachment as it is. Its shaders' own stores still happen.
    #[must_use]
    pub fn without_writes(self, state: &GraphicsState) -> Self {
        let quiet =
            self.with(Setting::DepthWrite(false))
                .with(Setting::ColorWriteMasks(vec![0; state.blend.attachments.len()]));
        if state.stencil.test { quiet.with(Setting::StencilWriteMasks([0; 2])) } else { quiet }
    }

    pub fn is_empty(&self) -> bool {
        self.shaders.is_empty() && self.ray_shaders.iter().all(Option::is_none) && self.settings.is_empty()
    }

    /// Combines two variants. Where they disagree, `later` wins.
    #[must_use]
    pub fn and(&self, later: &Self) -> Self {
        let mut both = later.settings.iter().cloned().fold(self.clone(), Self::with);
        both.shaders.extend(later.shaders.clone());
        if !later.ray_shaders.is_empty() {
            both.ray_shaders.clone_from(&later.ray_shaders);
        }
        both
    }
}

/// A call that made pipelines or shader objects.
struct Recipe {
    command: &'static Command,
    arguments: Vec<u8>,
    /// The modules, layouts, render passes and libraries that it names.
    ingredients: Vec<u64>,
}

struct Made {
    recipe: Rc<Recipe>,
    /// Which of the call's objects it is.
    position: usize,
    variants: Map<Variant, Rc<Owned>>,
    /// For each variant of a ray tracing pipeline, its group handles by those of the pipeline itself.
    group_handles: Map<Variant, Rc<HandleMap>>,
}

#[derive(Default)]
pub struct Variants {
    made: Map<u64, Made>,
    /// How many living objects were made from each ingredient, and whether the program has destroyed it.
    held: Map<u64, (usize, bool)>,
}

impl Variants {
    /// Takes any call that the driver has just carried out.
    pub fn note(&mut self, call: &Call, arguments: &[u8], arena: &Arena) -> Result<(), Error> {
        let ids = match call.args() {
            Args::CreateGraphicsPipelines(a) => Vec::from_iter(a.pipelines.iter().map(|id| id.0)),
            Args::CreateComputePipelines(a) => a.pipelines.iter().map(|id| id.0).collect(),
            Args::CreateRayTracingPipelinesKHR(a) => a.pipelines.iter().map(|id| id.0).collect(),
            Args::CreateShadersEXT(a) => a.shaders.iter().map(|id| id.0).collect(),
            _ => return Ok(()),
        };
        let mut named = Ingredients(Vec::new());
        Call::decode_with(call.command.id, arguments, arena, &mut named)?;
        named.0.sort_unstable();
        named.0.dedup();
        let recipe = Rc::new(Recipe { command: call.command, arguments: arguments.to_vec(), ingredients: named.0 });
        for (position, id) in ids.into_iter().enumerate().filter(|(_, id)| *id != 0) {
            recipe.ingredients.iter().for_each(|id| self.held.entry(*id).or_default().0 += 1);
            self.made.insert(
                id,
                Made { recipe: recipe.clone(), position, variants: Map::default(), group_handles: Map::default() },
            );
        }
        Ok(())
    }

    /// The program is done with an object. Returns what may now be destroyed.
    pub fn release(&mut self, id: u64) -> Vec<u64> {
        if let Some((_, is_destroyed)) = self.held.get_mut(&id) {
            *is_destroyed = true;
            return Vec::new();
        }
        let (mut free, mut done) = (vec![id], 0);
        while let Some(id) = free.get(done) {
            done += 1;
            let Some(made) = self.made.remove(id) else { continue };
            for ingredient in &made.recipe.ingredients {
                let Some((users, is_destroyed)) = self.held.get_mut(ingredient) else { continue };
                *users -= 1;
                if *users == 0 {
                    free.extend(is_destroyed.then_some(*ingredient));
                    self.held.remove(ingredient);
                }
            }
        }
        free
    }
}

struct Ingredients(Vec<u64>);

impl Adapter for Ingredients {
    fn handle(&mut self, kind: ObjectType, id: u64, _: Role) -> Result<u64, String> {
        self.0.extend((kind != ObjectType::DEVICE).then_some(id));
        Ok(id)
    }
}

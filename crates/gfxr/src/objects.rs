//! GFXReconstruct's ids as ours, and what else the walker asks about objects.
//!
//! An id stays as it is, so that it matches GFXReconstruct's tools. The exceptions get fresh ones: a snapshot makes some
//! objects more than once, and its own have ids too large for a JSON reader.

use std::cell::RefCell;

use vkscope_registry::vk::{self, ObjectType};
use vkscope_registry::{Context, Role, SubpassTargets, TemplateEntry};
use vkscope_state::State;

use crate::{Map, Set};

const FIRST_FRESH_ID: u64 = 1_000_000_000_000;

#[derive(Default)]
pub struct Ids {
    /// Our id and the type of each living object, by GFXReconstruct's id.
    living: Map<u64, (u64, ObjectType)>,
    /// All that were made since the snapshot began. Outside one, no id comes back after its end.
    pub in_snapshot: Option<Set<u64>>,
    fresh: u64,
    /// What the latest call made, by GFXReconstruct's id, and the fences that it named, by ours.
    pub created: Vec<u64>,
    pub fences: Vec<u64>,
}

impl Ids {
    /// 0 if no such object lives. Handles that Vulkan ignores are written as they were, so they may be anything.
    pub fn of(&self, kind: ObjectType, id: u64) -> u64 {
        self.living.get(&id).filter(|(_, known)| *known == kind).map_or(0, |(ours, _)| *ours)
    }

    /// For an object that ended with its pool or its device.
    pub fn forget(&mut self, ours: u64) {
        if self.living.get(&ours).is_some_and(|(known, _)| *known == ours) {
            self.living.remove(&ours);
        }
    }

    fn meet(&mut self, kind: ObjectType, id: u64, role: Role) -> u64 {
        let ours = match (role, self.of(kind, id)) {
            (Role::Used, ours) | (Role::Retrieved, ours @ 1..) | (Role::Destroyed, ours @ 0) => ours,
            (Role::Destroyed, ours) => {
                self.living.remove(&id);
                ours
            }
            (Role::Created | Role::Retrieved, _) => self.create(kind, id),
        };
        if kind == ObjectType::FENCE {
            self.fences.push(ours);
        }
        ours
    }

    fn create(&mut self, kind: ObjectType, id: u64) -> u64 {
        let is_repeated = self.in_snapshot.as_mut().is_some_and(|made| !made.insert(id));
        let mut ours = id;
        if is_repeated || id >= FIRST_FRESH_ID || self.living.contains_key(&id) {
            (ours, self.fresh) = (FIRST_FRESH_ID + self.fresh, self.fresh + 1);
        }
        self.living.insert(id, (ours, kind));
        self.created.push(id);
        ours
    }
}

pub struct Objects<'o> {
    ids: RefCell<&'o mut Ids>,
    state: &'o State,
}

impl<'o> Objects<'o> {
    pub fn for_one_call(ids: &'o mut Ids, state: &'o State) -> Self {
        ids.created.clear();
        ids.fences.clear();
        Self { ids: RefCell::new(ids), state }
    }
}

impl Context for Objects<'_> {
    fn id(&self, kind: ObjectType, id: u64, role: Role) -> u64 {
        self.ids.borrow_mut().meet(kind, id, role)
    }

    fn unknown_structure(&self, _: vk::StructureType) {}

    fn is_secondary(&self, command_buffer: vk::CommandBufferId) -> bool {
        self.state.is_secondary(command_buffer)
    }

    fn subpass_targets(&self, pass: vk::RenderPassId, subpass: u32) -> Option<SubpassTargets> {
        self.state.subpass_targets(pass, subpass)
    }

    fn template_entries(&self, template: vk::DescriptorUpdateTemplateId) -> Option<Vec<TemplateEntry>> {
        self.state.template_entries(template).map(<[_]>::to_vec)
    }

    fn host_copy_size(&self, _: vk::ImageId, _: vk::HostImageCopyFlags, _: &vk::MemoryToImageCopy) -> Option<usize> {
        None
    }
}

//! Long arrays of descriptors, and the buffers that addresses reach, as values that draws share.
//!
//! A bindless renderer binds 100,000 descriptors at every draw. Listing them each time would cost far more than the
//! draw, so a long array is one [`Binding`], and its elements are listed again only when they may have changed.

use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::ser::{Serialize, SerializeStruct, Serializer};
use vkscope_registry::Args;
use vkscope_registry::vk::{self, ObjectType, ShaderStageFlags};

use crate::draws::Gatherer;
use crate::{Binding, BufferRange, HeapKind, Map, ResourceBindings, Role, Slot, Stage, State, Target};

/// An array with more elements than this is one binding.
pub const MAX_SEPARATE_ELEMENTS: usize = 16;
/// Forgetting arrays costs only time.
const MAX_CACHED_ELEMENTS: usize = 1 << 22;

/// The elements of an array, in the order of their [positions](Binding::position).
pub struct BindingArray {
    /// No other array of this process has it, so it can stand for the elements in a cache.
    pub id: u64,
    pub elements: Vec<Binding>,
}

impl BindingArray {
    /// There are several if variables of different types reach the same descriptor.
    pub fn at(&self, position: u64) -> &[Binding] {
        let rest = &self.elements[self.elements.partition_point(|element| element.position() < position)..];
        &rest[..rest.partition_point(|element| element.position() == position)]
    }
}

impl PartialEq for BindingArray {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for BindingArray {}

impl Hash for BindingArray {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl Serialize for BindingArray {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut fields = out.serialize_struct("BindingArray", 1)?;
        fields.serialize_field("count", &self.elements.len())?;
        fields.end()
    }
}

/// What the elements of one array have in common. A lone descriptor is an array of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
pub enum ArrayName {
    Binding { set: u32, binding: u32 },
    Heap(HeapKind),
    Addresses,
}

impl Binding {
    /// `None` unless shaders reach it through a descriptor or an address.
    pub fn array_name(&self) -> Option<ArrayName> {
        match self.slot {
            Slot::Descriptor { set, binding, .. } | Slot::Array { set, binding, .. } => {
                Some(ArrayName::Binding { set, binding })
            }
            Slot::Heap { heap, .. } | Slot::WholeHeap { heap } => Some(ArrayName::Heap(heap)),
            _ => (self.role == Role::Address).then_some(ArrayName::Addresses),
        }
    }

    /// What tells it from the other elements of its array: its index, its offset in a heap, or its buffer's id.
    pub fn position(&self) -> u64 {
        match self.slot {
            Slot::Descriptor { element, .. } => element.into(),
            Slot::Heap { heap_offset, .. } => heap_offset,
            _ => self.target.resource().unwrap_or(0),
        }
    }

    pub fn array(&self) -> Option<&Arc<BindingArray>> {
        if let Target::Array(array) = &self.target { Some(array) } else { None }
    }

    /// The elements if it is an array, and else itself.
    pub fn elements(&self) -> &[Self] {
        self.array().map_or(std::slice::from_ref(self), |array| &array.elements)
    }

    /// `elements` are not empty.
    fn of_array(elements: &[Self]) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let first = elements.iter().find(|element| element.used).unwrap_or(&elements[0]);
        let slot = match first.slot {
            Slot::Descriptor { set, binding, descriptor_type, stages, used_by, .. } => {
                Slot::Array { set, binding, descriptor_type, stages, used_by }
            }
            Slot::Heap { heap, .. } => Slot::WholeHeap { heap },
            _ => Slot::Argument {},
        };
        let array = BindingArray { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), elements: elements.to_vec() };
        let written = elements.iter().any(|element| element.written);
        Self { slot, written, target: Target::Array(Arc::new(array)), resource_name: None, ..first.clone() }
    }
}

impl ResourceBindings {
    /// With each array's elements in its place.
    #[must_use]
    pub fn unfolded(self) -> Self {
        Self { inputs: Vec::from_iter(unfold(&self.inputs)), outputs: Vec::from_iter(unfold(&self.outputs)), ..self }
    }
}

/// Each array gives way to its elements. An element that follows its array, since it was accessed, comes only once.
pub fn unfold(list: &[Binding]) -> impl Iterator<Item = Binding> {
    let runs = list.chunk_by(|one, next| next.array().is_none() && one.array_name() == next.array_name());
    runs.flat_map(|run| {
        let (first, mut accessed) = (&run[0], run[1..].iter().peekable());
        let (all, is_array) = first.array().map_or((run, false), |array| (&array.elements[..], true));
        all.iter().map(move |element| {
            let own = accessed.next_if(|own| is_array && (&own.slot, &own.target) == (&element.slot, &element.target));
            own.cloned().unwrap_or_else(|| Binding {
                accessed: if is_array { first.accessed } else { element.accessed },
                ..element.clone()
            })
        })
    })
}

fn folded(list: Vec<Binding>) -> Vec<Binding> {
    if list.len() <= MAX_SEPARATE_ELEMENTS {
        return list;
    }
    let mut folded = Vec::new();
    for run in list.chunk_by(|one, next| one.array_name() == next.array_name()) {
        match run.len() > MAX_SEPARATE_ELEMENTS {
            true => folded.push(Binding::of_array(run)),
            false => folded.extend_from_slice(run),
        }
    }
    folded
}

/// What holds the elements.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Holder {
    Set(vk::DescriptorSetId),
    /// Descriptor buffers and heaps.
    Memory,
    Addresses,
}

/// All else that the listed elements depend on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum View {
    Binding {
        /// With the type and the length that its layout declares.
        place: (u32, u32, vk::DescriptorType, u32),
        /// In a descriptor buffer.
        address: u64,
        stages: ShaderStageFlags,
        used_by: ShaderStageFlags,
        is_written: bool,
        name: Option<Arc<str>>,
    },
    Mappings(Vec<SameStage>, [Option<BufferRange>; 2]),
    Heap(HeapKind, BufferRange, Vec<(i32, (ShaderStageFlags, bool))>),
    Addresses {
        device: Option<vk::DeviceId>,
        is_written: bool,
    },
}

/// Compares by address, which it keeps unique.
#[derive(Clone)]
pub struct SameStage(pub Arc<Stage>);

impl PartialEq for SameStage {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for SameStage {}

impl Hash for SameStage {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

#[derive(Clone, Default)]
struct Cached {
    /// Inputs and outputs.
    lists: Map<Holder, Map<View, [Vec<Binding>; 2]>>,
    /// How many have been added since it was last empty.
    elements: usize,
    /// The changes to descriptor buffers and heaps that it has seen.
    memory_version: u64,
}

#[derive(Default)]
pub(crate) struct Arrays(Mutex<Cached>);

impl Arrays {
    fn lock(&self) -> MutexGuard<'_, Cached> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clone for Arrays {
    fn clone(&self) -> Self {
        Self(Mutex::new(self.lock().clone()))
    }
}

impl State {
    /// Call this after the objects have been tracked.
    pub(crate) fn track_arrays(&mut self, args: Args) {
        let cached = self.arrays.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        if cached.lists.is_empty() {
            return;
        }
        let mut outdate = |holder| drop(cached.lists.remove(&holder));
        let mut outdates_all = false;
        match args {
            Args::UpdateDescriptorSets(a) => {
                a.descriptor_writes.iter().for_each(|write| outdate(Holder::Set(write.dst_set)));
                a.descriptor_copies.iter().for_each(|copy| outdate(Holder::Set(copy.dst_set)));
            }
            Args::UpdateDescriptorSetWithTemplate(a) => outdate(Holder::Set(a.descriptor_set)),
            Args::GetBufferDeviceAddress(_) => outdate(Holder::Addresses),
            Args::SetDebugUtilsObjectNameEXT(_) | Args::DebugMarkerSetObjectNameEXT(_) => outdates_all = true,
            _ => {}
        }
        for (id, object) in self.objects.ended() {
            match object.kind {
                ObjectType::DESCRIPTOR_SET => outdate(Holder::Set(vk::DescriptorSetId(*id))),
                ObjectType::BUFFER | ObjectType::BUFFER_VIEW | ObjectType::IMAGE | ObjectType::IMAGE_VIEW => {
                    outdates_all = true
                }
                ObjectType::DESCRIPTOR_SET_LAYOUT => outdate(Holder::Memory),
                _ => {}
            }
        }
        if outdates_all {
            *cached = Cached::default();
        }
    }
}

impl Gatherer<'_> {
    /// Adds the inputs and outputs that `list` adds, with each long array as one binding.
    ///
    /// With a key, the result is kept for later draws, unless `list` returns that it depends on more than the key.
    pub(crate) fn arrays(&mut self, key: Option<(Holder, View)>, list: impl FnOnce(&mut Self) -> bool) {
        let state = self.state;
        let known = key.as_ref().and_then(|(holder, view)| {
            let (mut cached, version) = (state.arrays.lock(), state.heaps.version + state.descriptor_buffers.version);
            if std::mem::replace(&mut cached.memory_version, version) != version {
                cached.lists.remove(&Holder::Memory);
            }
            cached.lists.get(holder)?.get(view).cloned()
        });
        let [inputs, outputs] = known.unwrap_or_else(|| {
            let (inputs, outputs) = (self.bindings.inputs.len(), self.bindings.outputs.len());
            let is_lasting = list(self);
            let count = self.bindings.inputs.len() - inputs;
            let lists = [self.bindings.inputs.split_off(inputs), self.bindings.outputs.split_off(outputs)].map(folded);
            if let Some((holder, view)) = key.filter(|_| is_lasting) {
                let mut cached = state.arrays.lock();
                if cached.elements > MAX_CACHED_ELEMENTS {
                    (cached.lists, cached.elements) = (Map::default(), 0);
                }
                cached.elements += 1 + count;
                cached.lists.entry(holder).or_default().insert(view, lists.clone());
            }
            lists
        });
        self.bindings.inputs.extend(inputs);
        self.bindings.outputs.extend(outputs);
    }
}

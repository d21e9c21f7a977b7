//! Where the bindings of a set lie in a descriptor buffer, on the captured driver and on this one.

use std::cell::OnceCell;
use std::rc::Rc;

use ash::vk as raw;
use vkscope_registry::vk::{self, DescriptorType as Type, Structure};
use vkscope_registry::{Args, Call};

use crate::device::Device;
use crate::gpu::Objects;
use crate::{Error, Map};

type Properties<'a> = vk::PhysicalDeviceDescriptorBufferPropertiesEXT<'a>;

const ROBUST: &str = "robustBufferAccess";

/// The sizes of one driver's descriptors.
#[derive(Clone, Copy)]
pub struct DescriptorSizes(Properties<'static>);

impl DescriptorSizes {
    /// Reads the sizes from a query that the captured driver answered.
    pub fn told_by(args: Args) -> Option<(u64, Self)> {
        let Args::GetPhysicalDeviceProperties2(a) = args else { return None };
        let told = a.properties.get()?.next.find::<Properties>()?;
        // SAFETY: the chain is all that the struct borrows, and it is left behind.
        let owned =
            unsafe { std::mem::transmute::<Properties, Properties>(Properties { next: vk::Next::NULL, ..*told }) };
        Some((a.physical_device.0, Self(owned)))
    }

    fn of(device: &Device) -> Self {
        let mut found = Properties::empty();
        let mut all = raw::PhysicalDeviceProperties2 { p_next: (&raw mut found).cast(), ..Default::default() };
        // SAFETY: callers know that the device has descriptor buffers.
        unsafe { device.driver.instance.get_physical_device_properties2(device.physical.handle, &mut all) };
        Self(found)
    }

    fn stride(&self, types: &[Type], is_robust: bool) -> usize {
        types.iter().map(|ty| self.get(*ty, is_robust)).max().unwrap_or(0)
    }

    fn get(&self, ty: Type, is_robust: bool) -> usize {
        let of = &self.0;
        let either = |plain, robust| if is_robust { robust } else { plain };
        match ty {
            Type::SAMPLER => of.sampler_descriptor_size,
            Type::COMBINED_IMAGE_SAMPLER => of.combined_image_sampler_descriptor_size,
            Type::SAMPLED_IMAGE => of.sampled_image_descriptor_size,
            Type::STORAGE_IMAGE => of.storage_image_descriptor_size,
            Type::INPUT_ATTACHMENT => of.input_attachment_descriptor_size,
            Type::ACCELERATION_STRUCTURE_KHR => of.acceleration_structure_descriptor_size,
            Type::UNIFORM_TEXEL_BUFFER => {
                either(of.uniform_texel_buffer_descriptor_size, of.robust_uniform_texel_buffer_descriptor_size)
            }
            Type::STORAGE_TEXEL_BUFFER => {
                either(of.storage_texel_buffer_descriptor_size, of.robust_storage_texel_buffer_descriptor_size)
            }
            Type::UNIFORM_BUFFER => either(of.uniform_buffer_descriptor_size, of.robust_uniform_buffer_descriptor_size),
            Type::STORAGE_BUFFER => either(of.storage_buffer_descriptor_size, of.robust_storage_buffer_descriptor_size),
            Type::INLINE_UNIFORM_BLOCK => 1,
            _ => 0,
        }
    }
}

impl Device {
    /// Whether draws get copies of the program's descriptor buffers, in this driver's own layout.
    pub fn copies_descriptor_buffers(&self) -> bool {
        self.capabilities.features.contains("descriptorBuffer") && !self.is_captured()
    }

    /// The size of the descriptor that a `vkGetDescriptorEXT` returns on this driver, if it may differ from the
    /// captured.
    pub fn room_for_descriptor(&self, call: &Call) -> Option<usize> {
        let Args::GetDescriptorEXT(a) = call.args() else { return None };
        let ty = a.descriptor_info.get().filter(|_| self.copies_descriptor_buffers())?.ty;
        Some(self.descriptor_sizes().get(ty, self.capabilities.features.contains(ROBUST)))
    }

    fn descriptor_sizes(&self) -> &DescriptorSizes {
        self.descriptor_sizes.get_or_init(|| DescriptorSizes::of(self))
    }

    pub(super) fn descriptor_buffer_properties(&self) -> &Properties<'static> {
        &self.descriptor_sizes().0
    }
}

pub struct BufferLayout {
    /// On this driver.
    pub size: usize,
    pub bindings: Vec<BufferBinding>,
}

pub struct BufferBinding {
    pub number: u32,
    /// A mutable binding has several.
    pub types: Vec<Type>,
    pub count: usize,
    /// Known once the program has asked.
    pub captured_offset: OnceCell<usize>,
    pub offset: usize,
    pub stride: usize,
}

#[derive(Default)]
pub struct BufferLayouts {
    /// A program may ask for these after it has made its layouts.
    pub captured_sizes: Option<DescriptorSizes>,
    of_sets: Map<u64, Rc<BufferLayout>>,
    of_pipelines: Map<u64, Vec<Option<Rc<BufferLayout>>>>,
}

impl BufferLayouts {
    pub fn get(&self, layout: vk::PipelineLayoutId, set: u32) -> Option<Rc<BufferLayout>> {
        self.of_pipelines.get(&layout.0)?.get(set as usize)?.clone()
    }

    /// The captured offset and stride of each binding.
    pub fn as_captured(&self, device: &Device, layout: &BufferLayout) -> Result<Vec<(usize, usize)>, Error> {
        let unknown = || Error::Device("the capture does not tell the sizes of its driver's descriptors".into());
        let captured = self.captured_sizes.as_ref().ok_or_else(unknown)?;
        let is_split = [captured, device.descriptor_sizes()]
            .iter()
            .any(|of| !of.0.combined_image_sampler_descriptor_single_array.get());
        let was_robust = device.capabilities.features.contains(ROBUST) || device.capabilities.missing.contains(ROBUST);
        let place = |(position, binding): (usize, &BufferBinding)| {
            let refuse =
                |cause| Error::Device(format!("binding {} of a set in a descriptor buffer {cause}", binding.number));
            if is_split && binding.types == [Type::COMBINED_IMAGE_SAMPLER] && binding.count > 1 {
                return Err(refuse(
                    "is an array of combined image samplers, which one of the two drivers splits in two",
                ));
            }
            // A program may take for granted that the first binding is at the start.
            let offset = binding.captured_offset.get().copied().or((position == 0).then_some(0));
            let offset = offset.ok_or_else(|| refuse("has an offset that the program never asked for"))?;
            Ok((offset, captured.stride(&binding.types, was_robust)))
        };
        layout.bindings.iter().enumerate().map(place).collect()
    }

    pub fn forget(&mut self, id: u64) {
        self.of_sets.remove(&id);
        self.of_pipelines.remove(&id);
    }
}

impl Objects {
    /// Call this after a call that has been issued.
    pub fn learn_buffer_layout(&mut self, call: &Call) -> Result<(), Error> {
        let layouts = &mut self.descriptor_buffers.layouts;
        match call.args() {
            Args::CreateDescriptorSetLayout(a) if self.device.copies_descriptor_buffers() => {
                let Some((info, &id)) = a.create_info.get().zip(a.set_layout.get()) else { return Ok(()) };
                use vk::DescriptorSetLayoutCreateFlags as Flags;
                let is_elsewhere =
                    info.flags.intersects(Flags::PUSH_DESCRIPTOR | Flags::EMBEDDED_IMMUTABLE_SAMPLERS_EXT);
                if info.flags.intersects(Flags::DESCRIPTOR_BUFFER_EXT) && !is_elsewhere {
                    let layout = lay_out(&self.device, info, self.handles.get(id)?);
                    layouts.of_sets.insert(id.0, Rc::new(layout));
                }
            }
            Args::CreatePipelineLayout(a) if !layouts.of_sets.is_empty() => {
                let Some((info, id)) = a.create_info.get().zip(a.pipeline_layout.get()) else { return Ok(()) };
                let sets = info.set_layouts.iter().map(|set| layouts.of_sets.get(&set.0).cloned()).collect();
                layouts.of_pipelines.insert(id.0, sets);
            }
            Args::GetDescriptorSetLayoutBindingOffsetEXT(a) => {
                let mut bindings = layouts.of_sets.get(&a.layout.0).into_iter().flat_map(|layout| &layout.bindings);
                if let Some((binding, offset)) = bindings.find(|of| of.number == a.binding).zip(a.offset.get()) {
                    binding.captured_offset.get_or_init(|| *offset as usize);
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn lay_out(
    device: &Device,
    info: &vk::DescriptorSetLayoutCreateInfo,
    handle: raw::DescriptorSetLayout,
) -> BufferLayout {
    let lists = info.next.find::<vk::MutableDescriptorTypeCreateInfoEXT>();
    let (functions, mut size, mut bindings) = (&device.descriptor_buffer, 0, Vec::new());
    for (position, binding) in info.bindings.iter().enumerate().filter(|(_, binding)| binding.descriptor_count > 0) {
        let list = lists.and_then(|lists| lists.mutable_descriptor_type_lists.get().get(position));
        let list = list.filter(|_| binding.descriptor_type == Type::MUTABLE_EXT);
        let types = list.map_or(vec![binding.descriptor_type], |list| list.descriptor_types.to_vec());
        let mut offset = 0;
        // SAFETY: the layout is this device's, is for descriptor buffers, and has the binding.
        unsafe {
            (functions.get_descriptor_set_layout_binding_offset_ext)(
                device.raw.handle(),
                handle,
                binding.binding,
                &mut offset,
            )
        };
        bindings.push(BufferBinding {
            number: binding.binding,
            count: binding.descriptor_count as usize,
            captured_offset: OnceCell::new(),
            offset: offset as usize,
            stride: device.descriptor_sizes().stride(&types, device.capabilities.features.contains(ROBUST)),
            types,
        });
    }
    // SAFETY: as above.
    unsafe { (functions.get_descriptor_set_layout_size_ext)(device.raw.handle(), handle, &mut size) };
    bindings.sort_by_key(|binding| binding.number);
    BufferLayout { size: size as usize, bindings }
}

//! What a capture must know of a device, which GFXReconstruct keeps in blocks of its own.

use vkscope_capture_format::{DeviceInfo, Record};
use vkscope_registry::vk::{self, ObjectType, Pointer, Structure};
use vkscope_registry::{Args, Call, args};

use crate::blocks::{Block, Fields};
use crate::error::Fault;
use crate::objects::Ids;
use crate::output::Output;
use crate::{Map, Set};

#[derive(Default)]
pub struct Devices {
    known: Map<vk::PhysicalDeviceId, DeviceInfo>,
    /// Those whose properties the program has asked for, and so are known with their limits.
    asked: Set<vk::PhysicalDeviceId>,
    first_queues: Map<vk::DeviceId, vk::QueueId>,
}

impl Devices {
    pub fn first_queue(&self, device: vk::DeviceId) -> Option<vk::QueueId> {
        self.first_queues.get(&device).copied()
    }

    fn learn(&mut self, id: vk::PhysicalDeviceId, properties: &vk::PhysicalDeviceProperties) -> &mut DeviceInfo {
        let device = self.known.entry(id).or_default();
        device.name = text(&properties.device_name);
        (device.vendor_id, device.device_id) = (properties.vendor_id, properties.device_id);
        (device.api_version, device.driver_version) = (properties.api_version, properties.driver_version);
        device
    }

    pub fn properties(&mut self, out: &mut Output, ids: &Ids, mut block: Block) -> Result<(), Fault> {
        let physical_device = physical_device(ids, &mut block)?;
        let mut properties = vk::PhysicalDeviceProperties {
            api_version: block.u32()?,
            driver_version: block.u32()?,
            vendor_id: block.u32()?,
            device_id: block.u32()?,
            device_type: vk::PhysicalDeviceType(block.u32()?.cast_signed()),
            pipeline_cache_uuid: block.array()?,
            ..Structure::empty()
        };
        let name = block.u32().and_then(|length| block.text(length.into()))?;
        let room = properties.device_name.len() - 1;
        properties.device_name[..room].iter_mut().zip(name).for_each(|(place, letter)| *place = letter);
        self.learn(physical_device, &properties);
        if self.asked.contains(&physical_device) {
            return Ok(());
        }
        // SAFETY: the properties outlive the query.
        unsafe {
            out.query(args::GetPhysicalDeviceProperties { physical_device, properties: Pointer::from_raw(&properties) })
        }
    }

    /// Learns from the program's own questions, and names a device before the call that makes it.
    pub fn describe(&mut self, out: &mut Output, call: &Call) -> Result<(), Fault> {
        let id = vk::PhysicalDeviceId(call.dispatchable());
        let (properties, chain) = match call.args() {
            Args::GetPhysicalDeviceProperties(a) => (a.properties.get(), vk::Next::NULL),
            Args::GetPhysicalDeviceProperties2(a) => {
                a.properties.get().map_or((None, vk::Next::NULL), |all| (Some(&all.properties), all.next))
            }
            Args::CreateDevice(_) if !call.failed() => {
                return self.known.get(&id).map_or(Ok(()), |device| out.record(Record::Device(device.clone())));
            }
            _ => {
                for queue in call.outputs().iter().filter(|output| output.kind == ObjectType::QUEUE) {
                    self.first_queues.entry(vk::DeviceId(call.dispatchable())).or_insert(vk::QueueId(queue.id));
                }
                return Ok(());
            }
        };
        let Some(properties) = properties else { return Ok(()) };
        self.asked.insert(id);
        let device = self.learn(id, properties);
        let driver = chain.find::<vk::PhysicalDeviceDriverProperties>().map(|it| (&it.driver_name, &it.driver_info));
        let core = chain.find::<vk::PhysicalDeviceVulkan12Properties>().map(|it| (&it.driver_name, &it.driver_info));
        if let Some((name, info)) = driver.or(core) {
            (device.driver_name, device.driver_info) = (text(name), text(info));
        }
        Ok(())
    }
}

pub fn memory_properties(out: &mut Output, ids: &Ids, mut block: Block) -> Result<(), Fault> {
    let physical_device = physical_device(ids, &mut block)?;
    let (memory_type_count, memory_heap_count) = (block.u32()?, block.u32()?);
    let mut all = vk::PhysicalDeviceMemoryProperties { memory_type_count, memory_heap_count, ..Structure::empty() };
    let too_many = || Fault::damaged("it has more memory types or heaps than Vulkan allows");
    for ty in all.memory_types.get_mut(..memory_type_count as usize).ok_or_else(too_many)? {
        (ty.property_flags.0, ty.heap_index) = (block.u32()?, block.u32()?);
    }
    for heap in all.memory_heaps.get_mut(..memory_heap_count as usize).ok_or_else(too_many)? {
        (heap.size, heap.flags.0) = (block.u64()?, block.u32()?);
    }
    // SAFETY: the properties outlive the query.
    unsafe {
        let memory_properties = Pointer::from_raw(&all);
        out.query(args::GetPhysicalDeviceMemoryProperties { physical_device, memory_properties })
    }
}

fn physical_device(ids: &Ids, block: &mut Block) -> Result<vk::PhysicalDeviceId, Fault> {
    let id = block.u64()?;
    // The block may come before the call that lists the device.
    Ok(vk::PhysicalDeviceId(Some(ids.of(ObjectType::PHYSICAL_DEVICE, id)).filter(|id| *id != 0).unwrap_or(id)))
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes.split(|byte| *byte == 0).next().unwrap_or_default()).into_owned()
}

//! Calls that write a descriptor's bytes wherever the program points, which is often mapped memory.
//!
//! A replay must learn a descriptor before it meets the bytes in memory. Another thread's submit could find them there
//! before the call is logged, so the driver writes to memory of ours, and the program gets the bytes after the logging.

use vkscope_registry::vk::{self, DescriptorType};
use vkscope_registry::{Role, args};

use crate::chain::Copies;
use crate::dispatch::Table;
use crate::intercept::{Downstream, counted};
use crate::recorder::Recorder;

/// Runs and logs such a call. Returns `None` for any other.
pub fn record(recorder: &Recorder, device: &Table, downstream: &mut Downstream) -> Option<()> {
    let (mut held, copies) = (Held::default(), Copies::default());
    // SAFETY: the counts are those of the arrays, and `held` and `copies` outlive the call.
    unsafe {
        if let Some(call) = downstream.arguments::<args::GetDescriptorEXT>() {
            call.descriptor = held.divert(call.descriptor, call.data_size, None).address;
        } else if let Some(call) = downstream.arguments::<args::WriteSamplerDescriptorsEXT>() {
            let size = descriptor_size(device, DescriptorType::SAMPLER);
            let ranges = counted(call.descriptors, call.sampler_count).iter();
            call.descriptors =
                copies.keep_all(&Vec::from_iter(ranges.map(|to| held.divert(to.address, to.size, size))));
        } else {
            let call = downstream.arguments::<args::WriteResourceDescriptorsEXT>()?;
            let pairs =
                counted(call.resources, call.resource_count).iter().zip(counted(call.descriptors, call.resource_count));
            let ranges = pairs.map(|(info, to)| {
                let size = descriptor_size(device, info.ty).filter(|_| !has_several_parts(recorder, device, info));
                held.divert(to.address, to.size, size)
            });
            call.descriptors = copies.keep_all(&Vec::from_iter(ranges));
        }
    }
    downstream.invoke();
    recorder.log(device, &downstream.call).run(recorder, device);
    Some(())
}

/// Bytes on their way to the program. It gets them when this is dropped, and so even if the logging panics.
#[derive(Default)]
struct Held(Vec<(*mut u8, Vec<u8>)>);

impl Held {
    /// The program's range may be longer than the descriptor. The driver leaves the rest alone, and so do we.
    ///
    /// # Safety
    /// `destination` has `room` bytes that can be written for as long as `self` lives. So long does the result last.
    unsafe fn divert<'a>(
        &mut self,
        destination: vk::Array<u8>,
        room: usize,
        size: Option<usize>,
    ) -> vk::HostAddressRangeEXT<'a> {
        // SAFETY: by the contract above.
        unsafe {
            let mut bytes = match size {
                Some(size) => vec![0; size.min(room)],
                None => std::slice::from_raw_parts(destination.raw(), room).to_vec(),
            };
            let range = vk::HostAddressRangeEXT { address: vk::Array::from_raw(bytes.as_mut_ptr()), size: bytes.len() };
            self.0.push((destination.raw().cast_mut(), bytes));
            range
        }
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        for (destination, bytes) in &self.0 {
            // SAFETY: by the contract of `divert`.
            unsafe { destination.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        }
    }
}

fn descriptor_size(device: &Table, descriptor_type: DescriptorType) -> Option<usize> {
    let physical_device = device.physical.get()?.handle;
    let question = args::GetPhysicalDeviceDescriptorSizeEXT { physical_device, descriptor_type, result: 0 };
    // SAFETY: the physical device is this device's, which has descriptor heaps.
    usize::try_from(unsafe { device.call(question) }?.result).ok().filter(|size| *size > 0)
}

/// An image with a Y′CbCr conversion, or a subsampled one, may take the room of several descriptors.
fn has_several_parts(recorder: &Recorder, device: &Table, info: &vk::ResourceDescriptorInfoEXT) -> bool {
    if info.ty != DescriptorType::SAMPLED_IMAGE {
        return false;
    }
    // SAFETY: the type selects this member.
    unsafe { info.data.image }.get().and_then(|image| image.view.get()).is_some_and(|view| {
        let id = vk::ImageId(recorder.ids.id(device.scope.key(vk::ObjectType::IMAGE, view.image.0), Role::Used));
        let flags = recorder.model().cursor.state.image(id).map(|image| image.flags).unwrap_or_default();
        view.next.find::<vk::SamplerYcbcrConversionInfo>().is_some()
            || flags.intersects(vk::ImageCreateFlags::SUBSAMPLED_EXT)
    })
}

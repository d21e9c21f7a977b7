use vkscope_registry::vk::Structure;

use super::*;
use crate::snapshot::kept::{Out, one, write_call};

const SUCCESS: vk::Result = vk::Result::SUCCESS;

impl Out for LiveObjects {
    fn put(&mut self, record: &Record<'_>) -> Result<(), Error> {
        self.take(record)
    }
}

/// Each frame replaces the swapchain, and makes and destroys a layout. A pipeline layout made from the first lives on.
fn frame(live_objects: &mut LiveObjects, number: u64) -> Result<(), Error> {
    let (device, allocator, arena) = (vk::DeviceId(1), Default::default(), Arena::default());
    let (swapchain, old_swapchain) = (vk::SwapchainIdKHR(10 * number), vk::SwapchainIdKHR(10 * (number - 1)));
    let info = vk::SwapchainCreateInfoKHR { old_swapchain, ..Structure::empty() };
    let create = args::CreateSwapchainKHR {
        device,
        create_info: one(&info),
        allocator,
        swapchain: one(&swapchain),
        result: SUCCESS,
    };
    write_call(create, live_objects)?;
    write_call(args::DestroySwapchainKHR { device, swapchain: old_swapchain, allocator }, live_objects)?;

    let (layout, info) = (vk::DescriptorSetLayoutId(10 * number + 1), Structure::empty());
    let create = args::CreateDescriptorSetLayout {
        device,
        create_info: one(&info),
        allocator,
        set_layout: one(&layout),
        result: SUCCESS,
    };
    write_call(create, live_objects)?;
    if number == 1 {
        let info = vk::PipelineLayoutCreateInfo {
            set_layout_count: 1,
            set_layouts: arena.array(&[layout]),
            ..Structure::empty()
        };
        let pipeline_layout = one(&vk::PipelineLayoutId(2));
        write_call(
            args::CreatePipelineLayout { device, create_info: one(&info), allocator, pipeline_layout, result: SUCCESS },
            live_objects,
        )?;
    }
    write_call(args::DestroyDescriptorSetLayout { device, descriptor_set_layout: layout, allocator }, live_objects)
}

#[test]
fn destroyed_objects_are_kept_only_while_a_living_one_was_made_from_them() -> Result<(), Error> {
    let mut live_objects = LiveObjects::default();
    for number in 1..=2000 {
        frame(&mut live_objects, number)?;
        assert!(live_objects.objects.len() < 2 * FEW_OBJECTS);
    }
    live_objects.sweep();
    assert_eq!(BTreeSet::from_iter(live_objects.objects.keys().copied()), BTreeSet::from([2, 11, 20_000]));
    Ok(())
}

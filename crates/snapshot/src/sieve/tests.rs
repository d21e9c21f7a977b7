use vkscope_api::vk::Structure;

use super::*;
use crate::kept::{Out, one, write_call};

const SUCCESS: vk::Result = vk::Result::SUCCESS;

impl Out for Sieve {
    fn put(&mut self, record: &Record<'_>) -> Result<(), Error> {
        self.take(record)
    }
}

/// Each frame replaces the swapchain, and makes and destroys a layout. A pipeline layout made from the first lives on.
fn frame(sieve: &mut Sieve, number: u64) -> Result<(), Error> {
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
    write_call(create, sieve)?;
    write_call(args::DestroySwapchainKHR { device, swapchain: old_swapchain, allocator }, sieve)?;

    let (layout, info) = (vk::DescriptorSetLayoutId(10 * number + 1), Structure::empty());
    let create = args::CreateDescriptorSetLayout {
        device,
        create_info: one(&info),
        allocator,
        set_layout: one(&layout),
        result: SUCCESS,
    };
    write_call(create, sieve)?;
    if number == 1 {
        let info = vk::PipelineLayoutCreateInfo {
            set_layout_count: 1,
            set_layouts: arena.array(&[layout]),
            ..Structure::empty()
        };
        let pipeline_layout = one(&vk::PipelineLayoutId(2));
        write_call(
            args::CreatePipelineLayout { device, create_info: one(&info), allocator, pipeline_layout, result: SUCCESS },
            sieve,
        )?;
    }
    write_call(args::DestroyDescriptorSetLayout { device, descriptor_set_layout: layout, allocator }, sieve)
}

#[test]
fn destroyed_objects_are_kept_only_while_a_living_one_was_made_from_them() -> Result<(), Error> {
    let mut sieve = Sieve::default();
    for number in 1..=2000 {
        frame(&mut sieve, number)?;
        assert!(sieve.objects.len() < 2 * FEW_OBJECTS);
    }
    sieve.sweep();
    assert_eq!(BTreeSet::from_iter(sieve.objects.keys().copied()), BTreeSet::from([2, 11, 20_000]));
    Ok(())
}

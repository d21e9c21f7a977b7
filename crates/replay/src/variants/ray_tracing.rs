//! Variants of ray tracing pipelines. A variant has group handles of its own, so it needs its own binding tables.

use std::rc::Rc;

use ash::vk::{self as raw, Handle as _};
use vkscope_registry::vk;
use vkscope_state::State;

use super::Variant;
use super::making::{Stages, drop_derivation};
use crate::Error;
use crate::addresses::{Handle, HandleMap};
use crate::gpu::Gpu;
use crate::objects::Owned;

impl Gpu {
    /// A pipeline's own shaders come first, and then those of each library.
    pub(super) fn ray_tracing_libraries(
        &mut self,
        state: &State,
        info: &vk::RayTracingPipelineCreateInfoKHR,
        variant: &Variant,
    ) -> Result<Vec<vk::PipelineId>, Error> {
        let (mut codes, mut libraries) = (variant.ray_shaders.iter().skip(info.stages.len()).cloned(), Vec::new());
        for library in info.library_info.get().into_iter().flat_map(|linked| linked.libraries.get()) {
            let ray_shaders = codes.by_ref().take(self.ray_shader_count(library.0)?).collect();
            let own = self.variant_of(state, library.0, &Variant { ray_shaders, ..Variant::default() })?;
            libraries.push(vk::PipelineId(own.get::<raw::Pipeline>().as_raw()));
        }
        Ok(libraries)
    }

    /// The state may have forgotten a library that the program destroyed, so this asks the call that made it.
    fn ray_shader_count(&self, id: u64) -> Result<usize, Error> {
        let (Some(made), arena) = (self.variants.made.get(&id), vkscope_registry::Arena::default()) else {
            return Ok(0);
        };
        let call = vkscope_registry::Call::decode(made.recipe.command.id, &made.recipe.arguments, &arena)?;
        let vkscope_registry::Args::CreateRayTracingPipelinesKHR(a) = call.args() else { return Ok(0) };
        let info = &a.create_infos[made.position];
        let linked = info.library_info.get().into_iter().flat_map(|linked| linked.libraries.get());
        // A library is older than what links it, so this ends even for a damaged capture.
        let mut older = linked.filter(|library| library.0 < id);
        older.try_fold(info.stages.len(), |count, library| Ok(count + self.ray_shader_count(library.0)?))
    }

    pub(super) fn variant_handles(
        &mut self,
        state: &State,
        id: vk::PipelineId,
        variant: &Variant,
        groups: usize,
    ) -> Result<Rc<HandleMap>, Error> {
        if let Some(known) = self.variants.made.get(&id.0).and_then(|made| made.group_handles.get(variant)) {
            return Ok(known.clone());
        }
        let pipelines: [raw::Pipeline; 2] =
            [self.objects.handles.get(id)?, self.variant_of(state, id.0, variant)?.get()];
        let (device, mut handles) =
            (&self.objects.device, [vec![Handle::default(); groups], vec![Handle::default(); groups]]);
        for (pipeline, room) in pipelines.into_iter().zip(&mut handles) {
            let (get, size) = (device.ray_tracing.get_ray_tracing_shader_group_handles_khr, size_of_val(&room[..]));
            // SAFETY: both pipelines have this many groups, and there is room for their handles.
            unsafe { get(device.raw.handle(), pipeline, 0, groups as u32, size, room.as_mut_ptr().cast()) }.result()?;
        }
        let [own, changed] = handles;
        let map = Rc::new(HandleMap::from_iter(own.into_iter().zip(changed)));
        self.variants.made.entry(id.0).and_modify(|made| drop(made.group_handles.insert(variant.clone(), map.clone())));
        Ok(map)
    }
}

impl Stages<'_> {
    pub unsafe fn ray_tracing(
        &mut self,
        decoded: &vk::RayTracingPipelineCreateInfoKHR,
        libraries: &[vk::PipelineId],
    ) -> Result<Owned, Error> {
        let (variant, mut pipeline) = (self.variant, raw::Pipeline::null());
        // SAFETY: by the contract of the type; ash's structs are the same C structs.
        unsafe {
            drop_derivation(decoded.next);
            decoded.library_info.get().inspect(|linked| linked.libraries.get_mut().copy_from_slice(libraries));
            let mut given = Vec::from_iter(decoded.stages.iter().map(|stage| *std::ptr::from_ref(stage).cast()));
            for (stage, code) in given.iter_mut().zip(&variant.ray_shaders) {
                code.iter().try_for_each(|code| self.give_code(stage, code))?;
            }
            let mut info = (*std::ptr::from_ref(decoded).cast::<raw::RayTracingPipelineCreateInfoKHR>()).stages(&given);
            info.flags &= !raw::PipelineCreateFlags::DERIVATIVE;
            // The only dynamic state is the size of the stack, and the added code may need more than the program asked.
            info.p_dynamic_state = std::ptr::null();
            let (create, device) = (self.device.ray_tracing.create_ray_tracing_pipelines_khr, self.device.raw.handle());
            create(device, Default::default(), Default::default(), 1, &info, std::ptr::null(), &mut pipeline)
                .result()?;
        }
        Ok(Owned::new(self.device, pipeline))
    }
}

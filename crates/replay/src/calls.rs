//! The calls on a device that are not recorded into a command buffer.

use ash::vk::{self as raw, Handle as _};
use vkscope_registry::table::Type;
use vkscope_registry::vk::{self, ObjectType, Structure};
use vkscope_registry::{Arena, Args, Call, Command, Role, args};
use vkscope_state::State;

use crate::adapter::Destination;
use crate::answers::{described_structures, is_needed_question};
use crate::gpu::Gpu;
use crate::objects::{Owned, is_virtual};
use crate::{Error, Needs, descriptor_sets, heaps, images};

impl Gpu {
    /// `call` has ids, and `state` has already taken it. `arguments` are its bytes.
    pub fn issue<'a>(&mut self, state: &State, call: &Call, arguments: &[u8], arena: &'a Arena) -> Result<(), Error> {
        match call.args() {
            Args::BindBufferMemory(a) => self.bind_buffer(state, a.buffer),
            Args::BindBufferMemory2(a) => a.bind_infos.iter().try_for_each(|info| self.bind_buffer(state, info.buffer)),
            Args::BindImageMemory(a) => self.bind_image(state, a.image),
            Args::BindImageMemory2(a) => a.bind_infos.iter().try_for_each(|info| self.bind_image(state, info.image)),
            Args::GetSwapchainImagesKHR(a) => self.create_swapchain_images(state, a.swapchain),
            Args::DestroySwapchainKHR(_) => self.submissions.wait_for_all(),
            Args::ResetQueryPool(a) => {
                drop(self.query_parts.take(a.query_pool, a.first_query..a.first_query.saturating_add(a.query_count)));
                self.invoke(state, call, arguments, arena).map(drop)
            }
            Args::RegisterCustomBorderColorEXT(a) => {
                let here = self.invoke(state, call, arguments, arena)?;
                if let Args::RegisterCustomBorderColorEXT(b) = here.args() {
                    self.objects.border_colors.extend(a.index.get().copied().zip(b.index.get().copied()));
                }
                Ok(())
            }
            _ if is_needed_question(call) => {
                let device = &self.objects.device;
                if let Some(needs) = device.unfit_descriptor(call) {
                    return Err(Error::Device(format!("it needs {needs} as on {}", device.physical.name)));
                }
                let shrinks = self.shrink_described_views(state, call)?;
                // The decoder takes each address for a buffer's.
                // SAFETY: the places are in the decoded call.
                let captured = described_structures(call.args()).into_iter().map(|place| unsafe { place.read() });
                let structures = Vec::from_iter(captured.map(|of| self.objects.addresses.translate_structure(of)));
                let room = self.objects.device.room_for_descriptor(call).map(|size| arena.array(&vec![0; size]));
                let change = |call: &Call<'a>| {
                    // SAFETY: nothing else reads the call yet.
                    if let Some((a, room)) = unsafe { call.raw().arguments::<args::GetDescriptorEXT>() }.zip(room) {
                        (a.data_size, a.descriptor) = (room.len(), room);
                    }
                    let args = call.args();
                    for (place, address) in described_structures(args).into_iter().zip(structures) {
                        // SAFETY: the place is in the arena of this call, which nothing else reads yet.
                        unsafe { place.cast_mut().write(address) };
                    }
                    // SAFETY: the views are in the arena of this call, which nothing else reads yet.
                    let views = heaps::described_views(args).map(|view| unsafe { view.raw().cast_mut().as_mut() });
                    for (view, shrink) in views.zip(&shrinks) {
                        view.zip(shrink.as_ref()).into_iter().for_each(|(view, shrink)| shrink(view));
                    }
                };
                let here = self.invoke_changed(state, call, arguments, arena, change)?;
                self.objects.compare_answers(state, call, &here)
            }
            Args::AllocateDescriptorSets(a) => match self.invoke(state, call, arguments, arena) {
                Err(Error::Device(_)) => self.allocate_elsewhere(state, call, a, arguments, arena),
                outcome => outcome.map(drop),
            },
            Args::CreateAccelerationStructureKHR(_) => self.create_structure(state, call, arguments, arena),
            Args::UpdateDescriptorSetWithTemplate(_) => {
                let call = self.objects.decode(state, call.command, arguments, arena, Destination::default())?;
                let (Args::UpdateDescriptorSetWithTemplate(a), device) = (call.args(), &self.objects.device.raw) else {
                    return Ok(());
                };
                // SAFETY: the writes were decoded for this device.
                unsafe {
                    (device.fp_v1_0().update_descriptor_sets)(
                        device.handle(),
                        a.data.len() as u32,
                        a.data.raw().cast(),
                        0,
                        std::ptr::null(),
                    )
                };
                Ok(())
            }
            Args::SetDebugUtilsObjectNameEXT(a) => {
                let is_compiled =
                    a.name_info.get().is_some_and(|of| self.objects.handles.is_compiled(of.object_handle));
                match is_compiled && self.compiles.put_off_name(arguments) {
                    true => Ok(()),
                    false => self.name_object(state, call, arguments, arena),
                }
            }
            Args::CreateBuffer(&args::CreateBuffer { buffer, create_info, .. }) => {
                let captured = self.objects.device.captured_addresses.as_ref();
                let opaque = buffer.get().and_then(|buffer| captured?.opaque_address(buffer.0));
                let change = |call: &Call<'a>| {
                    if let (Args::CreateBuffer(a), Some(opaque_capture_address)) = (call.args(), opaque)
                        // SAFETY: the info is in the arena of this call, which nothing else reads yet.
                        && let Some(info) = unsafe { a.create_info.raw().cast_mut().as_mut() }
                    {
                        let link = vk::BufferOpaqueCaptureAddressCreateInfo {
                            next: info.next,
                            opaque_capture_address,
                            ..Structure::empty()
                        };
                        // SAFETY: the link is in the arena too.
                        info.next = unsafe { vk::Next::to(arena.array(&[link]).raw()) };
                        info.flags.0 |= vk::BufferCreateFlags::DEVICE_ADDRESS_CAPTURE_REPLAY.0;
                    }
                };
                self.invoke_changed(state, call, arguments, arena, change)?;
                let is_sparse =
                    create_info.get().is_some_and(|info| info.flags.intersects(vk::BufferCreateFlags::SPARSE_BINDING));
                match buffer.get().filter(|_| is_sparse) {
                    Some(buffer) if !self.stays_sparse(buffer.0, self.objects.device.binds_sparse) => {
                        self.bind_buffer(state, *buffer)
                    }
                    _ => Ok(()),
                }
            }
            Args::CreateImage(&args::CreateImage { image, create_info, .. }) => {
                self.invoke(state, call, arguments, arena)?;
                let is_sparse = create_info.get().is_some_and(|info| info.flags.intersects(images::SPARSE));
                match image.get().filter(|_| is_sparse) {
                    Some(image) if !self.stays_sparse(image.0, images::stay_sparse(&self.objects.device)) => {
                        self.bind_image(state, *image)
                    }
                    _ => Ok(()),
                }
            }
            Args::CopyMemoryToImage(_) | Args::CopyImageToImage(_) | Args::TransitionImageLayout(_) => {
                self.objects.check_bytes(state, call)?;
                self.submissions.wait_for_reads()?;
                self.dirty_tracker.forget_all();
                self.experiment_state.note_unknown_writes();
                self.invoke(state, call, arguments, arena).map(drop)
            }
            Args::BuildAccelerationStructuresKHR(_)
            | Args::CopyMemoryToAccelerationStructureKHR(_)
            | Args::BuildMicromapsEXT(_)
            | Args::CopyMemoryToMicromapEXT(_) => Err(Error::Device(
                "vkscope cannot replay it: the host memory that it reads is not in the capture".into(),
            )),
            Args::CreateImageView(a) => {
                let shrink = self.shrink_view(state, a.create_info.get())?;
                let change = |call: &Call| {
                    if let (Args::CreateImageView(a), Some(shrink)) = (call.args(), shrink) {
                        // SAFETY: the info is in the arena of this call, which nothing else reads yet.
                        unsafe { a.create_info.raw().cast_mut().as_mut() }.map(shrink);
                    }
                };
                self.invoke_changed(state, call, arguments, arena, change).map(drop)
            }
            Args::CreateGraphicsPipelines(_)
            | Args::CreateComputePipelines(_)
            | Args::CreateRayTracingPipelinesKHR(_)
            | Args::CreateShadersEXT(_) => {
                match self.compiler_for(call) {
                    Some(pool) => self.start_compile(state, pool, call.command, arguments)?,
                    None => _ = self.invoke(state, call, arguments, arena)?,
                }
                if self.objects.device.driver.extras.variants {
                    self.variants.note(call, arguments, arena)
                } else {
                    Ok(())
                }
            }
            _ if !reaches_driver(call, self.objects.device.needs) => Ok(()),
            _ => self.invoke(state, call, arguments, arena).map(drop),
        }
    }

    pub(crate) fn name_object(
        &mut self,
        state: &State,
        call: &Call,
        arguments: &[u8],
        arena: &Arena,
    ) -> Result<(), Error> {
        let Args::SetDebugUtilsObjectNameEXT(a) = call.args() else { return Ok(()) };
        let is_real = a.name_info.get().is_some_and(|info| self.objects.handles.contains(info.object_handle));
        if is_real && self.objects.device.has(call.command) {
            self.invoke(state, call, arguments, arena)?;
        }
        Ok(())
    }

    /// Hands the call to the driver, and takes over the objects that it makes.
    fn invoke<'a>(
        &mut self,
        state: &State,
        call: &Call,
        arguments: &[u8],
        arena: &'a Arena,
    ) -> Result<Call<'a>, Error> {
        self.invoke_changed(state, call, arguments, arena, |_| {})
    }

    fn invoke_changed<'a>(
        &mut self,
        state: &State,
        call: &Call,
        arguments: &[u8],
        arena: &'a Arena,
        change: impl FnOnce(&Call<'a>),
    ) -> Result<Call<'a>, Error> {
        let device = self.objects.device.clone();
        device.function(call.command)?;
        let call = self.objects.decode(state, call.command, arguments, arena, Destination::default())?;
        change(&call);
        // SAFETY: the call was decoded for this device; ash's structs are the same C structs; the outputs are in the
        // arena, and null unless the driver wrote them.
        unsafe {
            heaps::adapt_border_color(&mut self.objects.border_colors, &call);
            if let Args::CreateImage(a) = call.args() {
                a.create_info
                    .raw()
                    .cast::<raw::ImageCreateInfo>()
                    .as_ref()
                    .map_or(Ok(()), |info| images::check_support(&device, info))?;
            }
            let outcome = device.invoke(&call);
            for output in call.outputs().iter().filter(|output| output.written() != 0) {
                self.objects.handles.insert(output.id, Owned::of_kind(&device, output.kind, output.written()));
            }
            outcome.map(|()| call)
        }
    }

    /// Allocates descriptor sets from a pool of our own. Drivers differ in how much a pool holds beyond what was asked.
    fn allocate_elsewhere(
        &mut self,
        state: &State,
        call: &Call,
        a: &args::AllocateDescriptorSets,
        arguments: &[u8],
        arena: &Arena,
    ) -> Result<(), Error> {
        let layouts = a.allocate_info.get().into_iter().flat_map(|info| info.set_layouts.get());
        let layouts: Vec<_> = layouts.filter_map(|id| Some(&**state.set_layout(*id)?)).collect();
        let pool = descriptor_sets::pool_for(&self.objects.device, &layouts)?;
        self.invoke_changed(state, call, arguments, arena, |call| {
            if let Args::AllocateDescriptorSets(a) = call.args()
                // SAFETY: the info is in the arena of this call, which nothing else reads yet.
                && let Some(info) = unsafe { a.allocate_info.raw().cast_mut().as_mut() }
            {
                info.descriptor_pool.0 = pool.get::<raw::DescriptorPool>().as_raw();
            }
        })?;
        self.objects.sets.keep(&a.descriptor_sets, pool);
        Ok(())
    }

    fn create_structure(&mut self, state: &State, call: &Call, arguments: &[u8], arena: &Arena) -> Result<(), Error> {
        self.objects.device.function(call.command)?;
        let created = state.created_structure(call.args());
        let (id, given) = created.ok_or_else(|| Error::Capture("its buffer does not exist".into()))?;
        let storage = self.storage_for(state, id, given)?;
        self.invoke_changed(state, call, arguments, arena, |call| {
            if let Args::CreateAccelerationStructureKHR(a) = call.args()
                // SAFETY: the info is in the arena of this call, which nothing else reads yet.
                && let Some(info) = unsafe { a.create_info.raw().cast_mut().as_mut() }
            {
                storage.adapt(info);
            }
        })?;
        let handle: raw::AccelerationStructureKHR = self.objects.handles.get(id)?;
        self.objects.structures.keep(id.0, handle.as_raw(), storage);
        Ok(())
    }

    fn stays_sparse(&mut self, resource: u64, can: bool) -> bool {
        if can {
            self.memory.add_sparse(resource);
        } else {
            self.objects.notes.insert("on this device sparse resources are fully resident: they share no memory, and miss writes through mappings".into());
        }
        can
    }

    fn create_swapchain_images(&mut self, state: &State, id: vk::SwapchainIdKHR) -> Result<(), Error> {
        let swapchain = state.swapchain(id).ok_or_else(|| Error::Capture(format!("there is no swapchain {}", id.0)))?;
        swapchain.images.iter().try_for_each(|image| self.bind_image(state, *image))
    }
}

/// Whether a replay hands the command to the driver, and cannot do without it.
pub fn reaches_driver(call: &Call, needs: Needs) -> bool {
    is_needed_question(call)
        || matches!(call.args(), Args::FreeDescriptorSets(_))
        || !changes_nothing_here(call.command, needs)
}

/// Whether a replay can skip the call: queries, destructions (the state model tells when an object ends), and calls on
/// objects that exist only in that model.
fn changes_nothing_here(command: &Command, needs: Needs) -> bool {
    const VERBS: &[&str] = &[
        "vkGet",
        "vkDestroy",
        "vkDeviceWaitIdle",
        "vkQueue",
        "vkFlush",
        "vkInvalidate",
        "vkMap",
        "vkUnmap",
        "vkWait",
        "vkSignal",
        "vkImport",
        "vkExport",
        "vkAcquire",
        "vkRelease",
        "vkDebug",
        "vkSetDebug",
        "vkCopyImageToMemory",
        "vkCopyAccelerationStructureToMemory",
        "vkCopyMicromapToMemory",
        "vkConvertCooperativeVectorMatrix",
        "vkAntiLag",
        "vkCreatePipelineBinaries",
    ];
    let is_on_virtual = command.layout.fields.iter().any(|field| {
        matches!(field.ty, Type::Handle(kind) if kind != ObjectType::DEVICE && is_virtual(kind, needs) && (field.required || field.role != Role::Used))
    });
    is_on_virtual || VERBS.iter().any(|verb| command.name.starts_with(verb))
}

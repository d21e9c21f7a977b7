//! Objects that are shared with the world outside the capture.

use vkscope_registry::{Args, Call, vk};

use crate::recorder::Recorder;

/// Whether an allocation gets its contents from a handle of the operating system.
pub fn is_imported(info: &vk::MemoryAllocateInfo) -> bool {
    let is_import = |name: &str| name.starts_with("VkImport") && name != "VkImportMemoryHostPointerInfoEXT";
    // Without a handle type, the struct asks for nothing.
    let is_void = info.next.find::<vk::ImportMemoryFdInfoKHR>().is_some_and(|import| import.handle_type.0 == 0);
    !is_void && info.next.structures().any(|(layout, _)| is_import(layout.name))
}

pub fn is_exported(info: &vk::MemoryAllocateInfo) -> bool {
    info.next.find::<vk::ExportMemoryAllocateInfo>().is_some_and(|export| export.handle_types.0 != 0)
}

/// Whether the call makes a fence or a semaphore one that can be used outside Vulkan.
pub fn is_of_external_sync(call: &Call) -> bool {
    match call.args() {
        Args::CreateFence(a) => (a.create_info.get().and_then(|info| info.next.find::<vk::ExportFenceCreateInfo>()))
            .is_some_and(|export| export.handle_types.0 != 0),
        Args::CreateSemaphore(a) => {
            (a.create_info.get().and_then(|info| info.next.find::<vk::ExportSemaphoreCreateInfo>()))
                .is_some_and(|export| export.handle_types.0 != 0)
        }
        _ => ["vkImportSemaphore", "vkImportFence"].iter().any(|start| call.command.name.starts_with(start)),
    }
}

/// The program's own memory, if the allocation is made of that.
pub fn host_pointer(info: &vk::MemoryAllocateInfo) -> Option<vk::Address> {
    let import = info.next.find::<vk::ImportMemoryHostPointerInfoEXT>()?;
    (import.handle_type.0 != 0).then_some(import.host_pointer)
}

pub fn note_imports(recorder: &Recorder, call: &Call) {
    let (object, unseen) = match call.args() {
        Args::AllocateMemory(a) if a.allocate_info.get().is_some_and(is_imported) => ("memory", "writes to"),
        _ if call.command.name.starts_with("vkImportSemaphore") => ("a semaphore", "signals of"),
        _ if call.command.name.starts_with("vkImportFence") => ("a fence", "signals of"),
        _ => return,
    };
    recorder.note(format!("the program imports {object}; {unseen} it from outside are not in the capture"));
}

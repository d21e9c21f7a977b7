//! The calls that make the objects of the tests.

use std::process::Command;

/// Queues 4 and 5, memory 7, command buffers 10 and 11, secondary ones 12 and 13, and buffers 20 to 22 of 256 bytes.
pub const COMMON: &str = "
    vkCreateInstance pInstance=1
    vkEnumeratePhysicalDevices instance=1 pPhysicalDevices=2
    vkCreateDevice physicalDevice=2 pDevice=3
    vkGetDeviceQueue pQueue=4
    vkGetDeviceQueue queueIndex=1 pQueue=5
    vkCreateCommandPool pCommandPool=6
    vkAllocateMemory allocationSize=65536 pMemory=7
    vkAllocateCommandBuffers commandPool=6 commandBufferCount=2 pCommandBuffers=[10 11]
    vkAllocateCommandBuffers commandPool=6 level=SECONDARY commandBufferCount=2 pCommandBuffers=[12 13]
    vkCreateBuffer size=256 pBuffer=20
    vkCreateBuffer size=256 pBuffer=21
    vkCreateBuffer size=256 pBuffer=22
    vkBindBufferMemory buffer=20 memory=7 memoryOffset=0
    vkBindBufferMemory buffer=21 memory=7 memoryOffset=256
    vkBindBufferMemory buffer=22 memory=7 memoryOffset=512";

/// Records the commands into command buffer 10, and submits it to queue 4.
pub fn submit(commands: &str) -> String {
    format!(
        " vkBeginCommandBuffer commandBuffer=10 {commands} vkEndCommandBuffer
        vkQueueSubmit queue=4 pSubmits={{pCommandBuffers=10}} "
    )
}

/// A colour image of 4 by 4 texels that takes 1024 bytes of memory 7. The next id is a view of its first subresource.
pub fn image(id: u64, offset: u64, [mips, layers]: [u32; 2]) -> String {
    let view = id + 1;
    format!(
        " vkCreateImage imageType=2D format=R8G8B8A8_UNORM width=4 height=4 depth=1 mipLevels={mips}
            arrayLayers={layers} samples=1 usage=COLOR_ATTACHMENT|TRANSFER_SRC|TRANSFER_DST pImage={id}
        vkGetImageMemoryRequirements image={id} pMemoryRequirements={{size=1024}}
        vkBindImageMemory image={id} memory=7 memoryOffset={offset}
        vkCreateImageView image={id} viewType=2D format=R8G8B8A8_UNORM aspectMask=COLOR levelCount=1 layerCount=1
            pView={view} "
    )
}

/// Images 40 and 42, with views 41 and 43.
pub fn two_images() -> String {
    image(40, 1024, [1, 1]) + &image(42, 2048, [1, 1])
}

/// Compute pipeline 60, with pipeline layout 52.
pub fn pipeline(glsl: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("shader.comp"), format!("#version 460\n{glsl}")).unwrap();
    let arguments = ["-V", "--target-env", "vulkan1.2", "shader.comp", "-o", "out.spv"];
    let output = Command::new("glslangValidator").args(arguments).current_dir(&folder).output();
    let output = output.expect("cannot run glslangValidator");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    let code = std::fs::read(folder.path().join("out.spv")).unwrap();
    format!(
        " vkCreateShaderModule pCode={code:?} pShaderModule=59
        vkCreateComputePipelines pCreateInfos={{stage={{stage=COMPUTE module=59 pName=main}} layout=52}} pPipelines=60 "
    )
}

/// Pipeline 60 reads binding 0 of set 0, and writes its dynamic binding 1. It uses neither binding 2 nor set 1.
///
/// Sets 55 and 56 fit its layout. Layout 53 has another set 0, which set 56 fits too.
pub fn copying_pipeline() -> String {
    let sets = "
        vkCreateDescriptorSetLayout pSetLayout=50 pBindings=[
            {binding=0 descriptorType=UNIFORM_BUFFER descriptorCount=1 stageFlags=COMPUTE}
            {binding=1 descriptorType=STORAGE_BUFFER_DYNAMIC descriptorCount=1 stageFlags=COMPUTE}
            {binding=2 descriptorType=STORAGE_BUFFER descriptorCount=1 stageFlags=COMPUTE}]
        vkCreateDescriptorSetLayout pSetLayout=51
            pBindings={binding=0 descriptorType=UNIFORM_BUFFER descriptorCount=1 stageFlags=COMPUTE}
        vkCreatePipelineLayout pSetLayouts=[50 51] pPipelineLayout=52
        vkCreatePipelineLayout pSetLayouts=[51 51] pPipelineLayout=53
        vkCreateDescriptorPool pDescriptorPool=54
        vkAllocateDescriptorSets descriptorPool=54 pSetLayouts=[50 51] pDescriptorSets=[55 56]
        vkUpdateDescriptorSets pDescriptorWrites=[
            {dstSet=55 dstBinding=0 descriptorType=UNIFORM_BUFFER pBufferInfo={buffer=20 offset=16 range=WHOLE}}
            {dstSet=55 dstBinding=1 descriptorType=STORAGE_BUFFER_DYNAMIC pBufferInfo={buffer=21 offset=32 range=16}}
            {dstSet=55 dstBinding=2 descriptorType=STORAGE_BUFFER pBufferInfo={buffer=22 range=8}}
            {dstSet=56 dstBinding=0 descriptorType=UNIFORM_BUFFER pBufferInfo={buffer=22 offset=128 range=4}}]";
    let glsl = "layout(binding = 0) uniform From { uint from; };
        layout(binding = 1) buffer To { uint to; };
        void main() { to = from; }";
    format!("{sets}{}", pipeline(glsl))
}

/// Binds [`copying_pipeline`] and both its sets, with a dynamic offset of 64.
pub const BIND: &str = "
    vkCmdBindPipeline pipelineBindPoint=COMPUTE pipeline=60
    vkCmdBindDescriptorSets pipelineBindPoint=COMPUTE layout=52 pDescriptorSets=[55 56] pDynamicOffsets=64 ";

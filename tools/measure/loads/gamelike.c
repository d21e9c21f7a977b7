// A headless Vulkan 1.3 program with the shape of a game, for measuring how a tool's costs grow. `build` makes
// it from this file and gamelike.{vert,frag,comp}. Each option stretches one direction, and they can be combined.
//
//   --frames N      frames to draw, two in flight (3). Each ends with VK_EXT_frame_boundary, where that is offered.
//   --draws N       small textured quads in each frame (200)
//   --width N, --height N   of the targets (256)
//   --targets N     colour targets, 1 to 4 (1): RGBA8, RGBA16F, RGBA8, RGBA16F. There is always a D32 depth target.
//   --submits N     submits in each frame, each with a pass of its own (1)
//   --textures N    bindless: N 8x8 textures in one array. Draw i samples elements 37i % N and (101i + 1) % N.
//   --stream N      rewrite N elements of that array in each frame, as texture streaming does
//   --ring-mb N     size of the mapped ring that holds the draws' constants; each frame rewrites 1% of it.
//                   Without this, the ring is just large enough for three frames.
//   --address 1     draws read their constants by buffer address, and not by dynamic offset
//   --vertex-mb N   one device-local vertex buffer, which every draw binds whole and takes 4 vertices from
//   --storage-mb N  the same as a storage buffer (lavapipe allows 128)
//   --dispatches N  spread over the frame, each writing 1 KiB: into the big buffer if there is one, and else by
//                   address into a device-local buffer of its own that nothing reads (0)
//   --mesh-mb N     upload static meshes into a buffer that has an address: 16-bit positions (x, y, z, 0), as
//                   KHR_mesh_quantization lays them out. Nothing draws them. --mesh-out FILE saves their bytes.
//   --pipelines N   pipelines to make (1), of which a frame uses 20 at most
//   --threads N     N workers write the next frame's constants while this frame is recorded and submitted.
//                   They never touch bytes that the device uses, so the images do not depend on N.
//   --work-us N     CPU time that the constants of one draw take (0)
//   --tweak N       give quad N (from 1) of the last frame another colour and put it in front, to make a test fail
//   --tweak-texture N   give element N (from 1) of the array other texels
//   --name TEXT     debug name for the first target, the ring, the pipelines, the shaders and the pass's label
//   --out FILE      read back the first target of the last frame, as raw RGBA8
//
// It prints the mean wall and CPU time of a frame, without the first. Images depend on the options alone.
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <vulkan/vulkan.h>

#include "shaders.h"

#define CHECK(call) do { VkResult r = (call); if (r < 0) { fprintf(stderr, "%s: %d\n", #call, r); exit(1); } } while (0)
#define TYPE(name) .sType = VK_STRUCTURE_TYPE_##name
#define MODULE(code) module(code, sizeof code)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
enum { STRIDE = 256, TEXTURE_SIDE = 8, TEXTURE_BYTES = 256, USED_PIPELINES = 20, IN_FLIGHT = 2, MB = 1 << 20 };

// VK_EXT_frame_boundary, which Debian 12's headers lack.
enum { BOUNDARY_FEATURES = 1000375000, BOUNDARY = 1000375001, FRAME_END = 1 };
typedef struct { int sType; void *pNext; VkBool32 frameBoundary; } BoundaryFeatures;
typedef struct {
    int sType; const void *pNext; uint32_t flags; uint64_t frameID; uint32_t imageCount; const VkImage *pImages;
    uint32_t bufferCount; const VkBuffer *pBuffers; uint64_t tagName; size_t tagSize; const void *pTag;
} Boundary;

typedef struct { VkBuffer buffer; char *bytes; VkDeviceAddress address; } Buffer;
typedef struct { VkImage image; VkImageView view; } Image;
typedef struct { float place[4], tint[4]; uint32_t textures[4]; } Constants;
typedef struct { VkDeviceAddress address; uint32_t first, frame; } Push;
typedef struct { pthread_t thread; long frame, first, step; } Share;

static long frames = 3, draws = 200, width = 256, height = 256, targets = 1, submits = 1, textures, stream, ring_mb,
    address, vertex_mb, storage_mb, mesh_mb, dispatches, pipelines = 1, threads, work_us, tweak, tweak_texture;
static const char *name, *out, *mesh_out;

static const VkFormat FORMATS[] = {VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_R16G16B16A16_SFLOAT, VK_FORMAT_R8G8B8A8_UNORM,
    VK_FORMAT_R16G16B16A16_SFLOAT};
static const VkImageSubresourceLayers COLOUR = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1};
static const VkShaderStageFlags PUSHED_TO = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_COMPUTE_BIT;

static VkInstance instance;
static VkPhysicalDevice gpu;
static VkDevice device;
static VkQueue queue;
static VkCommandPool pool;
static int has_boundary, uses_addresses;
static Buffer ring, big, readback;
static long regions, region_bytes, big_bytes;
static Image colours[4], depth, *texture;
static VkDescriptorSet sets[2];
static VkPipelineLayout layout;
static VkPipeline *graphics, compute;

static void parse(int argc, char **argv) {
    const struct { const char *flag; long *value; } numbers[] = {{"--frames", &frames}, {"--draws", &draws},
        {"--width", &width}, {"--height", &height}, {"--targets", &targets}, {"--submits", &submits},
        {"--textures", &textures}, {"--stream", &stream}, {"--ring-mb", &ring_mb}, {"--address", &address},
        {"--vertex-mb", &vertex_mb}, {"--storage-mb", &storage_mb}, {"--dispatches", &dispatches},
        {"--pipelines", &pipelines}, {"--threads", &threads}, {"--work-us", &work_us}, {"--tweak", &tweak},
        {"--tweak-texture", &tweak_texture}, {"--mesh-mb", &mesh_mb}};
    for (int i = 1; i < argc; i += 2) {
        const char *value = argv[i + 1];
        int known = 0;
        for (size_t n = 0; value && n < sizeof numbers / sizeof *numbers; n++)
            if (!strcmp(argv[i], numbers[n].flag)) *numbers[n].value = atol(value), known = 1;
        if (value && !strcmp(argv[i], "--name")) name = value, known = 1;
        if (value && !strcmp(argv[i], "--out")) out = value, known = 1;
        if (value && !strcmp(argv[i], "--mesh-out")) mesh_out = value, known = 1;
        if (!known) fprintf(stderr, "bad option %s: see the top of gamelike.c\n", argv[i]), exit(2);
    }
    big_bytes = (vertex_mb ? vertex_mb : storage_mb) * MB;
    uses_addresses = address || mesh_mb || (dispatches && !big_bytes);
    regions = ring_mb ? 100 : IN_FLIGHT + 1;
    region_bytes = ring_mb ? ring_mb * MB / regions / STRIDE * STRIDE : draws * STRIDE;
    if (region_bytes < draws * STRIDE) fprintf(stderr, "1%% of the ring is too small for the draws\n"), exit(2);
}

static uint32_t hash(uint32_t x) {
    x = (x ^ x >> 16) * 0x7feb352du;
    x = (x ^ x >> 15) * 0x846ca68bu;
    return x ^ x >> 16;
}

static float noise(uint32_t x) { return (hash(x) >> 8) / 16777216.0f; }

static double seconds(clockid_t clock) {
    struct timespec t;
    clock_gettime(clock, &t);
    return t.tv_sec + t.tv_nsec * 1e-9;
}

static void give_name(VkObjectType type, void *handle, const char *text) {
    PFN_vkSetDebugUtilsObjectNameEXT set = (void *)vkGetInstanceProcAddr(instance, "vkSetDebugUtilsObjectNameEXT");
    set(device, &(VkDebugUtilsObjectNameInfoEXT){TYPE(DEBUG_UTILS_OBJECT_NAME_INFO_EXT), .objectType = type,
        .objectHandle = (uint64_t)handle, .pObjectName = name ? name : text});
}

static void make_device(void) {
    CHECK(vkCreateInstance(&(VkInstanceCreateInfo){TYPE(INSTANCE_CREATE_INFO), .enabledExtensionCount = 1,
        .ppEnabledExtensionNames = (const char *[]){"VK_EXT_debug_utils"},
        .pApplicationInfo = &(VkApplicationInfo){TYPE(APPLICATION_INFO), .apiVersion = VK_API_VERSION_1_3}}, NULL, &instance));
    CHECK(vkEnumeratePhysicalDevices(instance, &(uint32_t){1}, &gpu));
    static VkExtensionProperties offered[1024];
    uint32_t count = 1024;
    CHECK(vkEnumerateDeviceExtensionProperties(gpu, NULL, &count, offered));
    const char *extension = "VK_EXT_frame_boundary";
    while (count--) has_boundary |= !strcmp(offered[count].extensionName, extension);
    BoundaryFeatures boundary = {BOUNDARY_FEATURES, NULL, VK_TRUE};
    VkBool32 bindless = textures > 0;
    VkPhysicalDeviceVulkan12Features v12 = {TYPE(PHYSICAL_DEVICE_VULKAN_1_2_FEATURES), .pNext = has_boundary ? &boundary : NULL,
        .bufferDeviceAddress = uses_addresses, .runtimeDescriptorArray = bindless, .descriptorBindingPartiallyBound = bindless,
        .shaderSampledImageArrayNonUniformIndexing = bindless, .descriptorBindingSampledImageUpdateAfterBind = bindless};
    VkPhysicalDeviceVulkan13Features v13 = {TYPE(PHYSICAL_DEVICE_VULKAN_1_3_FEATURES), .pNext = &v12, .dynamicRendering = VK_TRUE};
    CHECK(vkCreateDevice(gpu, &(VkDeviceCreateInfo){TYPE(DEVICE_CREATE_INFO), .pNext = &v13,
        .enabledExtensionCount = has_boundary, .ppEnabledExtensionNames = &extension, .queueCreateInfoCount = 1,
        .pQueueCreateInfos = &(VkDeviceQueueCreateInfo){TYPE(DEVICE_QUEUE_CREATE_INFO), .queueCount = 1,
            .pQueuePriorities = &(float){1}}}, NULL, &device));
    vkGetDeviceQueue(device, 0, 0, &queue);
    CHECK(vkCreateCommandPool(device, &(VkCommandPoolCreateInfo){TYPE(COMMAND_POOL_CREATE_INFO),
        .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT}, NULL, &pool));
}

static VkDeviceMemory allocate(VkMemoryRequirements needs, int is_mapped, int has_address) {
    VkMemoryPropertyFlags flags = is_mapped ? VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT
                                            : VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
    VkPhysicalDeviceMemoryProperties kinds;
    vkGetPhysicalDeviceMemoryProperties(gpu, &kinds);
    uint32_t kind = 0;
    while (!(needs.memoryTypeBits >> kind & 1) || (kinds.memoryTypes[kind].propertyFlags & flags) != flags) kind++;
    VkMemoryAllocateFlagsInfo addressed = {TYPE(MEMORY_ALLOCATE_FLAGS_INFO), .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
    VkDeviceMemory memory;
    CHECK(vkAllocateMemory(device, &(VkMemoryAllocateInfo){TYPE(MEMORY_ALLOCATE_INFO), .pNext = has_address ? &addressed : NULL,
        .allocationSize = needs.size, .memoryTypeIndex = kind}, NULL, &memory));
    return memory;
}

static Buffer make_buffer(VkDeviceSize size, VkBufferUsageFlags usage, int is_mapped, int has_address) {
    Buffer b = {0};
    usage |= has_address ? VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT : 0;
    CHECK(vkCreateBuffer(device, &(VkBufferCreateInfo){TYPE(BUFFER_CREATE_INFO), .size = size, .usage = usage}, NULL, &b.buffer));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device, b.buffer, &needs);
    VkDeviceMemory memory = allocate(needs, is_mapped, has_address);
    CHECK(vkBindBufferMemory(device, b.buffer, memory, 0));
    if (is_mapped) CHECK(vkMapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, (void **)&b.bytes));
    if (has_address)
        b.address = vkGetBufferDeviceAddress(device, &(VkBufferDeviceAddressInfo){TYPE(BUFFER_DEVICE_ADDRESS_INFO), .buffer = b.buffer});
    return b;
}

// Makes `count` equal images in one allocation, and brings them into the general layout, where they stay.
static void make_images(VkCommandBuffer cmd, Image *images, long count, VkFormat format, long w, long h, VkImageUsageFlags usage) {
    VkImageSubresourceRange all = {format == VK_FORMAT_D32_SFLOAT ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
    VkDeviceMemory memory = VK_NULL_HANDLE;
    for (long i = 0; i < count; i++) {
        CHECK(vkCreateImage(device, &(VkImageCreateInfo){TYPE(IMAGE_CREATE_INFO), .imageType = VK_IMAGE_TYPE_2D, .format = format,
            .extent = {w, h, 1}, .mipLevels = 1, .arrayLayers = 1, .samples = 1, .usage = usage}, NULL, &images[i].image));
        VkMemoryRequirements needs;
        vkGetImageMemoryRequirements(device, images[i].image, &needs);
        VkDeviceSize step = (needs.size + needs.alignment - 1) / needs.alignment * needs.alignment;
        needs.size = step * count;
        if (!memory) memory = allocate(needs, 0, 0);
        CHECK(vkBindImageMemory(device, images[i].image, memory, step * i));
        CHECK(vkCreateImageView(device, &(VkImageViewCreateInfo){TYPE(IMAGE_VIEW_CREATE_INFO), .image = images[i].image,
            .viewType = VK_IMAGE_VIEW_TYPE_2D, .format = format, .subresourceRange = all}, NULL, &images[i].view));
        vkCmdPipelineBarrier(cmd, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, NULL, 0, NULL, 1,
            &(VkImageMemoryBarrier){TYPE(IMAGE_MEMORY_BARRIER), .dstAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                .newLayout = VK_IMAGE_LAYOUT_GENERAL, .image = images[i].image, .subresourceRange = all});
    }
}

static void barrier(VkCommandBuffer cmd) {
    vkCmdPipelineBarrier(cmd, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
        &(VkMemoryBarrier){TYPE(MEMORY_BARRIER), .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
            .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT}, 0, NULL, 0, NULL);
}

static VkCommandBuffer begin(VkCommandBuffer *cmd) {
    if (!*cmd) CHECK(vkAllocateCommandBuffers(device, &(VkCommandBufferAllocateInfo){TYPE(COMMAND_BUFFER_ALLOCATE_INFO),
        .commandPool = pool, .commandBufferCount = 1}, cmd));
    CHECK(vkBeginCommandBuffer(*cmd, &(VkCommandBufferBeginInfo){TYPE(COMMAND_BUFFER_BEGIN_INFO)}));
    return *cmd;
}

static void submit(VkCommandBuffer cmd, const void *next, VkFence fence) {
    CHECK(vkEndCommandBuffer(cmd));
    CHECK(vkQueueSubmit(queue, 1, &(VkSubmitInfo){TYPE(SUBMIT_INFO), .pNext = next, .commandBufferCount = 1, .pCommandBuffers = &cmd}, fence));
}

// Goes through a copy, since write(2) fails on pages that a capture layer has protected.
static void save(const char *path, const void *bytes, size_t size) {
    void *copy = memcpy(malloc(size), bytes, size);
    FILE *file = fopen(path, "wb");
    if (!file || !fwrite(copy, size, 1, file) || fclose(file)) perror(path), exit(1);
    free(copy);
}

static void upload_meshes(VkCommandBuffer cmd) {
    Buffer staging = make_buffer(mesh_mb * MB, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, 1, 0);
    Buffer meshes = make_buffer(mesh_mb * MB, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT, 0, 1);
    give_name(VK_OBJECT_TYPE_BUFFER, meshes.buffer, "meshes");
    for (long i = 0; i < mesh_mb * MB / 2; i++) ((uint16_t *)staging.bytes)[i] = i % 4 == 3 ? 0 : hash(i);
    if (mesh_out) save(mesh_out, staging.bytes, mesh_mb * MB);
    vkCmdCopyBuffer(cmd, staging.buffer, meshes.buffer, 1, &(VkBufferCopy){.size = mesh_mb * MB});
}

static void make_resources(void) {
    VkCommandBuffer cmd = begin(&(VkCommandBuffer){0});
    for (long i = 0; i < targets; i++)
        make_images(cmd, &colours[i], 1, FORMATS[i], width, height, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
    make_images(cmd, &depth, 1, VK_FORMAT_D32_SFLOAT, width, height, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT);
    give_name(VK_OBJECT_TYPE_IMAGE, colours[0].image, "albedo");

    long count = textures ? textures : 1;
    texture = calloc(count, sizeof *texture);
    make_images(cmd, texture, count, FORMATS[0], TEXTURE_SIDE, TEXTURE_SIDE, VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
    Buffer staging = make_buffer(count * TEXTURE_BYTES, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, 1, 0);
    for (long i = 0; i < count * TEXTURE_BYTES / 4; i++) ((uint32_t *)staging.bytes)[i] = hash(i) | 0xff808080u;
    if (tweak_texture) memset(staging.bytes + (tweak_texture - 1) * TEXTURE_BYTES, 0, TEXTURE_BYTES);
    for (long i = 0; i < count; i++)
        vkCmdCopyBufferToImage(cmd, staging.buffer, texture[i].image, VK_IMAGE_LAYOUT_GENERAL, 1, &(VkBufferImageCopy){
            .bufferOffset = i * TEXTURE_BYTES, .imageSubresource = COLOUR, .imageExtent = {TEXTURE_SIDE, TEXTURE_SIDE, 1}});

    ring = make_buffer(regions * region_bytes, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, 1, address);
    give_name(VK_OBJECT_TYPE_BUFFER, ring.buffer, "ring");
    big = make_buffer(big_bytes ? big_bytes : MB, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
        VK_BUFFER_USAGE_TRANSFER_DST_BIT, 0, dispatches && !big_bytes);
    give_name(VK_OBJECT_TYPE_BUFFER, big.buffer, "big");
    vkCmdFillBuffer(cmd, big.buffer, 0, VK_WHOLE_SIZE, 0);
    if (mesh_mb) upload_meshes(cmd);
    if (out) readback = make_buffer(width * height * 4, VK_BUFFER_USAGE_TRANSFER_DST_BIT, 1, 0);
    submit(cmd, NULL, VK_NULL_HANDLE);
    CHECK(vkQueueWaitIdle(queue));
}

static void write_texture(long element) {
    vkUpdateDescriptorSets(device, 1, &(VkWriteDescriptorSet){TYPE(WRITE_DESCRIPTOR_SET), .dstSet = sets[1], .dstBinding = 1,
        .dstArrayElement = element, .descriptorCount = 1, .descriptorType = VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,
        .pImageInfo = &(VkDescriptorImageInfo){.imageView = texture[element].view, .imageLayout = VK_IMAGE_LAYOUT_GENERAL}}, 0, NULL);
}

// The bytes of the big buffer that a descriptor covers.
static long bound_bytes(void) { return big_bytes ? MIN(big_bytes, 128L * MB) : MB; }

static void make_descriptors(void) {
    uint32_t count = textures ? textures : 1;
    VkSampler sampler;
    CHECK(vkCreateSampler(device, &(VkSamplerCreateInfo){TYPE(SAMPLER_CREATE_INFO)}, NULL, &sampler));
    VkDescriptorSetLayoutBinding buffers[] = {{0, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, 1, VK_SHADER_STAGE_VERTEX_BIT},
        {1, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, PUSHED_TO}};
    VkDescriptorSetLayoutBinding images[] = {{0, VK_DESCRIPTOR_TYPE_SAMPLER, 1, VK_SHADER_STAGE_FRAGMENT_BIT, &sampler},
        {1, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, count, VK_SHADER_STAGE_FRAGMENT_BIT}};
    VkDescriptorSetLayoutBindingFlagsCreateInfo bindless = {TYPE(DESCRIPTOR_SET_LAYOUT_BINDING_FLAGS_CREATE_INFO), .bindingCount = 2,
        .pBindingFlags = (VkDescriptorBindingFlags[]){0, VK_DESCRIPTOR_BINDING_UPDATE_AFTER_BIND_BIT | VK_DESCRIPTOR_BINDING_PARTIALLY_BOUND_BIT}};
    VkDescriptorSetLayout layouts[2];
    CHECK(vkCreateDescriptorSetLayout(device, &(VkDescriptorSetLayoutCreateInfo){TYPE(DESCRIPTOR_SET_LAYOUT_CREATE_INFO),
        .bindingCount = big_bytes ? 2 : 1, .pBindings = buffers}, NULL, &layouts[0]));
    CHECK(vkCreateDescriptorSetLayout(device, &(VkDescriptorSetLayoutCreateInfo){TYPE(DESCRIPTOR_SET_LAYOUT_CREATE_INFO),
        .pNext = textures ? &bindless : NULL, .flags = textures ? VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT : 0,
        .bindingCount = 2, .pBindings = images}, NULL, &layouts[1]));
    VkDescriptorPool descriptors;
    CHECK(vkCreateDescriptorPool(device, &(VkDescriptorPoolCreateInfo){TYPE(DESCRIPTOR_POOL_CREATE_INFO), .maxSets = 2,
        .flags = textures ? VK_DESCRIPTOR_POOL_CREATE_UPDATE_AFTER_BIND_BIT : 0, .poolSizeCount = 4,
        .pPoolSizes = (VkDescriptorPoolSize[]){{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, 1}, {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1},
            {VK_DESCRIPTOR_TYPE_SAMPLER, 1}, {VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, count}}}, NULL, &descriptors));
    CHECK(vkAllocateDescriptorSets(device, &(VkDescriptorSetAllocateInfo){TYPE(DESCRIPTOR_SET_ALLOCATE_INFO),
        .descriptorPool = descriptors, .descriptorSetCount = 2, .pSetLayouts = layouts}, sets));
    VkDescriptorBufferInfo ranges[] = {{ring.buffer, 0, sizeof(Constants)}, {big.buffer, 0, bound_bytes()}};
    for (int i = 0; i < (big_bytes ? 2 : 1); i++)
        vkUpdateDescriptorSets(device, 1, &(VkWriteDescriptorSet){TYPE(WRITE_DESCRIPTOR_SET), .dstSet = sets[0], .dstBinding = i,
            .descriptorCount = 1, .descriptorType = buffers[i].descriptorType, .pBufferInfo = &ranges[i]}, 0, NULL);
    for (long i = 0; i < count; i++) write_texture(i);
    CHECK(vkCreatePipelineLayout(device, &(VkPipelineLayoutCreateInfo){TYPE(PIPELINE_LAYOUT_CREATE_INFO), .setLayoutCount = 2,
        .pSetLayouts = layouts, .pushConstantRangeCount = 1, .pPushConstantRanges = &(VkPushConstantRange){PUSHED_TO, 0, sizeof(Push)}},
        NULL, &layout));
}

static VkShaderModule module(const uint32_t *code, size_t size) {
    VkShaderModule made;
    CHECK(vkCreateShaderModule(device, &(VkShaderModuleCreateInfo){TYPE(SHADER_MODULE_CREATE_INFO), .codeSize = size, .pCode = code}, NULL, &made));
    if (name) give_name(VK_OBJECT_TYPE_SHADER_MODULE, made, name);
    return made;
}

static void make_pipelines(void) {
    VkShaderModule vertex = address ? (vertex_mb ? MODULE(vert_address_1) : storage_mb ? MODULE(vert_address_2) : MODULE(vert_address_0))
                                    : (vertex_mb ? MODULE(vert_offset_1) : storage_mb ? MODULE(vert_offset_2) : MODULE(vert_offset_0));
    VkShaderModule fragment = textures ? MODULE(frag_bindless) : MODULE(frag_plain);
    VkPipelineColorBlendAttachmentState blends[4] = {{.colorWriteMask = 15}, {.colorWriteMask = 15}, {.colorWriteMask = 15}, {.colorWriteMask = 15}};
    graphics = calloc(pipelines, sizeof *graphics);
    for (long i = 0; i < pipelines; i++) {
        VkSpecializationInfo material = {1, &(VkSpecializationMapEntry){0, 0, 4}, 4, &(float){i}};
        CHECK(vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &(VkGraphicsPipelineCreateInfo){TYPE(GRAPHICS_PIPELINE_CREATE_INFO),
            .pNext = &(VkPipelineRenderingCreateInfo){TYPE(PIPELINE_RENDERING_CREATE_INFO), .colorAttachmentCount = targets,
                .pColorAttachmentFormats = FORMATS, .depthAttachmentFormat = VK_FORMAT_D32_SFLOAT},
            .layout = layout, .stageCount = 2, .pStages = (VkPipelineShaderStageCreateInfo[]){
                {TYPE(PIPELINE_SHADER_STAGE_CREATE_INFO), .stage = VK_SHADER_STAGE_VERTEX_BIT, .module = vertex, .pName = "main"},
                {TYPE(PIPELINE_SHADER_STAGE_CREATE_INFO), .stage = VK_SHADER_STAGE_FRAGMENT_BIT, .module = fragment, .pName = "main",
                    .pSpecializationInfo = &material}},
            .pVertexInputState = &(VkPipelineVertexInputStateCreateInfo){TYPE(PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO),
                .vertexBindingDescriptionCount = vertex_mb > 0, .pVertexBindingDescriptions = &(VkVertexInputBindingDescription){.stride = 16},
                .vertexAttributeDescriptionCount = vertex_mb > 0,
                .pVertexAttributeDescriptions = &(VkVertexInputAttributeDescription){.format = VK_FORMAT_R32G32B32A32_SFLOAT}},
            .pInputAssemblyState = &(VkPipelineInputAssemblyStateCreateInfo){TYPE(PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO),
                .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP},
            .pViewportState = &(VkPipelineViewportStateCreateInfo){TYPE(PIPELINE_VIEWPORT_STATE_CREATE_INFO), .viewportCount = 1,
                .pViewports = &(VkViewport){0, 0, width, height, 0, 1}, .scissorCount = 1, .pScissors = &(VkRect2D){.extent = {width, height}}},
            .pRasterizationState = &(VkPipelineRasterizationStateCreateInfo){TYPE(PIPELINE_RASTERIZATION_STATE_CREATE_INFO), .lineWidth = 1},
            .pMultisampleState = &(VkPipelineMultisampleStateCreateInfo){TYPE(PIPELINE_MULTISAMPLE_STATE_CREATE_INFO), .rasterizationSamples = 1},
            .pDepthStencilState = &(VkPipelineDepthStencilStateCreateInfo){TYPE(PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO),
                .depthTestEnable = VK_TRUE, .depthWriteEnable = VK_TRUE, .depthCompareOp = VK_COMPARE_OP_LESS},
            .pColorBlendState = &(VkPipelineColorBlendStateCreateInfo){TYPE(PIPELINE_COLOR_BLEND_STATE_CREATE_INFO),
                .attachmentCount = targets, .pAttachments = blends}}, NULL, &graphics[i]));
        give_name(VK_OBJECT_TYPE_PIPELINE, graphics[i], "material");
    }
    if (dispatches)
        CHECK(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &(VkComputePipelineCreateInfo){TYPE(COMPUTE_PIPELINE_CREATE_INFO),
            .layout = layout, .stage = {TYPE(PIPELINE_SHADER_STAGE_CREATE_INFO), .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                .module = big_bytes ? MODULE(comp_bound) : MODULE(comp_address), .pName = "main"}}, NULL, &compute));
}

static long slot_offset(long frame, long slot) { return frame % regions * region_bytes + slot * STRIDE; }

// Writes every `step`th slot of a frame's region of the ring. The slots past the last draw are written but never read.
static void *write_constants(void *argument) {
    const Share *share = argument;
    for (long i = share->first; i < region_bytes / STRIDE; i += share->step) {
        if (work_us && i < draws)
            for (double end = seconds(CLOCK_THREAD_CPUTIME_ID) + work_us * 1e-6; seconds(CLOCK_THREAD_CPUTIME_ID) < end;) {}
        uint32_t seed = (share->frame * 65536 + i) * 8, count = textures ? textures : 1;
        Constants c = {{noise(seed) * 1.9f - 1, noise(seed + 1) * 1.9f - 1, 0.1f + noise(seed + 2) * 0.8f, 0.08f},
            {noise(seed + 3), noise(seed + 4), noise(seed + 5), 1}, {i * 37 % count, (i * 101 + 1) % count}};
        if (i == 0) c.place[0] = c.place[1] = -0.04f;  // so that something covers the middle pixel
        if (i + 1 == tweak && share->frame == frames - 1) c.tint[0] = 1 - c.tint[0], c.place[2] = 0;
        char *slot = ring.bytes + slot_offset(share->frame, i);
        memcpy(slot, &c, sizeof c);
        memset(slot + sizeof c, 1 + share->frame % 251, STRIDE - sizeof c);
    }
    return NULL;
}

// The first quad of part `n` of `parts`.
static long first_of(long n, long parts) { return draws * n / parts; }

static void record_dispatch(VkCommandBuffer cmd, long frame, long n) {
    Push push = {big.address, first_of(n, dispatches) * (bound_bytes() / 64 / draws) * 4, frame};
    vkCmdBindPipeline(cmd, VK_PIPELINE_BIND_POINT_COMPUTE, compute);
    if (big_bytes) vkCmdBindDescriptorSets(cmd, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, 1, sets, 1, &(uint32_t){0});
    vkCmdPushConstants(cmd, layout, PUSHED_TO, 0, sizeof push, &push);
    barrier(cmd);
    vkCmdDispatch(cmd, 1, 1, 1);
}

static void record_pass(VkCommandBuffer cmd, long frame, long first, long end) {
    VkRenderingAttachmentInfo attached[5];
    for (long i = 0; i <= targets; i++)
        attached[i] = (VkRenderingAttachmentInfo){TYPE(RENDERING_ATTACHMENT_INFO), .imageView = i < targets ? colours[i].view : depth.view,
            .imageLayout = VK_IMAGE_LAYOUT_GENERAL, .loadOp = first ? VK_ATTACHMENT_LOAD_OP_LOAD : VK_ATTACHMENT_LOAD_OP_CLEAR,
            .clearValue.depthStencil.depth = i == targets};
    barrier(cmd);
    ((PFN_vkCmdBeginDebugUtilsLabelEXT)vkGetInstanceProcAddr(instance, "vkCmdBeginDebugUtilsLabelEXT"))(cmd,
        &(VkDebugUtilsLabelEXT){TYPE(DEBUG_UTILS_LABEL_EXT), .pLabelName = name ? name : "gbuffer"});
    vkCmdBeginRendering(cmd, &(VkRenderingInfo){TYPE(RENDERING_INFO), .renderArea.extent = {width, height}, .layerCount = 1,
        .colorAttachmentCount = targets, .pColorAttachments = attached, .pDepthAttachment = &attached[targets]});
    vkCmdBindDescriptorSets(cmd, VK_PIPELINE_BIND_POINT_GRAPHICS, layout, 0, 2, sets, 1, &(uint32_t){0});
    if (vertex_mb) vkCmdBindVertexBuffers(cmd, 0, 1, &big.buffer, &(VkDeviceSize){0});
    long used = MIN(pipelines, USED_PIPELINES), bound = -1;
    for (long i = first; i < end; i++) {
        long wanted = i * used / draws * (pipelines / used);
        if (wanted != bound) vkCmdBindPipeline(cmd, VK_PIPELINE_BIND_POINT_GRAPHICS, graphics[bound = wanted]);
        if (address) vkCmdPushConstants(cmd, layout, PUSHED_TO, 0, 8, &(VkDeviceAddress){ring.address + slot_offset(frame, i)});
        else vkCmdBindDescriptorSets(cmd, VK_PIPELINE_BIND_POINT_GRAPHICS, layout, 0, 1, sets, 1, &(uint32_t){slot_offset(frame, i)});
        vkCmdDraw(cmd, 4, 1, big_bytes ? i * (bound_bytes() / 64 / draws) * 4 : 0, 0);
    }
    vkCmdEndRendering(cmd);
    ((PFN_vkCmdEndDebugUtilsLabelEXT)vkGetInstanceProcAddr(instance, "vkCmdEndDebugUtilsLabelEXT"))(cmd);
}

static void draw_frame(long frame, VkCommandBuffer *cmds, VkFence fence) {
    long dispatched = 0;
    for (long s = 0; s < submits; s++) {
        VkCommandBuffer cmd = begin(&cmds[s]);
        for (long at = first_of(s, submits), end = first_of(s + 1, submits), until; at < end; at = until) {
            while (dispatched < dispatches && first_of(dispatched, dispatches) <= at) record_dispatch(cmd, frame, dispatched++);
            until = dispatched < dispatches ? MIN(end, first_of(dispatched, dispatches)) : end;
            record_pass(cmd, frame, at, until);
        }
        int is_last = s == submits - 1;
        if (out && is_last && frame == frames - 1) {
            barrier(cmd);
            vkCmdCopyImageToBuffer(cmd, colours[0].image, VK_IMAGE_LAYOUT_GENERAL, readback.buffer, 1,
                &(VkBufferImageCopy){.imageSubresource = COLOUR, .imageExtent = {width, height, 1}});
            barrier(cmd);
        }
        Boundary end = {BOUNDARY, .flags = FRAME_END, .frameID = frame, .imageCount = 1, .pImages = &colours[0].image};
        submit(cmd, is_last && has_boundary ? &end : NULL, is_last ? fence : VK_NULL_HANDLE);
    }
}

int main(int argc, char **argv) {
    parse(argc, argv);
    make_device();
    make_resources();
    make_descriptors();
    make_pipelines();
    VkCommandBuffer *cmds = calloc(IN_FLIGHT * submits, sizeof *cmds);
    Share *workers = calloc(threads + 1, sizeof *workers);
    VkFence fences[IN_FLIGHT];
    for (int i = 0; i < IN_FLIGHT; i++)
        CHECK(vkCreateFence(device, &(VkFenceCreateInfo){TYPE(FENCE_CREATE_INFO), .flags = VK_FENCE_CREATE_SIGNALED_BIT}, NULL, &fences[i]));

    double wall = 0, cpu = 0;
    for (long frame = 0; frame < frames; frame++) {
        long slot = frame % IN_FLIGHT;
        if (frame == 1 || stream) CHECK(vkQueueWaitIdle(queue));
        if (frame == 1) wall = seconds(CLOCK_MONOTONIC), cpu = seconds(CLOCK_PROCESS_CPUTIME_ID);
        CHECK(vkWaitForFences(device, 1, &fences[slot], VK_TRUE, UINT64_MAX));
        CHECK(vkResetFences(device, 1, &fences[slot]));
        for (long i = 0; textures && i < stream; i++) write_texture(hash(frame * stream + i) % textures);
        if (!threads || !frame) write_constants(&(Share){.frame = frame, .step = 1});
        // The device has finished frame - 2, so the region of frame + 1 is free.
        for (long i = 0; i < threads; i++) {
            workers[i] = (Share){.frame = frame + 1, .first = i, .step = threads};
            pthread_create(&workers[i].thread, NULL, write_constants, &workers[i]);
        }
        draw_frame(frame, cmds + slot * submits, fences[slot]);
        for (long i = 0; i < threads; i++) pthread_join(workers[i].thread, NULL);
    }
    CHECK(vkDeviceWaitIdle(device));
    if (frames > 1)
        printf("frame: %.2f ms wall, %.2f ms CPU\n", (seconds(CLOCK_MONOTONIC) - wall) * 1e3 / (frames - 1),
            (seconds(CLOCK_PROCESS_CPUTIME_ID) - cpu) * 1e3 / (frames - 1));
    if (out) save(out, readback.bytes, width * height * 4);
    return 0;
}

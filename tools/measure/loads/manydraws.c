// A frame of many small draws, for benchmarks and comparisons with other tools. `build` makes it.
//
//   manydraws [--draws N] [--frames N] [--mapped-mb N] [--out FILE]
//
// One 512x512 pass (RGBA8 and D32). Draw i uses texture i % 16 and the 32 bytes at offset 256 * i of one
// mapped uniform buffer, which is rewritten every frame. The frame is blitted to a window.
// --mapped-mb keeps that much more memory mapped and writes 1% of its pages per frame.
// --out saves the last frame as raw RGBA8. The mean frame time, without the first, goes to stdout.
#define VK_USE_PLATFORM_XCB_KHR
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <vulkan/vulkan.h>

#include "shaders.h"

#define CHECK(call) do { VkResult r = (call); if (r < 0) { fprintf(stderr, "%s: %d\n", #call, r); exit(1); } } while (0)
#define TYPE(name) .sType = VK_STRUCTURE_TYPE_##name
enum { SIDE = 512, TEXTURES = 16, TEXTURE_SIDE = 128, TEXTURE_BYTES = TEXTURE_SIDE * TEXTURE_SIDE * 4, STRIDE = 256 };

typedef struct { VkBuffer buffer; unsigned char *bytes; } Buffer;
typedef struct { VkImage image; VkImageView view; } Image;

static VkPhysicalDevice gpu;
static VkDevice device;
static VkQueue queue;
static VkCommandBuffer cmd;
static const VkImageSubresourceLayers COLOUR = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1};

static float noise(uint32_t x) {
    x = (x ^ x >> 16) * 0x45d9f3bu;
    x = (x ^ x >> 16) * 0x45d9f3bu;
    return (x >> 8) / 16777216.0f;
}

static double now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec + t.tv_nsec * 1e-9;
}

static VkDeviceMemory allocate(VkMemoryRequirements needs, VkMemoryPropertyFlags flags) {
    VkPhysicalDeviceMemoryProperties kinds;
    vkGetPhysicalDeviceMemoryProperties(gpu, &kinds);
    uint32_t i = 0;
    while (!(needs.memoryTypeBits >> i & 1) || (kinds.memoryTypes[i].propertyFlags & flags) != flags) i++;
    VkDeviceMemory memory;
    CHECK(vkAllocateMemory(device, &(VkMemoryAllocateInfo){TYPE(MEMORY_ALLOCATE_INFO), .allocationSize = needs.size,
        .memoryTypeIndex = i}, NULL, &memory));
    return memory;
}

static Buffer mapped_buffer(VkDeviceSize size, VkBufferUsageFlags usage) {
    Buffer b;
    VkMemoryRequirements needs;
    CHECK(vkCreateBuffer(device, &(VkBufferCreateInfo){TYPE(BUFFER_CREATE_INFO), .size = size, .usage = usage}, NULL, &b.buffer));
    vkGetBufferMemoryRequirements(device, b.buffer, &needs);
    VkDeviceMemory memory = allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    CHECK(vkBindBufferMemory(device, b.buffer, memory, 0));
    CHECK(vkMapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, (void **)&b.bytes));
    return b;
}

static Image image(uint32_t side, VkFormat format, VkImageUsageFlags usage, VkImageAspectFlags aspect) {
    Image m;
    VkMemoryRequirements needs;
    CHECK(vkCreateImage(device, &(VkImageCreateInfo){TYPE(IMAGE_CREATE_INFO), .imageType = VK_IMAGE_TYPE_2D, .format = format,
        .extent = {side, side, 1}, .mipLevels = 1, .arrayLayers = 1, .samples = 1, .usage = usage}, NULL, &m.image));
    vkGetImageMemoryRequirements(device, m.image, &needs);
    CHECK(vkBindImageMemory(device, m.image, allocate(needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT), 0));
    CHECK(vkCreateImageView(device, &(VkImageViewCreateInfo){TYPE(IMAGE_VIEW_CREATE_INFO), .image = m.image,
        .viewType = VK_IMAGE_VIEW_TYPE_2D, .format = format, .subresourceRange = {aspect, 0, 1, 0, 1}}, NULL, &m.view));
    return m;
}

static void transition(VkImage image, VkImageLayout from, VkImageLayout to) {
    vkCmdPipelineBarrier(cmd, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, NULL, 0, NULL, 1,
        &(VkImageMemoryBarrier){TYPE(IMAGE_MEMORY_BARRIER), .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
            .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT, .oldLayout = from, .newLayout = to,
            .image = image, .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1}});
}

static void begin(void) { CHECK(vkBeginCommandBuffer(cmd, &(VkCommandBufferBeginInfo){TYPE(COMMAND_BUFFER_BEGIN_INFO)})); }

static void finish(void) {
    CHECK(vkEndCommandBuffer(cmd));
    CHECK(vkQueueSubmit(queue, 1, &(VkSubmitInfo){TYPE(SUBMIT_INFO), .commandBufferCount = 1, .pCommandBuffers = &cmd}, NULL));
    CHECK(vkQueueWaitIdle(queue));
}

static VkSwapchainKHR open_window(void) {
    VkInstance instance;
    CHECK(vkCreateInstance(&(VkInstanceCreateInfo){TYPE(INSTANCE_CREATE_INFO),
        .pApplicationInfo = &(VkApplicationInfo){TYPE(APPLICATION_INFO), .pApplicationName = "manydraws", .apiVersion = VK_API_VERSION_1_1},
        .enabledExtensionCount = 2, .ppEnabledExtensionNames = (const char *[]){"VK_KHR_surface", "VK_KHR_xcb_surface"}}, NULL, &instance));
    CHECK(vkEnumeratePhysicalDevices(instance, &(uint32_t){1}, &gpu));
    vkGetPhysicalDeviceQueueFamilyProperties(gpu, &(uint32_t){1}, &(VkQueueFamilyProperties){0});
    CHECK(vkCreateDevice(gpu, &(VkDeviceCreateInfo){TYPE(DEVICE_CREATE_INFO), .queueCreateInfoCount = 1,
        .pQueueCreateInfos = &(VkDeviceQueueCreateInfo){TYPE(DEVICE_QUEUE_CREATE_INFO), .queueCount = 1, .pQueuePriorities = &(float){1}},
        .enabledExtensionCount = 1, .ppEnabledExtensionNames = (const char *[]){"VK_KHR_swapchain"}}, NULL, &device));
    vkGetDeviceQueue(device, 0, 0, &queue);
    VkCommandPool pool;
    CHECK(vkCreateCommandPool(device, &(VkCommandPoolCreateInfo){TYPE(COMMAND_POOL_CREATE_INFO),
        .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT}, NULL, &pool));
    CHECK(vkAllocateCommandBuffers(device, &(VkCommandBufferAllocateInfo){TYPE(COMMAND_BUFFER_ALLOCATE_INFO),
        .commandPool = pool, .commandBufferCount = 1}, &cmd));

    xcb_connection_t *x = xcb_connect(NULL, NULL);
    if (xcb_connection_has_error(x)) { fputs("no X display\n", stderr); exit(1); }
    xcb_window_t window = xcb_generate_id(x);
    xcb_create_window(x, 0, window, xcb_setup_roots_iterator(xcb_get_setup(x)).data->root, 0, 0, SIDE, SIDE, 0,
        XCB_WINDOW_CLASS_INPUT_OUTPUT, 0, 0, NULL);
    xcb_map_window(x, window);
    VkSurfaceKHR surface;
    CHECK(vkCreateXcbSurfaceKHR(instance, &(VkXcbSurfaceCreateInfoKHR){TYPE(XCB_SURFACE_CREATE_INFO_KHR), .connection = x,
        .window = window}, NULL, &surface));
    VkSurfaceCapabilitiesKHR caps;
    CHECK(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(gpu, surface, &caps));
    VkSwapchainKHR swapchain;
    CHECK(vkCreateSwapchainKHR(device, &(VkSwapchainCreateInfoKHR){TYPE(SWAPCHAIN_CREATE_INFO_KHR), .surface = surface,
        .minImageCount = caps.minImageCount, .imageFormat = VK_FORMAT_B8G8R8A8_UNORM, .imageExtent = {SIDE, SIDE}, .imageArrayLayers = 1,
        .imageUsage = VK_IMAGE_USAGE_TRANSFER_DST_BIT | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT, .preTransform = caps.currentTransform,
        .compositeAlpha = VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR, .presentMode = VK_PRESENT_MODE_FIFO_KHR}, NULL, &swapchain));
    return swapchain;
}

static VkRenderPass render_pass(void) {
    VkAttachmentDescription targets[] = {
        {0, VK_FORMAT_R8G8B8A8_UNORM, 1, VK_ATTACHMENT_LOAD_OP_CLEAR, VK_ATTACHMENT_STORE_OP_STORE, VK_ATTACHMENT_LOAD_OP_DONT_CARE,
            VK_ATTACHMENT_STORE_OP_DONT_CARE, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL},
        {0, VK_FORMAT_D32_SFLOAT, 1, VK_ATTACHMENT_LOAD_OP_CLEAR, VK_ATTACHMENT_STORE_OP_DONT_CARE, VK_ATTACHMENT_LOAD_OP_DONT_CARE,
            VK_ATTACHMENT_STORE_OP_DONT_CARE, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL}};
    VkRenderPass pass;
    CHECK(vkCreateRenderPass(device, &(VkRenderPassCreateInfo){TYPE(RENDER_PASS_CREATE_INFO), .attachmentCount = 2, .pAttachments = targets,
        .subpassCount = 1, .pSubpasses = &(VkSubpassDescription){.colorAttachmentCount = 1,
            .pColorAttachments = &(VkAttachmentReference){0, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL},
            .pDepthStencilAttachment = &(VkAttachmentReference){1, VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL}}}, NULL, &pass));
    return pass;
}

static VkPipelineShaderStageCreateInfo stage(VkShaderStageFlagBits kind, const uint32_t *code, size_t size) {
    VkShaderModule module;
    CHECK(vkCreateShaderModule(device, &(VkShaderModuleCreateInfo){TYPE(SHADER_MODULE_CREATE_INFO), .codeSize = size, .pCode = code}, NULL, &module));
    return (VkPipelineShaderStageCreateInfo){TYPE(PIPELINE_SHADER_STAGE_CREATE_INFO), .stage = kind, .module = module, .pName = "main"};
}

static VkPipeline pipeline(VkPipelineLayout layout, VkRenderPass pass) {
    VkPipelineShaderStageCreateInfo stages[] = {
        stage(VK_SHADER_STAGE_VERTEX_BIT, vert, sizeof vert), stage(VK_SHADER_STAGE_FRAGMENT_BIT, frag, sizeof frag)};
    VkPipeline result;
    CHECK(vkCreateGraphicsPipelines(device, NULL, 1, &(VkGraphicsPipelineCreateInfo){TYPE(GRAPHICS_PIPELINE_CREATE_INFO),
        .stageCount = 2, .pStages = stages, .layout = layout, .renderPass = pass,
        .pVertexInputState = &(VkPipelineVertexInputStateCreateInfo){TYPE(PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO),
            .vertexBindingDescriptionCount = 1, .pVertexBindingDescriptions = &(VkVertexInputBindingDescription){0, 8, 0},
            .vertexAttributeDescriptionCount = 1,
            .pVertexAttributeDescriptions = &(VkVertexInputAttributeDescription){0, 0, VK_FORMAT_R32G32_SFLOAT, 0}},
        .pInputAssemblyState = &(VkPipelineInputAssemblyStateCreateInfo){TYPE(PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO),
            .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST},
        .pViewportState = &(VkPipelineViewportStateCreateInfo){TYPE(PIPELINE_VIEWPORT_STATE_CREATE_INFO), .viewportCount = 1,
            .pViewports = &(VkViewport){0, 0, SIDE, SIDE, 0, 1}, .scissorCount = 1, .pScissors = &(VkRect2D){{0, 0}, {SIDE, SIDE}}},
        .pRasterizationState = &(VkPipelineRasterizationStateCreateInfo){TYPE(PIPELINE_RASTERIZATION_STATE_CREATE_INFO), .lineWidth = 1},
        .pMultisampleState = &(VkPipelineMultisampleStateCreateInfo){TYPE(PIPELINE_MULTISAMPLE_STATE_CREATE_INFO), .rasterizationSamples = 1},
        .pDepthStencilState = &(VkPipelineDepthStencilStateCreateInfo){TYPE(PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO),
            .depthTestEnable = 1, .depthWriteEnable = 1, .depthCompareOp = VK_COMPARE_OP_LESS},
        .pColorBlendState = &(VkPipelineColorBlendStateCreateInfo){TYPE(PIPELINE_COLOR_BLEND_STATE_CREATE_INFO), .attachmentCount = 1,
            .pAttachments = &(VkPipelineColorBlendAttachmentState){.colorWriteMask = 15}}}, NULL, &result));
    return result;
}

// Uploads the textures and gives each a descriptor set.
static void materials(VkDescriptorSetLayout layout, VkBuffer uniforms, VkDescriptorSet sets[TEXTURES]) {
    VkDescriptorPool pool;
    CHECK(vkCreateDescriptorPool(device, &(VkDescriptorPoolCreateInfo){TYPE(DESCRIPTOR_POOL_CREATE_INFO), .maxSets = TEXTURES,
        .poolSizeCount = 2, .pPoolSizes = (VkDescriptorPoolSize[]){{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, TEXTURES},
            {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, TEXTURES}}}, NULL, &pool));
    VkSampler sampler;
    CHECK(vkCreateSampler(device, &(VkSamplerCreateInfo){TYPE(SAMPLER_CREATE_INFO), .magFilter = VK_FILTER_LINEAR,
        .minFilter = VK_FILTER_LINEAR}, NULL, &sampler));
    Buffer staging = mapped_buffer(TEXTURES * TEXTURE_BYTES, VK_BUFFER_USAGE_TRANSFER_SRC_BIT);
    for (uint32_t i = 0; i < TEXTURES * TEXTURE_BYTES; i++) {
        uint32_t cell = i / 4 % TEXTURE_SIDE / 16 + i / 4 / TEXTURE_SIDE / 16 * 8;
        staging.bytes[i] = i % 4 == 3 ? 255 : 90 + 140 * noise(cell * 4 + i % 4) + 24 * noise(i);
    }
    begin();
    for (int t = 0; t < TEXTURES; t++) {
        Image texture = image(TEXTURE_SIDE, VK_FORMAT_R8G8B8A8_UNORM, VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT, VK_IMAGE_ASPECT_COLOR_BIT);
        transition(texture.image, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
        vkCmdCopyBufferToImage(cmd, staging.buffer, texture.image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1,
            &(VkBufferImageCopy){t * TEXTURE_BYTES, .imageSubresource = COLOUR, .imageExtent = {TEXTURE_SIDE, TEXTURE_SIDE, 1}});
        transition(texture.image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
        CHECK(vkAllocateDescriptorSets(device, &(VkDescriptorSetAllocateInfo){TYPE(DESCRIPTOR_SET_ALLOCATE_INFO), .descriptorPool = pool,
            .descriptorSetCount = 1, .pSetLayouts = &layout}, &sets[t]));
        vkUpdateDescriptorSets(device, 2, (VkWriteDescriptorSet[]){
            {TYPE(WRITE_DESCRIPTOR_SET), .dstSet = sets[t], .dstBinding = 0, .descriptorCount = 1,
                .descriptorType = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, .pBufferInfo = &(VkDescriptorBufferInfo){uniforms, 0, 32}},
            {TYPE(WRITE_DESCRIPTOR_SET), .dstSet = sets[t], .dstBinding = 1, .descriptorCount = 1,
                .descriptorType = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
                .pImageInfo = &(VkDescriptorImageInfo){sampler, texture.view, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL}}}, 0, NULL);
    }
    finish();
}

static void save(VkImage frame, const char *path) {
    Buffer readback = mapped_buffer(SIDE * SIDE * 4, VK_BUFFER_USAGE_TRANSFER_DST_BIT);
    begin();
    vkCmdCopyImageToBuffer(cmd, frame, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, readback.buffer, 1,
        &(VkBufferImageCopy){.imageSubresource = COLOUR, .imageExtent = {SIDE, SIDE, 1}});
    finish();
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(readback.bytes, 4, SIDE * SIDE, file) != SIDE * SIDE || fclose(file)) { perror(path); exit(1); }
}

int main(int argc, char **argv) {
    uint32_t draws = 100, frames = 3;
    size_t ballast_pages = 0;
    const char *out = NULL;
    for (int i = 1; i < argc; i += 2) {
        const char *flag = i + 1 < argc ? argv[i] : "";
        if (!strcmp(flag, "--draws")) draws = atoi(argv[i + 1]);
        else if (!strcmp(flag, "--frames")) frames = atoi(argv[i + 1]);
        else if (!strcmp(flag, "--mapped-mb")) ballast_pages = atol(argv[i + 1]) * 256;
        else if (!strcmp(flag, "--out")) out = argv[i + 1];
        else { fprintf(stderr, "bad argument %s\n", argv[i]); return 2; }
    }

    VkSwapchainKHR swapchain = open_window();
    VkImage screens[16];
    uint32_t screen_count;
    CHECK(vkGetSwapchainImagesKHR(device, swapchain, &screen_count, NULL));
    CHECK(vkGetSwapchainImagesKHR(device, swapchain, &screen_count, screens));
    VkFence acquired;
    CHECK(vkCreateFence(device, &(VkFenceCreateInfo){TYPE(FENCE_CREATE_INFO)}, NULL, &acquired));

    Image colour = image(SIDE, VK_FORMAT_R8G8B8A8_UNORM, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT, VK_IMAGE_ASPECT_COLOR_BIT);
    Image depth = image(SIDE, VK_FORMAT_D32_SFLOAT, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT, VK_IMAGE_ASPECT_DEPTH_BIT);
    VkRenderPass pass = render_pass();
    VkFramebuffer framebuffer;
    CHECK(vkCreateFramebuffer(device, &(VkFramebufferCreateInfo){TYPE(FRAMEBUFFER_CREATE_INFO), .renderPass = pass, .attachmentCount = 2,
        .pAttachments = (VkImageView[]){colour.view, depth.view}, .width = SIDE, .height = SIDE, .layers = 1}, NULL, &framebuffer));
    VkDescriptorSetLayout set_layout;
    CHECK(vkCreateDescriptorSetLayout(device, &(VkDescriptorSetLayoutCreateInfo){TYPE(DESCRIPTOR_SET_LAYOUT_CREATE_INFO), .bindingCount = 2,
        .pBindings = (VkDescriptorSetLayoutBinding[]){{0, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, 1, VK_SHADER_STAGE_VERTEX_BIT, NULL},
            {1, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, 1, VK_SHADER_STAGE_FRAGMENT_BIT, NULL}}}, NULL, &set_layout));
    VkPipelineLayout layout;
    CHECK(vkCreatePipelineLayout(device, &(VkPipelineLayoutCreateInfo){TYPE(PIPELINE_LAYOUT_CREATE_INFO), .setLayoutCount = 1,
        .pSetLayouts = &set_layout, .pushConstantRangeCount = 1,
        .pPushConstantRanges = &(VkPushConstantRange){VK_SHADER_STAGE_VERTEX_BIT, 0, 4}}, NULL, &layout));
    VkPipeline quads = pipeline(layout, pass);

    Buffer corners = mapped_buffer(32, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT), indices = mapped_buffer(12, VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
    memcpy(corners.bytes, (float[]){-1, -1, 1, -1, 1, 1, -1, 1}, 32);
    memcpy(indices.bytes, (uint16_t[]){0, 1, 2, 0, 2, 3}, 12);
    Buffer uniforms = mapped_buffer((VkDeviceSize)draws * STRIDE, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT);
    Buffer ballast = ballast_pages ? mapped_buffer(ballast_pages * 4096, VK_BUFFER_USAGE_TRANSFER_SRC_BIT) : (Buffer){0};
    VkDescriptorSet sets[TEXTURES];
    materials(set_layout, uniforms.buffer, sets);

    double start = 0;
    for (uint32_t frame = 0; frame < frames; frame++) {
        for (uint32_t i = 0; i < draws; i++) {
            // Depth falls with i, so every draw changes both targets.
            float object[] = {noise(8 * i + 1) * 1.8f - 0.9f, noise(8 * i + 2) * 1.8f - 0.9f, 1 - (i + 1.0f) / (draws + 1), 0.03f + 0.04f * noise(8 * i + 3),
                              0.4f + 0.6f * noise(8 * i + 4), 0.4f + 0.6f * noise(8 * i + 5), 0.4f + 0.6f * noise(8 * i + 6 + frame), 1};
            memcpy(uniforms.bytes + (size_t)i * STRIDE, object, sizeof object);
        }
        for (size_t page = frame % 100; page < ballast_pages; page += 100) memset(ballast.bytes + page * 4096, frame + page, 4096);

        uint32_t screen;
        CHECK(vkAcquireNextImageKHR(device, swapchain, UINT64_MAX, NULL, acquired, &screen));
        CHECK(vkWaitForFences(device, 1, &acquired, 1, UINT64_MAX));
        CHECK(vkResetFences(device, 1, &acquired));
        begin();
        vkCmdBeginRenderPass(cmd, &(VkRenderPassBeginInfo){TYPE(RENDER_PASS_BEGIN_INFO), .renderPass = pass, .framebuffer = framebuffer,
            .renderArea = {{0, 0}, {SIDE, SIDE}}, .clearValueCount = 2,
            .pClearValues = (VkClearValue[]){{.color = {{0.1f, 0.1f, 0.2f, 1}}}, {.depthStencil = {1, 0}}}}, VK_SUBPASS_CONTENTS_INLINE);
        vkCmdBindPipeline(cmd, VK_PIPELINE_BIND_POINT_GRAPHICS, quads);
        vkCmdBindVertexBuffers(cmd, 0, 1, &corners.buffer, &(VkDeviceSize){0});
        vkCmdBindIndexBuffer(cmd, indices.buffer, 0, VK_INDEX_TYPE_UINT16);
        for (uint32_t i = 0; i < draws; i++) {
            vkCmdBindDescriptorSets(cmd, VK_PIPELINE_BIND_POINT_GRAPHICS, layout, 0, 1, &sets[i % TEXTURES], 1, &(uint32_t){i * STRIDE});
            vkCmdPushConstants(cmd, layout, VK_SHADER_STAGE_VERTEX_BIT, 0, 4, &(float){0.1f * frame + i});
            vkCmdDrawIndexed(cmd, 6, 1, 0, 0, 0);
        }
        vkCmdEndRenderPass(cmd);
        transition(colour.image, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
        transition(screens[screen], VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
        vkCmdBlitImage(cmd, colour.image, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, screens[screen], VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1,
            &(VkImageBlit){COLOUR, {{0, 0, 0}, {SIDE, SIDE, 1}}, COLOUR, {{0, 0, 0}, {SIDE, SIDE, 1}}}, VK_FILTER_NEAREST);
        transition(screens[screen], VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
        finish();
        CHECK(vkQueuePresentKHR(queue, &(VkPresentInfoKHR){TYPE(PRESENT_INFO_KHR), .swapchainCount = 1, .pSwapchains = &swapchain, .pImageIndices = &screen}));
        if (frame == 0) start = now();
    }
    if (frames > 1) printf("%.3f ms per frame\n", (now() - start) * 1e3 / (frames - 1));
    if (out) save(colour.image, out);
    // Like many real programs, it exits without destroying its objects.
    CHECK(vkDeviceWaitIdle(device));
    return 0;
}

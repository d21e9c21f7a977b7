// Asks for captures as an engine does, through RenderDoc's interface and with queue labels.
//
// It obeys the words of its command line, or else those on its standard input, and answers some with a line of output.
//
//   step             The next submit, N: copies `values` to `previous`, and fills word N of `values` with N. The host
//                    has first set word 0 to 100 + N. Waits, writes `values` to step-N.raw, and prints `step N`.
//   hold, release    Submits a wait for a timeline value, and signals that value from the host.
//   churn            Starts a thread that submits to the same queue until the program ends.
//   begin-label, end-label
//   start, end, discard, capturing, files, title=TEXT, version, renderdoc
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vulkan/vulkan.h>

// RenderDoc's own header is the better reference, but few distributions have it.
#if __has_include(<renderdoc_app.h>)
#include <renderdoc_app.h>
#else
typedef struct {
    void (*GetAPIVersion)(int *, int *, int *);
    void *before_captures[12];
    uint32_t (*GetNumCaptures)(void);
    uint32_t (*GetCapture)(uint32_t, char *, uint32_t *, uint64_t *);
    void *before_start[4];
    void (*StartFrameCapture)(void *, void *);
    uint32_t (*IsFrameCapturing)(void);
    uint32_t (*EndFrameCapture)(void *, void *);
    void *before_discard[2];
    uint32_t (*DiscardFrameCapture)(void *, void *);
    void *before_title;
    void (*SetCaptureTitle)(const char *);
} RENDERDOC_API_1_6_0;
#endif

#define WORDS 16
#define BYTES (WORDS * sizeof(uint32_t))
#define REQUIRE(condition) ((condition) ? (void)0 : (fprintf(stderr, "failed: %s\n", #condition), exit(1)))
#define VK(call) REQUIRE((call) == VK_SUCCESS)
#define INFO(type, tag, ...) (&(type){.sType = VK_STRUCTURE_TYPE_##tag, __VA_ARGS__})

static VkInstance instance;
static VkDevice device;
static VkQueue queue;
static pthread_mutex_t queue_lock = PTHREAD_MUTEX_INITIALIZER;
static VkCommandPool pool;
static VkSemaphore timeline;
static VkFence fence;
static VkBuffer values, previous;
// The words of `values`.
static uint32_t *mapped;
static atomic_bool is_ending;

static void make_buffers(VkPhysicalDevice physical) {
    VkBufferUsageFlags usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    VkBufferCreateInfo *info = INFO(VkBufferCreateInfo, BUFFER_CREATE_INFO, .size = BYTES, .usage = usage);
    VK(vkCreateBuffer(device, info, NULL, &values));
    VK(vkCreateBuffer(device, info, NULL, &previous));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device, values, &needs);
    VkDeviceSize stride = (needs.size + needs.alignment - 1) / needs.alignment * needs.alignment;
    VkPhysicalDeviceMemoryProperties types;
    vkGetPhysicalDeviceMemoryProperties(physical, &types);
    uint32_t type = 0;
    while (!(types.memoryTypes[type].propertyFlags & VK_MEMORY_PROPERTY_HOST_COHERENT_BIT)) type++;
    VkDeviceMemory memory;
    VkMemoryAllocateInfo *allocation = INFO(VkMemoryAllocateInfo, MEMORY_ALLOCATE_INFO, .memoryTypeIndex = type);
    allocation->allocationSize = 2 * stride;
    VK(vkAllocateMemory(device, allocation, NULL, &memory));
    VK(vkBindBufferMemory(device, values, memory, 0));
    VK(vkBindBufferMemory(device, previous, memory, stride));
    VK(vkMapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, (void **)&mapped));
    memset(mapped, 0, BYTES);
}

// Waits for the first word that needs it, so that a capture can start before there is an instance.
static void use_vulkan(void) {
    if (instance) return;
    const char *debug_utils = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
    VkApplicationInfo *application = INFO(VkApplicationInfo, APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_2);
    VK(vkCreateInstance(INFO(VkInstanceCreateInfo, INSTANCE_CREATE_INFO, .pApplicationInfo = application,
                             .enabledExtensionCount = 1, .ppEnabledExtensionNames = &debug_utils), NULL, &instance));
    VkPhysicalDevice physical;
    uint32_t count = 1;
    REQUIRE(vkEnumeratePhysicalDevices(instance, &count, &physical) >= 0 && count == 1);
    void *features = INFO(VkPhysicalDeviceVulkan12Features, PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, .timelineSemaphore = 1);
    VkDeviceQueueCreateInfo *queues =
        INFO(VkDeviceQueueCreateInfo, DEVICE_QUEUE_CREATE_INFO, .queueCount = 1, .pQueuePriorities = &(float){1});
    VK(vkCreateDevice(physical, INFO(VkDeviceCreateInfo, DEVICE_CREATE_INFO, .pNext = features,
                                     .queueCreateInfoCount = 1, .pQueueCreateInfos = queues), NULL, &device));
    vkGetDeviceQueue(device, 0, 0, &queue);
    VK(vkCreateCommandPool(device, INFO(VkCommandPoolCreateInfo, COMMAND_POOL_CREATE_INFO), NULL, &pool));
    VK(vkCreateFence(device, INFO(VkFenceCreateInfo, FENCE_CREATE_INFO), NULL, &fence));
    void *kind = INFO(VkSemaphoreTypeCreateInfo, SEMAPHORE_TYPE_CREATE_INFO, .semaphoreType = VK_SEMAPHORE_TYPE_TIMELINE);
    VK(vkCreateSemaphore(device, INFO(VkSemaphoreCreateInfo, SEMAPHORE_CREATE_INFO, .pNext = kind), NULL, &timeline));
    make_buffers(physical);
}

static void submit(const VkSubmitInfo *info, VkFence done) {
    pthread_mutex_lock(&queue_lock);
    VK(vkQueueSubmit(queue, 1, info, done));
    pthread_mutex_unlock(&queue_lock);
}

static void barrier(VkCommandBuffer commands, VkPipelineStageFlags stage, VkAccessFlags access) {
    VkMemoryBarrier *all = INFO(VkMemoryBarrier, MEMORY_BARRIER, .srcAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT);
    all->dstAccessMask = access;
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, stage, 0, 1, all, 0, NULL, 0, NULL);
}

static void step(void) {
    static uint32_t number;
    REQUIRE(++number < WORDS);
    mapped[0] = 100 + number;
    VkCommandBuffer commands;
    VK(vkAllocateCommandBuffers(device, INFO(VkCommandBufferAllocateInfo, COMMAND_BUFFER_ALLOCATE_INFO,
                                             .commandPool = pool, .commandBufferCount = 1), &commands));
    VK(vkBeginCommandBuffer(commands, INFO(VkCommandBufferBeginInfo, COMMAND_BUFFER_BEGIN_INFO)));
    vkCmdCopyBuffer(commands, values, previous, 1, &(VkBufferCopy){.size = BYTES});
    barrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT);
    vkCmdFillBuffer(commands, values, number * sizeof(uint32_t), sizeof(uint32_t), number);
    barrier(commands, VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT);
    VK(vkEndCommandBuffer(commands));
    submit(INFO(VkSubmitInfo, SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands), fence);
    VK(vkWaitForFences(device, 1, &fence, VK_TRUE, UINT64_MAX));
    VK(vkResetFences(device, 1, &fence));

    char name[32];
    snprintf(name, sizeof name, "step-%u.raw", number);
    FILE *file = fopen(name, "wb");
    REQUIRE(file && fwrite(mapped, BYTES, 1, file) == 1 && fclose(file) == 0);
    printf("step %u\n", number);
}

static void hold(void) {
    void *value = INFO(VkTimelineSemaphoreSubmitInfo, TIMELINE_SEMAPHORE_SUBMIT_INFO, .waitSemaphoreValueCount = 1,
                       .pWaitSemaphoreValues = &(uint64_t){1});
    submit(INFO(VkSubmitInfo, SUBMIT_INFO, .pNext = value, .waitSemaphoreCount = 1, .pWaitSemaphores = &timeline,
                .pWaitDstStageMask = &(VkPipelineStageFlags){VK_PIPELINE_STAGE_ALL_COMMANDS_BIT}), VK_NULL_HANDLE);
}

static void *churn(void *unused) {
    VkFence done;
    VK(vkCreateFence(device, INFO(VkFenceCreateInfo, FENCE_CREATE_INFO), NULL, &done));
    while (!is_ending) {
        submit(INFO(VkSubmitInfo, SUBMIT_INFO), done);
        VK(vkWaitForFences(device, 1, &done, VK_TRUE, UINT64_MAX));
        VK(vkResetFences(device, 1, &done));
    }
    return unused;
}

static void label(const char *name) {
    PFN_vkQueueInsertDebugUtilsLabelEXT insert =
        (PFN_vkQueueInsertDebugUtilsLabelEXT)vkGetInstanceProcAddr(instance, "vkQueueInsertDebugUtilsLabelEXT");
    pthread_mutex_lock(&queue_lock);
    insert(queue, INFO(VkDebugUtilsLabelEXT, DEBUG_UTILS_LABEL_EXT, .pLabelName = name));
    pthread_mutex_unlock(&queue_lock);
}

static void *find_renderdoc(void) { return dlopen("librenderdoc.so", RTLD_NOW | RTLD_NOLOAD); }

static RENDERDOC_API_1_6_0 *api(void) {
    REQUIRE(find_renderdoc());
    int (*get_api)(int, void **) = (int (*)(int, void **))dlsym(find_renderdoc(), "RENDERDOC_GetAPI");
    void *functions = NULL;
    REQUIRE(get_api(20000, &functions) == 0 && get_api(10600, &functions) == 1);
    return functions;
}

static void print_files(void) {
    uint32_t count = api()->GetNumCaptures(), length;
    uint64_t time;
    for (uint32_t index = 0; index < count; index++) {
        REQUIRE(api()->GetCapture(index, NULL, &length, &time) && time > 0);
        char path[length];
        REQUIRE(api()->GetCapture(index, path, NULL, NULL) && strlen(path) + 1 == length);
        printf("file %s\n", path);
    }
    REQUIRE(!api()->GetCapture(count, NULL, &length, NULL));
}

static void print_version(void) {
    int major, minor;
    api()->GetAPIVersion(&major, &minor, NULL);
    printf("version %d.%d\n", major, minor);
}

static pthread_t churner;
static int is_churning;

static void obey(const char *word) {
#define IS(text) (strcmp(word, text) == 0)
    if (IS("start")) api()->StartFrameCapture(NULL, NULL);
    else if (IS("end")) printf("end %u\n", api()->EndFrameCapture(NULL, NULL));
    else if (IS("discard")) printf("discard %u\n", api()->DiscardFrameCapture(NULL, NULL));
    else if (IS("capturing")) printf("capturing %u\n", api()->IsFrameCapturing());
    else if (IS("files")) print_files();
    else if (IS("version")) print_version();
    else if (IS("renderdoc")) printf("renderdoc %d\n", find_renderdoc() != NULL);
    else if (strncmp(word, "title=", 6) == 0) api()->SetCaptureTitle(word + 6);
    else {
        use_vulkan();
        if (IS("step")) step();
        else if (IS("hold")) hold();
        else if (IS("release"))
            VK(vkSignalSemaphore(device, INFO(VkSemaphoreSignalInfo, SEMAPHORE_SIGNAL_INFO, .semaphore = timeline, .value = 1)));
        else if (IS("churn")) REQUIRE((is_churning = pthread_create(&churner, NULL, churn, NULL) == 0));
        else if (IS("begin-label")) label("capture-marker,begin_capture");
        else if (IS("end-label")) label("capture-marker,end_capture");
        else REQUIRE(!"a known word");
    }
    fflush(stdout);
}

int main(int count, char **words) {
    for (int index = 1; index < count; index++) obey(words[index]);
    for (char word[64]; count == 1 && scanf("%63s", word) == 1;) obey(word);
    is_ending = 1;
    if (is_churning) pthread_join(churner, NULL);
    if (device) VK(vkDeviceWaitIdle(device));
}

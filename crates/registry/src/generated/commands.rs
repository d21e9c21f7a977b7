// Made by tools/generator from Khronos's vk.xml, header version 366. Do not edit.

command! { CreateInstance<'a> 0 "vkCreateInstance", &["vkCreateInstance"], Global, Other, by(Some(0), &[]), {
    create_info: Pointer<'a, InstanceCreateInfo<'a>> = pointer("pCreateInfo", Struct(&InstanceCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    instance: Pointer<'a, InstanceId> = pointer("pInstance", Handle(InstanceId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyInstance 1 "vkDestroyInstance", &["vkDestroyInstance"], Instance, Other, by(Some(0), &[]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { EnumeratePhysicalDevices<'a> 2 "vkEnumeratePhysicalDevices", &["vkEnumeratePhysicalDevices"], Instance, Other, by(Some(0), &[]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    physical_device_count: Pointer<'a, u32> = pointer("pPhysicalDeviceCount", U32).required().role(Retrieved),
    physical_devices: Array<'a, PhysicalDeviceId> = array("pPhysicalDevices", Handle(PhysicalDeviceId::KIND), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDeviceProcAddr<'a> 3 "vkGetDeviceProcAddr", &["vkGetDeviceProcAddr"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    name: Text<'a> = value("pName", CString).required(),
} -> result: Address = value("result", Opaque) }
command! { GetInstanceProcAddr<'a> 4 "vkGetInstanceProcAddr", &["vkGetInstanceProcAddr"], Instance, Other, by(Some(0), &[]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)),
    name: Text<'a> = value("pName", CString).required(),
} -> result: Address = value("result", Opaque) }
command! { GetPhysicalDeviceProperties<'a> 5 "vkGetPhysicalDeviceProperties", &["vkGetPhysicalDeviceProperties"], Instance, Other, by(Some(0), &[]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    properties: Pointer<'a, PhysicalDeviceProperties> = pointer("pProperties", Struct(&PhysicalDeviceProperties)).required().role(Retrieved),
} }
command! { GetPhysicalDeviceQueueFamilyProperties<'a> 6 "vkGetPhysicalDeviceQueueFamilyProperties", &["vkGetPhysicalDeviceQueueFamilyProperties"], Instance, Other, by(Some(0), &[]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    queue_family_property_count: Pointer<'a, u32> = pointer("pQueueFamilyPropertyCount", U32).required().role(Retrieved),
    queue_family_properties: Array<'a, QueueFamilyProperties> = array("pQueueFamilyProperties", Struct(&QueueFamilyProperties), InField(1)).role(Retrieved),
} }
command! { GetPhysicalDeviceMemoryProperties<'a> 7 "vkGetPhysicalDeviceMemoryProperties", &["vkGetPhysicalDeviceMemoryProperties"], Instance, Other, by(Some(0), &[]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    memory_properties: Pointer<'a, PhysicalDeviceMemoryProperties> = pointer("pMemoryProperties", Struct(&PhysicalDeviceMemoryProperties)).required().role(Retrieved),
} }
command! { GetPhysicalDeviceFeatures<'a> 8 "vkGetPhysicalDeviceFeatures", &["vkGetPhysicalDeviceFeatures"], Instance, Other, by(Some(0), &[]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    features: Pointer<'a, PhysicalDeviceFeatures> = pointer("pFeatures", Struct(&PhysicalDeviceFeatures)).required().role(Retrieved),
} }
command! { GetPhysicalDeviceFormatProperties<'a> 9 "vkGetPhysicalDeviceFormatProperties", &["vkGetPhysicalDeviceFormatProperties"], Instance, Other, by(Some(0), &[]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    format: Format = value("format", Enum(Format::names)),
    format_properties: Pointer<'a, FormatProperties> = pointer("pFormatProperties", Struct(&FormatProperties)).required().role(Retrieved),
} }
command! { GetPhysicalDeviceImageFormatProperties<'a> 10 "vkGetPhysicalDeviceImageFormatProperties", &["vkGetPhysicalDeviceImageFormatProperties"], Instance, Other, by(Some(0), &[]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    format: Format = value("format", Enum(Format::names)),
    ty: ImageType = value("type", Enum(ImageType::names)),
    tiling: ImageTiling = value("tiling", Enum(ImageTiling::names)),
    usage: ImageUsageFlags = value("usage", Flags(ImageUsageFlags::names)),
    flags: ImageCreateFlags = value("flags", Flags(ImageCreateFlags::names)),
    image_format_properties: Pointer<'a, ImageFormatProperties> = pointer("pImageFormatProperties", Struct(&ImageFormatProperties)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateDevice<'a> 11 "vkCreateDevice", &["vkCreateDevice"], Instance, Other, by(Some(0), &[]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    create_info: Pointer<'a, DeviceCreateInfo<'a>> = pointer("pCreateInfo", Struct(&DeviceCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    device: Pointer<'a, DeviceId> = pointer("pDevice", Handle(DeviceId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyDevice 12 "vkDestroyDevice", &["vkDestroyDevice"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { EnumerateInstanceVersion<'a> 13 "vkEnumerateInstanceVersion", &["vkEnumerateInstanceVersion"], Global, Other, by(Some(1), &[]), {
    api_version: Pointer<'a, u32> = pointer("pApiVersion", U32).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { EnumerateInstanceLayerProperties<'a> 14 "vkEnumerateInstanceLayerProperties", &["vkEnumerateInstanceLayerProperties"], Global, Other, by(Some(0), &[]), {
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, LayerProperties> = array("pProperties", Struct(&LayerProperties), InField(0)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { EnumerateInstanceExtensionProperties<'a> 15 "vkEnumerateInstanceExtensionProperties", &["vkEnumerateInstanceExtensionProperties"], Global, Other, by(Some(0), &[]), {
    layer_name: Text<'a> = value("pLayerName", CString),
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, ExtensionProperties> = array("pProperties", Struct(&ExtensionProperties), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { EnumerateDeviceLayerProperties<'a> 16 "vkEnumerateDeviceLayerProperties", &["vkEnumerateDeviceLayerProperties"], Instance, Other, by(Some(0), &[]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, LayerProperties> = array("pProperties", Struct(&LayerProperties), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { EnumerateDeviceExtensionProperties<'a> 17 "vkEnumerateDeviceExtensionProperties", &["vkEnumerateDeviceExtensionProperties"], Instance, Other, by(Some(0), &[]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    layer_name: Text<'a> = value("pLayerName", CString),
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, ExtensionProperties> = array("pProperties", Struct(&ExtensionProperties), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDeviceQueue<'a> 18 "vkGetDeviceQueue", &["vkGetDeviceQueue"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    queue_index: u32 = value("queueIndex", U32),
    queue: Pointer<'a, QueueId> = pointer("pQueue", Handle(QueueId::KIND)).required().role(Retrieved),
} }
command! { QueueSubmit<'a> 19 "vkQueueSubmit", &["vkQueueSubmit"], Device, Other, by(Some(0), &[]), {
    queue: QueueId = value("queue", Handle(QueueId::KIND)).required(),
    submit_count: u32 = value("submitCount", U32),
    submits: Array<'a, SubmitInfo<'a>> = array("pSubmits", Struct(&SubmitInfo), InField(1)).required(),
    fence: FenceId = value("fence", Handle(FenceId::KIND)),
} -> result: Result = value("result", Enum(Result::names)) }
command! { QueueWaitIdle 20 "vkQueueWaitIdle", &["vkQueueWaitIdle"], Device, Other, by(Some(0), &[]), {
    queue: QueueId = value("queue", Handle(QueueId::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DeviceWaitIdle 21 "vkDeviceWaitIdle", &["vkDeviceWaitIdle"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { AllocateMemory<'a> 22 "vkAllocateMemory", &["vkAllocateMemory"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    allocate_info: Pointer<'a, MemoryAllocateInfo<'a>> = pointer("pAllocateInfo", Struct(&MemoryAllocateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    memory: Pointer<'a, DeviceMemoryId> = pointer("pMemory", Handle(DeviceMemoryId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { FreeMemory 23 "vkFreeMemory", &["vkFreeMemory"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { MapMemory<'a> 24 "vkMapMemory", &["vkMapMemory"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    offset: u64 = value("offset", U64),
    size: u64 = value("size", U64),
    flags: MemoryMapFlags = value("flags", Flags(MemoryMapFlags::names)),
    data: Pointer<'a, Address> = pointer("ppData", Opaque).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { UnmapMemory 25 "vkUnmapMemory", &["vkUnmapMemory"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
} }
command! { FlushMappedMemoryRanges<'a> 26 "vkFlushMappedMemoryRanges", &["vkFlushMappedMemoryRanges"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    memory_range_count: u32 = value("memoryRangeCount", U32),
    memory_ranges: Array<'a, MappedMemoryRange<'a>> = array("pMemoryRanges", Struct(&MappedMemoryRange), InField(1)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { InvalidateMappedMemoryRanges<'a> 27 "vkInvalidateMappedMemoryRanges", &["vkInvalidateMappedMemoryRanges"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    memory_range_count: u32 = value("memoryRangeCount", U32),
    memory_ranges: Array<'a, MappedMemoryRange<'a>> = array("pMemoryRanges", Struct(&MappedMemoryRange), InField(1)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDeviceMemoryCommitment<'a> 28 "vkGetDeviceMemoryCommitment", &["vkGetDeviceMemoryCommitment"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    committed_memory_in_bytes: Pointer<'a, u64> = pointer("pCommittedMemoryInBytes", U64).required().role(Retrieved),
} }
command! { GetBufferMemoryRequirements<'a> 29 "vkGetBufferMemoryRequirements", &["vkGetBufferMemoryRequirements"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    memory_requirements: Pointer<'a, MemoryRequirements> = pointer("pMemoryRequirements", Struct(&MemoryRequirements)).required().role(Retrieved),
} }
command! { BindBufferMemory 30 "vkBindBufferMemory", &["vkBindBufferMemory"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    memory_offset: u64 = value("memoryOffset", U64),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetImageMemoryRequirements<'a> 31 "vkGetImageMemoryRequirements", &["vkGetImageMemoryRequirements"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    memory_requirements: Pointer<'a, MemoryRequirements> = pointer("pMemoryRequirements", Struct(&MemoryRequirements)).required().role(Retrieved),
} }
command! { BindImageMemory 32 "vkBindImageMemory", &["vkBindImageMemory"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    memory_offset: u64 = value("memoryOffset", U64),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetImageSparseMemoryRequirements<'a> 33 "vkGetImageSparseMemoryRequirements", &["vkGetImageSparseMemoryRequirements"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    sparse_memory_requirement_count: Pointer<'a, u32> = pointer("pSparseMemoryRequirementCount", U32).required().role(Retrieved),
    sparse_memory_requirements: Array<'a, SparseImageMemoryRequirements> = array("pSparseMemoryRequirements", Struct(&SparseImageMemoryRequirements), InField(2)).role(Retrieved),
} }
command! { GetPhysicalDeviceSparseImageFormatProperties<'a> 34 "vkGetPhysicalDeviceSparseImageFormatProperties", &["vkGetPhysicalDeviceSparseImageFormatProperties"], Instance, Other, by(Some(0), &[]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    format: Format = value("format", Enum(Format::names)),
    ty: ImageType = value("type", Enum(ImageType::names)),
    samples: SampleCountFlags = value("samples", Enum(SampleCountFlags::names)),
    usage: ImageUsageFlags = value("usage", Flags(ImageUsageFlags::names)),
    tiling: ImageTiling = value("tiling", Enum(ImageTiling::names)),
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, SparseImageFormatProperties> = array("pProperties", Struct(&SparseImageFormatProperties), InField(6)).role(Retrieved),
} }
command! { QueueBindSparse<'a> 35 "vkQueueBindSparse", &["vkQueueBindSparse"], Device, Other, by(Some(0), &[]), {
    queue: QueueId = value("queue", Handle(QueueId::KIND)).required(),
    bind_info_count: u32 = value("bindInfoCount", U32),
    bind_info: Array<'a, BindSparseInfo<'a>> = array("pBindInfo", Struct(&BindSparseInfo), InField(1)).required(),
    fence: FenceId = value("fence", Handle(FenceId::KIND)),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateFence<'a> 36 "vkCreateFence", &["vkCreateFence"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, FenceCreateInfo<'a>> = pointer("pCreateInfo", Struct(&FenceCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    fence: Pointer<'a, FenceId> = pointer("pFence", Handle(FenceId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyFence 37 "vkDestroyFence", &["vkDestroyFence"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    fence: FenceId = value("fence", Handle(FenceId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { ResetFences<'a> 38 "vkResetFences", &["vkResetFences"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    fence_count: u32 = value("fenceCount", U32),
    fences: Array<'a, FenceId> = array("pFences", Handle(FenceId::KIND), InField(1)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetFenceStatus 39 "vkGetFenceStatus", &["vkGetFenceStatus"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    fence: FenceId = value("fence", Handle(FenceId::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { WaitForFences<'a> 40 "vkWaitForFences", &["vkWaitForFences"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    fence_count: u32 = value("fenceCount", U32),
    fences: Array<'a, FenceId> = array("pFences", Handle(FenceId::KIND), InField(1)).required(),
    wait_all: Bool = value("waitAll", Bool32),
    timeout: u64 = value("timeout", U64),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateSemaphore<'a> 41 "vkCreateSemaphore", &["vkCreateSemaphore"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, SemaphoreCreateInfo<'a>> = pointer("pCreateInfo", Struct(&SemaphoreCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    semaphore: Pointer<'a, SemaphoreId> = pointer("pSemaphore", Handle(SemaphoreId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroySemaphore 42 "vkDestroySemaphore", &["vkDestroySemaphore"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    semaphore: SemaphoreId = value("semaphore", Handle(SemaphoreId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CreateEvent<'a> 43 "vkCreateEvent", &["vkCreateEvent"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, EventCreateInfo<'a>> = pointer("pCreateInfo", Struct(&EventCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    event: Pointer<'a, EventId> = pointer("pEvent", Handle(EventId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyEvent 44 "vkDestroyEvent", &["vkDestroyEvent"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    event: EventId = value("event", Handle(EventId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { GetEventStatus 45 "vkGetEventStatus", &["vkGetEventStatus"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    event: EventId = value("event", Handle(EventId::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { SetEvent 46 "vkSetEvent", &["vkSetEvent"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    event: EventId = value("event", Handle(EventId::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ResetEvent 47 "vkResetEvent", &["vkResetEvent"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    event: EventId = value("event", Handle(EventId::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateQueryPool<'a> 48 "vkCreateQueryPool", &["vkCreateQueryPool"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, QueryPoolCreateInfo<'a>> = pointer("pCreateInfo", Struct(&QueryPoolCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    query_pool: Pointer<'a, QueryPoolId> = pointer("pQueryPool", Handle(QueryPoolId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyQueryPool 49 "vkDestroyQueryPool", &["vkDestroyQueryPool"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    query_pool: QueryPoolId = value("queryPool", Handle(QueryPoolId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { GetQueryPoolResults<'a> 50 "vkGetQueryPoolResults", &["vkGetQueryPoolResults"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    query_pool: QueryPoolId = value("queryPool", Handle(QueryPoolId::KIND)).required(),
    first_query: u32 = value("firstQuery", U32),
    query_count: u32 = value("queryCount", U32),
    data_size: usize = value("dataSize", Size),
    data: Array<'a, u8> = array("pData", U8, InField(4)).required().role(Retrieved),
    stride: u64 = value("stride", U64),
    flags: QueryResultFlags = value("flags", Flags(QueryResultFlags::names)),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ResetQueryPool 51 "vkResetQueryPool", &["vkResetQueryPool", "vkResetQueryPoolEXT"], Device, Other, by(Some(2), &["VK_EXT_host_query_reset"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    query_pool: QueryPoolId = value("queryPool", Handle(QueryPoolId::KIND)).required(),
    first_query: u32 = value("firstQuery", U32),
    query_count: u32 = value("queryCount", U32),
} }
command! { CreateBuffer<'a> 52 "vkCreateBuffer", &["vkCreateBuffer"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, BufferCreateInfo<'a>> = pointer("pCreateInfo", Struct(&BufferCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    buffer: Pointer<'a, BufferId> = pointer("pBuffer", Handle(BufferId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyBuffer 53 "vkDestroyBuffer", &["vkDestroyBuffer"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CreateBufferView<'a> 54 "vkCreateBufferView", &["vkCreateBufferView"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, BufferViewCreateInfo<'a>> = pointer("pCreateInfo", Struct(&BufferViewCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    view: Pointer<'a, BufferViewId> = pointer("pView", Handle(BufferViewId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyBufferView 55 "vkDestroyBufferView", &["vkDestroyBufferView"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    buffer_view: BufferViewId = value("bufferView", Handle(BufferViewId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CreateImage<'a> 56 "vkCreateImage", &["vkCreateImage"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, ImageCreateInfo<'a>> = pointer("pCreateInfo", Struct(&ImageCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    image: Pointer<'a, ImageId> = pointer("pImage", Handle(ImageId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyImage 57 "vkDestroyImage", &["vkDestroyImage"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    image: ImageId = value("image", Handle(ImageId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { GetImageSubresourceLayout<'a> 58 "vkGetImageSubresourceLayout", &["vkGetImageSubresourceLayout"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    subresource: Pointer<'a, ImageSubresource> = pointer("pSubresource", Struct(&ImageSubresource)).required(),
    layout: Pointer<'a, SubresourceLayout> = pointer("pLayout", Struct(&SubresourceLayout)).required().role(Retrieved),
} }
command! { CreateImageView<'a> 59 "vkCreateImageView", &["vkCreateImageView"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, ImageViewCreateInfo<'a>> = pointer("pCreateInfo", Struct(&ImageViewCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    view: Pointer<'a, ImageViewId> = pointer("pView", Handle(ImageViewId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyImageView 60 "vkDestroyImageView", &["vkDestroyImageView"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    image_view: ImageViewId = value("imageView", Handle(ImageViewId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CreateShaderModule<'a> 61 "vkCreateShaderModule", &["vkCreateShaderModule"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, ShaderModuleCreateInfo<'a>> = pointer("pCreateInfo", Struct(&ShaderModuleCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    shader_module: Pointer<'a, ShaderModuleId> = pointer("pShaderModule", Handle(ShaderModuleId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyShaderModule 62 "vkDestroyShaderModule", &["vkDestroyShaderModule"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    shader_module: ShaderModuleId = value("shaderModule", Handle(ShaderModuleId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CreatePipelineCache<'a> 63 "vkCreatePipelineCache", &["vkCreatePipelineCache"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, PipelineCacheCreateInfo<'a>> = pointer("pCreateInfo", Struct(&PipelineCacheCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    pipeline_cache: Pointer<'a, PipelineCacheId> = pointer("pPipelineCache", Handle(PipelineCacheId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyPipelineCache 64 "vkDestroyPipelineCache", &["vkDestroyPipelineCache"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline_cache: PipelineCacheId = value("pipelineCache", Handle(PipelineCacheId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { GetPipelineCacheData<'a> 65 "vkGetPipelineCacheData", &["vkGetPipelineCacheData"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline_cache: PipelineCacheId = value("pipelineCache", Handle(PipelineCacheId::KIND)).required(),
    data_size: Pointer<'a, usize> = pointer("pDataSize", Size).required().role(Retrieved),
    data: Array<'a, u8> = array("pData", U8, InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { MergePipelineCaches<'a> 66 "vkMergePipelineCaches", &["vkMergePipelineCaches"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    dst_cache: PipelineCacheId = value("dstCache", Handle(PipelineCacheId::KIND)).required(),
    src_cache_count: u32 = value("srcCacheCount", U32),
    src_caches: Array<'a, PipelineCacheId> = array("pSrcCaches", Handle(PipelineCacheId::KIND), InField(2)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreatePipelineBinariesKHR<'a> 67 "vkCreatePipelineBinariesKHR", &["vkCreatePipelineBinariesKHR"], Device, Other, by(None, &["VK_KHR_pipeline_binary"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, PipelineBinaryCreateInfoKHR<'a>> = pointer("pCreateInfo", Struct(&PipelineBinaryCreateInfoKHR)).required(),
    allocator: Address = value("pAllocator", Opaque),
    binaries: Pointer<'a, PipelineBinaryHandlesInfoKHR<'a>> = pointer("pBinaries", Struct(&PipelineBinaryHandlesInfoKHR)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyPipelineBinaryKHR 68 "vkDestroyPipelineBinaryKHR", &["vkDestroyPipelineBinaryKHR"], Device, Other, by(None, &["VK_KHR_pipeline_binary"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline_binary: PipelineBinaryIdKHR = value("pipelineBinary", Handle(PipelineBinaryIdKHR::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { GetPipelineKeyKHR<'a> 69 "vkGetPipelineKeyKHR", &["vkGetPipelineKeyKHR"], Device, Other, by(None, &["VK_KHR_pipeline_binary"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline_create_info: Pointer<'a, PipelineCreateInfoKHR<'a>> = pointer("pPipelineCreateInfo", Struct(&PipelineCreateInfoKHR)),
    pipeline_key: Pointer<'a, PipelineBinaryKeyKHR<'a>> = pointer("pPipelineKey", Struct(&PipelineBinaryKeyKHR)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPipelineBinaryDataKHR<'a> 70 "vkGetPipelineBinaryDataKHR", &["vkGetPipelineBinaryDataKHR"], Device, Other, by(None, &["VK_KHR_pipeline_binary"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, PipelineBinaryDataInfoKHR<'a>> = pointer("pInfo", Struct(&PipelineBinaryDataInfoKHR)).required(),
    pipeline_binary_key: Pointer<'a, PipelineBinaryKeyKHR<'a>> = pointer("pPipelineBinaryKey", Struct(&PipelineBinaryKeyKHR)).required().role(Retrieved),
    pipeline_binary_data_size: Pointer<'a, usize> = pointer("pPipelineBinaryDataSize", Size).required().role(Retrieved),
    pipeline_binary_data: Array<'a, u8> = array("pPipelineBinaryData", U8, InField(3)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ReleaseCapturedPipelineDataKHR<'a> 71 "vkReleaseCapturedPipelineDataKHR", &["vkReleaseCapturedPipelineDataKHR"], Device, Other, by(None, &["VK_KHR_pipeline_binary"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, ReleaseCapturedPipelineDataInfoKHR<'a>> = pointer("pInfo", Struct(&ReleaseCapturedPipelineDataInfoKHR)).required(),
    allocator: Address = value("pAllocator", Opaque),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateGraphicsPipelines<'a> 72 "vkCreateGraphicsPipelines", &["vkCreateGraphicsPipelines"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline_cache: PipelineCacheId = value("pipelineCache", Handle(PipelineCacheId::KIND)),
    create_info_count: u32 = value("createInfoCount", U32),
    create_infos: Array<'a, GraphicsPipelineCreateInfo<'a>> = array("pCreateInfos", Struct(&GraphicsPipelineCreateInfo), InField(2)).required(),
    allocator: Address = value("pAllocator", Opaque),
    pipelines: Array<'a, PipelineId> = array("pPipelines", Handle(PipelineId::KIND), InField(2)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateComputePipelines<'a> 73 "vkCreateComputePipelines", &["vkCreateComputePipelines"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline_cache: PipelineCacheId = value("pipelineCache", Handle(PipelineCacheId::KIND)),
    create_info_count: u32 = value("createInfoCount", U32),
    create_infos: Array<'a, ComputePipelineCreateInfo<'a>> = array("pCreateInfos", Struct(&ComputePipelineCreateInfo), InField(2)).required(),
    allocator: Address = value("pAllocator", Opaque),
    pipelines: Array<'a, PipelineId> = array("pPipelines", Handle(PipelineId::KIND), InField(2)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDeviceSubpassShadingMaxWorkgroupSizeHUAWEI<'a> 74 "vkGetDeviceSubpassShadingMaxWorkgroupSizeHUAWEI", &["vkGetDeviceSubpassShadingMaxWorkgroupSizeHUAWEI"], Device, Other, by(None, &["VK_HUAWEI_subpass_shading"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    renderpass: RenderPassId = value("renderpass", Handle(RenderPassId::KIND)).required(),
    max_workgroup_size: Pointer<'a, Extent2D> = pointer("pMaxWorkgroupSize", Struct(&Extent2D)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyPipeline 75 "vkDestroyPipeline", &["vkDestroyPipeline"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CreatePipelineLayout<'a> 76 "vkCreatePipelineLayout", &["vkCreatePipelineLayout"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, PipelineLayoutCreateInfo<'a>> = pointer("pCreateInfo", Struct(&PipelineLayoutCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    pipeline_layout: Pointer<'a, PipelineLayoutId> = pointer("pPipelineLayout", Handle(PipelineLayoutId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyPipelineLayout 77 "vkDestroyPipelineLayout", &["vkDestroyPipelineLayout"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline_layout: PipelineLayoutId = value("pipelineLayout", Handle(PipelineLayoutId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CreateSampler<'a> 78 "vkCreateSampler", &["vkCreateSampler"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, SamplerCreateInfo<'a>> = pointer("pCreateInfo", Struct(&SamplerCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    sampler: Pointer<'a, SamplerId> = pointer("pSampler", Handle(SamplerId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroySampler 79 "vkDestroySampler", &["vkDestroySampler"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    sampler: SamplerId = value("sampler", Handle(SamplerId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CreateDescriptorSetLayout<'a> 80 "vkCreateDescriptorSetLayout", &["vkCreateDescriptorSetLayout"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, DescriptorSetLayoutCreateInfo<'a>> = pointer("pCreateInfo", Struct(&DescriptorSetLayoutCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    set_layout: Pointer<'a, DescriptorSetLayoutId> = pointer("pSetLayout", Handle(DescriptorSetLayoutId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyDescriptorSetLayout 81 "vkDestroyDescriptorSetLayout", &["vkDestroyDescriptorSetLayout"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    descriptor_set_layout: DescriptorSetLayoutId = value("descriptorSetLayout", Handle(DescriptorSetLayoutId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CreateDescriptorPool<'a> 82 "vkCreateDescriptorPool", &["vkCreateDescriptorPool"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, DescriptorPoolCreateInfo<'a>> = pointer("pCreateInfo", Struct(&DescriptorPoolCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    descriptor_pool: Pointer<'a, DescriptorPoolId> = pointer("pDescriptorPool", Handle(DescriptorPoolId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyDescriptorPool 83 "vkDestroyDescriptorPool", &["vkDestroyDescriptorPool"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    descriptor_pool: DescriptorPoolId = value("descriptorPool", Handle(DescriptorPoolId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { ResetDescriptorPool 84 "vkResetDescriptorPool", &["vkResetDescriptorPool"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    descriptor_pool: DescriptorPoolId = value("descriptorPool", Handle(DescriptorPoolId::KIND)).required(),
    flags: DescriptorPoolResetFlags = value("flags", Flags(DescriptorPoolResetFlags::names)),
} -> result: Result = value("result", Enum(Result::names)) }
command! { AllocateDescriptorSets<'a> 85 "vkAllocateDescriptorSets", &["vkAllocateDescriptorSets"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    allocate_info: Pointer<'a, DescriptorSetAllocateInfo<'a>> = pointer("pAllocateInfo", Struct(&DescriptorSetAllocateInfo)).required(),
    descriptor_sets: Array<'a, DescriptorSetId> = array("pDescriptorSets", Handle(DescriptorSetId::KIND), InMember(1, 3)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { FreeDescriptorSets<'a> 86 "vkFreeDescriptorSets", &["vkFreeDescriptorSets"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    descriptor_pool: DescriptorPoolId = value("descriptorPool", Handle(DescriptorPoolId::KIND)).required(),
    descriptor_set_count: u32 = value("descriptorSetCount", U32),
    descriptor_sets: Array<'a, DescriptorSetId> = array("pDescriptorSets", Handle(DescriptorSetId::KIND), InField(2)).role(Destroyed),
} -> result: Result = value("result", Enum(Result::names)) }
command! { UpdateDescriptorSets<'a> 87 "vkUpdateDescriptorSets", &["vkUpdateDescriptorSets"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    descriptor_write_count: u32 = value("descriptorWriteCount", U32),
    descriptor_writes: Array<'a, WriteDescriptorSet<'a>> = array("pDescriptorWrites", Struct(&WriteDescriptorSet), InField(1)).required(),
    descriptor_copy_count: u32 = value("descriptorCopyCount", U32),
    descriptor_copies: Array<'a, CopyDescriptorSet<'a>> = array("pDescriptorCopies", Struct(&CopyDescriptorSet), InField(3)).required(),
} }
command! { CreateFramebuffer<'a> 88 "vkCreateFramebuffer", &["vkCreateFramebuffer"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, FramebufferCreateInfo<'a>> = pointer("pCreateInfo", Struct(&FramebufferCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    framebuffer: Pointer<'a, FramebufferId> = pointer("pFramebuffer", Handle(FramebufferId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyFramebuffer 89 "vkDestroyFramebuffer", &["vkDestroyFramebuffer"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    framebuffer: FramebufferId = value("framebuffer", Handle(FramebufferId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CreateRenderPass<'a> 90 "vkCreateRenderPass", &["vkCreateRenderPass"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, RenderPassCreateInfo<'a>> = pointer("pCreateInfo", Struct(&RenderPassCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    render_pass: Pointer<'a, RenderPassId> = pointer("pRenderPass", Handle(RenderPassId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyRenderPass 91 "vkDestroyRenderPass", &["vkDestroyRenderPass"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    render_pass: RenderPassId = value("renderPass", Handle(RenderPassId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { GetRenderAreaGranularity<'a> 92 "vkGetRenderAreaGranularity", &["vkGetRenderAreaGranularity"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    render_pass: RenderPassId = value("renderPass", Handle(RenderPassId::KIND)).required(),
    granularity: Pointer<'a, Extent2D> = pointer("pGranularity", Struct(&Extent2D)).required().role(Retrieved),
} }
command! { GetRenderingAreaGranularity<'a> 93 "vkGetRenderingAreaGranularity", &["vkGetRenderingAreaGranularity", "vkGetRenderingAreaGranularityKHR"], Device, Other, by(Some(4), &["VK_KHR_maintenance5"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    rendering_area_info: Pointer<'a, RenderingAreaInfo<'a>> = pointer("pRenderingAreaInfo", Struct(&RenderingAreaInfo)).required(),
    granularity: Pointer<'a, Extent2D> = pointer("pGranularity", Struct(&Extent2D)).required().role(Retrieved),
} }
command! { CreateCommandPool<'a> 94 "vkCreateCommandPool", &["vkCreateCommandPool"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, CommandPoolCreateInfo<'a>> = pointer("pCreateInfo", Struct(&CommandPoolCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    command_pool: Pointer<'a, CommandPoolId> = pointer("pCommandPool", Handle(CommandPoolId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyCommandPool 95 "vkDestroyCommandPool", &["vkDestroyCommandPool"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    command_pool: CommandPoolId = value("commandPool", Handle(CommandPoolId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { ResetCommandPool 96 "vkResetCommandPool", &["vkResetCommandPool"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    command_pool: CommandPoolId = value("commandPool", Handle(CommandPoolId::KIND)).required(),
    flags: CommandPoolResetFlags = value("flags", Flags(CommandPoolResetFlags::names)),
} -> result: Result = value("result", Enum(Result::names)) }
command! { AllocateCommandBuffers<'a> 97 "vkAllocateCommandBuffers", &["vkAllocateCommandBuffers"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    allocate_info: Pointer<'a, CommandBufferAllocateInfo<'a>> = pointer("pAllocateInfo", Struct(&CommandBufferAllocateInfo)).required(),
    command_buffers: Array<'a, CommandBufferId> = array("pCommandBuffers", Handle(CommandBufferId::KIND), InMember(1, 4)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { FreeCommandBuffers<'a> 98 "vkFreeCommandBuffers", &["vkFreeCommandBuffers"], Device, Other, by(Some(0), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    command_pool: CommandPoolId = value("commandPool", Handle(CommandPoolId::KIND)).required(),
    command_buffer_count: u32 = value("commandBufferCount", U32),
    command_buffers: Array<'a, CommandBufferId> = array("pCommandBuffers", Handle(CommandBufferId::KIND), InField(2)).role(Destroyed),
} }
command! { BeginCommandBuffer<'a> 99 "vkBeginCommandBuffer", &["vkBeginCommandBuffer"], Device, Other, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    begin_info: Pointer<'a, CommandBufferBeginInfo<'a>> = pointer("pBeginInfo", Struct(&CommandBufferBeginInfo)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { EndCommandBuffer 100 "vkEndCommandBuffer", &["vkEndCommandBuffer"], Device, Other, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ResetCommandBuffer 101 "vkResetCommandBuffer", &["vkResetCommandBuffer"], Device, Other, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    flags: CommandBufferResetFlags = value("flags", Flags(CommandBufferResetFlags::names)),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdBindPipeline 102 "vkCmdBindPipeline", &["vkCmdBindPipeline"], Recorded, State, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    pipeline_bind_point: PipelineBindPoint = value("pipelineBindPoint", Enum(PipelineBindPoint::names)),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)).required(),
} }
command! { CmdSetPrimitiveRestartIndexEXT 103 "vkCmdSetPrimitiveRestartIndexEXT", &["vkCmdSetPrimitiveRestartIndexEXT"], Recorded, State, by(None, &["VK_EXT_primitive_restart_index"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    primitive_restart_index: u32 = value("primitiveRestartIndex", U32),
} }
command! { CmdSetAttachmentFeedbackLoopEnableEXT 104 "vkCmdSetAttachmentFeedbackLoopEnableEXT", &["vkCmdSetAttachmentFeedbackLoopEnableEXT"], Recorded, State, by(None, &["VK_EXT_attachment_feedback_loop_dynamic_state"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    aspect_mask: ImageAspectFlags = value("aspectMask", Flags(ImageAspectFlags::names)),
} }
command! { CmdSetViewport<'a> 105 "vkCmdSetViewport", &["vkCmdSetViewport"], Recorded, State, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_viewport: u32 = value("firstViewport", U32),
    viewport_count: u32 = value("viewportCount", U32),
    viewports: Array<'a, Viewport> = array("pViewports", Struct(&Viewport), InField(2)).required(),
} }
command! { CmdSetScissor<'a> 106 "vkCmdSetScissor", &["vkCmdSetScissor"], Recorded, State, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_scissor: u32 = value("firstScissor", U32),
    scissor_count: u32 = value("scissorCount", U32),
    scissors: Array<'a, Rect2D> = array("pScissors", Struct(&Rect2D), InField(2)).required(),
} }
command! { CmdSetLineWidth 107 "vkCmdSetLineWidth", &["vkCmdSetLineWidth"], Recorded, State, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    line_width: f32 = value("lineWidth", F32),
} }
command! { CmdSetDepthBias 108 "vkCmdSetDepthBias", &["vkCmdSetDepthBias"], Recorded, State, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    depth_bias_constant_factor: f32 = value("depthBiasConstantFactor", F32),
    depth_bias_clamp: f32 = value("depthBiasClamp", F32),
    depth_bias_slope_factor: f32 = value("depthBiasSlopeFactor", F32),
} }
command! { CmdSetBlendConstants<'a> 109 "vkCmdSetBlendConstants", &["vkCmdSetBlendConstants"], Recorded, State, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    blend_constants: Array<'a, f32> = array("blendConstants", F32, Always(4)),
} }
command! { CmdSetDepthBounds 110 "vkCmdSetDepthBounds", &["vkCmdSetDepthBounds"], Recorded, State, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    min_depth_bounds: f32 = value("minDepthBounds", F32),
    max_depth_bounds: f32 = value("maxDepthBounds", F32),
} }
command! { CmdSetStencilCompareMask 111 "vkCmdSetStencilCompareMask", &["vkCmdSetStencilCompareMask"], Recorded, State, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    face_mask: StencilFaceFlags = value("faceMask", Flags(StencilFaceFlags::names)),
    compare_mask: u32 = value("compareMask", U32),
} }
command! { CmdSetStencilWriteMask 112 "vkCmdSetStencilWriteMask", &["vkCmdSetStencilWriteMask"], Recorded, State, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    face_mask: StencilFaceFlags = value("faceMask", Flags(StencilFaceFlags::names)),
    write_mask: u32 = value("writeMask", U32),
} }
command! { CmdSetStencilReference 113 "vkCmdSetStencilReference", &["vkCmdSetStencilReference"], Recorded, State, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    face_mask: StencilFaceFlags = value("faceMask", Flags(StencilFaceFlags::names)),
    reference: u32 = value("reference", U32),
} }
command! { CmdBindDescriptorSets<'a> 114 "vkCmdBindDescriptorSets", &["vkCmdBindDescriptorSets"], Recorded, State, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    pipeline_bind_point: PipelineBindPoint = value("pipelineBindPoint", Enum(PipelineBindPoint::names)),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)).required(),
    first_set: u32 = value("firstSet", U32),
    descriptor_set_count: u32 = value("descriptorSetCount", U32),
    descriptor_sets: Array<'a, DescriptorSetId> = array("pDescriptorSets", Handle(DescriptorSetId::KIND), InField(4)).required(),
    dynamic_offset_count: u32 = value("dynamicOffsetCount", U32),
    dynamic_offsets: Array<'a, u32> = array("pDynamicOffsets", U32, InField(6)).required(),
} }
command! { CmdBindIndexBuffer 115 "vkCmdBindIndexBuffer", &["vkCmdBindIndexBuffer"], Recorded, State, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)),
    offset: u64 = value("offset", U64),
    index_type: IndexType = value("indexType", Enum(IndexType::names)),
} }
command! { CmdBindVertexBuffers<'a> 116 "vkCmdBindVertexBuffers", &["vkCmdBindVertexBuffers"], Recorded, State, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_binding: u32 = value("firstBinding", U32),
    binding_count: u32 = value("bindingCount", U32),
    buffers: Array<'a, BufferId> = array("pBuffers", Handle(BufferId::KIND), InField(2)).required(),
    offsets: Array<'a, u64> = array("pOffsets", U64, InField(2)).required(),
} }
command! { CmdDraw 117 "vkCmdDraw", &["vkCmdDraw"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    vertex_count: u32 = value("vertexCount", U32),
    instance_count: u32 = value("instanceCount", U32),
    first_vertex: u32 = value("firstVertex", U32),
    first_instance: u32 = value("firstInstance", U32),
} }
command! { CmdDrawIndexed 118 "vkCmdDrawIndexed", &["vkCmdDrawIndexed"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    index_count: u32 = value("indexCount", U32),
    instance_count: u32 = value("instanceCount", U32),
    first_index: u32 = value("firstIndex", U32),
    vertex_offset: i32 = value("vertexOffset", I32),
    first_instance: u32 = value("firstInstance", U32),
} }
command! { CmdDrawMultiEXT<'a> 119 "vkCmdDrawMultiEXT", &["vkCmdDrawMultiEXT"], Recorded, Action, by(None, &["VK_EXT_multi_draw"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    draw_count: u32 = value("drawCount", U32),
    vertex_info: Array<'a, MultiDrawInfoEXT> = strided("pVertexInfo", Struct(&MultiDrawInfoEXT), InField(1), 5),
    instance_count: u32 = value("instanceCount", U32),
    first_instance: u32 = value("firstInstance", U32),
    stride: u32 = value("stride", U32),
} }
command! { CmdDrawMultiIndexedEXT<'a> 120 "vkCmdDrawMultiIndexedEXT", &["vkCmdDrawMultiIndexedEXT"], Recorded, Action, by(None, &["VK_EXT_multi_draw"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    draw_count: u32 = value("drawCount", U32),
    index_info: Array<'a, MultiDrawIndexedInfoEXT> = strided("pIndexInfo", Struct(&MultiDrawIndexedInfoEXT), InField(1), 5),
    instance_count: u32 = value("instanceCount", U32),
    first_instance: u32 = value("firstInstance", U32),
    stride: u32 = value("stride", U32),
    vertex_offset: Pointer<'a, i32> = pointer("pVertexOffset", I32),
} }
command! { CmdDrawIndirect 121 "vkCmdDrawIndirect", &["vkCmdDrawIndirect"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    offset: u64 = value("offset", U64),
    draw_count: u32 = value("drawCount", U32),
    stride: u32 = value("stride", U32),
} }
command! { CmdDrawIndexedIndirect 122 "vkCmdDrawIndexedIndirect", &["vkCmdDrawIndexedIndirect"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    offset: u64 = value("offset", U64),
    draw_count: u32 = value("drawCount", U32),
    stride: u32 = value("stride", U32),
} }
command! { CmdDispatch 123 "vkCmdDispatch", &["vkCmdDispatch"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    group_count_x: u32 = value("groupCountX", U32),
    group_count_y: u32 = value("groupCountY", U32),
    group_count_z: u32 = value("groupCountZ", U32),
} }
command! { CmdDispatchIndirect 124 "vkCmdDispatchIndirect", &["vkCmdDispatchIndirect"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    offset: u64 = value("offset", U64),
} }
command! { CmdSubpassShadingHUAWEI 125 "vkCmdSubpassShadingHUAWEI", &["vkCmdSubpassShadingHUAWEI"], Recorded, Action, by(None, &["VK_HUAWEI_subpass_shading"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
} }
command! { CmdDrawClusterHUAWEI 126 "vkCmdDrawClusterHUAWEI", &["vkCmdDrawClusterHUAWEI"], Recorded, Action, by(None, &["VK_HUAWEI_cluster_culling_shader"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    group_count_x: u32 = value("groupCountX", U32),
    group_count_y: u32 = value("groupCountY", U32),
    group_count_z: u32 = value("groupCountZ", U32),
} }
command! { CmdDrawClusterIndirectHUAWEI 127 "vkCmdDrawClusterIndirectHUAWEI", &["vkCmdDrawClusterIndirectHUAWEI"], Recorded, Action, by(None, &["VK_HUAWEI_cluster_culling_shader"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    offset: u64 = value("offset", U64),
} }
command! { CmdUpdatePipelineIndirectBufferNV 128 "vkCmdUpdatePipelineIndirectBufferNV", &["vkCmdUpdatePipelineIndirectBufferNV"], Recorded, Action, by(None, &["VK_NV_device_generated_commands_compute"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    pipeline_bind_point: PipelineBindPoint = value("pipelineBindPoint", Enum(PipelineBindPoint::names)),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)).required(),
} }
command! { CmdCopyBuffer<'a> 129 "vkCmdCopyBuffer", &["vkCmdCopyBuffer"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    src_buffer: BufferId = value("srcBuffer", Handle(BufferId::KIND)).required(),
    dst_buffer: BufferId = value("dstBuffer", Handle(BufferId::KIND)).required(),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, BufferCopy> = array("pRegions", Struct(&BufferCopy), InField(3)).required(),
} }
command! { CmdCopyImage<'a> 130 "vkCmdCopyImage", &["vkCmdCopyImage"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    src_image: ImageId = value("srcImage", Handle(ImageId::KIND)).required(),
    src_image_layout: ImageLayout = value("srcImageLayout", Enum(ImageLayout::names)),
    dst_image: ImageId = value("dstImage", Handle(ImageId::KIND)).required(),
    dst_image_layout: ImageLayout = value("dstImageLayout", Enum(ImageLayout::names)),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, ImageCopy> = array("pRegions", Struct(&ImageCopy), InField(5)).required(),
} }
command! { CmdBlitImage<'a> 131 "vkCmdBlitImage", &["vkCmdBlitImage"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    src_image: ImageId = value("srcImage", Handle(ImageId::KIND)).required(),
    src_image_layout: ImageLayout = value("srcImageLayout", Enum(ImageLayout::names)),
    dst_image: ImageId = value("dstImage", Handle(ImageId::KIND)).required(),
    dst_image_layout: ImageLayout = value("dstImageLayout", Enum(ImageLayout::names)),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, ImageBlit> = array("pRegions", Struct(&ImageBlit), InField(5)).required(),
    filter: Filter = value("filter", Enum(Filter::names)),
} }
command! { CmdCopyBufferToImage<'a> 132 "vkCmdCopyBufferToImage", &["vkCmdCopyBufferToImage"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    src_buffer: BufferId = value("srcBuffer", Handle(BufferId::KIND)).required(),
    dst_image: ImageId = value("dstImage", Handle(ImageId::KIND)).required(),
    dst_image_layout: ImageLayout = value("dstImageLayout", Enum(ImageLayout::names)),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, BufferImageCopy> = array("pRegions", Struct(&BufferImageCopy), InField(4)).required(),
} }
command! { CmdCopyImageToBuffer<'a> 133 "vkCmdCopyImageToBuffer", &["vkCmdCopyImageToBuffer"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    src_image: ImageId = value("srcImage", Handle(ImageId::KIND)).required(),
    src_image_layout: ImageLayout = value("srcImageLayout", Enum(ImageLayout::names)),
    dst_buffer: BufferId = value("dstBuffer", Handle(BufferId::KIND)).required(),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, BufferImageCopy> = array("pRegions", Struct(&BufferImageCopy), InField(4)).required(),
} }
command! { CmdCopyMemoryIndirectNV 134 "vkCmdCopyMemoryIndirectNV", &["vkCmdCopyMemoryIndirectNV"], Recorded, Action, by(None, &["VK_NV_copy_memory_indirect"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    copy_buffer_address: u64 = value("copyBufferAddress", DeviceAddress),
    copy_count: u32 = value("copyCount", U32),
    stride: u32 = value("stride", U32),
} }
command! { CmdCopyMemoryIndirectKHR<'a> 135 "vkCmdCopyMemoryIndirectKHR", &["vkCmdCopyMemoryIndirectKHR"], Recorded, Action, by(None, &["VK_KHR_copy_memory_indirect"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    copy_memory_indirect_info: Pointer<'a, CopyMemoryIndirectInfoKHR<'a>> = pointer("pCopyMemoryIndirectInfo", Struct(&CopyMemoryIndirectInfoKHR)).required(),
} }
command! { CmdCopyMemoryToImageIndirectNV<'a> 136 "vkCmdCopyMemoryToImageIndirectNV", &["vkCmdCopyMemoryToImageIndirectNV"], Recorded, Action, by(None, &["VK_NV_copy_memory_indirect"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    copy_buffer_address: u64 = value("copyBufferAddress", DeviceAddress),
    copy_count: u32 = value("copyCount", U32),
    stride: u32 = value("stride", U32),
    dst_image: ImageId = value("dstImage", Handle(ImageId::KIND)).required(),
    dst_image_layout: ImageLayout = value("dstImageLayout", Enum(ImageLayout::names)),
    image_subresources: Array<'a, ImageSubresourceLayers> = array("pImageSubresources", Struct(&ImageSubresourceLayers), InField(2)).required(),
} }
command! { CmdCopyMemoryToImageIndirectKHR<'a> 137 "vkCmdCopyMemoryToImageIndirectKHR", &["vkCmdCopyMemoryToImageIndirectKHR"], Recorded, Action, by(None, &["VK_KHR_copy_memory_indirect"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    copy_memory_to_image_indirect_info: Pointer<'a, CopyMemoryToImageIndirectInfoKHR<'a>> = pointer("pCopyMemoryToImageIndirectInfo", Struct(&CopyMemoryToImageIndirectInfoKHR)).required(),
} }
command! { CmdUpdateBuffer<'a> 138 "vkCmdUpdateBuffer", &["vkCmdUpdateBuffer"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    dst_buffer: BufferId = value("dstBuffer", Handle(BufferId::KIND)).required(),
    dst_offset: u64 = value("dstOffset", U64),
    data_size: u64 = value("dataSize", U64),
    data: Array<'a, u8> = array("pData", U8, InField(3)).required(),
} }
command! { CmdFillBuffer 139 "vkCmdFillBuffer", &["vkCmdFillBuffer"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    dst_buffer: BufferId = value("dstBuffer", Handle(BufferId::KIND)).required(),
    dst_offset: u64 = value("dstOffset", U64),
    size: u64 = value("size", U64),
    data: u32 = value("data", U32),
} }
command! { CmdClearColorImage<'a> 140 "vkCmdClearColorImage", &["vkCmdClearColorImage"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    image_layout: ImageLayout = value("imageLayout", Enum(ImageLayout::names)),
    color: Pointer<'a, ClearColorValue> = pointer("pColor", Overlaid(&ClearColorValue)),
    range_count: u32 = value("rangeCount", U32),
    ranges: Array<'a, ImageSubresourceRange> = array("pRanges", Struct(&ImageSubresourceRange), InField(4)).required(),
} }
command! { CmdClearDepthStencilImage<'a> 141 "vkCmdClearDepthStencilImage", &["vkCmdClearDepthStencilImage"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    image_layout: ImageLayout = value("imageLayout", Enum(ImageLayout::names)),
    depth_stencil: Pointer<'a, ClearDepthStencilValue> = pointer("pDepthStencil", Struct(&ClearDepthStencilValue)).required(),
    range_count: u32 = value("rangeCount", U32),
    ranges: Array<'a, ImageSubresourceRange> = array("pRanges", Struct(&ImageSubresourceRange), InField(4)).required(),
} }
command! { CmdClearAttachments<'a> 142 "vkCmdClearAttachments", &["vkCmdClearAttachments"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    attachment_count: u32 = value("attachmentCount", U32),
    attachments: Array<'a, ClearAttachment> = array("pAttachments", Struct(&ClearAttachment), InField(1)).required(),
    rect_count: u32 = value("rectCount", U32),
    rects: Array<'a, ClearRect> = array("pRects", Struct(&ClearRect), InField(3)).required(),
} }
command! { CmdResolveImage<'a> 143 "vkCmdResolveImage", &["vkCmdResolveImage"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    src_image: ImageId = value("srcImage", Handle(ImageId::KIND)).required(),
    src_image_layout: ImageLayout = value("srcImageLayout", Enum(ImageLayout::names)),
    dst_image: ImageId = value("dstImage", Handle(ImageId::KIND)).required(),
    dst_image_layout: ImageLayout = value("dstImageLayout", Enum(ImageLayout::names)),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, ImageResolve> = array("pRegions", Struct(&ImageResolve), InField(5)).required(),
} }
command! { CmdSetEvent 144 "vkCmdSetEvent", &["vkCmdSetEvent"], Recorded, Synchronization, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    event: EventId = value("event", Handle(EventId::KIND)).required(),
    stage_mask: PipelineStageFlags = value("stageMask", Flags(PipelineStageFlags::names)),
} }
command! { CmdResetEvent 145 "vkCmdResetEvent", &["vkCmdResetEvent"], Recorded, Synchronization, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    event: EventId = value("event", Handle(EventId::KIND)).required(),
    stage_mask: PipelineStageFlags = value("stageMask", Flags(PipelineStageFlags::names)),
} }
command! { CmdWaitEvents<'a> 146 "vkCmdWaitEvents", &["vkCmdWaitEvents"], Recorded, Synchronization, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    event_count: u32 = value("eventCount", U32),
    events: Array<'a, EventId> = array("pEvents", Handle(EventId::KIND), InField(1)).required(),
    src_stage_mask: PipelineStageFlags = value("srcStageMask", Flags(PipelineStageFlags::names)),
    dst_stage_mask: PipelineStageFlags = value("dstStageMask", Flags(PipelineStageFlags::names)),
    memory_barrier_count: u32 = value("memoryBarrierCount", U32),
    memory_barriers: Array<'a, MemoryBarrier<'a>> = array("pMemoryBarriers", Struct(&MemoryBarrier), InField(5)).required(),
    buffer_memory_barrier_count: u32 = value("bufferMemoryBarrierCount", U32),
    buffer_memory_barriers: Array<'a, BufferMemoryBarrier<'a>> = array("pBufferMemoryBarriers", Struct(&BufferMemoryBarrier), InField(7)).required(),
    image_memory_barrier_count: u32 = value("imageMemoryBarrierCount", U32),
    image_memory_barriers: Array<'a, ImageMemoryBarrier<'a>> = array("pImageMemoryBarriers", Struct(&ImageMemoryBarrier), InField(9)).required(),
} }
command! { CmdPipelineBarrier<'a> 147 "vkCmdPipelineBarrier", &["vkCmdPipelineBarrier"], Recorded, Synchronization, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    src_stage_mask: PipelineStageFlags = value("srcStageMask", Flags(PipelineStageFlags::names)),
    dst_stage_mask: PipelineStageFlags = value("dstStageMask", Flags(PipelineStageFlags::names)),
    dependency_flags: DependencyFlags = value("dependencyFlags", Flags(DependencyFlags::names)),
    memory_barrier_count: u32 = value("memoryBarrierCount", U32),
    memory_barriers: Array<'a, MemoryBarrier<'a>> = array("pMemoryBarriers", Struct(&MemoryBarrier), InField(4)).required(),
    buffer_memory_barrier_count: u32 = value("bufferMemoryBarrierCount", U32),
    buffer_memory_barriers: Array<'a, BufferMemoryBarrier<'a>> = array("pBufferMemoryBarriers", Struct(&BufferMemoryBarrier), InField(6)).required(),
    image_memory_barrier_count: u32 = value("imageMemoryBarrierCount", U32),
    image_memory_barriers: Array<'a, ImageMemoryBarrier<'a>> = array("pImageMemoryBarriers", Struct(&ImageMemoryBarrier), InField(8)).required(),
} }
command! { CmdBeginQuery 148 "vkCmdBeginQuery", &["vkCmdBeginQuery"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    query_pool: QueryPoolId = value("queryPool", Handle(QueryPoolId::KIND)).required(),
    query: u32 = value("query", U32),
    flags: QueryControlFlags = value("flags", Flags(QueryControlFlags::names)),
} }
command! { CmdEndQuery 149 "vkCmdEndQuery", &["vkCmdEndQuery"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    query_pool: QueryPoolId = value("queryPool", Handle(QueryPoolId::KIND)).required(),
    query: u32 = value("query", U32),
} }
command! { CmdBeginConditionalRenderingEXT<'a> 150 "vkCmdBeginConditionalRenderingEXT", &["vkCmdBeginConditionalRenderingEXT"], Recorded, Action, by(None, &["VK_EXT_conditional_rendering"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    conditional_rendering_begin: Pointer<'a, ConditionalRenderingBeginInfoEXT<'a>> = pointer("pConditionalRenderingBegin", Struct(&ConditionalRenderingBeginInfoEXT)).required(),
} }
command! { CmdEndConditionalRenderingEXT 151 "vkCmdEndConditionalRenderingEXT", &["vkCmdEndConditionalRenderingEXT"], Recorded, Action, by(None, &["VK_EXT_conditional_rendering"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
} }
command! { CmdBeginCustomResolveEXT<'a> 152 "vkCmdBeginCustomResolveEXT", &["vkCmdBeginCustomResolveEXT"], Recorded, Action, by(None, &["VK_EXT_custom_resolve"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    begin_custom_resolve_info: Pointer<'a, BeginCustomResolveInfoEXT<'a>> = pointer("pBeginCustomResolveInfo", Struct(&BeginCustomResolveInfoEXT)),
} }
command! { CmdResetQueryPool 153 "vkCmdResetQueryPool", &["vkCmdResetQueryPool"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    query_pool: QueryPoolId = value("queryPool", Handle(QueryPoolId::KIND)).required(),
    first_query: u32 = value("firstQuery", U32),
    query_count: u32 = value("queryCount", U32),
} }
command! { CmdWriteTimestamp 154 "vkCmdWriteTimestamp", &["vkCmdWriteTimestamp"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    pipeline_stage: PipelineStageFlags = value("pipelineStage", Enum(PipelineStageFlags::names)),
    query_pool: QueryPoolId = value("queryPool", Handle(QueryPoolId::KIND)).required(),
    query: u32 = value("query", U32),
} }
command! { CmdCopyQueryPoolResults 155 "vkCmdCopyQueryPoolResults", &["vkCmdCopyQueryPoolResults"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    query_pool: QueryPoolId = value("queryPool", Handle(QueryPoolId::KIND)).required(),
    first_query: u32 = value("firstQuery", U32),
    query_count: u32 = value("queryCount", U32),
    dst_buffer: BufferId = value("dstBuffer", Handle(BufferId::KIND)).required(),
    dst_offset: u64 = value("dstOffset", U64),
    stride: u64 = value("stride", U64),
    flags: QueryResultFlags = value("flags", Flags(QueryResultFlags::names)),
} }
command! { CmdPushConstants<'a> 156 "vkCmdPushConstants", &["vkCmdPushConstants"], Recorded, State, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)).required(),
    stage_flags: ShaderStageFlags = value("stageFlags", Flags(ShaderStageFlags::names)),
    offset: u32 = value("offset", U32),
    size: u32 = value("size", U32),
    values: Array<'a, u8> = array("pValues", U8, InField(4)).required(),
} }
command! { CmdBeginRenderPass<'a> 157 "vkCmdBeginRenderPass", &["vkCmdBeginRenderPass"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    render_pass_begin: Pointer<'a, RenderPassBeginInfo<'a>> = pointer("pRenderPassBegin", Struct(&RenderPassBeginInfo)).required(),
    contents: SubpassContents = value("contents", Enum(SubpassContents::names)),
} }
command! { CmdNextSubpass 158 "vkCmdNextSubpass", &["vkCmdNextSubpass"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    contents: SubpassContents = value("contents", Enum(SubpassContents::names)),
} }
command! { CmdEndRenderPass 159 "vkCmdEndRenderPass", &["vkCmdEndRenderPass"], Recorded, Action, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
} }
command! { CmdExecuteCommands<'a> 160 "vkCmdExecuteCommands", &["vkCmdExecuteCommands"], Recorded, Other, by(Some(0), &[]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    command_buffer_count: u32 = value("commandBufferCount", U32),
    command_buffers: Array<'a, CommandBufferId> = array("pCommandBuffers", Handle(CommandBufferId::KIND), InField(1)).required(),
} }
command! { CreateAndroidSurfaceKHR<'a> 161 "vkCreateAndroidSurfaceKHR", &["vkCreateAndroidSurfaceKHR"], Instance, Other, by(None, &["VK_KHR_android_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, AndroidSurfaceCreateInfoKHR<'a>> = pointer("pCreateInfo", Struct(&AndroidSurfaceCreateInfoKHR)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateSurfaceOHOS<'a> 162 "vkCreateSurfaceOHOS", &["vkCreateSurfaceOHOS"], Instance, Other, by(None, &["VK_OHOS_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, SurfaceCreateInfoOHOS<'a>> = pointer("pCreateInfo", Struct(&SurfaceCreateInfoOHOS)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceDisplayPropertiesKHR<'a> 163 "vkGetPhysicalDeviceDisplayPropertiesKHR", &["vkGetPhysicalDeviceDisplayPropertiesKHR"], Instance, Other, by(None, &["VK_KHR_display"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, DisplayPropertiesKHR<'a>> = array("pProperties", Struct(&DisplayPropertiesKHR), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceDisplayPlanePropertiesKHR<'a> 164 "vkGetPhysicalDeviceDisplayPlanePropertiesKHR", &["vkGetPhysicalDeviceDisplayPlanePropertiesKHR"], Instance, Other, by(None, &["VK_KHR_display"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, DisplayPlanePropertiesKHR> = array("pProperties", Struct(&DisplayPlanePropertiesKHR), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDisplayPlaneSupportedDisplaysKHR<'a> 165 "vkGetDisplayPlaneSupportedDisplaysKHR", &["vkGetDisplayPlaneSupportedDisplaysKHR"], Instance, Other, by(None, &["VK_KHR_display"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    plane_index: u32 = value("planeIndex", U32),
    display_count: Pointer<'a, u32> = pointer("pDisplayCount", U32).required().role(Retrieved),
    displays: Array<'a, DisplayIdKHR> = array("pDisplays", Handle(DisplayIdKHR::KIND), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDisplayModePropertiesKHR<'a> 166 "vkGetDisplayModePropertiesKHR", &["vkGetDisplayModePropertiesKHR"], Instance, Other, by(None, &["VK_KHR_display"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    display: DisplayIdKHR = value("display", Handle(DisplayIdKHR::KIND)).required(),
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, DisplayModePropertiesKHR> = array("pProperties", Struct(&DisplayModePropertiesKHR), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateDisplayModeKHR<'a> 167 "vkCreateDisplayModeKHR", &["vkCreateDisplayModeKHR"], Instance, Other, by(None, &["VK_KHR_display"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    display: DisplayIdKHR = value("display", Handle(DisplayIdKHR::KIND)).required(),
    create_info: Pointer<'a, DisplayModeCreateInfoKHR<'a>> = pointer("pCreateInfo", Struct(&DisplayModeCreateInfoKHR)).required(),
    allocator: Address = value("pAllocator", Opaque),
    mode: Pointer<'a, DisplayModeIdKHR> = pointer("pMode", Handle(DisplayModeIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDisplayPlaneCapabilitiesKHR<'a> 168 "vkGetDisplayPlaneCapabilitiesKHR", &["vkGetDisplayPlaneCapabilitiesKHR"], Instance, Other, by(None, &["VK_KHR_display"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    mode: DisplayModeIdKHR = value("mode", Handle(DisplayModeIdKHR::KIND)).required(),
    plane_index: u32 = value("planeIndex", U32),
    capabilities: Pointer<'a, DisplayPlaneCapabilitiesKHR> = pointer("pCapabilities", Struct(&DisplayPlaneCapabilitiesKHR)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateDisplayPlaneSurfaceKHR<'a> 169 "vkCreateDisplayPlaneSurfaceKHR", &["vkCreateDisplayPlaneSurfaceKHR"], Instance, Other, by(None, &["VK_KHR_display"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, DisplaySurfaceCreateInfoKHR<'a>> = pointer("pCreateInfo", Struct(&DisplaySurfaceCreateInfoKHR)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateSharedSwapchainsKHR<'a> 170 "vkCreateSharedSwapchainsKHR", &["vkCreateSharedSwapchainsKHR"], Device, Other, by(None, &["VK_KHR_display_swapchain"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain_count: u32 = value("swapchainCount", U32),
    create_infos: Array<'a, SwapchainCreateInfoKHR<'a>> = array("pCreateInfos", Struct(&SwapchainCreateInfoKHR), InField(1)).required(),
    allocator: Address = value("pAllocator", Opaque),
    swapchains: Array<'a, SwapchainIdKHR> = array("pSwapchains", Handle(SwapchainIdKHR::KIND), InField(1)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroySurfaceKHR 171 "vkDestroySurfaceKHR", &["vkDestroySurfaceKHR"], Instance, Other, by(None, &["VK_KHR_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    surface: SurfaceIdKHR = value("surface", Handle(SurfaceIdKHR::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { GetPhysicalDeviceSurfaceSupportKHR<'a> 172 "vkGetPhysicalDeviceSurfaceSupportKHR", &["vkGetPhysicalDeviceSurfaceSupportKHR"], Instance, Other, by(None, &["VK_KHR_surface"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    surface: SurfaceIdKHR = value("surface", Handle(SurfaceIdKHR::KIND)).required(),
    supported: Pointer<'a, Bool> = pointer("pSupported", Bool32).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceSurfaceCapabilitiesKHR<'a> 173 "vkGetPhysicalDeviceSurfaceCapabilitiesKHR", &["vkGetPhysicalDeviceSurfaceCapabilitiesKHR"], Instance, Other, by(None, &["VK_KHR_surface"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    surface: SurfaceIdKHR = value("surface", Handle(SurfaceIdKHR::KIND)).required(),
    surface_capabilities: Pointer<'a, SurfaceCapabilitiesKHR> = pointer("pSurfaceCapabilities", Struct(&SurfaceCapabilitiesKHR)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceSurfaceFormatsKHR<'a> 174 "vkGetPhysicalDeviceSurfaceFormatsKHR", &["vkGetPhysicalDeviceSurfaceFormatsKHR"], Instance, Other, by(None, &["VK_KHR_surface"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    surface: SurfaceIdKHR = value("surface", Handle(SurfaceIdKHR::KIND)),
    surface_format_count: Pointer<'a, u32> = pointer("pSurfaceFormatCount", U32).required().role(Retrieved),
    surface_formats: Array<'a, SurfaceFormatKHR> = array("pSurfaceFormats", Struct(&SurfaceFormatKHR), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceSurfacePresentModesKHR<'a> 175 "vkGetPhysicalDeviceSurfacePresentModesKHR", &["vkGetPhysicalDeviceSurfacePresentModesKHR"], Instance, Other, by(None, &["VK_KHR_surface"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    surface: SurfaceIdKHR = value("surface", Handle(SurfaceIdKHR::KIND)),
    present_mode_count: Pointer<'a, u32> = pointer("pPresentModeCount", U32).required().role(Retrieved),
    present_modes: Array<'a, PresentModeKHR> = array("pPresentModes", Enum(PresentModeKHR::names), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateSwapchainKHR<'a> 176 "vkCreateSwapchainKHR", &["vkCreateSwapchainKHR"], Device, Other, by(None, &["VK_KHR_swapchain"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, SwapchainCreateInfoKHR<'a>> = pointer("pCreateInfo", Struct(&SwapchainCreateInfoKHR)).required(),
    allocator: Address = value("pAllocator", Opaque),
    swapchain: Pointer<'a, SwapchainIdKHR> = pointer("pSwapchain", Handle(SwapchainIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroySwapchainKHR 177 "vkDestroySwapchainKHR", &["vkDestroySwapchainKHR"], Device, Other, by(None, &["VK_KHR_swapchain"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { GetSwapchainImagesKHR<'a> 178 "vkGetSwapchainImagesKHR", &["vkGetSwapchainImagesKHR"], Device, Other, by(None, &["VK_KHR_swapchain"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    swapchain_image_count: Pointer<'a, u32> = pointer("pSwapchainImageCount", U32).required().role(Retrieved),
    swapchain_images: Array<'a, ImageId> = array("pSwapchainImages", Handle(ImageId::KIND), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { AcquireNextImageKHR<'a> 179 "vkAcquireNextImageKHR", &["vkAcquireNextImageKHR"], Device, Other, by(None, &["VK_KHR_swapchain"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    timeout: u64 = value("timeout", U64),
    semaphore: SemaphoreId = value("semaphore", Handle(SemaphoreId::KIND)),
    fence: FenceId = value("fence", Handle(FenceId::KIND)),
    image_index: Pointer<'a, u32> = pointer("pImageIndex", U32).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { QueuePresentKHR<'a> 180 "vkQueuePresentKHR", &["vkQueuePresentKHR"], Device, Other, by(None, &["VK_KHR_swapchain"]), {
    queue: QueueId = value("queue", Handle(QueueId::KIND)).required(),
    present_info: Pointer<'a, PresentInfoKHR<'a>> = pointer("pPresentInfo", Struct(&PresentInfoKHR)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateViSurfaceNN<'a> 181 "vkCreateViSurfaceNN", &["vkCreateViSurfaceNN"], Instance, Other, by(None, &["VK_NN_vi_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, ViSurfaceCreateInfoNN<'a>> = pointer("pCreateInfo", Struct(&ViSurfaceCreateInfoNN)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateWaylandSurfaceKHR<'a> 182 "vkCreateWaylandSurfaceKHR", &["vkCreateWaylandSurfaceKHR"], Instance, Other, by(None, &["VK_KHR_wayland_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, WaylandSurfaceCreateInfoKHR<'a>> = pointer("pCreateInfo", Struct(&WaylandSurfaceCreateInfoKHR)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceWaylandPresentationSupportKHR 183 "vkGetPhysicalDeviceWaylandPresentationSupportKHR", &["vkGetPhysicalDeviceWaylandPresentationSupportKHR"], Instance, Other, by(None, &["VK_KHR_wayland_surface"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    display: Address = value("display", Opaque),
} -> result: Bool = value("result", Bool32) }
command! { CreateUbmSurfaceSEC<'a> 184 "vkCreateUbmSurfaceSEC", &["vkCreateUbmSurfaceSEC"], Instance, Other, by(None, &["VK_SEC_ubm_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, UbmSurfaceCreateInfoSEC<'a>> = pointer("pCreateInfo", Struct(&UbmSurfaceCreateInfoSEC)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceUbmPresentationSupportSEC 185 "vkGetPhysicalDeviceUbmPresentationSupportSEC", &["vkGetPhysicalDeviceUbmPresentationSupportSEC"], Instance, Other, by(None, &["VK_SEC_ubm_surface"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    device: Address = value("device", Opaque),
} -> result: Bool = value("result", Bool32) }
command! { CreateWin32SurfaceKHR<'a> 186 "vkCreateWin32SurfaceKHR", &["vkCreateWin32SurfaceKHR"], Instance, Other, by(None, &["VK_KHR_win32_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, Win32SurfaceCreateInfoKHR<'a>> = pointer("pCreateInfo", Struct(&Win32SurfaceCreateInfoKHR)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceWin32PresentationSupportKHR 187 "vkGetPhysicalDeviceWin32PresentationSupportKHR", &["vkGetPhysicalDeviceWin32PresentationSupportKHR"], Instance, Other, by(None, &["VK_KHR_win32_surface"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
} -> result: Bool = value("result", Bool32) }
command! { CreateXlibSurfaceKHR<'a> 188 "vkCreateXlibSurfaceKHR", &["vkCreateXlibSurfaceKHR"], Instance, Other, by(None, &["VK_KHR_xlib_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, XlibSurfaceCreateInfoKHR<'a>> = pointer("pCreateInfo", Struct(&XlibSurfaceCreateInfoKHR)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceXlibPresentationSupportKHR 189 "vkGetPhysicalDeviceXlibPresentationSupportKHR", &["vkGetPhysicalDeviceXlibPresentationSupportKHR"], Instance, Other, by(None, &["VK_KHR_xlib_surface"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    dpy: Address = value("dpy", Opaque),
    visual_id: usize = value("visualID", Size),
} -> result: Bool = value("result", Bool32) }
command! { CreateXcbSurfaceKHR<'a> 190 "vkCreateXcbSurfaceKHR", &["vkCreateXcbSurfaceKHR"], Instance, Other, by(None, &["VK_KHR_xcb_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, XcbSurfaceCreateInfoKHR<'a>> = pointer("pCreateInfo", Struct(&XcbSurfaceCreateInfoKHR)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceXcbPresentationSupportKHR 191 "vkGetPhysicalDeviceXcbPresentationSupportKHR", &["vkGetPhysicalDeviceXcbPresentationSupportKHR"], Instance, Other, by(None, &["VK_KHR_xcb_surface"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    connection: Address = value("connection", Opaque),
    visual_id: u32 = value("visual_id", U32),
} -> result: Bool = value("result", Bool32) }
command! { CreateDirectFBSurfaceEXT<'a> 192 "vkCreateDirectFBSurfaceEXT", &["vkCreateDirectFBSurfaceEXT"], Instance, Other, by(None, &["VK_EXT_directfb_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, DirectFBSurfaceCreateInfoEXT<'a>> = pointer("pCreateInfo", Struct(&DirectFBSurfaceCreateInfoEXT)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceDirectFBPresentationSupportEXT 193 "vkGetPhysicalDeviceDirectFBPresentationSupportEXT", &["vkGetPhysicalDeviceDirectFBPresentationSupportEXT"], Instance, Other, by(None, &["VK_EXT_directfb_surface"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    dfb: Address = value("dfb", Opaque),
} -> result: Bool = value("result", Bool32) }
command! { CreateImagePipeSurfaceFUCHSIA<'a> 194 "vkCreateImagePipeSurfaceFUCHSIA", &["vkCreateImagePipeSurfaceFUCHSIA"], Instance, Other, by(None, &["VK_FUCHSIA_imagepipe_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, ImagePipeSurfaceCreateInfoFUCHSIA<'a>> = pointer("pCreateInfo", Struct(&ImagePipeSurfaceCreateInfoFUCHSIA)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateStreamDescriptorSurfaceGGP<'a> 195 "vkCreateStreamDescriptorSurfaceGGP", &["vkCreateStreamDescriptorSurfaceGGP"], Instance, Other, by(None, &["VK_GGP_stream_descriptor_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, StreamDescriptorSurfaceCreateInfoGGP<'a>> = pointer("pCreateInfo", Struct(&StreamDescriptorSurfaceCreateInfoGGP)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateScreenSurfaceQNX<'a> 196 "vkCreateScreenSurfaceQNX", &["vkCreateScreenSurfaceQNX"], Instance, Other, by(None, &["VK_QNX_screen_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, ScreenSurfaceCreateInfoQNX<'a>> = pointer("pCreateInfo", Struct(&ScreenSurfaceCreateInfoQNX)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceScreenPresentationSupportQNX 197 "vkGetPhysicalDeviceScreenPresentationSupportQNX", &["vkGetPhysicalDeviceScreenPresentationSupportQNX"], Instance, Other, by(None, &["VK_QNX_screen_surface"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    window: Address = value("window", Opaque),
} -> result: Bool = value("result", Bool32) }
command! { CreateDebugReportCallbackEXT<'a> 198 "vkCreateDebugReportCallbackEXT", &["vkCreateDebugReportCallbackEXT"], Instance, Other, by(None, &["VK_EXT_debug_report"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, DebugReportCallbackCreateInfoEXT<'a>> = pointer("pCreateInfo", Struct(&DebugReportCallbackCreateInfoEXT)).required(),
    allocator: Address = value("pAllocator", Opaque),
    callback: Pointer<'a, DebugReportCallbackIdEXT> = pointer("pCallback", Handle(DebugReportCallbackIdEXT::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyDebugReportCallbackEXT 199 "vkDestroyDebugReportCallbackEXT", &["vkDestroyDebugReportCallbackEXT"], Instance, Other, by(None, &["VK_EXT_debug_report"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    callback: DebugReportCallbackIdEXT = value("callback", Handle(DebugReportCallbackIdEXT::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { DebugReportMessageEXT<'a> 200 "vkDebugReportMessageEXT", &["vkDebugReportMessageEXT"], Instance, Other, by(None, &["VK_EXT_debug_report"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    flags: DebugReportFlagsEXT = value("flags", Flags(DebugReportFlagsEXT::names)),
    object_type: DebugReportObjectTypeEXT = value("objectType", Enum(DebugReportObjectTypeEXT::names)),
    object: u64 = value("object", AnyHandle(2)),
    location: usize = value("location", Size),
    message_code: i32 = value("messageCode", I32),
    layer_prefix: Text<'a> = value("pLayerPrefix", CString).required(),
    message: Text<'a> = value("pMessage", CString).required(),
} }
command! { DebugMarkerSetObjectNameEXT<'a> 201 "vkDebugMarkerSetObjectNameEXT", &["vkDebugMarkerSetObjectNameEXT"], Device, Other, by(None, &["VK_EXT_debug_marker"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    name_info: Pointer<'a, DebugMarkerObjectNameInfoEXT<'a>> = pointer("pNameInfo", Struct(&DebugMarkerObjectNameInfoEXT)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DebugMarkerSetObjectTagEXT<'a> 202 "vkDebugMarkerSetObjectTagEXT", &["vkDebugMarkerSetObjectTagEXT"], Device, Other, by(None, &["VK_EXT_debug_marker"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    tag_info: Pointer<'a, DebugMarkerObjectTagInfoEXT<'a>> = pointer("pTagInfo", Struct(&DebugMarkerObjectTagInfoEXT)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdDebugMarkerBeginEXT<'a> 203 "vkCmdDebugMarkerBeginEXT", &["vkCmdDebugMarkerBeginEXT"], Recorded, State, by(None, &["VK_EXT_debug_marker"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    marker_info: Pointer<'a, DebugMarkerMarkerInfoEXT<'a>> = pointer("pMarkerInfo", Struct(&DebugMarkerMarkerInfoEXT)).required(),
} }
command! { CmdDebugMarkerEndEXT 204 "vkCmdDebugMarkerEndEXT", &["vkCmdDebugMarkerEndEXT"], Recorded, State, by(None, &["VK_EXT_debug_marker"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
} }
command! { CmdDebugMarkerInsertEXT<'a> 205 "vkCmdDebugMarkerInsertEXT", &["vkCmdDebugMarkerInsertEXT"], Recorded, State, by(None, &["VK_EXT_debug_marker"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    marker_info: Pointer<'a, DebugMarkerMarkerInfoEXT<'a>> = pointer("pMarkerInfo", Struct(&DebugMarkerMarkerInfoEXT)).required(),
} }
command! { GetPhysicalDeviceExternalImageFormatPropertiesNV<'a> 206 "vkGetPhysicalDeviceExternalImageFormatPropertiesNV", &["vkGetPhysicalDeviceExternalImageFormatPropertiesNV"], Instance, Other, by(None, &["VK_NV_external_memory_capabilities"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    format: Format = value("format", Enum(Format::names)),
    ty: ImageType = value("type", Enum(ImageType::names)),
    tiling: ImageTiling = value("tiling", Enum(ImageTiling::names)),
    usage: ImageUsageFlags = value("usage", Flags(ImageUsageFlags::names)),
    flags: ImageCreateFlags = value("flags", Flags(ImageCreateFlags::names)),
    external_handle_type: ExternalMemoryHandleTypeFlagsNV = value("externalHandleType", Flags(ExternalMemoryHandleTypeFlagsNV::names)),
    external_image_format_properties: Pointer<'a, ExternalImageFormatPropertiesNV> = pointer("pExternalImageFormatProperties", Struct(&ExternalImageFormatPropertiesNV)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetMemoryWin32HandleNV<'a> 207 "vkGetMemoryWin32HandleNV", &["vkGetMemoryWin32HandleNV"], Device, Other, by(None, &["VK_NV_external_memory_win32"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    handle_type: ExternalMemoryHandleTypeFlagsNV = value("handleType", Flags(ExternalMemoryHandleTypeFlagsNV::names)),
    handle: Pointer<'a, Address> = pointer("pHandle", Opaque).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdExecuteGeneratedCommandsNV<'a> 208 "vkCmdExecuteGeneratedCommandsNV", &["vkCmdExecuteGeneratedCommandsNV"], Recorded, Action, by(None, &["VK_NV_device_generated_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    is_preprocessed: Bool = value("isPreprocessed", Bool32),
    generated_commands_info: Pointer<'a, GeneratedCommandsInfoNV<'a>> = pointer("pGeneratedCommandsInfo", Struct(&GeneratedCommandsInfoNV)).required(),
} }
command! { CmdPreprocessGeneratedCommandsNV<'a> 209 "vkCmdPreprocessGeneratedCommandsNV", &["vkCmdPreprocessGeneratedCommandsNV"], Recorded, Action, by(None, &["VK_NV_device_generated_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    generated_commands_info: Pointer<'a, GeneratedCommandsInfoNV<'a>> = pointer("pGeneratedCommandsInfo", Struct(&GeneratedCommandsInfoNV)).required(),
} }
command! { CmdBindPipelineShaderGroupNV 210 "vkCmdBindPipelineShaderGroupNV", &["vkCmdBindPipelineShaderGroupNV"], Recorded, State, by(None, &["VK_NV_device_generated_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    pipeline_bind_point: PipelineBindPoint = value("pipelineBindPoint", Enum(PipelineBindPoint::names)),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)).required(),
    group_index: u32 = value("groupIndex", U32),
} }
command! { GetGeneratedCommandsMemoryRequirementsNV<'a> 211 "vkGetGeneratedCommandsMemoryRequirementsNV", &["vkGetGeneratedCommandsMemoryRequirementsNV"], Device, Other, by(None, &["VK_NV_device_generated_commands"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, GeneratedCommandsMemoryRequirementsInfoNV<'a>> = pointer("pInfo", Struct(&GeneratedCommandsMemoryRequirementsInfoNV)).required(),
    memory_requirements: Pointer<'a, MemoryRequirements2<'a>> = pointer("pMemoryRequirements", Struct(&MemoryRequirements2)).required().role(Retrieved),
} }
command! { CreateIndirectCommandsLayoutNV<'a> 212 "vkCreateIndirectCommandsLayoutNV", &["vkCreateIndirectCommandsLayoutNV"], Device, Other, by(None, &["VK_NV_device_generated_commands"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, IndirectCommandsLayoutCreateInfoNV<'a>> = pointer("pCreateInfo", Struct(&IndirectCommandsLayoutCreateInfoNV)).required(),
    allocator: Address = value("pAllocator", Opaque),
    indirect_commands_layout: Pointer<'a, IndirectCommandsLayoutIdNV> = pointer("pIndirectCommandsLayout", Handle(IndirectCommandsLayoutIdNV::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyIndirectCommandsLayoutNV 213 "vkDestroyIndirectCommandsLayoutNV", &["vkDestroyIndirectCommandsLayoutNV"], Device, Other, by(None, &["VK_NV_device_generated_commands"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    indirect_commands_layout: IndirectCommandsLayoutIdNV = value("indirectCommandsLayout", Handle(IndirectCommandsLayoutIdNV::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CmdExecuteGeneratedCommandsEXT<'a> 214 "vkCmdExecuteGeneratedCommandsEXT", &["vkCmdExecuteGeneratedCommandsEXT"], Recorded, Action, by(None, &["VK_EXT_device_generated_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    is_preprocessed: Bool = value("isPreprocessed", Bool32),
    generated_commands_info: Pointer<'a, GeneratedCommandsInfoEXT<'a>> = pointer("pGeneratedCommandsInfo", Struct(&GeneratedCommandsInfoEXT)).required(),
} }
command! { CmdPreprocessGeneratedCommandsEXT<'a> 215 "vkCmdPreprocessGeneratedCommandsEXT", &["vkCmdPreprocessGeneratedCommandsEXT"], Recorded, Action, by(None, &["VK_EXT_device_generated_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    generated_commands_info: Pointer<'a, GeneratedCommandsInfoEXT<'a>> = pointer("pGeneratedCommandsInfo", Struct(&GeneratedCommandsInfoEXT)).required(),
    state_command_buffer: CommandBufferId = value("stateCommandBuffer", Handle(CommandBufferId::KIND)).required(),
} }
command! { GetGeneratedCommandsMemoryRequirementsEXT<'a> 216 "vkGetGeneratedCommandsMemoryRequirementsEXT", &["vkGetGeneratedCommandsMemoryRequirementsEXT"], Device, Other, by(None, &["VK_EXT_device_generated_commands"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, GeneratedCommandsMemoryRequirementsInfoEXT<'a>> = pointer("pInfo", Struct(&GeneratedCommandsMemoryRequirementsInfoEXT)).required(),
    memory_requirements: Pointer<'a, MemoryRequirements2<'a>> = pointer("pMemoryRequirements", Struct(&MemoryRequirements2)).required().role(Retrieved),
} }
command! { CreateIndirectCommandsLayoutEXT<'a> 217 "vkCreateIndirectCommandsLayoutEXT", &["vkCreateIndirectCommandsLayoutEXT"], Device, Other, by(None, &["VK_EXT_device_generated_commands"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, IndirectCommandsLayoutCreateInfoEXT<'a>> = pointer("pCreateInfo", Struct(&IndirectCommandsLayoutCreateInfoEXT)).required(),
    allocator: Address = value("pAllocator", Opaque),
    indirect_commands_layout: Pointer<'a, IndirectCommandsLayoutIdEXT> = pointer("pIndirectCommandsLayout", Handle(IndirectCommandsLayoutIdEXT::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyIndirectCommandsLayoutEXT 218 "vkDestroyIndirectCommandsLayoutEXT", &["vkDestroyIndirectCommandsLayoutEXT"], Device, Other, by(None, &["VK_EXT_device_generated_commands"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    indirect_commands_layout: IndirectCommandsLayoutIdEXT = value("indirectCommandsLayout", Handle(IndirectCommandsLayoutIdEXT::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CreateIndirectExecutionSetEXT<'a> 219 "vkCreateIndirectExecutionSetEXT", &["vkCreateIndirectExecutionSetEXT"], Device, Other, by(None, &["VK_EXT_device_generated_commands"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, IndirectExecutionSetCreateInfoEXT<'a>> = pointer("pCreateInfo", Struct(&IndirectExecutionSetCreateInfoEXT)).required(),
    allocator: Address = value("pAllocator", Opaque),
    indirect_execution_set: Pointer<'a, IndirectExecutionSetIdEXT> = pointer("pIndirectExecutionSet", Handle(IndirectExecutionSetIdEXT::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyIndirectExecutionSetEXT 220 "vkDestroyIndirectExecutionSetEXT", &["vkDestroyIndirectExecutionSetEXT"], Device, Other, by(None, &["VK_EXT_device_generated_commands"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    indirect_execution_set: IndirectExecutionSetIdEXT = value("indirectExecutionSet", Handle(IndirectExecutionSetIdEXT::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { UpdateIndirectExecutionSetPipelineEXT<'a> 221 "vkUpdateIndirectExecutionSetPipelineEXT", &["vkUpdateIndirectExecutionSetPipelineEXT"], Device, Other, by(None, &["VK_EXT_device_generated_commands"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    indirect_execution_set: IndirectExecutionSetIdEXT = value("indirectExecutionSet", Handle(IndirectExecutionSetIdEXT::KIND)).required(),
    execution_set_write_count: u32 = value("executionSetWriteCount", U32),
    execution_set_writes: Array<'a, WriteIndirectExecutionSetPipelineEXT<'a>> = array("pExecutionSetWrites", Struct(&WriteIndirectExecutionSetPipelineEXT), InField(2)).required(),
} }
command! { UpdateIndirectExecutionSetShaderEXT<'a> 222 "vkUpdateIndirectExecutionSetShaderEXT", &["vkUpdateIndirectExecutionSetShaderEXT"], Device, Other, by(None, &["VK_EXT_device_generated_commands"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    indirect_execution_set: IndirectExecutionSetIdEXT = value("indirectExecutionSet", Handle(IndirectExecutionSetIdEXT::KIND)).required(),
    execution_set_write_count: u32 = value("executionSetWriteCount", U32),
    execution_set_writes: Array<'a, WriteIndirectExecutionSetShaderEXT<'a>> = array("pExecutionSetWrites", Struct(&WriteIndirectExecutionSetShaderEXT), InField(2)).required(),
} }
command! { GetPhysicalDeviceFeatures2<'a> 223 "vkGetPhysicalDeviceFeatures2", &["vkGetPhysicalDeviceFeatures2", "vkGetPhysicalDeviceFeatures2KHR"], Instance, Other, by(Some(1), &["VK_KHR_get_physical_device_properties2"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    features: Pointer<'a, PhysicalDeviceFeatures2<'a>> = pointer("pFeatures", Struct(&PhysicalDeviceFeatures2)).required().role(Retrieved),
} }
command! { GetPhysicalDeviceProperties2<'a> 224 "vkGetPhysicalDeviceProperties2", &["vkGetPhysicalDeviceProperties2", "vkGetPhysicalDeviceProperties2KHR"], Instance, Other, by(Some(1), &["VK_KHR_get_physical_device_properties2"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    properties: Pointer<'a, PhysicalDeviceProperties2<'a>> = pointer("pProperties", Struct(&PhysicalDeviceProperties2)).required().role(Retrieved),
} }
command! { GetPhysicalDeviceFormatProperties2<'a> 225 "vkGetPhysicalDeviceFormatProperties2", &["vkGetPhysicalDeviceFormatProperties2", "vkGetPhysicalDeviceFormatProperties2KHR"], Instance, Other, by(Some(1), &["VK_KHR_get_physical_device_properties2"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    format: Format = value("format", Enum(Format::names)),
    format_properties: Pointer<'a, FormatProperties2<'a>> = pointer("pFormatProperties", Struct(&FormatProperties2)).required().role(Retrieved),
} }
command! { GetPhysicalDeviceImageFormatProperties2<'a> 226 "vkGetPhysicalDeviceImageFormatProperties2", &["vkGetPhysicalDeviceImageFormatProperties2", "vkGetPhysicalDeviceImageFormatProperties2KHR"], Instance, Other, by(Some(1), &["VK_KHR_get_physical_device_properties2"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    image_format_info: Pointer<'a, PhysicalDeviceImageFormatInfo2<'a>> = pointer("pImageFormatInfo", Struct(&PhysicalDeviceImageFormatInfo2)).required(),
    image_format_properties: Pointer<'a, ImageFormatProperties2<'a>> = pointer("pImageFormatProperties", Struct(&ImageFormatProperties2)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceQueueFamilyProperties2<'a> 227 "vkGetPhysicalDeviceQueueFamilyProperties2", &["vkGetPhysicalDeviceQueueFamilyProperties2", "vkGetPhysicalDeviceQueueFamilyProperties2KHR"], Instance, Other, by(Some(1), &["VK_KHR_get_physical_device_properties2"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    queue_family_property_count: Pointer<'a, u32> = pointer("pQueueFamilyPropertyCount", U32).required().role(Retrieved),
    queue_family_properties: Array<'a, QueueFamilyProperties2<'a>> = array("pQueueFamilyProperties", Struct(&QueueFamilyProperties2), InField(1)).role(Retrieved),
} }
command! { GetPhysicalDeviceMemoryProperties2<'a> 228 "vkGetPhysicalDeviceMemoryProperties2", &["vkGetPhysicalDeviceMemoryProperties2", "vkGetPhysicalDeviceMemoryProperties2KHR"], Instance, Other, by(Some(1), &["VK_KHR_get_physical_device_properties2"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    memory_properties: Pointer<'a, PhysicalDeviceMemoryProperties2<'a>> = pointer("pMemoryProperties", Struct(&PhysicalDeviceMemoryProperties2)).required().role(Retrieved),
} }
command! { GetPhysicalDeviceSparseImageFormatProperties2<'a> 229 "vkGetPhysicalDeviceSparseImageFormatProperties2", &["vkGetPhysicalDeviceSparseImageFormatProperties2", "vkGetPhysicalDeviceSparseImageFormatProperties2KHR"], Instance, Other, by(Some(1), &["VK_KHR_get_physical_device_properties2"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    format_info: Pointer<'a, PhysicalDeviceSparseImageFormatInfo2<'a>> = pointer("pFormatInfo", Struct(&PhysicalDeviceSparseImageFormatInfo2)).required(),
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, SparseImageFormatProperties2<'a>> = array("pProperties", Struct(&SparseImageFormatProperties2), InField(2)).role(Retrieved),
} }
command! { CmdPushDescriptorSet<'a> 230 "vkCmdPushDescriptorSet", &["vkCmdPushDescriptorSet", "vkCmdPushDescriptorSetKHR"], Recorded, State, by(Some(4), &["VK_KHR_push_descriptor"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    pipeline_bind_point: PipelineBindPoint = value("pipelineBindPoint", Enum(PipelineBindPoint::names)),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)).required(),
    set: u32 = value("set", U32),
    descriptor_write_count: u32 = value("descriptorWriteCount", U32),
    descriptor_writes: Array<'a, WriteDescriptorSet<'a>> = array("pDescriptorWrites", Struct(&WriteDescriptorSet), InField(4)).required(),
} }
command! { TrimCommandPool 231 "vkTrimCommandPool", &["vkTrimCommandPool", "vkTrimCommandPoolKHR"], Device, Other, by(Some(1), &["VK_KHR_maintenance1"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    command_pool: CommandPoolId = value("commandPool", Handle(CommandPoolId::KIND)).required(),
    flags: CommandPoolTrimFlags = value("flags", Flags(CommandPoolTrimFlags::names)),
} }
command! { GetPhysicalDeviceExternalBufferProperties<'a> 232 "vkGetPhysicalDeviceExternalBufferProperties", &["vkGetPhysicalDeviceExternalBufferProperties", "vkGetPhysicalDeviceExternalBufferPropertiesKHR"], Instance, Other, by(Some(1), &["VK_KHR_external_memory_capabilities"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    external_buffer_info: Pointer<'a, PhysicalDeviceExternalBufferInfo<'a>> = pointer("pExternalBufferInfo", Struct(&PhysicalDeviceExternalBufferInfo)).required(),
    external_buffer_properties: Pointer<'a, ExternalBufferProperties<'a>> = pointer("pExternalBufferProperties", Struct(&ExternalBufferProperties)).required().role(Retrieved),
} }
command! { GetMemoryWin32HandleKHR<'a> 233 "vkGetMemoryWin32HandleKHR", &["vkGetMemoryWin32HandleKHR"], Device, Other, by(None, &["VK_KHR_external_memory_win32"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    get_win32_handle_info: Pointer<'a, MemoryGetWin32HandleInfoKHR<'a>> = pointer("pGetWin32HandleInfo", Struct(&MemoryGetWin32HandleInfoKHR)).required(),
    handle: Pointer<'a, Address> = pointer("pHandle", Opaque).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetMemoryWin32HandlePropertiesKHR<'a> 234 "vkGetMemoryWin32HandlePropertiesKHR", &["vkGetMemoryWin32HandlePropertiesKHR"], Device, Other, by(None, &["VK_KHR_external_memory_win32"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
    handle: Address = value("handle", Opaque),
    memory_win32_handle_properties: Pointer<'a, MemoryWin32HandlePropertiesKHR<'a>> = pointer("pMemoryWin32HandleProperties", Struct(&MemoryWin32HandlePropertiesKHR)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetMemoryFdKHR<'a> 235 "vkGetMemoryFdKHR", &["vkGetMemoryFdKHR"], Device, Other, by(None, &["VK_KHR_external_memory_fd"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    get_fd_info: Pointer<'a, MemoryGetFdInfoKHR<'a>> = pointer("pGetFdInfo", Struct(&MemoryGetFdInfoKHR)).required(),
    fd: Pointer<'a, i32> = pointer("pFd", I32).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetMemoryFdPropertiesKHR<'a> 236 "vkGetMemoryFdPropertiesKHR", &["vkGetMemoryFdPropertiesKHR"], Device, Other, by(None, &["VK_KHR_external_memory_fd"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
    fd: i32 = value("fd", I32),
    memory_fd_properties: Pointer<'a, MemoryFdPropertiesKHR<'a>> = pointer("pMemoryFdProperties", Struct(&MemoryFdPropertiesKHR)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetMemoryZirconHandleFUCHSIA<'a> 237 "vkGetMemoryZirconHandleFUCHSIA", &["vkGetMemoryZirconHandleFUCHSIA"], Device, Other, by(None, &["VK_FUCHSIA_external_memory"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    get_zircon_handle_info: Pointer<'a, MemoryGetZirconHandleInfoFUCHSIA<'a>> = pointer("pGetZirconHandleInfo", Struct(&MemoryGetZirconHandleInfoFUCHSIA)).required(),
    zircon_handle: Pointer<'a, u32> = pointer("pZirconHandle", U32).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetMemoryZirconHandlePropertiesFUCHSIA<'a> 238 "vkGetMemoryZirconHandlePropertiesFUCHSIA", &["vkGetMemoryZirconHandlePropertiesFUCHSIA"], Device, Other, by(None, &["VK_FUCHSIA_external_memory"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
    zircon_handle: u32 = value("zirconHandle", U32),
    memory_zircon_handle_properties: Pointer<'a, MemoryZirconHandlePropertiesFUCHSIA<'a>> = pointer("pMemoryZirconHandleProperties", Struct(&MemoryZirconHandlePropertiesFUCHSIA)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetMemoryRemoteAddressNV<'a> 239 "vkGetMemoryRemoteAddressNV", &["vkGetMemoryRemoteAddressNV"], Device, Other, by(None, &["VK_NV_external_memory_rdma"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    memory_get_remote_address_info: Pointer<'a, MemoryGetRemoteAddressInfoNV<'a>> = pointer("pMemoryGetRemoteAddressInfo", Struct(&MemoryGetRemoteAddressInfoNV)).required(),
    address: Pointer<'a, Address> = pointer("pAddress", Opaque).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceExternalSemaphoreProperties<'a> 240 "vkGetPhysicalDeviceExternalSemaphoreProperties", &["vkGetPhysicalDeviceExternalSemaphoreProperties", "vkGetPhysicalDeviceExternalSemaphorePropertiesKHR"], Instance, Other, by(Some(1), &["VK_KHR_external_semaphore_capabilities"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    external_semaphore_info: Pointer<'a, PhysicalDeviceExternalSemaphoreInfo<'a>> = pointer("pExternalSemaphoreInfo", Struct(&PhysicalDeviceExternalSemaphoreInfo)).required(),
    external_semaphore_properties: Pointer<'a, ExternalSemaphoreProperties<'a>> = pointer("pExternalSemaphoreProperties", Struct(&ExternalSemaphoreProperties)).required().role(Retrieved),
} }
command! { GetSemaphoreWin32HandleKHR<'a> 241 "vkGetSemaphoreWin32HandleKHR", &["vkGetSemaphoreWin32HandleKHR"], Device, Other, by(None, &["VK_KHR_external_semaphore_win32"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    get_win32_handle_info: Pointer<'a, SemaphoreGetWin32HandleInfoKHR<'a>> = pointer("pGetWin32HandleInfo", Struct(&SemaphoreGetWin32HandleInfoKHR)).required(),
    handle: Pointer<'a, Address> = pointer("pHandle", Opaque).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ImportSemaphoreWin32HandleKHR<'a> 242 "vkImportSemaphoreWin32HandleKHR", &["vkImportSemaphoreWin32HandleKHR"], Device, Other, by(None, &["VK_KHR_external_semaphore_win32"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    import_semaphore_win32_handle_info: Pointer<'a, ImportSemaphoreWin32HandleInfoKHR<'a>> = pointer("pImportSemaphoreWin32HandleInfo", Struct(&ImportSemaphoreWin32HandleInfoKHR)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetSemaphoreFdKHR<'a> 243 "vkGetSemaphoreFdKHR", &["vkGetSemaphoreFdKHR"], Device, Other, by(None, &["VK_KHR_external_semaphore_fd"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    get_fd_info: Pointer<'a, SemaphoreGetFdInfoKHR<'a>> = pointer("pGetFdInfo", Struct(&SemaphoreGetFdInfoKHR)).required(),
    fd: Pointer<'a, i32> = pointer("pFd", I32).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ImportSemaphoreFdKHR<'a> 244 "vkImportSemaphoreFdKHR", &["vkImportSemaphoreFdKHR"], Device, Other, by(None, &["VK_KHR_external_semaphore_fd"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    import_semaphore_fd_info: Pointer<'a, ImportSemaphoreFdInfoKHR<'a>> = pointer("pImportSemaphoreFdInfo", Struct(&ImportSemaphoreFdInfoKHR)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetSemaphoreZirconHandleFUCHSIA<'a> 245 "vkGetSemaphoreZirconHandleFUCHSIA", &["vkGetSemaphoreZirconHandleFUCHSIA"], Device, Other, by(None, &["VK_FUCHSIA_external_semaphore"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    get_zircon_handle_info: Pointer<'a, SemaphoreGetZirconHandleInfoFUCHSIA<'a>> = pointer("pGetZirconHandleInfo", Struct(&SemaphoreGetZirconHandleInfoFUCHSIA)).required(),
    zircon_handle: Pointer<'a, u32> = pointer("pZirconHandle", U32).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ImportSemaphoreZirconHandleFUCHSIA<'a> 246 "vkImportSemaphoreZirconHandleFUCHSIA", &["vkImportSemaphoreZirconHandleFUCHSIA"], Device, Other, by(None, &["VK_FUCHSIA_external_semaphore"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    import_semaphore_zircon_handle_info: Pointer<'a, ImportSemaphoreZirconHandleInfoFUCHSIA<'a>> = pointer("pImportSemaphoreZirconHandleInfo", Struct(&ImportSemaphoreZirconHandleInfoFUCHSIA)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceExternalFenceProperties<'a> 247 "vkGetPhysicalDeviceExternalFenceProperties", &["vkGetPhysicalDeviceExternalFenceProperties", "vkGetPhysicalDeviceExternalFencePropertiesKHR"], Instance, Other, by(Some(1), &["VK_KHR_external_fence_capabilities"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    external_fence_info: Pointer<'a, PhysicalDeviceExternalFenceInfo<'a>> = pointer("pExternalFenceInfo", Struct(&PhysicalDeviceExternalFenceInfo)).required(),
    external_fence_properties: Pointer<'a, ExternalFenceProperties<'a>> = pointer("pExternalFenceProperties", Struct(&ExternalFenceProperties)).required().role(Retrieved),
} }
command! { GetFenceWin32HandleKHR<'a> 248 "vkGetFenceWin32HandleKHR", &["vkGetFenceWin32HandleKHR"], Device, Other, by(None, &["VK_KHR_external_fence_win32"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    get_win32_handle_info: Pointer<'a, FenceGetWin32HandleInfoKHR<'a>> = pointer("pGetWin32HandleInfo", Struct(&FenceGetWin32HandleInfoKHR)).required(),
    handle: Pointer<'a, Address> = pointer("pHandle", Opaque).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ImportFenceWin32HandleKHR<'a> 249 "vkImportFenceWin32HandleKHR", &["vkImportFenceWin32HandleKHR"], Device, Other, by(None, &["VK_KHR_external_fence_win32"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    import_fence_win32_handle_info: Pointer<'a, ImportFenceWin32HandleInfoKHR<'a>> = pointer("pImportFenceWin32HandleInfo", Struct(&ImportFenceWin32HandleInfoKHR)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetFenceFdKHR<'a> 250 "vkGetFenceFdKHR", &["vkGetFenceFdKHR"], Device, Other, by(None, &["VK_KHR_external_fence_fd"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    get_fd_info: Pointer<'a, FenceGetFdInfoKHR<'a>> = pointer("pGetFdInfo", Struct(&FenceGetFdInfoKHR)).required(),
    fd: Pointer<'a, i32> = pointer("pFd", I32).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ImportFenceFdKHR<'a> 251 "vkImportFenceFdKHR", &["vkImportFenceFdKHR"], Device, Other, by(None, &["VK_KHR_external_fence_fd"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    import_fence_fd_info: Pointer<'a, ImportFenceFdInfoKHR<'a>> = pointer("pImportFenceFdInfo", Struct(&ImportFenceFdInfoKHR)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ReleaseDisplayEXT 252 "vkReleaseDisplayEXT", &["vkReleaseDisplayEXT"], Instance, Other, by(None, &["VK_EXT_direct_mode_display"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    display: DisplayIdKHR = value("display", Handle(DisplayIdKHR::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { AcquireXlibDisplayEXT 253 "vkAcquireXlibDisplayEXT", &["vkAcquireXlibDisplayEXT"], Instance, Other, by(None, &["VK_EXT_acquire_xlib_display"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    dpy: Address = value("dpy", Opaque),
    display: DisplayIdKHR = value("display", Handle(DisplayIdKHR::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetRandROutputDisplayEXT<'a> 254 "vkGetRandROutputDisplayEXT", &["vkGetRandROutputDisplayEXT"], Instance, Other, by(None, &["VK_EXT_acquire_xlib_display"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    dpy: Address = value("dpy", Opaque),
    rr_output: usize = value("rrOutput", Size),
    display: Pointer<'a, DisplayIdKHR> = pointer("pDisplay", Handle(DisplayIdKHR::KIND)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { AcquireWinrtDisplayNV 255 "vkAcquireWinrtDisplayNV", &["vkAcquireWinrtDisplayNV"], Instance, Other, by(None, &["VK_NV_acquire_winrt_display"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    display: DisplayIdKHR = value("display", Handle(DisplayIdKHR::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetWinrtDisplayNV<'a> 256 "vkGetWinrtDisplayNV", &["vkGetWinrtDisplayNV"], Instance, Other, by(None, &["VK_NV_acquire_winrt_display"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    device_relative_id: u32 = value("deviceRelativeId", U32),
    display: Pointer<'a, DisplayIdKHR> = pointer("pDisplay", Handle(DisplayIdKHR::KIND)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DisplayPowerControlEXT<'a> 257 "vkDisplayPowerControlEXT", &["vkDisplayPowerControlEXT"], Device, Other, by(None, &["VK_EXT_display_control"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    display: DisplayIdKHR = value("display", Handle(DisplayIdKHR::KIND)).required(),
    display_power_info: Pointer<'a, DisplayPowerInfoEXT<'a>> = pointer("pDisplayPowerInfo", Struct(&DisplayPowerInfoEXT)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { RegisterDeviceEventEXT<'a> 258 "vkRegisterDeviceEventEXT", &["vkRegisterDeviceEventEXT"], Device, Other, by(None, &["VK_EXT_display_control"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    device_event_info: Pointer<'a, DeviceEventInfoEXT<'a>> = pointer("pDeviceEventInfo", Struct(&DeviceEventInfoEXT)).required(),
    allocator: Address = value("pAllocator", Opaque),
    fence: Pointer<'a, FenceId> = pointer("pFence", Handle(FenceId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { RegisterDisplayEventEXT<'a> 259 "vkRegisterDisplayEventEXT", &["vkRegisterDisplayEventEXT"], Device, Other, by(None, &["VK_EXT_display_control"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    display: DisplayIdKHR = value("display", Handle(DisplayIdKHR::KIND)).required(),
    display_event_info: Pointer<'a, DisplayEventInfoEXT<'a>> = pointer("pDisplayEventInfo", Struct(&DisplayEventInfoEXT)).required(),
    allocator: Address = value("pAllocator", Opaque),
    fence: Pointer<'a, FenceId> = pointer("pFence", Handle(FenceId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetSwapchainCounterEXT<'a> 260 "vkGetSwapchainCounterEXT", &["vkGetSwapchainCounterEXT"], Device, Other, by(None, &["VK_EXT_display_control"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    counter: SurfaceCounterFlagsEXT = value("counter", Enum(SurfaceCounterFlagsEXT::names)),
    counter_value: Pointer<'a, u64> = pointer("pCounterValue", U64).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceSurfaceCapabilities2EXT<'a> 261 "vkGetPhysicalDeviceSurfaceCapabilities2EXT", &["vkGetPhysicalDeviceSurfaceCapabilities2EXT"], Instance, Other, by(None, &["VK_EXT_display_surface_counter"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    surface: SurfaceIdKHR = value("surface", Handle(SurfaceIdKHR::KIND)).required(),
    surface_capabilities: Pointer<'a, SurfaceCapabilities2EXT<'a>> = pointer("pSurfaceCapabilities", Struct(&SurfaceCapabilities2EXT)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { EnumeratePhysicalDeviceGroups<'a> 262 "vkEnumeratePhysicalDeviceGroups", &["vkEnumeratePhysicalDeviceGroups", "vkEnumeratePhysicalDeviceGroupsKHR"], Instance, Other, by(Some(1), &["VK_KHR_device_group_creation"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    physical_device_group_count: Pointer<'a, u32> = pointer("pPhysicalDeviceGroupCount", U32).required().role(Retrieved),
    physical_device_group_properties: Array<'a, PhysicalDeviceGroupProperties<'a>> = array("pPhysicalDeviceGroupProperties", Struct(&PhysicalDeviceGroupProperties), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDeviceGroupPeerMemoryFeatures<'a> 263 "vkGetDeviceGroupPeerMemoryFeatures", &["vkGetDeviceGroupPeerMemoryFeatures", "vkGetDeviceGroupPeerMemoryFeaturesKHR"], Device, Other, by(Some(1), &["VK_KHR_device_group"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    heap_index: u32 = value("heapIndex", U32),
    local_device_index: u32 = value("localDeviceIndex", U32),
    remote_device_index: u32 = value("remoteDeviceIndex", U32),
    peer_memory_features: Pointer<'a, PeerMemoryFeatureFlags> = pointer("pPeerMemoryFeatures", Flags(PeerMemoryFeatureFlags::names)).required().role(Retrieved),
} }
command! { BindBufferMemory2<'a> 264 "vkBindBufferMemory2", &["vkBindBufferMemory2", "vkBindBufferMemory2KHR"], Device, Other, by(Some(1), &["VK_KHR_bind_memory2"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    bind_info_count: u32 = value("bindInfoCount", U32),
    bind_infos: Array<'a, BindBufferMemoryInfo<'a>> = array("pBindInfos", Struct(&BindBufferMemoryInfo), InField(1)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { BindImageMemory2<'a> 265 "vkBindImageMemory2", &["vkBindImageMemory2", "vkBindImageMemory2KHR"], Device, Other, by(Some(1), &["VK_KHR_bind_memory2"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    bind_info_count: u32 = value("bindInfoCount", U32),
    bind_infos: Array<'a, BindImageMemoryInfo<'a>> = array("pBindInfos", Struct(&BindImageMemoryInfo), InField(1)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdSetDeviceMask 266 "vkCmdSetDeviceMask", &["vkCmdSetDeviceMask", "vkCmdSetDeviceMaskKHR"], Recorded, State, by(Some(1), &["VK_KHR_device_group"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    device_mask: u32 = value("deviceMask", U32),
} }
command! { GetDeviceGroupPresentCapabilitiesKHR<'a> 267 "vkGetDeviceGroupPresentCapabilitiesKHR", &["vkGetDeviceGroupPresentCapabilitiesKHR"], Device, Other, by(None, &["VK_KHR_device_group", "VK_KHR_swapchain"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    device_group_present_capabilities: Pointer<'a, DeviceGroupPresentCapabilitiesKHR<'a>> = pointer("pDeviceGroupPresentCapabilities", Struct(&DeviceGroupPresentCapabilitiesKHR)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDeviceGroupSurfacePresentModesKHR<'a> 268 "vkGetDeviceGroupSurfacePresentModesKHR", &["vkGetDeviceGroupSurfacePresentModesKHR"], Device, Other, by(None, &["VK_KHR_device_group", "VK_KHR_swapchain"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    surface: SurfaceIdKHR = value("surface", Handle(SurfaceIdKHR::KIND)).required(),
    modes: Pointer<'a, DeviceGroupPresentModeFlagsKHR> = pointer("pModes", Flags(DeviceGroupPresentModeFlagsKHR::names)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { AcquireNextImage2KHR<'a> 269 "vkAcquireNextImage2KHR", &["vkAcquireNextImage2KHR"], Device, Other, by(None, &["VK_KHR_device_group", "VK_KHR_swapchain"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    acquire_info: Pointer<'a, AcquireNextImageInfoKHR<'a>> = pointer("pAcquireInfo", Struct(&AcquireNextImageInfoKHR)).required(),
    image_index: Pointer<'a, u32> = pointer("pImageIndex", U32).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdDispatchBase 270 "vkCmdDispatchBase", &["vkCmdDispatchBase", "vkCmdDispatchBaseKHR"], Recorded, Action, by(Some(1), &["VK_KHR_device_group"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    base_group_x: u32 = value("baseGroupX", U32),
    base_group_y: u32 = value("baseGroupY", U32),
    base_group_z: u32 = value("baseGroupZ", U32),
    group_count_x: u32 = value("groupCountX", U32),
    group_count_y: u32 = value("groupCountY", U32),
    group_count_z: u32 = value("groupCountZ", U32),
} }
command! { GetPhysicalDevicePresentRectanglesKHR<'a> 271 "vkGetPhysicalDevicePresentRectanglesKHR", &["vkGetPhysicalDevicePresentRectanglesKHR"], Instance, Other, by(None, &["VK_KHR_device_group", "VK_KHR_swapchain"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    surface: SurfaceIdKHR = value("surface", Handle(SurfaceIdKHR::KIND)).required(),
    rect_count: Pointer<'a, u32> = pointer("pRectCount", U32).required().role(Retrieved),
    rects: Array<'a, Rect2D> = array("pRects", Struct(&Rect2D), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateDescriptorUpdateTemplate<'a> 272 "vkCreateDescriptorUpdateTemplate", &["vkCreateDescriptorUpdateTemplate", "vkCreateDescriptorUpdateTemplateKHR"], Device, Other, by(Some(1), &["VK_KHR_descriptor_update_template"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, DescriptorUpdateTemplateCreateInfo<'a>> = pointer("pCreateInfo", Struct(&DescriptorUpdateTemplateCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    descriptor_update_template: Pointer<'a, DescriptorUpdateTemplateId> = pointer("pDescriptorUpdateTemplate", Handle(DescriptorUpdateTemplateId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyDescriptorUpdateTemplate 273 "vkDestroyDescriptorUpdateTemplate", &["vkDestroyDescriptorUpdateTemplate", "vkDestroyDescriptorUpdateTemplateKHR"], Device, Other, by(Some(1), &["VK_KHR_descriptor_update_template"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    descriptor_update_template: DescriptorUpdateTemplateId = value("descriptorUpdateTemplate", Handle(DescriptorUpdateTemplateId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { UpdateDescriptorSetWithTemplate<'a> 274 "vkUpdateDescriptorSetWithTemplate", &["vkUpdateDescriptorSetWithTemplate", "vkUpdateDescriptorSetWithTemplateKHR"], Device, Other, by(Some(1), &["VK_KHR_descriptor_update_template"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    descriptor_set: DescriptorSetId = value("descriptorSet", Handle(DescriptorSetId::KIND)).required(),
    descriptor_update_template: DescriptorUpdateTemplateId = value("descriptorUpdateTemplate", Handle(DescriptorUpdateTemplateId::KIND)).required(),
    data: Array<'a, WriteDescriptorSet<'a>> = array("pData", Struct(&WriteDescriptorSet), Ruled),
} }
command! { CmdPushDescriptorSetWithTemplate<'a> 275 "vkCmdPushDescriptorSetWithTemplate", &["vkCmdPushDescriptorSetWithTemplate", "vkCmdPushDescriptorSetWithTemplateKHR"], Recorded, State, by(Some(4), &["VK_KHR_descriptor_update_template", "VK_KHR_push_descriptor"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    descriptor_update_template: DescriptorUpdateTemplateId = value("descriptorUpdateTemplate", Handle(DescriptorUpdateTemplateId::KIND)).required(),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)).required(),
    set: u32 = value("set", U32),
    data: Array<'a, WriteDescriptorSet<'a>> = array("pData", Struct(&WriteDescriptorSet), Ruled),
} }
command! { SetHdrMetadataEXT<'a> 276 "vkSetHdrMetadataEXT", &["vkSetHdrMetadataEXT"], Device, Other, by(None, &["VK_EXT_hdr_metadata"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain_count: u32 = value("swapchainCount", U32),
    swapchains: Array<'a, SwapchainIdKHR> = array("pSwapchains", Handle(SwapchainIdKHR::KIND), InField(1)).required(),
    metadata: Array<'a, HdrMetadataEXT<'a>> = array("pMetadata", Struct(&HdrMetadataEXT), InField(1)).required(),
} }
command! { GetSwapchainStatusKHR 277 "vkGetSwapchainStatusKHR", &["vkGetSwapchainStatusKHR"], Device, Other, by(None, &["VK_KHR_shared_presentable_image"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetRefreshCycleDurationGOOGLE<'a> 278 "vkGetRefreshCycleDurationGOOGLE", &["vkGetRefreshCycleDurationGOOGLE"], Device, Other, by(None, &["VK_GOOGLE_display_timing"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    display_timing_properties: Pointer<'a, RefreshCycleDurationGOOGLE> = pointer("pDisplayTimingProperties", Struct(&RefreshCycleDurationGOOGLE)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPastPresentationTimingGOOGLE<'a> 279 "vkGetPastPresentationTimingGOOGLE", &["vkGetPastPresentationTimingGOOGLE"], Device, Other, by(None, &["VK_GOOGLE_display_timing"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    presentation_timing_count: Pointer<'a, u32> = pointer("pPresentationTimingCount", U32).required().role(Retrieved),
    presentation_timings: Array<'a, PastPresentationTimingGOOGLE> = array("pPresentationTimings", Struct(&PastPresentationTimingGOOGLE), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateIOSSurfaceMVK<'a> 280 "vkCreateIOSSurfaceMVK", &["vkCreateIOSSurfaceMVK"], Instance, Other, by(None, &["VK_MVK_ios_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, IOSSurfaceCreateInfoMVK<'a>> = pointer("pCreateInfo", Struct(&IOSSurfaceCreateInfoMVK)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateMacOSSurfaceMVK<'a> 281 "vkCreateMacOSSurfaceMVK", &["vkCreateMacOSSurfaceMVK"], Instance, Other, by(None, &["VK_MVK_macos_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, MacOSSurfaceCreateInfoMVK<'a>> = pointer("pCreateInfo", Struct(&MacOSSurfaceCreateInfoMVK)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateMetalSurfaceEXT<'a> 282 "vkCreateMetalSurfaceEXT", &["vkCreateMetalSurfaceEXT"], Instance, Other, by(None, &["VK_EXT_metal_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, MetalSurfaceCreateInfoEXT<'a>> = pointer("pCreateInfo", Struct(&MetalSurfaceCreateInfoEXT)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdSetViewportWScalingNV<'a> 283 "vkCmdSetViewportWScalingNV", &["vkCmdSetViewportWScalingNV"], Recorded, State, by(None, &["VK_NV_clip_space_w_scaling"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_viewport: u32 = value("firstViewport", U32),
    viewport_count: u32 = value("viewportCount", U32),
    viewport_w_scalings: Array<'a, ViewportWScalingNV> = array("pViewportWScalings", Struct(&ViewportWScalingNV), InField(2)).required(),
} }
command! { CmdSetDiscardRectangleEXT<'a> 284 "vkCmdSetDiscardRectangleEXT", &["vkCmdSetDiscardRectangleEXT"], Recorded, State, by(None, &["VK_EXT_discard_rectangles"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_discard_rectangle: u32 = value("firstDiscardRectangle", U32),
    discard_rectangle_count: u32 = value("discardRectangleCount", U32),
    discard_rectangles: Array<'a, Rect2D> = array("pDiscardRectangles", Struct(&Rect2D), InField(2)).required(),
} }
command! { CmdSetDiscardRectangleEnableEXT 285 "vkCmdSetDiscardRectangleEnableEXT", &["vkCmdSetDiscardRectangleEnableEXT"], Recorded, State, by(None, &["VK_EXT_discard_rectangles"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    discard_rectangle_enable: Bool = value("discardRectangleEnable", Bool32),
} }
command! { CmdSetDiscardRectangleModeEXT 286 "vkCmdSetDiscardRectangleModeEXT", &["vkCmdSetDiscardRectangleModeEXT"], Recorded, State, by(None, &["VK_EXT_discard_rectangles"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    discard_rectangle_mode: DiscardRectangleModeEXT = value("discardRectangleMode", Enum(DiscardRectangleModeEXT::names)),
} }
command! { CmdSetSampleLocationsEXT<'a> 287 "vkCmdSetSampleLocationsEXT", &["vkCmdSetSampleLocationsEXT"], Recorded, State, by(None, &["VK_EXT_sample_locations"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    sample_locations_info: Pointer<'a, SampleLocationsInfoEXT<'a>> = pointer("pSampleLocationsInfo", Struct(&SampleLocationsInfoEXT)).required(),
} }
command! { GetPhysicalDeviceMultisamplePropertiesEXT<'a> 288 "vkGetPhysicalDeviceMultisamplePropertiesEXT", &["vkGetPhysicalDeviceMultisamplePropertiesEXT"], Instance, Other, by(None, &["VK_EXT_sample_locations"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    samples: SampleCountFlags = value("samples", Enum(SampleCountFlags::names)),
    multisample_properties: Pointer<'a, MultisamplePropertiesEXT<'a>> = pointer("pMultisampleProperties", Struct(&MultisamplePropertiesEXT)).required().role(Retrieved),
} }
command! { GetPhysicalDeviceSurfaceCapabilities2KHR<'a> 289 "vkGetPhysicalDeviceSurfaceCapabilities2KHR", &["vkGetPhysicalDeviceSurfaceCapabilities2KHR"], Instance, Other, by(None, &["VK_KHR_get_surface_capabilities2"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    surface_info: Pointer<'a, PhysicalDeviceSurfaceInfo2KHR<'a>> = pointer("pSurfaceInfo", Struct(&PhysicalDeviceSurfaceInfo2KHR)).required(),
    surface_capabilities: Pointer<'a, SurfaceCapabilities2KHR<'a>> = pointer("pSurfaceCapabilities", Struct(&SurfaceCapabilities2KHR)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceSurfaceFormats2KHR<'a> 290 "vkGetPhysicalDeviceSurfaceFormats2KHR", &["vkGetPhysicalDeviceSurfaceFormats2KHR"], Instance, Other, by(None, &["VK_KHR_get_surface_capabilities2"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    surface_info: Pointer<'a, PhysicalDeviceSurfaceInfo2KHR<'a>> = pointer("pSurfaceInfo", Struct(&PhysicalDeviceSurfaceInfo2KHR)).required(),
    surface_format_count: Pointer<'a, u32> = pointer("pSurfaceFormatCount", U32).required().role(Retrieved),
    surface_formats: Array<'a, SurfaceFormat2KHR<'a>> = array("pSurfaceFormats", Struct(&SurfaceFormat2KHR), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceDisplayProperties2KHR<'a> 291 "vkGetPhysicalDeviceDisplayProperties2KHR", &["vkGetPhysicalDeviceDisplayProperties2KHR"], Instance, Other, by(None, &["VK_KHR_get_display_properties2"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, DisplayProperties2KHR<'a>> = array("pProperties", Struct(&DisplayProperties2KHR), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceDisplayPlaneProperties2KHR<'a> 292 "vkGetPhysicalDeviceDisplayPlaneProperties2KHR", &["vkGetPhysicalDeviceDisplayPlaneProperties2KHR"], Instance, Other, by(None, &["VK_KHR_get_display_properties2"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, DisplayPlaneProperties2KHR<'a>> = array("pProperties", Struct(&DisplayPlaneProperties2KHR), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDisplayModeProperties2KHR<'a> 293 "vkGetDisplayModeProperties2KHR", &["vkGetDisplayModeProperties2KHR"], Instance, Other, by(None, &["VK_KHR_get_display_properties2"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    display: DisplayIdKHR = value("display", Handle(DisplayIdKHR::KIND)).required(),
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, DisplayModeProperties2KHR<'a>> = array("pProperties", Struct(&DisplayModeProperties2KHR), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDisplayPlaneCapabilities2KHR<'a> 294 "vkGetDisplayPlaneCapabilities2KHR", &["vkGetDisplayPlaneCapabilities2KHR"], Instance, Other, by(None, &["VK_KHR_get_display_properties2"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    display_plane_info: Pointer<'a, DisplayPlaneInfo2KHR<'a>> = pointer("pDisplayPlaneInfo", Struct(&DisplayPlaneInfo2KHR)).required(),
    capabilities: Pointer<'a, DisplayPlaneCapabilities2KHR<'a>> = pointer("pCapabilities", Struct(&DisplayPlaneCapabilities2KHR)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetBufferMemoryRequirements2<'a> 295 "vkGetBufferMemoryRequirements2", &["vkGetBufferMemoryRequirements2", "vkGetBufferMemoryRequirements2KHR"], Device, Other, by(Some(1), &["VK_KHR_get_memory_requirements2"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, BufferMemoryRequirementsInfo2<'a>> = pointer("pInfo", Struct(&BufferMemoryRequirementsInfo2)).required(),
    memory_requirements: Pointer<'a, MemoryRequirements2<'a>> = pointer("pMemoryRequirements", Struct(&MemoryRequirements2)).required().role(Retrieved),
} }
command! { GetImageMemoryRequirements2<'a> 296 "vkGetImageMemoryRequirements2", &["vkGetImageMemoryRequirements2", "vkGetImageMemoryRequirements2KHR"], Device, Other, by(Some(1), &["VK_KHR_get_memory_requirements2"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, ImageMemoryRequirementsInfo2<'a>> = pointer("pInfo", Struct(&ImageMemoryRequirementsInfo2)).required(),
    memory_requirements: Pointer<'a, MemoryRequirements2<'a>> = pointer("pMemoryRequirements", Struct(&MemoryRequirements2)).required().role(Retrieved),
} }
command! { GetImageSparseMemoryRequirements2<'a> 297 "vkGetImageSparseMemoryRequirements2", &["vkGetImageSparseMemoryRequirements2", "vkGetImageSparseMemoryRequirements2KHR"], Device, Other, by(Some(1), &["VK_KHR_get_memory_requirements2"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, ImageSparseMemoryRequirementsInfo2<'a>> = pointer("pInfo", Struct(&ImageSparseMemoryRequirementsInfo2)).required(),
    sparse_memory_requirement_count: Pointer<'a, u32> = pointer("pSparseMemoryRequirementCount", U32).required().role(Retrieved),
    sparse_memory_requirements: Array<'a, SparseImageMemoryRequirements2<'a>> = array("pSparseMemoryRequirements", Struct(&SparseImageMemoryRequirements2), InField(2)).role(Retrieved),
} }
command! { GetDeviceBufferMemoryRequirements<'a> 298 "vkGetDeviceBufferMemoryRequirements", &["vkGetDeviceBufferMemoryRequirements", "vkGetDeviceBufferMemoryRequirementsKHR"], Device, Other, by(Some(3), &["VK_KHR_maintenance4"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, DeviceBufferMemoryRequirements<'a>> = pointer("pInfo", Struct(&DeviceBufferMemoryRequirements)).required(),
    memory_requirements: Pointer<'a, MemoryRequirements2<'a>> = pointer("pMemoryRequirements", Struct(&MemoryRequirements2)).required().role(Retrieved),
} }
command! { GetDeviceImageMemoryRequirements<'a> 299 "vkGetDeviceImageMemoryRequirements", &["vkGetDeviceImageMemoryRequirements", "vkGetDeviceImageMemoryRequirementsKHR"], Device, Other, by(Some(3), &["VK_KHR_maintenance4"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, DeviceImageMemoryRequirements<'a>> = pointer("pInfo", Struct(&DeviceImageMemoryRequirements)).required(),
    memory_requirements: Pointer<'a, MemoryRequirements2<'a>> = pointer("pMemoryRequirements", Struct(&MemoryRequirements2)).required().role(Retrieved),
} }
command! { GetDeviceImageSparseMemoryRequirements<'a> 300 "vkGetDeviceImageSparseMemoryRequirements", &["vkGetDeviceImageSparseMemoryRequirements", "vkGetDeviceImageSparseMemoryRequirementsKHR"], Device, Other, by(Some(3), &["VK_KHR_maintenance4"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, DeviceImageMemoryRequirements<'a>> = pointer("pInfo", Struct(&DeviceImageMemoryRequirements)).required(),
    sparse_memory_requirement_count: Pointer<'a, u32> = pointer("pSparseMemoryRequirementCount", U32).required().role(Retrieved),
    sparse_memory_requirements: Array<'a, SparseImageMemoryRequirements2<'a>> = array("pSparseMemoryRequirements", Struct(&SparseImageMemoryRequirements2), InField(2)).role(Retrieved),
} }
command! { CreateSamplerYcbcrConversion<'a> 301 "vkCreateSamplerYcbcrConversion", &["vkCreateSamplerYcbcrConversion", "vkCreateSamplerYcbcrConversionKHR"], Device, Other, by(Some(1), &["VK_KHR_sampler_ycbcr_conversion"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, SamplerYcbcrConversionCreateInfo<'a>> = pointer("pCreateInfo", Struct(&SamplerYcbcrConversionCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    ycbcr_conversion: Pointer<'a, SamplerYcbcrConversionId> = pointer("pYcbcrConversion", Handle(SamplerYcbcrConversionId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroySamplerYcbcrConversion 302 "vkDestroySamplerYcbcrConversion", &["vkDestroySamplerYcbcrConversion", "vkDestroySamplerYcbcrConversionKHR"], Device, Other, by(Some(1), &["VK_KHR_sampler_ycbcr_conversion"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    ycbcr_conversion: SamplerYcbcrConversionId = value("ycbcrConversion", Handle(SamplerYcbcrConversionId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { GetDeviceQueue2<'a> 303 "vkGetDeviceQueue2", &["vkGetDeviceQueue2"], Device, Other, by(Some(1), &[]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    queue_info: Pointer<'a, DeviceQueueInfo2<'a>> = pointer("pQueueInfo", Struct(&DeviceQueueInfo2)).required(),
    queue: Pointer<'a, QueueId> = pointer("pQueue", Handle(QueueId::KIND)).required().role(Retrieved),
} }
command! { CreateValidationCacheEXT<'a> 304 "vkCreateValidationCacheEXT", &["vkCreateValidationCacheEXT"], Device, Other, by(None, &["VK_EXT_validation_cache"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, ValidationCacheCreateInfoEXT<'a>> = pointer("pCreateInfo", Struct(&ValidationCacheCreateInfoEXT)).required(),
    allocator: Address = value("pAllocator", Opaque),
    validation_cache: Pointer<'a, ValidationCacheIdEXT> = pointer("pValidationCache", Handle(ValidationCacheIdEXT::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyValidationCacheEXT 305 "vkDestroyValidationCacheEXT", &["vkDestroyValidationCacheEXT"], Device, Other, by(None, &["VK_EXT_validation_cache"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    validation_cache: ValidationCacheIdEXT = value("validationCache", Handle(ValidationCacheIdEXT::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { GetValidationCacheDataEXT<'a> 306 "vkGetValidationCacheDataEXT", &["vkGetValidationCacheDataEXT"], Device, Other, by(None, &["VK_EXT_validation_cache"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    validation_cache: ValidationCacheIdEXT = value("validationCache", Handle(ValidationCacheIdEXT::KIND)).required(),
    data_size: Pointer<'a, usize> = pointer("pDataSize", Size).required().role(Retrieved),
    data: Array<'a, u8> = array("pData", U8, InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { MergeValidationCachesEXT<'a> 307 "vkMergeValidationCachesEXT", &["vkMergeValidationCachesEXT"], Device, Other, by(None, &["VK_EXT_validation_cache"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    dst_cache: ValidationCacheIdEXT = value("dstCache", Handle(ValidationCacheIdEXT::KIND)).required(),
    src_cache_count: u32 = value("srcCacheCount", U32),
    src_caches: Array<'a, ValidationCacheIdEXT> = array("pSrcCaches", Handle(ValidationCacheIdEXT::KIND), InField(2)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDescriptorSetLayoutSupport<'a> 308 "vkGetDescriptorSetLayoutSupport", &["vkGetDescriptorSetLayoutSupport", "vkGetDescriptorSetLayoutSupportKHR"], Device, Other, by(Some(1), &["VK_KHR_maintenance3"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, DescriptorSetLayoutCreateInfo<'a>> = pointer("pCreateInfo", Struct(&DescriptorSetLayoutCreateInfo)).required(),
    support: Pointer<'a, DescriptorSetLayoutSupport<'a>> = pointer("pSupport", Struct(&DescriptorSetLayoutSupport)).required().role(Retrieved),
} }
command! { GetShaderInfoAMD<'a> 309 "vkGetShaderInfoAMD", &["vkGetShaderInfoAMD"], Device, Other, by(None, &["VK_AMD_shader_info"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)).required(),
    shader_stage: ShaderStageFlags = value("shaderStage", Enum(ShaderStageFlags::names)),
    info_type: ShaderInfoTypeAMD = value("infoType", Enum(ShaderInfoTypeAMD::names)),
    info_size: Pointer<'a, usize> = pointer("pInfoSize", Size).required().role(Retrieved),
    info: Array<'a, u8> = array("pInfo", U8, InField(4)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { SetLocalDimmingAMD 310 "vkSetLocalDimmingAMD", &["vkSetLocalDimmingAMD"], Device, Other, by(None, &["VK_AMD_display_native_hdr"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swap_chain: SwapchainIdKHR = value("swapChain", Handle(SwapchainIdKHR::KIND)).required().role(Retrieved),
    local_dimming_enable: Bool = value("localDimmingEnable", Bool32),
} }
command! { GetPhysicalDeviceCalibrateableTimeDomainsKHR<'a> 311 "vkGetPhysicalDeviceCalibrateableTimeDomainsKHR", &["vkGetPhysicalDeviceCalibrateableTimeDomainsKHR", "vkGetPhysicalDeviceCalibrateableTimeDomainsEXT"], Instance, Other, by(None, &["VK_EXT_calibrated_timestamps", "VK_KHR_calibrated_timestamps"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    time_domain_count: Pointer<'a, u32> = pointer("pTimeDomainCount", U32).required().role(Retrieved),
    time_domains: Array<'a, TimeDomainKHR> = array("pTimeDomains", Enum(TimeDomainKHR::names), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetCalibratedTimestampsKHR<'a> 312 "vkGetCalibratedTimestampsKHR", &["vkGetCalibratedTimestampsKHR", "vkGetCalibratedTimestampsEXT"], Device, Other, by(None, &["VK_EXT_calibrated_timestamps", "VK_KHR_calibrated_timestamps"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    timestamp_count: u32 = value("timestampCount", U32),
    timestamp_infos: Array<'a, CalibratedTimestampInfoKHR<'a>> = array("pTimestampInfos", Struct(&CalibratedTimestampInfoKHR), InField(1)).required(),
    timestamps: Array<'a, u64> = array("pTimestamps", U64, InField(1)).required().role(Retrieved),
    max_deviation: Pointer<'a, u64> = pointer("pMaxDeviation", U64).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { SetDebugUtilsObjectNameEXT<'a> 313 "vkSetDebugUtilsObjectNameEXT", &["vkSetDebugUtilsObjectNameEXT"], Device, Other, by(None, &["VK_EXT_debug_utils"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    name_info: Pointer<'a, DebugUtilsObjectNameInfoEXT<'a>> = pointer("pNameInfo", Struct(&DebugUtilsObjectNameInfoEXT)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { SetDebugUtilsObjectTagEXT<'a> 314 "vkSetDebugUtilsObjectTagEXT", &["vkSetDebugUtilsObjectTagEXT"], Device, Other, by(None, &["VK_EXT_debug_utils"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    tag_info: Pointer<'a, DebugUtilsObjectTagInfoEXT<'a>> = pointer("pTagInfo", Struct(&DebugUtilsObjectTagInfoEXT)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { QueueBeginDebugUtilsLabelEXT<'a> 315 "vkQueueBeginDebugUtilsLabelEXT", &["vkQueueBeginDebugUtilsLabelEXT"], Device, Other, by(None, &["VK_EXT_debug_utils"]), {
    queue: QueueId = value("queue", Handle(QueueId::KIND)).required(),
    label_info: Pointer<'a, DebugUtilsLabelEXT<'a>> = pointer("pLabelInfo", Struct(&DebugUtilsLabelEXT)).required(),
} }
command! { QueueEndDebugUtilsLabelEXT 316 "vkQueueEndDebugUtilsLabelEXT", &["vkQueueEndDebugUtilsLabelEXT"], Device, Other, by(None, &["VK_EXT_debug_utils"]), {
    queue: QueueId = value("queue", Handle(QueueId::KIND)).required(),
} }
command! { QueueInsertDebugUtilsLabelEXT<'a> 317 "vkQueueInsertDebugUtilsLabelEXT", &["vkQueueInsertDebugUtilsLabelEXT"], Device, Other, by(None, &["VK_EXT_debug_utils"]), {
    queue: QueueId = value("queue", Handle(QueueId::KIND)).required(),
    label_info: Pointer<'a, DebugUtilsLabelEXT<'a>> = pointer("pLabelInfo", Struct(&DebugUtilsLabelEXT)).required(),
} }
command! { CmdBeginDebugUtilsLabelEXT<'a> 318 "vkCmdBeginDebugUtilsLabelEXT", &["vkCmdBeginDebugUtilsLabelEXT"], Recorded, State, by(None, &["VK_EXT_debug_utils"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    label_info: Pointer<'a, DebugUtilsLabelEXT<'a>> = pointer("pLabelInfo", Struct(&DebugUtilsLabelEXT)).required(),
} }
command! { CmdEndDebugUtilsLabelEXT 319 "vkCmdEndDebugUtilsLabelEXT", &["vkCmdEndDebugUtilsLabelEXT"], Recorded, State, by(None, &["VK_EXT_debug_utils"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
} }
command! { CmdInsertDebugUtilsLabelEXT<'a> 320 "vkCmdInsertDebugUtilsLabelEXT", &["vkCmdInsertDebugUtilsLabelEXT"], Recorded, State, by(None, &["VK_EXT_debug_utils"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    label_info: Pointer<'a, DebugUtilsLabelEXT<'a>> = pointer("pLabelInfo", Struct(&DebugUtilsLabelEXT)).required(),
} }
command! { CreateDebugUtilsMessengerEXT<'a> 321 "vkCreateDebugUtilsMessengerEXT", &["vkCreateDebugUtilsMessengerEXT"], Instance, Other, by(None, &["VK_EXT_debug_utils"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, DebugUtilsMessengerCreateInfoEXT<'a>> = pointer("pCreateInfo", Struct(&DebugUtilsMessengerCreateInfoEXT)).required(),
    allocator: Address = value("pAllocator", Opaque),
    messenger: Pointer<'a, DebugUtilsMessengerIdEXT> = pointer("pMessenger", Handle(DebugUtilsMessengerIdEXT::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyDebugUtilsMessengerEXT 322 "vkDestroyDebugUtilsMessengerEXT", &["vkDestroyDebugUtilsMessengerEXT"], Instance, Other, by(None, &["VK_EXT_debug_utils"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    messenger: DebugUtilsMessengerIdEXT = value("messenger", Handle(DebugUtilsMessengerIdEXT::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { SubmitDebugUtilsMessageEXT<'a> 323 "vkSubmitDebugUtilsMessageEXT", &["vkSubmitDebugUtilsMessageEXT"], Instance, Other, by(None, &["VK_EXT_debug_utils"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    message_severity: DebugUtilsMessageSeverityFlagsEXT = value("messageSeverity", Enum(DebugUtilsMessageSeverityFlagsEXT::names)),
    message_types: DebugUtilsMessageTypeFlagsEXT = value("messageTypes", Flags(DebugUtilsMessageTypeFlagsEXT::names)),
    callback_data: Pointer<'a, DebugUtilsMessengerCallbackDataEXT<'a>> = pointer("pCallbackData", Struct(&DebugUtilsMessengerCallbackDataEXT)).required(),
} }
command! { GetMemoryHostPointerPropertiesEXT<'a> 324 "vkGetMemoryHostPointerPropertiesEXT", &["vkGetMemoryHostPointerPropertiesEXT"], Device, Other, by(None, &["VK_EXT_external_memory_host"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
    host_pointer: Address = value("pHostPointer", Opaque),
    memory_host_pointer_properties: Pointer<'a, MemoryHostPointerPropertiesEXT<'a>> = pointer("pMemoryHostPointerProperties", Struct(&MemoryHostPointerPropertiesEXT)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdWriteBufferMarkerAMD 325 "vkCmdWriteBufferMarkerAMD", &["vkCmdWriteBufferMarkerAMD"], Recorded, Action, by(None, &["VK_AMD_buffer_marker"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    pipeline_stage: PipelineStageFlags = value("pipelineStage", Enum(PipelineStageFlags::names)),
    dst_buffer: BufferId = value("dstBuffer", Handle(BufferId::KIND)).required(),
    dst_offset: u64 = value("dstOffset", U64),
    marker: u32 = value("marker", U32),
} }
command! { CreateRenderPass2<'a> 326 "vkCreateRenderPass2", &["vkCreateRenderPass2", "vkCreateRenderPass2KHR"], Device, Other, by(Some(2), &["VK_KHR_create_renderpass2"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, RenderPassCreateInfo2<'a>> = pointer("pCreateInfo", Struct(&RenderPassCreateInfo2)).required(),
    allocator: Address = value("pAllocator", Opaque),
    render_pass: Pointer<'a, RenderPassId> = pointer("pRenderPass", Handle(RenderPassId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdBeginRenderPass2<'a> 327 "vkCmdBeginRenderPass2", &["vkCmdBeginRenderPass2", "vkCmdBeginRenderPass2KHR"], Recorded, Action, by(Some(2), &["VK_KHR_create_renderpass2"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    render_pass_begin: Pointer<'a, RenderPassBeginInfo<'a>> = pointer("pRenderPassBegin", Struct(&RenderPassBeginInfo)).required(),
    subpass_begin_info: Pointer<'a, SubpassBeginInfo<'a>> = pointer("pSubpassBeginInfo", Struct(&SubpassBeginInfo)).required(),
} }
command! { CmdNextSubpass2<'a> 328 "vkCmdNextSubpass2", &["vkCmdNextSubpass2", "vkCmdNextSubpass2KHR"], Recorded, Action, by(Some(2), &["VK_KHR_create_renderpass2"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    subpass_begin_info: Pointer<'a, SubpassBeginInfo<'a>> = pointer("pSubpassBeginInfo", Struct(&SubpassBeginInfo)).required(),
    subpass_end_info: Pointer<'a, SubpassEndInfo<'a>> = pointer("pSubpassEndInfo", Struct(&SubpassEndInfo)).required(),
} }
command! { CmdEndRenderPass2<'a> 329 "vkCmdEndRenderPass2", &["vkCmdEndRenderPass2", "vkCmdEndRenderPass2KHR"], Recorded, Action, by(Some(2), &["VK_KHR_create_renderpass2"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    subpass_end_info: Pointer<'a, SubpassEndInfo<'a>> = pointer("pSubpassEndInfo", Struct(&SubpassEndInfo)).required(),
} }
command! { GetSemaphoreCounterValue<'a> 330 "vkGetSemaphoreCounterValue", &["vkGetSemaphoreCounterValue", "vkGetSemaphoreCounterValueKHR"], Device, Other, by(Some(2), &["VK_KHR_timeline_semaphore"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    semaphore: SemaphoreId = value("semaphore", Handle(SemaphoreId::KIND)).required(),
    value: Pointer<'a, u64> = pointer("pValue", U64).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { WaitSemaphores<'a> 331 "vkWaitSemaphores", &["vkWaitSemaphores", "vkWaitSemaphoresKHR"], Device, Other, by(Some(2), &["VK_KHR_timeline_semaphore"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    wait_info: Pointer<'a, SemaphoreWaitInfo<'a>> = pointer("pWaitInfo", Struct(&SemaphoreWaitInfo)).required(),
    timeout: u64 = value("timeout", U64),
} -> result: Result = value("result", Enum(Result::names)) }
command! { SignalSemaphore<'a> 332 "vkSignalSemaphore", &["vkSignalSemaphore", "vkSignalSemaphoreKHR"], Device, Other, by(Some(2), &["VK_KHR_timeline_semaphore"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    signal_info: Pointer<'a, SemaphoreSignalInfo<'a>> = pointer("pSignalInfo", Struct(&SemaphoreSignalInfo)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetAndroidHardwareBufferPropertiesANDROID<'a> 333 "vkGetAndroidHardwareBufferPropertiesANDROID", &["vkGetAndroidHardwareBufferPropertiesANDROID"], Device, Other, by(None, &["VK_ANDROID_external_memory_android_hardware_buffer"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    buffer: Address = value("buffer", Opaque),
    properties: Pointer<'a, AndroidHardwareBufferPropertiesANDROID<'a>> = pointer("pProperties", Struct(&AndroidHardwareBufferPropertiesANDROID)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetMemoryAndroidHardwareBufferANDROID<'a> 334 "vkGetMemoryAndroidHardwareBufferANDROID", &["vkGetMemoryAndroidHardwareBufferANDROID"], Device, Other, by(None, &["VK_ANDROID_external_memory_android_hardware_buffer"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, MemoryGetAndroidHardwareBufferInfoANDROID<'a>> = pointer("pInfo", Struct(&MemoryGetAndroidHardwareBufferInfoANDROID)).required(),
    buffer: Pointer<'a, Address> = pointer("pBuffer", Opaque).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdDrawIndirectCount 335 "vkCmdDrawIndirectCount", &["vkCmdDrawIndirectCount", "vkCmdDrawIndirectCountAMD", "vkCmdDrawIndirectCountKHR"], Recorded, Action, by(Some(2), &["VK_AMD_draw_indirect_count", "VK_KHR_draw_indirect_count"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    offset: u64 = value("offset", U64),
    count_buffer: BufferId = value("countBuffer", Handle(BufferId::KIND)).required(),
    count_buffer_offset: u64 = value("countBufferOffset", U64),
    max_draw_count: u32 = value("maxDrawCount", U32),
    stride: u32 = value("stride", U32),
} }
command! { CmdDrawIndexedIndirectCount 336 "vkCmdDrawIndexedIndirectCount", &["vkCmdDrawIndexedIndirectCount", "vkCmdDrawIndexedIndirectCountAMD", "vkCmdDrawIndexedIndirectCountKHR"], Recorded, Action, by(Some(2), &["VK_AMD_draw_indirect_count", "VK_KHR_draw_indirect_count"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    offset: u64 = value("offset", U64),
    count_buffer: BufferId = value("countBuffer", Handle(BufferId::KIND)).required(),
    count_buffer_offset: u64 = value("countBufferOffset", U64),
    max_draw_count: u32 = value("maxDrawCount", U32),
    stride: u32 = value("stride", U32),
} }
command! { CmdSetCheckpointNV 337 "vkCmdSetCheckpointNV", &["vkCmdSetCheckpointNV"], Recorded, Action, by(None, &["VK_NV_device_diagnostic_checkpoints"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    checkpoint_marker: Address = value("pCheckpointMarker", Opaque),
} }
command! { GetQueueCheckpointDataNV<'a> 338 "vkGetQueueCheckpointDataNV", &["vkGetQueueCheckpointDataNV"], Device, Other, by(None, &["VK_NV_device_diagnostic_checkpoints"]), {
    queue: QueueId = value("queue", Handle(QueueId::KIND)).required(),
    checkpoint_data_count: Pointer<'a, u32> = pointer("pCheckpointDataCount", U32).required().role(Retrieved),
    checkpoint_data: Array<'a, CheckpointDataNV<'a>> = array("pCheckpointData", Struct(&CheckpointDataNV), InField(1)).role(Retrieved),
} }
command! { CmdBindTransformFeedbackBuffersEXT<'a> 339 "vkCmdBindTransformFeedbackBuffersEXT", &["vkCmdBindTransformFeedbackBuffersEXT"], Recorded, State, by(None, &["VK_EXT_transform_feedback"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_binding: u32 = value("firstBinding", U32),
    binding_count: u32 = value("bindingCount", U32),
    buffers: Array<'a, BufferId> = array("pBuffers", Handle(BufferId::KIND), InField(2)).required(),
    offsets: Array<'a, u64> = array("pOffsets", U64, InField(2)).required(),
    sizes: Array<'a, u64> = array("pSizes", U64, InField(2)),
} }
command! { CmdBeginTransformFeedbackEXT<'a> 340 "vkCmdBeginTransformFeedbackEXT", &["vkCmdBeginTransformFeedbackEXT"], Recorded, State, by(None, &["VK_EXT_transform_feedback"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_counter_buffer: u32 = value("firstCounterBuffer", U32),
    counter_buffer_count: u32 = value("counterBufferCount", U32),
    counter_buffers: Array<'a, BufferId> = array("pCounterBuffers", Handle(BufferId::KIND), InField(2)),
    counter_buffer_offsets: Array<'a, u64> = array("pCounterBufferOffsets", U64, InField(2)),
} }
command! { CmdEndTransformFeedbackEXT<'a> 341 "vkCmdEndTransformFeedbackEXT", &["vkCmdEndTransformFeedbackEXT"], Recorded, State, by(None, &["VK_EXT_transform_feedback"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_counter_buffer: u32 = value("firstCounterBuffer", U32),
    counter_buffer_count: u32 = value("counterBufferCount", U32),
    counter_buffers: Array<'a, BufferId> = array("pCounterBuffers", Handle(BufferId::KIND), InField(2)),
    counter_buffer_offsets: Array<'a, u64> = array("pCounterBufferOffsets", U64, InField(2)),
} }
command! { CmdBeginQueryIndexedEXT 342 "vkCmdBeginQueryIndexedEXT", &["vkCmdBeginQueryIndexedEXT"], Recorded, Action, by(None, &["VK_EXT_transform_feedback"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    query_pool: QueryPoolId = value("queryPool", Handle(QueryPoolId::KIND)).required(),
    query: u32 = value("query", U32),
    flags: QueryControlFlags = value("flags", Flags(QueryControlFlags::names)),
    index: u32 = value("index", U32),
} }
command! { CmdEndQueryIndexedEXT 343 "vkCmdEndQueryIndexedEXT", &["vkCmdEndQueryIndexedEXT"], Recorded, Action, by(None, &["VK_EXT_transform_feedback"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    query_pool: QueryPoolId = value("queryPool", Handle(QueryPoolId::KIND)).required(),
    query: u32 = value("query", U32),
    index: u32 = value("index", U32),
} }
command! { CmdDrawIndirectByteCountEXT 344 "vkCmdDrawIndirectByteCountEXT", &["vkCmdDrawIndirectByteCountEXT"], Recorded, Action, by(None, &["VK_EXT_transform_feedback"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    instance_count: u32 = value("instanceCount", U32),
    first_instance: u32 = value("firstInstance", U32),
    counter_buffer: BufferId = value("counterBuffer", Handle(BufferId::KIND)).required(),
    counter_buffer_offset: u64 = value("counterBufferOffset", U64),
    counter_offset: u32 = value("counterOffset", U32),
    vertex_stride: u32 = value("vertexStride", U32),
} }
command! { CmdSetExclusiveScissorNV<'a> 345 "vkCmdSetExclusiveScissorNV", &["vkCmdSetExclusiveScissorNV"], Recorded, State, by(None, &["VK_NV_scissor_exclusive"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_exclusive_scissor: u32 = value("firstExclusiveScissor", U32),
    exclusive_scissor_count: u32 = value("exclusiveScissorCount", U32),
    exclusive_scissors: Array<'a, Rect2D> = array("pExclusiveScissors", Struct(&Rect2D), InField(2)).required(),
} }
command! { CmdSetExclusiveScissorEnableNV<'a> 346 "vkCmdSetExclusiveScissorEnableNV", &["vkCmdSetExclusiveScissorEnableNV"], Recorded, State, by(None, &["VK_NV_scissor_exclusive"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_exclusive_scissor: u32 = value("firstExclusiveScissor", U32),
    exclusive_scissor_count: u32 = value("exclusiveScissorCount", U32),
    exclusive_scissor_enables: Array<'a, Bool> = array("pExclusiveScissorEnables", Bool32, InField(2)).required(),
} }
command! { CmdBindShadingRateImageNV 347 "vkCmdBindShadingRateImageNV", &["vkCmdBindShadingRateImageNV"], Recorded, State, by(None, &["VK_NV_shading_rate_image"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    image_view: ImageViewId = value("imageView", Handle(ImageViewId::KIND)),
    image_layout: ImageLayout = value("imageLayout", Enum(ImageLayout::names)),
} }
command! { CmdSetViewportShadingRatePaletteNV<'a> 348 "vkCmdSetViewportShadingRatePaletteNV", &["vkCmdSetViewportShadingRatePaletteNV"], Recorded, State, by(None, &["VK_NV_shading_rate_image"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_viewport: u32 = value("firstViewport", U32),
    viewport_count: u32 = value("viewportCount", U32),
    shading_rate_palettes: Array<'a, ShadingRatePaletteNV<'a>> = array("pShadingRatePalettes", Struct(&ShadingRatePaletteNV), InField(2)).required(),
} }
command! { CmdSetCoarseSampleOrderNV<'a> 349 "vkCmdSetCoarseSampleOrderNV", &["vkCmdSetCoarseSampleOrderNV"], Recorded, State, by(None, &["VK_NV_shading_rate_image"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    sample_order_type: CoarseSampleOrderTypeNV = value("sampleOrderType", Enum(CoarseSampleOrderTypeNV::names)),
    custom_sample_order_count: u32 = value("customSampleOrderCount", U32),
    custom_sample_orders: Array<'a, CoarseSampleOrderCustomNV<'a>> = array("pCustomSampleOrders", Struct(&CoarseSampleOrderCustomNV), InField(2)).required(),
} }
command! { CmdDrawMeshTasksNV 350 "vkCmdDrawMeshTasksNV", &["vkCmdDrawMeshTasksNV"], Recorded, Action, by(None, &["VK_NV_mesh_shader"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    task_count: u32 = value("taskCount", U32),
    first_task: u32 = value("firstTask", U32),
} }
command! { CmdDrawMeshTasksIndirectNV 351 "vkCmdDrawMeshTasksIndirectNV", &["vkCmdDrawMeshTasksIndirectNV"], Recorded, Action, by(None, &["VK_NV_mesh_shader"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    offset: u64 = value("offset", U64),
    draw_count: u32 = value("drawCount", U32),
    stride: u32 = value("stride", U32),
} }
command! { CmdDrawMeshTasksIndirectCountNV 352 "vkCmdDrawMeshTasksIndirectCountNV", &["vkCmdDrawMeshTasksIndirectCountNV"], Recorded, Action, by(None, &["VK_NV_mesh_shader"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    offset: u64 = value("offset", U64),
    count_buffer: BufferId = value("countBuffer", Handle(BufferId::KIND)).required(),
    count_buffer_offset: u64 = value("countBufferOffset", U64),
    max_draw_count: u32 = value("maxDrawCount", U32),
    stride: u32 = value("stride", U32),
} }
command! { CmdDrawMeshTasksEXT 353 "vkCmdDrawMeshTasksEXT", &["vkCmdDrawMeshTasksEXT"], Recorded, Action, by(None, &["VK_EXT_mesh_shader"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    group_count_x: u32 = value("groupCountX", U32),
    group_count_y: u32 = value("groupCountY", U32),
    group_count_z: u32 = value("groupCountZ", U32),
} }
command! { CmdDrawMeshTasksIndirectEXT 354 "vkCmdDrawMeshTasksIndirectEXT", &["vkCmdDrawMeshTasksIndirectEXT"], Recorded, Action, by(None, &["VK_EXT_mesh_shader"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    offset: u64 = value("offset", U64),
    draw_count: u32 = value("drawCount", U32),
    stride: u32 = value("stride", U32),
} }
command! { CmdDrawMeshTasksIndirectCountEXT 355 "vkCmdDrawMeshTasksIndirectCountEXT", &["vkCmdDrawMeshTasksIndirectCountEXT"], Recorded, Action, by(None, &["VK_EXT_mesh_shader"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    offset: u64 = value("offset", U64),
    count_buffer: BufferId = value("countBuffer", Handle(BufferId::KIND)).required(),
    count_buffer_offset: u64 = value("countBufferOffset", U64),
    max_draw_count: u32 = value("maxDrawCount", U32),
    stride: u32 = value("stride", U32),
} }
command! { CompileDeferredNV 356 "vkCompileDeferredNV", &["vkCompileDeferredNV"], Device, Other, by(None, &["VK_NV_ray_tracing"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)).required(),
    shader: u32 = value("shader", U32),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateAccelerationStructureNV<'a> 357 "vkCreateAccelerationStructureNV", &["vkCreateAccelerationStructureNV"], Device, Other, by(None, &["VK_NV_ray_tracing"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, AccelerationStructureCreateInfoNV<'a>> = pointer("pCreateInfo", Struct(&AccelerationStructureCreateInfoNV)).required(),
    allocator: Address = value("pAllocator", Opaque),
    acceleration_structure: Pointer<'a, AccelerationStructureIdNV> = pointer("pAccelerationStructure", Handle(AccelerationStructureIdNV::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdBindInvocationMaskHUAWEI 358 "vkCmdBindInvocationMaskHUAWEI", &["vkCmdBindInvocationMaskHUAWEI"], Recorded, State, by(None, &["VK_HUAWEI_invocation_mask"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    image_view: ImageViewId = value("imageView", Handle(ImageViewId::KIND)),
    image_layout: ImageLayout = value("imageLayout", Enum(ImageLayout::names)),
} }
command! { DestroyAccelerationStructureKHR 359 "vkDestroyAccelerationStructureKHR", &["vkDestroyAccelerationStructureKHR"], Device, Other, by(None, &["VK_KHR_acceleration_structure"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    acceleration_structure: AccelerationStructureIdKHR = value("accelerationStructure", Handle(AccelerationStructureIdKHR::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { DestroyAccelerationStructureNV 360 "vkDestroyAccelerationStructureNV", &["vkDestroyAccelerationStructureNV"], Device, Other, by(None, &["VK_NV_ray_tracing"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    acceleration_structure: AccelerationStructureIdNV = value("accelerationStructure", Handle(AccelerationStructureIdNV::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { GetAccelerationStructureMemoryRequirementsNV<'a> 361 "vkGetAccelerationStructureMemoryRequirementsNV", &["vkGetAccelerationStructureMemoryRequirementsNV"], Device, Other, by(None, &["VK_NV_ray_tracing"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, AccelerationStructureMemoryRequirementsInfoNV<'a>> = pointer("pInfo", Struct(&AccelerationStructureMemoryRequirementsInfoNV)).required(),
    memory_requirements: Pointer<'a, MemoryRequirements2<'a>> = pointer("pMemoryRequirements", Struct(&MemoryRequirements2)).required().role(Retrieved),
} }
command! { BindAccelerationStructureMemoryNV<'a> 362 "vkBindAccelerationStructureMemoryNV", &["vkBindAccelerationStructureMemoryNV"], Device, Other, by(None, &["VK_NV_ray_tracing"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    bind_info_count: u32 = value("bindInfoCount", U32),
    bind_infos: Array<'a, BindAccelerationStructureMemoryInfoNV<'a>> = array("pBindInfos", Struct(&BindAccelerationStructureMemoryInfoNV), InField(1)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdCopyAccelerationStructureNV 363 "vkCmdCopyAccelerationStructureNV", &["vkCmdCopyAccelerationStructureNV"], Recorded, Action, by(None, &["VK_NV_ray_tracing"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    dst: AccelerationStructureIdNV = value("dst", Handle(AccelerationStructureIdNV::KIND)).required(),
    src: AccelerationStructureIdNV = value("src", Handle(AccelerationStructureIdNV::KIND)).required(),
    mode: CopyAccelerationStructureModeKHR = value("mode", Enum(CopyAccelerationStructureModeKHR::names)),
} }
command! { CmdCopyAccelerationStructureKHR<'a> 364 "vkCmdCopyAccelerationStructureKHR", &["vkCmdCopyAccelerationStructureKHR"], Recorded, Action, by(None, &["VK_KHR_acceleration_structure"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info: Pointer<'a, CopyAccelerationStructureInfoKHR<'a>> = pointer("pInfo", Struct(&CopyAccelerationStructureInfoKHR)).required(),
} }
command! { CopyAccelerationStructureKHR<'a> 365 "vkCopyAccelerationStructureKHR", &["vkCopyAccelerationStructureKHR"], Device, Other, by(None, &["VK_KHR_acceleration_structure"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    deferred_operation: DeferredOperationIdKHR = value("deferredOperation", Handle(DeferredOperationIdKHR::KIND)),
    info: Pointer<'a, CopyAccelerationStructureInfoKHR<'a>> = pointer("pInfo", Struct(&CopyAccelerationStructureInfoKHR)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdCopyAccelerationStructureToMemoryKHR<'a> 366 "vkCmdCopyAccelerationStructureToMemoryKHR", &["vkCmdCopyAccelerationStructureToMemoryKHR"], Recorded, Action, by(None, &["VK_KHR_acceleration_structure"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info: Pointer<'a, CopyAccelerationStructureToMemoryInfoKHR<'a>> = pointer("pInfo", Struct(&CopyAccelerationStructureToMemoryInfoKHR)).required(),
} }
command! { CopyAccelerationStructureToMemoryKHR<'a> 367 "vkCopyAccelerationStructureToMemoryKHR", &["vkCopyAccelerationStructureToMemoryKHR"], Device, Other, by(None, &["VK_KHR_acceleration_structure"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    deferred_operation: DeferredOperationIdKHR = value("deferredOperation", Handle(DeferredOperationIdKHR::KIND)),
    info: Pointer<'a, CopyAccelerationStructureToMemoryInfoKHR<'a>> = pointer("pInfo", Struct(&CopyAccelerationStructureToMemoryInfoKHR)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdCopyMemoryToAccelerationStructureKHR<'a> 368 "vkCmdCopyMemoryToAccelerationStructureKHR", &["vkCmdCopyMemoryToAccelerationStructureKHR"], Recorded, Action, by(None, &["VK_KHR_acceleration_structure"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info: Pointer<'a, CopyMemoryToAccelerationStructureInfoKHR<'a>> = pointer("pInfo", Struct(&CopyMemoryToAccelerationStructureInfoKHR)).required(),
} }
command! { CopyMemoryToAccelerationStructureKHR<'a> 369 "vkCopyMemoryToAccelerationStructureKHR", &["vkCopyMemoryToAccelerationStructureKHR"], Device, Other, by(None, &["VK_KHR_acceleration_structure"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    deferred_operation: DeferredOperationIdKHR = value("deferredOperation", Handle(DeferredOperationIdKHR::KIND)),
    info: Pointer<'a, CopyMemoryToAccelerationStructureInfoKHR<'a>> = pointer("pInfo", Struct(&CopyMemoryToAccelerationStructureInfoKHR)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdWriteAccelerationStructuresPropertiesKHR<'a> 370 "vkCmdWriteAccelerationStructuresPropertiesKHR", &["vkCmdWriteAccelerationStructuresPropertiesKHR"], Recorded, Action, by(None, &["VK_KHR_acceleration_structure"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    acceleration_structure_count: u32 = value("accelerationStructureCount", U32),
    acceleration_structures: Array<'a, AccelerationStructureIdKHR> = array("pAccelerationStructures", Handle(AccelerationStructureIdKHR::KIND), InField(1)).required(),
    query_type: QueryType = value("queryType", Enum(QueryType::names)),
    query_pool: QueryPoolId = value("queryPool", Handle(QueryPoolId::KIND)).required(),
    first_query: u32 = value("firstQuery", U32),
} }
command! { CmdWriteAccelerationStructuresPropertiesNV<'a> 371 "vkCmdWriteAccelerationStructuresPropertiesNV", &["vkCmdWriteAccelerationStructuresPropertiesNV"], Recorded, Action, by(None, &["VK_NV_ray_tracing"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    acceleration_structure_count: u32 = value("accelerationStructureCount", U32),
    acceleration_structures: Array<'a, AccelerationStructureIdNV> = array("pAccelerationStructures", Handle(AccelerationStructureIdNV::KIND), InField(1)).required(),
    query_type: QueryType = value("queryType", Enum(QueryType::names)),
    query_pool: QueryPoolId = value("queryPool", Handle(QueryPoolId::KIND)).required(),
    first_query: u32 = value("firstQuery", U32),
} }
command! { CmdBuildAccelerationStructureNV<'a> 372 "vkCmdBuildAccelerationStructureNV", &["vkCmdBuildAccelerationStructureNV"], Recorded, Action, by(None, &["VK_NV_ray_tracing"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info: Pointer<'a, AccelerationStructureInfoNV<'a>> = pointer("pInfo", Struct(&AccelerationStructureInfoNV)).required(),
    instance_data: BufferId = value("instanceData", Handle(BufferId::KIND)),
    instance_offset: u64 = value("instanceOffset", U64),
    update: Bool = value("update", Bool32),
    dst: AccelerationStructureIdNV = value("dst", Handle(AccelerationStructureIdNV::KIND)).required(),
    src: AccelerationStructureIdNV = value("src", Handle(AccelerationStructureIdNV::KIND)),
    scratch: BufferId = value("scratch", Handle(BufferId::KIND)).required(),
    scratch_offset: u64 = value("scratchOffset", U64),
} }
command! { WriteAccelerationStructuresPropertiesKHR<'a> 373 "vkWriteAccelerationStructuresPropertiesKHR", &["vkWriteAccelerationStructuresPropertiesKHR"], Device, Other, by(None, &["VK_KHR_acceleration_structure"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    acceleration_structure_count: u32 = value("accelerationStructureCount", U32),
    acceleration_structures: Array<'a, AccelerationStructureIdKHR> = array("pAccelerationStructures", Handle(AccelerationStructureIdKHR::KIND), InField(1)).required(),
    query_type: QueryType = value("queryType", Enum(QueryType::names)),
    data_size: usize = value("dataSize", Size),
    data: Array<'a, u8> = array("pData", U8, InField(4)).required().role(Retrieved),
    stride: usize = value("stride", Size),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdTraceRaysKHR<'a> 374 "vkCmdTraceRaysKHR", &["vkCmdTraceRaysKHR"], Recorded, Action, by(None, &["VK_KHR_ray_tracing_pipeline"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    raygen_shader_binding_table: Pointer<'a, StridedDeviceAddressRegionKHR> = pointer("pRaygenShaderBindingTable", Struct(&StridedDeviceAddressRegionKHR)).required(),
    miss_shader_binding_table: Pointer<'a, StridedDeviceAddressRegionKHR> = pointer("pMissShaderBindingTable", Struct(&StridedDeviceAddressRegionKHR)).required(),
    hit_shader_binding_table: Pointer<'a, StridedDeviceAddressRegionKHR> = pointer("pHitShaderBindingTable", Struct(&StridedDeviceAddressRegionKHR)).required(),
    callable_shader_binding_table: Pointer<'a, StridedDeviceAddressRegionKHR> = pointer("pCallableShaderBindingTable", Struct(&StridedDeviceAddressRegionKHR)).required(),
    width: u32 = value("width", U32),
    height: u32 = value("height", U32),
    depth: u32 = value("depth", U32),
} }
command! { CmdTraceRaysNV 375 "vkCmdTraceRaysNV", &["vkCmdTraceRaysNV"], Recorded, Action, by(None, &["VK_NV_ray_tracing"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    raygen_shader_binding_table_buffer: BufferId = value("raygenShaderBindingTableBuffer", Handle(BufferId::KIND)).required(),
    raygen_shader_binding_offset: u64 = value("raygenShaderBindingOffset", U64),
    miss_shader_binding_table_buffer: BufferId = value("missShaderBindingTableBuffer", Handle(BufferId::KIND)),
    miss_shader_binding_offset: u64 = value("missShaderBindingOffset", U64),
    miss_shader_binding_stride: u64 = value("missShaderBindingStride", U64),
    hit_shader_binding_table_buffer: BufferId = value("hitShaderBindingTableBuffer", Handle(BufferId::KIND)),
    hit_shader_binding_offset: u64 = value("hitShaderBindingOffset", U64),
    hit_shader_binding_stride: u64 = value("hitShaderBindingStride", U64),
    callable_shader_binding_table_buffer: BufferId = value("callableShaderBindingTableBuffer", Handle(BufferId::KIND)),
    callable_shader_binding_offset: u64 = value("callableShaderBindingOffset", U64),
    callable_shader_binding_stride: u64 = value("callableShaderBindingStride", U64),
    width: u32 = value("width", U32),
    height: u32 = value("height", U32),
    depth: u32 = value("depth", U32),
} }
command! { GetRayTracingShaderGroupHandlesKHR<'a> 376 "vkGetRayTracingShaderGroupHandlesKHR", &["vkGetRayTracingShaderGroupHandlesKHR", "vkGetRayTracingShaderGroupHandlesNV"], Device, Other, by(None, &["VK_KHR_ray_tracing_pipeline", "VK_NV_ray_tracing"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)).required(),
    first_group: u32 = value("firstGroup", U32),
    group_count: u32 = value("groupCount", U32),
    data_size: usize = value("dataSize", Size),
    data: Array<'a, u8> = array("pData", U8, InField(4)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetRayTracingCaptureReplayShaderGroupHandlesKHR<'a> 377 "vkGetRayTracingCaptureReplayShaderGroupHandlesKHR", &["vkGetRayTracingCaptureReplayShaderGroupHandlesKHR"], Device, Other, by(None, &["VK_KHR_ray_tracing_pipeline"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)).required(),
    first_group: u32 = value("firstGroup", U32),
    group_count: u32 = value("groupCount", U32),
    data_size: usize = value("dataSize", Size),
    data: Array<'a, u8> = array("pData", U8, InField(4)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetAccelerationStructureHandleNV<'a> 378 "vkGetAccelerationStructureHandleNV", &["vkGetAccelerationStructureHandleNV"], Device, Other, by(None, &["VK_NV_ray_tracing"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    acceleration_structure: AccelerationStructureIdNV = value("accelerationStructure", Handle(AccelerationStructureIdNV::KIND)).required(),
    data_size: usize = value("dataSize", Size),
    data: Array<'a, u8> = array("pData", U8, InField(2)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateRayTracingPipelinesNV<'a> 379 "vkCreateRayTracingPipelinesNV", &["vkCreateRayTracingPipelinesNV"], Device, Other, by(None, &["VK_NV_ray_tracing"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline_cache: PipelineCacheId = value("pipelineCache", Handle(PipelineCacheId::KIND)),
    create_info_count: u32 = value("createInfoCount", U32),
    create_infos: Array<'a, RayTracingPipelineCreateInfoNV<'a>> = array("pCreateInfos", Struct(&RayTracingPipelineCreateInfoNV), InField(2)).required(),
    allocator: Address = value("pAllocator", Opaque),
    pipelines: Array<'a, PipelineId> = array("pPipelines", Handle(PipelineId::KIND), InField(2)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateRayTracingPipelinesKHR<'a> 380 "vkCreateRayTracingPipelinesKHR", &["vkCreateRayTracingPipelinesKHR"], Device, Other, by(None, &["VK_KHR_ray_tracing_pipeline"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    deferred_operation: DeferredOperationIdKHR = value("deferredOperation", Handle(DeferredOperationIdKHR::KIND)),
    pipeline_cache: PipelineCacheId = value("pipelineCache", Handle(PipelineCacheId::KIND)),
    create_info_count: u32 = value("createInfoCount", U32),
    create_infos: Array<'a, RayTracingPipelineCreateInfoKHR<'a>> = array("pCreateInfos", Struct(&RayTracingPipelineCreateInfoKHR), InField(3)).required(),
    allocator: Address = value("pAllocator", Opaque),
    pipelines: Array<'a, PipelineId> = array("pPipelines", Handle(PipelineId::KIND), InField(3)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceCooperativeMatrixPropertiesNV<'a> 381 "vkGetPhysicalDeviceCooperativeMatrixPropertiesNV", &["vkGetPhysicalDeviceCooperativeMatrixPropertiesNV"], Instance, Other, by(None, &["VK_NV_cooperative_matrix"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, CooperativeMatrixPropertiesNV<'a>> = array("pProperties", Struct(&CooperativeMatrixPropertiesNV), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdTraceRaysIndirectKHR<'a> 382 "vkCmdTraceRaysIndirectKHR", &["vkCmdTraceRaysIndirectKHR"], Recorded, Action, by(None, &["VK_KHR_ray_tracing_pipeline"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    raygen_shader_binding_table: Pointer<'a, StridedDeviceAddressRegionKHR> = pointer("pRaygenShaderBindingTable", Struct(&StridedDeviceAddressRegionKHR)).required(),
    miss_shader_binding_table: Pointer<'a, StridedDeviceAddressRegionKHR> = pointer("pMissShaderBindingTable", Struct(&StridedDeviceAddressRegionKHR)).required(),
    hit_shader_binding_table: Pointer<'a, StridedDeviceAddressRegionKHR> = pointer("pHitShaderBindingTable", Struct(&StridedDeviceAddressRegionKHR)).required(),
    callable_shader_binding_table: Pointer<'a, StridedDeviceAddressRegionKHR> = pointer("pCallableShaderBindingTable", Struct(&StridedDeviceAddressRegionKHR)).required(),
    indirect_device_address: u64 = value("indirectDeviceAddress", DeviceAddress),
} }
command! { CmdTraceRaysIndirect2KHR 383 "vkCmdTraceRaysIndirect2KHR", &["vkCmdTraceRaysIndirect2KHR"], Recorded, Action, by(None, &["VK_KHR_ray_tracing_maintenance1"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    indirect_device_address: u64 = value("indirectDeviceAddress", DeviceAddress),
} }
command! { GetClusterAccelerationStructureBuildSizesNV<'a> 384 "vkGetClusterAccelerationStructureBuildSizesNV", &["vkGetClusterAccelerationStructureBuildSizesNV"], Device, Other, by(None, &["VK_NV_cluster_acceleration_structure"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, ClusterAccelerationStructureInputInfoNV<'a>> = pointer("pInfo", Struct(&ClusterAccelerationStructureInputInfoNV)).required(),
    size_info: Pointer<'a, AccelerationStructureBuildSizesInfoKHR<'a>> = pointer("pSizeInfo", Struct(&AccelerationStructureBuildSizesInfoKHR)).required().role(Retrieved),
} }
command! { CmdBuildClusterAccelerationStructureIndirectNV<'a> 385 "vkCmdBuildClusterAccelerationStructureIndirectNV", &["vkCmdBuildClusterAccelerationStructureIndirectNV"], Recorded, Action, by(None, &["VK_NV_cluster_acceleration_structure"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    command_infos: Pointer<'a, ClusterAccelerationStructureCommandsInfoNV<'a>> = pointer("pCommandInfos", Struct(&ClusterAccelerationStructureCommandsInfoNV)).required(),
} }
command! { GetDeviceAccelerationStructureCompatibilityKHR<'a> 386 "vkGetDeviceAccelerationStructureCompatibilityKHR", &["vkGetDeviceAccelerationStructureCompatibilityKHR"], Device, Other, by(None, &["VK_KHR_acceleration_structure"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    version_info: Pointer<'a, AccelerationStructureVersionInfoKHR<'a>> = pointer("pVersionInfo", Struct(&AccelerationStructureVersionInfoKHR)).required(),
    compatibility: Pointer<'a, AccelerationStructureCompatibilityKHR> = pointer("pCompatibility", Enum(AccelerationStructureCompatibilityKHR::names)).required().role(Retrieved),
} }
command! { GetRayTracingShaderGroupStackSizeKHR 387 "vkGetRayTracingShaderGroupStackSizeKHR", &["vkGetRayTracingShaderGroupStackSizeKHR"], Device, Other, by(None, &["VK_KHR_ray_tracing_pipeline"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)).required(),
    group: u32 = value("group", U32),
    group_shader: ShaderGroupShaderKHR = value("groupShader", Enum(ShaderGroupShaderKHR::names)),
} -> result: u64 = value("result", U64) }
command! { CmdSetRayTracingPipelineStackSizeKHR 388 "vkCmdSetRayTracingPipelineStackSizeKHR", &["vkCmdSetRayTracingPipelineStackSizeKHR"], Recorded, State, by(None, &["VK_KHR_ray_tracing_pipeline"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    pipeline_stack_size: u32 = value("pipelineStackSize", U32),
} }
command! { GetImageViewHandleNVX<'a> 389 "vkGetImageViewHandleNVX", &["vkGetImageViewHandleNVX"], Device, Other, by(None, &["VK_NVX_image_view_handle"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, ImageViewHandleInfoNVX<'a>> = pointer("pInfo", Struct(&ImageViewHandleInfoNVX)).required(),
} -> result: u32 = value("result", U32) }
command! { GetImageViewHandle64NVX<'a> 390 "vkGetImageViewHandle64NVX", &["vkGetImageViewHandle64NVX"], Device, Other, by(None, &["VK_NVX_image_view_handle"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, ImageViewHandleInfoNVX<'a>> = pointer("pInfo", Struct(&ImageViewHandleInfoNVX)).required(),
} -> result: u64 = value("result", U64) }
command! { GetImageViewAddressNVX<'a> 391 "vkGetImageViewAddressNVX", &["vkGetImageViewAddressNVX"], Device, Other, by(None, &["VK_NVX_image_view_handle"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    image_view: ImageViewId = value("imageView", Handle(ImageViewId::KIND)).required(),
    properties: Pointer<'a, ImageViewAddressPropertiesNVX<'a>> = pointer("pProperties", Struct(&ImageViewAddressPropertiesNVX)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDeviceCombinedImageSamplerIndexNVX 392 "vkGetDeviceCombinedImageSamplerIndexNVX", &["vkGetDeviceCombinedImageSamplerIndexNVX"], Device, Other, by(None, &["VK_NVX_image_view_handle"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    image_view_index: u64 = value("imageViewIndex", U64),
    sampler_index: u64 = value("samplerIndex", U64),
} -> result: u64 = value("result", U64) }
command! { GetPhysicalDeviceSurfacePresentModes2EXT<'a> 393 "vkGetPhysicalDeviceSurfacePresentModes2EXT", &["vkGetPhysicalDeviceSurfacePresentModes2EXT"], Instance, Other, by(None, &["VK_EXT_full_screen_exclusive"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    surface_info: Pointer<'a, PhysicalDeviceSurfaceInfo2KHR<'a>> = pointer("pSurfaceInfo", Struct(&PhysicalDeviceSurfaceInfo2KHR)).required(),
    present_mode_count: Pointer<'a, u32> = pointer("pPresentModeCount", U32).required().role(Retrieved),
    present_modes: Array<'a, PresentModeKHR> = array("pPresentModes", Enum(PresentModeKHR::names), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDeviceGroupSurfacePresentModes2EXT<'a> 394 "vkGetDeviceGroupSurfacePresentModes2EXT", &["vkGetDeviceGroupSurfacePresentModes2EXT"], Device, Other, by(None, &["VK_EXT_full_screen_exclusive"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    surface_info: Pointer<'a, PhysicalDeviceSurfaceInfo2KHR<'a>> = pointer("pSurfaceInfo", Struct(&PhysicalDeviceSurfaceInfo2KHR)).required(),
    modes: Pointer<'a, DeviceGroupPresentModeFlagsKHR> = pointer("pModes", Flags(DeviceGroupPresentModeFlagsKHR::names)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { AcquireFullScreenExclusiveModeEXT 395 "vkAcquireFullScreenExclusiveModeEXT", &["vkAcquireFullScreenExclusiveModeEXT"], Device, Other, by(None, &["VK_EXT_full_screen_exclusive"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ReleaseFullScreenExclusiveModeEXT 396 "vkReleaseFullScreenExclusiveModeEXT", &["vkReleaseFullScreenExclusiveModeEXT"], Device, Other, by(None, &["VK_EXT_full_screen_exclusive"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { EnumeratePhysicalDeviceQueueFamilyPerformanceQueryCountersKHR<'a> 397 "vkEnumeratePhysicalDeviceQueueFamilyPerformanceQueryCountersKHR", &["vkEnumeratePhysicalDeviceQueueFamilyPerformanceQueryCountersKHR"], Instance, Other, by(None, &["VK_KHR_performance_query"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    counter_count: Pointer<'a, u32> = pointer("pCounterCount", U32).required().role(Retrieved),
    counters: Array<'a, PerformanceCounterKHR<'a>> = array("pCounters", Struct(&PerformanceCounterKHR), InField(2)).role(Retrieved),
    counter_descriptions: Array<'a, PerformanceCounterDescriptionKHR<'a>> = array("pCounterDescriptions", Struct(&PerformanceCounterDescriptionKHR), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceQueueFamilyPerformanceQueryPassesKHR<'a> 398 "vkGetPhysicalDeviceQueueFamilyPerformanceQueryPassesKHR", &["vkGetPhysicalDeviceQueueFamilyPerformanceQueryPassesKHR"], Instance, Other, by(None, &["VK_KHR_performance_query"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    performance_query_create_info: Pointer<'a, QueryPoolPerformanceCreateInfoKHR<'a>> = pointer("pPerformanceQueryCreateInfo", Struct(&QueryPoolPerformanceCreateInfoKHR)).required(),
    num_passes: Pointer<'a, u32> = pointer("pNumPasses", U32).required().role(Retrieved),
} }
command! { AcquireProfilingLockKHR<'a> 399 "vkAcquireProfilingLockKHR", &["vkAcquireProfilingLockKHR"], Device, Other, by(None, &["VK_KHR_performance_query"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, AcquireProfilingLockInfoKHR<'a>> = pointer("pInfo", Struct(&AcquireProfilingLockInfoKHR)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ReleaseProfilingLockKHR 400 "vkReleaseProfilingLockKHR", &["vkReleaseProfilingLockKHR"], Device, Other, by(None, &["VK_KHR_performance_query"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
} }
command! { GetImageDrmFormatModifierPropertiesEXT<'a> 401 "vkGetImageDrmFormatModifierPropertiesEXT", &["vkGetImageDrmFormatModifierPropertiesEXT"], Device, Other, by(None, &["VK_EXT_image_drm_format_modifier"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    properties: Pointer<'a, ImageDrmFormatModifierPropertiesEXT<'a>> = pointer("pProperties", Struct(&ImageDrmFormatModifierPropertiesEXT)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetBufferOpaqueCaptureAddress<'a> 402 "vkGetBufferOpaqueCaptureAddress", &["vkGetBufferOpaqueCaptureAddress", "vkGetBufferOpaqueCaptureAddressKHR"], Device, Other, by(Some(2), &["VK_KHR_buffer_device_address"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, BufferDeviceAddressInfo<'a>> = pointer("pInfo", Struct(&BufferDeviceAddressInfo)).required(),
} -> result: u64 = value("result", U64) }
command! { GetBufferDeviceAddress<'a> 403 "vkGetBufferDeviceAddress", &["vkGetBufferDeviceAddress", "vkGetBufferDeviceAddressEXT", "vkGetBufferDeviceAddressKHR"], Device, Other, by(Some(2), &["VK_EXT_buffer_device_address", "VK_KHR_buffer_device_address"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, BufferDeviceAddressInfo<'a>> = pointer("pInfo", Struct(&BufferDeviceAddressInfo)).required(),
} -> result: u64 = value("result", DeviceAddress) }
command! { CreateHeadlessSurfaceEXT<'a> 404 "vkCreateHeadlessSurfaceEXT", &["vkCreateHeadlessSurfaceEXT"], Instance, Other, by(None, &["VK_EXT_headless_surface"]), {
    instance: InstanceId = value("instance", Handle(InstanceId::KIND)).required(),
    create_info: Pointer<'a, HeadlessSurfaceCreateInfoEXT<'a>> = pointer("pCreateInfo", Struct(&HeadlessSurfaceCreateInfoEXT)).required(),
    allocator: Address = value("pAllocator", Opaque),
    surface: Pointer<'a, SurfaceIdKHR> = pointer("pSurface", Handle(SurfaceIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceSupportedFramebufferMixedSamplesCombinationsNV<'a> 405 "vkGetPhysicalDeviceSupportedFramebufferMixedSamplesCombinationsNV", &["vkGetPhysicalDeviceSupportedFramebufferMixedSamplesCombinationsNV"], Instance, Other, by(None, &["VK_NV_coverage_reduction_mode"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    combination_count: Pointer<'a, u32> = pointer("pCombinationCount", U32).required().role(Retrieved),
    combinations: Array<'a, FramebufferMixedSamplesCombinationNV<'a>> = array("pCombinations", Struct(&FramebufferMixedSamplesCombinationNV), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { InitializePerformanceApiINTEL<'a> 406 "vkInitializePerformanceApiINTEL", &["vkInitializePerformanceApiINTEL"], Device, Other, by(None, &["VK_INTEL_performance_query"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    initialize_info: Pointer<'a, InitializePerformanceApiInfoINTEL<'a>> = pointer("pInitializeInfo", Struct(&InitializePerformanceApiInfoINTEL)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { UninitializePerformanceApiINTEL 407 "vkUninitializePerformanceApiINTEL", &["vkUninitializePerformanceApiINTEL"], Device, Other, by(None, &["VK_INTEL_performance_query"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
} }
command! { CmdSetPerformanceMarkerINTEL<'a> 408 "vkCmdSetPerformanceMarkerINTEL", &["vkCmdSetPerformanceMarkerINTEL"], Recorded, Action, by(None, &["VK_INTEL_performance_query"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    marker_info: Pointer<'a, PerformanceMarkerInfoINTEL<'a>> = pointer("pMarkerInfo", Struct(&PerformanceMarkerInfoINTEL)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdSetPerformanceStreamMarkerINTEL<'a> 409 "vkCmdSetPerformanceStreamMarkerINTEL", &["vkCmdSetPerformanceStreamMarkerINTEL"], Recorded, Action, by(None, &["VK_INTEL_performance_query"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    marker_info: Pointer<'a, PerformanceStreamMarkerInfoINTEL<'a>> = pointer("pMarkerInfo", Struct(&PerformanceStreamMarkerInfoINTEL)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdSetPerformanceOverrideINTEL<'a> 410 "vkCmdSetPerformanceOverrideINTEL", &["vkCmdSetPerformanceOverrideINTEL"], Recorded, State, by(None, &["VK_INTEL_performance_query"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    override_info: Pointer<'a, PerformanceOverrideInfoINTEL<'a>> = pointer("pOverrideInfo", Struct(&PerformanceOverrideInfoINTEL)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { AcquirePerformanceConfigurationINTEL<'a> 411 "vkAcquirePerformanceConfigurationINTEL", &["vkAcquirePerformanceConfigurationINTEL"], Device, Other, by(None, &["VK_INTEL_performance_query"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    acquire_info: Pointer<'a, PerformanceConfigurationAcquireInfoINTEL<'a>> = pointer("pAcquireInfo", Struct(&PerformanceConfigurationAcquireInfoINTEL)).required(),
    configuration: Pointer<'a, PerformanceConfigurationIdINTEL> = pointer("pConfiguration", Handle(PerformanceConfigurationIdINTEL::KIND)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ReleasePerformanceConfigurationINTEL 412 "vkReleasePerformanceConfigurationINTEL", &["vkReleasePerformanceConfigurationINTEL"], Device, Other, by(None, &["VK_INTEL_performance_query"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    configuration: PerformanceConfigurationIdINTEL = value("configuration", Handle(PerformanceConfigurationIdINTEL::KIND)),
} -> result: Result = value("result", Enum(Result::names)) }
command! { QueueSetPerformanceConfigurationINTEL 413 "vkQueueSetPerformanceConfigurationINTEL", &["vkQueueSetPerformanceConfigurationINTEL"], Device, Other, by(None, &["VK_INTEL_performance_query"]), {
    queue: QueueId = value("queue", Handle(QueueId::KIND)).required(),
    configuration: PerformanceConfigurationIdINTEL = value("configuration", Handle(PerformanceConfigurationIdINTEL::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPerformanceParameterINTEL<'a> 414 "vkGetPerformanceParameterINTEL", &["vkGetPerformanceParameterINTEL"], Device, Other, by(None, &["VK_INTEL_performance_query"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    parameter: PerformanceParameterTypeINTEL = value("parameter", Enum(PerformanceParameterTypeINTEL::names)),
    value: Pointer<'a, PerformanceValueINTEL<'a>> = pointer("pValue", Struct(&PerformanceValueINTEL)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDeviceMemoryOpaqueCaptureAddress<'a> 415 "vkGetDeviceMemoryOpaqueCaptureAddress", &["vkGetDeviceMemoryOpaqueCaptureAddress", "vkGetDeviceMemoryOpaqueCaptureAddressKHR"], Device, Other, by(Some(2), &["VK_KHR_buffer_device_address"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, DeviceMemoryOpaqueCaptureAddressInfo<'a>> = pointer("pInfo", Struct(&DeviceMemoryOpaqueCaptureAddressInfo)).required(),
} -> result: u64 = value("result", U64) }
command! { GetPipelineExecutablePropertiesKHR<'a> 416 "vkGetPipelineExecutablePropertiesKHR", &["vkGetPipelineExecutablePropertiesKHR"], Device, Other, by(None, &["VK_KHR_pipeline_executable_properties"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline_info: Pointer<'a, PipelineInfoKHR<'a>> = pointer("pPipelineInfo", Struct(&PipelineInfoKHR)).required(),
    executable_count: Pointer<'a, u32> = pointer("pExecutableCount", U32).required().role(Retrieved),
    properties: Array<'a, PipelineExecutablePropertiesKHR<'a>> = array("pProperties", Struct(&PipelineExecutablePropertiesKHR), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPipelineExecutableStatisticsKHR<'a> 417 "vkGetPipelineExecutableStatisticsKHR", &["vkGetPipelineExecutableStatisticsKHR"], Device, Other, by(None, &["VK_KHR_pipeline_executable_properties"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    executable_info: Pointer<'a, PipelineExecutableInfoKHR<'a>> = pointer("pExecutableInfo", Struct(&PipelineExecutableInfoKHR)).required(),
    statistic_count: Pointer<'a, u32> = pointer("pStatisticCount", U32).required().role(Retrieved),
    statistics: Array<'a, PipelineExecutableStatisticKHR<'a>> = array("pStatistics", Struct(&PipelineExecutableStatisticKHR), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPipelineExecutableInternalRepresentationsKHR<'a> 418 "vkGetPipelineExecutableInternalRepresentationsKHR", &["vkGetPipelineExecutableInternalRepresentationsKHR"], Device, Other, by(None, &["VK_KHR_pipeline_executable_properties"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    executable_info: Pointer<'a, PipelineExecutableInfoKHR<'a>> = pointer("pExecutableInfo", Struct(&PipelineExecutableInfoKHR)).required(),
    internal_representation_count: Pointer<'a, u32> = pointer("pInternalRepresentationCount", U32).required().role(Retrieved),
    internal_representations: Array<'a, PipelineExecutableInternalRepresentationKHR<'a>> = array("pInternalRepresentations", Struct(&PipelineExecutableInternalRepresentationKHR), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdSetLineStipple 419 "vkCmdSetLineStipple", &["vkCmdSetLineStipple", "vkCmdSetLineStippleEXT", "vkCmdSetLineStippleKHR"], Recorded, State, by(Some(4), &["VK_EXT_line_rasterization", "VK_KHR_line_rasterization"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    line_stipple_factor: u32 = value("lineStippleFactor", U32),
    line_stipple_pattern: u16 = value("lineStipplePattern", U16),
} }
command! { GetPhysicalDeviceToolProperties<'a> 420 "vkGetPhysicalDeviceToolProperties", &["vkGetPhysicalDeviceToolProperties", "vkGetPhysicalDeviceToolPropertiesEXT"], Instance, Other, by(Some(3), &["VK_EXT_tooling_info"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    tool_count: Pointer<'a, u32> = pointer("pToolCount", U32).required().role(Retrieved),
    tool_properties: Array<'a, PhysicalDeviceToolProperties<'a>> = array("pToolProperties", Struct(&PhysicalDeviceToolProperties), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateAccelerationStructureKHR<'a> 421 "vkCreateAccelerationStructureKHR", &["vkCreateAccelerationStructureKHR"], Device, Other, by(None, &["VK_KHR_acceleration_structure"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, AccelerationStructureCreateInfoKHR<'a>> = pointer("pCreateInfo", Struct(&AccelerationStructureCreateInfoKHR)).required(),
    allocator: Address = value("pAllocator", Opaque),
    acceleration_structure: Pointer<'a, AccelerationStructureIdKHR> = pointer("pAccelerationStructure", Handle(AccelerationStructureIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdBuildAccelerationStructuresKHR<'a> 422 "vkCmdBuildAccelerationStructuresKHR", &["vkCmdBuildAccelerationStructuresKHR"], Recorded, Action, by(None, &["VK_KHR_acceleration_structure"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info_count: u32 = value("infoCount", U32),
    infos: Array<'a, AccelerationStructureBuildGeometryInfoKHR<'a>> = array("pInfos", Struct(&AccelerationStructureBuildGeometryInfoKHR), InField(1)).required(),
    build_range_infos: Array<'a, Array<'a, AccelerationStructureBuildRangeInfoKHR>> = nested("ppBuildRangeInfos", Struct(&AccelerationStructureBuildRangeInfoKHR), InField(1), Ruled).required(),
} }
command! { CmdBuildAccelerationStructuresIndirectKHR<'a> 423 "vkCmdBuildAccelerationStructuresIndirectKHR", &["vkCmdBuildAccelerationStructuresIndirectKHR"], Recorded, Action, by(None, &["VK_KHR_acceleration_structure"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info_count: u32 = value("infoCount", U32),
    infos: Array<'a, AccelerationStructureBuildGeometryInfoKHR<'a>> = array("pInfos", Struct(&AccelerationStructureBuildGeometryInfoKHR), InField(1)).required(),
    indirect_device_addresses: Array<'a, u64> = array("pIndirectDeviceAddresses", DeviceAddress, InField(1)).required(),
    indirect_strides: Array<'a, u32> = array("pIndirectStrides", U32, InField(1)).required(),
    max_primitive_counts: Array<'a, Array<'a, u32>> = nested("ppMaxPrimitiveCounts", U32, InField(1), Ruled).required(),
} }
command! { BuildAccelerationStructuresKHR<'a> 424 "vkBuildAccelerationStructuresKHR", &["vkBuildAccelerationStructuresKHR"], Device, Other, by(None, &["VK_KHR_acceleration_structure"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    deferred_operation: DeferredOperationIdKHR = value("deferredOperation", Handle(DeferredOperationIdKHR::KIND)),
    info_count: u32 = value("infoCount", U32),
    infos: Array<'a, AccelerationStructureBuildGeometryInfoKHR<'a>> = array("pInfos", Struct(&AccelerationStructureBuildGeometryInfoKHR), InField(2)).required(),
    build_range_infos: Array<'a, Array<'a, AccelerationStructureBuildRangeInfoKHR>> = nested("ppBuildRangeInfos", Struct(&AccelerationStructureBuildRangeInfoKHR), InField(2), Ruled).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetAccelerationStructureDeviceAddressKHR<'a> 425 "vkGetAccelerationStructureDeviceAddressKHR", &["vkGetAccelerationStructureDeviceAddressKHR"], Device, Other, by(None, &["VK_KHR_acceleration_structure"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, AccelerationStructureDeviceAddressInfoKHR<'a>> = pointer("pInfo", Struct(&AccelerationStructureDeviceAddressInfoKHR)).required(),
} -> result: u64 = value("result", DeviceAddress) }
command! { CreateDeferredOperationKHR<'a> 426 "vkCreateDeferredOperationKHR", &["vkCreateDeferredOperationKHR"], Device, Other, by(None, &["VK_KHR_deferred_host_operations"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    allocator: Address = value("pAllocator", Opaque),
    deferred_operation: Pointer<'a, DeferredOperationIdKHR> = pointer("pDeferredOperation", Handle(DeferredOperationIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyDeferredOperationKHR 427 "vkDestroyDeferredOperationKHR", &["vkDestroyDeferredOperationKHR"], Device, Other, by(None, &["VK_KHR_deferred_host_operations"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    operation: DeferredOperationIdKHR = value("operation", Handle(DeferredOperationIdKHR::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { GetDeferredOperationMaxConcurrencyKHR 428 "vkGetDeferredOperationMaxConcurrencyKHR", &["vkGetDeferredOperationMaxConcurrencyKHR"], Device, Other, by(None, &["VK_KHR_deferred_host_operations"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    operation: DeferredOperationIdKHR = value("operation", Handle(DeferredOperationIdKHR::KIND)).required(),
} -> result: u32 = value("result", U32) }
command! { GetDeferredOperationResultKHR 429 "vkGetDeferredOperationResultKHR", &["vkGetDeferredOperationResultKHR"], Device, Other, by(None, &["VK_KHR_deferred_host_operations"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    operation: DeferredOperationIdKHR = value("operation", Handle(DeferredOperationIdKHR::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DeferredOperationJoinKHR 430 "vkDeferredOperationJoinKHR", &["vkDeferredOperationJoinKHR"], Device, Other, by(None, &["VK_KHR_deferred_host_operations"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    operation: DeferredOperationIdKHR = value("operation", Handle(DeferredOperationIdKHR::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPipelineIndirectMemoryRequirementsNV<'a> 431 "vkGetPipelineIndirectMemoryRequirementsNV", &["vkGetPipelineIndirectMemoryRequirementsNV"], Device, Other, by(None, &["VK_NV_device_generated_commands_compute"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, ComputePipelineCreateInfo<'a>> = pointer("pCreateInfo", Struct(&ComputePipelineCreateInfo)).required(),
    memory_requirements: Pointer<'a, MemoryRequirements2<'a>> = pointer("pMemoryRequirements", Struct(&MemoryRequirements2)).required().role(Retrieved),
} }
command! { GetPipelineIndirectDeviceAddressNV<'a> 432 "vkGetPipelineIndirectDeviceAddressNV", &["vkGetPipelineIndirectDeviceAddressNV"], Device, Other, by(None, &["VK_NV_device_generated_commands_compute"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, PipelineIndirectDeviceAddressInfoNV<'a>> = pointer("pInfo", Struct(&PipelineIndirectDeviceAddressInfoNV)).required(),
} -> result: u64 = value("result", DeviceAddress) }
command! { AntiLagUpdateAMD<'a> 433 "vkAntiLagUpdateAMD", &["vkAntiLagUpdateAMD"], Device, Other, by(None, &["VK_AMD_anti_lag"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    data: Pointer<'a, AntiLagDataAMD<'a>> = pointer("pData", Struct(&AntiLagDataAMD)).required(),
} }
command! { CmdSetCullMode 434 "vkCmdSetCullMode", &["vkCmdSetCullMode", "vkCmdSetCullModeEXT"], Recorded, State, by(Some(3), &["VK_EXT_extended_dynamic_state", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    cull_mode: CullModeFlags = value("cullMode", Flags(CullModeFlags::names)),
} }
command! { CmdSetFrontFace 435 "vkCmdSetFrontFace", &["vkCmdSetFrontFace", "vkCmdSetFrontFaceEXT"], Recorded, State, by(Some(3), &["VK_EXT_extended_dynamic_state", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    front_face: FrontFace = value("frontFace", Enum(FrontFace::names)),
} }
command! { CmdSetPrimitiveTopology 436 "vkCmdSetPrimitiveTopology", &["vkCmdSetPrimitiveTopology", "vkCmdSetPrimitiveTopologyEXT"], Recorded, State, by(Some(3), &["VK_EXT_extended_dynamic_state", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    primitive_topology: PrimitiveTopology = value("primitiveTopology", Enum(PrimitiveTopology::names)),
} }
command! { CmdSetViewportWithCount<'a> 437 "vkCmdSetViewportWithCount", &["vkCmdSetViewportWithCount", "vkCmdSetViewportWithCountEXT"], Recorded, State, by(Some(3), &["VK_EXT_extended_dynamic_state", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    viewport_count: u32 = value("viewportCount", U32),
    viewports: Array<'a, Viewport> = array("pViewports", Struct(&Viewport), InField(1)).required(),
} }
command! { CmdSetScissorWithCount<'a> 438 "vkCmdSetScissorWithCount", &["vkCmdSetScissorWithCount", "vkCmdSetScissorWithCountEXT"], Recorded, State, by(Some(3), &["VK_EXT_extended_dynamic_state", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    scissor_count: u32 = value("scissorCount", U32),
    scissors: Array<'a, Rect2D> = array("pScissors", Struct(&Rect2D), InField(1)).required(),
} }
command! { CmdBindIndexBuffer2 439 "vkCmdBindIndexBuffer2", &["vkCmdBindIndexBuffer2", "vkCmdBindIndexBuffer2KHR"], Recorded, State, by(Some(4), &["VK_KHR_maintenance5"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)),
    offset: u64 = value("offset", U64),
    size: u64 = value("size", U64),
    index_type: IndexType = value("indexType", Enum(IndexType::names)),
} }
command! { CmdBindVertexBuffers2<'a> 440 "vkCmdBindVertexBuffers2", &["vkCmdBindVertexBuffers2", "vkCmdBindVertexBuffers2EXT"], Recorded, State, by(Some(3), &["VK_EXT_extended_dynamic_state", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_binding: u32 = value("firstBinding", U32),
    binding_count: u32 = value("bindingCount", U32),
    buffers: Array<'a, BufferId> = array("pBuffers", Handle(BufferId::KIND), InField(2)).required(),
    offsets: Array<'a, u64> = array("pOffsets", U64, InField(2)).required(),
    sizes: Array<'a, u64> = array("pSizes", U64, InField(2)),
    strides: Array<'a, u64> = array("pStrides", U64, InField(2)),
} }
command! { CmdSetDepthTestEnable 441 "vkCmdSetDepthTestEnable", &["vkCmdSetDepthTestEnable", "vkCmdSetDepthTestEnableEXT"], Recorded, State, by(Some(3), &["VK_EXT_extended_dynamic_state", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    depth_test_enable: Bool = value("depthTestEnable", Bool32),
} }
command! { CmdSetDepthWriteEnable 442 "vkCmdSetDepthWriteEnable", &["vkCmdSetDepthWriteEnable", "vkCmdSetDepthWriteEnableEXT"], Recorded, State, by(Some(3), &["VK_EXT_extended_dynamic_state", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    depth_write_enable: Bool = value("depthWriteEnable", Bool32),
} }
command! { CmdSetDepthCompareOp 443 "vkCmdSetDepthCompareOp", &["vkCmdSetDepthCompareOp", "vkCmdSetDepthCompareOpEXT"], Recorded, State, by(Some(3), &["VK_EXT_extended_dynamic_state", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    depth_compare_op: CompareOp = value("depthCompareOp", Enum(CompareOp::names)),
} }
command! { CmdSetDepthBoundsTestEnable 444 "vkCmdSetDepthBoundsTestEnable", &["vkCmdSetDepthBoundsTestEnable", "vkCmdSetDepthBoundsTestEnableEXT"], Recorded, State, by(Some(3), &["VK_EXT_extended_dynamic_state", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    depth_bounds_test_enable: Bool = value("depthBoundsTestEnable", Bool32),
} }
command! { CmdSetStencilTestEnable 445 "vkCmdSetStencilTestEnable", &["vkCmdSetStencilTestEnable", "vkCmdSetStencilTestEnableEXT"], Recorded, State, by(Some(3), &["VK_EXT_extended_dynamic_state", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    stencil_test_enable: Bool = value("stencilTestEnable", Bool32),
} }
command! { CmdSetStencilOp 446 "vkCmdSetStencilOp", &["vkCmdSetStencilOp", "vkCmdSetStencilOpEXT"], Recorded, State, by(Some(3), &["VK_EXT_extended_dynamic_state", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    face_mask: StencilFaceFlags = value("faceMask", Flags(StencilFaceFlags::names)),
    fail_op: StencilOp = value("failOp", Enum(StencilOp::names)),
    pass_op: StencilOp = value("passOp", Enum(StencilOp::names)),
    depth_fail_op: StencilOp = value("depthFailOp", Enum(StencilOp::names)),
    compare_op: CompareOp = value("compareOp", Enum(CompareOp::names)),
} }
command! { CmdSetPatchControlPointsEXT 447 "vkCmdSetPatchControlPointsEXT", &["vkCmdSetPatchControlPointsEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state2", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    patch_control_points: u32 = value("patchControlPoints", U32),
} }
command! { CmdSetRasterizerDiscardEnable 448 "vkCmdSetRasterizerDiscardEnable", &["vkCmdSetRasterizerDiscardEnable", "vkCmdSetRasterizerDiscardEnableEXT"], Recorded, State, by(Some(3), &["VK_EXT_extended_dynamic_state2", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    rasterizer_discard_enable: Bool = value("rasterizerDiscardEnable", Bool32),
} }
command! { CmdSetDepthBiasEnable 449 "vkCmdSetDepthBiasEnable", &["vkCmdSetDepthBiasEnable", "vkCmdSetDepthBiasEnableEXT"], Recorded, State, by(Some(3), &["VK_EXT_extended_dynamic_state2", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    depth_bias_enable: Bool = value("depthBiasEnable", Bool32),
} }
command! { CmdSetLogicOpEXT 450 "vkCmdSetLogicOpEXT", &["vkCmdSetLogicOpEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state2", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    logic_op: LogicOp = value("logicOp", Enum(LogicOp::names)),
} }
command! { CmdSetPrimitiveRestartEnable 451 "vkCmdSetPrimitiveRestartEnable", &["vkCmdSetPrimitiveRestartEnable", "vkCmdSetPrimitiveRestartEnableEXT"], Recorded, State, by(Some(3), &["VK_EXT_extended_dynamic_state2", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    primitive_restart_enable: Bool = value("primitiveRestartEnable", Bool32),
} }
command! { CmdSetTessellationDomainOriginEXT 452 "vkCmdSetTessellationDomainOriginEXT", &["vkCmdSetTessellationDomainOriginEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    domain_origin: TessellationDomainOrigin = value("domainOrigin", Enum(TessellationDomainOrigin::names)),
} }
command! { CmdSetDepthClampEnableEXT 453 "vkCmdSetDepthClampEnableEXT", &["vkCmdSetDepthClampEnableEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    depth_clamp_enable: Bool = value("depthClampEnable", Bool32),
} }
command! { CmdSetPolygonModeEXT 454 "vkCmdSetPolygonModeEXT", &["vkCmdSetPolygonModeEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    polygon_mode: PolygonMode = value("polygonMode", Enum(PolygonMode::names)),
} }
command! { CmdSetRasterizationSamplesEXT 455 "vkCmdSetRasterizationSamplesEXT", &["vkCmdSetRasterizationSamplesEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    rasterization_samples: SampleCountFlags = value("rasterizationSamples", Enum(SampleCountFlags::names)),
} }
command! { CmdSetSampleMaskEXT<'a> 456 "vkCmdSetSampleMaskEXT", &["vkCmdSetSampleMaskEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    samples: SampleCountFlags = value("samples", Enum(SampleCountFlags::names)),
    sample_mask: Array<'a, u32> = array("pSampleMask", U32, WordsForBits(1)),
} }
command! { CmdSetAlphaToCoverageEnableEXT 457 "vkCmdSetAlphaToCoverageEnableEXT", &["vkCmdSetAlphaToCoverageEnableEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    alpha_to_coverage_enable: Bool = value("alphaToCoverageEnable", Bool32),
} }
command! { CmdSetAlphaToOneEnableEXT 458 "vkCmdSetAlphaToOneEnableEXT", &["vkCmdSetAlphaToOneEnableEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    alpha_to_one_enable: Bool = value("alphaToOneEnable", Bool32),
} }
command! { CmdSetLogicOpEnableEXT 459 "vkCmdSetLogicOpEnableEXT", &["vkCmdSetLogicOpEnableEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    logic_op_enable: Bool = value("logicOpEnable", Bool32),
} }
command! { CmdSetColorBlendEnableEXT<'a> 460 "vkCmdSetColorBlendEnableEXT", &["vkCmdSetColorBlendEnableEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_attachment: u32 = value("firstAttachment", U32),
    attachment_count: u32 = value("attachmentCount", U32),
    color_blend_enables: Array<'a, Bool> = array("pColorBlendEnables", Bool32, InField(2)).required(),
} }
command! { CmdSetColorBlendEquationEXT<'a> 461 "vkCmdSetColorBlendEquationEXT", &["vkCmdSetColorBlendEquationEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_attachment: u32 = value("firstAttachment", U32),
    attachment_count: u32 = value("attachmentCount", U32),
    color_blend_equations: Array<'a, ColorBlendEquationEXT> = array("pColorBlendEquations", Struct(&ColorBlendEquationEXT), InField(2)).required(),
} }
command! { CmdSetColorWriteMaskEXT<'a> 462 "vkCmdSetColorWriteMaskEXT", &["vkCmdSetColorWriteMaskEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_attachment: u32 = value("firstAttachment", U32),
    attachment_count: u32 = value("attachmentCount", U32),
    color_write_masks: Array<'a, ColorComponentFlags> = array("pColorWriteMasks", Flags(ColorComponentFlags::names), InField(2)).required(),
} }
command! { CmdSetRasterizationStreamEXT 463 "vkCmdSetRasterizationStreamEXT", &["vkCmdSetRasterizationStreamEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    rasterization_stream: u32 = value("rasterizationStream", U32),
} }
command! { CmdSetConservativeRasterizationModeEXT 464 "vkCmdSetConservativeRasterizationModeEXT", &["vkCmdSetConservativeRasterizationModeEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    conservative_rasterization_mode: ConservativeRasterizationModeEXT = value("conservativeRasterizationMode", Enum(ConservativeRasterizationModeEXT::names)),
} }
command! { CmdSetExtraPrimitiveOverestimationSizeEXT 465 "vkCmdSetExtraPrimitiveOverestimationSizeEXT", &["vkCmdSetExtraPrimitiveOverestimationSizeEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    extra_primitive_overestimation_size: f32 = value("extraPrimitiveOverestimationSize", F32),
} }
command! { CmdSetDepthClipEnableEXT 466 "vkCmdSetDepthClipEnableEXT", &["vkCmdSetDepthClipEnableEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    depth_clip_enable: Bool = value("depthClipEnable", Bool32),
} }
command! { CmdSetSampleLocationsEnableEXT 467 "vkCmdSetSampleLocationsEnableEXT", &["vkCmdSetSampleLocationsEnableEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    sample_locations_enable: Bool = value("sampleLocationsEnable", Bool32),
} }
command! { CmdSetColorBlendAdvancedEXT<'a> 468 "vkCmdSetColorBlendAdvancedEXT", &["vkCmdSetColorBlendAdvancedEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_attachment: u32 = value("firstAttachment", U32),
    attachment_count: u32 = value("attachmentCount", U32),
    color_blend_advanced: Array<'a, ColorBlendAdvancedEXT> = array("pColorBlendAdvanced", Struct(&ColorBlendAdvancedEXT), InField(2)).required(),
} }
command! { CmdSetProvokingVertexModeEXT 469 "vkCmdSetProvokingVertexModeEXT", &["vkCmdSetProvokingVertexModeEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    provoking_vertex_mode: ProvokingVertexModeEXT = value("provokingVertexMode", Enum(ProvokingVertexModeEXT::names)),
} }
command! { CmdSetLineRasterizationModeEXT 470 "vkCmdSetLineRasterizationModeEXT", &["vkCmdSetLineRasterizationModeEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    line_rasterization_mode: LineRasterizationMode = value("lineRasterizationMode", Enum(LineRasterizationMode::names)),
} }
command! { CmdSetLineStippleEnableEXT 471 "vkCmdSetLineStippleEnableEXT", &["vkCmdSetLineStippleEnableEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    stippled_line_enable: Bool = value("stippledLineEnable", Bool32),
} }
command! { CmdSetDepthClipNegativeOneToOneEXT 472 "vkCmdSetDepthClipNegativeOneToOneEXT", &["vkCmdSetDepthClipNegativeOneToOneEXT"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    negative_one_to_one: Bool = value("negativeOneToOne", Bool32),
} }
command! { CmdSetViewportWScalingEnableNV 473 "vkCmdSetViewportWScalingEnableNV", &["vkCmdSetViewportWScalingEnableNV"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    viewport_w_scaling_enable: Bool = value("viewportWScalingEnable", Bool32),
} }
command! { CmdSetViewportSwizzleNV<'a> 474 "vkCmdSetViewportSwizzleNV", &["vkCmdSetViewportSwizzleNV"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_viewport: u32 = value("firstViewport", U32),
    viewport_count: u32 = value("viewportCount", U32),
    viewport_swizzles: Array<'a, ViewportSwizzleNV> = array("pViewportSwizzles", Struct(&ViewportSwizzleNV), InField(2)).required(),
} }
command! { CmdSetCoverageToColorEnableNV 475 "vkCmdSetCoverageToColorEnableNV", &["vkCmdSetCoverageToColorEnableNV"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    coverage_to_color_enable: Bool = value("coverageToColorEnable", Bool32),
} }
command! { CmdSetCoverageToColorLocationNV 476 "vkCmdSetCoverageToColorLocationNV", &["vkCmdSetCoverageToColorLocationNV"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    coverage_to_color_location: u32 = value("coverageToColorLocation", U32),
} }
command! { CmdSetCoverageModulationModeNV 477 "vkCmdSetCoverageModulationModeNV", &["vkCmdSetCoverageModulationModeNV"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    coverage_modulation_mode: CoverageModulationModeNV = value("coverageModulationMode", Enum(CoverageModulationModeNV::names)),
} }
command! { CmdSetCoverageModulationTableEnableNV 478 "vkCmdSetCoverageModulationTableEnableNV", &["vkCmdSetCoverageModulationTableEnableNV"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    coverage_modulation_table_enable: Bool = value("coverageModulationTableEnable", Bool32),
} }
command! { CmdSetCoverageModulationTableNV<'a> 479 "vkCmdSetCoverageModulationTableNV", &["vkCmdSetCoverageModulationTableNV"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    coverage_modulation_table_count: u32 = value("coverageModulationTableCount", U32),
    coverage_modulation_table: Array<'a, f32> = array("pCoverageModulationTable", F32, InField(1)).required(),
} }
command! { CmdSetShadingRateImageEnableNV 480 "vkCmdSetShadingRateImageEnableNV", &["vkCmdSetShadingRateImageEnableNV"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    shading_rate_image_enable: Bool = value("shadingRateImageEnable", Bool32),
} }
command! { CmdSetCoverageReductionModeNV 481 "vkCmdSetCoverageReductionModeNV", &["vkCmdSetCoverageReductionModeNV"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    coverage_reduction_mode: CoverageReductionModeNV = value("coverageReductionMode", Enum(CoverageReductionModeNV::names)),
} }
command! { CmdSetRepresentativeFragmentTestEnableNV 482 "vkCmdSetRepresentativeFragmentTestEnableNV", &["vkCmdSetRepresentativeFragmentTestEnableNV"], Recorded, State, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    representative_fragment_test_enable: Bool = value("representativeFragmentTestEnable", Bool32),
} }
command! { CreatePrivateDataSlot<'a> 483 "vkCreatePrivateDataSlot", &["vkCreatePrivateDataSlot", "vkCreatePrivateDataSlotEXT"], Device, Other, by(Some(3), &["VK_EXT_private_data"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, PrivateDataSlotCreateInfo<'a>> = pointer("pCreateInfo", Struct(&PrivateDataSlotCreateInfo)).required(),
    allocator: Address = value("pAllocator", Opaque),
    private_data_slot: Pointer<'a, PrivateDataSlotId> = pointer("pPrivateDataSlot", Handle(PrivateDataSlotId::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyPrivateDataSlot 484 "vkDestroyPrivateDataSlot", &["vkDestroyPrivateDataSlot", "vkDestroyPrivateDataSlotEXT"], Device, Other, by(Some(3), &["VK_EXT_private_data"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    private_data_slot: PrivateDataSlotId = value("privateDataSlot", Handle(PrivateDataSlotId::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { SetPrivateData 485 "vkSetPrivateData", &["vkSetPrivateData", "vkSetPrivateDataEXT"], Device, Other, by(Some(3), &["VK_EXT_private_data"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    object_type: ObjectType = value("objectType", Enum(ObjectType::names)),
    object_handle: u64 = value("objectHandle", AnyHandle(1)),
    private_data_slot: PrivateDataSlotId = value("privateDataSlot", Handle(PrivateDataSlotId::KIND)).required(),
    data: u64 = value("data", U64),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPrivateData<'a> 486 "vkGetPrivateData", &["vkGetPrivateData", "vkGetPrivateDataEXT"], Device, Other, by(Some(3), &["VK_EXT_private_data"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    object_type: ObjectType = value("objectType", Enum(ObjectType::names)),
    object_handle: u64 = value("objectHandle", AnyHandle(1)),
    private_data_slot: PrivateDataSlotId = value("privateDataSlot", Handle(PrivateDataSlotId::KIND)).required(),
    data: Pointer<'a, u64> = pointer("pData", U64).required().role(Retrieved),
} }
command! { CmdCopyBuffer2<'a> 487 "vkCmdCopyBuffer2", &["vkCmdCopyBuffer2", "vkCmdCopyBuffer2KHR"], Recorded, Action, by(Some(3), &["VK_KHR_copy_commands2"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    copy_buffer_info: Pointer<'a, CopyBufferInfo2<'a>> = pointer("pCopyBufferInfo", Struct(&CopyBufferInfo2)).required(),
} }
command! { CmdCopyImage2<'a> 488 "vkCmdCopyImage2", &["vkCmdCopyImage2", "vkCmdCopyImage2KHR"], Recorded, Action, by(Some(3), &["VK_KHR_copy_commands2"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    copy_image_info: Pointer<'a, CopyImageInfo2<'a>> = pointer("pCopyImageInfo", Struct(&CopyImageInfo2)).required(),
} }
command! { CmdBlitImage2<'a> 489 "vkCmdBlitImage2", &["vkCmdBlitImage2", "vkCmdBlitImage2KHR"], Recorded, Action, by(Some(3), &["VK_KHR_copy_commands2"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    blit_image_info: Pointer<'a, BlitImageInfo2<'a>> = pointer("pBlitImageInfo", Struct(&BlitImageInfo2)).required(),
} }
command! { CmdCopyBufferToImage2<'a> 490 "vkCmdCopyBufferToImage2", &["vkCmdCopyBufferToImage2", "vkCmdCopyBufferToImage2KHR"], Recorded, Action, by(Some(3), &["VK_KHR_copy_commands2"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    copy_buffer_to_image_info: Pointer<'a, CopyBufferToImageInfo2<'a>> = pointer("pCopyBufferToImageInfo", Struct(&CopyBufferToImageInfo2)).required(),
} }
command! { CmdCopyImageToBuffer2<'a> 491 "vkCmdCopyImageToBuffer2", &["vkCmdCopyImageToBuffer2", "vkCmdCopyImageToBuffer2KHR"], Recorded, Action, by(Some(3), &["VK_KHR_copy_commands2"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    copy_image_to_buffer_info: Pointer<'a, CopyImageToBufferInfo2<'a>> = pointer("pCopyImageToBufferInfo", Struct(&CopyImageToBufferInfo2)).required(),
} }
command! { CmdResolveImage2<'a> 492 "vkCmdResolveImage2", &["vkCmdResolveImage2", "vkCmdResolveImage2KHR"], Recorded, Action, by(Some(3), &["VK_KHR_copy_commands2"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    resolve_image_info: Pointer<'a, ResolveImageInfo2<'a>> = pointer("pResolveImageInfo", Struct(&ResolveImageInfo2)).required(),
} }
command! { CmdSetFragmentShadingRateKHR<'a> 493 "vkCmdSetFragmentShadingRateKHR", &["vkCmdSetFragmentShadingRateKHR"], Recorded, State, by(None, &["VK_KHR_fragment_shading_rate"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    fragment_size: Pointer<'a, Extent2D> = pointer("pFragmentSize", Struct(&Extent2D)).required(),
    combiner_ops: Array<'a, FragmentShadingRateCombinerOpKHR> = array("combinerOps", Enum(FragmentShadingRateCombinerOpKHR::names), Always(2)),
} }
command! { GetPhysicalDeviceFragmentShadingRatesKHR<'a> 494 "vkGetPhysicalDeviceFragmentShadingRatesKHR", &["vkGetPhysicalDeviceFragmentShadingRatesKHR"], Instance, Other, by(None, &["VK_KHR_fragment_shading_rate"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    fragment_shading_rate_count: Pointer<'a, u32> = pointer("pFragmentShadingRateCount", U32).required().role(Retrieved),
    fragment_shading_rates: Array<'a, PhysicalDeviceFragmentShadingRateKHR<'a>> = array("pFragmentShadingRates", Struct(&PhysicalDeviceFragmentShadingRateKHR), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdSetFragmentShadingRateEnumNV<'a> 495 "vkCmdSetFragmentShadingRateEnumNV", &["vkCmdSetFragmentShadingRateEnumNV"], Recorded, State, by(None, &["VK_NV_fragment_shading_rate_enums"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    shading_rate: FragmentShadingRateNV = value("shadingRate", Enum(FragmentShadingRateNV::names)),
    combiner_ops: Array<'a, FragmentShadingRateCombinerOpKHR> = array("combinerOps", Enum(FragmentShadingRateCombinerOpKHR::names), Always(2)),
} }
command! { GetAccelerationStructureBuildSizesKHR<'a> 496 "vkGetAccelerationStructureBuildSizesKHR", &["vkGetAccelerationStructureBuildSizesKHR"], Device, Other, by(None, &["VK_KHR_acceleration_structure"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    build_type: AccelerationStructureBuildTypeKHR = value("buildType", Enum(AccelerationStructureBuildTypeKHR::names)),
    build_info: Pointer<'a, AccelerationStructureBuildGeometryInfoKHR<'a>> = pointer("pBuildInfo", Struct(&AccelerationStructureBuildGeometryInfoKHR)).required(),
    max_primitive_counts: Array<'a, u32> = array("pMaxPrimitiveCounts", U32, InMember(2, 7)),
    size_info: Pointer<'a, AccelerationStructureBuildSizesInfoKHR<'a>> = pointer("pSizeInfo", Struct(&AccelerationStructureBuildSizesInfoKHR)).required().role(Retrieved),
} }
command! { CmdSetVertexInputEXT<'a> 497 "vkCmdSetVertexInputEXT", &["vkCmdSetVertexInputEXT"], Recorded, State, by(None, &["VK_EXT_shader_object", "VK_EXT_vertex_input_dynamic_state"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    vertex_binding_description_count: u32 = value("vertexBindingDescriptionCount", U32),
    vertex_binding_descriptions: Array<'a, VertexInputBindingDescription2EXT<'a>> = array("pVertexBindingDescriptions", Struct(&VertexInputBindingDescription2EXT), InField(1)).required(),
    vertex_attribute_description_count: u32 = value("vertexAttributeDescriptionCount", U32),
    vertex_attribute_descriptions: Array<'a, VertexInputAttributeDescription2EXT<'a>> = array("pVertexAttributeDescriptions", Struct(&VertexInputAttributeDescription2EXT), InField(3)).required(),
} }
command! { CmdSetColorWriteEnableEXT<'a> 498 "vkCmdSetColorWriteEnableEXT", &["vkCmdSetColorWriteEnableEXT"], Recorded, State, by(None, &["VK_EXT_color_write_enable"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    attachment_count: u32 = value("attachmentCount", U32),
    color_write_enables: Array<'a, Bool> = array("pColorWriteEnables", Bool32, InField(1)).required(),
} }
command! { CmdSetEvent2<'a> 499 "vkCmdSetEvent2", &["vkCmdSetEvent2", "vkCmdSetEvent2KHR"], Recorded, Synchronization, by(Some(3), &["VK_KHR_synchronization2"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    event: EventId = value("event", Handle(EventId::KIND)).required(),
    dependency_info: Pointer<'a, DependencyInfo<'a>> = pointer("pDependencyInfo", Struct(&DependencyInfo)).required(),
} }
command! { CmdResetEvent2 500 "vkCmdResetEvent2", &["vkCmdResetEvent2", "vkCmdResetEvent2KHR"], Recorded, Synchronization, by(Some(3), &["VK_KHR_synchronization2"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    event: EventId = value("event", Handle(EventId::KIND)).required(),
    stage_mask: PipelineStageFlags2 = value("stageMask", Flags64(PipelineStageFlags2::names)),
} }
command! { CmdWaitEvents2<'a> 501 "vkCmdWaitEvents2", &["vkCmdWaitEvents2", "vkCmdWaitEvents2KHR"], Recorded, Synchronization, by(Some(3), &["VK_KHR_synchronization2"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    event_count: u32 = value("eventCount", U32),
    events: Array<'a, EventId> = array("pEvents", Handle(EventId::KIND), InField(1)).required(),
    dependency_infos: Array<'a, DependencyInfo<'a>> = array("pDependencyInfos", Struct(&DependencyInfo), InField(1)).required(),
} }
command! { CmdPipelineBarrier2<'a> 502 "vkCmdPipelineBarrier2", &["vkCmdPipelineBarrier2", "vkCmdPipelineBarrier2KHR"], Recorded, Synchronization, by(Some(3), &["VK_KHR_synchronization2"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    dependency_info: Pointer<'a, DependencyInfo<'a>> = pointer("pDependencyInfo", Struct(&DependencyInfo)).required(),
} }
command! { QueueSubmit2<'a> 503 "vkQueueSubmit2", &["vkQueueSubmit2", "vkQueueSubmit2KHR"], Device, Other, by(Some(3), &["VK_KHR_synchronization2"]), {
    queue: QueueId = value("queue", Handle(QueueId::KIND)).required(),
    submit_count: u32 = value("submitCount", U32),
    submits: Array<'a, SubmitInfo2<'a>> = array("pSubmits", Struct(&SubmitInfo2), InField(1)).required(),
    fence: FenceId = value("fence", Handle(FenceId::KIND)),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdWriteTimestamp2 504 "vkCmdWriteTimestamp2", &["vkCmdWriteTimestamp2", "vkCmdWriteTimestamp2KHR"], Recorded, Action, by(Some(3), &["VK_KHR_synchronization2"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    stage: PipelineStageFlags2 = value("stage", Flags64(PipelineStageFlags2::names)),
    query_pool: QueryPoolId = value("queryPool", Handle(QueryPoolId::KIND)).required(),
    query: u32 = value("query", U32),
} }
command! { CmdWriteBufferMarker2AMD 505 "vkCmdWriteBufferMarker2AMD", &["vkCmdWriteBufferMarker2AMD"], Recorded, Action, by(None, &["VK_AMD_buffer_marker"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    stage: PipelineStageFlags2 = value("stage", Flags64(PipelineStageFlags2::names)),
    dst_buffer: BufferId = value("dstBuffer", Handle(BufferId::KIND)).required(),
    dst_offset: u64 = value("dstOffset", U64),
    marker: u32 = value("marker", U32),
} }
command! { GetQueueCheckpointData2NV<'a> 506 "vkGetQueueCheckpointData2NV", &["vkGetQueueCheckpointData2NV"], Device, Other, by(None, &["VK_NV_device_diagnostic_checkpoints"]), {
    queue: QueueId = value("queue", Handle(QueueId::KIND)).required(),
    checkpoint_data_count: Pointer<'a, u32> = pointer("pCheckpointDataCount", U32).required().role(Retrieved),
    checkpoint_data: Array<'a, CheckpointData2NV<'a>> = array("pCheckpointData", Struct(&CheckpointData2NV), InField(1)).role(Retrieved),
} }
command! { CopyMemoryToImage<'a> 507 "vkCopyMemoryToImage", &["vkCopyMemoryToImage", "vkCopyMemoryToImageEXT"], Device, Other, by(Some(4), &["VK_EXT_host_image_copy"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    copy_memory_to_image_info: Pointer<'a, CopyMemoryToImageInfo<'a>> = pointer("pCopyMemoryToImageInfo", Struct(&CopyMemoryToImageInfo)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CopyImageToMemory<'a> 508 "vkCopyImageToMemory", &["vkCopyImageToMemory", "vkCopyImageToMemoryEXT"], Device, Other, by(Some(4), &["VK_EXT_host_image_copy"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    copy_image_to_memory_info: Pointer<'a, CopyImageToMemoryInfo<'a>> = pointer("pCopyImageToMemoryInfo", Struct(&CopyImageToMemoryInfo)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CopyImageToImage<'a> 509 "vkCopyImageToImage", &["vkCopyImageToImage", "vkCopyImageToImageEXT"], Device, Other, by(Some(4), &["VK_EXT_host_image_copy"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    copy_image_to_image_info: Pointer<'a, CopyImageToImageInfo<'a>> = pointer("pCopyImageToImageInfo", Struct(&CopyImageToImageInfo)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { TransitionImageLayout<'a> 510 "vkTransitionImageLayout", &["vkTransitionImageLayout", "vkTransitionImageLayoutEXT"], Device, Other, by(Some(4), &["VK_EXT_host_image_copy"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    transition_count: u32 = value("transitionCount", U32),
    transitions: Array<'a, HostImageLayoutTransitionInfo<'a>> = array("pTransitions", Struct(&HostImageLayoutTransitionInfo), InField(1)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdDecompressMemoryNV<'a> 511 "vkCmdDecompressMemoryNV", &["vkCmdDecompressMemoryNV"], Recorded, Action, by(None, &["VK_NV_memory_decompression"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    decompress_region_count: u32 = value("decompressRegionCount", U32),
    decompress_memory_regions: Array<'a, DecompressMemoryRegionNV> = array("pDecompressMemoryRegions", Struct(&DecompressMemoryRegionNV), InField(1)).required(),
} }
command! { CmdDecompressMemoryIndirectCountNV 512 "vkCmdDecompressMemoryIndirectCountNV", &["vkCmdDecompressMemoryIndirectCountNV"], Recorded, Action, by(None, &["VK_NV_memory_decompression"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    indirect_commands_address: u64 = value("indirectCommandsAddress", DeviceAddress),
    indirect_commands_count_address: u64 = value("indirectCommandsCountAddress", DeviceAddress),
    stride: u32 = value("stride", U32),
} }
command! { GetPartitionedAccelerationStructuresBuildSizesNV<'a> 513 "vkGetPartitionedAccelerationStructuresBuildSizesNV", &["vkGetPartitionedAccelerationStructuresBuildSizesNV"], Device, Other, by(None, &["VK_NV_partitioned_acceleration_structure"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, PartitionedAccelerationStructureInstancesInputNV<'a>> = pointer("pInfo", Struct(&PartitionedAccelerationStructureInstancesInputNV)).required(),
    size_info: Pointer<'a, AccelerationStructureBuildSizesInfoKHR<'a>> = pointer("pSizeInfo", Struct(&AccelerationStructureBuildSizesInfoKHR)).required().role(Retrieved),
} }
command! { CmdBuildPartitionedAccelerationStructuresNV<'a> 514 "vkCmdBuildPartitionedAccelerationStructuresNV", &["vkCmdBuildPartitionedAccelerationStructuresNV"], Recorded, Action, by(None, &["VK_NV_partitioned_acceleration_structure"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    build_info: Pointer<'a, BuildPartitionedAccelerationStructureInfoNV<'a>> = pointer("pBuildInfo", Struct(&BuildPartitionedAccelerationStructureInfoNV)).required(),
} }
command! { CmdDecompressMemoryEXT<'a> 515 "vkCmdDecompressMemoryEXT", &["vkCmdDecompressMemoryEXT"], Recorded, Action, by(None, &["VK_EXT_memory_decompression"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    decompress_memory_info_ext: Pointer<'a, DecompressMemoryInfoEXT<'a>> = pointer("pDecompressMemoryInfoEXT", Struct(&DecompressMemoryInfoEXT)).required(),
} }
command! { CmdDecompressMemoryIndirectCountEXT 516 "vkCmdDecompressMemoryIndirectCountEXT", &["vkCmdDecompressMemoryIndirectCountEXT"], Recorded, Action, by(None, &["VK_EXT_memory_decompression"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    decompression_method: MemoryDecompressionMethodFlagsEXT = value("decompressionMethod", Flags64(MemoryDecompressionMethodFlagsEXT::names)),
    indirect_commands_address: u64 = value("indirectCommandsAddress", DeviceAddress),
    indirect_commands_count_address: u64 = value("indirectCommandsCountAddress", DeviceAddress),
    max_decompression_count: u32 = value("maxDecompressionCount", U32),
    stride: u32 = value("stride", U32),
} }
command! { CreateCuModuleNVX<'a> 517 "vkCreateCuModuleNVX", &["vkCreateCuModuleNVX"], Device, Other, by(None, &["VK_NVX_binary_import"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, CuModuleCreateInfoNVX<'a>> = pointer("pCreateInfo", Struct(&CuModuleCreateInfoNVX)).required(),
    allocator: Address = value("pAllocator", Opaque),
    module: Pointer<'a, CuModuleIdNVX> = pointer("pModule", Handle(CuModuleIdNVX::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateCuFunctionNVX<'a> 518 "vkCreateCuFunctionNVX", &["vkCreateCuFunctionNVX"], Device, Other, by(None, &["VK_NVX_binary_import"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, CuFunctionCreateInfoNVX<'a>> = pointer("pCreateInfo", Struct(&CuFunctionCreateInfoNVX)).required(),
    allocator: Address = value("pAllocator", Opaque),
    function: Pointer<'a, CuFunctionIdNVX> = pointer("pFunction", Handle(CuFunctionIdNVX::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyCuModuleNVX 519 "vkDestroyCuModuleNVX", &["vkDestroyCuModuleNVX"], Device, Other, by(None, &["VK_NVX_binary_import"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    module: CuModuleIdNVX = value("module", Handle(CuModuleIdNVX::KIND)).required().role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { DestroyCuFunctionNVX 520 "vkDestroyCuFunctionNVX", &["vkDestroyCuFunctionNVX"], Device, Other, by(None, &["VK_NVX_binary_import"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    function: CuFunctionIdNVX = value("function", Handle(CuFunctionIdNVX::KIND)).required().role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CmdCuLaunchKernelNVX<'a> 521 "vkCmdCuLaunchKernelNVX", &["vkCmdCuLaunchKernelNVX"], Recorded, Action, by(None, &["VK_NVX_binary_import"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    launch_info: Pointer<'a, CuLaunchInfoNVX<'a>> = pointer("pLaunchInfo", Struct(&CuLaunchInfoNVX)).required(),
} }
command! { GetDescriptorSetLayoutSizeEXT<'a> 522 "vkGetDescriptorSetLayoutSizeEXT", &["vkGetDescriptorSetLayoutSizeEXT"], Device, Other, by(None, &["VK_EXT_descriptor_buffer"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    layout: DescriptorSetLayoutId = value("layout", Handle(DescriptorSetLayoutId::KIND)).required(),
    layout_size_in_bytes: Pointer<'a, u64> = pointer("pLayoutSizeInBytes", U64).required().role(Retrieved),
} }
command! { GetDescriptorSetLayoutBindingOffsetEXT<'a> 523 "vkGetDescriptorSetLayoutBindingOffsetEXT", &["vkGetDescriptorSetLayoutBindingOffsetEXT"], Device, Other, by(None, &["VK_EXT_descriptor_buffer"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    layout: DescriptorSetLayoutId = value("layout", Handle(DescriptorSetLayoutId::KIND)).required(),
    binding: u32 = value("binding", U32),
    offset: Pointer<'a, u64> = pointer("pOffset", U64).required().role(Retrieved),
} }
command! { GetDescriptorEXT<'a> 524 "vkGetDescriptorEXT", &["vkGetDescriptorEXT"], Device, Other, by(None, &["VK_EXT_descriptor_buffer"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    descriptor_info: Pointer<'a, DescriptorGetInfoEXT<'a>> = pointer("pDescriptorInfo", Struct(&DescriptorGetInfoEXT)).required(),
    data_size: usize = value("dataSize", Size),
    descriptor: Array<'a, u8> = array("pDescriptor", U8, InField(2)).required().role(Retrieved),
} }
command! { CmdBindDescriptorBuffersEXT<'a> 525 "vkCmdBindDescriptorBuffersEXT", &["vkCmdBindDescriptorBuffersEXT"], Recorded, State, by(None, &["VK_EXT_descriptor_buffer"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    buffer_count: u32 = value("bufferCount", U32),
    binding_infos: Array<'a, DescriptorBufferBindingInfoEXT<'a>> = array("pBindingInfos", Struct(&DescriptorBufferBindingInfoEXT), InField(1)).required(),
} }
command! { CmdSetDescriptorBufferOffsetsEXT<'a> 526 "vkCmdSetDescriptorBufferOffsetsEXT", &["vkCmdSetDescriptorBufferOffsetsEXT"], Recorded, State, by(None, &["VK_EXT_descriptor_buffer"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    pipeline_bind_point: PipelineBindPoint = value("pipelineBindPoint", Enum(PipelineBindPoint::names)),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)).required(),
    first_set: u32 = value("firstSet", U32),
    set_count: u32 = value("setCount", U32),
    buffer_indices: Array<'a, u32> = array("pBufferIndices", U32, InField(4)).required(),
    offsets: Array<'a, u64> = array("pOffsets", U64, InField(4)).required(),
} }
command! { CmdBindDescriptorBufferEmbeddedSamplersEXT 527 "vkCmdBindDescriptorBufferEmbeddedSamplersEXT", &["vkCmdBindDescriptorBufferEmbeddedSamplersEXT"], Recorded, State, by(None, &["VK_EXT_descriptor_buffer"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    pipeline_bind_point: PipelineBindPoint = value("pipelineBindPoint", Enum(PipelineBindPoint::names)),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)).required(),
    set: u32 = value("set", U32),
} }
command! { GetBufferOpaqueCaptureDescriptorDataEXT<'a> 528 "vkGetBufferOpaqueCaptureDescriptorDataEXT", &["vkGetBufferOpaqueCaptureDescriptorDataEXT"], Device, Other, by(None, &["VK_EXT_descriptor_buffer"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, BufferCaptureDescriptorDataInfoEXT<'a>> = pointer("pInfo", Struct(&BufferCaptureDescriptorDataInfoEXT)).required(),
    data: Address = value("pData", Opaque),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetImageOpaqueCaptureDescriptorDataEXT<'a> 529 "vkGetImageOpaqueCaptureDescriptorDataEXT", &["vkGetImageOpaqueCaptureDescriptorDataEXT"], Device, Other, by(None, &["VK_EXT_descriptor_buffer"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, ImageCaptureDescriptorDataInfoEXT<'a>> = pointer("pInfo", Struct(&ImageCaptureDescriptorDataInfoEXT)).required(),
    data: Address = value("pData", Opaque),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetImageViewOpaqueCaptureDescriptorDataEXT<'a> 530 "vkGetImageViewOpaqueCaptureDescriptorDataEXT", &["vkGetImageViewOpaqueCaptureDescriptorDataEXT"], Device, Other, by(None, &["VK_EXT_descriptor_buffer"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, ImageViewCaptureDescriptorDataInfoEXT<'a>> = pointer("pInfo", Struct(&ImageViewCaptureDescriptorDataInfoEXT)).required(),
    data: Address = value("pData", Opaque),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetSamplerOpaqueCaptureDescriptorDataEXT<'a> 531 "vkGetSamplerOpaqueCaptureDescriptorDataEXT", &["vkGetSamplerOpaqueCaptureDescriptorDataEXT"], Device, Other, by(None, &["VK_EXT_descriptor_buffer"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, SamplerCaptureDescriptorDataInfoEXT<'a>> = pointer("pInfo", Struct(&SamplerCaptureDescriptorDataInfoEXT)).required(),
    data: Address = value("pData", Opaque),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetAccelerationStructureOpaqueCaptureDescriptorDataEXT<'a> 532 "vkGetAccelerationStructureOpaqueCaptureDescriptorDataEXT", &["vkGetAccelerationStructureOpaqueCaptureDescriptorDataEXT"], Device, Other, by(None, &["VK_EXT_descriptor_buffer"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, AccelerationStructureCaptureDescriptorDataInfoEXT<'a>> = pointer("pInfo", Struct(&AccelerationStructureCaptureDescriptorDataInfoEXT)).required(),
    data: Address = value("pData", Opaque),
} -> result: Result = value("result", Enum(Result::names)) }
command! { SetDeviceMemoryPriorityEXT 533 "vkSetDeviceMemoryPriorityEXT", &["vkSetDeviceMemoryPriorityEXT"], Device, Other, by(None, &["VK_EXT_pageable_device_local_memory"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    priority: f32 = value("priority", F32),
} }
command! { AcquireDrmDisplayEXT 534 "vkAcquireDrmDisplayEXT", &["vkAcquireDrmDisplayEXT"], Instance, Other, by(None, &["VK_EXT_acquire_drm_display"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    drm_fd: i32 = value("drmFd", I32),
    display: DisplayIdKHR = value("display", Handle(DisplayIdKHR::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDrmDisplayEXT<'a> 535 "vkGetDrmDisplayEXT", &["vkGetDrmDisplayEXT"], Instance, Other, by(None, &["VK_EXT_acquire_drm_display"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    drm_fd: i32 = value("drmFd", I32),
    connector_id: u32 = value("connectorId", U32),
    display: Pointer<'a, DisplayIdKHR> = pointer("display", Handle(DisplayIdKHR::KIND)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { WaitForPresent2KHR<'a> 536 "vkWaitForPresent2KHR", &["vkWaitForPresent2KHR"], Device, Other, by(None, &["VK_KHR_present_wait2"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    present_wait2_info: Pointer<'a, PresentWait2InfoKHR<'a>> = pointer("pPresentWait2Info", Struct(&PresentWait2InfoKHR)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { WaitForPresentKHR 537 "vkWaitForPresentKHR", &["vkWaitForPresentKHR"], Device, Other, by(None, &["VK_KHR_present_wait"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    present_id: u64 = value("presentId", U64),
    timeout: u64 = value("timeout", U64),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateBufferCollectionFUCHSIA<'a> 538 "vkCreateBufferCollectionFUCHSIA", &["vkCreateBufferCollectionFUCHSIA"], Device, Other, by(None, &["VK_FUCHSIA_buffer_collection"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, BufferCollectionCreateInfoFUCHSIA<'a>> = pointer("pCreateInfo", Struct(&BufferCollectionCreateInfoFUCHSIA)).required(),
    allocator: Address = value("pAllocator", Opaque),
    collection: Pointer<'a, BufferCollectionIdFUCHSIA> = pointer("pCollection", Handle(BufferCollectionIdFUCHSIA::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { SetBufferCollectionBufferConstraintsFUCHSIA<'a> 539 "vkSetBufferCollectionBufferConstraintsFUCHSIA", &["vkSetBufferCollectionBufferConstraintsFUCHSIA"], Device, Other, by(None, &["VK_FUCHSIA_buffer_collection"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    collection: BufferCollectionIdFUCHSIA = value("collection", Handle(BufferCollectionIdFUCHSIA::KIND)).required(),
    buffer_constraints_info: Pointer<'a, BufferConstraintsInfoFUCHSIA<'a>> = pointer("pBufferConstraintsInfo", Struct(&BufferConstraintsInfoFUCHSIA)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { SetBufferCollectionImageConstraintsFUCHSIA<'a> 540 "vkSetBufferCollectionImageConstraintsFUCHSIA", &["vkSetBufferCollectionImageConstraintsFUCHSIA"], Device, Other, by(None, &["VK_FUCHSIA_buffer_collection"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    collection: BufferCollectionIdFUCHSIA = value("collection", Handle(BufferCollectionIdFUCHSIA::KIND)).required(),
    image_constraints_info: Pointer<'a, ImageConstraintsInfoFUCHSIA<'a>> = pointer("pImageConstraintsInfo", Struct(&ImageConstraintsInfoFUCHSIA)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyBufferCollectionFUCHSIA 541 "vkDestroyBufferCollectionFUCHSIA", &["vkDestroyBufferCollectionFUCHSIA"], Device, Other, by(None, &["VK_FUCHSIA_buffer_collection"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    collection: BufferCollectionIdFUCHSIA = value("collection", Handle(BufferCollectionIdFUCHSIA::KIND)).required().role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { GetBufferCollectionPropertiesFUCHSIA<'a> 542 "vkGetBufferCollectionPropertiesFUCHSIA", &["vkGetBufferCollectionPropertiesFUCHSIA"], Device, Other, by(None, &["VK_FUCHSIA_buffer_collection"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    collection: BufferCollectionIdFUCHSIA = value("collection", Handle(BufferCollectionIdFUCHSIA::KIND)).required(),
    properties: Pointer<'a, BufferCollectionPropertiesFUCHSIA<'a>> = pointer("pProperties", Struct(&BufferCollectionPropertiesFUCHSIA)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateCudaModuleNV<'a> 543 "vkCreateCudaModuleNV", &["vkCreateCudaModuleNV"], Device, Other, by(None, &["VK_NV_cuda_kernel_launch"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, CudaModuleCreateInfoNV<'a>> = pointer("pCreateInfo", Struct(&CudaModuleCreateInfoNV)).required(),
    allocator: Address = value("pAllocator", Opaque),
    module: Pointer<'a, CudaModuleIdNV> = pointer("pModule", Handle(CudaModuleIdNV::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetCudaModuleCacheNV<'a> 544 "vkGetCudaModuleCacheNV", &["vkGetCudaModuleCacheNV"], Device, Other, by(None, &["VK_NV_cuda_kernel_launch"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    module: CudaModuleIdNV = value("module", Handle(CudaModuleIdNV::KIND)).required(),
    cache_size: Pointer<'a, usize> = pointer("pCacheSize", Size).required().role(Retrieved),
    cache_data: Array<'a, u8> = array("pCacheData", U8, InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateCudaFunctionNV<'a> 545 "vkCreateCudaFunctionNV", &["vkCreateCudaFunctionNV"], Device, Other, by(None, &["VK_NV_cuda_kernel_launch"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, CudaFunctionCreateInfoNV<'a>> = pointer("pCreateInfo", Struct(&CudaFunctionCreateInfoNV)).required(),
    allocator: Address = value("pAllocator", Opaque),
    function: Pointer<'a, CudaFunctionIdNV> = pointer("pFunction", Handle(CudaFunctionIdNV::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyCudaModuleNV 546 "vkDestroyCudaModuleNV", &["vkDestroyCudaModuleNV"], Device, Other, by(None, &["VK_NV_cuda_kernel_launch"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    module: CudaModuleIdNV = value("module", Handle(CudaModuleIdNV::KIND)).required().role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { DestroyCudaFunctionNV 547 "vkDestroyCudaFunctionNV", &["vkDestroyCudaFunctionNV"], Device, Other, by(None, &["VK_NV_cuda_kernel_launch"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    function: CudaFunctionIdNV = value("function", Handle(CudaFunctionIdNV::KIND)).required().role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CmdCudaLaunchKernelNV<'a> 548 "vkCmdCudaLaunchKernelNV", &["vkCmdCudaLaunchKernelNV"], Recorded, Action, by(None, &["VK_NV_cuda_kernel_launch"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    launch_info: Pointer<'a, CudaLaunchInfoNV<'a>> = pointer("pLaunchInfo", Struct(&CudaLaunchInfoNV)).required(),
} }
command! { CmdBeginRendering<'a> 549 "vkCmdBeginRendering", &["vkCmdBeginRendering", "vkCmdBeginRenderingKHR"], Recorded, Action, by(Some(3), &["VK_KHR_dynamic_rendering"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    rendering_info: Pointer<'a, RenderingInfo<'a>> = pointer("pRenderingInfo", Struct(&RenderingInfo)).required(),
} }
command! { CmdEndRendering 550 "vkCmdEndRendering", &["vkCmdEndRendering", "vkCmdEndRenderingKHR"], Recorded, Action, by(Some(3), &["VK_KHR_dynamic_rendering"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
} }
command! { CmdEndRendering2KHR<'a> 551 "vkCmdEndRendering2KHR", &["vkCmdEndRendering2KHR", "vkCmdEndRendering2EXT"], Recorded, Action, by(None, &["VK_EXT_fragment_density_map_offset", "VK_KHR_maintenance10"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    rendering_end_info: Pointer<'a, RenderingEndInfoKHR<'a>> = pointer("pRenderingEndInfo", Struct(&RenderingEndInfoKHR)),
} }
command! { GetDescriptorSetLayoutHostMappingInfoVALVE<'a> 552 "vkGetDescriptorSetLayoutHostMappingInfoVALVE", &["vkGetDescriptorSetLayoutHostMappingInfoVALVE"], Device, Other, by(None, &["VK_VALVE_descriptor_set_host_mapping"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    binding_reference: Pointer<'a, DescriptorSetBindingReferenceVALVE<'a>> = pointer("pBindingReference", Struct(&DescriptorSetBindingReferenceVALVE)).required(),
    host_mapping: Pointer<'a, DescriptorSetLayoutHostMappingInfoVALVE<'a>> = pointer("pHostMapping", Struct(&DescriptorSetLayoutHostMappingInfoVALVE)).required().role(Retrieved),
} }
command! { GetDescriptorSetHostMappingVALVE<'a> 553 "vkGetDescriptorSetHostMappingVALVE", &["vkGetDescriptorSetHostMappingVALVE"], Device, Other, by(None, &["VK_VALVE_descriptor_set_host_mapping"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    descriptor_set: DescriptorSetId = value("descriptorSet", Handle(DescriptorSetId::KIND)).required(),
    data: Pointer<'a, Address> = pointer("ppData", Opaque).required().role(Retrieved),
} }
command! { CreateMicromapEXT<'a> 554 "vkCreateMicromapEXT", &["vkCreateMicromapEXT"], Device, Other, by(None, &["VK_EXT_opacity_micromap"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, MicromapCreateInfoEXT<'a>> = pointer("pCreateInfo", Struct(&MicromapCreateInfoEXT)).required(),
    allocator: Address = value("pAllocator", Opaque),
    micromap: Pointer<'a, MicromapIdEXT> = pointer("pMicromap", Handle(MicromapIdEXT::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdBuildMicromapsEXT<'a> 555 "vkCmdBuildMicromapsEXT", &["vkCmdBuildMicromapsEXT"], Recorded, Action, by(None, &["VK_EXT_opacity_micromap"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info_count: u32 = value("infoCount", U32),
    infos: Array<'a, MicromapBuildInfoEXT<'a>> = array("pInfos", Struct(&MicromapBuildInfoEXT), InField(1)).required(),
} }
command! { BuildMicromapsEXT<'a> 556 "vkBuildMicromapsEXT", &["vkBuildMicromapsEXT"], Device, Other, by(None, &["VK_EXT_opacity_micromap"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    deferred_operation: DeferredOperationIdKHR = value("deferredOperation", Handle(DeferredOperationIdKHR::KIND)),
    info_count: u32 = value("infoCount", U32),
    infos: Array<'a, MicromapBuildInfoEXT<'a>> = array("pInfos", Struct(&MicromapBuildInfoEXT), InField(2)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyMicromapEXT 557 "vkDestroyMicromapEXT", &["vkDestroyMicromapEXT"], Device, Other, by(None, &["VK_EXT_opacity_micromap"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    micromap: MicromapIdEXT = value("micromap", Handle(MicromapIdEXT::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CmdCopyMicromapEXT<'a> 558 "vkCmdCopyMicromapEXT", &["vkCmdCopyMicromapEXT"], Recorded, Action, by(None, &["VK_EXT_opacity_micromap"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info: Pointer<'a, CopyMicromapInfoEXT<'a>> = pointer("pInfo", Struct(&CopyMicromapInfoEXT)).required(),
} }
command! { CopyMicromapEXT<'a> 559 "vkCopyMicromapEXT", &["vkCopyMicromapEXT"], Device, Other, by(None, &["VK_EXT_opacity_micromap"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    deferred_operation: DeferredOperationIdKHR = value("deferredOperation", Handle(DeferredOperationIdKHR::KIND)),
    info: Pointer<'a, CopyMicromapInfoEXT<'a>> = pointer("pInfo", Struct(&CopyMicromapInfoEXT)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdCopyMicromapToMemoryEXT<'a> 560 "vkCmdCopyMicromapToMemoryEXT", &["vkCmdCopyMicromapToMemoryEXT"], Recorded, Action, by(None, &["VK_EXT_opacity_micromap"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info: Pointer<'a, CopyMicromapToMemoryInfoEXT<'a>> = pointer("pInfo", Struct(&CopyMicromapToMemoryInfoEXT)).required(),
} }
command! { CopyMicromapToMemoryEXT<'a> 561 "vkCopyMicromapToMemoryEXT", &["vkCopyMicromapToMemoryEXT"], Device, Other, by(None, &["VK_EXT_opacity_micromap"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    deferred_operation: DeferredOperationIdKHR = value("deferredOperation", Handle(DeferredOperationIdKHR::KIND)),
    info: Pointer<'a, CopyMicromapToMemoryInfoEXT<'a>> = pointer("pInfo", Struct(&CopyMicromapToMemoryInfoEXT)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdCopyMemoryToMicromapEXT<'a> 562 "vkCmdCopyMemoryToMicromapEXT", &["vkCmdCopyMemoryToMicromapEXT"], Recorded, Action, by(None, &["VK_EXT_opacity_micromap"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info: Pointer<'a, CopyMemoryToMicromapInfoEXT<'a>> = pointer("pInfo", Struct(&CopyMemoryToMicromapInfoEXT)).required(),
} }
command! { CopyMemoryToMicromapEXT<'a> 563 "vkCopyMemoryToMicromapEXT", &["vkCopyMemoryToMicromapEXT"], Device, Other, by(None, &["VK_EXT_opacity_micromap"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    deferred_operation: DeferredOperationIdKHR = value("deferredOperation", Handle(DeferredOperationIdKHR::KIND)),
    info: Pointer<'a, CopyMemoryToMicromapInfoEXT<'a>> = pointer("pInfo", Struct(&CopyMemoryToMicromapInfoEXT)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdWriteMicromapsPropertiesEXT<'a> 564 "vkCmdWriteMicromapsPropertiesEXT", &["vkCmdWriteMicromapsPropertiesEXT"], Recorded, Action, by(None, &["VK_EXT_opacity_micromap"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    micromap_count: u32 = value("micromapCount", U32),
    micromaps: Array<'a, MicromapIdEXT> = array("pMicromaps", Handle(MicromapIdEXT::KIND), InField(1)).required(),
    query_type: QueryType = value("queryType", Enum(QueryType::names)),
    query_pool: QueryPoolId = value("queryPool", Handle(QueryPoolId::KIND)).required(),
    first_query: u32 = value("firstQuery", U32),
} }
command! { WriteMicromapsPropertiesEXT<'a> 565 "vkWriteMicromapsPropertiesEXT", &["vkWriteMicromapsPropertiesEXT"], Device, Other, by(None, &["VK_EXT_opacity_micromap"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    micromap_count: u32 = value("micromapCount", U32),
    micromaps: Array<'a, MicromapIdEXT> = array("pMicromaps", Handle(MicromapIdEXT::KIND), InField(1)).required(),
    query_type: QueryType = value("queryType", Enum(QueryType::names)),
    data_size: usize = value("dataSize", Size),
    data: Array<'a, u8> = array("pData", U8, InField(4)).required().role(Retrieved),
    stride: usize = value("stride", Size),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDeviceMicromapCompatibilityEXT<'a> 566 "vkGetDeviceMicromapCompatibilityEXT", &["vkGetDeviceMicromapCompatibilityEXT"], Device, Other, by(None, &["VK_EXT_opacity_micromap"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    version_info: Pointer<'a, MicromapVersionInfoEXT<'a>> = pointer("pVersionInfo", Struct(&MicromapVersionInfoEXT)).required(),
    compatibility: Pointer<'a, AccelerationStructureCompatibilityKHR> = pointer("pCompatibility", Enum(AccelerationStructureCompatibilityKHR::names)).required().role(Retrieved),
} }
command! { GetMicromapBuildSizesEXT<'a> 567 "vkGetMicromapBuildSizesEXT", &["vkGetMicromapBuildSizesEXT"], Device, Other, by(None, &["VK_EXT_opacity_micromap"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    build_type: AccelerationStructureBuildTypeKHR = value("buildType", Enum(AccelerationStructureBuildTypeKHR::names)),
    build_info: Pointer<'a, MicromapBuildInfoEXT<'a>> = pointer("pBuildInfo", Struct(&MicromapBuildInfoEXT)).required(),
    size_info: Pointer<'a, MicromapBuildSizesInfoEXT<'a>> = pointer("pSizeInfo", Struct(&MicromapBuildSizesInfoEXT)).required().role(Retrieved),
} }
command! { GetShaderModuleIdentifierEXT<'a> 568 "vkGetShaderModuleIdentifierEXT", &["vkGetShaderModuleIdentifierEXT"], Device, Other, by(None, &["VK_EXT_shader_module_identifier"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    shader_module: ShaderModuleId = value("shaderModule", Handle(ShaderModuleId::KIND)).required(),
    identifier: Pointer<'a, ShaderModuleIdentifierEXT<'a>> = pointer("pIdentifier", Struct(&ShaderModuleIdentifierEXT)).required().role(Retrieved),
} }
command! { GetShaderModuleCreateInfoIdentifierEXT<'a> 569 "vkGetShaderModuleCreateInfoIdentifierEXT", &["vkGetShaderModuleCreateInfoIdentifierEXT"], Device, Other, by(None, &["VK_EXT_shader_module_identifier"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, ShaderModuleCreateInfo<'a>> = pointer("pCreateInfo", Struct(&ShaderModuleCreateInfo)).required(),
    identifier: Pointer<'a, ShaderModuleIdentifierEXT<'a>> = pointer("pIdentifier", Struct(&ShaderModuleIdentifierEXT)).required().role(Retrieved),
} }
command! { GetImageSubresourceLayout2<'a> 570 "vkGetImageSubresourceLayout2", &["vkGetImageSubresourceLayout2", "vkGetImageSubresourceLayout2EXT", "vkGetImageSubresourceLayout2KHR"], Device, Other, by(Some(4), &["VK_EXT_host_image_copy", "VK_EXT_image_compression_control", "VK_KHR_maintenance5"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    subresource: Pointer<'a, ImageSubresource2<'a>> = pointer("pSubresource", Struct(&ImageSubresource2)).required(),
    layout: Pointer<'a, SubresourceLayout2<'a>> = pointer("pLayout", Struct(&SubresourceLayout2)).required().role(Retrieved),
} }
command! { GetPipelinePropertiesEXT<'a> 571 "vkGetPipelinePropertiesEXT", &["vkGetPipelinePropertiesEXT"], Device, Other, by(None, &["VK_EXT_pipeline_properties"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline_info: Pointer<'a, PipelineInfoKHR<'a>> = pointer("pPipelineInfo", Struct(&PipelineInfoKHR)).required(),
    pipeline_properties: Next<'a> = value("pPipelineProperties", Chain).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ExportMetalObjectsEXT<'a> 572 "vkExportMetalObjectsEXT", &["vkExportMetalObjectsEXT"], Device, Other, by(None, &["VK_EXT_metal_objects"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    metal_objects_info: Pointer<'a, ExportMetalObjectsInfoEXT<'a>> = pointer("pMetalObjectsInfo", Struct(&ExportMetalObjectsInfoEXT)).required().role(Retrieved),
} }
command! { CmdBindTileMemoryQCOM<'a> 573 "vkCmdBindTileMemoryQCOM", &["vkCmdBindTileMemoryQCOM"], Recorded, State, by(None, &["VK_QCOM_tile_memory_heap"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    tile_memory_bind_info: Pointer<'a, TileMemoryBindInfoQCOM<'a>> = pointer("pTileMemoryBindInfo", Struct(&TileMemoryBindInfoQCOM)),
} }
command! { GetFramebufferTilePropertiesQCOM<'a> 574 "vkGetFramebufferTilePropertiesQCOM", &["vkGetFramebufferTilePropertiesQCOM"], Device, Other, by(None, &["VK_QCOM_tile_properties"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    framebuffer: FramebufferId = value("framebuffer", Handle(FramebufferId::KIND)).required(),
    properties_count: Pointer<'a, u32> = pointer("pPropertiesCount", U32).required().role(Retrieved),
    properties: Array<'a, TilePropertiesQCOM<'a>> = array("pProperties", Struct(&TilePropertiesQCOM), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDynamicRenderingTilePropertiesQCOM<'a> 575 "vkGetDynamicRenderingTilePropertiesQCOM", &["vkGetDynamicRenderingTilePropertiesQCOM"], Device, Other, by(None, &["VK_QCOM_tile_properties"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    rendering_info: Pointer<'a, RenderingInfo<'a>> = pointer("pRenderingInfo", Struct(&RenderingInfo)).required(),
    properties: Pointer<'a, TilePropertiesQCOM<'a>> = pointer("pProperties", Struct(&TilePropertiesQCOM)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceOpticalFlowImageFormatsNV<'a> 576 "vkGetPhysicalDeviceOpticalFlowImageFormatsNV", &["vkGetPhysicalDeviceOpticalFlowImageFormatsNV"], Instance, Other, by(None, &["VK_NV_optical_flow"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    optical_flow_image_format_info: Pointer<'a, OpticalFlowImageFormatInfoNV<'a>> = pointer("pOpticalFlowImageFormatInfo", Struct(&OpticalFlowImageFormatInfoNV)).required(),
    format_count: Pointer<'a, u32> = pointer("pFormatCount", U32).required().role(Retrieved),
    image_format_properties: Array<'a, OpticalFlowImageFormatPropertiesNV<'a>> = array("pImageFormatProperties", Struct(&OpticalFlowImageFormatPropertiesNV), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateOpticalFlowSessionNV<'a> 577 "vkCreateOpticalFlowSessionNV", &["vkCreateOpticalFlowSessionNV"], Device, Other, by(None, &["VK_NV_optical_flow"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, OpticalFlowSessionCreateInfoNV<'a>> = pointer("pCreateInfo", Struct(&OpticalFlowSessionCreateInfoNV)).required(),
    allocator: Address = value("pAllocator", Opaque),
    session: Pointer<'a, OpticalFlowSessionIdNV> = pointer("pSession", Handle(OpticalFlowSessionIdNV::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyOpticalFlowSessionNV 578 "vkDestroyOpticalFlowSessionNV", &["vkDestroyOpticalFlowSessionNV"], Device, Other, by(None, &["VK_NV_optical_flow"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    session: OpticalFlowSessionIdNV = value("session", Handle(OpticalFlowSessionIdNV::KIND)).required().role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { BindOpticalFlowSessionImageNV 579 "vkBindOpticalFlowSessionImageNV", &["vkBindOpticalFlowSessionImageNV"], Device, Other, by(None, &["VK_NV_optical_flow"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    session: OpticalFlowSessionIdNV = value("session", Handle(OpticalFlowSessionIdNV::KIND)).required(),
    binding_point: OpticalFlowSessionBindingPointNV = value("bindingPoint", Enum(OpticalFlowSessionBindingPointNV::names)),
    view: ImageViewId = value("view", Handle(ImageViewId::KIND)),
    layout: ImageLayout = value("layout", Enum(ImageLayout::names)),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdOpticalFlowExecuteNV<'a> 580 "vkCmdOpticalFlowExecuteNV", &["vkCmdOpticalFlowExecuteNV"], Recorded, Action, by(None, &["VK_NV_optical_flow"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    session: OpticalFlowSessionIdNV = value("session", Handle(OpticalFlowSessionIdNV::KIND)).required(),
    execute_info: Pointer<'a, OpticalFlowExecuteInfoNV<'a>> = pointer("pExecuteInfo", Struct(&OpticalFlowExecuteInfoNV)).required(),
} }
command! { GetDeviceFaultInfoEXT<'a> 581 "vkGetDeviceFaultInfoEXT", &["vkGetDeviceFaultInfoEXT"], Device, Other, by(None, &["VK_EXT_device_fault"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    fault_counts: Pointer<'a, DeviceFaultCountsEXT<'a>> = pointer("pFaultCounts", Struct(&DeviceFaultCountsEXT)).required().role(Retrieved),
    fault_info: Pointer<'a, DeviceFaultInfoEXT<'a>> = pointer("pFaultInfo", Struct(&DeviceFaultInfoEXT)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDeviceFaultReportsKHR<'a> 582 "vkGetDeviceFaultReportsKHR", &["vkGetDeviceFaultReportsKHR"], Device, Other, by(None, &["VK_KHR_device_fault"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    timeout: u64 = value("timeout", U64),
    fault_counts: Pointer<'a, u32> = pointer("pFaultCounts", U32).required().role(Retrieved),
    fault_info: Array<'a, DeviceFaultInfoKHR<'a>> = array("pFaultInfo", Struct(&DeviceFaultInfoKHR), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDeviceFaultDebugInfoKHR<'a> 583 "vkGetDeviceFaultDebugInfoKHR", &["vkGetDeviceFaultDebugInfoKHR"], Device, Other, by(None, &["VK_KHR_device_fault"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    debug_info: Pointer<'a, DeviceFaultDebugInfoKHR<'a>> = pointer("pDebugInfo", Struct(&DeviceFaultDebugInfoKHR)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdSetDepthBias2EXT<'a> 584 "vkCmdSetDepthBias2EXT", &["vkCmdSetDepthBias2EXT"], Recorded, State, by(None, &["VK_EXT_depth_bias_control"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    depth_bias_info: Pointer<'a, DepthBiasInfoEXT<'a>> = pointer("pDepthBiasInfo", Struct(&DepthBiasInfoEXT)).required(),
} }
command! { ReleaseSwapchainImagesKHR<'a> 585 "vkReleaseSwapchainImagesKHR", &["vkReleaseSwapchainImagesKHR", "vkReleaseSwapchainImagesEXT"], Device, Other, by(None, &["VK_EXT_swapchain_maintenance1", "VK_KHR_swapchain_maintenance1"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    release_info: Pointer<'a, ReleaseSwapchainImagesInfoKHR<'a>> = pointer("pReleaseInfo", Struct(&ReleaseSwapchainImagesInfoKHR)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDeviceImageSubresourceLayout<'a> 586 "vkGetDeviceImageSubresourceLayout", &["vkGetDeviceImageSubresourceLayout", "vkGetDeviceImageSubresourceLayoutKHR"], Device, Other, by(Some(4), &["VK_KHR_maintenance5"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, DeviceImageSubresourceInfo<'a>> = pointer("pInfo", Struct(&DeviceImageSubresourceInfo)).required(),
    layout: Pointer<'a, SubresourceLayout2<'a>> = pointer("pLayout", Struct(&SubresourceLayout2)).required().role(Retrieved),
} }
command! { MapMemory2<'a> 587 "vkMapMemory2", &["vkMapMemory2", "vkMapMemory2KHR"], Device, Other, by(Some(4), &["VK_KHR_map_memory2"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    memory_map_info: Pointer<'a, MemoryMapInfo<'a>> = pointer("pMemoryMapInfo", Struct(&MemoryMapInfo)).required(),
    data: Pointer<'a, Address> = pointer("ppData", Opaque).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { UnmapMemory2<'a> 588 "vkUnmapMemory2", &["vkUnmapMemory2", "vkUnmapMemory2KHR"], Device, Other, by(Some(4), &["VK_KHR_map_memory2"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    memory_unmap_info: Pointer<'a, MemoryUnmapInfo<'a>> = pointer("pMemoryUnmapInfo", Struct(&MemoryUnmapInfo)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateShadersEXT<'a> 589 "vkCreateShadersEXT", &["vkCreateShadersEXT"], Device, Other, by(None, &["VK_EXT_shader_object"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info_count: u32 = value("createInfoCount", U32),
    create_infos: Array<'a, ShaderCreateInfoEXT<'a>> = array("pCreateInfos", Struct(&ShaderCreateInfoEXT), InField(1)).required(),
    allocator: Address = value("pAllocator", Opaque),
    shaders: Array<'a, ShaderIdEXT> = array("pShaders", Handle(ShaderIdEXT::KIND), InField(1)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyShaderEXT 590 "vkDestroyShaderEXT", &["vkDestroyShaderEXT"], Device, Other, by(None, &["VK_EXT_shader_object"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    shader: ShaderIdEXT = value("shader", Handle(ShaderIdEXT::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { GetShaderBinaryDataEXT<'a> 591 "vkGetShaderBinaryDataEXT", &["vkGetShaderBinaryDataEXT"], Device, Other, by(None, &["VK_EXT_shader_object"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    shader: ShaderIdEXT = value("shader", Handle(ShaderIdEXT::KIND)).required(),
    data_size: Pointer<'a, usize> = pointer("pDataSize", Size).required().role(Retrieved),
    data: Array<'a, u8> = array("pData", U8, InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdBindShadersEXT<'a> 592 "vkCmdBindShadersEXT", &["vkCmdBindShadersEXT"], Recorded, State, by(None, &["VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    stage_count: u32 = value("stageCount", U32),
    stages: Array<'a, ShaderStageFlags> = array("pStages", Enum(ShaderStageFlags::names), InField(1)).required(),
    shaders: Array<'a, ShaderIdEXT> = array("pShaders", Handle(ShaderIdEXT::KIND), InField(1)),
} }
command! { SetSwapchainPresentTimingQueueSizeEXT 593 "vkSetSwapchainPresentTimingQueueSizeEXT", &["vkSetSwapchainPresentTimingQueueSizeEXT"], Device, Other, by(None, &["VK_EXT_present_timing"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    size: u32 = value("size", U32),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetSwapchainTimingPropertiesEXT<'a> 594 "vkGetSwapchainTimingPropertiesEXT", &["vkGetSwapchainTimingPropertiesEXT"], Device, Other, by(None, &["VK_EXT_present_timing"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    swapchain_timing_properties: Pointer<'a, SwapchainTimingPropertiesEXT<'a>> = pointer("pSwapchainTimingProperties", Struct(&SwapchainTimingPropertiesEXT)).required().role(Retrieved),
    swapchain_timing_properties_counter: Pointer<'a, u64> = pointer("pSwapchainTimingPropertiesCounter", U64).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetSwapchainTimeDomainPropertiesEXT<'a> 595 "vkGetSwapchainTimeDomainPropertiesEXT", &["vkGetSwapchainTimeDomainPropertiesEXT"], Device, Other, by(None, &["VK_EXT_present_timing"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    swapchain_time_domain_properties: Pointer<'a, SwapchainTimeDomainPropertiesEXT<'a>> = pointer("pSwapchainTimeDomainProperties", Struct(&SwapchainTimeDomainPropertiesEXT)).required().role(Retrieved),
    time_domains_counter: Pointer<'a, u64> = pointer("pTimeDomainsCounter", U64).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPastPresentationTimingEXT<'a> 596 "vkGetPastPresentationTimingEXT", &["vkGetPastPresentationTimingEXT"], Device, Other, by(None, &["VK_EXT_present_timing"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    past_presentation_timing_info: Pointer<'a, PastPresentationTimingInfoEXT<'a>> = pointer("pPastPresentationTimingInfo", Struct(&PastPresentationTimingInfoEXT)).required(),
    past_presentation_timing_properties: Pointer<'a, PastPresentationTimingPropertiesEXT<'a>> = pointer("pPastPresentationTimingProperties", Struct(&PastPresentationTimingPropertiesEXT)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetScreenBufferPropertiesQNX<'a> 597 "vkGetScreenBufferPropertiesQNX", &["vkGetScreenBufferPropertiesQNX"], Device, Other, by(None, &["VK_QNX_external_memory_screen_buffer"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    buffer: Address = value("buffer", Opaque),
    properties: Pointer<'a, ScreenBufferPropertiesQNX<'a>> = pointer("pProperties", Struct(&ScreenBufferPropertiesQNX)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceCooperativeMatrixPropertiesKHR<'a> 598 "vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR", &["vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR"], Instance, Other, by(None, &["VK_KHR_cooperative_matrix"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, CooperativeMatrixPropertiesKHR<'a>> = array("pProperties", Struct(&CooperativeMatrixPropertiesKHR), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceCooperativeMatrixProperties2EXT<'a> 599 "vkGetPhysicalDeviceCooperativeMatrixProperties2EXT", &["vkGetPhysicalDeviceCooperativeMatrixProperties2EXT"], Instance, Other, by(None, &["VK_EXT_cooperative_matrix_maintenance1"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    cooperative_matrix_info: Pointer<'a, PhysicalDeviceCooperativeMatrixInfo2EXT<'a>> = pointer("pCooperativeMatrixInfo", Struct(&PhysicalDeviceCooperativeMatrixInfo2EXT)).required(),
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, CooperativeMatrixProperties2EXT<'a>> = array("pProperties", Struct(&CooperativeMatrixProperties2EXT), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetExecutionGraphPipelineScratchSizeAMDX<'a> 600 "vkGetExecutionGraphPipelineScratchSizeAMDX", &["vkGetExecutionGraphPipelineScratchSizeAMDX"], Device, Other, by(None, &["VK_AMDX_shader_enqueue"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    execution_graph: PipelineId = value("executionGraph", Handle(PipelineId::KIND)).required(),
    size_info: Pointer<'a, ExecutionGraphPipelineScratchSizeAMDX<'a>> = pointer("pSizeInfo", Struct(&ExecutionGraphPipelineScratchSizeAMDX)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetExecutionGraphPipelineNodeIndexAMDX<'a> 601 "vkGetExecutionGraphPipelineNodeIndexAMDX", &["vkGetExecutionGraphPipelineNodeIndexAMDX"], Device, Other, by(None, &["VK_AMDX_shader_enqueue"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    execution_graph: PipelineId = value("executionGraph", Handle(PipelineId::KIND)).required(),
    node_info: Pointer<'a, PipelineShaderStageNodeCreateInfoAMDX<'a>> = pointer("pNodeInfo", Struct(&PipelineShaderStageNodeCreateInfoAMDX)).required(),
    node_index: Pointer<'a, u32> = pointer("pNodeIndex", U32).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateExecutionGraphPipelinesAMDX<'a> 602 "vkCreateExecutionGraphPipelinesAMDX", &["vkCreateExecutionGraphPipelinesAMDX"], Device, Other, by(None, &["VK_AMDX_shader_enqueue"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline_cache: PipelineCacheId = value("pipelineCache", Handle(PipelineCacheId::KIND)),
    create_info_count: u32 = value("createInfoCount", U32),
    create_infos: Array<'a, ExecutionGraphPipelineCreateInfoAMDX<'a>> = array("pCreateInfos", Struct(&ExecutionGraphPipelineCreateInfoAMDX), InField(2)).required(),
    allocator: Address = value("pAllocator", Opaque),
    pipelines: Array<'a, PipelineId> = array("pPipelines", Handle(PipelineId::KIND), InField(2)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdInitializeGraphScratchMemoryAMDX 603 "vkCmdInitializeGraphScratchMemoryAMDX", &["vkCmdInitializeGraphScratchMemoryAMDX"], Recorded, Action, by(None, &["VK_AMDX_shader_enqueue"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    execution_graph: PipelineId = value("executionGraph", Handle(PipelineId::KIND)).required(),
    scratch: u64 = value("scratch", DeviceAddress),
    scratch_size: u64 = value("scratchSize", U64),
} }
command! { CmdDispatchGraphAMDX<'a> 604 "vkCmdDispatchGraphAMDX", &["vkCmdDispatchGraphAMDX"], Recorded, Action, by(None, &["VK_AMDX_shader_enqueue"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    scratch: u64 = value("scratch", DeviceAddress),
    scratch_size: u64 = value("scratchSize", U64),
    count_info: Pointer<'a, DispatchGraphCountInfoAMDX> = pointer("pCountInfo", Struct(&DispatchGraphCountInfoAMDX)).required(),
} }
command! { CmdDispatchGraphIndirectAMDX<'a> 605 "vkCmdDispatchGraphIndirectAMDX", &["vkCmdDispatchGraphIndirectAMDX"], Recorded, Action, by(None, &["VK_AMDX_shader_enqueue"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    scratch: u64 = value("scratch", DeviceAddress),
    scratch_size: u64 = value("scratchSize", U64),
    count_info: Pointer<'a, DispatchGraphCountInfoAMDX> = pointer("pCountInfo", Struct(&DispatchGraphCountInfoAMDX)).required(),
} }
command! { CmdDispatchGraphIndirectCountAMDX 606 "vkCmdDispatchGraphIndirectCountAMDX", &["vkCmdDispatchGraphIndirectCountAMDX"], Recorded, Action, by(None, &["VK_AMDX_shader_enqueue"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    scratch: u64 = value("scratch", DeviceAddress),
    scratch_size: u64 = value("scratchSize", U64),
    count_info: u64 = value("countInfo", DeviceAddress),
} }
command! { CreateGpaSessionAMD<'a> 607 "vkCreateGpaSessionAMD", &["vkCreateGpaSessionAMD"], Device, Other, by(None, &["VK_AMD_gpa_interface"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, GpaSessionCreateInfoAMD<'a>> = pointer("pCreateInfo", Struct(&GpaSessionCreateInfoAMD)).required(),
    allocator: Address = value("pAllocator", Opaque),
    gpa_session: Pointer<'a, GpaSessionIdAMD> = pointer("pGpaSession", Handle(GpaSessionIdAMD::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyGpaSessionAMD 608 "vkDestroyGpaSessionAMD", &["vkDestroyGpaSessionAMD"], Device, Other, by(None, &["VK_AMD_gpa_interface"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    gpa_session: GpaSessionIdAMD = value("gpaSession", Handle(GpaSessionIdAMD::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { SetGpaDeviceClockModeAMD<'a> 609 "vkSetGpaDeviceClockModeAMD", &["vkSetGpaDeviceClockModeAMD"], Device, Other, by(None, &["VK_AMD_gpa_interface"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, GpaDeviceClockModeInfoAMD<'a>> = pointer("pInfo", Struct(&GpaDeviceClockModeInfoAMD)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetGpaDeviceClockInfoAMD<'a> 610 "vkGetGpaDeviceClockInfoAMD", &["vkGetGpaDeviceClockInfoAMD"], Device, Other, by(None, &["VK_AMD_gpa_interface"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, GpaDeviceGetClockInfoAMD<'a>> = pointer("pInfo", Struct(&GpaDeviceGetClockInfoAMD)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdBeginGpaSessionAMD 611 "vkCmdBeginGpaSessionAMD", &["vkCmdBeginGpaSessionAMD"], Recorded, Action, by(None, &["VK_AMD_gpa_interface"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    gpa_session: GpaSessionIdAMD = value("gpaSession", Handle(GpaSessionIdAMD::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdEndGpaSessionAMD 612 "vkCmdEndGpaSessionAMD", &["vkCmdEndGpaSessionAMD"], Recorded, Action, by(None, &["VK_AMD_gpa_interface"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    gpa_session: GpaSessionIdAMD = value("gpaSession", Handle(GpaSessionIdAMD::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdBeginGpaSampleAMD<'a> 613 "vkCmdBeginGpaSampleAMD", &["vkCmdBeginGpaSampleAMD"], Recorded, Action, by(None, &["VK_AMD_gpa_interface"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    gpa_session: GpaSessionIdAMD = value("gpaSession", Handle(GpaSessionIdAMD::KIND)).required(),
    gpa_sample_begin_info: Pointer<'a, GpaSampleBeginInfoAMD<'a>> = pointer("pGpaSampleBeginInfo", Struct(&GpaSampleBeginInfoAMD)).required(),
    sample_id: Pointer<'a, u32> = pointer("pSampleID", U32).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdEndGpaSampleAMD 614 "vkCmdEndGpaSampleAMD", &["vkCmdEndGpaSampleAMD"], Recorded, Action, by(None, &["VK_AMD_gpa_interface"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    gpa_session: GpaSessionIdAMD = value("gpaSession", Handle(GpaSessionIdAMD::KIND)).required(),
    sample_id: u32 = value("sampleID", U32),
} }
command! { GetGpaSessionStatusAMD 615 "vkGetGpaSessionStatusAMD", &["vkGetGpaSessionStatusAMD"], Device, Other, by(None, &["VK_AMD_gpa_interface"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    gpa_session: GpaSessionIdAMD = value("gpaSession", Handle(GpaSessionIdAMD::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetGpaSessionResultsAMD<'a> 616 "vkGetGpaSessionResultsAMD", &["vkGetGpaSessionResultsAMD"], Device, Other, by(None, &["VK_AMD_gpa_interface"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    gpa_session: GpaSessionIdAMD = value("gpaSession", Handle(GpaSessionIdAMD::KIND)).required(),
    sample_id: u32 = value("sampleID", U32),
    size_in_bytes: Pointer<'a, usize> = pointer("pSizeInBytes", Size).required().role(Retrieved),
    data: Array<'a, u8> = array("pData", U8, InField(3)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ResetGpaSessionAMD 617 "vkResetGpaSessionAMD", &["vkResetGpaSessionAMD"], Device, Other, by(None, &["VK_AMD_gpa_interface"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    gpa_session: GpaSessionIdAMD = value("gpaSession", Handle(GpaSessionIdAMD::KIND)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdCopyGpaSessionResultsAMD 618 "vkCmdCopyGpaSessionResultsAMD", &["vkCmdCopyGpaSessionResultsAMD"], Recorded, Action, by(None, &["VK_AMD_gpa_interface"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    gpa_session: GpaSessionIdAMD = value("gpaSession", Handle(GpaSessionIdAMD::KIND)).required(),
} }
command! { CmdBindDescriptorSets2<'a> 619 "vkCmdBindDescriptorSets2", &["vkCmdBindDescriptorSets2", "vkCmdBindDescriptorSets2KHR"], Recorded, State, by(Some(4), &["VK_KHR_maintenance6"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    bind_descriptor_sets_info: Pointer<'a, BindDescriptorSetsInfo<'a>> = pointer("pBindDescriptorSetsInfo", Struct(&BindDescriptorSetsInfo)).required(),
} }
command! { CmdPushConstants2<'a> 620 "vkCmdPushConstants2", &["vkCmdPushConstants2", "vkCmdPushConstants2KHR"], Recorded, State, by(Some(4), &["VK_KHR_maintenance6"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    push_constants_info: Pointer<'a, PushConstantsInfo<'a>> = pointer("pPushConstantsInfo", Struct(&PushConstantsInfo)).required(),
} }
command! { CmdPushDescriptorSet2<'a> 621 "vkCmdPushDescriptorSet2", &["vkCmdPushDescriptorSet2", "vkCmdPushDescriptorSet2KHR"], Recorded, State, by(Some(4), &["VK_KHR_maintenance6"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    push_descriptor_set_info: Pointer<'a, PushDescriptorSetInfo<'a>> = pointer("pPushDescriptorSetInfo", Struct(&PushDescriptorSetInfo)).required(),
} }
command! { CmdPushDescriptorSetWithTemplate2<'a> 622 "vkCmdPushDescriptorSetWithTemplate2", &["vkCmdPushDescriptorSetWithTemplate2", "vkCmdPushDescriptorSetWithTemplate2KHR"], Recorded, State, by(Some(4), &["VK_KHR_maintenance6"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    push_descriptor_set_with_template_info: Pointer<'a, PushDescriptorSetWithTemplateInfo<'a>> = pointer("pPushDescriptorSetWithTemplateInfo", Struct(&PushDescriptorSetWithTemplateInfo)).required(),
} }
command! { CmdSetDescriptorBufferOffsets2EXT<'a> 623 "vkCmdSetDescriptorBufferOffsets2EXT", &["vkCmdSetDescriptorBufferOffsets2EXT"], Recorded, State, by(None, &["VK_KHR_maintenance6"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    set_descriptor_buffer_offsets_info: Pointer<'a, SetDescriptorBufferOffsetsInfoEXT<'a>> = pointer("pSetDescriptorBufferOffsetsInfo", Struct(&SetDescriptorBufferOffsetsInfoEXT)).required(),
} }
command! { CmdBindDescriptorBufferEmbeddedSamplers2EXT<'a> 624 "vkCmdBindDescriptorBufferEmbeddedSamplers2EXT", &["vkCmdBindDescriptorBufferEmbeddedSamplers2EXT"], Recorded, State, by(None, &["VK_KHR_maintenance6"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    bind_descriptor_buffer_embedded_samplers_info: Pointer<'a, BindDescriptorBufferEmbeddedSamplersInfoEXT<'a>> = pointer("pBindDescriptorBufferEmbeddedSamplersInfo", Struct(&BindDescriptorBufferEmbeddedSamplersInfoEXT)).required(),
} }
command! { SetLatencySleepModeNV<'a> 625 "vkSetLatencySleepModeNV", &["vkSetLatencySleepModeNV"], Device, Other, by(None, &["VK_NV_low_latency2"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    sleep_mode_info: Pointer<'a, LatencySleepModeInfoNV<'a>> = pointer("pSleepModeInfo", Struct(&LatencySleepModeInfoNV)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { LatencySleepNV<'a> 626 "vkLatencySleepNV", &["vkLatencySleepNV"], Device, Other, by(None, &["VK_NV_low_latency2"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    sleep_info: Pointer<'a, LatencySleepInfoNV<'a>> = pointer("pSleepInfo", Struct(&LatencySleepInfoNV)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { SetLatencyMarkerNV<'a> 627 "vkSetLatencyMarkerNV", &["vkSetLatencyMarkerNV"], Device, Other, by(None, &["VK_NV_low_latency2"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    latency_marker_info: Pointer<'a, SetLatencyMarkerInfoNV<'a>> = pointer("pLatencyMarkerInfo", Struct(&SetLatencyMarkerInfoNV)).required(),
} }
command! { GetLatencyTimingsNV<'a> 628 "vkGetLatencyTimingsNV", &["vkGetLatencyTimingsNV"], Device, Other, by(None, &["VK_NV_low_latency2"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    latency_marker_info: Pointer<'a, GetLatencyMarkerInfoNV<'a>> = pointer("pLatencyMarkerInfo", Struct(&GetLatencyMarkerInfoNV)).required().role(Retrieved),
} }
command! { QueueNotifyOutOfBandNV<'a> 629 "vkQueueNotifyOutOfBandNV", &["vkQueueNotifyOutOfBandNV"], Device, Other, by(None, &["VK_NV_low_latency2"]), {
    queue: QueueId = value("queue", Handle(QueueId::KIND)).required(),
    queue_type_info: Pointer<'a, OutOfBandQueueTypeInfoNV<'a>> = pointer("pQueueTypeInfo", Struct(&OutOfBandQueueTypeInfoNV)).required(),
} }
command! { SetLatencySleepModeLegacyNV 630 "vkSetLatencySleepModeLegacyNV", &["vkSetLatencySleepModeLegacyNV"], Device, Other, by(None, &["VK_NV_low_latency"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    low_latency_mode: Bool = value("lowLatencyMode", Bool32),
    low_latency_boost: Bool = value("lowLatencyBoost", Bool32),
    minimum_interval_us: u32 = value("minimumIntervalUs", U32),
} }
command! { LatencySleepLegacyNV 631 "vkLatencySleepLegacyNV", &["vkLatencySleepLegacyNV"], Device, Other, by(None, &["VK_NV_low_latency"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    signal_semaphore: SemaphoreId = value("signalSemaphore", Handle(SemaphoreId::KIND)).required(),
    value: u64 = value("value", U64),
} }
command! { SetLatencyMarkerLegacyNV 632 "vkSetLatencyMarkerLegacyNV", &["vkSetLatencyMarkerLegacyNV"], Device, Other, by(None, &["VK_NV_low_latency"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    frame_id: u64 = value("frameID", U64),
    marker: u32 = value("marker", U32),
} }
command! { GetLatencyTimingsLegacyNV 633 "vkGetLatencyTimingsLegacyNV", &["vkGetLatencyTimingsLegacyNV"], Device, Other, by(None, &["VK_NV_low_latency"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    timings: Address = value("pTimings", Opaque),
} }
command! { QueueNotifyOutOfBandLegacyNV 634 "vkQueueNotifyOutOfBandLegacyNV", &["vkQueueNotifyOutOfBandLegacyNV"], Device, Other, by(None, &["VK_NV_low_latency"]), {
    queue: QueueId = value("queue", Handle(QueueId::KIND)).required(),
    queue_type: u32 = value("queueType", U32),
} }
command! { GetSleepStatusLegacyNV<'a> 635 "vkGetSleepStatusLegacyNV", &["vkGetSleepStatusLegacyNV"], Device, Other, by(None, &["VK_NV_low_latency"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    low_latency_mode: Pointer<'a, Bool> = pointer("pLowLatencyMode", Bool32).required().role(Retrieved),
} }
command! { ShutdownLatencyDeviceLegacyNV 636 "vkShutdownLatencyDeviceLegacyNV", &["vkShutdownLatencyDeviceLegacyNV"], Device, Other, by(None, &["VK_NV_low_latency"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
} }
command! { CmdSetRenderingAttachmentLocations<'a> 637 "vkCmdSetRenderingAttachmentLocations", &["vkCmdSetRenderingAttachmentLocations", "vkCmdSetRenderingAttachmentLocationsKHR"], Recorded, State, by(Some(4), &["VK_KHR_dynamic_rendering_local_read"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    location_info: Pointer<'a, RenderingAttachmentLocationInfo<'a>> = pointer("pLocationInfo", Struct(&RenderingAttachmentLocationInfo)).required(),
} }
command! { CmdSetRenderingInputAttachmentIndices<'a> 638 "vkCmdSetRenderingInputAttachmentIndices", &["vkCmdSetRenderingInputAttachmentIndices", "vkCmdSetRenderingInputAttachmentIndicesKHR"], Recorded, State, by(Some(4), &["VK_KHR_dynamic_rendering_local_read"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    input_attachment_index_info: Pointer<'a, RenderingInputAttachmentIndexInfo<'a>> = pointer("pInputAttachmentIndexInfo", Struct(&RenderingInputAttachmentIndexInfo)).required(),
} }
command! { CmdSetDepthClampRangeEXT<'a> 639 "vkCmdSetDepthClampRangeEXT", &["vkCmdSetDepthClampRangeEXT"], Recorded, State, by(None, &["VK_EXT_depth_clamp_control", "VK_EXT_shader_object"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    depth_clamp_mode: DepthClampModeEXT = value("depthClampMode", Enum(DepthClampModeEXT::names)),
    depth_clamp_range: Pointer<'a, DepthClampRangeEXT> = pointer("pDepthClampRange", Struct(&DepthClampRangeEXT)),
} }
command! { GetPhysicalDeviceCooperativeMatrixFlexibleDimensionsPropertiesNV<'a> 640 "vkGetPhysicalDeviceCooperativeMatrixFlexibleDimensionsPropertiesNV", &["vkGetPhysicalDeviceCooperativeMatrixFlexibleDimensionsPropertiesNV"], Instance, Other, by(None, &["VK_NV_cooperative_matrix2"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, CooperativeMatrixFlexibleDimensionsPropertiesNV<'a>> = array("pProperties", Struct(&CooperativeMatrixFlexibleDimensionsPropertiesNV), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetMemoryMetalHandleEXT<'a> 641 "vkGetMemoryMetalHandleEXT", &["vkGetMemoryMetalHandleEXT"], Device, Other, by(None, &["VK_EXT_external_memory_metal"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    get_metal_handle_info: Pointer<'a, MemoryGetMetalHandleInfoEXT<'a>> = pointer("pGetMetalHandleInfo", Struct(&MemoryGetMetalHandleInfoEXT)).required(),
    handle: Pointer<'a, Address> = pointer("pHandle", Opaque).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetMemoryMetalHandlePropertiesEXT<'a> 642 "vkGetMemoryMetalHandlePropertiesEXT", &["vkGetMemoryMetalHandlePropertiesEXT"], Device, Other, by(None, &["VK_EXT_external_memory_metal"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
    handle: Address = value("pHandle", Opaque),
    memory_metal_handle_properties: Pointer<'a, MemoryMetalHandlePropertiesEXT<'a>> = pointer("pMemoryMetalHandleProperties", Struct(&MemoryMetalHandlePropertiesEXT)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceCooperativeVectorPropertiesNV<'a> 643 "vkGetPhysicalDeviceCooperativeVectorPropertiesNV", &["vkGetPhysicalDeviceCooperativeVectorPropertiesNV"], Instance, Other, by(None, &["VK_NV_cooperative_vector"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    property_count: Pointer<'a, u32> = pointer("pPropertyCount", U32).required().role(Retrieved),
    properties: Array<'a, CooperativeVectorPropertiesNV<'a>> = array("pProperties", Struct(&CooperativeVectorPropertiesNV), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ConvertCooperativeVectorMatrixNV<'a> 644 "vkConvertCooperativeVectorMatrixNV", &["vkConvertCooperativeVectorMatrixNV"], Device, Other, by(None, &["VK_NV_cooperative_vector"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, ConvertCooperativeVectorMatrixInfoNV<'a>> = pointer("pInfo", Struct(&ConvertCooperativeVectorMatrixInfoNV)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdConvertCooperativeVectorMatrixNV<'a> 645 "vkCmdConvertCooperativeVectorMatrixNV", &["vkCmdConvertCooperativeVectorMatrixNV"], Recorded, Action, by(None, &["VK_NV_cooperative_vector"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info_count: u32 = value("infoCount", U32),
    infos: Array<'a, ConvertCooperativeVectorMatrixInfoNV<'a>> = array("pInfos", Struct(&ConvertCooperativeVectorMatrixInfoNV), InField(1)).required(),
} }
command! { CmdDispatchTileQCOM<'a> 646 "vkCmdDispatchTileQCOM", &["vkCmdDispatchTileQCOM"], Recorded, Action, by(None, &["VK_QCOM_tile_shading"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    dispatch_tile_info: Pointer<'a, DispatchTileInfoQCOM<'a>> = pointer("pDispatchTileInfo", Struct(&DispatchTileInfoQCOM)).required(),
} }
command! { CmdBeginPerTileExecutionQCOM<'a> 647 "vkCmdBeginPerTileExecutionQCOM", &["vkCmdBeginPerTileExecutionQCOM"], Recorded, State, by(None, &["VK_QCOM_tile_shading"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    per_tile_begin_info: Pointer<'a, PerTileBeginInfoQCOM<'a>> = pointer("pPerTileBeginInfo", Struct(&PerTileBeginInfoQCOM)).required(),
} }
command! { CmdEndPerTileExecutionQCOM<'a> 648 "vkCmdEndPerTileExecutionQCOM", &["vkCmdEndPerTileExecutionQCOM"], Recorded, State, by(None, &["VK_QCOM_tile_shading"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    per_tile_end_info: Pointer<'a, PerTileEndInfoQCOM<'a>> = pointer("pPerTileEndInfo", Struct(&PerTileEndInfoQCOM)).required(),
} }
command! { CreateExternalComputeQueueNV<'a> 649 "vkCreateExternalComputeQueueNV", &["vkCreateExternalComputeQueueNV"], Device, Other, by(None, &["VK_NV_external_compute_queue"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, ExternalComputeQueueCreateInfoNV<'a>> = pointer("pCreateInfo", Struct(&ExternalComputeQueueCreateInfoNV)).required(),
    allocator: Address = value("pAllocator", Opaque),
    external_queue: Pointer<'a, ExternalComputeQueueIdNV> = pointer("pExternalQueue", Handle(ExternalComputeQueueIdNV::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyExternalComputeQueueNV 650 "vkDestroyExternalComputeQueueNV", &["vkDestroyExternalComputeQueueNV"], Device, Other, by(None, &["VK_NV_external_compute_queue"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    external_queue: ExternalComputeQueueIdNV = value("externalQueue", Handle(ExternalComputeQueueIdNV::KIND)).required().role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { GetExternalComputeQueueDataNV<'a> 651 "vkGetExternalComputeQueueDataNV", &["vkGetExternalComputeQueueDataNV"], Device, Other, by(None, &["VK_NV_external_compute_queue"]), {
    external_queue: ExternalComputeQueueIdNV = value("externalQueue", Handle(ExternalComputeQueueIdNV::KIND)).required(),
    params: Pointer<'a, ExternalComputeQueueDataParamsNV<'a>> = pointer("params", Struct(&ExternalComputeQueueDataParamsNV)).required().role(Retrieved),
    data: Address = value("pData", Opaque),
} }
command! { EnumeratePhysicalDeviceShaderInstrumentationMetricsARM<'a> 652 "vkEnumeratePhysicalDeviceShaderInstrumentationMetricsARM", &["vkEnumeratePhysicalDeviceShaderInstrumentationMetricsARM"], Instance, Other, by(None, &["VK_ARM_shader_instrumentation"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    description_count: Pointer<'a, u32> = pointer("pDescriptionCount", U32).required().role(Retrieved),
    descriptions: Array<'a, ShaderInstrumentationMetricDescriptionARM<'a>> = array("pDescriptions", Struct(&ShaderInstrumentationMetricDescriptionARM), InField(1)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateShaderInstrumentationARM<'a> 653 "vkCreateShaderInstrumentationARM", &["vkCreateShaderInstrumentationARM"], Device, Other, by(None, &["VK_ARM_shader_instrumentation"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, ShaderInstrumentationCreateInfoARM<'a>> = pointer("pCreateInfo", Struct(&ShaderInstrumentationCreateInfoARM)).required(),
    allocator: Address = value("pAllocator", Opaque),
    instrumentation: Pointer<'a, ShaderInstrumentationIdARM> = pointer("pInstrumentation", Handle(ShaderInstrumentationIdARM::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyShaderInstrumentationARM 654 "vkDestroyShaderInstrumentationARM", &["vkDestroyShaderInstrumentationARM"], Device, Other, by(None, &["VK_ARM_shader_instrumentation"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    instrumentation: ShaderInstrumentationIdARM = value("instrumentation", Handle(ShaderInstrumentationIdARM::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CmdBeginShaderInstrumentationARM 655 "vkCmdBeginShaderInstrumentationARM", &["vkCmdBeginShaderInstrumentationARM"], Recorded, Action, by(None, &["VK_ARM_shader_instrumentation"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    instrumentation: ShaderInstrumentationIdARM = value("instrumentation", Handle(ShaderInstrumentationIdARM::KIND)).required(),
} }
command! { CmdEndShaderInstrumentationARM 656 "vkCmdEndShaderInstrumentationARM", &["vkCmdEndShaderInstrumentationARM"], Recorded, Action, by(None, &["VK_ARM_shader_instrumentation"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
} }
command! { GetShaderInstrumentationValuesARM<'a> 657 "vkGetShaderInstrumentationValuesARM", &["vkGetShaderInstrumentationValuesARM"], Device, Other, by(None, &["VK_ARM_shader_instrumentation"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    instrumentation: ShaderInstrumentationIdARM = value("instrumentation", Handle(ShaderInstrumentationIdARM::KIND)).required(),
    metric_block_count: Pointer<'a, u32> = pointer("pMetricBlockCount", U32).required().role(Retrieved),
    metric_values: Address = value("pMetricValues", Opaque),
    flags: ShaderInstrumentationValuesFlagsARM = value("flags", Flags(ShaderInstrumentationValuesFlagsARM::names)),
} -> result: Result = value("result", Enum(Result::names)) }
command! { ClearShaderInstrumentationMetricsARM 658 "vkClearShaderInstrumentationMetricsARM", &["vkClearShaderInstrumentationMetricsARM"], Device, Other, by(None, &["VK_ARM_shader_instrumentation"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    instrumentation: ShaderInstrumentationIdARM = value("instrumentation", Handle(ShaderInstrumentationIdARM::KIND)).required(),
} }
command! { CreateTensorARM<'a> 659 "vkCreateTensorARM", &["vkCreateTensorARM"], Device, Other, by(None, &["VK_ARM_tensors"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, TensorCreateInfoARM<'a>> = pointer("pCreateInfo", Struct(&TensorCreateInfoARM)).required(),
    allocator: Address = value("pAllocator", Opaque),
    tensor: Pointer<'a, TensorIdARM> = pointer("pTensor", Handle(TensorIdARM::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyTensorARM 660 "vkDestroyTensorARM", &["vkDestroyTensorARM"], Device, Other, by(None, &["VK_ARM_tensors"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    tensor: TensorIdARM = value("tensor", Handle(TensorIdARM::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CreateTensorViewARM<'a> 661 "vkCreateTensorViewARM", &["vkCreateTensorViewARM"], Device, Other, by(None, &["VK_ARM_tensors"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, TensorViewCreateInfoARM<'a>> = pointer("pCreateInfo", Struct(&TensorViewCreateInfoARM)).required(),
    allocator: Address = value("pAllocator", Opaque),
    view: Pointer<'a, TensorViewIdARM> = pointer("pView", Handle(TensorViewIdARM::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyTensorViewARM 662 "vkDestroyTensorViewARM", &["vkDestroyTensorViewARM"], Device, Other, by(None, &["VK_ARM_tensors"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    tensor_view: TensorViewIdARM = value("tensorView", Handle(TensorViewIdARM::KIND)).role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { GetTensorMemoryRequirementsARM<'a> 663 "vkGetTensorMemoryRequirementsARM", &["vkGetTensorMemoryRequirementsARM"], Device, Other, by(None, &["VK_ARM_tensors"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, TensorMemoryRequirementsInfoARM<'a>> = pointer("pInfo", Struct(&TensorMemoryRequirementsInfoARM)).required(),
    memory_requirements: Pointer<'a, MemoryRequirements2<'a>> = pointer("pMemoryRequirements", Struct(&MemoryRequirements2)).required().role(Retrieved),
} }
command! { BindTensorMemoryARM<'a> 664 "vkBindTensorMemoryARM", &["vkBindTensorMemoryARM"], Device, Other, by(None, &["VK_ARM_tensors"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    bind_info_count: u32 = value("bindInfoCount", U32),
    bind_infos: Array<'a, BindTensorMemoryInfoARM<'a>> = array("pBindInfos", Struct(&BindTensorMemoryInfoARM), InField(1)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDeviceTensorMemoryRequirementsARM<'a> 665 "vkGetDeviceTensorMemoryRequirementsARM", &["vkGetDeviceTensorMemoryRequirementsARM"], Device, Other, by(None, &["VK_ARM_tensors"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, DeviceTensorMemoryRequirementsARM<'a>> = pointer("pInfo", Struct(&DeviceTensorMemoryRequirementsARM)).required(),
    memory_requirements: Pointer<'a, MemoryRequirements2<'a>> = pointer("pMemoryRequirements", Struct(&MemoryRequirements2)).required().role(Retrieved),
} }
command! { CmdCopyTensorARM<'a> 666 "vkCmdCopyTensorARM", &["vkCmdCopyTensorARM"], Recorded, Action, by(None, &["VK_ARM_tensors"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    copy_tensor_info: Pointer<'a, CopyTensorInfoARM<'a>> = pointer("pCopyTensorInfo", Struct(&CopyTensorInfoARM)).required(),
} }
command! { GetTensorOpaqueCaptureDescriptorDataARM<'a> 667 "vkGetTensorOpaqueCaptureDescriptorDataARM", &["vkGetTensorOpaqueCaptureDescriptorDataARM"], Device, Other, by(None, &["VK_ARM_tensors"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, TensorCaptureDescriptorDataInfoARM<'a>> = pointer("pInfo", Struct(&TensorCaptureDescriptorDataInfoARM)).required(),
    data: Address = value("pData", Opaque),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetTensorViewOpaqueCaptureDescriptorDataARM<'a> 668 "vkGetTensorViewOpaqueCaptureDescriptorDataARM", &["vkGetTensorViewOpaqueCaptureDescriptorDataARM"], Device, Other, by(None, &["VK_ARM_tensors"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, TensorViewCaptureDescriptorDataInfoARM<'a>> = pointer("pInfo", Struct(&TensorViewCaptureDescriptorDataInfoARM)).required(),
    data: Address = value("pData", Opaque),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceExternalTensorPropertiesARM<'a> 669 "vkGetPhysicalDeviceExternalTensorPropertiesARM", &["vkGetPhysicalDeviceExternalTensorPropertiesARM"], Instance, Other, by(None, &["VK_ARM_tensors"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    external_tensor_info: Pointer<'a, PhysicalDeviceExternalTensorInfoARM<'a>> = pointer("pExternalTensorInfo", Struct(&PhysicalDeviceExternalTensorInfoARM)).required(),
    external_tensor_properties: Pointer<'a, ExternalTensorPropertiesARM<'a>> = pointer("pExternalTensorProperties", Struct(&ExternalTensorPropertiesARM)).required().role(Retrieved),
} }
command! { CreateDataGraphPipelinesARM<'a> 670 "vkCreateDataGraphPipelinesARM", &["vkCreateDataGraphPipelinesARM"], Device, Other, by(None, &["VK_ARM_data_graph"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    deferred_operation: DeferredOperationIdKHR = value("deferredOperation", Handle(DeferredOperationIdKHR::KIND)),
    pipeline_cache: PipelineCacheId = value("pipelineCache", Handle(PipelineCacheId::KIND)),
    create_info_count: u32 = value("createInfoCount", U32),
    create_infos: Array<'a, DataGraphPipelineCreateInfoARM<'a>> = array("pCreateInfos", Struct(&DataGraphPipelineCreateInfoARM), InField(3)).required(),
    allocator: Address = value("pAllocator", Opaque),
    pipelines: Array<'a, PipelineId> = array("pPipelines", Handle(PipelineId::KIND), InField(3)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CreateDataGraphPipelineSessionARM<'a> 671 "vkCreateDataGraphPipelineSessionARM", &["vkCreateDataGraphPipelineSessionARM"], Device, Other, by(None, &["VK_ARM_data_graph"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, DataGraphPipelineSessionCreateInfoARM<'a>> = pointer("pCreateInfo", Struct(&DataGraphPipelineSessionCreateInfoARM)).required(),
    allocator: Address = value("pAllocator", Opaque),
    session: Pointer<'a, DataGraphPipelineSessionIdARM> = pointer("pSession", Handle(DataGraphPipelineSessionIdARM::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDataGraphPipelineSessionBindPointRequirementsARM<'a> 672 "vkGetDataGraphPipelineSessionBindPointRequirementsARM", &["vkGetDataGraphPipelineSessionBindPointRequirementsARM"], Device, Other, by(None, &["VK_ARM_data_graph"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, DataGraphPipelineSessionBindPointRequirementsInfoARM<'a>> = pointer("pInfo", Struct(&DataGraphPipelineSessionBindPointRequirementsInfoARM)).required(),
    bind_point_requirement_count: Pointer<'a, u32> = pointer("pBindPointRequirementCount", U32).required().role(Retrieved),
    bind_point_requirements: Array<'a, DataGraphPipelineSessionBindPointRequirementARM<'a>> = array("pBindPointRequirements", Struct(&DataGraphPipelineSessionBindPointRequirementARM), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDataGraphPipelineSessionMemoryRequirementsARM<'a> 673 "vkGetDataGraphPipelineSessionMemoryRequirementsARM", &["vkGetDataGraphPipelineSessionMemoryRequirementsARM"], Device, Other, by(None, &["VK_ARM_data_graph"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, DataGraphPipelineSessionMemoryRequirementsInfoARM<'a>> = pointer("pInfo", Struct(&DataGraphPipelineSessionMemoryRequirementsInfoARM)).required(),
    memory_requirements: Pointer<'a, MemoryRequirements2<'a>> = pointer("pMemoryRequirements", Struct(&MemoryRequirements2)).required().role(Retrieved),
} }
command! { BindDataGraphPipelineSessionMemoryARM<'a> 674 "vkBindDataGraphPipelineSessionMemoryARM", &["vkBindDataGraphPipelineSessionMemoryARM"], Device, Other, by(None, &["VK_ARM_data_graph"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    bind_info_count: u32 = value("bindInfoCount", U32),
    bind_infos: Array<'a, BindDataGraphPipelineSessionMemoryInfoARM<'a>> = array("pBindInfos", Struct(&BindDataGraphPipelineSessionMemoryInfoARM), InField(1)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { DestroyDataGraphPipelineSessionARM 675 "vkDestroyDataGraphPipelineSessionARM", &["vkDestroyDataGraphPipelineSessionARM"], Device, Other, by(None, &["VK_ARM_data_graph"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    session: DataGraphPipelineSessionIdARM = value("session", Handle(DataGraphPipelineSessionIdARM::KIND)).required().role(Destroyed),
    allocator: Address = value("pAllocator", Opaque),
} }
command! { CmdDispatchDataGraphARM<'a> 676 "vkCmdDispatchDataGraphARM", &["vkCmdDispatchDataGraphARM"], Recorded, Action, by(None, &["VK_ARM_data_graph"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    session: DataGraphPipelineSessionIdARM = value("session", Handle(DataGraphPipelineSessionIdARM::KIND)).required(),
    info: Pointer<'a, DataGraphPipelineDispatchInfoARM<'a>> = pointer("pInfo", Struct(&DataGraphPipelineDispatchInfoARM)),
} }
command! { GetDataGraphPipelineAvailablePropertiesARM<'a> 677 "vkGetDataGraphPipelineAvailablePropertiesARM", &["vkGetDataGraphPipelineAvailablePropertiesARM"], Device, Other, by(None, &["VK_ARM_data_graph"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline_info: Pointer<'a, DataGraphPipelineInfoARM<'a>> = pointer("pPipelineInfo", Struct(&DataGraphPipelineInfoARM)).required(),
    properties_count: Pointer<'a, u32> = pointer("pPropertiesCount", U32).required().role(Retrieved),
    properties: Array<'a, DataGraphPipelinePropertyARM> = array("pProperties", Enum(DataGraphPipelinePropertyARM::names), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetDataGraphPipelinePropertiesARM<'a> 678 "vkGetDataGraphPipelinePropertiesARM", &["vkGetDataGraphPipelinePropertiesARM"], Device, Other, by(None, &["VK_ARM_data_graph"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    pipeline_info: Pointer<'a, DataGraphPipelineInfoARM<'a>> = pointer("pPipelineInfo", Struct(&DataGraphPipelineInfoARM)).required(),
    properties_count: u32 = value("propertiesCount", U32),
    properties: Array<'a, DataGraphPipelinePropertyQueryResultARM<'a>> = array("pProperties", Struct(&DataGraphPipelinePropertyQueryResultARM), InField(2)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceQueueFamilyDataGraphPropertiesARM<'a> 679 "vkGetPhysicalDeviceQueueFamilyDataGraphPropertiesARM", &["vkGetPhysicalDeviceQueueFamilyDataGraphPropertiesARM"], Instance, Other, by(None, &["VK_ARM_data_graph"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    queue_family_data_graph_property_count: Pointer<'a, u32> = pointer("pQueueFamilyDataGraphPropertyCount", U32).required().role(Retrieved),
    queue_family_data_graph_properties: Array<'a, QueueFamilyDataGraphPropertiesARM<'a>> = array("pQueueFamilyDataGraphProperties", Struct(&QueueFamilyDataGraphPropertiesARM), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceQueueFamilyDataGraphProcessingEnginePropertiesARM<'a> 680 "vkGetPhysicalDeviceQueueFamilyDataGraphProcessingEnginePropertiesARM", &["vkGetPhysicalDeviceQueueFamilyDataGraphProcessingEnginePropertiesARM"], Instance, Other, by(None, &["VK_ARM_data_graph"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    queue_family_data_graph_processing_engine_info: Pointer<'a, PhysicalDeviceQueueFamilyDataGraphProcessingEngineInfoARM<'a>> = pointer("pQueueFamilyDataGraphProcessingEngineInfo", Struct(&PhysicalDeviceQueueFamilyDataGraphProcessingEngineInfoARM)).required(),
    queue_family_data_graph_processing_engine_properties: Pointer<'a, QueueFamilyDataGraphProcessingEnginePropertiesARM<'a>> = pointer("pQueueFamilyDataGraphProcessingEngineProperties", Struct(&QueueFamilyDataGraphProcessingEnginePropertiesARM)).required().role(Retrieved),
} }
command! { GetNativeBufferPropertiesOHOS<'a> 681 "vkGetNativeBufferPropertiesOHOS", &["vkGetNativeBufferPropertiesOHOS"], Device, Other, by(None, &["VK_OHOS_external_memory"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    buffer: Address = value("buffer", Opaque),
    properties: Pointer<'a, NativeBufferPropertiesOHOS<'a>> = pointer("pProperties", Struct(&NativeBufferPropertiesOHOS)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetMemoryNativeBufferOHOS<'a> 682 "vkGetMemoryNativeBufferOHOS", &["vkGetMemoryNativeBufferOHOS"], Device, Other, by(None, &["VK_OHOS_external_memory"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    info: Pointer<'a, MemoryGetNativeBufferInfoOHOS<'a>> = pointer("pInfo", Struct(&MemoryGetNativeBufferInfoOHOS)).required(),
    buffer: Pointer<'a, Address> = pointer("pBuffer", Opaque).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { QueueSetPerfHintQCOM<'a> 683 "vkQueueSetPerfHintQCOM", &["vkQueueSetPerfHintQCOM"], Device, Other, by(None, &["VK_QCOM_queue_perf_hint"]), {
    queue: QueueId = value("queue", Handle(QueueId::KIND)).required(),
    perf_hint_info: Pointer<'a, PerfHintInfoQCOM<'a>> = pointer("pPerfHintInfo", Struct(&PerfHintInfoQCOM)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { EnumeratePhysicalDeviceQueueFamilyPerformanceCountersByRegionARM<'a> 684 "vkEnumeratePhysicalDeviceQueueFamilyPerformanceCountersByRegionARM", &["vkEnumeratePhysicalDeviceQueueFamilyPerformanceCountersByRegionARM"], Instance, Other, by(None, &["VK_ARM_performance_counters_by_region"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    counter_count: Pointer<'a, u32> = pointer("pCounterCount", U32).required().role(Retrieved),
    counters: Array<'a, PerformanceCounterARM<'a>> = array("pCounters", Struct(&PerformanceCounterARM), InField(2)).role(Retrieved),
    counter_descriptions: Array<'a, PerformanceCounterDescriptionARM<'a>> = array("pCounterDescriptions", Struct(&PerformanceCounterDescriptionARM), InField(2)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdSetComputeOccupancyPriorityNV<'a> 685 "vkCmdSetComputeOccupancyPriorityNV", &["vkCmdSetComputeOccupancyPriorityNV"], Recorded, State, by(None, &["VK_NV_compute_occupancy_priority"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    parameters: Pointer<'a, ComputeOccupancyPriorityParametersNV<'a>> = pointer("pParameters", Struct(&ComputeOccupancyPriorityParametersNV)).required(),
} }
command! { WriteSamplerDescriptorsEXT<'a> 686 "vkWriteSamplerDescriptorsEXT", &["vkWriteSamplerDescriptorsEXT"], Device, Other, by(None, &["VK_EXT_descriptor_heap"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    sampler_count: u32 = value("samplerCount", U32),
    samplers: Array<'a, SamplerCreateInfo<'a>> = array("pSamplers", Struct(&SamplerCreateInfo), InField(1)).required(),
    descriptors: Array<'a, HostAddressRangeEXT<'a>> = array("pDescriptors", Struct(&HostAddressRangeEXT), InField(1)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { WriteResourceDescriptorsEXT<'a> 687 "vkWriteResourceDescriptorsEXT", &["vkWriteResourceDescriptorsEXT"], Device, Other, by(None, &["VK_EXT_descriptor_heap"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    resource_count: u32 = value("resourceCount", U32),
    resources: Array<'a, ResourceDescriptorInfoEXT<'a>> = array("pResources", Struct(&ResourceDescriptorInfoEXT), InField(1)).required(),
    descriptors: Array<'a, HostAddressRangeEXT<'a>> = array("pDescriptors", Struct(&HostAddressRangeEXT), InField(1)).required(),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdBindSamplerHeapEXT<'a> 688 "vkCmdBindSamplerHeapEXT", &["vkCmdBindSamplerHeapEXT"], Recorded, State, by(None, &["VK_EXT_descriptor_heap"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    bind_info: Pointer<'a, BindHeapInfoEXT<'a>> = pointer("pBindInfo", Struct(&BindHeapInfoEXT)).required(),
} }
command! { CmdBindResourceHeapEXT<'a> 689 "vkCmdBindResourceHeapEXT", &["vkCmdBindResourceHeapEXT"], Recorded, State, by(None, &["VK_EXT_descriptor_heap"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    bind_info: Pointer<'a, BindHeapInfoEXT<'a>> = pointer("pBindInfo", Struct(&BindHeapInfoEXT)).required(),
} }
command! { CmdPushDataEXT<'a> 690 "vkCmdPushDataEXT", &["vkCmdPushDataEXT"], Recorded, State, by(None, &["VK_EXT_descriptor_heap"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    push_data_info: Pointer<'a, PushDataInfoEXT<'a>> = pointer("pPushDataInfo", Struct(&PushDataInfoEXT)).required(),
} }
command! { RegisterCustomBorderColorEXT<'a> 691 "vkRegisterCustomBorderColorEXT", &["vkRegisterCustomBorderColorEXT"], Device, Other, by(None, &["VK_EXT_descriptor_heap"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    border_color: Pointer<'a, SamplerCustomBorderColorCreateInfoEXT<'a>> = pointer("pBorderColor", Struct(&SamplerCustomBorderColorCreateInfoEXT)).required(),
    request_index: Bool = value("requestIndex", Bool32),
    index: Pointer<'a, u32> = pointer("pIndex", U32).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { UnregisterCustomBorderColorEXT 692 "vkUnregisterCustomBorderColorEXT", &["vkUnregisterCustomBorderColorEXT"], Device, Other, by(None, &["VK_EXT_descriptor_heap"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    index: u32 = value("index", U32),
} }
command! { GetImageOpaqueCaptureDataEXT<'a> 693 "vkGetImageOpaqueCaptureDataEXT", &["vkGetImageOpaqueCaptureDataEXT"], Device, Other, by(None, &["VK_EXT_descriptor_heap"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    image_count: u32 = value("imageCount", U32),
    images: Array<'a, ImageId> = array("pImages", Handle(ImageId::KIND), InField(1)).required(),
    datas: Array<'a, HostAddressRangeEXT<'a>> = array("pDatas", Struct(&HostAddressRangeEXT), InField(1)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceDescriptorSizeEXT 694 "vkGetPhysicalDeviceDescriptorSizeEXT", &["vkGetPhysicalDeviceDescriptorSizeEXT"], Instance, Other, by(None, &["VK_EXT_descriptor_heap"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    descriptor_type: DescriptorType = value("descriptorType", Enum(DescriptorType::names)),
} -> result: u64 = value("result", U64) }
command! { GetTensorOpaqueCaptureDataARM<'a> 695 "vkGetTensorOpaqueCaptureDataARM", &["vkGetTensorOpaqueCaptureDataARM"], Device, Other, by(None, &["VK_EXT_descriptor_heap"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    tensor_count: u32 = value("tensorCount", U32),
    tensors: Array<'a, TensorIdARM> = array("pTensors", Handle(TensorIdARM::KIND), InField(1)).required(),
    datas: Array<'a, HostAddressRangeEXT<'a>> = array("pDatas", Struct(&HostAddressRangeEXT), InField(1)).required().role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdCopyMemoryKHR<'a> 696 "vkCmdCopyMemoryKHR", &["vkCmdCopyMemoryKHR"], Recorded, Action, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    copy_memory_info: Pointer<'a, CopyDeviceMemoryInfoKHR<'a>> = pointer("pCopyMemoryInfo", Struct(&CopyDeviceMemoryInfoKHR)),
} }
command! { CmdCopyMemoryToImageKHR<'a> 697 "vkCmdCopyMemoryToImageKHR", &["vkCmdCopyMemoryToImageKHR"], Recorded, Action, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    copy_memory_info: Pointer<'a, CopyDeviceMemoryImageInfoKHR<'a>> = pointer("pCopyMemoryInfo", Struct(&CopyDeviceMemoryImageInfoKHR)),
} }
command! { CmdCopyImageToMemoryKHR<'a> 698 "vkCmdCopyImageToMemoryKHR", &["vkCmdCopyImageToMemoryKHR"], Recorded, Action, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    copy_memory_info: Pointer<'a, CopyDeviceMemoryImageInfoKHR<'a>> = pointer("pCopyMemoryInfo", Struct(&CopyDeviceMemoryImageInfoKHR)),
} }
command! { CmdUpdateMemoryKHR<'a> 699 "vkCmdUpdateMemoryKHR", &["vkCmdUpdateMemoryKHR"], Recorded, Action, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    dst_range: Pointer<'a, DeviceAddressRangeKHR> = pointer("pDstRange", Struct(&DeviceAddressRangeKHR)).required(),
    dst_flags: AddressCommandFlagsKHR = value("dstFlags", Flags(AddressCommandFlagsKHR::names)),
    data_size: u64 = value("dataSize", U64),
    data: Array<'a, u8> = array("pData", U8, InField(3)).required(),
} }
command! { CmdFillMemoryKHR<'a> 700 "vkCmdFillMemoryKHR", &["vkCmdFillMemoryKHR"], Recorded, Action, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    dst_range: Pointer<'a, DeviceAddressRangeKHR> = pointer("pDstRange", Struct(&DeviceAddressRangeKHR)).required(),
    dst_flags: AddressCommandFlagsKHR = value("dstFlags", Flags(AddressCommandFlagsKHR::names)),
    data: u32 = value("data", U32),
} }
command! { CmdCopyQueryPoolResultsToMemoryKHR<'a> 701 "vkCmdCopyQueryPoolResultsToMemoryKHR", &["vkCmdCopyQueryPoolResultsToMemoryKHR"], Recorded, Action, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    query_pool: QueryPoolId = value("queryPool", Handle(QueryPoolId::KIND)).required(),
    first_query: u32 = value("firstQuery", U32),
    query_count: u32 = value("queryCount", U32),
    dst_range: Pointer<'a, StridedDeviceAddressRangeKHR> = pointer("pDstRange", Struct(&StridedDeviceAddressRangeKHR)).required(),
    dst_flags: AddressCommandFlagsKHR = value("dstFlags", Flags(AddressCommandFlagsKHR::names)),
    query_result_flags: QueryResultFlags = value("queryResultFlags", Flags(QueryResultFlags::names)),
} }
command! { CmdBeginConditionalRendering2EXT<'a> 702 "vkCmdBeginConditionalRendering2EXT", &["vkCmdBeginConditionalRendering2EXT"], Recorded, Action, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    conditional_rendering_begin: Pointer<'a, ConditionalRenderingBeginInfo2EXT<'a>> = pointer("pConditionalRenderingBegin", Struct(&ConditionalRenderingBeginInfo2EXT)).required(),
} }
command! { CmdBindTransformFeedbackBuffers2EXT<'a> 703 "vkCmdBindTransformFeedbackBuffers2EXT", &["vkCmdBindTransformFeedbackBuffers2EXT"], Recorded, State, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_binding: u32 = value("firstBinding", U32),
    binding_count: u32 = value("bindingCount", U32),
    binding_infos: Array<'a, BindTransformFeedbackBuffer2InfoEXT<'a>> = array("pBindingInfos", Struct(&BindTransformFeedbackBuffer2InfoEXT), InField(2)),
} }
command! { CmdBeginTransformFeedback2EXT<'a> 704 "vkCmdBeginTransformFeedback2EXT", &["vkCmdBeginTransformFeedback2EXT"], Recorded, State, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_counter_range: u32 = value("firstCounterRange", U32),
    counter_range_count: u32 = value("counterRangeCount", U32),
    counter_infos: Array<'a, BindTransformFeedbackBuffer2InfoEXT<'a>> = array("pCounterInfos", Struct(&BindTransformFeedbackBuffer2InfoEXT), InField(2)),
} }
command! { CmdEndTransformFeedback2EXT<'a> 705 "vkCmdEndTransformFeedback2EXT", &["vkCmdEndTransformFeedback2EXT"], Recorded, State, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_counter_range: u32 = value("firstCounterRange", U32),
    counter_range_count: u32 = value("counterRangeCount", U32),
    counter_infos: Array<'a, BindTransformFeedbackBuffer2InfoEXT<'a>> = array("pCounterInfos", Struct(&BindTransformFeedbackBuffer2InfoEXT), InField(2)),
} }
command! { CmdDrawIndirectByteCount2EXT<'a> 706 "vkCmdDrawIndirectByteCount2EXT", &["vkCmdDrawIndirectByteCount2EXT"], Recorded, Action, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    instance_count: u32 = value("instanceCount", U32),
    first_instance: u32 = value("firstInstance", U32),
    counter_info: Pointer<'a, BindTransformFeedbackBuffer2InfoEXT<'a>> = pointer("pCounterInfo", Struct(&BindTransformFeedbackBuffer2InfoEXT)).required(),
    counter_offset: u32 = value("counterOffset", U32),
    vertex_stride: u32 = value("vertexStride", U32),
} }
command! { CmdWriteMarkerToMemoryAMD<'a> 707 "vkCmdWriteMarkerToMemoryAMD", &["vkCmdWriteMarkerToMemoryAMD"], Recorded, Action, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info: Pointer<'a, MemoryMarkerInfoAMD<'a>> = pointer("pInfo", Struct(&MemoryMarkerInfoAMD)).required(),
} }
command! { CmdBindIndexBuffer3KHR<'a> 708 "vkCmdBindIndexBuffer3KHR", &["vkCmdBindIndexBuffer3KHR"], Recorded, State, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info: Pointer<'a, BindIndexBuffer3InfoKHR<'a>> = pointer("pInfo", Struct(&BindIndexBuffer3InfoKHR)).required(),
} }
command! { CmdBindVertexBuffers3KHR<'a> 709 "vkCmdBindVertexBuffers3KHR", &["vkCmdBindVertexBuffers3KHR"], Recorded, State, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    first_binding: u32 = value("firstBinding", U32),
    binding_count: u32 = value("bindingCount", U32),
    binding_infos: Array<'a, BindVertexBuffer3InfoKHR<'a>> = array("pBindingInfos", Struct(&BindVertexBuffer3InfoKHR), InField(2)).required(),
} }
command! { CmdDrawIndirect2KHR<'a> 710 "vkCmdDrawIndirect2KHR", &["vkCmdDrawIndirect2KHR"], Recorded, Action, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info: Pointer<'a, DrawIndirect2InfoKHR<'a>> = pointer("pInfo", Struct(&DrawIndirect2InfoKHR)).required(),
} }
command! { CmdDrawIndexedIndirect2KHR<'a> 711 "vkCmdDrawIndexedIndirect2KHR", &["vkCmdDrawIndexedIndirect2KHR"], Recorded, Action, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info: Pointer<'a, DrawIndirect2InfoKHR<'a>> = pointer("pInfo", Struct(&DrawIndirect2InfoKHR)).required(),
} }
command! { CmdDrawIndirectCount2KHR<'a> 712 "vkCmdDrawIndirectCount2KHR", &["vkCmdDrawIndirectCount2KHR"], Recorded, Action, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info: Pointer<'a, DrawIndirectCount2InfoKHR<'a>> = pointer("pInfo", Struct(&DrawIndirectCount2InfoKHR)).required(),
} }
command! { CmdDrawIndexedIndirectCount2KHR<'a> 713 "vkCmdDrawIndexedIndirectCount2KHR", &["vkCmdDrawIndexedIndirectCount2KHR"], Recorded, Action, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info: Pointer<'a, DrawIndirectCount2InfoKHR<'a>> = pointer("pInfo", Struct(&DrawIndirectCount2InfoKHR)).required(),
} }
command! { CmdDrawMeshTasksIndirect2EXT<'a> 714 "vkCmdDrawMeshTasksIndirect2EXT", &["vkCmdDrawMeshTasksIndirect2EXT"], Recorded, Action, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info: Pointer<'a, DrawIndirect2InfoKHR<'a>> = pointer("pInfo", Struct(&DrawIndirect2InfoKHR)).required(),
} }
command! { CmdDrawMeshTasksIndirectCount2EXT<'a> 715 "vkCmdDrawMeshTasksIndirectCount2EXT", &["vkCmdDrawMeshTasksIndirectCount2EXT"], Recorded, Action, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info: Pointer<'a, DrawIndirectCount2InfoKHR<'a>> = pointer("pInfo", Struct(&DrawIndirectCount2InfoKHR)).required(),
} }
command! { CmdDispatchIndirect2KHR<'a> 716 "vkCmdDispatchIndirect2KHR", &["vkCmdDispatchIndirect2KHR"], Recorded, Action, by(None, &["VK_KHR_device_address_commands"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    info: Pointer<'a, DispatchIndirect2InfoKHR<'a>> = pointer("pInfo", Struct(&DispatchIndirect2InfoKHR)).required(),
} }
command! { CreateAccelerationStructure2KHR<'a> 717 "vkCreateAccelerationStructure2KHR", &["vkCreateAccelerationStructure2KHR"], Device, Other, by(None, &["VK_KHR_device_address_commands"]), {
    device: DeviceId = value("device", Handle(DeviceId::KIND)).required(),
    create_info: Pointer<'a, AccelerationStructureCreateInfo2KHR<'a>> = pointer("pCreateInfo", Struct(&AccelerationStructureCreateInfo2KHR)).required(),
    allocator: Address = value("pAllocator", Opaque),
    acceleration_structure: Pointer<'a, AccelerationStructureIdKHR> = pointer("pAccelerationStructure", Handle(AccelerationStructureIdKHR::KIND)).required().role(Created),
} -> result: Result = value("result", Enum(Result::names)) }
command! { GetPhysicalDeviceQueueFamilyDataGraphEngineOperationPropertiesARM<'a> 718 "vkGetPhysicalDeviceQueueFamilyDataGraphEngineOperationPropertiesARM", &["vkGetPhysicalDeviceQueueFamilyDataGraphEngineOperationPropertiesARM"], Instance, Other, by(None, &["VK_ARM_data_graph_instruction_set_tosa", "VK_ARM_data_graph_optical_flow"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    queue_family_data_graph_properties: Pointer<'a, QueueFamilyDataGraphPropertiesARM<'a>> = pointer("pQueueFamilyDataGraphProperties", Struct(&QueueFamilyDataGraphPropertiesARM)).required(),
    properties: Next<'a> = value("pProperties", Chain).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command! { CmdSetDispatchParametersARM<'a> 719 "vkCmdSetDispatchParametersARM", &["vkCmdSetDispatchParametersARM"], Recorded, State, by(None, &["VK_ARM_scheduling_controls"]), {
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    dispatch_parameters: Pointer<'a, DispatchParametersARM<'a>> = pointer("pDispatchParameters", Struct(&DispatchParametersARM)).required(),
} }
command! { GetPhysicalDeviceQueueFamilyDataGraphOpticalFlowImageFormatsARM<'a> 720 "vkGetPhysicalDeviceQueueFamilyDataGraphOpticalFlowImageFormatsARM", &["vkGetPhysicalDeviceQueueFamilyDataGraphOpticalFlowImageFormatsARM"], Instance, Other, by(None, &["VK_ARM_data_graph_optical_flow"]), {
    physical_device: PhysicalDeviceId = value("physicalDevice", Handle(PhysicalDeviceId::KIND)).required(),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    queue_family_data_graph_properties: Pointer<'a, QueueFamilyDataGraphPropertiesARM<'a>> = pointer("pQueueFamilyDataGraphProperties", Struct(&QueueFamilyDataGraphPropertiesARM)).required(),
    optical_flow_image_format_info: Pointer<'a, DataGraphOpticalFlowImageFormatInfoARM<'a>> = pointer("pOpticalFlowImageFormatInfo", Struct(&DataGraphOpticalFlowImageFormatInfoARM)).required(),
    format_count: Pointer<'a, u32> = pointer("pFormatCount", U32).required().role(Retrieved),
    image_format_properties: Array<'a, DataGraphOpticalFlowImageFormatPropertiesARM<'a>> = array("pImageFormatProperties", Struct(&DataGraphOpticalFlowImageFormatPropertiesARM), InField(4)).role(Retrieved),
} -> result: Result = value("result", Enum(Result::names)) }
command_list! {
    CreateInstance<'a>,
    DestroyInstance,
    EnumeratePhysicalDevices<'a>,
    GetDeviceProcAddr<'a>,
    GetInstanceProcAddr<'a>,
    GetPhysicalDeviceProperties<'a>,
    GetPhysicalDeviceQueueFamilyProperties<'a>,
    GetPhysicalDeviceMemoryProperties<'a>,
    GetPhysicalDeviceFeatures<'a>,
    GetPhysicalDeviceFormatProperties<'a>,
    GetPhysicalDeviceImageFormatProperties<'a>,
    CreateDevice<'a>,
    DestroyDevice,
    EnumerateInstanceVersion<'a>,
    EnumerateInstanceLayerProperties<'a>,
    EnumerateInstanceExtensionProperties<'a>,
    EnumerateDeviceLayerProperties<'a>,
    EnumerateDeviceExtensionProperties<'a>,
    GetDeviceQueue<'a>,
    QueueSubmit<'a>,
    QueueWaitIdle,
    DeviceWaitIdle,
    AllocateMemory<'a>,
    FreeMemory,
    MapMemory<'a>,
    UnmapMemory,
    FlushMappedMemoryRanges<'a>,
    InvalidateMappedMemoryRanges<'a>,
    GetDeviceMemoryCommitment<'a>,
    GetBufferMemoryRequirements<'a>,
    BindBufferMemory,
    GetImageMemoryRequirements<'a>,
    BindImageMemory,
    GetImageSparseMemoryRequirements<'a>,
    GetPhysicalDeviceSparseImageFormatProperties<'a>,
    QueueBindSparse<'a>,
    CreateFence<'a>,
    DestroyFence,
    ResetFences<'a>,
    GetFenceStatus,
    WaitForFences<'a>,
    CreateSemaphore<'a>,
    DestroySemaphore,
    CreateEvent<'a>,
    DestroyEvent,
    GetEventStatus,
    SetEvent,
    ResetEvent,
    CreateQueryPool<'a>,
    DestroyQueryPool,
    GetQueryPoolResults<'a>,
    ResetQueryPool,
    CreateBuffer<'a>,
    DestroyBuffer,
    CreateBufferView<'a>,
    DestroyBufferView,
    CreateImage<'a>,
    DestroyImage,
    GetImageSubresourceLayout<'a>,
    CreateImageView<'a>,
    DestroyImageView,
    CreateShaderModule<'a>,
    DestroyShaderModule,
    CreatePipelineCache<'a>,
    DestroyPipelineCache,
    GetPipelineCacheData<'a>,
    MergePipelineCaches<'a>,
    CreatePipelineBinariesKHR<'a>,
    DestroyPipelineBinaryKHR,
    GetPipelineKeyKHR<'a>,
    GetPipelineBinaryDataKHR<'a>,
    ReleaseCapturedPipelineDataKHR<'a>,
    CreateGraphicsPipelines<'a>,
    CreateComputePipelines<'a>,
    GetDeviceSubpassShadingMaxWorkgroupSizeHUAWEI<'a>,
    DestroyPipeline,
    CreatePipelineLayout<'a>,
    DestroyPipelineLayout,
    CreateSampler<'a>,
    DestroySampler,
    CreateDescriptorSetLayout<'a>,
    DestroyDescriptorSetLayout,
    CreateDescriptorPool<'a>,
    DestroyDescriptorPool,
    ResetDescriptorPool,
    AllocateDescriptorSets<'a>,
    FreeDescriptorSets<'a>,
    UpdateDescriptorSets<'a>,
    CreateFramebuffer<'a>,
    DestroyFramebuffer,
    CreateRenderPass<'a>,
    DestroyRenderPass,
    GetRenderAreaGranularity<'a>,
    GetRenderingAreaGranularity<'a>,
    CreateCommandPool<'a>,
    DestroyCommandPool,
    ResetCommandPool,
    AllocateCommandBuffers<'a>,
    FreeCommandBuffers<'a>,
    BeginCommandBuffer<'a>,
    EndCommandBuffer,
    ResetCommandBuffer,
    CmdBindPipeline,
    CmdSetPrimitiveRestartIndexEXT,
    CmdSetAttachmentFeedbackLoopEnableEXT,
    CmdSetViewport<'a>,
    CmdSetScissor<'a>,
    CmdSetLineWidth,
    CmdSetDepthBias,
    CmdSetBlendConstants<'a>,
    CmdSetDepthBounds,
    CmdSetStencilCompareMask,
    CmdSetStencilWriteMask,
    CmdSetStencilReference,
    CmdBindDescriptorSets<'a>,
    CmdBindIndexBuffer,
    CmdBindVertexBuffers<'a>,
    CmdDraw,
    CmdDrawIndexed,
    CmdDrawMultiEXT<'a>,
    CmdDrawMultiIndexedEXT<'a>,
    CmdDrawIndirect,
    CmdDrawIndexedIndirect,
    CmdDispatch,
    CmdDispatchIndirect,
    CmdSubpassShadingHUAWEI,
    CmdDrawClusterHUAWEI,
    CmdDrawClusterIndirectHUAWEI,
    CmdUpdatePipelineIndirectBufferNV,
    CmdCopyBuffer<'a>,
    CmdCopyImage<'a>,
    CmdBlitImage<'a>,
    CmdCopyBufferToImage<'a>,
    CmdCopyImageToBuffer<'a>,
    CmdCopyMemoryIndirectNV,
    CmdCopyMemoryIndirectKHR<'a>,
    CmdCopyMemoryToImageIndirectNV<'a>,
    CmdCopyMemoryToImageIndirectKHR<'a>,
    CmdUpdateBuffer<'a>,
    CmdFillBuffer,
    CmdClearColorImage<'a>,
    CmdClearDepthStencilImage<'a>,
    CmdClearAttachments<'a>,
    CmdResolveImage<'a>,
    CmdSetEvent,
    CmdResetEvent,
    CmdWaitEvents<'a>,
    CmdPipelineBarrier<'a>,
    CmdBeginQuery,
    CmdEndQuery,
    CmdBeginConditionalRenderingEXT<'a>,
    CmdEndConditionalRenderingEXT,
    CmdBeginCustomResolveEXT<'a>,
    CmdResetQueryPool,
    CmdWriteTimestamp,
    CmdCopyQueryPoolResults,
    CmdPushConstants<'a>,
    CmdBeginRenderPass<'a>,
    CmdNextSubpass,
    CmdEndRenderPass,
    CmdExecuteCommands<'a>,
    CreateAndroidSurfaceKHR<'a>,
    CreateSurfaceOHOS<'a>,
    GetPhysicalDeviceDisplayPropertiesKHR<'a>,
    GetPhysicalDeviceDisplayPlanePropertiesKHR<'a>,
    GetDisplayPlaneSupportedDisplaysKHR<'a>,
    GetDisplayModePropertiesKHR<'a>,
    CreateDisplayModeKHR<'a>,
    GetDisplayPlaneCapabilitiesKHR<'a>,
    CreateDisplayPlaneSurfaceKHR<'a>,
    CreateSharedSwapchainsKHR<'a>,
    DestroySurfaceKHR,
    GetPhysicalDeviceSurfaceSupportKHR<'a>,
    GetPhysicalDeviceSurfaceCapabilitiesKHR<'a>,
    GetPhysicalDeviceSurfaceFormatsKHR<'a>,
    GetPhysicalDeviceSurfacePresentModesKHR<'a>,
    CreateSwapchainKHR<'a>,
    DestroySwapchainKHR,
    GetSwapchainImagesKHR<'a>,
    AcquireNextImageKHR<'a>,
    QueuePresentKHR<'a>,
    CreateViSurfaceNN<'a>,
    CreateWaylandSurfaceKHR<'a>,
    GetPhysicalDeviceWaylandPresentationSupportKHR,
    CreateUbmSurfaceSEC<'a>,
    GetPhysicalDeviceUbmPresentationSupportSEC,
    CreateWin32SurfaceKHR<'a>,
    GetPhysicalDeviceWin32PresentationSupportKHR,
    CreateXlibSurfaceKHR<'a>,
    GetPhysicalDeviceXlibPresentationSupportKHR,
    CreateXcbSurfaceKHR<'a>,
    GetPhysicalDeviceXcbPresentationSupportKHR,
    CreateDirectFBSurfaceEXT<'a>,
    GetPhysicalDeviceDirectFBPresentationSupportEXT,
    CreateImagePipeSurfaceFUCHSIA<'a>,
    CreateStreamDescriptorSurfaceGGP<'a>,
    CreateScreenSurfaceQNX<'a>,
    GetPhysicalDeviceScreenPresentationSupportQNX,
    CreateDebugReportCallbackEXT<'a>,
    DestroyDebugReportCallbackEXT,
    DebugReportMessageEXT<'a>,
    DebugMarkerSetObjectNameEXT<'a>,
    DebugMarkerSetObjectTagEXT<'a>,
    CmdDebugMarkerBeginEXT<'a>,
    CmdDebugMarkerEndEXT,
    CmdDebugMarkerInsertEXT<'a>,
    GetPhysicalDeviceExternalImageFormatPropertiesNV<'a>,
    GetMemoryWin32HandleNV<'a>,
    CmdExecuteGeneratedCommandsNV<'a>,
    CmdPreprocessGeneratedCommandsNV<'a>,
    CmdBindPipelineShaderGroupNV,
    GetGeneratedCommandsMemoryRequirementsNV<'a>,
    CreateIndirectCommandsLayoutNV<'a>,
    DestroyIndirectCommandsLayoutNV,
    CmdExecuteGeneratedCommandsEXT<'a>,
    CmdPreprocessGeneratedCommandsEXT<'a>,
    GetGeneratedCommandsMemoryRequirementsEXT<'a>,
    CreateIndirectCommandsLayoutEXT<'a>,
    DestroyIndirectCommandsLayoutEXT,
    CreateIndirectExecutionSetEXT<'a>,
    DestroyIndirectExecutionSetEXT,
    UpdateIndirectExecutionSetPipelineEXT<'a>,
    UpdateIndirectExecutionSetShaderEXT<'a>,
    GetPhysicalDeviceFeatures2<'a>,
    GetPhysicalDeviceProperties2<'a>,
    GetPhysicalDeviceFormatProperties2<'a>,
    GetPhysicalDeviceImageFormatProperties2<'a>,
    GetPhysicalDeviceQueueFamilyProperties2<'a>,
    GetPhysicalDeviceMemoryProperties2<'a>,
    GetPhysicalDeviceSparseImageFormatProperties2<'a>,
    CmdPushDescriptorSet<'a>,
    TrimCommandPool,
    GetPhysicalDeviceExternalBufferProperties<'a>,
    GetMemoryWin32HandleKHR<'a>,
    GetMemoryWin32HandlePropertiesKHR<'a>,
    GetMemoryFdKHR<'a>,
    GetMemoryFdPropertiesKHR<'a>,
    GetMemoryZirconHandleFUCHSIA<'a>,
    GetMemoryZirconHandlePropertiesFUCHSIA<'a>,
    GetMemoryRemoteAddressNV<'a>,
    GetPhysicalDeviceExternalSemaphoreProperties<'a>,
    GetSemaphoreWin32HandleKHR<'a>,
    ImportSemaphoreWin32HandleKHR<'a>,
    GetSemaphoreFdKHR<'a>,
    ImportSemaphoreFdKHR<'a>,
    GetSemaphoreZirconHandleFUCHSIA<'a>,
    ImportSemaphoreZirconHandleFUCHSIA<'a>,
    GetPhysicalDeviceExternalFenceProperties<'a>,
    GetFenceWin32HandleKHR<'a>,
    ImportFenceWin32HandleKHR<'a>,
    GetFenceFdKHR<'a>,
    ImportFenceFdKHR<'a>,
    ReleaseDisplayEXT,
    AcquireXlibDisplayEXT,
    GetRandROutputDisplayEXT<'a>,
    AcquireWinrtDisplayNV,
    GetWinrtDisplayNV<'a>,
    DisplayPowerControlEXT<'a>,
    RegisterDeviceEventEXT<'a>,
    RegisterDisplayEventEXT<'a>,
    GetSwapchainCounterEXT<'a>,
    GetPhysicalDeviceSurfaceCapabilities2EXT<'a>,
    EnumeratePhysicalDeviceGroups<'a>,
    GetDeviceGroupPeerMemoryFeatures<'a>,
    BindBufferMemory2<'a>,
    BindImageMemory2<'a>,
    CmdSetDeviceMask,
    GetDeviceGroupPresentCapabilitiesKHR<'a>,
    GetDeviceGroupSurfacePresentModesKHR<'a>,
    AcquireNextImage2KHR<'a>,
    CmdDispatchBase,
    GetPhysicalDevicePresentRectanglesKHR<'a>,
    CreateDescriptorUpdateTemplate<'a>,
    DestroyDescriptorUpdateTemplate,
    UpdateDescriptorSetWithTemplate<'a>,
    CmdPushDescriptorSetWithTemplate<'a>,
    SetHdrMetadataEXT<'a>,
    GetSwapchainStatusKHR,
    GetRefreshCycleDurationGOOGLE<'a>,
    GetPastPresentationTimingGOOGLE<'a>,
    CreateIOSSurfaceMVK<'a>,
    CreateMacOSSurfaceMVK<'a>,
    CreateMetalSurfaceEXT<'a>,
    CmdSetViewportWScalingNV<'a>,
    CmdSetDiscardRectangleEXT<'a>,
    CmdSetDiscardRectangleEnableEXT,
    CmdSetDiscardRectangleModeEXT,
    CmdSetSampleLocationsEXT<'a>,
    GetPhysicalDeviceMultisamplePropertiesEXT<'a>,
    GetPhysicalDeviceSurfaceCapabilities2KHR<'a>,
    GetPhysicalDeviceSurfaceFormats2KHR<'a>,
    GetPhysicalDeviceDisplayProperties2KHR<'a>,
    GetPhysicalDeviceDisplayPlaneProperties2KHR<'a>,
    GetDisplayModeProperties2KHR<'a>,
    GetDisplayPlaneCapabilities2KHR<'a>,
    GetBufferMemoryRequirements2<'a>,
    GetImageMemoryRequirements2<'a>,
    GetImageSparseMemoryRequirements2<'a>,
    GetDeviceBufferMemoryRequirements<'a>,
    GetDeviceImageMemoryRequirements<'a>,
    GetDeviceImageSparseMemoryRequirements<'a>,
    CreateSamplerYcbcrConversion<'a>,
    DestroySamplerYcbcrConversion,
    GetDeviceQueue2<'a>,
    CreateValidationCacheEXT<'a>,
    DestroyValidationCacheEXT,
    GetValidationCacheDataEXT<'a>,
    MergeValidationCachesEXT<'a>,
    GetDescriptorSetLayoutSupport<'a>,
    GetShaderInfoAMD<'a>,
    SetLocalDimmingAMD,
    GetPhysicalDeviceCalibrateableTimeDomainsKHR<'a>,
    GetCalibratedTimestampsKHR<'a>,
    SetDebugUtilsObjectNameEXT<'a>,
    SetDebugUtilsObjectTagEXT<'a>,
    QueueBeginDebugUtilsLabelEXT<'a>,
    QueueEndDebugUtilsLabelEXT,
    QueueInsertDebugUtilsLabelEXT<'a>,
    CmdBeginDebugUtilsLabelEXT<'a>,
    CmdEndDebugUtilsLabelEXT,
    CmdInsertDebugUtilsLabelEXT<'a>,
    CreateDebugUtilsMessengerEXT<'a>,
    DestroyDebugUtilsMessengerEXT,
    SubmitDebugUtilsMessageEXT<'a>,
    GetMemoryHostPointerPropertiesEXT<'a>,
    CmdWriteBufferMarkerAMD,
    CreateRenderPass2<'a>,
    CmdBeginRenderPass2<'a>,
    CmdNextSubpass2<'a>,
    CmdEndRenderPass2<'a>,
    GetSemaphoreCounterValue<'a>,
    WaitSemaphores<'a>,
    SignalSemaphore<'a>,
    GetAndroidHardwareBufferPropertiesANDROID<'a>,
    GetMemoryAndroidHardwareBufferANDROID<'a>,
    CmdDrawIndirectCount,
    CmdDrawIndexedIndirectCount,
    CmdSetCheckpointNV,
    GetQueueCheckpointDataNV<'a>,
    CmdBindTransformFeedbackBuffersEXT<'a>,
    CmdBeginTransformFeedbackEXT<'a>,
    CmdEndTransformFeedbackEXT<'a>,
    CmdBeginQueryIndexedEXT,
    CmdEndQueryIndexedEXT,
    CmdDrawIndirectByteCountEXT,
    CmdSetExclusiveScissorNV<'a>,
    CmdSetExclusiveScissorEnableNV<'a>,
    CmdBindShadingRateImageNV,
    CmdSetViewportShadingRatePaletteNV<'a>,
    CmdSetCoarseSampleOrderNV<'a>,
    CmdDrawMeshTasksNV,
    CmdDrawMeshTasksIndirectNV,
    CmdDrawMeshTasksIndirectCountNV,
    CmdDrawMeshTasksEXT,
    CmdDrawMeshTasksIndirectEXT,
    CmdDrawMeshTasksIndirectCountEXT,
    CompileDeferredNV,
    CreateAccelerationStructureNV<'a>,
    CmdBindInvocationMaskHUAWEI,
    DestroyAccelerationStructureKHR,
    DestroyAccelerationStructureNV,
    GetAccelerationStructureMemoryRequirementsNV<'a>,
    BindAccelerationStructureMemoryNV<'a>,
    CmdCopyAccelerationStructureNV,
    CmdCopyAccelerationStructureKHR<'a>,
    CopyAccelerationStructureKHR<'a>,
    CmdCopyAccelerationStructureToMemoryKHR<'a>,
    CopyAccelerationStructureToMemoryKHR<'a>,
    CmdCopyMemoryToAccelerationStructureKHR<'a>,
    CopyMemoryToAccelerationStructureKHR<'a>,
    CmdWriteAccelerationStructuresPropertiesKHR<'a>,
    CmdWriteAccelerationStructuresPropertiesNV<'a>,
    CmdBuildAccelerationStructureNV<'a>,
    WriteAccelerationStructuresPropertiesKHR<'a>,
    CmdTraceRaysKHR<'a>,
    CmdTraceRaysNV,
    GetRayTracingShaderGroupHandlesKHR<'a>,
    GetRayTracingCaptureReplayShaderGroupHandlesKHR<'a>,
    GetAccelerationStructureHandleNV<'a>,
    CreateRayTracingPipelinesNV<'a>,
    CreateRayTracingPipelinesKHR<'a>,
    GetPhysicalDeviceCooperativeMatrixPropertiesNV<'a>,
    CmdTraceRaysIndirectKHR<'a>,
    CmdTraceRaysIndirect2KHR,
    GetClusterAccelerationStructureBuildSizesNV<'a>,
    CmdBuildClusterAccelerationStructureIndirectNV<'a>,
    GetDeviceAccelerationStructureCompatibilityKHR<'a>,
    GetRayTracingShaderGroupStackSizeKHR,
    CmdSetRayTracingPipelineStackSizeKHR,
    GetImageViewHandleNVX<'a>,
    GetImageViewHandle64NVX<'a>,
    GetImageViewAddressNVX<'a>,
    GetDeviceCombinedImageSamplerIndexNVX,
    GetPhysicalDeviceSurfacePresentModes2EXT<'a>,
    GetDeviceGroupSurfacePresentModes2EXT<'a>,
    AcquireFullScreenExclusiveModeEXT,
    ReleaseFullScreenExclusiveModeEXT,
    EnumeratePhysicalDeviceQueueFamilyPerformanceQueryCountersKHR<'a>,
    GetPhysicalDeviceQueueFamilyPerformanceQueryPassesKHR<'a>,
    AcquireProfilingLockKHR<'a>,
    ReleaseProfilingLockKHR,
    GetImageDrmFormatModifierPropertiesEXT<'a>,
    GetBufferOpaqueCaptureAddress<'a>,
    GetBufferDeviceAddress<'a>,
    CreateHeadlessSurfaceEXT<'a>,
    GetPhysicalDeviceSupportedFramebufferMixedSamplesCombinationsNV<'a>,
    InitializePerformanceApiINTEL<'a>,
    UninitializePerformanceApiINTEL,
    CmdSetPerformanceMarkerINTEL<'a>,
    CmdSetPerformanceStreamMarkerINTEL<'a>,
    CmdSetPerformanceOverrideINTEL<'a>,
    AcquirePerformanceConfigurationINTEL<'a>,
    ReleasePerformanceConfigurationINTEL,
    QueueSetPerformanceConfigurationINTEL,
    GetPerformanceParameterINTEL<'a>,
    GetDeviceMemoryOpaqueCaptureAddress<'a>,
    GetPipelineExecutablePropertiesKHR<'a>,
    GetPipelineExecutableStatisticsKHR<'a>,
    GetPipelineExecutableInternalRepresentationsKHR<'a>,
    CmdSetLineStipple,
    GetPhysicalDeviceToolProperties<'a>,
    CreateAccelerationStructureKHR<'a>,
    CmdBuildAccelerationStructuresKHR<'a>,
    CmdBuildAccelerationStructuresIndirectKHR<'a>,
    BuildAccelerationStructuresKHR<'a>,
    GetAccelerationStructureDeviceAddressKHR<'a>,
    CreateDeferredOperationKHR<'a>,
    DestroyDeferredOperationKHR,
    GetDeferredOperationMaxConcurrencyKHR,
    GetDeferredOperationResultKHR,
    DeferredOperationJoinKHR,
    GetPipelineIndirectMemoryRequirementsNV<'a>,
    GetPipelineIndirectDeviceAddressNV<'a>,
    AntiLagUpdateAMD<'a>,
    CmdSetCullMode,
    CmdSetFrontFace,
    CmdSetPrimitiveTopology,
    CmdSetViewportWithCount<'a>,
    CmdSetScissorWithCount<'a>,
    CmdBindIndexBuffer2,
    CmdBindVertexBuffers2<'a>,
    CmdSetDepthTestEnable,
    CmdSetDepthWriteEnable,
    CmdSetDepthCompareOp,
    CmdSetDepthBoundsTestEnable,
    CmdSetStencilTestEnable,
    CmdSetStencilOp,
    CmdSetPatchControlPointsEXT,
    CmdSetRasterizerDiscardEnable,
    CmdSetDepthBiasEnable,
    CmdSetLogicOpEXT,
    CmdSetPrimitiveRestartEnable,
    CmdSetTessellationDomainOriginEXT,
    CmdSetDepthClampEnableEXT,
    CmdSetPolygonModeEXT,
    CmdSetRasterizationSamplesEXT,
    CmdSetSampleMaskEXT<'a>,
    CmdSetAlphaToCoverageEnableEXT,
    CmdSetAlphaToOneEnableEXT,
    CmdSetLogicOpEnableEXT,
    CmdSetColorBlendEnableEXT<'a>,
    CmdSetColorBlendEquationEXT<'a>,
    CmdSetColorWriteMaskEXT<'a>,
    CmdSetRasterizationStreamEXT,
    CmdSetConservativeRasterizationModeEXT,
    CmdSetExtraPrimitiveOverestimationSizeEXT,
    CmdSetDepthClipEnableEXT,
    CmdSetSampleLocationsEnableEXT,
    CmdSetColorBlendAdvancedEXT<'a>,
    CmdSetProvokingVertexModeEXT,
    CmdSetLineRasterizationModeEXT,
    CmdSetLineStippleEnableEXT,
    CmdSetDepthClipNegativeOneToOneEXT,
    CmdSetViewportWScalingEnableNV,
    CmdSetViewportSwizzleNV<'a>,
    CmdSetCoverageToColorEnableNV,
    CmdSetCoverageToColorLocationNV,
    CmdSetCoverageModulationModeNV,
    CmdSetCoverageModulationTableEnableNV,
    CmdSetCoverageModulationTableNV<'a>,
    CmdSetShadingRateImageEnableNV,
    CmdSetCoverageReductionModeNV,
    CmdSetRepresentativeFragmentTestEnableNV,
    CreatePrivateDataSlot<'a>,
    DestroyPrivateDataSlot,
    SetPrivateData,
    GetPrivateData<'a>,
    CmdCopyBuffer2<'a>,
    CmdCopyImage2<'a>,
    CmdBlitImage2<'a>,
    CmdCopyBufferToImage2<'a>,
    CmdCopyImageToBuffer2<'a>,
    CmdResolveImage2<'a>,
    CmdSetFragmentShadingRateKHR<'a>,
    GetPhysicalDeviceFragmentShadingRatesKHR<'a>,
    CmdSetFragmentShadingRateEnumNV<'a>,
    GetAccelerationStructureBuildSizesKHR<'a>,
    CmdSetVertexInputEXT<'a>,
    CmdSetColorWriteEnableEXT<'a>,
    CmdSetEvent2<'a>,
    CmdResetEvent2,
    CmdWaitEvents2<'a>,
    CmdPipelineBarrier2<'a>,
    QueueSubmit2<'a>,
    CmdWriteTimestamp2,
    CmdWriteBufferMarker2AMD,
    GetQueueCheckpointData2NV<'a>,
    CopyMemoryToImage<'a>,
    CopyImageToMemory<'a>,
    CopyImageToImage<'a>,
    TransitionImageLayout<'a>,
    CmdDecompressMemoryNV<'a>,
    CmdDecompressMemoryIndirectCountNV,
    GetPartitionedAccelerationStructuresBuildSizesNV<'a>,
    CmdBuildPartitionedAccelerationStructuresNV<'a>,
    CmdDecompressMemoryEXT<'a>,
    CmdDecompressMemoryIndirectCountEXT,
    CreateCuModuleNVX<'a>,
    CreateCuFunctionNVX<'a>,
    DestroyCuModuleNVX,
    DestroyCuFunctionNVX,
    CmdCuLaunchKernelNVX<'a>,
    GetDescriptorSetLayoutSizeEXT<'a>,
    GetDescriptorSetLayoutBindingOffsetEXT<'a>,
    GetDescriptorEXT<'a>,
    CmdBindDescriptorBuffersEXT<'a>,
    CmdSetDescriptorBufferOffsetsEXT<'a>,
    CmdBindDescriptorBufferEmbeddedSamplersEXT,
    GetBufferOpaqueCaptureDescriptorDataEXT<'a>,
    GetImageOpaqueCaptureDescriptorDataEXT<'a>,
    GetImageViewOpaqueCaptureDescriptorDataEXT<'a>,
    GetSamplerOpaqueCaptureDescriptorDataEXT<'a>,
    GetAccelerationStructureOpaqueCaptureDescriptorDataEXT<'a>,
    SetDeviceMemoryPriorityEXT,
    AcquireDrmDisplayEXT,
    GetDrmDisplayEXT<'a>,
    WaitForPresent2KHR<'a>,
    WaitForPresentKHR,
    CreateBufferCollectionFUCHSIA<'a>,
    SetBufferCollectionBufferConstraintsFUCHSIA<'a>,
    SetBufferCollectionImageConstraintsFUCHSIA<'a>,
    DestroyBufferCollectionFUCHSIA,
    GetBufferCollectionPropertiesFUCHSIA<'a>,
    CreateCudaModuleNV<'a>,
    GetCudaModuleCacheNV<'a>,
    CreateCudaFunctionNV<'a>,
    DestroyCudaModuleNV,
    DestroyCudaFunctionNV,
    CmdCudaLaunchKernelNV<'a>,
    CmdBeginRendering<'a>,
    CmdEndRendering,
    CmdEndRendering2KHR<'a>,
    GetDescriptorSetLayoutHostMappingInfoVALVE<'a>,
    GetDescriptorSetHostMappingVALVE<'a>,
    CreateMicromapEXT<'a>,
    CmdBuildMicromapsEXT<'a>,
    BuildMicromapsEXT<'a>,
    DestroyMicromapEXT,
    CmdCopyMicromapEXT<'a>,
    CopyMicromapEXT<'a>,
    CmdCopyMicromapToMemoryEXT<'a>,
    CopyMicromapToMemoryEXT<'a>,
    CmdCopyMemoryToMicromapEXT<'a>,
    CopyMemoryToMicromapEXT<'a>,
    CmdWriteMicromapsPropertiesEXT<'a>,
    WriteMicromapsPropertiesEXT<'a>,
    GetDeviceMicromapCompatibilityEXT<'a>,
    GetMicromapBuildSizesEXT<'a>,
    GetShaderModuleIdentifierEXT<'a>,
    GetShaderModuleCreateInfoIdentifierEXT<'a>,
    GetImageSubresourceLayout2<'a>,
    GetPipelinePropertiesEXT<'a>,
    ExportMetalObjectsEXT<'a>,
    CmdBindTileMemoryQCOM<'a>,
    GetFramebufferTilePropertiesQCOM<'a>,
    GetDynamicRenderingTilePropertiesQCOM<'a>,
    GetPhysicalDeviceOpticalFlowImageFormatsNV<'a>,
    CreateOpticalFlowSessionNV<'a>,
    DestroyOpticalFlowSessionNV,
    BindOpticalFlowSessionImageNV,
    CmdOpticalFlowExecuteNV<'a>,
    GetDeviceFaultInfoEXT<'a>,
    GetDeviceFaultReportsKHR<'a>,
    GetDeviceFaultDebugInfoKHR<'a>,
    CmdSetDepthBias2EXT<'a>,
    ReleaseSwapchainImagesKHR<'a>,
    GetDeviceImageSubresourceLayout<'a>,
    MapMemory2<'a>,
    UnmapMemory2<'a>,
    CreateShadersEXT<'a>,
    DestroyShaderEXT,
    GetShaderBinaryDataEXT<'a>,
    CmdBindShadersEXT<'a>,
    SetSwapchainPresentTimingQueueSizeEXT,
    GetSwapchainTimingPropertiesEXT<'a>,
    GetSwapchainTimeDomainPropertiesEXT<'a>,
    GetPastPresentationTimingEXT<'a>,
    GetScreenBufferPropertiesQNX<'a>,
    GetPhysicalDeviceCooperativeMatrixPropertiesKHR<'a>,
    GetPhysicalDeviceCooperativeMatrixProperties2EXT<'a>,
    GetExecutionGraphPipelineScratchSizeAMDX<'a>,
    GetExecutionGraphPipelineNodeIndexAMDX<'a>,
    CreateExecutionGraphPipelinesAMDX<'a>,
    CmdInitializeGraphScratchMemoryAMDX,
    CmdDispatchGraphAMDX<'a>,
    CmdDispatchGraphIndirectAMDX<'a>,
    CmdDispatchGraphIndirectCountAMDX,
    CreateGpaSessionAMD<'a>,
    DestroyGpaSessionAMD,
    SetGpaDeviceClockModeAMD<'a>,
    GetGpaDeviceClockInfoAMD<'a>,
    CmdBeginGpaSessionAMD,
    CmdEndGpaSessionAMD,
    CmdBeginGpaSampleAMD<'a>,
    CmdEndGpaSampleAMD,
    GetGpaSessionStatusAMD,
    GetGpaSessionResultsAMD<'a>,
    ResetGpaSessionAMD,
    CmdCopyGpaSessionResultsAMD,
    CmdBindDescriptorSets2<'a>,
    CmdPushConstants2<'a>,
    CmdPushDescriptorSet2<'a>,
    CmdPushDescriptorSetWithTemplate2<'a>,
    CmdSetDescriptorBufferOffsets2EXT<'a>,
    CmdBindDescriptorBufferEmbeddedSamplers2EXT<'a>,
    SetLatencySleepModeNV<'a>,
    LatencySleepNV<'a>,
    SetLatencyMarkerNV<'a>,
    GetLatencyTimingsNV<'a>,
    QueueNotifyOutOfBandNV<'a>,
    SetLatencySleepModeLegacyNV,
    LatencySleepLegacyNV,
    SetLatencyMarkerLegacyNV,
    GetLatencyTimingsLegacyNV,
    QueueNotifyOutOfBandLegacyNV,
    GetSleepStatusLegacyNV<'a>,
    ShutdownLatencyDeviceLegacyNV,
    CmdSetRenderingAttachmentLocations<'a>,
    CmdSetRenderingInputAttachmentIndices<'a>,
    CmdSetDepthClampRangeEXT<'a>,
    GetPhysicalDeviceCooperativeMatrixFlexibleDimensionsPropertiesNV<'a>,
    GetMemoryMetalHandleEXT<'a>,
    GetMemoryMetalHandlePropertiesEXT<'a>,
    GetPhysicalDeviceCooperativeVectorPropertiesNV<'a>,
    ConvertCooperativeVectorMatrixNV<'a>,
    CmdConvertCooperativeVectorMatrixNV<'a>,
    CmdDispatchTileQCOM<'a>,
    CmdBeginPerTileExecutionQCOM<'a>,
    CmdEndPerTileExecutionQCOM<'a>,
    CreateExternalComputeQueueNV<'a>,
    DestroyExternalComputeQueueNV,
    GetExternalComputeQueueDataNV<'a>,
    EnumeratePhysicalDeviceShaderInstrumentationMetricsARM<'a>,
    CreateShaderInstrumentationARM<'a>,
    DestroyShaderInstrumentationARM,
    CmdBeginShaderInstrumentationARM,
    CmdEndShaderInstrumentationARM,
    GetShaderInstrumentationValuesARM<'a>,
    ClearShaderInstrumentationMetricsARM,
    CreateTensorARM<'a>,
    DestroyTensorARM,
    CreateTensorViewARM<'a>,
    DestroyTensorViewARM,
    GetTensorMemoryRequirementsARM<'a>,
    BindTensorMemoryARM<'a>,
    GetDeviceTensorMemoryRequirementsARM<'a>,
    CmdCopyTensorARM<'a>,
    GetTensorOpaqueCaptureDescriptorDataARM<'a>,
    GetTensorViewOpaqueCaptureDescriptorDataARM<'a>,
    GetPhysicalDeviceExternalTensorPropertiesARM<'a>,
    CreateDataGraphPipelinesARM<'a>,
    CreateDataGraphPipelineSessionARM<'a>,
    GetDataGraphPipelineSessionBindPointRequirementsARM<'a>,
    GetDataGraphPipelineSessionMemoryRequirementsARM<'a>,
    BindDataGraphPipelineSessionMemoryARM<'a>,
    DestroyDataGraphPipelineSessionARM,
    CmdDispatchDataGraphARM<'a>,
    GetDataGraphPipelineAvailablePropertiesARM<'a>,
    GetDataGraphPipelinePropertiesARM<'a>,
    GetPhysicalDeviceQueueFamilyDataGraphPropertiesARM<'a>,
    GetPhysicalDeviceQueueFamilyDataGraphProcessingEnginePropertiesARM<'a>,
    GetNativeBufferPropertiesOHOS<'a>,
    GetMemoryNativeBufferOHOS<'a>,
    QueueSetPerfHintQCOM<'a>,
    EnumeratePhysicalDeviceQueueFamilyPerformanceCountersByRegionARM<'a>,
    CmdSetComputeOccupancyPriorityNV<'a>,
    WriteSamplerDescriptorsEXT<'a>,
    WriteResourceDescriptorsEXT<'a>,
    CmdBindSamplerHeapEXT<'a>,
    CmdBindResourceHeapEXT<'a>,
    CmdPushDataEXT<'a>,
    RegisterCustomBorderColorEXT<'a>,
    UnregisterCustomBorderColorEXT,
    GetImageOpaqueCaptureDataEXT<'a>,
    GetPhysicalDeviceDescriptorSizeEXT,
    GetTensorOpaqueCaptureDataARM<'a>,
    CmdCopyMemoryKHR<'a>,
    CmdCopyMemoryToImageKHR<'a>,
    CmdCopyImageToMemoryKHR<'a>,
    CmdUpdateMemoryKHR<'a>,
    CmdFillMemoryKHR<'a>,
    CmdCopyQueryPoolResultsToMemoryKHR<'a>,
    CmdBeginConditionalRendering2EXT<'a>,
    CmdBindTransformFeedbackBuffers2EXT<'a>,
    CmdBeginTransformFeedback2EXT<'a>,
    CmdEndTransformFeedback2EXT<'a>,
    CmdDrawIndirectByteCount2EXT<'a>,
    CmdWriteMarkerToMemoryAMD<'a>,
    CmdBindIndexBuffer3KHR<'a>,
    CmdBindVertexBuffers3KHR<'a>,
    CmdDrawIndirect2KHR<'a>,
    CmdDrawIndexedIndirect2KHR<'a>,
    CmdDrawIndirectCount2KHR<'a>,
    CmdDrawIndexedIndirectCount2KHR<'a>,
    CmdDrawMeshTasksIndirect2EXT<'a>,
    CmdDrawMeshTasksIndirectCount2EXT<'a>,
    CmdDispatchIndirect2KHR<'a>,
    CreateAccelerationStructure2KHR<'a>,
    GetPhysicalDeviceQueueFamilyDataGraphEngineOperationPropertiesARM<'a>,
    CmdSetDispatchParametersARM<'a>,
    GetPhysicalDeviceQueueFamilyDataGraphOpticalFlowImageFormatsARM<'a>,
}

// Made by tools/generator from Khronos's vk.xml, header version 366. Do not edit.

structure! { AabbPositionsKHR "VkAabbPositionsKHR", None, by(None, &["VK_KHR_acceleration_structure", "VK_NV_ray_tracing"]), {
    min_x: f32 = value("minX", F32),
    min_y: f32 = value("minY", F32),
    min_z: f32 = value("minZ", F32),
    max_x: f32 = value("maxX", F32),
    max_y: f32 = value("maxY", F32),
    max_z: f32 = value("maxZ", F32),
} }
structure! { AccelerationStructureBuildGeometryInfoKHR<'a> "VkAccelerationStructureBuildGeometryInfoKHR", Some(StructureType::ACCELERATION_STRUCTURE_BUILD_GEOMETRY_INFO_KHR), by(None, &["VK_KHR_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ty: AccelerationStructureTypeKHR = value("type", Enum(AccelerationStructureTypeKHR::names)),
    flags: BuildAccelerationStructureFlagsKHR = value("flags", Flags(BuildAccelerationStructureFlagsKHR::names)),
    mode: BuildAccelerationStructureModeKHR = value("mode", Enum(BuildAccelerationStructureModeKHR::names)),
    src_acceleration_structure: AccelerationStructureIdKHR = value("srcAccelerationStructure", Handle(AccelerationStructureIdKHR::KIND)),
    dst_acceleration_structure: AccelerationStructureIdKHR = value("dstAccelerationStructure", Handle(AccelerationStructureIdKHR::KIND)),
    geometry_count: u32 = value("geometryCount", U32),
    p_geometries: Array<'a, AccelerationStructureGeometryKHR<'a>> = array("pGeometries", Struct(&AccelerationStructureGeometryKHR), InField(7)),
    pp_geometries: Array<'a, Array<'a, AccelerationStructureGeometryKHR<'a>>> = nested("ppGeometries", Struct(&AccelerationStructureGeometryKHR), InField(7), Always(1)),
    scratch_data: DeviceOrHostAddressKHR = value("scratchData", Overlaid(&DeviceOrHostAddressKHR)),
} }
structure! { AccelerationStructureBuildRangeInfoKHR "VkAccelerationStructureBuildRangeInfoKHR", None, by(None, &["VK_KHR_acceleration_structure"]), {
    primitive_count: u32 = value("primitiveCount", U32),
    primitive_offset: u32 = value("primitiveOffset", U32),
    first_vertex: u32 = value("firstVertex", U32),
    transform_offset: u32 = value("transformOffset", U32),
} }
structure! { AccelerationStructureBuildSizesInfoKHR<'a> "VkAccelerationStructureBuildSizesInfoKHR", Some(StructureType::ACCELERATION_STRUCTURE_BUILD_SIZES_INFO_KHR), by(None, &["VK_KHR_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    acceleration_structure_size: u64 = value("accelerationStructureSize", U64),
    update_scratch_size: u64 = value("updateScratchSize", U64),
    build_scratch_size: u64 = value("buildScratchSize", U64),
} }
structure! { AccelerationStructureCaptureDescriptorDataInfoEXT<'a> "VkAccelerationStructureCaptureDescriptorDataInfoEXT", Some(StructureType::ACCELERATION_STRUCTURE_CAPTURE_DESCRIPTOR_DATA_INFO_EXT), by(None, &["VK_EXT_descriptor_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    acceleration_structure: AccelerationStructureIdKHR = value("accelerationStructure", Handle(AccelerationStructureIdKHR::KIND)),
    acceleration_structure_nv: AccelerationStructureIdNV = value("accelerationStructureNV", Handle(AccelerationStructureIdNV::KIND)),
} }
structure! { AccelerationStructureCreateInfo2KHR<'a> "VkAccelerationStructureCreateInfo2KHR", Some(StructureType::ACCELERATION_STRUCTURE_CREATE_INFO_2_KHR), by(None, &["VK_KHR_device_address_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    create_flags: AccelerationStructureCreateFlagsKHR = value("createFlags", Flags(AccelerationStructureCreateFlagsKHR::names)),
    address_range: DeviceAddressRangeKHR = value("addressRange", Struct(&DeviceAddressRangeKHR)),
    address_flags: AddressCommandFlagsKHR = value("addressFlags", Flags(AddressCommandFlagsKHR::names)),
    ty: AccelerationStructureTypeKHR = value("type", Enum(AccelerationStructureTypeKHR::names)),
} }
structure! { AccelerationStructureCreateInfoKHR<'a> "VkAccelerationStructureCreateInfoKHR", Some(StructureType::ACCELERATION_STRUCTURE_CREATE_INFO_KHR), by(None, &["VK_KHR_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    create_flags: AccelerationStructureCreateFlagsKHR = value("createFlags", Flags(AccelerationStructureCreateFlagsKHR::names)),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    offset: u64 = value("offset", U64),
    size: u64 = value("size", U64),
    ty: AccelerationStructureTypeKHR = value("type", Enum(AccelerationStructureTypeKHR::names)),
    device_address: u64 = value("deviceAddress", DeviceAddress),
} }
structure! { AccelerationStructureCreateInfoNV<'a> "VkAccelerationStructureCreateInfoNV", Some(StructureType::ACCELERATION_STRUCTURE_CREATE_INFO_NV), by(None, &["VK_NV_ray_tracing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    compacted_size: u64 = value("compactedSize", U64),
    info: AccelerationStructureInfoNV<'a> = value("info", Struct(&AccelerationStructureInfoNV)),
} }
structure! { AccelerationStructureDenseGeometryFormatTrianglesDataAMDX<'a> "VkAccelerationStructureDenseGeometryFormatTrianglesDataAMDX", Some(StructureType::ACCELERATION_STRUCTURE_DENSE_GEOMETRY_FORMAT_TRIANGLES_DATA_AMDX), by(None, &["VK_AMDX_dense_geometry_format"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    compressed_data: DeviceOrHostAddressConstKHR = value("compressedData", Overlaid(&DeviceOrHostAddressConstKHR)),
    data_size: u64 = value("dataSize", U64),
    num_triangles: u32 = value("numTriangles", U32),
    num_vertices: u32 = value("numVertices", U32),
    max_primitive_index: u32 = value("maxPrimitiveIndex", U32),
    max_geometry_index: u32 = value("maxGeometryIndex", U32),
    format: CompressedTriangleFormatAMDX = value("format", Enum(CompressedTriangleFormatAMDX::names)),
} }
structure! { AccelerationStructureDeviceAddressInfoKHR<'a> "VkAccelerationStructureDeviceAddressInfoKHR", Some(StructureType::ACCELERATION_STRUCTURE_DEVICE_ADDRESS_INFO_KHR), by(None, &["VK_KHR_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    acceleration_structure: AccelerationStructureIdKHR = value("accelerationStructure", Handle(AccelerationStructureIdKHR::KIND)).required(),
} }
structure! { AccelerationStructureGeometryAabbsDataKHR<'a> "VkAccelerationStructureGeometryAabbsDataKHR", Some(StructureType::ACCELERATION_STRUCTURE_GEOMETRY_AABBS_DATA_KHR), by(None, &["VK_KHR_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    data: DeviceOrHostAddressConstKHR = value("data", Overlaid(&DeviceOrHostAddressConstKHR)),
    stride: u64 = value("stride", U64),
} }
alternatives! { AccelerationStructureGeometryDataKHR<'a> "VkAccelerationStructureGeometryDataKHR" {
    triangles: AccelerationStructureGeometryTrianglesDataKHR<'a> = value("triangles", Struct(&AccelerationStructureGeometryTrianglesDataKHR)) => [GeometryTypeKHR::TRIANGLES_KHR],
    aabbs: AccelerationStructureGeometryAabbsDataKHR<'a> = value("aabbs", Struct(&AccelerationStructureGeometryAabbsDataKHR)) => [GeometryTypeKHR::AABBS_KHR],
    instances: AccelerationStructureGeometryInstancesDataKHR<'a> = value("instances", Struct(&AccelerationStructureGeometryInstancesDataKHR)) => [GeometryTypeKHR::INSTANCES_KHR],
} }
structure! { AccelerationStructureGeometryInstancesDataKHR<'a> "VkAccelerationStructureGeometryInstancesDataKHR", Some(StructureType::ACCELERATION_STRUCTURE_GEOMETRY_INSTANCES_DATA_KHR), by(None, &["VK_KHR_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    array_of_pointers: Bool = value("arrayOfPointers", Bool32),
    data: DeviceOrHostAddressConstKHR = value("data", Overlaid(&DeviceOrHostAddressConstKHR)),
} }
structure! { AccelerationStructureGeometryKHR<'a> "VkAccelerationStructureGeometryKHR", Some(StructureType::ACCELERATION_STRUCTURE_GEOMETRY_KHR), by(None, &["VK_KHR_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    geometry_type: GeometryTypeKHR = value("geometryType", Enum(GeometryTypeKHR::names)),
    geometry: AccelerationStructureGeometryDataKHR<'a> = value("geometry", Selected(&AccelerationStructureGeometryDataKHR, 2)),
    flags: GeometryFlagsKHR = value("flags", Flags(GeometryFlagsKHR::names)),
} }
structure! { AccelerationStructureGeometryLinearSweptSpheresDataNV<'a> "VkAccelerationStructureGeometryLinearSweptSpheresDataNV", Some(StructureType::ACCELERATION_STRUCTURE_GEOMETRY_LINEAR_SWEPT_SPHERES_DATA_NV), by(None, &["VK_NV_ray_tracing_linear_swept_spheres"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    vertex_format: Format = value("vertexFormat", Enum(Format::names)),
    vertex_data: DeviceOrHostAddressConstKHR = value("vertexData", Overlaid(&DeviceOrHostAddressConstKHR)),
    vertex_stride: u64 = value("vertexStride", U64),
    radius_format: Format = value("radiusFormat", Enum(Format::names)),
    radius_data: DeviceOrHostAddressConstKHR = value("radiusData", Overlaid(&DeviceOrHostAddressConstKHR)),
    radius_stride: u64 = value("radiusStride", U64),
    index_type: IndexType = value("indexType", Enum(IndexType::names)),
    index_data: DeviceOrHostAddressConstKHR = value("indexData", Overlaid(&DeviceOrHostAddressConstKHR)),
    index_stride: u64 = value("indexStride", U64),
    indexing_mode: RayTracingLssIndexingModeNV = value("indexingMode", Enum(RayTracingLssIndexingModeNV::names)),
    end_caps_mode: RayTracingLssPrimitiveEndCapsModeNV = value("endCapsMode", Enum(RayTracingLssPrimitiveEndCapsModeNV::names)),
} }
structure! { AccelerationStructureGeometryMicromapDataKHR<'a> "VkAccelerationStructureGeometryMicromapDataKHR", Some(StructureType::ACCELERATION_STRUCTURE_GEOMETRY_MICROMAP_DATA_KHR), by(None, &["VK_KHR_opacity_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    usage_counts_count: u32 = value("usageCountsCount", U32),
    p_usage_counts: Array<'a, MicromapUsageKHR> = array("pUsageCounts", Struct(&MicromapUsageKHR), InField(2)),
    pp_usage_counts: Array<'a, Array<'a, MicromapUsageKHR>> = nested("ppUsageCounts", Struct(&MicromapUsageKHR), InField(2), Always(1)),
    data: u64 = value("data", DeviceAddress),
    triangle_array: u64 = value("triangleArray", DeviceAddress),
    triangle_array_stride: u64 = value("triangleArrayStride", U64),
} }
structure! { AccelerationStructureGeometryMotionTrianglesDataNV<'a> "VkAccelerationStructureGeometryMotionTrianglesDataNV", Some(StructureType::ACCELERATION_STRUCTURE_GEOMETRY_MOTION_TRIANGLES_DATA_NV), by(None, &["VK_NV_ray_tracing_motion_blur"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    vertex_data: DeviceOrHostAddressConstKHR = value("vertexData", Overlaid(&DeviceOrHostAddressConstKHR)),
} }
structure! { AccelerationStructureGeometrySpheresDataNV<'a> "VkAccelerationStructureGeometrySpheresDataNV", Some(StructureType::ACCELERATION_STRUCTURE_GEOMETRY_SPHERES_DATA_NV), by(None, &["VK_NV_ray_tracing_linear_swept_spheres"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    vertex_format: Format = value("vertexFormat", Enum(Format::names)),
    vertex_data: DeviceOrHostAddressConstKHR = value("vertexData", Overlaid(&DeviceOrHostAddressConstKHR)),
    vertex_stride: u64 = value("vertexStride", U64),
    radius_format: Format = value("radiusFormat", Enum(Format::names)),
    radius_data: DeviceOrHostAddressConstKHR = value("radiusData", Overlaid(&DeviceOrHostAddressConstKHR)),
    radius_stride: u64 = value("radiusStride", U64),
    index_type: IndexType = value("indexType", Enum(IndexType::names)),
    index_data: DeviceOrHostAddressConstKHR = value("indexData", Overlaid(&DeviceOrHostAddressConstKHR)),
    index_stride: u64 = value("indexStride", U64),
} }
structure! { AccelerationStructureGeometryTrianglesDataKHR<'a> "VkAccelerationStructureGeometryTrianglesDataKHR", Some(StructureType::ACCELERATION_STRUCTURE_GEOMETRY_TRIANGLES_DATA_KHR), by(None, &["VK_KHR_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    vertex_format: Format = value("vertexFormat", Enum(Format::names)),
    vertex_data: DeviceOrHostAddressConstKHR = value("vertexData", Overlaid(&DeviceOrHostAddressConstKHR)),
    vertex_stride: u64 = value("vertexStride", U64),
    max_vertex: u32 = value("maxVertex", U32),
    index_type: IndexType = value("indexType", Enum(IndexType::names)),
    index_data: DeviceOrHostAddressConstKHR = value("indexData", Overlaid(&DeviceOrHostAddressConstKHR)),
    transform_data: DeviceOrHostAddressConstKHR = value("transformData", Overlaid(&DeviceOrHostAddressConstKHR)),
} }
structure! { AccelerationStructureInfoNV<'a> "VkAccelerationStructureInfoNV", Some(StructureType::ACCELERATION_STRUCTURE_INFO_NV), by(None, &["VK_NV_ray_tracing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ty: AccelerationStructureTypeKHR = value("type", Enum(AccelerationStructureTypeKHR::names)),
    flags: BuildAccelerationStructureFlagsKHR = value("flags", Flags(BuildAccelerationStructureFlagsKHR::names)),
    instance_count: u32 = value("instanceCount", U32),
    geometry_count: u32 = value("geometryCount", U32),
    geometries: Array<'a, GeometryNV<'a>> = array("pGeometries", Struct(&GeometryNV), InField(5)).required(),
} }
structure! { AccelerationStructureInstanceKHR "VkAccelerationStructureInstanceKHR", None, by(None, &["VK_KHR_acceleration_structure", "VK_NV_ray_tracing"]), {
    transform: TransformMatrixKHR = value("transform", Struct(&TransformMatrixKHR)),
    instance_custom_index_mask: u32 = value("instanceCustomIndex_mask", U32),
    instance_shader_binding_table_record_offset_flags: u32 = value("instanceShaderBindingTableRecordOffset_flags", U32),
    acceleration_structure_reference: u64 = value("accelerationStructureReference", U64),
} }
structure! { AccelerationStructureMatrixMotionInstanceNV "VkAccelerationStructureMatrixMotionInstanceNV", None, by(None, &["VK_NV_ray_tracing_motion_blur"]), {
    transform_t0: TransformMatrixKHR = value("transformT0", Struct(&TransformMatrixKHR)),
    transform_t1: TransformMatrixKHR = value("transformT1", Struct(&TransformMatrixKHR)),
    instance_custom_index_mask: u32 = value("instanceCustomIndex_mask", U32),
    instance_shader_binding_table_record_offset_flags: u32 = value("instanceShaderBindingTableRecordOffset_flags", U32),
    acceleration_structure_reference: u64 = value("accelerationStructureReference", U64),
} }
structure! { AccelerationStructureMemoryRequirementsInfoNV<'a> "VkAccelerationStructureMemoryRequirementsInfoNV", Some(StructureType::ACCELERATION_STRUCTURE_MEMORY_REQUIREMENTS_INFO_NV), by(None, &["VK_NV_ray_tracing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ty: AccelerationStructureMemoryRequirementsTypeNV = value("type", Enum(AccelerationStructureMemoryRequirementsTypeNV::names)),
    acceleration_structure: AccelerationStructureIdNV = value("accelerationStructure", Handle(AccelerationStructureIdNV::KIND)).required(),
} }
structure! { AccelerationStructureMotionInfoNV<'a> "VkAccelerationStructureMotionInfoNV", Some(StructureType::ACCELERATION_STRUCTURE_MOTION_INFO_NV), by(None, &["VK_NV_ray_tracing_motion_blur"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_instances: u32 = value("maxInstances", U32),
    flags: AccelerationStructureMotionInfoFlagsNV = value("flags", Flags(AccelerationStructureMotionInfoFlagsNV::names)),
} }
alternatives! { AccelerationStructureMotionInstanceDataNV "VkAccelerationStructureMotionInstanceDataNV" {
    static_instance: AccelerationStructureInstanceKHR = value("staticInstance", Struct(&AccelerationStructureInstanceKHR)) => [AccelerationStructureMotionInstanceTypeNV::STATIC_NV],
    matrix_motion_instance: AccelerationStructureMatrixMotionInstanceNV = value("matrixMotionInstance", Struct(&AccelerationStructureMatrixMotionInstanceNV)) => [AccelerationStructureMotionInstanceTypeNV::MATRIX_MOTION_NV],
    srt_motion_instance: AccelerationStructureSRTMotionInstanceNV = value("srtMotionInstance", Struct(&AccelerationStructureSRTMotionInstanceNV)) => [AccelerationStructureMotionInstanceTypeNV::SRT_MOTION_NV],
} }
structure! { AccelerationStructureMotionInstanceNV "VkAccelerationStructureMotionInstanceNV", None, by(None, &["VK_NV_ray_tracing_motion_blur"]), {
    ty: AccelerationStructureMotionInstanceTypeNV = value("type", Enum(AccelerationStructureMotionInstanceTypeNV::names)),
    flags: AccelerationStructureMotionInstanceFlagsNV = value("flags", Flags(AccelerationStructureMotionInstanceFlagsNV::names)),
    data: AccelerationStructureMotionInstanceDataNV = value("data", Selected(&AccelerationStructureMotionInstanceDataNV, 0)),
} }
structure! { AccelerationStructureSRTMotionInstanceNV "VkAccelerationStructureSRTMotionInstanceNV", None, by(None, &["VK_NV_ray_tracing_motion_blur"]), {
    transform_t0: SRTDataNV = value("transformT0", Struct(&SRTDataNV)),
    transform_t1: SRTDataNV = value("transformT1", Struct(&SRTDataNV)),
    instance_custom_index_mask: u32 = value("instanceCustomIndex_mask", U32),
    instance_shader_binding_table_record_offset_flags: u32 = value("instanceShaderBindingTableRecordOffset_flags", U32),
    acceleration_structure_reference: u64 = value("accelerationStructureReference", U64),
} }
structure! { AccelerationStructureTrianglesDisplacementMicromapNV<'a> "VkAccelerationStructureTrianglesDisplacementMicromapNV", Some(StructureType::ACCELERATION_STRUCTURE_TRIANGLES_DISPLACEMENT_MICROMAP_NV), by(None, &["VK_NV_displacement_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    displacement_bias_and_scale_format: Format = value("displacementBiasAndScaleFormat", Enum(Format::names)),
    displacement_vector_format: Format = value("displacementVectorFormat", Enum(Format::names)),
    displacement_bias_and_scale_buffer: DeviceOrHostAddressConstKHR = value("displacementBiasAndScaleBuffer", Overlaid(&DeviceOrHostAddressConstKHR)),
    displacement_bias_and_scale_stride: u64 = value("displacementBiasAndScaleStride", U64),
    displacement_vector_buffer: DeviceOrHostAddressConstKHR = value("displacementVectorBuffer", Overlaid(&DeviceOrHostAddressConstKHR)),
    displacement_vector_stride: u64 = value("displacementVectorStride", U64),
    displaced_micromap_primitive_flags: DeviceOrHostAddressConstKHR = value("displacedMicromapPrimitiveFlags", Overlaid(&DeviceOrHostAddressConstKHR)),
    displaced_micromap_primitive_flags_stride: u64 = value("displacedMicromapPrimitiveFlagsStride", U64),
    index_type: IndexType = value("indexType", Enum(IndexType::names)),
    index_buffer: DeviceOrHostAddressConstKHR = value("indexBuffer", Overlaid(&DeviceOrHostAddressConstKHR)),
    index_stride: u64 = value("indexStride", U64),
    base_triangle: u32 = value("baseTriangle", U32),
    usage_counts_count: u32 = value("usageCountsCount", U32),
    p_usage_counts: Array<'a, MicromapUsageEXT> = array("pUsageCounts", Struct(&MicromapUsageEXT), InField(14)),
    pp_usage_counts: Array<'a, Array<'a, MicromapUsageEXT>> = nested("ppUsageCounts", Struct(&MicromapUsageEXT), InField(14), Always(1)),
    micromap: MicromapIdEXT = value("micromap", Handle(MicromapIdEXT::KIND)),
} }
structure! { AccelerationStructureTrianglesOpacityMicromapEXT<'a> "VkAccelerationStructureTrianglesOpacityMicromapEXT", Some(StructureType::ACCELERATION_STRUCTURE_TRIANGLES_OPACITY_MICROMAP_EXT), by(None, &["VK_EXT_opacity_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    index_type: IndexType = value("indexType", Enum(IndexType::names)),
    index_buffer: DeviceOrHostAddressConstKHR = value("indexBuffer", Overlaid(&DeviceOrHostAddressConstKHR)),
    index_stride: u64 = value("indexStride", U64),
    base_triangle: u32 = value("baseTriangle", U32),
    usage_counts_count: u32 = value("usageCountsCount", U32),
    p_usage_counts: Array<'a, MicromapUsageEXT> = array("pUsageCounts", Struct(&MicromapUsageEXT), InField(6)),
    pp_usage_counts: Array<'a, Array<'a, MicromapUsageEXT>> = nested("ppUsageCounts", Struct(&MicromapUsageEXT), InField(6), Always(1)),
    micromap: MicromapIdEXT = value("micromap", Handle(MicromapIdEXT::KIND)),
} }
structure! { AccelerationStructureTrianglesOpacityMicromapKHR<'a> "VkAccelerationStructureTrianglesOpacityMicromapKHR", Some(StructureType::ACCELERATION_STRUCTURE_TRIANGLES_OPACITY_MICROMAP_KHR), by(None, &["VK_KHR_opacity_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    index_type: IndexType = value("indexType", Enum(IndexType::names)),
    index_buffer: u64 = value("indexBuffer", DeviceAddress),
    index_stride: u64 = value("indexStride", U64),
    base_triangle: u32 = value("baseTriangle", U32),
    micromap: AccelerationStructureIdKHR = value("micromap", Handle(AccelerationStructureIdKHR::KIND)),
} }
structure! { AccelerationStructureVersionInfoKHR<'a> "VkAccelerationStructureVersionInfoKHR", Some(StructureType::ACCELERATION_STRUCTURE_VERSION_INFO_KHR), by(None, &["VK_KHR_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    version_data: Array<'a, u8> = array("pVersionData", U8, Always(32)).required(),
} }
structure! { AcquireNextImageInfoKHR<'a> "VkAcquireNextImageInfoKHR", Some(StructureType::ACQUIRE_NEXT_IMAGE_INFO_KHR), by(None, &["VK_KHR_device_group", "VK_KHR_swapchain"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    timeout: u64 = value("timeout", U64),
    semaphore: SemaphoreId = value("semaphore", Handle(SemaphoreId::KIND)),
    fence: FenceId = value("fence", Handle(FenceId::KIND)),
    device_mask: u32 = value("deviceMask", U32),
} }
structure! { AcquireProfilingLockInfoKHR<'a> "VkAcquireProfilingLockInfoKHR", Some(StructureType::ACQUIRE_PROFILING_LOCK_INFO_KHR), by(None, &["VK_KHR_performance_query"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: AcquireProfilingLockFlagsKHR = value("flags", Flags(AcquireProfilingLockFlagsKHR::names)),
    timeout: u64 = value("timeout", U64),
} }
structure! { AllocationCallbacks "VkAllocationCallbacks", None, by(Some(0), &[]), {
    user_data: Address = value("pUserData", Opaque),
    pfn_allocation: Address = value("pfnAllocation", Opaque),
    pfn_reallocation: Address = value("pfnReallocation", Opaque),
    pfn_free: Address = value("pfnFree", Opaque),
    pfn_internal_allocation: Address = value("pfnInternalAllocation", Opaque),
    pfn_internal_free: Address = value("pfnInternalFree", Opaque),
} }
structure! { AmigoProfilingSubmitInfoSEC<'a> "VkAmigoProfilingSubmitInfoSEC", Some(StructureType::AMIGO_PROFILING_SUBMIT_INFO_SEC), by(None, &["VK_SEC_amigo_profiling"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    first_draw_timestamp: u64 = value("firstDrawTimestamp", U64),
    swap_buffer_timestamp: u64 = value("swapBufferTimestamp", U64),
} }
structure! { AndroidHardwareBufferFormatProperties2ANDROID<'a> "VkAndroidHardwareBufferFormatProperties2ANDROID", Some(StructureType::ANDROID_HARDWARE_BUFFER_FORMAT_PROPERTIES_2_ANDROID), by(None, &["VK_ANDROID_external_memory_android_hardware_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    format: Format = value("format", Enum(Format::names)),
    external_format: u64 = value("externalFormat", U64),
    format_features: FormatFeatureFlags2 = value("formatFeatures", Flags64(FormatFeatureFlags2::names)),
    sampler_ycbcr_conversion_components: ComponentMapping = value("samplerYcbcrConversionComponents", Struct(&ComponentMapping)),
    suggested_ycbcr_model: SamplerYcbcrModelConversion = value("suggestedYcbcrModel", Enum(SamplerYcbcrModelConversion::names)),
    suggested_ycbcr_range: SamplerYcbcrRange = value("suggestedYcbcrRange", Enum(SamplerYcbcrRange::names)),
    suggested_x_chroma_offset: ChromaLocation = value("suggestedXChromaOffset", Enum(ChromaLocation::names)),
    suggested_y_chroma_offset: ChromaLocation = value("suggestedYChromaOffset", Enum(ChromaLocation::names)),
} }
structure! { AndroidHardwareBufferFormatPropertiesANDROID<'a> "VkAndroidHardwareBufferFormatPropertiesANDROID", Some(StructureType::ANDROID_HARDWARE_BUFFER_FORMAT_PROPERTIES_ANDROID), by(None, &["VK_ANDROID_external_memory_android_hardware_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    format: Format = value("format", Enum(Format::names)),
    external_format: u64 = value("externalFormat", U64),
    format_features: FormatFeatureFlags = value("formatFeatures", Flags(FormatFeatureFlags::names)),
    sampler_ycbcr_conversion_components: ComponentMapping = value("samplerYcbcrConversionComponents", Struct(&ComponentMapping)),
    suggested_ycbcr_model: SamplerYcbcrModelConversion = value("suggestedYcbcrModel", Enum(SamplerYcbcrModelConversion::names)),
    suggested_ycbcr_range: SamplerYcbcrRange = value("suggestedYcbcrRange", Enum(SamplerYcbcrRange::names)),
    suggested_x_chroma_offset: ChromaLocation = value("suggestedXChromaOffset", Enum(ChromaLocation::names)),
    suggested_y_chroma_offset: ChromaLocation = value("suggestedYChromaOffset", Enum(ChromaLocation::names)),
} }
structure! { AndroidHardwareBufferFormatResolvePropertiesANDROID<'a> "VkAndroidHardwareBufferFormatResolvePropertiesANDROID", Some(StructureType::ANDROID_HARDWARE_BUFFER_FORMAT_RESOLVE_PROPERTIES_ANDROID), by(None, &["VK_ANDROID_external_format_resolve"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    color_attachment_format: Format = value("colorAttachmentFormat", Enum(Format::names)),
} }
structure! { AndroidHardwareBufferPropertiesANDROID<'a> "VkAndroidHardwareBufferPropertiesANDROID", Some(StructureType::ANDROID_HARDWARE_BUFFER_PROPERTIES_ANDROID), by(None, &["VK_ANDROID_external_memory_android_hardware_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    allocation_size: u64 = value("allocationSize", U64),
    memory_type_bits: u32 = value("memoryTypeBits", U32),
} }
structure! { AndroidHardwareBufferUsageANDROID<'a> "VkAndroidHardwareBufferUsageANDROID", Some(StructureType::ANDROID_HARDWARE_BUFFER_USAGE_ANDROID), by(None, &["VK_ANDROID_external_memory_android_hardware_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    android_hardware_buffer_usage: u64 = value("androidHardwareBufferUsage", U64),
} }
structure! { AndroidSurfaceCreateInfoKHR<'a> "VkAndroidSurfaceCreateInfoKHR", Some(StructureType::ANDROID_SURFACE_CREATE_INFO_KHR), by(None, &["VK_KHR_android_surface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: AndroidSurfaceCreateFlagsKHR = value("flags", Flags(AndroidSurfaceCreateFlagsKHR::names)),
    window: Address = value("window", Opaque),
} }
structure! { AntiLagDataAMD<'a> "VkAntiLagDataAMD", Some(StructureType::ANTI_LAG_DATA_AMD), by(None, &["VK_AMD_anti_lag"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    mode: AntiLagModeAMD = value("mode", Enum(AntiLagModeAMD::names)),
    max_fps: u32 = value("maxFPS", U32),
    presentation_info: Pointer<'a, AntiLagPresentationInfoAMD<'a>> = pointer("pPresentationInfo", Struct(&AntiLagPresentationInfoAMD)),
} }
structure! { AntiLagPresentationInfoAMD<'a> "VkAntiLagPresentationInfoAMD", Some(StructureType::ANTI_LAG_PRESENTATION_INFO_AMD), by(None, &["VK_AMD_anti_lag"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stage: AntiLagStageAMD = value("stage", Enum(AntiLagStageAMD::names)),
    frame_index: u64 = value("frameIndex", U64),
} }
structure! { ApplicationInfo<'a> "VkApplicationInfo", Some(StructureType::APPLICATION_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    application_name: Text<'a> = value("pApplicationName", CString),
    application_version: u32 = value("applicationVersion", U32),
    engine_name: Text<'a> = value("pEngineName", CString),
    engine_version: u32 = value("engineVersion", U32),
    api_version: u32 = value("apiVersion", U32),
} }
structure! { AttachmentDescription "VkAttachmentDescription", None, by(Some(0), &[]), {
    flags: AttachmentDescriptionFlags = value("flags", Flags(AttachmentDescriptionFlags::names)),
    format: Format = value("format", Enum(Format::names)),
    samples: SampleCountFlags = value("samples", Enum(SampleCountFlags::names)),
    load_op: AttachmentLoadOp = value("loadOp", Enum(AttachmentLoadOp::names)),
    store_op: AttachmentStoreOp = value("storeOp", Enum(AttachmentStoreOp::names)),
    stencil_load_op: AttachmentLoadOp = value("stencilLoadOp", Enum(AttachmentLoadOp::names)),
    stencil_store_op: AttachmentStoreOp = value("stencilStoreOp", Enum(AttachmentStoreOp::names)),
    initial_layout: ImageLayout = value("initialLayout", Enum(ImageLayout::names)),
    final_layout: ImageLayout = value("finalLayout", Enum(ImageLayout::names)),
} }
structure! { AttachmentDescription2<'a> "VkAttachmentDescription2", Some(StructureType::ATTACHMENT_DESCRIPTION_2), by(Some(2), &["VK_KHR_create_renderpass2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: AttachmentDescriptionFlags = value("flags", Flags(AttachmentDescriptionFlags::names)),
    format: Format = value("format", Enum(Format::names)),
    samples: SampleCountFlags = value("samples", Enum(SampleCountFlags::names)),
    load_op: AttachmentLoadOp = value("loadOp", Enum(AttachmentLoadOp::names)),
    store_op: AttachmentStoreOp = value("storeOp", Enum(AttachmentStoreOp::names)),
    stencil_load_op: AttachmentLoadOp = value("stencilLoadOp", Enum(AttachmentLoadOp::names)),
    stencil_store_op: AttachmentStoreOp = value("stencilStoreOp", Enum(AttachmentStoreOp::names)),
    initial_layout: ImageLayout = value("initialLayout", Enum(ImageLayout::names)),
    final_layout: ImageLayout = value("finalLayout", Enum(ImageLayout::names)),
} }
structure! { AttachmentDescriptionStencilLayout<'a> "VkAttachmentDescriptionStencilLayout", Some(StructureType::ATTACHMENT_DESCRIPTION_STENCIL_LAYOUT), by(Some(2), &["VK_KHR_separate_depth_stencil_layouts"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stencil_initial_layout: ImageLayout = value("stencilInitialLayout", Enum(ImageLayout::names)),
    stencil_final_layout: ImageLayout = value("stencilFinalLayout", Enum(ImageLayout::names)),
} }
structure! { AttachmentFeedbackLoopInfoEXT<'a> "VkAttachmentFeedbackLoopInfoEXT", Some(StructureType::ATTACHMENT_FEEDBACK_LOOP_INFO_EXT), by(None, &["VK_KHR_unified_image_layouts"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    feedback_loop_enable: Bool = value("feedbackLoopEnable", Bool32),
} }
structure! { AttachmentReference "VkAttachmentReference", None, by(Some(0), &[]), {
    attachment: u32 = value("attachment", U32),
    layout: ImageLayout = value("layout", Enum(ImageLayout::names)),
} }
structure! { AttachmentReference2<'a> "VkAttachmentReference2", Some(StructureType::ATTACHMENT_REFERENCE_2), by(Some(2), &["VK_KHR_create_renderpass2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    attachment: u32 = value("attachment", U32),
    layout: ImageLayout = value("layout", Enum(ImageLayout::names)),
    aspect_mask: ImageAspectFlags = value("aspectMask", Flags(ImageAspectFlags::names)),
} }
structure! { AttachmentReferenceStencilLayout<'a> "VkAttachmentReferenceStencilLayout", Some(StructureType::ATTACHMENT_REFERENCE_STENCIL_LAYOUT), by(Some(2), &["VK_KHR_separate_depth_stencil_layouts"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stencil_layout: ImageLayout = value("stencilLayout", Enum(ImageLayout::names)),
} }
structure! { AttachmentSampleCountInfoAMD<'a> "VkAttachmentSampleCountInfoAMD", Some(StructureType::ATTACHMENT_SAMPLE_COUNT_INFO_AMD), by(None, &["VK_AMD_mixed_attachment_samples", "VK_NV_framebuffer_mixed_samples"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    color_attachment_count: u32 = value("colorAttachmentCount", U32),
    color_attachment_samples: Array<'a, SampleCountFlags> = array("pColorAttachmentSamples", Enum(SampleCountFlags::names), InField(2)),
    depth_stencil_attachment_samples: SampleCountFlags = value("depthStencilAttachmentSamples", Enum(SampleCountFlags::names)),
} }
structure! { AttachmentSampleLocationsEXT<'a> "VkAttachmentSampleLocationsEXT", None, by(None, &["VK_EXT_sample_locations"]), {
    attachment_index: u32 = value("attachmentIndex", U32),
    sample_locations_info: SampleLocationsInfoEXT<'a> = value("sampleLocationsInfo", Struct(&SampleLocationsInfoEXT)),
} }
structure! { BeginCustomResolveInfoEXT<'a> "VkBeginCustomResolveInfoEXT", Some(StructureType::BEGIN_CUSTOM_RESOLVE_INFO_EXT), by(None, &["VK_EXT_custom_resolve"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
} }
structure! { BindAccelerationStructureMemoryInfoNV<'a> "VkBindAccelerationStructureMemoryInfoNV", Some(StructureType::BIND_ACCELERATION_STRUCTURE_MEMORY_INFO_NV), by(None, &["VK_NV_ray_tracing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    acceleration_structure: AccelerationStructureIdNV = value("accelerationStructure", Handle(AccelerationStructureIdNV::KIND)).required(),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    memory_offset: u64 = value("memoryOffset", U64),
    device_index_count: u32 = value("deviceIndexCount", U32),
    device_indices: Array<'a, u32> = array("pDeviceIndices", U32, InField(5)).required(),
} }
structure! { BindBufferMemoryDeviceGroupInfo<'a> "VkBindBufferMemoryDeviceGroupInfo", Some(StructureType::BIND_BUFFER_MEMORY_DEVICE_GROUP_INFO), by(Some(1), &["VK_KHR_device_group"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_index_count: u32 = value("deviceIndexCount", U32),
    device_indices: Array<'a, u32> = array("pDeviceIndices", U32, InField(2)).required(),
} }
structure! { BindBufferMemoryInfo<'a> "VkBindBufferMemoryInfo", Some(StructureType::BIND_BUFFER_MEMORY_INFO), by(Some(1), &["VK_KHR_bind_memory2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    memory_offset: u64 = value("memoryOffset", U64),
} }
structure! { BindDataGraphPipelineSessionMemoryInfoARM<'a> "VkBindDataGraphPipelineSessionMemoryInfoARM", Some(StructureType::BIND_DATA_GRAPH_PIPELINE_SESSION_MEMORY_INFO_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    session: DataGraphPipelineSessionIdARM = value("session", Handle(DataGraphPipelineSessionIdARM::KIND)).required(),
    bind_point: DataGraphPipelineSessionBindPointARM = value("bindPoint", Enum(DataGraphPipelineSessionBindPointARM::names)),
    object_index: u32 = value("objectIndex", U32),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    memory_offset: u64 = value("memoryOffset", U64),
} }
structure! { BindDescriptorBufferEmbeddedSamplersInfoEXT<'a> "VkBindDescriptorBufferEmbeddedSamplersInfoEXT", Some(StructureType::BIND_DESCRIPTOR_BUFFER_EMBEDDED_SAMPLERS_INFO_EXT), by(None, &["VK_KHR_maintenance6"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stage_flags: ShaderStageFlags = value("stageFlags", Flags(ShaderStageFlags::names)),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)),
    set: u32 = value("set", U32),
} }
structure! { BindDescriptorSetsInfo<'a> "VkBindDescriptorSetsInfo", Some(StructureType::BIND_DESCRIPTOR_SETS_INFO), by(Some(4), &["VK_KHR_maintenance6"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stage_flags: ShaderStageFlags = value("stageFlags", Flags(ShaderStageFlags::names)),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)),
    first_set: u32 = value("firstSet", U32),
    descriptor_set_count: u32 = value("descriptorSetCount", U32),
    descriptor_sets: Array<'a, DescriptorSetId> = array("pDescriptorSets", Handle(DescriptorSetId::KIND), InField(5)).required(),
    dynamic_offset_count: u32 = value("dynamicOffsetCount", U32),
    dynamic_offsets: Array<'a, u32> = array("pDynamicOffsets", U32, InField(7)).required(),
} }
structure! { BindHeapInfoEXT<'a> "VkBindHeapInfoEXT", Some(StructureType::BIND_HEAP_INFO_EXT), by(None, &["VK_EXT_descriptor_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    heap_range: DeviceAddressRangeKHR = value("heapRange", Struct(&DeviceAddressRangeKHR)),
    reserved_range_offset: u64 = value("reservedRangeOffset", U64),
    reserved_range_size: u64 = value("reservedRangeSize", U64),
} }
structure! { BindImageMemoryDeviceGroupInfo<'a> "VkBindImageMemoryDeviceGroupInfo", Some(StructureType::BIND_IMAGE_MEMORY_DEVICE_GROUP_INFO), by(Some(1), &["VK_KHR_device_group"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_index_count: u32 = value("deviceIndexCount", U32),
    device_indices: Array<'a, u32> = array("pDeviceIndices", U32, InField(2)).required(),
    split_instance_bind_region_count: u32 = value("splitInstanceBindRegionCount", U32),
    split_instance_bind_regions: Array<'a, Rect2D> = array("pSplitInstanceBindRegions", Struct(&Rect2D), InField(4)).required(),
} }
structure! { BindImageMemoryInfo<'a> "VkBindImageMemoryInfo", Some(StructureType::BIND_IMAGE_MEMORY_INFO), by(Some(1), &["VK_KHR_bind_memory2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)),
    memory_offset: u64 = value("memoryOffset", U64),
} }
structure! { BindImageMemorySwapchainInfoKHR<'a> "VkBindImageMemorySwapchainInfoKHR", Some(StructureType::BIND_IMAGE_MEMORY_SWAPCHAIN_INFO_KHR), by(None, &["VK_KHR_device_group", "VK_KHR_swapchain"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    image_index: u32 = value("imageIndex", U32),
} }
structure! { BindImagePlaneMemoryInfo<'a> "VkBindImagePlaneMemoryInfo", Some(StructureType::BIND_IMAGE_PLANE_MEMORY_INFO), by(Some(1), &["VK_KHR_sampler_ycbcr_conversion"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    plane_aspect: ImageAspectFlags = value("planeAspect", Enum(ImageAspectFlags::names)),
} }
structure! { BindIndexBuffer3InfoKHR<'a> "VkBindIndexBuffer3InfoKHR", Some(StructureType::BIND_INDEX_BUFFER_3_INFO_KHR), by(None, &["VK_KHR_device_address_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    address_range: DeviceAddressRangeKHR = value("addressRange", Struct(&DeviceAddressRangeKHR)),
    address_flags: AddressCommandFlagsKHR = value("addressFlags", Flags(AddressCommandFlagsKHR::names)),
    index_type: IndexType = value("indexType", Enum(IndexType::names)),
} }
structure! { BindIndexBufferIndirectCommandEXT "VkBindIndexBufferIndirectCommandEXT", None, by(None, &["VK_EXT_device_generated_commands"]), {
    buffer_address: u64 = value("bufferAddress", DeviceAddress),
    size: u32 = value("size", U32),
    index_type: IndexType = value("indexType", Enum(IndexType::names)),
} }
structure! { BindIndexBufferIndirectCommandNV "VkBindIndexBufferIndirectCommandNV", None, by(None, &["VK_NV_device_generated_commands"]), {
    buffer_address: u64 = value("bufferAddress", DeviceAddress),
    size: u32 = value("size", U32),
    index_type: IndexType = value("indexType", Enum(IndexType::names)),
} }
structure! { BindMemoryStatus<'a> "VkBindMemoryStatus", Some(StructureType::BIND_MEMORY_STATUS), by(Some(4), &["VK_KHR_maintenance6"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    result: Pointer<'a, Result> = pointer("pResult", Enum(Result::names)).required(),
} }
structure! { BindPipelineIndirectCommandNV "VkBindPipelineIndirectCommandNV", None, by(None, &["VK_NV_device_generated_commands_compute"]), {
    pipeline_address: u64 = value("pipelineAddress", DeviceAddress),
} }
structure! { BindShaderGroupIndirectCommandNV "VkBindShaderGroupIndirectCommandNV", None, by(None, &["VK_NV_device_generated_commands"]), {
    group_index: u32 = value("groupIndex", U32),
} }
structure! { BindSparseInfo<'a> "VkBindSparseInfo", Some(StructureType::BIND_SPARSE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    wait_semaphore_count: u32 = value("waitSemaphoreCount", U32),
    wait_semaphores: Array<'a, SemaphoreId> = array("pWaitSemaphores", Handle(SemaphoreId::KIND), InField(2)).required(),
    buffer_bind_count: u32 = value("bufferBindCount", U32),
    buffer_binds: Array<'a, SparseBufferMemoryBindInfo<'a>> = array("pBufferBinds", Struct(&SparseBufferMemoryBindInfo), InField(4)).required(),
    image_opaque_bind_count: u32 = value("imageOpaqueBindCount", U32),
    image_opaque_binds: Array<'a, SparseImageOpaqueMemoryBindInfo<'a>> = array("pImageOpaqueBinds", Struct(&SparseImageOpaqueMemoryBindInfo), InField(6)).required(),
    image_bind_count: u32 = value("imageBindCount", U32),
    image_binds: Array<'a, SparseImageMemoryBindInfo<'a>> = array("pImageBinds", Struct(&SparseImageMemoryBindInfo), InField(8)).required(),
    signal_semaphore_count: u32 = value("signalSemaphoreCount", U32),
    signal_semaphores: Array<'a, SemaphoreId> = array("pSignalSemaphores", Handle(SemaphoreId::KIND), InField(10)).required(),
} }
structure! { BindTensorMemoryInfoARM<'a> "VkBindTensorMemoryInfoARM", Some(StructureType::BIND_TENSOR_MEMORY_INFO_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tensor: TensorIdARM = value("tensor", Handle(TensorIdARM::KIND)).required(),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    memory_offset: u64 = value("memoryOffset", U64),
} }
structure! { BindTransformFeedbackBuffer2InfoEXT<'a> "VkBindTransformFeedbackBuffer2InfoEXT", Some(StructureType::BIND_TRANSFORM_FEEDBACK_BUFFER_2_INFO_EXT), by(None, &["VK_KHR_device_address_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    address_range: DeviceAddressRangeKHR = value("addressRange", Struct(&DeviceAddressRangeKHR)),
    address_flags: AddressCommandFlagsKHR = value("addressFlags", Flags(AddressCommandFlagsKHR::names)),
} }
structure! { BindVertexBuffer3InfoKHR<'a> "VkBindVertexBuffer3InfoKHR", Some(StructureType::BIND_VERTEX_BUFFER_3_INFO_KHR), by(None, &["VK_KHR_device_address_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    set_stride: Bool = value("setStride", Bool32),
    address_range: StridedDeviceAddressRangeKHR = value("addressRange", Struct(&StridedDeviceAddressRangeKHR)),
    address_flags: AddressCommandFlagsKHR = value("addressFlags", Flags(AddressCommandFlagsKHR::names)),
} }
structure! { BindVertexBufferIndirectCommandEXT "VkBindVertexBufferIndirectCommandEXT", None, by(None, &["VK_EXT_device_generated_commands"]), {
    buffer_address: u64 = value("bufferAddress", DeviceAddress),
    size: u32 = value("size", U32),
    stride: u32 = value("stride", U32),
} }
structure! { BindVertexBufferIndirectCommandNV "VkBindVertexBufferIndirectCommandNV", None, by(None, &["VK_NV_device_generated_commands"]), {
    buffer_address: u64 = value("bufferAddress", DeviceAddress),
    size: u32 = value("size", U32),
    stride: u32 = value("stride", U32),
} }
structure! { BlitImageCubicWeightsInfoQCOM<'a> "VkBlitImageCubicWeightsInfoQCOM", Some(StructureType::BLIT_IMAGE_CUBIC_WEIGHTS_INFO_QCOM), by(None, &["VK_QCOM_filter_cubic_weights"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cubic_weights: CubicFilterWeightsQCOM = value("cubicWeights", Enum(CubicFilterWeightsQCOM::names)),
} }
structure! { BlitImageInfo2<'a> "VkBlitImageInfo2", Some(StructureType::BLIT_IMAGE_INFO_2), by(Some(3), &["VK_KHR_copy_commands2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_image: ImageId = value("srcImage", Handle(ImageId::KIND)).required(),
    src_image_layout: ImageLayout = value("srcImageLayout", Enum(ImageLayout::names)),
    dst_image: ImageId = value("dstImage", Handle(ImageId::KIND)).required(),
    dst_image_layout: ImageLayout = value("dstImageLayout", Enum(ImageLayout::names)),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, ImageBlit2<'a>> = array("pRegions", Struct(&ImageBlit2), InField(6)).required(),
    filter: Filter = value("filter", Enum(Filter::names)),
} }
structure! { BufferCaptureDescriptorDataInfoEXT<'a> "VkBufferCaptureDescriptorDataInfoEXT", Some(StructureType::BUFFER_CAPTURE_DESCRIPTOR_DATA_INFO_EXT), by(None, &["VK_EXT_descriptor_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
} }
structure! { BufferCollectionBufferCreateInfoFUCHSIA<'a> "VkBufferCollectionBufferCreateInfoFUCHSIA", Some(StructureType::BUFFER_COLLECTION_BUFFER_CREATE_INFO_FUCHSIA), by(None, &["VK_FUCHSIA_buffer_collection"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    collection: BufferCollectionIdFUCHSIA = value("collection", Handle(BufferCollectionIdFUCHSIA::KIND)).required(),
    index: u32 = value("index", U32),
} }
structure! { BufferCollectionConstraintsInfoFUCHSIA<'a> "VkBufferCollectionConstraintsInfoFUCHSIA", Some(StructureType::BUFFER_COLLECTION_CONSTRAINTS_INFO_FUCHSIA), by(None, &["VK_FUCHSIA_buffer_collection"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    min_buffer_count: u32 = value("minBufferCount", U32),
    max_buffer_count: u32 = value("maxBufferCount", U32),
    min_buffer_count_for_camping: u32 = value("minBufferCountForCamping", U32),
    min_buffer_count_for_dedicated_slack: u32 = value("minBufferCountForDedicatedSlack", U32),
    min_buffer_count_for_shared_slack: u32 = value("minBufferCountForSharedSlack", U32),
} }
structure! { BufferCollectionCreateInfoFUCHSIA<'a> "VkBufferCollectionCreateInfoFUCHSIA", Some(StructureType::BUFFER_COLLECTION_CREATE_INFO_FUCHSIA), by(None, &["VK_FUCHSIA_buffer_collection"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    collection_token: u32 = value("collectionToken", U32),
} }
structure! { BufferCollectionImageCreateInfoFUCHSIA<'a> "VkBufferCollectionImageCreateInfoFUCHSIA", Some(StructureType::BUFFER_COLLECTION_IMAGE_CREATE_INFO_FUCHSIA), by(None, &["VK_FUCHSIA_buffer_collection"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    collection: BufferCollectionIdFUCHSIA = value("collection", Handle(BufferCollectionIdFUCHSIA::KIND)).required(),
    index: u32 = value("index", U32),
} }
structure! { BufferCollectionPropertiesFUCHSIA<'a> "VkBufferCollectionPropertiesFUCHSIA", Some(StructureType::BUFFER_COLLECTION_PROPERTIES_FUCHSIA), by(None, &["VK_FUCHSIA_buffer_collection"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory_type_bits: u32 = value("memoryTypeBits", U32),
    buffer_count: u32 = value("bufferCount", U32),
    create_info_index: u32 = value("createInfoIndex", U32),
    sysmem_pixel_format: u64 = value("sysmemPixelFormat", U64),
    format_features: FormatFeatureFlags = value("formatFeatures", Flags(FormatFeatureFlags::names)),
    sysmem_color_space_index: SysmemColorSpaceFUCHSIA<'a> = value("sysmemColorSpaceIndex", Struct(&SysmemColorSpaceFUCHSIA)),
    sampler_ycbcr_conversion_components: ComponentMapping = value("samplerYcbcrConversionComponents", Struct(&ComponentMapping)),
    suggested_ycbcr_model: SamplerYcbcrModelConversion = value("suggestedYcbcrModel", Enum(SamplerYcbcrModelConversion::names)),
    suggested_ycbcr_range: SamplerYcbcrRange = value("suggestedYcbcrRange", Enum(SamplerYcbcrRange::names)),
    suggested_x_chroma_offset: ChromaLocation = value("suggestedXChromaOffset", Enum(ChromaLocation::names)),
    suggested_y_chroma_offset: ChromaLocation = value("suggestedYChromaOffset", Enum(ChromaLocation::names)),
} }
structure! { BufferConstraintsInfoFUCHSIA<'a> "VkBufferConstraintsInfoFUCHSIA", Some(StructureType::BUFFER_CONSTRAINTS_INFO_FUCHSIA), by(None, &["VK_FUCHSIA_buffer_collection"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    create_info: BufferCreateInfo<'a> = value("createInfo", Struct(&BufferCreateInfo)),
    required_format_features: FormatFeatureFlags = value("requiredFormatFeatures", Flags(FormatFeatureFlags::names)),
    buffer_collection_constraints: BufferCollectionConstraintsInfoFUCHSIA<'a> = value("bufferCollectionConstraints", Struct(&BufferCollectionConstraintsInfoFUCHSIA)),
} }
structure! { BufferCopy "VkBufferCopy", None, by(Some(0), &[]), {
    src_offset: u64 = value("srcOffset", U64),
    dst_offset: u64 = value("dstOffset", U64),
    size: u64 = value("size", U64),
} }
structure! { BufferCopy2<'a> "VkBufferCopy2", Some(StructureType::BUFFER_COPY_2), by(Some(3), &["VK_KHR_copy_commands2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_offset: u64 = value("srcOffset", U64),
    dst_offset: u64 = value("dstOffset", U64),
    size: u64 = value("size", U64),
} }
structure! { BufferCreateInfo<'a> "VkBufferCreateInfo", Some(StructureType::BUFFER_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: BufferCreateFlags = value("flags", Flags(BufferCreateFlags::names)),
    size: u64 = value("size", U64),
    usage: BufferUsageFlags = value("usage", Flags(BufferUsageFlags::names)),
    sharing_mode: SharingMode = value("sharingMode", Enum(SharingMode::names)),
    queue_family_index_count: u32 = value("queueFamilyIndexCount", U32),
    queue_family_indices: Array<'a, u32> = array("pQueueFamilyIndices", U32, InField(6)),
} }
structure! { BufferDeviceAddressAlignmentAllocateInfoVALVE<'a> "VkBufferDeviceAddressAlignmentAllocateInfoVALVE", Some(StructureType::BUFFER_DEVICE_ADDRESS_ALIGNMENT_ALLOCATE_INFO_VALVE), by(None, &["VK_VALVE_buffer_device_address_allocation_alignment"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    alignment: u32 = value("alignment", U32),
} }
structure! { BufferDeviceAddressCreateInfoEXT<'a> "VkBufferDeviceAddressCreateInfoEXT", Some(StructureType::BUFFER_DEVICE_ADDRESS_CREATE_INFO_EXT), by(None, &["VK_EXT_buffer_device_address"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_address: u64 = value("deviceAddress", DeviceAddress),
} }
structure! { BufferDeviceAddressInfo<'a> "VkBufferDeviceAddressInfo", Some(StructureType::BUFFER_DEVICE_ADDRESS_INFO), by(Some(2), &["VK_EXT_buffer_device_address", "VK_KHR_buffer_device_address"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
} }
structure! { BufferImageCopy "VkBufferImageCopy", None, by(Some(0), &[]), {
    buffer_offset: u64 = value("bufferOffset", U64),
    buffer_row_length: u32 = value("bufferRowLength", U32),
    buffer_image_height: u32 = value("bufferImageHeight", U32),
    image_subresource: ImageSubresourceLayers = value("imageSubresource", Struct(&ImageSubresourceLayers)),
    image_offset: Offset3D = value("imageOffset", Struct(&Offset3D)),
    image_extent: Extent3D = value("imageExtent", Struct(&Extent3D)),
} }
structure! { BufferImageCopy2<'a> "VkBufferImageCopy2", Some(StructureType::BUFFER_IMAGE_COPY_2), by(Some(3), &["VK_KHR_copy_commands2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    buffer_offset: u64 = value("bufferOffset", U64),
    buffer_row_length: u32 = value("bufferRowLength", U32),
    buffer_image_height: u32 = value("bufferImageHeight", U32),
    image_subresource: ImageSubresourceLayers = value("imageSubresource", Struct(&ImageSubresourceLayers)),
    image_offset: Offset3D = value("imageOffset", Struct(&Offset3D)),
    image_extent: Extent3D = value("imageExtent", Struct(&Extent3D)),
} }
structure! { BufferMemoryBarrier<'a> "VkBufferMemoryBarrier", Some(StructureType::BUFFER_MEMORY_BARRIER), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_access_mask: AccessFlags = value("srcAccessMask", Flags(AccessFlags::names)),
    dst_access_mask: AccessFlags = value("dstAccessMask", Flags(AccessFlags::names)),
    src_queue_family_index: u32 = value("srcQueueFamilyIndex", U32),
    dst_queue_family_index: u32 = value("dstQueueFamilyIndex", U32),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    offset: u64 = value("offset", U64),
    size: u64 = value("size", U64),
} }
structure! { BufferMemoryBarrier2<'a> "VkBufferMemoryBarrier2", Some(StructureType::BUFFER_MEMORY_BARRIER_2), by(Some(3), &["VK_KHR_synchronization2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_stage_mask: PipelineStageFlags2 = value("srcStageMask", Flags64(PipelineStageFlags2::names)),
    src_access_mask: AccessFlags2 = value("srcAccessMask", Flags64(AccessFlags2::names)),
    dst_stage_mask: PipelineStageFlags2 = value("dstStageMask", Flags64(PipelineStageFlags2::names)),
    dst_access_mask: AccessFlags2 = value("dstAccessMask", Flags64(AccessFlags2::names)),
    src_queue_family_index: u32 = value("srcQueueFamilyIndex", U32),
    dst_queue_family_index: u32 = value("dstQueueFamilyIndex", U32),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    offset: u64 = value("offset", U64),
    size: u64 = value("size", U64),
} }
structure! { BufferMemoryRequirementsInfo2<'a> "VkBufferMemoryRequirementsInfo2", Some(StructureType::BUFFER_MEMORY_REQUIREMENTS_INFO_2), by(Some(1), &["VK_KHR_get_memory_requirements2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
} }
structure! { BufferOpaqueCaptureAddressCreateInfo<'a> "VkBufferOpaqueCaptureAddressCreateInfo", Some(StructureType::BUFFER_OPAQUE_CAPTURE_ADDRESS_CREATE_INFO), by(Some(2), &["VK_KHR_buffer_device_address"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    opaque_capture_address: u64 = value("opaqueCaptureAddress", U64),
} }
structure! { BufferUsageFlags2CreateInfo<'a> "VkBufferUsageFlags2CreateInfo", Some(StructureType::BUFFER_USAGE_FLAGS_2_CREATE_INFO), by(Some(4), &["VK_KHR_extended_flags", "VK_KHR_maintenance5"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    usage: BufferUsageFlags2 = value("usage", Flags64(BufferUsageFlags2::names)),
} }
structure! { BufferViewCreateInfo<'a> "VkBufferViewCreateInfo", Some(StructureType::BUFFER_VIEW_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: BufferViewCreateFlags = value("flags", Flags(BufferViewCreateFlags::names)),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    format: Format = value("format", Enum(Format::names)),
    offset: u64 = value("offset", U64),
    range: u64 = value("range", U64),
} }
structure! { BuildPartitionedAccelerationStructureIndirectCommandNV "VkBuildPartitionedAccelerationStructureIndirectCommandNV", None, by(None, &["VK_NV_partitioned_acceleration_structure"]), {
    op_type: PartitionedAccelerationStructureOpTypeNV = value("opType", Enum(PartitionedAccelerationStructureOpTypeNV::names)),
    arg_count: u32 = value("argCount", U32),
    arg_data: StridedDeviceAddressNV = value("argData", Struct(&StridedDeviceAddressNV)),
} }
structure! { BuildPartitionedAccelerationStructureInfoNV<'a> "VkBuildPartitionedAccelerationStructureInfoNV", Some(StructureType::BUILD_PARTITIONED_ACCELERATION_STRUCTURE_INFO_NV), by(None, &["VK_NV_partitioned_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    input: PartitionedAccelerationStructureInstancesInputNV<'a> = value("input", Struct(&PartitionedAccelerationStructureInstancesInputNV)),
    src_acceleration_structure_data: u64 = value("srcAccelerationStructureData", DeviceAddress),
    dst_acceleration_structure_data: u64 = value("dstAccelerationStructureData", DeviceAddress),
    scratch_data: u64 = value("scratchData", DeviceAddress),
    src_infos: u64 = value("srcInfos", DeviceAddress),
    src_infos_count: u64 = value("srcInfosCount", DeviceAddress),
} }
structure! { CalibratedTimestampInfoKHR<'a> "VkCalibratedTimestampInfoKHR", Some(StructureType::CALIBRATED_TIMESTAMP_INFO_KHR), by(None, &["VK_EXT_calibrated_timestamps", "VK_KHR_calibrated_timestamps"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    time_domain: TimeDomainKHR = value("timeDomain", Enum(TimeDomainKHR::names)),
} }
structure! { CheckpointData2NV<'a> "VkCheckpointData2NV", Some(StructureType::CHECKPOINT_DATA_2_NV), by(None, &["VK_NV_device_diagnostic_checkpoints"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stage: PipelineStageFlags2 = value("stage", Flags64(PipelineStageFlags2::names)),
    checkpoint_marker: Address = value("pCheckpointMarker", Opaque),
} }
structure! { CheckpointDataNV<'a> "VkCheckpointDataNV", Some(StructureType::CHECKPOINT_DATA_NV), by(None, &["VK_NV_device_diagnostic_checkpoints"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stage: PipelineStageFlags = value("stage", Enum(PipelineStageFlags::names)),
    checkpoint_marker: Address = value("pCheckpointMarker", Opaque),
} }
structure! { ClearAttachment "VkClearAttachment", None, by(Some(0), &[]), {
    aspect_mask: ImageAspectFlags = value("aspectMask", Flags(ImageAspectFlags::names)),
    color_attachment: u32 = value("colorAttachment", U32),
    clear_value: ClearValue = value("clearValue", Overlaid(&ClearValue)),
} }
alternatives! { ClearColorValue "VkClearColorValue" {
    float32: [f32; 4] = fixed("float32", F32, 4, Always(4)) => [],
    int32: [i32; 4] = fixed("int32", I32, 4, Always(4)) => [],
    uint32: [u32; 4] = fixed("uint32", U32, 4, Always(4)) => [],
} }
structure! { ClearDepthStencilValue "VkClearDepthStencilValue", None, by(Some(0), &[]), {
    depth: f32 = value("depth", F32),
    stencil: u32 = value("stencil", U32),
} }
structure! { ClearRect "VkClearRect", None, by(Some(0), &[]), {
    rect: Rect2D = value("rect", Struct(&Rect2D)),
    base_array_layer: u32 = value("baseArrayLayer", U32),
    layer_count: u32 = value("layerCount", U32),
} }
alternatives! { ClearValue "VkClearValue" {
    color: ClearColorValue = value("color", Overlaid(&ClearColorValue)) => [],
    depth_stencil: ClearDepthStencilValue = value("depthStencil", Struct(&ClearDepthStencilValue)) => [],
} }
structure! { ClusterAccelerationStructureBuildClustersBottomLevelInfoNV "VkClusterAccelerationStructureBuildClustersBottomLevelInfoNV", None, by(None, &["VK_NV_cluster_acceleration_structure"]), {
    cluster_references_count: u32 = value("clusterReferencesCount", U32),
    cluster_references_stride: u32 = value("clusterReferencesStride", U32),
    cluster_references: u64 = value("clusterReferences", DeviceAddress),
} }
structure! { ClusterAccelerationStructureBuildTriangleClusterInfoNV "VkClusterAccelerationStructureBuildTriangleClusterInfoNV", None, by(None, &["VK_NV_cluster_acceleration_structure"]), {
    cluster_id: u32 = value("clusterID", U32),
    cluster_flags: ClusterAccelerationStructureClusterFlagsNV = value("clusterFlags", Flags(ClusterAccelerationStructureClusterFlagsNV::names)),
    triangle_count_vertex_count_position_truncate_bit_count_index_type_opacity_micromap_index_type: u32 = value("triangleCount_vertexCount_positionTruncateBitCount_indexType_opacityMicromapIndexType", U32),
    base_geometry_index_and_geometry_flags: ClusterAccelerationStructureGeometryIndexAndGeometryFlagsNV = value("baseGeometryIndexAndGeometryFlags", Struct(&ClusterAccelerationStructureGeometryIndexAndGeometryFlagsNV)),
    index_buffer_stride: u16 = value("indexBufferStride", U16),
    vertex_buffer_stride: u16 = value("vertexBufferStride", U16),
    geometry_index_and_flags_buffer_stride: u16 = value("geometryIndexAndFlagsBufferStride", U16),
    opacity_micromap_index_buffer_stride: u16 = value("opacityMicromapIndexBufferStride", U16),
    index_buffer: u64 = value("indexBuffer", DeviceAddress),
    vertex_buffer: u64 = value("vertexBuffer", DeviceAddress),
    geometry_index_and_flags_buffer: u64 = value("geometryIndexAndFlagsBuffer", DeviceAddress),
    opacity_micromap_array: u64 = value("opacityMicromapArray", DeviceAddress),
    opacity_micromap_index_buffer: u64 = value("opacityMicromapIndexBuffer", DeviceAddress),
} }
structure! { ClusterAccelerationStructureBuildTriangleClusterTemplateInfoNV "VkClusterAccelerationStructureBuildTriangleClusterTemplateInfoNV", None, by(None, &["VK_NV_cluster_acceleration_structure"]), {
    cluster_id: u32 = value("clusterID", U32),
    cluster_flags: ClusterAccelerationStructureClusterFlagsNV = value("clusterFlags", Flags(ClusterAccelerationStructureClusterFlagsNV::names)),
    triangle_count_vertex_count_position_truncate_bit_count_index_type_opacity_micromap_index_type: u32 = value("triangleCount_vertexCount_positionTruncateBitCount_indexType_opacityMicromapIndexType", U32),
    base_geometry_index_and_geometry_flags: ClusterAccelerationStructureGeometryIndexAndGeometryFlagsNV = value("baseGeometryIndexAndGeometryFlags", Struct(&ClusterAccelerationStructureGeometryIndexAndGeometryFlagsNV)),
    index_buffer_stride: u16 = value("indexBufferStride", U16),
    vertex_buffer_stride: u16 = value("vertexBufferStride", U16),
    geometry_index_and_flags_buffer_stride: u16 = value("geometryIndexAndFlagsBufferStride", U16),
    opacity_micromap_index_buffer_stride: u16 = value("opacityMicromapIndexBufferStride", U16),
    index_buffer: u64 = value("indexBuffer", DeviceAddress),
    vertex_buffer: u64 = value("vertexBuffer", DeviceAddress),
    geometry_index_and_flags_buffer: u64 = value("geometryIndexAndFlagsBuffer", DeviceAddress),
    opacity_micromap_array: u64 = value("opacityMicromapArray", DeviceAddress),
    opacity_micromap_index_buffer: u64 = value("opacityMicromapIndexBuffer", DeviceAddress),
    instantiation_bounding_box_limit: u64 = value("instantiationBoundingBoxLimit", DeviceAddress),
} }
structure! { ClusterAccelerationStructureClustersBottomLevelInputNV<'a> "VkClusterAccelerationStructureClustersBottomLevelInputNV", Some(StructureType::CLUSTER_ACCELERATION_STRUCTURE_CLUSTERS_BOTTOM_LEVEL_INPUT_NV), by(None, &["VK_NV_cluster_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_total_cluster_count: u32 = value("maxTotalClusterCount", U32),
    max_cluster_count_per_acceleration_structure: u32 = value("maxClusterCountPerAccelerationStructure", U32),
} }
structure! { ClusterAccelerationStructureCommandsInfoNV<'a> "VkClusterAccelerationStructureCommandsInfoNV", Some(StructureType::CLUSTER_ACCELERATION_STRUCTURE_COMMANDS_INFO_NV), by(None, &["VK_NV_cluster_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    input: ClusterAccelerationStructureInputInfoNV<'a> = value("input", Struct(&ClusterAccelerationStructureInputInfoNV)),
    dst_implicit_data: u64 = value("dstImplicitData", DeviceAddress),
    scratch_data: u64 = value("scratchData", DeviceAddress),
    dst_addresses_array: StridedDeviceAddressRegionKHR = value("dstAddressesArray", Struct(&StridedDeviceAddressRegionKHR)),
    dst_sizes_array: StridedDeviceAddressRegionKHR = value("dstSizesArray", Struct(&StridedDeviceAddressRegionKHR)),
    src_infos_array: StridedDeviceAddressRegionKHR = value("srcInfosArray", Struct(&StridedDeviceAddressRegionKHR)),
    src_infos_count: u64 = value("srcInfosCount", DeviceAddress),
    address_resolution_flags: ClusterAccelerationStructureAddressResolutionFlagsNV = value("addressResolutionFlags", Flags(ClusterAccelerationStructureAddressResolutionFlagsNV::names)),
} }
structure! { ClusterAccelerationStructureGeometryIndexAndGeometryFlagsNV "VkClusterAccelerationStructureGeometryIndexAndGeometryFlagsNV", None, by(None, &["VK_NV_cluster_acceleration_structure"]), {
    geometry_index_reserved_geometry_flags: u32 = value("geometryIndex_reserved_geometryFlags", U32),
} }
structure! { ClusterAccelerationStructureGetTemplateIndicesInfoNV "VkClusterAccelerationStructureGetTemplateIndicesInfoNV", None, by(None, &["VK_NV_cluster_acceleration_structure"]), {
    cluster_template_address: u64 = value("clusterTemplateAddress", DeviceAddress),
} }
structure! { ClusterAccelerationStructureInputInfoNV<'a> "VkClusterAccelerationStructureInputInfoNV", Some(StructureType::CLUSTER_ACCELERATION_STRUCTURE_INPUT_INFO_NV), by(None, &["VK_NV_cluster_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_acceleration_structure_count: u32 = value("maxAccelerationStructureCount", U32),
    flags: BuildAccelerationStructureFlagsKHR = value("flags", Flags(BuildAccelerationStructureFlagsKHR::names)),
    op_type: ClusterAccelerationStructureOpTypeNV = value("opType", Enum(ClusterAccelerationStructureOpTypeNV::names)),
    op_mode: ClusterAccelerationStructureOpModeNV = value("opMode", Enum(ClusterAccelerationStructureOpModeNV::names)),
    op_input: ClusterAccelerationStructureOpInputNV<'a> = value("opInput", Selected(&ClusterAccelerationStructureOpInputNV, 4)),
} }
structure! { ClusterAccelerationStructureInstantiateClusterInfoNV "VkClusterAccelerationStructureInstantiateClusterInfoNV", None, by(None, &["VK_NV_cluster_acceleration_structure"]), {
    cluster_id_offset: u32 = value("clusterIdOffset", U32),
    geometry_index_offset_reserved: u32 = value("geometryIndexOffset_reserved", U32),
    cluster_template_address: u64 = value("clusterTemplateAddress", DeviceAddress),
    vertex_buffer: StridedDeviceAddressNV = value("vertexBuffer", Struct(&StridedDeviceAddressNV)),
} }
structure! { ClusterAccelerationStructureMoveObjectsInfoNV "VkClusterAccelerationStructureMoveObjectsInfoNV", None, by(None, &["VK_NV_cluster_acceleration_structure"]), {
    src_acceleration_structure: u64 = value("srcAccelerationStructure", DeviceAddress),
} }
structure! { ClusterAccelerationStructureMoveObjectsInputNV<'a> "VkClusterAccelerationStructureMoveObjectsInputNV", Some(StructureType::CLUSTER_ACCELERATION_STRUCTURE_MOVE_OBJECTS_INPUT_NV), by(None, &["VK_NV_cluster_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ty: ClusterAccelerationStructureTypeNV = value("type", Enum(ClusterAccelerationStructureTypeNV::names)),
    no_move_overlap: Bool = value("noMoveOverlap", Bool32),
    max_moved_bytes: u64 = value("maxMovedBytes", U64),
} }
alternatives! { ClusterAccelerationStructureOpInputNV<'a> "VkClusterAccelerationStructureOpInputNV" {
    clusters_bottom_level: Pointer<'a, ClusterAccelerationStructureClustersBottomLevelInputNV<'a>> = pointer("pClustersBottomLevel", Struct(&ClusterAccelerationStructureClustersBottomLevelInputNV)).required() => [ClusterAccelerationStructureOpTypeNV::BUILD_CLUSTERS_BOTTOM_LEVEL_NV],
    triangle_clusters: Pointer<'a, ClusterAccelerationStructureTriangleClusterInputNV<'a>> = pointer("pTriangleClusters", Struct(&ClusterAccelerationStructureTriangleClusterInputNV)).required() => [ClusterAccelerationStructureOpTypeNV::BUILD_TRIANGLE_CLUSTER_NV, ClusterAccelerationStructureOpTypeNV::BUILD_TRIANGLE_CLUSTER_TEMPLATE_NV, ClusterAccelerationStructureOpTypeNV::INSTANTIATE_TRIANGLE_CLUSTER_NV, ClusterAccelerationStructureOpTypeNV::GET_CLUSTER_TEMPLATE_INDICES_NV],
    move_objects: Pointer<'a, ClusterAccelerationStructureMoveObjectsInputNV<'a>> = pointer("pMoveObjects", Struct(&ClusterAccelerationStructureMoveObjectsInputNV)).required() => [ClusterAccelerationStructureOpTypeNV::MOVE_OBJECTS_NV],
} }
structure! { ClusterAccelerationStructureTriangleClusterInputNV<'a> "VkClusterAccelerationStructureTriangleClusterInputNV", Some(StructureType::CLUSTER_ACCELERATION_STRUCTURE_TRIANGLE_CLUSTER_INPUT_NV), by(None, &["VK_NV_cluster_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    vertex_format: Format = value("vertexFormat", Enum(Format::names)),
    max_geometry_index_value: u32 = value("maxGeometryIndexValue", U32),
    max_cluster_unique_geometry_count: u32 = value("maxClusterUniqueGeometryCount", U32),
    max_cluster_triangle_count: u32 = value("maxClusterTriangleCount", U32),
    max_cluster_vertex_count: u32 = value("maxClusterVertexCount", U32),
    max_total_triangle_count: u32 = value("maxTotalTriangleCount", U32),
    max_total_vertex_count: u32 = value("maxTotalVertexCount", U32),
    min_position_truncate_bit_count: u32 = value("minPositionTruncateBitCount", U32),
} }
structure! { CoarseSampleLocationNV "VkCoarseSampleLocationNV", None, by(None, &["VK_NV_shading_rate_image"]), {
    pixel_x: u32 = value("pixelX", U32),
    pixel_y: u32 = value("pixelY", U32),
    sample: u32 = value("sample", U32),
} }
structure! { CoarseSampleOrderCustomNV<'a> "VkCoarseSampleOrderCustomNV", None, by(None, &["VK_NV_shading_rate_image"]), {
    shading_rate: ShadingRatePaletteEntryNV = value("shadingRate", Enum(ShadingRatePaletteEntryNV::names)),
    sample_count: u32 = value("sampleCount", U32),
    sample_location_count: u32 = value("sampleLocationCount", U32),
    sample_locations: Array<'a, CoarseSampleLocationNV> = array("pSampleLocations", Struct(&CoarseSampleLocationNV), InField(2)).required(),
} }
structure! { ColorBlendAdvancedEXT "VkColorBlendAdvancedEXT", None, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    advanced_blend_op: BlendOp = value("advancedBlendOp", Enum(BlendOp::names)),
    src_premultiplied: Bool = value("srcPremultiplied", Bool32),
    dst_premultiplied: Bool = value("dstPremultiplied", Bool32),
    blend_overlap: BlendOverlapEXT = value("blendOverlap", Enum(BlendOverlapEXT::names)),
    clamp_results: Bool = value("clampResults", Bool32),
} }
structure! { ColorBlendEquationEXT "VkColorBlendEquationEXT", None, by(None, &["VK_EXT_extended_dynamic_state3", "VK_EXT_shader_object"]), {
    src_color_blend_factor: BlendFactor = value("srcColorBlendFactor", Enum(BlendFactor::names)),
    dst_color_blend_factor: BlendFactor = value("dstColorBlendFactor", Enum(BlendFactor::names)),
    color_blend_op: BlendOp = value("colorBlendOp", Enum(BlendOp::names)),
    src_alpha_blend_factor: BlendFactor = value("srcAlphaBlendFactor", Enum(BlendFactor::names)),
    dst_alpha_blend_factor: BlendFactor = value("dstAlphaBlendFactor", Enum(BlendFactor::names)),
    alpha_blend_op: BlendOp = value("alphaBlendOp", Enum(BlendOp::names)),
} }
structure! { CommandBufferAllocateInfo<'a> "VkCommandBufferAllocateInfo", Some(StructureType::COMMAND_BUFFER_ALLOCATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    command_pool: CommandPoolId = value("commandPool", Handle(CommandPoolId::KIND)).required(),
    level: CommandBufferLevel = value("level", Enum(CommandBufferLevel::names)),
    command_buffer_count: u32 = value("commandBufferCount", U32),
} }
structure! { CommandBufferBeginInfo<'a> "VkCommandBufferBeginInfo", Some(StructureType::COMMAND_BUFFER_BEGIN_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: CommandBufferUsageFlags = value("flags", Flags(CommandBufferUsageFlags::names)),
    inheritance_info: Pointer<'a, CommandBufferInheritanceInfo<'a>> = pointer("pInheritanceInfo", Struct(&CommandBufferInheritanceInfo)),
} }
structure! { CommandBufferInheritanceConditionalRenderingInfoEXT<'a> "VkCommandBufferInheritanceConditionalRenderingInfoEXT", Some(StructureType::COMMAND_BUFFER_INHERITANCE_CONDITIONAL_RENDERING_INFO_EXT), by(None, &["VK_EXT_conditional_rendering"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    conditional_rendering_enable: Bool = value("conditionalRenderingEnable", Bool32),
} }
structure! { CommandBufferInheritanceDescriptorHeapInfoEXT<'a> "VkCommandBufferInheritanceDescriptorHeapInfoEXT", Some(StructureType::COMMAND_BUFFER_INHERITANCE_DESCRIPTOR_HEAP_INFO_EXT), by(None, &["VK_EXT_descriptor_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    sampler_heap_bind_info: Pointer<'a, BindHeapInfoEXT<'a>> = pointer("pSamplerHeapBindInfo", Struct(&BindHeapInfoEXT)),
    resource_heap_bind_info: Pointer<'a, BindHeapInfoEXT<'a>> = pointer("pResourceHeapBindInfo", Struct(&BindHeapInfoEXT)),
} }
structure! { CommandBufferInheritanceInfo<'a> "VkCommandBufferInheritanceInfo", Some(StructureType::COMMAND_BUFFER_INHERITANCE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    render_pass: RenderPassId = value("renderPass", Handle(RenderPassId::KIND)),
    subpass: u32 = value("subpass", U32),
    framebuffer: FramebufferId = value("framebuffer", Handle(FramebufferId::KIND)),
    occlusion_query_enable: Bool = value("occlusionQueryEnable", Bool32),
    query_flags: QueryControlFlags = value("queryFlags", Flags(QueryControlFlags::names)),
    pipeline_statistics: QueryPipelineStatisticFlags = value("pipelineStatistics", Flags(QueryPipelineStatisticFlags::names)),
} }
structure! { CommandBufferInheritanceRenderPassTransformInfoQCOM<'a> "VkCommandBufferInheritanceRenderPassTransformInfoQCOM", Some(StructureType::COMMAND_BUFFER_INHERITANCE_RENDER_PASS_TRANSFORM_INFO_QCOM), by(None, &["VK_QCOM_render_pass_transform"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    transform: SurfaceTransformFlagsKHR = value("transform", Enum(SurfaceTransformFlagsKHR::names)),
    render_area: Rect2D = value("renderArea", Struct(&Rect2D)),
} }
structure! { CommandBufferInheritanceRenderingInfo<'a> "VkCommandBufferInheritanceRenderingInfo", Some(StructureType::COMMAND_BUFFER_INHERITANCE_RENDERING_INFO), by(Some(3), &["VK_KHR_dynamic_rendering"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: RenderingFlags = value("flags", Flags(RenderingFlags::names)),
    view_mask: u32 = value("viewMask", U32),
    color_attachment_count: u32 = value("colorAttachmentCount", U32),
    color_attachment_formats: Array<'a, Format> = array("pColorAttachmentFormats", Enum(Format::names), InField(4)).required(),
    depth_attachment_format: Format = value("depthAttachmentFormat", Enum(Format::names)),
    stencil_attachment_format: Format = value("stencilAttachmentFormat", Enum(Format::names)),
    rasterization_samples: SampleCountFlags = value("rasterizationSamples", Enum(SampleCountFlags::names)),
} }
structure! { CommandBufferInheritanceViewportScissorInfoNV<'a> "VkCommandBufferInheritanceViewportScissorInfoNV", Some(StructureType::COMMAND_BUFFER_INHERITANCE_VIEWPORT_SCISSOR_INFO_NV), by(None, &["VK_NV_inherited_viewport_scissor"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    viewport_scissor2_d: Bool = value("viewportScissor2D", Bool32),
    viewport_depth_count: u32 = value("viewportDepthCount", U32),
    viewport_depths: Pointer<'a, Viewport> = pointer("pViewportDepths", Struct(&Viewport)),
} }
structure! { CommandBufferSubmitInfo<'a> "VkCommandBufferSubmitInfo", Some(StructureType::COMMAND_BUFFER_SUBMIT_INFO), by(Some(3), &["VK_KHR_synchronization2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    command_buffer: CommandBufferId = value("commandBuffer", Handle(CommandBufferId::KIND)).required(),
    device_mask: u32 = value("deviceMask", U32),
} }
structure! { CommandPoolCreateInfo<'a> "VkCommandPoolCreateInfo", Some(StructureType::COMMAND_POOL_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: CommandPoolCreateFlags = value("flags", Flags(CommandPoolCreateFlags::names)),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
} }
structure! { ComponentMapping "VkComponentMapping", None, by(Some(0), &[]), {
    r: ComponentSwizzle = value("r", Enum(ComponentSwizzle::names)),
    g: ComponentSwizzle = value("g", Enum(ComponentSwizzle::names)),
    b: ComponentSwizzle = value("b", Enum(ComponentSwizzle::names)),
    a: ComponentSwizzle = value("a", Enum(ComponentSwizzle::names)),
} }
structure! { ComputeOccupancyPriorityParametersNV<'a> "VkComputeOccupancyPriorityParametersNV", Some(StructureType::COMPUTE_OCCUPANCY_PRIORITY_PARAMETERS_NV), by(None, &["VK_NV_compute_occupancy_priority"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    occupancy_priority: f32 = value("occupancyPriority", F32),
    occupancy_throttling: f32 = value("occupancyThrottling", F32),
} }
structure! { ComputePipelineCreateInfo<'a> "VkComputePipelineCreateInfo", Some(StructureType::COMPUTE_PIPELINE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineCreateFlags = value("flags", Flags(PipelineCreateFlags::names)),
    stage: PipelineShaderStageCreateInfo<'a> = value("stage", Struct(&PipelineShaderStageCreateInfo)),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)),
    base_pipeline_handle: PipelineId = value("basePipelineHandle", Handle(PipelineId::KIND)),
    base_pipeline_index: i32 = value("basePipelineIndex", I32),
} }
structure! { ComputePipelineIndirectBufferInfoNV<'a> "VkComputePipelineIndirectBufferInfoNV", Some(StructureType::COMPUTE_PIPELINE_INDIRECT_BUFFER_INFO_NV), by(None, &["VK_NV_device_generated_commands_compute"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_address: u64 = value("deviceAddress", DeviceAddress),
    size: u64 = value("size", U64),
    pipeline_device_address_capture_replay: u64 = value("pipelineDeviceAddressCaptureReplay", DeviceAddress),
} }
structure! { ConditionalRenderingBeginInfo2EXT<'a> "VkConditionalRenderingBeginInfo2EXT", Some(StructureType::CONDITIONAL_RENDERING_BEGIN_INFO_2_EXT), by(None, &["VK_KHR_device_address_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    address_range: DeviceAddressRangeKHR = value("addressRange", Struct(&DeviceAddressRangeKHR)),
    address_flags: AddressCommandFlagsKHR = value("addressFlags", Flags(AddressCommandFlagsKHR::names)),
    flags: ConditionalRenderingFlagsEXT = value("flags", Flags(ConditionalRenderingFlagsEXT::names)),
} }
structure! { ConditionalRenderingBeginInfoEXT<'a> "VkConditionalRenderingBeginInfoEXT", Some(StructureType::CONDITIONAL_RENDERING_BEGIN_INFO_EXT), by(None, &["VK_EXT_conditional_rendering"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    offset: u64 = value("offset", U64),
    flags: ConditionalRenderingFlagsEXT = value("flags", Flags(ConditionalRenderingFlagsEXT::names)),
} }
structure! { ConformanceVersion "VkConformanceVersion", None, by(Some(2), &["VK_KHR_driver_properties"]), {
    major: u8 = value("major", U8),
    minor: u8 = value("minor", U8),
    subminor: u8 = value("subminor", U8),
    patch: u8 = value("patch", U8),
} }
structure! { ConvertCooperativeVectorMatrixInfoNV<'a> "VkConvertCooperativeVectorMatrixInfoNV", Some(StructureType::CONVERT_COOPERATIVE_VECTOR_MATRIX_INFO_NV), by(None, &["VK_NV_cooperative_vector"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_size: usize = value("srcSize", Size),
    src_data: DeviceOrHostAddressConstKHR = value("srcData", Overlaid(&DeviceOrHostAddressConstKHR)),
    dst_size: Pointer<'a, usize> = pointer("pDstSize", Size).required(),
    dst_data: DeviceOrHostAddressKHR = value("dstData", Overlaid(&DeviceOrHostAddressKHR)),
    src_component_type: ComponentTypeKHR = value("srcComponentType", Enum(ComponentTypeKHR::names)),
    dst_component_type: ComponentTypeKHR = value("dstComponentType", Enum(ComponentTypeKHR::names)),
    num_rows: u32 = value("numRows", U32),
    num_columns: u32 = value("numColumns", U32),
    src_layout: CooperativeVectorMatrixLayoutNV = value("srcLayout", Enum(CooperativeVectorMatrixLayoutNV::names)),
    src_stride: usize = value("srcStride", Size),
    dst_layout: CooperativeVectorMatrixLayoutNV = value("dstLayout", Enum(CooperativeVectorMatrixLayoutNV::names)),
    dst_stride: usize = value("dstStride", Size),
} }
structure! { CooperativeMatrixFlexibleDimensionsPropertiesNV<'a> "VkCooperativeMatrixFlexibleDimensionsPropertiesNV", Some(StructureType::COOPERATIVE_MATRIX_FLEXIBLE_DIMENSIONS_PROPERTIES_NV), by(None, &["VK_NV_cooperative_matrix2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    m_granularity: u32 = value("MGranularity", U32),
    n_granularity: u32 = value("NGranularity", U32),
    k_granularity: u32 = value("KGranularity", U32),
    a_type: ComponentTypeKHR = value("AType", Enum(ComponentTypeKHR::names)),
    b_type: ComponentTypeKHR = value("BType", Enum(ComponentTypeKHR::names)),
    c_type: ComponentTypeKHR = value("CType", Enum(ComponentTypeKHR::names)),
    result_type: ComponentTypeKHR = value("ResultType", Enum(ComponentTypeKHR::names)),
    saturating_accumulation: Bool = value("saturatingAccumulation", Bool32),
    scope: ScopeKHR = value("scope", Enum(ScopeKHR::names)),
    workgroup_invocations: u32 = value("workgroupInvocations", U32),
} }
structure! { CooperativeMatrixProperties2EXT<'a> "VkCooperativeMatrixProperties2EXT", Some(StructureType::COOPERATIVE_MATRIX_PROPERTIES_2_EXT), by(None, &["VK_EXT_cooperative_matrix_maintenance1"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    m_granularity: u32 = value("MGranularity", U32),
    n_granularity: u32 = value("NGranularity", U32),
    k_granularity: u32 = value("KGranularity", U32),
    a_type: ComponentTypeKHR = value("AType", Enum(ComponentTypeKHR::names)),
    b_type: ComponentTypeKHR = value("BType", Enum(ComponentTypeKHR::names)),
    c_type: ComponentTypeKHR = value("CType", Enum(ComponentTypeKHR::names)),
    result_type: ComponentTypeKHR = value("ResultType", Enum(ComponentTypeKHR::names)),
} }
structure! { CooperativeMatrixPropertiesKHR<'a> "VkCooperativeMatrixPropertiesKHR", Some(StructureType::COOPERATIVE_MATRIX_PROPERTIES_KHR), by(None, &["VK_KHR_cooperative_matrix"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    m_size: u32 = value("MSize", U32),
    n_size: u32 = value("NSize", U32),
    k_size: u32 = value("KSize", U32),
    a_type: ComponentTypeKHR = value("AType", Enum(ComponentTypeKHR::names)),
    b_type: ComponentTypeKHR = value("BType", Enum(ComponentTypeKHR::names)),
    c_type: ComponentTypeKHR = value("CType", Enum(ComponentTypeKHR::names)),
    result_type: ComponentTypeKHR = value("ResultType", Enum(ComponentTypeKHR::names)),
    saturating_accumulation: Bool = value("saturatingAccumulation", Bool32),
    scope: ScopeKHR = value("scope", Enum(ScopeKHR::names)),
} }
structure! { CooperativeMatrixPropertiesNV<'a> "VkCooperativeMatrixPropertiesNV", Some(StructureType::COOPERATIVE_MATRIX_PROPERTIES_NV), by(None, &["VK_NV_cooperative_matrix"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    m_size: u32 = value("MSize", U32),
    n_size: u32 = value("NSize", U32),
    k_size: u32 = value("KSize", U32),
    a_type: ComponentTypeKHR = value("AType", Enum(ComponentTypeKHR::names)),
    b_type: ComponentTypeKHR = value("BType", Enum(ComponentTypeKHR::names)),
    c_type: ComponentTypeKHR = value("CType", Enum(ComponentTypeKHR::names)),
    d_type: ComponentTypeKHR = value("DType", Enum(ComponentTypeKHR::names)),
    scope: ScopeKHR = value("scope", Enum(ScopeKHR::names)),
} }
structure! { CooperativeVectorPropertiesNV<'a> "VkCooperativeVectorPropertiesNV", Some(StructureType::COOPERATIVE_VECTOR_PROPERTIES_NV), by(None, &["VK_NV_cooperative_vector"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    input_type: ComponentTypeKHR = value("inputType", Enum(ComponentTypeKHR::names)),
    input_interpretation: ComponentTypeKHR = value("inputInterpretation", Enum(ComponentTypeKHR::names)),
    matrix_interpretation: ComponentTypeKHR = value("matrixInterpretation", Enum(ComponentTypeKHR::names)),
    bias_interpretation: ComponentTypeKHR = value("biasInterpretation", Enum(ComponentTypeKHR::names)),
    result_type: ComponentTypeKHR = value("resultType", Enum(ComponentTypeKHR::names)),
    transpose: Bool = value("transpose", Bool32),
} }
structure! { CopyAccelerationStructureInfoKHR<'a> "VkCopyAccelerationStructureInfoKHR", Some(StructureType::COPY_ACCELERATION_STRUCTURE_INFO_KHR), by(None, &["VK_KHR_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src: AccelerationStructureIdKHR = value("src", Handle(AccelerationStructureIdKHR::KIND)).required(),
    dst: AccelerationStructureIdKHR = value("dst", Handle(AccelerationStructureIdKHR::KIND)).required(),
    mode: CopyAccelerationStructureModeKHR = value("mode", Enum(CopyAccelerationStructureModeKHR::names)),
} }
structure! { CopyAccelerationStructureToMemoryInfoKHR<'a> "VkCopyAccelerationStructureToMemoryInfoKHR", Some(StructureType::COPY_ACCELERATION_STRUCTURE_TO_MEMORY_INFO_KHR), by(None, &["VK_KHR_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src: AccelerationStructureIdKHR = value("src", Handle(AccelerationStructureIdKHR::KIND)).required(),
    dst: DeviceOrHostAddressKHR = value("dst", Overlaid(&DeviceOrHostAddressKHR)),
    mode: CopyAccelerationStructureModeKHR = value("mode", Enum(CopyAccelerationStructureModeKHR::names)),
} }
structure! { CopyBufferInfo2<'a> "VkCopyBufferInfo2", Some(StructureType::COPY_BUFFER_INFO_2), by(Some(3), &["VK_KHR_copy_commands2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_buffer: BufferId = value("srcBuffer", Handle(BufferId::KIND)).required(),
    dst_buffer: BufferId = value("dstBuffer", Handle(BufferId::KIND)).required(),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, BufferCopy2<'a>> = array("pRegions", Struct(&BufferCopy2), InField(4)).required(),
} }
structure! { CopyBufferToImageInfo2<'a> "VkCopyBufferToImageInfo2", Some(StructureType::COPY_BUFFER_TO_IMAGE_INFO_2), by(Some(3), &["VK_KHR_copy_commands2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_buffer: BufferId = value("srcBuffer", Handle(BufferId::KIND)).required(),
    dst_image: ImageId = value("dstImage", Handle(ImageId::KIND)).required(),
    dst_image_layout: ImageLayout = value("dstImageLayout", Enum(ImageLayout::names)),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, BufferImageCopy2<'a>> = array("pRegions", Struct(&BufferImageCopy2), InField(5)).required(),
} }
structure! { CopyCommandTransformInfoQCOM<'a> "VkCopyCommandTransformInfoQCOM", Some(StructureType::COPY_COMMAND_TRANSFORM_INFO_QCOM), by(None, &["VK_QCOM_rotated_copy_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    transform: SurfaceTransformFlagsKHR = value("transform", Enum(SurfaceTransformFlagsKHR::names)),
} }
structure! { CopyDescriptorSet<'a> "VkCopyDescriptorSet", Some(StructureType::COPY_DESCRIPTOR_SET), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_set: DescriptorSetId = value("srcSet", Handle(DescriptorSetId::KIND)).required(),
    src_binding: u32 = value("srcBinding", U32),
    src_array_element: u32 = value("srcArrayElement", U32),
    dst_set: DescriptorSetId = value("dstSet", Handle(DescriptorSetId::KIND)).required(),
    dst_binding: u32 = value("dstBinding", U32),
    dst_array_element: u32 = value("dstArrayElement", U32),
    descriptor_count: u32 = value("descriptorCount", U32),
} }
structure! { CopyDeviceMemoryImageInfoKHR<'a> "VkCopyDeviceMemoryImageInfoKHR", Some(StructureType::COPY_DEVICE_MEMORY_IMAGE_INFO_KHR), by(None, &["VK_KHR_device_address_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, DeviceMemoryImageCopyKHR<'a>> = array("pRegions", Struct(&DeviceMemoryImageCopyKHR), InField(3)).required(),
} }
structure! { CopyDeviceMemoryInfoKHR<'a> "VkCopyDeviceMemoryInfoKHR", Some(StructureType::COPY_DEVICE_MEMORY_INFO_KHR), by(None, &["VK_KHR_device_address_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, DeviceMemoryCopyKHR<'a>> = array("pRegions", Struct(&DeviceMemoryCopyKHR), InField(2)).required(),
} }
structure! { CopyImageInfo2<'a> "VkCopyImageInfo2", Some(StructureType::COPY_IMAGE_INFO_2), by(Some(3), &["VK_KHR_copy_commands2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_image: ImageId = value("srcImage", Handle(ImageId::KIND)).required(),
    src_image_layout: ImageLayout = value("srcImageLayout", Enum(ImageLayout::names)),
    dst_image: ImageId = value("dstImage", Handle(ImageId::KIND)).required(),
    dst_image_layout: ImageLayout = value("dstImageLayout", Enum(ImageLayout::names)),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, ImageCopy2<'a>> = array("pRegions", Struct(&ImageCopy2), InField(6)).required(),
} }
structure! { CopyImageToBufferInfo2<'a> "VkCopyImageToBufferInfo2", Some(StructureType::COPY_IMAGE_TO_BUFFER_INFO_2), by(Some(3), &["VK_KHR_copy_commands2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_image: ImageId = value("srcImage", Handle(ImageId::KIND)).required(),
    src_image_layout: ImageLayout = value("srcImageLayout", Enum(ImageLayout::names)),
    dst_buffer: BufferId = value("dstBuffer", Handle(BufferId::KIND)).required(),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, BufferImageCopy2<'a>> = array("pRegions", Struct(&BufferImageCopy2), InField(5)).required(),
} }
structure! { CopyImageToImageInfo<'a> "VkCopyImageToImageInfo", Some(StructureType::COPY_IMAGE_TO_IMAGE_INFO), by(Some(4), &["VK_EXT_host_image_copy"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: HostImageCopyFlags = value("flags", Flags(HostImageCopyFlags::names)),
    src_image: ImageId = value("srcImage", Handle(ImageId::KIND)).required(),
    src_image_layout: ImageLayout = value("srcImageLayout", Enum(ImageLayout::names)),
    dst_image: ImageId = value("dstImage", Handle(ImageId::KIND)).required(),
    dst_image_layout: ImageLayout = value("dstImageLayout", Enum(ImageLayout::names)),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, ImageCopy2<'a>> = array("pRegions", Struct(&ImageCopy2), InField(7)).required(),
} }
structure! { CopyImageToMemoryInfo<'a> "VkCopyImageToMemoryInfo", Some(StructureType::COPY_IMAGE_TO_MEMORY_INFO), by(Some(4), &["VK_EXT_host_image_copy"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: HostImageCopyFlags = value("flags", Flags(HostImageCopyFlags::names)),
    src_image: ImageId = value("srcImage", Handle(ImageId::KIND)).required(),
    src_image_layout: ImageLayout = value("srcImageLayout", Enum(ImageLayout::names)),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, ImageToMemoryCopy<'a>> = array("pRegions", Struct(&ImageToMemoryCopy), InField(5)).required(),
} }
structure! { CopyMemoryIndirectCommandKHR "VkCopyMemoryIndirectCommandKHR", None, by(None, &["VK_KHR_copy_memory_indirect", "VK_NV_copy_memory_indirect"]), {
    src_address: u64 = value("srcAddress", DeviceAddress),
    dst_address: u64 = value("dstAddress", DeviceAddress),
    size: u64 = value("size", U64),
} }
structure! { CopyMemoryIndirectInfoKHR<'a> "VkCopyMemoryIndirectInfoKHR", Some(StructureType::COPY_MEMORY_INDIRECT_INFO_KHR), by(None, &["VK_KHR_copy_memory_indirect"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_copy_flags: AddressCopyFlagsKHR = value("srcCopyFlags", Flags(AddressCopyFlagsKHR::names)),
    dst_copy_flags: AddressCopyFlagsKHR = value("dstCopyFlags", Flags(AddressCopyFlagsKHR::names)),
    copy_count: u32 = value("copyCount", U32),
    copy_address_range: StridedDeviceAddressRangeKHR = value("copyAddressRange", Struct(&StridedDeviceAddressRangeKHR)),
} }
structure! { CopyMemoryToAccelerationStructureInfoKHR<'a> "VkCopyMemoryToAccelerationStructureInfoKHR", Some(StructureType::COPY_MEMORY_TO_ACCELERATION_STRUCTURE_INFO_KHR), by(None, &["VK_KHR_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src: DeviceOrHostAddressConstKHR = value("src", Overlaid(&DeviceOrHostAddressConstKHR)),
    dst: AccelerationStructureIdKHR = value("dst", Handle(AccelerationStructureIdKHR::KIND)).required(),
    mode: CopyAccelerationStructureModeKHR = value("mode", Enum(CopyAccelerationStructureModeKHR::names)),
} }
structure! { CopyMemoryToImageIndirectCommandKHR "VkCopyMemoryToImageIndirectCommandKHR", None, by(None, &["VK_KHR_copy_memory_indirect", "VK_NV_copy_memory_indirect"]), {
    src_address: u64 = value("srcAddress", DeviceAddress),
    buffer_row_length: u32 = value("bufferRowLength", U32),
    buffer_image_height: u32 = value("bufferImageHeight", U32),
    image_subresource: ImageSubresourceLayers = value("imageSubresource", Struct(&ImageSubresourceLayers)),
    image_offset: Offset3D = value("imageOffset", Struct(&Offset3D)),
    image_extent: Extent3D = value("imageExtent", Struct(&Extent3D)),
} }
structure! { CopyMemoryToImageIndirectInfoKHR<'a> "VkCopyMemoryToImageIndirectInfoKHR", Some(StructureType::COPY_MEMORY_TO_IMAGE_INDIRECT_INFO_KHR), by(None, &["VK_KHR_copy_memory_indirect"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_copy_flags: AddressCopyFlagsKHR = value("srcCopyFlags", Flags(AddressCopyFlagsKHR::names)),
    copy_count: u32 = value("copyCount", U32),
    copy_address_range: StridedDeviceAddressRangeKHR = value("copyAddressRange", Struct(&StridedDeviceAddressRangeKHR)),
    dst_image: ImageId = value("dstImage", Handle(ImageId::KIND)).required(),
    dst_image_layout: ImageLayout = value("dstImageLayout", Enum(ImageLayout::names)),
    image_subresources: Array<'a, ImageSubresourceLayers> = array("pImageSubresources", Struct(&ImageSubresourceLayers), InField(3)).required(),
} }
structure! { CopyMemoryToImageInfo<'a> "VkCopyMemoryToImageInfo", Some(StructureType::COPY_MEMORY_TO_IMAGE_INFO), by(Some(4), &["VK_EXT_host_image_copy"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: HostImageCopyFlags = value("flags", Flags(HostImageCopyFlags::names)),
    dst_image: ImageId = value("dstImage", Handle(ImageId::KIND)).required(),
    dst_image_layout: ImageLayout = value("dstImageLayout", Enum(ImageLayout::names)),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, MemoryToImageCopy<'a>> = array("pRegions", Struct(&MemoryToImageCopy), InField(5)).required(),
} }
structure! { CopyMemoryToMicromapInfoEXT<'a> "VkCopyMemoryToMicromapInfoEXT", Some(StructureType::COPY_MEMORY_TO_MICROMAP_INFO_EXT), by(None, &["VK_EXT_opacity_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src: DeviceOrHostAddressConstKHR = value("src", Overlaid(&DeviceOrHostAddressConstKHR)),
    dst: MicromapIdEXT = value("dst", Handle(MicromapIdEXT::KIND)).required(),
    mode: CopyMicromapModeEXT = value("mode", Enum(CopyMicromapModeEXT::names)),
} }
structure! { CopyMicromapInfoEXT<'a> "VkCopyMicromapInfoEXT", Some(StructureType::COPY_MICROMAP_INFO_EXT), by(None, &["VK_EXT_opacity_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src: MicromapIdEXT = value("src", Handle(MicromapIdEXT::KIND)).required(),
    dst: MicromapIdEXT = value("dst", Handle(MicromapIdEXT::KIND)).required(),
    mode: CopyMicromapModeEXT = value("mode", Enum(CopyMicromapModeEXT::names)),
} }
structure! { CopyMicromapToMemoryInfoEXT<'a> "VkCopyMicromapToMemoryInfoEXT", Some(StructureType::COPY_MICROMAP_TO_MEMORY_INFO_EXT), by(None, &["VK_EXT_opacity_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src: MicromapIdEXT = value("src", Handle(MicromapIdEXT::KIND)).required(),
    dst: DeviceOrHostAddressKHR = value("dst", Overlaid(&DeviceOrHostAddressKHR)),
    mode: CopyMicromapModeEXT = value("mode", Enum(CopyMicromapModeEXT::names)),
} }
structure! { CopyTensorInfoARM<'a> "VkCopyTensorInfoARM", Some(StructureType::COPY_TENSOR_INFO_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_tensor: TensorIdARM = value("srcTensor", Handle(TensorIdARM::KIND)).required(),
    dst_tensor: TensorIdARM = value("dstTensor", Handle(TensorIdARM::KIND)).required(),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, TensorCopyARM<'a>> = array("pRegions", Struct(&TensorCopyARM), InField(4)).required(),
} }
structure! { CuFunctionCreateInfoNVX<'a> "VkCuFunctionCreateInfoNVX", Some(StructureType::CU_FUNCTION_CREATE_INFO_NVX), by(None, &["VK_NVX_binary_import"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    module: CuModuleIdNVX = value("module", Handle(CuModuleIdNVX::KIND)).required(),
    name: Text<'a> = value("pName", CString).required(),
} }
structure! { CuLaunchInfoNVX<'a> "VkCuLaunchInfoNVX", Some(StructureType::CU_LAUNCH_INFO_NVX), by(None, &["VK_NVX_binary_import"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    function: CuFunctionIdNVX = value("function", Handle(CuFunctionIdNVX::KIND)).required(),
    grid_dim_x: u32 = value("gridDimX", U32),
    grid_dim_y: u32 = value("gridDimY", U32),
    grid_dim_z: u32 = value("gridDimZ", U32),
    block_dim_x: u32 = value("blockDimX", U32),
    block_dim_y: u32 = value("blockDimY", U32),
    block_dim_z: u32 = value("blockDimZ", U32),
    shared_mem_bytes: u32 = value("sharedMemBytes", U32),
    param_count: usize = value("paramCount", Size),
    params: Array<'a, Address> = array("pParams", Opaque, InField(10)).required(),
    extra_count: usize = value("extraCount", Size),
    extras: Array<'a, Address> = array("pExtras", Opaque, InField(12)).required(),
} }
structure! { CuModuleCreateInfoNVX<'a> "VkCuModuleCreateInfoNVX", Some(StructureType::CU_MODULE_CREATE_INFO_NVX), by(None, &["VK_NVX_binary_import"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    data_size: usize = value("dataSize", Size),
    data: Array<'a, u8> = array("pData", U8, InField(2)).required(),
} }
structure! { CuModuleTexturingModeCreateInfoNVX<'a> "VkCuModuleTexturingModeCreateInfoNVX", Some(StructureType::CU_MODULE_TEXTURING_MODE_CREATE_INFO_NVX), by(None, &["VK_NVX_binary_import"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    use64bit_texturing: Bool = value("use64bitTexturing", Bool32),
} }
structure! { CudaFunctionCreateInfoNV<'a> "VkCudaFunctionCreateInfoNV", Some(StructureType::CUDA_FUNCTION_CREATE_INFO_NV), by(None, &["VK_NV_cuda_kernel_launch"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    module: CudaModuleIdNV = value("module", Handle(CudaModuleIdNV::KIND)).required(),
    name: Text<'a> = value("pName", CString).required(),
} }
structure! { CudaLaunchInfoNV<'a> "VkCudaLaunchInfoNV", Some(StructureType::CUDA_LAUNCH_INFO_NV), by(None, &["VK_NV_cuda_kernel_launch"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    function: CudaFunctionIdNV = value("function", Handle(CudaFunctionIdNV::KIND)).required(),
    grid_dim_x: u32 = value("gridDimX", U32),
    grid_dim_y: u32 = value("gridDimY", U32),
    grid_dim_z: u32 = value("gridDimZ", U32),
    block_dim_x: u32 = value("blockDimX", U32),
    block_dim_y: u32 = value("blockDimY", U32),
    block_dim_z: u32 = value("blockDimZ", U32),
    shared_mem_bytes: u32 = value("sharedMemBytes", U32),
    param_count: usize = value("paramCount", Size),
    params: Array<'a, Address> = array("pParams", Opaque, InField(10)),
    extra_count: usize = value("extraCount", Size),
    extras: Array<'a, Address> = array("pExtras", Opaque, InField(12)),
} }
structure! { CudaModuleCreateInfoNV<'a> "VkCudaModuleCreateInfoNV", Some(StructureType::CUDA_MODULE_CREATE_INFO_NV), by(None, &["VK_NV_cuda_kernel_launch"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    data_size: usize = value("dataSize", Size),
    data: Array<'a, u8> = array("pData", U8, InField(2)).required(),
} }
structure! { CustomResolveCreateInfoEXT<'a> "VkCustomResolveCreateInfoEXT", Some(StructureType::CUSTOM_RESOLVE_CREATE_INFO_EXT), by(None, &["VK_EXT_custom_resolve"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    custom_resolve: Bool = value("customResolve", Bool32),
    color_attachment_count: u32 = value("colorAttachmentCount", U32),
    color_attachment_formats: Array<'a, Format> = array("pColorAttachmentFormats", Enum(Format::names), InField(3)),
    depth_attachment_format: Format = value("depthAttachmentFormat", Enum(Format::names)),
    stencil_attachment_format: Format = value("stencilAttachmentFormat", Enum(Format::names)),
} }
structure! { D3D12FenceSubmitInfoKHR<'a> "VkD3D12FenceSubmitInfoKHR", Some(StructureType::D3D12_FENCE_SUBMIT_INFO_KHR), by(None, &["VK_KHR_external_semaphore_win32"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    wait_semaphore_values_count: u32 = value("waitSemaphoreValuesCount", U32),
    wait_semaphore_values: Array<'a, u64> = array("pWaitSemaphoreValues", U64, InField(2)),
    signal_semaphore_values_count: u32 = value("signalSemaphoreValuesCount", U32),
    signal_semaphore_values: Array<'a, u64> = array("pSignalSemaphoreValues", U64, InField(4)),
} }
structure! { DataGraphOpticalFlowImageFormatInfoARM<'a> "VkDataGraphOpticalFlowImageFormatInfoARM", Some(StructureType::DATA_GRAPH_OPTICAL_FLOW_IMAGE_FORMAT_INFO_ARM), by(None, &["VK_ARM_data_graph_optical_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    usage: DataGraphOpticalFlowImageUsageFlagsARM = value("usage", Flags(DataGraphOpticalFlowImageUsageFlagsARM::names)),
} }
structure! { DataGraphOpticalFlowImageFormatPropertiesARM<'a> "VkDataGraphOpticalFlowImageFormatPropertiesARM", Some(StructureType::DATA_GRAPH_OPTICAL_FLOW_IMAGE_FORMAT_PROPERTIES_ARM), by(None, &["VK_ARM_data_graph_optical_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    format: Format = value("format", Enum(Format::names)),
} }
structure! { DataGraphPipelineBuiltinModelCreateInfoQCOM<'a> "VkDataGraphPipelineBuiltinModelCreateInfoQCOM", Some(StructureType::DATA_GRAPH_PIPELINE_BUILTIN_MODEL_CREATE_INFO_QCOM), by(None, &["VK_QCOM_data_graph_model"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    operation: Pointer<'a, PhysicalDeviceDataGraphOperationSupportARM> = pointer("pOperation", Struct(&PhysicalDeviceDataGraphOperationSupportARM)).required(),
} }
structure! { DataGraphPipelineCompilerControlCreateInfoARM<'a> "VkDataGraphPipelineCompilerControlCreateInfoARM", Some(StructureType::DATA_GRAPH_PIPELINE_COMPILER_CONTROL_CREATE_INFO_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    vendor_options: Text<'a> = value("pVendorOptions", CString).required(),
} }
structure! { DataGraphPipelineConstantARM<'a> "VkDataGraphPipelineConstantARM", Some(StructureType::DATA_GRAPH_PIPELINE_CONSTANT_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    id: u32 = value("id", U32),
    constant_data: Address = value("pConstantData", Opaque),
} }
structure! { DataGraphPipelineConstantTensorSemiStructuredSparsityInfoARM<'a> "VkDataGraphPipelineConstantTensorSemiStructuredSparsityInfoARM", Some(StructureType::DATA_GRAPH_PIPELINE_CONSTANT_TENSOR_SEMI_STRUCTURED_SPARSITY_INFO_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    dimension: u32 = value("dimension", U32),
    zero_count: u32 = value("zeroCount", U32),
    group_size: u32 = value("groupSize", U32),
} }
structure! { DataGraphPipelineCreateInfoARM<'a> "VkDataGraphPipelineCreateInfoARM", Some(StructureType::DATA_GRAPH_PIPELINE_CREATE_INFO_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineCreateFlags2 = value("flags", Flags64(PipelineCreateFlags2::names)),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)).required(),
    resource_info_count: u32 = value("resourceInfoCount", U32),
    resource_infos: Array<'a, DataGraphPipelineResourceInfoARM<'a>> = array("pResourceInfos", Struct(&DataGraphPipelineResourceInfoARM), InField(4)).required(),
} }
structure! { DataGraphPipelineDispatchInfoARM<'a> "VkDataGraphPipelineDispatchInfoARM", Some(StructureType::DATA_GRAPH_PIPELINE_DISPATCH_INFO_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DataGraphPipelineDispatchFlagsARM = value("flags", Flags64(DataGraphPipelineDispatchFlagsARM::names)),
} }
structure! { DataGraphPipelineIdentifierCreateInfoARM<'a> "VkDataGraphPipelineIdentifierCreateInfoARM", Some(StructureType::DATA_GRAPH_PIPELINE_IDENTIFIER_CREATE_INFO_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    identifier_size: u32 = value("identifierSize", U32),
    identifier: Array<'a, u8> = array("pIdentifier", U8, InField(2)).required(),
} }
structure! { DataGraphPipelineInfoARM<'a> "VkDataGraphPipelineInfoARM", Some(StructureType::DATA_GRAPH_PIPELINE_INFO_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    data_graph_pipeline: PipelineId = value("dataGraphPipeline", Handle(PipelineId::KIND)).required(),
} }
structure! { DataGraphPipelineNeuralStatisticsCreateInfoARM<'a> "VkDataGraphPipelineNeuralStatisticsCreateInfoARM", Some(StructureType::DATA_GRAPH_PIPELINE_NEURAL_STATISTICS_CREATE_INFO_ARM), by(None, &["VK_ARM_data_graph_neural_accelerator_statistics"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    allow_neural_statistics: Bool = value("allowNeuralStatistics", Bool32),
} }
structure! { DataGraphPipelineOpticalFlowCreateInfoARM<'a> "VkDataGraphPipelineOpticalFlowCreateInfoARM", Some(StructureType::DATA_GRAPH_PIPELINE_OPTICAL_FLOW_CREATE_INFO_ARM), by(None, &["VK_ARM_data_graph_optical_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    width: u32 = value("width", U32),
    height: u32 = value("height", U32),
    image_format: Format = value("imageFormat", Enum(Format::names)),
    flow_vector_format: Format = value("flowVectorFormat", Enum(Format::names)),
    cost_format: Format = value("costFormat", Enum(Format::names)),
    output_grid_size: DataGraphOpticalFlowGridSizeFlagsARM = value("outputGridSize", Flags(DataGraphOpticalFlowGridSizeFlagsARM::names)),
    hint_grid_size: DataGraphOpticalFlowGridSizeFlagsARM = value("hintGridSize", Flags(DataGraphOpticalFlowGridSizeFlagsARM::names)),
    performance_level: DataGraphOpticalFlowPerformanceLevelARM = value("performanceLevel", Enum(DataGraphOpticalFlowPerformanceLevelARM::names)),
    flags: DataGraphOpticalFlowCreateFlagsARM = value("flags", Flags(DataGraphOpticalFlowCreateFlagsARM::names)),
} }
structure! { DataGraphPipelineOpticalFlowDispatchInfoARM<'a> "VkDataGraphPipelineOpticalFlowDispatchInfoARM", Some(StructureType::DATA_GRAPH_PIPELINE_OPTICAL_FLOW_DISPATCH_INFO_ARM), by(None, &["VK_ARM_data_graph_optical_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DataGraphOpticalFlowExecuteFlagsARM = value("flags", Flags(DataGraphOpticalFlowExecuteFlagsARM::names)),
    mean_flow_l1_norm_hint: u32 = value("meanFlowL1NormHint", U32),
} }
structure! { DataGraphPipelinePropertyQueryResultARM<'a> "VkDataGraphPipelinePropertyQueryResultARM", Some(StructureType::DATA_GRAPH_PIPELINE_PROPERTY_QUERY_RESULT_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    property: DataGraphPipelinePropertyARM = value("property", Enum(DataGraphPipelinePropertyARM::names)),
    is_text: Bool = value("isText", Bool32),
    data_size: usize = value("dataSize", Size),
    data: Array<'a, u8> = array("pData", U8, InField(4)),
} }
structure! { DataGraphPipelineResourceInfoARM<'a> "VkDataGraphPipelineResourceInfoARM", Some(StructureType::DATA_GRAPH_PIPELINE_RESOURCE_INFO_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    descriptor_set: u32 = value("descriptorSet", U32),
    binding: u32 = value("binding", U32),
    array_element: u32 = value("arrayElement", U32),
} }
structure! { DataGraphPipelineResourceInfoImageLayoutARM<'a> "VkDataGraphPipelineResourceInfoImageLayoutARM", Some(StructureType::DATA_GRAPH_PIPELINE_RESOURCE_INFO_IMAGE_LAYOUT_ARM), by(None, &["VK_ARM_data_graph_optical_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    layout: ImageLayout = value("layout", Enum(ImageLayout::names)),
} }
structure! { DataGraphPipelineSessionBindPointRequirementARM<'a> "VkDataGraphPipelineSessionBindPointRequirementARM", Some(StructureType::DATA_GRAPH_PIPELINE_SESSION_BIND_POINT_REQUIREMENT_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    bind_point: DataGraphPipelineSessionBindPointARM = value("bindPoint", Enum(DataGraphPipelineSessionBindPointARM::names)),
    bind_point_type: DataGraphPipelineSessionBindPointTypeARM = value("bindPointType", Enum(DataGraphPipelineSessionBindPointTypeARM::names)),
    num_objects: u32 = value("numObjects", U32),
} }
structure! { DataGraphPipelineSessionBindPointRequirementsInfoARM<'a> "VkDataGraphPipelineSessionBindPointRequirementsInfoARM", Some(StructureType::DATA_GRAPH_PIPELINE_SESSION_BIND_POINT_REQUIREMENTS_INFO_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    session: DataGraphPipelineSessionIdARM = value("session", Handle(DataGraphPipelineSessionIdARM::KIND)).required(),
} }
structure! { DataGraphPipelineSessionCreateInfoARM<'a> "VkDataGraphPipelineSessionCreateInfoARM", Some(StructureType::DATA_GRAPH_PIPELINE_SESSION_CREATE_INFO_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DataGraphPipelineSessionCreateFlagsARM = value("flags", Flags64(DataGraphPipelineSessionCreateFlagsARM::names)),
    data_graph_pipeline: PipelineId = value("dataGraphPipeline", Handle(PipelineId::KIND)).required(),
} }
structure! { DataGraphPipelineSessionMemoryRequirementsInfoARM<'a> "VkDataGraphPipelineSessionMemoryRequirementsInfoARM", Some(StructureType::DATA_GRAPH_PIPELINE_SESSION_MEMORY_REQUIREMENTS_INFO_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    session: DataGraphPipelineSessionIdARM = value("session", Handle(DataGraphPipelineSessionIdARM::KIND)).required(),
    bind_point: DataGraphPipelineSessionBindPointARM = value("bindPoint", Enum(DataGraphPipelineSessionBindPointARM::names)),
    object_index: u32 = value("objectIndex", U32),
} }
structure! { DataGraphPipelineSessionNeuralStatisticsCreateInfoARM<'a> "VkDataGraphPipelineSessionNeuralStatisticsCreateInfoARM", Some(StructureType::DATA_GRAPH_PIPELINE_SESSION_NEURAL_STATISTICS_CREATE_INFO_ARM), by(None, &["VK_ARM_data_graph_neural_accelerator_statistics"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    mode: NeuralAcceleratorStatisticsModeARM = value("mode", Enum(NeuralAcceleratorStatisticsModeARM::names)),
} }
structure! { DataGraphPipelineShaderModuleCreateInfoARM<'a> "VkDataGraphPipelineShaderModuleCreateInfoARM", Some(StructureType::DATA_GRAPH_PIPELINE_SHADER_MODULE_CREATE_INFO_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    module: ShaderModuleId = value("module", Handle(ShaderModuleId::KIND)),
    name: Text<'a> = value("pName", CString).required(),
    specialization_info: Pointer<'a, SpecializationInfo<'a>> = pointer("pSpecializationInfo", Struct(&SpecializationInfo)),
    constant_count: u32 = value("constantCount", U32),
    constants: Array<'a, DataGraphPipelineConstantARM<'a>> = array("pConstants", Struct(&DataGraphPipelineConstantARM), InField(5)),
} }
structure! { DataGraphPipelineSingleNodeConnectionARM<'a> "VkDataGraphPipelineSingleNodeConnectionARM", Some(StructureType::DATA_GRAPH_PIPELINE_SINGLE_NODE_CONNECTION_ARM), by(None, &["VK_ARM_data_graph_optical_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    set: u32 = value("set", U32),
    binding: u32 = value("binding", U32),
    connection: DataGraphPipelineNodeConnectionTypeARM = value("connection", Enum(DataGraphPipelineNodeConnectionTypeARM::names)),
} }
structure! { DataGraphPipelineSingleNodeCreateInfoARM<'a> "VkDataGraphPipelineSingleNodeCreateInfoARM", Some(StructureType::DATA_GRAPH_PIPELINE_SINGLE_NODE_CREATE_INFO_ARM), by(None, &["VK_ARM_data_graph_optical_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    node_type: DataGraphPipelineNodeTypeARM = value("nodeType", Enum(DataGraphPipelineNodeTypeARM::names)),
    connection_count: u32 = value("connectionCount", U32),
    connections: Array<'a, DataGraphPipelineSingleNodeConnectionARM<'a>> = array("pConnections", Struct(&DataGraphPipelineSingleNodeConnectionARM), InField(3)).required(),
} }
structure! { DataGraphProcessingEngineCreateInfoARM<'a> "VkDataGraphProcessingEngineCreateInfoARM", Some(StructureType::DATA_GRAPH_PROCESSING_ENGINE_CREATE_INFO_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    processing_engine_count: u32 = value("processingEngineCount", U32),
    processing_engines: Array<'a, PhysicalDeviceDataGraphProcessingEngineARM> = array("pProcessingEngines", Struct(&PhysicalDeviceDataGraphProcessingEngineARM), InField(2)).required(),
} }
structure! { DataGraphTOSANameQualityARM "VkDataGraphTOSANameQualityARM", None, by(None, &["VK_ARM_data_graph_instruction_set_tosa"]), {
    name: [u8; 128] = fixed("name", Char, 128, Always(128)),
    quality_flags: DataGraphTOSAQualityFlagsARM = value("qualityFlags", Flags(DataGraphTOSAQualityFlagsARM::names)),
} }
structure! { DebugMarkerMarkerInfoEXT<'a> "VkDebugMarkerMarkerInfoEXT", Some(StructureType::DEBUG_MARKER_MARKER_INFO_EXT), by(None, &["VK_EXT_debug_marker"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    marker_name: Text<'a> = value("pMarkerName", CString).required(),
    color: [f32; 4] = fixed("color", F32, 4, Always(4)),
} }
structure! { DebugMarkerObjectNameInfoEXT<'a> "VkDebugMarkerObjectNameInfoEXT", Some(StructureType::DEBUG_MARKER_OBJECT_NAME_INFO_EXT), by(None, &["VK_EXT_debug_marker"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    object_type: DebugReportObjectTypeEXT = value("objectType", Enum(DebugReportObjectTypeEXT::names)),
    object: u64 = value("object", AnyHandle(2)),
    object_name: Text<'a> = value("pObjectName", CString).required(),
} }
structure! { DebugMarkerObjectTagInfoEXT<'a> "VkDebugMarkerObjectTagInfoEXT", Some(StructureType::DEBUG_MARKER_OBJECT_TAG_INFO_EXT), by(None, &["VK_EXT_debug_marker"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    object_type: DebugReportObjectTypeEXT = value("objectType", Enum(DebugReportObjectTypeEXT::names)),
    object: u64 = value("object", AnyHandle(2)),
    tag_name: u64 = value("tagName", U64),
    tag_size: usize = value("tagSize", Size),
    tag: Array<'a, u8> = array("pTag", U8, InField(5)).required(),
} }
structure! { DebugReportCallbackCreateInfoEXT<'a> "VkDebugReportCallbackCreateInfoEXT", Some(StructureType::DEBUG_REPORT_CALLBACK_CREATE_INFO_EXT), by(None, &["VK_EXT_debug_report"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DebugReportFlagsEXT = value("flags", Flags(DebugReportFlagsEXT::names)),
    pfn_callback: Address = value("pfnCallback", Opaque),
    user_data: Address = value("pUserData", Opaque),
} }
structure! { DebugUtilsLabelEXT<'a> "VkDebugUtilsLabelEXT", Some(StructureType::DEBUG_UTILS_LABEL_EXT), by(None, &["VK_EXT_debug_utils"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    label_name: Text<'a> = value("pLabelName", CString).required(),
    color: [f32; 4] = fixed("color", F32, 4, Always(4)),
} }
structure! { DebugUtilsMessengerCallbackDataEXT<'a> "VkDebugUtilsMessengerCallbackDataEXT", Some(StructureType::DEBUG_UTILS_MESSENGER_CALLBACK_DATA_EXT), by(None, &["VK_EXT_debug_utils"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DebugUtilsMessengerCallbackDataFlagsEXT = value("flags", Flags(DebugUtilsMessengerCallbackDataFlagsEXT::names)),
    message_id_name: Text<'a> = value("pMessageIdName", CString),
    message_id_number: i32 = value("messageIdNumber", I32),
    message: Text<'a> = value("pMessage", CString),
    queue_label_count: u32 = value("queueLabelCount", U32),
    queue_labels: Array<'a, DebugUtilsLabelEXT<'a>> = array("pQueueLabels", Struct(&DebugUtilsLabelEXT), InField(6)).required(),
    cmd_buf_label_count: u32 = value("cmdBufLabelCount", U32),
    cmd_buf_labels: Array<'a, DebugUtilsLabelEXT<'a>> = array("pCmdBufLabels", Struct(&DebugUtilsLabelEXT), InField(8)).required(),
    object_count: u32 = value("objectCount", U32),
    objects: Array<'a, DebugUtilsObjectNameInfoEXT<'a>> = array("pObjects", Struct(&DebugUtilsObjectNameInfoEXT), InField(10)).required(),
} }
structure! { DebugUtilsMessengerCreateInfoEXT<'a> "VkDebugUtilsMessengerCreateInfoEXT", Some(StructureType::DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT), by(None, &["VK_EXT_debug_utils"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DebugUtilsMessengerCreateFlagsEXT = value("flags", Flags(DebugUtilsMessengerCreateFlagsEXT::names)),
    message_severity: DebugUtilsMessageSeverityFlagsEXT = value("messageSeverity", Flags(DebugUtilsMessageSeverityFlagsEXT::names)),
    message_type: DebugUtilsMessageTypeFlagsEXT = value("messageType", Flags(DebugUtilsMessageTypeFlagsEXT::names)),
    pfn_user_callback: Address = value("pfnUserCallback", Opaque),
    user_data: Address = value("pUserData", Opaque),
} }
structure! { DebugUtilsObjectNameInfoEXT<'a> "VkDebugUtilsObjectNameInfoEXT", Some(StructureType::DEBUG_UTILS_OBJECT_NAME_INFO_EXT), by(None, &["VK_EXT_debug_utils"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    object_type: ObjectType = value("objectType", Enum(ObjectType::names)),
    object_handle: u64 = value("objectHandle", AnyHandle(2)),
    object_name: Text<'a> = value("pObjectName", CString),
} }
structure! { DebugUtilsObjectTagInfoEXT<'a> "VkDebugUtilsObjectTagInfoEXT", Some(StructureType::DEBUG_UTILS_OBJECT_TAG_INFO_EXT), by(None, &["VK_EXT_debug_utils"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    object_type: ObjectType = value("objectType", Enum(ObjectType::names)),
    object_handle: u64 = value("objectHandle", AnyHandle(2)),
    tag_name: u64 = value("tagName", U64),
    tag_size: usize = value("tagSize", Size),
    tag: Array<'a, u8> = array("pTag", U8, InField(5)).required(),
} }
structure! { DecompressMemoryInfoEXT<'a> "VkDecompressMemoryInfoEXT", Some(StructureType::DECOMPRESS_MEMORY_INFO_EXT), by(None, &["VK_EXT_memory_decompression"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    decompression_method: MemoryDecompressionMethodFlagsEXT = value("decompressionMethod", Flags64(MemoryDecompressionMethodFlagsEXT::names)),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, DecompressMemoryRegionEXT> = array("pRegions", Struct(&DecompressMemoryRegionEXT), InField(3)).required(),
} }
structure! { DecompressMemoryRegionEXT "VkDecompressMemoryRegionEXT", None, by(None, &["VK_EXT_memory_decompression"]), {
    src_address: u64 = value("srcAddress", DeviceAddress),
    dst_address: u64 = value("dstAddress", DeviceAddress),
    compressed_size: u64 = value("compressedSize", U64),
    decompressed_size: u64 = value("decompressedSize", U64),
} }
structure! { DecompressMemoryRegionNV "VkDecompressMemoryRegionNV", None, by(None, &["VK_NV_memory_decompression"]), {
    src_address: u64 = value("srcAddress", DeviceAddress),
    dst_address: u64 = value("dstAddress", DeviceAddress),
    compressed_size: u64 = value("compressedSize", U64),
    decompressed_size: u64 = value("decompressedSize", U64),
    decompression_method: MemoryDecompressionMethodFlagsEXT = value("decompressionMethod", Flags64(MemoryDecompressionMethodFlagsEXT::names)),
} }
structure! { DedicatedAllocationBufferCreateInfoNV<'a> "VkDedicatedAllocationBufferCreateInfoNV", Some(StructureType::DEDICATED_ALLOCATION_BUFFER_CREATE_INFO_NV), by(None, &["VK_NV_dedicated_allocation"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    dedicated_allocation: Bool = value("dedicatedAllocation", Bool32),
} }
structure! { DedicatedAllocationImageCreateInfoNV<'a> "VkDedicatedAllocationImageCreateInfoNV", Some(StructureType::DEDICATED_ALLOCATION_IMAGE_CREATE_INFO_NV), by(None, &["VK_NV_dedicated_allocation"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    dedicated_allocation: Bool = value("dedicatedAllocation", Bool32),
} }
structure! { DedicatedAllocationMemoryAllocateInfoNV<'a> "VkDedicatedAllocationMemoryAllocateInfoNV", Some(StructureType::DEDICATED_ALLOCATION_MEMORY_ALLOCATE_INFO_NV), by(None, &["VK_NV_dedicated_allocation"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image: ImageId = value("image", Handle(ImageId::KIND)),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)),
} }
structure! { DependencyInfo<'a> "VkDependencyInfo", Some(StructureType::DEPENDENCY_INFO), by(Some(3), &["VK_KHR_synchronization2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    dependency_flags: DependencyFlags = value("dependencyFlags", Flags(DependencyFlags::names)),
    memory_barrier_count: u32 = value("memoryBarrierCount", U32),
    memory_barriers: Array<'a, MemoryBarrier2<'a>> = array("pMemoryBarriers", Struct(&MemoryBarrier2), InField(3)).required(),
    buffer_memory_barrier_count: u32 = value("bufferMemoryBarrierCount", U32),
    buffer_memory_barriers: Array<'a, BufferMemoryBarrier2<'a>> = array("pBufferMemoryBarriers", Struct(&BufferMemoryBarrier2), InField(5)).required(),
    image_memory_barrier_count: u32 = value("imageMemoryBarrierCount", U32),
    image_memory_barriers: Array<'a, ImageMemoryBarrier2<'a>> = array("pImageMemoryBarriers", Struct(&ImageMemoryBarrier2), InField(7)).required(),
} }
structure! { DepthBiasInfoEXT<'a> "VkDepthBiasInfoEXT", Some(StructureType::DEPTH_BIAS_INFO_EXT), by(None, &["VK_EXT_depth_bias_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    depth_bias_constant_factor: f32 = value("depthBiasConstantFactor", F32),
    depth_bias_clamp: f32 = value("depthBiasClamp", F32),
    depth_bias_slope_factor: f32 = value("depthBiasSlopeFactor", F32),
} }
structure! { DepthBiasRepresentationInfoEXT<'a> "VkDepthBiasRepresentationInfoEXT", Some(StructureType::DEPTH_BIAS_REPRESENTATION_INFO_EXT), by(None, &["VK_EXT_depth_bias_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    depth_bias_representation: DepthBiasRepresentationEXT = value("depthBiasRepresentation", Enum(DepthBiasRepresentationEXT::names)),
    depth_bias_exact: Bool = value("depthBiasExact", Bool32),
} }
structure! { DepthClampRangeEXT "VkDepthClampRangeEXT", None, by(None, &["VK_EXT_depth_clamp_control"]), {
    min_depth_clamp: f32 = value("minDepthClamp", F32),
    max_depth_clamp: f32 = value("maxDepthClamp", F32),
} }
structure! { DescriptorAddressInfoEXT<'a> "VkDescriptorAddressInfoEXT", Some(StructureType::DESCRIPTOR_ADDRESS_INFO_EXT), by(None, &["VK_EXT_descriptor_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    address: u64 = value("address", DeviceAddress),
    range: u64 = value("range", U64),
    format: Format = value("format", Enum(Format::names)),
} }
structure! { DescriptorBufferBindingInfoEXT<'a> "VkDescriptorBufferBindingInfoEXT", Some(StructureType::DESCRIPTOR_BUFFER_BINDING_INFO_EXT), by(None, &["VK_EXT_descriptor_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    address: u64 = value("address", DeviceAddress),
    usage: BufferUsageFlags = value("usage", Flags(BufferUsageFlags::names)),
} }
structure! { DescriptorBufferBindingPushDescriptorBufferHandleEXT<'a> "VkDescriptorBufferBindingPushDescriptorBufferHandleEXT", Some(StructureType::DESCRIPTOR_BUFFER_BINDING_PUSH_DESCRIPTOR_BUFFER_HANDLE_EXT), by(None, &["VK_EXT_descriptor_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
} }
structure! { DescriptorBufferInfo "VkDescriptorBufferInfo", None, by(Some(0), &[]), {
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)),
    offset: u64 = value("offset", U64),
    range: u64 = value("range", U64),
} }
alternatives! { DescriptorDataEXT<'a> "VkDescriptorDataEXT" {
    sampler: Pointer<'a, SamplerId> = pointer("pSampler", Handle(SamplerId::KIND)).required() => [DescriptorType::SAMPLER],
    combined_image_sampler: Pointer<'a, DescriptorImageInfo> = pointer("pCombinedImageSampler", Struct(&DescriptorImageInfo)).required() => [DescriptorType::COMBINED_IMAGE_SAMPLER],
    input_attachment_image: Pointer<'a, DescriptorImageInfo> = pointer("pInputAttachmentImage", Struct(&DescriptorImageInfo)).required() => [DescriptorType::INPUT_ATTACHMENT],
    sampled_image: Pointer<'a, DescriptorImageInfo> = pointer("pSampledImage", Struct(&DescriptorImageInfo)) => [DescriptorType::SAMPLED_IMAGE],
    storage_image: Pointer<'a, DescriptorImageInfo> = pointer("pStorageImage", Struct(&DescriptorImageInfo)) => [DescriptorType::STORAGE_IMAGE],
    uniform_texel_buffer: Pointer<'a, DescriptorAddressInfoEXT<'a>> = pointer("pUniformTexelBuffer", Struct(&DescriptorAddressInfoEXT)) => [DescriptorType::UNIFORM_TEXEL_BUFFER],
    storage_texel_buffer: Pointer<'a, DescriptorAddressInfoEXT<'a>> = pointer("pStorageTexelBuffer", Struct(&DescriptorAddressInfoEXT)) => [DescriptorType::STORAGE_TEXEL_BUFFER],
    uniform_buffer: Pointer<'a, DescriptorAddressInfoEXT<'a>> = pointer("pUniformBuffer", Struct(&DescriptorAddressInfoEXT)) => [DescriptorType::UNIFORM_BUFFER],
    storage_buffer: Pointer<'a, DescriptorAddressInfoEXT<'a>> = pointer("pStorageBuffer", Struct(&DescriptorAddressInfoEXT)) => [DescriptorType::STORAGE_BUFFER],
    acceleration_structure: u64 = value("accelerationStructure", DeviceAddress) => [DescriptorType::ACCELERATION_STRUCTURE_KHR, DescriptorType::ACCELERATION_STRUCTURE_NV],
} }
structure! { DescriptorGetInfoEXT<'a> "VkDescriptorGetInfoEXT", Some(StructureType::DESCRIPTOR_GET_INFO_EXT), by(None, &["VK_EXT_descriptor_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ty: DescriptorType = value("type", Enum(DescriptorType::names)),
    data: DescriptorDataEXT<'a> = value("data", Selected(&DescriptorDataEXT, 2)),
} }
structure! { DescriptorGetTensorInfoARM<'a> "VkDescriptorGetTensorInfoARM", Some(StructureType::DESCRIPTOR_GET_TENSOR_INFO_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tensor_view: TensorViewIdARM = value("tensorView", Handle(TensorViewIdARM::KIND)),
} }
structure! { DescriptorImageInfo "VkDescriptorImageInfo", None, by(Some(0), &[]), {
    sampler: SamplerId = value("sampler", Handle(SamplerId::KIND)),
    image_view: ImageViewId = value("imageView", Handle(ImageViewId::KIND)),
    image_layout: ImageLayout = value("imageLayout", Enum(ImageLayout::names)),
} }
structure! { DescriptorMappingSourceConstantOffsetEXT<'a> "VkDescriptorMappingSourceConstantOffsetEXT", None, by(None, &["VK_EXT_descriptor_heap"]), {
    heap_offset: u32 = value("heapOffset", U32),
    heap_array_stride: u32 = value("heapArrayStride", U32),
    embedded_sampler: Pointer<'a, SamplerCreateInfo<'a>> = pointer("pEmbeddedSampler", Struct(&SamplerCreateInfo)),
    sampler_heap_offset: u32 = value("samplerHeapOffset", U32),
    sampler_heap_array_stride: u32 = value("samplerHeapArrayStride", U32),
} }
alternatives! { DescriptorMappingSourceDataEXT<'a> "VkDescriptorMappingSourceDataEXT" {
    constant_offset: DescriptorMappingSourceConstantOffsetEXT<'a> = value("constantOffset", Struct(&DescriptorMappingSourceConstantOffsetEXT)) => [DescriptorMappingSourceEXT::HEAP_WITH_CONSTANT_OFFSET_EXT],
    push_index: DescriptorMappingSourcePushIndexEXT<'a> = value("pushIndex", Struct(&DescriptorMappingSourcePushIndexEXT)) => [DescriptorMappingSourceEXT::HEAP_WITH_PUSH_INDEX_EXT],
    indirect_index: DescriptorMappingSourceIndirectIndexEXT<'a> = value("indirectIndex", Struct(&DescriptorMappingSourceIndirectIndexEXT)) => [DescriptorMappingSourceEXT::HEAP_WITH_INDIRECT_INDEX_EXT],
    indirect_index_array: DescriptorMappingSourceIndirectIndexArrayEXT<'a> = value("indirectIndexArray", Struct(&DescriptorMappingSourceIndirectIndexArrayEXT)) => [DescriptorMappingSourceEXT::HEAP_WITH_INDIRECT_INDEX_ARRAY_EXT],
    heap_data: DescriptorMappingSourceHeapDataEXT = value("heapData", Struct(&DescriptorMappingSourceHeapDataEXT)) => [DescriptorMappingSourceEXT::RESOURCE_HEAP_DATA_EXT],
    push_data_offset: u32 = value("pushDataOffset", U32) => [DescriptorMappingSourceEXT::PUSH_DATA_EXT],
    push_address_offset: u32 = value("pushAddressOffset", U32) => [DescriptorMappingSourceEXT::PUSH_ADDRESS_EXT],
    indirect_address: DescriptorMappingSourceIndirectAddressEXT = value("indirectAddress", Struct(&DescriptorMappingSourceIndirectAddressEXT)) => [DescriptorMappingSourceEXT::INDIRECT_ADDRESS_EXT],
    shader_record_index: DescriptorMappingSourceShaderRecordIndexEXT<'a> = value("shaderRecordIndex", Struct(&DescriptorMappingSourceShaderRecordIndexEXT)) => [DescriptorMappingSourceEXT::HEAP_WITH_SHADER_RECORD_INDEX_EXT],
    shader_record_data_offset: u32 = value("shaderRecordDataOffset", U32) => [DescriptorMappingSourceEXT::SHADER_RECORD_DATA_EXT],
    shader_record_address_offset: u32 = value("shaderRecordAddressOffset", U32) => [DescriptorMappingSourceEXT::SHADER_RECORD_ADDRESS_EXT],
} }
structure! { DescriptorMappingSourceHeapDataEXT "VkDescriptorMappingSourceHeapDataEXT", None, by(None, &["VK_EXT_descriptor_heap"]), {
    heap_offset: u32 = value("heapOffset", U32),
    push_offset: u32 = value("pushOffset", U32),
} }
structure! { DescriptorMappingSourceIndirectAddressEXT "VkDescriptorMappingSourceIndirectAddressEXT", None, by(None, &["VK_EXT_descriptor_heap"]), {
    push_offset: u32 = value("pushOffset", U32),
    address_offset: u32 = value("addressOffset", U32),
} }
structure! { DescriptorMappingSourceIndirectIndexArrayEXT<'a> "VkDescriptorMappingSourceIndirectIndexArrayEXT", None, by(None, &["VK_EXT_descriptor_heap"]), {
    heap_offset: u32 = value("heapOffset", U32),
    push_offset: u32 = value("pushOffset", U32),
    address_offset: u32 = value("addressOffset", U32),
    heap_index_stride: u32 = value("heapIndexStride", U32),
    embedded_sampler: Pointer<'a, SamplerCreateInfo<'a>> = pointer("pEmbeddedSampler", Struct(&SamplerCreateInfo)),
    use_combined_image_sampler_index: Bool = value("useCombinedImageSamplerIndex", Bool32),
    sampler_heap_offset: u32 = value("samplerHeapOffset", U32),
    sampler_push_offset: u32 = value("samplerPushOffset", U32),
    sampler_address_offset: u32 = value("samplerAddressOffset", U32),
    sampler_heap_index_stride: u32 = value("samplerHeapIndexStride", U32),
} }
structure! { DescriptorMappingSourceIndirectIndexEXT<'a> "VkDescriptorMappingSourceIndirectIndexEXT", None, by(None, &["VK_EXT_descriptor_heap"]), {
    heap_offset: u32 = value("heapOffset", U32),
    push_offset: u32 = value("pushOffset", U32),
    address_offset: u32 = value("addressOffset", U32),
    heap_index_stride: u32 = value("heapIndexStride", U32),
    heap_array_stride: u32 = value("heapArrayStride", U32),
    embedded_sampler: Pointer<'a, SamplerCreateInfo<'a>> = pointer("pEmbeddedSampler", Struct(&SamplerCreateInfo)),
    use_combined_image_sampler_index: Bool = value("useCombinedImageSamplerIndex", Bool32),
    sampler_heap_offset: u32 = value("samplerHeapOffset", U32),
    sampler_push_offset: u32 = value("samplerPushOffset", U32),
    sampler_address_offset: u32 = value("samplerAddressOffset", U32),
    sampler_heap_index_stride: u32 = value("samplerHeapIndexStride", U32),
    sampler_heap_array_stride: u32 = value("samplerHeapArrayStride", U32),
} }
structure! { DescriptorMappingSourcePushIndexEXT<'a> "VkDescriptorMappingSourcePushIndexEXT", None, by(None, &["VK_EXT_descriptor_heap"]), {
    heap_offset: u32 = value("heapOffset", U32),
    push_offset: u32 = value("pushOffset", U32),
    heap_index_stride: u32 = value("heapIndexStride", U32),
    heap_array_stride: u32 = value("heapArrayStride", U32),
    embedded_sampler: Pointer<'a, SamplerCreateInfo<'a>> = pointer("pEmbeddedSampler", Struct(&SamplerCreateInfo)),
    use_combined_image_sampler_index: Bool = value("useCombinedImageSamplerIndex", Bool32),
    sampler_heap_offset: u32 = value("samplerHeapOffset", U32),
    sampler_push_offset: u32 = value("samplerPushOffset", U32),
    sampler_heap_index_stride: u32 = value("samplerHeapIndexStride", U32),
    sampler_heap_array_stride: u32 = value("samplerHeapArrayStride", U32),
} }
structure! { DescriptorMappingSourceShaderRecordIndexEXT<'a> "VkDescriptorMappingSourceShaderRecordIndexEXT", None, by(None, &["VK_EXT_descriptor_heap"]), {
    heap_offset: u32 = value("heapOffset", U32),
    shader_record_offset: u32 = value("shaderRecordOffset", U32),
    heap_index_stride: u32 = value("heapIndexStride", U32),
    heap_array_stride: u32 = value("heapArrayStride", U32),
    embedded_sampler: Pointer<'a, SamplerCreateInfo<'a>> = pointer("pEmbeddedSampler", Struct(&SamplerCreateInfo)),
    use_combined_image_sampler_index: Bool = value("useCombinedImageSamplerIndex", Bool32),
    sampler_heap_offset: u32 = value("samplerHeapOffset", U32),
    sampler_shader_record_offset: u32 = value("samplerShaderRecordOffset", U32),
    sampler_heap_index_stride: u32 = value("samplerHeapIndexStride", U32),
    sampler_heap_array_stride: u32 = value("samplerHeapArrayStride", U32),
} }
structure! { DescriptorPoolCreateInfo<'a> "VkDescriptorPoolCreateInfo", Some(StructureType::DESCRIPTOR_POOL_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DescriptorPoolCreateFlags = value("flags", Flags(DescriptorPoolCreateFlags::names)),
    max_sets: u32 = value("maxSets", U32),
    pool_size_count: u32 = value("poolSizeCount", U32),
    pool_sizes: Array<'a, DescriptorPoolSize> = array("pPoolSizes", Struct(&DescriptorPoolSize), InField(4)).required(),
} }
structure! { DescriptorPoolInlineUniformBlockCreateInfo<'a> "VkDescriptorPoolInlineUniformBlockCreateInfo", Some(StructureType::DESCRIPTOR_POOL_INLINE_UNIFORM_BLOCK_CREATE_INFO), by(Some(3), &["VK_EXT_inline_uniform_block"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_inline_uniform_block_bindings: u32 = value("maxInlineUniformBlockBindings", U32),
} }
structure! { DescriptorPoolSize "VkDescriptorPoolSize", None, by(Some(0), &[]), {
    ty: DescriptorType = value("type", Enum(DescriptorType::names)),
    descriptor_count: u32 = value("descriptorCount", U32),
} }
structure! { DescriptorSetAllocateInfo<'a> "VkDescriptorSetAllocateInfo", Some(StructureType::DESCRIPTOR_SET_ALLOCATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    descriptor_pool: DescriptorPoolId = value("descriptorPool", Handle(DescriptorPoolId::KIND)).required(),
    descriptor_set_count: u32 = value("descriptorSetCount", U32),
    set_layouts: Array<'a, DescriptorSetLayoutId> = array("pSetLayouts", Handle(DescriptorSetLayoutId::KIND), InField(3)).required(),
} }
structure! { DescriptorSetAndBindingMappingEXT<'a> "VkDescriptorSetAndBindingMappingEXT", Some(StructureType::DESCRIPTOR_SET_AND_BINDING_MAPPING_EXT), by(None, &["VK_EXT_descriptor_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    descriptor_set: u32 = value("descriptorSet", U32),
    first_binding: u32 = value("firstBinding", U32),
    binding_count: u32 = value("bindingCount", U32),
    resource_mask: SpirvResourceTypeFlagsEXT = value("resourceMask", Flags(SpirvResourceTypeFlagsEXT::names)),
    source: DescriptorMappingSourceEXT = value("source", Enum(DescriptorMappingSourceEXT::names)),
    source_data: DescriptorMappingSourceDataEXT<'a> = value("sourceData", Selected(&DescriptorMappingSourceDataEXT, 6)),
} }
structure! { DescriptorSetBindingReferenceVALVE<'a> "VkDescriptorSetBindingReferenceVALVE", Some(StructureType::DESCRIPTOR_SET_BINDING_REFERENCE_VALVE), by(None, &["VK_VALVE_descriptor_set_host_mapping"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    descriptor_set_layout: DescriptorSetLayoutId = value("descriptorSetLayout", Handle(DescriptorSetLayoutId::KIND)).required(),
    binding: u32 = value("binding", U32),
} }
structure! { DescriptorSetLayoutBinding<'a> "VkDescriptorSetLayoutBinding", None, by(Some(0), &[]), {
    binding: u32 = value("binding", U32),
    descriptor_type: DescriptorType = value("descriptorType", Enum(DescriptorType::names)),
    descriptor_count: u32 = value("descriptorCount", U32),
    stage_flags: ShaderStageFlags = value("stageFlags", Flags(ShaderStageFlags::names)),
    immutable_samplers: Array<'a, SamplerId> = array("pImmutableSamplers", Handle(SamplerId::KIND), InField(2)),
} }
structure! { DescriptorSetLayoutBindingFlagsCreateInfo<'a> "VkDescriptorSetLayoutBindingFlagsCreateInfo", Some(StructureType::DESCRIPTOR_SET_LAYOUT_BINDING_FLAGS_CREATE_INFO), by(Some(2), &["VK_EXT_descriptor_indexing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    binding_count: u32 = value("bindingCount", U32),
    binding_flags: Array<'a, DescriptorBindingFlags> = array("pBindingFlags", Flags(DescriptorBindingFlags::names), InField(2)).required(),
} }
structure! { DescriptorSetLayoutCreateInfo<'a> "VkDescriptorSetLayoutCreateInfo", Some(StructureType::DESCRIPTOR_SET_LAYOUT_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DescriptorSetLayoutCreateFlags = value("flags", Flags(DescriptorSetLayoutCreateFlags::names)),
    binding_count: u32 = value("bindingCount", U32),
    bindings: Array<'a, DescriptorSetLayoutBinding<'a>> = array("pBindings", Struct(&DescriptorSetLayoutBinding), InField(3)).required(),
} }
structure! { DescriptorSetLayoutHostMappingInfoVALVE<'a> "VkDescriptorSetLayoutHostMappingInfoVALVE", Some(StructureType::DESCRIPTOR_SET_LAYOUT_HOST_MAPPING_INFO_VALVE), by(None, &["VK_VALVE_descriptor_set_host_mapping"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    descriptor_offset: usize = value("descriptorOffset", Size),
    descriptor_size: u32 = value("descriptorSize", U32),
} }
structure! { DescriptorSetLayoutSupport<'a> "VkDescriptorSetLayoutSupport", Some(StructureType::DESCRIPTOR_SET_LAYOUT_SUPPORT), by(Some(1), &["VK_KHR_maintenance3"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    supported: Bool = value("supported", Bool32),
} }
structure! { DescriptorSetVariableDescriptorCountAllocateInfo<'a> "VkDescriptorSetVariableDescriptorCountAllocateInfo", Some(StructureType::DESCRIPTOR_SET_VARIABLE_DESCRIPTOR_COUNT_ALLOCATE_INFO), by(Some(2), &["VK_EXT_descriptor_indexing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    descriptor_set_count: u32 = value("descriptorSetCount", U32),
    descriptor_counts: Array<'a, u32> = array("pDescriptorCounts", U32, InField(2)).required(),
} }
structure! { DescriptorSetVariableDescriptorCountLayoutSupport<'a> "VkDescriptorSetVariableDescriptorCountLayoutSupport", Some(StructureType::DESCRIPTOR_SET_VARIABLE_DESCRIPTOR_COUNT_LAYOUT_SUPPORT), by(Some(2), &["VK_EXT_descriptor_indexing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_variable_descriptor_count: u32 = value("maxVariableDescriptorCount", U32),
} }
structure! { DescriptorUpdateTemplateCreateInfo<'a> "VkDescriptorUpdateTemplateCreateInfo", Some(StructureType::DESCRIPTOR_UPDATE_TEMPLATE_CREATE_INFO), by(Some(1), &["VK_KHR_descriptor_update_template"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DescriptorUpdateTemplateCreateFlags = value("flags", Flags(DescriptorUpdateTemplateCreateFlags::names)),
    descriptor_update_entry_count: u32 = value("descriptorUpdateEntryCount", U32),
    descriptor_update_entries: Array<'a, DescriptorUpdateTemplateEntry> = array("pDescriptorUpdateEntries", Struct(&DescriptorUpdateTemplateEntry), InField(3)).required(),
    template_type: DescriptorUpdateTemplateType = value("templateType", Enum(DescriptorUpdateTemplateType::names)),
    descriptor_set_layout: DescriptorSetLayoutId = value("descriptorSetLayout", Handle(DescriptorSetLayoutId::KIND)),
    pipeline_bind_point: PipelineBindPoint = value("pipelineBindPoint", Enum(PipelineBindPoint::names)),
    pipeline_layout: PipelineLayoutId = value("pipelineLayout", Handle(PipelineLayoutId::KIND)),
    set: u32 = value("set", U32),
} }
structure! { DescriptorUpdateTemplateEntry "VkDescriptorUpdateTemplateEntry", None, by(Some(1), &["VK_KHR_descriptor_update_template"]), {
    dst_binding: u32 = value("dstBinding", U32),
    dst_array_element: u32 = value("dstArrayElement", U32),
    descriptor_count: u32 = value("descriptorCount", U32),
    descriptor_type: DescriptorType = value("descriptorType", Enum(DescriptorType::names)),
    offset: usize = value("offset", Size),
    stride: usize = value("stride", Size),
} }
structure! { DeviceAddressBindingCallbackDataEXT<'a> "VkDeviceAddressBindingCallbackDataEXT", Some(StructureType::DEVICE_ADDRESS_BINDING_CALLBACK_DATA_EXT), by(None, &["VK_EXT_device_address_binding_report"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DeviceAddressBindingFlagsEXT = value("flags", Flags(DeviceAddressBindingFlagsEXT::names)),
    base_address: u64 = value("baseAddress", DeviceAddress),
    size: u64 = value("size", U64),
    binding_type: DeviceAddressBindingTypeEXT = value("bindingType", Enum(DeviceAddressBindingTypeEXT::names)),
} }
structure! { DeviceAddressRangeKHR "VkDeviceAddressRangeKHR", None, by(None, &["VK_EXT_descriptor_heap", "VK_KHR_device_address_commands"]), {
    address: u64 = value("address", DeviceAddress),
    size: u64 = value("size", U64),
} }
structure! { DeviceBufferMemoryRequirements<'a> "VkDeviceBufferMemoryRequirements", Some(StructureType::DEVICE_BUFFER_MEMORY_REQUIREMENTS), by(Some(3), &["VK_KHR_maintenance4"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    create_info: Pointer<'a, BufferCreateInfo<'a>> = pointer("pCreateInfo", Struct(&BufferCreateInfo)).required(),
} }
structure! { DeviceCreateInfo<'a> "VkDeviceCreateInfo", Some(StructureType::DEVICE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DeviceCreateFlags = value("flags", Flags(DeviceCreateFlags::names)),
    queue_create_info_count: u32 = value("queueCreateInfoCount", U32),
    queue_create_infos: Array<'a, DeviceQueueCreateInfo<'a>> = array("pQueueCreateInfos", Struct(&DeviceQueueCreateInfo), InField(3)).required(),
    enabled_layer_count: u32 = value("enabledLayerCount", U32),
    enabled_layer_names: Array<'a, Text<'a>> = array("ppEnabledLayerNames", CString, InField(5)),
    enabled_extension_count: u32 = value("enabledExtensionCount", U32),
    enabled_extension_names: Array<'a, Text<'a>> = array("ppEnabledExtensionNames", CString, InField(7)).required(),
    enabled_features: Pointer<'a, PhysicalDeviceFeatures> = pointer("pEnabledFeatures", Struct(&PhysicalDeviceFeatures)),
} }
structure! { DeviceDeviceMemoryReportCreateInfoEXT<'a> "VkDeviceDeviceMemoryReportCreateInfoEXT", Some(StructureType::DEVICE_DEVICE_MEMORY_REPORT_CREATE_INFO_EXT), by(None, &["VK_EXT_device_memory_report"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DeviceMemoryReportFlagsEXT = value("flags", Flags(DeviceMemoryReportFlagsEXT::names)),
    pfn_user_callback: Address = value("pfnUserCallback", Opaque),
    user_data: Address = value("pUserData", Opaque),
} }
structure! { DeviceDiagnosticsConfigCreateInfoNV<'a> "VkDeviceDiagnosticsConfigCreateInfoNV", Some(StructureType::DEVICE_DIAGNOSTICS_CONFIG_CREATE_INFO_NV), by(None, &["VK_NV_device_diagnostics_config"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DeviceDiagnosticsConfigFlagsNV = value("flags", Flags(DeviceDiagnosticsConfigFlagsNV::names)),
} }
structure! { DeviceEventInfoEXT<'a> "VkDeviceEventInfoEXT", Some(StructureType::DEVICE_EVENT_INFO_EXT), by(None, &["VK_EXT_display_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_event: DeviceEventTypeEXT = value("deviceEvent", Enum(DeviceEventTypeEXT::names)),
} }
structure! { DeviceFaultAddressInfoKHR "VkDeviceFaultAddressInfoKHR", None, by(None, &["VK_EXT_device_fault", "VK_KHR_device_fault"]), {
    address_type: DeviceFaultAddressTypeKHR = value("addressType", Enum(DeviceFaultAddressTypeKHR::names)),
    reported_address: u64 = value("reportedAddress", DeviceAddress),
    address_precision: u64 = value("addressPrecision", U64),
} }
structure! { DeviceFaultCountsEXT<'a> "VkDeviceFaultCountsEXT", Some(StructureType::DEVICE_FAULT_COUNTS_EXT), by(None, &["VK_EXT_device_fault"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    address_info_count: u32 = value("addressInfoCount", U32),
    vendor_info_count: u32 = value("vendorInfoCount", U32),
    vendor_binary_size: u64 = value("vendorBinarySize", U64),
} }
structure! { DeviceFaultDebugInfoKHR<'a> "VkDeviceFaultDebugInfoKHR", Some(StructureType::DEVICE_FAULT_DEBUG_INFO_KHR), by(None, &["VK_KHR_device_fault"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    vendor_binary_size: u32 = value("vendorBinarySize", U32),
    vendor_binary_data: Array<'a, u8> = array("pVendorBinaryData", U8, InField(2)),
} }
structure! { DeviceFaultInfoEXT<'a> "VkDeviceFaultInfoEXT", Some(StructureType::DEVICE_FAULT_INFO_EXT), by(None, &["VK_EXT_device_fault"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    description: [u8; 256] = fixed("description", Char, 256, Always(256)),
    address_infos: Pointer<'a, DeviceFaultAddressInfoKHR> = pointer("pAddressInfos", Struct(&DeviceFaultAddressInfoKHR)),
    vendor_infos: Pointer<'a, DeviceFaultVendorInfoKHR> = pointer("pVendorInfos", Struct(&DeviceFaultVendorInfoKHR)),
    vendor_binary_data: Address = value("pVendorBinaryData", Opaque),
} }
structure! { DeviceFaultInfoKHR<'a> "VkDeviceFaultInfoKHR", Some(StructureType::DEVICE_FAULT_INFO_KHR), by(None, &["VK_KHR_device_fault"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DeviceFaultFlagsKHR = value("flags", Flags(DeviceFaultFlagsKHR::names)),
    group_id: u64 = value("groupId", U64),
    description: [u8; 256] = fixed("description", Char, 256, Always(256)),
    fault_address_info: DeviceFaultAddressInfoKHR = value("faultAddressInfo", Struct(&DeviceFaultAddressInfoKHR)),
    instruction_address_info: DeviceFaultAddressInfoKHR = value("instructionAddressInfo", Struct(&DeviceFaultAddressInfoKHR)),
    vendor_info: DeviceFaultVendorInfoKHR = value("vendorInfo", Struct(&DeviceFaultVendorInfoKHR)),
} }
structure! { DeviceFaultShaderAbortMessageInfoKHR<'a> "VkDeviceFaultShaderAbortMessageInfoKHR", Some(StructureType::DEVICE_FAULT_SHADER_ABORT_MESSAGE_INFO_KHR), by(None, &["VK_KHR_shader_abort"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    message_data_size: u64 = value("messageDataSize", U64),
    message_data: Array<'a, u8> = array("pMessageData", U8, InField(2)),
} }
structure! { DeviceFaultVendorBinaryHeaderVersionOneKHR "VkDeviceFaultVendorBinaryHeaderVersionOneKHR", None, by(None, &["VK_EXT_device_fault", "VK_KHR_device_fault"]), {
    header_size: u32 = value("headerSize", U32),
    header_version: DeviceFaultVendorBinaryHeaderVersionKHR = value("headerVersion", Enum(DeviceFaultVendorBinaryHeaderVersionKHR::names)),
    vendor_id: u32 = value("vendorID", U32),
    device_id: u32 = value("deviceID", U32),
    driver_version: u32 = value("driverVersion", U32),
    pipeline_cache_uuid: [u8; 16] = fixed("pipelineCacheUUID", U8, 16, Always(16)),
    application_name_offset: u32 = value("applicationNameOffset", U32),
    application_version: u32 = value("applicationVersion", U32),
    engine_name_offset: u32 = value("engineNameOffset", U32),
    engine_version: u32 = value("engineVersion", U32),
    api_version: u32 = value("apiVersion", U32),
} }
structure! { DeviceFaultVendorInfoKHR "VkDeviceFaultVendorInfoKHR", None, by(None, &["VK_EXT_device_fault", "VK_KHR_device_fault"]), {
    description: [u8; 256] = fixed("description", Char, 256, Always(256)),
    vendor_fault_code: u64 = value("vendorFaultCode", U64),
    vendor_fault_data: u64 = value("vendorFaultData", U64),
} }
structure! { DeviceGroupBindSparseInfo<'a> "VkDeviceGroupBindSparseInfo", Some(StructureType::DEVICE_GROUP_BIND_SPARSE_INFO), by(Some(1), &["VK_KHR_device_group"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    resource_device_index: u32 = value("resourceDeviceIndex", U32),
    memory_device_index: u32 = value("memoryDeviceIndex", U32),
} }
structure! { DeviceGroupCommandBufferBeginInfo<'a> "VkDeviceGroupCommandBufferBeginInfo", Some(StructureType::DEVICE_GROUP_COMMAND_BUFFER_BEGIN_INFO), by(Some(1), &["VK_KHR_device_group"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_mask: u32 = value("deviceMask", U32),
} }
structure! { DeviceGroupDeviceCreateInfo<'a> "VkDeviceGroupDeviceCreateInfo", Some(StructureType::DEVICE_GROUP_DEVICE_CREATE_INFO), by(Some(1), &["VK_KHR_device_group_creation"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    physical_device_count: u32 = value("physicalDeviceCount", U32),
    physical_devices: Array<'a, PhysicalDeviceId> = array("pPhysicalDevices", Handle(PhysicalDeviceId::KIND), InField(2)).required(),
} }
structure! { DeviceGroupPresentCapabilitiesKHR<'a> "VkDeviceGroupPresentCapabilitiesKHR", Some(StructureType::DEVICE_GROUP_PRESENT_CAPABILITIES_KHR), by(None, &["VK_KHR_device_group", "VK_KHR_swapchain"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_mask: [u32; 32] = fixed("presentMask", U32, 32, Always(32)),
    modes: DeviceGroupPresentModeFlagsKHR = value("modes", Flags(DeviceGroupPresentModeFlagsKHR::names)),
} }
structure! { DeviceGroupPresentInfoKHR<'a> "VkDeviceGroupPresentInfoKHR", Some(StructureType::DEVICE_GROUP_PRESENT_INFO_KHR), by(None, &["VK_KHR_device_group", "VK_KHR_swapchain"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    swapchain_count: u32 = value("swapchainCount", U32),
    device_masks: Array<'a, u32> = array("pDeviceMasks", U32, InField(2)).required(),
    mode: DeviceGroupPresentModeFlagsKHR = value("mode", Enum(DeviceGroupPresentModeFlagsKHR::names)),
} }
structure! { DeviceGroupRenderPassBeginInfo<'a> "VkDeviceGroupRenderPassBeginInfo", Some(StructureType::DEVICE_GROUP_RENDER_PASS_BEGIN_INFO), by(Some(1), &["VK_KHR_device_group"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_mask: u32 = value("deviceMask", U32),
    device_render_area_count: u32 = value("deviceRenderAreaCount", U32),
    device_render_areas: Array<'a, Rect2D> = array("pDeviceRenderAreas", Struct(&Rect2D), InField(3)).required(),
} }
structure! { DeviceGroupSubmitInfo<'a> "VkDeviceGroupSubmitInfo", Some(StructureType::DEVICE_GROUP_SUBMIT_INFO), by(Some(1), &["VK_KHR_device_group"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    wait_semaphore_count: u32 = value("waitSemaphoreCount", U32),
    wait_semaphore_device_indices: Array<'a, u32> = array("pWaitSemaphoreDeviceIndices", U32, InField(2)).required(),
    command_buffer_count: u32 = value("commandBufferCount", U32),
    command_buffer_device_masks: Array<'a, u32> = array("pCommandBufferDeviceMasks", U32, InField(4)).required(),
    signal_semaphore_count: u32 = value("signalSemaphoreCount", U32),
    signal_semaphore_device_indices: Array<'a, u32> = array("pSignalSemaphoreDeviceIndices", U32, InField(6)).required(),
} }
structure! { DeviceGroupSwapchainCreateInfoKHR<'a> "VkDeviceGroupSwapchainCreateInfoKHR", Some(StructureType::DEVICE_GROUP_SWAPCHAIN_CREATE_INFO_KHR), by(None, &["VK_KHR_device_group", "VK_KHR_swapchain"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    modes: DeviceGroupPresentModeFlagsKHR = value("modes", Flags(DeviceGroupPresentModeFlagsKHR::names)),
} }
structure! { DeviceImageMemoryRequirements<'a> "VkDeviceImageMemoryRequirements", Some(StructureType::DEVICE_IMAGE_MEMORY_REQUIREMENTS), by(Some(3), &["VK_KHR_maintenance4"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    create_info: Pointer<'a, ImageCreateInfo<'a>> = pointer("pCreateInfo", Struct(&ImageCreateInfo)).required(),
    plane_aspect: ImageAspectFlags = value("planeAspect", Enum(ImageAspectFlags::names)),
} }
structure! { DeviceImageSubresourceInfo<'a> "VkDeviceImageSubresourceInfo", Some(StructureType::DEVICE_IMAGE_SUBRESOURCE_INFO), by(Some(4), &["VK_KHR_maintenance5"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    create_info: Pointer<'a, ImageCreateInfo<'a>> = pointer("pCreateInfo", Struct(&ImageCreateInfo)).required(),
    subresource: Pointer<'a, ImageSubresource2<'a>> = pointer("pSubresource", Struct(&ImageSubresource2)).required(),
} }
structure! { DeviceMemoryCopyKHR<'a> "VkDeviceMemoryCopyKHR", Some(StructureType::DEVICE_MEMORY_COPY_KHR), by(None, &["VK_KHR_device_address_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_range: DeviceAddressRangeKHR = value("srcRange", Struct(&DeviceAddressRangeKHR)),
    src_flags: AddressCommandFlagsKHR = value("srcFlags", Flags(AddressCommandFlagsKHR::names)),
    dst_range: DeviceAddressRangeKHR = value("dstRange", Struct(&DeviceAddressRangeKHR)),
    dst_flags: AddressCommandFlagsKHR = value("dstFlags", Flags(AddressCommandFlagsKHR::names)),
} }
structure! { DeviceMemoryImageCopyKHR<'a> "VkDeviceMemoryImageCopyKHR", Some(StructureType::DEVICE_MEMORY_IMAGE_COPY_KHR), by(None, &["VK_KHR_device_address_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    address_range: DeviceAddressRangeKHR = value("addressRange", Struct(&DeviceAddressRangeKHR)),
    address_flags: AddressCommandFlagsKHR = value("addressFlags", Flags(AddressCommandFlagsKHR::names)),
    address_row_length: u32 = value("addressRowLength", U32),
    address_image_height: u32 = value("addressImageHeight", U32),
    image_subresource: ImageSubresourceLayers = value("imageSubresource", Struct(&ImageSubresourceLayers)),
    image_layout: ImageLayout = value("imageLayout", Enum(ImageLayout::names)),
    image_offset: Offset3D = value("imageOffset", Struct(&Offset3D)),
    image_extent: Extent3D = value("imageExtent", Struct(&Extent3D)),
} }
structure! { DeviceMemoryOpaqueCaptureAddressInfo<'a> "VkDeviceMemoryOpaqueCaptureAddressInfo", Some(StructureType::DEVICE_MEMORY_OPAQUE_CAPTURE_ADDRESS_INFO), by(Some(2), &["VK_KHR_buffer_device_address"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
} }
structure! { DeviceMemoryOverallocationCreateInfoAMD<'a> "VkDeviceMemoryOverallocationCreateInfoAMD", Some(StructureType::DEVICE_MEMORY_OVERALLOCATION_CREATE_INFO_AMD), by(None, &["VK_AMD_memory_overallocation_behavior"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    overallocation_behavior: MemoryOverallocationBehaviorAMD = value("overallocationBehavior", Enum(MemoryOverallocationBehaviorAMD::names)),
} }
structure! { DeviceMemoryReportCallbackDataEXT<'a> "VkDeviceMemoryReportCallbackDataEXT", Some(StructureType::DEVICE_MEMORY_REPORT_CALLBACK_DATA_EXT), by(None, &["VK_EXT_device_memory_report"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DeviceMemoryReportFlagsEXT = value("flags", Flags(DeviceMemoryReportFlagsEXT::names)),
    ty: DeviceMemoryReportEventTypeEXT = value("type", Enum(DeviceMemoryReportEventTypeEXT::names)),
    memory_object_id: u64 = value("memoryObjectId", U64),
    size: u64 = value("size", U64),
    object_type: ObjectType = value("objectType", Enum(ObjectType::names)),
    object_handle: u64 = value("objectHandle", AnyHandle(6)),
    heap_index: u32 = value("heapIndex", U32),
} }
alternatives! { DeviceOrHostAddressConstAMDX "VkDeviceOrHostAddressConstAMDX" {
    device_address: u64 = value("deviceAddress", DeviceAddress) => [],
    host_address: Address = value("hostAddress", Opaque) => [],
} }
alternatives! { DeviceOrHostAddressConstKHR "VkDeviceOrHostAddressConstKHR" {
    device_address: u64 = value("deviceAddress", DeviceAddress) => [],
    host_address: Address = value("hostAddress", Opaque) => [],
} }
alternatives! { DeviceOrHostAddressKHR "VkDeviceOrHostAddressKHR" {
    device_address: u64 = value("deviceAddress", DeviceAddress) => [],
    host_address: Address = value("hostAddress", Opaque) => [],
} }
structure! { DevicePipelineBinaryInternalCacheControlKHR<'a> "VkDevicePipelineBinaryInternalCacheControlKHR", Some(StructureType::DEVICE_PIPELINE_BINARY_INTERNAL_CACHE_CONTROL_KHR), by(None, &["VK_KHR_pipeline_binary"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    disable_internal_cache: Bool = value("disableInternalCache", Bool32),
} }
structure! { DevicePrivateDataCreateInfo<'a> "VkDevicePrivateDataCreateInfo", Some(StructureType::DEVICE_PRIVATE_DATA_CREATE_INFO), by(Some(3), &["VK_EXT_private_data"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    private_data_slot_request_count: u32 = value("privateDataSlotRequestCount", U32),
} }
structure! { DeviceQueueCreateInfo<'a> "VkDeviceQueueCreateInfo", Some(StructureType::DEVICE_QUEUE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DeviceQueueCreateFlags = value("flags", Flags(DeviceQueueCreateFlags::names)),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    queue_count: u32 = value("queueCount", U32),
    queue_priorities: Array<'a, f32> = array("pQueuePriorities", F32, InField(4)).required(),
} }
structure! { DeviceQueueGlobalPriorityCreateInfo<'a> "VkDeviceQueueGlobalPriorityCreateInfo", Some(StructureType::DEVICE_QUEUE_GLOBAL_PRIORITY_CREATE_INFO), by(Some(4), &["VK_EXT_global_priority", "VK_KHR_global_priority"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    global_priority: QueueGlobalPriority = value("globalPriority", Enum(QueueGlobalPriority::names)),
} }
structure! { DeviceQueueInfo2<'a> "VkDeviceQueueInfo2", Some(StructureType::DEVICE_QUEUE_INFO_2), by(Some(1), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DeviceQueueCreateFlags = value("flags", Flags(DeviceQueueCreateFlags::names)),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    queue_index: u32 = value("queueIndex", U32),
} }
structure! { DeviceQueueShaderCoreControlCreateInfoARM<'a> "VkDeviceQueueShaderCoreControlCreateInfoARM", Some(StructureType::DEVICE_QUEUE_SHADER_CORE_CONTROL_CREATE_INFO_ARM), by(None, &["VK_ARM_scheduling_controls"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_core_count: u32 = value("shaderCoreCount", U32),
} }
structure! { DeviceTensorMemoryRequirementsARM<'a> "VkDeviceTensorMemoryRequirementsARM", Some(StructureType::DEVICE_TENSOR_MEMORY_REQUIREMENTS_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    create_info: Pointer<'a, TensorCreateInfoARM<'a>> = pointer("pCreateInfo", Struct(&TensorCreateInfoARM)).required(),
} }
structure! { DirectDriverLoadingInfoLUNARG<'a> "VkDirectDriverLoadingInfoLUNARG", Some(StructureType::DIRECT_DRIVER_LOADING_INFO_LUNARG), by(None, &["VK_LUNARG_direct_driver_loading"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DirectDriverLoadingFlagsLUNARG = value("flags", Flags(DirectDriverLoadingFlagsLUNARG::names)),
    pfn_get_instance_proc_addr: Address = value("pfnGetInstanceProcAddr", Opaque),
} }
structure! { DirectDriverLoadingListLUNARG<'a> "VkDirectDriverLoadingListLUNARG", Some(StructureType::DIRECT_DRIVER_LOADING_LIST_LUNARG), by(None, &["VK_LUNARG_direct_driver_loading"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    mode: DirectDriverLoadingModeLUNARG = value("mode", Enum(DirectDriverLoadingModeLUNARG::names)),
    driver_count: u32 = value("driverCount", U32),
    drivers: Array<'a, DirectDriverLoadingInfoLUNARG<'a>> = array("pDrivers", Struct(&DirectDriverLoadingInfoLUNARG), InField(3)).required(),
} }
structure! { DirectFBSurfaceCreateInfoEXT<'a> "VkDirectFBSurfaceCreateInfoEXT", Some(StructureType::DIRECTFB_SURFACE_CREATE_INFO_EXT), by(None, &["VK_EXT_directfb_surface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DirectFBSurfaceCreateFlagsEXT = value("flags", Flags(DirectFBSurfaceCreateFlagsEXT::names)),
    dfb: Address = value("dfb", Opaque),
    surface: Address = value("surface", Opaque),
} }
structure! { DispatchGraphCountInfoAMDX "VkDispatchGraphCountInfoAMDX", None, by(None, &["VK_AMDX_shader_enqueue"]), {
    count: u32 = value("count", U32),
    infos: DeviceOrHostAddressConstAMDX = value("infos", Overlaid(&DeviceOrHostAddressConstAMDX)),
    stride: u64 = value("stride", U64),
} }
structure! { DispatchGraphInfoAMDX "VkDispatchGraphInfoAMDX", None, by(None, &["VK_AMDX_shader_enqueue"]), {
    node_index: u32 = value("nodeIndex", U32),
    payload_count: u32 = value("payloadCount", U32),
    payloads: DeviceOrHostAddressConstAMDX = value("payloads", Overlaid(&DeviceOrHostAddressConstAMDX)),
    payload_stride: u64 = value("payloadStride", U64),
} }
structure! { DispatchIndirect2InfoKHR<'a> "VkDispatchIndirect2InfoKHR", Some(StructureType::DISPATCH_INDIRECT_2_INFO_KHR), by(None, &["VK_KHR_device_address_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    address_range: DeviceAddressRangeKHR = value("addressRange", Struct(&DeviceAddressRangeKHR)),
    address_flags: AddressCommandFlagsKHR = value("addressFlags", Flags(AddressCommandFlagsKHR::names)),
} }
structure! { DispatchIndirectCommand "VkDispatchIndirectCommand", None, by(Some(0), &[]), {
    x: u32 = value("x", U32),
    y: u32 = value("y", U32),
    z: u32 = value("z", U32),
} }
structure! { DispatchParametersARM<'a> "VkDispatchParametersARM", Some(StructureType::DISPATCH_PARAMETERS_ARM), by(None, &["VK_ARM_scheduling_controls"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    work_group_batch_size: u32 = value("workGroupBatchSize", U32),
    max_queued_work_group_batches: u32 = value("maxQueuedWorkGroupBatches", U32),
    max_warps_per_shader_core: u32 = value("maxWarpsPerShaderCore", U32),
} }
structure! { DispatchTileInfoQCOM<'a> "VkDispatchTileInfoQCOM", Some(StructureType::DISPATCH_TILE_INFO_QCOM), by(None, &["VK_QCOM_tile_shading"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
} }
structure! { DisplayEventInfoEXT<'a> "VkDisplayEventInfoEXT", Some(StructureType::DISPLAY_EVENT_INFO_EXT), by(None, &["VK_EXT_display_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    display_event: DisplayEventTypeEXT = value("displayEvent", Enum(DisplayEventTypeEXT::names)),
} }
structure! { DisplayModeCreateInfoKHR<'a> "VkDisplayModeCreateInfoKHR", Some(StructureType::DISPLAY_MODE_CREATE_INFO_KHR), by(None, &["VK_KHR_display"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DisplayModeCreateFlagsKHR = value("flags", Flags(DisplayModeCreateFlagsKHR::names)),
    parameters: DisplayModeParametersKHR = value("parameters", Struct(&DisplayModeParametersKHR)),
} }
structure! { DisplayModeParametersKHR "VkDisplayModeParametersKHR", None, by(None, &["VK_KHR_display"]), {
    visible_region: Extent2D = value("visibleRegion", Struct(&Extent2D)),
    refresh_rate: u32 = value("refreshRate", U32),
} }
structure! { DisplayModeProperties2KHR<'a> "VkDisplayModeProperties2KHR", Some(StructureType::DISPLAY_MODE_PROPERTIES_2_KHR), by(None, &["VK_KHR_get_display_properties2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    display_mode_properties: DisplayModePropertiesKHR = value("displayModeProperties", Struct(&DisplayModePropertiesKHR)),
} }
structure! { DisplayModePropertiesKHR "VkDisplayModePropertiesKHR", None, by(None, &["VK_KHR_display"]), {
    display_mode: DisplayModeIdKHR = value("displayMode", Handle(DisplayModeIdKHR::KIND)).required(),
    parameters: DisplayModeParametersKHR = value("parameters", Struct(&DisplayModeParametersKHR)),
} }
structure! { DisplayModeStereoPropertiesNV<'a> "VkDisplayModeStereoPropertiesNV", Some(StructureType::DISPLAY_MODE_STEREO_PROPERTIES_NV), by(None, &["VK_NV_display_stereo"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    hdmi3_d_supported: Bool = value("hdmi3DSupported", Bool32),
} }
structure! { DisplayNativeHdrSurfaceCapabilitiesAMD<'a> "VkDisplayNativeHdrSurfaceCapabilitiesAMD", Some(StructureType::DISPLAY_NATIVE_HDR_SURFACE_CAPABILITIES_AMD), by(None, &["VK_AMD_display_native_hdr"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    local_dimming_support: Bool = value("localDimmingSupport", Bool32),
} }
structure! { DisplayPlaneCapabilities2KHR<'a> "VkDisplayPlaneCapabilities2KHR", Some(StructureType::DISPLAY_PLANE_CAPABILITIES_2_KHR), by(None, &["VK_KHR_get_display_properties2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    capabilities: DisplayPlaneCapabilitiesKHR = value("capabilities", Struct(&DisplayPlaneCapabilitiesKHR)),
} }
structure! { DisplayPlaneCapabilitiesKHR "VkDisplayPlaneCapabilitiesKHR", None, by(None, &["VK_KHR_display"]), {
    supported_alpha: DisplayPlaneAlphaFlagsKHR = value("supportedAlpha", Flags(DisplayPlaneAlphaFlagsKHR::names)),
    min_src_position: Offset2D = value("minSrcPosition", Struct(&Offset2D)),
    max_src_position: Offset2D = value("maxSrcPosition", Struct(&Offset2D)),
    min_src_extent: Extent2D = value("minSrcExtent", Struct(&Extent2D)),
    max_src_extent: Extent2D = value("maxSrcExtent", Struct(&Extent2D)),
    min_dst_position: Offset2D = value("minDstPosition", Struct(&Offset2D)),
    max_dst_position: Offset2D = value("maxDstPosition", Struct(&Offset2D)),
    min_dst_extent: Extent2D = value("minDstExtent", Struct(&Extent2D)),
    max_dst_extent: Extent2D = value("maxDstExtent", Struct(&Extent2D)),
} }
structure! { DisplayPlaneInfo2KHR<'a> "VkDisplayPlaneInfo2KHR", Some(StructureType::DISPLAY_PLANE_INFO_2_KHR), by(None, &["VK_KHR_get_display_properties2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    mode: DisplayModeIdKHR = value("mode", Handle(DisplayModeIdKHR::KIND)).required(),
    plane_index: u32 = value("planeIndex", U32),
} }
structure! { DisplayPlaneProperties2KHR<'a> "VkDisplayPlaneProperties2KHR", Some(StructureType::DISPLAY_PLANE_PROPERTIES_2_KHR), by(None, &["VK_KHR_get_display_properties2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    display_plane_properties: DisplayPlanePropertiesKHR = value("displayPlaneProperties", Struct(&DisplayPlanePropertiesKHR)),
} }
structure! { DisplayPlanePropertiesKHR "VkDisplayPlanePropertiesKHR", None, by(None, &["VK_KHR_display"]), {
    current_display: DisplayIdKHR = value("currentDisplay", Handle(DisplayIdKHR::KIND)).required(),
    current_stack_index: u32 = value("currentStackIndex", U32),
} }
structure! { DisplayPowerInfoEXT<'a> "VkDisplayPowerInfoEXT", Some(StructureType::DISPLAY_POWER_INFO_EXT), by(None, &["VK_EXT_display_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    power_state: DisplayPowerStateEXT = value("powerState", Enum(DisplayPowerStateEXT::names)),
} }
structure! { DisplayPresentInfoKHR<'a> "VkDisplayPresentInfoKHR", Some(StructureType::DISPLAY_PRESENT_INFO_KHR), by(None, &["VK_KHR_display_swapchain"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_rect: Rect2D = value("srcRect", Struct(&Rect2D)),
    dst_rect: Rect2D = value("dstRect", Struct(&Rect2D)),
    persistent: Bool = value("persistent", Bool32),
} }
structure! { DisplayProperties2KHR<'a> "VkDisplayProperties2KHR", Some(StructureType::DISPLAY_PROPERTIES_2_KHR), by(None, &["VK_KHR_get_display_properties2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    display_properties: DisplayPropertiesKHR<'a> = value("displayProperties", Struct(&DisplayPropertiesKHR)),
} }
structure! { DisplayPropertiesKHR<'a> "VkDisplayPropertiesKHR", None, by(None, &["VK_KHR_display"]), {
    display: DisplayIdKHR = value("display", Handle(DisplayIdKHR::KIND)).required(),
    display_name: Text<'a> = value("displayName", CString).required(),
    physical_dimensions: Extent2D = value("physicalDimensions", Struct(&Extent2D)),
    physical_resolution: Extent2D = value("physicalResolution", Struct(&Extent2D)),
    supported_transforms: SurfaceTransformFlagsKHR = value("supportedTransforms", Flags(SurfaceTransformFlagsKHR::names)),
    plane_reorder_possible: Bool = value("planeReorderPossible", Bool32),
    persistent_content: Bool = value("persistentContent", Bool32),
} }
structure! { DisplaySurfaceCreateInfoKHR<'a> "VkDisplaySurfaceCreateInfoKHR", Some(StructureType::DISPLAY_SURFACE_CREATE_INFO_KHR), by(None, &["VK_KHR_display"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: DisplaySurfaceCreateFlagsKHR = value("flags", Flags(DisplaySurfaceCreateFlagsKHR::names)),
    display_mode: DisplayModeIdKHR = value("displayMode", Handle(DisplayModeIdKHR::KIND)).required(),
    plane_index: u32 = value("planeIndex", U32),
    plane_stack_index: u32 = value("planeStackIndex", U32),
    transform: SurfaceTransformFlagsKHR = value("transform", Enum(SurfaceTransformFlagsKHR::names)),
    global_alpha: f32 = value("globalAlpha", F32),
    alpha_mode: DisplayPlaneAlphaFlagsKHR = value("alphaMode", Enum(DisplayPlaneAlphaFlagsKHR::names)),
    image_extent: Extent2D = value("imageExtent", Struct(&Extent2D)),
} }
structure! { DisplaySurfaceStereoCreateInfoNV<'a> "VkDisplaySurfaceStereoCreateInfoNV", Some(StructureType::DISPLAY_SURFACE_STEREO_CREATE_INFO_NV), by(None, &["VK_NV_display_stereo"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stereo_type: DisplaySurfaceStereoTypeNV = value("stereoType", Enum(DisplaySurfaceStereoTypeNV::names)),
} }
structure! { DrawIndexedIndirectCommand "VkDrawIndexedIndirectCommand", None, by(Some(0), &[]), {
    index_count: u32 = value("indexCount", U32),
    instance_count: u32 = value("instanceCount", U32),
    first_index: u32 = value("firstIndex", U32),
    vertex_offset: i32 = value("vertexOffset", I32),
    first_instance: u32 = value("firstInstance", U32),
} }
structure! { DrawIndirect2InfoKHR<'a> "VkDrawIndirect2InfoKHR", Some(StructureType::DRAW_INDIRECT_2_INFO_KHR), by(None, &["VK_KHR_device_address_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    address_range: StridedDeviceAddressRangeKHR = value("addressRange", Struct(&StridedDeviceAddressRangeKHR)),
    address_flags: AddressCommandFlagsKHR = value("addressFlags", Flags(AddressCommandFlagsKHR::names)),
    draw_count: u32 = value("drawCount", U32),
} }
structure! { DrawIndirectCommand "VkDrawIndirectCommand", None, by(Some(0), &[]), {
    vertex_count: u32 = value("vertexCount", U32),
    instance_count: u32 = value("instanceCount", U32),
    first_vertex: u32 = value("firstVertex", U32),
    first_instance: u32 = value("firstInstance", U32),
} }
structure! { DrawIndirectCount2InfoKHR<'a> "VkDrawIndirectCount2InfoKHR", Some(StructureType::DRAW_INDIRECT_COUNT_2_INFO_KHR), by(None, &["VK_KHR_device_address_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    address_range: StridedDeviceAddressRangeKHR = value("addressRange", Struct(&StridedDeviceAddressRangeKHR)),
    address_flags: AddressCommandFlagsKHR = value("addressFlags", Flags(AddressCommandFlagsKHR::names)),
    count_address_range: DeviceAddressRangeKHR = value("countAddressRange", Struct(&DeviceAddressRangeKHR)),
    count_address_flags: AddressCommandFlagsKHR = value("countAddressFlags", Flags(AddressCommandFlagsKHR::names)),
    max_draw_count: u32 = value("maxDrawCount", U32),
} }
structure! { DrawIndirectCountIndirectCommandEXT "VkDrawIndirectCountIndirectCommandEXT", None, by(None, &["VK_EXT_device_generated_commands"]), {
    buffer_address: u64 = value("bufferAddress", DeviceAddress),
    stride: u32 = value("stride", U32),
    command_count: u32 = value("commandCount", U32),
} }
structure! { DrawMeshTasksIndirectCommandEXT "VkDrawMeshTasksIndirectCommandEXT", None, by(None, &["VK_EXT_mesh_shader"]), {
    group_count_x: u32 = value("groupCountX", U32),
    group_count_y: u32 = value("groupCountY", U32),
    group_count_z: u32 = value("groupCountZ", U32),
} }
structure! { DrawMeshTasksIndirectCommandNV "VkDrawMeshTasksIndirectCommandNV", None, by(None, &["VK_NV_mesh_shader"]), {
    task_count: u32 = value("taskCount", U32),
    first_task: u32 = value("firstTask", U32),
} }
structure! { DrmFormatModifierProperties2EXT "VkDrmFormatModifierProperties2EXT", None, by(None, &["VK_EXT_image_drm_format_modifier"]), {
    drm_format_modifier: u64 = value("drmFormatModifier", U64),
    drm_format_modifier_plane_count: u32 = value("drmFormatModifierPlaneCount", U32),
    drm_format_modifier_tiling_features: FormatFeatureFlags2 = value("drmFormatModifierTilingFeatures", Flags64(FormatFeatureFlags2::names)),
} }
structure! { DrmFormatModifierPropertiesEXT "VkDrmFormatModifierPropertiesEXT", None, by(None, &["VK_EXT_image_drm_format_modifier"]), {
    drm_format_modifier: u64 = value("drmFormatModifier", U64),
    drm_format_modifier_plane_count: u32 = value("drmFormatModifierPlaneCount", U32),
    drm_format_modifier_tiling_features: FormatFeatureFlags = value("drmFormatModifierTilingFeatures", Flags(FormatFeatureFlags::names)),
} }
structure! { DrmFormatModifierPropertiesList2EXT<'a> "VkDrmFormatModifierPropertiesList2EXT", Some(StructureType::DRM_FORMAT_MODIFIER_PROPERTIES_LIST_2_EXT), by(None, &["VK_EXT_image_drm_format_modifier"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    drm_format_modifier_count: u32 = value("drmFormatModifierCount", U32),
    drm_format_modifier_properties: Array<'a, DrmFormatModifierProperties2EXT> = array("pDrmFormatModifierProperties", Struct(&DrmFormatModifierProperties2EXT), InField(2)),
} }
structure! { DrmFormatModifierPropertiesListEXT<'a> "VkDrmFormatModifierPropertiesListEXT", Some(StructureType::DRM_FORMAT_MODIFIER_PROPERTIES_LIST_EXT), by(None, &["VK_EXT_image_drm_format_modifier"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    drm_format_modifier_count: u32 = value("drmFormatModifierCount", U32),
    drm_format_modifier_properties: Array<'a, DrmFormatModifierPropertiesEXT> = array("pDrmFormatModifierProperties", Struct(&DrmFormatModifierPropertiesEXT), InField(2)),
} }
structure! { EventCreateInfo<'a> "VkEventCreateInfo", Some(StructureType::EVENT_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: EventCreateFlags = value("flags", Flags(EventCreateFlags::names)),
} }
structure! { ExecutionGraphPipelineCreateInfoAMDX<'a> "VkExecutionGraphPipelineCreateInfoAMDX", Some(StructureType::EXECUTION_GRAPH_PIPELINE_CREATE_INFO_AMDX), by(None, &["VK_AMDX_shader_enqueue"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineCreateFlags = value("flags", Flags(PipelineCreateFlags::names)),
    stage_count: u32 = value("stageCount", U32),
    stages: Array<'a, PipelineShaderStageCreateInfo<'a>> = array("pStages", Struct(&PipelineShaderStageCreateInfo), InField(3)),
    library_info: Pointer<'a, PipelineLibraryCreateInfoKHR<'a>> = pointer("pLibraryInfo", Struct(&PipelineLibraryCreateInfoKHR)),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)),
    base_pipeline_handle: PipelineId = value("basePipelineHandle", Handle(PipelineId::KIND)),
    base_pipeline_index: i32 = value("basePipelineIndex", I32),
} }
structure! { ExecutionGraphPipelineScratchSizeAMDX<'a> "VkExecutionGraphPipelineScratchSizeAMDX", Some(StructureType::EXECUTION_GRAPH_PIPELINE_SCRATCH_SIZE_AMDX), by(None, &["VK_AMDX_shader_enqueue"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    min_size: u64 = value("minSize", U64),
    max_size: u64 = value("maxSize", U64),
    size_granularity: u64 = value("sizeGranularity", U64),
} }
structure! { ExportFenceCreateInfo<'a> "VkExportFenceCreateInfo", Some(StructureType::EXPORT_FENCE_CREATE_INFO), by(Some(1), &["VK_KHR_external_fence"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_types: ExternalFenceHandleTypeFlags = value("handleTypes", Flags(ExternalFenceHandleTypeFlags::names)),
} }
structure! { ExportFenceWin32HandleInfoKHR<'a> "VkExportFenceWin32HandleInfoKHR", Some(StructureType::EXPORT_FENCE_WIN32_HANDLE_INFO_KHR), by(None, &["VK_KHR_external_fence_win32"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    attributes: Address = value("pAttributes", Opaque),
    dw_access: u32 = value("dwAccess", U32),
    name: Address = value("name", Opaque),
} }
structure! { ExportMemoryAllocateInfo<'a> "VkExportMemoryAllocateInfo", Some(StructureType::EXPORT_MEMORY_ALLOCATE_INFO), by(Some(1), &["VK_KHR_external_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_types: ExternalMemoryHandleTypeFlags = value("handleTypes", Flags(ExternalMemoryHandleTypeFlags::names)),
} }
structure! { ExportMemoryAllocateInfoNV<'a> "VkExportMemoryAllocateInfoNV", Some(StructureType::EXPORT_MEMORY_ALLOCATE_INFO_NV), by(None, &["VK_NV_external_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_types: ExternalMemoryHandleTypeFlagsNV = value("handleTypes", Flags(ExternalMemoryHandleTypeFlagsNV::names)),
} }
structure! { ExportMemoryWin32HandleInfoKHR<'a> "VkExportMemoryWin32HandleInfoKHR", Some(StructureType::EXPORT_MEMORY_WIN32_HANDLE_INFO_KHR), by(None, &["VK_KHR_external_memory_win32"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    attributes: Address = value("pAttributes", Opaque),
    dw_access: u32 = value("dwAccess", U32),
    name: Address = value("name", Opaque),
} }
structure! { ExportMemoryWin32HandleInfoNV<'a> "VkExportMemoryWin32HandleInfoNV", Some(StructureType::EXPORT_MEMORY_WIN32_HANDLE_INFO_NV), by(None, &["VK_NV_external_memory_win32"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    attributes: Address = value("pAttributes", Opaque),
    dw_access: u32 = value("dwAccess", U32),
} }
structure! { ExportMetalBufferInfoEXT<'a> "VkExportMetalBufferInfoEXT", Some(StructureType::EXPORT_METAL_BUFFER_INFO_EXT), by(None, &["VK_EXT_metal_objects"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    mtl_buffer: Address = value("mtlBuffer", Opaque),
} }
structure! { ExportMetalCommandQueueInfoEXT<'a> "VkExportMetalCommandQueueInfoEXT", Some(StructureType::EXPORT_METAL_COMMAND_QUEUE_INFO_EXT), by(None, &["VK_EXT_metal_objects"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    queue: QueueId = value("queue", Handle(QueueId::KIND)).required(),
    mtl_command_queue: Address = value("mtlCommandQueue", Opaque),
} }
structure! { ExportMetalDeviceInfoEXT<'a> "VkExportMetalDeviceInfoEXT", Some(StructureType::EXPORT_METAL_DEVICE_INFO_EXT), by(None, &["VK_EXT_metal_objects"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    mtl_device: Address = value("mtlDevice", Opaque),
} }
structure! { ExportMetalIOSurfaceInfoEXT<'a> "VkExportMetalIOSurfaceInfoEXT", Some(StructureType::EXPORT_METAL_IO_SURFACE_INFO_EXT), by(None, &["VK_EXT_metal_objects"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    io_surface: Address = value("ioSurface", Opaque),
} }
structure! { ExportMetalObjectCreateInfoEXT<'a> "VkExportMetalObjectCreateInfoEXT", Some(StructureType::EXPORT_METAL_OBJECT_CREATE_INFO_EXT), by(None, &["VK_EXT_metal_objects"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    export_object_type: ExportMetalObjectTypeFlagsEXT = value("exportObjectType", Enum(ExportMetalObjectTypeFlagsEXT::names)),
} }
structure! { ExportMetalObjectsInfoEXT<'a> "VkExportMetalObjectsInfoEXT", Some(StructureType::EXPORT_METAL_OBJECTS_INFO_EXT), by(None, &["VK_EXT_metal_objects"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
} }
structure! { ExportMetalSharedEventInfoEXT<'a> "VkExportMetalSharedEventInfoEXT", Some(StructureType::EXPORT_METAL_SHARED_EVENT_INFO_EXT), by(None, &["VK_EXT_metal_objects"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    semaphore: SemaphoreId = value("semaphore", Handle(SemaphoreId::KIND)),
    event: EventId = value("event", Handle(EventId::KIND)),
    mtl_shared_event: Address = value("mtlSharedEvent", Opaque),
} }
structure! { ExportMetalTextureInfoEXT<'a> "VkExportMetalTextureInfoEXT", Some(StructureType::EXPORT_METAL_TEXTURE_INFO_EXT), by(None, &["VK_EXT_metal_objects"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image: ImageId = value("image", Handle(ImageId::KIND)),
    image_view: ImageViewId = value("imageView", Handle(ImageViewId::KIND)),
    buffer_view: BufferViewId = value("bufferView", Handle(BufferViewId::KIND)),
    plane: ImageAspectFlags = value("plane", Enum(ImageAspectFlags::names)),
    mtl_texture: Address = value("mtlTexture", Opaque),
} }
structure! { ExportSemaphoreCreateInfo<'a> "VkExportSemaphoreCreateInfo", Some(StructureType::EXPORT_SEMAPHORE_CREATE_INFO), by(Some(1), &["VK_KHR_external_semaphore"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_types: ExternalSemaphoreHandleTypeFlags = value("handleTypes", Flags(ExternalSemaphoreHandleTypeFlags::names)),
} }
structure! { ExportSemaphoreWin32HandleInfoKHR<'a> "VkExportSemaphoreWin32HandleInfoKHR", Some(StructureType::EXPORT_SEMAPHORE_WIN32_HANDLE_INFO_KHR), by(None, &["VK_KHR_external_semaphore_win32"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    attributes: Address = value("pAttributes", Opaque),
    dw_access: u32 = value("dwAccess", U32),
    name: Address = value("name", Opaque),
} }
structure! { ExtensionProperties "VkExtensionProperties", None, by(Some(0), &[]), {
    extension_name: [u8; 256] = fixed("extensionName", Char, 256, Always(256)),
    spec_version: u32 = value("specVersion", U32),
} }
structure! { Extent2D "VkExtent2D", None, by(Some(0), &[]), {
    width: u32 = value("width", U32),
    height: u32 = value("height", U32),
} }
structure! { Extent3D "VkExtent3D", None, by(Some(0), &[]), {
    width: u32 = value("width", U32),
    height: u32 = value("height", U32),
    depth: u32 = value("depth", U32),
} }
structure! { ExternalBufferProperties<'a> "VkExternalBufferProperties", Some(StructureType::EXTERNAL_BUFFER_PROPERTIES), by(Some(1), &["VK_KHR_external_memory_capabilities"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    external_memory_properties: ExternalMemoryProperties = value("externalMemoryProperties", Struct(&ExternalMemoryProperties)),
} }
structure! { ExternalComputeQueueCreateInfoNV<'a> "VkExternalComputeQueueCreateInfoNV", Some(StructureType::EXTERNAL_COMPUTE_QUEUE_CREATE_INFO_NV), by(None, &["VK_NV_external_compute_queue"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    preferred_queue: QueueId = value("preferredQueue", Handle(QueueId::KIND)).required(),
} }
structure! { ExternalComputeQueueDataParamsNV<'a> "VkExternalComputeQueueDataParamsNV", Some(StructureType::EXTERNAL_COMPUTE_QUEUE_DATA_PARAMS_NV), by(None, &["VK_NV_external_compute_queue"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_index: u32 = value("deviceIndex", U32),
} }
structure! { ExternalComputeQueueDeviceCreateInfoNV<'a> "VkExternalComputeQueueDeviceCreateInfoNV", Some(StructureType::EXTERNAL_COMPUTE_QUEUE_DEVICE_CREATE_INFO_NV), by(None, &["VK_NV_external_compute_queue"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    reserved_external_queues: u32 = value("reservedExternalQueues", U32),
} }
structure! { ExternalFenceProperties<'a> "VkExternalFenceProperties", Some(StructureType::EXTERNAL_FENCE_PROPERTIES), by(Some(1), &["VK_KHR_external_fence_capabilities"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    export_from_imported_handle_types: ExternalFenceHandleTypeFlags = value("exportFromImportedHandleTypes", Flags(ExternalFenceHandleTypeFlags::names)),
    compatible_handle_types: ExternalFenceHandleTypeFlags = value("compatibleHandleTypes", Flags(ExternalFenceHandleTypeFlags::names)),
    external_fence_features: ExternalFenceFeatureFlags = value("externalFenceFeatures", Flags(ExternalFenceFeatureFlags::names)),
} }
structure! { ExternalFormatANDROID<'a> "VkExternalFormatANDROID", Some(StructureType::EXTERNAL_FORMAT_ANDROID), by(None, &["VK_ANDROID_external_memory_android_hardware_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    external_format: u64 = value("externalFormat", U64),
} }
structure! { ExternalFormatOHOS<'a> "VkExternalFormatOHOS", Some(StructureType::EXTERNAL_FORMAT_OHOS), by(None, &["VK_OHOS_external_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    external_format: u64 = value("externalFormat", U64),
} }
structure! { ExternalFormatQNX<'a> "VkExternalFormatQNX", Some(StructureType::EXTERNAL_FORMAT_QNX), by(None, &["VK_QNX_external_memory_screen_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    external_format: u64 = value("externalFormat", U64),
} }
structure! { ExternalImageFormatProperties<'a> "VkExternalImageFormatProperties", Some(StructureType::EXTERNAL_IMAGE_FORMAT_PROPERTIES), by(Some(1), &["VK_KHR_external_memory_capabilities"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    external_memory_properties: ExternalMemoryProperties = value("externalMemoryProperties", Struct(&ExternalMemoryProperties)),
} }
structure! { ExternalImageFormatPropertiesNV "VkExternalImageFormatPropertiesNV", None, by(None, &["VK_NV_external_memory_capabilities"]), {
    image_format_properties: ImageFormatProperties = value("imageFormatProperties", Struct(&ImageFormatProperties)),
    external_memory_features: ExternalMemoryFeatureFlagsNV = value("externalMemoryFeatures", Flags(ExternalMemoryFeatureFlagsNV::names)),
    export_from_imported_handle_types: ExternalMemoryHandleTypeFlagsNV = value("exportFromImportedHandleTypes", Flags(ExternalMemoryHandleTypeFlagsNV::names)),
    compatible_handle_types: ExternalMemoryHandleTypeFlagsNV = value("compatibleHandleTypes", Flags(ExternalMemoryHandleTypeFlagsNV::names)),
} }
structure! { ExternalMemoryAcquireUnmodifiedEXT<'a> "VkExternalMemoryAcquireUnmodifiedEXT", Some(StructureType::EXTERNAL_MEMORY_ACQUIRE_UNMODIFIED_EXT), by(None, &["VK_EXT_external_memory_acquire_unmodified"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    acquire_unmodified_memory: Bool = value("acquireUnmodifiedMemory", Bool32),
} }
structure! { ExternalMemoryBufferCreateInfo<'a> "VkExternalMemoryBufferCreateInfo", Some(StructureType::EXTERNAL_MEMORY_BUFFER_CREATE_INFO), by(Some(1), &["VK_KHR_external_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_types: ExternalMemoryHandleTypeFlags = value("handleTypes", Flags(ExternalMemoryHandleTypeFlags::names)),
} }
structure! { ExternalMemoryImageCreateInfo<'a> "VkExternalMemoryImageCreateInfo", Some(StructureType::EXTERNAL_MEMORY_IMAGE_CREATE_INFO), by(Some(1), &["VK_KHR_external_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_types: ExternalMemoryHandleTypeFlags = value("handleTypes", Flags(ExternalMemoryHandleTypeFlags::names)),
} }
structure! { ExternalMemoryImageCreateInfoNV<'a> "VkExternalMemoryImageCreateInfoNV", Some(StructureType::EXTERNAL_MEMORY_IMAGE_CREATE_INFO_NV), by(None, &["VK_NV_external_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_types: ExternalMemoryHandleTypeFlagsNV = value("handleTypes", Flags(ExternalMemoryHandleTypeFlagsNV::names)),
} }
structure! { ExternalMemoryProperties "VkExternalMemoryProperties", None, by(Some(1), &["VK_KHR_external_memory_capabilities"]), {
    external_memory_features: ExternalMemoryFeatureFlags = value("externalMemoryFeatures", Flags(ExternalMemoryFeatureFlags::names)),
    export_from_imported_handle_types: ExternalMemoryHandleTypeFlags = value("exportFromImportedHandleTypes", Flags(ExternalMemoryHandleTypeFlags::names)),
    compatible_handle_types: ExternalMemoryHandleTypeFlags = value("compatibleHandleTypes", Flags(ExternalMemoryHandleTypeFlags::names)),
} }
structure! { ExternalMemoryTensorCreateInfoARM<'a> "VkExternalMemoryTensorCreateInfoARM", Some(StructureType::EXTERNAL_MEMORY_TENSOR_CREATE_INFO_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_types: ExternalMemoryHandleTypeFlags = value("handleTypes", Flags(ExternalMemoryHandleTypeFlags::names)),
} }
structure! { ExternalSemaphoreProperties<'a> "VkExternalSemaphoreProperties", Some(StructureType::EXTERNAL_SEMAPHORE_PROPERTIES), by(Some(1), &["VK_KHR_external_semaphore_capabilities"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    export_from_imported_handle_types: ExternalSemaphoreHandleTypeFlags = value("exportFromImportedHandleTypes", Flags(ExternalSemaphoreHandleTypeFlags::names)),
    compatible_handle_types: ExternalSemaphoreHandleTypeFlags = value("compatibleHandleTypes", Flags(ExternalSemaphoreHandleTypeFlags::names)),
    external_semaphore_features: ExternalSemaphoreFeatureFlags = value("externalSemaphoreFeatures", Flags(ExternalSemaphoreFeatureFlags::names)),
} }
structure! { ExternalTensorPropertiesARM<'a> "VkExternalTensorPropertiesARM", Some(StructureType::EXTERNAL_TENSOR_PROPERTIES_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    external_memory_properties: ExternalMemoryProperties = value("externalMemoryProperties", Struct(&ExternalMemoryProperties)),
} }
structure! { FenceCreateInfo<'a> "VkFenceCreateInfo", Some(StructureType::FENCE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: FenceCreateFlags = value("flags", Flags(FenceCreateFlags::names)),
} }
structure! { FenceGetFdInfoKHR<'a> "VkFenceGetFdInfoKHR", Some(StructureType::FENCE_GET_FD_INFO_KHR), by(None, &["VK_KHR_external_fence_fd"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    fence: FenceId = value("fence", Handle(FenceId::KIND)).required(),
    handle_type: ExternalFenceHandleTypeFlags = value("handleType", Enum(ExternalFenceHandleTypeFlags::names)),
} }
structure! { FenceGetWin32HandleInfoKHR<'a> "VkFenceGetWin32HandleInfoKHR", Some(StructureType::FENCE_GET_WIN32_HANDLE_INFO_KHR), by(None, &["VK_KHR_external_fence_win32"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    fence: FenceId = value("fence", Handle(FenceId::KIND)).required(),
    handle_type: ExternalFenceHandleTypeFlags = value("handleType", Enum(ExternalFenceHandleTypeFlags::names)),
} }
structure! { FilterCubicImageViewImageFormatPropertiesEXT<'a> "VkFilterCubicImageViewImageFormatPropertiesEXT", Some(StructureType::FILTER_CUBIC_IMAGE_VIEW_IMAGE_FORMAT_PROPERTIES_EXT), by(None, &["VK_EXT_filter_cubic"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    filter_cubic: Bool = value("filterCubic", Bool32),
    filter_cubic_minmax: Bool = value("filterCubicMinmax", Bool32),
} }
structure! { FormatProperties "VkFormatProperties", None, by(Some(0), &[]), {
    linear_tiling_features: FormatFeatureFlags = value("linearTilingFeatures", Flags(FormatFeatureFlags::names)),
    optimal_tiling_features: FormatFeatureFlags = value("optimalTilingFeatures", Flags(FormatFeatureFlags::names)),
    buffer_features: FormatFeatureFlags = value("bufferFeatures", Flags(FormatFeatureFlags::names)),
} }
structure! { FormatProperties2<'a> "VkFormatProperties2", Some(StructureType::FORMAT_PROPERTIES_2), by(Some(1), &["VK_KHR_get_physical_device_properties2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    format_properties: FormatProperties = value("formatProperties", Struct(&FormatProperties)),
} }
structure! { FormatProperties3<'a> "VkFormatProperties3", Some(StructureType::FORMAT_PROPERTIES_3), by(Some(3), &["VK_KHR_format_feature_flags2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    linear_tiling_features: FormatFeatureFlags2 = value("linearTilingFeatures", Flags64(FormatFeatureFlags2::names)),
    optimal_tiling_features: FormatFeatureFlags2 = value("optimalTilingFeatures", Flags64(FormatFeatureFlags2::names)),
    buffer_features: FormatFeatureFlags2 = value("bufferFeatures", Flags64(FormatFeatureFlags2::names)),
} }
structure! { FormatProperties4KHR<'a> "VkFormatProperties4KHR", Some(StructureType::FORMAT_PROPERTIES_4_KHR), by(None, &["VK_KHR_extended_flags"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    linear_tiling_features: FormatFeatureFlags4KHR = value("linearTilingFeatures", Flags64(FormatFeatureFlags4KHR::names)),
    optimal_tiling_features: FormatFeatureFlags4KHR = value("optimalTilingFeatures", Flags64(FormatFeatureFlags4KHR::names)),
    buffer_features: FormatFeatureFlags4KHR = value("bufferFeatures", Flags64(FormatFeatureFlags4KHR::names)),
} }
structure! { FragmentShadingRateAttachmentInfoKHR<'a> "VkFragmentShadingRateAttachmentInfoKHR", Some(StructureType::FRAGMENT_SHADING_RATE_ATTACHMENT_INFO_KHR), by(None, &["VK_KHR_fragment_shading_rate"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    fragment_shading_rate_attachment: Pointer<'a, AttachmentReference2<'a>> = pointer("pFragmentShadingRateAttachment", Struct(&AttachmentReference2)),
    shading_rate_attachment_texel_size: Extent2D = value("shadingRateAttachmentTexelSize", Struct(&Extent2D)),
} }
structure! { FrameBoundaryEXT<'a> "VkFrameBoundaryEXT", Some(StructureType::FRAME_BOUNDARY_EXT), by(None, &["VK_EXT_frame_boundary"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: FrameBoundaryFlagsEXT = value("flags", Flags(FrameBoundaryFlagsEXT::names)),
    frame_id: u64 = value("frameID", U64),
    image_count: u32 = value("imageCount", U32),
    images: Array<'a, ImageId> = array("pImages", Handle(ImageId::KIND), InField(4)),
    buffer_count: u32 = value("bufferCount", U32),
    buffers: Array<'a, BufferId> = array("pBuffers", Handle(BufferId::KIND), InField(6)),
    tag_name: u64 = value("tagName", U64),
    tag_size: usize = value("tagSize", Size),
    tag: Array<'a, u8> = array("pTag", U8, InField(9)),
} }
structure! { FrameBoundaryTensorsARM<'a> "VkFrameBoundaryTensorsARM", Some(StructureType::FRAME_BOUNDARY_TENSORS_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tensor_count: u32 = value("tensorCount", U32),
    tensors: Array<'a, TensorIdARM> = array("pTensors", Handle(TensorIdARM::KIND), InField(2)).required(),
} }
structure! { FramebufferAttachmentImageInfo<'a> "VkFramebufferAttachmentImageInfo", Some(StructureType::FRAMEBUFFER_ATTACHMENT_IMAGE_INFO), by(Some(2), &["VK_KHR_imageless_framebuffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: ImageCreateFlags = value("flags", Flags(ImageCreateFlags::names)),
    usage: ImageUsageFlags = value("usage", Flags(ImageUsageFlags::names)),
    width: u32 = value("width", U32),
    height: u32 = value("height", U32),
    layer_count: u32 = value("layerCount", U32),
    view_format_count: u32 = value("viewFormatCount", U32),
    view_formats: Array<'a, Format> = array("pViewFormats", Enum(Format::names), InField(7)).required(),
} }
structure! { FramebufferAttachmentsCreateInfo<'a> "VkFramebufferAttachmentsCreateInfo", Some(StructureType::FRAMEBUFFER_ATTACHMENTS_CREATE_INFO), by(Some(2), &["VK_KHR_imageless_framebuffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    attachment_image_info_count: u32 = value("attachmentImageInfoCount", U32),
    attachment_image_infos: Array<'a, FramebufferAttachmentImageInfo<'a>> = array("pAttachmentImageInfos", Struct(&FramebufferAttachmentImageInfo), InField(2)).required(),
} }
structure! { FramebufferCreateInfo<'a> "VkFramebufferCreateInfo", Some(StructureType::FRAMEBUFFER_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: FramebufferCreateFlags = value("flags", Flags(FramebufferCreateFlags::names)),
    render_pass: RenderPassId = value("renderPass", Handle(RenderPassId::KIND)).required(),
    attachment_count: u32 = value("attachmentCount", U32),
    attachments: Array<'a, ImageViewId> = array("pAttachments", Handle(ImageViewId::KIND), InField(4)),
    width: u32 = value("width", U32),
    height: u32 = value("height", U32),
    layers: u32 = value("layers", U32),
} }
structure! { FramebufferMixedSamplesCombinationNV<'a> "VkFramebufferMixedSamplesCombinationNV", Some(StructureType::FRAMEBUFFER_MIXED_SAMPLES_COMBINATION_NV), by(None, &["VK_NV_coverage_reduction_mode"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    coverage_reduction_mode: CoverageReductionModeNV = value("coverageReductionMode", Enum(CoverageReductionModeNV::names)),
    rasterization_samples: SampleCountFlags = value("rasterizationSamples", Enum(SampleCountFlags::names)),
    depth_stencil_samples: SampleCountFlags = value("depthStencilSamples", Flags(SampleCountFlags::names)),
    color_samples: SampleCountFlags = value("colorSamples", Flags(SampleCountFlags::names)),
} }
structure! { GeneratedCommandsInfoEXT<'a> "VkGeneratedCommandsInfoEXT", Some(StructureType::GENERATED_COMMANDS_INFO_EXT), by(None, &["VK_EXT_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_stages: ShaderStageFlags = value("shaderStages", Flags(ShaderStageFlags::names)),
    indirect_execution_set: IndirectExecutionSetIdEXT = value("indirectExecutionSet", Handle(IndirectExecutionSetIdEXT::KIND)),
    indirect_commands_layout: IndirectCommandsLayoutIdEXT = value("indirectCommandsLayout", Handle(IndirectCommandsLayoutIdEXT::KIND)).required(),
    indirect_address: u64 = value("indirectAddress", DeviceAddress),
    indirect_address_size: u64 = value("indirectAddressSize", U64),
    preprocess_address: u64 = value("preprocessAddress", DeviceAddress),
    preprocess_size: u64 = value("preprocessSize", U64),
    max_sequence_count: u32 = value("maxSequenceCount", U32),
    sequence_count_address: u64 = value("sequenceCountAddress", DeviceAddress),
    max_draw_count: u32 = value("maxDrawCount", U32),
} }
structure! { GeneratedCommandsInfoNV<'a> "VkGeneratedCommandsInfoNV", Some(StructureType::GENERATED_COMMANDS_INFO_NV), by(None, &["VK_NV_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_bind_point: PipelineBindPoint = value("pipelineBindPoint", Enum(PipelineBindPoint::names)),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)),
    indirect_commands_layout: IndirectCommandsLayoutIdNV = value("indirectCommandsLayout", Handle(IndirectCommandsLayoutIdNV::KIND)).required(),
    stream_count: u32 = value("streamCount", U32),
    streams: Array<'a, IndirectCommandsStreamNV> = array("pStreams", Struct(&IndirectCommandsStreamNV), InField(5)).required(),
    sequences_count: u32 = value("sequencesCount", U32),
    preprocess_buffer: BufferId = value("preprocessBuffer", Handle(BufferId::KIND)).required(),
    preprocess_offset: u64 = value("preprocessOffset", U64),
    preprocess_size: u64 = value("preprocessSize", U64),
    sequences_count_buffer: BufferId = value("sequencesCountBuffer", Handle(BufferId::KIND)),
    sequences_count_offset: u64 = value("sequencesCountOffset", U64),
    sequences_index_buffer: BufferId = value("sequencesIndexBuffer", Handle(BufferId::KIND)),
    sequences_index_offset: u64 = value("sequencesIndexOffset", U64),
} }
structure! { GeneratedCommandsMemoryRequirementsInfoEXT<'a> "VkGeneratedCommandsMemoryRequirementsInfoEXT", Some(StructureType::GENERATED_COMMANDS_MEMORY_REQUIREMENTS_INFO_EXT), by(None, &["VK_EXT_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    indirect_execution_set: IndirectExecutionSetIdEXT = value("indirectExecutionSet", Handle(IndirectExecutionSetIdEXT::KIND)),
    indirect_commands_layout: IndirectCommandsLayoutIdEXT = value("indirectCommandsLayout", Handle(IndirectCommandsLayoutIdEXT::KIND)).required(),
    max_sequence_count: u32 = value("maxSequenceCount", U32),
    max_draw_count: u32 = value("maxDrawCount", U32),
} }
structure! { GeneratedCommandsMemoryRequirementsInfoNV<'a> "VkGeneratedCommandsMemoryRequirementsInfoNV", Some(StructureType::GENERATED_COMMANDS_MEMORY_REQUIREMENTS_INFO_NV), by(None, &["VK_NV_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_bind_point: PipelineBindPoint = value("pipelineBindPoint", Enum(PipelineBindPoint::names)),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)),
    indirect_commands_layout: IndirectCommandsLayoutIdNV = value("indirectCommandsLayout", Handle(IndirectCommandsLayoutIdNV::KIND)).required(),
    max_sequences_count: u32 = value("maxSequencesCount", U32),
} }
structure! { GeneratedCommandsPipelineInfoEXT<'a> "VkGeneratedCommandsPipelineInfoEXT", Some(StructureType::GENERATED_COMMANDS_PIPELINE_INFO_EXT), by(None, &["VK_EXT_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)).required(),
} }
structure! { GeneratedCommandsShaderInfoEXT<'a> "VkGeneratedCommandsShaderInfoEXT", Some(StructureType::GENERATED_COMMANDS_SHADER_INFO_EXT), by(None, &["VK_EXT_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_count: u32 = value("shaderCount", U32),
    shaders: Array<'a, ShaderIdEXT> = array("pShaders", Handle(ShaderIdEXT::KIND), InField(2)).required(),
} }
structure! { GeometryAABBNV<'a> "VkGeometryAABBNV", Some(StructureType::GEOMETRY_AABB_NV), by(None, &["VK_NV_ray_tracing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    aabb_data: BufferId = value("aabbData", Handle(BufferId::KIND)),
    num_aab_bs: u32 = value("numAABBs", U32),
    stride: u32 = value("stride", U32),
    offset: u64 = value("offset", U64),
} }
structure! { GeometryDataNV<'a> "VkGeometryDataNV", None, by(None, &["VK_NV_ray_tracing"]), {
    triangles: GeometryTrianglesNV<'a> = value("triangles", Struct(&GeometryTrianglesNV)),
    aabbs: GeometryAABBNV<'a> = value("aabbs", Struct(&GeometryAABBNV)),
} }
structure! { GeometryNV<'a> "VkGeometryNV", Some(StructureType::GEOMETRY_NV), by(None, &["VK_NV_ray_tracing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    geometry_type: GeometryTypeKHR = value("geometryType", Enum(GeometryTypeKHR::names)),
    geometry: GeometryDataNV<'a> = value("geometry", Struct(&GeometryDataNV)),
    flags: GeometryFlagsKHR = value("flags", Flags(GeometryFlagsKHR::names)),
} }
structure! { GeometryTrianglesNV<'a> "VkGeometryTrianglesNV", Some(StructureType::GEOMETRY_TRIANGLES_NV), by(None, &["VK_NV_ray_tracing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    vertex_data: BufferId = value("vertexData", Handle(BufferId::KIND)),
    vertex_offset: u64 = value("vertexOffset", U64),
    vertex_count: u32 = value("vertexCount", U32),
    vertex_stride: u64 = value("vertexStride", U64),
    vertex_format: Format = value("vertexFormat", Enum(Format::names)),
    index_data: BufferId = value("indexData", Handle(BufferId::KIND)),
    index_offset: u64 = value("indexOffset", U64),
    index_count: u32 = value("indexCount", U32),
    index_type: IndexType = value("indexType", Enum(IndexType::names)),
    transform_data: BufferId = value("transformData", Handle(BufferId::KIND)),
    transform_offset: u64 = value("transformOffset", U64),
} }
structure! { GetLatencyMarkerInfoNV<'a> "VkGetLatencyMarkerInfoNV", Some(StructureType::GET_LATENCY_MARKER_INFO_NV), by(None, &["VK_NV_low_latency2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    timing_count: u32 = value("timingCount", U32),
    timings: Array<'a, LatencyTimingsFrameReportNV<'a>> = array("pTimings", Struct(&LatencyTimingsFrameReportNV), InField(2)),
} }
structure! { GpaDeviceClockModeInfoAMD<'a> "VkGpaDeviceClockModeInfoAMD", Some(StructureType::GPA_DEVICE_CLOCK_MODE_INFO_AMD), by(None, &["VK_AMD_gpa_interface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    clock_mode: GpaDeviceClockModeAMD = value("clockMode", Enum(GpaDeviceClockModeAMD::names)),
    memory_clock_ratio_to_peak: f32 = value("memoryClockRatioToPeak", F32),
    engine_clock_ratio_to_peak: f32 = value("engineClockRatioToPeak", F32),
} }
structure! { GpaDeviceGetClockInfoAMD<'a> "VkGpaDeviceGetClockInfoAMD", Some(StructureType::GPA_DEVICE_GET_CLOCK_INFO_AMD), by(None, &["VK_AMD_gpa_interface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory_clock_ratio_to_peak: f32 = value("memoryClockRatioToPeak", F32),
    engine_clock_ratio_to_peak: f32 = value("engineClockRatioToPeak", F32),
    memory_clock_frequency: u32 = value("memoryClockFrequency", U32),
    engine_clock_frequency: u32 = value("engineClockFrequency", U32),
} }
structure! { GpaPerfBlockPropertiesAMD "VkGpaPerfBlockPropertiesAMD", None, by(None, &["VK_AMD_gpa_interface"]), {
    block_type: GpaPerfBlockAMD = value("blockType", Enum(GpaPerfBlockAMD::names)),
    flags: GpaPerfBlockPropertiesFlagsAMD = value("flags", Flags(GpaPerfBlockPropertiesFlagsAMD::names)),
    instance_count: u32 = value("instanceCount", U32),
    max_event_id: u32 = value("maxEventID", U32),
    max_global_only_counters: u32 = value("maxGlobalOnlyCounters", U32),
    max_global_shared_counters: u32 = value("maxGlobalSharedCounters", U32),
    max_streaming_counters: u32 = value("maxStreamingCounters", U32),
} }
structure! { GpaPerfCounterAMD "VkGpaPerfCounterAMD", None, by(None, &["VK_AMD_gpa_interface"]), {
    block_type: GpaPerfBlockAMD = value("blockType", Enum(GpaPerfBlockAMD::names)),
    block_instance: u32 = value("blockInstance", U32),
    event_id: u32 = value("eventID", U32),
} }
structure! { GpaSampleBeginInfoAMD<'a> "VkGpaSampleBeginInfoAMD", Some(StructureType::GPA_SAMPLE_BEGIN_INFO_AMD), by(None, &["VK_AMD_gpa_interface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    sample_type: GpaSampleTypeAMD = value("sampleType", Enum(GpaSampleTypeAMD::names)),
    sample_internal_operations: Bool = value("sampleInternalOperations", Bool32),
    cache_flush_on_counter_collection: Bool = value("cacheFlushOnCounterCollection", Bool32),
    sq_shader_mask_enable: Bool = value("sqShaderMaskEnable", Bool32),
    sq_shader_mask: GpaSqShaderStageFlagsAMD = value("sqShaderMask", Flags(GpaSqShaderStageFlagsAMD::names)),
    perf_counter_count: u32 = value("perfCounterCount", U32),
    perf_counters: Array<'a, GpaPerfCounterAMD> = array("pPerfCounters", Struct(&GpaPerfCounterAMD), InField(7)).required(),
    streaming_perf_trace_sample_interval: u32 = value("streamingPerfTraceSampleInterval", U32),
    perf_counter_device_memory_limit: u64 = value("perfCounterDeviceMemoryLimit", U64),
    sq_thread_trace_enable: Bool = value("sqThreadTraceEnable", Bool32),
    sq_thread_trace_suppress_instruction_tokens: Bool = value("sqThreadTraceSuppressInstructionTokens", Bool32),
    sq_thread_trace_device_memory_limit: u64 = value("sqThreadTraceDeviceMemoryLimit", U64),
    timing_pre_sample: PipelineStageFlags = value("timingPreSample", Flags(PipelineStageFlags::names)),
    timing_post_sample: PipelineStageFlags = value("timingPostSample", Flags(PipelineStageFlags::names)),
} }
structure! { GpaSessionCreateInfoAMD<'a> "VkGpaSessionCreateInfoAMD", Some(StructureType::GPA_SESSION_CREATE_INFO_AMD), by(None, &["VK_AMD_gpa_interface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    secondary_copy_source: GpaSessionIdAMD = value("secondaryCopySource", Handle(GpaSessionIdAMD::KIND)),
} }
structure! { GraphicsPipelineCreateInfo<'a> "VkGraphicsPipelineCreateInfo", Some(StructureType::GRAPHICS_PIPELINE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineCreateFlags = value("flags", Flags(PipelineCreateFlags::names)),
    stage_count: u32 = value("stageCount", U32),
    stages: Array<'a, PipelineShaderStageCreateInfo<'a>> = array("pStages", Struct(&PipelineShaderStageCreateInfo), InField(3)),
    vertex_input_state: Pointer<'a, PipelineVertexInputStateCreateInfo<'a>> = pointer("pVertexInputState", Struct(&PipelineVertexInputStateCreateInfo)),
    input_assembly_state: Pointer<'a, PipelineInputAssemblyStateCreateInfo<'a>> = pointer("pInputAssemblyState", Struct(&PipelineInputAssemblyStateCreateInfo)),
    tessellation_state: Pointer<'a, PipelineTessellationStateCreateInfo<'a>> = pointer("pTessellationState", Struct(&PipelineTessellationStateCreateInfo)),
    viewport_state: Pointer<'a, PipelineViewportStateCreateInfo<'a>> = pointer("pViewportState", Struct(&PipelineViewportStateCreateInfo)),
    rasterization_state: Pointer<'a, PipelineRasterizationStateCreateInfo<'a>> = pointer("pRasterizationState", Struct(&PipelineRasterizationStateCreateInfo)),
    multisample_state: Pointer<'a, PipelineMultisampleStateCreateInfo<'a>> = pointer("pMultisampleState", Struct(&PipelineMultisampleStateCreateInfo)),
    depth_stencil_state: Pointer<'a, PipelineDepthStencilStateCreateInfo<'a>> = pointer("pDepthStencilState", Struct(&PipelineDepthStencilStateCreateInfo)),
    color_blend_state: Pointer<'a, PipelineColorBlendStateCreateInfo<'a>> = pointer("pColorBlendState", Struct(&PipelineColorBlendStateCreateInfo)),
    dynamic_state: Pointer<'a, PipelineDynamicStateCreateInfo<'a>> = pointer("pDynamicState", Struct(&PipelineDynamicStateCreateInfo)),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)),
    render_pass: RenderPassId = value("renderPass", Handle(RenderPassId::KIND)),
    subpass: u32 = value("subpass", U32),
    base_pipeline_handle: PipelineId = value("basePipelineHandle", Handle(PipelineId::KIND)),
    base_pipeline_index: i32 = value("basePipelineIndex", I32),
} }
structure! { GraphicsPipelineLibraryCreateInfoEXT<'a> "VkGraphicsPipelineLibraryCreateInfoEXT", Some(StructureType::GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT), by(None, &["VK_EXT_graphics_pipeline_library"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: GraphicsPipelineLibraryFlagsEXT = value("flags", Flags(GraphicsPipelineLibraryFlagsEXT::names)),
} }
structure! { GraphicsPipelineShaderGroupsCreateInfoNV<'a> "VkGraphicsPipelineShaderGroupsCreateInfoNV", Some(StructureType::GRAPHICS_PIPELINE_SHADER_GROUPS_CREATE_INFO_NV), by(None, &["VK_NV_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    group_count: u32 = value("groupCount", U32),
    groups: Array<'a, GraphicsShaderGroupCreateInfoNV<'a>> = array("pGroups", Struct(&GraphicsShaderGroupCreateInfoNV), InField(2)).required(),
    pipeline_count: u32 = value("pipelineCount", U32),
    pipelines: Array<'a, PipelineId> = array("pPipelines", Handle(PipelineId::KIND), InField(4)).required(),
} }
structure! { GraphicsShaderGroupCreateInfoNV<'a> "VkGraphicsShaderGroupCreateInfoNV", Some(StructureType::GRAPHICS_SHADER_GROUP_CREATE_INFO_NV), by(None, &["VK_NV_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stage_count: u32 = value("stageCount", U32),
    stages: Array<'a, PipelineShaderStageCreateInfo<'a>> = array("pStages", Struct(&PipelineShaderStageCreateInfo), InField(2)).required(),
    vertex_input_state: Pointer<'a, PipelineVertexInputStateCreateInfo<'a>> = pointer("pVertexInputState", Struct(&PipelineVertexInputStateCreateInfo)),
    tessellation_state: Pointer<'a, PipelineTessellationStateCreateInfo<'a>> = pointer("pTessellationState", Struct(&PipelineTessellationStateCreateInfo)),
} }
structure! { HdrMetadataEXT<'a> "VkHdrMetadataEXT", Some(StructureType::HDR_METADATA_EXT), by(None, &["VK_EXT_hdr_metadata"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    display_primary_red: XYColorEXT = value("displayPrimaryRed", Struct(&XYColorEXT)),
    display_primary_green: XYColorEXT = value("displayPrimaryGreen", Struct(&XYColorEXT)),
    display_primary_blue: XYColorEXT = value("displayPrimaryBlue", Struct(&XYColorEXT)),
    white_point: XYColorEXT = value("whitePoint", Struct(&XYColorEXT)),
    max_luminance: f32 = value("maxLuminance", F32),
    min_luminance: f32 = value("minLuminance", F32),
    max_content_light_level: f32 = value("maxContentLightLevel", F32),
    max_frame_average_light_level: f32 = value("maxFrameAverageLightLevel", F32),
} }
structure! { HdrSmpteSt209450GOOGLE<'a> "VkHdrSmpteSt209450GOOGLE", Some(StructureType::HDR_SMPTE_ST_209450_GOOGLE), by(None, &["VK_GOOGLE_hdr_smpte_st_209450_metadata"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    metadata_size: usize = value("metadataSize", Size),
    metadata: Array<'a, u8> = array("pMetadata", U8, InField(2)).required(),
    power_preference: HdrSmpteSt209450PowerPreferenceGOOGLE = value("powerPreference", Enum(HdrSmpteSt209450PowerPreferenceGOOGLE::names)),
} }
structure! { HdrVividDynamicMetadataHUAWEI<'a> "VkHdrVividDynamicMetadataHUAWEI", Some(StructureType::HDR_VIVID_DYNAMIC_METADATA_HUAWEI), by(None, &["VK_HUAWEI_hdr_vivid"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    dynamic_metadata_size: usize = value("dynamicMetadataSize", Size),
    dynamic_metadata: Array<'a, u8> = array("pDynamicMetadata", U8, InField(2)).required(),
} }
structure! { HeadlessSurfaceCreateInfoEXT<'a> "VkHeadlessSurfaceCreateInfoEXT", Some(StructureType::HEADLESS_SURFACE_CREATE_INFO_EXT), by(None, &["VK_EXT_headless_surface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: HeadlessSurfaceCreateFlagsEXT = value("flags", Flags(HeadlessSurfaceCreateFlagsEXT::names)),
} }
structure! { HostAddressRangeConstEXT<'a> "VkHostAddressRangeConstEXT", None, by(None, &["VK_EXT_descriptor_heap"]), {
    address: Array<'a, u8> = array("address", U8, InField(1)).required(),
    size: usize = value("size", Size),
} }
structure! { HostAddressRangeEXT<'a> "VkHostAddressRangeEXT", None, by(None, &["VK_EXT_descriptor_heap"]), {
    address: Array<'a, u8> = array("address", U8, InField(1)).required(),
    size: usize = value("size", Size),
} }
structure! { HostImageCopyDevicePerformanceQuery<'a> "VkHostImageCopyDevicePerformanceQuery", Some(StructureType::HOST_IMAGE_COPY_DEVICE_PERFORMANCE_QUERY), by(Some(4), &["VK_EXT_host_image_copy"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    optimal_device_access: Bool = value("optimalDeviceAccess", Bool32),
    identical_memory_layout: Bool = value("identicalMemoryLayout", Bool32),
} }
structure! { HostImageLayoutTransitionInfo<'a> "VkHostImageLayoutTransitionInfo", Some(StructureType::HOST_IMAGE_LAYOUT_TRANSITION_INFO), by(Some(4), &["VK_EXT_host_image_copy"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    old_layout: ImageLayout = value("oldLayout", Enum(ImageLayout::names)),
    new_layout: ImageLayout = value("newLayout", Enum(ImageLayout::names)),
    subresource_range: ImageSubresourceRange = value("subresourceRange", Struct(&ImageSubresourceRange)),
} }
structure! { IOSSurfaceCreateInfoMVK<'a> "VkIOSSurfaceCreateInfoMVK", Some(StructureType::IOS_SURFACE_CREATE_INFO_MVK), by(None, &["VK_MVK_ios_surface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: IOSSurfaceCreateFlagsMVK = value("flags", Flags(IOSSurfaceCreateFlagsMVK::names)),
    view: Address = value("pView", Opaque),
} }
structure! { ImageAlignmentControlCreateInfoMESA<'a> "VkImageAlignmentControlCreateInfoMESA", Some(StructureType::IMAGE_ALIGNMENT_CONTROL_CREATE_INFO_MESA), by(None, &["VK_MESA_image_alignment_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    maximum_requested_alignment: u32 = value("maximumRequestedAlignment", U32),
} }
structure! { ImageBlit "VkImageBlit", None, by(Some(0), &[]), {
    src_subresource: ImageSubresourceLayers = value("srcSubresource", Struct(&ImageSubresourceLayers)),
    src_offsets: [Offset3D; 2] = fixed("srcOffsets", Struct(&Offset3D), 2, Always(2)),
    dst_subresource: ImageSubresourceLayers = value("dstSubresource", Struct(&ImageSubresourceLayers)),
    dst_offsets: [Offset3D; 2] = fixed("dstOffsets", Struct(&Offset3D), 2, Always(2)),
} }
structure! { ImageBlit2<'a> "VkImageBlit2", Some(StructureType::IMAGE_BLIT_2), by(Some(3), &["VK_KHR_copy_commands2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_subresource: ImageSubresourceLayers = value("srcSubresource", Struct(&ImageSubresourceLayers)),
    src_offsets: [Offset3D; 2] = fixed("srcOffsets", Struct(&Offset3D), 2, Always(2)),
    dst_subresource: ImageSubresourceLayers = value("dstSubresource", Struct(&ImageSubresourceLayers)),
    dst_offsets: [Offset3D; 2] = fixed("dstOffsets", Struct(&Offset3D), 2, Always(2)),
} }
structure! { ImageCaptureDescriptorDataInfoEXT<'a> "VkImageCaptureDescriptorDataInfoEXT", Some(StructureType::IMAGE_CAPTURE_DESCRIPTOR_DATA_INFO_EXT), by(None, &["VK_EXT_descriptor_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
} }
structure! { ImageCompressionControlEXT<'a> "VkImageCompressionControlEXT", Some(StructureType::IMAGE_COMPRESSION_CONTROL_EXT), by(None, &["VK_EXT_image_compression_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: ImageCompressionFlagsEXT = value("flags", Flags(ImageCompressionFlagsEXT::names)),
    compression_control_plane_count: u32 = value("compressionControlPlaneCount", U32),
    fixed_rate_flags: Array<'a, ImageCompressionFixedRateFlagsEXT> = array("pFixedRateFlags", Flags(ImageCompressionFixedRateFlagsEXT::names), InField(3)),
} }
structure! { ImageCompressionPropertiesEXT<'a> "VkImageCompressionPropertiesEXT", Some(StructureType::IMAGE_COMPRESSION_PROPERTIES_EXT), by(None, &["VK_EXT_image_compression_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_compression_flags: ImageCompressionFlagsEXT = value("imageCompressionFlags", Flags(ImageCompressionFlagsEXT::names)),
    image_compression_fixed_rate_flags: ImageCompressionFixedRateFlagsEXT = value("imageCompressionFixedRateFlags", Flags(ImageCompressionFixedRateFlagsEXT::names)),
} }
structure! { ImageConstraintsInfoFUCHSIA<'a> "VkImageConstraintsInfoFUCHSIA", Some(StructureType::IMAGE_CONSTRAINTS_INFO_FUCHSIA), by(None, &["VK_FUCHSIA_buffer_collection"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    format_constraints_count: u32 = value("formatConstraintsCount", U32),
    format_constraints: Array<'a, ImageFormatConstraintsInfoFUCHSIA<'a>> = array("pFormatConstraints", Struct(&ImageFormatConstraintsInfoFUCHSIA), InField(2)).required(),
    buffer_collection_constraints: BufferCollectionConstraintsInfoFUCHSIA<'a> = value("bufferCollectionConstraints", Struct(&BufferCollectionConstraintsInfoFUCHSIA)),
    flags: ImageConstraintsInfoFlagsFUCHSIA = value("flags", Flags(ImageConstraintsInfoFlagsFUCHSIA::names)),
} }
structure! { ImageCopy "VkImageCopy", None, by(Some(0), &[]), {
    src_subresource: ImageSubresourceLayers = value("srcSubresource", Struct(&ImageSubresourceLayers)),
    src_offset: Offset3D = value("srcOffset", Struct(&Offset3D)),
    dst_subresource: ImageSubresourceLayers = value("dstSubresource", Struct(&ImageSubresourceLayers)),
    dst_offset: Offset3D = value("dstOffset", Struct(&Offset3D)),
    extent: Extent3D = value("extent", Struct(&Extent3D)),
} }
structure! { ImageCopy2<'a> "VkImageCopy2", Some(StructureType::IMAGE_COPY_2), by(Some(3), &["VK_KHR_copy_commands2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_subresource: ImageSubresourceLayers = value("srcSubresource", Struct(&ImageSubresourceLayers)),
    src_offset: Offset3D = value("srcOffset", Struct(&Offset3D)),
    dst_subresource: ImageSubresourceLayers = value("dstSubresource", Struct(&ImageSubresourceLayers)),
    dst_offset: Offset3D = value("dstOffset", Struct(&Offset3D)),
    extent: Extent3D = value("extent", Struct(&Extent3D)),
} }
structure! { ImageCreateFlags2CreateInfoKHR<'a> "VkImageCreateFlags2CreateInfoKHR", Some(StructureType::IMAGE_CREATE_FLAGS_2_CREATE_INFO_KHR), by(None, &["VK_KHR_extended_flags"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: ImageCreateFlags2KHR = value("flags", Flags64(ImageCreateFlags2KHR::names)),
} }
structure! { ImageCreateInfo<'a> "VkImageCreateInfo", Some(StructureType::IMAGE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: ImageCreateFlags = value("flags", Flags(ImageCreateFlags::names)),
    image_type: ImageType = value("imageType", Enum(ImageType::names)),
    format: Format = value("format", Enum(Format::names)),
    extent: Extent3D = value("extent", Struct(&Extent3D)),
    mip_levels: u32 = value("mipLevels", U32),
    array_layers: u32 = value("arrayLayers", U32),
    samples: SampleCountFlags = value("samples", Enum(SampleCountFlags::names)),
    tiling: ImageTiling = value("tiling", Enum(ImageTiling::names)),
    usage: ImageUsageFlags = value("usage", Flags(ImageUsageFlags::names)),
    sharing_mode: SharingMode = value("sharingMode", Enum(SharingMode::names)),
    queue_family_index_count: u32 = value("queueFamilyIndexCount", U32),
    queue_family_indices: Array<'a, u32> = array("pQueueFamilyIndices", U32, InField(12)),
    initial_layout: ImageLayout = value("initialLayout", Enum(ImageLayout::names)),
} }
structure! { ImageDescriptorInfoEXT<'a> "VkImageDescriptorInfoEXT", Some(StructureType::IMAGE_DESCRIPTOR_INFO_EXT), by(None, &["VK_EXT_descriptor_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    view: Pointer<'a, ImageViewCreateInfo<'a>> = pointer("pView", Struct(&ImageViewCreateInfo)).required(),
    layout: ImageLayout = value("layout", Enum(ImageLayout::names)),
} }
structure! { ImageDrmFormatModifierExplicitCreateInfoEXT<'a> "VkImageDrmFormatModifierExplicitCreateInfoEXT", Some(StructureType::IMAGE_DRM_FORMAT_MODIFIER_EXPLICIT_CREATE_INFO_EXT), by(None, &["VK_EXT_image_drm_format_modifier"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    drm_format_modifier: u64 = value("drmFormatModifier", U64),
    drm_format_modifier_plane_count: u32 = value("drmFormatModifierPlaneCount", U32),
    plane_layouts: Array<'a, SubresourceLayout> = array("pPlaneLayouts", Struct(&SubresourceLayout), InField(3)).required(),
} }
structure! { ImageDrmFormatModifierListCreateInfoEXT<'a> "VkImageDrmFormatModifierListCreateInfoEXT", Some(StructureType::IMAGE_DRM_FORMAT_MODIFIER_LIST_CREATE_INFO_EXT), by(None, &["VK_EXT_image_drm_format_modifier"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    drm_format_modifier_count: u32 = value("drmFormatModifierCount", U32),
    drm_format_modifiers: Array<'a, u64> = array("pDrmFormatModifiers", U64, InField(2)).required(),
} }
structure! { ImageDrmFormatModifierPropertiesEXT<'a> "VkImageDrmFormatModifierPropertiesEXT", Some(StructureType::IMAGE_DRM_FORMAT_MODIFIER_PROPERTIES_EXT), by(None, &["VK_EXT_image_drm_format_modifier"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    drm_format_modifier: u64 = value("drmFormatModifier", U64),
} }
structure! { ImageFormatConstraintsInfoFUCHSIA<'a> "VkImageFormatConstraintsInfoFUCHSIA", Some(StructureType::IMAGE_FORMAT_CONSTRAINTS_INFO_FUCHSIA), by(None, &["VK_FUCHSIA_buffer_collection"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_create_info: ImageCreateInfo<'a> = value("imageCreateInfo", Struct(&ImageCreateInfo)),
    required_format_features: FormatFeatureFlags = value("requiredFormatFeatures", Flags(FormatFeatureFlags::names)),
    flags: ImageFormatConstraintsFlagsFUCHSIA = value("flags", Flags(ImageFormatConstraintsFlagsFUCHSIA::names)),
    sysmem_pixel_format: u64 = value("sysmemPixelFormat", U64),
    color_space_count: u32 = value("colorSpaceCount", U32),
    color_spaces: Array<'a, SysmemColorSpaceFUCHSIA<'a>> = array("pColorSpaces", Struct(&SysmemColorSpaceFUCHSIA), InField(6)).required(),
} }
structure! { ImageFormatListCreateInfo<'a> "VkImageFormatListCreateInfo", Some(StructureType::IMAGE_FORMAT_LIST_CREATE_INFO), by(Some(2), &["VK_KHR_image_format_list"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    view_format_count: u32 = value("viewFormatCount", U32),
    view_formats: Array<'a, Format> = array("pViewFormats", Enum(Format::names), InField(2)).required(),
} }
structure! { ImageFormatProperties "VkImageFormatProperties", None, by(Some(0), &[]), {
    max_extent: Extent3D = value("maxExtent", Struct(&Extent3D)),
    max_mip_levels: u32 = value("maxMipLevels", U32),
    max_array_layers: u32 = value("maxArrayLayers", U32),
    sample_counts: SampleCountFlags = value("sampleCounts", Flags(SampleCountFlags::names)),
    max_resource_size: u64 = value("maxResourceSize", U64),
} }
structure! { ImageFormatProperties2<'a> "VkImageFormatProperties2", Some(StructureType::IMAGE_FORMAT_PROPERTIES_2), by(Some(1), &["VK_KHR_get_physical_device_properties2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_format_properties: ImageFormatProperties = value("imageFormatProperties", Struct(&ImageFormatProperties)),
} }
structure! { ImageMemoryBarrier<'a> "VkImageMemoryBarrier", Some(StructureType::IMAGE_MEMORY_BARRIER), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_access_mask: AccessFlags = value("srcAccessMask", Flags(AccessFlags::names)),
    dst_access_mask: AccessFlags = value("dstAccessMask", Flags(AccessFlags::names)),
    old_layout: ImageLayout = value("oldLayout", Enum(ImageLayout::names)),
    new_layout: ImageLayout = value("newLayout", Enum(ImageLayout::names)),
    src_queue_family_index: u32 = value("srcQueueFamilyIndex", U32),
    dst_queue_family_index: u32 = value("dstQueueFamilyIndex", U32),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    subresource_range: ImageSubresourceRange = value("subresourceRange", Struct(&ImageSubresourceRange)),
} }
structure! { ImageMemoryBarrier2<'a> "VkImageMemoryBarrier2", Some(StructureType::IMAGE_MEMORY_BARRIER_2), by(Some(3), &["VK_KHR_synchronization2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_stage_mask: PipelineStageFlags2 = value("srcStageMask", Flags64(PipelineStageFlags2::names)),
    src_access_mask: AccessFlags2 = value("srcAccessMask", Flags64(AccessFlags2::names)),
    dst_stage_mask: PipelineStageFlags2 = value("dstStageMask", Flags64(PipelineStageFlags2::names)),
    dst_access_mask: AccessFlags2 = value("dstAccessMask", Flags64(AccessFlags2::names)),
    old_layout: ImageLayout = value("oldLayout", Enum(ImageLayout::names)),
    new_layout: ImageLayout = value("newLayout", Enum(ImageLayout::names)),
    src_queue_family_index: u32 = value("srcQueueFamilyIndex", U32),
    dst_queue_family_index: u32 = value("dstQueueFamilyIndex", U32),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    subresource_range: ImageSubresourceRange = value("subresourceRange", Struct(&ImageSubresourceRange)),
} }
structure! { ImageMemoryRequirementsInfo2<'a> "VkImageMemoryRequirementsInfo2", Some(StructureType::IMAGE_MEMORY_REQUIREMENTS_INFO_2), by(Some(1), &["VK_KHR_get_memory_requirements2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
} }
structure! { ImagePipeSurfaceCreateInfoFUCHSIA<'a> "VkImagePipeSurfaceCreateInfoFUCHSIA", Some(StructureType::IMAGEPIPE_SURFACE_CREATE_INFO_FUCHSIA), by(None, &["VK_FUCHSIA_imagepipe_surface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: ImagePipeSurfaceCreateFlagsFUCHSIA = value("flags", Flags(ImagePipeSurfaceCreateFlagsFUCHSIA::names)),
    image_pipe_handle: u32 = value("imagePipeHandle", U32),
} }
structure! { ImagePlaneMemoryRequirementsInfo<'a> "VkImagePlaneMemoryRequirementsInfo", Some(StructureType::IMAGE_PLANE_MEMORY_REQUIREMENTS_INFO), by(Some(1), &["VK_KHR_sampler_ycbcr_conversion"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    plane_aspect: ImageAspectFlags = value("planeAspect", Enum(ImageAspectFlags::names)),
} }
structure! { ImageResolve "VkImageResolve", None, by(Some(0), &[]), {
    src_subresource: ImageSubresourceLayers = value("srcSubresource", Struct(&ImageSubresourceLayers)),
    src_offset: Offset3D = value("srcOffset", Struct(&Offset3D)),
    dst_subresource: ImageSubresourceLayers = value("dstSubresource", Struct(&ImageSubresourceLayers)),
    dst_offset: Offset3D = value("dstOffset", Struct(&Offset3D)),
    extent: Extent3D = value("extent", Struct(&Extent3D)),
} }
structure! { ImageResolve2<'a> "VkImageResolve2", Some(StructureType::IMAGE_RESOLVE_2), by(Some(3), &["VK_KHR_copy_commands2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_subresource: ImageSubresourceLayers = value("srcSubresource", Struct(&ImageSubresourceLayers)),
    src_offset: Offset3D = value("srcOffset", Struct(&Offset3D)),
    dst_subresource: ImageSubresourceLayers = value("dstSubresource", Struct(&ImageSubresourceLayers)),
    dst_offset: Offset3D = value("dstOffset", Struct(&Offset3D)),
    extent: Extent3D = value("extent", Struct(&Extent3D)),
} }
structure! { ImageSparseMemoryRequirementsInfo2<'a> "VkImageSparseMemoryRequirementsInfo2", Some(StructureType::IMAGE_SPARSE_MEMORY_REQUIREMENTS_INFO_2), by(Some(1), &["VK_KHR_get_memory_requirements2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
} }
structure! { ImageStencilUsage2CreateInfoKHR<'a> "VkImageStencilUsage2CreateInfoKHR", Some(StructureType::IMAGE_STENCIL_USAGE_2_CREATE_INFO_KHR), by(None, &["VK_KHR_extended_flags"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stencil_usage: ImageUsageFlags2KHR = value("stencilUsage", Flags64(ImageUsageFlags2KHR::names)),
} }
structure! { ImageStencilUsageCreateInfo<'a> "VkImageStencilUsageCreateInfo", Some(StructureType::IMAGE_STENCIL_USAGE_CREATE_INFO), by(Some(2), &["VK_EXT_separate_stencil_usage"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stencil_usage: ImageUsageFlags = value("stencilUsage", Flags(ImageUsageFlags::names)),
} }
structure! { ImageSubresource "VkImageSubresource", None, by(Some(0), &[]), {
    aspect_mask: ImageAspectFlags = value("aspectMask", Flags(ImageAspectFlags::names)),
    mip_level: u32 = value("mipLevel", U32),
    array_layer: u32 = value("arrayLayer", U32),
} }
structure! { ImageSubresource2<'a> "VkImageSubresource2", Some(StructureType::IMAGE_SUBRESOURCE_2), by(Some(4), &["VK_EXT_host_image_copy", "VK_EXT_image_compression_control", "VK_KHR_maintenance5"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_subresource: ImageSubresource = value("imageSubresource", Struct(&ImageSubresource)),
} }
structure! { ImageSubresourceLayers "VkImageSubresourceLayers", None, by(Some(0), &[]), {
    aspect_mask: ImageAspectFlags = value("aspectMask", Flags(ImageAspectFlags::names)),
    mip_level: u32 = value("mipLevel", U32),
    base_array_layer: u32 = value("baseArrayLayer", U32),
    layer_count: u32 = value("layerCount", U32),
} }
structure! { ImageSubresourceRange "VkImageSubresourceRange", None, by(Some(0), &[]), {
    aspect_mask: ImageAspectFlags = value("aspectMask", Flags(ImageAspectFlags::names)),
    base_mip_level: u32 = value("baseMipLevel", U32),
    level_count: u32 = value("levelCount", U32),
    base_array_layer: u32 = value("baseArrayLayer", U32),
    layer_count: u32 = value("layerCount", U32),
} }
structure! { ImageSwapchainCreateInfoKHR<'a> "VkImageSwapchainCreateInfoKHR", Some(StructureType::IMAGE_SWAPCHAIN_CREATE_INFO_KHR), by(None, &["VK_KHR_device_group", "VK_KHR_swapchain"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)),
} }
structure! { ImageTilingControlCreateInfoEXT<'a> "VkImageTilingControlCreateInfoEXT", Some(StructureType::IMAGE_TILING_CONTROL_CREATE_INFO_EXT), by(None, &["VK_EXT_image_tiling_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tiling_control: ImageTilingControlEXT = value("tilingControl", Enum(ImageTilingControlEXT::names)),
} }
structure! { ImageToMemoryCopy<'a> "VkImageToMemoryCopy", Some(StructureType::IMAGE_TO_MEMORY_COPY), by(Some(4), &["VK_EXT_host_image_copy"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    host_pointer: Address = value("pHostPointer", Opaque),
    memory_row_length: u32 = value("memoryRowLength", U32),
    memory_image_height: u32 = value("memoryImageHeight", U32),
    image_subresource: ImageSubresourceLayers = value("imageSubresource", Struct(&ImageSubresourceLayers)),
    image_offset: Offset3D = value("imageOffset", Struct(&Offset3D)),
    image_extent: Extent3D = value("imageExtent", Struct(&Extent3D)),
} }
structure! { ImageUsageFlags2CreateInfoKHR<'a> "VkImageUsageFlags2CreateInfoKHR", Some(StructureType::IMAGE_USAGE_FLAGS_2_CREATE_INFO_KHR), by(None, &["VK_KHR_extended_flags"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    usage: ImageUsageFlags2KHR = value("usage", Flags64(ImageUsageFlags2KHR::names)),
} }
structure! { ImageViewASTCDecodeModeEXT<'a> "VkImageViewASTCDecodeModeEXT", Some(StructureType::IMAGE_VIEW_ASTC_DECODE_MODE_EXT), by(None, &["VK_EXT_astc_decode_mode"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    decode_mode: Format = value("decodeMode", Enum(Format::names)),
} }
structure! { ImageViewAddressPropertiesNVX<'a> "VkImageViewAddressPropertiesNVX", Some(StructureType::IMAGE_VIEW_ADDRESS_PROPERTIES_NVX), by(None, &["VK_NVX_image_view_handle"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_address: u64 = value("deviceAddress", DeviceAddress),
    size: u64 = value("size", U64),
} }
structure! { ImageViewCaptureDescriptorDataInfoEXT<'a> "VkImageViewCaptureDescriptorDataInfoEXT", Some(StructureType::IMAGE_VIEW_CAPTURE_DESCRIPTOR_DATA_INFO_EXT), by(None, &["VK_EXT_descriptor_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_view: ImageViewId = value("imageView", Handle(ImageViewId::KIND)).required(),
} }
structure! { ImageViewCreateInfo<'a> "VkImageViewCreateInfo", Some(StructureType::IMAGE_VIEW_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: ImageViewCreateFlags = value("flags", Flags(ImageViewCreateFlags::names)),
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    view_type: ImageViewType = value("viewType", Enum(ImageViewType::names)),
    format: Format = value("format", Enum(Format::names)),
    components: ComponentMapping = value("components", Struct(&ComponentMapping)),
    subresource_range: ImageSubresourceRange = value("subresourceRange", Struct(&ImageSubresourceRange)),
} }
structure! { ImageViewHandleInfoNVX<'a> "VkImageViewHandleInfoNVX", Some(StructureType::IMAGE_VIEW_HANDLE_INFO_NVX), by(None, &["VK_NVX_image_view_handle"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_view: ImageViewId = value("imageView", Handle(ImageViewId::KIND)).required(),
    descriptor_type: DescriptorType = value("descriptorType", Enum(DescriptorType::names)),
    sampler: SamplerId = value("sampler", Handle(SamplerId::KIND)),
} }
structure! { ImageViewMinLodCreateInfoEXT<'a> "VkImageViewMinLodCreateInfoEXT", Some(StructureType::IMAGE_VIEW_MIN_LOD_CREATE_INFO_EXT), by(None, &["VK_EXT_image_view_min_lod"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    min_lod: f32 = value("minLod", F32),
} }
structure! { ImageViewSampleWeightCreateInfoQCOM<'a> "VkImageViewSampleWeightCreateInfoQCOM", Some(StructureType::IMAGE_VIEW_SAMPLE_WEIGHT_CREATE_INFO_QCOM), by(None, &["VK_QCOM_image_processing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    filter_center: Offset2D = value("filterCenter", Struct(&Offset2D)),
    filter_size: Extent2D = value("filterSize", Struct(&Extent2D)),
    num_phases: u32 = value("numPhases", U32),
} }
structure! { ImageViewSlicedCreateInfoEXT<'a> "VkImageViewSlicedCreateInfoEXT", Some(StructureType::IMAGE_VIEW_SLICED_CREATE_INFO_EXT), by(None, &["VK_EXT_image_sliced_view_of_3d"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    slice_offset: u32 = value("sliceOffset", U32),
    slice_count: u32 = value("sliceCount", U32),
} }
structure! { ImageViewUsage2CreateInfoKHR<'a> "VkImageViewUsage2CreateInfoKHR", Some(StructureType::IMAGE_VIEW_USAGE_2_CREATE_INFO_KHR), by(None, &["VK_KHR_extended_flags"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    usage: ImageUsageFlags2KHR = value("usage", Flags64(ImageUsageFlags2KHR::names)),
} }
structure! { ImageViewUsageCreateInfo<'a> "VkImageViewUsageCreateInfo", Some(StructureType::IMAGE_VIEW_USAGE_CREATE_INFO), by(Some(1), &["VK_KHR_maintenance2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    usage: ImageUsageFlags = value("usage", Flags(ImageUsageFlags::names)),
} }
structure! { ImportAndroidHardwareBufferInfoANDROID<'a> "VkImportAndroidHardwareBufferInfoANDROID", Some(StructureType::IMPORT_ANDROID_HARDWARE_BUFFER_INFO_ANDROID), by(None, &["VK_ANDROID_external_memory_android_hardware_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    buffer: Address = value("buffer", Opaque),
} }
structure! { ImportFenceFdInfoKHR<'a> "VkImportFenceFdInfoKHR", Some(StructureType::IMPORT_FENCE_FD_INFO_KHR), by(None, &["VK_KHR_external_fence_fd"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    fence: FenceId = value("fence", Handle(FenceId::KIND)).required(),
    flags: FenceImportFlags = value("flags", Flags(FenceImportFlags::names)),
    handle_type: ExternalFenceHandleTypeFlags = value("handleType", Enum(ExternalFenceHandleTypeFlags::names)),
    fd: i32 = value("fd", I32),
} }
structure! { ImportFenceWin32HandleInfoKHR<'a> "VkImportFenceWin32HandleInfoKHR", Some(StructureType::IMPORT_FENCE_WIN32_HANDLE_INFO_KHR), by(None, &["VK_KHR_external_fence_win32"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    fence: FenceId = value("fence", Handle(FenceId::KIND)).required(),
    flags: FenceImportFlags = value("flags", Flags(FenceImportFlags::names)),
    handle_type: ExternalFenceHandleTypeFlags = value("handleType", Enum(ExternalFenceHandleTypeFlags::names)),
    handle: Address = value("handle", Opaque),
    name: Address = value("name", Opaque),
} }
structure! { ImportMemoryBufferCollectionFUCHSIA<'a> "VkImportMemoryBufferCollectionFUCHSIA", Some(StructureType::IMPORT_MEMORY_BUFFER_COLLECTION_FUCHSIA), by(None, &["VK_FUCHSIA_buffer_collection"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    collection: BufferCollectionIdFUCHSIA = value("collection", Handle(BufferCollectionIdFUCHSIA::KIND)).required(),
    index: u32 = value("index", U32),
} }
structure! { ImportMemoryFdInfoKHR<'a> "VkImportMemoryFdInfoKHR", Some(StructureType::IMPORT_MEMORY_FD_INFO_KHR), by(None, &["VK_KHR_external_memory_fd"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
    fd: i32 = value("fd", I32),
} }
structure! { ImportMemoryHostPointerInfoEXT<'a> "VkImportMemoryHostPointerInfoEXT", Some(StructureType::IMPORT_MEMORY_HOST_POINTER_INFO_EXT), by(None, &["VK_EXT_external_memory_host"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
    host_pointer: Address = value("pHostPointer", Opaque),
} }
structure! { ImportMemoryMetalHandleInfoEXT<'a> "VkImportMemoryMetalHandleInfoEXT", Some(StructureType::IMPORT_MEMORY_METAL_HANDLE_INFO_EXT), by(None, &["VK_EXT_external_memory_metal"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
    handle: Address = value("handle", Opaque),
} }
structure! { ImportMemoryWin32HandleInfoKHR<'a> "VkImportMemoryWin32HandleInfoKHR", Some(StructureType::IMPORT_MEMORY_WIN32_HANDLE_INFO_KHR), by(None, &["VK_KHR_external_memory_win32"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
    handle: Address = value("handle", Opaque),
    name: Address = value("name", Opaque),
} }
structure! { ImportMemoryWin32HandleInfoNV<'a> "VkImportMemoryWin32HandleInfoNV", Some(StructureType::IMPORT_MEMORY_WIN32_HANDLE_INFO_NV), by(None, &["VK_NV_external_memory_win32"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_type: ExternalMemoryHandleTypeFlagsNV = value("handleType", Flags(ExternalMemoryHandleTypeFlagsNV::names)),
    handle: Address = value("handle", Opaque),
} }
structure! { ImportMemoryZirconHandleInfoFUCHSIA<'a> "VkImportMemoryZirconHandleInfoFUCHSIA", Some(StructureType::IMPORT_MEMORY_ZIRCON_HANDLE_INFO_FUCHSIA), by(None, &["VK_FUCHSIA_external_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
    handle: u32 = value("handle", U32),
} }
structure! { ImportMetalBufferInfoEXT<'a> "VkImportMetalBufferInfoEXT", Some(StructureType::IMPORT_METAL_BUFFER_INFO_EXT), by(None, &["VK_EXT_metal_objects"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    mtl_buffer: Address = value("mtlBuffer", Opaque),
} }
structure! { ImportMetalIOSurfaceInfoEXT<'a> "VkImportMetalIOSurfaceInfoEXT", Some(StructureType::IMPORT_METAL_IO_SURFACE_INFO_EXT), by(None, &["VK_EXT_metal_objects"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    io_surface: Address = value("ioSurface", Opaque),
} }
structure! { ImportMetalSharedEventInfoEXT<'a> "VkImportMetalSharedEventInfoEXT", Some(StructureType::IMPORT_METAL_SHARED_EVENT_INFO_EXT), by(None, &["VK_EXT_metal_objects"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    mtl_shared_event: Address = value("mtlSharedEvent", Opaque),
} }
structure! { ImportMetalTextureInfoEXT<'a> "VkImportMetalTextureInfoEXT", Some(StructureType::IMPORT_METAL_TEXTURE_INFO_EXT), by(None, &["VK_EXT_metal_objects"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    plane: ImageAspectFlags = value("plane", Enum(ImageAspectFlags::names)),
    mtl_texture: Address = value("mtlTexture", Opaque),
} }
structure! { ImportNativeBufferInfoOHOS<'a> "VkImportNativeBufferInfoOHOS", Some(StructureType::IMPORT_NATIVE_BUFFER_INFO_OHOS), by(None, &["VK_OHOS_external_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    buffer: Address = value("buffer", Opaque),
} }
structure! { ImportScreenBufferInfoQNX<'a> "VkImportScreenBufferInfoQNX", Some(StructureType::IMPORT_SCREEN_BUFFER_INFO_QNX), by(None, &["VK_QNX_external_memory_screen_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    buffer: Address = value("buffer", Opaque),
} }
structure! { ImportSemaphoreFdInfoKHR<'a> "VkImportSemaphoreFdInfoKHR", Some(StructureType::IMPORT_SEMAPHORE_FD_INFO_KHR), by(None, &["VK_KHR_external_semaphore_fd"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    semaphore: SemaphoreId = value("semaphore", Handle(SemaphoreId::KIND)).required(),
    flags: SemaphoreImportFlags = value("flags", Flags(SemaphoreImportFlags::names)),
    handle_type: ExternalSemaphoreHandleTypeFlags = value("handleType", Enum(ExternalSemaphoreHandleTypeFlags::names)),
    fd: i32 = value("fd", I32),
} }
structure! { ImportSemaphoreWin32HandleInfoKHR<'a> "VkImportSemaphoreWin32HandleInfoKHR", Some(StructureType::IMPORT_SEMAPHORE_WIN32_HANDLE_INFO_KHR), by(None, &["VK_KHR_external_semaphore_win32"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    semaphore: SemaphoreId = value("semaphore", Handle(SemaphoreId::KIND)).required(),
    flags: SemaphoreImportFlags = value("flags", Flags(SemaphoreImportFlags::names)),
    handle_type: ExternalSemaphoreHandleTypeFlags = value("handleType", Enum(ExternalSemaphoreHandleTypeFlags::names)),
    handle: Address = value("handle", Opaque),
    name: Address = value("name", Opaque),
} }
structure! { ImportSemaphoreZirconHandleInfoFUCHSIA<'a> "VkImportSemaphoreZirconHandleInfoFUCHSIA", Some(StructureType::IMPORT_SEMAPHORE_ZIRCON_HANDLE_INFO_FUCHSIA), by(None, &["VK_FUCHSIA_external_semaphore"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    semaphore: SemaphoreId = value("semaphore", Handle(SemaphoreId::KIND)).required(),
    flags: SemaphoreImportFlags = value("flags", Flags(SemaphoreImportFlags::names)),
    handle_type: ExternalSemaphoreHandleTypeFlags = value("handleType", Enum(ExternalSemaphoreHandleTypeFlags::names)),
    zircon_handle: u32 = value("zirconHandle", U32),
} }
structure! { IndirectCommandsExecutionSetTokenEXT "VkIndirectCommandsExecutionSetTokenEXT", None, by(None, &["VK_EXT_device_generated_commands"]), {
    ty: IndirectExecutionSetInfoTypeEXT = value("type", Enum(IndirectExecutionSetInfoTypeEXT::names)),
    shader_stages: ShaderStageFlags = value("shaderStages", Flags(ShaderStageFlags::names)),
} }
structure! { IndirectCommandsIndexBufferTokenEXT "VkIndirectCommandsIndexBufferTokenEXT", None, by(None, &["VK_EXT_device_generated_commands"]), {
    mode: IndirectCommandsInputModeFlagsEXT = value("mode", Enum(IndirectCommandsInputModeFlagsEXT::names)),
} }
structure! { IndirectCommandsLayoutCreateInfoEXT<'a> "VkIndirectCommandsLayoutCreateInfoEXT", Some(StructureType::INDIRECT_COMMANDS_LAYOUT_CREATE_INFO_EXT), by(None, &["VK_EXT_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: IndirectCommandsLayoutUsageFlagsEXT = value("flags", Flags(IndirectCommandsLayoutUsageFlagsEXT::names)),
    shader_stages: ShaderStageFlags = value("shaderStages", Flags(ShaderStageFlags::names)),
    indirect_stride: u32 = value("indirectStride", U32),
    pipeline_layout: PipelineLayoutId = value("pipelineLayout", Handle(PipelineLayoutId::KIND)),
    token_count: u32 = value("tokenCount", U32),
    tokens: Array<'a, IndirectCommandsLayoutTokenEXT<'a>> = array("pTokens", Struct(&IndirectCommandsLayoutTokenEXT), InField(6)).required(),
} }
structure! { IndirectCommandsLayoutCreateInfoNV<'a> "VkIndirectCommandsLayoutCreateInfoNV", Some(StructureType::INDIRECT_COMMANDS_LAYOUT_CREATE_INFO_NV), by(None, &["VK_NV_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: IndirectCommandsLayoutUsageFlagsNV = value("flags", Flags(IndirectCommandsLayoutUsageFlagsNV::names)),
    pipeline_bind_point: PipelineBindPoint = value("pipelineBindPoint", Enum(PipelineBindPoint::names)),
    token_count: u32 = value("tokenCount", U32),
    tokens: Array<'a, IndirectCommandsLayoutTokenNV<'a>> = array("pTokens", Struct(&IndirectCommandsLayoutTokenNV), InField(4)).required(),
    stream_count: u32 = value("streamCount", U32),
    stream_strides: Array<'a, u32> = array("pStreamStrides", U32, InField(6)).required(),
} }
structure! { IndirectCommandsLayoutPushDataTokenNV<'a> "VkIndirectCommandsLayoutPushDataTokenNV", Some(StructureType::INDIRECT_COMMANDS_LAYOUT_PUSH_DATA_TOKEN_NV), by(None, &["VK_EXT_descriptor_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    push_data_offset: u32 = value("pushDataOffset", U32),
    push_data_size: u32 = value("pushDataSize", U32),
} }
structure! { IndirectCommandsLayoutTokenEXT<'a> "VkIndirectCommandsLayoutTokenEXT", Some(StructureType::INDIRECT_COMMANDS_LAYOUT_TOKEN_EXT), by(None, &["VK_EXT_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ty: IndirectCommandsTokenTypeEXT = value("type", Enum(IndirectCommandsTokenTypeEXT::names)),
    data: IndirectCommandsTokenDataEXT<'a> = value("data", Selected(&IndirectCommandsTokenDataEXT, 2)),
    offset: u32 = value("offset", U32),
} }
structure! { IndirectCommandsLayoutTokenNV<'a> "VkIndirectCommandsLayoutTokenNV", Some(StructureType::INDIRECT_COMMANDS_LAYOUT_TOKEN_NV), by(None, &["VK_NV_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    token_type: IndirectCommandsTokenTypeNV = value("tokenType", Enum(IndirectCommandsTokenTypeNV::names)),
    stream: u32 = value("stream", U32),
    offset: u32 = value("offset", U32),
    vertex_binding_unit: u32 = value("vertexBindingUnit", U32),
    vertex_dynamic_stride: Bool = value("vertexDynamicStride", Bool32),
    pushconstant_pipeline_layout: PipelineLayoutId = value("pushconstantPipelineLayout", Handle(PipelineLayoutId::KIND)),
    pushconstant_shader_stage_flags: ShaderStageFlags = value("pushconstantShaderStageFlags", Flags(ShaderStageFlags::names)),
    pushconstant_offset: u32 = value("pushconstantOffset", U32),
    pushconstant_size: u32 = value("pushconstantSize", U32),
    indirect_state_flags: IndirectStateFlagsNV = value("indirectStateFlags", Flags(IndirectStateFlagsNV::names)),
    index_type_count: u32 = value("indexTypeCount", U32),
    index_types: Array<'a, IndexType> = array("pIndexTypes", Enum(IndexType::names), InField(12)).required(),
    index_type_values: Array<'a, u32> = array("pIndexTypeValues", U32, InField(12)).required(),
} }
structure! { IndirectCommandsPushConstantTokenEXT "VkIndirectCommandsPushConstantTokenEXT", None, by(None, &["VK_EXT_device_generated_commands"]), {
    update_range: PushConstantRange = value("updateRange", Struct(&PushConstantRange)),
} }
structure! { IndirectCommandsStreamNV "VkIndirectCommandsStreamNV", None, by(None, &["VK_NV_device_generated_commands"]), {
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    offset: u64 = value("offset", U64),
} }
alternatives! { IndirectCommandsTokenDataEXT<'a> "VkIndirectCommandsTokenDataEXT" {
    push_constant: Pointer<'a, IndirectCommandsPushConstantTokenEXT> = pointer("pPushConstant", Struct(&IndirectCommandsPushConstantTokenEXT)).required() => [IndirectCommandsTokenTypeEXT::PUSH_CONSTANT_EXT, IndirectCommandsTokenTypeEXT::SEQUENCE_INDEX_EXT, IndirectCommandsTokenTypeEXT::PUSH_DATA_EXT, IndirectCommandsTokenTypeEXT::PUSH_DATA_SEQUENCE_INDEX_EXT],
    vertex_buffer: Pointer<'a, IndirectCommandsVertexBufferTokenEXT> = pointer("pVertexBuffer", Struct(&IndirectCommandsVertexBufferTokenEXT)).required() => [IndirectCommandsTokenTypeEXT::VERTEX_BUFFER_EXT],
    index_buffer: Pointer<'a, IndirectCommandsIndexBufferTokenEXT> = pointer("pIndexBuffer", Struct(&IndirectCommandsIndexBufferTokenEXT)).required() => [IndirectCommandsTokenTypeEXT::INDEX_BUFFER_EXT],
    execution_set: Pointer<'a, IndirectCommandsExecutionSetTokenEXT> = pointer("pExecutionSet", Struct(&IndirectCommandsExecutionSetTokenEXT)).required() => [IndirectCommandsTokenTypeEXT::EXECUTION_SET_EXT],
} }
structure! { IndirectCommandsVertexBufferTokenEXT "VkIndirectCommandsVertexBufferTokenEXT", None, by(None, &["VK_EXT_device_generated_commands"]), {
    vertex_binding_unit: u32 = value("vertexBindingUnit", U32),
} }
structure! { IndirectExecutionSetCreateInfoEXT<'a> "VkIndirectExecutionSetCreateInfoEXT", Some(StructureType::INDIRECT_EXECUTION_SET_CREATE_INFO_EXT), by(None, &["VK_EXT_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ty: IndirectExecutionSetInfoTypeEXT = value("type", Enum(IndirectExecutionSetInfoTypeEXT::names)),
    info: IndirectExecutionSetInfoEXT<'a> = value("info", Selected(&IndirectExecutionSetInfoEXT, 2)),
} }
alternatives! { IndirectExecutionSetInfoEXT<'a> "VkIndirectExecutionSetInfoEXT" {
    pipeline_info: Pointer<'a, IndirectExecutionSetPipelineInfoEXT<'a>> = pointer("pPipelineInfo", Struct(&IndirectExecutionSetPipelineInfoEXT)).required() => [IndirectExecutionSetInfoTypeEXT::PIPELINES_EXT],
    shader_info: Pointer<'a, IndirectExecutionSetShaderInfoEXT<'a>> = pointer("pShaderInfo", Struct(&IndirectExecutionSetShaderInfoEXT)).required() => [IndirectExecutionSetInfoTypeEXT::SHADER_OBJECTS_EXT],
} }
structure! { IndirectExecutionSetPipelineInfoEXT<'a> "VkIndirectExecutionSetPipelineInfoEXT", Some(StructureType::INDIRECT_EXECUTION_SET_PIPELINE_INFO_EXT), by(None, &["VK_EXT_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    initial_pipeline: PipelineId = value("initialPipeline", Handle(PipelineId::KIND)).required(),
    max_pipeline_count: u32 = value("maxPipelineCount", U32),
} }
structure! { IndirectExecutionSetShaderInfoEXT<'a> "VkIndirectExecutionSetShaderInfoEXT", Some(StructureType::INDIRECT_EXECUTION_SET_SHADER_INFO_EXT), by(None, &["VK_EXT_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_count: u32 = value("shaderCount", U32),
    initial_shaders: Array<'a, ShaderIdEXT> = array("pInitialShaders", Handle(ShaderIdEXT::KIND), InField(2)).required(),
    set_layout_infos: Array<'a, IndirectExecutionSetShaderLayoutInfoEXT<'a>> = array("pSetLayoutInfos", Struct(&IndirectExecutionSetShaderLayoutInfoEXT), InField(2)),
    max_shader_count: u32 = value("maxShaderCount", U32),
    push_constant_range_count: u32 = value("pushConstantRangeCount", U32),
    push_constant_ranges: Array<'a, PushConstantRange> = array("pPushConstantRanges", Struct(&PushConstantRange), InField(6)).required(),
} }
structure! { IndirectExecutionSetShaderLayoutInfoEXT<'a> "VkIndirectExecutionSetShaderLayoutInfoEXT", Some(StructureType::INDIRECT_EXECUTION_SET_SHADER_LAYOUT_INFO_EXT), by(None, &["VK_EXT_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    set_layout_count: u32 = value("setLayoutCount", U32),
    set_layouts: Array<'a, DescriptorSetLayoutId> = array("pSetLayouts", Handle(DescriptorSetLayoutId::KIND), InField(2)).required(),
} }
structure! { InitializePerformanceApiInfoINTEL<'a> "VkInitializePerformanceApiInfoINTEL", Some(StructureType::INITIALIZE_PERFORMANCE_API_INFO_INTEL), by(None, &["VK_INTEL_performance_query"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    user_data: Address = value("pUserData", Opaque),
} }
structure! { InputAttachmentAspectReference "VkInputAttachmentAspectReference", None, by(Some(1), &["VK_KHR_maintenance2"]), {
    subpass: u32 = value("subpass", U32),
    input_attachment_index: u32 = value("inputAttachmentIndex", U32),
    aspect_mask: ImageAspectFlags = value("aspectMask", Flags(ImageAspectFlags::names)),
} }
structure! { InstanceCreateInfo<'a> "VkInstanceCreateInfo", Some(StructureType::INSTANCE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: InstanceCreateFlags = value("flags", Flags(InstanceCreateFlags::names)),
    application_info: Pointer<'a, ApplicationInfo<'a>> = pointer("pApplicationInfo", Struct(&ApplicationInfo)),
    enabled_layer_count: u32 = value("enabledLayerCount", U32),
    enabled_layer_names: Array<'a, Text<'a>> = array("ppEnabledLayerNames", CString, InField(4)).required(),
    enabled_extension_count: u32 = value("enabledExtensionCount", U32),
    enabled_extension_names: Array<'a, Text<'a>> = array("ppEnabledExtensionNames", CString, InField(6)).required(),
} }
structure! { LatencySleepInfoNV<'a> "VkLatencySleepInfoNV", Some(StructureType::LATENCY_SLEEP_INFO_NV), by(None, &["VK_NV_low_latency2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    signal_semaphore: SemaphoreId = value("signalSemaphore", Handle(SemaphoreId::KIND)).required(),
    value: u64 = value("value", U64),
} }
structure! { LatencySleepModeInfoNV<'a> "VkLatencySleepModeInfoNV", Some(StructureType::LATENCY_SLEEP_MODE_INFO_NV), by(None, &["VK_NV_low_latency2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    low_latency_mode: Bool = value("lowLatencyMode", Bool32),
    low_latency_boost: Bool = value("lowLatencyBoost", Bool32),
    minimum_interval_us: u32 = value("minimumIntervalUs", U32),
} }
structure! { LatencySubmissionPresentIdNV<'a> "VkLatencySubmissionPresentIdNV", Some(StructureType::LATENCY_SUBMISSION_PRESENT_ID_NV), by(None, &["VK_NV_low_latency2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_id: u64 = value("presentID", U64),
} }
structure! { LatencySurfaceCapabilitiesNV<'a> "VkLatencySurfaceCapabilitiesNV", Some(StructureType::LATENCY_SURFACE_CAPABILITIES_NV), by(None, &["VK_NV_low_latency2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_mode_count: u32 = value("presentModeCount", U32),
    present_modes: Array<'a, PresentModeKHR> = array("pPresentModes", Enum(PresentModeKHR::names), InField(2)),
} }
structure! { LatencyTimingsFrameReportNV<'a> "VkLatencyTimingsFrameReportNV", Some(StructureType::LATENCY_TIMINGS_FRAME_REPORT_NV), by(None, &["VK_NV_low_latency2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_id: u64 = value("presentID", U64),
    input_sample_time_us: u64 = value("inputSampleTimeUs", U64),
    sim_start_time_us: u64 = value("simStartTimeUs", U64),
    sim_end_time_us: u64 = value("simEndTimeUs", U64),
    render_submit_start_time_us: u64 = value("renderSubmitStartTimeUs", U64),
    render_submit_end_time_us: u64 = value("renderSubmitEndTimeUs", U64),
    present_start_time_us: u64 = value("presentStartTimeUs", U64),
    present_end_time_us: u64 = value("presentEndTimeUs", U64),
    driver_start_time_us: u64 = value("driverStartTimeUs", U64),
    driver_end_time_us: u64 = value("driverEndTimeUs", U64),
    os_render_queue_start_time_us: u64 = value("osRenderQueueStartTimeUs", U64),
    os_render_queue_end_time_us: u64 = value("osRenderQueueEndTimeUs", U64),
    gpu_render_start_time_us: u64 = value("gpuRenderStartTimeUs", U64),
    gpu_render_end_time_us: u64 = value("gpuRenderEndTimeUs", U64),
} }
structure! { LayerProperties "VkLayerProperties", None, by(Some(0), &[]), {
    layer_name: [u8; 256] = fixed("layerName", Char, 256, Always(256)),
    spec_version: u32 = value("specVersion", U32),
    implementation_version: u32 = value("implementationVersion", U32),
    description: [u8; 256] = fixed("description", Char, 256, Always(256)),
} }
structure! { LayerSettingEXT<'a> "VkLayerSettingEXT", None, by(None, &["VK_EXT_layer_settings"]), {
    layer_name: Text<'a> = value("pLayerName", CString).required(),
    setting_name: Text<'a> = value("pSettingName", CString).required(),
    ty: LayerSettingTypeEXT = value("type", Enum(LayerSettingTypeEXT::names)),
    value_count: u32 = value("valueCount", U32),
    values: Address = value("pValues", Opaque),
} }
structure! { LayerSettingsCreateInfoEXT<'a> "VkLayerSettingsCreateInfoEXT", Some(StructureType::LAYER_SETTINGS_CREATE_INFO_EXT), by(None, &["VK_EXT_layer_settings"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    setting_count: u32 = value("settingCount", U32),
    settings: Array<'a, LayerSettingEXT<'a>> = array("pSettings", Struct(&LayerSettingEXT), InField(2)).required(),
} }
structure! { MacOSSurfaceCreateInfoMVK<'a> "VkMacOSSurfaceCreateInfoMVK", Some(StructureType::MACOS_SURFACE_CREATE_INFO_MVK), by(None, &["VK_MVK_macos_surface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: MacOSSurfaceCreateFlagsMVK = value("flags", Flags(MacOSSurfaceCreateFlagsMVK::names)),
    view: Address = value("pView", Opaque),
} }
structure! { MappedMemoryRange<'a> "VkMappedMemoryRange", Some(StructureType::MAPPED_MEMORY_RANGE), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    offset: u64 = value("offset", U64),
    size: u64 = value("size", U64),
} }
structure! { MemoryAllocateFlagsInfo<'a> "VkMemoryAllocateFlagsInfo", Some(StructureType::MEMORY_ALLOCATE_FLAGS_INFO), by(Some(1), &["VK_KHR_device_group"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: MemoryAllocateFlags = value("flags", Flags(MemoryAllocateFlags::names)),
    device_mask: u32 = value("deviceMask", U32),
} }
structure! { MemoryAllocateInfo<'a> "VkMemoryAllocateInfo", Some(StructureType::MEMORY_ALLOCATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    allocation_size: u64 = value("allocationSize", U64),
    memory_type_index: u32 = value("memoryTypeIndex", U32),
} }
structure! { MemoryBarrier<'a> "VkMemoryBarrier", Some(StructureType::MEMORY_BARRIER), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_access_mask: AccessFlags = value("srcAccessMask", Flags(AccessFlags::names)),
    dst_access_mask: AccessFlags = value("dstAccessMask", Flags(AccessFlags::names)),
} }
structure! { MemoryBarrier2<'a> "VkMemoryBarrier2", Some(StructureType::MEMORY_BARRIER_2), by(Some(3), &["VK_KHR_synchronization2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_stage_mask: PipelineStageFlags2 = value("srcStageMask", Flags64(PipelineStageFlags2::names)),
    src_access_mask: AccessFlags2 = value("srcAccessMask", Flags64(AccessFlags2::names)),
    dst_stage_mask: PipelineStageFlags2 = value("dstStageMask", Flags64(PipelineStageFlags2::names)),
    dst_access_mask: AccessFlags2 = value("dstAccessMask", Flags64(AccessFlags2::names)),
} }
structure! { MemoryBarrierAccessFlags3KHR<'a> "VkMemoryBarrierAccessFlags3KHR", Some(StructureType::MEMORY_BARRIER_ACCESS_FLAGS_3_KHR), by(None, &["VK_KHR_maintenance8"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_access_mask3: AccessFlags3KHR = value("srcAccessMask3", Flags64(AccessFlags3KHR::names)),
    dst_access_mask3: AccessFlags3KHR = value("dstAccessMask3", Flags64(AccessFlags3KHR::names)),
} }
structure! { MemoryDedicatedAllocateInfo<'a> "VkMemoryDedicatedAllocateInfo", Some(StructureType::MEMORY_DEDICATED_ALLOCATE_INFO), by(Some(1), &["VK_KHR_dedicated_allocation"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image: ImageId = value("image", Handle(ImageId::KIND)),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)),
} }
structure! { MemoryDedicatedAllocateInfoTensorARM<'a> "VkMemoryDedicatedAllocateInfoTensorARM", Some(StructureType::MEMORY_DEDICATED_ALLOCATE_INFO_TENSOR_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tensor: TensorIdARM = value("tensor", Handle(TensorIdARM::KIND)).required(),
} }
structure! { MemoryDedicatedRequirements<'a> "VkMemoryDedicatedRequirements", Some(StructureType::MEMORY_DEDICATED_REQUIREMENTS), by(Some(1), &["VK_KHR_dedicated_allocation"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    prefers_dedicated_allocation: Bool = value("prefersDedicatedAllocation", Bool32),
    requires_dedicated_allocation: Bool = value("requiresDedicatedAllocation", Bool32),
} }
structure! { MemoryFdPropertiesKHR<'a> "VkMemoryFdPropertiesKHR", Some(StructureType::MEMORY_FD_PROPERTIES_KHR), by(None, &["VK_KHR_external_memory_fd"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory_type_bits: u32 = value("memoryTypeBits", U32),
} }
structure! { MemoryGetAndroidHardwareBufferInfoANDROID<'a> "VkMemoryGetAndroidHardwareBufferInfoANDROID", Some(StructureType::MEMORY_GET_ANDROID_HARDWARE_BUFFER_INFO_ANDROID), by(None, &["VK_ANDROID_external_memory_android_hardware_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
} }
structure! { MemoryGetFdInfoKHR<'a> "VkMemoryGetFdInfoKHR", Some(StructureType::MEMORY_GET_FD_INFO_KHR), by(None, &["VK_KHR_external_memory_fd"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
} }
structure! { MemoryGetMetalHandleInfoEXT<'a> "VkMemoryGetMetalHandleInfoEXT", Some(StructureType::MEMORY_GET_METAL_HANDLE_INFO_EXT), by(None, &["VK_EXT_external_memory_metal"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
} }
structure! { MemoryGetNativeBufferInfoOHOS<'a> "VkMemoryGetNativeBufferInfoOHOS", Some(StructureType::MEMORY_GET_NATIVE_BUFFER_INFO_OHOS), by(None, &["VK_OHOS_external_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
} }
structure! { MemoryGetRemoteAddressInfoNV<'a> "VkMemoryGetRemoteAddressInfoNV", Some(StructureType::MEMORY_GET_REMOTE_ADDRESS_INFO_NV), by(None, &["VK_NV_external_memory_rdma"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
} }
structure! { MemoryGetWin32HandleInfoKHR<'a> "VkMemoryGetWin32HandleInfoKHR", Some(StructureType::MEMORY_GET_WIN32_HANDLE_INFO_KHR), by(None, &["VK_KHR_external_memory_win32"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
} }
structure! { MemoryGetZirconHandleInfoFUCHSIA<'a> "VkMemoryGetZirconHandleInfoFUCHSIA", Some(StructureType::MEMORY_GET_ZIRCON_HANDLE_INFO_FUCHSIA), by(None, &["VK_FUCHSIA_external_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
} }
structure! { MemoryHeap "VkMemoryHeap", None, by(Some(0), &[]), {
    size: u64 = value("size", U64),
    flags: MemoryHeapFlags = value("flags", Flags(MemoryHeapFlags::names)),
} }
structure! { MemoryHostPointerPropertiesEXT<'a> "VkMemoryHostPointerPropertiesEXT", Some(StructureType::MEMORY_HOST_POINTER_PROPERTIES_EXT), by(None, &["VK_EXT_external_memory_host"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory_type_bits: u32 = value("memoryTypeBits", U32),
} }
structure! { MemoryMapInfo<'a> "VkMemoryMapInfo", Some(StructureType::MEMORY_MAP_INFO), by(Some(4), &["VK_KHR_map_memory2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: MemoryMapFlags = value("flags", Flags(MemoryMapFlags::names)),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
    offset: u64 = value("offset", U64),
    size: u64 = value("size", U64),
} }
structure! { MemoryMapPlacedInfoEXT<'a> "VkMemoryMapPlacedInfoEXT", Some(StructureType::MEMORY_MAP_PLACED_INFO_EXT), by(None, &["VK_EXT_map_memory_placed"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    placed_address: Address = value("pPlacedAddress", Opaque),
} }
structure! { MemoryMarkerInfoAMD<'a> "VkMemoryMarkerInfoAMD", Some(StructureType::MEMORY_MARKER_INFO_AMD), by(None, &["VK_KHR_device_address_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stage: PipelineStageFlags2 = value("stage", Flags64(PipelineStageFlags2::names)),
    dst_range: DeviceAddressRangeKHR = value("dstRange", Struct(&DeviceAddressRangeKHR)),
    dst_flags: AddressCommandFlagsKHR = value("dstFlags", Flags(AddressCommandFlagsKHR::names)),
    marker: u32 = value("marker", U32),
} }
structure! { MemoryMetalHandlePropertiesEXT<'a> "VkMemoryMetalHandlePropertiesEXT", Some(StructureType::MEMORY_METAL_HANDLE_PROPERTIES_EXT), by(None, &["VK_EXT_external_memory_metal"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory_type_bits: u32 = value("memoryTypeBits", U32),
} }
structure! { MemoryOpaqueCaptureAddressAllocateInfo<'a> "VkMemoryOpaqueCaptureAddressAllocateInfo", Some(StructureType::MEMORY_OPAQUE_CAPTURE_ADDRESS_ALLOCATE_INFO), by(Some(2), &["VK_KHR_buffer_device_address"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    opaque_capture_address: u64 = value("opaqueCaptureAddress", U64),
} }
structure! { MemoryPriorityAllocateInfoEXT<'a> "VkMemoryPriorityAllocateInfoEXT", Some(StructureType::MEMORY_PRIORITY_ALLOCATE_INFO_EXT), by(None, &["VK_EXT_memory_priority"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    priority: f32 = value("priority", F32),
} }
structure! { MemoryRangeBarrierKHR<'a> "VkMemoryRangeBarrierKHR", Some(StructureType::MEMORY_RANGE_BARRIER_KHR), by(None, &["VK_KHR_device_address_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_stage_mask: PipelineStageFlags2 = value("srcStageMask", Flags64(PipelineStageFlags2::names)),
    src_access_mask: AccessFlags2 = value("srcAccessMask", Flags64(AccessFlags2::names)),
    dst_stage_mask: PipelineStageFlags2 = value("dstStageMask", Flags64(PipelineStageFlags2::names)),
    dst_access_mask: AccessFlags2 = value("dstAccessMask", Flags64(AccessFlags2::names)),
    src_queue_family_index: u32 = value("srcQueueFamilyIndex", U32),
    dst_queue_family_index: u32 = value("dstQueueFamilyIndex", U32),
    address_range: DeviceAddressRangeKHR = value("addressRange", Struct(&DeviceAddressRangeKHR)),
    address_flags: AddressCommandFlagsKHR = value("addressFlags", Flags(AddressCommandFlagsKHR::names)),
} }
structure! { MemoryRangeBarriersInfoKHR<'a> "VkMemoryRangeBarriersInfoKHR", Some(StructureType::MEMORY_RANGE_BARRIERS_INFO_KHR), by(None, &["VK_KHR_device_address_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory_range_barrier_count: u32 = value("memoryRangeBarrierCount", U32),
    memory_range_barriers: Array<'a, MemoryRangeBarrierKHR<'a>> = array("pMemoryRangeBarriers", Struct(&MemoryRangeBarrierKHR), InField(2)).required(),
} }
structure! { MemoryRequirements "VkMemoryRequirements", None, by(Some(0), &[]), {
    size: u64 = value("size", U64),
    alignment: u64 = value("alignment", U64),
    memory_type_bits: u32 = value("memoryTypeBits", U32),
} }
structure! { MemoryRequirements2<'a> "VkMemoryRequirements2", Some(StructureType::MEMORY_REQUIREMENTS_2), by(Some(1), &["VK_KHR_get_memory_requirements2", "VK_NV_ray_tracing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory_requirements: MemoryRequirements = value("memoryRequirements", Struct(&MemoryRequirements)),
} }
structure! { MemoryToImageCopy<'a> "VkMemoryToImageCopy", Some(StructureType::MEMORY_TO_IMAGE_COPY), by(Some(4), &["VK_EXT_host_image_copy"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    host_pointer: Array<'a, u8> = array("pHostPointer", U8, Ruled),
    memory_row_length: u32 = value("memoryRowLength", U32),
    memory_image_height: u32 = value("memoryImageHeight", U32),
    image_subresource: ImageSubresourceLayers = value("imageSubresource", Struct(&ImageSubresourceLayers)),
    image_offset: Offset3D = value("imageOffset", Struct(&Offset3D)),
    image_extent: Extent3D = value("imageExtent", Struct(&Extent3D)),
} }
structure! { MemoryType "VkMemoryType", None, by(Some(0), &[]), {
    property_flags: MemoryPropertyFlags = value("propertyFlags", Flags(MemoryPropertyFlags::names)),
    heap_index: u32 = value("heapIndex", U32),
} }
structure! { MemoryUnmapInfo<'a> "VkMemoryUnmapInfo", Some(StructureType::MEMORY_UNMAP_INFO), by(Some(4), &["VK_KHR_map_memory2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: MemoryUnmapFlags = value("flags", Flags(MemoryUnmapFlags::names)),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
} }
structure! { MemoryWin32HandlePropertiesKHR<'a> "VkMemoryWin32HandlePropertiesKHR", Some(StructureType::MEMORY_WIN32_HANDLE_PROPERTIES_KHR), by(None, &["VK_KHR_external_memory_win32"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory_type_bits: u32 = value("memoryTypeBits", U32),
} }
structure! { MemoryZirconHandlePropertiesFUCHSIA<'a> "VkMemoryZirconHandlePropertiesFUCHSIA", Some(StructureType::MEMORY_ZIRCON_HANDLE_PROPERTIES_FUCHSIA), by(None, &["VK_FUCHSIA_external_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory_type_bits: u32 = value("memoryTypeBits", U32),
} }
structure! { MetalSurfaceCreateInfoEXT<'a> "VkMetalSurfaceCreateInfoEXT", Some(StructureType::METAL_SURFACE_CREATE_INFO_EXT), by(None, &["VK_EXT_metal_surface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: MetalSurfaceCreateFlagsEXT = value("flags", Flags(MetalSurfaceCreateFlagsEXT::names)),
    layer: Address = value("pLayer", Opaque),
} }
structure! { MicromapBuildInfoEXT<'a> "VkMicromapBuildInfoEXT", Some(StructureType::MICROMAP_BUILD_INFO_EXT), by(None, &["VK_EXT_opacity_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ty: MicromapTypeEXT = value("type", Enum(MicromapTypeEXT::names)),
    flags: BuildMicromapFlagsEXT = value("flags", Flags(BuildMicromapFlagsEXT::names)),
    mode: BuildMicromapModeEXT = value("mode", Enum(BuildMicromapModeEXT::names)),
    dst_micromap: MicromapIdEXT = value("dstMicromap", Handle(MicromapIdEXT::KIND)),
    usage_counts_count: u32 = value("usageCountsCount", U32),
    p_usage_counts: Array<'a, MicromapUsageEXT> = array("pUsageCounts", Struct(&MicromapUsageEXT), InField(6)),
    pp_usage_counts: Array<'a, Array<'a, MicromapUsageEXT>> = nested("ppUsageCounts", Struct(&MicromapUsageEXT), InField(6), Always(1)),
    data: DeviceOrHostAddressConstKHR = value("data", Overlaid(&DeviceOrHostAddressConstKHR)),
    scratch_data: DeviceOrHostAddressKHR = value("scratchData", Overlaid(&DeviceOrHostAddressKHR)),
    triangle_array: DeviceOrHostAddressConstKHR = value("triangleArray", Overlaid(&DeviceOrHostAddressConstKHR)),
    triangle_array_stride: u64 = value("triangleArrayStride", U64),
} }
structure! { MicromapBuildSizesInfoEXT<'a> "VkMicromapBuildSizesInfoEXT", Some(StructureType::MICROMAP_BUILD_SIZES_INFO_EXT), by(None, &["VK_EXT_opacity_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    micromap_size: u64 = value("micromapSize", U64),
    build_scratch_size: u64 = value("buildScratchSize", U64),
    discardable: Bool = value("discardable", Bool32),
} }
structure! { MicromapCreateInfoEXT<'a> "VkMicromapCreateInfoEXT", Some(StructureType::MICROMAP_CREATE_INFO_EXT), by(None, &["VK_EXT_opacity_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    create_flags: MicromapCreateFlagsEXT = value("createFlags", Flags(MicromapCreateFlagsEXT::names)),
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    offset: u64 = value("offset", U64),
    size: u64 = value("size", U64),
    ty: MicromapTypeEXT = value("type", Enum(MicromapTypeEXT::names)),
    device_address: u64 = value("deviceAddress", DeviceAddress),
} }
structure! { MicromapTriangleKHR "VkMicromapTriangleKHR", None, by(None, &["VK_EXT_opacity_micromap", "VK_KHR_opacity_micromap"]), {
    data_offset: u32 = value("dataOffset", U32),
    subdivision_level: u16 = value("subdivisionLevel", U16),
    format: u16 = value("format", U16),
} }
structure! { MicromapUsageEXT "VkMicromapUsageEXT", None, by(None, &["VK_EXT_opacity_micromap"]), {
    count: u32 = value("count", U32),
    subdivision_level: u32 = value("subdivisionLevel", U32),
    format: u32 = value("format", U32),
} }
structure! { MicromapUsageKHR "VkMicromapUsageKHR", None, by(None, &["VK_KHR_opacity_micromap"]), {
    count: u32 = value("count", U32),
    subdivision_level: u32 = value("subdivisionLevel", U32),
    format: OpacityMicromapFormatKHR = value("format", Enum(OpacityMicromapFormatKHR::names)),
} }
structure! { MicromapVersionInfoEXT<'a> "VkMicromapVersionInfoEXT", Some(StructureType::MICROMAP_VERSION_INFO_EXT), by(None, &["VK_EXT_opacity_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    version_data: Array<'a, u8> = array("pVersionData", U8, Always(32)).required(),
} }
structure! { MultiDrawIndexedInfoEXT "VkMultiDrawIndexedInfoEXT", None, by(None, &["VK_EXT_multi_draw"]), {
    first_index: u32 = value("firstIndex", U32),
    index_count: u32 = value("indexCount", U32),
    vertex_offset: i32 = value("vertexOffset", I32),
} }
structure! { MultiDrawInfoEXT "VkMultiDrawInfoEXT", None, by(None, &["VK_EXT_multi_draw"]), {
    first_vertex: u32 = value("firstVertex", U32),
    vertex_count: u32 = value("vertexCount", U32),
} }
structure! { MultisamplePropertiesEXT<'a> "VkMultisamplePropertiesEXT", Some(StructureType::MULTISAMPLE_PROPERTIES_EXT), by(None, &["VK_EXT_sample_locations"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_sample_location_grid_size: Extent2D = value("maxSampleLocationGridSize", Struct(&Extent2D)),
} }
structure! { MultisampledRenderToSingleSampledInfoEXT<'a> "VkMultisampledRenderToSingleSampledInfoEXT", Some(StructureType::MULTISAMPLED_RENDER_TO_SINGLE_SAMPLED_INFO_EXT), by(None, &["VK_EXT_multisampled_render_to_single_sampled"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    multisampled_render_to_single_sampled_enable: Bool = value("multisampledRenderToSingleSampledEnable", Bool32),
    rasterization_samples: SampleCountFlags = value("rasterizationSamples", Enum(SampleCountFlags::names)),
} }
structure! { MultiviewPerViewAttributesInfoNVX<'a> "VkMultiviewPerViewAttributesInfoNVX", Some(StructureType::MULTIVIEW_PER_VIEW_ATTRIBUTES_INFO_NVX), by(None, &["VK_NVX_multiview_per_view_attributes"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    per_view_attributes: Bool = value("perViewAttributes", Bool32),
    per_view_attributes_position_x_only: Bool = value("perViewAttributesPositionXOnly", Bool32),
} }
structure! { MultiviewPerViewRenderAreasRenderPassBeginInfoQCOM<'a> "VkMultiviewPerViewRenderAreasRenderPassBeginInfoQCOM", Some(StructureType::MULTIVIEW_PER_VIEW_RENDER_AREAS_RENDER_PASS_BEGIN_INFO_QCOM), by(None, &["VK_QCOM_multiview_per_view_render_areas"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    per_view_render_area_count: u32 = value("perViewRenderAreaCount", U32),
    per_view_render_areas: Array<'a, Rect2D> = array("pPerViewRenderAreas", Struct(&Rect2D), InField(2)).required(),
} }
structure! { MutableDescriptorTypeCreateInfoEXT<'a> "VkMutableDescriptorTypeCreateInfoEXT", Some(StructureType::MUTABLE_DESCRIPTOR_TYPE_CREATE_INFO_EXT), by(None, &["VK_EXT_mutable_descriptor_type", "VK_VALVE_mutable_descriptor_type"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    mutable_descriptor_type_list_count: u32 = value("mutableDescriptorTypeListCount", U32),
    mutable_descriptor_type_lists: Array<'a, MutableDescriptorTypeListEXT<'a>> = array("pMutableDescriptorTypeLists", Struct(&MutableDescriptorTypeListEXT), InField(2)).required(),
} }
structure! { MutableDescriptorTypeListEXT<'a> "VkMutableDescriptorTypeListEXT", None, by(None, &["VK_EXT_mutable_descriptor_type", "VK_VALVE_mutable_descriptor_type"]), {
    descriptor_type_count: u32 = value("descriptorTypeCount", U32),
    descriptor_types: Array<'a, DescriptorType> = array("pDescriptorTypes", Enum(DescriptorType::names), InField(0)).required(),
} }
structure! { NativeBufferFormatPropertiesOHOS<'a> "VkNativeBufferFormatPropertiesOHOS", Some(StructureType::NATIVE_BUFFER_FORMAT_PROPERTIES_OHOS), by(None, &["VK_OHOS_external_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    format: Format = value("format", Enum(Format::names)),
    external_format: u64 = value("externalFormat", U64),
    format_features: FormatFeatureFlags = value("formatFeatures", Flags(FormatFeatureFlags::names)),
    sampler_ycbcr_conversion_components: ComponentMapping = value("samplerYcbcrConversionComponents", Struct(&ComponentMapping)),
    suggested_ycbcr_model: SamplerYcbcrModelConversion = value("suggestedYcbcrModel", Enum(SamplerYcbcrModelConversion::names)),
    suggested_ycbcr_range: SamplerYcbcrRange = value("suggestedYcbcrRange", Enum(SamplerYcbcrRange::names)),
    suggested_x_chroma_offset: ChromaLocation = value("suggestedXChromaOffset", Enum(ChromaLocation::names)),
    suggested_y_chroma_offset: ChromaLocation = value("suggestedYChromaOffset", Enum(ChromaLocation::names)),
} }
structure! { NativeBufferPropertiesOHOS<'a> "VkNativeBufferPropertiesOHOS", Some(StructureType::NATIVE_BUFFER_PROPERTIES_OHOS), by(None, &["VK_OHOS_external_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    allocation_size: u64 = value("allocationSize", U64),
    memory_type_bits: u32 = value("memoryTypeBits", U32),
} }
structure! { NativeBufferUsageOHOS<'a> "VkNativeBufferUsageOHOS", Some(StructureType::NATIVE_BUFFER_USAGE_OHOS), by(None, &["VK_OHOS_external_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ohos_native_buffer_usage: u64 = value("OHOSNativeBufferUsage", U64),
} }
structure! { Offset2D "VkOffset2D", None, by(Some(0), &[]), {
    x: i32 = value("x", I32),
    y: i32 = value("y", I32),
} }
structure! { Offset3D "VkOffset3D", None, by(Some(0), &[]), {
    x: i32 = value("x", I32),
    y: i32 = value("y", I32),
    z: i32 = value("z", I32),
} }
structure! { OpaqueCaptureDataCreateInfoEXT<'a> "VkOpaqueCaptureDataCreateInfoEXT", Some(StructureType::OPAQUE_CAPTURE_DATA_CREATE_INFO_EXT), by(None, &["VK_EXT_descriptor_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    data: Pointer<'a, HostAddressRangeConstEXT<'a>> = pointer("pData", Struct(&HostAddressRangeConstEXT)),
} }
structure! { OpaqueCaptureDescriptorDataCreateInfoEXT<'a> "VkOpaqueCaptureDescriptorDataCreateInfoEXT", Some(StructureType::OPAQUE_CAPTURE_DESCRIPTOR_DATA_CREATE_INFO_EXT), by(None, &["VK_EXT_descriptor_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    opaque_capture_descriptor_data: Address = value("opaqueCaptureDescriptorData", Opaque),
} }
structure! { OpticalFlowExecuteInfoNV<'a> "VkOpticalFlowExecuteInfoNV", Some(StructureType::OPTICAL_FLOW_EXECUTE_INFO_NV), by(None, &["VK_NV_optical_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: OpticalFlowExecuteFlagsNV = value("flags", Flags(OpticalFlowExecuteFlagsNV::names)),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, Rect2D> = array("pRegions", Struct(&Rect2D), InField(3)).required(),
} }
structure! { OpticalFlowImageFormatInfoNV<'a> "VkOpticalFlowImageFormatInfoNV", Some(StructureType::OPTICAL_FLOW_IMAGE_FORMAT_INFO_NV), by(None, &["VK_NV_optical_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    usage: OpticalFlowUsageFlagsNV = value("usage", Flags(OpticalFlowUsageFlagsNV::names)),
} }
structure! { OpticalFlowImageFormatPropertiesNV<'a> "VkOpticalFlowImageFormatPropertiesNV", Some(StructureType::OPTICAL_FLOW_IMAGE_FORMAT_PROPERTIES_NV), by(None, &["VK_NV_optical_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    format: Format = value("format", Enum(Format::names)),
} }
structure! { OpticalFlowSessionCreateInfoNV<'a> "VkOpticalFlowSessionCreateInfoNV", Some(StructureType::OPTICAL_FLOW_SESSION_CREATE_INFO_NV), by(None, &["VK_NV_optical_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    width: u32 = value("width", U32),
    height: u32 = value("height", U32),
    image_format: Format = value("imageFormat", Enum(Format::names)),
    flow_vector_format: Format = value("flowVectorFormat", Enum(Format::names)),
    cost_format: Format = value("costFormat", Enum(Format::names)),
    output_grid_size: OpticalFlowGridSizeFlagsNV = value("outputGridSize", Flags(OpticalFlowGridSizeFlagsNV::names)),
    hint_grid_size: OpticalFlowGridSizeFlagsNV = value("hintGridSize", Flags(OpticalFlowGridSizeFlagsNV::names)),
    performance_level: OpticalFlowPerformanceLevelNV = value("performanceLevel", Enum(OpticalFlowPerformanceLevelNV::names)),
    flags: OpticalFlowSessionCreateFlagsNV = value("flags", Flags(OpticalFlowSessionCreateFlagsNV::names)),
} }
structure! { OpticalFlowSessionCreatePrivateDataInfoNV<'a> "VkOpticalFlowSessionCreatePrivateDataInfoNV", Some(StructureType::OPTICAL_FLOW_SESSION_CREATE_PRIVATE_DATA_INFO_NV), by(None, &["VK_NV_optical_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    id: u32 = value("id", U32),
    size: u32 = value("size", U32),
    private_data: Address = value("pPrivateData", Opaque),
} }
structure! { OutOfBandQueueTypeInfoNV<'a> "VkOutOfBandQueueTypeInfoNV", Some(StructureType::OUT_OF_BAND_QUEUE_TYPE_INFO_NV), by(None, &["VK_NV_low_latency2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    queue_type: OutOfBandQueueTypeNV = value("queueType", Enum(OutOfBandQueueTypeNV::names)),
} }
structure! { PartitionedAccelerationStructureFlagsNV<'a> "VkPartitionedAccelerationStructureFlagsNV", Some(StructureType::PARTITIONED_ACCELERATION_STRUCTURE_FLAGS_NV), by(None, &["VK_NV_partitioned_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    enable_partition_translation: Bool = value("enablePartitionTranslation", Bool32),
} }
structure! { PartitionedAccelerationStructureInstancesInputNV<'a> "VkPartitionedAccelerationStructureInstancesInputNV", Some(StructureType::PARTITIONED_ACCELERATION_STRUCTURE_INSTANCES_INPUT_NV), by(None, &["VK_NV_partitioned_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: BuildAccelerationStructureFlagsKHR = value("flags", Flags(BuildAccelerationStructureFlagsKHR::names)),
    instance_count: u32 = value("instanceCount", U32),
    max_instance_per_partition_count: u32 = value("maxInstancePerPartitionCount", U32),
    partition_count: u32 = value("partitionCount", U32),
    max_instance_in_global_partition_count: u32 = value("maxInstanceInGlobalPartitionCount", U32),
} }
structure! { PartitionedAccelerationStructureUpdateInstanceDataNV "VkPartitionedAccelerationStructureUpdateInstanceDataNV", None, by(None, &["VK_NV_partitioned_acceleration_structure"]), {
    instance_index: u32 = value("instanceIndex", U32),
    instance_contribution_to_hit_group_index: u32 = value("instanceContributionToHitGroupIndex", U32),
    acceleration_structure: u64 = value("accelerationStructure", DeviceAddress),
} }
structure! { PartitionedAccelerationStructureWriteInstanceDataNV "VkPartitionedAccelerationStructureWriteInstanceDataNV", None, by(None, &["VK_NV_partitioned_acceleration_structure"]), {
    transform: TransformMatrixKHR = value("transform", Struct(&TransformMatrixKHR)),
    explicit_aabb: [f32; 6] = fixed("explicitAABB", F32, 6, Always(6)),
    instance_id: u32 = value("instanceID", U32),
    instance_mask: u32 = value("instanceMask", U32),
    instance_contribution_to_hit_group_index: u32 = value("instanceContributionToHitGroupIndex", U32),
    instance_flags: PartitionedAccelerationStructureInstanceFlagsNV = value("instanceFlags", Flags(PartitionedAccelerationStructureInstanceFlagsNV::names)),
    instance_index: u32 = value("instanceIndex", U32),
    partition_index: u32 = value("partitionIndex", U32),
    acceleration_structure: u64 = value("accelerationStructure", DeviceAddress),
} }
structure! { PartitionedAccelerationStructureWritePartitionTranslationDataNV "VkPartitionedAccelerationStructureWritePartitionTranslationDataNV", None, by(None, &["VK_NV_partitioned_acceleration_structure"]), {
    partition_index: u32 = value("partitionIndex", U32),
    partition_translation: [f32; 3] = fixed("partitionTranslation", F32, 3, Always(3)),
} }
structure! { PastPresentationTimingEXT<'a> "VkPastPresentationTimingEXT", Some(StructureType::PAST_PRESENTATION_TIMING_EXT), by(None, &["VK_EXT_present_timing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_id: u64 = value("presentId", U64),
    target_time: u64 = value("targetTime", U64),
    present_stage_count: u32 = value("presentStageCount", U32),
    present_stages: Array<'a, PresentStageTimeEXT> = array("pPresentStages", Struct(&PresentStageTimeEXT), InField(4)).required(),
    time_domain: TimeDomainKHR = value("timeDomain", Enum(TimeDomainKHR::names)),
    time_domain_id: u64 = value("timeDomainId", U64),
    report_complete: Bool = value("reportComplete", Bool32),
} }
structure! { PastPresentationTimingGOOGLE "VkPastPresentationTimingGOOGLE", None, by(None, &["VK_GOOGLE_display_timing"]), {
    present_id: u32 = value("presentID", U32),
    desired_present_time: u64 = value("desiredPresentTime", U64),
    actual_present_time: u64 = value("actualPresentTime", U64),
    earliest_present_time: u64 = value("earliestPresentTime", U64),
    present_margin: u64 = value("presentMargin", U64),
} }
structure! { PastPresentationTimingInfoEXT<'a> "VkPastPresentationTimingInfoEXT", Some(StructureType::PAST_PRESENTATION_TIMING_INFO_EXT), by(None, &["VK_EXT_present_timing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PastPresentationTimingFlagsEXT = value("flags", Flags(PastPresentationTimingFlagsEXT::names)),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
} }
structure! { PastPresentationTimingPropertiesEXT<'a> "VkPastPresentationTimingPropertiesEXT", Some(StructureType::PAST_PRESENTATION_TIMING_PROPERTIES_EXT), by(None, &["VK_EXT_present_timing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    timing_properties_counter: u64 = value("timingPropertiesCounter", U64),
    time_domains_counter: u64 = value("timeDomainsCounter", U64),
    presentation_timing_count: u32 = value("presentationTimingCount", U32),
    presentation_timings: Array<'a, PastPresentationTimingEXT<'a>> = array("pPresentationTimings", Struct(&PastPresentationTimingEXT), InField(4)).required(),
} }
structure! { PerTileBeginInfoQCOM<'a> "VkPerTileBeginInfoQCOM", Some(StructureType::PER_TILE_BEGIN_INFO_QCOM), by(None, &["VK_QCOM_tile_shading"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
} }
structure! { PerTileEndInfoQCOM<'a> "VkPerTileEndInfoQCOM", Some(StructureType::PER_TILE_END_INFO_QCOM), by(None, &["VK_QCOM_tile_shading"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
} }
structure! { PerfHintInfoQCOM<'a> "VkPerfHintInfoQCOM", Some(StructureType::PERF_HINT_INFO_QCOM), by(None, &["VK_QCOM_queue_perf_hint"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ty: PerfHintTypeQCOM = value("type", Enum(PerfHintTypeQCOM::names)),
    scale: u32 = value("scale", U32),
} }
structure! { PerformanceConfigurationAcquireInfoINTEL<'a> "VkPerformanceConfigurationAcquireInfoINTEL", Some(StructureType::PERFORMANCE_CONFIGURATION_ACQUIRE_INFO_INTEL), by(None, &["VK_INTEL_performance_query"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ty: PerformanceConfigurationTypeINTEL = value("type", Enum(PerformanceConfigurationTypeINTEL::names)),
} }
structure! { PerformanceCounterARM<'a> "VkPerformanceCounterARM", Some(StructureType::PERFORMANCE_COUNTER_ARM), by(None, &["VK_ARM_performance_counters_by_region"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    counter_id: u32 = value("counterID", U32),
} }
structure! { PerformanceCounterDescriptionARM<'a> "VkPerformanceCounterDescriptionARM", Some(StructureType::PERFORMANCE_COUNTER_DESCRIPTION_ARM), by(None, &["VK_ARM_performance_counters_by_region"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PerformanceCounterDescriptionFlagsARM = value("flags", Flags(PerformanceCounterDescriptionFlagsARM::names)),
    name: [u8; 256] = fixed("name", Char, 256, Always(256)),
} }
structure! { PerformanceCounterDescriptionKHR<'a> "VkPerformanceCounterDescriptionKHR", Some(StructureType::PERFORMANCE_COUNTER_DESCRIPTION_KHR), by(None, &["VK_KHR_performance_query"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PerformanceCounterDescriptionFlagsKHR = value("flags", Flags(PerformanceCounterDescriptionFlagsKHR::names)),
    name: [u8; 256] = fixed("name", Char, 256, Always(256)),
    category: [u8; 256] = fixed("category", Char, 256, Always(256)),
    description: [u8; 256] = fixed("description", Char, 256, Always(256)),
} }
structure! { PerformanceCounterKHR<'a> "VkPerformanceCounterKHR", Some(StructureType::PERFORMANCE_COUNTER_KHR), by(None, &["VK_KHR_performance_query"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    unit: PerformanceCounterUnitKHR = value("unit", Enum(PerformanceCounterUnitKHR::names)),
    scope: PerformanceCounterScopeKHR = value("scope", Enum(PerformanceCounterScopeKHR::names)),
    storage: PerformanceCounterStorageKHR = value("storage", Enum(PerformanceCounterStorageKHR::names)),
    uuid: [u8; 16] = fixed("uuid", U8, 16, Always(16)),
} }
alternatives! { PerformanceCounterResultKHR "VkPerformanceCounterResultKHR" {
    int32: i32 = value("int32", I32) => [],
    int64: i64 = value("int64", I64) => [],
    uint32: u32 = value("uint32", U32) => [],
    uint64: u64 = value("uint64", U64) => [],
    float32: f32 = value("float32", F32) => [],
    float64: f64 = value("float64", F64) => [],
} }
structure! { PerformanceMarkerInfoINTEL<'a> "VkPerformanceMarkerInfoINTEL", Some(StructureType::PERFORMANCE_MARKER_INFO_INTEL), by(None, &["VK_INTEL_performance_query"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    marker: u64 = value("marker", U64),
} }
structure! { PerformanceOverrideInfoINTEL<'a> "VkPerformanceOverrideInfoINTEL", Some(StructureType::PERFORMANCE_OVERRIDE_INFO_INTEL), by(None, &["VK_INTEL_performance_query"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ty: PerformanceOverrideTypeINTEL = value("type", Enum(PerformanceOverrideTypeINTEL::names)),
    enable: Bool = value("enable", Bool32),
    parameter: u64 = value("parameter", U64),
} }
structure! { PerformanceQuerySubmitInfoKHR<'a> "VkPerformanceQuerySubmitInfoKHR", Some(StructureType::PERFORMANCE_QUERY_SUBMIT_INFO_KHR), by(None, &["VK_KHR_performance_query"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    counter_pass_index: u32 = value("counterPassIndex", U32),
} }
structure! { PerformanceStreamMarkerInfoINTEL<'a> "VkPerformanceStreamMarkerInfoINTEL", Some(StructureType::PERFORMANCE_STREAM_MARKER_INFO_INTEL), by(None, &["VK_INTEL_performance_query"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    marker: u32 = value("marker", U32),
} }
alternatives! { PerformanceValueDataINTEL<'a> "VkPerformanceValueDataINTEL" {
    value32: u32 = value("value32", U32) => [PerformanceValueTypeINTEL::UINT32_INTEL],
    value64: u64 = value("value64", U64) => [PerformanceValueTypeINTEL::UINT64_INTEL],
    value_float: f32 = value("valueFloat", F32) => [PerformanceValueTypeINTEL::FLOAT_INTEL],
    value_bool: Bool = value("valueBool", Bool32) => [PerformanceValueTypeINTEL::BOOL_INTEL],
    value_string: Text<'a> = value("valueString", CString).required() => [PerformanceValueTypeINTEL::STRING_INTEL],
} }
structure! { PerformanceValueINTEL<'a> "VkPerformanceValueINTEL", None, by(None, &["VK_INTEL_performance_query"]), {
    ty: PerformanceValueTypeINTEL = value("type", Enum(PerformanceValueTypeINTEL::names)),
    data: PerformanceValueDataINTEL<'a> = value("data", Selected(&PerformanceValueDataINTEL, 0)),
} }
structure! { PhysicalDevice16BitStorageFeatures<'a> "VkPhysicalDevice16BitStorageFeatures", Some(StructureType::PHYSICAL_DEVICE_16BIT_STORAGE_FEATURES), by(Some(1), &["VK_KHR_16bit_storage"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    storage_buffer16_bit_access: Bool = value("storageBuffer16BitAccess", Bool32),
    uniform_and_storage_buffer16_bit_access: Bool = value("uniformAndStorageBuffer16BitAccess", Bool32),
    storage_push_constant16: Bool = value("storagePushConstant16", Bool32),
    storage_input_output16: Bool = value("storageInputOutput16", Bool32),
} }
structure! { PhysicalDevice4444FormatsFeaturesEXT<'a> "VkPhysicalDevice4444FormatsFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_4444_FORMATS_FEATURES_EXT), by(None, &["VK_EXT_4444_formats"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    format_a4r4g4b4: Bool = value("formatA4R4G4B4", Bool32),
    format_a4b4g4r4: Bool = value("formatA4B4G4R4", Bool32),
} }
structure! { PhysicalDevice8BitStorageFeatures<'a> "VkPhysicalDevice8BitStorageFeatures", Some(StructureType::PHYSICAL_DEVICE_8BIT_STORAGE_FEATURES), by(Some(2), &["VK_KHR_8bit_storage"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    storage_buffer8_bit_access: Bool = value("storageBuffer8BitAccess", Bool32),
    uniform_and_storage_buffer8_bit_access: Bool = value("uniformAndStorageBuffer8BitAccess", Bool32),
    storage_push_constant8: Bool = value("storagePushConstant8", Bool32),
} }
structure! { PhysicalDeviceASTCDecodeFeaturesEXT<'a> "VkPhysicalDeviceASTCDecodeFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_ASTC_DECODE_FEATURES_EXT), by(None, &["VK_EXT_astc_decode_mode"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    decode_mode_shared_exponent: Bool = value("decodeModeSharedExponent", Bool32),
} }
structure! { PhysicalDeviceAccelerationStructureFeaturesKHR<'a> "VkPhysicalDeviceAccelerationStructureFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_ACCELERATION_STRUCTURE_FEATURES_KHR), by(None, &["VK_KHR_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    acceleration_structure: Bool = value("accelerationStructure", Bool32),
    acceleration_structure_capture_replay: Bool = value("accelerationStructureCaptureReplay", Bool32),
    acceleration_structure_indirect_build: Bool = value("accelerationStructureIndirectBuild", Bool32),
    acceleration_structure_host_commands: Bool = value("accelerationStructureHostCommands", Bool32),
    descriptor_binding_acceleration_structure_update_after_bind: Bool = value("descriptorBindingAccelerationStructureUpdateAfterBind", Bool32),
} }
structure! { PhysicalDeviceAccelerationStructurePropertiesKHR<'a> "VkPhysicalDeviceAccelerationStructurePropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_ACCELERATION_STRUCTURE_PROPERTIES_KHR), by(None, &["VK_KHR_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_geometry_count: u64 = value("maxGeometryCount", U64),
    max_instance_count: u64 = value("maxInstanceCount", U64),
    max_primitive_count: u64 = value("maxPrimitiveCount", U64),
    max_per_stage_descriptor_acceleration_structures: u32 = value("maxPerStageDescriptorAccelerationStructures", U32),
    max_per_stage_descriptor_update_after_bind_acceleration_structures: u32 = value("maxPerStageDescriptorUpdateAfterBindAccelerationStructures", U32),
    max_descriptor_set_acceleration_structures: u32 = value("maxDescriptorSetAccelerationStructures", U32),
    max_descriptor_set_update_after_bind_acceleration_structures: u32 = value("maxDescriptorSetUpdateAfterBindAccelerationStructures", U32),
    min_acceleration_structure_scratch_offset_alignment: u32 = value("minAccelerationStructureScratchOffsetAlignment", U32),
} }
structure! { PhysicalDeviceAddressBindingReportFeaturesEXT<'a> "VkPhysicalDeviceAddressBindingReportFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_ADDRESS_BINDING_REPORT_FEATURES_EXT), by(None, &["VK_EXT_device_address_binding_report"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    report_address_binding: Bool = value("reportAddressBinding", Bool32),
} }
structure! { PhysicalDeviceAmigoProfilingFeaturesSEC<'a> "VkPhysicalDeviceAmigoProfilingFeaturesSEC", Some(StructureType::PHYSICAL_DEVICE_AMIGO_PROFILING_FEATURES_SEC), by(None, &["VK_SEC_amigo_profiling"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    amigo_profiling: Bool = value("amigoProfiling", Bool32),
} }
structure! { PhysicalDeviceAntiLagFeaturesAMD<'a> "VkPhysicalDeviceAntiLagFeaturesAMD", Some(StructureType::PHYSICAL_DEVICE_ANTI_LAG_FEATURES_AMD), by(None, &["VK_AMD_anti_lag"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    anti_lag: Bool = value("antiLag", Bool32),
} }
structure! { PhysicalDeviceAttachmentFeedbackLoopDynamicStateFeaturesEXT<'a> "VkPhysicalDeviceAttachmentFeedbackLoopDynamicStateFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_ATTACHMENT_FEEDBACK_LOOP_DYNAMIC_STATE_FEATURES_EXT), by(None, &["VK_EXT_attachment_feedback_loop_dynamic_state"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    attachment_feedback_loop_dynamic_state: Bool = value("attachmentFeedbackLoopDynamicState", Bool32),
} }
structure! { PhysicalDeviceAttachmentFeedbackLoopLayoutFeaturesEXT<'a> "VkPhysicalDeviceAttachmentFeedbackLoopLayoutFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_ATTACHMENT_FEEDBACK_LOOP_LAYOUT_FEATURES_EXT), by(None, &["VK_EXT_attachment_feedback_loop_layout"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    attachment_feedback_loop_layout: Bool = value("attachmentFeedbackLoopLayout", Bool32),
} }
structure! { PhysicalDeviceBlendOperationAdvancedFeaturesEXT<'a> "VkPhysicalDeviceBlendOperationAdvancedFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_BLEND_OPERATION_ADVANCED_FEATURES_EXT), by(None, &["VK_EXT_blend_operation_advanced"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    advanced_blend_coherent_operations: Bool = value("advancedBlendCoherentOperations", Bool32),
} }
structure! { PhysicalDeviceBlendOperationAdvancedPropertiesEXT<'a> "VkPhysicalDeviceBlendOperationAdvancedPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_BLEND_OPERATION_ADVANCED_PROPERTIES_EXT), by(None, &["VK_EXT_blend_operation_advanced"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    advanced_blend_max_color_attachments: u32 = value("advancedBlendMaxColorAttachments", U32),
    advanced_blend_independent_blend: Bool = value("advancedBlendIndependentBlend", Bool32),
    advanced_blend_non_premultiplied_src_color: Bool = value("advancedBlendNonPremultipliedSrcColor", Bool32),
    advanced_blend_non_premultiplied_dst_color: Bool = value("advancedBlendNonPremultipliedDstColor", Bool32),
    advanced_blend_correlated_overlap: Bool = value("advancedBlendCorrelatedOverlap", Bool32),
    advanced_blend_all_operations: Bool = value("advancedBlendAllOperations", Bool32),
} }
structure! { PhysicalDeviceBorderColorSwizzleFeaturesEXT<'a> "VkPhysicalDeviceBorderColorSwizzleFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_BORDER_COLOR_SWIZZLE_FEATURES_EXT), by(None, &["VK_EXT_border_color_swizzle"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    border_color_swizzle: Bool = value("borderColorSwizzle", Bool32),
    border_color_swizzle_from_image: Bool = value("borderColorSwizzleFromImage", Bool32),
} }
structure! { PhysicalDeviceBufferDeviceAddressAllocationAlignmentFeaturesVALVE<'a> "VkPhysicalDeviceBufferDeviceAddressAllocationAlignmentFeaturesVALVE", Some(StructureType::PHYSICAL_DEVICE_BUFFER_DEVICE_ADDRESS_ALLOCATION_ALIGNMENT_FEATURES_VALVE), by(None, &["VK_VALVE_buffer_device_address_allocation_alignment"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    buffer_device_address_allocation_alignment: Bool = value("bufferDeviceAddressAllocationAlignment", Bool32),
} }
structure! { PhysicalDeviceBufferDeviceAddressAllocationAlignmentPropertiesVALVE<'a> "VkPhysicalDeviceBufferDeviceAddressAllocationAlignmentPropertiesVALVE", Some(StructureType::PHYSICAL_DEVICE_BUFFER_DEVICE_ADDRESS_ALLOCATION_ALIGNMENT_PROPERTIES_VALVE), by(None, &["VK_VALVE_buffer_device_address_allocation_alignment"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_buffer_device_address_allocation_alignment: u32 = value("maxBufferDeviceAddressAllocationAlignment", U32),
} }
structure! { PhysicalDeviceBufferDeviceAddressFeatures<'a> "VkPhysicalDeviceBufferDeviceAddressFeatures", Some(StructureType::PHYSICAL_DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES), by(Some(2), &["VK_KHR_buffer_device_address"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    buffer_device_address: Bool = value("bufferDeviceAddress", Bool32),
    buffer_device_address_capture_replay: Bool = value("bufferDeviceAddressCaptureReplay", Bool32),
    buffer_device_address_multi_device: Bool = value("bufferDeviceAddressMultiDevice", Bool32),
} }
structure! { PhysicalDeviceBufferDeviceAddressFeaturesEXT<'a> "VkPhysicalDeviceBufferDeviceAddressFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_BUFFER_DEVICE_ADDRESS_FEATURES_EXT), by(None, &["VK_EXT_buffer_device_address"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    buffer_device_address: Bool = value("bufferDeviceAddress", Bool32),
    buffer_device_address_capture_replay: Bool = value("bufferDeviceAddressCaptureReplay", Bool32),
    buffer_device_address_multi_device: Bool = value("bufferDeviceAddressMultiDevice", Bool32),
} }
structure! { PhysicalDeviceClusterAccelerationStructureFeaturesNV<'a> "VkPhysicalDeviceClusterAccelerationStructureFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_CLUSTER_ACCELERATION_STRUCTURE_FEATURES_NV), by(None, &["VK_NV_cluster_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cluster_acceleration_structure: Bool = value("clusterAccelerationStructure", Bool32),
} }
structure! { PhysicalDeviceClusterAccelerationStructurePropertiesNV<'a> "VkPhysicalDeviceClusterAccelerationStructurePropertiesNV", Some(StructureType::PHYSICAL_DEVICE_CLUSTER_ACCELERATION_STRUCTURE_PROPERTIES_NV), by(None, &["VK_NV_cluster_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_vertices_per_cluster: u32 = value("maxVerticesPerCluster", U32),
    max_triangles_per_cluster: u32 = value("maxTrianglesPerCluster", U32),
    cluster_scratch_byte_alignment: u32 = value("clusterScratchByteAlignment", U32),
    cluster_byte_alignment: u32 = value("clusterByteAlignment", U32),
    cluster_template_byte_alignment: u32 = value("clusterTemplateByteAlignment", U32),
    cluster_bottom_level_byte_alignment: u32 = value("clusterBottomLevelByteAlignment", U32),
    cluster_template_bounds_byte_alignment: u32 = value("clusterTemplateBoundsByteAlignment", U32),
    max_cluster_geometry_index: u32 = value("maxClusterGeometryIndex", U32),
} }
structure! { PhysicalDeviceClusterCullingShaderFeaturesHUAWEI<'a> "VkPhysicalDeviceClusterCullingShaderFeaturesHUAWEI", Some(StructureType::PHYSICAL_DEVICE_CLUSTER_CULLING_SHADER_FEATURES_HUAWEI), by(None, &["VK_HUAWEI_cluster_culling_shader"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    clusterculling_shader: Bool = value("clustercullingShader", Bool32),
    multiview_cluster_culling_shader: Bool = value("multiviewClusterCullingShader", Bool32),
} }
structure! { PhysicalDeviceClusterCullingShaderPropertiesHUAWEI<'a> "VkPhysicalDeviceClusterCullingShaderPropertiesHUAWEI", Some(StructureType::PHYSICAL_DEVICE_CLUSTER_CULLING_SHADER_PROPERTIES_HUAWEI), by(None, &["VK_HUAWEI_cluster_culling_shader"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_work_group_count: [u32; 3] = fixed("maxWorkGroupCount", U32, 3, Always(3)),
    max_work_group_size: [u32; 3] = fixed("maxWorkGroupSize", U32, 3, Always(3)),
    max_output_cluster_count: u32 = value("maxOutputClusterCount", U32),
    indirect_buffer_offset_alignment: u64 = value("indirectBufferOffsetAlignment", U64),
} }
structure! { PhysicalDeviceClusterCullingShaderVrsFeaturesHUAWEI<'a> "VkPhysicalDeviceClusterCullingShaderVrsFeaturesHUAWEI", Some(StructureType::PHYSICAL_DEVICE_CLUSTER_CULLING_SHADER_VRS_FEATURES_HUAWEI), by(None, &["VK_HUAWEI_cluster_culling_shader"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cluster_shading_rate: Bool = value("clusterShadingRate", Bool32),
} }
structure! { PhysicalDeviceCoherentMemoryFeaturesAMD<'a> "VkPhysicalDeviceCoherentMemoryFeaturesAMD", Some(StructureType::PHYSICAL_DEVICE_COHERENT_MEMORY_FEATURES_AMD), by(None, &["VK_AMD_device_coherent_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_coherent_memory: Bool = value("deviceCoherentMemory", Bool32),
} }
structure! { PhysicalDeviceColorWriteEnableFeaturesEXT<'a> "VkPhysicalDeviceColorWriteEnableFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_COLOR_WRITE_ENABLE_FEATURES_EXT), by(None, &["VK_EXT_color_write_enable"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    color_write_enable: Bool = value("colorWriteEnable", Bool32),
} }
structure! { PhysicalDeviceCommandBufferInheritanceFeaturesNV<'a> "VkPhysicalDeviceCommandBufferInheritanceFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_COMMAND_BUFFER_INHERITANCE_FEATURES_NV), by(None, &["VK_NV_command_buffer_inheritance"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    command_buffer_inheritance: Bool = value("commandBufferInheritance", Bool32),
} }
structure! { PhysicalDeviceComputeOccupancyPriorityFeaturesNV<'a> "VkPhysicalDeviceComputeOccupancyPriorityFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_COMPUTE_OCCUPANCY_PRIORITY_FEATURES_NV), by(None, &["VK_NV_compute_occupancy_priority"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    compute_occupancy_priority: Bool = value("computeOccupancyPriority", Bool32),
} }
structure! { PhysicalDeviceComputeShaderDerivativesFeaturesKHR<'a> "VkPhysicalDeviceComputeShaderDerivativesFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_COMPUTE_SHADER_DERIVATIVES_FEATURES_KHR), by(None, &["VK_KHR_compute_shader_derivatives", "VK_NV_compute_shader_derivatives"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    compute_derivative_group_quads: Bool = value("computeDerivativeGroupQuads", Bool32),
    compute_derivative_group_linear: Bool = value("computeDerivativeGroupLinear", Bool32),
} }
structure! { PhysicalDeviceComputeShaderDerivativesPropertiesKHR<'a> "VkPhysicalDeviceComputeShaderDerivativesPropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_COMPUTE_SHADER_DERIVATIVES_PROPERTIES_KHR), by(None, &["VK_KHR_compute_shader_derivatives"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    mesh_and_task_shader_derivatives: Bool = value("meshAndTaskShaderDerivatives", Bool32),
} }
structure! { PhysicalDeviceConditionalRenderingFeaturesEXT<'a> "VkPhysicalDeviceConditionalRenderingFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_CONDITIONAL_RENDERING_FEATURES_EXT), by(None, &["VK_EXT_conditional_rendering"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    conditional_rendering: Bool = value("conditionalRendering", Bool32),
    inherited_conditional_rendering: Bool = value("inheritedConditionalRendering", Bool32),
} }
structure! { PhysicalDeviceConservativeRasterizationPropertiesEXT<'a> "VkPhysicalDeviceConservativeRasterizationPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_CONSERVATIVE_RASTERIZATION_PROPERTIES_EXT), by(None, &["VK_EXT_conservative_rasterization"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    primitive_overestimation_size: f32 = value("primitiveOverestimationSize", F32),
    max_extra_primitive_overestimation_size: f32 = value("maxExtraPrimitiveOverestimationSize", F32),
    extra_primitive_overestimation_size_granularity: f32 = value("extraPrimitiveOverestimationSizeGranularity", F32),
    primitive_underestimation: Bool = value("primitiveUnderestimation", Bool32),
    conservative_point_and_line_rasterization: Bool = value("conservativePointAndLineRasterization", Bool32),
    degenerate_triangles_rasterized: Bool = value("degenerateTrianglesRasterized", Bool32),
    degenerate_lines_rasterized: Bool = value("degenerateLinesRasterized", Bool32),
    fully_covered_fragment_shader_input_variable: Bool = value("fullyCoveredFragmentShaderInputVariable", Bool32),
    conservative_rasterization_post_depth_coverage: Bool = value("conservativeRasterizationPostDepthCoverage", Bool32),
} }
structure! { PhysicalDeviceCooperativeMatrix2FeaturesNV<'a> "VkPhysicalDeviceCooperativeMatrix2FeaturesNV", Some(StructureType::PHYSICAL_DEVICE_COOPERATIVE_MATRIX_2_FEATURES_NV), by(None, &["VK_NV_cooperative_matrix2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cooperative_matrix_workgroup_scope: Bool = value("cooperativeMatrixWorkgroupScope", Bool32),
    cooperative_matrix_flexible_dimensions: Bool = value("cooperativeMatrixFlexibleDimensions", Bool32),
    cooperative_matrix_reductions: Bool = value("cooperativeMatrixReductions", Bool32),
    cooperative_matrix_conversions: Bool = value("cooperativeMatrixConversions", Bool32),
    cooperative_matrix_per_element_operations: Bool = value("cooperativeMatrixPerElementOperations", Bool32),
    cooperative_matrix_tensor_addressing: Bool = value("cooperativeMatrixTensorAddressing", Bool32),
    cooperative_matrix_block_loads: Bool = value("cooperativeMatrixBlockLoads", Bool32),
} }
structure! { PhysicalDeviceCooperativeMatrix2PropertiesNV<'a> "VkPhysicalDeviceCooperativeMatrix2PropertiesNV", Some(StructureType::PHYSICAL_DEVICE_COOPERATIVE_MATRIX_2_PROPERTIES_NV), by(None, &["VK_NV_cooperative_matrix2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cooperative_matrix_workgroup_scope_max_workgroup_size: u32 = value("cooperativeMatrixWorkgroupScopeMaxWorkgroupSize", U32),
    cooperative_matrix_flexible_dimensions_max_dimension: u32 = value("cooperativeMatrixFlexibleDimensionsMaxDimension", U32),
    cooperative_matrix_workgroup_scope_reserved_shared_memory: u32 = value("cooperativeMatrixWorkgroupScopeReservedSharedMemory", U32),
} }
structure! { PhysicalDeviceCooperativeMatrixConversionFeaturesQCOM<'a> "VkPhysicalDeviceCooperativeMatrixConversionFeaturesQCOM", Some(StructureType::PHYSICAL_DEVICE_COOPERATIVE_MATRIX_CONVERSION_FEATURES_QCOM), by(None, &["VK_QCOM_cooperative_matrix_conversion"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cooperative_matrix_conversion: Bool = value("cooperativeMatrixConversion", Bool32),
} }
structure! { PhysicalDeviceCooperativeMatrixDecodeVectorFeaturesNV<'a> "VkPhysicalDeviceCooperativeMatrixDecodeVectorFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_COOPERATIVE_MATRIX_DECODE_VECTOR_FEATURES_NV), by(None, &["VK_NV_cooperative_matrix_decode_vector"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cooperative_matrix_decode_vector: Bool = value("cooperativeMatrixDecodeVector", Bool32),
} }
structure! { PhysicalDeviceCooperativeMatrixFeaturesKHR<'a> "VkPhysicalDeviceCooperativeMatrixFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR), by(None, &["VK_KHR_cooperative_matrix"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cooperative_matrix: Bool = value("cooperativeMatrix", Bool32),
    cooperative_matrix_robust_buffer_access: Bool = value("cooperativeMatrixRobustBufferAccess", Bool32),
} }
structure! { PhysicalDeviceCooperativeMatrixFeaturesNV<'a> "VkPhysicalDeviceCooperativeMatrixFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_NV), by(None, &["VK_NV_cooperative_matrix"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cooperative_matrix: Bool = value("cooperativeMatrix", Bool32),
    cooperative_matrix_robust_buffer_access: Bool = value("cooperativeMatrixRobustBufferAccess", Bool32),
} }
structure! { PhysicalDeviceCooperativeMatrixInfo2EXT<'a> "VkPhysicalDeviceCooperativeMatrixInfo2EXT", Some(StructureType::PHYSICAL_DEVICE_COOPERATIVE_MATRIX_INFO_2_EXT), by(None, &["VK_EXT_cooperative_matrix_maintenance1"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    scope: ScopeKHR = value("scope", Enum(ScopeKHR::names)),
    invocations: u32 = value("invocations", U32),
    subgroup_size: u32 = value("subgroupSize", U32),
    flags: CooperativeMatrixFlagsEXT = value("flags", Flags(CooperativeMatrixFlagsEXT::names)),
} }
structure! { PhysicalDeviceCooperativeMatrixLayoutsFeaturesARM<'a> "VkPhysicalDeviceCooperativeMatrixLayoutsFeaturesARM", Some(StructureType::PHYSICAL_DEVICE_COOPERATIVE_MATRIX_LAYOUTS_FEATURES_ARM), by(None, &["VK_ARM_cooperative_matrix_layouts"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cooperative_matrix_arm_layouts: Bool = value("cooperativeMatrixArmLayouts", Bool32),
} }
structure! { PhysicalDeviceCooperativeMatrixMaintenance1FeaturesEXT<'a> "VkPhysicalDeviceCooperativeMatrixMaintenance1FeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_COOPERATIVE_MATRIX_MAINTENANCE_1_FEATURES_EXT), by(None, &["VK_EXT_cooperative_matrix_maintenance1"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cooperative_matrix_properties2: Bool = value("cooperativeMatrixProperties2", Bool32),
    cooperative_matrix_reductions: Bool = value("cooperativeMatrixReductions", Bool32),
    cooperative_matrix_conversions: Bool = value("cooperativeMatrixConversions", Bool32),
    cooperative_matrix_per_element_operations: Bool = value("cooperativeMatrixPerElementOperations", Bool32),
    cooperative_matrix_get_coordinate: Bool = value("cooperativeMatrixGetCoordinate", Bool32),
} }
structure! { PhysicalDeviceCooperativeMatrixPropertiesKHR<'a> "VkPhysicalDeviceCooperativeMatrixPropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_COOPERATIVE_MATRIX_PROPERTIES_KHR), by(None, &["VK_KHR_cooperative_matrix"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cooperative_matrix_supported_stages: ShaderStageFlags = value("cooperativeMatrixSupportedStages", Flags(ShaderStageFlags::names)),
} }
structure! { PhysicalDeviceCooperativeMatrixPropertiesNV<'a> "VkPhysicalDeviceCooperativeMatrixPropertiesNV", Some(StructureType::PHYSICAL_DEVICE_COOPERATIVE_MATRIX_PROPERTIES_NV), by(None, &["VK_NV_cooperative_matrix"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cooperative_matrix_supported_stages: ShaderStageFlags = value("cooperativeMatrixSupportedStages", Flags(ShaderStageFlags::names)),
} }
structure! { PhysicalDeviceCooperativeVectorFeaturesNV<'a> "VkPhysicalDeviceCooperativeVectorFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_COOPERATIVE_VECTOR_FEATURES_NV), by(None, &["VK_NV_cooperative_vector"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cooperative_vector: Bool = value("cooperativeVector", Bool32),
    cooperative_vector_training: Bool = value("cooperativeVectorTraining", Bool32),
} }
structure! { PhysicalDeviceCooperativeVectorPropertiesNV<'a> "VkPhysicalDeviceCooperativeVectorPropertiesNV", Some(StructureType::PHYSICAL_DEVICE_COOPERATIVE_VECTOR_PROPERTIES_NV), by(None, &["VK_NV_cooperative_vector"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cooperative_vector_supported_stages: ShaderStageFlags = value("cooperativeVectorSupportedStages", Flags(ShaderStageFlags::names)),
    cooperative_vector_training_float16_accumulation: Bool = value("cooperativeVectorTrainingFloat16Accumulation", Bool32),
    cooperative_vector_training_float32_accumulation: Bool = value("cooperativeVectorTrainingFloat32Accumulation", Bool32),
    max_cooperative_vector_components: u32 = value("maxCooperativeVectorComponents", U32),
} }
structure! { PhysicalDeviceCopyMemoryIndirectFeaturesKHR<'a> "VkPhysicalDeviceCopyMemoryIndirectFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_COPY_MEMORY_INDIRECT_FEATURES_KHR), by(None, &["VK_KHR_copy_memory_indirect"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    indirect_memory_copy: Bool = value("indirectMemoryCopy", Bool32),
    indirect_memory_to_image_copy: Bool = value("indirectMemoryToImageCopy", Bool32),
} }
structure! { PhysicalDeviceCopyMemoryIndirectFeaturesNV<'a> "VkPhysicalDeviceCopyMemoryIndirectFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_COPY_MEMORY_INDIRECT_FEATURES_NV), by(None, &["VK_NV_copy_memory_indirect"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    indirect_copy: Bool = value("indirectCopy", Bool32),
} }
structure! { PhysicalDeviceCopyMemoryIndirectPropertiesKHR<'a> "VkPhysicalDeviceCopyMemoryIndirectPropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_COPY_MEMORY_INDIRECT_PROPERTIES_KHR), by(None, &["VK_KHR_copy_memory_indirect", "VK_NV_copy_memory_indirect"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    supported_queues: QueueFlags = value("supportedQueues", Flags(QueueFlags::names)),
} }
structure! { PhysicalDeviceCornerSampledImageFeaturesNV<'a> "VkPhysicalDeviceCornerSampledImageFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_CORNER_SAMPLED_IMAGE_FEATURES_NV), by(None, &["VK_NV_corner_sampled_image"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    corner_sampled_image: Bool = value("cornerSampledImage", Bool32),
} }
structure! { PhysicalDeviceCoverageReductionModeFeaturesNV<'a> "VkPhysicalDeviceCoverageReductionModeFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_COVERAGE_REDUCTION_MODE_FEATURES_NV), by(None, &["VK_NV_coverage_reduction_mode"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    coverage_reduction_mode: Bool = value("coverageReductionMode", Bool32),
} }
structure! { PhysicalDeviceCubicClampFeaturesQCOM<'a> "VkPhysicalDeviceCubicClampFeaturesQCOM", Some(StructureType::PHYSICAL_DEVICE_CUBIC_CLAMP_FEATURES_QCOM), by(None, &["VK_QCOM_filter_cubic_clamp"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cubic_range_clamp: Bool = value("cubicRangeClamp", Bool32),
} }
structure! { PhysicalDeviceCubicWeightsFeaturesQCOM<'a> "VkPhysicalDeviceCubicWeightsFeaturesQCOM", Some(StructureType::PHYSICAL_DEVICE_CUBIC_WEIGHTS_FEATURES_QCOM), by(None, &["VK_QCOM_filter_cubic_weights"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    selectable_cubic_weights: Bool = value("selectableCubicWeights", Bool32),
} }
structure! { PhysicalDeviceCudaKernelLaunchFeaturesNV<'a> "VkPhysicalDeviceCudaKernelLaunchFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_CUDA_KERNEL_LAUNCH_FEATURES_NV), by(None, &["VK_NV_cuda_kernel_launch"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cuda_kernel_launch_features: Bool = value("cudaKernelLaunchFeatures", Bool32),
} }
structure! { PhysicalDeviceCudaKernelLaunchPropertiesNV<'a> "VkPhysicalDeviceCudaKernelLaunchPropertiesNV", Some(StructureType::PHYSICAL_DEVICE_CUDA_KERNEL_LAUNCH_PROPERTIES_NV), by(None, &["VK_NV_cuda_kernel_launch"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    compute_capability_minor: u32 = value("computeCapabilityMinor", U32),
    compute_capability_major: u32 = value("computeCapabilityMajor", U32),
} }
structure! { PhysicalDeviceCustomBorderColorFeaturesEXT<'a> "VkPhysicalDeviceCustomBorderColorFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_CUSTOM_BORDER_COLOR_FEATURES_EXT), by(None, &["VK_EXT_custom_border_color"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    custom_border_colors: Bool = value("customBorderColors", Bool32),
    custom_border_color_without_format: Bool = value("customBorderColorWithoutFormat", Bool32),
} }
structure! { PhysicalDeviceCustomBorderColorPropertiesEXT<'a> "VkPhysicalDeviceCustomBorderColorPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_CUSTOM_BORDER_COLOR_PROPERTIES_EXT), by(None, &["VK_EXT_custom_border_color"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_custom_border_color_samplers: u32 = value("maxCustomBorderColorSamplers", U32),
} }
structure! { PhysicalDeviceCustomResolveFeaturesEXT<'a> "VkPhysicalDeviceCustomResolveFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_CUSTOM_RESOLVE_FEATURES_EXT), by(None, &["VK_EXT_custom_resolve"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    custom_resolve: Bool = value("customResolve", Bool32),
} }
structure! { PhysicalDeviceDataGraphFeaturesARM<'a> "VkPhysicalDeviceDataGraphFeaturesARM", Some(StructureType::PHYSICAL_DEVICE_DATA_GRAPH_FEATURES_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    data_graph: Bool = value("dataGraph", Bool32),
    data_graph_update_after_bind: Bool = value("dataGraphUpdateAfterBind", Bool32),
    data_graph_specialization_constants: Bool = value("dataGraphSpecializationConstants", Bool32),
    data_graph_descriptor_buffer: Bool = value("dataGraphDescriptorBuffer", Bool32),
    data_graph_shader_module: Bool = value("dataGraphShaderModule", Bool32),
} }
structure! { PhysicalDeviceDataGraphModelFeaturesQCOM<'a> "VkPhysicalDeviceDataGraphModelFeaturesQCOM", Some(StructureType::PHYSICAL_DEVICE_DATA_GRAPH_MODEL_FEATURES_QCOM), by(None, &["VK_QCOM_data_graph_model"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    data_graph_model: Bool = value("dataGraphModel", Bool32),
} }
structure! { PhysicalDeviceDataGraphNeuralAcceleratorStatisticsFeaturesARM<'a> "VkPhysicalDeviceDataGraphNeuralAcceleratorStatisticsFeaturesARM", Some(StructureType::PHYSICAL_DEVICE_DATA_GRAPH_NEURAL_ACCELERATOR_STATISTICS_FEATURES_ARM), by(None, &["VK_ARM_data_graph_neural_accelerator_statistics"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    data_graph_neural_accelerator_statistics: Bool = value("dataGraphNeuralAcceleratorStatistics", Bool32),
} }
structure! { PhysicalDeviceDataGraphOperationSupportARM "VkPhysicalDeviceDataGraphOperationSupportARM", None, by(None, &["VK_ARM_data_graph"]), {
    operation_type: PhysicalDeviceDataGraphOperationTypeARM = value("operationType", Enum(PhysicalDeviceDataGraphOperationTypeARM::names)),
    name: [u8; 128] = fixed("name", Char, 128, Always(128)),
    version: u32 = value("version", U32),
} }
structure! { PhysicalDeviceDataGraphOpticalFlowFeaturesARM<'a> "VkPhysicalDeviceDataGraphOpticalFlowFeaturesARM", Some(StructureType::PHYSICAL_DEVICE_DATA_GRAPH_OPTICAL_FLOW_FEATURES_ARM), by(None, &["VK_ARM_data_graph_optical_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    data_graph_optical_flow: Bool = value("dataGraphOpticalFlow", Bool32),
} }
structure! { PhysicalDeviceDataGraphProcessingEngineARM "VkPhysicalDeviceDataGraphProcessingEngineARM", None, by(None, &["VK_ARM_data_graph"]), {
    ty: PhysicalDeviceDataGraphProcessingEngineTypeARM = value("type", Enum(PhysicalDeviceDataGraphProcessingEngineTypeARM::names)),
    is_foreign: Bool = value("isForeign", Bool32),
} }
structure! { PhysicalDeviceDedicatedAllocationImageAliasingFeaturesNV<'a> "VkPhysicalDeviceDedicatedAllocationImageAliasingFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_DEDICATED_ALLOCATION_IMAGE_ALIASING_FEATURES_NV), by(None, &["VK_NV_dedicated_allocation_image_aliasing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    dedicated_allocation_image_aliasing: Bool = value("dedicatedAllocationImageAliasing", Bool32),
} }
structure! { PhysicalDeviceDenseGeometryFormatFeaturesAMDX<'a> "VkPhysicalDeviceDenseGeometryFormatFeaturesAMDX", Some(StructureType::PHYSICAL_DEVICE_DENSE_GEOMETRY_FORMAT_FEATURES_AMDX), by(None, &["VK_AMDX_dense_geometry_format"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    dense_geometry_format: Bool = value("denseGeometryFormat", Bool32),
} }
structure! { PhysicalDeviceDepthBiasControlFeaturesEXT<'a> "VkPhysicalDeviceDepthBiasControlFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_DEPTH_BIAS_CONTROL_FEATURES_EXT), by(None, &["VK_EXT_depth_bias_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    depth_bias_control: Bool = value("depthBiasControl", Bool32),
    least_representable_value_force_unorm_representation: Bool = value("leastRepresentableValueForceUnormRepresentation", Bool32),
    float_representation: Bool = value("floatRepresentation", Bool32),
    depth_bias_exact: Bool = value("depthBiasExact", Bool32),
} }
structure! { PhysicalDeviceDepthClampControlFeaturesEXT<'a> "VkPhysicalDeviceDepthClampControlFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_DEPTH_CLAMP_CONTROL_FEATURES_EXT), by(None, &["VK_EXT_depth_clamp_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    depth_clamp_control: Bool = value("depthClampControl", Bool32),
} }
structure! { PhysicalDeviceDepthClampZeroOneFeaturesKHR<'a> "VkPhysicalDeviceDepthClampZeroOneFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_DEPTH_CLAMP_ZERO_ONE_FEATURES_KHR), by(None, &["VK_EXT_depth_clamp_zero_one", "VK_KHR_depth_clamp_zero_one"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    depth_clamp_zero_one: Bool = value("depthClampZeroOne", Bool32),
} }
structure! { PhysicalDeviceDepthClipControlFeaturesEXT<'a> "VkPhysicalDeviceDepthClipControlFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_DEPTH_CLIP_CONTROL_FEATURES_EXT), by(None, &["VK_EXT_depth_clip_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    depth_clip_control: Bool = value("depthClipControl", Bool32),
} }
structure! { PhysicalDeviceDepthClipEnableFeaturesEXT<'a> "VkPhysicalDeviceDepthClipEnableFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_DEPTH_CLIP_ENABLE_FEATURES_EXT), by(None, &["VK_EXT_depth_clip_enable"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    depth_clip_enable: Bool = value("depthClipEnable", Bool32),
} }
structure! { PhysicalDeviceDepthStencilResolveProperties<'a> "VkPhysicalDeviceDepthStencilResolveProperties", Some(StructureType::PHYSICAL_DEVICE_DEPTH_STENCIL_RESOLVE_PROPERTIES), by(Some(2), &["VK_KHR_depth_stencil_resolve"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    supported_depth_resolve_modes: ResolveModeFlags = value("supportedDepthResolveModes", Flags(ResolveModeFlags::names)),
    supported_stencil_resolve_modes: ResolveModeFlags = value("supportedStencilResolveModes", Flags(ResolveModeFlags::names)),
    independent_resolve_none: Bool = value("independentResolveNone", Bool32),
    independent_resolve: Bool = value("independentResolve", Bool32),
} }
structure! { PhysicalDeviceDescriptorBufferDensityMapPropertiesEXT<'a> "VkPhysicalDeviceDescriptorBufferDensityMapPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_DESCRIPTOR_BUFFER_DENSITY_MAP_PROPERTIES_EXT), by(None, &["VK_EXT_descriptor_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    combined_image_sampler_density_map_descriptor_size: usize = value("combinedImageSamplerDensityMapDescriptorSize", Size),
} }
structure! { PhysicalDeviceDescriptorBufferFeaturesEXT<'a> "VkPhysicalDeviceDescriptorBufferFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_DESCRIPTOR_BUFFER_FEATURES_EXT), by(None, &["VK_EXT_descriptor_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    descriptor_buffer: Bool = value("descriptorBuffer", Bool32),
    descriptor_buffer_capture_replay: Bool = value("descriptorBufferCaptureReplay", Bool32),
    descriptor_buffer_image_layout_ignored: Bool = value("descriptorBufferImageLayoutIgnored", Bool32),
    descriptor_buffer_push_descriptors: Bool = value("descriptorBufferPushDescriptors", Bool32),
} }
structure! { PhysicalDeviceDescriptorBufferPropertiesEXT<'a> "VkPhysicalDeviceDescriptorBufferPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_DESCRIPTOR_BUFFER_PROPERTIES_EXT), by(None, &["VK_EXT_descriptor_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    combined_image_sampler_descriptor_single_array: Bool = value("combinedImageSamplerDescriptorSingleArray", Bool32),
    bufferless_push_descriptors: Bool = value("bufferlessPushDescriptors", Bool32),
    allow_sampler_image_view_post_submit_creation: Bool = value("allowSamplerImageViewPostSubmitCreation", Bool32),
    descriptor_buffer_offset_alignment: u64 = value("descriptorBufferOffsetAlignment", U64),
    max_descriptor_buffer_bindings: u32 = value("maxDescriptorBufferBindings", U32),
    max_resource_descriptor_buffer_bindings: u32 = value("maxResourceDescriptorBufferBindings", U32),
    max_sampler_descriptor_buffer_bindings: u32 = value("maxSamplerDescriptorBufferBindings", U32),
    max_embedded_immutable_sampler_bindings: u32 = value("maxEmbeddedImmutableSamplerBindings", U32),
    max_embedded_immutable_samplers: u32 = value("maxEmbeddedImmutableSamplers", U32),
    buffer_capture_replay_descriptor_data_size: usize = value("bufferCaptureReplayDescriptorDataSize", Size),
    image_capture_replay_descriptor_data_size: usize = value("imageCaptureReplayDescriptorDataSize", Size),
    image_view_capture_replay_descriptor_data_size: usize = value("imageViewCaptureReplayDescriptorDataSize", Size),
    sampler_capture_replay_descriptor_data_size: usize = value("samplerCaptureReplayDescriptorDataSize", Size),
    acceleration_structure_capture_replay_descriptor_data_size: usize = value("accelerationStructureCaptureReplayDescriptorDataSize", Size),
    sampler_descriptor_size: usize = value("samplerDescriptorSize", Size),
    combined_image_sampler_descriptor_size: usize = value("combinedImageSamplerDescriptorSize", Size),
    sampled_image_descriptor_size: usize = value("sampledImageDescriptorSize", Size),
    storage_image_descriptor_size: usize = value("storageImageDescriptorSize", Size),
    uniform_texel_buffer_descriptor_size: usize = value("uniformTexelBufferDescriptorSize", Size),
    robust_uniform_texel_buffer_descriptor_size: usize = value("robustUniformTexelBufferDescriptorSize", Size),
    storage_texel_buffer_descriptor_size: usize = value("storageTexelBufferDescriptorSize", Size),
    robust_storage_texel_buffer_descriptor_size: usize = value("robustStorageTexelBufferDescriptorSize", Size),
    uniform_buffer_descriptor_size: usize = value("uniformBufferDescriptorSize", Size),
    robust_uniform_buffer_descriptor_size: usize = value("robustUniformBufferDescriptorSize", Size),
    storage_buffer_descriptor_size: usize = value("storageBufferDescriptorSize", Size),
    robust_storage_buffer_descriptor_size: usize = value("robustStorageBufferDescriptorSize", Size),
    input_attachment_descriptor_size: usize = value("inputAttachmentDescriptorSize", Size),
    acceleration_structure_descriptor_size: usize = value("accelerationStructureDescriptorSize", Size),
    max_sampler_descriptor_buffer_range: u64 = value("maxSamplerDescriptorBufferRange", U64),
    max_resource_descriptor_buffer_range: u64 = value("maxResourceDescriptorBufferRange", U64),
    sampler_descriptor_buffer_address_space_size: u64 = value("samplerDescriptorBufferAddressSpaceSize", U64),
    resource_descriptor_buffer_address_space_size: u64 = value("resourceDescriptorBufferAddressSpaceSize", U64),
    descriptor_buffer_address_space_size: u64 = value("descriptorBufferAddressSpaceSize", U64),
} }
structure! { PhysicalDeviceDescriptorBufferTensorFeaturesARM<'a> "VkPhysicalDeviceDescriptorBufferTensorFeaturesARM", Some(StructureType::PHYSICAL_DEVICE_DESCRIPTOR_BUFFER_TENSOR_FEATURES_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    descriptor_buffer_tensor_descriptors: Bool = value("descriptorBufferTensorDescriptors", Bool32),
} }
structure! { PhysicalDeviceDescriptorBufferTensorPropertiesARM<'a> "VkPhysicalDeviceDescriptorBufferTensorPropertiesARM", Some(StructureType::PHYSICAL_DEVICE_DESCRIPTOR_BUFFER_TENSOR_PROPERTIES_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tensor_capture_replay_descriptor_data_size: usize = value("tensorCaptureReplayDescriptorDataSize", Size),
    tensor_view_capture_replay_descriptor_data_size: usize = value("tensorViewCaptureReplayDescriptorDataSize", Size),
    tensor_descriptor_size: usize = value("tensorDescriptorSize", Size),
} }
structure! { PhysicalDeviceDescriptorHeapFeaturesEXT<'a> "VkPhysicalDeviceDescriptorHeapFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_DESCRIPTOR_HEAP_FEATURES_EXT), by(None, &["VK_EXT_descriptor_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    descriptor_heap: Bool = value("descriptorHeap", Bool32),
    descriptor_heap_capture_replay: Bool = value("descriptorHeapCaptureReplay", Bool32),
} }
structure! { PhysicalDeviceDescriptorHeapPropertiesEXT<'a> "VkPhysicalDeviceDescriptorHeapPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_DESCRIPTOR_HEAP_PROPERTIES_EXT), by(None, &["VK_EXT_descriptor_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    sampler_heap_alignment: u64 = value("samplerHeapAlignment", U64),
    resource_heap_alignment: u64 = value("resourceHeapAlignment", U64),
    max_sampler_heap_size: u64 = value("maxSamplerHeapSize", U64),
    max_resource_heap_size: u64 = value("maxResourceHeapSize", U64),
    min_sampler_heap_reserved_range: u64 = value("minSamplerHeapReservedRange", U64),
    min_sampler_heap_reserved_range_with_embedded: u64 = value("minSamplerHeapReservedRangeWithEmbedded", U64),
    min_resource_heap_reserved_range: u64 = value("minResourceHeapReservedRange", U64),
    sampler_descriptor_size: u64 = value("samplerDescriptorSize", U64),
    image_descriptor_size: u64 = value("imageDescriptorSize", U64),
    buffer_descriptor_size: u64 = value("bufferDescriptorSize", U64),
    sampler_descriptor_alignment: u64 = value("samplerDescriptorAlignment", U64),
    image_descriptor_alignment: u64 = value("imageDescriptorAlignment", U64),
    buffer_descriptor_alignment: u64 = value("bufferDescriptorAlignment", U64),
    max_push_data_size: u64 = value("maxPushDataSize", U64),
    image_capture_replay_opaque_data_size: usize = value("imageCaptureReplayOpaqueDataSize", Size),
    max_descriptor_heap_embedded_samplers: u32 = value("maxDescriptorHeapEmbeddedSamplers", U32),
    sampler_ycbcr_conversion_count: u32 = value("samplerYcbcrConversionCount", U32),
    sparse_descriptor_heaps: Bool = value("sparseDescriptorHeaps", Bool32),
    protected_descriptor_heaps: Bool = value("protectedDescriptorHeaps", Bool32),
} }
structure! { PhysicalDeviceDescriptorHeapTensorPropertiesARM<'a> "VkPhysicalDeviceDescriptorHeapTensorPropertiesARM", Some(StructureType::PHYSICAL_DEVICE_DESCRIPTOR_HEAP_TENSOR_PROPERTIES_ARM), by(None, &["VK_EXT_descriptor_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tensor_descriptor_size: u64 = value("tensorDescriptorSize", U64),
    tensor_descriptor_alignment: u64 = value("tensorDescriptorAlignment", U64),
    tensor_capture_replay_opaque_data_size: usize = value("tensorCaptureReplayOpaqueDataSize", Size),
} }
structure! { PhysicalDeviceDescriptorIndexingFeatures<'a> "VkPhysicalDeviceDescriptorIndexingFeatures", Some(StructureType::PHYSICAL_DEVICE_DESCRIPTOR_INDEXING_FEATURES), by(Some(2), &["VK_EXT_descriptor_indexing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_input_attachment_array_dynamic_indexing: Bool = value("shaderInputAttachmentArrayDynamicIndexing", Bool32),
    shader_uniform_texel_buffer_array_dynamic_indexing: Bool = value("shaderUniformTexelBufferArrayDynamicIndexing", Bool32),
    shader_storage_texel_buffer_array_dynamic_indexing: Bool = value("shaderStorageTexelBufferArrayDynamicIndexing", Bool32),
    shader_uniform_buffer_array_non_uniform_indexing: Bool = value("shaderUniformBufferArrayNonUniformIndexing", Bool32),
    shader_sampled_image_array_non_uniform_indexing: Bool = value("shaderSampledImageArrayNonUniformIndexing", Bool32),
    shader_storage_buffer_array_non_uniform_indexing: Bool = value("shaderStorageBufferArrayNonUniformIndexing", Bool32),
    shader_storage_image_array_non_uniform_indexing: Bool = value("shaderStorageImageArrayNonUniformIndexing", Bool32),
    shader_input_attachment_array_non_uniform_indexing: Bool = value("shaderInputAttachmentArrayNonUniformIndexing", Bool32),
    shader_uniform_texel_buffer_array_non_uniform_indexing: Bool = value("shaderUniformTexelBufferArrayNonUniformIndexing", Bool32),
    shader_storage_texel_buffer_array_non_uniform_indexing: Bool = value("shaderStorageTexelBufferArrayNonUniformIndexing", Bool32),
    descriptor_binding_uniform_buffer_update_after_bind: Bool = value("descriptorBindingUniformBufferUpdateAfterBind", Bool32),
    descriptor_binding_sampled_image_update_after_bind: Bool = value("descriptorBindingSampledImageUpdateAfterBind", Bool32),
    descriptor_binding_storage_image_update_after_bind: Bool = value("descriptorBindingStorageImageUpdateAfterBind", Bool32),
    descriptor_binding_storage_buffer_update_after_bind: Bool = value("descriptorBindingStorageBufferUpdateAfterBind", Bool32),
    descriptor_binding_uniform_texel_buffer_update_after_bind: Bool = value("descriptorBindingUniformTexelBufferUpdateAfterBind", Bool32),
    descriptor_binding_storage_texel_buffer_update_after_bind: Bool = value("descriptorBindingStorageTexelBufferUpdateAfterBind", Bool32),
    descriptor_binding_update_unused_while_pending: Bool = value("descriptorBindingUpdateUnusedWhilePending", Bool32),
    descriptor_binding_partially_bound: Bool = value("descriptorBindingPartiallyBound", Bool32),
    descriptor_binding_variable_descriptor_count: Bool = value("descriptorBindingVariableDescriptorCount", Bool32),
    runtime_descriptor_array: Bool = value("runtimeDescriptorArray", Bool32),
} }
structure! { PhysicalDeviceDescriptorIndexingProperties<'a> "VkPhysicalDeviceDescriptorIndexingProperties", Some(StructureType::PHYSICAL_DEVICE_DESCRIPTOR_INDEXING_PROPERTIES), by(Some(2), &["VK_EXT_descriptor_indexing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_update_after_bind_descriptors_in_all_pools: u32 = value("maxUpdateAfterBindDescriptorsInAllPools", U32),
    shader_uniform_buffer_array_non_uniform_indexing_native: Bool = value("shaderUniformBufferArrayNonUniformIndexingNative", Bool32),
    shader_sampled_image_array_non_uniform_indexing_native: Bool = value("shaderSampledImageArrayNonUniformIndexingNative", Bool32),
    shader_storage_buffer_array_non_uniform_indexing_native: Bool = value("shaderStorageBufferArrayNonUniformIndexingNative", Bool32),
    shader_storage_image_array_non_uniform_indexing_native: Bool = value("shaderStorageImageArrayNonUniformIndexingNative", Bool32),
    shader_input_attachment_array_non_uniform_indexing_native: Bool = value("shaderInputAttachmentArrayNonUniformIndexingNative", Bool32),
    robust_buffer_access_update_after_bind: Bool = value("robustBufferAccessUpdateAfterBind", Bool32),
    quad_divergent_implicit_lod: Bool = value("quadDivergentImplicitLod", Bool32),
    max_per_stage_descriptor_update_after_bind_samplers: u32 = value("maxPerStageDescriptorUpdateAfterBindSamplers", U32),
    max_per_stage_descriptor_update_after_bind_uniform_buffers: u32 = value("maxPerStageDescriptorUpdateAfterBindUniformBuffers", U32),
    max_per_stage_descriptor_update_after_bind_storage_buffers: u32 = value("maxPerStageDescriptorUpdateAfterBindStorageBuffers", U32),
    max_per_stage_descriptor_update_after_bind_sampled_images: u32 = value("maxPerStageDescriptorUpdateAfterBindSampledImages", U32),
    max_per_stage_descriptor_update_after_bind_storage_images: u32 = value("maxPerStageDescriptorUpdateAfterBindStorageImages", U32),
    max_per_stage_descriptor_update_after_bind_input_attachments: u32 = value("maxPerStageDescriptorUpdateAfterBindInputAttachments", U32),
    max_per_stage_update_after_bind_resources: u32 = value("maxPerStageUpdateAfterBindResources", U32),
    max_descriptor_set_update_after_bind_samplers: u32 = value("maxDescriptorSetUpdateAfterBindSamplers", U32),
    max_descriptor_set_update_after_bind_uniform_buffers: u32 = value("maxDescriptorSetUpdateAfterBindUniformBuffers", U32),
    max_descriptor_set_update_after_bind_uniform_buffers_dynamic: u32 = value("maxDescriptorSetUpdateAfterBindUniformBuffersDynamic", U32),
    max_descriptor_set_update_after_bind_storage_buffers: u32 = value("maxDescriptorSetUpdateAfterBindStorageBuffers", U32),
    max_descriptor_set_update_after_bind_storage_buffers_dynamic: u32 = value("maxDescriptorSetUpdateAfterBindStorageBuffersDynamic", U32),
    max_descriptor_set_update_after_bind_sampled_images: u32 = value("maxDescriptorSetUpdateAfterBindSampledImages", U32),
    max_descriptor_set_update_after_bind_storage_images: u32 = value("maxDescriptorSetUpdateAfterBindStorageImages", U32),
    max_descriptor_set_update_after_bind_input_attachments: u32 = value("maxDescriptorSetUpdateAfterBindInputAttachments", U32),
} }
structure! { PhysicalDeviceDescriptorPoolOverallocationFeaturesNV<'a> "VkPhysicalDeviceDescriptorPoolOverallocationFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_DESCRIPTOR_POOL_OVERALLOCATION_FEATURES_NV), by(None, &["VK_NV_descriptor_pool_overallocation"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    descriptor_pool_overallocation: Bool = value("descriptorPoolOverallocation", Bool32),
} }
structure! { PhysicalDeviceDescriptorSetHostMappingFeaturesVALVE<'a> "VkPhysicalDeviceDescriptorSetHostMappingFeaturesVALVE", Some(StructureType::PHYSICAL_DEVICE_DESCRIPTOR_SET_HOST_MAPPING_FEATURES_VALVE), by(None, &["VK_VALVE_descriptor_set_host_mapping"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    descriptor_set_host_mapping: Bool = value("descriptorSetHostMapping", Bool32),
} }
structure! { PhysicalDeviceDeviceAddressCommandsFeaturesKHR<'a> "VkPhysicalDeviceDeviceAddressCommandsFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_DEVICE_ADDRESS_COMMANDS_FEATURES_KHR), by(None, &["VK_KHR_device_address_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_address_commands: Bool = value("deviceAddressCommands", Bool32),
} }
structure! { PhysicalDeviceDeviceGeneratedCommandsComputeFeaturesNV<'a> "VkPhysicalDeviceDeviceGeneratedCommandsComputeFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_DEVICE_GENERATED_COMMANDS_COMPUTE_FEATURES_NV), by(None, &["VK_NV_device_generated_commands_compute"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_generated_compute: Bool = value("deviceGeneratedCompute", Bool32),
    device_generated_compute_pipelines: Bool = value("deviceGeneratedComputePipelines", Bool32),
    device_generated_compute_capture_replay: Bool = value("deviceGeneratedComputeCaptureReplay", Bool32),
} }
structure! { PhysicalDeviceDeviceGeneratedCommandsFeaturesEXT<'a> "VkPhysicalDeviceDeviceGeneratedCommandsFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_DEVICE_GENERATED_COMMANDS_FEATURES_EXT), by(None, &["VK_EXT_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_generated_commands: Bool = value("deviceGeneratedCommands", Bool32),
    dynamic_generated_pipeline_layout: Bool = value("dynamicGeneratedPipelineLayout", Bool32),
} }
structure! { PhysicalDeviceDeviceGeneratedCommandsFeaturesNV<'a> "VkPhysicalDeviceDeviceGeneratedCommandsFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_DEVICE_GENERATED_COMMANDS_FEATURES_NV), by(None, &["VK_NV_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_generated_commands: Bool = value("deviceGeneratedCommands", Bool32),
} }
structure! { PhysicalDeviceDeviceGeneratedCommandsPropertiesEXT<'a> "VkPhysicalDeviceDeviceGeneratedCommandsPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_DEVICE_GENERATED_COMMANDS_PROPERTIES_EXT), by(None, &["VK_EXT_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_indirect_pipeline_count: u32 = value("maxIndirectPipelineCount", U32),
    max_indirect_shader_object_count: u32 = value("maxIndirectShaderObjectCount", U32),
    max_indirect_sequence_count: u32 = value("maxIndirectSequenceCount", U32),
    max_indirect_commands_token_count: u32 = value("maxIndirectCommandsTokenCount", U32),
    max_indirect_commands_token_offset: u32 = value("maxIndirectCommandsTokenOffset", U32),
    max_indirect_commands_indirect_stride: u32 = value("maxIndirectCommandsIndirectStride", U32),
    supported_indirect_commands_input_modes: IndirectCommandsInputModeFlagsEXT = value("supportedIndirectCommandsInputModes", Flags(IndirectCommandsInputModeFlagsEXT::names)),
    supported_indirect_commands_shader_stages: ShaderStageFlags = value("supportedIndirectCommandsShaderStages", Flags(ShaderStageFlags::names)),
    supported_indirect_commands_shader_stages_pipeline_binding: ShaderStageFlags = value("supportedIndirectCommandsShaderStagesPipelineBinding", Flags(ShaderStageFlags::names)),
    supported_indirect_commands_shader_stages_shader_binding: ShaderStageFlags = value("supportedIndirectCommandsShaderStagesShaderBinding", Flags(ShaderStageFlags::names)),
    device_generated_commands_transform_feedback: Bool = value("deviceGeneratedCommandsTransformFeedback", Bool32),
    device_generated_commands_multi_draw_indirect_count: Bool = value("deviceGeneratedCommandsMultiDrawIndirectCount", Bool32),
} }
structure! { PhysicalDeviceDeviceGeneratedCommandsPropertiesNV<'a> "VkPhysicalDeviceDeviceGeneratedCommandsPropertiesNV", Some(StructureType::PHYSICAL_DEVICE_DEVICE_GENERATED_COMMANDS_PROPERTIES_NV), by(None, &["VK_NV_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_graphics_shader_group_count: u32 = value("maxGraphicsShaderGroupCount", U32),
    max_indirect_sequence_count: u32 = value("maxIndirectSequenceCount", U32),
    max_indirect_commands_token_count: u32 = value("maxIndirectCommandsTokenCount", U32),
    max_indirect_commands_stream_count: u32 = value("maxIndirectCommandsStreamCount", U32),
    max_indirect_commands_token_offset: u32 = value("maxIndirectCommandsTokenOffset", U32),
    max_indirect_commands_stream_stride: u32 = value("maxIndirectCommandsStreamStride", U32),
    min_sequences_count_buffer_offset_alignment: u32 = value("minSequencesCountBufferOffsetAlignment", U32),
    min_sequences_index_buffer_offset_alignment: u32 = value("minSequencesIndexBufferOffsetAlignment", U32),
    min_indirect_commands_buffer_offset_alignment: u32 = value("minIndirectCommandsBufferOffsetAlignment", U32),
} }
structure! { PhysicalDeviceDeviceMemoryReportFeaturesEXT<'a> "VkPhysicalDeviceDeviceMemoryReportFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_DEVICE_MEMORY_REPORT_FEATURES_EXT), by(None, &["VK_EXT_device_memory_report"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_memory_report: Bool = value("deviceMemoryReport", Bool32),
} }
structure! { PhysicalDeviceDiagnosticsConfigFeaturesNV<'a> "VkPhysicalDeviceDiagnosticsConfigFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_DIAGNOSTICS_CONFIG_FEATURES_NV), by(None, &["VK_NV_device_diagnostics_config"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    diagnostics_config: Bool = value("diagnosticsConfig", Bool32),
} }
structure! { PhysicalDeviceDiscardRectanglePropertiesEXT<'a> "VkPhysicalDeviceDiscardRectanglePropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_DISCARD_RECTANGLE_PROPERTIES_EXT), by(None, &["VK_EXT_discard_rectangles"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_discard_rectangles: u32 = value("maxDiscardRectangles", U32),
} }
structure! { PhysicalDeviceDisplacementMicromapFeaturesNV<'a> "VkPhysicalDeviceDisplacementMicromapFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_DISPLACEMENT_MICROMAP_FEATURES_NV), by(None, &["VK_NV_displacement_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    displacement_micromap: Bool = value("displacementMicromap", Bool32),
} }
structure! { PhysicalDeviceDisplacementMicromapPropertiesNV<'a> "VkPhysicalDeviceDisplacementMicromapPropertiesNV", Some(StructureType::PHYSICAL_DEVICE_DISPLACEMENT_MICROMAP_PROPERTIES_NV), by(None, &["VK_NV_displacement_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_displacement_micromap_subdivision_level: u32 = value("maxDisplacementMicromapSubdivisionLevel", U32),
} }
structure! { PhysicalDeviceDriverProperties<'a> "VkPhysicalDeviceDriverProperties", Some(StructureType::PHYSICAL_DEVICE_DRIVER_PROPERTIES), by(Some(2), &["VK_KHR_driver_properties"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    driver_id: DriverId = value("driverID", Enum(DriverId::names)),
    driver_name: [u8; 256] = fixed("driverName", Char, 256, Always(256)),
    driver_info: [u8; 256] = fixed("driverInfo", Char, 256, Always(256)),
    conformance_version: ConformanceVersion = value("conformanceVersion", Struct(&ConformanceVersion)),
} }
structure! { PhysicalDeviceDrmPropertiesEXT<'a> "VkPhysicalDeviceDrmPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_DRM_PROPERTIES_EXT), by(None, &["VK_EXT_physical_device_drm"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    has_primary: Bool = value("hasPrimary", Bool32),
    has_render: Bool = value("hasRender", Bool32),
    primary_major: i64 = value("primaryMajor", I64),
    primary_minor: i64 = value("primaryMinor", I64),
    render_major: i64 = value("renderMajor", I64),
    render_minor: i64 = value("renderMinor", I64),
} }
structure! { PhysicalDeviceDynamicRenderingFeatures<'a> "VkPhysicalDeviceDynamicRenderingFeatures", Some(StructureType::PHYSICAL_DEVICE_DYNAMIC_RENDERING_FEATURES), by(Some(3), &["VK_KHR_dynamic_rendering"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    dynamic_rendering: Bool = value("dynamicRendering", Bool32),
} }
structure! { PhysicalDeviceDynamicRenderingLocalReadFeatures<'a> "VkPhysicalDeviceDynamicRenderingLocalReadFeatures", Some(StructureType::PHYSICAL_DEVICE_DYNAMIC_RENDERING_LOCAL_READ_FEATURES), by(Some(4), &["VK_KHR_dynamic_rendering_local_read"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    dynamic_rendering_local_read: Bool = value("dynamicRenderingLocalRead", Bool32),
} }
structure! { PhysicalDeviceDynamicRenderingUnusedAttachmentsFeaturesEXT<'a> "VkPhysicalDeviceDynamicRenderingUnusedAttachmentsFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_DYNAMIC_RENDERING_UNUSED_ATTACHMENTS_FEATURES_EXT), by(None, &["VK_EXT_dynamic_rendering_unused_attachments"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    dynamic_rendering_unused_attachments: Bool = value("dynamicRenderingUnusedAttachments", Bool32),
} }
structure! { PhysicalDeviceElapsedTimerQueryFeaturesQCOM<'a> "VkPhysicalDeviceElapsedTimerQueryFeaturesQCOM", Some(StructureType::PHYSICAL_DEVICE_ELAPSED_TIMER_QUERY_FEATURES_QCOM), by(None, &["VK_QCOM_elapsed_timer_query"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    elapsed_timer_query: Bool = value("elapsedTimerQuery", Bool32),
} }
structure! { PhysicalDeviceExclusiveScissorFeaturesNV<'a> "VkPhysicalDeviceExclusiveScissorFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_EXCLUSIVE_SCISSOR_FEATURES_NV), by(None, &["VK_NV_scissor_exclusive"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    exclusive_scissor: Bool = value("exclusiveScissor", Bool32),
} }
structure! { PhysicalDeviceExtendedDynamicState2FeaturesEXT<'a> "VkPhysicalDeviceExtendedDynamicState2FeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_EXTENDED_DYNAMIC_STATE_2_FEATURES_EXT), by(None, &["VK_EXT_extended_dynamic_state2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    extended_dynamic_state2: Bool = value("extendedDynamicState2", Bool32),
    extended_dynamic_state2_logic_op: Bool = value("extendedDynamicState2LogicOp", Bool32),
    extended_dynamic_state2_patch_control_points: Bool = value("extendedDynamicState2PatchControlPoints", Bool32),
} }
structure! { PhysicalDeviceExtendedDynamicState3FeaturesEXT<'a> "VkPhysicalDeviceExtendedDynamicState3FeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_EXTENDED_DYNAMIC_STATE_3_FEATURES_EXT), by(None, &["VK_EXT_extended_dynamic_state3"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    extended_dynamic_state3_tessellation_domain_origin: Bool = value("extendedDynamicState3TessellationDomainOrigin", Bool32),
    extended_dynamic_state3_depth_clamp_enable: Bool = value("extendedDynamicState3DepthClampEnable", Bool32),
    extended_dynamic_state3_polygon_mode: Bool = value("extendedDynamicState3PolygonMode", Bool32),
    extended_dynamic_state3_rasterization_samples: Bool = value("extendedDynamicState3RasterizationSamples", Bool32),
    extended_dynamic_state3_sample_mask: Bool = value("extendedDynamicState3SampleMask", Bool32),
    extended_dynamic_state3_alpha_to_coverage_enable: Bool = value("extendedDynamicState3AlphaToCoverageEnable", Bool32),
    extended_dynamic_state3_alpha_to_one_enable: Bool = value("extendedDynamicState3AlphaToOneEnable", Bool32),
    extended_dynamic_state3_logic_op_enable: Bool = value("extendedDynamicState3LogicOpEnable", Bool32),
    extended_dynamic_state3_color_blend_enable: Bool = value("extendedDynamicState3ColorBlendEnable", Bool32),
    extended_dynamic_state3_color_blend_equation: Bool = value("extendedDynamicState3ColorBlendEquation", Bool32),
    extended_dynamic_state3_color_write_mask: Bool = value("extendedDynamicState3ColorWriteMask", Bool32),
    extended_dynamic_state3_rasterization_stream: Bool = value("extendedDynamicState3RasterizationStream", Bool32),
    extended_dynamic_state3_conservative_rasterization_mode: Bool = value("extendedDynamicState3ConservativeRasterizationMode", Bool32),
    extended_dynamic_state3_extra_primitive_overestimation_size: Bool = value("extendedDynamicState3ExtraPrimitiveOverestimationSize", Bool32),
    extended_dynamic_state3_depth_clip_enable: Bool = value("extendedDynamicState3DepthClipEnable", Bool32),
    extended_dynamic_state3_sample_locations_enable: Bool = value("extendedDynamicState3SampleLocationsEnable", Bool32),
    extended_dynamic_state3_color_blend_advanced: Bool = value("extendedDynamicState3ColorBlendAdvanced", Bool32),
    extended_dynamic_state3_provoking_vertex_mode: Bool = value("extendedDynamicState3ProvokingVertexMode", Bool32),
    extended_dynamic_state3_line_rasterization_mode: Bool = value("extendedDynamicState3LineRasterizationMode", Bool32),
    extended_dynamic_state3_line_stipple_enable: Bool = value("extendedDynamicState3LineStippleEnable", Bool32),
    extended_dynamic_state3_depth_clip_negative_one_to_one: Bool = value("extendedDynamicState3DepthClipNegativeOneToOne", Bool32),
    extended_dynamic_state3_viewport_w_scaling_enable: Bool = value("extendedDynamicState3ViewportWScalingEnable", Bool32),
    extended_dynamic_state3_viewport_swizzle: Bool = value("extendedDynamicState3ViewportSwizzle", Bool32),
    extended_dynamic_state3_coverage_to_color_enable: Bool = value("extendedDynamicState3CoverageToColorEnable", Bool32),
    extended_dynamic_state3_coverage_to_color_location: Bool = value("extendedDynamicState3CoverageToColorLocation", Bool32),
    extended_dynamic_state3_coverage_modulation_mode: Bool = value("extendedDynamicState3CoverageModulationMode", Bool32),
    extended_dynamic_state3_coverage_modulation_table_enable: Bool = value("extendedDynamicState3CoverageModulationTableEnable", Bool32),
    extended_dynamic_state3_coverage_modulation_table: Bool = value("extendedDynamicState3CoverageModulationTable", Bool32),
    extended_dynamic_state3_coverage_reduction_mode: Bool = value("extendedDynamicState3CoverageReductionMode", Bool32),
    extended_dynamic_state3_representative_fragment_test_enable: Bool = value("extendedDynamicState3RepresentativeFragmentTestEnable", Bool32),
    extended_dynamic_state3_shading_rate_image_enable: Bool = value("extendedDynamicState3ShadingRateImageEnable", Bool32),
} }
structure! { PhysicalDeviceExtendedDynamicState3PropertiesEXT<'a> "VkPhysicalDeviceExtendedDynamicState3PropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_EXTENDED_DYNAMIC_STATE_3_PROPERTIES_EXT), by(None, &["VK_EXT_extended_dynamic_state3"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    dynamic_primitive_topology_unrestricted: Bool = value("dynamicPrimitiveTopologyUnrestricted", Bool32),
} }
structure! { PhysicalDeviceExtendedDynamicStateFeaturesEXT<'a> "VkPhysicalDeviceExtendedDynamicStateFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_EXTENDED_DYNAMIC_STATE_FEATURES_EXT), by(None, &["VK_EXT_extended_dynamic_state"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    extended_dynamic_state: Bool = value("extendedDynamicState", Bool32),
} }
structure! { PhysicalDeviceExtendedFlagsFeaturesKHR<'a> "VkPhysicalDeviceExtendedFlagsFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_EXTENDED_FLAGS_FEATURES_KHR), by(None, &["VK_KHR_extended_flags"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    extended_flags: Bool = value("extendedFlags", Bool32),
} }
structure! { PhysicalDeviceExtendedSparseAddressSpaceFeaturesNV<'a> "VkPhysicalDeviceExtendedSparseAddressSpaceFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_EXTENDED_SPARSE_ADDRESS_SPACE_FEATURES_NV), by(None, &["VK_NV_extended_sparse_address_space"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    extended_sparse_address_space: Bool = value("extendedSparseAddressSpace", Bool32),
} }
structure! { PhysicalDeviceExtendedSparseAddressSpacePropertiesNV<'a> "VkPhysicalDeviceExtendedSparseAddressSpacePropertiesNV", Some(StructureType::PHYSICAL_DEVICE_EXTENDED_SPARSE_ADDRESS_SPACE_PROPERTIES_NV), by(None, &["VK_NV_extended_sparse_address_space"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    extended_sparse_address_space_size: u64 = value("extendedSparseAddressSpaceSize", U64),
    extended_sparse_image_usage_flags: ImageUsageFlags = value("extendedSparseImageUsageFlags", Flags(ImageUsageFlags::names)),
    extended_sparse_buffer_usage_flags: BufferUsageFlags = value("extendedSparseBufferUsageFlags", Flags(BufferUsageFlags::names)),
} }
structure! { PhysicalDeviceExternalBufferInfo<'a> "VkPhysicalDeviceExternalBufferInfo", Some(StructureType::PHYSICAL_DEVICE_EXTERNAL_BUFFER_INFO), by(Some(1), &["VK_KHR_external_memory_capabilities"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: BufferCreateFlags = value("flags", Flags(BufferCreateFlags::names)),
    usage: BufferUsageFlags = value("usage", Flags(BufferUsageFlags::names)),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
} }
structure! { PhysicalDeviceExternalComputeQueuePropertiesNV<'a> "VkPhysicalDeviceExternalComputeQueuePropertiesNV", Some(StructureType::PHYSICAL_DEVICE_EXTERNAL_COMPUTE_QUEUE_PROPERTIES_NV), by(None, &["VK_NV_external_compute_queue"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    external_data_size: u32 = value("externalDataSize", U32),
    max_external_queues: u32 = value("maxExternalQueues", U32),
} }
structure! { PhysicalDeviceExternalFenceInfo<'a> "VkPhysicalDeviceExternalFenceInfo", Some(StructureType::PHYSICAL_DEVICE_EXTERNAL_FENCE_INFO), by(Some(1), &["VK_KHR_external_fence_capabilities"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_type: ExternalFenceHandleTypeFlags = value("handleType", Enum(ExternalFenceHandleTypeFlags::names)),
} }
structure! { PhysicalDeviceExternalFormatResolveFeaturesANDROID<'a> "VkPhysicalDeviceExternalFormatResolveFeaturesANDROID", Some(StructureType::PHYSICAL_DEVICE_EXTERNAL_FORMAT_RESOLVE_FEATURES_ANDROID), by(None, &["VK_ANDROID_external_format_resolve"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    external_format_resolve: Bool = value("externalFormatResolve", Bool32),
} }
structure! { PhysicalDeviceExternalFormatResolvePropertiesANDROID<'a> "VkPhysicalDeviceExternalFormatResolvePropertiesANDROID", Some(StructureType::PHYSICAL_DEVICE_EXTERNAL_FORMAT_RESOLVE_PROPERTIES_ANDROID), by(None, &["VK_ANDROID_external_format_resolve"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    null_color_attachment_with_external_format_resolve: Bool = value("nullColorAttachmentWithExternalFormatResolve", Bool32),
    external_format_resolve_chroma_offset_x: ChromaLocation = value("externalFormatResolveChromaOffsetX", Enum(ChromaLocation::names)),
    external_format_resolve_chroma_offset_y: ChromaLocation = value("externalFormatResolveChromaOffsetY", Enum(ChromaLocation::names)),
} }
structure! { PhysicalDeviceExternalImageFormatInfo<'a> "VkPhysicalDeviceExternalImageFormatInfo", Some(StructureType::PHYSICAL_DEVICE_EXTERNAL_IMAGE_FORMAT_INFO), by(Some(1), &["VK_KHR_external_memory_capabilities"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
} }
structure! { PhysicalDeviceExternalMemoryHostPropertiesEXT<'a> "VkPhysicalDeviceExternalMemoryHostPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_EXTERNAL_MEMORY_HOST_PROPERTIES_EXT), by(None, &["VK_EXT_external_memory_host"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    min_imported_host_pointer_alignment: u64 = value("minImportedHostPointerAlignment", U64),
} }
structure! { PhysicalDeviceExternalMemoryRDMAFeaturesNV<'a> "VkPhysicalDeviceExternalMemoryRDMAFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_EXTERNAL_MEMORY_RDMA_FEATURES_NV), by(None, &["VK_NV_external_memory_rdma"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    external_memory_rdma: Bool = value("externalMemoryRDMA", Bool32),
} }
structure! { PhysicalDeviceExternalMemoryScreenBufferFeaturesQNX<'a> "VkPhysicalDeviceExternalMemoryScreenBufferFeaturesQNX", Some(StructureType::PHYSICAL_DEVICE_EXTERNAL_MEMORY_SCREEN_BUFFER_FEATURES_QNX), by(None, &["VK_QNX_external_memory_screen_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    screen_buffer_import: Bool = value("screenBufferImport", Bool32),
} }
structure! { PhysicalDeviceExternalSemaphoreInfo<'a> "VkPhysicalDeviceExternalSemaphoreInfo", Some(StructureType::PHYSICAL_DEVICE_EXTERNAL_SEMAPHORE_INFO), by(Some(1), &["VK_KHR_external_semaphore_capabilities"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    handle_type: ExternalSemaphoreHandleTypeFlags = value("handleType", Enum(ExternalSemaphoreHandleTypeFlags::names)),
} }
structure! { PhysicalDeviceExternalTensorInfoARM<'a> "VkPhysicalDeviceExternalTensorInfoARM", Some(StructureType::PHYSICAL_DEVICE_EXTERNAL_TENSOR_INFO_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: TensorCreateFlagsARM = value("flags", Flags64(TensorCreateFlagsARM::names)),
    description: Pointer<'a, TensorDescriptionARM<'a>> = pointer("pDescription", Struct(&TensorDescriptionARM)).required(),
    handle_type: ExternalMemoryHandleTypeFlags = value("handleType", Enum(ExternalMemoryHandleTypeFlags::names)),
} }
structure! { PhysicalDeviceFaultFeaturesEXT<'a> "VkPhysicalDeviceFaultFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_FAULT_FEATURES_EXT), by(None, &["VK_EXT_device_fault"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_fault: Bool = value("deviceFault", Bool32),
    device_fault_vendor_binary: Bool = value("deviceFaultVendorBinary", Bool32),
} }
structure! { PhysicalDeviceFaultFeaturesKHR<'a> "VkPhysicalDeviceFaultFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_FAULT_FEATURES_KHR), by(None, &["VK_KHR_device_fault"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_fault: Bool = value("deviceFault", Bool32),
    device_fault_vendor_binary: Bool = value("deviceFaultVendorBinary", Bool32),
    device_fault_report_masked: Bool = value("deviceFaultReportMasked", Bool32),
    device_fault_device_lost_on_masked: Bool = value("deviceFaultDeviceLostOnMasked", Bool32),
} }
structure! { PhysicalDeviceFaultPropertiesKHR<'a> "VkPhysicalDeviceFaultPropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_FAULT_PROPERTIES_KHR), by(None, &["VK_KHR_device_fault"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_device_fault_count: u32 = value("maxDeviceFaultCount", U32),
} }
structure! { PhysicalDeviceFeatures "VkPhysicalDeviceFeatures", None, by(Some(0), &[]), {
    robust_buffer_access: Bool = value("robustBufferAccess", Bool32),
    full_draw_index_uint32: Bool = value("fullDrawIndexUint32", Bool32),
    image_cube_array: Bool = value("imageCubeArray", Bool32),
    independent_blend: Bool = value("independentBlend", Bool32),
    geometry_shader: Bool = value("geometryShader", Bool32),
    tessellation_shader: Bool = value("tessellationShader", Bool32),
    sample_rate_shading: Bool = value("sampleRateShading", Bool32),
    dual_src_blend: Bool = value("dualSrcBlend", Bool32),
    logic_op: Bool = value("logicOp", Bool32),
    multi_draw_indirect: Bool = value("multiDrawIndirect", Bool32),
    draw_indirect_first_instance: Bool = value("drawIndirectFirstInstance", Bool32),
    depth_clamp: Bool = value("depthClamp", Bool32),
    depth_bias_clamp: Bool = value("depthBiasClamp", Bool32),
    fill_mode_non_solid: Bool = value("fillModeNonSolid", Bool32),
    depth_bounds: Bool = value("depthBounds", Bool32),
    wide_lines: Bool = value("wideLines", Bool32),
    large_points: Bool = value("largePoints", Bool32),
    alpha_to_one: Bool = value("alphaToOne", Bool32),
    multi_viewport: Bool = value("multiViewport", Bool32),
    sampler_anisotropy: Bool = value("samplerAnisotropy", Bool32),
    texture_compression_etc2: Bool = value("textureCompressionETC2", Bool32),
    texture_compression_astc_ldr: Bool = value("textureCompressionASTC_LDR", Bool32),
    texture_compression_bc: Bool = value("textureCompressionBC", Bool32),
    occlusion_query_precise: Bool = value("occlusionQueryPrecise", Bool32),
    pipeline_statistics_query: Bool = value("pipelineStatisticsQuery", Bool32),
    vertex_pipeline_stores_and_atomics: Bool = value("vertexPipelineStoresAndAtomics", Bool32),
    fragment_stores_and_atomics: Bool = value("fragmentStoresAndAtomics", Bool32),
    shader_tessellation_and_geometry_point_size: Bool = value("shaderTessellationAndGeometryPointSize", Bool32),
    shader_image_gather_extended: Bool = value("shaderImageGatherExtended", Bool32),
    shader_storage_image_extended_formats: Bool = value("shaderStorageImageExtendedFormats", Bool32),
    shader_storage_image_multisample: Bool = value("shaderStorageImageMultisample", Bool32),
    shader_storage_image_read_without_format: Bool = value("shaderStorageImageReadWithoutFormat", Bool32),
    shader_storage_image_write_without_format: Bool = value("shaderStorageImageWriteWithoutFormat", Bool32),
    shader_uniform_buffer_array_dynamic_indexing: Bool = value("shaderUniformBufferArrayDynamicIndexing", Bool32),
    shader_sampled_image_array_dynamic_indexing: Bool = value("shaderSampledImageArrayDynamicIndexing", Bool32),
    shader_storage_buffer_array_dynamic_indexing: Bool = value("shaderStorageBufferArrayDynamicIndexing", Bool32),
    shader_storage_image_array_dynamic_indexing: Bool = value("shaderStorageImageArrayDynamicIndexing", Bool32),
    shader_clip_distance: Bool = value("shaderClipDistance", Bool32),
    shader_cull_distance: Bool = value("shaderCullDistance", Bool32),
    shader_float64: Bool = value("shaderFloat64", Bool32),
    shader_int64: Bool = value("shaderInt64", Bool32),
    shader_int16: Bool = value("shaderInt16", Bool32),
    shader_resource_residency: Bool = value("shaderResourceResidency", Bool32),
    shader_resource_min_lod: Bool = value("shaderResourceMinLod", Bool32),
    sparse_binding: Bool = value("sparseBinding", Bool32),
    sparse_residency_buffer: Bool = value("sparseResidencyBuffer", Bool32),
    sparse_residency_image2_d: Bool = value("sparseResidencyImage2D", Bool32),
    sparse_residency_image3_d: Bool = value("sparseResidencyImage3D", Bool32),
    sparse_residency2_samples: Bool = value("sparseResidency2Samples", Bool32),
    sparse_residency4_samples: Bool = value("sparseResidency4Samples", Bool32),
    sparse_residency8_samples: Bool = value("sparseResidency8Samples", Bool32),
    sparse_residency16_samples: Bool = value("sparseResidency16Samples", Bool32),
    sparse_residency_aliased: Bool = value("sparseResidencyAliased", Bool32),
    variable_multisample_rate: Bool = value("variableMultisampleRate", Bool32),
    inherited_queries: Bool = value("inheritedQueries", Bool32),
} }
structure! { PhysicalDeviceFeatures2<'a> "VkPhysicalDeviceFeatures2", Some(StructureType::PHYSICAL_DEVICE_FEATURES_2), by(Some(1), &["VK_KHR_get_physical_device_properties2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    features: PhysicalDeviceFeatures = value("features", Struct(&PhysicalDeviceFeatures)),
} }
structure! { PhysicalDeviceFloatControlsProperties<'a> "VkPhysicalDeviceFloatControlsProperties", Some(StructureType::PHYSICAL_DEVICE_FLOAT_CONTROLS_PROPERTIES), by(Some(2), &["VK_KHR_shader_float_controls"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    denorm_behavior_independence: ShaderFloatControlsIndependence = value("denormBehaviorIndependence", Enum(ShaderFloatControlsIndependence::names)),
    rounding_mode_independence: ShaderFloatControlsIndependence = value("roundingModeIndependence", Enum(ShaderFloatControlsIndependence::names)),
    shader_signed_zero_inf_nan_preserve_float16: Bool = value("shaderSignedZeroInfNanPreserveFloat16", Bool32),
    shader_signed_zero_inf_nan_preserve_float32: Bool = value("shaderSignedZeroInfNanPreserveFloat32", Bool32),
    shader_signed_zero_inf_nan_preserve_float64: Bool = value("shaderSignedZeroInfNanPreserveFloat64", Bool32),
    shader_denorm_preserve_float16: Bool = value("shaderDenormPreserveFloat16", Bool32),
    shader_denorm_preserve_float32: Bool = value("shaderDenormPreserveFloat32", Bool32),
    shader_denorm_preserve_float64: Bool = value("shaderDenormPreserveFloat64", Bool32),
    shader_denorm_flush_to_zero_float16: Bool = value("shaderDenormFlushToZeroFloat16", Bool32),
    shader_denorm_flush_to_zero_float32: Bool = value("shaderDenormFlushToZeroFloat32", Bool32),
    shader_denorm_flush_to_zero_float64: Bool = value("shaderDenormFlushToZeroFloat64", Bool32),
    shader_rounding_mode_rte_float16: Bool = value("shaderRoundingModeRTEFloat16", Bool32),
    shader_rounding_mode_rte_float32: Bool = value("shaderRoundingModeRTEFloat32", Bool32),
    shader_rounding_mode_rte_float64: Bool = value("shaderRoundingModeRTEFloat64", Bool32),
    shader_rounding_mode_rtz_float16: Bool = value("shaderRoundingModeRTZFloat16", Bool32),
    shader_rounding_mode_rtz_float32: Bool = value("shaderRoundingModeRTZFloat32", Bool32),
    shader_rounding_mode_rtz_float64: Bool = value("shaderRoundingModeRTZFloat64", Bool32),
} }
structure! { PhysicalDeviceFormatPackFeaturesARM<'a> "VkPhysicalDeviceFormatPackFeaturesARM", Some(StructureType::PHYSICAL_DEVICE_FORMAT_PACK_FEATURES_ARM), by(None, &["VK_ARM_format_pack"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    format_pack: Bool = value("formatPack", Bool32),
} }
structure! { PhysicalDeviceFragmentDensityMap2FeaturesEXT<'a> "VkPhysicalDeviceFragmentDensityMap2FeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_FRAGMENT_DENSITY_MAP_2_FEATURES_EXT), by(None, &["VK_EXT_fragment_density_map2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    fragment_density_map_deferred: Bool = value("fragmentDensityMapDeferred", Bool32),
} }
structure! { PhysicalDeviceFragmentDensityMap2PropertiesEXT<'a> "VkPhysicalDeviceFragmentDensityMap2PropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_FRAGMENT_DENSITY_MAP_2_PROPERTIES_EXT), by(None, &["VK_EXT_fragment_density_map2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    subsampled_loads: Bool = value("subsampledLoads", Bool32),
    subsampled_coarse_reconstruction_early_access: Bool = value("subsampledCoarseReconstructionEarlyAccess", Bool32),
    max_subsampled_array_layers: u32 = value("maxSubsampledArrayLayers", U32),
    max_descriptor_set_subsampled_samplers: u32 = value("maxDescriptorSetSubsampledSamplers", U32),
} }
structure! { PhysicalDeviceFragmentDensityMapFeaturesEXT<'a> "VkPhysicalDeviceFragmentDensityMapFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_FRAGMENT_DENSITY_MAP_FEATURES_EXT), by(None, &["VK_EXT_fragment_density_map"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    fragment_density_map: Bool = value("fragmentDensityMap", Bool32),
    fragment_density_map_dynamic: Bool = value("fragmentDensityMapDynamic", Bool32),
    fragment_density_map_non_subsampled_images: Bool = value("fragmentDensityMapNonSubsampledImages", Bool32),
} }
structure! { PhysicalDeviceFragmentDensityMapLayeredFeaturesVALVE<'a> "VkPhysicalDeviceFragmentDensityMapLayeredFeaturesVALVE", Some(StructureType::PHYSICAL_DEVICE_FRAGMENT_DENSITY_MAP_LAYERED_FEATURES_VALVE), by(None, &["VK_VALVE_fragment_density_map_layered"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    fragment_density_map_layered: Bool = value("fragmentDensityMapLayered", Bool32),
} }
structure! { PhysicalDeviceFragmentDensityMapLayeredPropertiesVALVE<'a> "VkPhysicalDeviceFragmentDensityMapLayeredPropertiesVALVE", Some(StructureType::PHYSICAL_DEVICE_FRAGMENT_DENSITY_MAP_LAYERED_PROPERTIES_VALVE), by(None, &["VK_VALVE_fragment_density_map_layered"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_fragment_density_map_layers: u32 = value("maxFragmentDensityMapLayers", U32),
} }
structure! { PhysicalDeviceFragmentDensityMapOffsetFeaturesEXT<'a> "VkPhysicalDeviceFragmentDensityMapOffsetFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_FRAGMENT_DENSITY_MAP_OFFSET_FEATURES_EXT), by(None, &["VK_EXT_fragment_density_map_offset", "VK_QCOM_fragment_density_map_offset"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    fragment_density_map_offset: Bool = value("fragmentDensityMapOffset", Bool32),
} }
structure! { PhysicalDeviceFragmentDensityMapOffsetPropertiesEXT<'a> "VkPhysicalDeviceFragmentDensityMapOffsetPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_FRAGMENT_DENSITY_MAP_OFFSET_PROPERTIES_EXT), by(None, &["VK_EXT_fragment_density_map_offset", "VK_QCOM_fragment_density_map_offset"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    fragment_density_offset_granularity: Extent2D = value("fragmentDensityOffsetGranularity", Struct(&Extent2D)),
} }
structure! { PhysicalDeviceFragmentDensityMapPropertiesEXT<'a> "VkPhysicalDeviceFragmentDensityMapPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_FRAGMENT_DENSITY_MAP_PROPERTIES_EXT), by(None, &["VK_EXT_fragment_density_map"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    min_fragment_density_texel_size: Extent2D = value("minFragmentDensityTexelSize", Struct(&Extent2D)),
    max_fragment_density_texel_size: Extent2D = value("maxFragmentDensityTexelSize", Struct(&Extent2D)),
    fragment_density_invocations: Bool = value("fragmentDensityInvocations", Bool32),
} }
structure! { PhysicalDeviceFragmentShaderBarycentricFeaturesKHR<'a> "VkPhysicalDeviceFragmentShaderBarycentricFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_FRAGMENT_SHADER_BARYCENTRIC_FEATURES_KHR), by(None, &["VK_KHR_fragment_shader_barycentric", "VK_NV_fragment_shader_barycentric"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    fragment_shader_barycentric: Bool = value("fragmentShaderBarycentric", Bool32),
} }
structure! { PhysicalDeviceFragmentShaderBarycentricPropertiesKHR<'a> "VkPhysicalDeviceFragmentShaderBarycentricPropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_FRAGMENT_SHADER_BARYCENTRIC_PROPERTIES_KHR), by(None, &["VK_KHR_fragment_shader_barycentric"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tri_strip_vertex_order_independent_of_provoking_vertex: Bool = value("triStripVertexOrderIndependentOfProvokingVertex", Bool32),
} }
structure! { PhysicalDeviceFragmentShaderInterlockFeaturesEXT<'a> "VkPhysicalDeviceFragmentShaderInterlockFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_FRAGMENT_SHADER_INTERLOCK_FEATURES_EXT), by(None, &["VK_EXT_fragment_shader_interlock"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    fragment_shader_sample_interlock: Bool = value("fragmentShaderSampleInterlock", Bool32),
    fragment_shader_pixel_interlock: Bool = value("fragmentShaderPixelInterlock", Bool32),
    fragment_shader_shading_rate_interlock: Bool = value("fragmentShaderShadingRateInterlock", Bool32),
} }
structure! { PhysicalDeviceFragmentShadingRateEnumsFeaturesNV<'a> "VkPhysicalDeviceFragmentShadingRateEnumsFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_FRAGMENT_SHADING_RATE_ENUMS_FEATURES_NV), by(None, &["VK_NV_fragment_shading_rate_enums"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    fragment_shading_rate_enums: Bool = value("fragmentShadingRateEnums", Bool32),
    supersample_fragment_shading_rates: Bool = value("supersampleFragmentShadingRates", Bool32),
    no_invocation_fragment_shading_rates: Bool = value("noInvocationFragmentShadingRates", Bool32),
} }
structure! { PhysicalDeviceFragmentShadingRateEnumsPropertiesNV<'a> "VkPhysicalDeviceFragmentShadingRateEnumsPropertiesNV", Some(StructureType::PHYSICAL_DEVICE_FRAGMENT_SHADING_RATE_ENUMS_PROPERTIES_NV), by(None, &["VK_NV_fragment_shading_rate_enums"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_fragment_shading_rate_invocation_count: SampleCountFlags = value("maxFragmentShadingRateInvocationCount", Enum(SampleCountFlags::names)),
} }
structure! { PhysicalDeviceFragmentShadingRateFeaturesKHR<'a> "VkPhysicalDeviceFragmentShadingRateFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_FRAGMENT_SHADING_RATE_FEATURES_KHR), by(None, &["VK_KHR_fragment_shading_rate"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_fragment_shading_rate: Bool = value("pipelineFragmentShadingRate", Bool32),
    primitive_fragment_shading_rate: Bool = value("primitiveFragmentShadingRate", Bool32),
    attachment_fragment_shading_rate: Bool = value("attachmentFragmentShadingRate", Bool32),
} }
structure! { PhysicalDeviceFragmentShadingRateKHR<'a> "VkPhysicalDeviceFragmentShadingRateKHR", Some(StructureType::PHYSICAL_DEVICE_FRAGMENT_SHADING_RATE_KHR), by(None, &["VK_KHR_fragment_shading_rate"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    sample_counts: SampleCountFlags = value("sampleCounts", Flags(SampleCountFlags::names)),
    fragment_size: Extent2D = value("fragmentSize", Struct(&Extent2D)),
} }
structure! { PhysicalDeviceFragmentShadingRatePropertiesKHR<'a> "VkPhysicalDeviceFragmentShadingRatePropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_FRAGMENT_SHADING_RATE_PROPERTIES_KHR), by(None, &["VK_KHR_fragment_shading_rate"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    min_fragment_shading_rate_attachment_texel_size: Extent2D = value("minFragmentShadingRateAttachmentTexelSize", Struct(&Extent2D)),
    max_fragment_shading_rate_attachment_texel_size: Extent2D = value("maxFragmentShadingRateAttachmentTexelSize", Struct(&Extent2D)),
    max_fragment_shading_rate_attachment_texel_size_aspect_ratio: u32 = value("maxFragmentShadingRateAttachmentTexelSizeAspectRatio", U32),
    primitive_fragment_shading_rate_with_multiple_viewports: Bool = value("primitiveFragmentShadingRateWithMultipleViewports", Bool32),
    layered_shading_rate_attachments: Bool = value("layeredShadingRateAttachments", Bool32),
    fragment_shading_rate_non_trivial_combiner_ops: Bool = value("fragmentShadingRateNonTrivialCombinerOps", Bool32),
    max_fragment_size: Extent2D = value("maxFragmentSize", Struct(&Extent2D)),
    max_fragment_size_aspect_ratio: u32 = value("maxFragmentSizeAspectRatio", U32),
    max_fragment_shading_rate_coverage_samples: u32 = value("maxFragmentShadingRateCoverageSamples", U32),
    max_fragment_shading_rate_rasterization_samples: SampleCountFlags = value("maxFragmentShadingRateRasterizationSamples", Enum(SampleCountFlags::names)),
    fragment_shading_rate_with_shader_depth_stencil_writes: Bool = value("fragmentShadingRateWithShaderDepthStencilWrites", Bool32),
    fragment_shading_rate_with_sample_mask: Bool = value("fragmentShadingRateWithSampleMask", Bool32),
    fragment_shading_rate_with_shader_sample_mask: Bool = value("fragmentShadingRateWithShaderSampleMask", Bool32),
    fragment_shading_rate_with_conservative_rasterization: Bool = value("fragmentShadingRateWithConservativeRasterization", Bool32),
    fragment_shading_rate_with_fragment_shader_interlock: Bool = value("fragmentShadingRateWithFragmentShaderInterlock", Bool32),
    fragment_shading_rate_with_custom_sample_locations: Bool = value("fragmentShadingRateWithCustomSampleLocations", Bool32),
    fragment_shading_rate_strict_multiply_combiner: Bool = value("fragmentShadingRateStrictMultiplyCombiner", Bool32),
} }
structure! { PhysicalDeviceFrameBoundaryFeaturesEXT<'a> "VkPhysicalDeviceFrameBoundaryFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_FRAME_BOUNDARY_FEATURES_EXT), by(None, &["VK_EXT_frame_boundary"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    frame_boundary: Bool = value("frameBoundary", Bool32),
} }
structure! { PhysicalDeviceGlobalPriorityQueryFeatures<'a> "VkPhysicalDeviceGlobalPriorityQueryFeatures", Some(StructureType::PHYSICAL_DEVICE_GLOBAL_PRIORITY_QUERY_FEATURES), by(Some(4), &["VK_EXT_global_priority_query", "VK_KHR_global_priority"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    global_priority_query: Bool = value("globalPriorityQuery", Bool32),
} }
structure! { PhysicalDeviceGpaFeaturesAMD<'a> "VkPhysicalDeviceGpaFeaturesAMD", Some(StructureType::PHYSICAL_DEVICE_GPA_FEATURES_AMD), by(None, &["VK_AMD_gpa_interface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    perf_counters: Bool = value("perfCounters", Bool32),
    streaming_perf_counters: Bool = value("streamingPerfCounters", Bool32),
    sq_thread_tracing: Bool = value("sqThreadTracing", Bool32),
    clock_modes: Bool = value("clockModes", Bool32),
} }
structure! { PhysicalDeviceGpaProperties2AMD<'a> "VkPhysicalDeviceGpaProperties2AMD", Some(StructureType::PHYSICAL_DEVICE_GPA_PROPERTIES_2_AMD), by(None, &["VK_AMD_gpa_interface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    revision_id: u32 = value("revisionId", U32),
} }
structure! { PhysicalDeviceGpaPropertiesAMD<'a> "VkPhysicalDeviceGpaPropertiesAMD", Some(StructureType::PHYSICAL_DEVICE_GPA_PROPERTIES_AMD), by(None, &["VK_AMD_gpa_interface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PhysicalDeviceGpaPropertiesFlagsAMD = value("flags", Flags(PhysicalDeviceGpaPropertiesFlagsAMD::names)),
    max_sqtt_se_buffer_size: u64 = value("maxSqttSeBufferSize", U64),
    shader_engine_count: u32 = value("shaderEngineCount", U32),
    perf_block_count: u32 = value("perfBlockCount", U32),
    perf_blocks: Array<'a, GpaPerfBlockPropertiesAMD> = array("pPerfBlocks", Struct(&GpaPerfBlockPropertiesAMD), InField(5)).required(),
} }
structure! { PhysicalDeviceGraphicsPipelineLibraryFeaturesEXT<'a> "VkPhysicalDeviceGraphicsPipelineLibraryFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_GRAPHICS_PIPELINE_LIBRARY_FEATURES_EXT), by(None, &["VK_EXT_graphics_pipeline_library"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    graphics_pipeline_library: Bool = value("graphicsPipelineLibrary", Bool32),
} }
structure! { PhysicalDeviceGraphicsPipelineLibraryPropertiesEXT<'a> "VkPhysicalDeviceGraphicsPipelineLibraryPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_GRAPHICS_PIPELINE_LIBRARY_PROPERTIES_EXT), by(None, &["VK_EXT_graphics_pipeline_library"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    graphics_pipeline_library_fast_linking: Bool = value("graphicsPipelineLibraryFastLinking", Bool32),
    graphics_pipeline_library_independent_interpolation_decoration: Bool = value("graphicsPipelineLibraryIndependentInterpolationDecoration", Bool32),
} }
structure! { PhysicalDeviceGroupProperties<'a> "VkPhysicalDeviceGroupProperties", Some(StructureType::PHYSICAL_DEVICE_GROUP_PROPERTIES), by(Some(1), &["VK_KHR_device_group_creation"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    physical_device_count: u32 = value("physicalDeviceCount", U32),
    physical_devices: [PhysicalDeviceId; 32] = fixed("physicalDevices", Handle(PhysicalDeviceId::KIND), 32, InField(2)).required(),
    subset_allocation: Bool = value("subsetAllocation", Bool32),
} }
structure! { PhysicalDeviceHdrSmpteSt209450FeaturesGOOGLE<'a> "VkPhysicalDeviceHdrSmpteSt209450FeaturesGOOGLE", Some(StructureType::PHYSICAL_DEVICE_HDR_SMPTE_ST_209450_FEATURES_GOOGLE), by(None, &["VK_GOOGLE_hdr_smpte_st_209450_metadata"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    hdr_smpte_st209450: Bool = value("hdrSmpteSt209450", Bool32),
} }
structure! { PhysicalDeviceHdrVividFeaturesHUAWEI<'a> "VkPhysicalDeviceHdrVividFeaturesHUAWEI", Some(StructureType::PHYSICAL_DEVICE_HDR_VIVID_FEATURES_HUAWEI), by(None, &["VK_HUAWEI_hdr_vivid"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    hdr_vivid: Bool = value("hdrVivid", Bool32),
} }
structure! { PhysicalDeviceHostImageCopyFeatures<'a> "VkPhysicalDeviceHostImageCopyFeatures", Some(StructureType::PHYSICAL_DEVICE_HOST_IMAGE_COPY_FEATURES), by(Some(4), &["VK_EXT_host_image_copy"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    host_image_copy: Bool = value("hostImageCopy", Bool32),
} }
structure! { PhysicalDeviceHostImageCopyProperties<'a> "VkPhysicalDeviceHostImageCopyProperties", Some(StructureType::PHYSICAL_DEVICE_HOST_IMAGE_COPY_PROPERTIES), by(Some(4), &["VK_EXT_host_image_copy"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    copy_src_layout_count: u32 = value("copySrcLayoutCount", U32),
    copy_src_layouts: Array<'a, ImageLayout> = array("pCopySrcLayouts", Enum(ImageLayout::names), InField(2)),
    copy_dst_layout_count: u32 = value("copyDstLayoutCount", U32),
    copy_dst_layouts: Array<'a, ImageLayout> = array("pCopyDstLayouts", Enum(ImageLayout::names), InField(4)),
    optimal_tiling_layout_uuid: [u8; 16] = fixed("optimalTilingLayoutUUID", U8, 16, Always(16)),
    identical_memory_type_requirements: Bool = value("identicalMemoryTypeRequirements", Bool32),
} }
structure! { PhysicalDeviceHostQueryResetFeatures<'a> "VkPhysicalDeviceHostQueryResetFeatures", Some(StructureType::PHYSICAL_DEVICE_HOST_QUERY_RESET_FEATURES), by(Some(2), &["VK_EXT_host_query_reset"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    host_query_reset: Bool = value("hostQueryReset", Bool32),
} }
structure! { PhysicalDeviceIDProperties<'a> "VkPhysicalDeviceIDProperties", Some(StructureType::PHYSICAL_DEVICE_ID_PROPERTIES), by(Some(1), &["VK_KHR_external_fence_capabilities", "VK_KHR_external_memory_capabilities", "VK_KHR_external_semaphore_capabilities"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_uuid: [u8; 16] = fixed("deviceUUID", U8, 16, Always(16)),
    driver_uuid: [u8; 16] = fixed("driverUUID", U8, 16, Always(16)),
    device_luid: [u8; 8] = fixed("deviceLUID", U8, 8, Always(8)),
    device_node_mask: u32 = value("deviceNodeMask", U32),
    device_luid_valid: Bool = value("deviceLUIDValid", Bool32),
} }
structure! { PhysicalDeviceImage2DViewOf3DFeaturesEXT<'a> "VkPhysicalDeviceImage2DViewOf3DFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_IMAGE_2D_VIEW_OF_3D_FEATURES_EXT), by(None, &["VK_EXT_image_2d_view_of_3d"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image2_d_view_of3_d: Bool = value("image2DViewOf3D", Bool32),
    sampler2_d_view_of3_d: Bool = value("sampler2DViewOf3D", Bool32),
} }
structure! { PhysicalDeviceImageAlignmentControlFeaturesMESA<'a> "VkPhysicalDeviceImageAlignmentControlFeaturesMESA", Some(StructureType::PHYSICAL_DEVICE_IMAGE_ALIGNMENT_CONTROL_FEATURES_MESA), by(None, &["VK_MESA_image_alignment_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_alignment_control: Bool = value("imageAlignmentControl", Bool32),
} }
structure! { PhysicalDeviceImageAlignmentControlPropertiesMESA<'a> "VkPhysicalDeviceImageAlignmentControlPropertiesMESA", Some(StructureType::PHYSICAL_DEVICE_IMAGE_ALIGNMENT_CONTROL_PROPERTIES_MESA), by(None, &["VK_MESA_image_alignment_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    supported_image_alignment_mask: u32 = value("supportedImageAlignmentMask", U32),
} }
structure! { PhysicalDeviceImageCompressionControlFeaturesEXT<'a> "VkPhysicalDeviceImageCompressionControlFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_IMAGE_COMPRESSION_CONTROL_FEATURES_EXT), by(None, &["VK_EXT_image_compression_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_compression_control: Bool = value("imageCompressionControl", Bool32),
} }
structure! { PhysicalDeviceImageCompressionControlSwapchainFeaturesEXT<'a> "VkPhysicalDeviceImageCompressionControlSwapchainFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_IMAGE_COMPRESSION_CONTROL_SWAPCHAIN_FEATURES_EXT), by(None, &["VK_EXT_image_compression_control_swapchain"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_compression_control_swapchain: Bool = value("imageCompressionControlSwapchain", Bool32),
} }
structure! { PhysicalDeviceImageDrmFormatModifierInfoEXT<'a> "VkPhysicalDeviceImageDrmFormatModifierInfoEXT", Some(StructureType::PHYSICAL_DEVICE_IMAGE_DRM_FORMAT_MODIFIER_INFO_EXT), by(None, &["VK_EXT_image_drm_format_modifier"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    drm_format_modifier: u64 = value("drmFormatModifier", U64),
    sharing_mode: SharingMode = value("sharingMode", Enum(SharingMode::names)),
    queue_family_index_count: u32 = value("queueFamilyIndexCount", U32),
    queue_family_indices: Array<'a, u32> = array("pQueueFamilyIndices", U32, InField(4)),
} }
structure! { PhysicalDeviceImageFormatInfo2<'a> "VkPhysicalDeviceImageFormatInfo2", Some(StructureType::PHYSICAL_DEVICE_IMAGE_FORMAT_INFO_2), by(Some(1), &["VK_KHR_get_physical_device_properties2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    format: Format = value("format", Enum(Format::names)),
    ty: ImageType = value("type", Enum(ImageType::names)),
    tiling: ImageTiling = value("tiling", Enum(ImageTiling::names)),
    usage: ImageUsageFlags = value("usage", Flags(ImageUsageFlags::names)),
    flags: ImageCreateFlags = value("flags", Flags(ImageCreateFlags::names)),
} }
structure! { PhysicalDeviceImageProcessing2FeaturesQCOM<'a> "VkPhysicalDeviceImageProcessing2FeaturesQCOM", Some(StructureType::PHYSICAL_DEVICE_IMAGE_PROCESSING_2_FEATURES_QCOM), by(None, &["VK_QCOM_image_processing2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    texture_block_match2: Bool = value("textureBlockMatch2", Bool32),
} }
structure! { PhysicalDeviceImageProcessing2PropertiesQCOM<'a> "VkPhysicalDeviceImageProcessing2PropertiesQCOM", Some(StructureType::PHYSICAL_DEVICE_IMAGE_PROCESSING_2_PROPERTIES_QCOM), by(None, &["VK_QCOM_image_processing2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_block_match_window: Extent2D = value("maxBlockMatchWindow", Struct(&Extent2D)),
} }
structure! { PhysicalDeviceImageProcessing3FeaturesQCOM<'a> "VkPhysicalDeviceImageProcessing3FeaturesQCOM", Some(StructureType::PHYSICAL_DEVICE_IMAGE_PROCESSING_3_FEATURES_QCOM), by(None, &["VK_QCOM_image_processing3"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_gather_linear: Bool = value("imageGatherLinear", Bool32),
    image_gather_extended_modes: Bool = value("imageGatherExtendedModes", Bool32),
    block_match_extended_clamp_to_edge: Bool = value("blockMatchExtendedClampToEdge", Bool32),
} }
structure! { PhysicalDeviceImageProcessingFeaturesQCOM<'a> "VkPhysicalDeviceImageProcessingFeaturesQCOM", Some(StructureType::PHYSICAL_DEVICE_IMAGE_PROCESSING_FEATURES_QCOM), by(None, &["VK_QCOM_image_processing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    texture_sample_weighted: Bool = value("textureSampleWeighted", Bool32),
    texture_box_filter: Bool = value("textureBoxFilter", Bool32),
    texture_block_match: Bool = value("textureBlockMatch", Bool32),
} }
structure! { PhysicalDeviceImageProcessingPropertiesQCOM<'a> "VkPhysicalDeviceImageProcessingPropertiesQCOM", Some(StructureType::PHYSICAL_DEVICE_IMAGE_PROCESSING_PROPERTIES_QCOM), by(None, &["VK_QCOM_image_processing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_weight_filter_phases: u32 = value("maxWeightFilterPhases", U32),
    max_weight_filter_dimension: Extent2D = value("maxWeightFilterDimension", Struct(&Extent2D)),
    max_block_match_region: Extent2D = value("maxBlockMatchRegion", Struct(&Extent2D)),
    max_box_filter_block_size: Extent2D = value("maxBoxFilterBlockSize", Struct(&Extent2D)),
} }
structure! { PhysicalDeviceImageRobustnessFeatures<'a> "VkPhysicalDeviceImageRobustnessFeatures", Some(StructureType::PHYSICAL_DEVICE_IMAGE_ROBUSTNESS_FEATURES), by(Some(3), &["VK_EXT_image_robustness"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    robust_image_access: Bool = value("robustImageAccess", Bool32),
} }
structure! { PhysicalDeviceImageSlicedViewOf3DFeaturesEXT<'a> "VkPhysicalDeviceImageSlicedViewOf3DFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_IMAGE_SLICED_VIEW_OF_3D_FEATURES_EXT), by(None, &["VK_EXT_image_sliced_view_of_3d"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_sliced_view_of3_d: Bool = value("imageSlicedViewOf3D", Bool32),
} }
structure! { PhysicalDeviceImageTilingControlFeaturesEXT<'a> "VkPhysicalDeviceImageTilingControlFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_IMAGE_TILING_CONTROL_FEATURES_EXT), by(None, &["VK_EXT_image_tiling_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_tiling_control: Bool = value("imageTilingControl", Bool32),
} }
structure! { PhysicalDeviceImageViewImageFormatInfoEXT<'a> "VkPhysicalDeviceImageViewImageFormatInfoEXT", Some(StructureType::PHYSICAL_DEVICE_IMAGE_VIEW_IMAGE_FORMAT_INFO_EXT), by(None, &["VK_EXT_filter_cubic"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_view_type: ImageViewType = value("imageViewType", Enum(ImageViewType::names)),
} }
structure! { PhysicalDeviceImageViewMinLodFeaturesEXT<'a> "VkPhysicalDeviceImageViewMinLodFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_IMAGE_VIEW_MIN_LOD_FEATURES_EXT), by(None, &["VK_EXT_image_view_min_lod"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    min_lod: Bool = value("minLod", Bool32),
} }
structure! { PhysicalDeviceImagelessFramebufferFeatures<'a> "VkPhysicalDeviceImagelessFramebufferFeatures", Some(StructureType::PHYSICAL_DEVICE_IMAGELESS_FRAMEBUFFER_FEATURES), by(Some(2), &["VK_KHR_imageless_framebuffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    imageless_framebuffer: Bool = value("imagelessFramebuffer", Bool32),
} }
structure! { PhysicalDeviceIndexTypeUint8Features<'a> "VkPhysicalDeviceIndexTypeUint8Features", Some(StructureType::PHYSICAL_DEVICE_INDEX_TYPE_UINT8_FEATURES), by(Some(4), &["VK_EXT_index_type_uint8", "VK_KHR_index_type_uint8"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    index_type_uint8: Bool = value("indexTypeUint8", Bool32),
} }
structure! { PhysicalDeviceInfoPropertiesINTEL<'a> "VkPhysicalDeviceInfoPropertiesINTEL", Some(StructureType::PHYSICAL_DEVICE_INFO_PROPERTIES_INTEL), by(None, &["VK_INTEL_device_info"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_ip_version_arch: u32 = value("deviceIpVersionArch", U32),
    device_ip_version_release: u32 = value("deviceIpVersionRelease", U32),
    device_ip_version_revision: u32 = value("deviceIpVersionRevision", U32),
} }
structure! { PhysicalDeviceInheritedViewportScissorFeaturesNV<'a> "VkPhysicalDeviceInheritedViewportScissorFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_INHERITED_VIEWPORT_SCISSOR_FEATURES_NV), by(None, &["VK_NV_inherited_viewport_scissor"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    inherited_viewport_scissor2_d: Bool = value("inheritedViewportScissor2D", Bool32),
} }
structure! { PhysicalDeviceInlineUniformBlockFeatures<'a> "VkPhysicalDeviceInlineUniformBlockFeatures", Some(StructureType::PHYSICAL_DEVICE_INLINE_UNIFORM_BLOCK_FEATURES), by(Some(3), &["VK_EXT_inline_uniform_block"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    inline_uniform_block: Bool = value("inlineUniformBlock", Bool32),
    descriptor_binding_inline_uniform_block_update_after_bind: Bool = value("descriptorBindingInlineUniformBlockUpdateAfterBind", Bool32),
} }
structure! { PhysicalDeviceInlineUniformBlockProperties<'a> "VkPhysicalDeviceInlineUniformBlockProperties", Some(StructureType::PHYSICAL_DEVICE_INLINE_UNIFORM_BLOCK_PROPERTIES), by(Some(3), &["VK_EXT_inline_uniform_block"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_inline_uniform_block_size: u32 = value("maxInlineUniformBlockSize", U32),
    max_per_stage_descriptor_inline_uniform_blocks: u32 = value("maxPerStageDescriptorInlineUniformBlocks", U32),
    max_per_stage_descriptor_update_after_bind_inline_uniform_blocks: u32 = value("maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks", U32),
    max_descriptor_set_inline_uniform_blocks: u32 = value("maxDescriptorSetInlineUniformBlocks", U32),
    max_descriptor_set_update_after_bind_inline_uniform_blocks: u32 = value("maxDescriptorSetUpdateAfterBindInlineUniformBlocks", U32),
} }
structure! { PhysicalDeviceInternallySynchronizedQueuesFeaturesKHR<'a> "VkPhysicalDeviceInternallySynchronizedQueuesFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_INTERNALLY_SYNCHRONIZED_QUEUES_FEATURES_KHR), by(None, &["VK_KHR_internally_synchronized_queues"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    internally_synchronized_queues: Bool = value("internallySynchronizedQueues", Bool32),
} }
structure! { PhysicalDeviceInvocationMaskFeaturesHUAWEI<'a> "VkPhysicalDeviceInvocationMaskFeaturesHUAWEI", Some(StructureType::PHYSICAL_DEVICE_INVOCATION_MASK_FEATURES_HUAWEI), by(None, &["VK_HUAWEI_invocation_mask"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    invocation_mask: Bool = value("invocationMask", Bool32),
} }
structure! { PhysicalDeviceLayeredApiPropertiesKHR<'a> "VkPhysicalDeviceLayeredApiPropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_LAYERED_API_PROPERTIES_KHR), by(None, &["VK_KHR_maintenance7"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    vendor_id: u32 = value("vendorID", U32),
    device_id: u32 = value("deviceID", U32),
    layered_api: PhysicalDeviceLayeredApiKHR = value("layeredAPI", Enum(PhysicalDeviceLayeredApiKHR::names)),
    device_name: [u8; 256] = fixed("deviceName", Char, 256, Always(256)),
} }
structure! { PhysicalDeviceLayeredApiPropertiesListKHR<'a> "VkPhysicalDeviceLayeredApiPropertiesListKHR", Some(StructureType::PHYSICAL_DEVICE_LAYERED_API_PROPERTIES_LIST_KHR), by(None, &["VK_KHR_maintenance7"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    layered_api_count: u32 = value("layeredApiCount", U32),
    layered_apis: Array<'a, PhysicalDeviceLayeredApiPropertiesKHR<'a>> = array("pLayeredApis", Struct(&PhysicalDeviceLayeredApiPropertiesKHR), InField(2)),
} }
structure! { PhysicalDeviceLayeredApiVulkanPropertiesKHR<'a> "VkPhysicalDeviceLayeredApiVulkanPropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_LAYERED_API_VULKAN_PROPERTIES_KHR), by(None, &["VK_KHR_maintenance7"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    properties: PhysicalDeviceProperties2<'a> = value("properties", Struct(&PhysicalDeviceProperties2)),
} }
structure! { PhysicalDeviceLayeredDriverPropertiesMSFT<'a> "VkPhysicalDeviceLayeredDriverPropertiesMSFT", Some(StructureType::PHYSICAL_DEVICE_LAYERED_DRIVER_PROPERTIES_MSFT), by(None, &["VK_MSFT_layered_driver"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    underlying_api: LayeredDriverUnderlyingApiMSFT = value("underlyingAPI", Enum(LayeredDriverUnderlyingApiMSFT::names)),
} }
structure! { PhysicalDeviceLegacyDitheringFeaturesEXT<'a> "VkPhysicalDeviceLegacyDitheringFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_LEGACY_DITHERING_FEATURES_EXT), by(None, &["VK_EXT_legacy_dithering"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    legacy_dithering: Bool = value("legacyDithering", Bool32),
} }
structure! { PhysicalDeviceLegacyVertexAttributesFeaturesEXT<'a> "VkPhysicalDeviceLegacyVertexAttributesFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_LEGACY_VERTEX_ATTRIBUTES_FEATURES_EXT), by(None, &["VK_EXT_legacy_vertex_attributes"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    legacy_vertex_attributes: Bool = value("legacyVertexAttributes", Bool32),
} }
structure! { PhysicalDeviceLegacyVertexAttributesPropertiesEXT<'a> "VkPhysicalDeviceLegacyVertexAttributesPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_LEGACY_VERTEX_ATTRIBUTES_PROPERTIES_EXT), by(None, &["VK_EXT_legacy_vertex_attributes"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    native_unaligned_performance: Bool = value("nativeUnalignedPerformance", Bool32),
} }
structure! { PhysicalDeviceLimits "VkPhysicalDeviceLimits", None, by(Some(0), &[]), {
    max_image_dimension1_d: u32 = value("maxImageDimension1D", U32),
    max_image_dimension2_d: u32 = value("maxImageDimension2D", U32),
    max_image_dimension3_d: u32 = value("maxImageDimension3D", U32),
    max_image_dimension_cube: u32 = value("maxImageDimensionCube", U32),
    max_image_array_layers: u32 = value("maxImageArrayLayers", U32),
    max_texel_buffer_elements: u32 = value("maxTexelBufferElements", U32),
    max_uniform_buffer_range: u32 = value("maxUniformBufferRange", U32),
    max_storage_buffer_range: u32 = value("maxStorageBufferRange", U32),
    max_push_constants_size: u32 = value("maxPushConstantsSize", U32),
    max_memory_allocation_count: u32 = value("maxMemoryAllocationCount", U32),
    max_sampler_allocation_count: u32 = value("maxSamplerAllocationCount", U32),
    buffer_image_granularity: u64 = value("bufferImageGranularity", U64),
    sparse_address_space_size: u64 = value("sparseAddressSpaceSize", U64),
    max_bound_descriptor_sets: u32 = value("maxBoundDescriptorSets", U32),
    max_per_stage_descriptor_samplers: u32 = value("maxPerStageDescriptorSamplers", U32),
    max_per_stage_descriptor_uniform_buffers: u32 = value("maxPerStageDescriptorUniformBuffers", U32),
    max_per_stage_descriptor_storage_buffers: u32 = value("maxPerStageDescriptorStorageBuffers", U32),
    max_per_stage_descriptor_sampled_images: u32 = value("maxPerStageDescriptorSampledImages", U32),
    max_per_stage_descriptor_storage_images: u32 = value("maxPerStageDescriptorStorageImages", U32),
    max_per_stage_descriptor_input_attachments: u32 = value("maxPerStageDescriptorInputAttachments", U32),
    max_per_stage_resources: u32 = value("maxPerStageResources", U32),
    max_descriptor_set_samplers: u32 = value("maxDescriptorSetSamplers", U32),
    max_descriptor_set_uniform_buffers: u32 = value("maxDescriptorSetUniformBuffers", U32),
    max_descriptor_set_uniform_buffers_dynamic: u32 = value("maxDescriptorSetUniformBuffersDynamic", U32),
    max_descriptor_set_storage_buffers: u32 = value("maxDescriptorSetStorageBuffers", U32),
    max_descriptor_set_storage_buffers_dynamic: u32 = value("maxDescriptorSetStorageBuffersDynamic", U32),
    max_descriptor_set_sampled_images: u32 = value("maxDescriptorSetSampledImages", U32),
    max_descriptor_set_storage_images: u32 = value("maxDescriptorSetStorageImages", U32),
    max_descriptor_set_input_attachments: u32 = value("maxDescriptorSetInputAttachments", U32),
    max_vertex_input_attributes: u32 = value("maxVertexInputAttributes", U32),
    max_vertex_input_bindings: u32 = value("maxVertexInputBindings", U32),
    max_vertex_input_attribute_offset: u32 = value("maxVertexInputAttributeOffset", U32),
    max_vertex_input_binding_stride: u32 = value("maxVertexInputBindingStride", U32),
    max_vertex_output_components: u32 = value("maxVertexOutputComponents", U32),
    max_tessellation_generation_level: u32 = value("maxTessellationGenerationLevel", U32),
    max_tessellation_patch_size: u32 = value("maxTessellationPatchSize", U32),
    max_tessellation_control_per_vertex_input_components: u32 = value("maxTessellationControlPerVertexInputComponents", U32),
    max_tessellation_control_per_vertex_output_components: u32 = value("maxTessellationControlPerVertexOutputComponents", U32),
    max_tessellation_control_per_patch_output_components: u32 = value("maxTessellationControlPerPatchOutputComponents", U32),
    max_tessellation_control_total_output_components: u32 = value("maxTessellationControlTotalOutputComponents", U32),
    max_tessellation_evaluation_input_components: u32 = value("maxTessellationEvaluationInputComponents", U32),
    max_tessellation_evaluation_output_components: u32 = value("maxTessellationEvaluationOutputComponents", U32),
    max_geometry_shader_invocations: u32 = value("maxGeometryShaderInvocations", U32),
    max_geometry_input_components: u32 = value("maxGeometryInputComponents", U32),
    max_geometry_output_components: u32 = value("maxGeometryOutputComponents", U32),
    max_geometry_output_vertices: u32 = value("maxGeometryOutputVertices", U32),
    max_geometry_total_output_components: u32 = value("maxGeometryTotalOutputComponents", U32),
    max_fragment_input_components: u32 = value("maxFragmentInputComponents", U32),
    max_fragment_output_attachments: u32 = value("maxFragmentOutputAttachments", U32),
    max_fragment_dual_src_attachments: u32 = value("maxFragmentDualSrcAttachments", U32),
    max_fragment_combined_output_resources: u32 = value("maxFragmentCombinedOutputResources", U32),
    max_compute_shared_memory_size: u32 = value("maxComputeSharedMemorySize", U32),
    max_compute_work_group_count: [u32; 3] = fixed("maxComputeWorkGroupCount", U32, 3, Always(3)),
    max_compute_work_group_invocations: u32 = value("maxComputeWorkGroupInvocations", U32),
    max_compute_work_group_size: [u32; 3] = fixed("maxComputeWorkGroupSize", U32, 3, Always(3)),
    sub_pixel_precision_bits: u32 = value("subPixelPrecisionBits", U32),
    sub_texel_precision_bits: u32 = value("subTexelPrecisionBits", U32),
    mipmap_precision_bits: u32 = value("mipmapPrecisionBits", U32),
    max_draw_indexed_index_value: u32 = value("maxDrawIndexedIndexValue", U32),
    max_draw_indirect_count: u32 = value("maxDrawIndirectCount", U32),
    max_sampler_lod_bias: f32 = value("maxSamplerLodBias", F32),
    max_sampler_anisotropy: f32 = value("maxSamplerAnisotropy", F32),
    max_viewports: u32 = value("maxViewports", U32),
    max_viewport_dimensions: [u32; 2] = fixed("maxViewportDimensions", U32, 2, Always(2)),
    viewport_bounds_range: [f32; 2] = fixed("viewportBoundsRange", F32, 2, Always(2)),
    viewport_sub_pixel_bits: u32 = value("viewportSubPixelBits", U32),
    min_memory_map_alignment: usize = value("minMemoryMapAlignment", Size),
    min_texel_buffer_offset_alignment: u64 = value("minTexelBufferOffsetAlignment", U64),
    min_uniform_buffer_offset_alignment: u64 = value("minUniformBufferOffsetAlignment", U64),
    min_storage_buffer_offset_alignment: u64 = value("minStorageBufferOffsetAlignment", U64),
    min_texel_offset: i32 = value("minTexelOffset", I32),
    max_texel_offset: u32 = value("maxTexelOffset", U32),
    min_texel_gather_offset: i32 = value("minTexelGatherOffset", I32),
    max_texel_gather_offset: u32 = value("maxTexelGatherOffset", U32),
    min_interpolation_offset: f32 = value("minInterpolationOffset", F32),
    max_interpolation_offset: f32 = value("maxInterpolationOffset", F32),
    sub_pixel_interpolation_offset_bits: u32 = value("subPixelInterpolationOffsetBits", U32),
    max_framebuffer_width: u32 = value("maxFramebufferWidth", U32),
    max_framebuffer_height: u32 = value("maxFramebufferHeight", U32),
    max_framebuffer_layers: u32 = value("maxFramebufferLayers", U32),
    framebuffer_color_sample_counts: SampleCountFlags = value("framebufferColorSampleCounts", Flags(SampleCountFlags::names)),
    framebuffer_depth_sample_counts: SampleCountFlags = value("framebufferDepthSampleCounts", Flags(SampleCountFlags::names)),
    framebuffer_stencil_sample_counts: SampleCountFlags = value("framebufferStencilSampleCounts", Flags(SampleCountFlags::names)),
    framebuffer_no_attachments_sample_counts: SampleCountFlags = value("framebufferNoAttachmentsSampleCounts", Flags(SampleCountFlags::names)),
    max_color_attachments: u32 = value("maxColorAttachments", U32),
    sampled_image_color_sample_counts: SampleCountFlags = value("sampledImageColorSampleCounts", Flags(SampleCountFlags::names)),
    sampled_image_integer_sample_counts: SampleCountFlags = value("sampledImageIntegerSampleCounts", Flags(SampleCountFlags::names)),
    sampled_image_depth_sample_counts: SampleCountFlags = value("sampledImageDepthSampleCounts", Flags(SampleCountFlags::names)),
    sampled_image_stencil_sample_counts: SampleCountFlags = value("sampledImageStencilSampleCounts", Flags(SampleCountFlags::names)),
    storage_image_sample_counts: SampleCountFlags = value("storageImageSampleCounts", Flags(SampleCountFlags::names)),
    max_sample_mask_words: u32 = value("maxSampleMaskWords", U32),
    timestamp_compute_and_graphics: Bool = value("timestampComputeAndGraphics", Bool32),
    timestamp_period: f32 = value("timestampPeriod", F32),
    max_clip_distances: u32 = value("maxClipDistances", U32),
    max_cull_distances: u32 = value("maxCullDistances", U32),
    max_combined_clip_and_cull_distances: u32 = value("maxCombinedClipAndCullDistances", U32),
    discrete_queue_priorities: u32 = value("discreteQueuePriorities", U32),
    point_size_range: [f32; 2] = fixed("pointSizeRange", F32, 2, Always(2)),
    line_width_range: [f32; 2] = fixed("lineWidthRange", F32, 2, Always(2)),
    point_size_granularity: f32 = value("pointSizeGranularity", F32),
    line_width_granularity: f32 = value("lineWidthGranularity", F32),
    strict_lines: Bool = value("strictLines", Bool32),
    standard_sample_locations: Bool = value("standardSampleLocations", Bool32),
    optimal_buffer_copy_offset_alignment: u64 = value("optimalBufferCopyOffsetAlignment", U64),
    optimal_buffer_copy_row_pitch_alignment: u64 = value("optimalBufferCopyRowPitchAlignment", U64),
    non_coherent_atom_size: u64 = value("nonCoherentAtomSize", U64),
} }
structure! { PhysicalDeviceLineRasterizationFeatures<'a> "VkPhysicalDeviceLineRasterizationFeatures", Some(StructureType::PHYSICAL_DEVICE_LINE_RASTERIZATION_FEATURES), by(Some(4), &["VK_EXT_line_rasterization", "VK_KHR_line_rasterization"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    rectangular_lines: Bool = value("rectangularLines", Bool32),
    bresenham_lines: Bool = value("bresenhamLines", Bool32),
    smooth_lines: Bool = value("smoothLines", Bool32),
    stippled_rectangular_lines: Bool = value("stippledRectangularLines", Bool32),
    stippled_bresenham_lines: Bool = value("stippledBresenhamLines", Bool32),
    stippled_smooth_lines: Bool = value("stippledSmoothLines", Bool32),
} }
structure! { PhysicalDeviceLineRasterizationProperties<'a> "VkPhysicalDeviceLineRasterizationProperties", Some(StructureType::PHYSICAL_DEVICE_LINE_RASTERIZATION_PROPERTIES), by(Some(4), &["VK_EXT_line_rasterization", "VK_KHR_line_rasterization"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    line_sub_pixel_precision_bits: u32 = value("lineSubPixelPrecisionBits", U32),
} }
structure! { PhysicalDeviceLinearColorAttachmentFeaturesNV<'a> "VkPhysicalDeviceLinearColorAttachmentFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_LINEAR_COLOR_ATTACHMENT_FEATURES_NV), by(None, &["VK_NV_linear_color_attachment"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    linear_color_attachment: Bool = value("linearColorAttachment", Bool32),
} }
structure! { PhysicalDeviceMaintenance10FeaturesKHR<'a> "VkPhysicalDeviceMaintenance10FeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_MAINTENANCE_10_FEATURES_KHR), by(None, &["VK_KHR_maintenance10"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    maintenance10: Bool = value("maintenance10", Bool32),
} }
structure! { PhysicalDeviceMaintenance10PropertiesKHR<'a> "VkPhysicalDeviceMaintenance10PropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_MAINTENANCE_10_PROPERTIES_KHR), by(None, &["VK_KHR_maintenance10"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    rgba4_opaque_black_swizzled: Bool = value("rgba4OpaqueBlackSwizzled", Bool32),
    resolve_srgb_format_applies_transfer_function: Bool = value("resolveSrgbFormatAppliesTransferFunction", Bool32),
    resolve_srgb_format_supports_transfer_function_control: Bool = value("resolveSrgbFormatSupportsTransferFunctionControl", Bool32),
} }
structure! { PhysicalDeviceMaintenance11FeaturesKHR<'a> "VkPhysicalDeviceMaintenance11FeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_MAINTENANCE_11_FEATURES_KHR), by(None, &["VK_KHR_maintenance11"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    maintenance11: Bool = value("maintenance11", Bool32),
} }
structure! { PhysicalDeviceMaintenance3Properties<'a> "VkPhysicalDeviceMaintenance3Properties", Some(StructureType::PHYSICAL_DEVICE_MAINTENANCE_3_PROPERTIES), by(Some(1), &["VK_KHR_maintenance3"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_per_set_descriptors: u32 = value("maxPerSetDescriptors", U32),
    max_memory_allocation_size: u64 = value("maxMemoryAllocationSize", U64),
} }
structure! { PhysicalDeviceMaintenance4Features<'a> "VkPhysicalDeviceMaintenance4Features", Some(StructureType::PHYSICAL_DEVICE_MAINTENANCE_4_FEATURES), by(Some(3), &["VK_KHR_maintenance4"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    maintenance4: Bool = value("maintenance4", Bool32),
} }
structure! { PhysicalDeviceMaintenance4Properties<'a> "VkPhysicalDeviceMaintenance4Properties", Some(StructureType::PHYSICAL_DEVICE_MAINTENANCE_4_PROPERTIES), by(Some(3), &["VK_KHR_maintenance4"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_buffer_size: u64 = value("maxBufferSize", U64),
} }
structure! { PhysicalDeviceMaintenance5Features<'a> "VkPhysicalDeviceMaintenance5Features", Some(StructureType::PHYSICAL_DEVICE_MAINTENANCE_5_FEATURES), by(Some(4), &["VK_KHR_maintenance5"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    maintenance5: Bool = value("maintenance5", Bool32),
} }
structure! { PhysicalDeviceMaintenance5Properties<'a> "VkPhysicalDeviceMaintenance5Properties", Some(StructureType::PHYSICAL_DEVICE_MAINTENANCE_5_PROPERTIES), by(Some(4), &["VK_KHR_maintenance5"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    early_fragment_multisample_coverage_after_sample_counting: Bool = value("earlyFragmentMultisampleCoverageAfterSampleCounting", Bool32),
    early_fragment_sample_mask_test_before_sample_counting: Bool = value("earlyFragmentSampleMaskTestBeforeSampleCounting", Bool32),
    depth_stencil_swizzle_one_support: Bool = value("depthStencilSwizzleOneSupport", Bool32),
    polygon_mode_point_size: Bool = value("polygonModePointSize", Bool32),
    non_strict_single_pixel_wide_lines_use_parallelogram: Bool = value("nonStrictSinglePixelWideLinesUseParallelogram", Bool32),
    non_strict_wide_lines_use_parallelogram: Bool = value("nonStrictWideLinesUseParallelogram", Bool32),
} }
structure! { PhysicalDeviceMaintenance6Features<'a> "VkPhysicalDeviceMaintenance6Features", Some(StructureType::PHYSICAL_DEVICE_MAINTENANCE_6_FEATURES), by(Some(4), &["VK_KHR_maintenance6"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    maintenance6: Bool = value("maintenance6", Bool32),
} }
structure! { PhysicalDeviceMaintenance6Properties<'a> "VkPhysicalDeviceMaintenance6Properties", Some(StructureType::PHYSICAL_DEVICE_MAINTENANCE_6_PROPERTIES), by(Some(4), &["VK_KHR_maintenance6"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    block_texel_view_compatible_multiple_layers: Bool = value("blockTexelViewCompatibleMultipleLayers", Bool32),
    max_combined_image_sampler_descriptor_count: u32 = value("maxCombinedImageSamplerDescriptorCount", U32),
    fragment_shading_rate_clamp_combiner_inputs: Bool = value("fragmentShadingRateClampCombinerInputs", Bool32),
} }
structure! { PhysicalDeviceMaintenance7FeaturesKHR<'a> "VkPhysicalDeviceMaintenance7FeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_MAINTENANCE_7_FEATURES_KHR), by(None, &["VK_KHR_maintenance7"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    maintenance7: Bool = value("maintenance7", Bool32),
} }
structure! { PhysicalDeviceMaintenance7PropertiesKHR<'a> "VkPhysicalDeviceMaintenance7PropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_MAINTENANCE_7_PROPERTIES_KHR), by(None, &["VK_KHR_maintenance7"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    robust_fragment_shading_rate_attachment_access: Bool = value("robustFragmentShadingRateAttachmentAccess", Bool32),
    separate_depth_stencil_attachment_access: Bool = value("separateDepthStencilAttachmentAccess", Bool32),
    max_descriptor_set_total_uniform_buffers_dynamic: u32 = value("maxDescriptorSetTotalUniformBuffersDynamic", U32),
    max_descriptor_set_total_storage_buffers_dynamic: u32 = value("maxDescriptorSetTotalStorageBuffersDynamic", U32),
    max_descriptor_set_total_buffers_dynamic: u32 = value("maxDescriptorSetTotalBuffersDynamic", U32),
    max_descriptor_set_update_after_bind_total_uniform_buffers_dynamic: u32 = value("maxDescriptorSetUpdateAfterBindTotalUniformBuffersDynamic", U32),
    max_descriptor_set_update_after_bind_total_storage_buffers_dynamic: u32 = value("maxDescriptorSetUpdateAfterBindTotalStorageBuffersDynamic", U32),
    max_descriptor_set_update_after_bind_total_buffers_dynamic: u32 = value("maxDescriptorSetUpdateAfterBindTotalBuffersDynamic", U32),
} }
structure! { PhysicalDeviceMaintenance8FeaturesKHR<'a> "VkPhysicalDeviceMaintenance8FeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_MAINTENANCE_8_FEATURES_KHR), by(None, &["VK_KHR_maintenance8"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    maintenance8: Bool = value("maintenance8", Bool32),
} }
structure! { PhysicalDeviceMaintenance9FeaturesKHR<'a> "VkPhysicalDeviceMaintenance9FeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_MAINTENANCE_9_FEATURES_KHR), by(None, &["VK_KHR_maintenance9"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    maintenance9: Bool = value("maintenance9", Bool32),
} }
structure! { PhysicalDeviceMaintenance9PropertiesKHR<'a> "VkPhysicalDeviceMaintenance9PropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_MAINTENANCE_9_PROPERTIES_KHR), by(None, &["VK_KHR_maintenance9"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image2_d_view_of3_d_sparse: Bool = value("image2DViewOf3DSparse", Bool32),
    default_vertex_attribute_value: DefaultVertexAttributeValueKHR = value("defaultVertexAttributeValue", Enum(DefaultVertexAttributeValueKHR::names)),
} }
structure! { PhysicalDeviceMapMemoryPlacedFeaturesEXT<'a> "VkPhysicalDeviceMapMemoryPlacedFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_MAP_MEMORY_PLACED_FEATURES_EXT), by(None, &["VK_EXT_map_memory_placed"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory_map_placed: Bool = value("memoryMapPlaced", Bool32),
    memory_map_range_placed: Bool = value("memoryMapRangePlaced", Bool32),
    memory_unmap_reserve: Bool = value("memoryUnmapReserve", Bool32),
} }
structure! { PhysicalDeviceMapMemoryPlacedPropertiesEXT<'a> "VkPhysicalDeviceMapMemoryPlacedPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_MAP_MEMORY_PLACED_PROPERTIES_EXT), by(None, &["VK_EXT_map_memory_placed"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    min_placed_memory_map_alignment: u64 = value("minPlacedMemoryMapAlignment", U64),
} }
structure! { PhysicalDeviceMemoryBudgetPropertiesEXT<'a> "VkPhysicalDeviceMemoryBudgetPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_MEMORY_BUDGET_PROPERTIES_EXT), by(None, &["VK_EXT_memory_budget"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    heap_budget: [u64; 16] = fixed("heapBudget", U64, 16, Always(16)),
    heap_usage: [u64; 16] = fixed("heapUsage", U64, 16, Always(16)),
} }
structure! { PhysicalDeviceMemoryDecompressionFeaturesEXT<'a> "VkPhysicalDeviceMemoryDecompressionFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_MEMORY_DECOMPRESSION_FEATURES_EXT), by(None, &["VK_EXT_memory_decompression", "VK_NV_memory_decompression"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory_decompression: Bool = value("memoryDecompression", Bool32),
} }
structure! { PhysicalDeviceMemoryDecompressionPropertiesEXT<'a> "VkPhysicalDeviceMemoryDecompressionPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_MEMORY_DECOMPRESSION_PROPERTIES_EXT), by(None, &["VK_EXT_memory_decompression", "VK_NV_memory_decompression"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    decompression_methods: MemoryDecompressionMethodFlagsEXT = value("decompressionMethods", Flags64(MemoryDecompressionMethodFlagsEXT::names)),
    max_decompression_indirect_count: u64 = value("maxDecompressionIndirectCount", U64),
} }
structure! { PhysicalDeviceMemoryPriorityFeaturesEXT<'a> "VkPhysicalDeviceMemoryPriorityFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_MEMORY_PRIORITY_FEATURES_EXT), by(None, &["VK_EXT_memory_priority"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory_priority: Bool = value("memoryPriority", Bool32),
} }
structure! { PhysicalDeviceMemoryProperties "VkPhysicalDeviceMemoryProperties", None, by(Some(0), &[]), {
    memory_type_count: u32 = value("memoryTypeCount", U32),
    memory_types: [MemoryType; 32] = fixed("memoryTypes", Struct(&MemoryType), 32, InField(0)),
    memory_heap_count: u32 = value("memoryHeapCount", U32),
    memory_heaps: [MemoryHeap; 16] = fixed("memoryHeaps", Struct(&MemoryHeap), 16, InField(2)),
} }
structure! { PhysicalDeviceMemoryProperties2<'a> "VkPhysicalDeviceMemoryProperties2", Some(StructureType::PHYSICAL_DEVICE_MEMORY_PROPERTIES_2), by(Some(1), &["VK_KHR_get_physical_device_properties2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory_properties: PhysicalDeviceMemoryProperties = value("memoryProperties", Struct(&PhysicalDeviceMemoryProperties)),
} }
structure! { PhysicalDeviceMeshShaderFeaturesEXT<'a> "VkPhysicalDeviceMeshShaderFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_MESH_SHADER_FEATURES_EXT), by(None, &["VK_EXT_mesh_shader"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    task_shader: Bool = value("taskShader", Bool32),
    mesh_shader: Bool = value("meshShader", Bool32),
    multiview_mesh_shader: Bool = value("multiviewMeshShader", Bool32),
    primitive_fragment_shading_rate_mesh_shader: Bool = value("primitiveFragmentShadingRateMeshShader", Bool32),
    mesh_shader_queries: Bool = value("meshShaderQueries", Bool32),
} }
structure! { PhysicalDeviceMeshShaderFeaturesNV<'a> "VkPhysicalDeviceMeshShaderFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_MESH_SHADER_FEATURES_NV), by(None, &["VK_NV_mesh_shader"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    task_shader: Bool = value("taskShader", Bool32),
    mesh_shader: Bool = value("meshShader", Bool32),
} }
structure! { PhysicalDeviceMeshShaderPropertiesEXT<'a> "VkPhysicalDeviceMeshShaderPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_MESH_SHADER_PROPERTIES_EXT), by(None, &["VK_EXT_mesh_shader"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_task_work_group_total_count: u32 = value("maxTaskWorkGroupTotalCount", U32),
    max_task_work_group_count: [u32; 3] = fixed("maxTaskWorkGroupCount", U32, 3, Always(3)),
    max_task_work_group_invocations: u32 = value("maxTaskWorkGroupInvocations", U32),
    max_task_work_group_size: [u32; 3] = fixed("maxTaskWorkGroupSize", U32, 3, Always(3)),
    max_task_payload_size: u32 = value("maxTaskPayloadSize", U32),
    max_task_shared_memory_size: u32 = value("maxTaskSharedMemorySize", U32),
    max_task_payload_and_shared_memory_size: u32 = value("maxTaskPayloadAndSharedMemorySize", U32),
    max_mesh_work_group_total_count: u32 = value("maxMeshWorkGroupTotalCount", U32),
    max_mesh_work_group_count: [u32; 3] = fixed("maxMeshWorkGroupCount", U32, 3, Always(3)),
    max_mesh_work_group_invocations: u32 = value("maxMeshWorkGroupInvocations", U32),
    max_mesh_work_group_size: [u32; 3] = fixed("maxMeshWorkGroupSize", U32, 3, Always(3)),
    max_mesh_shared_memory_size: u32 = value("maxMeshSharedMemorySize", U32),
    max_mesh_payload_and_shared_memory_size: u32 = value("maxMeshPayloadAndSharedMemorySize", U32),
    max_mesh_output_memory_size: u32 = value("maxMeshOutputMemorySize", U32),
    max_mesh_payload_and_output_memory_size: u32 = value("maxMeshPayloadAndOutputMemorySize", U32),
    max_mesh_output_components: u32 = value("maxMeshOutputComponents", U32),
    max_mesh_output_vertices: u32 = value("maxMeshOutputVertices", U32),
    max_mesh_output_primitives: u32 = value("maxMeshOutputPrimitives", U32),
    max_mesh_output_layers: u32 = value("maxMeshOutputLayers", U32),
    max_mesh_multiview_view_count: u32 = value("maxMeshMultiviewViewCount", U32),
    mesh_output_per_vertex_granularity: u32 = value("meshOutputPerVertexGranularity", U32),
    mesh_output_per_primitive_granularity: u32 = value("meshOutputPerPrimitiveGranularity", U32),
    max_preferred_task_work_group_invocations: u32 = value("maxPreferredTaskWorkGroupInvocations", U32),
    max_preferred_mesh_work_group_invocations: u32 = value("maxPreferredMeshWorkGroupInvocations", U32),
    prefers_local_invocation_vertex_output: Bool = value("prefersLocalInvocationVertexOutput", Bool32),
    prefers_local_invocation_primitive_output: Bool = value("prefersLocalInvocationPrimitiveOutput", Bool32),
    prefers_compact_vertex_output: Bool = value("prefersCompactVertexOutput", Bool32),
    prefers_compact_primitive_output: Bool = value("prefersCompactPrimitiveOutput", Bool32),
} }
structure! { PhysicalDeviceMeshShaderPropertiesNV<'a> "VkPhysicalDeviceMeshShaderPropertiesNV", Some(StructureType::PHYSICAL_DEVICE_MESH_SHADER_PROPERTIES_NV), by(None, &["VK_NV_mesh_shader"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_draw_mesh_tasks_count: u32 = value("maxDrawMeshTasksCount", U32),
    max_task_work_group_invocations: u32 = value("maxTaskWorkGroupInvocations", U32),
    max_task_work_group_size: [u32; 3] = fixed("maxTaskWorkGroupSize", U32, 3, Always(3)),
    max_task_total_memory_size: u32 = value("maxTaskTotalMemorySize", U32),
    max_task_output_count: u32 = value("maxTaskOutputCount", U32),
    max_mesh_work_group_invocations: u32 = value("maxMeshWorkGroupInvocations", U32),
    max_mesh_work_group_size: [u32; 3] = fixed("maxMeshWorkGroupSize", U32, 3, Always(3)),
    max_mesh_total_memory_size: u32 = value("maxMeshTotalMemorySize", U32),
    max_mesh_output_vertices: u32 = value("maxMeshOutputVertices", U32),
    max_mesh_output_primitives: u32 = value("maxMeshOutputPrimitives", U32),
    max_mesh_multiview_view_count: u32 = value("maxMeshMultiviewViewCount", U32),
    mesh_output_per_vertex_granularity: u32 = value("meshOutputPerVertexGranularity", U32),
    mesh_output_per_primitive_granularity: u32 = value("meshOutputPerPrimitiveGranularity", U32),
} }
structure! { PhysicalDeviceMultiDrawFeaturesEXT<'a> "VkPhysicalDeviceMultiDrawFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_MULTI_DRAW_FEATURES_EXT), by(None, &["VK_EXT_multi_draw"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    multi_draw: Bool = value("multiDraw", Bool32),
} }
structure! { PhysicalDeviceMultiDrawPropertiesEXT<'a> "VkPhysicalDeviceMultiDrawPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_MULTI_DRAW_PROPERTIES_EXT), by(None, &["VK_EXT_multi_draw"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_multi_draw_count: u32 = value("maxMultiDrawCount", U32),
} }
structure! { PhysicalDeviceMultisampledRenderToSingleSampledFeaturesEXT<'a> "VkPhysicalDeviceMultisampledRenderToSingleSampledFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_MULTISAMPLED_RENDER_TO_SINGLE_SAMPLED_FEATURES_EXT), by(None, &["VK_EXT_multisampled_render_to_single_sampled"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    multisampled_render_to_single_sampled: Bool = value("multisampledRenderToSingleSampled", Bool32),
} }
structure! { PhysicalDeviceMultisampledRenderToSwapchainFeaturesEXT<'a> "VkPhysicalDeviceMultisampledRenderToSwapchainFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_MULTISAMPLED_RENDER_TO_SWAPCHAIN_FEATURES_EXT), by(None, &["VK_EXT_multisampled_render_to_swapchain"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    multisampled_render_to_swapchain: Bool = value("multisampledRenderToSwapchain", Bool32),
} }
structure! { PhysicalDeviceMultiviewFeatures<'a> "VkPhysicalDeviceMultiviewFeatures", Some(StructureType::PHYSICAL_DEVICE_MULTIVIEW_FEATURES), by(Some(1), &["VK_KHR_multiview"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    multiview: Bool = value("multiview", Bool32),
    multiview_geometry_shader: Bool = value("multiviewGeometryShader", Bool32),
    multiview_tessellation_shader: Bool = value("multiviewTessellationShader", Bool32),
} }
structure! { PhysicalDeviceMultiviewPerViewAttributesPropertiesNVX<'a> "VkPhysicalDeviceMultiviewPerViewAttributesPropertiesNVX", Some(StructureType::PHYSICAL_DEVICE_MULTIVIEW_PER_VIEW_ATTRIBUTES_PROPERTIES_NVX), by(None, &["VK_NVX_multiview_per_view_attributes"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    per_view_position_all_components: Bool = value("perViewPositionAllComponents", Bool32),
} }
structure! { PhysicalDeviceMultiviewPerViewRenderAreasFeaturesQCOM<'a> "VkPhysicalDeviceMultiviewPerViewRenderAreasFeaturesQCOM", Some(StructureType::PHYSICAL_DEVICE_MULTIVIEW_PER_VIEW_RENDER_AREAS_FEATURES_QCOM), by(None, &["VK_QCOM_multiview_per_view_render_areas"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    multiview_per_view_render_areas: Bool = value("multiviewPerViewRenderAreas", Bool32),
} }
structure! { PhysicalDeviceMultiviewPerViewViewportsFeaturesQCOM<'a> "VkPhysicalDeviceMultiviewPerViewViewportsFeaturesQCOM", Some(StructureType::PHYSICAL_DEVICE_MULTIVIEW_PER_VIEW_VIEWPORTS_FEATURES_QCOM), by(None, &["VK_QCOM_multiview_per_view_viewports"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    multiview_per_view_viewports: Bool = value("multiviewPerViewViewports", Bool32),
} }
structure! { PhysicalDeviceMultiviewProperties<'a> "VkPhysicalDeviceMultiviewProperties", Some(StructureType::PHYSICAL_DEVICE_MULTIVIEW_PROPERTIES), by(Some(1), &["VK_KHR_multiview"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_multiview_view_count: u32 = value("maxMultiviewViewCount", U32),
    max_multiview_instance_index: u32 = value("maxMultiviewInstanceIndex", U32),
} }
structure! { PhysicalDeviceMutableDescriptorTypeFeaturesEXT<'a> "VkPhysicalDeviceMutableDescriptorTypeFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_MUTABLE_DESCRIPTOR_TYPE_FEATURES_EXT), by(None, &["VK_EXT_mutable_descriptor_type", "VK_VALVE_mutable_descriptor_type"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    mutable_descriptor_type: Bool = value("mutableDescriptorType", Bool32),
} }
structure! { PhysicalDeviceNestedCommandBufferFeaturesEXT<'a> "VkPhysicalDeviceNestedCommandBufferFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_NESTED_COMMAND_BUFFER_FEATURES_EXT), by(None, &["VK_EXT_nested_command_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    nested_command_buffer: Bool = value("nestedCommandBuffer", Bool32),
    nested_command_buffer_rendering: Bool = value("nestedCommandBufferRendering", Bool32),
    nested_command_buffer_simultaneous_use: Bool = value("nestedCommandBufferSimultaneousUse", Bool32),
} }
structure! { PhysicalDeviceNestedCommandBufferPropertiesEXT<'a> "VkPhysicalDeviceNestedCommandBufferPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_NESTED_COMMAND_BUFFER_PROPERTIES_EXT), by(None, &["VK_EXT_nested_command_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_command_buffer_nesting_level: u32 = value("maxCommandBufferNestingLevel", U32),
} }
structure! { PhysicalDeviceNonSeamlessCubeMapFeaturesEXT<'a> "VkPhysicalDeviceNonSeamlessCubeMapFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_NON_SEAMLESS_CUBE_MAP_FEATURES_EXT), by(None, &["VK_EXT_non_seamless_cube_map"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    non_seamless_cube_map: Bool = value("nonSeamlessCubeMap", Bool32),
} }
structure! { PhysicalDeviceOpacityMicromapFeaturesEXT<'a> "VkPhysicalDeviceOpacityMicromapFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_OPACITY_MICROMAP_FEATURES_EXT), by(None, &["VK_EXT_opacity_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    micromap: Bool = value("micromap", Bool32),
    micromap_capture_replay: Bool = value("micromapCaptureReplay", Bool32),
    micromap_host_commands: Bool = value("micromapHostCommands", Bool32),
} }
structure! { PhysicalDeviceOpacityMicromapFeaturesKHR<'a> "VkPhysicalDeviceOpacityMicromapFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_OPACITY_MICROMAP_FEATURES_KHR), by(None, &["VK_KHR_opacity_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    micromap: Bool = value("micromap", Bool32),
} }
structure! { PhysicalDeviceOpacityMicromapPropertiesEXT<'a> "VkPhysicalDeviceOpacityMicromapPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_OPACITY_MICROMAP_PROPERTIES_EXT), by(None, &["VK_EXT_opacity_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_opacity2_state_subdivision_level: u32 = value("maxOpacity2StateSubdivisionLevel", U32),
    max_opacity4_state_subdivision_level: u32 = value("maxOpacity4StateSubdivisionLevel", U32),
} }
structure! { PhysicalDeviceOpacityMicromapPropertiesKHR<'a> "VkPhysicalDeviceOpacityMicromapPropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_OPACITY_MICROMAP_PROPERTIES_KHR), by(None, &["VK_KHR_opacity_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_opacity2_state_subdivision_level: u32 = value("maxOpacity2StateSubdivisionLevel", U32),
    max_opacity4_state_subdivision_level: u32 = value("maxOpacity4StateSubdivisionLevel", U32),
    max_opacity_lossy4_state_subdivision_level: u32 = value("maxOpacityLossy4StateSubdivisionLevel", U32),
    max_micromap_triangles: u64 = value("maxMicromapTriangles", U64),
} }
structure! { PhysicalDeviceOpticalFlowFeaturesNV<'a> "VkPhysicalDeviceOpticalFlowFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_OPTICAL_FLOW_FEATURES_NV), by(None, &["VK_NV_optical_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    optical_flow: Bool = value("opticalFlow", Bool32),
} }
structure! { PhysicalDeviceOpticalFlowPropertiesNV<'a> "VkPhysicalDeviceOpticalFlowPropertiesNV", Some(StructureType::PHYSICAL_DEVICE_OPTICAL_FLOW_PROPERTIES_NV), by(None, &["VK_NV_optical_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    supported_output_grid_sizes: OpticalFlowGridSizeFlagsNV = value("supportedOutputGridSizes", Flags(OpticalFlowGridSizeFlagsNV::names)),
    supported_hint_grid_sizes: OpticalFlowGridSizeFlagsNV = value("supportedHintGridSizes", Flags(OpticalFlowGridSizeFlagsNV::names)),
    hint_supported: Bool = value("hintSupported", Bool32),
    cost_supported: Bool = value("costSupported", Bool32),
    bidirectional_flow_supported: Bool = value("bidirectionalFlowSupported", Bool32),
    global_flow_supported: Bool = value("globalFlowSupported", Bool32),
    min_width: u32 = value("minWidth", U32),
    min_height: u32 = value("minHeight", U32),
    max_width: u32 = value("maxWidth", U32),
    max_height: u32 = value("maxHeight", U32),
    max_num_regions_of_interest: u32 = value("maxNumRegionsOfInterest", U32),
} }
structure! { PhysicalDevicePCIBusInfoPropertiesEXT<'a> "VkPhysicalDevicePCIBusInfoPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_PCI_BUS_INFO_PROPERTIES_EXT), by(None, &["VK_EXT_pci_bus_info"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pci_domain: u32 = value("pciDomain", U32),
    pci_bus: u32 = value("pciBus", U32),
    pci_device: u32 = value("pciDevice", U32),
    pci_function: u32 = value("pciFunction", U32),
} }
structure! { PhysicalDevicePageableDeviceLocalMemoryFeaturesEXT<'a> "VkPhysicalDevicePageableDeviceLocalMemoryFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_PAGEABLE_DEVICE_LOCAL_MEMORY_FEATURES_EXT), by(None, &["VK_EXT_pageable_device_local_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pageable_device_local_memory: Bool = value("pageableDeviceLocalMemory", Bool32),
} }
structure! { PhysicalDevicePartitionedAccelerationStructureFeaturesNV<'a> "VkPhysicalDevicePartitionedAccelerationStructureFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_PARTITIONED_ACCELERATION_STRUCTURE_FEATURES_NV), by(None, &["VK_NV_partitioned_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    partitioned_acceleration_structure: Bool = value("partitionedAccelerationStructure", Bool32),
} }
structure! { PhysicalDevicePartitionedAccelerationStructurePropertiesNV<'a> "VkPhysicalDevicePartitionedAccelerationStructurePropertiesNV", Some(StructureType::PHYSICAL_DEVICE_PARTITIONED_ACCELERATION_STRUCTURE_PROPERTIES_NV), by(None, &["VK_NV_partitioned_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_partition_count: u32 = value("maxPartitionCount", U32),
} }
structure! { PhysicalDevicePerStageDescriptorSetFeaturesNV<'a> "VkPhysicalDevicePerStageDescriptorSetFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_PER_STAGE_DESCRIPTOR_SET_FEATURES_NV), by(None, &["VK_NV_per_stage_descriptor_set"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    per_stage_descriptor_set: Bool = value("perStageDescriptorSet", Bool32),
    dynamic_pipeline_layout: Bool = value("dynamicPipelineLayout", Bool32),
} }
structure! { PhysicalDevicePerformanceCountersByRegionFeaturesARM<'a> "VkPhysicalDevicePerformanceCountersByRegionFeaturesARM", Some(StructureType::PHYSICAL_DEVICE_PERFORMANCE_COUNTERS_BY_REGION_FEATURES_ARM), by(None, &["VK_ARM_performance_counters_by_region"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    performance_counters_by_region: Bool = value("performanceCountersByRegion", Bool32),
} }
structure! { PhysicalDevicePerformanceCountersByRegionPropertiesARM<'a> "VkPhysicalDevicePerformanceCountersByRegionPropertiesARM", Some(StructureType::PHYSICAL_DEVICE_PERFORMANCE_COUNTERS_BY_REGION_PROPERTIES_ARM), by(None, &["VK_ARM_performance_counters_by_region"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_per_region_performance_counters: u32 = value("maxPerRegionPerformanceCounters", U32),
    performance_counter_region_size: Extent2D = value("performanceCounterRegionSize", Struct(&Extent2D)),
    row_stride_alignment: u32 = value("rowStrideAlignment", U32),
    region_alignment: u32 = value("regionAlignment", U32),
    identity_transform_order: Bool = value("identityTransformOrder", Bool32),
} }
structure! { PhysicalDevicePerformanceQueryFeaturesKHR<'a> "VkPhysicalDevicePerformanceQueryFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_PERFORMANCE_QUERY_FEATURES_KHR), by(None, &["VK_KHR_performance_query"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    performance_counter_query_pools: Bool = value("performanceCounterQueryPools", Bool32),
    performance_counter_multiple_query_pools: Bool = value("performanceCounterMultipleQueryPools", Bool32),
} }
structure! { PhysicalDevicePerformanceQueryPropertiesKHR<'a> "VkPhysicalDevicePerformanceQueryPropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_PERFORMANCE_QUERY_PROPERTIES_KHR), by(None, &["VK_KHR_performance_query"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    allow_command_buffer_query_copies: Bool = value("allowCommandBufferQueryCopies", Bool32),
} }
structure! { PhysicalDevicePipelineBinaryFeaturesKHR<'a> "VkPhysicalDevicePipelineBinaryFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_PIPELINE_BINARY_FEATURES_KHR), by(None, &["VK_KHR_pipeline_binary"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_binaries: Bool = value("pipelineBinaries", Bool32),
} }
structure! { PhysicalDevicePipelineBinaryPropertiesKHR<'a> "VkPhysicalDevicePipelineBinaryPropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_PIPELINE_BINARY_PROPERTIES_KHR), by(None, &["VK_KHR_pipeline_binary"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_binary_internal_cache: Bool = value("pipelineBinaryInternalCache", Bool32),
    pipeline_binary_internal_cache_control: Bool = value("pipelineBinaryInternalCacheControl", Bool32),
    pipeline_binary_prefers_internal_cache: Bool = value("pipelineBinaryPrefersInternalCache", Bool32),
    pipeline_binary_precompiled_internal_cache: Bool = value("pipelineBinaryPrecompiledInternalCache", Bool32),
    pipeline_binary_compressed_data: Bool = value("pipelineBinaryCompressedData", Bool32),
} }
structure! { PhysicalDevicePipelineCacheIncrementalModeFeaturesSEC<'a> "VkPhysicalDevicePipelineCacheIncrementalModeFeaturesSEC", Some(StructureType::PHYSICAL_DEVICE_PIPELINE_CACHE_INCREMENTAL_MODE_FEATURES_SEC), by(None, &["VK_SEC_pipeline_cache_incremental_mode"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_cache_incremental_mode: Bool = value("pipelineCacheIncrementalMode", Bool32),
} }
structure! { PhysicalDevicePipelineCreationCacheControlFeatures<'a> "VkPhysicalDevicePipelineCreationCacheControlFeatures", Some(StructureType::PHYSICAL_DEVICE_PIPELINE_CREATION_CACHE_CONTROL_FEATURES), by(Some(3), &["VK_EXT_pipeline_creation_cache_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_creation_cache_control: Bool = value("pipelineCreationCacheControl", Bool32),
} }
structure! { PhysicalDevicePipelineExecutablePropertiesFeaturesKHR<'a> "VkPhysicalDevicePipelineExecutablePropertiesFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_PIPELINE_EXECUTABLE_PROPERTIES_FEATURES_KHR), by(None, &["VK_KHR_pipeline_executable_properties"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_executable_info: Bool = value("pipelineExecutableInfo", Bool32),
} }
structure! { PhysicalDevicePipelineLibraryGroupHandlesFeaturesKHR<'a> "VkPhysicalDevicePipelineLibraryGroupHandlesFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_PIPELINE_LIBRARY_GROUP_HANDLES_FEATURES_KHR), by(None, &["VK_EXT_pipeline_library_group_handles", "VK_KHR_pipeline_library_group_handles"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_library_group_handles: Bool = value("pipelineLibraryGroupHandles", Bool32),
} }
structure! { PhysicalDevicePipelineOpacityMicromapFeaturesARM<'a> "VkPhysicalDevicePipelineOpacityMicromapFeaturesARM", Some(StructureType::PHYSICAL_DEVICE_PIPELINE_OPACITY_MICROMAP_FEATURES_ARM), by(None, &["VK_ARM_pipeline_opacity_micromap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_opacity_micromap: Bool = value("pipelineOpacityMicromap", Bool32),
} }
structure! { PhysicalDevicePipelinePropertiesFeaturesEXT<'a> "VkPhysicalDevicePipelinePropertiesFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_PIPELINE_PROPERTIES_FEATURES_EXT), by(None, &["VK_EXT_pipeline_properties"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_properties_identifier: Bool = value("pipelinePropertiesIdentifier", Bool32),
} }
structure! { PhysicalDevicePipelineProtectedAccessFeatures<'a> "VkPhysicalDevicePipelineProtectedAccessFeatures", Some(StructureType::PHYSICAL_DEVICE_PIPELINE_PROTECTED_ACCESS_FEATURES), by(Some(4), &["VK_EXT_pipeline_protected_access"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_protected_access: Bool = value("pipelineProtectedAccess", Bool32),
} }
structure! { PhysicalDevicePipelineRobustnessFeatures<'a> "VkPhysicalDevicePipelineRobustnessFeatures", Some(StructureType::PHYSICAL_DEVICE_PIPELINE_ROBUSTNESS_FEATURES), by(Some(4), &["VK_EXT_pipeline_robustness"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_robustness: Bool = value("pipelineRobustness", Bool32),
} }
structure! { PhysicalDevicePipelineRobustnessProperties<'a> "VkPhysicalDevicePipelineRobustnessProperties", Some(StructureType::PHYSICAL_DEVICE_PIPELINE_ROBUSTNESS_PROPERTIES), by(Some(4), &["VK_EXT_pipeline_robustness"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    default_robustness_storage_buffers: PipelineRobustnessBufferBehavior = value("defaultRobustnessStorageBuffers", Enum(PipelineRobustnessBufferBehavior::names)),
    default_robustness_uniform_buffers: PipelineRobustnessBufferBehavior = value("defaultRobustnessUniformBuffers", Enum(PipelineRobustnessBufferBehavior::names)),
    default_robustness_vertex_inputs: PipelineRobustnessBufferBehavior = value("defaultRobustnessVertexInputs", Enum(PipelineRobustnessBufferBehavior::names)),
    default_robustness_images: PipelineRobustnessImageBehavior = value("defaultRobustnessImages", Enum(PipelineRobustnessImageBehavior::names)),
} }
structure! { PhysicalDevicePointClippingProperties<'a> "VkPhysicalDevicePointClippingProperties", Some(StructureType::PHYSICAL_DEVICE_POINT_CLIPPING_PROPERTIES), by(Some(1), &["VK_KHR_maintenance2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    point_clipping_behavior: PointClippingBehavior = value("pointClippingBehavior", Enum(PointClippingBehavior::names)),
} }
structure! { PhysicalDevicePortabilitySubsetFeaturesKHR<'a> "VkPhysicalDevicePortabilitySubsetFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_PORTABILITY_SUBSET_FEATURES_KHR), by(None, &["VK_KHR_portability_subset"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    constant_alpha_color_blend_factors: Bool = value("constantAlphaColorBlendFactors", Bool32),
    events: Bool = value("events", Bool32),
    image_view_format_reinterpretation: Bool = value("imageViewFormatReinterpretation", Bool32),
    image_view_format_swizzle: Bool = value("imageViewFormatSwizzle", Bool32),
    image_view2_d_on3_d_image: Bool = value("imageView2DOn3DImage", Bool32),
    multisample_array_image: Bool = value("multisampleArrayImage", Bool32),
    mutable_comparison_samplers: Bool = value("mutableComparisonSamplers", Bool32),
    point_polygons: Bool = value("pointPolygons", Bool32),
    sampler_mip_lod_bias: Bool = value("samplerMipLodBias", Bool32),
    separate_stencil_mask_ref: Bool = value("separateStencilMaskRef", Bool32),
    shader_sample_rate_interpolation_functions: Bool = value("shaderSampleRateInterpolationFunctions", Bool32),
    tessellation_isolines: Bool = value("tessellationIsolines", Bool32),
    tessellation_point_mode: Bool = value("tessellationPointMode", Bool32),
    triangle_fans: Bool = value("triangleFans", Bool32),
    vertex_attribute_access_beyond_stride: Bool = value("vertexAttributeAccessBeyondStride", Bool32),
} }
structure! { PhysicalDevicePortabilitySubsetPropertiesKHR<'a> "VkPhysicalDevicePortabilitySubsetPropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_PORTABILITY_SUBSET_PROPERTIES_KHR), by(None, &["VK_KHR_portability_subset"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    min_vertex_input_binding_stride_alignment: u32 = value("minVertexInputBindingStrideAlignment", U32),
} }
structure! { PhysicalDevicePresentBarrierFeaturesNV<'a> "VkPhysicalDevicePresentBarrierFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_PRESENT_BARRIER_FEATURES_NV), by(None, &["VK_NV_present_barrier"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_barrier: Bool = value("presentBarrier", Bool32),
} }
structure! { PhysicalDevicePresentId2FeaturesKHR<'a> "VkPhysicalDevicePresentId2FeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_PRESENT_ID_2_FEATURES_KHR), by(None, &["VK_KHR_present_id2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_id2: Bool = value("presentId2", Bool32),
} }
structure! { PhysicalDevicePresentIdFeaturesKHR<'a> "VkPhysicalDevicePresentIdFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_PRESENT_ID_FEATURES_KHR), by(None, &["VK_KHR_present_id"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_id: Bool = value("presentId", Bool32),
} }
structure! { PhysicalDevicePresentMeteringFeaturesNV<'a> "VkPhysicalDevicePresentMeteringFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_PRESENT_METERING_FEATURES_NV), by(None, &["VK_NV_present_metering"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_metering: Bool = value("presentMetering", Bool32),
} }
structure! { PhysicalDevicePresentModeFifoLatestReadyFeaturesKHR<'a> "VkPhysicalDevicePresentModeFifoLatestReadyFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_PRESENT_MODE_FIFO_LATEST_READY_FEATURES_KHR), by(None, &["VK_EXT_present_mode_fifo_latest_ready", "VK_KHR_present_mode_fifo_latest_ready"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_mode_fifo_latest_ready: Bool = value("presentModeFifoLatestReady", Bool32),
} }
structure! { PhysicalDevicePresentTimingFeaturesEXT<'a> "VkPhysicalDevicePresentTimingFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_PRESENT_TIMING_FEATURES_EXT), by(None, &["VK_EXT_present_timing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_timing: Bool = value("presentTiming", Bool32),
    present_at_absolute_time: Bool = value("presentAtAbsoluteTime", Bool32),
    present_at_relative_time: Bool = value("presentAtRelativeTime", Bool32),
} }
structure! { PhysicalDevicePresentWait2FeaturesKHR<'a> "VkPhysicalDevicePresentWait2FeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_PRESENT_WAIT_2_FEATURES_KHR), by(None, &["VK_KHR_present_wait2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_wait2: Bool = value("presentWait2", Bool32),
} }
structure! { PhysicalDevicePresentWaitFeaturesKHR<'a> "VkPhysicalDevicePresentWaitFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_PRESENT_WAIT_FEATURES_KHR), by(None, &["VK_KHR_present_wait"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_wait: Bool = value("presentWait", Bool32),
} }
structure! { PhysicalDevicePrimitiveRestartIndexFeaturesEXT<'a> "VkPhysicalDevicePrimitiveRestartIndexFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_PRIMITIVE_RESTART_INDEX_FEATURES_EXT), by(None, &["VK_EXT_primitive_restart_index"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    primitive_restart_index: Bool = value("primitiveRestartIndex", Bool32),
} }
structure! { PhysicalDevicePrimitiveTopologyListRestartFeaturesEXT<'a> "VkPhysicalDevicePrimitiveTopologyListRestartFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_PRIMITIVE_TOPOLOGY_LIST_RESTART_FEATURES_EXT), by(None, &["VK_EXT_primitive_topology_list_restart"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    primitive_topology_list_restart: Bool = value("primitiveTopologyListRestart", Bool32),
    primitive_topology_patch_list_restart: Bool = value("primitiveTopologyPatchListRestart", Bool32),
} }
structure! { PhysicalDevicePrimitivesGeneratedQueryFeaturesEXT<'a> "VkPhysicalDevicePrimitivesGeneratedQueryFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_PRIMITIVES_GENERATED_QUERY_FEATURES_EXT), by(None, &["VK_EXT_primitives_generated_query"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    primitives_generated_query: Bool = value("primitivesGeneratedQuery", Bool32),
    primitives_generated_query_with_rasterizer_discard: Bool = value("primitivesGeneratedQueryWithRasterizerDiscard", Bool32),
    primitives_generated_query_with_non_zero_streams: Bool = value("primitivesGeneratedQueryWithNonZeroStreams", Bool32),
} }
structure! { PhysicalDevicePrivateDataBaseHandleFeaturesNV<'a> "VkPhysicalDevicePrivateDataBaseHandleFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_PRIVATE_DATA_BASE_HANDLE_FEATURES_NV), by(None, &["VK_NV_private_data_base_handle"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    private_data_base_handle: Bool = value("privateDataBaseHandle", Bool32),
} }
structure! { PhysicalDevicePrivateDataFeatures<'a> "VkPhysicalDevicePrivateDataFeatures", Some(StructureType::PHYSICAL_DEVICE_PRIVATE_DATA_FEATURES), by(Some(3), &["VK_EXT_private_data"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    private_data: Bool = value("privateData", Bool32),
} }
structure! { PhysicalDeviceProperties "VkPhysicalDeviceProperties", None, by(Some(0), &[]), {
    api_version: u32 = value("apiVersion", U32),
    driver_version: u32 = value("driverVersion", U32),
    vendor_id: u32 = value("vendorID", U32),
    device_id: u32 = value("deviceID", U32),
    device_type: PhysicalDeviceType = value("deviceType", Enum(PhysicalDeviceType::names)),
    device_name: [u8; 256] = fixed("deviceName", Char, 256, Always(256)),
    pipeline_cache_uuid: [u8; 16] = fixed("pipelineCacheUUID", U8, 16, Always(16)),
    limits: PhysicalDeviceLimits = value("limits", Struct(&PhysicalDeviceLimits)),
    sparse_properties: PhysicalDeviceSparseProperties = value("sparseProperties", Struct(&PhysicalDeviceSparseProperties)),
} }
structure! { PhysicalDeviceProperties2<'a> "VkPhysicalDeviceProperties2", Some(StructureType::PHYSICAL_DEVICE_PROPERTIES_2), by(Some(1), &["VK_KHR_get_physical_device_properties2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    properties: PhysicalDeviceProperties = value("properties", Struct(&PhysicalDeviceProperties)),
} }
structure! { PhysicalDeviceProtectedMemoryFeatures<'a> "VkPhysicalDeviceProtectedMemoryFeatures", Some(StructureType::PHYSICAL_DEVICE_PROTECTED_MEMORY_FEATURES), by(Some(1), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    protected_memory: Bool = value("protectedMemory", Bool32),
} }
structure! { PhysicalDeviceProtectedMemoryProperties<'a> "VkPhysicalDeviceProtectedMemoryProperties", Some(StructureType::PHYSICAL_DEVICE_PROTECTED_MEMORY_PROPERTIES), by(Some(1), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    protected_no_fault: Bool = value("protectedNoFault", Bool32),
} }
structure! { PhysicalDeviceProvokingVertexFeaturesEXT<'a> "VkPhysicalDeviceProvokingVertexFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_PROVOKING_VERTEX_FEATURES_EXT), by(None, &["VK_EXT_provoking_vertex"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    provoking_vertex_last: Bool = value("provokingVertexLast", Bool32),
    transform_feedback_preserves_provoking_vertex: Bool = value("transformFeedbackPreservesProvokingVertex", Bool32),
} }
structure! { PhysicalDeviceProvokingVertexPropertiesEXT<'a> "VkPhysicalDeviceProvokingVertexPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_PROVOKING_VERTEX_PROPERTIES_EXT), by(None, &["VK_EXT_provoking_vertex"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    provoking_vertex_mode_per_pipeline: Bool = value("provokingVertexModePerPipeline", Bool32),
    transform_feedback_preserves_triangle_fan_provoking_vertex: Bool = value("transformFeedbackPreservesTriangleFanProvokingVertex", Bool32),
} }
structure! { PhysicalDevicePushConstantBankFeaturesNV<'a> "VkPhysicalDevicePushConstantBankFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_PUSH_CONSTANT_BANK_FEATURES_NV), by(None, &["VK_NV_push_constant_bank"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    push_constant_bank: Bool = value("pushConstantBank", Bool32),
} }
structure! { PhysicalDevicePushConstantBankPropertiesNV<'a> "VkPhysicalDevicePushConstantBankPropertiesNV", Some(StructureType::PHYSICAL_DEVICE_PUSH_CONSTANT_BANK_PROPERTIES_NV), by(None, &["VK_NV_push_constant_bank"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_graphics_push_constant_banks: u32 = value("maxGraphicsPushConstantBanks", U32),
    max_compute_push_constant_banks: u32 = value("maxComputePushConstantBanks", U32),
    max_graphics_push_data_banks: u32 = value("maxGraphicsPushDataBanks", U32),
    max_compute_push_data_banks: u32 = value("maxComputePushDataBanks", U32),
} }
structure! { PhysicalDevicePushDescriptorProperties<'a> "VkPhysicalDevicePushDescriptorProperties", Some(StructureType::PHYSICAL_DEVICE_PUSH_DESCRIPTOR_PROPERTIES), by(Some(4), &["VK_KHR_push_descriptor"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_push_descriptors: u32 = value("maxPushDescriptors", U32),
} }
structure! { PhysicalDeviceQueueFamilyDataGraphProcessingEngineInfoARM<'a> "VkPhysicalDeviceQueueFamilyDataGraphProcessingEngineInfoARM", Some(StructureType::PHYSICAL_DEVICE_QUEUE_FAMILY_DATA_GRAPH_PROCESSING_ENGINE_INFO_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    engine_type: PhysicalDeviceDataGraphProcessingEngineTypeARM = value("engineType", Enum(PhysicalDeviceDataGraphProcessingEngineTypeARM::names)),
} }
structure! { PhysicalDeviceQueuePerfHintFeaturesQCOM<'a> "VkPhysicalDeviceQueuePerfHintFeaturesQCOM", Some(StructureType::PHYSICAL_DEVICE_QUEUE_PERF_HINT_FEATURES_QCOM), by(None, &["VK_QCOM_queue_perf_hint"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    queue_perf_hint: Bool = value("queuePerfHint", Bool32),
} }
structure! { PhysicalDeviceQueuePerfHintPropertiesQCOM<'a> "VkPhysicalDeviceQueuePerfHintPropertiesQCOM", Some(StructureType::PHYSICAL_DEVICE_QUEUE_PERF_HINT_PROPERTIES_QCOM), by(None, &["VK_QCOM_queue_perf_hint"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    supported_queues: QueueFlags = value("supportedQueues", Flags(QueueFlags::names)),
} }
structure! { PhysicalDeviceRGBA10X6FormatsFeaturesEXT<'a> "VkPhysicalDeviceRGBA10X6FormatsFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_RGBA10X6_FORMATS_FEATURES_EXT), by(None, &["VK_EXT_rgba10x6_formats"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    format_rgba10x6_without_y_cb_cr_sampler: Bool = value("formatRgba10x6WithoutYCbCrSampler", Bool32),
} }
structure! { PhysicalDeviceRasterizationOrderAttachmentAccessFeaturesEXT<'a> "VkPhysicalDeviceRasterizationOrderAttachmentAccessFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_RASTERIZATION_ORDER_ATTACHMENT_ACCESS_FEATURES_EXT), by(None, &["VK_ARM_rasterization_order_attachment_access", "VK_EXT_rasterization_order_attachment_access"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    rasterization_order_color_attachment_access: Bool = value("rasterizationOrderColorAttachmentAccess", Bool32),
    rasterization_order_depth_attachment_access: Bool = value("rasterizationOrderDepthAttachmentAccess", Bool32),
    rasterization_order_stencil_attachment_access: Bool = value("rasterizationOrderStencilAttachmentAccess", Bool32),
} }
structure! { PhysicalDeviceRawAccessChainsFeaturesNV<'a> "VkPhysicalDeviceRawAccessChainsFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_RAW_ACCESS_CHAINS_FEATURES_NV), by(None, &["VK_NV_raw_access_chains"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_raw_access_chains: Bool = value("shaderRawAccessChains", Bool32),
} }
structure! { PhysicalDeviceRayQueryFeaturesKHR<'a> "VkPhysicalDeviceRayQueryFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_RAY_QUERY_FEATURES_KHR), by(None, &["VK_KHR_ray_query"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ray_query: Bool = value("rayQuery", Bool32),
} }
structure! { PhysicalDeviceRayTracingInvocationReorderFeaturesEXT<'a> "VkPhysicalDeviceRayTracingInvocationReorderFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_RAY_TRACING_INVOCATION_REORDER_FEATURES_EXT), by(None, &["VK_EXT_ray_tracing_invocation_reorder"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ray_tracing_invocation_reorder: Bool = value("rayTracingInvocationReorder", Bool32),
} }
structure! { PhysicalDeviceRayTracingInvocationReorderFeaturesNV<'a> "VkPhysicalDeviceRayTracingInvocationReorderFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_RAY_TRACING_INVOCATION_REORDER_FEATURES_NV), by(None, &["VK_NV_ray_tracing_invocation_reorder"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ray_tracing_invocation_reorder: Bool = value("rayTracingInvocationReorder", Bool32),
} }
structure! { PhysicalDeviceRayTracingInvocationReorderPropertiesEXT<'a> "VkPhysicalDeviceRayTracingInvocationReorderPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_RAY_TRACING_INVOCATION_REORDER_PROPERTIES_EXT), by(None, &["VK_EXT_ray_tracing_invocation_reorder"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ray_tracing_invocation_reorder_reordering_hint: RayTracingInvocationReorderModeEXT = value("rayTracingInvocationReorderReorderingHint", Enum(RayTracingInvocationReorderModeEXT::names)),
    max_shader_binding_table_record_index: u32 = value("maxShaderBindingTableRecordIndex", U32),
} }
structure! { PhysicalDeviceRayTracingInvocationReorderPropertiesNV<'a> "VkPhysicalDeviceRayTracingInvocationReorderPropertiesNV", Some(StructureType::PHYSICAL_DEVICE_RAY_TRACING_INVOCATION_REORDER_PROPERTIES_NV), by(None, &["VK_NV_ray_tracing_invocation_reorder"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ray_tracing_invocation_reorder_reordering_hint: RayTracingInvocationReorderModeEXT = value("rayTracingInvocationReorderReorderingHint", Enum(RayTracingInvocationReorderModeEXT::names)),
} }
structure! { PhysicalDeviceRayTracingLinearSweptSpheresFeaturesNV<'a> "VkPhysicalDeviceRayTracingLinearSweptSpheresFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_RAY_TRACING_LINEAR_SWEPT_SPHERES_FEATURES_NV), by(None, &["VK_NV_ray_tracing_linear_swept_spheres"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    spheres: Bool = value("spheres", Bool32),
    linear_swept_spheres: Bool = value("linearSweptSpheres", Bool32),
} }
structure! { PhysicalDeviceRayTracingMaintenance1FeaturesKHR<'a> "VkPhysicalDeviceRayTracingMaintenance1FeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_RAY_TRACING_MAINTENANCE_1_FEATURES_KHR), by(None, &["VK_KHR_ray_tracing_maintenance1"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ray_tracing_maintenance1: Bool = value("rayTracingMaintenance1", Bool32),
    ray_tracing_pipeline_trace_rays_indirect2: Bool = value("rayTracingPipelineTraceRaysIndirect2", Bool32),
} }
structure! { PhysicalDeviceRayTracingMotionBlurFeaturesNV<'a> "VkPhysicalDeviceRayTracingMotionBlurFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_RAY_TRACING_MOTION_BLUR_FEATURES_NV), by(None, &["VK_NV_ray_tracing_motion_blur"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ray_tracing_motion_blur: Bool = value("rayTracingMotionBlur", Bool32),
    ray_tracing_motion_blur_pipeline_trace_rays_indirect: Bool = value("rayTracingMotionBlurPipelineTraceRaysIndirect", Bool32),
} }
structure! { PhysicalDeviceRayTracingPipelineFeaturesKHR<'a> "VkPhysicalDeviceRayTracingPipelineFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_FEATURES_KHR), by(None, &["VK_KHR_ray_tracing_pipeline"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ray_tracing_pipeline: Bool = value("rayTracingPipeline", Bool32),
    ray_tracing_pipeline_shader_group_handle_capture_replay: Bool = value("rayTracingPipelineShaderGroupHandleCaptureReplay", Bool32),
    ray_tracing_pipeline_shader_group_handle_capture_replay_mixed: Bool = value("rayTracingPipelineShaderGroupHandleCaptureReplayMixed", Bool32),
    ray_tracing_pipeline_trace_rays_indirect: Bool = value("rayTracingPipelineTraceRaysIndirect", Bool32),
    ray_traversal_primitive_culling: Bool = value("rayTraversalPrimitiveCulling", Bool32),
} }
structure! { PhysicalDeviceRayTracingPipelinePropertiesKHR<'a> "VkPhysicalDeviceRayTracingPipelinePropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_PROPERTIES_KHR), by(None, &["VK_KHR_ray_tracing_pipeline"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_group_handle_size: u32 = value("shaderGroupHandleSize", U32),
    max_ray_recursion_depth: u32 = value("maxRayRecursionDepth", U32),
    max_shader_group_stride: u32 = value("maxShaderGroupStride", U32),
    shader_group_base_alignment: u32 = value("shaderGroupBaseAlignment", U32),
    shader_group_handle_capture_replay_size: u32 = value("shaderGroupHandleCaptureReplaySize", U32),
    max_ray_dispatch_invocation_count: u32 = value("maxRayDispatchInvocationCount", U32),
    shader_group_handle_alignment: u32 = value("shaderGroupHandleAlignment", U32),
    max_ray_hit_attribute_size: u32 = value("maxRayHitAttributeSize", U32),
} }
structure! { PhysicalDeviceRayTracingPositionFetchFeaturesKHR<'a> "VkPhysicalDeviceRayTracingPositionFetchFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_RAY_TRACING_POSITION_FETCH_FEATURES_KHR), by(None, &["VK_KHR_ray_tracing_position_fetch"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ray_tracing_position_fetch: Bool = value("rayTracingPositionFetch", Bool32),
} }
structure! { PhysicalDeviceRayTracingPropertiesNV<'a> "VkPhysicalDeviceRayTracingPropertiesNV", Some(StructureType::PHYSICAL_DEVICE_RAY_TRACING_PROPERTIES_NV), by(None, &["VK_NV_ray_tracing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_group_handle_size: u32 = value("shaderGroupHandleSize", U32),
    max_recursion_depth: u32 = value("maxRecursionDepth", U32),
    max_shader_group_stride: u32 = value("maxShaderGroupStride", U32),
    shader_group_base_alignment: u32 = value("shaderGroupBaseAlignment", U32),
    max_geometry_count: u64 = value("maxGeometryCount", U64),
    max_instance_count: u64 = value("maxInstanceCount", U64),
    max_triangle_count: u64 = value("maxTriangleCount", U64),
    max_descriptor_set_acceleration_structures: u32 = value("maxDescriptorSetAccelerationStructures", U32),
} }
structure! { PhysicalDeviceRayTracingValidationFeaturesNV<'a> "VkPhysicalDeviceRayTracingValidationFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_RAY_TRACING_VALIDATION_FEATURES_NV), by(None, &["VK_NV_ray_tracing_validation"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ray_tracing_validation: Bool = value("rayTracingValidation", Bool32),
} }
structure! { PhysicalDeviceRelaxedLineRasterizationFeaturesIMG<'a> "VkPhysicalDeviceRelaxedLineRasterizationFeaturesIMG", Some(StructureType::PHYSICAL_DEVICE_RELAXED_LINE_RASTERIZATION_FEATURES_IMG), by(None, &["VK_IMG_relaxed_line_rasterization"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    relaxed_line_rasterization: Bool = value("relaxedLineRasterization", Bool32),
} }
structure! { PhysicalDeviceRenderPassStripedFeaturesARM<'a> "VkPhysicalDeviceRenderPassStripedFeaturesARM", Some(StructureType::PHYSICAL_DEVICE_RENDER_PASS_STRIPED_FEATURES_ARM), by(None, &["VK_ARM_render_pass_striped"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    render_pass_striped: Bool = value("renderPassStriped", Bool32),
} }
structure! { PhysicalDeviceRenderPassStripedPropertiesARM<'a> "VkPhysicalDeviceRenderPassStripedPropertiesARM", Some(StructureType::PHYSICAL_DEVICE_RENDER_PASS_STRIPED_PROPERTIES_ARM), by(None, &["VK_ARM_render_pass_striped"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    render_pass_stripe_granularity: Extent2D = value("renderPassStripeGranularity", Struct(&Extent2D)),
    max_render_pass_stripes: u32 = value("maxRenderPassStripes", U32),
} }
structure! { PhysicalDeviceRepresentativeFragmentTestFeaturesNV<'a> "VkPhysicalDeviceRepresentativeFragmentTestFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_REPRESENTATIVE_FRAGMENT_TEST_FEATURES_NV), by(None, &["VK_NV_representative_fragment_test"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    representative_fragment_test: Bool = value("representativeFragmentTest", Bool32),
} }
structure! { PhysicalDeviceRobustness2FeaturesKHR<'a> "VkPhysicalDeviceRobustness2FeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_ROBUSTNESS_2_FEATURES_KHR), by(None, &["VK_EXT_robustness2", "VK_KHR_robustness2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    robust_buffer_access2: Bool = value("robustBufferAccess2", Bool32),
    robust_image_access2: Bool = value("robustImageAccess2", Bool32),
    null_descriptor: Bool = value("nullDescriptor", Bool32),
} }
structure! { PhysicalDeviceRobustness2PropertiesKHR<'a> "VkPhysicalDeviceRobustness2PropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_ROBUSTNESS_2_PROPERTIES_KHR), by(None, &["VK_EXT_robustness2", "VK_KHR_robustness2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    robust_storage_buffer_access_size_alignment: u64 = value("robustStorageBufferAccessSizeAlignment", U64),
    robust_uniform_buffer_access_size_alignment: u64 = value("robustUniformBufferAccessSizeAlignment", U64),
} }
structure! { PhysicalDeviceSampleLocationsPropertiesEXT<'a> "VkPhysicalDeviceSampleLocationsPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_SAMPLE_LOCATIONS_PROPERTIES_EXT), by(None, &["VK_EXT_sample_locations"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    sample_location_sample_counts: SampleCountFlags = value("sampleLocationSampleCounts", Flags(SampleCountFlags::names)),
    max_sample_location_grid_size: Extent2D = value("maxSampleLocationGridSize", Struct(&Extent2D)),
    sample_location_coordinate_range: [f32; 2] = fixed("sampleLocationCoordinateRange", F32, 2, Always(2)),
    sample_location_sub_pixel_bits: u32 = value("sampleLocationSubPixelBits", U32),
    variable_sample_locations: Bool = value("variableSampleLocations", Bool32),
} }
structure! { PhysicalDeviceSamplerFilterMinmaxProperties<'a> "VkPhysicalDeviceSamplerFilterMinmaxProperties", Some(StructureType::PHYSICAL_DEVICE_SAMPLER_FILTER_MINMAX_PROPERTIES), by(Some(2), &["VK_EXT_sampler_filter_minmax"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    filter_minmax_single_component_formats: Bool = value("filterMinmaxSingleComponentFormats", Bool32),
    filter_minmax_image_component_mapping: Bool = value("filterMinmaxImageComponentMapping", Bool32),
} }
structure! { PhysicalDeviceSamplerYcbcrConversionFeatures<'a> "VkPhysicalDeviceSamplerYcbcrConversionFeatures", Some(StructureType::PHYSICAL_DEVICE_SAMPLER_YCBCR_CONVERSION_FEATURES), by(Some(1), &["VK_KHR_sampler_ycbcr_conversion"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    sampler_ycbcr_conversion: Bool = value("samplerYcbcrConversion", Bool32),
} }
structure! { PhysicalDeviceScalarBlockLayoutFeatures<'a> "VkPhysicalDeviceScalarBlockLayoutFeatures", Some(StructureType::PHYSICAL_DEVICE_SCALAR_BLOCK_LAYOUT_FEATURES), by(Some(2), &["VK_EXT_scalar_block_layout"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    scalar_block_layout: Bool = value("scalarBlockLayout", Bool32),
} }
structure! { PhysicalDeviceSchedulingControlsDispatchParametersPropertiesARM<'a> "VkPhysicalDeviceSchedulingControlsDispatchParametersPropertiesARM", Some(StructureType::PHYSICAL_DEVICE_SCHEDULING_CONTROLS_DISPATCH_PARAMETERS_PROPERTIES_ARM), by(None, &["VK_ARM_scheduling_controls"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    scheduling_controls_max_warps_count: u32 = value("schedulingControlsMaxWarpsCount", U32),
    scheduling_controls_max_queued_batches_count: u32 = value("schedulingControlsMaxQueuedBatchesCount", U32),
    scheduling_controls_max_work_group_batch_size: u32 = value("schedulingControlsMaxWorkGroupBatchSize", U32),
} }
structure! { PhysicalDeviceSchedulingControlsFeaturesARM<'a> "VkPhysicalDeviceSchedulingControlsFeaturesARM", Some(StructureType::PHYSICAL_DEVICE_SCHEDULING_CONTROLS_FEATURES_ARM), by(None, &["VK_ARM_scheduling_controls"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    scheduling_controls: Bool = value("schedulingControls", Bool32),
} }
structure! { PhysicalDeviceSchedulingControlsPropertiesARM<'a> "VkPhysicalDeviceSchedulingControlsPropertiesARM", Some(StructureType::PHYSICAL_DEVICE_SCHEDULING_CONTROLS_PROPERTIES_ARM), by(None, &["VK_ARM_scheduling_controls"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    scheduling_controls_flags: PhysicalDeviceSchedulingControlsFlagsARM = value("schedulingControlsFlags", Flags64(PhysicalDeviceSchedulingControlsFlagsARM::names)),
} }
structure! { PhysicalDeviceSeparateDepthStencilLayoutsFeatures<'a> "VkPhysicalDeviceSeparateDepthStencilLayoutsFeatures", Some(StructureType::PHYSICAL_DEVICE_SEPARATE_DEPTH_STENCIL_LAYOUTS_FEATURES), by(Some(2), &["VK_KHR_separate_depth_stencil_layouts"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    separate_depth_stencil_layouts: Bool = value("separateDepthStencilLayouts", Bool32),
} }
structure! { PhysicalDeviceShader64BitIndexingFeaturesEXT<'a> "VkPhysicalDeviceShader64BitIndexingFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_64_BIT_INDEXING_FEATURES_EXT), by(None, &["VK_EXT_shader_64bit_indexing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader64_bit_indexing: Bool = value("shader64BitIndexing", Bool32),
} }
structure! { PhysicalDeviceShaderAbortFeaturesKHR<'a> "VkPhysicalDeviceShaderAbortFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_SHADER_ABORT_FEATURES_KHR), by(None, &["VK_KHR_shader_abort"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_abort: Bool = value("shaderAbort", Bool32),
} }
structure! { PhysicalDeviceShaderAbortPropertiesKHR<'a> "VkPhysicalDeviceShaderAbortPropertiesKHR", Some(StructureType::PHYSICAL_DEVICE_SHADER_ABORT_PROPERTIES_KHR), by(None, &["VK_KHR_shader_abort"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_shader_abort_message_size: u64 = value("maxShaderAbortMessageSize", U64),
} }
structure! { PhysicalDeviceShaderAtomicFloat16VectorFeaturesNV<'a> "VkPhysicalDeviceShaderAtomicFloat16VectorFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT16_VECTOR_FEATURES_NV), by(None, &["VK_NV_shader_atomic_float16_vector"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_float16_vector_atomics: Bool = value("shaderFloat16VectorAtomics", Bool32),
} }
structure! { PhysicalDeviceShaderAtomicFloat2FeaturesEXT<'a> "VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_2_FEATURES_EXT), by(None, &["VK_EXT_shader_atomic_float2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_buffer_float16_atomics: Bool = value("shaderBufferFloat16Atomics", Bool32),
    shader_buffer_float16_atomic_add: Bool = value("shaderBufferFloat16AtomicAdd", Bool32),
    shader_buffer_float16_atomic_min_max: Bool = value("shaderBufferFloat16AtomicMinMax", Bool32),
    shader_buffer_float32_atomic_min_max: Bool = value("shaderBufferFloat32AtomicMinMax", Bool32),
    shader_buffer_float64_atomic_min_max: Bool = value("shaderBufferFloat64AtomicMinMax", Bool32),
    shader_shared_float16_atomics: Bool = value("shaderSharedFloat16Atomics", Bool32),
    shader_shared_float16_atomic_add: Bool = value("shaderSharedFloat16AtomicAdd", Bool32),
    shader_shared_float16_atomic_min_max: Bool = value("shaderSharedFloat16AtomicMinMax", Bool32),
    shader_shared_float32_atomic_min_max: Bool = value("shaderSharedFloat32AtomicMinMax", Bool32),
    shader_shared_float64_atomic_min_max: Bool = value("shaderSharedFloat64AtomicMinMax", Bool32),
    shader_image_float32_atomic_min_max: Bool = value("shaderImageFloat32AtomicMinMax", Bool32),
    sparse_image_float32_atomic_min_max: Bool = value("sparseImageFloat32AtomicMinMax", Bool32),
} }
structure! { PhysicalDeviceShaderAtomicFloatFeaturesEXT<'a> "VkPhysicalDeviceShaderAtomicFloatFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_ATOMIC_FLOAT_FEATURES_EXT), by(None, &["VK_EXT_shader_atomic_float"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_buffer_float32_atomics: Bool = value("shaderBufferFloat32Atomics", Bool32),
    shader_buffer_float32_atomic_add: Bool = value("shaderBufferFloat32AtomicAdd", Bool32),
    shader_buffer_float64_atomics: Bool = value("shaderBufferFloat64Atomics", Bool32),
    shader_buffer_float64_atomic_add: Bool = value("shaderBufferFloat64AtomicAdd", Bool32),
    shader_shared_float32_atomics: Bool = value("shaderSharedFloat32Atomics", Bool32),
    shader_shared_float32_atomic_add: Bool = value("shaderSharedFloat32AtomicAdd", Bool32),
    shader_shared_float64_atomics: Bool = value("shaderSharedFloat64Atomics", Bool32),
    shader_shared_float64_atomic_add: Bool = value("shaderSharedFloat64AtomicAdd", Bool32),
    shader_image_float32_atomics: Bool = value("shaderImageFloat32Atomics", Bool32),
    shader_image_float32_atomic_add: Bool = value("shaderImageFloat32AtomicAdd", Bool32),
    sparse_image_float32_atomics: Bool = value("sparseImageFloat32Atomics", Bool32),
    sparse_image_float32_atomic_add: Bool = value("sparseImageFloat32AtomicAdd", Bool32),
} }
structure! { PhysicalDeviceShaderAtomicInt64Features<'a> "VkPhysicalDeviceShaderAtomicInt64Features", Some(StructureType::PHYSICAL_DEVICE_SHADER_ATOMIC_INT64_FEATURES), by(Some(2), &["VK_KHR_shader_atomic_int64"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_buffer_int64_atomics: Bool = value("shaderBufferInt64Atomics", Bool32),
    shader_shared_int64_atomics: Bool = value("shaderSharedInt64Atomics", Bool32),
} }
structure! { PhysicalDeviceShaderBfloat16FeaturesKHR<'a> "VkPhysicalDeviceShaderBfloat16FeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_SHADER_BFLOAT16_FEATURES_KHR), by(None, &["VK_KHR_shader_bfloat16"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_b_float16_type: Bool = value("shaderBFloat16Type", Bool32),
    shader_b_float16_dot_product: Bool = value("shaderBFloat16DotProduct", Bool32),
    shader_b_float16_cooperative_matrix: Bool = value("shaderBFloat16CooperativeMatrix", Bool32),
} }
structure! { PhysicalDeviceShaderClockFeaturesKHR<'a> "VkPhysicalDeviceShaderClockFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_SHADER_CLOCK_FEATURES_KHR), by(None, &["VK_KHR_shader_clock"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_subgroup_clock: Bool = value("shaderSubgroupClock", Bool32),
    shader_device_clock: Bool = value("shaderDeviceClock", Bool32),
} }
structure! { PhysicalDeviceShaderConstantDataFeaturesKHR<'a> "VkPhysicalDeviceShaderConstantDataFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_SHADER_CONSTANT_DATA_FEATURES_KHR), by(None, &["VK_KHR_shader_constant_data"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_constant_data: Bool = value("shaderConstantData", Bool32),
} }
structure! { PhysicalDeviceShaderCoreBuiltinsFeaturesARM<'a> "VkPhysicalDeviceShaderCoreBuiltinsFeaturesARM", Some(StructureType::PHYSICAL_DEVICE_SHADER_CORE_BUILTINS_FEATURES_ARM), by(None, &["VK_ARM_shader_core_builtins"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_core_builtins: Bool = value("shaderCoreBuiltins", Bool32),
} }
structure! { PhysicalDeviceShaderCoreBuiltinsPropertiesARM<'a> "VkPhysicalDeviceShaderCoreBuiltinsPropertiesARM", Some(StructureType::PHYSICAL_DEVICE_SHADER_CORE_BUILTINS_PROPERTIES_ARM), by(None, &["VK_ARM_shader_core_builtins"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_core_mask: u64 = value("shaderCoreMask", U64),
    shader_core_count: u32 = value("shaderCoreCount", U32),
    shader_warps_per_core: u32 = value("shaderWarpsPerCore", U32),
} }
structure! { PhysicalDeviceShaderCoreProperties2AMD<'a> "VkPhysicalDeviceShaderCoreProperties2AMD", Some(StructureType::PHYSICAL_DEVICE_SHADER_CORE_PROPERTIES_2_AMD), by(None, &["VK_AMD_shader_core_properties2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_core_features: ShaderCorePropertiesFlagsAMD = value("shaderCoreFeatures", Flags(ShaderCorePropertiesFlagsAMD::names)),
    active_compute_unit_count: u32 = value("activeComputeUnitCount", U32),
} }
structure! { PhysicalDeviceShaderCorePropertiesAMD<'a> "VkPhysicalDeviceShaderCorePropertiesAMD", Some(StructureType::PHYSICAL_DEVICE_SHADER_CORE_PROPERTIES_AMD), by(None, &["VK_AMD_shader_core_properties"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_engine_count: u32 = value("shaderEngineCount", U32),
    shader_arrays_per_engine_count: u32 = value("shaderArraysPerEngineCount", U32),
    compute_units_per_shader_array: u32 = value("computeUnitsPerShaderArray", U32),
    simd_per_compute_unit: u32 = value("simdPerComputeUnit", U32),
    wavefronts_per_simd: u32 = value("wavefrontsPerSimd", U32),
    wavefront_size: u32 = value("wavefrontSize", U32),
    sgprs_per_simd: u32 = value("sgprsPerSimd", U32),
    min_sgpr_allocation: u32 = value("minSgprAllocation", U32),
    max_sgpr_allocation: u32 = value("maxSgprAllocation", U32),
    sgpr_allocation_granularity: u32 = value("sgprAllocationGranularity", U32),
    vgprs_per_simd: u32 = value("vgprsPerSimd", U32),
    min_vgpr_allocation: u32 = value("minVgprAllocation", U32),
    max_vgpr_allocation: u32 = value("maxVgprAllocation", U32),
    vgpr_allocation_granularity: u32 = value("vgprAllocationGranularity", U32),
} }
structure! { PhysicalDeviceShaderCorePropertiesARM<'a> "VkPhysicalDeviceShaderCorePropertiesARM", Some(StructureType::PHYSICAL_DEVICE_SHADER_CORE_PROPERTIES_ARM), by(None, &["VK_ARM_shader_core_properties"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pixel_rate: u32 = value("pixelRate", U32),
    texel_rate: u32 = value("texelRate", U32),
    fma_rate: u32 = value("fmaRate", U32),
} }
structure! { PhysicalDeviceShaderDemoteToHelperInvocationFeatures<'a> "VkPhysicalDeviceShaderDemoteToHelperInvocationFeatures", Some(StructureType::PHYSICAL_DEVICE_SHADER_DEMOTE_TO_HELPER_INVOCATION_FEATURES), by(Some(3), &["VK_EXT_shader_demote_to_helper_invocation"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_demote_to_helper_invocation: Bool = value("shaderDemoteToHelperInvocation", Bool32),
} }
structure! { PhysicalDeviceShaderDrawParametersFeatures<'a> "VkPhysicalDeviceShaderDrawParametersFeatures", Some(StructureType::PHYSICAL_DEVICE_SHADER_DRAW_PARAMETERS_FEATURES), by(Some(1), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_draw_parameters: Bool = value("shaderDrawParameters", Bool32),
} }
structure! { PhysicalDeviceShaderEarlyAndLateFragmentTestsFeaturesAMD<'a> "VkPhysicalDeviceShaderEarlyAndLateFragmentTestsFeaturesAMD", Some(StructureType::PHYSICAL_DEVICE_SHADER_EARLY_AND_LATE_FRAGMENT_TESTS_FEATURES_AMD), by(None, &["VK_AMD_shader_early_and_late_fragment_tests"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_early_and_late_fragment_tests: Bool = value("shaderEarlyAndLateFragmentTests", Bool32),
} }
structure! { PhysicalDeviceShaderEnqueueFeaturesAMDX<'a> "VkPhysicalDeviceShaderEnqueueFeaturesAMDX", Some(StructureType::PHYSICAL_DEVICE_SHADER_ENQUEUE_FEATURES_AMDX), by(None, &["VK_AMDX_shader_enqueue"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_enqueue: Bool = value("shaderEnqueue", Bool32),
    shader_mesh_enqueue: Bool = value("shaderMeshEnqueue", Bool32),
} }
structure! { PhysicalDeviceShaderEnqueuePropertiesAMDX<'a> "VkPhysicalDeviceShaderEnqueuePropertiesAMDX", Some(StructureType::PHYSICAL_DEVICE_SHADER_ENQUEUE_PROPERTIES_AMDX), by(None, &["VK_AMDX_shader_enqueue"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_execution_graph_depth: u32 = value("maxExecutionGraphDepth", U32),
    max_execution_graph_shader_output_nodes: u32 = value("maxExecutionGraphShaderOutputNodes", U32),
    max_execution_graph_shader_payload_size: u32 = value("maxExecutionGraphShaderPayloadSize", U32),
    max_execution_graph_shader_payload_count: u32 = value("maxExecutionGraphShaderPayloadCount", U32),
    execution_graph_dispatch_address_alignment: u32 = value("executionGraphDispatchAddressAlignment", U32),
    max_execution_graph_workgroup_count: [u32; 3] = fixed("maxExecutionGraphWorkgroupCount", U32, 3, Always(3)),
    max_execution_graph_workgroups: u32 = value("maxExecutionGraphWorkgroups", U32),
} }
structure! { PhysicalDeviceShaderExpectAssumeFeatures<'a> "VkPhysicalDeviceShaderExpectAssumeFeatures", Some(StructureType::PHYSICAL_DEVICE_SHADER_EXPECT_ASSUME_FEATURES), by(Some(4), &["VK_KHR_shader_expect_assume"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_expect_assume: Bool = value("shaderExpectAssume", Bool32),
} }
structure! { PhysicalDeviceShaderFloat16Int8Features<'a> "VkPhysicalDeviceShaderFloat16Int8Features", Some(StructureType::PHYSICAL_DEVICE_SHADER_FLOAT16_INT8_FEATURES), by(Some(2), &["VK_KHR_shader_float16_int8"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_float16: Bool = value("shaderFloat16", Bool32),
    shader_int8: Bool = value("shaderInt8", Bool32),
} }
structure! { PhysicalDeviceShaderFloat8FeaturesEXT<'a> "VkPhysicalDeviceShaderFloat8FeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_FLOAT8_FEATURES_EXT), by(None, &["VK_EXT_shader_float8"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_float8: Bool = value("shaderFloat8", Bool32),
    shader_float8_cooperative_matrix: Bool = value("shaderFloat8CooperativeMatrix", Bool32),
} }
structure! { PhysicalDeviceShaderFloatControls2Features<'a> "VkPhysicalDeviceShaderFloatControls2Features", Some(StructureType::PHYSICAL_DEVICE_SHADER_FLOAT_CONTROLS_2_FEATURES), by(Some(4), &["VK_KHR_shader_float_controls2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_float_controls2: Bool = value("shaderFloatControls2", Bool32),
} }
structure! { PhysicalDeviceShaderFmaFeaturesKHR<'a> "VkPhysicalDeviceShaderFmaFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_SHADER_FMA_FEATURES_KHR), by(None, &["VK_KHR_shader_fma"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_fma_float16: Bool = value("shaderFmaFloat16", Bool32),
    shader_fma_float32: Bool = value("shaderFmaFloat32", Bool32),
    shader_fma_float64: Bool = value("shaderFmaFloat64", Bool32),
} }
structure! { PhysicalDeviceShaderImageAtomicInt64FeaturesEXT<'a> "VkPhysicalDeviceShaderImageAtomicInt64FeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_IMAGE_ATOMIC_INT64_FEATURES_EXT), by(None, &["VK_EXT_shader_image_atomic_int64"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_image_int64_atomics: Bool = value("shaderImageInt64Atomics", Bool32),
    sparse_image_int64_atomics: Bool = value("sparseImageInt64Atomics", Bool32),
} }
structure! { PhysicalDeviceShaderImageFootprintFeaturesNV<'a> "VkPhysicalDeviceShaderImageFootprintFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_SHADER_IMAGE_FOOTPRINT_FEATURES_NV), by(None, &["VK_NV_shader_image_footprint"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_footprint: Bool = value("imageFootprint", Bool32),
} }
structure! { PhysicalDeviceShaderInstrumentationFeaturesARM<'a> "VkPhysicalDeviceShaderInstrumentationFeaturesARM", Some(StructureType::PHYSICAL_DEVICE_SHADER_INSTRUMENTATION_FEATURES_ARM), by(None, &["VK_ARM_shader_instrumentation"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_instrumentation: Bool = value("shaderInstrumentation", Bool32),
} }
structure! { PhysicalDeviceShaderInstrumentationPropertiesARM<'a> "VkPhysicalDeviceShaderInstrumentationPropertiesARM", Some(StructureType::PHYSICAL_DEVICE_SHADER_INSTRUMENTATION_PROPERTIES_ARM), by(None, &["VK_ARM_shader_instrumentation"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    num_metrics: u32 = value("numMetrics", U32),
    per_basic_block_granularity: Bool = value("perBasicBlockGranularity", Bool32),
} }
structure! { PhysicalDeviceShaderIntegerDotProductFeatures<'a> "VkPhysicalDeviceShaderIntegerDotProductFeatures", Some(StructureType::PHYSICAL_DEVICE_SHADER_INTEGER_DOT_PRODUCT_FEATURES), by(Some(3), &["VK_KHR_shader_integer_dot_product"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_integer_dot_product: Bool = value("shaderIntegerDotProduct", Bool32),
} }
structure! { PhysicalDeviceShaderIntegerDotProductProperties<'a> "VkPhysicalDeviceShaderIntegerDotProductProperties", Some(StructureType::PHYSICAL_DEVICE_SHADER_INTEGER_DOT_PRODUCT_PROPERTIES), by(Some(3), &["VK_KHR_shader_integer_dot_product"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    integer_dot_product8_bit_unsigned_accelerated: Bool = value("integerDotProduct8BitUnsignedAccelerated", Bool32),
    integer_dot_product8_bit_signed_accelerated: Bool = value("integerDotProduct8BitSignedAccelerated", Bool32),
    integer_dot_product8_bit_mixed_signedness_accelerated: Bool = value("integerDotProduct8BitMixedSignednessAccelerated", Bool32),
    integer_dot_product4x8_bit_packed_unsigned_accelerated: Bool = value("integerDotProduct4x8BitPackedUnsignedAccelerated", Bool32),
    integer_dot_product4x8_bit_packed_signed_accelerated: Bool = value("integerDotProduct4x8BitPackedSignedAccelerated", Bool32),
    integer_dot_product4x8_bit_packed_mixed_signedness_accelerated: Bool = value("integerDotProduct4x8BitPackedMixedSignednessAccelerated", Bool32),
    integer_dot_product16_bit_unsigned_accelerated: Bool = value("integerDotProduct16BitUnsignedAccelerated", Bool32),
    integer_dot_product16_bit_signed_accelerated: Bool = value("integerDotProduct16BitSignedAccelerated", Bool32),
    integer_dot_product16_bit_mixed_signedness_accelerated: Bool = value("integerDotProduct16BitMixedSignednessAccelerated", Bool32),
    integer_dot_product32_bit_unsigned_accelerated: Bool = value("integerDotProduct32BitUnsignedAccelerated", Bool32),
    integer_dot_product32_bit_signed_accelerated: Bool = value("integerDotProduct32BitSignedAccelerated", Bool32),
    integer_dot_product32_bit_mixed_signedness_accelerated: Bool = value("integerDotProduct32BitMixedSignednessAccelerated", Bool32),
    integer_dot_product64_bit_unsigned_accelerated: Bool = value("integerDotProduct64BitUnsignedAccelerated", Bool32),
    integer_dot_product64_bit_signed_accelerated: Bool = value("integerDotProduct64BitSignedAccelerated", Bool32),
    integer_dot_product64_bit_mixed_signedness_accelerated: Bool = value("integerDotProduct64BitMixedSignednessAccelerated", Bool32),
    integer_dot_product_accumulating_saturating8_bit_unsigned_accelerated: Bool = value("integerDotProductAccumulatingSaturating8BitUnsignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating8_bit_signed_accelerated: Bool = value("integerDotProductAccumulatingSaturating8BitSignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating8_bit_mixed_signedness_accelerated: Bool = value("integerDotProductAccumulatingSaturating8BitMixedSignednessAccelerated", Bool32),
    integer_dot_product_accumulating_saturating4x8_bit_packed_unsigned_accelerated: Bool = value("integerDotProductAccumulatingSaturating4x8BitPackedUnsignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating4x8_bit_packed_signed_accelerated: Bool = value("integerDotProductAccumulatingSaturating4x8BitPackedSignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating4x8_bit_packed_mixed_signedness_accelerated: Bool = value("integerDotProductAccumulatingSaturating4x8BitPackedMixedSignednessAccelerated", Bool32),
    integer_dot_product_accumulating_saturating16_bit_unsigned_accelerated: Bool = value("integerDotProductAccumulatingSaturating16BitUnsignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating16_bit_signed_accelerated: Bool = value("integerDotProductAccumulatingSaturating16BitSignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating16_bit_mixed_signedness_accelerated: Bool = value("integerDotProductAccumulatingSaturating16BitMixedSignednessAccelerated", Bool32),
    integer_dot_product_accumulating_saturating32_bit_unsigned_accelerated: Bool = value("integerDotProductAccumulatingSaturating32BitUnsignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating32_bit_signed_accelerated: Bool = value("integerDotProductAccumulatingSaturating32BitSignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating32_bit_mixed_signedness_accelerated: Bool = value("integerDotProductAccumulatingSaturating32BitMixedSignednessAccelerated", Bool32),
    integer_dot_product_accumulating_saturating64_bit_unsigned_accelerated: Bool = value("integerDotProductAccumulatingSaturating64BitUnsignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating64_bit_signed_accelerated: Bool = value("integerDotProductAccumulatingSaturating64BitSignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating64_bit_mixed_signedness_accelerated: Bool = value("integerDotProductAccumulatingSaturating64BitMixedSignednessAccelerated", Bool32),
} }
structure! { PhysicalDeviceShaderIntegerFunctions2FeaturesINTEL<'a> "VkPhysicalDeviceShaderIntegerFunctions2FeaturesINTEL", Some(StructureType::PHYSICAL_DEVICE_SHADER_INTEGER_FUNCTIONS_2_FEATURES_INTEL), by(None, &["VK_INTEL_shader_integer_functions2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_integer_functions2: Bool = value("shaderIntegerFunctions2", Bool32),
} }
structure! { PhysicalDeviceShaderLongVectorFeaturesEXT<'a> "VkPhysicalDeviceShaderLongVectorFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_LONG_VECTOR_FEATURES_EXT), by(None, &["VK_EXT_shader_long_vector"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    long_vector: Bool = value("longVector", Bool32),
} }
structure! { PhysicalDeviceShaderLongVectorPropertiesEXT<'a> "VkPhysicalDeviceShaderLongVectorPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_LONG_VECTOR_PROPERTIES_EXT), by(None, &["VK_EXT_shader_long_vector"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_vector_components: u32 = value("maxVectorComponents", U32),
} }
structure! { PhysicalDeviceShaderMaximalReconvergenceFeaturesKHR<'a> "VkPhysicalDeviceShaderMaximalReconvergenceFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_SHADER_MAXIMAL_RECONVERGENCE_FEATURES_KHR), by(None, &["VK_KHR_shader_maximal_reconvergence"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_maximal_reconvergence: Bool = value("shaderMaximalReconvergence", Bool32),
} }
structure! { PhysicalDeviceShaderMixedFloatDotProductFeaturesVALVE<'a> "VkPhysicalDeviceShaderMixedFloatDotProductFeaturesVALVE", Some(StructureType::PHYSICAL_DEVICE_SHADER_MIXED_FLOAT_DOT_PRODUCT_FEATURES_VALVE), by(None, &["VK_VALVE_shader_mixed_float_dot_product"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_mixed_float_dot_product_float16_acc_float32: Bool = value("shaderMixedFloatDotProductFloat16AccFloat32", Bool32),
    shader_mixed_float_dot_product_float16_acc_float16: Bool = value("shaderMixedFloatDotProductFloat16AccFloat16", Bool32),
    shader_mixed_float_dot_product_b_float16_acc: Bool = value("shaderMixedFloatDotProductBFloat16Acc", Bool32),
    shader_mixed_float_dot_product_float8_acc_float32: Bool = value("shaderMixedFloatDotProductFloat8AccFloat32", Bool32),
} }
structure! { PhysicalDeviceShaderModuleIdentifierFeaturesEXT<'a> "VkPhysicalDeviceShaderModuleIdentifierFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_MODULE_IDENTIFIER_FEATURES_EXT), by(None, &["VK_EXT_shader_module_identifier"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_module_identifier: Bool = value("shaderModuleIdentifier", Bool32),
} }
structure! { PhysicalDeviceShaderModuleIdentifierPropertiesEXT<'a> "VkPhysicalDeviceShaderModuleIdentifierPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_MODULE_IDENTIFIER_PROPERTIES_EXT), by(None, &["VK_EXT_shader_module_identifier"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_module_identifier_algorithm_uuid: [u8; 16] = fixed("shaderModuleIdentifierAlgorithmUUID", U8, 16, Always(16)),
} }
structure! { PhysicalDeviceShaderMultipleWaitQueuesFeaturesQCOM<'a> "VkPhysicalDeviceShaderMultipleWaitQueuesFeaturesQCOM", Some(StructureType::PHYSICAL_DEVICE_SHADER_MULTIPLE_WAIT_QUEUES_FEATURES_QCOM), by(None, &["VK_QCOM_shader_multiple_wait_queues"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_multiple_wait_queues: Bool = value("shaderMultipleWaitQueues", Bool32),
} }
structure! { PhysicalDeviceShaderMultipleWaitQueuesPropertiesQCOM<'a> "VkPhysicalDeviceShaderMultipleWaitQueuesPropertiesQCOM", Some(StructureType::PHYSICAL_DEVICE_SHADER_MULTIPLE_WAIT_QUEUES_PROPERTIES_QCOM), by(None, &["VK_QCOM_shader_multiple_wait_queues"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_shader_wait_queues: u32 = value("maxShaderWaitQueues", U32),
} }
structure! { PhysicalDeviceShaderOCPMicroscalingTypesFeaturesEXT<'a> "VkPhysicalDeviceShaderOCPMicroscalingTypesFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_OCP_MICROSCALING_TYPES_FEATURES_EXT), by(None, &["VK_EXT_shader_ocp_microscaling_types"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_float4: Bool = value("shaderFloat4", Bool32),
    shader_float6: Bool = value("shaderFloat6", Bool32),
    shader_float8_unsigned_e8m0: Bool = value("shaderFloat8UnsignedE8M0", Bool32),
    shader_mx_int8: Bool = value("shaderMXInt8", Bool32),
} }
structure! { PhysicalDeviceShaderObjectFeaturesEXT<'a> "VkPhysicalDeviceShaderObjectFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_OBJECT_FEATURES_EXT), by(None, &["VK_EXT_shader_object"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_object: Bool = value("shaderObject", Bool32),
} }
structure! { PhysicalDeviceShaderObjectPropertiesEXT<'a> "VkPhysicalDeviceShaderObjectPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_OBJECT_PROPERTIES_EXT), by(None, &["VK_EXT_shader_object"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_binary_uuid: [u8; 16] = fixed("shaderBinaryUUID", U8, 16, Always(16)),
    shader_binary_version: u32 = value("shaderBinaryVersion", U32),
} }
structure! { PhysicalDeviceShaderQuadControlFeaturesKHR<'a> "VkPhysicalDeviceShaderQuadControlFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_SHADER_QUAD_CONTROL_FEATURES_KHR), by(None, &["VK_KHR_shader_quad_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_quad_control: Bool = value("shaderQuadControl", Bool32),
} }
structure! { PhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR<'a> "VkPhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_SHADER_RELAXED_EXTENDED_INSTRUCTION_FEATURES_KHR), by(None, &["VK_KHR_shader_relaxed_extended_instruction"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_relaxed_extended_instruction: Bool = value("shaderRelaxedExtendedInstruction", Bool32),
} }
structure! { PhysicalDeviceShaderReplicatedCompositesFeaturesEXT<'a> "VkPhysicalDeviceShaderReplicatedCompositesFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_REPLICATED_COMPOSITES_FEATURES_EXT), by(None, &["VK_EXT_shader_replicated_composites"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_replicated_composites: Bool = value("shaderReplicatedComposites", Bool32),
} }
structure! { PhysicalDeviceShaderSMBuiltinsFeaturesNV<'a> "VkPhysicalDeviceShaderSMBuiltinsFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_SHADER_SM_BUILTINS_FEATURES_NV), by(None, &["VK_NV_shader_sm_builtins"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_sm_builtins: Bool = value("shaderSMBuiltins", Bool32),
} }
structure! { PhysicalDeviceShaderSMBuiltinsPropertiesNV<'a> "VkPhysicalDeviceShaderSMBuiltinsPropertiesNV", Some(StructureType::PHYSICAL_DEVICE_SHADER_SM_BUILTINS_PROPERTIES_NV), by(None, &["VK_NV_shader_sm_builtins"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_sm_count: u32 = value("shaderSMCount", U32),
    shader_warps_per_sm: u32 = value("shaderWarpsPerSM", U32),
} }
structure! { PhysicalDeviceShaderSplitBarrierFeaturesEXT<'a> "VkPhysicalDeviceShaderSplitBarrierFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_SPLIT_BARRIER_FEATURES_EXT), by(None, &["VK_EXT_shader_split_barrier"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_split_barrier: Bool = value("shaderSplitBarrier", Bool32),
} }
structure! { PhysicalDeviceShaderSplitBarrierPropertiesEXT<'a> "VkPhysicalDeviceShaderSplitBarrierPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_SPLIT_BARRIER_PROPERTIES_EXT), by(None, &["VK_EXT_shader_split_barrier"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    split_barrier_reserved_shared_memory: u32 = value("splitBarrierReservedSharedMemory", U32),
} }
structure! { PhysicalDeviceShaderSubgroupExtendedTypesFeatures<'a> "VkPhysicalDeviceShaderSubgroupExtendedTypesFeatures", Some(StructureType::PHYSICAL_DEVICE_SHADER_SUBGROUP_EXTENDED_TYPES_FEATURES), by(Some(2), &["VK_KHR_shader_subgroup_extended_types"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_subgroup_extended_types: Bool = value("shaderSubgroupExtendedTypes", Bool32),
} }
structure! { PhysicalDeviceShaderSubgroupPartitionedFeaturesEXT<'a> "VkPhysicalDeviceShaderSubgroupPartitionedFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_SUBGROUP_PARTITIONED_FEATURES_EXT), by(None, &["VK_EXT_shader_subgroup_partitioned"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_subgroup_partitioned: Bool = value("shaderSubgroupPartitioned", Bool32),
} }
structure! { PhysicalDeviceShaderSubgroupRotateFeatures<'a> "VkPhysicalDeviceShaderSubgroupRotateFeatures", Some(StructureType::PHYSICAL_DEVICE_SHADER_SUBGROUP_ROTATE_FEATURES), by(Some(4), &["VK_KHR_shader_subgroup_rotate"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_subgroup_rotate: Bool = value("shaderSubgroupRotate", Bool32),
    shader_subgroup_rotate_clustered: Bool = value("shaderSubgroupRotateClustered", Bool32),
} }
structure! { PhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR<'a> "VkPhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW_FEATURES_KHR), by(None, &["VK_KHR_shader_subgroup_uniform_control_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_subgroup_uniform_control_flow: Bool = value("shaderSubgroupUniformControlFlow", Bool32),
} }
structure! { PhysicalDeviceShaderTerminateInvocationFeatures<'a> "VkPhysicalDeviceShaderTerminateInvocationFeatures", Some(StructureType::PHYSICAL_DEVICE_SHADER_TERMINATE_INVOCATION_FEATURES), by(Some(3), &["VK_KHR_shader_terminate_invocation"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_terminate_invocation: Bool = value("shaderTerminateInvocation", Bool32),
} }
structure! { PhysicalDeviceShaderTileImageFeaturesEXT<'a> "VkPhysicalDeviceShaderTileImageFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_TILE_IMAGE_FEATURES_EXT), by(None, &["VK_EXT_shader_tile_image"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_tile_image_color_read_access: Bool = value("shaderTileImageColorReadAccess", Bool32),
    shader_tile_image_depth_read_access: Bool = value("shaderTileImageDepthReadAccess", Bool32),
    shader_tile_image_stencil_read_access: Bool = value("shaderTileImageStencilReadAccess", Bool32),
} }
structure! { PhysicalDeviceShaderTileImagePropertiesEXT<'a> "VkPhysicalDeviceShaderTileImagePropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_TILE_IMAGE_PROPERTIES_EXT), by(None, &["VK_EXT_shader_tile_image"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_tile_image_coherent_read_accelerated: Bool = value("shaderTileImageCoherentReadAccelerated", Bool32),
    shader_tile_image_read_sample_from_pixel_rate_invocation: Bool = value("shaderTileImageReadSampleFromPixelRateInvocation", Bool32),
    shader_tile_image_read_from_helper_invocation: Bool = value("shaderTileImageReadFromHelperInvocation", Bool32),
} }
structure! { PhysicalDeviceShaderUniformBufferUnsizedArrayFeaturesEXT<'a> "VkPhysicalDeviceShaderUniformBufferUnsizedArrayFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_SHADER_UNIFORM_BUFFER_UNSIZED_ARRAY_FEATURES_EXT), by(None, &["VK_EXT_shader_uniform_buffer_unsized_array"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_uniform_buffer_unsized_array: Bool = value("shaderUniformBufferUnsizedArray", Bool32),
} }
structure! { PhysicalDeviceShaderUntypedPointersFeaturesKHR<'a> "VkPhysicalDeviceShaderUntypedPointersFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_SHADER_UNTYPED_POINTERS_FEATURES_KHR), by(None, &["VK_KHR_shader_untyped_pointers"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_untyped_pointers: Bool = value("shaderUntypedPointers", Bool32),
} }
structure! { PhysicalDeviceShadingRateImageFeaturesNV<'a> "VkPhysicalDeviceShadingRateImageFeaturesNV", Some(StructureType::PHYSICAL_DEVICE_SHADING_RATE_IMAGE_FEATURES_NV), by(None, &["VK_NV_shading_rate_image"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shading_rate_image: Bool = value("shadingRateImage", Bool32),
    shading_rate_coarse_sample_order: Bool = value("shadingRateCoarseSampleOrder", Bool32),
} }
structure! { PhysicalDeviceShadingRateImagePropertiesNV<'a> "VkPhysicalDeviceShadingRateImagePropertiesNV", Some(StructureType::PHYSICAL_DEVICE_SHADING_RATE_IMAGE_PROPERTIES_NV), by(None, &["VK_NV_shading_rate_image"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shading_rate_texel_size: Extent2D = value("shadingRateTexelSize", Struct(&Extent2D)),
    shading_rate_palette_size: u32 = value("shadingRatePaletteSize", U32),
    shading_rate_max_coarse_samples: u32 = value("shadingRateMaxCoarseSamples", U32),
} }
structure! { PhysicalDeviceSparseImageFormatInfo2<'a> "VkPhysicalDeviceSparseImageFormatInfo2", Some(StructureType::PHYSICAL_DEVICE_SPARSE_IMAGE_FORMAT_INFO_2), by(Some(1), &["VK_KHR_get_physical_device_properties2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    format: Format = value("format", Enum(Format::names)),
    ty: ImageType = value("type", Enum(ImageType::names)),
    samples: SampleCountFlags = value("samples", Enum(SampleCountFlags::names)),
    usage: ImageUsageFlags = value("usage", Flags(ImageUsageFlags::names)),
    tiling: ImageTiling = value("tiling", Enum(ImageTiling::names)),
} }
structure! { PhysicalDeviceSparseProperties "VkPhysicalDeviceSparseProperties", None, by(Some(0), &[]), {
    residency_standard2_d_block_shape: Bool = value("residencyStandard2DBlockShape", Bool32),
    residency_standard2_d_multisample_block_shape: Bool = value("residencyStandard2DMultisampleBlockShape", Bool32),
    residency_standard3_d_block_shape: Bool = value("residencyStandard3DBlockShape", Bool32),
    residency_aligned_mip_size: Bool = value("residencyAlignedMipSize", Bool32),
    residency_non_resident_strict: Bool = value("residencyNonResidentStrict", Bool32),
} }
structure! { PhysicalDeviceSubgroupProperties<'a> "VkPhysicalDeviceSubgroupProperties", Some(StructureType::PHYSICAL_DEVICE_SUBGROUP_PROPERTIES), by(Some(1), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    subgroup_size: u32 = value("subgroupSize", U32),
    supported_stages: ShaderStageFlags = value("supportedStages", Flags(ShaderStageFlags::names)),
    supported_operations: SubgroupFeatureFlags = value("supportedOperations", Flags(SubgroupFeatureFlags::names)),
    quad_operations_in_all_stages: Bool = value("quadOperationsInAllStages", Bool32),
} }
structure! { PhysicalDeviceSubgroupSizeControlFeatures<'a> "VkPhysicalDeviceSubgroupSizeControlFeatures", Some(StructureType::PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_FEATURES), by(Some(3), &["VK_EXT_subgroup_size_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    subgroup_size_control: Bool = value("subgroupSizeControl", Bool32),
    compute_full_subgroups: Bool = value("computeFullSubgroups", Bool32),
} }
structure! { PhysicalDeviceSubgroupSizeControlProperties<'a> "VkPhysicalDeviceSubgroupSizeControlProperties", Some(StructureType::PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_PROPERTIES), by(Some(3), &["VK_EXT_subgroup_size_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    min_subgroup_size: u32 = value("minSubgroupSize", U32),
    max_subgroup_size: u32 = value("maxSubgroupSize", U32),
    max_compute_workgroup_subgroups: u32 = value("maxComputeWorkgroupSubgroups", U32),
    required_subgroup_size_stages: ShaderStageFlags = value("requiredSubgroupSizeStages", Flags(ShaderStageFlags::names)),
} }
structure! { PhysicalDeviceSubpassMergeFeedbackFeaturesEXT<'a> "VkPhysicalDeviceSubpassMergeFeedbackFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_SUBPASS_MERGE_FEEDBACK_FEATURES_EXT), by(None, &["VK_EXT_subpass_merge_feedback"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    subpass_merge_feedback: Bool = value("subpassMergeFeedback", Bool32),
} }
structure! { PhysicalDeviceSubpassShadingFeaturesHUAWEI<'a> "VkPhysicalDeviceSubpassShadingFeaturesHUAWEI", Some(StructureType::PHYSICAL_DEVICE_SUBPASS_SHADING_FEATURES_HUAWEI), by(None, &["VK_HUAWEI_subpass_shading"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    subpass_shading: Bool = value("subpassShading", Bool32),
} }
structure! { PhysicalDeviceSubpassShadingPropertiesHUAWEI<'a> "VkPhysicalDeviceSubpassShadingPropertiesHUAWEI", Some(StructureType::PHYSICAL_DEVICE_SUBPASS_SHADING_PROPERTIES_HUAWEI), by(None, &["VK_HUAWEI_subpass_shading"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_subpass_shading_workgroup_size_aspect_ratio: u32 = value("maxSubpassShadingWorkgroupSizeAspectRatio", U32),
} }
structure! { PhysicalDeviceSurfaceInfo2KHR<'a> "VkPhysicalDeviceSurfaceInfo2KHR", Some(StructureType::PHYSICAL_DEVICE_SURFACE_INFO_2_KHR), by(None, &["VK_KHR_get_surface_capabilities2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    surface: SurfaceIdKHR = value("surface", Handle(SurfaceIdKHR::KIND)),
} }
structure! { PhysicalDeviceSwapchainMaintenance1FeaturesKHR<'a> "VkPhysicalDeviceSwapchainMaintenance1FeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_SWAPCHAIN_MAINTENANCE_1_FEATURES_KHR), by(None, &["VK_EXT_swapchain_maintenance1", "VK_KHR_swapchain_maintenance1"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    swapchain_maintenance1: Bool = value("swapchainMaintenance1", Bool32),
} }
structure! { PhysicalDeviceSynchronization2Features<'a> "VkPhysicalDeviceSynchronization2Features", Some(StructureType::PHYSICAL_DEVICE_SYNCHRONIZATION_2_FEATURES), by(Some(3), &["VK_KHR_synchronization2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    synchronization2: Bool = value("synchronization2", Bool32),
} }
structure! { PhysicalDeviceTensorFeaturesARM<'a> "VkPhysicalDeviceTensorFeaturesARM", Some(StructureType::PHYSICAL_DEVICE_TENSOR_FEATURES_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tensor_non_packed: Bool = value("tensorNonPacked", Bool32),
    shader_tensor_access: Bool = value("shaderTensorAccess", Bool32),
    shader_storage_tensor_array_dynamic_indexing: Bool = value("shaderStorageTensorArrayDynamicIndexing", Bool32),
    shader_storage_tensor_array_non_uniform_indexing: Bool = value("shaderStorageTensorArrayNonUniformIndexing", Bool32),
    descriptor_binding_storage_tensor_update_after_bind: Bool = value("descriptorBindingStorageTensorUpdateAfterBind", Bool32),
    tensors: Bool = value("tensors", Bool32),
} }
structure! { PhysicalDeviceTensorPropertiesARM<'a> "VkPhysicalDeviceTensorPropertiesARM", Some(StructureType::PHYSICAL_DEVICE_TENSOR_PROPERTIES_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_tensor_dimension_count: u32 = value("maxTensorDimensionCount", U32),
    max_tensor_elements: u64 = value("maxTensorElements", U64),
    max_per_dimension_tensor_elements: u64 = value("maxPerDimensionTensorElements", U64),
    max_tensor_stride: i64 = value("maxTensorStride", I64),
    max_tensor_size: u64 = value("maxTensorSize", U64),
    max_tensor_shader_access_array_length: u32 = value("maxTensorShaderAccessArrayLength", U32),
    max_tensor_shader_access_size: u32 = value("maxTensorShaderAccessSize", U32),
    max_descriptor_set_storage_tensors: u32 = value("maxDescriptorSetStorageTensors", U32),
    max_per_stage_descriptor_set_storage_tensors: u32 = value("maxPerStageDescriptorSetStorageTensors", U32),
    max_descriptor_set_update_after_bind_storage_tensors: u32 = value("maxDescriptorSetUpdateAfterBindStorageTensors", U32),
    max_per_stage_descriptor_update_after_bind_storage_tensors: u32 = value("maxPerStageDescriptorUpdateAfterBindStorageTensors", U32),
    shader_storage_tensor_array_non_uniform_indexing_native: Bool = value("shaderStorageTensorArrayNonUniformIndexingNative", Bool32),
    shader_tensor_supported_stages: ShaderStageFlags = value("shaderTensorSupportedStages", Flags(ShaderStageFlags::names)),
} }
structure! { PhysicalDeviceTexelBufferAlignmentFeaturesEXT<'a> "VkPhysicalDeviceTexelBufferAlignmentFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_TEXEL_BUFFER_ALIGNMENT_FEATURES_EXT), by(None, &["VK_EXT_texel_buffer_alignment"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    texel_buffer_alignment: Bool = value("texelBufferAlignment", Bool32),
} }
structure! { PhysicalDeviceTexelBufferAlignmentProperties<'a> "VkPhysicalDeviceTexelBufferAlignmentProperties", Some(StructureType::PHYSICAL_DEVICE_TEXEL_BUFFER_ALIGNMENT_PROPERTIES), by(Some(3), &["VK_EXT_texel_buffer_alignment"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    storage_texel_buffer_offset_alignment_bytes: u64 = value("storageTexelBufferOffsetAlignmentBytes", U64),
    storage_texel_buffer_offset_single_texel_alignment: Bool = value("storageTexelBufferOffsetSingleTexelAlignment", Bool32),
    uniform_texel_buffer_offset_alignment_bytes: u64 = value("uniformTexelBufferOffsetAlignmentBytes", U64),
    uniform_texel_buffer_offset_single_texel_alignment: Bool = value("uniformTexelBufferOffsetSingleTexelAlignment", Bool32),
} }
structure! { PhysicalDeviceTextureCompressionASTC3DFeaturesEXT<'a> "VkPhysicalDeviceTextureCompressionASTC3DFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_TEXTURE_COMPRESSION_ASTC_3D_FEATURES_EXT), by(None, &["VK_EXT_texture_compression_astc_3d"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    texture_compression_astc_3d: Bool = value("textureCompressionASTC_3D", Bool32),
} }
structure! { PhysicalDeviceTextureCompressionASTCHDRFeatures<'a> "VkPhysicalDeviceTextureCompressionASTCHDRFeatures", Some(StructureType::PHYSICAL_DEVICE_TEXTURE_COMPRESSION_ASTC_HDR_FEATURES), by(Some(3), &["VK_EXT_texture_compression_astc_hdr"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    texture_compression_astc_hdr: Bool = value("textureCompressionASTC_HDR", Bool32),
} }
structure! { PhysicalDeviceThrottleHintFeaturesSEC<'a> "VkPhysicalDeviceThrottleHintFeaturesSEC", Some(StructureType::PHYSICAL_DEVICE_THROTTLE_HINT_FEATURES_SEC), by(None, &["VK_SEC_throttle_hint"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    throttle_hint: Bool = value("throttleHint", Bool32),
} }
structure! { PhysicalDeviceTileMemoryHeapFeaturesQCOM<'a> "VkPhysicalDeviceTileMemoryHeapFeaturesQCOM", Some(StructureType::PHYSICAL_DEVICE_TILE_MEMORY_HEAP_FEATURES_QCOM), by(None, &["VK_QCOM_tile_memory_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tile_memory_heap: Bool = value("tileMemoryHeap", Bool32),
} }
structure! { PhysicalDeviceTileMemoryHeapPropertiesQCOM<'a> "VkPhysicalDeviceTileMemoryHeapPropertiesQCOM", Some(StructureType::PHYSICAL_DEVICE_TILE_MEMORY_HEAP_PROPERTIES_QCOM), by(None, &["VK_QCOM_tile_memory_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    queue_submit_boundary: Bool = value("queueSubmitBoundary", Bool32),
    tile_buffer_transfers: Bool = value("tileBufferTransfers", Bool32),
} }
structure! { PhysicalDeviceTilePropertiesFeaturesQCOM<'a> "VkPhysicalDeviceTilePropertiesFeaturesQCOM", Some(StructureType::PHYSICAL_DEVICE_TILE_PROPERTIES_FEATURES_QCOM), by(None, &["VK_QCOM_tile_properties"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tile_properties: Bool = value("tileProperties", Bool32),
} }
structure! { PhysicalDeviceTileShadingFeaturesQCOM<'a> "VkPhysicalDeviceTileShadingFeaturesQCOM", Some(StructureType::PHYSICAL_DEVICE_TILE_SHADING_FEATURES_QCOM), by(None, &["VK_QCOM_tile_shading"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tile_shading: Bool = value("tileShading", Bool32),
    tile_shading_fragment_stage: Bool = value("tileShadingFragmentStage", Bool32),
    tile_shading_color_attachments: Bool = value("tileShadingColorAttachments", Bool32),
    tile_shading_depth_attachments: Bool = value("tileShadingDepthAttachments", Bool32),
    tile_shading_stencil_attachments: Bool = value("tileShadingStencilAttachments", Bool32),
    tile_shading_input_attachments: Bool = value("tileShadingInputAttachments", Bool32),
    tile_shading_sampled_attachments: Bool = value("tileShadingSampledAttachments", Bool32),
    tile_shading_per_tile_draw: Bool = value("tileShadingPerTileDraw", Bool32),
    tile_shading_per_tile_dispatch: Bool = value("tileShadingPerTileDispatch", Bool32),
    tile_shading_dispatch_tile: Bool = value("tileShadingDispatchTile", Bool32),
    tile_shading_apron: Bool = value("tileShadingApron", Bool32),
    tile_shading_anisotropic_apron: Bool = value("tileShadingAnisotropicApron", Bool32),
    tile_shading_atomic_ops: Bool = value("tileShadingAtomicOps", Bool32),
    tile_shading_image_processing: Bool = value("tileShadingImageProcessing", Bool32),
} }
structure! { PhysicalDeviceTileShadingPropertiesQCOM<'a> "VkPhysicalDeviceTileShadingPropertiesQCOM", Some(StructureType::PHYSICAL_DEVICE_TILE_SHADING_PROPERTIES_QCOM), by(None, &["VK_QCOM_tile_shading"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_apron_size: u32 = value("maxApronSize", U32),
    prefer_non_coherent: Bool = value("preferNonCoherent", Bool32),
    tile_granularity: Extent2D = value("tileGranularity", Struct(&Extent2D)),
    max_tile_shading_rate: Extent2D = value("maxTileShadingRate", Struct(&Extent2D)),
} }
structure! { PhysicalDeviceTimelineSemaphoreFeatures<'a> "VkPhysicalDeviceTimelineSemaphoreFeatures", Some(StructureType::PHYSICAL_DEVICE_TIMELINE_SEMAPHORE_FEATURES), by(Some(2), &["VK_KHR_timeline_semaphore"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    timeline_semaphore: Bool = value("timelineSemaphore", Bool32),
} }
structure! { PhysicalDeviceTimelineSemaphoreProperties<'a> "VkPhysicalDeviceTimelineSemaphoreProperties", Some(StructureType::PHYSICAL_DEVICE_TIMELINE_SEMAPHORE_PROPERTIES), by(Some(2), &["VK_KHR_timeline_semaphore"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_timeline_semaphore_value_difference: u64 = value("maxTimelineSemaphoreValueDifference", U64),
} }
structure! { PhysicalDeviceToolProperties<'a> "VkPhysicalDeviceToolProperties", Some(StructureType::PHYSICAL_DEVICE_TOOL_PROPERTIES), by(Some(3), &["VK_EXT_tooling_info"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    name: [u8; 256] = fixed("name", Char, 256, Always(256)),
    version: [u8; 256] = fixed("version", Char, 256, Always(256)),
    purposes: ToolPurposeFlags = value("purposes", Flags(ToolPurposeFlags::names)),
    description: [u8; 256] = fixed("description", Char, 256, Always(256)),
    layer: [u8; 256] = fixed("layer", Char, 256, Always(256)),
} }
structure! { PhysicalDeviceTransformFeedbackFeaturesEXT<'a> "VkPhysicalDeviceTransformFeedbackFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_TRANSFORM_FEEDBACK_FEATURES_EXT), by(None, &["VK_EXT_transform_feedback"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    transform_feedback: Bool = value("transformFeedback", Bool32),
    geometry_streams: Bool = value("geometryStreams", Bool32),
} }
structure! { PhysicalDeviceTransformFeedbackPropertiesEXT<'a> "VkPhysicalDeviceTransformFeedbackPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_TRANSFORM_FEEDBACK_PROPERTIES_EXT), by(None, &["VK_EXT_transform_feedback"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_transform_feedback_streams: u32 = value("maxTransformFeedbackStreams", U32),
    max_transform_feedback_buffers: u32 = value("maxTransformFeedbackBuffers", U32),
    max_transform_feedback_buffer_size: u64 = value("maxTransformFeedbackBufferSize", U64),
    max_transform_feedback_stream_data_size: u32 = value("maxTransformFeedbackStreamDataSize", U32),
    max_transform_feedback_buffer_data_size: u32 = value("maxTransformFeedbackBufferDataSize", U32),
    max_transform_feedback_buffer_data_stride: u32 = value("maxTransformFeedbackBufferDataStride", U32),
    transform_feedback_queries: Bool = value("transformFeedbackQueries", Bool32),
    transform_feedback_streams_lines_triangles: Bool = value("transformFeedbackStreamsLinesTriangles", Bool32),
    transform_feedback_rasterization_stream_select: Bool = value("transformFeedbackRasterizationStreamSelect", Bool32),
    transform_feedback_draw: Bool = value("transformFeedbackDraw", Bool32),
} }
structure! { PhysicalDeviceUnifiedImageLayoutsFeaturesKHR<'a> "VkPhysicalDeviceUnifiedImageLayoutsFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_UNIFIED_IMAGE_LAYOUTS_FEATURES_KHR), by(None, &["VK_KHR_unified_image_layouts"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    unified_image_layouts: Bool = value("unifiedImageLayouts", Bool32),
    unified_image_layouts_video: Bool = value("unifiedImageLayoutsVideo", Bool32),
} }
structure! { PhysicalDeviceUniformBufferStandardLayoutFeatures<'a> "VkPhysicalDeviceUniformBufferStandardLayoutFeatures", Some(StructureType::PHYSICAL_DEVICE_UNIFORM_BUFFER_STANDARD_LAYOUT_FEATURES), by(Some(2), &["VK_KHR_uniform_buffer_standard_layout"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    uniform_buffer_standard_layout: Bool = value("uniformBufferStandardLayout", Bool32),
} }
structure! { PhysicalDeviceVariablePointersFeatures<'a> "VkPhysicalDeviceVariablePointersFeatures", Some(StructureType::PHYSICAL_DEVICE_VARIABLE_POINTERS_FEATURES), by(Some(1), &["VK_KHR_variable_pointers"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    variable_pointers_storage_buffer: Bool = value("variablePointersStorageBuffer", Bool32),
    variable_pointers: Bool = value("variablePointers", Bool32),
} }
structure! { PhysicalDeviceVertexAttributeDivisorFeatures<'a> "VkPhysicalDeviceVertexAttributeDivisorFeatures", Some(StructureType::PHYSICAL_DEVICE_VERTEX_ATTRIBUTE_DIVISOR_FEATURES), by(Some(4), &["VK_EXT_vertex_attribute_divisor", "VK_KHR_vertex_attribute_divisor"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    vertex_attribute_instance_rate_divisor: Bool = value("vertexAttributeInstanceRateDivisor", Bool32),
    vertex_attribute_instance_rate_zero_divisor: Bool = value("vertexAttributeInstanceRateZeroDivisor", Bool32),
} }
structure! { PhysicalDeviceVertexAttributeDivisorProperties<'a> "VkPhysicalDeviceVertexAttributeDivisorProperties", Some(StructureType::PHYSICAL_DEVICE_VERTEX_ATTRIBUTE_DIVISOR_PROPERTIES), by(Some(4), &["VK_KHR_vertex_attribute_divisor"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_vertex_attrib_divisor: u32 = value("maxVertexAttribDivisor", U32),
    supports_non_zero_first_instance: Bool = value("supportsNonZeroFirstInstance", Bool32),
} }
structure! { PhysicalDeviceVertexAttributeDivisorPropertiesEXT<'a> "VkPhysicalDeviceVertexAttributeDivisorPropertiesEXT", Some(StructureType::PHYSICAL_DEVICE_VERTEX_ATTRIBUTE_DIVISOR_PROPERTIES_EXT), by(None, &["VK_EXT_vertex_attribute_divisor"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_vertex_attrib_divisor: u32 = value("maxVertexAttribDivisor", U32),
} }
structure! { PhysicalDeviceVertexAttributeRobustnessFeaturesEXT<'a> "VkPhysicalDeviceVertexAttributeRobustnessFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_VERTEX_ATTRIBUTE_ROBUSTNESS_FEATURES_EXT), by(None, &["VK_EXT_vertex_attribute_robustness"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    vertex_attribute_robustness: Bool = value("vertexAttributeRobustness", Bool32),
} }
structure! { PhysicalDeviceVertexInputDynamicStateFeaturesEXT<'a> "VkPhysicalDeviceVertexInputDynamicStateFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_VERTEX_INPUT_DYNAMIC_STATE_FEATURES_EXT), by(None, &["VK_EXT_vertex_input_dynamic_state"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    vertex_input_dynamic_state: Bool = value("vertexInputDynamicState", Bool32),
} }
structure! { PhysicalDeviceVulkan11Features<'a> "VkPhysicalDeviceVulkan11Features", Some(StructureType::PHYSICAL_DEVICE_VULKAN_1_1_FEATURES), by(Some(2), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    storage_buffer16_bit_access: Bool = value("storageBuffer16BitAccess", Bool32),
    uniform_and_storage_buffer16_bit_access: Bool = value("uniformAndStorageBuffer16BitAccess", Bool32),
    storage_push_constant16: Bool = value("storagePushConstant16", Bool32),
    storage_input_output16: Bool = value("storageInputOutput16", Bool32),
    multiview: Bool = value("multiview", Bool32),
    multiview_geometry_shader: Bool = value("multiviewGeometryShader", Bool32),
    multiview_tessellation_shader: Bool = value("multiviewTessellationShader", Bool32),
    variable_pointers_storage_buffer: Bool = value("variablePointersStorageBuffer", Bool32),
    variable_pointers: Bool = value("variablePointers", Bool32),
    protected_memory: Bool = value("protectedMemory", Bool32),
    sampler_ycbcr_conversion: Bool = value("samplerYcbcrConversion", Bool32),
    shader_draw_parameters: Bool = value("shaderDrawParameters", Bool32),
} }
structure! { PhysicalDeviceVulkan11Properties<'a> "VkPhysicalDeviceVulkan11Properties", Some(StructureType::PHYSICAL_DEVICE_VULKAN_1_1_PROPERTIES), by(Some(2), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    device_uuid: [u8; 16] = fixed("deviceUUID", U8, 16, Always(16)),
    driver_uuid: [u8; 16] = fixed("driverUUID", U8, 16, Always(16)),
    device_luid: [u8; 8] = fixed("deviceLUID", U8, 8, Always(8)),
    device_node_mask: u32 = value("deviceNodeMask", U32),
    device_luid_valid: Bool = value("deviceLUIDValid", Bool32),
    subgroup_size: u32 = value("subgroupSize", U32),
    subgroup_supported_stages: ShaderStageFlags = value("subgroupSupportedStages", Flags(ShaderStageFlags::names)),
    subgroup_supported_operations: SubgroupFeatureFlags = value("subgroupSupportedOperations", Flags(SubgroupFeatureFlags::names)),
    subgroup_quad_operations_in_all_stages: Bool = value("subgroupQuadOperationsInAllStages", Bool32),
    point_clipping_behavior: PointClippingBehavior = value("pointClippingBehavior", Enum(PointClippingBehavior::names)),
    max_multiview_view_count: u32 = value("maxMultiviewViewCount", U32),
    max_multiview_instance_index: u32 = value("maxMultiviewInstanceIndex", U32),
    protected_no_fault: Bool = value("protectedNoFault", Bool32),
    max_per_set_descriptors: u32 = value("maxPerSetDescriptors", U32),
    max_memory_allocation_size: u64 = value("maxMemoryAllocationSize", U64),
} }
structure! { PhysicalDeviceVulkan12Features<'a> "VkPhysicalDeviceVulkan12Features", Some(StructureType::PHYSICAL_DEVICE_VULKAN_1_2_FEATURES), by(Some(2), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    sampler_mirror_clamp_to_edge: Bool = value("samplerMirrorClampToEdge", Bool32),
    draw_indirect_count: Bool = value("drawIndirectCount", Bool32),
    storage_buffer8_bit_access: Bool = value("storageBuffer8BitAccess", Bool32),
    uniform_and_storage_buffer8_bit_access: Bool = value("uniformAndStorageBuffer8BitAccess", Bool32),
    storage_push_constant8: Bool = value("storagePushConstant8", Bool32),
    shader_buffer_int64_atomics: Bool = value("shaderBufferInt64Atomics", Bool32),
    shader_shared_int64_atomics: Bool = value("shaderSharedInt64Atomics", Bool32),
    shader_float16: Bool = value("shaderFloat16", Bool32),
    shader_int8: Bool = value("shaderInt8", Bool32),
    descriptor_indexing: Bool = value("descriptorIndexing", Bool32),
    shader_input_attachment_array_dynamic_indexing: Bool = value("shaderInputAttachmentArrayDynamicIndexing", Bool32),
    shader_uniform_texel_buffer_array_dynamic_indexing: Bool = value("shaderUniformTexelBufferArrayDynamicIndexing", Bool32),
    shader_storage_texel_buffer_array_dynamic_indexing: Bool = value("shaderStorageTexelBufferArrayDynamicIndexing", Bool32),
    shader_uniform_buffer_array_non_uniform_indexing: Bool = value("shaderUniformBufferArrayNonUniformIndexing", Bool32),
    shader_sampled_image_array_non_uniform_indexing: Bool = value("shaderSampledImageArrayNonUniformIndexing", Bool32),
    shader_storage_buffer_array_non_uniform_indexing: Bool = value("shaderStorageBufferArrayNonUniformIndexing", Bool32),
    shader_storage_image_array_non_uniform_indexing: Bool = value("shaderStorageImageArrayNonUniformIndexing", Bool32),
    shader_input_attachment_array_non_uniform_indexing: Bool = value("shaderInputAttachmentArrayNonUniformIndexing", Bool32),
    shader_uniform_texel_buffer_array_non_uniform_indexing: Bool = value("shaderUniformTexelBufferArrayNonUniformIndexing", Bool32),
    shader_storage_texel_buffer_array_non_uniform_indexing: Bool = value("shaderStorageTexelBufferArrayNonUniformIndexing", Bool32),
    descriptor_binding_uniform_buffer_update_after_bind: Bool = value("descriptorBindingUniformBufferUpdateAfterBind", Bool32),
    descriptor_binding_sampled_image_update_after_bind: Bool = value("descriptorBindingSampledImageUpdateAfterBind", Bool32),
    descriptor_binding_storage_image_update_after_bind: Bool = value("descriptorBindingStorageImageUpdateAfterBind", Bool32),
    descriptor_binding_storage_buffer_update_after_bind: Bool = value("descriptorBindingStorageBufferUpdateAfterBind", Bool32),
    descriptor_binding_uniform_texel_buffer_update_after_bind: Bool = value("descriptorBindingUniformTexelBufferUpdateAfterBind", Bool32),
    descriptor_binding_storage_texel_buffer_update_after_bind: Bool = value("descriptorBindingStorageTexelBufferUpdateAfterBind", Bool32),
    descriptor_binding_update_unused_while_pending: Bool = value("descriptorBindingUpdateUnusedWhilePending", Bool32),
    descriptor_binding_partially_bound: Bool = value("descriptorBindingPartiallyBound", Bool32),
    descriptor_binding_variable_descriptor_count: Bool = value("descriptorBindingVariableDescriptorCount", Bool32),
    runtime_descriptor_array: Bool = value("runtimeDescriptorArray", Bool32),
    sampler_filter_minmax: Bool = value("samplerFilterMinmax", Bool32),
    scalar_block_layout: Bool = value("scalarBlockLayout", Bool32),
    imageless_framebuffer: Bool = value("imagelessFramebuffer", Bool32),
    uniform_buffer_standard_layout: Bool = value("uniformBufferStandardLayout", Bool32),
    shader_subgroup_extended_types: Bool = value("shaderSubgroupExtendedTypes", Bool32),
    separate_depth_stencil_layouts: Bool = value("separateDepthStencilLayouts", Bool32),
    host_query_reset: Bool = value("hostQueryReset", Bool32),
    timeline_semaphore: Bool = value("timelineSemaphore", Bool32),
    buffer_device_address: Bool = value("bufferDeviceAddress", Bool32),
    buffer_device_address_capture_replay: Bool = value("bufferDeviceAddressCaptureReplay", Bool32),
    buffer_device_address_multi_device: Bool = value("bufferDeviceAddressMultiDevice", Bool32),
    vulkan_memory_model: Bool = value("vulkanMemoryModel", Bool32),
    vulkan_memory_model_device_scope: Bool = value("vulkanMemoryModelDeviceScope", Bool32),
    vulkan_memory_model_availability_visibility_chains: Bool = value("vulkanMemoryModelAvailabilityVisibilityChains", Bool32),
    shader_output_viewport_index: Bool = value("shaderOutputViewportIndex", Bool32),
    shader_output_layer: Bool = value("shaderOutputLayer", Bool32),
    subgroup_broadcast_dynamic_id: Bool = value("subgroupBroadcastDynamicId", Bool32),
} }
structure! { PhysicalDeviceVulkan12Properties<'a> "VkPhysicalDeviceVulkan12Properties", Some(StructureType::PHYSICAL_DEVICE_VULKAN_1_2_PROPERTIES), by(Some(2), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    driver_id: DriverId = value("driverID", Enum(DriverId::names)),
    driver_name: [u8; 256] = fixed("driverName", Char, 256, Always(256)),
    driver_info: [u8; 256] = fixed("driverInfo", Char, 256, Always(256)),
    conformance_version: ConformanceVersion = value("conformanceVersion", Struct(&ConformanceVersion)),
    denorm_behavior_independence: ShaderFloatControlsIndependence = value("denormBehaviorIndependence", Enum(ShaderFloatControlsIndependence::names)),
    rounding_mode_independence: ShaderFloatControlsIndependence = value("roundingModeIndependence", Enum(ShaderFloatControlsIndependence::names)),
    shader_signed_zero_inf_nan_preserve_float16: Bool = value("shaderSignedZeroInfNanPreserveFloat16", Bool32),
    shader_signed_zero_inf_nan_preserve_float32: Bool = value("shaderSignedZeroInfNanPreserveFloat32", Bool32),
    shader_signed_zero_inf_nan_preserve_float64: Bool = value("shaderSignedZeroInfNanPreserveFloat64", Bool32),
    shader_denorm_preserve_float16: Bool = value("shaderDenormPreserveFloat16", Bool32),
    shader_denorm_preserve_float32: Bool = value("shaderDenormPreserveFloat32", Bool32),
    shader_denorm_preserve_float64: Bool = value("shaderDenormPreserveFloat64", Bool32),
    shader_denorm_flush_to_zero_float16: Bool = value("shaderDenormFlushToZeroFloat16", Bool32),
    shader_denorm_flush_to_zero_float32: Bool = value("shaderDenormFlushToZeroFloat32", Bool32),
    shader_denorm_flush_to_zero_float64: Bool = value("shaderDenormFlushToZeroFloat64", Bool32),
    shader_rounding_mode_rte_float16: Bool = value("shaderRoundingModeRTEFloat16", Bool32),
    shader_rounding_mode_rte_float32: Bool = value("shaderRoundingModeRTEFloat32", Bool32),
    shader_rounding_mode_rte_float64: Bool = value("shaderRoundingModeRTEFloat64", Bool32),
    shader_rounding_mode_rtz_float16: Bool = value("shaderRoundingModeRTZFloat16", Bool32),
    shader_rounding_mode_rtz_float32: Bool = value("shaderRoundingModeRTZFloat32", Bool32),
    shader_rounding_mode_rtz_float64: Bool = value("shaderRoundingModeRTZFloat64", Bool32),
    max_update_after_bind_descriptors_in_all_pools: u32 = value("maxUpdateAfterBindDescriptorsInAllPools", U32),
    shader_uniform_buffer_array_non_uniform_indexing_native: Bool = value("shaderUniformBufferArrayNonUniformIndexingNative", Bool32),
    shader_sampled_image_array_non_uniform_indexing_native: Bool = value("shaderSampledImageArrayNonUniformIndexingNative", Bool32),
    shader_storage_buffer_array_non_uniform_indexing_native: Bool = value("shaderStorageBufferArrayNonUniformIndexingNative", Bool32),
    shader_storage_image_array_non_uniform_indexing_native: Bool = value("shaderStorageImageArrayNonUniformIndexingNative", Bool32),
    shader_input_attachment_array_non_uniform_indexing_native: Bool = value("shaderInputAttachmentArrayNonUniformIndexingNative", Bool32),
    robust_buffer_access_update_after_bind: Bool = value("robustBufferAccessUpdateAfterBind", Bool32),
    quad_divergent_implicit_lod: Bool = value("quadDivergentImplicitLod", Bool32),
    max_per_stage_descriptor_update_after_bind_samplers: u32 = value("maxPerStageDescriptorUpdateAfterBindSamplers", U32),
    max_per_stage_descriptor_update_after_bind_uniform_buffers: u32 = value("maxPerStageDescriptorUpdateAfterBindUniformBuffers", U32),
    max_per_stage_descriptor_update_after_bind_storage_buffers: u32 = value("maxPerStageDescriptorUpdateAfterBindStorageBuffers", U32),
    max_per_stage_descriptor_update_after_bind_sampled_images: u32 = value("maxPerStageDescriptorUpdateAfterBindSampledImages", U32),
    max_per_stage_descriptor_update_after_bind_storage_images: u32 = value("maxPerStageDescriptorUpdateAfterBindStorageImages", U32),
    max_per_stage_descriptor_update_after_bind_input_attachments: u32 = value("maxPerStageDescriptorUpdateAfterBindInputAttachments", U32),
    max_per_stage_update_after_bind_resources: u32 = value("maxPerStageUpdateAfterBindResources", U32),
    max_descriptor_set_update_after_bind_samplers: u32 = value("maxDescriptorSetUpdateAfterBindSamplers", U32),
    max_descriptor_set_update_after_bind_uniform_buffers: u32 = value("maxDescriptorSetUpdateAfterBindUniformBuffers", U32),
    max_descriptor_set_update_after_bind_uniform_buffers_dynamic: u32 = value("maxDescriptorSetUpdateAfterBindUniformBuffersDynamic", U32),
    max_descriptor_set_update_after_bind_storage_buffers: u32 = value("maxDescriptorSetUpdateAfterBindStorageBuffers", U32),
    max_descriptor_set_update_after_bind_storage_buffers_dynamic: u32 = value("maxDescriptorSetUpdateAfterBindStorageBuffersDynamic", U32),
    max_descriptor_set_update_after_bind_sampled_images: u32 = value("maxDescriptorSetUpdateAfterBindSampledImages", U32),
    max_descriptor_set_update_after_bind_storage_images: u32 = value("maxDescriptorSetUpdateAfterBindStorageImages", U32),
    max_descriptor_set_update_after_bind_input_attachments: u32 = value("maxDescriptorSetUpdateAfterBindInputAttachments", U32),
    supported_depth_resolve_modes: ResolveModeFlags = value("supportedDepthResolveModes", Flags(ResolveModeFlags::names)),
    supported_stencil_resolve_modes: ResolveModeFlags = value("supportedStencilResolveModes", Flags(ResolveModeFlags::names)),
    independent_resolve_none: Bool = value("independentResolveNone", Bool32),
    independent_resolve: Bool = value("independentResolve", Bool32),
    filter_minmax_single_component_formats: Bool = value("filterMinmaxSingleComponentFormats", Bool32),
    filter_minmax_image_component_mapping: Bool = value("filterMinmaxImageComponentMapping", Bool32),
    max_timeline_semaphore_value_difference: u64 = value("maxTimelineSemaphoreValueDifference", U64),
    framebuffer_integer_color_sample_counts: SampleCountFlags = value("framebufferIntegerColorSampleCounts", Flags(SampleCountFlags::names)),
} }
structure! { PhysicalDeviceVulkan13Features<'a> "VkPhysicalDeviceVulkan13Features", Some(StructureType::PHYSICAL_DEVICE_VULKAN_1_3_FEATURES), by(Some(3), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    robust_image_access: Bool = value("robustImageAccess", Bool32),
    inline_uniform_block: Bool = value("inlineUniformBlock", Bool32),
    descriptor_binding_inline_uniform_block_update_after_bind: Bool = value("descriptorBindingInlineUniformBlockUpdateAfterBind", Bool32),
    pipeline_creation_cache_control: Bool = value("pipelineCreationCacheControl", Bool32),
    private_data: Bool = value("privateData", Bool32),
    shader_demote_to_helper_invocation: Bool = value("shaderDemoteToHelperInvocation", Bool32),
    shader_terminate_invocation: Bool = value("shaderTerminateInvocation", Bool32),
    subgroup_size_control: Bool = value("subgroupSizeControl", Bool32),
    compute_full_subgroups: Bool = value("computeFullSubgroups", Bool32),
    synchronization2: Bool = value("synchronization2", Bool32),
    texture_compression_astc_hdr: Bool = value("textureCompressionASTC_HDR", Bool32),
    shader_zero_initialize_workgroup_memory: Bool = value("shaderZeroInitializeWorkgroupMemory", Bool32),
    dynamic_rendering: Bool = value("dynamicRendering", Bool32),
    shader_integer_dot_product: Bool = value("shaderIntegerDotProduct", Bool32),
    maintenance4: Bool = value("maintenance4", Bool32),
} }
structure! { PhysicalDeviceVulkan13Properties<'a> "VkPhysicalDeviceVulkan13Properties", Some(StructureType::PHYSICAL_DEVICE_VULKAN_1_3_PROPERTIES), by(Some(3), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    min_subgroup_size: u32 = value("minSubgroupSize", U32),
    max_subgroup_size: u32 = value("maxSubgroupSize", U32),
    max_compute_workgroup_subgroups: u32 = value("maxComputeWorkgroupSubgroups", U32),
    required_subgroup_size_stages: ShaderStageFlags = value("requiredSubgroupSizeStages", Flags(ShaderStageFlags::names)),
    max_inline_uniform_block_size: u32 = value("maxInlineUniformBlockSize", U32),
    max_per_stage_descriptor_inline_uniform_blocks: u32 = value("maxPerStageDescriptorInlineUniformBlocks", U32),
    max_per_stage_descriptor_update_after_bind_inline_uniform_blocks: u32 = value("maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks", U32),
    max_descriptor_set_inline_uniform_blocks: u32 = value("maxDescriptorSetInlineUniformBlocks", U32),
    max_descriptor_set_update_after_bind_inline_uniform_blocks: u32 = value("maxDescriptorSetUpdateAfterBindInlineUniformBlocks", U32),
    max_inline_uniform_total_size: u32 = value("maxInlineUniformTotalSize", U32),
    integer_dot_product8_bit_unsigned_accelerated: Bool = value("integerDotProduct8BitUnsignedAccelerated", Bool32),
    integer_dot_product8_bit_signed_accelerated: Bool = value("integerDotProduct8BitSignedAccelerated", Bool32),
    integer_dot_product8_bit_mixed_signedness_accelerated: Bool = value("integerDotProduct8BitMixedSignednessAccelerated", Bool32),
    integer_dot_product4x8_bit_packed_unsigned_accelerated: Bool = value("integerDotProduct4x8BitPackedUnsignedAccelerated", Bool32),
    integer_dot_product4x8_bit_packed_signed_accelerated: Bool = value("integerDotProduct4x8BitPackedSignedAccelerated", Bool32),
    integer_dot_product4x8_bit_packed_mixed_signedness_accelerated: Bool = value("integerDotProduct4x8BitPackedMixedSignednessAccelerated", Bool32),
    integer_dot_product16_bit_unsigned_accelerated: Bool = value("integerDotProduct16BitUnsignedAccelerated", Bool32),
    integer_dot_product16_bit_signed_accelerated: Bool = value("integerDotProduct16BitSignedAccelerated", Bool32),
    integer_dot_product16_bit_mixed_signedness_accelerated: Bool = value("integerDotProduct16BitMixedSignednessAccelerated", Bool32),
    integer_dot_product32_bit_unsigned_accelerated: Bool = value("integerDotProduct32BitUnsignedAccelerated", Bool32),
    integer_dot_product32_bit_signed_accelerated: Bool = value("integerDotProduct32BitSignedAccelerated", Bool32),
    integer_dot_product32_bit_mixed_signedness_accelerated: Bool = value("integerDotProduct32BitMixedSignednessAccelerated", Bool32),
    integer_dot_product64_bit_unsigned_accelerated: Bool = value("integerDotProduct64BitUnsignedAccelerated", Bool32),
    integer_dot_product64_bit_signed_accelerated: Bool = value("integerDotProduct64BitSignedAccelerated", Bool32),
    integer_dot_product64_bit_mixed_signedness_accelerated: Bool = value("integerDotProduct64BitMixedSignednessAccelerated", Bool32),
    integer_dot_product_accumulating_saturating8_bit_unsigned_accelerated: Bool = value("integerDotProductAccumulatingSaturating8BitUnsignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating8_bit_signed_accelerated: Bool = value("integerDotProductAccumulatingSaturating8BitSignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating8_bit_mixed_signedness_accelerated: Bool = value("integerDotProductAccumulatingSaturating8BitMixedSignednessAccelerated", Bool32),
    integer_dot_product_accumulating_saturating4x8_bit_packed_unsigned_accelerated: Bool = value("integerDotProductAccumulatingSaturating4x8BitPackedUnsignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating4x8_bit_packed_signed_accelerated: Bool = value("integerDotProductAccumulatingSaturating4x8BitPackedSignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating4x8_bit_packed_mixed_signedness_accelerated: Bool = value("integerDotProductAccumulatingSaturating4x8BitPackedMixedSignednessAccelerated", Bool32),
    integer_dot_product_accumulating_saturating16_bit_unsigned_accelerated: Bool = value("integerDotProductAccumulatingSaturating16BitUnsignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating16_bit_signed_accelerated: Bool = value("integerDotProductAccumulatingSaturating16BitSignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating16_bit_mixed_signedness_accelerated: Bool = value("integerDotProductAccumulatingSaturating16BitMixedSignednessAccelerated", Bool32),
    integer_dot_product_accumulating_saturating32_bit_unsigned_accelerated: Bool = value("integerDotProductAccumulatingSaturating32BitUnsignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating32_bit_signed_accelerated: Bool = value("integerDotProductAccumulatingSaturating32BitSignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating32_bit_mixed_signedness_accelerated: Bool = value("integerDotProductAccumulatingSaturating32BitMixedSignednessAccelerated", Bool32),
    integer_dot_product_accumulating_saturating64_bit_unsigned_accelerated: Bool = value("integerDotProductAccumulatingSaturating64BitUnsignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating64_bit_signed_accelerated: Bool = value("integerDotProductAccumulatingSaturating64BitSignedAccelerated", Bool32),
    integer_dot_product_accumulating_saturating64_bit_mixed_signedness_accelerated: Bool = value("integerDotProductAccumulatingSaturating64BitMixedSignednessAccelerated", Bool32),
    storage_texel_buffer_offset_alignment_bytes: u64 = value("storageTexelBufferOffsetAlignmentBytes", U64),
    storage_texel_buffer_offset_single_texel_alignment: Bool = value("storageTexelBufferOffsetSingleTexelAlignment", Bool32),
    uniform_texel_buffer_offset_alignment_bytes: u64 = value("uniformTexelBufferOffsetAlignmentBytes", U64),
    uniform_texel_buffer_offset_single_texel_alignment: Bool = value("uniformTexelBufferOffsetSingleTexelAlignment", Bool32),
    max_buffer_size: u64 = value("maxBufferSize", U64),
} }
structure! { PhysicalDeviceVulkan14Features<'a> "VkPhysicalDeviceVulkan14Features", Some(StructureType::PHYSICAL_DEVICE_VULKAN_1_4_FEATURES), by(Some(4), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    global_priority_query: Bool = value("globalPriorityQuery", Bool32),
    shader_subgroup_rotate: Bool = value("shaderSubgroupRotate", Bool32),
    shader_subgroup_rotate_clustered: Bool = value("shaderSubgroupRotateClustered", Bool32),
    shader_float_controls2: Bool = value("shaderFloatControls2", Bool32),
    shader_expect_assume: Bool = value("shaderExpectAssume", Bool32),
    rectangular_lines: Bool = value("rectangularLines", Bool32),
    bresenham_lines: Bool = value("bresenhamLines", Bool32),
    smooth_lines: Bool = value("smoothLines", Bool32),
    stippled_rectangular_lines: Bool = value("stippledRectangularLines", Bool32),
    stippled_bresenham_lines: Bool = value("stippledBresenhamLines", Bool32),
    stippled_smooth_lines: Bool = value("stippledSmoothLines", Bool32),
    vertex_attribute_instance_rate_divisor: Bool = value("vertexAttributeInstanceRateDivisor", Bool32),
    vertex_attribute_instance_rate_zero_divisor: Bool = value("vertexAttributeInstanceRateZeroDivisor", Bool32),
    index_type_uint8: Bool = value("indexTypeUint8", Bool32),
    dynamic_rendering_local_read: Bool = value("dynamicRenderingLocalRead", Bool32),
    maintenance5: Bool = value("maintenance5", Bool32),
    maintenance6: Bool = value("maintenance6", Bool32),
    pipeline_protected_access: Bool = value("pipelineProtectedAccess", Bool32),
    pipeline_robustness: Bool = value("pipelineRobustness", Bool32),
    host_image_copy: Bool = value("hostImageCopy", Bool32),
    push_descriptor: Bool = value("pushDescriptor", Bool32),
} }
structure! { PhysicalDeviceVulkan14Properties<'a> "VkPhysicalDeviceVulkan14Properties", Some(StructureType::PHYSICAL_DEVICE_VULKAN_1_4_PROPERTIES), by(Some(4), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    line_sub_pixel_precision_bits: u32 = value("lineSubPixelPrecisionBits", U32),
    max_vertex_attrib_divisor: u32 = value("maxVertexAttribDivisor", U32),
    supports_non_zero_first_instance: Bool = value("supportsNonZeroFirstInstance", Bool32),
    max_push_descriptors: u32 = value("maxPushDescriptors", U32),
    dynamic_rendering_local_read_depth_stencil_attachments: Bool = value("dynamicRenderingLocalReadDepthStencilAttachments", Bool32),
    dynamic_rendering_local_read_multisampled_attachments: Bool = value("dynamicRenderingLocalReadMultisampledAttachments", Bool32),
    early_fragment_multisample_coverage_after_sample_counting: Bool = value("earlyFragmentMultisampleCoverageAfterSampleCounting", Bool32),
    early_fragment_sample_mask_test_before_sample_counting: Bool = value("earlyFragmentSampleMaskTestBeforeSampleCounting", Bool32),
    depth_stencil_swizzle_one_support: Bool = value("depthStencilSwizzleOneSupport", Bool32),
    polygon_mode_point_size: Bool = value("polygonModePointSize", Bool32),
    non_strict_single_pixel_wide_lines_use_parallelogram: Bool = value("nonStrictSinglePixelWideLinesUseParallelogram", Bool32),
    non_strict_wide_lines_use_parallelogram: Bool = value("nonStrictWideLinesUseParallelogram", Bool32),
    block_texel_view_compatible_multiple_layers: Bool = value("blockTexelViewCompatibleMultipleLayers", Bool32),
    max_combined_image_sampler_descriptor_count: u32 = value("maxCombinedImageSamplerDescriptorCount", U32),
    fragment_shading_rate_clamp_combiner_inputs: Bool = value("fragmentShadingRateClampCombinerInputs", Bool32),
    default_robustness_storage_buffers: PipelineRobustnessBufferBehavior = value("defaultRobustnessStorageBuffers", Enum(PipelineRobustnessBufferBehavior::names)),
    default_robustness_uniform_buffers: PipelineRobustnessBufferBehavior = value("defaultRobustnessUniformBuffers", Enum(PipelineRobustnessBufferBehavior::names)),
    default_robustness_vertex_inputs: PipelineRobustnessBufferBehavior = value("defaultRobustnessVertexInputs", Enum(PipelineRobustnessBufferBehavior::names)),
    default_robustness_images: PipelineRobustnessImageBehavior = value("defaultRobustnessImages", Enum(PipelineRobustnessImageBehavior::names)),
    copy_src_layout_count: u32 = value("copySrcLayoutCount", U32),
    copy_src_layouts: Array<'a, ImageLayout> = array("pCopySrcLayouts", Enum(ImageLayout::names), InField(21)),
    copy_dst_layout_count: u32 = value("copyDstLayoutCount", U32),
    copy_dst_layouts: Array<'a, ImageLayout> = array("pCopyDstLayouts", Enum(ImageLayout::names), InField(23)),
    optimal_tiling_layout_uuid: [u8; 16] = fixed("optimalTilingLayoutUUID", U8, 16, Always(16)),
    identical_memory_type_requirements: Bool = value("identicalMemoryTypeRequirements", Bool32),
} }
structure! { PhysicalDeviceVulkanMemoryModelFeatures<'a> "VkPhysicalDeviceVulkanMemoryModelFeatures", Some(StructureType::PHYSICAL_DEVICE_VULKAN_MEMORY_MODEL_FEATURES), by(Some(2), &["VK_KHR_vulkan_memory_model"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    vulkan_memory_model: Bool = value("vulkanMemoryModel", Bool32),
    vulkan_memory_model_device_scope: Bool = value("vulkanMemoryModelDeviceScope", Bool32),
    vulkan_memory_model_availability_visibility_chains: Bool = value("vulkanMemoryModelAvailabilityVisibilityChains", Bool32),
} }
structure! { PhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR<'a> "VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR", Some(StructureType::PHYSICAL_DEVICE_WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR), by(None, &["VK_KHR_workgroup_memory_explicit_layout"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    workgroup_memory_explicit_layout: Bool = value("workgroupMemoryExplicitLayout", Bool32),
    workgroup_memory_explicit_layout_scalar_block_layout: Bool = value("workgroupMemoryExplicitLayoutScalarBlockLayout", Bool32),
    workgroup_memory_explicit_layout8_bit_access: Bool = value("workgroupMemoryExplicitLayout8BitAccess", Bool32),
    workgroup_memory_explicit_layout16_bit_access: Bool = value("workgroupMemoryExplicitLayout16BitAccess", Bool32),
} }
structure! { PhysicalDeviceYcbcr2Plane444FormatsFeaturesEXT<'a> "VkPhysicalDeviceYcbcr2Plane444FormatsFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_YCBCR_2_PLANE_444_FORMATS_FEATURES_EXT), by(None, &["VK_EXT_ycbcr_2plane_444_formats"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ycbcr2plane444_formats: Bool = value("ycbcr2plane444Formats", Bool32),
} }
structure! { PhysicalDeviceYcbcrDegammaFeaturesQCOM<'a> "VkPhysicalDeviceYcbcrDegammaFeaturesQCOM", Some(StructureType::PHYSICAL_DEVICE_YCBCR_DEGAMMA_FEATURES_QCOM), by(None, &["VK_QCOM_ycbcr_degamma"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ycbcr_degamma: Bool = value("ycbcrDegamma", Bool32),
} }
structure! { PhysicalDeviceYcbcrImageArraysFeaturesEXT<'a> "VkPhysicalDeviceYcbcrImageArraysFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_YCBCR_IMAGE_ARRAYS_FEATURES_EXT), by(None, &["VK_EXT_ycbcr_image_arrays"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ycbcr_image_arrays: Bool = value("ycbcrImageArrays", Bool32),
} }
structure! { PhysicalDeviceZeroInitializeDeviceMemoryFeaturesEXT<'a> "VkPhysicalDeviceZeroInitializeDeviceMemoryFeaturesEXT", Some(StructureType::PHYSICAL_DEVICE_ZERO_INITIALIZE_DEVICE_MEMORY_FEATURES_EXT), by(None, &["VK_EXT_zero_initialize_device_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    zero_initialize_device_memory: Bool = value("zeroInitializeDeviceMemory", Bool32),
} }
structure! { PhysicalDeviceZeroInitializeWorkgroupMemoryFeatures<'a> "VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeatures", Some(StructureType::PHYSICAL_DEVICE_ZERO_INITIALIZE_WORKGROUP_MEMORY_FEATURES), by(Some(3), &["VK_KHR_zero_initialize_workgroup_memory"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shader_zero_initialize_workgroup_memory: Bool = value("shaderZeroInitializeWorkgroupMemory", Bool32),
} }
structure! { PipelineBinaryCreateInfoKHR<'a> "VkPipelineBinaryCreateInfoKHR", Some(StructureType::PIPELINE_BINARY_CREATE_INFO_KHR), by(None, &["VK_KHR_pipeline_binary"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    keys_and_data_info: Pointer<'a, PipelineBinaryKeysAndDataKHR<'a>> = pointer("pKeysAndDataInfo", Struct(&PipelineBinaryKeysAndDataKHR)),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)),
    pipeline_create_info: Pointer<'a, PipelineCreateInfoKHR<'a>> = pointer("pPipelineCreateInfo", Struct(&PipelineCreateInfoKHR)),
} }
structure! { PipelineBinaryDataInfoKHR<'a> "VkPipelineBinaryDataInfoKHR", Some(StructureType::PIPELINE_BINARY_DATA_INFO_KHR), by(None, &["VK_KHR_pipeline_binary"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_binary: PipelineBinaryIdKHR = value("pipelineBinary", Handle(PipelineBinaryIdKHR::KIND)).required(),
} }
structure! { PipelineBinaryDataKHR<'a> "VkPipelineBinaryDataKHR", None, by(None, &["VK_KHR_pipeline_binary"]), {
    data_size: usize = value("dataSize", Size),
    data: Array<'a, u8> = array("pData", U8, InField(0)).required(),
} }
structure! { PipelineBinaryHandlesInfoKHR<'a> "VkPipelineBinaryHandlesInfoKHR", Some(StructureType::PIPELINE_BINARY_HANDLES_INFO_KHR), by(None, &["VK_KHR_pipeline_binary"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_binary_count: u32 = value("pipelineBinaryCount", U32),
    pipeline_binaries: Array<'a, PipelineBinaryIdKHR> = array("pPipelineBinaries", Handle(PipelineBinaryIdKHR::KIND), InField(2)),
} }
structure! { PipelineBinaryInfoKHR<'a> "VkPipelineBinaryInfoKHR", Some(StructureType::PIPELINE_BINARY_INFO_KHR), by(None, &["VK_KHR_pipeline_binary"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    binary_count: u32 = value("binaryCount", U32),
    pipeline_binaries: Array<'a, PipelineBinaryIdKHR> = array("pPipelineBinaries", Handle(PipelineBinaryIdKHR::KIND), InField(2)).required(),
} }
structure! { PipelineBinaryKeyKHR<'a> "VkPipelineBinaryKeyKHR", Some(StructureType::PIPELINE_BINARY_KEY_KHR), by(None, &["VK_KHR_pipeline_binary"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    key_size: u32 = value("keySize", U32),
    key: [u8; 32] = fixed("key", U8, 32, InField(2)),
} }
structure! { PipelineBinaryKeysAndDataKHR<'a> "VkPipelineBinaryKeysAndDataKHR", None, by(None, &["VK_KHR_pipeline_binary"]), {
    binary_count: u32 = value("binaryCount", U32),
    pipeline_binary_keys: Array<'a, PipelineBinaryKeyKHR<'a>> = array("pPipelineBinaryKeys", Struct(&PipelineBinaryKeyKHR), InField(0)).required(),
    pipeline_binary_data: Array<'a, PipelineBinaryDataKHR<'a>> = array("pPipelineBinaryData", Struct(&PipelineBinaryDataKHR), InField(0)).required(),
} }
structure! { PipelineCacheCreateInfo<'a> "VkPipelineCacheCreateInfo", Some(StructureType::PIPELINE_CACHE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineCacheCreateFlags = value("flags", Flags(PipelineCacheCreateFlags::names)),
    initial_data_size: usize = value("initialDataSize", Size),
    initial_data: Array<'a, u8> = array("pInitialData", U8, InField(3)).required(),
} }
structure! { PipelineCacheHeaderVersionDataGraphQCOM "VkPipelineCacheHeaderVersionDataGraphQCOM", None, by(None, &["VK_QCOM_data_graph_model"]), {
    header_size: u32 = value("headerSize", U32),
    header_version: PipelineCacheHeaderVersion = value("headerVersion", Enum(PipelineCacheHeaderVersion::names)),
    cache_type: DataGraphModelCacheTypeQCOM = value("cacheType", Enum(DataGraphModelCacheTypeQCOM::names)),
    cache_version: u32 = value("cacheVersion", U32),
    toolchain_version: [u32; 3] = fixed("toolchainVersion", U32, 3, Always(3)),
} }
structure! { PipelineCacheHeaderVersionOne "VkPipelineCacheHeaderVersionOne", None, by(Some(0), &[]), {
    header_size: u32 = value("headerSize", U32),
    header_version: PipelineCacheHeaderVersion = value("headerVersion", Enum(PipelineCacheHeaderVersion::names)),
    vendor_id: u32 = value("vendorID", U32),
    device_id: u32 = value("deviceID", U32),
    pipeline_cache_uuid: [u8; 16] = fixed("pipelineCacheUUID", U8, 16, Always(16)),
} }
structure! { PipelineColorBlendAdvancedStateCreateInfoEXT<'a> "VkPipelineColorBlendAdvancedStateCreateInfoEXT", Some(StructureType::PIPELINE_COLOR_BLEND_ADVANCED_STATE_CREATE_INFO_EXT), by(None, &["VK_EXT_blend_operation_advanced"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_premultiplied: Bool = value("srcPremultiplied", Bool32),
    dst_premultiplied: Bool = value("dstPremultiplied", Bool32),
    blend_overlap: BlendOverlapEXT = value("blendOverlap", Enum(BlendOverlapEXT::names)),
} }
structure! { PipelineColorBlendAttachmentState "VkPipelineColorBlendAttachmentState", None, by(Some(0), &[]), {
    blend_enable: Bool = value("blendEnable", Bool32),
    src_color_blend_factor: BlendFactor = value("srcColorBlendFactor", Enum(BlendFactor::names)),
    dst_color_blend_factor: BlendFactor = value("dstColorBlendFactor", Enum(BlendFactor::names)),
    color_blend_op: BlendOp = value("colorBlendOp", Enum(BlendOp::names)),
    src_alpha_blend_factor: BlendFactor = value("srcAlphaBlendFactor", Enum(BlendFactor::names)),
    dst_alpha_blend_factor: BlendFactor = value("dstAlphaBlendFactor", Enum(BlendFactor::names)),
    alpha_blend_op: BlendOp = value("alphaBlendOp", Enum(BlendOp::names)),
    color_write_mask: ColorComponentFlags = value("colorWriteMask", Flags(ColorComponentFlags::names)),
} }
structure! { PipelineColorBlendStateCreateInfo<'a> "VkPipelineColorBlendStateCreateInfo", Some(StructureType::PIPELINE_COLOR_BLEND_STATE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineColorBlendStateCreateFlags = value("flags", Flags(PipelineColorBlendStateCreateFlags::names)),
    logic_op_enable: Bool = value("logicOpEnable", Bool32),
    logic_op: LogicOp = value("logicOp", Enum(LogicOp::names)),
    attachment_count: u32 = value("attachmentCount", U32),
    attachments: Array<'a, PipelineColorBlendAttachmentState> = array("pAttachments", Struct(&PipelineColorBlendAttachmentState), InField(5)),
    blend_constants: [f32; 4] = fixed("blendConstants", F32, 4, Always(4)),
} }
structure! { PipelineColorWriteCreateInfoEXT<'a> "VkPipelineColorWriteCreateInfoEXT", Some(StructureType::PIPELINE_COLOR_WRITE_CREATE_INFO_EXT), by(None, &["VK_EXT_color_write_enable"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    attachment_count: u32 = value("attachmentCount", U32),
    color_write_enables: Array<'a, Bool> = array("pColorWriteEnables", Bool32, InField(2)).required(),
} }
structure! { PipelineCompilerControlCreateInfoAMD<'a> "VkPipelineCompilerControlCreateInfoAMD", Some(StructureType::PIPELINE_COMPILER_CONTROL_CREATE_INFO_AMD), by(None, &["VK_AMD_pipeline_compiler_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    compiler_control_flags: PipelineCompilerControlFlagsAMD = value("compilerControlFlags", Flags(PipelineCompilerControlFlagsAMD::names)),
} }
structure! { PipelineCoverageModulationStateCreateInfoNV<'a> "VkPipelineCoverageModulationStateCreateInfoNV", Some(StructureType::PIPELINE_COVERAGE_MODULATION_STATE_CREATE_INFO_NV), by(None, &["VK_NV_framebuffer_mixed_samples"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineCoverageModulationStateCreateFlagsNV = value("flags", Flags(PipelineCoverageModulationStateCreateFlagsNV::names)),
    coverage_modulation_mode: CoverageModulationModeNV = value("coverageModulationMode", Enum(CoverageModulationModeNV::names)),
    coverage_modulation_table_enable: Bool = value("coverageModulationTableEnable", Bool32),
    coverage_modulation_table_count: u32 = value("coverageModulationTableCount", U32),
    coverage_modulation_table: Array<'a, f32> = array("pCoverageModulationTable", F32, InField(5)),
} }
structure! { PipelineCoverageReductionStateCreateInfoNV<'a> "VkPipelineCoverageReductionStateCreateInfoNV", Some(StructureType::PIPELINE_COVERAGE_REDUCTION_STATE_CREATE_INFO_NV), by(None, &["VK_NV_coverage_reduction_mode"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineCoverageReductionStateCreateFlagsNV = value("flags", Flags(PipelineCoverageReductionStateCreateFlagsNV::names)),
    coverage_reduction_mode: CoverageReductionModeNV = value("coverageReductionMode", Enum(CoverageReductionModeNV::names)),
} }
structure! { PipelineCoverageToColorStateCreateInfoNV<'a> "VkPipelineCoverageToColorStateCreateInfoNV", Some(StructureType::PIPELINE_COVERAGE_TO_COLOR_STATE_CREATE_INFO_NV), by(None, &["VK_NV_fragment_coverage_to_color"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineCoverageToColorStateCreateFlagsNV = value("flags", Flags(PipelineCoverageToColorStateCreateFlagsNV::names)),
    coverage_to_color_enable: Bool = value("coverageToColorEnable", Bool32),
    coverage_to_color_location: u32 = value("coverageToColorLocation", U32),
} }
structure! { PipelineCreateFlags2CreateInfo<'a> "VkPipelineCreateFlags2CreateInfo", Some(StructureType::PIPELINE_CREATE_FLAGS_2_CREATE_INFO), by(Some(4), &["VK_KHR_extended_flags", "VK_KHR_maintenance5"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineCreateFlags2 = value("flags", Flags64(PipelineCreateFlags2::names)),
} }
structure! { PipelineCreateInfoKHR<'a> "VkPipelineCreateInfoKHR", Some(StructureType::PIPELINE_CREATE_INFO_KHR), by(None, &["VK_KHR_pipeline_binary"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
} }
structure! { PipelineCreationFeedback "VkPipelineCreationFeedback", None, by(Some(3), &["VK_EXT_pipeline_creation_feedback"]), {
    flags: PipelineCreationFeedbackFlags = value("flags", Flags(PipelineCreationFeedbackFlags::names)),
    duration: u64 = value("duration", U64),
} }
structure! { PipelineCreationFeedbackCreateInfo<'a> "VkPipelineCreationFeedbackCreateInfo", Some(StructureType::PIPELINE_CREATION_FEEDBACK_CREATE_INFO), by(Some(3), &["VK_EXT_pipeline_creation_feedback"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_creation_feedback: Pointer<'a, PipelineCreationFeedback> = pointer("pPipelineCreationFeedback", Struct(&PipelineCreationFeedback)).required(),
    pipeline_stage_creation_feedback_count: u32 = value("pipelineStageCreationFeedbackCount", U32),
    pipeline_stage_creation_feedbacks: Array<'a, PipelineCreationFeedback> = array("pPipelineStageCreationFeedbacks", Struct(&PipelineCreationFeedback), InField(3)).required(),
} }
structure! { PipelineDepthStencilStateCreateInfo<'a> "VkPipelineDepthStencilStateCreateInfo", Some(StructureType::PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineDepthStencilStateCreateFlags = value("flags", Flags(PipelineDepthStencilStateCreateFlags::names)),
    depth_test_enable: Bool = value("depthTestEnable", Bool32),
    depth_write_enable: Bool = value("depthWriteEnable", Bool32),
    depth_compare_op: CompareOp = value("depthCompareOp", Enum(CompareOp::names)),
    depth_bounds_test_enable: Bool = value("depthBoundsTestEnable", Bool32),
    stencil_test_enable: Bool = value("stencilTestEnable", Bool32),
    front: StencilOpState = value("front", Struct(&StencilOpState)),
    back: StencilOpState = value("back", Struct(&StencilOpState)),
    min_depth_bounds: f32 = value("minDepthBounds", F32),
    max_depth_bounds: f32 = value("maxDepthBounds", F32),
} }
structure! { PipelineDiscardRectangleStateCreateInfoEXT<'a> "VkPipelineDiscardRectangleStateCreateInfoEXT", Some(StructureType::PIPELINE_DISCARD_RECTANGLE_STATE_CREATE_INFO_EXT), by(None, &["VK_EXT_discard_rectangles"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineDiscardRectangleStateCreateFlagsEXT = value("flags", Flags(PipelineDiscardRectangleStateCreateFlagsEXT::names)),
    discard_rectangle_mode: DiscardRectangleModeEXT = value("discardRectangleMode", Enum(DiscardRectangleModeEXT::names)),
    discard_rectangle_count: u32 = value("discardRectangleCount", U32),
    discard_rectangles: Array<'a, Rect2D> = array("pDiscardRectangles", Struct(&Rect2D), InField(4)),
} }
structure! { PipelineDynamicStateCreateInfo<'a> "VkPipelineDynamicStateCreateInfo", Some(StructureType::PIPELINE_DYNAMIC_STATE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineDynamicStateCreateFlags = value("flags", Flags(PipelineDynamicStateCreateFlags::names)),
    dynamic_state_count: u32 = value("dynamicStateCount", U32),
    dynamic_states: Array<'a, DynamicState> = array("pDynamicStates", Enum(DynamicState::names), InField(3)).required(),
} }
structure! { PipelineExecutableInfoKHR<'a> "VkPipelineExecutableInfoKHR", Some(StructureType::PIPELINE_EXECUTABLE_INFO_KHR), by(None, &["VK_KHR_pipeline_executable_properties"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)).required(),
    executable_index: u32 = value("executableIndex", U32),
} }
structure! { PipelineExecutableInternalRepresentationKHR<'a> "VkPipelineExecutableInternalRepresentationKHR", Some(StructureType::PIPELINE_EXECUTABLE_INTERNAL_REPRESENTATION_KHR), by(None, &["VK_KHR_pipeline_executable_properties"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    name: [u8; 256] = fixed("name", Char, 256, Always(256)),
    description: [u8; 256] = fixed("description", Char, 256, Always(256)),
    is_text: Bool = value("isText", Bool32),
    data_size: usize = value("dataSize", Size),
    data: Array<'a, u8> = array("pData", U8, InField(5)),
} }
structure! { PipelineExecutablePropertiesKHR<'a> "VkPipelineExecutablePropertiesKHR", Some(StructureType::PIPELINE_EXECUTABLE_PROPERTIES_KHR), by(None, &["VK_KHR_pipeline_executable_properties"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stages: ShaderStageFlags = value("stages", Flags(ShaderStageFlags::names)),
    name: [u8; 256] = fixed("name", Char, 256, Always(256)),
    description: [u8; 256] = fixed("description", Char, 256, Always(256)),
    subgroup_size: u32 = value("subgroupSize", U32),
} }
structure! { PipelineExecutableStatisticKHR<'a> "VkPipelineExecutableStatisticKHR", Some(StructureType::PIPELINE_EXECUTABLE_STATISTIC_KHR), by(None, &["VK_KHR_pipeline_executable_properties"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    name: [u8; 256] = fixed("name", Char, 256, Always(256)),
    description: [u8; 256] = fixed("description", Char, 256, Always(256)),
    format: PipelineExecutableStatisticFormatKHR = value("format", Enum(PipelineExecutableStatisticFormatKHR::names)),
    value: PipelineExecutableStatisticValueKHR = value("value", Selected(&PipelineExecutableStatisticValueKHR, 4)),
} }
alternatives! { PipelineExecutableStatisticValueKHR "VkPipelineExecutableStatisticValueKHR" {
    b32: Bool = value("b32", Bool32) => [PipelineExecutableStatisticFormatKHR::BOOL32_KHR],
    i64: i64 = value("i64", I64) => [PipelineExecutableStatisticFormatKHR::INT64_KHR],
    u64: u64 = value("u64", U64) => [PipelineExecutableStatisticFormatKHR::UINT64_KHR],
    f64: f64 = value("f64", F64) => [PipelineExecutableStatisticFormatKHR::FLOAT64_KHR],
} }
structure! { PipelineFragmentDensityMapLayeredCreateInfoVALVE<'a> "VkPipelineFragmentDensityMapLayeredCreateInfoVALVE", Some(StructureType::PIPELINE_FRAGMENT_DENSITY_MAP_LAYERED_CREATE_INFO_VALVE), by(None, &["VK_VALVE_fragment_density_map_layered"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_fragment_density_map_layers: u32 = value("maxFragmentDensityMapLayers", U32),
} }
structure! { PipelineFragmentShadingRateEnumStateCreateInfoNV<'a> "VkPipelineFragmentShadingRateEnumStateCreateInfoNV", Some(StructureType::PIPELINE_FRAGMENT_SHADING_RATE_ENUM_STATE_CREATE_INFO_NV), by(None, &["VK_NV_fragment_shading_rate_enums"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shading_rate_type: FragmentShadingRateTypeNV = value("shadingRateType", Enum(FragmentShadingRateTypeNV::names)),
    shading_rate: FragmentShadingRateNV = value("shadingRate", Enum(FragmentShadingRateNV::names)),
    combiner_ops: [FragmentShadingRateCombinerOpKHR; 2] = fixed("combinerOps", Enum(FragmentShadingRateCombinerOpKHR::names), 2, Always(2)),
} }
structure! { PipelineFragmentShadingRateStateCreateInfoKHR<'a> "VkPipelineFragmentShadingRateStateCreateInfoKHR", Some(StructureType::PIPELINE_FRAGMENT_SHADING_RATE_STATE_CREATE_INFO_KHR), by(None, &["VK_KHR_fragment_shading_rate"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    fragment_size: Extent2D = value("fragmentSize", Struct(&Extent2D)),
    combiner_ops: [FragmentShadingRateCombinerOpKHR; 2] = fixed("combinerOps", Enum(FragmentShadingRateCombinerOpKHR::names), 2, Always(2)),
} }
structure! { PipelineIndirectDeviceAddressInfoNV<'a> "VkPipelineIndirectDeviceAddressInfoNV", Some(StructureType::PIPELINE_INDIRECT_DEVICE_ADDRESS_INFO_NV), by(None, &["VK_NV_device_generated_commands_compute"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_bind_point: PipelineBindPoint = value("pipelineBindPoint", Enum(PipelineBindPoint::names)),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)).required(),
} }
structure! { PipelineInfoKHR<'a> "VkPipelineInfoKHR", Some(StructureType::PIPELINE_INFO_KHR), by(None, &["VK_EXT_pipeline_properties", "VK_KHR_pipeline_executable_properties"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)).required(),
} }
structure! { PipelineInputAssemblyStateCreateInfo<'a> "VkPipelineInputAssemblyStateCreateInfo", Some(StructureType::PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineInputAssemblyStateCreateFlags = value("flags", Flags(PipelineInputAssemblyStateCreateFlags::names)),
    topology: PrimitiveTopology = value("topology", Enum(PrimitiveTopology::names)),
    primitive_restart_enable: Bool = value("primitiveRestartEnable", Bool32),
} }
structure! { PipelineLayoutCreateInfo<'a> "VkPipelineLayoutCreateInfo", Some(StructureType::PIPELINE_LAYOUT_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineLayoutCreateFlags = value("flags", Flags(PipelineLayoutCreateFlags::names)),
    set_layout_count: u32 = value("setLayoutCount", U32),
    set_layouts: Array<'a, DescriptorSetLayoutId> = array("pSetLayouts", Handle(DescriptorSetLayoutId::KIND), InField(3)).required(),
    push_constant_range_count: u32 = value("pushConstantRangeCount", U32),
    push_constant_ranges: Array<'a, PushConstantRange> = array("pPushConstantRanges", Struct(&PushConstantRange), InField(5)).required(),
} }
structure! { PipelineLibraryCreateInfoKHR<'a> "VkPipelineLibraryCreateInfoKHR", Some(StructureType::PIPELINE_LIBRARY_CREATE_INFO_KHR), by(None, &["VK_KHR_pipeline_library"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    library_count: u32 = value("libraryCount", U32),
    libraries: Array<'a, PipelineId> = array("pLibraries", Handle(PipelineId::KIND), InField(2)).required(),
} }
structure! { PipelineMultisampleStateCreateInfo<'a> "VkPipelineMultisampleStateCreateInfo", Some(StructureType::PIPELINE_MULTISAMPLE_STATE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineMultisampleStateCreateFlags = value("flags", Flags(PipelineMultisampleStateCreateFlags::names)),
    rasterization_samples: SampleCountFlags = value("rasterizationSamples", Enum(SampleCountFlags::names)),
    sample_shading_enable: Bool = value("sampleShadingEnable", Bool32),
    min_sample_shading: f32 = value("minSampleShading", F32),
    sample_mask: Array<'a, u32> = array("pSampleMask", U32, WordsForBits(3)),
    alpha_to_coverage_enable: Bool = value("alphaToCoverageEnable", Bool32),
    alpha_to_one_enable: Bool = value("alphaToOneEnable", Bool32),
} }
structure! { PipelinePropertiesIdentifierEXT<'a> "VkPipelinePropertiesIdentifierEXT", Some(StructureType::PIPELINE_PROPERTIES_IDENTIFIER_EXT), by(None, &["VK_EXT_pipeline_properties"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline_identifier: [u8; 16] = fixed("pipelineIdentifier", U8, 16, Always(16)),
} }
structure! { PipelineRasterizationConservativeStateCreateInfoEXT<'a> "VkPipelineRasterizationConservativeStateCreateInfoEXT", Some(StructureType::PIPELINE_RASTERIZATION_CONSERVATIVE_STATE_CREATE_INFO_EXT), by(None, &["VK_EXT_conservative_rasterization"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineRasterizationConservativeStateCreateFlagsEXT = value("flags", Flags(PipelineRasterizationConservativeStateCreateFlagsEXT::names)),
    conservative_rasterization_mode: ConservativeRasterizationModeEXT = value("conservativeRasterizationMode", Enum(ConservativeRasterizationModeEXT::names)),
    extra_primitive_overestimation_size: f32 = value("extraPrimitiveOverestimationSize", F32),
} }
structure! { PipelineRasterizationDepthClipStateCreateInfoEXT<'a> "VkPipelineRasterizationDepthClipStateCreateInfoEXT", Some(StructureType::PIPELINE_RASTERIZATION_DEPTH_CLIP_STATE_CREATE_INFO_EXT), by(None, &["VK_EXT_depth_clip_enable"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineRasterizationDepthClipStateCreateFlagsEXT = value("flags", Flags(PipelineRasterizationDepthClipStateCreateFlagsEXT::names)),
    depth_clip_enable: Bool = value("depthClipEnable", Bool32),
} }
structure! { PipelineRasterizationLineStateCreateInfo<'a> "VkPipelineRasterizationLineStateCreateInfo", Some(StructureType::PIPELINE_RASTERIZATION_LINE_STATE_CREATE_INFO), by(Some(4), &["VK_EXT_line_rasterization", "VK_KHR_line_rasterization"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    line_rasterization_mode: LineRasterizationMode = value("lineRasterizationMode", Enum(LineRasterizationMode::names)),
    stippled_line_enable: Bool = value("stippledLineEnable", Bool32),
    line_stipple_factor: u32 = value("lineStippleFactor", U32),
    line_stipple_pattern: u16 = value("lineStipplePattern", U16),
} }
structure! { PipelineRasterizationProvokingVertexStateCreateInfoEXT<'a> "VkPipelineRasterizationProvokingVertexStateCreateInfoEXT", Some(StructureType::PIPELINE_RASTERIZATION_PROVOKING_VERTEX_STATE_CREATE_INFO_EXT), by(None, &["VK_EXT_provoking_vertex"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    provoking_vertex_mode: ProvokingVertexModeEXT = value("provokingVertexMode", Enum(ProvokingVertexModeEXT::names)),
} }
structure! { PipelineRasterizationStateCreateInfo<'a> "VkPipelineRasterizationStateCreateInfo", Some(StructureType::PIPELINE_RASTERIZATION_STATE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineRasterizationStateCreateFlags = value("flags", Flags(PipelineRasterizationStateCreateFlags::names)),
    depth_clamp_enable: Bool = value("depthClampEnable", Bool32),
    rasterizer_discard_enable: Bool = value("rasterizerDiscardEnable", Bool32),
    polygon_mode: PolygonMode = value("polygonMode", Enum(PolygonMode::names)),
    cull_mode: CullModeFlags = value("cullMode", Flags(CullModeFlags::names)),
    front_face: FrontFace = value("frontFace", Enum(FrontFace::names)),
    depth_bias_enable: Bool = value("depthBiasEnable", Bool32),
    depth_bias_constant_factor: f32 = value("depthBiasConstantFactor", F32),
    depth_bias_clamp: f32 = value("depthBiasClamp", F32),
    depth_bias_slope_factor: f32 = value("depthBiasSlopeFactor", F32),
    line_width: f32 = value("lineWidth", F32),
} }
structure! { PipelineRasterizationStateRasterizationOrderAMD<'a> "VkPipelineRasterizationStateRasterizationOrderAMD", Some(StructureType::PIPELINE_RASTERIZATION_STATE_RASTERIZATION_ORDER_AMD), by(None, &["VK_AMD_rasterization_order"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    rasterization_order: RasterizationOrderAMD = value("rasterizationOrder", Enum(RasterizationOrderAMD::names)),
} }
structure! { PipelineRasterizationStateStreamCreateInfoEXT<'a> "VkPipelineRasterizationStateStreamCreateInfoEXT", Some(StructureType::PIPELINE_RASTERIZATION_STATE_STREAM_CREATE_INFO_EXT), by(None, &["VK_EXT_transform_feedback"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineRasterizationStateStreamCreateFlagsEXT = value("flags", Flags(PipelineRasterizationStateStreamCreateFlagsEXT::names)),
    rasterization_stream: u32 = value("rasterizationStream", U32),
} }
structure! { PipelineRenderingCreateInfo<'a> "VkPipelineRenderingCreateInfo", Some(StructureType::PIPELINE_RENDERING_CREATE_INFO), by(Some(3), &["VK_KHR_dynamic_rendering"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    view_mask: u32 = value("viewMask", U32),
    color_attachment_count: u32 = value("colorAttachmentCount", U32),
    color_attachment_formats: Array<'a, Format> = array("pColorAttachmentFormats", Enum(Format::names), InField(3)),
    depth_attachment_format: Format = value("depthAttachmentFormat", Enum(Format::names)),
    stencil_attachment_format: Format = value("stencilAttachmentFormat", Enum(Format::names)),
} }
structure! { PipelineRepresentativeFragmentTestStateCreateInfoNV<'a> "VkPipelineRepresentativeFragmentTestStateCreateInfoNV", Some(StructureType::PIPELINE_REPRESENTATIVE_FRAGMENT_TEST_STATE_CREATE_INFO_NV), by(None, &["VK_NV_representative_fragment_test"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    representative_fragment_test_enable: Bool = value("representativeFragmentTestEnable", Bool32),
} }
structure! { PipelineRobustnessCreateInfo<'a> "VkPipelineRobustnessCreateInfo", Some(StructureType::PIPELINE_ROBUSTNESS_CREATE_INFO), by(Some(4), &["VK_EXT_pipeline_robustness"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    storage_buffers: PipelineRobustnessBufferBehavior = value("storageBuffers", Enum(PipelineRobustnessBufferBehavior::names)),
    uniform_buffers: PipelineRobustnessBufferBehavior = value("uniformBuffers", Enum(PipelineRobustnessBufferBehavior::names)),
    vertex_inputs: PipelineRobustnessBufferBehavior = value("vertexInputs", Enum(PipelineRobustnessBufferBehavior::names)),
    images: PipelineRobustnessImageBehavior = value("images", Enum(PipelineRobustnessImageBehavior::names)),
} }
structure! { PipelineSampleLocationsStateCreateInfoEXT<'a> "VkPipelineSampleLocationsStateCreateInfoEXT", Some(StructureType::PIPELINE_SAMPLE_LOCATIONS_STATE_CREATE_INFO_EXT), by(None, &["VK_EXT_sample_locations"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    sample_locations_enable: Bool = value("sampleLocationsEnable", Bool32),
    sample_locations_info: SampleLocationsInfoEXT<'a> = value("sampleLocationsInfo", Struct(&SampleLocationsInfoEXT)),
} }
structure! { PipelineShaderStageCreateInfo<'a> "VkPipelineShaderStageCreateInfo", Some(StructureType::PIPELINE_SHADER_STAGE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineShaderStageCreateFlags = value("flags", Flags(PipelineShaderStageCreateFlags::names)),
    stage: ShaderStageFlags = value("stage", Enum(ShaderStageFlags::names)),
    module: ShaderModuleId = value("module", Handle(ShaderModuleId::KIND)),
    name: Text<'a> = value("pName", CString).required(),
    specialization_info: Pointer<'a, SpecializationInfo<'a>> = pointer("pSpecializationInfo", Struct(&SpecializationInfo)),
} }
structure! { PipelineShaderStageModuleIdentifierCreateInfoEXT<'a> "VkPipelineShaderStageModuleIdentifierCreateInfoEXT", Some(StructureType::PIPELINE_SHADER_STAGE_MODULE_IDENTIFIER_CREATE_INFO_EXT), by(None, &["VK_EXT_shader_module_identifier"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    identifier_size: u32 = value("identifierSize", U32),
    identifier: Array<'a, u8> = array("pIdentifier", U8, InField(2)).required(),
} }
structure! { PipelineShaderStageNodeCreateInfoAMDX<'a> "VkPipelineShaderStageNodeCreateInfoAMDX", Some(StructureType::PIPELINE_SHADER_STAGE_NODE_CREATE_INFO_AMDX), by(None, &["VK_AMDX_shader_enqueue"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    name: Text<'a> = value("pName", CString),
    index: u32 = value("index", U32),
} }
structure! { PipelineShaderStageRequiredSubgroupSizeCreateInfo<'a> "VkPipelineShaderStageRequiredSubgroupSizeCreateInfo", Some(StructureType::PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO), by(Some(3), &["VK_EXT_shader_object", "VK_EXT_subgroup_size_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    required_subgroup_size: u32 = value("requiredSubgroupSize", U32),
} }
structure! { PipelineTessellationDomainOriginStateCreateInfo<'a> "VkPipelineTessellationDomainOriginStateCreateInfo", Some(StructureType::PIPELINE_TESSELLATION_DOMAIN_ORIGIN_STATE_CREATE_INFO), by(Some(1), &["VK_KHR_maintenance2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    domain_origin: TessellationDomainOrigin = value("domainOrigin", Enum(TessellationDomainOrigin::names)),
} }
structure! { PipelineTessellationStateCreateInfo<'a> "VkPipelineTessellationStateCreateInfo", Some(StructureType::PIPELINE_TESSELLATION_STATE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineTessellationStateCreateFlags = value("flags", Flags(PipelineTessellationStateCreateFlags::names)),
    patch_control_points: u32 = value("patchControlPoints", U32),
} }
structure! { PipelineVertexInputDivisorStateCreateInfo<'a> "VkPipelineVertexInputDivisorStateCreateInfo", Some(StructureType::PIPELINE_VERTEX_INPUT_DIVISOR_STATE_CREATE_INFO), by(Some(4), &["VK_EXT_vertex_attribute_divisor", "VK_KHR_vertex_attribute_divisor"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    vertex_binding_divisor_count: u32 = value("vertexBindingDivisorCount", U32),
    vertex_binding_divisors: Array<'a, VertexInputBindingDivisorDescription> = array("pVertexBindingDivisors", Struct(&VertexInputBindingDivisorDescription), InField(2)).required(),
} }
structure! { PipelineVertexInputStateCreateInfo<'a> "VkPipelineVertexInputStateCreateInfo", Some(StructureType::PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineVertexInputStateCreateFlags = value("flags", Flags(PipelineVertexInputStateCreateFlags::names)),
    vertex_binding_description_count: u32 = value("vertexBindingDescriptionCount", U32),
    vertex_binding_descriptions: Array<'a, VertexInputBindingDescription> = array("pVertexBindingDescriptions", Struct(&VertexInputBindingDescription), InField(3)).required(),
    vertex_attribute_description_count: u32 = value("vertexAttributeDescriptionCount", U32),
    vertex_attribute_descriptions: Array<'a, VertexInputAttributeDescription> = array("pVertexAttributeDescriptions", Struct(&VertexInputAttributeDescription), InField(5)).required(),
} }
structure! { PipelineViewportCoarseSampleOrderStateCreateInfoNV<'a> "VkPipelineViewportCoarseSampleOrderStateCreateInfoNV", Some(StructureType::PIPELINE_VIEWPORT_COARSE_SAMPLE_ORDER_STATE_CREATE_INFO_NV), by(None, &["VK_NV_shading_rate_image"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    sample_order_type: CoarseSampleOrderTypeNV = value("sampleOrderType", Enum(CoarseSampleOrderTypeNV::names)),
    custom_sample_order_count: u32 = value("customSampleOrderCount", U32),
    custom_sample_orders: Array<'a, CoarseSampleOrderCustomNV<'a>> = array("pCustomSampleOrders", Struct(&CoarseSampleOrderCustomNV), InField(3)).required(),
} }
structure! { PipelineViewportDepthClampControlCreateInfoEXT<'a> "VkPipelineViewportDepthClampControlCreateInfoEXT", Some(StructureType::PIPELINE_VIEWPORT_DEPTH_CLAMP_CONTROL_CREATE_INFO_EXT), by(None, &["VK_EXT_depth_clamp_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    depth_clamp_mode: DepthClampModeEXT = value("depthClampMode", Enum(DepthClampModeEXT::names)),
    depth_clamp_range: Pointer<'a, DepthClampRangeEXT> = pointer("pDepthClampRange", Struct(&DepthClampRangeEXT)),
} }
structure! { PipelineViewportDepthClipControlCreateInfoEXT<'a> "VkPipelineViewportDepthClipControlCreateInfoEXT", Some(StructureType::PIPELINE_VIEWPORT_DEPTH_CLIP_CONTROL_CREATE_INFO_EXT), by(None, &["VK_EXT_depth_clip_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    negative_one_to_one: Bool = value("negativeOneToOne", Bool32),
} }
structure! { PipelineViewportExclusiveScissorStateCreateInfoNV<'a> "VkPipelineViewportExclusiveScissorStateCreateInfoNV", Some(StructureType::PIPELINE_VIEWPORT_EXCLUSIVE_SCISSOR_STATE_CREATE_INFO_NV), by(None, &["VK_NV_scissor_exclusive"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    exclusive_scissor_count: u32 = value("exclusiveScissorCount", U32),
    exclusive_scissors: Array<'a, Rect2D> = array("pExclusiveScissors", Struct(&Rect2D), InField(2)),
} }
structure! { PipelineViewportShadingRateImageStateCreateInfoNV<'a> "VkPipelineViewportShadingRateImageStateCreateInfoNV", Some(StructureType::PIPELINE_VIEWPORT_SHADING_RATE_IMAGE_STATE_CREATE_INFO_NV), by(None, &["VK_NV_shading_rate_image"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shading_rate_image_enable: Bool = value("shadingRateImageEnable", Bool32),
    viewport_count: u32 = value("viewportCount", U32),
    shading_rate_palettes: Array<'a, ShadingRatePaletteNV<'a>> = array("pShadingRatePalettes", Struct(&ShadingRatePaletteNV), InField(3)),
} }
structure! { PipelineViewportStateCreateInfo<'a> "VkPipelineViewportStateCreateInfo", Some(StructureType::PIPELINE_VIEWPORT_STATE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineViewportStateCreateFlags = value("flags", Flags(PipelineViewportStateCreateFlags::names)),
    viewport_count: u32 = value("viewportCount", U32),
    viewports: Array<'a, Viewport> = array("pViewports", Struct(&Viewport), InField(3)),
    scissor_count: u32 = value("scissorCount", U32),
    scissors: Array<'a, Rect2D> = array("pScissors", Struct(&Rect2D), InField(5)),
} }
structure! { PipelineViewportSwizzleStateCreateInfoNV<'a> "VkPipelineViewportSwizzleStateCreateInfoNV", Some(StructureType::PIPELINE_VIEWPORT_SWIZZLE_STATE_CREATE_INFO_NV), by(None, &["VK_NV_viewport_swizzle"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineViewportSwizzleStateCreateFlagsNV = value("flags", Flags(PipelineViewportSwizzleStateCreateFlagsNV::names)),
    viewport_count: u32 = value("viewportCount", U32),
    viewport_swizzles: Array<'a, ViewportSwizzleNV> = array("pViewportSwizzles", Struct(&ViewportSwizzleNV), InField(3)).required(),
} }
structure! { PipelineViewportWScalingStateCreateInfoNV<'a> "VkPipelineViewportWScalingStateCreateInfoNV", Some(StructureType::PIPELINE_VIEWPORT_W_SCALING_STATE_CREATE_INFO_NV), by(None, &["VK_NV_clip_space_w_scaling"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    viewport_w_scaling_enable: Bool = value("viewportWScalingEnable", Bool32),
    viewport_count: u32 = value("viewportCount", U32),
    viewport_w_scalings: Array<'a, ViewportWScalingNV> = array("pViewportWScalings", Struct(&ViewportWScalingNV), InField(3)),
} }
structure! { PresentFrameTokenGGP<'a> "VkPresentFrameTokenGGP", Some(StructureType::PRESENT_FRAME_TOKEN_GGP), by(None, &["VK_GGP_frame_token"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    frame_token: u64 = value("frameToken", U64),
} }
structure! { PresentId2KHR<'a> "VkPresentId2KHR", Some(StructureType::PRESENT_ID_2_KHR), by(None, &["VK_KHR_present_id2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    swapchain_count: u32 = value("swapchainCount", U32),
    present_ids: Array<'a, u64> = array("pPresentIds", U64, InField(2)),
} }
structure! { PresentIdKHR<'a> "VkPresentIdKHR", Some(StructureType::PRESENT_ID_KHR), by(None, &["VK_KHR_present_id"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    swapchain_count: u32 = value("swapchainCount", U32),
    present_ids: Array<'a, u64> = array("pPresentIds", U64, InField(2)),
} }
structure! { PresentInfoKHR<'a> "VkPresentInfoKHR", Some(StructureType::PRESENT_INFO_KHR), by(None, &["VK_KHR_swapchain"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    wait_semaphore_count: u32 = value("waitSemaphoreCount", U32),
    wait_semaphores: Array<'a, SemaphoreId> = array("pWaitSemaphores", Handle(SemaphoreId::KIND), InField(2)).required(),
    swapchain_count: u32 = value("swapchainCount", U32),
    swapchains: Array<'a, SwapchainIdKHR> = array("pSwapchains", Handle(SwapchainIdKHR::KIND), InField(4)).required(),
    image_indices: Array<'a, u32> = array("pImageIndices", U32, InField(4)).required(),
    results: Array<'a, Result> = array("pResults", Enum(Result::names), InField(4)),
} }
structure! { PresentRegionKHR<'a> "VkPresentRegionKHR", None, by(None, &["VK_KHR_incremental_present"]), {
    rectangle_count: u32 = value("rectangleCount", U32),
    rectangles: Array<'a, RectLayerKHR> = array("pRectangles", Struct(&RectLayerKHR), InField(0)),
} }
structure! { PresentRegionsKHR<'a> "VkPresentRegionsKHR", Some(StructureType::PRESENT_REGIONS_KHR), by(None, &["VK_KHR_incremental_present"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    swapchain_count: u32 = value("swapchainCount", U32),
    regions: Array<'a, PresentRegionKHR<'a>> = array("pRegions", Struct(&PresentRegionKHR), InField(2)),
} }
structure! { PresentStageTimeEXT "VkPresentStageTimeEXT", None, by(None, &["VK_EXT_present_timing"]), {
    stage: PresentStageFlagsEXT = value("stage", Flags(PresentStageFlagsEXT::names)),
    time: u64 = value("time", U64),
} }
structure! { PresentTimeGOOGLE "VkPresentTimeGOOGLE", None, by(None, &["VK_GOOGLE_display_timing"]), {
    present_id: u32 = value("presentID", U32),
    desired_present_time: u64 = value("desiredPresentTime", U64),
} }
structure! { PresentTimesInfoGOOGLE<'a> "VkPresentTimesInfoGOOGLE", Some(StructureType::PRESENT_TIMES_INFO_GOOGLE), by(None, &["VK_GOOGLE_display_timing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    swapchain_count: u32 = value("swapchainCount", U32),
    times: Array<'a, PresentTimeGOOGLE> = array("pTimes", Struct(&PresentTimeGOOGLE), InField(2)),
} }
structure! { PresentTimingInfoEXT<'a> "VkPresentTimingInfoEXT", Some(StructureType::PRESENT_TIMING_INFO_EXT), by(None, &["VK_EXT_present_timing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PresentTimingInfoFlagsEXT = value("flags", Flags(PresentTimingInfoFlagsEXT::names)),
    target_time: u64 = value("targetTime", U64),
    time_domain_id: u64 = value("timeDomainId", U64),
    present_stage_queries: PresentStageFlagsEXT = value("presentStageQueries", Flags(PresentStageFlagsEXT::names)),
    target_time_domain_present_stage: PresentStageFlagsEXT = value("targetTimeDomainPresentStage", Flags(PresentStageFlagsEXT::names)),
} }
structure! { PresentTimingSurfaceCapabilitiesEXT<'a> "VkPresentTimingSurfaceCapabilitiesEXT", Some(StructureType::PRESENT_TIMING_SURFACE_CAPABILITIES_EXT), by(None, &["VK_EXT_present_timing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_timing_supported: Bool = value("presentTimingSupported", Bool32),
    present_at_absolute_time_supported: Bool = value("presentAtAbsoluteTimeSupported", Bool32),
    present_at_relative_time_supported: Bool = value("presentAtRelativeTimeSupported", Bool32),
    present_stage_queries: PresentStageFlagsEXT = value("presentStageQueries", Flags(PresentStageFlagsEXT::names)),
} }
structure! { PresentTimingsInfoEXT<'a> "VkPresentTimingsInfoEXT", Some(StructureType::PRESENT_TIMINGS_INFO_EXT), by(None, &["VK_EXT_present_timing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    swapchain_count: u32 = value("swapchainCount", U32),
    timing_infos: Array<'a, PresentTimingInfoEXT<'a>> = array("pTimingInfos", Struct(&PresentTimingInfoEXT), InField(2)),
} }
structure! { PresentWait2InfoKHR<'a> "VkPresentWait2InfoKHR", Some(StructureType::PRESENT_WAIT_2_INFO_KHR), by(None, &["VK_KHR_present_wait2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_id: u64 = value("presentId", U64),
    timeout: u64 = value("timeout", U64),
} }
structure! { PrivateDataSlotCreateInfo<'a> "VkPrivateDataSlotCreateInfo", Some(StructureType::PRIVATE_DATA_SLOT_CREATE_INFO), by(Some(3), &["VK_EXT_private_data"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PrivateDataSlotCreateFlags = value("flags", Flags(PrivateDataSlotCreateFlags::names)),
} }
structure! { ProtectedSubmitInfo<'a> "VkProtectedSubmitInfo", Some(StructureType::PROTECTED_SUBMIT_INFO), by(Some(1), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    protected_submit: Bool = value("protectedSubmit", Bool32),
} }
structure! { PushConstantBankInfoNV<'a> "VkPushConstantBankInfoNV", Some(StructureType::PUSH_CONSTANT_BANK_INFO_NV), by(None, &["VK_NV_push_constant_bank"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    bank: u32 = value("bank", U32),
} }
structure! { PushConstantRange "VkPushConstantRange", None, by(Some(0), &[]), {
    stage_flags: ShaderStageFlags = value("stageFlags", Flags(ShaderStageFlags::names)),
    offset: u32 = value("offset", U32),
    size: u32 = value("size", U32),
} }
structure! { PushConstantsInfo<'a> "VkPushConstantsInfo", Some(StructureType::PUSH_CONSTANTS_INFO), by(Some(4), &["VK_KHR_maintenance6"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)),
    stage_flags: ShaderStageFlags = value("stageFlags", Flags(ShaderStageFlags::names)),
    offset: u32 = value("offset", U32),
    size: u32 = value("size", U32),
    values: Array<'a, u8> = array("pValues", U8, InField(5)).required(),
} }
structure! { PushDataInfoEXT<'a> "VkPushDataInfoEXT", Some(StructureType::PUSH_DATA_INFO_EXT), by(None, &["VK_EXT_descriptor_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    offset: u32 = value("offset", U32),
    data: HostAddressRangeConstEXT<'a> = value("data", Struct(&HostAddressRangeConstEXT)),
} }
structure! { PushDescriptorSetInfo<'a> "VkPushDescriptorSetInfo", Some(StructureType::PUSH_DESCRIPTOR_SET_INFO), by(Some(4), &["VK_KHR_maintenance6"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stage_flags: ShaderStageFlags = value("stageFlags", Flags(ShaderStageFlags::names)),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)),
    set: u32 = value("set", U32),
    descriptor_write_count: u32 = value("descriptorWriteCount", U32),
    descriptor_writes: Array<'a, WriteDescriptorSet<'a>> = array("pDescriptorWrites", Struct(&WriteDescriptorSet), InField(5)).required(),
} }
structure! { PushDescriptorSetWithTemplateInfo<'a> "VkPushDescriptorSetWithTemplateInfo", Some(StructureType::PUSH_DESCRIPTOR_SET_WITH_TEMPLATE_INFO), by(Some(4), &["VK_KHR_maintenance6"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    descriptor_update_template: DescriptorUpdateTemplateId = value("descriptorUpdateTemplate", Handle(DescriptorUpdateTemplateId::KIND)).required(),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)),
    set: u32 = value("set", U32),
    data: Array<'a, WriteDescriptorSet<'a>> = array("pData", Struct(&WriteDescriptorSet), Ruled),
} }
structure! { QueryLowLatencySupportNV<'a> "VkQueryLowLatencySupportNV", Some(StructureType::QUERY_LOW_LATENCY_SUPPORT_NV), by(None, &["VK_NV_low_latency"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    queried_low_latency_data: Address = value("pQueriedLowLatencyData", Opaque),
} }
structure! { QueryPoolCreateInfo<'a> "VkQueryPoolCreateInfo", Some(StructureType::QUERY_POOL_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: QueryPoolCreateFlags = value("flags", Flags(QueryPoolCreateFlags::names)),
    query_type: QueryType = value("queryType", Enum(QueryType::names)),
    query_count: u32 = value("queryCount", U32),
    pipeline_statistics: QueryPipelineStatisticFlags = value("pipelineStatistics", Flags(QueryPipelineStatisticFlags::names)),
} }
structure! { QueryPoolPerformanceCreateInfoKHR<'a> "VkQueryPoolPerformanceCreateInfoKHR", Some(StructureType::QUERY_POOL_PERFORMANCE_CREATE_INFO_KHR), by(None, &["VK_KHR_performance_query"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    queue_family_index: u32 = value("queueFamilyIndex", U32),
    counter_index_count: u32 = value("counterIndexCount", U32),
    counter_indices: Array<'a, u32> = array("pCounterIndices", U32, InField(3)).required(),
} }
structure! { QueryPoolPerformanceQueryCreateInfoINTEL<'a> "VkQueryPoolPerformanceQueryCreateInfoINTEL", Some(StructureType::QUERY_POOL_PERFORMANCE_QUERY_CREATE_INFO_INTEL), by(None, &["VK_INTEL_performance_query"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    performance_counters_sampling: QueryPoolSamplingModeINTEL = value("performanceCountersSampling", Enum(QueryPoolSamplingModeINTEL::names)),
} }
structure! { QueueFamilyCheckpointProperties2NV<'a> "VkQueueFamilyCheckpointProperties2NV", Some(StructureType::QUEUE_FAMILY_CHECKPOINT_PROPERTIES_2_NV), by(None, &["VK_NV_device_diagnostic_checkpoints"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    checkpoint_execution_stage_mask: PipelineStageFlags2 = value("checkpointExecutionStageMask", Flags64(PipelineStageFlags2::names)),
} }
structure! { QueueFamilyCheckpointPropertiesNV<'a> "VkQueueFamilyCheckpointPropertiesNV", Some(StructureType::QUEUE_FAMILY_CHECKPOINT_PROPERTIES_NV), by(None, &["VK_NV_device_diagnostic_checkpoints"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    checkpoint_execution_stage_mask: PipelineStageFlags = value("checkpointExecutionStageMask", Flags(PipelineStageFlags::names)),
} }
structure! { QueueFamilyDataGraphOpticalFlowPropertiesARM<'a> "VkQueueFamilyDataGraphOpticalFlowPropertiesARM", Some(StructureType::QUEUE_FAMILY_DATA_GRAPH_OPTICAL_FLOW_PROPERTIES_ARM), by(None, &["VK_ARM_data_graph_optical_flow"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    supported_output_grid_sizes: DataGraphOpticalFlowGridSizeFlagsARM = value("supportedOutputGridSizes", Flags(DataGraphOpticalFlowGridSizeFlagsARM::names)),
    supported_hint_grid_sizes: DataGraphOpticalFlowGridSizeFlagsARM = value("supportedHintGridSizes", Flags(DataGraphOpticalFlowGridSizeFlagsARM::names)),
    hint_supported: Bool = value("hintSupported", Bool32),
    cost_supported: Bool = value("costSupported", Bool32),
    min_width: u32 = value("minWidth", U32),
    min_height: u32 = value("minHeight", U32),
    max_width: u32 = value("maxWidth", U32),
    max_height: u32 = value("maxHeight", U32),
} }
structure! { QueueFamilyDataGraphProcessingEnginePropertiesARM<'a> "VkQueueFamilyDataGraphProcessingEnginePropertiesARM", Some(StructureType::QUEUE_FAMILY_DATA_GRAPH_PROCESSING_ENGINE_PROPERTIES_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    foreign_semaphore_handle_types: ExternalSemaphoreHandleTypeFlags = value("foreignSemaphoreHandleTypes", Flags(ExternalSemaphoreHandleTypeFlags::names)),
    foreign_memory_handle_types: ExternalMemoryHandleTypeFlags = value("foreignMemoryHandleTypes", Flags(ExternalMemoryHandleTypeFlags::names)),
} }
structure! { QueueFamilyDataGraphPropertiesARM<'a> "VkQueueFamilyDataGraphPropertiesARM", Some(StructureType::QUEUE_FAMILY_DATA_GRAPH_PROPERTIES_ARM), by(None, &["VK_ARM_data_graph"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    engine: PhysicalDeviceDataGraphProcessingEngineARM = value("engine", Struct(&PhysicalDeviceDataGraphProcessingEngineARM)),
    operation: PhysicalDeviceDataGraphOperationSupportARM = value("operation", Struct(&PhysicalDeviceDataGraphOperationSupportARM)),
} }
structure! { QueueFamilyDataGraphTOSAPropertiesARM<'a> "VkQueueFamilyDataGraphTOSAPropertiesARM", Some(StructureType::QUEUE_FAMILY_DATA_GRAPH_TOSA_PROPERTIES_ARM), by(None, &["VK_ARM_data_graph_instruction_set_tosa"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    profile_count: u32 = value("profileCount", U32),
    profiles: Array<'a, DataGraphTOSANameQualityARM> = array("pProfiles", Struct(&DataGraphTOSANameQualityARM), InField(2)).required(),
    extension_count: u32 = value("extensionCount", U32),
    extensions: Array<'a, DataGraphTOSANameQualityARM> = array("pExtensions", Struct(&DataGraphTOSANameQualityARM), InField(4)).required(),
    level: DataGraphTOSALevelARM = value("level", Enum(DataGraphTOSALevelARM::names)),
} }
structure! { QueueFamilyGlobalPriorityProperties<'a> "VkQueueFamilyGlobalPriorityProperties", Some(StructureType::QUEUE_FAMILY_GLOBAL_PRIORITY_PROPERTIES), by(Some(4), &["VK_EXT_global_priority_query", "VK_KHR_global_priority"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    priority_count: u32 = value("priorityCount", U32),
    priorities: [QueueGlobalPriority; 16] = fixed("priorities", Enum(QueueGlobalPriority::names), 16, InField(2)),
} }
structure! { QueueFamilyOptimalImageTransferGranularityPropertiesKHR<'a> "VkQueueFamilyOptimalImageTransferGranularityPropertiesKHR", Some(StructureType::QUEUE_FAMILY_OPTIMAL_IMAGE_TRANSFER_GRANULARITY_PROPERTIES_KHR), by(None, &["VK_KHR_maintenance11"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    optimal_image_transfer_granularity: Extent3D = value("optimalImageTransferGranularity", Struct(&Extent3D)),
} }
structure! { QueueFamilyOwnershipTransferPropertiesKHR<'a> "VkQueueFamilyOwnershipTransferPropertiesKHR", Some(StructureType::QUEUE_FAMILY_OWNERSHIP_TRANSFER_PROPERTIES_KHR), by(None, &["VK_KHR_maintenance9"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    optimal_image_transfer_to_queue_families: u32 = value("optimalImageTransferToQueueFamilies", U32),
} }
structure! { QueueFamilyProperties "VkQueueFamilyProperties", None, by(Some(0), &[]), {
    queue_flags: QueueFlags = value("queueFlags", Flags(QueueFlags::names)),
    queue_count: u32 = value("queueCount", U32),
    timestamp_valid_bits: u32 = value("timestampValidBits", U32),
    min_image_transfer_granularity: Extent3D = value("minImageTransferGranularity", Struct(&Extent3D)),
} }
structure! { QueueFamilyProperties2<'a> "VkQueueFamilyProperties2", Some(StructureType::QUEUE_FAMILY_PROPERTIES_2), by(Some(1), &["VK_KHR_get_physical_device_properties2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    queue_family_properties: QueueFamilyProperties = value("queueFamilyProperties", Struct(&QueueFamilyProperties)),
} }
structure! { RayTracingPipelineClusterAccelerationStructureCreateInfoNV<'a> "VkRayTracingPipelineClusterAccelerationStructureCreateInfoNV", Some(StructureType::RAY_TRACING_PIPELINE_CLUSTER_ACCELERATION_STRUCTURE_CREATE_INFO_NV), by(None, &["VK_NV_cluster_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    allow_cluster_acceleration_structure: Bool = value("allowClusterAccelerationStructure", Bool32),
} }
structure! { RayTracingPipelineCreateInfoKHR<'a> "VkRayTracingPipelineCreateInfoKHR", Some(StructureType::RAY_TRACING_PIPELINE_CREATE_INFO_KHR), by(None, &["VK_KHR_ray_tracing_pipeline"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineCreateFlags = value("flags", Flags(PipelineCreateFlags::names)),
    stage_count: u32 = value("stageCount", U32),
    stages: Array<'a, PipelineShaderStageCreateInfo<'a>> = array("pStages", Struct(&PipelineShaderStageCreateInfo), InField(3)).required(),
    group_count: u32 = value("groupCount", U32),
    groups: Array<'a, RayTracingShaderGroupCreateInfoKHR<'a>> = array("pGroups", Struct(&RayTracingShaderGroupCreateInfoKHR), InField(5)).required(),
    max_pipeline_ray_recursion_depth: u32 = value("maxPipelineRayRecursionDepth", U32),
    library_info: Pointer<'a, PipelineLibraryCreateInfoKHR<'a>> = pointer("pLibraryInfo", Struct(&PipelineLibraryCreateInfoKHR)),
    library_interface: Pointer<'a, RayTracingPipelineInterfaceCreateInfoKHR<'a>> = pointer("pLibraryInterface", Struct(&RayTracingPipelineInterfaceCreateInfoKHR)),
    dynamic_state: Pointer<'a, PipelineDynamicStateCreateInfo<'a>> = pointer("pDynamicState", Struct(&PipelineDynamicStateCreateInfo)),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)),
    base_pipeline_handle: PipelineId = value("basePipelineHandle", Handle(PipelineId::KIND)),
    base_pipeline_index: i32 = value("basePipelineIndex", I32),
} }
structure! { RayTracingPipelineCreateInfoNV<'a> "VkRayTracingPipelineCreateInfoNV", Some(StructureType::RAY_TRACING_PIPELINE_CREATE_INFO_NV), by(None, &["VK_NV_ray_tracing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: PipelineCreateFlags = value("flags", Flags(PipelineCreateFlags::names)),
    stage_count: u32 = value("stageCount", U32),
    stages: Array<'a, PipelineShaderStageCreateInfo<'a>> = array("pStages", Struct(&PipelineShaderStageCreateInfo), InField(3)).required(),
    group_count: u32 = value("groupCount", U32),
    groups: Array<'a, RayTracingShaderGroupCreateInfoNV<'a>> = array("pGroups", Struct(&RayTracingShaderGroupCreateInfoNV), InField(5)).required(),
    max_recursion_depth: u32 = value("maxRecursionDepth", U32),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)),
    base_pipeline_handle: PipelineId = value("basePipelineHandle", Handle(PipelineId::KIND)),
    base_pipeline_index: i32 = value("basePipelineIndex", I32),
} }
structure! { RayTracingPipelineInterfaceCreateInfoKHR<'a> "VkRayTracingPipelineInterfaceCreateInfoKHR", Some(StructureType::RAY_TRACING_PIPELINE_INTERFACE_CREATE_INFO_KHR), by(None, &["VK_KHR_ray_tracing_pipeline"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    max_pipeline_ray_payload_size: u32 = value("maxPipelineRayPayloadSize", U32),
    max_pipeline_ray_hit_attribute_size: u32 = value("maxPipelineRayHitAttributeSize", U32),
} }
structure! { RayTracingShaderGroupCreateInfoKHR<'a> "VkRayTracingShaderGroupCreateInfoKHR", Some(StructureType::RAY_TRACING_SHADER_GROUP_CREATE_INFO_KHR), by(None, &["VK_KHR_ray_tracing_pipeline"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ty: RayTracingShaderGroupTypeKHR = value("type", Enum(RayTracingShaderGroupTypeKHR::names)),
    general_shader: u32 = value("generalShader", U32),
    closest_hit_shader: u32 = value("closestHitShader", U32),
    any_hit_shader: u32 = value("anyHitShader", U32),
    intersection_shader: u32 = value("intersectionShader", U32),
    shader_group_capture_replay_handle: Address = value("pShaderGroupCaptureReplayHandle", Opaque),
} }
structure! { RayTracingShaderGroupCreateInfoNV<'a> "VkRayTracingShaderGroupCreateInfoNV", Some(StructureType::RAY_TRACING_SHADER_GROUP_CREATE_INFO_NV), by(None, &["VK_NV_ray_tracing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ty: RayTracingShaderGroupTypeKHR = value("type", Enum(RayTracingShaderGroupTypeKHR::names)),
    general_shader: u32 = value("generalShader", U32),
    closest_hit_shader: u32 = value("closestHitShader", U32),
    any_hit_shader: u32 = value("anyHitShader", U32),
    intersection_shader: u32 = value("intersectionShader", U32),
} }
structure! { Rect2D "VkRect2D", None, by(Some(0), &[]), {
    offset: Offset2D = value("offset", Struct(&Offset2D)),
    extent: Extent2D = value("extent", Struct(&Extent2D)),
} }
structure! { RectLayerKHR "VkRectLayerKHR", None, by(None, &["VK_KHR_incremental_present"]), {
    offset: Offset2D = value("offset", Struct(&Offset2D)),
    extent: Extent2D = value("extent", Struct(&Extent2D)),
    layer: u32 = value("layer", U32),
} }
structure! { RefreshCycleDurationGOOGLE "VkRefreshCycleDurationGOOGLE", None, by(None, &["VK_GOOGLE_display_timing"]), {
    refresh_duration: u64 = value("refreshDuration", U64),
} }
structure! { ReleaseCapturedPipelineDataInfoKHR<'a> "VkReleaseCapturedPipelineDataInfoKHR", Some(StructureType::RELEASE_CAPTURED_PIPELINE_DATA_INFO_KHR), by(None, &["VK_KHR_pipeline_binary"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)).required(),
} }
structure! { ReleaseSwapchainImagesInfoKHR<'a> "VkReleaseSwapchainImagesInfoKHR", Some(StructureType::RELEASE_SWAPCHAIN_IMAGES_INFO_KHR), by(None, &["VK_EXT_swapchain_maintenance1", "VK_KHR_swapchain_maintenance1"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    image_index_count: u32 = value("imageIndexCount", U32),
    image_indices: Array<'a, u32> = array("pImageIndices", U32, InField(3)).required(),
} }
structure! { RenderPassAttachmentBeginInfo<'a> "VkRenderPassAttachmentBeginInfo", Some(StructureType::RENDER_PASS_ATTACHMENT_BEGIN_INFO), by(Some(2), &["VK_KHR_imageless_framebuffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    attachment_count: u32 = value("attachmentCount", U32),
    attachments: Array<'a, ImageViewId> = array("pAttachments", Handle(ImageViewId::KIND), InField(2)).required(),
} }
structure! { RenderPassBeginInfo<'a> "VkRenderPassBeginInfo", Some(StructureType::RENDER_PASS_BEGIN_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    render_pass: RenderPassId = value("renderPass", Handle(RenderPassId::KIND)).required(),
    framebuffer: FramebufferId = value("framebuffer", Handle(FramebufferId::KIND)).required(),
    render_area: Rect2D = value("renderArea", Struct(&Rect2D)),
    clear_value_count: u32 = value("clearValueCount", U32),
    clear_values: Array<'a, ClearValue> = array("pClearValues", Overlaid(&ClearValue), InField(5)),
} }
structure! { RenderPassCreateInfo<'a> "VkRenderPassCreateInfo", Some(StructureType::RENDER_PASS_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: RenderPassCreateFlags = value("flags", Flags(RenderPassCreateFlags::names)),
    attachment_count: u32 = value("attachmentCount", U32),
    attachments: Array<'a, AttachmentDescription> = array("pAttachments", Struct(&AttachmentDescription), InField(3)).required(),
    subpass_count: u32 = value("subpassCount", U32),
    subpasses: Array<'a, SubpassDescription<'a>> = array("pSubpasses", Struct(&SubpassDescription), InField(5)).required(),
    dependency_count: u32 = value("dependencyCount", U32),
    dependencies: Array<'a, SubpassDependency> = array("pDependencies", Struct(&SubpassDependency), InField(7)).required(),
} }
structure! { RenderPassCreateInfo2<'a> "VkRenderPassCreateInfo2", Some(StructureType::RENDER_PASS_CREATE_INFO_2), by(Some(2), &["VK_KHR_create_renderpass2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: RenderPassCreateFlags = value("flags", Flags(RenderPassCreateFlags::names)),
    attachment_count: u32 = value("attachmentCount", U32),
    attachments: Array<'a, AttachmentDescription2<'a>> = array("pAttachments", Struct(&AttachmentDescription2), InField(3)).required(),
    subpass_count: u32 = value("subpassCount", U32),
    subpasses: Array<'a, SubpassDescription2<'a>> = array("pSubpasses", Struct(&SubpassDescription2), InField(5)).required(),
    dependency_count: u32 = value("dependencyCount", U32),
    dependencies: Array<'a, SubpassDependency2<'a>> = array("pDependencies", Struct(&SubpassDependency2), InField(7)).required(),
    correlated_view_mask_count: u32 = value("correlatedViewMaskCount", U32),
    correlated_view_masks: Array<'a, u32> = array("pCorrelatedViewMasks", U32, InField(9)).required(),
} }
structure! { RenderPassCreationControlEXT<'a> "VkRenderPassCreationControlEXT", Some(StructureType::RENDER_PASS_CREATION_CONTROL_EXT), by(None, &["VK_EXT_subpass_merge_feedback"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    disallow_merging: Bool = value("disallowMerging", Bool32),
} }
structure! { RenderPassCreationFeedbackCreateInfoEXT<'a> "VkRenderPassCreationFeedbackCreateInfoEXT", Some(StructureType::RENDER_PASS_CREATION_FEEDBACK_CREATE_INFO_EXT), by(None, &["VK_EXT_subpass_merge_feedback"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    render_pass_feedback: Pointer<'a, RenderPassCreationFeedbackInfoEXT> = pointer("pRenderPassFeedback", Struct(&RenderPassCreationFeedbackInfoEXT)).required(),
} }
structure! { RenderPassCreationFeedbackInfoEXT "VkRenderPassCreationFeedbackInfoEXT", None, by(None, &["VK_EXT_subpass_merge_feedback"]), {
    post_merge_subpass_count: u32 = value("postMergeSubpassCount", U32),
} }
structure! { RenderPassFragmentDensityMapCreateInfoEXT<'a> "VkRenderPassFragmentDensityMapCreateInfoEXT", Some(StructureType::RENDER_PASS_FRAGMENT_DENSITY_MAP_CREATE_INFO_EXT), by(None, &["VK_EXT_fragment_density_map"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    fragment_density_map_attachment: AttachmentReference = value("fragmentDensityMapAttachment", Struct(&AttachmentReference)),
} }
structure! { RenderPassFragmentDensityMapOffsetEndInfoEXT<'a> "VkRenderPassFragmentDensityMapOffsetEndInfoEXT", Some(StructureType::RENDER_PASS_FRAGMENT_DENSITY_MAP_OFFSET_END_INFO_EXT), by(None, &["VK_EXT_fragment_density_map_offset", "VK_QCOM_fragment_density_map_offset"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    fragment_density_offset_count: u32 = value("fragmentDensityOffsetCount", U32),
    fragment_density_offsets: Array<'a, Offset2D> = array("pFragmentDensityOffsets", Struct(&Offset2D), InField(2)).required(),
} }
structure! { RenderPassInputAttachmentAspectCreateInfo<'a> "VkRenderPassInputAttachmentAspectCreateInfo", Some(StructureType::RENDER_PASS_INPUT_ATTACHMENT_ASPECT_CREATE_INFO), by(Some(1), &["VK_KHR_maintenance2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    aspect_reference_count: u32 = value("aspectReferenceCount", U32),
    aspect_references: Array<'a, InputAttachmentAspectReference> = array("pAspectReferences", Struct(&InputAttachmentAspectReference), InField(2)).required(),
} }
structure! { RenderPassMultiviewCreateInfo<'a> "VkRenderPassMultiviewCreateInfo", Some(StructureType::RENDER_PASS_MULTIVIEW_CREATE_INFO), by(Some(1), &["VK_KHR_multiview"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    subpass_count: u32 = value("subpassCount", U32),
    view_masks: Array<'a, u32> = array("pViewMasks", U32, InField(2)).required(),
    dependency_count: u32 = value("dependencyCount", U32),
    view_offsets: Array<'a, i32> = array("pViewOffsets", I32, InField(4)).required(),
    correlation_mask_count: u32 = value("correlationMaskCount", U32),
    correlation_masks: Array<'a, u32> = array("pCorrelationMasks", U32, InField(6)).required(),
} }
structure! { RenderPassPerformanceCountersByRegionBeginInfoARM<'a> "VkRenderPassPerformanceCountersByRegionBeginInfoARM", Some(StructureType::RENDER_PASS_PERFORMANCE_COUNTERS_BY_REGION_BEGIN_INFO_ARM), by(None, &["VK_ARM_performance_counters_by_region"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    counter_address_count: u32 = value("counterAddressCount", U32),
    counter_addresses: Array<'a, u64> = array("pCounterAddresses", DeviceAddress, InField(2)).required(),
    serialize_regions: Bool = value("serializeRegions", Bool32),
    counter_index_count: u32 = value("counterIndexCount", U32),
    counter_indices: Array<'a, u32> = array("pCounterIndices", U32, InField(5)).required(),
} }
structure! { RenderPassSampleLocationsBeginInfoEXT<'a> "VkRenderPassSampleLocationsBeginInfoEXT", Some(StructureType::RENDER_PASS_SAMPLE_LOCATIONS_BEGIN_INFO_EXT), by(None, &["VK_EXT_sample_locations"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    attachment_initial_sample_locations_count: u32 = value("attachmentInitialSampleLocationsCount", U32),
    attachment_initial_sample_locations: Array<'a, AttachmentSampleLocationsEXT<'a>> = array("pAttachmentInitialSampleLocations", Struct(&AttachmentSampleLocationsEXT), InField(2)).required(),
    post_subpass_sample_locations_count: u32 = value("postSubpassSampleLocationsCount", U32),
    post_subpass_sample_locations: Array<'a, SubpassSampleLocationsEXT<'a>> = array("pPostSubpassSampleLocations", Struct(&SubpassSampleLocationsEXT), InField(4)).required(),
} }
structure! { RenderPassStripeBeginInfoARM<'a> "VkRenderPassStripeBeginInfoARM", Some(StructureType::RENDER_PASS_STRIPE_BEGIN_INFO_ARM), by(None, &["VK_ARM_render_pass_striped"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stripe_info_count: u32 = value("stripeInfoCount", U32),
    stripe_infos: Array<'a, RenderPassStripeInfoARM<'a>> = array("pStripeInfos", Struct(&RenderPassStripeInfoARM), InField(2)).required(),
} }
structure! { RenderPassStripeInfoARM<'a> "VkRenderPassStripeInfoARM", Some(StructureType::RENDER_PASS_STRIPE_INFO_ARM), by(None, &["VK_ARM_render_pass_striped"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stripe_area: Rect2D = value("stripeArea", Struct(&Rect2D)),
} }
structure! { RenderPassStripeSubmitInfoARM<'a> "VkRenderPassStripeSubmitInfoARM", Some(StructureType::RENDER_PASS_STRIPE_SUBMIT_INFO_ARM), by(None, &["VK_ARM_render_pass_striped"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stripe_semaphore_info_count: u32 = value("stripeSemaphoreInfoCount", U32),
    stripe_semaphore_infos: Array<'a, SemaphoreSubmitInfo<'a>> = array("pStripeSemaphoreInfos", Struct(&SemaphoreSubmitInfo), InField(2)).required(),
} }
structure! { RenderPassSubpassFeedbackCreateInfoEXT<'a> "VkRenderPassSubpassFeedbackCreateInfoEXT", Some(StructureType::RENDER_PASS_SUBPASS_FEEDBACK_CREATE_INFO_EXT), by(None, &["VK_EXT_subpass_merge_feedback"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    subpass_feedback: Pointer<'a, RenderPassSubpassFeedbackInfoEXT> = pointer("pSubpassFeedback", Struct(&RenderPassSubpassFeedbackInfoEXT)).required(),
} }
structure! { RenderPassSubpassFeedbackInfoEXT "VkRenderPassSubpassFeedbackInfoEXT", None, by(None, &["VK_EXT_subpass_merge_feedback"]), {
    subpass_merge_status: SubpassMergeStatusEXT = value("subpassMergeStatus", Enum(SubpassMergeStatusEXT::names)),
    description: [u8; 256] = fixed("description", Char, 256, Always(256)),
    post_merge_index: u32 = value("postMergeIndex", U32),
} }
structure! { RenderPassTileShadingCreateInfoQCOM<'a> "VkRenderPassTileShadingCreateInfoQCOM", Some(StructureType::RENDER_PASS_TILE_SHADING_CREATE_INFO_QCOM), by(None, &["VK_QCOM_tile_shading"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: TileShadingRenderPassFlagsQCOM = value("flags", Flags(TileShadingRenderPassFlagsQCOM::names)),
    tile_apron_size: Extent2D = value("tileApronSize", Struct(&Extent2D)),
} }
structure! { RenderPassTransformBeginInfoQCOM<'a> "VkRenderPassTransformBeginInfoQCOM", Some(StructureType::RENDER_PASS_TRANSFORM_BEGIN_INFO_QCOM), by(None, &["VK_QCOM_render_pass_transform"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    transform: SurfaceTransformFlagsKHR = value("transform", Enum(SurfaceTransformFlagsKHR::names)),
} }
structure! { RenderingAreaInfo<'a> "VkRenderingAreaInfo", Some(StructureType::RENDERING_AREA_INFO), by(Some(4), &["VK_KHR_maintenance5"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    view_mask: u32 = value("viewMask", U32),
    color_attachment_count: u32 = value("colorAttachmentCount", U32),
    color_attachment_formats: Array<'a, Format> = array("pColorAttachmentFormats", Enum(Format::names), InField(3)),
    depth_attachment_format: Format = value("depthAttachmentFormat", Enum(Format::names)),
    stencil_attachment_format: Format = value("stencilAttachmentFormat", Enum(Format::names)),
} }
structure! { RenderingAttachmentFlagsInfoKHR<'a> "VkRenderingAttachmentFlagsInfoKHR", Some(StructureType::RENDERING_ATTACHMENT_FLAGS_INFO_KHR), by(None, &["VK_KHR_maintenance10"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: RenderingAttachmentFlagsKHR = value("flags", Flags(RenderingAttachmentFlagsKHR::names)),
} }
structure! { RenderingAttachmentInfo<'a> "VkRenderingAttachmentInfo", Some(StructureType::RENDERING_ATTACHMENT_INFO), by(Some(3), &["VK_KHR_dynamic_rendering"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_view: ImageViewId = value("imageView", Handle(ImageViewId::KIND)),
    image_layout: ImageLayout = value("imageLayout", Enum(ImageLayout::names)),
    resolve_mode: ResolveModeFlags = value("resolveMode", Enum(ResolveModeFlags::names)),
    resolve_image_view: ImageViewId = value("resolveImageView", Handle(ImageViewId::KIND)),
    resolve_image_layout: ImageLayout = value("resolveImageLayout", Enum(ImageLayout::names)),
    load_op: AttachmentLoadOp = value("loadOp", Enum(AttachmentLoadOp::names)),
    store_op: AttachmentStoreOp = value("storeOp", Enum(AttachmentStoreOp::names)),
    clear_value: ClearValue = value("clearValue", Overlaid(&ClearValue)),
} }
structure! { RenderingAttachmentLocationInfo<'a> "VkRenderingAttachmentLocationInfo", Some(StructureType::RENDERING_ATTACHMENT_LOCATION_INFO), by(Some(4), &["VK_KHR_dynamic_rendering_local_read"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    color_attachment_count: u32 = value("colorAttachmentCount", U32),
    color_attachment_locations: Array<'a, u32> = array("pColorAttachmentLocations", U32, InField(2)),
} }
structure! { RenderingEndInfoKHR<'a> "VkRenderingEndInfoKHR", Some(StructureType::RENDERING_END_INFO_KHR), by(None, &["VK_EXT_fragment_density_map_offset", "VK_KHR_maintenance10"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
} }
structure! { RenderingFragmentDensityMapAttachmentInfoEXT<'a> "VkRenderingFragmentDensityMapAttachmentInfoEXT", Some(StructureType::RENDERING_FRAGMENT_DENSITY_MAP_ATTACHMENT_INFO_EXT), by(None, &["VK_EXT_fragment_density_map"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_view: ImageViewId = value("imageView", Handle(ImageViewId::KIND)).required(),
    image_layout: ImageLayout = value("imageLayout", Enum(ImageLayout::names)),
} }
structure! { RenderingFragmentShadingRateAttachmentInfoKHR<'a> "VkRenderingFragmentShadingRateAttachmentInfoKHR", Some(StructureType::RENDERING_FRAGMENT_SHADING_RATE_ATTACHMENT_INFO_KHR), by(None, &["VK_KHR_fragment_shading_rate"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    image_view: ImageViewId = value("imageView", Handle(ImageViewId::KIND)),
    image_layout: ImageLayout = value("imageLayout", Enum(ImageLayout::names)),
    shading_rate_attachment_texel_size: Extent2D = value("shadingRateAttachmentTexelSize", Struct(&Extent2D)),
} }
structure! { RenderingInfo<'a> "VkRenderingInfo", Some(StructureType::RENDERING_INFO), by(Some(3), &["VK_KHR_dynamic_rendering", "VK_QCOM_tile_properties"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: RenderingFlags = value("flags", Flags(RenderingFlags::names)),
    render_area: Rect2D = value("renderArea", Struct(&Rect2D)),
    layer_count: u32 = value("layerCount", U32),
    view_mask: u32 = value("viewMask", U32),
    color_attachment_count: u32 = value("colorAttachmentCount", U32),
    color_attachments: Array<'a, RenderingAttachmentInfo<'a>> = array("pColorAttachments", Struct(&RenderingAttachmentInfo), InField(6)).required(),
    depth_attachment: Pointer<'a, RenderingAttachmentInfo<'a>> = pointer("pDepthAttachment", Struct(&RenderingAttachmentInfo)),
    stencil_attachment: Pointer<'a, RenderingAttachmentInfo<'a>> = pointer("pStencilAttachment", Struct(&RenderingAttachmentInfo)),
} }
structure! { RenderingInputAttachmentIndexInfo<'a> "VkRenderingInputAttachmentIndexInfo", Some(StructureType::RENDERING_INPUT_ATTACHMENT_INDEX_INFO), by(Some(4), &["VK_KHR_dynamic_rendering_local_read"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    color_attachment_count: u32 = value("colorAttachmentCount", U32),
    color_attachment_input_indices: Array<'a, u32> = array("pColorAttachmentInputIndices", U32, InField(2)),
    depth_input_attachment_index: Pointer<'a, u32> = pointer("pDepthInputAttachmentIndex", U32),
    stencil_input_attachment_index: Pointer<'a, u32> = pointer("pStencilInputAttachmentIndex", U32),
} }
structure! { ResolveImageInfo2<'a> "VkResolveImageInfo2", Some(StructureType::RESOLVE_IMAGE_INFO_2), by(Some(3), &["VK_KHR_copy_commands2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_image: ImageId = value("srcImage", Handle(ImageId::KIND)).required(),
    src_image_layout: ImageLayout = value("srcImageLayout", Enum(ImageLayout::names)),
    dst_image: ImageId = value("dstImage", Handle(ImageId::KIND)).required(),
    dst_image_layout: ImageLayout = value("dstImageLayout", Enum(ImageLayout::names)),
    region_count: u32 = value("regionCount", U32),
    regions: Array<'a, ImageResolve2<'a>> = array("pRegions", Struct(&ImageResolve2), InField(6)).required(),
} }
structure! { ResolveImageModeInfoKHR<'a> "VkResolveImageModeInfoKHR", Some(StructureType::RESOLVE_IMAGE_MODE_INFO_KHR), by(None, &["VK_KHR_maintenance10"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: ResolveImageFlagsKHR = value("flags", Flags(ResolveImageFlagsKHR::names)),
    resolve_mode: ResolveModeFlags = value("resolveMode", Enum(ResolveModeFlags::names)),
    stencil_resolve_mode: ResolveModeFlags = value("stencilResolveMode", Enum(ResolveModeFlags::names)),
} }
alternatives! { ResourceDescriptorDataEXT<'a> "VkResourceDescriptorDataEXT" {
    image: Pointer<'a, ImageDescriptorInfoEXT<'a>> = pointer("pImage", Struct(&ImageDescriptorInfoEXT)) => [DescriptorType::SAMPLED_IMAGE, DescriptorType::STORAGE_IMAGE, DescriptorType::INPUT_ATTACHMENT, DescriptorType::BLOCK_MATCH_IMAGE_QCOM, DescriptorType::SAMPLE_WEIGHT_IMAGE_QCOM],
    texel_buffer: Pointer<'a, TexelBufferDescriptorInfoEXT<'a>> = pointer("pTexelBuffer", Struct(&TexelBufferDescriptorInfoEXT)) => [DescriptorType::UNIFORM_TEXEL_BUFFER, DescriptorType::STORAGE_TEXEL_BUFFER],
    address_range: Pointer<'a, DeviceAddressRangeKHR> = pointer("pAddressRange", Struct(&DeviceAddressRangeKHR)) => [DescriptorType::ACCELERATION_STRUCTURE_KHR, DescriptorType::UNIFORM_BUFFER, DescriptorType::STORAGE_BUFFER],
    tensor_arm: Pointer<'a, TensorViewCreateInfoARM<'a>> = pointer("pTensorARM", Struct(&TensorViewCreateInfoARM)) => [DescriptorType::TENSOR_ARM],
} }
structure! { ResourceDescriptorInfoEXT<'a> "VkResourceDescriptorInfoEXT", Some(StructureType::RESOURCE_DESCRIPTOR_INFO_EXT), by(None, &["VK_EXT_descriptor_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    ty: DescriptorType = value("type", Enum(DescriptorType::names)),
    data: ResourceDescriptorDataEXT<'a> = value("data", Selected(&ResourceDescriptorDataEXT, 2)),
} }
structure! { SRTDataNV "VkSRTDataNV", None, by(None, &["VK_NV_ray_tracing_motion_blur"]), {
    sx: f32 = value("sx", F32),
    a: f32 = value("a", F32),
    b: f32 = value("b", F32),
    pvx: f32 = value("pvx", F32),
    sy: f32 = value("sy", F32),
    c: f32 = value("c", F32),
    pvy: f32 = value("pvy", F32),
    sz: f32 = value("sz", F32),
    pvz: f32 = value("pvz", F32),
    qx: f32 = value("qx", F32),
    qy: f32 = value("qy", F32),
    qz: f32 = value("qz", F32),
    qw: f32 = value("qw", F32),
    tx: f32 = value("tx", F32),
    ty: f32 = value("ty", F32),
    tz: f32 = value("tz", F32),
} }
structure! { SampleLocationEXT "VkSampleLocationEXT", None, by(None, &["VK_EXT_sample_locations"]), {
    x: f32 = value("x", F32),
    y: f32 = value("y", F32),
} }
structure! { SampleLocationsInfoEXT<'a> "VkSampleLocationsInfoEXT", Some(StructureType::SAMPLE_LOCATIONS_INFO_EXT), by(None, &["VK_EXT_sample_locations"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    sample_locations_per_pixel: SampleCountFlags = value("sampleLocationsPerPixel", Enum(SampleCountFlags::names)),
    sample_location_grid_size: Extent2D = value("sampleLocationGridSize", Struct(&Extent2D)),
    sample_locations_count: u32 = value("sampleLocationsCount", U32),
    sample_locations: Array<'a, SampleLocationEXT> = array("pSampleLocations", Struct(&SampleLocationEXT), InField(4)).required(),
} }
structure! { SamplerBlockMatchWindowCreateInfoQCOM<'a> "VkSamplerBlockMatchWindowCreateInfoQCOM", Some(StructureType::SAMPLER_BLOCK_MATCH_WINDOW_CREATE_INFO_QCOM), by(None, &["VK_QCOM_image_processing2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    window_extent: Extent2D = value("windowExtent", Struct(&Extent2D)),
    window_compare_mode: BlockMatchWindowCompareModeQCOM = value("windowCompareMode", Enum(BlockMatchWindowCompareModeQCOM::names)),
} }
structure! { SamplerBorderColorComponentMappingCreateInfoEXT<'a> "VkSamplerBorderColorComponentMappingCreateInfoEXT", Some(StructureType::SAMPLER_BORDER_COLOR_COMPONENT_MAPPING_CREATE_INFO_EXT), by(None, &["VK_EXT_border_color_swizzle"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    components: ComponentMapping = value("components", Struct(&ComponentMapping)),
    srgb: Bool = value("srgb", Bool32),
} }
structure! { SamplerCaptureDescriptorDataInfoEXT<'a> "VkSamplerCaptureDescriptorDataInfoEXT", Some(StructureType::SAMPLER_CAPTURE_DESCRIPTOR_DATA_INFO_EXT), by(None, &["VK_EXT_descriptor_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    sampler: SamplerId = value("sampler", Handle(SamplerId::KIND)).required(),
} }
structure! { SamplerCreateInfo<'a> "VkSamplerCreateInfo", Some(StructureType::SAMPLER_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: SamplerCreateFlags = value("flags", Flags(SamplerCreateFlags::names)),
    mag_filter: Filter = value("magFilter", Enum(Filter::names)),
    min_filter: Filter = value("minFilter", Enum(Filter::names)),
    mipmap_mode: SamplerMipmapMode = value("mipmapMode", Enum(SamplerMipmapMode::names)),
    address_mode_u: SamplerAddressMode = value("addressModeU", Enum(SamplerAddressMode::names)),
    address_mode_v: SamplerAddressMode = value("addressModeV", Enum(SamplerAddressMode::names)),
    address_mode_w: SamplerAddressMode = value("addressModeW", Enum(SamplerAddressMode::names)),
    mip_lod_bias: f32 = value("mipLodBias", F32),
    anisotropy_enable: Bool = value("anisotropyEnable", Bool32),
    max_anisotropy: f32 = value("maxAnisotropy", F32),
    compare_enable: Bool = value("compareEnable", Bool32),
    compare_op: CompareOp = value("compareOp", Enum(CompareOp::names)),
    min_lod: f32 = value("minLod", F32),
    max_lod: f32 = value("maxLod", F32),
    border_color: BorderColor = value("borderColor", Enum(BorderColor::names)),
    unnormalized_coordinates: Bool = value("unnormalizedCoordinates", Bool32),
} }
structure! { SamplerCubicWeightsCreateInfoQCOM<'a> "VkSamplerCubicWeightsCreateInfoQCOM", Some(StructureType::SAMPLER_CUBIC_WEIGHTS_CREATE_INFO_QCOM), by(None, &["VK_QCOM_filter_cubic_weights"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    cubic_weights: CubicFilterWeightsQCOM = value("cubicWeights", Enum(CubicFilterWeightsQCOM::names)),
} }
structure! { SamplerCustomBorderColorCreateInfoEXT<'a> "VkSamplerCustomBorderColorCreateInfoEXT", Some(StructureType::SAMPLER_CUSTOM_BORDER_COLOR_CREATE_INFO_EXT), by(None, &["VK_EXT_custom_border_color"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    custom_border_color: ClearColorValue = value("customBorderColor", Overlaid(&ClearColorValue)),
    format: Format = value("format", Enum(Format::names)),
} }
structure! { SamplerCustomBorderColorIndexCreateInfoEXT<'a> "VkSamplerCustomBorderColorIndexCreateInfoEXT", Some(StructureType::SAMPLER_CUSTOM_BORDER_COLOR_INDEX_CREATE_INFO_EXT), by(None, &["VK_EXT_descriptor_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    index: u32 = value("index", U32),
} }
structure! { SamplerReductionModeCreateInfo<'a> "VkSamplerReductionModeCreateInfo", Some(StructureType::SAMPLER_REDUCTION_MODE_CREATE_INFO), by(Some(2), &["VK_EXT_sampler_filter_minmax"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    reduction_mode: SamplerReductionMode = value("reductionMode", Enum(SamplerReductionMode::names)),
} }
structure! { SamplerYcbcrConversionCreateInfo<'a> "VkSamplerYcbcrConversionCreateInfo", Some(StructureType::SAMPLER_YCBCR_CONVERSION_CREATE_INFO), by(Some(1), &["VK_KHR_sampler_ycbcr_conversion"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    format: Format = value("format", Enum(Format::names)),
    ycbcr_model: SamplerYcbcrModelConversion = value("ycbcrModel", Enum(SamplerYcbcrModelConversion::names)),
    ycbcr_range: SamplerYcbcrRange = value("ycbcrRange", Enum(SamplerYcbcrRange::names)),
    components: ComponentMapping = value("components", Struct(&ComponentMapping)),
    x_chroma_offset: ChromaLocation = value("xChromaOffset", Enum(ChromaLocation::names)),
    y_chroma_offset: ChromaLocation = value("yChromaOffset", Enum(ChromaLocation::names)),
    chroma_filter: Filter = value("chromaFilter", Enum(Filter::names)),
    force_explicit_reconstruction: Bool = value("forceExplicitReconstruction", Bool32),
} }
structure! { SamplerYcbcrConversionImageFormatProperties<'a> "VkSamplerYcbcrConversionImageFormatProperties", Some(StructureType::SAMPLER_YCBCR_CONVERSION_IMAGE_FORMAT_PROPERTIES), by(Some(1), &["VK_KHR_sampler_ycbcr_conversion"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    combined_image_sampler_descriptor_count: u32 = value("combinedImageSamplerDescriptorCount", U32),
} }
structure! { SamplerYcbcrConversionInfo<'a> "VkSamplerYcbcrConversionInfo", Some(StructureType::SAMPLER_YCBCR_CONVERSION_INFO), by(Some(1), &["VK_KHR_sampler_ycbcr_conversion"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    conversion: SamplerYcbcrConversionId = value("conversion", Handle(SamplerYcbcrConversionId::KIND)).required(),
} }
structure! { SamplerYcbcrConversionYcbcrDegammaCreateInfoQCOM<'a> "VkSamplerYcbcrConversionYcbcrDegammaCreateInfoQCOM", Some(StructureType::SAMPLER_YCBCR_CONVERSION_YCBCR_DEGAMMA_CREATE_INFO_QCOM), by(None, &["VK_QCOM_ycbcr_degamma"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    enable_y_degamma: Bool = value("enableYDegamma", Bool32),
    enable_cb_cr_degamma: Bool = value("enableCbCrDegamma", Bool32),
} }
structure! { ScreenBufferFormatPropertiesQNX<'a> "VkScreenBufferFormatPropertiesQNX", Some(StructureType::SCREEN_BUFFER_FORMAT_PROPERTIES_QNX), by(None, &["VK_QNX_external_memory_screen_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    format: Format = value("format", Enum(Format::names)),
    external_format: u64 = value("externalFormat", U64),
    screen_usage: u64 = value("screenUsage", U64),
    format_features: FormatFeatureFlags = value("formatFeatures", Flags(FormatFeatureFlags::names)),
    sampler_ycbcr_conversion_components: ComponentMapping = value("samplerYcbcrConversionComponents", Struct(&ComponentMapping)),
    suggested_ycbcr_model: SamplerYcbcrModelConversion = value("suggestedYcbcrModel", Enum(SamplerYcbcrModelConversion::names)),
    suggested_ycbcr_range: SamplerYcbcrRange = value("suggestedYcbcrRange", Enum(SamplerYcbcrRange::names)),
    suggested_x_chroma_offset: ChromaLocation = value("suggestedXChromaOffset", Enum(ChromaLocation::names)),
    suggested_y_chroma_offset: ChromaLocation = value("suggestedYChromaOffset", Enum(ChromaLocation::names)),
} }
structure! { ScreenBufferPropertiesQNX<'a> "VkScreenBufferPropertiesQNX", Some(StructureType::SCREEN_BUFFER_PROPERTIES_QNX), by(None, &["VK_QNX_external_memory_screen_buffer"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    allocation_size: u64 = value("allocationSize", U64),
    memory_type_bits: u32 = value("memoryTypeBits", U32),
} }
structure! { ScreenSurfaceCreateInfoQNX<'a> "VkScreenSurfaceCreateInfoQNX", Some(StructureType::SCREEN_SURFACE_CREATE_INFO_QNX), by(None, &["VK_QNX_screen_surface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: ScreenSurfaceCreateFlagsQNX = value("flags", Flags(ScreenSurfaceCreateFlagsQNX::names)),
    context: Address = value("context", Opaque),
    window: Address = value("window", Opaque),
} }
structure! { SemaphoreCreateInfo<'a> "VkSemaphoreCreateInfo", Some(StructureType::SEMAPHORE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: SemaphoreCreateFlags = value("flags", Flags(SemaphoreCreateFlags::names)),
} }
structure! { SemaphoreGetFdInfoKHR<'a> "VkSemaphoreGetFdInfoKHR", Some(StructureType::SEMAPHORE_GET_FD_INFO_KHR), by(None, &["VK_KHR_external_semaphore_fd"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    semaphore: SemaphoreId = value("semaphore", Handle(SemaphoreId::KIND)).required(),
    handle_type: ExternalSemaphoreHandleTypeFlags = value("handleType", Enum(ExternalSemaphoreHandleTypeFlags::names)),
} }
structure! { SemaphoreGetWin32HandleInfoKHR<'a> "VkSemaphoreGetWin32HandleInfoKHR", Some(StructureType::SEMAPHORE_GET_WIN32_HANDLE_INFO_KHR), by(None, &["VK_KHR_external_semaphore_win32"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    semaphore: SemaphoreId = value("semaphore", Handle(SemaphoreId::KIND)).required(),
    handle_type: ExternalSemaphoreHandleTypeFlags = value("handleType", Enum(ExternalSemaphoreHandleTypeFlags::names)),
} }
structure! { SemaphoreGetZirconHandleInfoFUCHSIA<'a> "VkSemaphoreGetZirconHandleInfoFUCHSIA", Some(StructureType::SEMAPHORE_GET_ZIRCON_HANDLE_INFO_FUCHSIA), by(None, &["VK_FUCHSIA_external_semaphore"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    semaphore: SemaphoreId = value("semaphore", Handle(SemaphoreId::KIND)).required(),
    handle_type: ExternalSemaphoreHandleTypeFlags = value("handleType", Enum(ExternalSemaphoreHandleTypeFlags::names)),
} }
structure! { SemaphoreSignalInfo<'a> "VkSemaphoreSignalInfo", Some(StructureType::SEMAPHORE_SIGNAL_INFO), by(Some(2), &["VK_KHR_timeline_semaphore"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    semaphore: SemaphoreId = value("semaphore", Handle(SemaphoreId::KIND)).required(),
    value: u64 = value("value", U64),
} }
structure! { SemaphoreSubmitInfo<'a> "VkSemaphoreSubmitInfo", Some(StructureType::SEMAPHORE_SUBMIT_INFO), by(Some(3), &["VK_KHR_synchronization2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    semaphore: SemaphoreId = value("semaphore", Handle(SemaphoreId::KIND)).required(),
    value: u64 = value("value", U64),
    stage_mask: PipelineStageFlags2 = value("stageMask", Flags64(PipelineStageFlags2::names)),
    device_index: u32 = value("deviceIndex", U32),
} }
structure! { SemaphoreTypeCreateInfo<'a> "VkSemaphoreTypeCreateInfo", Some(StructureType::SEMAPHORE_TYPE_CREATE_INFO), by(Some(2), &["VK_KHR_timeline_semaphore"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    semaphore_type: SemaphoreType = value("semaphoreType", Enum(SemaphoreType::names)),
    initial_value: u64 = value("initialValue", U64),
} }
structure! { SemaphoreWaitInfo<'a> "VkSemaphoreWaitInfo", Some(StructureType::SEMAPHORE_WAIT_INFO), by(Some(2), &["VK_KHR_timeline_semaphore"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: SemaphoreWaitFlags = value("flags", Flags(SemaphoreWaitFlags::names)),
    semaphore_count: u32 = value("semaphoreCount", U32),
    semaphores: Array<'a, SemaphoreId> = array("pSemaphores", Handle(SemaphoreId::KIND), InField(3)).required(),
    values: Array<'a, u64> = array("pValues", U64, InField(3)).required(),
} }
structure! { SetDescriptorBufferOffsetsInfoEXT<'a> "VkSetDescriptorBufferOffsetsInfoEXT", Some(StructureType::SET_DESCRIPTOR_BUFFER_OFFSETS_INFO_EXT), by(None, &["VK_KHR_maintenance6"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    stage_flags: ShaderStageFlags = value("stageFlags", Flags(ShaderStageFlags::names)),
    layout: PipelineLayoutId = value("layout", Handle(PipelineLayoutId::KIND)),
    first_set: u32 = value("firstSet", U32),
    set_count: u32 = value("setCount", U32),
    buffer_indices: Array<'a, u32> = array("pBufferIndices", U32, InField(5)).required(),
    offsets: Array<'a, u64> = array("pOffsets", U64, InField(5)).required(),
} }
structure! { SetLatencyMarkerInfoNV<'a> "VkSetLatencyMarkerInfoNV", Some(StructureType::SET_LATENCY_MARKER_INFO_NV), by(None, &["VK_NV_low_latency2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_id: u64 = value("presentID", U64),
    marker: LatencyMarkerNV = value("marker", Enum(LatencyMarkerNV::names)),
} }
structure! { SetPresentConfigNV<'a> "VkSetPresentConfigNV", Some(StructureType::SET_PRESENT_CONFIG_NV), by(None, &["VK_NV_present_metering"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    num_frames_per_batch: u32 = value("numFramesPerBatch", U32),
    present_config_feedback: u32 = value("presentConfigFeedback", U32),
} }
structure! { SetStateFlagsIndirectCommandNV "VkSetStateFlagsIndirectCommandNV", None, by(None, &["VK_NV_device_generated_commands"]), {
    data: u32 = value("data", U32),
} }
structure! { ShaderCreateInfoEXT<'a> "VkShaderCreateInfoEXT", Some(StructureType::SHADER_CREATE_INFO_EXT), by(None, &["VK_EXT_shader_object"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: ShaderCreateFlagsEXT = value("flags", Flags(ShaderCreateFlagsEXT::names)),
    stage: ShaderStageFlags = value("stage", Enum(ShaderStageFlags::names)),
    next_stage: ShaderStageFlags = value("nextStage", Flags(ShaderStageFlags::names)),
    code_type: ShaderCodeTypeEXT = value("codeType", Enum(ShaderCodeTypeEXT::names)),
    code_size: usize = value("codeSize", Size),
    code: Array<'a, u8> = array("pCode", U8, InField(6)).required(),
    name: Text<'a> = value("pName", CString),
    set_layout_count: u32 = value("setLayoutCount", U32),
    set_layouts: Array<'a, DescriptorSetLayoutId> = array("pSetLayouts", Handle(DescriptorSetLayoutId::KIND), InField(9)),
    push_constant_range_count: u32 = value("pushConstantRangeCount", U32),
    push_constant_ranges: Array<'a, PushConstantRange> = array("pPushConstantRanges", Struct(&PushConstantRange), InField(11)).required(),
    specialization_info: Pointer<'a, SpecializationInfo<'a>> = pointer("pSpecializationInfo", Struct(&SpecializationInfo)),
} }
structure! { ShaderDescriptorSetAndBindingMappingInfoEXT<'a> "VkShaderDescriptorSetAndBindingMappingInfoEXT", Some(StructureType::SHADER_DESCRIPTOR_SET_AND_BINDING_MAPPING_INFO_EXT), by(None, &["VK_EXT_descriptor_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    mapping_count: u32 = value("mappingCount", U32),
    mappings: Array<'a, DescriptorSetAndBindingMappingEXT<'a>> = array("pMappings", Struct(&DescriptorSetAndBindingMappingEXT), InField(2)).required(),
} }
structure! { ShaderInstrumentationCreateInfoARM<'a> "VkShaderInstrumentationCreateInfoARM", Some(StructureType::SHADER_INSTRUMENTATION_CREATE_INFO_ARM), by(None, &["VK_ARM_shader_instrumentation"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
} }
structure! { ShaderInstrumentationMetricDataHeaderARM "VkShaderInstrumentationMetricDataHeaderARM", None, by(None, &["VK_ARM_shader_instrumentation"]), {
    result_index: u32 = value("resultIndex", U32),
    result_sub_index: u32 = value("resultSubIndex", U32),
    stages: ShaderStageFlags = value("stages", Flags(ShaderStageFlags::names)),
    basic_block_index: u32 = value("basicBlockIndex", U32),
} }
structure! { ShaderInstrumentationMetricDescriptionARM<'a> "VkShaderInstrumentationMetricDescriptionARM", Some(StructureType::SHADER_INSTRUMENTATION_METRIC_DESCRIPTION_ARM), by(None, &["VK_ARM_shader_instrumentation"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    name: [u8; 256] = fixed("name", Char, 256, Always(256)),
    description: [u8; 256] = fixed("description", Char, 256, Always(256)),
} }
structure! { ShaderModuleCreateInfo<'a> "VkShaderModuleCreateInfo", Some(StructureType::SHADER_MODULE_CREATE_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: ShaderModuleCreateFlags = value("flags", Flags(ShaderModuleCreateFlags::names)),
    code_size: usize = value("codeSize", Size),
    code: Array<'a, u8> = array("pCode", U8, InField(3)).required(),
} }
structure! { ShaderModuleIdentifierEXT<'a> "VkShaderModuleIdentifierEXT", Some(StructureType::SHADER_MODULE_IDENTIFIER_EXT), by(None, &["VK_EXT_shader_module_identifier"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    identifier_size: u32 = value("identifierSize", U32),
    identifier: [u8; 32] = fixed("identifier", U8, 32, InField(2)),
} }
structure! { ShaderModuleValidationCacheCreateInfoEXT<'a> "VkShaderModuleValidationCacheCreateInfoEXT", Some(StructureType::SHADER_MODULE_VALIDATION_CACHE_CREATE_INFO_EXT), by(None, &["VK_EXT_validation_cache"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    validation_cache: ValidationCacheIdEXT = value("validationCache", Handle(ValidationCacheIdEXT::KIND)).required(),
} }
structure! { ShaderResourceUsageAMD "VkShaderResourceUsageAMD", None, by(None, &["VK_AMD_shader_info"]), {
    num_used_vgprs: u32 = value("numUsedVgprs", U32),
    num_used_sgprs: u32 = value("numUsedSgprs", U32),
    lds_size_per_local_work_group: u32 = value("ldsSizePerLocalWorkGroup", U32),
    lds_usage_size_in_bytes: usize = value("ldsUsageSizeInBytes", Size),
    scratch_mem_usage_in_bytes: usize = value("scratchMemUsageInBytes", Size),
} }
structure! { ShaderStatisticsInfoAMD "VkShaderStatisticsInfoAMD", None, by(None, &["VK_AMD_shader_info"]), {
    shader_stage_mask: ShaderStageFlags = value("shaderStageMask", Flags(ShaderStageFlags::names)),
    resource_usage: ShaderResourceUsageAMD = value("resourceUsage", Struct(&ShaderResourceUsageAMD)),
    num_physical_vgprs: u32 = value("numPhysicalVgprs", U32),
    num_physical_sgprs: u32 = value("numPhysicalSgprs", U32),
    num_available_vgprs: u32 = value("numAvailableVgprs", U32),
    num_available_sgprs: u32 = value("numAvailableSgprs", U32),
    compute_work_group_size: [u32; 3] = fixed("computeWorkGroupSize", U32, 3, Always(3)),
} }
structure! { ShadingRatePaletteNV<'a> "VkShadingRatePaletteNV", None, by(None, &["VK_NV_shading_rate_image"]), {
    shading_rate_palette_entry_count: u32 = value("shadingRatePaletteEntryCount", U32),
    shading_rate_palette_entries: Array<'a, ShadingRatePaletteEntryNV> = array("pShadingRatePaletteEntries", Enum(ShadingRatePaletteEntryNV::names), InField(0)).required(),
} }
structure! { SharedPresentSurfaceCapabilities2KHR<'a> "VkSharedPresentSurfaceCapabilities2KHR", Some(StructureType::SHARED_PRESENT_SURFACE_CAPABILITIES_2_KHR), by(None, &["VK_KHR_extended_flags"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shared_present_supported_usage_flags: ImageUsageFlags2KHR = value("sharedPresentSupportedUsageFlags", Flags64(ImageUsageFlags2KHR::names)),
} }
structure! { SharedPresentSurfaceCapabilitiesKHR<'a> "VkSharedPresentSurfaceCapabilitiesKHR", Some(StructureType::SHARED_PRESENT_SURFACE_CAPABILITIES_KHR), by(None, &["VK_KHR_shared_presentable_image"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    shared_present_supported_usage_flags: ImageUsageFlags = value("sharedPresentSupportedUsageFlags", Flags(ImageUsageFlags::names)),
} }
structure! { SparseBufferMemoryBindInfo<'a> "VkSparseBufferMemoryBindInfo", None, by(Some(0), &[]), {
    buffer: BufferId = value("buffer", Handle(BufferId::KIND)).required(),
    bind_count: u32 = value("bindCount", U32),
    binds: Array<'a, SparseMemoryBind> = array("pBinds", Struct(&SparseMemoryBind), InField(1)).required(),
} }
structure! { SparseImageFormatProperties "VkSparseImageFormatProperties", None, by(Some(0), &[]), {
    aspect_mask: ImageAspectFlags = value("aspectMask", Flags(ImageAspectFlags::names)),
    image_granularity: Extent3D = value("imageGranularity", Struct(&Extent3D)),
    flags: SparseImageFormatFlags = value("flags", Flags(SparseImageFormatFlags::names)),
} }
structure! { SparseImageFormatProperties2<'a> "VkSparseImageFormatProperties2", Some(StructureType::SPARSE_IMAGE_FORMAT_PROPERTIES_2), by(Some(1), &["VK_KHR_get_physical_device_properties2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    properties: SparseImageFormatProperties = value("properties", Struct(&SparseImageFormatProperties)),
} }
structure! { SparseImageMemoryBind "VkSparseImageMemoryBind", None, by(Some(0), &[]), {
    subresource: ImageSubresource = value("subresource", Struct(&ImageSubresource)),
    offset: Offset3D = value("offset", Struct(&Offset3D)),
    extent: Extent3D = value("extent", Struct(&Extent3D)),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)),
    memory_offset: u64 = value("memoryOffset", U64),
    flags: SparseMemoryBindFlags = value("flags", Flags(SparseMemoryBindFlags::names)),
} }
structure! { SparseImageMemoryBindInfo<'a> "VkSparseImageMemoryBindInfo", None, by(Some(0), &[]), {
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    bind_count: u32 = value("bindCount", U32),
    binds: Array<'a, SparseImageMemoryBind> = array("pBinds", Struct(&SparseImageMemoryBind), InField(1)).required(),
} }
structure! { SparseImageMemoryRequirements "VkSparseImageMemoryRequirements", None, by(Some(0), &[]), {
    format_properties: SparseImageFormatProperties = value("formatProperties", Struct(&SparseImageFormatProperties)),
    image_mip_tail_first_lod: u32 = value("imageMipTailFirstLod", U32),
    image_mip_tail_size: u64 = value("imageMipTailSize", U64),
    image_mip_tail_offset: u64 = value("imageMipTailOffset", U64),
    image_mip_tail_stride: u64 = value("imageMipTailStride", U64),
} }
structure! { SparseImageMemoryRequirements2<'a> "VkSparseImageMemoryRequirements2", Some(StructureType::SPARSE_IMAGE_MEMORY_REQUIREMENTS_2), by(Some(1), &["VK_KHR_get_memory_requirements2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory_requirements: SparseImageMemoryRequirements = value("memoryRequirements", Struct(&SparseImageMemoryRequirements)),
} }
structure! { SparseImageOpaqueMemoryBindInfo<'a> "VkSparseImageOpaqueMemoryBindInfo", None, by(Some(0), &[]), {
    image: ImageId = value("image", Handle(ImageId::KIND)).required(),
    bind_count: u32 = value("bindCount", U32),
    binds: Array<'a, SparseMemoryBind> = array("pBinds", Struct(&SparseMemoryBind), InField(1)).required(),
} }
structure! { SparseMemoryBind "VkSparseMemoryBind", None, by(Some(0), &[]), {
    resource_offset: u64 = value("resourceOffset", U64),
    size: u64 = value("size", U64),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)),
    memory_offset: u64 = value("memoryOffset", U64),
    flags: SparseMemoryBindFlags = value("flags", Flags(SparseMemoryBindFlags::names)),
} }
structure! { SpecializationInfo<'a> "VkSpecializationInfo", None, by(Some(0), &[]), {
    map_entry_count: u32 = value("mapEntryCount", U32),
    map_entries: Array<'a, SpecializationMapEntry> = array("pMapEntries", Struct(&SpecializationMapEntry), InField(0)).required(),
    data_size: usize = value("dataSize", Size),
    data: Array<'a, u8> = array("pData", U8, InField(2)).required(),
} }
structure! { SpecializationMapEntry "VkSpecializationMapEntry", None, by(Some(0), &[]), {
    constant_id: u32 = value("constantID", U32),
    offset: u32 = value("offset", U32),
    size: usize = value("size", Size),
} }
structure! { StencilOpState "VkStencilOpState", None, by(Some(0), &[]), {
    fail_op: StencilOp = value("failOp", Enum(StencilOp::names)),
    pass_op: StencilOp = value("passOp", Enum(StencilOp::names)),
    depth_fail_op: StencilOp = value("depthFailOp", Enum(StencilOp::names)),
    compare_op: CompareOp = value("compareOp", Enum(CompareOp::names)),
    compare_mask: u32 = value("compareMask", U32),
    write_mask: u32 = value("writeMask", U32),
    reference: u32 = value("reference", U32),
} }
structure! { StreamDescriptorSurfaceCreateInfoGGP<'a> "VkStreamDescriptorSurfaceCreateInfoGGP", Some(StructureType::STREAM_DESCRIPTOR_SURFACE_CREATE_INFO_GGP), by(None, &["VK_GGP_stream_descriptor_surface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: StreamDescriptorSurfaceCreateFlagsGGP = value("flags", Flags(StreamDescriptorSurfaceCreateFlagsGGP::names)),
    stream_descriptor: u32 = value("streamDescriptor", U32),
} }
structure! { StridedDeviceAddressNV "VkStridedDeviceAddressNV", None, by(None, &["VK_NV_cluster_acceleration_structure"]), {
    start_address: u64 = value("startAddress", DeviceAddress),
    stride_in_bytes: u64 = value("strideInBytes", U64),
} }
structure! { StridedDeviceAddressRangeKHR "VkStridedDeviceAddressRangeKHR", None, by(None, &["VK_KHR_copy_memory_indirect", "VK_KHR_device_address_commands"]), {
    address: u64 = value("address", DeviceAddress),
    size: u64 = value("size", U64),
    stride: u64 = value("stride", U64),
} }
structure! { StridedDeviceAddressRegionKHR "VkStridedDeviceAddressRegionKHR", None, by(None, &["VK_KHR_ray_tracing_pipeline"]), {
    device_address: u64 = value("deviceAddress", DeviceAddress),
    stride: u64 = value("stride", U64),
    size: u64 = value("size", U64),
} }
structure! { SubmitInfo<'a> "VkSubmitInfo", Some(StructureType::SUBMIT_INFO), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    wait_semaphore_count: u32 = value("waitSemaphoreCount", U32),
    wait_semaphores: Array<'a, SemaphoreId> = array("pWaitSemaphores", Handle(SemaphoreId::KIND), InField(2)).required(),
    wait_dst_stage_mask: Array<'a, PipelineStageFlags> = array("pWaitDstStageMask", Flags(PipelineStageFlags::names), InField(2)).required(),
    command_buffer_count: u32 = value("commandBufferCount", U32),
    command_buffers: Array<'a, CommandBufferId> = array("pCommandBuffers", Handle(CommandBufferId::KIND), InField(5)).required(),
    signal_semaphore_count: u32 = value("signalSemaphoreCount", U32),
    signal_semaphores: Array<'a, SemaphoreId> = array("pSignalSemaphores", Handle(SemaphoreId::KIND), InField(7)).required(),
} }
structure! { SubmitInfo2<'a> "VkSubmitInfo2", Some(StructureType::SUBMIT_INFO_2), by(Some(3), &["VK_KHR_synchronization2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: SubmitFlags = value("flags", Flags(SubmitFlags::names)),
    wait_semaphore_info_count: u32 = value("waitSemaphoreInfoCount", U32),
    wait_semaphore_infos: Array<'a, SemaphoreSubmitInfo<'a>> = array("pWaitSemaphoreInfos", Struct(&SemaphoreSubmitInfo), InField(3)).required(),
    command_buffer_info_count: u32 = value("commandBufferInfoCount", U32),
    command_buffer_infos: Array<'a, CommandBufferSubmitInfo<'a>> = array("pCommandBufferInfos", Struct(&CommandBufferSubmitInfo), InField(5)).required(),
    signal_semaphore_info_count: u32 = value("signalSemaphoreInfoCount", U32),
    signal_semaphore_infos: Array<'a, SemaphoreSubmitInfo<'a>> = array("pSignalSemaphoreInfos", Struct(&SemaphoreSubmitInfo), InField(7)).required(),
} }
structure! { SubpassBeginInfo<'a> "VkSubpassBeginInfo", Some(StructureType::SUBPASS_BEGIN_INFO), by(Some(2), &["VK_KHR_create_renderpass2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    contents: SubpassContents = value("contents", Enum(SubpassContents::names)),
} }
structure! { SubpassDependency "VkSubpassDependency", None, by(Some(0), &[]), {
    src_subpass: u32 = value("srcSubpass", U32),
    dst_subpass: u32 = value("dstSubpass", U32),
    src_stage_mask: PipelineStageFlags = value("srcStageMask", Flags(PipelineStageFlags::names)),
    dst_stage_mask: PipelineStageFlags = value("dstStageMask", Flags(PipelineStageFlags::names)),
    src_access_mask: AccessFlags = value("srcAccessMask", Flags(AccessFlags::names)),
    dst_access_mask: AccessFlags = value("dstAccessMask", Flags(AccessFlags::names)),
    dependency_flags: DependencyFlags = value("dependencyFlags", Flags(DependencyFlags::names)),
} }
structure! { SubpassDependency2<'a> "VkSubpassDependency2", Some(StructureType::SUBPASS_DEPENDENCY_2), by(Some(2), &["VK_KHR_create_renderpass2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_subpass: u32 = value("srcSubpass", U32),
    dst_subpass: u32 = value("dstSubpass", U32),
    src_stage_mask: PipelineStageFlags = value("srcStageMask", Flags(PipelineStageFlags::names)),
    dst_stage_mask: PipelineStageFlags = value("dstStageMask", Flags(PipelineStageFlags::names)),
    src_access_mask: AccessFlags = value("srcAccessMask", Flags(AccessFlags::names)),
    dst_access_mask: AccessFlags = value("dstAccessMask", Flags(AccessFlags::names)),
    dependency_flags: DependencyFlags = value("dependencyFlags", Flags(DependencyFlags::names)),
    view_offset: i32 = value("viewOffset", I32),
} }
structure! { SubpassDescription<'a> "VkSubpassDescription", None, by(Some(0), &[]), {
    flags: SubpassDescriptionFlags = value("flags", Flags(SubpassDescriptionFlags::names)),
    pipeline_bind_point: PipelineBindPoint = value("pipelineBindPoint", Enum(PipelineBindPoint::names)),
    input_attachment_count: u32 = value("inputAttachmentCount", U32),
    input_attachments: Array<'a, AttachmentReference> = array("pInputAttachments", Struct(&AttachmentReference), InField(2)).required(),
    color_attachment_count: u32 = value("colorAttachmentCount", U32),
    color_attachments: Array<'a, AttachmentReference> = array("pColorAttachments", Struct(&AttachmentReference), InField(4)).required(),
    resolve_attachments: Array<'a, AttachmentReference> = array("pResolveAttachments", Struct(&AttachmentReference), InField(4)),
    depth_stencil_attachment: Pointer<'a, AttachmentReference> = pointer("pDepthStencilAttachment", Struct(&AttachmentReference)),
    preserve_attachment_count: u32 = value("preserveAttachmentCount", U32),
    preserve_attachments: Array<'a, u32> = array("pPreserveAttachments", U32, InField(8)).required(),
} }
structure! { SubpassDescription2<'a> "VkSubpassDescription2", Some(StructureType::SUBPASS_DESCRIPTION_2), by(Some(2), &["VK_KHR_create_renderpass2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: SubpassDescriptionFlags = value("flags", Flags(SubpassDescriptionFlags::names)),
    pipeline_bind_point: PipelineBindPoint = value("pipelineBindPoint", Enum(PipelineBindPoint::names)),
    view_mask: u32 = value("viewMask", U32),
    input_attachment_count: u32 = value("inputAttachmentCount", U32),
    input_attachments: Array<'a, AttachmentReference2<'a>> = array("pInputAttachments", Struct(&AttachmentReference2), InField(5)).required(),
    color_attachment_count: u32 = value("colorAttachmentCount", U32),
    color_attachments: Array<'a, AttachmentReference2<'a>> = array("pColorAttachments", Struct(&AttachmentReference2), InField(7)).required(),
    resolve_attachments: Array<'a, AttachmentReference2<'a>> = array("pResolveAttachments", Struct(&AttachmentReference2), InField(7)),
    depth_stencil_attachment: Pointer<'a, AttachmentReference2<'a>> = pointer("pDepthStencilAttachment", Struct(&AttachmentReference2)),
    preserve_attachment_count: u32 = value("preserveAttachmentCount", U32),
    preserve_attachments: Array<'a, u32> = array("pPreserveAttachments", U32, InField(11)).required(),
} }
structure! { SubpassDescriptionDepthStencilResolve<'a> "VkSubpassDescriptionDepthStencilResolve", Some(StructureType::SUBPASS_DESCRIPTION_DEPTH_STENCIL_RESOLVE), by(Some(2), &["VK_KHR_depth_stencil_resolve"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    depth_resolve_mode: ResolveModeFlags = value("depthResolveMode", Enum(ResolveModeFlags::names)),
    stencil_resolve_mode: ResolveModeFlags = value("stencilResolveMode", Enum(ResolveModeFlags::names)),
    depth_stencil_resolve_attachment: Pointer<'a, AttachmentReference2<'a>> = pointer("pDepthStencilResolveAttachment", Struct(&AttachmentReference2)),
} }
structure! { SubpassEndInfo<'a> "VkSubpassEndInfo", Some(StructureType::SUBPASS_END_INFO), by(Some(2), &["VK_KHR_create_renderpass2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
} }
structure! { SubpassResolvePerformanceQueryEXT<'a> "VkSubpassResolvePerformanceQueryEXT", Some(StructureType::SUBPASS_RESOLVE_PERFORMANCE_QUERY_EXT), by(None, &["VK_EXT_multisampled_render_to_single_sampled"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    optimal: Bool = value("optimal", Bool32),
} }
structure! { SubpassSampleLocationsEXT<'a> "VkSubpassSampleLocationsEXT", None, by(None, &["VK_EXT_sample_locations"]), {
    subpass_index: u32 = value("subpassIndex", U32),
    sample_locations_info: SampleLocationsInfoEXT<'a> = value("sampleLocationsInfo", Struct(&SampleLocationsInfoEXT)),
} }
structure! { SubpassShadingPipelineCreateInfoHUAWEI<'a> "VkSubpassShadingPipelineCreateInfoHUAWEI", Some(StructureType::SUBPASS_SHADING_PIPELINE_CREATE_INFO_HUAWEI), by(None, &["VK_HUAWEI_subpass_shading"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    render_pass: RenderPassId = value("renderPass", Handle(RenderPassId::KIND)).required(),
    subpass: u32 = value("subpass", U32),
} }
structure! { SubresourceHostMemcpySize<'a> "VkSubresourceHostMemcpySize", Some(StructureType::SUBRESOURCE_HOST_MEMCPY_SIZE), by(Some(4), &["VK_EXT_host_image_copy"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    size: u64 = value("size", U64),
} }
structure! { SubresourceLayout "VkSubresourceLayout", None, by(Some(0), &[]), {
    offset: u64 = value("offset", U64),
    size: u64 = value("size", U64),
    row_pitch: u64 = value("rowPitch", U64),
    array_pitch: u64 = value("arrayPitch", U64),
    depth_pitch: u64 = value("depthPitch", U64),
} }
structure! { SubresourceLayout2<'a> "VkSubresourceLayout2", Some(StructureType::SUBRESOURCE_LAYOUT_2), by(Some(4), &["VK_EXT_host_image_copy", "VK_EXT_image_compression_control", "VK_KHR_maintenance5"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    subresource_layout: SubresourceLayout = value("subresourceLayout", Struct(&SubresourceLayout)),
} }
structure! { SubsampledImageFormatPropertiesEXT<'a> "VkSubsampledImageFormatPropertiesEXT", Some(StructureType::SUBSAMPLED_IMAGE_FORMAT_PROPERTIES_EXT), by(None, &["VK_EXT_descriptor_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    subsampled_image_descriptor_count: u32 = value("subsampledImageDescriptorCount", U32),
} }
structure! { SurfaceCapabilities2EXT<'a> "VkSurfaceCapabilities2EXT", Some(StructureType::SURFACE_CAPABILITIES_2_EXT), by(None, &["VK_EXT_display_surface_counter"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    min_image_count: u32 = value("minImageCount", U32),
    max_image_count: u32 = value("maxImageCount", U32),
    current_extent: Extent2D = value("currentExtent", Struct(&Extent2D)),
    min_image_extent: Extent2D = value("minImageExtent", Struct(&Extent2D)),
    max_image_extent: Extent2D = value("maxImageExtent", Struct(&Extent2D)),
    max_image_array_layers: u32 = value("maxImageArrayLayers", U32),
    supported_transforms: SurfaceTransformFlagsKHR = value("supportedTransforms", Flags(SurfaceTransformFlagsKHR::names)),
    current_transform: SurfaceTransformFlagsKHR = value("currentTransform", Enum(SurfaceTransformFlagsKHR::names)),
    supported_composite_alpha: CompositeAlphaFlagsKHR = value("supportedCompositeAlpha", Flags(CompositeAlphaFlagsKHR::names)),
    supported_usage_flags: ImageUsageFlags = value("supportedUsageFlags", Flags(ImageUsageFlags::names)),
    supported_surface_counters: SurfaceCounterFlagsEXT = value("supportedSurfaceCounters", Flags(SurfaceCounterFlagsEXT::names)),
} }
structure! { SurfaceCapabilities2KHR<'a> "VkSurfaceCapabilities2KHR", Some(StructureType::SURFACE_CAPABILITIES_2_KHR), by(None, &["VK_KHR_get_surface_capabilities2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    surface_capabilities: SurfaceCapabilitiesKHR = value("surfaceCapabilities", Struct(&SurfaceCapabilitiesKHR)),
} }
structure! { SurfaceCapabilitiesFullScreenExclusiveEXT<'a> "VkSurfaceCapabilitiesFullScreenExclusiveEXT", Some(StructureType::SURFACE_CAPABILITIES_FULL_SCREEN_EXCLUSIVE_EXT), by(None, &["VK_EXT_full_screen_exclusive"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    full_screen_exclusive_supported: Bool = value("fullScreenExclusiveSupported", Bool32),
} }
structure! { SurfaceCapabilitiesHdrSmpteSt209450GOOGLE<'a> "VkSurfaceCapabilitiesHdrSmpteSt209450GOOGLE", Some(StructureType::SURFACE_CAPABILITIES_HDR_SMPTE_ST_209450_GOOGLE), by(None, &["VK_GOOGLE_hdr_smpte_st_209450_metadata"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    hdr_smpte_st209450_supported: Bool = value("hdrSmpteSt209450Supported", Bool32),
} }
structure! { SurfaceCapabilitiesKHR "VkSurfaceCapabilitiesKHR", None, by(None, &["VK_KHR_surface"]), {
    min_image_count: u32 = value("minImageCount", U32),
    max_image_count: u32 = value("maxImageCount", U32),
    current_extent: Extent2D = value("currentExtent", Struct(&Extent2D)),
    min_image_extent: Extent2D = value("minImageExtent", Struct(&Extent2D)),
    max_image_extent: Extent2D = value("maxImageExtent", Struct(&Extent2D)),
    max_image_array_layers: u32 = value("maxImageArrayLayers", U32),
    supported_transforms: SurfaceTransformFlagsKHR = value("supportedTransforms", Flags(SurfaceTransformFlagsKHR::names)),
    current_transform: SurfaceTransformFlagsKHR = value("currentTransform", Enum(SurfaceTransformFlagsKHR::names)),
    supported_composite_alpha: CompositeAlphaFlagsKHR = value("supportedCompositeAlpha", Flags(CompositeAlphaFlagsKHR::names)),
    supported_usage_flags: ImageUsageFlags = value("supportedUsageFlags", Flags(ImageUsageFlags::names)),
} }
structure! { SurfaceCapabilitiesPresentBarrierNV<'a> "VkSurfaceCapabilitiesPresentBarrierNV", Some(StructureType::SURFACE_CAPABILITIES_PRESENT_BARRIER_NV), by(None, &["VK_NV_present_barrier"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_barrier_supported: Bool = value("presentBarrierSupported", Bool32),
} }
structure! { SurfaceCapabilitiesPresentId2KHR<'a> "VkSurfaceCapabilitiesPresentId2KHR", Some(StructureType::SURFACE_CAPABILITIES_PRESENT_ID_2_KHR), by(None, &["VK_KHR_present_id2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_id2_supported: Bool = value("presentId2Supported", Bool32),
} }
structure! { SurfaceCapabilitiesPresentWait2KHR<'a> "VkSurfaceCapabilitiesPresentWait2KHR", Some(StructureType::SURFACE_CAPABILITIES_PRESENT_WAIT_2_KHR), by(None, &["VK_KHR_present_wait2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_wait2_supported: Bool = value("presentWait2Supported", Bool32),
} }
structure! { SurfaceCreateInfoOHOS<'a> "VkSurfaceCreateInfoOHOS", Some(StructureType::SURFACE_CREATE_INFO_OHOS), by(None, &["VK_OHOS_surface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: SurfaceCreateFlagsOHOS = value("flags", Flags(SurfaceCreateFlagsOHOS::names)),
    window: Address = value("window", Opaque),
} }
structure! { SurfaceFormat2KHR<'a> "VkSurfaceFormat2KHR", Some(StructureType::SURFACE_FORMAT_2_KHR), by(None, &["VK_KHR_get_surface_capabilities2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    surface_format: SurfaceFormatKHR = value("surfaceFormat", Struct(&SurfaceFormatKHR)),
} }
structure! { SurfaceFormatKHR "VkSurfaceFormatKHR", None, by(None, &["VK_KHR_surface"]), {
    format: Format = value("format", Enum(Format::names)),
    color_space: ColorSpaceKHR = value("colorSpace", Enum(ColorSpaceKHR::names)),
} }
structure! { SurfaceFullScreenExclusiveInfoEXT<'a> "VkSurfaceFullScreenExclusiveInfoEXT", Some(StructureType::SURFACE_FULL_SCREEN_EXCLUSIVE_INFO_EXT), by(None, &["VK_EXT_full_screen_exclusive"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    full_screen_exclusive: FullScreenExclusiveEXT = value("fullScreenExclusive", Enum(FullScreenExclusiveEXT::names)),
} }
structure! { SurfaceFullScreenExclusiveWin32InfoEXT<'a> "VkSurfaceFullScreenExclusiveWin32InfoEXT", Some(StructureType::SURFACE_FULL_SCREEN_EXCLUSIVE_WIN32_INFO_EXT), by(None, &["VK_EXT_full_screen_exclusive"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    hmonitor: Address = value("hmonitor", Opaque),
} }
structure! { SurfacePresentModeCompatibilityKHR<'a> "VkSurfacePresentModeCompatibilityKHR", Some(StructureType::SURFACE_PRESENT_MODE_COMPATIBILITY_KHR), by(None, &["VK_EXT_surface_maintenance1", "VK_KHR_surface_maintenance1"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_mode_count: u32 = value("presentModeCount", U32),
    present_modes: Array<'a, PresentModeKHR> = array("pPresentModes", Enum(PresentModeKHR::names), InField(2)),
} }
structure! { SurfacePresentModeKHR<'a> "VkSurfacePresentModeKHR", Some(StructureType::SURFACE_PRESENT_MODE_KHR), by(None, &["VK_EXT_surface_maintenance1", "VK_KHR_surface_maintenance1"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_mode: PresentModeKHR = value("presentMode", Enum(PresentModeKHR::names)),
} }
structure! { SurfacePresentScalingCapabilitiesKHR<'a> "VkSurfacePresentScalingCapabilitiesKHR", Some(StructureType::SURFACE_PRESENT_SCALING_CAPABILITIES_KHR), by(None, &["VK_EXT_surface_maintenance1", "VK_KHR_surface_maintenance1"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    supported_present_scaling: PresentScalingFlagsKHR = value("supportedPresentScaling", Flags(PresentScalingFlagsKHR::names)),
    supported_present_gravity_x: PresentGravityFlagsKHR = value("supportedPresentGravityX", Flags(PresentGravityFlagsKHR::names)),
    supported_present_gravity_y: PresentGravityFlagsKHR = value("supportedPresentGravityY", Flags(PresentGravityFlagsKHR::names)),
    min_scaled_image_extent: Extent2D = value("minScaledImageExtent", Struct(&Extent2D)),
    max_scaled_image_extent: Extent2D = value("maxScaledImageExtent", Struct(&Extent2D)),
} }
structure! { SurfaceProtectedCapabilitiesKHR<'a> "VkSurfaceProtectedCapabilitiesKHR", Some(StructureType::SURFACE_PROTECTED_CAPABILITIES_KHR), by(None, &["VK_KHR_surface_protected_capabilities"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    supports_protected: Bool = value("supportsProtected", Bool32),
} }
structure! { SwapchainCalibratedTimestampInfoEXT<'a> "VkSwapchainCalibratedTimestampInfoEXT", Some(StructureType::SWAPCHAIN_CALIBRATED_TIMESTAMP_INFO_EXT), by(None, &["VK_EXT_present_timing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    swapchain: SwapchainIdKHR = value("swapchain", Handle(SwapchainIdKHR::KIND)).required(),
    present_stage: PresentStageFlagsEXT = value("presentStage", Flags(PresentStageFlagsEXT::names)),
    time_domain_id: u64 = value("timeDomainId", U64),
} }
structure! { SwapchainCounterCreateInfoEXT<'a> "VkSwapchainCounterCreateInfoEXT", Some(StructureType::SWAPCHAIN_COUNTER_CREATE_INFO_EXT), by(None, &["VK_EXT_display_control"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    surface_counters: SurfaceCounterFlagsEXT = value("surfaceCounters", Flags(SurfaceCounterFlagsEXT::names)),
} }
structure! { SwapchainCreateInfoKHR<'a> "VkSwapchainCreateInfoKHR", Some(StructureType::SWAPCHAIN_CREATE_INFO_KHR), by(None, &["VK_KHR_swapchain"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: SwapchainCreateFlagsKHR = value("flags", Flags(SwapchainCreateFlagsKHR::names)),
    surface: SurfaceIdKHR = value("surface", Handle(SurfaceIdKHR::KIND)).required(),
    min_image_count: u32 = value("minImageCount", U32),
    image_format: Format = value("imageFormat", Enum(Format::names)),
    image_color_space: ColorSpaceKHR = value("imageColorSpace", Enum(ColorSpaceKHR::names)),
    image_extent: Extent2D = value("imageExtent", Struct(&Extent2D)),
    image_array_layers: u32 = value("imageArrayLayers", U32),
    image_usage: ImageUsageFlags = value("imageUsage", Flags(ImageUsageFlags::names)),
    image_sharing_mode: SharingMode = value("imageSharingMode", Enum(SharingMode::names)),
    queue_family_index_count: u32 = value("queueFamilyIndexCount", U32),
    queue_family_indices: Array<'a, u32> = array("pQueueFamilyIndices", U32, InField(11)),
    pre_transform: SurfaceTransformFlagsKHR = value("preTransform", Enum(SurfaceTransformFlagsKHR::names)),
    composite_alpha: CompositeAlphaFlagsKHR = value("compositeAlpha", Enum(CompositeAlphaFlagsKHR::names)),
    present_mode: PresentModeKHR = value("presentMode", Enum(PresentModeKHR::names)),
    clipped: Bool = value("clipped", Bool32),
    old_swapchain: SwapchainIdKHR = value("oldSwapchain", Handle(SwapchainIdKHR::KIND)),
} }
structure! { SwapchainDisplayNativeHdrCreateInfoAMD<'a> "VkSwapchainDisplayNativeHdrCreateInfoAMD", Some(StructureType::SWAPCHAIN_DISPLAY_NATIVE_HDR_CREATE_INFO_AMD), by(None, &["VK_AMD_display_native_hdr"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    local_dimming_enable: Bool = value("localDimmingEnable", Bool32),
} }
structure! { SwapchainFlagsSurfaceCapabilitiesEXT<'a> "VkSwapchainFlagsSurfaceCapabilitiesEXT", Some(StructureType::SWAPCHAIN_FLAGS_SURFACE_CAPABILITIES_EXT), by(None, &["VK_EXT_multisampled_render_to_swapchain"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    swapchain_supported_flags: SwapchainCreateFlagsKHR = value("swapchainSupportedFlags", Flags(SwapchainCreateFlagsKHR::names)),
} }
structure! { SwapchainLatencyCreateInfoNV<'a> "VkSwapchainLatencyCreateInfoNV", Some(StructureType::SWAPCHAIN_LATENCY_CREATE_INFO_NV), by(None, &["VK_NV_low_latency2"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    latency_mode_enable: Bool = value("latencyModeEnable", Bool32),
} }
structure! { SwapchainPresentBarrierCreateInfoNV<'a> "VkSwapchainPresentBarrierCreateInfoNV", Some(StructureType::SWAPCHAIN_PRESENT_BARRIER_CREATE_INFO_NV), by(None, &["VK_NV_present_barrier"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_barrier_enable: Bool = value("presentBarrierEnable", Bool32),
} }
structure! { SwapchainPresentFenceInfoKHR<'a> "VkSwapchainPresentFenceInfoKHR", Some(StructureType::SWAPCHAIN_PRESENT_FENCE_INFO_KHR), by(None, &["VK_EXT_swapchain_maintenance1", "VK_KHR_swapchain_maintenance1"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    swapchain_count: u32 = value("swapchainCount", U32),
    fences: Array<'a, FenceId> = array("pFences", Handle(FenceId::KIND), InField(2)).required(),
} }
structure! { SwapchainPresentModeInfoKHR<'a> "VkSwapchainPresentModeInfoKHR", Some(StructureType::SWAPCHAIN_PRESENT_MODE_INFO_KHR), by(None, &["VK_EXT_swapchain_maintenance1", "VK_KHR_swapchain_maintenance1"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    swapchain_count: u32 = value("swapchainCount", U32),
    present_modes: Array<'a, PresentModeKHR> = array("pPresentModes", Enum(PresentModeKHR::names), InField(2)).required(),
} }
structure! { SwapchainPresentModesCreateInfoKHR<'a> "VkSwapchainPresentModesCreateInfoKHR", Some(StructureType::SWAPCHAIN_PRESENT_MODES_CREATE_INFO_KHR), by(None, &["VK_EXT_swapchain_maintenance1", "VK_KHR_swapchain_maintenance1"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    present_mode_count: u32 = value("presentModeCount", U32),
    present_modes: Array<'a, PresentModeKHR> = array("pPresentModes", Enum(PresentModeKHR::names), InField(2)).required(),
} }
structure! { SwapchainPresentScalingCreateInfoKHR<'a> "VkSwapchainPresentScalingCreateInfoKHR", Some(StructureType::SWAPCHAIN_PRESENT_SCALING_CREATE_INFO_KHR), by(None, &["VK_EXT_swapchain_maintenance1", "VK_KHR_swapchain_maintenance1"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    scaling_behavior: PresentScalingFlagsKHR = value("scalingBehavior", Flags(PresentScalingFlagsKHR::names)),
    present_gravity_x: PresentGravityFlagsKHR = value("presentGravityX", Flags(PresentGravityFlagsKHR::names)),
    present_gravity_y: PresentGravityFlagsKHR = value("presentGravityY", Flags(PresentGravityFlagsKHR::names)),
} }
structure! { SwapchainTimeDomainPropertiesEXT<'a> "VkSwapchainTimeDomainPropertiesEXT", Some(StructureType::SWAPCHAIN_TIME_DOMAIN_PROPERTIES_EXT), by(None, &["VK_EXT_present_timing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    time_domain_count: u32 = value("timeDomainCount", U32),
    time_domains: Array<'a, TimeDomainKHR> = array("pTimeDomains", Enum(TimeDomainKHR::names), InField(2)),
    time_domain_ids: Array<'a, u64> = array("pTimeDomainIds", U64, InField(2)),
} }
structure! { SwapchainTimingPropertiesEXT<'a> "VkSwapchainTimingPropertiesEXT", Some(StructureType::SWAPCHAIN_TIMING_PROPERTIES_EXT), by(None, &["VK_EXT_present_timing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    refresh_duration: u64 = value("refreshDuration", U64),
    refresh_interval: u64 = value("refreshInterval", U64),
} }
structure! { SysmemColorSpaceFUCHSIA<'a> "VkSysmemColorSpaceFUCHSIA", Some(StructureType::SYSMEM_COLOR_SPACE_FUCHSIA), by(None, &["VK_FUCHSIA_buffer_collection"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    color_space: u32 = value("colorSpace", U32),
} }
structure! { TensorCaptureDescriptorDataInfoARM<'a> "VkTensorCaptureDescriptorDataInfoARM", Some(StructureType::TENSOR_CAPTURE_DESCRIPTOR_DATA_INFO_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tensor: TensorIdARM = value("tensor", Handle(TensorIdARM::KIND)).required(),
} }
structure! { TensorCopyARM<'a> "VkTensorCopyARM", Some(StructureType::TENSOR_COPY_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    dimension_count: u32 = value("dimensionCount", U32),
    src_offset: Array<'a, u64> = array("pSrcOffset", U64, InField(2)),
    dst_offset: Array<'a, u64> = array("pDstOffset", U64, InField(2)),
    extent: Array<'a, u64> = array("pExtent", U64, InField(2)),
} }
structure! { TensorCreateInfoARM<'a> "VkTensorCreateInfoARM", Some(StructureType::TENSOR_CREATE_INFO_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: TensorCreateFlagsARM = value("flags", Flags64(TensorCreateFlagsARM::names)),
    description: Pointer<'a, TensorDescriptionARM<'a>> = pointer("pDescription", Struct(&TensorDescriptionARM)).required(),
    sharing_mode: SharingMode = value("sharingMode", Enum(SharingMode::names)),
    queue_family_index_count: u32 = value("queueFamilyIndexCount", U32),
    queue_family_indices: Array<'a, u32> = array("pQueueFamilyIndices", U32, InField(5)),
} }
structure! { TensorDependencyInfoARM<'a> "VkTensorDependencyInfoARM", Some(StructureType::TENSOR_DEPENDENCY_INFO_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tensor_memory_barrier_count: u32 = value("tensorMemoryBarrierCount", U32),
    tensor_memory_barriers: Array<'a, TensorMemoryBarrierARM<'a>> = array("pTensorMemoryBarriers", Struct(&TensorMemoryBarrierARM), InField(2)).required(),
} }
structure! { TensorDescriptionARM<'a> "VkTensorDescriptionARM", Some(StructureType::TENSOR_DESCRIPTION_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tiling: TensorTilingARM = value("tiling", Enum(TensorTilingARM::names)),
    format: Format = value("format", Enum(Format::names)),
    dimension_count: u32 = value("dimensionCount", U32),
    dimensions: Array<'a, i64> = array("pDimensions", I64, InField(4)).required(),
    strides: Array<'a, i64> = array("pStrides", I64, InField(4)),
    usage: TensorUsageFlagsARM = value("usage", Flags64(TensorUsageFlagsARM::names)),
} }
structure! { TensorExplicitTilingFormatPropertiesARM<'a> "VkTensorExplicitTilingFormatPropertiesARM", Some(StructureType::TENSOR_EXPLICIT_TILING_FORMAT_PROPERTIES_ARM), by(None, &["VK_ARM_tensor_controls"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    brick16_tiling_tensor_features: FormatFeatureFlags2 = value("brick16TilingTensorFeatures", Flags64(FormatFeatureFlags2::names)),
    brick8_tiling_tensor_features: FormatFeatureFlags2 = value("brick8TilingTensorFeatures", Flags64(FormatFeatureFlags2::names)),
    brick4_tiling_tensor_features: FormatFeatureFlags2 = value("brick4TilingTensorFeatures", Flags64(FormatFeatureFlags2::names)),
    block_u_tiling_tensor_features: FormatFeatureFlags2 = value("blockUTilingTensorFeatures", Flags64(FormatFeatureFlags2::names)),
    block_u64k_tiling_tensor_features: FormatFeatureFlags2 = value("blockU64kTilingTensorFeatures", Flags64(FormatFeatureFlags2::names)),
} }
structure! { TensorFormatPropertiesARM<'a> "VkTensorFormatPropertiesARM", Some(StructureType::TENSOR_FORMAT_PROPERTIES_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    optimal_tiling_tensor_features: FormatFeatureFlags2 = value("optimalTilingTensorFeatures", Flags64(FormatFeatureFlags2::names)),
    linear_tiling_tensor_features: FormatFeatureFlags2 = value("linearTilingTensorFeatures", Flags64(FormatFeatureFlags2::names)),
} }
structure! { TensorMemoryBarrierARM<'a> "VkTensorMemoryBarrierARM", Some(StructureType::TENSOR_MEMORY_BARRIER_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    src_stage_mask: PipelineStageFlags2 = value("srcStageMask", Flags64(PipelineStageFlags2::names)),
    src_access_mask: AccessFlags2 = value("srcAccessMask", Flags64(AccessFlags2::names)),
    dst_stage_mask: PipelineStageFlags2 = value("dstStageMask", Flags64(PipelineStageFlags2::names)),
    dst_access_mask: AccessFlags2 = value("dstAccessMask", Flags64(AccessFlags2::names)),
    src_queue_family_index: u32 = value("srcQueueFamilyIndex", U32),
    dst_queue_family_index: u32 = value("dstQueueFamilyIndex", U32),
    tensor: TensorIdARM = value("tensor", Handle(TensorIdARM::KIND)).required(),
} }
structure! { TensorMemoryRequirementsInfoARM<'a> "VkTensorMemoryRequirementsInfoARM", Some(StructureType::TENSOR_MEMORY_REQUIREMENTS_INFO_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tensor: TensorIdARM = value("tensor", Handle(TensorIdARM::KIND)).required(),
} }
structure! { TensorRollingBackingCreateInfoARM<'a> "VkTensorRollingBackingCreateInfoARM", Some(StructureType::TENSOR_ROLLING_BACKING_CREATE_INFO_ARM), by(None, &["VK_ARM_tensor_controls"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    wraps: [u32; 4] = fixed("wraps", U32, 4, Always(4)),
} }
structure! { TensorViewCaptureDescriptorDataInfoARM<'a> "VkTensorViewCaptureDescriptorDataInfoARM", Some(StructureType::TENSOR_VIEW_CAPTURE_DESCRIPTOR_DATA_INFO_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tensor_view: TensorViewIdARM = value("tensorView", Handle(TensorViewIdARM::KIND)).required(),
} }
structure! { TensorViewCreateInfoARM<'a> "VkTensorViewCreateInfoARM", Some(StructureType::TENSOR_VIEW_CREATE_INFO_ARM), by(None, &["VK_ARM_tensors", "VK_EXT_descriptor_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: TensorViewCreateFlagsARM = value("flags", Flags64(TensorViewCreateFlagsARM::names)),
    tensor: TensorIdARM = value("tensor", Handle(TensorIdARM::KIND)).required(),
    format: Format = value("format", Enum(Format::names)),
} }
structure! { TexelBufferDescriptorInfoEXT<'a> "VkTexelBufferDescriptorInfoEXT", Some(StructureType::TEXEL_BUFFER_DESCRIPTOR_INFO_EXT), by(None, &["VK_EXT_descriptor_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    format: Format = value("format", Enum(Format::names)),
    address_range: DeviceAddressRangeKHR = value("addressRange", Struct(&DeviceAddressRangeKHR)),
} }
structure! { TextureLODGatherFormatPropertiesAMD<'a> "VkTextureLODGatherFormatPropertiesAMD", Some(StructureType::TEXTURE_LOD_GATHER_FORMAT_PROPERTIES_AMD), by(None, &["VK_AMD_texture_gather_bias_lod"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    supports_texture_gather_lod_bias_amd: Bool = value("supportsTextureGatherLODBiasAMD", Bool32),
} }
structure! { ThrottleHintSubmitInfoSEC<'a> "VkThrottleHintSubmitInfoSEC", Some(StructureType::THROTTLE_HINT_SUBMIT_INFO_SEC), by(None, &["VK_SEC_throttle_hint"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    throttle_hint: ThrottleHintTypeSEC = value("throttleHint", Enum(ThrottleHintTypeSEC::names)),
} }
structure! { TileMemoryBindInfoQCOM<'a> "VkTileMemoryBindInfoQCOM", Some(StructureType::TILE_MEMORY_BIND_INFO_QCOM), by(None, &["VK_QCOM_tile_memory_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    memory: DeviceMemoryId = value("memory", Handle(DeviceMemoryId::KIND)).required(),
} }
structure! { TileMemoryRequirementsQCOM<'a> "VkTileMemoryRequirementsQCOM", Some(StructureType::TILE_MEMORY_REQUIREMENTS_QCOM), by(None, &["VK_QCOM_tile_memory_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    size: u64 = value("size", U64),
    alignment: u64 = value("alignment", U64),
} }
structure! { TileMemorySizeInfoQCOM<'a> "VkTileMemorySizeInfoQCOM", Some(StructureType::TILE_MEMORY_SIZE_INFO_QCOM), by(None, &["VK_QCOM_tile_memory_heap"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    size: u64 = value("size", U64),
} }
structure! { TilePropertiesQCOM<'a> "VkTilePropertiesQCOM", Some(StructureType::TILE_PROPERTIES_QCOM), by(None, &["VK_QCOM_tile_properties"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tile_size: Extent3D = value("tileSize", Struct(&Extent3D)),
    apron_size: Extent2D = value("apronSize", Struct(&Extent2D)),
    origin: Offset2D = value("origin", Struct(&Offset2D)),
} }
structure! { TimelineSemaphoreSubmitInfo<'a> "VkTimelineSemaphoreSubmitInfo", Some(StructureType::TIMELINE_SEMAPHORE_SUBMIT_INFO), by(Some(2), &["VK_KHR_timeline_semaphore"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    wait_semaphore_value_count: u32 = value("waitSemaphoreValueCount", U32),
    wait_semaphore_values: Array<'a, u64> = array("pWaitSemaphoreValues", U64, InField(2)).required(),
    signal_semaphore_value_count: u32 = value("signalSemaphoreValueCount", U32),
    signal_semaphore_values: Array<'a, u64> = array("pSignalSemaphoreValues", U64, InField(4)).required(),
} }
structure! { TraceRaysIndirectCommand2KHR "VkTraceRaysIndirectCommand2KHR", None, by(None, &["VK_KHR_ray_tracing_maintenance1"]), {
    raygen_shader_record_address: u64 = value("raygenShaderRecordAddress", DeviceAddress),
    raygen_shader_record_size: u64 = value("raygenShaderRecordSize", U64),
    miss_shader_binding_table_address: u64 = value("missShaderBindingTableAddress", DeviceAddress),
    miss_shader_binding_table_size: u64 = value("missShaderBindingTableSize", U64),
    miss_shader_binding_table_stride: u64 = value("missShaderBindingTableStride", U64),
    hit_shader_binding_table_address: u64 = value("hitShaderBindingTableAddress", DeviceAddress),
    hit_shader_binding_table_size: u64 = value("hitShaderBindingTableSize", U64),
    hit_shader_binding_table_stride: u64 = value("hitShaderBindingTableStride", U64),
    callable_shader_binding_table_address: u64 = value("callableShaderBindingTableAddress", DeviceAddress),
    callable_shader_binding_table_size: u64 = value("callableShaderBindingTableSize", U64),
    callable_shader_binding_table_stride: u64 = value("callableShaderBindingTableStride", U64),
    width: u32 = value("width", U32),
    height: u32 = value("height", U32),
    depth: u32 = value("depth", U32),
} }
structure! { TraceRaysIndirectCommandKHR "VkTraceRaysIndirectCommandKHR", None, by(None, &["VK_KHR_ray_tracing_pipeline"]), {
    width: u32 = value("width", U32),
    height: u32 = value("height", U32),
    depth: u32 = value("depth", U32),
} }
structure! { TransformMatrixKHR "VkTransformMatrixKHR", None, by(None, &["VK_KHR_acceleration_structure", "VK_NV_ray_tracing"]), {
    matrix: [f32; 12] = fixed("matrix", F32, 12, Always(12)),
} }
structure! { UbmSurfaceCreateInfoSEC<'a> "VkUbmSurfaceCreateInfoSEC", Some(StructureType::UBM_SURFACE_CREATE_INFO_SEC), by(None, &["VK_SEC_ubm_surface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: UbmSurfaceCreateFlagsSEC = value("flags", Flags(UbmSurfaceCreateFlagsSEC::names)),
    device: Address = value("device", Opaque),
    surface: Address = value("surface", Opaque),
} }
structure! { ValidationCacheCreateInfoEXT<'a> "VkValidationCacheCreateInfoEXT", Some(StructureType::VALIDATION_CACHE_CREATE_INFO_EXT), by(None, &["VK_EXT_validation_cache"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: ValidationCacheCreateFlagsEXT = value("flags", Flags(ValidationCacheCreateFlagsEXT::names)),
    initial_data_size: usize = value("initialDataSize", Size),
    initial_data: Array<'a, u8> = array("pInitialData", U8, InField(3)).required(),
} }
structure! { ValidationFeaturesEXT<'a> "VkValidationFeaturesEXT", Some(StructureType::VALIDATION_FEATURES_EXT), by(None, &["VK_EXT_validation_features"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    enabled_validation_feature_count: u32 = value("enabledValidationFeatureCount", U32),
    enabled_validation_features: Array<'a, ValidationFeatureEnableEXT> = array("pEnabledValidationFeatures", Enum(ValidationFeatureEnableEXT::names), InField(2)).required(),
    disabled_validation_feature_count: u32 = value("disabledValidationFeatureCount", U32),
    disabled_validation_features: Array<'a, ValidationFeatureDisableEXT> = array("pDisabledValidationFeatures", Enum(ValidationFeatureDisableEXT::names), InField(4)).required(),
} }
structure! { ValidationFlagsEXT<'a> "VkValidationFlagsEXT", Some(StructureType::VALIDATION_FLAGS_EXT), by(None, &["VK_EXT_validation_flags"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    disabled_validation_check_count: u32 = value("disabledValidationCheckCount", U32),
    disabled_validation_checks: Array<'a, ValidationCheckEXT> = array("pDisabledValidationChecks", Enum(ValidationCheckEXT::names), InField(2)).required(),
} }
structure! { VertexInputAttributeDescription "VkVertexInputAttributeDescription", None, by(Some(0), &[]), {
    location: u32 = value("location", U32),
    binding: u32 = value("binding", U32),
    format: Format = value("format", Enum(Format::names)),
    offset: u32 = value("offset", U32),
} }
structure! { VertexInputAttributeDescription2EXT<'a> "VkVertexInputAttributeDescription2EXT", Some(StructureType::VERTEX_INPUT_ATTRIBUTE_DESCRIPTION_2_EXT), by(None, &["VK_EXT_shader_object", "VK_EXT_vertex_input_dynamic_state"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    location: u32 = value("location", U32),
    binding: u32 = value("binding", U32),
    format: Format = value("format", Enum(Format::names)),
    offset: u32 = value("offset", U32),
} }
structure! { VertexInputBindingDescription "VkVertexInputBindingDescription", None, by(Some(0), &[]), {
    binding: u32 = value("binding", U32),
    stride: u32 = value("stride", U32),
    input_rate: VertexInputRate = value("inputRate", Enum(VertexInputRate::names)),
} }
structure! { VertexInputBindingDescription2EXT<'a> "VkVertexInputBindingDescription2EXT", Some(StructureType::VERTEX_INPUT_BINDING_DESCRIPTION_2_EXT), by(None, &["VK_EXT_shader_object", "VK_EXT_vertex_input_dynamic_state"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    binding: u32 = value("binding", U32),
    stride: u32 = value("stride", U32),
    input_rate: VertexInputRate = value("inputRate", Enum(VertexInputRate::names)),
    divisor: u32 = value("divisor", U32),
} }
structure! { VertexInputBindingDivisorDescription "VkVertexInputBindingDivisorDescription", None, by(Some(4), &["VK_EXT_vertex_attribute_divisor", "VK_KHR_vertex_attribute_divisor"]), {
    binding: u32 = value("binding", U32),
    divisor: u32 = value("divisor", U32),
} }
structure! { ViSurfaceCreateInfoNN<'a> "VkViSurfaceCreateInfoNN", Some(StructureType::VI_SURFACE_CREATE_INFO_NN), by(None, &["VK_NN_vi_surface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: ViSurfaceCreateFlagsNN = value("flags", Flags(ViSurfaceCreateFlagsNN::names)),
    window: Address = value("window", Opaque),
} }
structure! { Viewport "VkViewport", None, by(Some(0), &[]), {
    x: f32 = value("x", F32),
    y: f32 = value("y", F32),
    width: f32 = value("width", F32),
    height: f32 = value("height", F32),
    min_depth: f32 = value("minDepth", F32),
    max_depth: f32 = value("maxDepth", F32),
} }
structure! { ViewportSwizzleNV "VkViewportSwizzleNV", None, by(None, &["VK_NV_viewport_swizzle"]), {
    x: ViewportCoordinateSwizzleNV = value("x", Enum(ViewportCoordinateSwizzleNV::names)),
    y: ViewportCoordinateSwizzleNV = value("y", Enum(ViewportCoordinateSwizzleNV::names)),
    z: ViewportCoordinateSwizzleNV = value("z", Enum(ViewportCoordinateSwizzleNV::names)),
    w: ViewportCoordinateSwizzleNV = value("w", Enum(ViewportCoordinateSwizzleNV::names)),
} }
structure! { ViewportWScalingNV "VkViewportWScalingNV", None, by(None, &["VK_NV_clip_space_w_scaling"]), {
    xcoeff: f32 = value("xcoeff", F32),
    ycoeff: f32 = value("ycoeff", F32),
} }
structure! { WaylandSurfaceCreateInfoKHR<'a> "VkWaylandSurfaceCreateInfoKHR", Some(StructureType::WAYLAND_SURFACE_CREATE_INFO_KHR), by(None, &["VK_KHR_wayland_surface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: WaylandSurfaceCreateFlagsKHR = value("flags", Flags(WaylandSurfaceCreateFlagsKHR::names)),
    display: Address = value("display", Opaque),
    surface: Address = value("surface", Opaque),
} }
structure! { Win32KeyedMutexAcquireReleaseInfoKHR<'a> "VkWin32KeyedMutexAcquireReleaseInfoKHR", Some(StructureType::WIN32_KEYED_MUTEX_ACQUIRE_RELEASE_INFO_KHR), by(None, &["VK_KHR_win32_keyed_mutex"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    acquire_count: u32 = value("acquireCount", U32),
    acquire_syncs: Array<'a, DeviceMemoryId> = array("pAcquireSyncs", Handle(DeviceMemoryId::KIND), InField(2)).required(),
    acquire_keys: Array<'a, u64> = array("pAcquireKeys", U64, InField(2)).required(),
    acquire_timeouts: Array<'a, u32> = array("pAcquireTimeouts", U32, InField(2)).required(),
    release_count: u32 = value("releaseCount", U32),
    release_syncs: Array<'a, DeviceMemoryId> = array("pReleaseSyncs", Handle(DeviceMemoryId::KIND), InField(6)).required(),
    release_keys: Array<'a, u64> = array("pReleaseKeys", U64, InField(6)).required(),
} }
structure! { Win32KeyedMutexAcquireReleaseInfoNV<'a> "VkWin32KeyedMutexAcquireReleaseInfoNV", Some(StructureType::WIN32_KEYED_MUTEX_ACQUIRE_RELEASE_INFO_NV), by(None, &["VK_NV_win32_keyed_mutex"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    acquire_count: u32 = value("acquireCount", U32),
    acquire_syncs: Array<'a, DeviceMemoryId> = array("pAcquireSyncs", Handle(DeviceMemoryId::KIND), InField(2)).required(),
    acquire_keys: Array<'a, u64> = array("pAcquireKeys", U64, InField(2)).required(),
    acquire_timeout_milliseconds: Array<'a, u32> = array("pAcquireTimeoutMilliseconds", U32, InField(2)).required(),
    release_count: u32 = value("releaseCount", U32),
    release_syncs: Array<'a, DeviceMemoryId> = array("pReleaseSyncs", Handle(DeviceMemoryId::KIND), InField(6)).required(),
    release_keys: Array<'a, u64> = array("pReleaseKeys", U64, InField(6)).required(),
} }
structure! { Win32SurfaceCreateInfoKHR<'a> "VkWin32SurfaceCreateInfoKHR", Some(StructureType::WIN32_SURFACE_CREATE_INFO_KHR), by(None, &["VK_KHR_win32_surface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: Win32SurfaceCreateFlagsKHR = value("flags", Flags(Win32SurfaceCreateFlagsKHR::names)),
    hinstance: Address = value("hinstance", Opaque),
    hwnd: Address = value("hwnd", Opaque),
} }
structure! { WriteDescriptorSet<'a> "VkWriteDescriptorSet", Some(StructureType::WRITE_DESCRIPTOR_SET), by(Some(0), &[]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    dst_set: DescriptorSetId = value("dstSet", Handle(DescriptorSetId::KIND)),
    dst_binding: u32 = value("dstBinding", U32),
    dst_array_element: u32 = value("dstArrayElement", U32),
    descriptor_count: u32 = value("descriptorCount", U32),
    descriptor_type: DescriptorType = value("descriptorType", Enum(DescriptorType::names)),
    image_info: Array<'a, DescriptorImageInfo> = array("pImageInfo", Struct(&DescriptorImageInfo), InField(5)),
    buffer_info: Array<'a, DescriptorBufferInfo> = array("pBufferInfo", Struct(&DescriptorBufferInfo), InField(5)),
    texel_buffer_view: Array<'a, BufferViewId> = array("pTexelBufferView", Handle(BufferViewId::KIND), InField(5)),
} }
structure! { WriteDescriptorSetAccelerationStructureKHR<'a> "VkWriteDescriptorSetAccelerationStructureKHR", Some(StructureType::WRITE_DESCRIPTOR_SET_ACCELERATION_STRUCTURE_KHR), by(None, &["VK_KHR_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    acceleration_structure_count: u32 = value("accelerationStructureCount", U32),
    acceleration_structures: Array<'a, AccelerationStructureIdKHR> = array("pAccelerationStructures", Handle(AccelerationStructureIdKHR::KIND), InField(2)).required(),
} }
structure! { WriteDescriptorSetAccelerationStructureNV<'a> "VkWriteDescriptorSetAccelerationStructureNV", Some(StructureType::WRITE_DESCRIPTOR_SET_ACCELERATION_STRUCTURE_NV), by(None, &["VK_NV_ray_tracing"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    acceleration_structure_count: u32 = value("accelerationStructureCount", U32),
    acceleration_structures: Array<'a, AccelerationStructureIdNV> = array("pAccelerationStructures", Handle(AccelerationStructureIdNV::KIND), InField(2)).required(),
} }
structure! { WriteDescriptorSetInlineUniformBlock<'a> "VkWriteDescriptorSetInlineUniformBlock", Some(StructureType::WRITE_DESCRIPTOR_SET_INLINE_UNIFORM_BLOCK), by(Some(3), &["VK_EXT_inline_uniform_block"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    data_size: u32 = value("dataSize", U32),
    data: Array<'a, u8> = array("pData", U8, InField(2)).required(),
} }
structure! { WriteDescriptorSetPartitionedAccelerationStructureNV<'a> "VkWriteDescriptorSetPartitionedAccelerationStructureNV", Some(StructureType::WRITE_DESCRIPTOR_SET_PARTITIONED_ACCELERATION_STRUCTURE_NV), by(None, &["VK_NV_partitioned_acceleration_structure"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    acceleration_structure_count: u32 = value("accelerationStructureCount", U32),
    acceleration_structures: Array<'a, u64> = array("pAccelerationStructures", DeviceAddress, InField(2)).required(),
} }
structure! { WriteDescriptorSetTensorARM<'a> "VkWriteDescriptorSetTensorARM", Some(StructureType::WRITE_DESCRIPTOR_SET_TENSOR_ARM), by(None, &["VK_ARM_tensors"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    tensor_view_count: u32 = value("tensorViewCount", U32),
    tensor_views: Array<'a, TensorViewIdARM> = array("pTensorViews", Handle(TensorViewIdARM::KIND), InField(2)).required(),
} }
structure! { WriteIndirectExecutionSetPipelineEXT<'a> "VkWriteIndirectExecutionSetPipelineEXT", Some(StructureType::WRITE_INDIRECT_EXECUTION_SET_PIPELINE_EXT), by(None, &["VK_EXT_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    index: u32 = value("index", U32),
    pipeline: PipelineId = value("pipeline", Handle(PipelineId::KIND)).required(),
} }
structure! { WriteIndirectExecutionSetShaderEXT<'a> "VkWriteIndirectExecutionSetShaderEXT", Some(StructureType::WRITE_INDIRECT_EXECUTION_SET_SHADER_EXT), by(None, &["VK_EXT_device_generated_commands"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    index: u32 = value("index", U32),
    shader: ShaderIdEXT = value("shader", Handle(ShaderIdEXT::KIND)).required(),
} }
structure! { XYColorEXT "VkXYColorEXT", None, by(None, &["VK_EXT_hdr_metadata"]), {
    x: f32 = value("x", F32),
    y: f32 = value("y", F32),
} }
structure! { XcbSurfaceCreateInfoKHR<'a> "VkXcbSurfaceCreateInfoKHR", Some(StructureType::XCB_SURFACE_CREATE_INFO_KHR), by(None, &["VK_KHR_xcb_surface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: XcbSurfaceCreateFlagsKHR = value("flags", Flags(XcbSurfaceCreateFlagsKHR::names)),
    connection: Address = value("connection", Opaque),
    window: u32 = value("window", U32),
} }
structure! { XlibSurfaceCreateInfoKHR<'a> "VkXlibSurfaceCreateInfoKHR", Some(StructureType::XLIB_SURFACE_CREATE_INFO_KHR), by(None, &["VK_KHR_xlib_surface"]), {
    s_type: StructureType = value("sType", Tag),
    next: Next<'a> = value("pNext", Chain),
    flags: XlibSurfaceCreateFlagsKHR = value("flags", Flags(XlibSurfaceCreateFlagsKHR::names)),
    dpy: Address = value("dpy", Opaque),
    window: usize = value("window", Size),
} }
pub(crate) static STRUCTURES: &[&Layout] = &[
    &AabbPositionsKHR,
    &AccelerationStructureBuildGeometryInfoKHR,
    &AccelerationStructureBuildRangeInfoKHR,
    &AccelerationStructureBuildSizesInfoKHR,
    &AccelerationStructureCaptureDescriptorDataInfoEXT,
    &AccelerationStructureCreateInfo2KHR,
    &AccelerationStructureCreateInfoKHR,
    &AccelerationStructureCreateInfoNV,
    &AccelerationStructureDenseGeometryFormatTrianglesDataAMDX,
    &AccelerationStructureDeviceAddressInfoKHR,
    &AccelerationStructureGeometryAabbsDataKHR,
    &AccelerationStructureGeometryInstancesDataKHR,
    &AccelerationStructureGeometryKHR,
    &AccelerationStructureGeometryLinearSweptSpheresDataNV,
    &AccelerationStructureGeometryMicromapDataKHR,
    &AccelerationStructureGeometryMotionTrianglesDataNV,
    &AccelerationStructureGeometrySpheresDataNV,
    &AccelerationStructureGeometryTrianglesDataKHR,
    &AccelerationStructureInfoNV,
    &AccelerationStructureInstanceKHR,
    &AccelerationStructureMatrixMotionInstanceNV,
    &AccelerationStructureMemoryRequirementsInfoNV,
    &AccelerationStructureMotionInfoNV,
    &AccelerationStructureMotionInstanceNV,
    &AccelerationStructureSRTMotionInstanceNV,
    &AccelerationStructureTrianglesDisplacementMicromapNV,
    &AccelerationStructureTrianglesOpacityMicromapEXT,
    &AccelerationStructureTrianglesOpacityMicromapKHR,
    &AccelerationStructureVersionInfoKHR,
    &AcquireNextImageInfoKHR,
    &AcquireProfilingLockInfoKHR,
    &AllocationCallbacks,
    &AmigoProfilingSubmitInfoSEC,
    &AndroidHardwareBufferFormatProperties2ANDROID,
    &AndroidHardwareBufferFormatPropertiesANDROID,
    &AndroidHardwareBufferFormatResolvePropertiesANDROID,
    &AndroidHardwareBufferPropertiesANDROID,
    &AndroidHardwareBufferUsageANDROID,
    &AndroidSurfaceCreateInfoKHR,
    &AntiLagDataAMD,
    &AntiLagPresentationInfoAMD,
    &ApplicationInfo,
    &AttachmentDescription,
    &AttachmentDescription2,
    &AttachmentDescriptionStencilLayout,
    &AttachmentFeedbackLoopInfoEXT,
    &AttachmentReference,
    &AttachmentReference2,
    &AttachmentReferenceStencilLayout,
    &AttachmentSampleCountInfoAMD,
    &AttachmentSampleLocationsEXT,
    &BeginCustomResolveInfoEXT,
    &BindAccelerationStructureMemoryInfoNV,
    &BindBufferMemoryDeviceGroupInfo,
    &BindBufferMemoryInfo,
    &BindDataGraphPipelineSessionMemoryInfoARM,
    &BindDescriptorBufferEmbeddedSamplersInfoEXT,
    &BindDescriptorSetsInfo,
    &BindHeapInfoEXT,
    &BindImageMemoryDeviceGroupInfo,
    &BindImageMemoryInfo,
    &BindImageMemorySwapchainInfoKHR,
    &BindImagePlaneMemoryInfo,
    &BindIndexBuffer3InfoKHR,
    &BindIndexBufferIndirectCommandEXT,
    &BindIndexBufferIndirectCommandNV,
    &BindMemoryStatus,
    &BindPipelineIndirectCommandNV,
    &BindShaderGroupIndirectCommandNV,
    &BindSparseInfo,
    &BindTensorMemoryInfoARM,
    &BindTransformFeedbackBuffer2InfoEXT,
    &BindVertexBuffer3InfoKHR,
    &BindVertexBufferIndirectCommandEXT,
    &BindVertexBufferIndirectCommandNV,
    &BlitImageCubicWeightsInfoQCOM,
    &BlitImageInfo2,
    &BufferCaptureDescriptorDataInfoEXT,
    &BufferCollectionBufferCreateInfoFUCHSIA,
    &BufferCollectionConstraintsInfoFUCHSIA,
    &BufferCollectionCreateInfoFUCHSIA,
    &BufferCollectionImageCreateInfoFUCHSIA,
    &BufferCollectionPropertiesFUCHSIA,
    &BufferConstraintsInfoFUCHSIA,
    &BufferCopy,
    &BufferCopy2,
    &BufferCreateInfo,
    &BufferDeviceAddressAlignmentAllocateInfoVALVE,
    &BufferDeviceAddressCreateInfoEXT,
    &BufferDeviceAddressInfo,
    &BufferImageCopy,
    &BufferImageCopy2,
    &BufferMemoryBarrier,
    &BufferMemoryBarrier2,
    &BufferMemoryRequirementsInfo2,
    &BufferOpaqueCaptureAddressCreateInfo,
    &BufferUsageFlags2CreateInfo,
    &BufferViewCreateInfo,
    &BuildPartitionedAccelerationStructureIndirectCommandNV,
    &BuildPartitionedAccelerationStructureInfoNV,
    &CalibratedTimestampInfoKHR,
    &CheckpointData2NV,
    &CheckpointDataNV,
    &ClearAttachment,
    &ClearDepthStencilValue,
    &ClearRect,
    &ClusterAccelerationStructureBuildClustersBottomLevelInfoNV,
    &ClusterAccelerationStructureBuildTriangleClusterInfoNV,
    &ClusterAccelerationStructureBuildTriangleClusterTemplateInfoNV,
    &ClusterAccelerationStructureClustersBottomLevelInputNV,
    &ClusterAccelerationStructureCommandsInfoNV,
    &ClusterAccelerationStructureGeometryIndexAndGeometryFlagsNV,
    &ClusterAccelerationStructureGetTemplateIndicesInfoNV,
    &ClusterAccelerationStructureInputInfoNV,
    &ClusterAccelerationStructureInstantiateClusterInfoNV,
    &ClusterAccelerationStructureMoveObjectsInfoNV,
    &ClusterAccelerationStructureMoveObjectsInputNV,
    &ClusterAccelerationStructureTriangleClusterInputNV,
    &CoarseSampleLocationNV,
    &CoarseSampleOrderCustomNV,
    &ColorBlendAdvancedEXT,
    &ColorBlendEquationEXT,
    &CommandBufferAllocateInfo,
    &CommandBufferBeginInfo,
    &CommandBufferInheritanceConditionalRenderingInfoEXT,
    &CommandBufferInheritanceDescriptorHeapInfoEXT,
    &CommandBufferInheritanceInfo,
    &CommandBufferInheritanceRenderPassTransformInfoQCOM,
    &CommandBufferInheritanceRenderingInfo,
    &CommandBufferInheritanceViewportScissorInfoNV,
    &CommandBufferSubmitInfo,
    &CommandPoolCreateInfo,
    &ComponentMapping,
    &ComputeOccupancyPriorityParametersNV,
    &ComputePipelineCreateInfo,
    &ComputePipelineIndirectBufferInfoNV,
    &ConditionalRenderingBeginInfo2EXT,
    &ConditionalRenderingBeginInfoEXT,
    &ConformanceVersion,
    &ConvertCooperativeVectorMatrixInfoNV,
    &CooperativeMatrixFlexibleDimensionsPropertiesNV,
    &CooperativeMatrixProperties2EXT,
    &CooperativeMatrixPropertiesKHR,
    &CooperativeMatrixPropertiesNV,
    &CooperativeVectorPropertiesNV,
    &CopyAccelerationStructureInfoKHR,
    &CopyAccelerationStructureToMemoryInfoKHR,
    &CopyBufferInfo2,
    &CopyBufferToImageInfo2,
    &CopyCommandTransformInfoQCOM,
    &CopyDescriptorSet,
    &CopyDeviceMemoryImageInfoKHR,
    &CopyDeviceMemoryInfoKHR,
    &CopyImageInfo2,
    &CopyImageToBufferInfo2,
    &CopyImageToImageInfo,
    &CopyImageToMemoryInfo,
    &CopyMemoryIndirectCommandKHR,
    &CopyMemoryIndirectInfoKHR,
    &CopyMemoryToAccelerationStructureInfoKHR,
    &CopyMemoryToImageIndirectCommandKHR,
    &CopyMemoryToImageIndirectInfoKHR,
    &CopyMemoryToImageInfo,
    &CopyMemoryToMicromapInfoEXT,
    &CopyMicromapInfoEXT,
    &CopyMicromapToMemoryInfoEXT,
    &CopyTensorInfoARM,
    &CuFunctionCreateInfoNVX,
    &CuLaunchInfoNVX,
    &CuModuleCreateInfoNVX,
    &CuModuleTexturingModeCreateInfoNVX,
    &CudaFunctionCreateInfoNV,
    &CudaLaunchInfoNV,
    &CudaModuleCreateInfoNV,
    &CustomResolveCreateInfoEXT,
    &D3D12FenceSubmitInfoKHR,
    &DataGraphOpticalFlowImageFormatInfoARM,
    &DataGraphOpticalFlowImageFormatPropertiesARM,
    &DataGraphPipelineBuiltinModelCreateInfoQCOM,
    &DataGraphPipelineCompilerControlCreateInfoARM,
    &DataGraphPipelineConstantARM,
    &DataGraphPipelineConstantTensorSemiStructuredSparsityInfoARM,
    &DataGraphPipelineCreateInfoARM,
    &DataGraphPipelineDispatchInfoARM,
    &DataGraphPipelineIdentifierCreateInfoARM,
    &DataGraphPipelineInfoARM,
    &DataGraphPipelineNeuralStatisticsCreateInfoARM,
    &DataGraphPipelineOpticalFlowCreateInfoARM,
    &DataGraphPipelineOpticalFlowDispatchInfoARM,
    &DataGraphPipelinePropertyQueryResultARM,
    &DataGraphPipelineResourceInfoARM,
    &DataGraphPipelineResourceInfoImageLayoutARM,
    &DataGraphPipelineSessionBindPointRequirementARM,
    &DataGraphPipelineSessionBindPointRequirementsInfoARM,
    &DataGraphPipelineSessionCreateInfoARM,
    &DataGraphPipelineSessionMemoryRequirementsInfoARM,
    &DataGraphPipelineSessionNeuralStatisticsCreateInfoARM,
    &DataGraphPipelineShaderModuleCreateInfoARM,
    &DataGraphPipelineSingleNodeConnectionARM,
    &DataGraphPipelineSingleNodeCreateInfoARM,
    &DataGraphProcessingEngineCreateInfoARM,
    &DataGraphTOSANameQualityARM,
    &DebugMarkerMarkerInfoEXT,
    &DebugMarkerObjectNameInfoEXT,
    &DebugMarkerObjectTagInfoEXT,
    &DebugReportCallbackCreateInfoEXT,
    &DebugUtilsLabelEXT,
    &DebugUtilsMessengerCallbackDataEXT,
    &DebugUtilsMessengerCreateInfoEXT,
    &DebugUtilsObjectNameInfoEXT,
    &DebugUtilsObjectTagInfoEXT,
    &DecompressMemoryInfoEXT,
    &DecompressMemoryRegionEXT,
    &DecompressMemoryRegionNV,
    &DedicatedAllocationBufferCreateInfoNV,
    &DedicatedAllocationImageCreateInfoNV,
    &DedicatedAllocationMemoryAllocateInfoNV,
    &DependencyInfo,
    &DepthBiasInfoEXT,
    &DepthBiasRepresentationInfoEXT,
    &DepthClampRangeEXT,
    &DescriptorAddressInfoEXT,
    &DescriptorBufferBindingInfoEXT,
    &DescriptorBufferBindingPushDescriptorBufferHandleEXT,
    &DescriptorBufferInfo,
    &DescriptorGetInfoEXT,
    &DescriptorGetTensorInfoARM,
    &DescriptorImageInfo,
    &DescriptorMappingSourceConstantOffsetEXT,
    &DescriptorMappingSourceHeapDataEXT,
    &DescriptorMappingSourceIndirectAddressEXT,
    &DescriptorMappingSourceIndirectIndexArrayEXT,
    &DescriptorMappingSourceIndirectIndexEXT,
    &DescriptorMappingSourcePushIndexEXT,
    &DescriptorMappingSourceShaderRecordIndexEXT,
    &DescriptorPoolCreateInfo,
    &DescriptorPoolInlineUniformBlockCreateInfo,
    &DescriptorPoolSize,
    &DescriptorSetAllocateInfo,
    &DescriptorSetAndBindingMappingEXT,
    &DescriptorSetBindingReferenceVALVE,
    &DescriptorSetLayoutBinding,
    &DescriptorSetLayoutBindingFlagsCreateInfo,
    &DescriptorSetLayoutCreateInfo,
    &DescriptorSetLayoutHostMappingInfoVALVE,
    &DescriptorSetLayoutSupport,
    &DescriptorSetVariableDescriptorCountAllocateInfo,
    &DescriptorSetVariableDescriptorCountLayoutSupport,
    &DescriptorUpdateTemplateCreateInfo,
    &DescriptorUpdateTemplateEntry,
    &DeviceAddressBindingCallbackDataEXT,
    &DeviceAddressRangeKHR,
    &DeviceBufferMemoryRequirements,
    &DeviceCreateInfo,
    &DeviceDeviceMemoryReportCreateInfoEXT,
    &DeviceDiagnosticsConfigCreateInfoNV,
    &DeviceEventInfoEXT,
    &DeviceFaultAddressInfoKHR,
    &DeviceFaultCountsEXT,
    &DeviceFaultDebugInfoKHR,
    &DeviceFaultInfoEXT,
    &DeviceFaultInfoKHR,
    &DeviceFaultShaderAbortMessageInfoKHR,
    &DeviceFaultVendorBinaryHeaderVersionOneKHR,
    &DeviceFaultVendorInfoKHR,
    &DeviceGroupBindSparseInfo,
    &DeviceGroupCommandBufferBeginInfo,
    &DeviceGroupDeviceCreateInfo,
    &DeviceGroupPresentCapabilitiesKHR,
    &DeviceGroupPresentInfoKHR,
    &DeviceGroupRenderPassBeginInfo,
    &DeviceGroupSubmitInfo,
    &DeviceGroupSwapchainCreateInfoKHR,
    &DeviceImageMemoryRequirements,
    &DeviceImageSubresourceInfo,
    &DeviceMemoryCopyKHR,
    &DeviceMemoryImageCopyKHR,
    &DeviceMemoryOpaqueCaptureAddressInfo,
    &DeviceMemoryOverallocationCreateInfoAMD,
    &DeviceMemoryReportCallbackDataEXT,
    &DevicePipelineBinaryInternalCacheControlKHR,
    &DevicePrivateDataCreateInfo,
    &DeviceQueueCreateInfo,
    &DeviceQueueGlobalPriorityCreateInfo,
    &DeviceQueueInfo2,
    &DeviceQueueShaderCoreControlCreateInfoARM,
    &DeviceTensorMemoryRequirementsARM,
    &DirectDriverLoadingInfoLUNARG,
    &DirectDriverLoadingListLUNARG,
    &DirectFBSurfaceCreateInfoEXT,
    &DispatchGraphCountInfoAMDX,
    &DispatchGraphInfoAMDX,
    &DispatchIndirect2InfoKHR,
    &DispatchIndirectCommand,
    &DispatchParametersARM,
    &DispatchTileInfoQCOM,
    &DisplayEventInfoEXT,
    &DisplayModeCreateInfoKHR,
    &DisplayModeParametersKHR,
    &DisplayModeProperties2KHR,
    &DisplayModePropertiesKHR,
    &DisplayModeStereoPropertiesNV,
    &DisplayNativeHdrSurfaceCapabilitiesAMD,
    &DisplayPlaneCapabilities2KHR,
    &DisplayPlaneCapabilitiesKHR,
    &DisplayPlaneInfo2KHR,
    &DisplayPlaneProperties2KHR,
    &DisplayPlanePropertiesKHR,
    &DisplayPowerInfoEXT,
    &DisplayPresentInfoKHR,
    &DisplayProperties2KHR,
    &DisplayPropertiesKHR,
    &DisplaySurfaceCreateInfoKHR,
    &DisplaySurfaceStereoCreateInfoNV,
    &DrawIndexedIndirectCommand,
    &DrawIndirect2InfoKHR,
    &DrawIndirectCommand,
    &DrawIndirectCount2InfoKHR,
    &DrawIndirectCountIndirectCommandEXT,
    &DrawMeshTasksIndirectCommandEXT,
    &DrawMeshTasksIndirectCommandNV,
    &DrmFormatModifierProperties2EXT,
    &DrmFormatModifierPropertiesEXT,
    &DrmFormatModifierPropertiesList2EXT,
    &DrmFormatModifierPropertiesListEXT,
    &EventCreateInfo,
    &ExecutionGraphPipelineCreateInfoAMDX,
    &ExecutionGraphPipelineScratchSizeAMDX,
    &ExportFenceCreateInfo,
    &ExportFenceWin32HandleInfoKHR,
    &ExportMemoryAllocateInfo,
    &ExportMemoryAllocateInfoNV,
    &ExportMemoryWin32HandleInfoKHR,
    &ExportMemoryWin32HandleInfoNV,
    &ExportMetalBufferInfoEXT,
    &ExportMetalCommandQueueInfoEXT,
    &ExportMetalDeviceInfoEXT,
    &ExportMetalIOSurfaceInfoEXT,
    &ExportMetalObjectCreateInfoEXT,
    &ExportMetalObjectsInfoEXT,
    &ExportMetalSharedEventInfoEXT,
    &ExportMetalTextureInfoEXT,
    &ExportSemaphoreCreateInfo,
    &ExportSemaphoreWin32HandleInfoKHR,
    &ExtensionProperties,
    &Extent2D,
    &Extent3D,
    &ExternalBufferProperties,
    &ExternalComputeQueueCreateInfoNV,
    &ExternalComputeQueueDataParamsNV,
    &ExternalComputeQueueDeviceCreateInfoNV,
    &ExternalFenceProperties,
    &ExternalFormatANDROID,
    &ExternalFormatOHOS,
    &ExternalFormatQNX,
    &ExternalImageFormatProperties,
    &ExternalImageFormatPropertiesNV,
    &ExternalMemoryAcquireUnmodifiedEXT,
    &ExternalMemoryBufferCreateInfo,
    &ExternalMemoryImageCreateInfo,
    &ExternalMemoryImageCreateInfoNV,
    &ExternalMemoryProperties,
    &ExternalMemoryTensorCreateInfoARM,
    &ExternalSemaphoreProperties,
    &ExternalTensorPropertiesARM,
    &FenceCreateInfo,
    &FenceGetFdInfoKHR,
    &FenceGetWin32HandleInfoKHR,
    &FilterCubicImageViewImageFormatPropertiesEXT,
    &FormatProperties,
    &FormatProperties2,
    &FormatProperties3,
    &FormatProperties4KHR,
    &FragmentShadingRateAttachmentInfoKHR,
    &FrameBoundaryEXT,
    &FrameBoundaryTensorsARM,
    &FramebufferAttachmentImageInfo,
    &FramebufferAttachmentsCreateInfo,
    &FramebufferCreateInfo,
    &FramebufferMixedSamplesCombinationNV,
    &GeneratedCommandsInfoEXT,
    &GeneratedCommandsInfoNV,
    &GeneratedCommandsMemoryRequirementsInfoEXT,
    &GeneratedCommandsMemoryRequirementsInfoNV,
    &GeneratedCommandsPipelineInfoEXT,
    &GeneratedCommandsShaderInfoEXT,
    &GeometryAABBNV,
    &GeometryDataNV,
    &GeometryNV,
    &GeometryTrianglesNV,
    &GetLatencyMarkerInfoNV,
    &GpaDeviceClockModeInfoAMD,
    &GpaDeviceGetClockInfoAMD,
    &GpaPerfBlockPropertiesAMD,
    &GpaPerfCounterAMD,
    &GpaSampleBeginInfoAMD,
    &GpaSessionCreateInfoAMD,
    &GraphicsPipelineCreateInfo,
    &GraphicsPipelineLibraryCreateInfoEXT,
    &GraphicsPipelineShaderGroupsCreateInfoNV,
    &GraphicsShaderGroupCreateInfoNV,
    &HdrMetadataEXT,
    &HdrSmpteSt209450GOOGLE,
    &HdrVividDynamicMetadataHUAWEI,
    &HeadlessSurfaceCreateInfoEXT,
    &HostAddressRangeConstEXT,
    &HostAddressRangeEXT,
    &HostImageCopyDevicePerformanceQuery,
    &HostImageLayoutTransitionInfo,
    &IOSSurfaceCreateInfoMVK,
    &ImageAlignmentControlCreateInfoMESA,
    &ImageBlit,
    &ImageBlit2,
    &ImageCaptureDescriptorDataInfoEXT,
    &ImageCompressionControlEXT,
    &ImageCompressionPropertiesEXT,
    &ImageConstraintsInfoFUCHSIA,
    &ImageCopy,
    &ImageCopy2,
    &ImageCreateFlags2CreateInfoKHR,
    &ImageCreateInfo,
    &ImageDescriptorInfoEXT,
    &ImageDrmFormatModifierExplicitCreateInfoEXT,
    &ImageDrmFormatModifierListCreateInfoEXT,
    &ImageDrmFormatModifierPropertiesEXT,
    &ImageFormatConstraintsInfoFUCHSIA,
    &ImageFormatListCreateInfo,
    &ImageFormatProperties,
    &ImageFormatProperties2,
    &ImageMemoryBarrier,
    &ImageMemoryBarrier2,
    &ImageMemoryRequirementsInfo2,
    &ImagePipeSurfaceCreateInfoFUCHSIA,
    &ImagePlaneMemoryRequirementsInfo,
    &ImageResolve,
    &ImageResolve2,
    &ImageSparseMemoryRequirementsInfo2,
    &ImageStencilUsage2CreateInfoKHR,
    &ImageStencilUsageCreateInfo,
    &ImageSubresource,
    &ImageSubresource2,
    &ImageSubresourceLayers,
    &ImageSubresourceRange,
    &ImageSwapchainCreateInfoKHR,
    &ImageTilingControlCreateInfoEXT,
    &ImageToMemoryCopy,
    &ImageUsageFlags2CreateInfoKHR,
    &ImageViewASTCDecodeModeEXT,
    &ImageViewAddressPropertiesNVX,
    &ImageViewCaptureDescriptorDataInfoEXT,
    &ImageViewCreateInfo,
    &ImageViewHandleInfoNVX,
    &ImageViewMinLodCreateInfoEXT,
    &ImageViewSampleWeightCreateInfoQCOM,
    &ImageViewSlicedCreateInfoEXT,
    &ImageViewUsage2CreateInfoKHR,
    &ImageViewUsageCreateInfo,
    &ImportAndroidHardwareBufferInfoANDROID,
    &ImportFenceFdInfoKHR,
    &ImportFenceWin32HandleInfoKHR,
    &ImportMemoryBufferCollectionFUCHSIA,
    &ImportMemoryFdInfoKHR,
    &ImportMemoryHostPointerInfoEXT,
    &ImportMemoryMetalHandleInfoEXT,
    &ImportMemoryWin32HandleInfoKHR,
    &ImportMemoryWin32HandleInfoNV,
    &ImportMemoryZirconHandleInfoFUCHSIA,
    &ImportMetalBufferInfoEXT,
    &ImportMetalIOSurfaceInfoEXT,
    &ImportMetalSharedEventInfoEXT,
    &ImportMetalTextureInfoEXT,
    &ImportNativeBufferInfoOHOS,
    &ImportScreenBufferInfoQNX,
    &ImportSemaphoreFdInfoKHR,
    &ImportSemaphoreWin32HandleInfoKHR,
    &ImportSemaphoreZirconHandleInfoFUCHSIA,
    &IndirectCommandsExecutionSetTokenEXT,
    &IndirectCommandsIndexBufferTokenEXT,
    &IndirectCommandsLayoutCreateInfoEXT,
    &IndirectCommandsLayoutCreateInfoNV,
    &IndirectCommandsLayoutPushDataTokenNV,
    &IndirectCommandsLayoutTokenEXT,
    &IndirectCommandsLayoutTokenNV,
    &IndirectCommandsPushConstantTokenEXT,
    &IndirectCommandsStreamNV,
    &IndirectCommandsVertexBufferTokenEXT,
    &IndirectExecutionSetCreateInfoEXT,
    &IndirectExecutionSetPipelineInfoEXT,
    &IndirectExecutionSetShaderInfoEXT,
    &IndirectExecutionSetShaderLayoutInfoEXT,
    &InitializePerformanceApiInfoINTEL,
    &InputAttachmentAspectReference,
    &InstanceCreateInfo,
    &LatencySleepInfoNV,
    &LatencySleepModeInfoNV,
    &LatencySubmissionPresentIdNV,
    &LatencySurfaceCapabilitiesNV,
    &LatencyTimingsFrameReportNV,
    &LayerProperties,
    &LayerSettingEXT,
    &LayerSettingsCreateInfoEXT,
    &MacOSSurfaceCreateInfoMVK,
    &MappedMemoryRange,
    &MemoryAllocateFlagsInfo,
    &MemoryAllocateInfo,
    &MemoryBarrier,
    &MemoryBarrier2,
    &MemoryBarrierAccessFlags3KHR,
    &MemoryDedicatedAllocateInfo,
    &MemoryDedicatedAllocateInfoTensorARM,
    &MemoryDedicatedRequirements,
    &MemoryFdPropertiesKHR,
    &MemoryGetAndroidHardwareBufferInfoANDROID,
    &MemoryGetFdInfoKHR,
    &MemoryGetMetalHandleInfoEXT,
    &MemoryGetNativeBufferInfoOHOS,
    &MemoryGetRemoteAddressInfoNV,
    &MemoryGetWin32HandleInfoKHR,
    &MemoryGetZirconHandleInfoFUCHSIA,
    &MemoryHeap,
    &MemoryHostPointerPropertiesEXT,
    &MemoryMapInfo,
    &MemoryMapPlacedInfoEXT,
    &MemoryMarkerInfoAMD,
    &MemoryMetalHandlePropertiesEXT,
    &MemoryOpaqueCaptureAddressAllocateInfo,
    &MemoryPriorityAllocateInfoEXT,
    &MemoryRangeBarrierKHR,
    &MemoryRangeBarriersInfoKHR,
    &MemoryRequirements,
    &MemoryRequirements2,
    &MemoryToImageCopy,
    &MemoryType,
    &MemoryUnmapInfo,
    &MemoryWin32HandlePropertiesKHR,
    &MemoryZirconHandlePropertiesFUCHSIA,
    &MetalSurfaceCreateInfoEXT,
    &MicromapBuildInfoEXT,
    &MicromapBuildSizesInfoEXT,
    &MicromapCreateInfoEXT,
    &MicromapTriangleKHR,
    &MicromapUsageEXT,
    &MicromapUsageKHR,
    &MicromapVersionInfoEXT,
    &MultiDrawIndexedInfoEXT,
    &MultiDrawInfoEXT,
    &MultisamplePropertiesEXT,
    &MultisampledRenderToSingleSampledInfoEXT,
    &MultiviewPerViewAttributesInfoNVX,
    &MultiviewPerViewRenderAreasRenderPassBeginInfoQCOM,
    &MutableDescriptorTypeCreateInfoEXT,
    &MutableDescriptorTypeListEXT,
    &NativeBufferFormatPropertiesOHOS,
    &NativeBufferPropertiesOHOS,
    &NativeBufferUsageOHOS,
    &Offset2D,
    &Offset3D,
    &OpaqueCaptureDataCreateInfoEXT,
    &OpaqueCaptureDescriptorDataCreateInfoEXT,
    &OpticalFlowExecuteInfoNV,
    &OpticalFlowImageFormatInfoNV,
    &OpticalFlowImageFormatPropertiesNV,
    &OpticalFlowSessionCreateInfoNV,
    &OpticalFlowSessionCreatePrivateDataInfoNV,
    &OutOfBandQueueTypeInfoNV,
    &PartitionedAccelerationStructureFlagsNV,
    &PartitionedAccelerationStructureInstancesInputNV,
    &PartitionedAccelerationStructureUpdateInstanceDataNV,
    &PartitionedAccelerationStructureWriteInstanceDataNV,
    &PartitionedAccelerationStructureWritePartitionTranslationDataNV,
    &PastPresentationTimingEXT,
    &PastPresentationTimingGOOGLE,
    &PastPresentationTimingInfoEXT,
    &PastPresentationTimingPropertiesEXT,
    &PerTileBeginInfoQCOM,
    &PerTileEndInfoQCOM,
    &PerfHintInfoQCOM,
    &PerformanceConfigurationAcquireInfoINTEL,
    &PerformanceCounterARM,
    &PerformanceCounterDescriptionARM,
    &PerformanceCounterDescriptionKHR,
    &PerformanceCounterKHR,
    &PerformanceMarkerInfoINTEL,
    &PerformanceOverrideInfoINTEL,
    &PerformanceQuerySubmitInfoKHR,
    &PerformanceStreamMarkerInfoINTEL,
    &PerformanceValueINTEL,
    &PhysicalDevice16BitStorageFeatures,
    &PhysicalDevice4444FormatsFeaturesEXT,
    &PhysicalDevice8BitStorageFeatures,
    &PhysicalDeviceASTCDecodeFeaturesEXT,
    &PhysicalDeviceAccelerationStructureFeaturesKHR,
    &PhysicalDeviceAccelerationStructurePropertiesKHR,
    &PhysicalDeviceAddressBindingReportFeaturesEXT,
    &PhysicalDeviceAmigoProfilingFeaturesSEC,
    &PhysicalDeviceAntiLagFeaturesAMD,
    &PhysicalDeviceAttachmentFeedbackLoopDynamicStateFeaturesEXT,
    &PhysicalDeviceAttachmentFeedbackLoopLayoutFeaturesEXT,
    &PhysicalDeviceBlendOperationAdvancedFeaturesEXT,
    &PhysicalDeviceBlendOperationAdvancedPropertiesEXT,
    &PhysicalDeviceBorderColorSwizzleFeaturesEXT,
    &PhysicalDeviceBufferDeviceAddressAllocationAlignmentFeaturesVALVE,
    &PhysicalDeviceBufferDeviceAddressAllocationAlignmentPropertiesVALVE,
    &PhysicalDeviceBufferDeviceAddressFeatures,
    &PhysicalDeviceBufferDeviceAddressFeaturesEXT,
    &PhysicalDeviceClusterAccelerationStructureFeaturesNV,
    &PhysicalDeviceClusterAccelerationStructurePropertiesNV,
    &PhysicalDeviceClusterCullingShaderFeaturesHUAWEI,
    &PhysicalDeviceClusterCullingShaderPropertiesHUAWEI,
    &PhysicalDeviceClusterCullingShaderVrsFeaturesHUAWEI,
    &PhysicalDeviceCoherentMemoryFeaturesAMD,
    &PhysicalDeviceColorWriteEnableFeaturesEXT,
    &PhysicalDeviceCommandBufferInheritanceFeaturesNV,
    &PhysicalDeviceComputeOccupancyPriorityFeaturesNV,
    &PhysicalDeviceComputeShaderDerivativesFeaturesKHR,
    &PhysicalDeviceComputeShaderDerivativesPropertiesKHR,
    &PhysicalDeviceConditionalRenderingFeaturesEXT,
    &PhysicalDeviceConservativeRasterizationPropertiesEXT,
    &PhysicalDeviceCooperativeMatrix2FeaturesNV,
    &PhysicalDeviceCooperativeMatrix2PropertiesNV,
    &PhysicalDeviceCooperativeMatrixConversionFeaturesQCOM,
    &PhysicalDeviceCooperativeMatrixDecodeVectorFeaturesNV,
    &PhysicalDeviceCooperativeMatrixFeaturesKHR,
    &PhysicalDeviceCooperativeMatrixFeaturesNV,
    &PhysicalDeviceCooperativeMatrixInfo2EXT,
    &PhysicalDeviceCooperativeMatrixLayoutsFeaturesARM,
    &PhysicalDeviceCooperativeMatrixMaintenance1FeaturesEXT,
    &PhysicalDeviceCooperativeMatrixPropertiesKHR,
    &PhysicalDeviceCooperativeMatrixPropertiesNV,
    &PhysicalDeviceCooperativeVectorFeaturesNV,
    &PhysicalDeviceCooperativeVectorPropertiesNV,
    &PhysicalDeviceCopyMemoryIndirectFeaturesKHR,
    &PhysicalDeviceCopyMemoryIndirectFeaturesNV,
    &PhysicalDeviceCopyMemoryIndirectPropertiesKHR,
    &PhysicalDeviceCornerSampledImageFeaturesNV,
    &PhysicalDeviceCoverageReductionModeFeaturesNV,
    &PhysicalDeviceCubicClampFeaturesQCOM,
    &PhysicalDeviceCubicWeightsFeaturesQCOM,
    &PhysicalDeviceCudaKernelLaunchFeaturesNV,
    &PhysicalDeviceCudaKernelLaunchPropertiesNV,
    &PhysicalDeviceCustomBorderColorFeaturesEXT,
    &PhysicalDeviceCustomBorderColorPropertiesEXT,
    &PhysicalDeviceCustomResolveFeaturesEXT,
    &PhysicalDeviceDataGraphFeaturesARM,
    &PhysicalDeviceDataGraphModelFeaturesQCOM,
    &PhysicalDeviceDataGraphNeuralAcceleratorStatisticsFeaturesARM,
    &PhysicalDeviceDataGraphOperationSupportARM,
    &PhysicalDeviceDataGraphOpticalFlowFeaturesARM,
    &PhysicalDeviceDataGraphProcessingEngineARM,
    &PhysicalDeviceDedicatedAllocationImageAliasingFeaturesNV,
    &PhysicalDeviceDenseGeometryFormatFeaturesAMDX,
    &PhysicalDeviceDepthBiasControlFeaturesEXT,
    &PhysicalDeviceDepthClampControlFeaturesEXT,
    &PhysicalDeviceDepthClampZeroOneFeaturesKHR,
    &PhysicalDeviceDepthClipControlFeaturesEXT,
    &PhysicalDeviceDepthClipEnableFeaturesEXT,
    &PhysicalDeviceDepthStencilResolveProperties,
    &PhysicalDeviceDescriptorBufferDensityMapPropertiesEXT,
    &PhysicalDeviceDescriptorBufferFeaturesEXT,
    &PhysicalDeviceDescriptorBufferPropertiesEXT,
    &PhysicalDeviceDescriptorBufferTensorFeaturesARM,
    &PhysicalDeviceDescriptorBufferTensorPropertiesARM,
    &PhysicalDeviceDescriptorHeapFeaturesEXT,
    &PhysicalDeviceDescriptorHeapPropertiesEXT,
    &PhysicalDeviceDescriptorHeapTensorPropertiesARM,
    &PhysicalDeviceDescriptorIndexingFeatures,
    &PhysicalDeviceDescriptorIndexingProperties,
    &PhysicalDeviceDescriptorPoolOverallocationFeaturesNV,
    &PhysicalDeviceDescriptorSetHostMappingFeaturesVALVE,
    &PhysicalDeviceDeviceAddressCommandsFeaturesKHR,
    &PhysicalDeviceDeviceGeneratedCommandsComputeFeaturesNV,
    &PhysicalDeviceDeviceGeneratedCommandsFeaturesEXT,
    &PhysicalDeviceDeviceGeneratedCommandsFeaturesNV,
    &PhysicalDeviceDeviceGeneratedCommandsPropertiesEXT,
    &PhysicalDeviceDeviceGeneratedCommandsPropertiesNV,
    &PhysicalDeviceDeviceMemoryReportFeaturesEXT,
    &PhysicalDeviceDiagnosticsConfigFeaturesNV,
    &PhysicalDeviceDiscardRectanglePropertiesEXT,
    &PhysicalDeviceDisplacementMicromapFeaturesNV,
    &PhysicalDeviceDisplacementMicromapPropertiesNV,
    &PhysicalDeviceDriverProperties,
    &PhysicalDeviceDrmPropertiesEXT,
    &PhysicalDeviceDynamicRenderingFeatures,
    &PhysicalDeviceDynamicRenderingLocalReadFeatures,
    &PhysicalDeviceDynamicRenderingUnusedAttachmentsFeaturesEXT,
    &PhysicalDeviceElapsedTimerQueryFeaturesQCOM,
    &PhysicalDeviceExclusiveScissorFeaturesNV,
    &PhysicalDeviceExtendedDynamicState2FeaturesEXT,
    &PhysicalDeviceExtendedDynamicState3FeaturesEXT,
    &PhysicalDeviceExtendedDynamicState3PropertiesEXT,
    &PhysicalDeviceExtendedDynamicStateFeaturesEXT,
    &PhysicalDeviceExtendedFlagsFeaturesKHR,
    &PhysicalDeviceExtendedSparseAddressSpaceFeaturesNV,
    &PhysicalDeviceExtendedSparseAddressSpacePropertiesNV,
    &PhysicalDeviceExternalBufferInfo,
    &PhysicalDeviceExternalComputeQueuePropertiesNV,
    &PhysicalDeviceExternalFenceInfo,
    &PhysicalDeviceExternalFormatResolveFeaturesANDROID,
    &PhysicalDeviceExternalFormatResolvePropertiesANDROID,
    &PhysicalDeviceExternalImageFormatInfo,
    &PhysicalDeviceExternalMemoryHostPropertiesEXT,
    &PhysicalDeviceExternalMemoryRDMAFeaturesNV,
    &PhysicalDeviceExternalMemoryScreenBufferFeaturesQNX,
    &PhysicalDeviceExternalSemaphoreInfo,
    &PhysicalDeviceExternalTensorInfoARM,
    &PhysicalDeviceFaultFeaturesEXT,
    &PhysicalDeviceFaultFeaturesKHR,
    &PhysicalDeviceFaultPropertiesKHR,
    &PhysicalDeviceFeatures,
    &PhysicalDeviceFeatures2,
    &PhysicalDeviceFloatControlsProperties,
    &PhysicalDeviceFormatPackFeaturesARM,
    &PhysicalDeviceFragmentDensityMap2FeaturesEXT,
    &PhysicalDeviceFragmentDensityMap2PropertiesEXT,
    &PhysicalDeviceFragmentDensityMapFeaturesEXT,
    &PhysicalDeviceFragmentDensityMapLayeredFeaturesVALVE,
    &PhysicalDeviceFragmentDensityMapLayeredPropertiesVALVE,
    &PhysicalDeviceFragmentDensityMapOffsetFeaturesEXT,
    &PhysicalDeviceFragmentDensityMapOffsetPropertiesEXT,
    &PhysicalDeviceFragmentDensityMapPropertiesEXT,
    &PhysicalDeviceFragmentShaderBarycentricFeaturesKHR,
    &PhysicalDeviceFragmentShaderBarycentricPropertiesKHR,
    &PhysicalDeviceFragmentShaderInterlockFeaturesEXT,
    &PhysicalDeviceFragmentShadingRateEnumsFeaturesNV,
    &PhysicalDeviceFragmentShadingRateEnumsPropertiesNV,
    &PhysicalDeviceFragmentShadingRateFeaturesKHR,
    &PhysicalDeviceFragmentShadingRateKHR,
    &PhysicalDeviceFragmentShadingRatePropertiesKHR,
    &PhysicalDeviceFrameBoundaryFeaturesEXT,
    &PhysicalDeviceGlobalPriorityQueryFeatures,
    &PhysicalDeviceGpaFeaturesAMD,
    &PhysicalDeviceGpaProperties2AMD,
    &PhysicalDeviceGpaPropertiesAMD,
    &PhysicalDeviceGraphicsPipelineLibraryFeaturesEXT,
    &PhysicalDeviceGraphicsPipelineLibraryPropertiesEXT,
    &PhysicalDeviceGroupProperties,
    &PhysicalDeviceHdrSmpteSt209450FeaturesGOOGLE,
    &PhysicalDeviceHdrVividFeaturesHUAWEI,
    &PhysicalDeviceHostImageCopyFeatures,
    &PhysicalDeviceHostImageCopyProperties,
    &PhysicalDeviceHostQueryResetFeatures,
    &PhysicalDeviceIDProperties,
    &PhysicalDeviceImage2DViewOf3DFeaturesEXT,
    &PhysicalDeviceImageAlignmentControlFeaturesMESA,
    &PhysicalDeviceImageAlignmentControlPropertiesMESA,
    &PhysicalDeviceImageCompressionControlFeaturesEXT,
    &PhysicalDeviceImageCompressionControlSwapchainFeaturesEXT,
    &PhysicalDeviceImageDrmFormatModifierInfoEXT,
    &PhysicalDeviceImageFormatInfo2,
    &PhysicalDeviceImageProcessing2FeaturesQCOM,
    &PhysicalDeviceImageProcessing2PropertiesQCOM,
    &PhysicalDeviceImageProcessing3FeaturesQCOM,
    &PhysicalDeviceImageProcessingFeaturesQCOM,
    &PhysicalDeviceImageProcessingPropertiesQCOM,
    &PhysicalDeviceImageRobustnessFeatures,
    &PhysicalDeviceImageSlicedViewOf3DFeaturesEXT,
    &PhysicalDeviceImageTilingControlFeaturesEXT,
    &PhysicalDeviceImageViewImageFormatInfoEXT,
    &PhysicalDeviceImageViewMinLodFeaturesEXT,
    &PhysicalDeviceImagelessFramebufferFeatures,
    &PhysicalDeviceIndexTypeUint8Features,
    &PhysicalDeviceInfoPropertiesINTEL,
    &PhysicalDeviceInheritedViewportScissorFeaturesNV,
    &PhysicalDeviceInlineUniformBlockFeatures,
    &PhysicalDeviceInlineUniformBlockProperties,
    &PhysicalDeviceInternallySynchronizedQueuesFeaturesKHR,
    &PhysicalDeviceInvocationMaskFeaturesHUAWEI,
    &PhysicalDeviceLayeredApiPropertiesKHR,
    &PhysicalDeviceLayeredApiPropertiesListKHR,
    &PhysicalDeviceLayeredApiVulkanPropertiesKHR,
    &PhysicalDeviceLayeredDriverPropertiesMSFT,
    &PhysicalDeviceLegacyDitheringFeaturesEXT,
    &PhysicalDeviceLegacyVertexAttributesFeaturesEXT,
    &PhysicalDeviceLegacyVertexAttributesPropertiesEXT,
    &PhysicalDeviceLimits,
    &PhysicalDeviceLineRasterizationFeatures,
    &PhysicalDeviceLineRasterizationProperties,
    &PhysicalDeviceLinearColorAttachmentFeaturesNV,
    &PhysicalDeviceMaintenance10FeaturesKHR,
    &PhysicalDeviceMaintenance10PropertiesKHR,
    &PhysicalDeviceMaintenance11FeaturesKHR,
    &PhysicalDeviceMaintenance3Properties,
    &PhysicalDeviceMaintenance4Features,
    &PhysicalDeviceMaintenance4Properties,
    &PhysicalDeviceMaintenance5Features,
    &PhysicalDeviceMaintenance5Properties,
    &PhysicalDeviceMaintenance6Features,
    &PhysicalDeviceMaintenance6Properties,
    &PhysicalDeviceMaintenance7FeaturesKHR,
    &PhysicalDeviceMaintenance7PropertiesKHR,
    &PhysicalDeviceMaintenance8FeaturesKHR,
    &PhysicalDeviceMaintenance9FeaturesKHR,
    &PhysicalDeviceMaintenance9PropertiesKHR,
    &PhysicalDeviceMapMemoryPlacedFeaturesEXT,
    &PhysicalDeviceMapMemoryPlacedPropertiesEXT,
    &PhysicalDeviceMemoryBudgetPropertiesEXT,
    &PhysicalDeviceMemoryDecompressionFeaturesEXT,
    &PhysicalDeviceMemoryDecompressionPropertiesEXT,
    &PhysicalDeviceMemoryPriorityFeaturesEXT,
    &PhysicalDeviceMemoryProperties,
    &PhysicalDeviceMemoryProperties2,
    &PhysicalDeviceMeshShaderFeaturesEXT,
    &PhysicalDeviceMeshShaderFeaturesNV,
    &PhysicalDeviceMeshShaderPropertiesEXT,
    &PhysicalDeviceMeshShaderPropertiesNV,
    &PhysicalDeviceMultiDrawFeaturesEXT,
    &PhysicalDeviceMultiDrawPropertiesEXT,
    &PhysicalDeviceMultisampledRenderToSingleSampledFeaturesEXT,
    &PhysicalDeviceMultisampledRenderToSwapchainFeaturesEXT,
    &PhysicalDeviceMultiviewFeatures,
    &PhysicalDeviceMultiviewPerViewAttributesPropertiesNVX,
    &PhysicalDeviceMultiviewPerViewRenderAreasFeaturesQCOM,
    &PhysicalDeviceMultiviewPerViewViewportsFeaturesQCOM,
    &PhysicalDeviceMultiviewProperties,
    &PhysicalDeviceMutableDescriptorTypeFeaturesEXT,
    &PhysicalDeviceNestedCommandBufferFeaturesEXT,
    &PhysicalDeviceNestedCommandBufferPropertiesEXT,
    &PhysicalDeviceNonSeamlessCubeMapFeaturesEXT,
    &PhysicalDeviceOpacityMicromapFeaturesEXT,
    &PhysicalDeviceOpacityMicromapFeaturesKHR,
    &PhysicalDeviceOpacityMicromapPropertiesEXT,
    &PhysicalDeviceOpacityMicromapPropertiesKHR,
    &PhysicalDeviceOpticalFlowFeaturesNV,
    &PhysicalDeviceOpticalFlowPropertiesNV,
    &PhysicalDevicePCIBusInfoPropertiesEXT,
    &PhysicalDevicePageableDeviceLocalMemoryFeaturesEXT,
    &PhysicalDevicePartitionedAccelerationStructureFeaturesNV,
    &PhysicalDevicePartitionedAccelerationStructurePropertiesNV,
    &PhysicalDevicePerStageDescriptorSetFeaturesNV,
    &PhysicalDevicePerformanceCountersByRegionFeaturesARM,
    &PhysicalDevicePerformanceCountersByRegionPropertiesARM,
    &PhysicalDevicePerformanceQueryFeaturesKHR,
    &PhysicalDevicePerformanceQueryPropertiesKHR,
    &PhysicalDevicePipelineBinaryFeaturesKHR,
    &PhysicalDevicePipelineBinaryPropertiesKHR,
    &PhysicalDevicePipelineCacheIncrementalModeFeaturesSEC,
    &PhysicalDevicePipelineCreationCacheControlFeatures,
    &PhysicalDevicePipelineExecutablePropertiesFeaturesKHR,
    &PhysicalDevicePipelineLibraryGroupHandlesFeaturesKHR,
    &PhysicalDevicePipelineOpacityMicromapFeaturesARM,
    &PhysicalDevicePipelinePropertiesFeaturesEXT,
    &PhysicalDevicePipelineProtectedAccessFeatures,
    &PhysicalDevicePipelineRobustnessFeatures,
    &PhysicalDevicePipelineRobustnessProperties,
    &PhysicalDevicePointClippingProperties,
    &PhysicalDevicePortabilitySubsetFeaturesKHR,
    &PhysicalDevicePortabilitySubsetPropertiesKHR,
    &PhysicalDevicePresentBarrierFeaturesNV,
    &PhysicalDevicePresentId2FeaturesKHR,
    &PhysicalDevicePresentIdFeaturesKHR,
    &PhysicalDevicePresentMeteringFeaturesNV,
    &PhysicalDevicePresentModeFifoLatestReadyFeaturesKHR,
    &PhysicalDevicePresentTimingFeaturesEXT,
    &PhysicalDevicePresentWait2FeaturesKHR,
    &PhysicalDevicePresentWaitFeaturesKHR,
    &PhysicalDevicePrimitiveRestartIndexFeaturesEXT,
    &PhysicalDevicePrimitiveTopologyListRestartFeaturesEXT,
    &PhysicalDevicePrimitivesGeneratedQueryFeaturesEXT,
    &PhysicalDevicePrivateDataBaseHandleFeaturesNV,
    &PhysicalDevicePrivateDataFeatures,
    &PhysicalDeviceProperties,
    &PhysicalDeviceProperties2,
    &PhysicalDeviceProtectedMemoryFeatures,
    &PhysicalDeviceProtectedMemoryProperties,
    &PhysicalDeviceProvokingVertexFeaturesEXT,
    &PhysicalDeviceProvokingVertexPropertiesEXT,
    &PhysicalDevicePushConstantBankFeaturesNV,
    &PhysicalDevicePushConstantBankPropertiesNV,
    &PhysicalDevicePushDescriptorProperties,
    &PhysicalDeviceQueueFamilyDataGraphProcessingEngineInfoARM,
    &PhysicalDeviceQueuePerfHintFeaturesQCOM,
    &PhysicalDeviceQueuePerfHintPropertiesQCOM,
    &PhysicalDeviceRGBA10X6FormatsFeaturesEXT,
    &PhysicalDeviceRasterizationOrderAttachmentAccessFeaturesEXT,
    &PhysicalDeviceRawAccessChainsFeaturesNV,
    &PhysicalDeviceRayQueryFeaturesKHR,
    &PhysicalDeviceRayTracingInvocationReorderFeaturesEXT,
    &PhysicalDeviceRayTracingInvocationReorderFeaturesNV,
    &PhysicalDeviceRayTracingInvocationReorderPropertiesEXT,
    &PhysicalDeviceRayTracingInvocationReorderPropertiesNV,
    &PhysicalDeviceRayTracingLinearSweptSpheresFeaturesNV,
    &PhysicalDeviceRayTracingMaintenance1FeaturesKHR,
    &PhysicalDeviceRayTracingMotionBlurFeaturesNV,
    &PhysicalDeviceRayTracingPipelineFeaturesKHR,
    &PhysicalDeviceRayTracingPipelinePropertiesKHR,
    &PhysicalDeviceRayTracingPositionFetchFeaturesKHR,
    &PhysicalDeviceRayTracingPropertiesNV,
    &PhysicalDeviceRayTracingValidationFeaturesNV,
    &PhysicalDeviceRelaxedLineRasterizationFeaturesIMG,
    &PhysicalDeviceRenderPassStripedFeaturesARM,
    &PhysicalDeviceRenderPassStripedPropertiesARM,
    &PhysicalDeviceRepresentativeFragmentTestFeaturesNV,
    &PhysicalDeviceRobustness2FeaturesKHR,
    &PhysicalDeviceRobustness2PropertiesKHR,
    &PhysicalDeviceSampleLocationsPropertiesEXT,
    &PhysicalDeviceSamplerFilterMinmaxProperties,
    &PhysicalDeviceSamplerYcbcrConversionFeatures,
    &PhysicalDeviceScalarBlockLayoutFeatures,
    &PhysicalDeviceSchedulingControlsDispatchParametersPropertiesARM,
    &PhysicalDeviceSchedulingControlsFeaturesARM,
    &PhysicalDeviceSchedulingControlsPropertiesARM,
    &PhysicalDeviceSeparateDepthStencilLayoutsFeatures,
    &PhysicalDeviceShader64BitIndexingFeaturesEXT,
    &PhysicalDeviceShaderAbortFeaturesKHR,
    &PhysicalDeviceShaderAbortPropertiesKHR,
    &PhysicalDeviceShaderAtomicFloat16VectorFeaturesNV,
    &PhysicalDeviceShaderAtomicFloat2FeaturesEXT,
    &PhysicalDeviceShaderAtomicFloatFeaturesEXT,
    &PhysicalDeviceShaderAtomicInt64Features,
    &PhysicalDeviceShaderBfloat16FeaturesKHR,
    &PhysicalDeviceShaderClockFeaturesKHR,
    &PhysicalDeviceShaderConstantDataFeaturesKHR,
    &PhysicalDeviceShaderCoreBuiltinsFeaturesARM,
    &PhysicalDeviceShaderCoreBuiltinsPropertiesARM,
    &PhysicalDeviceShaderCoreProperties2AMD,
    &PhysicalDeviceShaderCorePropertiesAMD,
    &PhysicalDeviceShaderCorePropertiesARM,
    &PhysicalDeviceShaderDemoteToHelperInvocationFeatures,
    &PhysicalDeviceShaderDrawParametersFeatures,
    &PhysicalDeviceShaderEarlyAndLateFragmentTestsFeaturesAMD,
    &PhysicalDeviceShaderEnqueueFeaturesAMDX,
    &PhysicalDeviceShaderEnqueuePropertiesAMDX,
    &PhysicalDeviceShaderExpectAssumeFeatures,
    &PhysicalDeviceShaderFloat16Int8Features,
    &PhysicalDeviceShaderFloat8FeaturesEXT,
    &PhysicalDeviceShaderFloatControls2Features,
    &PhysicalDeviceShaderFmaFeaturesKHR,
    &PhysicalDeviceShaderImageAtomicInt64FeaturesEXT,
    &PhysicalDeviceShaderImageFootprintFeaturesNV,
    &PhysicalDeviceShaderInstrumentationFeaturesARM,
    &PhysicalDeviceShaderInstrumentationPropertiesARM,
    &PhysicalDeviceShaderIntegerDotProductFeatures,
    &PhysicalDeviceShaderIntegerDotProductProperties,
    &PhysicalDeviceShaderIntegerFunctions2FeaturesINTEL,
    &PhysicalDeviceShaderLongVectorFeaturesEXT,
    &PhysicalDeviceShaderLongVectorPropertiesEXT,
    &PhysicalDeviceShaderMaximalReconvergenceFeaturesKHR,
    &PhysicalDeviceShaderMixedFloatDotProductFeaturesVALVE,
    &PhysicalDeviceShaderModuleIdentifierFeaturesEXT,
    &PhysicalDeviceShaderModuleIdentifierPropertiesEXT,
    &PhysicalDeviceShaderMultipleWaitQueuesFeaturesQCOM,
    &PhysicalDeviceShaderMultipleWaitQueuesPropertiesQCOM,
    &PhysicalDeviceShaderOCPMicroscalingTypesFeaturesEXT,
    &PhysicalDeviceShaderObjectFeaturesEXT,
    &PhysicalDeviceShaderObjectPropertiesEXT,
    &PhysicalDeviceShaderQuadControlFeaturesKHR,
    &PhysicalDeviceShaderRelaxedExtendedInstructionFeaturesKHR,
    &PhysicalDeviceShaderReplicatedCompositesFeaturesEXT,
    &PhysicalDeviceShaderSMBuiltinsFeaturesNV,
    &PhysicalDeviceShaderSMBuiltinsPropertiesNV,
    &PhysicalDeviceShaderSplitBarrierFeaturesEXT,
    &PhysicalDeviceShaderSplitBarrierPropertiesEXT,
    &PhysicalDeviceShaderSubgroupExtendedTypesFeatures,
    &PhysicalDeviceShaderSubgroupPartitionedFeaturesEXT,
    &PhysicalDeviceShaderSubgroupRotateFeatures,
    &PhysicalDeviceShaderSubgroupUniformControlFlowFeaturesKHR,
    &PhysicalDeviceShaderTerminateInvocationFeatures,
    &PhysicalDeviceShaderTileImageFeaturesEXT,
    &PhysicalDeviceShaderTileImagePropertiesEXT,
    &PhysicalDeviceShaderUniformBufferUnsizedArrayFeaturesEXT,
    &PhysicalDeviceShaderUntypedPointersFeaturesKHR,
    &PhysicalDeviceShadingRateImageFeaturesNV,
    &PhysicalDeviceShadingRateImagePropertiesNV,
    &PhysicalDeviceSparseImageFormatInfo2,
    &PhysicalDeviceSparseProperties,
    &PhysicalDeviceSubgroupProperties,
    &PhysicalDeviceSubgroupSizeControlFeatures,
    &PhysicalDeviceSubgroupSizeControlProperties,
    &PhysicalDeviceSubpassMergeFeedbackFeaturesEXT,
    &PhysicalDeviceSubpassShadingFeaturesHUAWEI,
    &PhysicalDeviceSubpassShadingPropertiesHUAWEI,
    &PhysicalDeviceSurfaceInfo2KHR,
    &PhysicalDeviceSwapchainMaintenance1FeaturesKHR,
    &PhysicalDeviceSynchronization2Features,
    &PhysicalDeviceTensorFeaturesARM,
    &PhysicalDeviceTensorPropertiesARM,
    &PhysicalDeviceTexelBufferAlignmentFeaturesEXT,
    &PhysicalDeviceTexelBufferAlignmentProperties,
    &PhysicalDeviceTextureCompressionASTC3DFeaturesEXT,
    &PhysicalDeviceTextureCompressionASTCHDRFeatures,
    &PhysicalDeviceThrottleHintFeaturesSEC,
    &PhysicalDeviceTileMemoryHeapFeaturesQCOM,
    &PhysicalDeviceTileMemoryHeapPropertiesQCOM,
    &PhysicalDeviceTilePropertiesFeaturesQCOM,
    &PhysicalDeviceTileShadingFeaturesQCOM,
    &PhysicalDeviceTileShadingPropertiesQCOM,
    &PhysicalDeviceTimelineSemaphoreFeatures,
    &PhysicalDeviceTimelineSemaphoreProperties,
    &PhysicalDeviceToolProperties,
    &PhysicalDeviceTransformFeedbackFeaturesEXT,
    &PhysicalDeviceTransformFeedbackPropertiesEXT,
    &PhysicalDeviceUnifiedImageLayoutsFeaturesKHR,
    &PhysicalDeviceUniformBufferStandardLayoutFeatures,
    &PhysicalDeviceVariablePointersFeatures,
    &PhysicalDeviceVertexAttributeDivisorFeatures,
    &PhysicalDeviceVertexAttributeDivisorProperties,
    &PhysicalDeviceVertexAttributeDivisorPropertiesEXT,
    &PhysicalDeviceVertexAttributeRobustnessFeaturesEXT,
    &PhysicalDeviceVertexInputDynamicStateFeaturesEXT,
    &PhysicalDeviceVulkan11Features,
    &PhysicalDeviceVulkan11Properties,
    &PhysicalDeviceVulkan12Features,
    &PhysicalDeviceVulkan12Properties,
    &PhysicalDeviceVulkan13Features,
    &PhysicalDeviceVulkan13Properties,
    &PhysicalDeviceVulkan14Features,
    &PhysicalDeviceVulkan14Properties,
    &PhysicalDeviceVulkanMemoryModelFeatures,
    &PhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR,
    &PhysicalDeviceYcbcr2Plane444FormatsFeaturesEXT,
    &PhysicalDeviceYcbcrDegammaFeaturesQCOM,
    &PhysicalDeviceYcbcrImageArraysFeaturesEXT,
    &PhysicalDeviceZeroInitializeDeviceMemoryFeaturesEXT,
    &PhysicalDeviceZeroInitializeWorkgroupMemoryFeatures,
    &PipelineBinaryCreateInfoKHR,
    &PipelineBinaryDataInfoKHR,
    &PipelineBinaryDataKHR,
    &PipelineBinaryHandlesInfoKHR,
    &PipelineBinaryInfoKHR,
    &PipelineBinaryKeyKHR,
    &PipelineBinaryKeysAndDataKHR,
    &PipelineCacheCreateInfo,
    &PipelineCacheHeaderVersionDataGraphQCOM,
    &PipelineCacheHeaderVersionOne,
    &PipelineColorBlendAdvancedStateCreateInfoEXT,
    &PipelineColorBlendAttachmentState,
    &PipelineColorBlendStateCreateInfo,
    &PipelineColorWriteCreateInfoEXT,
    &PipelineCompilerControlCreateInfoAMD,
    &PipelineCoverageModulationStateCreateInfoNV,
    &PipelineCoverageReductionStateCreateInfoNV,
    &PipelineCoverageToColorStateCreateInfoNV,
    &PipelineCreateFlags2CreateInfo,
    &PipelineCreateInfoKHR,
    &PipelineCreationFeedback,
    &PipelineCreationFeedbackCreateInfo,
    &PipelineDepthStencilStateCreateInfo,
    &PipelineDiscardRectangleStateCreateInfoEXT,
    &PipelineDynamicStateCreateInfo,
    &PipelineExecutableInfoKHR,
    &PipelineExecutableInternalRepresentationKHR,
    &PipelineExecutablePropertiesKHR,
    &PipelineExecutableStatisticKHR,
    &PipelineFragmentDensityMapLayeredCreateInfoVALVE,
    &PipelineFragmentShadingRateEnumStateCreateInfoNV,
    &PipelineFragmentShadingRateStateCreateInfoKHR,
    &PipelineIndirectDeviceAddressInfoNV,
    &PipelineInfoKHR,
    &PipelineInputAssemblyStateCreateInfo,
    &PipelineLayoutCreateInfo,
    &PipelineLibraryCreateInfoKHR,
    &PipelineMultisampleStateCreateInfo,
    &PipelinePropertiesIdentifierEXT,
    &PipelineRasterizationConservativeStateCreateInfoEXT,
    &PipelineRasterizationDepthClipStateCreateInfoEXT,
    &PipelineRasterizationLineStateCreateInfo,
    &PipelineRasterizationProvokingVertexStateCreateInfoEXT,
    &PipelineRasterizationStateCreateInfo,
    &PipelineRasterizationStateRasterizationOrderAMD,
    &PipelineRasterizationStateStreamCreateInfoEXT,
    &PipelineRenderingCreateInfo,
    &PipelineRepresentativeFragmentTestStateCreateInfoNV,
    &PipelineRobustnessCreateInfo,
    &PipelineSampleLocationsStateCreateInfoEXT,
    &PipelineShaderStageCreateInfo,
    &PipelineShaderStageModuleIdentifierCreateInfoEXT,
    &PipelineShaderStageNodeCreateInfoAMDX,
    &PipelineShaderStageRequiredSubgroupSizeCreateInfo,
    &PipelineTessellationDomainOriginStateCreateInfo,
    &PipelineTessellationStateCreateInfo,
    &PipelineVertexInputDivisorStateCreateInfo,
    &PipelineVertexInputStateCreateInfo,
    &PipelineViewportCoarseSampleOrderStateCreateInfoNV,
    &PipelineViewportDepthClampControlCreateInfoEXT,
    &PipelineViewportDepthClipControlCreateInfoEXT,
    &PipelineViewportExclusiveScissorStateCreateInfoNV,
    &PipelineViewportShadingRateImageStateCreateInfoNV,
    &PipelineViewportStateCreateInfo,
    &PipelineViewportSwizzleStateCreateInfoNV,
    &PipelineViewportWScalingStateCreateInfoNV,
    &PresentFrameTokenGGP,
    &PresentId2KHR,
    &PresentIdKHR,
    &PresentInfoKHR,
    &PresentRegionKHR,
    &PresentRegionsKHR,
    &PresentStageTimeEXT,
    &PresentTimeGOOGLE,
    &PresentTimesInfoGOOGLE,
    &PresentTimingInfoEXT,
    &PresentTimingSurfaceCapabilitiesEXT,
    &PresentTimingsInfoEXT,
    &PresentWait2InfoKHR,
    &PrivateDataSlotCreateInfo,
    &ProtectedSubmitInfo,
    &PushConstantBankInfoNV,
    &PushConstantRange,
    &PushConstantsInfo,
    &PushDataInfoEXT,
    &PushDescriptorSetInfo,
    &PushDescriptorSetWithTemplateInfo,
    &QueryLowLatencySupportNV,
    &QueryPoolCreateInfo,
    &QueryPoolPerformanceCreateInfoKHR,
    &QueryPoolPerformanceQueryCreateInfoINTEL,
    &QueueFamilyCheckpointProperties2NV,
    &QueueFamilyCheckpointPropertiesNV,
    &QueueFamilyDataGraphOpticalFlowPropertiesARM,
    &QueueFamilyDataGraphProcessingEnginePropertiesARM,
    &QueueFamilyDataGraphPropertiesARM,
    &QueueFamilyDataGraphTOSAPropertiesARM,
    &QueueFamilyGlobalPriorityProperties,
    &QueueFamilyOptimalImageTransferGranularityPropertiesKHR,
    &QueueFamilyOwnershipTransferPropertiesKHR,
    &QueueFamilyProperties,
    &QueueFamilyProperties2,
    &RayTracingPipelineClusterAccelerationStructureCreateInfoNV,
    &RayTracingPipelineCreateInfoKHR,
    &RayTracingPipelineCreateInfoNV,
    &RayTracingPipelineInterfaceCreateInfoKHR,
    &RayTracingShaderGroupCreateInfoKHR,
    &RayTracingShaderGroupCreateInfoNV,
    &Rect2D,
    &RectLayerKHR,
    &RefreshCycleDurationGOOGLE,
    &ReleaseCapturedPipelineDataInfoKHR,
    &ReleaseSwapchainImagesInfoKHR,
    &RenderPassAttachmentBeginInfo,
    &RenderPassBeginInfo,
    &RenderPassCreateInfo,
    &RenderPassCreateInfo2,
    &RenderPassCreationControlEXT,
    &RenderPassCreationFeedbackCreateInfoEXT,
    &RenderPassCreationFeedbackInfoEXT,
    &RenderPassFragmentDensityMapCreateInfoEXT,
    &RenderPassFragmentDensityMapOffsetEndInfoEXT,
    &RenderPassInputAttachmentAspectCreateInfo,
    &RenderPassMultiviewCreateInfo,
    &RenderPassPerformanceCountersByRegionBeginInfoARM,
    &RenderPassSampleLocationsBeginInfoEXT,
    &RenderPassStripeBeginInfoARM,
    &RenderPassStripeInfoARM,
    &RenderPassStripeSubmitInfoARM,
    &RenderPassSubpassFeedbackCreateInfoEXT,
    &RenderPassSubpassFeedbackInfoEXT,
    &RenderPassTileShadingCreateInfoQCOM,
    &RenderPassTransformBeginInfoQCOM,
    &RenderingAreaInfo,
    &RenderingAttachmentFlagsInfoKHR,
    &RenderingAttachmentInfo,
    &RenderingAttachmentLocationInfo,
    &RenderingEndInfoKHR,
    &RenderingFragmentDensityMapAttachmentInfoEXT,
    &RenderingFragmentShadingRateAttachmentInfoKHR,
    &RenderingInfo,
    &RenderingInputAttachmentIndexInfo,
    &ResolveImageInfo2,
    &ResolveImageModeInfoKHR,
    &ResourceDescriptorInfoEXT,
    &SRTDataNV,
    &SampleLocationEXT,
    &SampleLocationsInfoEXT,
    &SamplerBlockMatchWindowCreateInfoQCOM,
    &SamplerBorderColorComponentMappingCreateInfoEXT,
    &SamplerCaptureDescriptorDataInfoEXT,
    &SamplerCreateInfo,
    &SamplerCubicWeightsCreateInfoQCOM,
    &SamplerCustomBorderColorCreateInfoEXT,
    &SamplerCustomBorderColorIndexCreateInfoEXT,
    &SamplerReductionModeCreateInfo,
    &SamplerYcbcrConversionCreateInfo,
    &SamplerYcbcrConversionImageFormatProperties,
    &SamplerYcbcrConversionInfo,
    &SamplerYcbcrConversionYcbcrDegammaCreateInfoQCOM,
    &ScreenBufferFormatPropertiesQNX,
    &ScreenBufferPropertiesQNX,
    &ScreenSurfaceCreateInfoQNX,
    &SemaphoreCreateInfo,
    &SemaphoreGetFdInfoKHR,
    &SemaphoreGetWin32HandleInfoKHR,
    &SemaphoreGetZirconHandleInfoFUCHSIA,
    &SemaphoreSignalInfo,
    &SemaphoreSubmitInfo,
    &SemaphoreTypeCreateInfo,
    &SemaphoreWaitInfo,
    &SetDescriptorBufferOffsetsInfoEXT,
    &SetLatencyMarkerInfoNV,
    &SetPresentConfigNV,
    &SetStateFlagsIndirectCommandNV,
    &ShaderCreateInfoEXT,
    &ShaderDescriptorSetAndBindingMappingInfoEXT,
    &ShaderInstrumentationCreateInfoARM,
    &ShaderInstrumentationMetricDataHeaderARM,
    &ShaderInstrumentationMetricDescriptionARM,
    &ShaderModuleCreateInfo,
    &ShaderModuleIdentifierEXT,
    &ShaderModuleValidationCacheCreateInfoEXT,
    &ShaderResourceUsageAMD,
    &ShaderStatisticsInfoAMD,
    &ShadingRatePaletteNV,
    &SharedPresentSurfaceCapabilities2KHR,
    &SharedPresentSurfaceCapabilitiesKHR,
    &SparseBufferMemoryBindInfo,
    &SparseImageFormatProperties,
    &SparseImageFormatProperties2,
    &SparseImageMemoryBind,
    &SparseImageMemoryBindInfo,
    &SparseImageMemoryRequirements,
    &SparseImageMemoryRequirements2,
    &SparseImageOpaqueMemoryBindInfo,
    &SparseMemoryBind,
    &SpecializationInfo,
    &SpecializationMapEntry,
    &StencilOpState,
    &StreamDescriptorSurfaceCreateInfoGGP,
    &StridedDeviceAddressNV,
    &StridedDeviceAddressRangeKHR,
    &StridedDeviceAddressRegionKHR,
    &SubmitInfo,
    &SubmitInfo2,
    &SubpassBeginInfo,
    &SubpassDependency,
    &SubpassDependency2,
    &SubpassDescription,
    &SubpassDescription2,
    &SubpassDescriptionDepthStencilResolve,
    &SubpassEndInfo,
    &SubpassResolvePerformanceQueryEXT,
    &SubpassSampleLocationsEXT,
    &SubpassShadingPipelineCreateInfoHUAWEI,
    &SubresourceHostMemcpySize,
    &SubresourceLayout,
    &SubresourceLayout2,
    &SubsampledImageFormatPropertiesEXT,
    &SurfaceCapabilities2EXT,
    &SurfaceCapabilities2KHR,
    &SurfaceCapabilitiesFullScreenExclusiveEXT,
    &SurfaceCapabilitiesHdrSmpteSt209450GOOGLE,
    &SurfaceCapabilitiesKHR,
    &SurfaceCapabilitiesPresentBarrierNV,
    &SurfaceCapabilitiesPresentId2KHR,
    &SurfaceCapabilitiesPresentWait2KHR,
    &SurfaceCreateInfoOHOS,
    &SurfaceFormat2KHR,
    &SurfaceFormatKHR,
    &SurfaceFullScreenExclusiveInfoEXT,
    &SurfaceFullScreenExclusiveWin32InfoEXT,
    &SurfacePresentModeCompatibilityKHR,
    &SurfacePresentModeKHR,
    &SurfacePresentScalingCapabilitiesKHR,
    &SurfaceProtectedCapabilitiesKHR,
    &SwapchainCalibratedTimestampInfoEXT,
    &SwapchainCounterCreateInfoEXT,
    &SwapchainCreateInfoKHR,
    &SwapchainDisplayNativeHdrCreateInfoAMD,
    &SwapchainFlagsSurfaceCapabilitiesEXT,
    &SwapchainLatencyCreateInfoNV,
    &SwapchainPresentBarrierCreateInfoNV,
    &SwapchainPresentFenceInfoKHR,
    &SwapchainPresentModeInfoKHR,
    &SwapchainPresentModesCreateInfoKHR,
    &SwapchainPresentScalingCreateInfoKHR,
    &SwapchainTimeDomainPropertiesEXT,
    &SwapchainTimingPropertiesEXT,
    &SysmemColorSpaceFUCHSIA,
    &TensorCaptureDescriptorDataInfoARM,
    &TensorCopyARM,
    &TensorCreateInfoARM,
    &TensorDependencyInfoARM,
    &TensorDescriptionARM,
    &TensorExplicitTilingFormatPropertiesARM,
    &TensorFormatPropertiesARM,
    &TensorMemoryBarrierARM,
    &TensorMemoryRequirementsInfoARM,
    &TensorRollingBackingCreateInfoARM,
    &TensorViewCaptureDescriptorDataInfoARM,
    &TensorViewCreateInfoARM,
    &TexelBufferDescriptorInfoEXT,
    &TextureLODGatherFormatPropertiesAMD,
    &ThrottleHintSubmitInfoSEC,
    &TileMemoryBindInfoQCOM,
    &TileMemoryRequirementsQCOM,
    &TileMemorySizeInfoQCOM,
    &TilePropertiesQCOM,
    &TimelineSemaphoreSubmitInfo,
    &TraceRaysIndirectCommand2KHR,
    &TraceRaysIndirectCommandKHR,
    &TransformMatrixKHR,
    &UbmSurfaceCreateInfoSEC,
    &ValidationCacheCreateInfoEXT,
    &ValidationFeaturesEXT,
    &ValidationFlagsEXT,
    &VertexInputAttributeDescription,
    &VertexInputAttributeDescription2EXT,
    &VertexInputBindingDescription,
    &VertexInputBindingDescription2EXT,
    &VertexInputBindingDivisorDescription,
    &ViSurfaceCreateInfoNN,
    &Viewport,
    &ViewportSwizzleNV,
    &ViewportWScalingNV,
    &WaylandSurfaceCreateInfoKHR,
    &Win32KeyedMutexAcquireReleaseInfoKHR,
    &Win32KeyedMutexAcquireReleaseInfoNV,
    &Win32SurfaceCreateInfoKHR,
    &WriteDescriptorSet,
    &WriteDescriptorSetAccelerationStructureKHR,
    &WriteDescriptorSetAccelerationStructureNV,
    &WriteDescriptorSetInlineUniformBlock,
    &WriteDescriptorSetPartitionedAccelerationStructureNV,
    &WriteDescriptorSetTensorARM,
    &WriteIndirectExecutionSetPipelineEXT,
    &WriteIndirectExecutionSetShaderEXT,
    &XYColorEXT,
    &XcbSurfaceCreateInfoKHR,
    &XlibSurfaceCreateInfoKHR,
];

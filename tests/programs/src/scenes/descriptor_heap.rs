//! Descriptor heaps, through each kind of mapping that a draw can have, and indexed by a shader itself.
//!
//! The host writes `resources` directly, and the device copies `samplers` from a staging buffer. A `VkSampler` that
//! nothing uses comes first, so the samplers of a trimmed capture get other bytes from lavapipe.
//!
//! | slot | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 |
//! |---|---|---|---|---|---|---|---|---|
//! | `resources` | `warm` | `cold` | `first` | `second` | an image that is destroyed | `values` | `gains` | a colour |
//! | `samplers` | nearest | linear, with a registered border colour |
//!
//! | binding | variable | mapped by | draws 1-2 | draws 3-4 |
//! |---|---|---|---|---|
//! | 0 | `paint` | a pushed index | `warm` | `cold` |
//! | 1 | `picture` | a packed pushed index | `first`, nearest | `second`, linear |
//! | 2 | `gains` | a constant offset | `gains` from byte 256 | the same |
//! | 3 | `pair[2]` | an array of indices in `table` | `second`, `first` | `first`, `second` |
//! | 4 | `filtering` | an embedded sampler | mirrored | the same |
//! | 5 | `pushed` | push data | 0.1 | 0.2 |
//! | 6 | `pointed` | a pushed address | `cold` | `warm` |
//! | 7 | `inside` | heap data | slot 7 | the same |
//! | 8 | `chased` | an address in `table` | `warm` | `cold` |
//! | 9 | `single` | an index in `table` | `second` | `first` |
//! | 10 | `many[300]` | a constant offset | `first` and `second` as elements 1 and 2 | the same |
//! | 11 | `computed` | an index in `table` | `second` | `first` |
//!
//! Draw 5 is a dispatch in a secondary command buffer that inherits the heaps. It takes slot 5 by itself, and triples
//! each word of `values` (0 to 63). Before draw 6, the host puts `second` into slot 2, and into slot 4 the new image
//! `reborn`, which lavapipe gives the same bytes as the destroyed one. That draw is as draw 1, with slot 4 for slot 3.
//! Only `computed` takes its index from `values`, whose second word the dispatch has made 3.
//!
//! Files: `color.raw`, `depth.raw`, `first.raw`, `second.raw`, `values.raw`.

use vk::DescriptorType as Type;

use crate::harness::*;

const DECLARATIONS: &str = "
layout(binding = 0) uniform Paint { vec4 color; } paint;
layout(binding = 1) uniform sampler2D picture;
layout(binding = 2) readonly buffer Gains { vec4 gain; } gains;
layout(binding = 3) uniform texture2D pair[2];
layout(binding = 4) uniform sampler filtering;
layout(binding = 5) uniform Pushed { vec4 color; } pushed;
layout(binding = 6) uniform Pointed { vec4 color; } pointed;
layout(binding = 7) uniform Inside { vec4 color; } inside;
layout(binding = 8) uniform Chased { vec4 color; } chased;
layout(binding = 9) uniform texture2D single;
layout(binding = 10) uniform texture2D many[300];
layout(binding = 11) uniform texture2D computed;
#define SAMPLE(image) texture(sampler2D(image, filtering), uv * 2)";
const COLOR: &str = "0.5 * paint.color + gains.gain * texture(picture, uv * 1.2) + 0.2 * SAMPLE(pair[0]) \
    + 0.1 * SAMPLE(pair[1]) + 0.05 * SAMPLE(single) + pushed.color * inside.color + 0.3 * pointed.color.bgra \
    + 0.1 * chased.color + 0.05 * SAMPLE(many[2]) + 0.05 * SAMPLE(computed)";

/// Debian 12's tools do not know `SPV_EXT_descriptor_heap`, so its words are given as numbers. In order, they are
/// `UntypedPointersKHR`, `DescriptorHeapEXT`, `ResourceHeapEXT`, `OpTypeUntypedPointerKHR` twice, `OpTypeBufferEXT`,
/// `OpUntypedVariableKHR`, `OpUntypedAccessChainKHR`, `OpBufferPointerEXT` and `OpUntypedAccessChainKHR`.
const TRIPLE: &str = r#"
OpCapability Shader
OpCapability !4473
OpCapability !5128
OpExtension "SPV_KHR_untyped_pointers"
OpExtension "SPV_EXT_descriptor_heap"
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main" %heap %invocation
OpExecutionMode %main LocalSize 64 1 1
OpDecorate %heap BuiltIn !5123
OpDecorate %invocation BuiltIn LocalInvocationIndex
OpDecorate %slots ArrayStride 256
OpDecorate %words ArrayStride 4
OpDecorate %block Block
OpMemberDecorate %block 0 Offset 0
%void = OpTypeVoid
%function = OpTypeFunction %void
%uint = OpTypeInt 32 0
!0x00031141 %to_heap 0
!0x00031141 %to_storage 12
!0x000313fb %descriptor 12
%slots = OpTypeRuntimeArray %descriptor
%words = OpTypeRuntimeArray %uint
%block = OpTypeStruct %words
%to_input = OpTypePointer Input %uint
%zero = OpConstant %uint 0
%three = OpConstant %uint 3
%five = OpConstant %uint 5
!0x00041142 %to_heap %heap 0
%invocation = OpVariable %to_input Input
%main = OpFunction %void None %function
%start = OpLabel
%index = OpLoad %uint %invocation None
!0x00061143 %to_heap %slot %slots %heap %five
!0x000413ff %to_storage %buffer %slot
!0x00071143 %to_storage %word %block %buffer %zero %index
%old = OpLoad %uint %word
%new = OpIMul %uint %old %three
OpStore %word %new
OpReturn
OpFunctionEnd"#;

/// The push data after the quad, from byte 64 on.
#[repr(C)]
struct Pushed {
    color: [f32; 4],
    paint: u32,
    picture: u32,
    table: u64,
    pointed: u64,
    inside: [u32; 2],
    computed: u64,
}

fn mappings(embedded: &vk::SamplerCreateInfo) -> [Tagged<HeapMapping>; 12] {
    let [low, high] = halves(std::ptr::from_ref(embedded) as u64);
    [
        heap_mapping(0, 1, &[0, 80, SLOT]),
        heap_mapping(1, 1, &[2 * SLOT, 84, SLOT, 0, 0, 0, 1, 0, 0, SLOT]),
        heap_mapping(2, 0, &[6 * SLOT]),
        heap_mapping(3, 3, &[0, 88, 8, SLOT]),
        heap_mapping(4, 0, &[0, 0, low, high]),
        heap_mapping(5, 5, &[64]),
        heap_mapping(6, 6, &[96]),
        heap_mapping(7, 4, &[4 * SLOT, 104]),
        heap_mapping(8, 7, &[88, 0]),
        heap_mapping(9, 2, &[0, 88, 8, SLOT]),
        heap_mapping(10, 0, &[SLOT, SLOT]),
        heap_mapping(11, 2, &[0, 112, 0, SLOT]),
    ]
}

pub unsafe fn run() -> Result<()> {
    let gpu = Heaps::gpu()?;
    let (heaps, addressed) = (Heaps::new(&gpu), BufferUsage::SHADER_DEVICE_ADDRESS);
    let (uniform, storage) = (BufferUsage::UNIFORM_BUFFER | addressed, BufferUsage::STORAGE_BUFFER | addressed);
    let (resources, samplers) = (heaps.heap("resources", uniform)?, heaps.heap("samplers", BufferUsage::TRANSFER_DST)?);
    let staging = gpu.buffer("staging", BufferUsage::TRANSFER_SRC, &[0_u8; 2 * SLOT as usize])?;
    write_samplers(&gpu, &heaps, &staging)?;

    let (warm, cold) = (
        gpu.buffer("warm", uniform, &[0.5_f32, 0.2, 0.0, 1.0])?,
        gpu.buffer("cold", uniform, &[0.0_f32, 0.2, 0.5, 1.0])?,
    );
    let (first, second) = (gpu.texture("first", 1)?, gpu.texture("second", 2)?);
    let reused =
        gpu.allocate(gpu.get_image_memory_requirements(first.handle), Default::default(), Default::default())?;
    let texture_in_reused = |name| {
        let handle = gpu.unbound_image(&first.info)?;
        gpu.bind_image_memory(handle, reused, 0)?;
        gpu.adopt_image(name, handle, &first.info)
    };
    let doomed = texture_in_reused("doomed")?;
    let values = gpu.buffer("values", storage | uniform, &ramp(0, GROUP_SIZE)[..])?;
    let gains = gpu.buffer("gains", storage, &[[0.9_f32; 64], [0.4; 64]])?;
    let [paints, images] = [
        [&warm, &cold].map(|paint| Described::Buffer(Type::UNIFORM_BUFFER, paint, 0, 16)),
        [&first, &second].map(Described::Sampled),
    ];
    let rest = [
        Described::Sampled(&doomed),
        Described::Buffer(Type::STORAGE_BUFFER, &values, 0, values.size),
        Described::Buffer(Type::STORAGE_BUFFER, &gains, 256, 16),
    ];
    heaps.write_resources(&resources, 0, &[&paints[..], &images, &rest].concat())?;
    resources.mapping.at(7 * u64::from(SLOT)).write(&[0.25_f32, 0.5, 0.75, 1.0]);
    gpu.destroy_now(doomed.view);
    gpu.destroy_now(doomed.handle);
    let rows =
        [(&warm, [3, 2]), (&cold, [2, 3]), (&warm, [4, 2])].map(|(chased, pair)| [halves(gpu.address(chased)), pair]);
    let table = gpu.buffer("table", uniform, &rows)?;

    let canvas = Canvas::new(&gpu)?;
    let (clearing, loading) = (canvas.pass(Load::CLEAR)?, canvas.pass(Load::LOAD)?);
    let mirrored = vk::SamplerCreateInfo::default().address_mode_u(vk::SamplerAddressMode::MIRRORED_REPEAT);
    let quads = heaps.quads(clearing.handle, &quad_fragment(DECLARATIONS, COLOR), &mappings(&mirrored))?;
    let draw = |cmd, row: u32, numbers: std::ops::RangeInclusive<u32>| {
        let pushed = Pushed {
            color: [0.1 * (row + 1) as f32; 4],
            paint: row % 2,
            picture: (row % 2) | (row % 2) << 20,
            table: gpu.address(&table) + 16 * u64::from(row),
            pointed: gpu.address([&cold, &warm][row as usize % 2]),
            inside: [3 * SLOT, 0],
            computed: if row == 2 { gpu.address(&values) + 4 } else { gpu.address(&table) + 16 * u64::from(row) + 8 },
        };
        gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::GRAPHICS, quads);
        heaps.push(cmd, 64, &pushed);
        for number in numbers.filter(|number| reaches(*number)) {
            heaps.push(cmd, 0, &Quad::nth(number));
            gpu.cmd_draw(cmd, 6, 1, 0, 0);
        }
    };
    let copy = [vk::BufferCopy::default().size(staging.size)];
    gpu.execute(|cmd| gpu.cmd_copy_buffer(cmd, staging.handle, samplers.handle, &copy))?;
    clearing.execute(|cmd| {
        heaps.bind(cmd, &resources, &samplers);
        draw(cmd, 0, 1..=2);
        draw(cmd, 1, 3..=4);
    })?;
    let triple = heaps.kernel(TRIPLE)?;
    let secondary = heaps.secondary([&resources, &samplers], |cmd| {
        gpu.cmd_bind_pipeline(cmd, vk::PipelineBindPoint::COMPUTE, triple);
        if reaches(5) {
            gpu.cmd_dispatch(cmd, 1, 1, 1);
        }
    })?;
    gpu.execute(|cmd| {
        heaps.bind(cmd, &resources, &samplers);
        gpu.cmd_execute_commands(cmd, &[secondary]);
    })?;
    let reborn = texture_in_reused("reborn")?;
    gpu.upload(&reborn, &pattern(16, 3))?;
    heaps.write_resources(&resources, 4, &[Described::Sampled(&reborn)])?;
    heaps.write_resources(&resources, 2, &[Described::Sampled(&second)])?;
    loading.execute(|cmd| {
        heaps.bind(cmd, &resources, &samplers);
        draw(cmd, 2, 6..=6);
    })?;
    values.save()?;
    canvas.save()
}

unsafe fn write_samplers(gpu: &Gpu, heaps: &Heaps, staging: &Buffer) -> Result<()> {
    let unused = vk::SamplerCreateInfo::default().address_mode_v(vk::SamplerAddressMode::CLAMP_TO_EDGE);
    gpu.own(gpu.create_sampler(&unused, None)?, Device::destroy_sampler);
    let mut color = vk::SamplerCustomBorderColorCreateInfoEXT::default()
        .custom_border_color(vk::ClearColorValue { float32: [1.0, 0.0, 1.0, 1.0] })
        .format(COLOR_FORMAT);
    let index = heaps.register(&color)?;
    color.p_next = (&raw const index).cast();
    let linear = vk::SamplerCreateInfo { p_next: (&raw const color).cast(), ..Default::default() }
        .mag_filter(vk::Filter::LINEAR)
        .min_filter(vk::Filter::LINEAR)
        .address_mode_u(vk::SamplerAddressMode::CLAMP_TO_BORDER)
        .border_color(vk::BorderColor::FLOAT_CUSTOM_EXT);
    heaps.write_samplers(staging, 0, &[Default::default(), linear])
}

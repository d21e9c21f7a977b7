// Packs the samples of a multisampled image into a buffer, as whole images one after another. Each invocation writes one
// word. After a change, run build.sh in this folder.
#version 450
#extension GL_EXT_samplerless_texture_functions : require

layout(local_size_x = 128) in;

#ifdef DEPTH
layout(binding = 0) uniform texture2DMS image;
#else
layout(binding = 0) uniform utexture2DMS image;
#endif
layout(binding = 1) writeonly buffer Words { uint words[]; };

layout(push_constant) uniform Job {
    uint width;
    uint height;
    uint samples;
    uint components;     // in a texel
    uint component_bits; // 8, 16 or 32
    uint depth_max;      // the largest code of UNORM depth, or 0 for float depth
    float depth_step;    // what the driver multiplies a code by, or 0 if it divides by depth_max
    uint first_word;     // of the surface, at which `words` starts
    uint word_count;
};

uint component(uint index) {
    uint texel = index / components;
    uint row = texel / width;
    uint sample_index = row / height;
    if (sample_index >= samples) {
        return 0;
    }
    ivec2 position = ivec2(texel % width, row % height);
#ifdef DEPTH
    float depth = texelFetch(image, position, int(sample_index)).r;
    if (depth_max == 0) {
        return floatBitsToUint(depth);
    }
    float code = roundEven(depth * float(depth_max));
    // The step of 24-bit depth is rounded up, which can make a depth look like that of the next code.
    precise float depth_of_code = code * depth_step;
    return uint(depth_of_code > depth ? code - 1 : code);
#else
    return texelFetch(image, position, int(sample_index))[index % components];
#endif
}

void main() {
    uint at = gl_GlobalInvocationID.x;
    if (at >= word_count) {
        return;
    }
    uint per_word = 32 / component_bits;
    uint word = 0;
    for (uint part = 0; part < per_word; part++) {
        word |= component((first_word + at) * per_word + part) << (part * component_bits);
    }
    words[at] = word;
}

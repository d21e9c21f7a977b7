// Writes one sample of every texel from a buffer that holds that sample's image. After a change, run build.sh in this
// folder.
#version 450

layout(binding = 0) readonly buffer Words { uint words[]; };

layout(push_constant) uniform Job {
    uint width;
    uint components;      // in a texel
    uint component_bytes; // 1, 2 or 4
    uint depth_max;       // the largest code of UNORM depth, or 0 for float depth
    uint first_byte;      // of the image, in `words`
    uint sample_index;
    uint stencil_bit;
};

#ifdef COLOR
layout(location = 0) out uvec4 color;
#endif

uint component(uint index) {
    uint texel = uint(gl_FragCoord.y) * width + uint(gl_FragCoord.x);
    uint at = first_byte + (texel * components + min(index, components - 1)) * component_bytes;
    return bitfieldExtract(words[at / 4], int(at % 4 * 8), int(component_bytes * 8));
}

void main() {
    gl_SampleMask[0] = 1 << sample_index;
#if defined(COLOR)
    color = uvec4(component(0), component(1), component(2), component(3));
#elif defined(DEPTH)
    gl_FragDepth = depth_max == 0 ? uintBitsToFloat(component(0)) : float(component(0) & depth_max) / float(depth_max);
#else
    // Without an extension a shader cannot give a stencil value, so each draw sets one bit.
    if ((component(0) & stencil_bit) == 0) {
        discard;
    }
#endif
}

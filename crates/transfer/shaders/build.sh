#!/bin/sh
# Compiles the modules that are checked in, so that building vkscope needs no shader compiler.
# -g keeps the source in each module, which is how a test tells that they are fresh.
set -eu
cd "$(dirname "$0")"
glslangValidator --quiet -V -g samples.comp -o samples_uint.spv
glslangValidator --quiet -V -g -DDEPTH samples.comp -o samples_depth.spv
glslangValidator --quiet -V -g cover.vert -o cover.spv
glslangValidator --quiet -V -g -DCOLOR paint.frag -o paint_color.spv
glslangValidator --quiet -V -g -DDEPTH paint.frag -o paint_depth.spv
glslangValidator --quiet -V -g paint.frag -o paint_stencil.spv

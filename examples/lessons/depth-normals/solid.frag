#version 300 es
// Scenery: a plain lit surface, which also serves for the depth and normal textures.
precision highp float;
#include <sepia/surface.glsl>

in vec3 worldPosition;
in vec3 worldNormal;

void main() {
    shade(materialSurface(worldPosition, worldNormal));
}

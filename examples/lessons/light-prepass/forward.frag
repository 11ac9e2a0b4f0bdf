#version 300 es
// The same surface on the forward paths, to compare with, and for devices that have no float targets.
precision highp float;
#include <sepia/surface.glsl>
#include "paint.glsl"

in vec3 worldPosition, worldNormal;
in vec2 uv;

void main() {
    Surface surface = materialSurface(worldPosition, worldNormal);
    surface.diffuse = surface.ambient = paintAt(worldPosition, uv);
    shade(surface);
}

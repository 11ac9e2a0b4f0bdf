// Scenery: outlines the part of the world that each face of the cube holds.
#include <sepia/plot.glsl>

uniform bool p_Edges;  // [hidden]
uniform bool p_Tint;   // [hidden]

vec3 marked(vec3 light, vec3 d) {
    vec3 size = abs(d);
    float most = max(size.x, max(size.y, size.z));
    vec3 tint = size.x == most ? (d.x > 0.0 ? vec3(1.0, 0.2, 0.15) : vec3(0.15, 0.9, 1.0))
              : size.y == most ? (d.y > 0.0 ? vec3(0.25, 1.0, 0.2) : vec3(1.0, 0.25, 0.9))
                               : (d.z > 0.0 ? vec3(0.2, 0.35, 1.0) : vec3(1.0, 0.8, 0.1));
    if (p_Tint) light = tint * (0.06 + dot(light, vec3(0.4)));

    // An edge is where the two largest components are equal.
    vec3 gap = size - size.yzx;
    vec3 lines = vec3(plotLine(gap.x, 1.5), plotLine(gap.y, 1.5), plotLine(gap.z, 1.5));
    lines *= step(size.zxy, max(size, size.yzx));
    return p_Edges ? mix(light, vec3(0.1, 1.1, 1.3), max(lines.x, max(lines.y, lines.z))) : light;
}

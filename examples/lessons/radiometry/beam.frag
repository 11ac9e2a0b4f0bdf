#version 300 es
// Scenery: a little haze in the beam, and a globe of directions with the beam's share lit.
precision highp float;
#include <sepia/plot.glsl>

in vec3 position, normal, local;
out vec4 color;

uniform vec3 CameraWorldPosition;
uniform vec3 p_Lamp;
uniform float p_Angle;

void main() {
    float facing = min(abs(dot(normalize(normal), normalize(CameraWorldPosition - position))), 1.0);
#ifdef BALL
    vec3 p = normalize(local);
    float cap = plotFill(cos(radians(p_Angle)) - p.y);
    float lines = plotGrid(vec2(degrees(acos(clamp(p.y, -1.0, 1.0)))), 22.5, 1.0);
    for (int i = 0; i < 4; ++i) {
        float turn = radians(45.0) * float(i);
        lines = max(lines, plotLine(dot(p.xz, vec2(cos(turn), sin(turn))), 1.0));
    }
    vec3 glass = vec3(0.1, 0.22, 0.4) * (0.02 + 0.5 * pow(1.0 - facing, 3.0) + lines * (gl_FrontFacing ? 0.5 : 0.12));
    color = vec4(mix(glass, vec3(0.9, 0.5, 0.1) * (1.0 - 0.4 * lines), cap), 1.0);
#else
    float rays = plotGrid(local.xx, 0.125, 1.0);
    float reach = distance(position, p_Lamp);
    float haze = (0.02 + 0.1 * facing + 0.09 * rays) / (0.3 + reach * (0.5 + 0.2 * reach));
    color = vec4(vec3(1.0, 0.72, 0.36) * haze, 1.0);
#endif
}

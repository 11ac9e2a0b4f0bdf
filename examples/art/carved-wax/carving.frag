#version 300 es
// A tile of veined leaves. White is where the wax has been cut thin.
precision highp float;

in vec2 uv;
out vec4 color;

float leaf(vec2 point) {
    float across = abs(point.x);
    float inside = 0.25 + 0.25 * cos(6.28319 * point.y) - across;
    float hollow = smoothstep(0.01, 0.2, inside);
    float rib = smoothstep(0.0, 0.03, across);
    float veins = smoothstep(0.0, 0.3, abs(fract(9.0 * (point.y - 0.55 * across)) - 0.5));
    return hollow * mix(0.3, 1.0, rib) * mix(0.45, 1.0, veins) * (1.0 - 0.9 * across);
}

void main() {
    float cut = max(leaf(uv - 0.5), leaf(fract(uv + 0.5) - 0.5));
    color = vec4(vec3(mix(0.2, 1.0, cut)), 1.0);
}

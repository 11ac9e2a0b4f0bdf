#version 300 es
// The normals of a smooth dome in a ring, with rays round it. Smooth slopes are the hardest test of a codec.
precision highp float;

in vec2 uv;
out vec4 color;

const float TEXEL = 1.0 / 128.0;

// The higher of two, with the crease between them rounded off.
float joined(float a, float b) {
    return 0.5 * (a + b + length(vec2(a - b, 0.012)));
}

float heightAt(vec2 point) {
    float radius = length(point);
    float dome = sqrt(max(0.37 * 0.37 - radius * radius, 0.0)) - 0.24;
    float ring = 0.016 - 9.0 * (radius - 0.298) * (radius - 0.298);
    float rays = 0.0035 * smoothstep(0.3, 0.45, radius) * (cos(20.0 * atan(point.y, point.x)) - 1.0);
    return joined(joined(dome, ring), rays);
}

void main() {
    vec2 point = uv - 0.5;
    vec2 gap = vec2(0.75 * TEXEL, 0.0);
    vec2 rise = vec2(heightAt(point + gap) - heightAt(point - gap),
                     heightAt(point + gap.yx) - heightAt(point - gap.yx));
    color = vec4(normalize(vec3(-rise, 2.0 * gap.x)) * 0.5 + 0.5, 1.0);
}

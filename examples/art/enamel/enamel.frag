#version 300 es
// A repeating pattern of scales, and a room as a mirror ball would show it.
precision highp float;

in vec2 uv;
out vec4 color;

uniform int p_Image;  // Image [scales | room]

// Rows of ringed discs, each row lying over the one above. White is where the inlay goes.
float scales(vec2 point) {
    float radius = 0.0;
    for (int row = 4; row >= -2; --row) {
        float reach = length(vec2(fract(point.x + 0.5 * float(row)) - 0.5, point.y - 0.5 * float(row))) / 0.62;
        if (reach < 1.0) radius = reach;
    }
    float ring = min(abs(radius - 0.72), abs(radius - 0.5));
    return radius > 0.91 || ring < 0.018 || radius < 0.16 ? 1.0 : 0.0;
}

float panel(vec2 point, vec2 centre, vec2 reach, float blur) {
    return 1.0 - smoothstep(-blur, blur, length(max(abs(point - centre) - reach, 0.0)) - 0.06);
}

vec3 room(vec2 point) {
    vec2 ball = point * 2.0 - 1.0;
    vec3 normal = normalize(vec3(ball, sqrt(max(1.0 - dot(ball, ball), 0.0))));
    vec3 ray = reflect(vec3(0.0, 0.0, -1.0), normal);
    vec2 bearing = vec2(atan(ray.x, ray.z), asin(clamp(ray.y, -1.0, 1.0)));
    vec3 light = vec3(0.03, 0.035, 0.045) * smoothstep(-0.3, 0.9, ray.y);
    light += vec3(1.0, 0.95, 0.85) * panel(bearing, vec2(-0.85, 0.65), vec2(0.3, 0.16), 0.09);
    light += vec3(0.2, 0.4, 0.55) * panel(bearing, vec2(2.0, 0.1), vec2(0.12, 0.6), 0.2);
    light += vec3(0.3, 0.1, 0.05) * panel(bearing, vec2(-1.9, -0.6), vec2(0.5, 0.1), 0.3);
    return light;
}

void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 16; ++i) {
        vec2 point = uv + (vec2(i % 4, i / 4) - 1.5) / 1024.0;
        sum += (p_Image == 0 ? vec3(scales(point)) : room(point)) / 16.0;
    }
    color = vec4(sum, 1.0);
}

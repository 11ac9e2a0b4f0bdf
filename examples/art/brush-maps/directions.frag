#version 300 es
// Two tiles of directions. Red is the part along u and green that along v, each times 0.5 plus 0.5.
precision highp float;

in vec2 uv;
out vec4 color;

uniform int p_Map;  // Map [damask | fans]

const float PI = 3.14159265;

// Negative inside a ring of pointed petals.
float petals(vec2 point, float count, float turn, float from, float to, float width) {
    float angle = (fract(atan(point.y, point.x) * count / (2.0 * PI) + turn) - 0.5) * 2.0 * PI / count;
    vec2 local = length(point) * vec2(cos(angle), abs(sin(angle)));
    float along = (2.0 * local.x - from - to) / (to - from);
    return local.y - width * (1.0 - along * along);
}

// Flowers whose threads run along v, on a ground whose threads run along u.
vec2 damask() {
    vec2 middle = uv - 0.5, corner = fract(uv + 0.5) - 0.5;
    float shape = min(length(middle) - 0.04, petals(middle, 8.0, 0.5, 0.06, 0.33, 0.05));
    shape = min(shape, petals(middle, 8.0, 0.0, 0.23, 0.37, 0.028));
    shape = min(shape, abs(length(middle) - 0.425) - 0.012);
    shape = min(shape, petals(corner, 4.0, 0.0, 0.02, 0.23, 0.045));
    shape = min(shape, petals(corner, 4.0, 0.5, 0.08, 0.24, 0.022));
    float angle = 0.5 * PI * (1.0 - smoothstep(-0.004, 0.004, shape));
    return vec2(cos(angle), sin(angle));
}

// Overlapping discs, each brushed in circles. Lower rows lie on top.
vec2 fans() {
    vec2 direction = vec2(1.0, 0.0);
    for (int row = 4; row >= -1; --row) {
        vec2 offset = vec2(fract(2.0 * uv.x + 0.5 * float(row)) - 0.5, 2.0 * uv.y - 0.5 * float(row));
        float cover = 1.0 - smoothstep(0.495, 0.51, length(offset));
        direction = mix(direction, normalize(vec2(offset.y, -offset.x)), cover);
    }
    return normalize(direction);
}

void main() {
    color = vec4(0.5 + 0.5 * (p_Map == 0 ? damask() : fans()), 0.5, 1.0);
}

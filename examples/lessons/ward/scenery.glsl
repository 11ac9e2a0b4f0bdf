// Scenery: the light of the room, and marks that show which way the grooves run.
#include <sepia/environment.glsl>

uniform samplerCube SceneEnvironment;
uniform bool p_Lines;
uniform float p_Scratches;  // [hidden]

// The room, blurred, as it is mirrored by eight facets whose slopes are spread like Ward's bell.
vec3 room(vec3 v, vec3 n, vec3 t, vec3 b) {
    vec3 sum = vec3(0.0);
    float level = log2(float(textureSize(SceneEnvironment, 0).x) / 4.0);
    for (int i = 0; i < 8; ++i) {
        float angle = 2.39996 * float(i);
        vec2 slope = sqrt(-log((float(i) + 0.5) / 8.0)) * vec2(cos(angle) * p_Along, sin(angle) * p_Across);
        sum += environmentRadiance(reflect(-v, normalize(n + slope.x * t + slope.y * b)), level);
    }
    return p_Metal * sum / 8.0;
}

// The three balls hide some of the room from the plate.
float shelter(vec3 point) {
    float open = 1.0;
#ifdef PLATE
    const vec3 balls[3] = vec3[](vec3(-2.05, 0.85, -0.3), vec3(0.0, 0.7, -1.9), vec3(2.05, 0.85, -0.3));
    for (int i = 0; i < 3; ++i) open *= 1.0 - pow(min(balls[i].y / distance(point, balls[i]), 1.0), 3.0);
#endif
    return open;
}

// `local` has the object's axis for y. Longitude and `poleward` keep angles true, on a plate or a ball.
float grooves(vec3 local, float turn) {
    float radius = max(length(local.xz), 1e-4);
#ifdef PLATE
    float poleward = -log(radius);
#else
    float poleward = asinh(local.y / radius);
#endif
    // A whole number of marks must meet at the back, and they fade where they crowd together.
    float phase = round(40.0 * sin(turn)) * atan(local.x, local.z + 1e-6) - 40.0 * cos(turn) * poleward;
    float pace = 40.0 * length(vec3(fwidth(local.xz / radius), fwidth(poleward)));
    const vec4 rates = vec4(1.0, 2.0, 3.0, 5.0);
    vec4 scratches = sin(rates * phase + rates.wzxy) * (1.0 - smoothstep(1.0, 3.0, rates * pace));
    float line = (1.0 - smoothstep(0.0, 0.4 * pace + 1e-4, abs(sin(0.5 * phase)))) * (1.0 - smoothstep(1.5, 3.5, pace));
    return p_Lines ? 1.0 - 0.7 * line : 1.0 + p_Scratches * dot(scratches, vec4(0.25));
}

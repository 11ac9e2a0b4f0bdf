#version 300 es
// Sky above, ground below, and a sunset on one side.
precision highp float;

in vec3 worldNormal;
out vec4 color;

uniform vec3 MaterialDiffuse;

uniform vec3 p_Sky;         // Sky [colour]
uniform vec3 p_Ground;      // Ground [colour]
uniform bool p_UseHorizon;  // Use a horizon colour
uniform vec3 p_Horizon;     // Horizon [colour]
uniform float p_Bearing;    // Bearing of the sunset [-180..180] [default -65]
uniform bool p_Constant;    // On in the inset, for comparison [hidden]

vec3 ambient(vec3 n) {
    vec3 light = mix(p_Ground, p_Sky, 0.5 + 0.5 * n.y);
    if (!p_UseHorizon) return light;

    vec3 sunset = vec3(sin(radians(p_Bearing)), 0.0, cos(radians(p_Bearing)));  // Step 1
    float share = 0.5 + 0.5 * dot(n, sunset);  // Step 2
    return mix(light, p_Horizon, share * share * share);  // Step 3
}

void main() {
    vec3 light = p_Constant ? 0.5 * (p_Sky + p_Ground) : ambient(normalize(worldNormal));
    color = vec4(MaterialDiffuse * light, 1.0);
}

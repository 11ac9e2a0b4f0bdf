// From light of any brightness to the 0 to 1 that a display can show.

uniform float p_Stops;  // [hidden]
uniform int p_Curve;    // [hidden]
uniform float p_White;  // White point [1..8] [default 3]

// Everything above 1 is lost.
vec3 clipped(vec3 x) {
    return min(x, 1.0);
}

// Reinhard's curve with a white point, applied to brightness alone.
vec3 reinhard(vec3 x) {
    // How bright the light is.
    float y = 1.0;  // Step 1

    // How bright it should be shown.
    float shown = 0.1;  // Step 2

    // The same colour, at that brightness.
    vec3 scaled = vec3(shown);  // Step 3

    return clipped(scaled);
}

// An S, like film's: a toe deepens the shadows, and a shoulder rolls off to white.
// Source: Narkowicz's fit to the ACES curve (2016), which takes light scaled by 0.6.
vec3 filmic(vec3 x) {
    x *= 0.6;
    return min(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14), 1.0);
}

vec3 toneMapped(vec3 light) {
    vec3 x = max(light, 0.0) * exp2(p_Stops);  // Each stop doubles the light.
    if (p_Curve == 1) return reinhard(x);
    if (p_Curve == 2) return filmic(x);
    return clipped(x);
}

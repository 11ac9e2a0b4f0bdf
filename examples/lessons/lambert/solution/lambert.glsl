// Wrapped lighting. Both stages include this, so either can do the sum.

uniform vec3 Light0WorldDirection;  // The way that the sunlight travels.
uniform float p_Wrap;               // Wrap [0..1] [default 0.8]

float lambert(vec3 normal) {
    float cosine = dot(normalize(normal), -Light0WorldDirection);

    // 1 facing the sun, and 0 where the cosine is -p_Wrap.
    float wrapped = (cosine + p_Wrap) / (1.0 + p_Wrap);  // Step 1

    // No light beyond that, rather than less than none.
    float light = max(wrapped, 0.0);  // Step 2

    // Ease into the dark.
    return pow(light, 1.0 + p_Wrap);  // Step 3
}

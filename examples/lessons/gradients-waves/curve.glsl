// The picture and the graph both include this file, so both follow your edits.
uniform int p_Curve;    // Curve [straight | square root | sine | cosine | tangent]
uniform float p_Waves;  // Waves [1..6]
uniform float p_Speed;  // Waves a second [0..1 step 0.1]
uniform float Time;     // The engine's clock, in seconds.

const float TURN = 6.2831853;  // A full circle, in radians.

// Takes a place, 0 at the left to 1 at the right. Gives 0 for dark, 1 for bright.
float curve(float u) {
    float angle = TURN * (p_Waves * u - p_Speed * Time);

    if (p_Curve == 0) return u;
    if (p_Curve == 1) return sqrt(max(u, 0.0));
    if (p_Curve == 2) return 0.5 + 0.5 * sin(angle);
    if (p_Curve == 3) return 0.5 + 0.5 * cos(angle);
    return 0.5 + 0.5 * tan(angle);
}

// Each function says how far a point is from a shape's edge: negative inside, positive outside.
uniform int p_Show;      // Show [disc | band | union | intersection | difference]
uniform vec2 p_Centre;   // The disc's handle.
uniform float p_Radius;  // Disc radius [0.05..0.5]
uniform vec2 p_Through;  // The band's handle.
uniform float p_Width;   // Band width [0.02..0.6]
uniform float p_Angle;   // Band angle [-90..90]
uniform float p_Gap;     // Gap between bands [0.02..0.3] [default 0.08]

float disc(vec2 point) {
    return length(point - p_Centre) - p_Radius;
}

float band(vec2 point) {
    vec2 across = vec2(-sin(radians(p_Angle)), cos(radians(p_Angle)));
    float offset = dot(point - p_Through, across);  // Signed, from the line through the handle.

    float period = p_Width + p_Gap;  // Step 1
    float nearest = period * round(offset / period);  // Step 2
    return abs(offset - nearest) - 0.5 * p_Width;  // Step 3
}

float shape(vec2 point) {
    float a = disc(point);
    float b = band(point);

    if (p_Show == 0) return a;
    if (p_Show == 1) return b;
    if (p_Show == 2) return min(a, b);  // Union: in either.
    if (p_Show == 3) return max(a, b);  // Intersection: in both.
    return max(a, -b);                  // Difference: in the disc, but not in the band.
}

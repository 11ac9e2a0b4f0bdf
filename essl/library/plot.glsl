// Lines, grids and graphs for the pixel stage. Each function returns coverage, 0 to 1, to mix a colour in with.
// Widths are in pixels, however the surface is scaled or turned.

// How much `value` changes from this pixel to the next.
highp float perPixel(highp float value) {
    return max(length(vec2(dFdx(value), dFdy(value))), 1e-9);
}

// A line along the places where `value` is zero. For the graph of y = f(x), pass y - f(x).
highp float plotLine(highp float value, highp float width) {
    return clamp(0.5 * width + 0.5 - abs(value) / perPixel(value), 0.0, 1.0);
}

// The area where `value` is negative, with a smooth edge.
highp float plotFill(highp float value) {
    return clamp(0.5 - value / perPixel(value), 0.0, 1.0);
}

// Lines wherever a coordinate is a multiple of `spacing`.
highp float plotGrid(highp vec2 point, highp float spacing, highp float width) {
    highp vec2 offset = abs(fract(point / spacing + 0.5) - 0.5) * spacing;
    highp vec2 cover = 0.5 * width + 0.5 - offset / vec2(perPixel(point.x), perPixel(point.y));
    return clamp(max(cover.x, cover.y), 0.0, 1.0);
}

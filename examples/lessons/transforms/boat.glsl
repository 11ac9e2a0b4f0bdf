// The parts of the boat. Each is negative inside its part, and zero on the outline.

float disc(vec2 p, vec2 centre, float radius) {
    return distance(p, centre) - radius;
}

float hull(vec2 p) {
    float deck = p.y - 0.07 * (p.x + 0.3) * (p.x + 0.3);
    float bow = disc(p, vec2(0.2, 0.48), 0.96);
    return max(max(deck, -0.36 - p.y), max(p.x > 0.2 ? bow : -1.0, -0.95 - p.x - 0.4 * p.y));
}

float mainsail(vec2 p) {
    return max(max(p.x + 0.06, 0.17 - p.y), disc(p, vec2(1.75, 0.0), 2.62));
}

float foresail(vec2 p) {
    float belly = max(disc(p, vec2(-1.3, -0.2), 2.3), -disc(p, vec2(-2.6, 0.95), 2.8));
    return max(belly, max(0.17 - p.y, -p.x));
}

float mast(vec2 p) {
    return max(abs(p.x) - 0.02, abs(p.y - 1.0) - 1.0);
}

// The edge of the card.
float card(vec2 p) {
    vec2 beyond = abs(p - vec2(0.0, 0.875)) - vec2(1.25, 1.375);
    return max(beyond.x, beyond.y);
}

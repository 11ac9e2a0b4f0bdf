// Scenery: the colours of a winter's night and of a summer's day.
uniform bool p_Summer;  // [hidden]

vec3 season(vec3 winter, vec3 summer) {
    return p_Summer ? summer : winter;
}

vec3 haze() {
    return season(vec3(0.05, 0.085, 0.19), vec3(0.62, 0.76, 0.62));
}

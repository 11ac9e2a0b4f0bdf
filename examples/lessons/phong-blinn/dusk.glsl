// Scenery: the colour in which the ground meets the sky.
const vec3 horizon = vec3(0.3, 0.11, 0.1);

#version 300 es
precision highp float;
uniform struct Lamp { vec3 Diffuse; vec4 ModelPosition; } LightArray[3];
uniform mat4 WMatrix;
out vec4 color;
vec3 sum(Lamp lamps[3]) { return lamps[0].Diffuse + lamps[1].Diffuse + lamps[2].Diffuse; }
void main() {
    Lamp second = LightArray[LightArray.length() - 2];
    float miss = distance((WMatrix * second.ModelPosition).xyz, vec3(0, 0, 2));
    float WMatrix = 1.0;
    color = vec4(sum(LightArray) * WMatrix + miss, 1);
}

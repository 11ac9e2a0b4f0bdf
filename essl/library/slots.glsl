// The eight light slots, for the library's own use. Your shader may still declare LightArray its own way.

struct SepiaLight {
    highp vec4 WorldPosition;
    highp vec3 WorldDirection;
    highp vec3 Ambient;
    highp vec3 Diffuse;
    highp vec3 Specular;
    highp vec4 SpotCutoff;
    highp vec4 Attenuation;
    highp vec4 Extras;
};
uniform SepiaLight LightArray[8];

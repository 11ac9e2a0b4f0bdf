#pragma once

// What a scene is made of. The fields and their defaults are those of a scene file. Colours are linear, angles degrees.

#include <sepia/material.hpp>

namespace sepia {

enum class Encoding { Srgb, None };
enum class RenderPath { Forward, ForwardAdd, LightPrepass, Deferred };
enum class ToneMapping { None, Reinhard, Filmic };

struct Output {
  vec3 clear{0};
  Encoding encoding = Encoding::Srgb;  ///< None is for shaders that write display values themselves.
  int samples = 4;                     ///< 1 turns antialiasing off.
  RenderPath path = RenderPath::Forward;
  int lightSlots = 8;  ///< How many lights one pass gives an object. The rest are folded into its harmonics.
  int shadowSize = 1024;
  float exposure = 1;
  ToneMapping toneMapping = ToneMapping::None;
};

struct Camera {
  vec3 position{0, 0, 3};
  vec3 target{0};
  vec3 up{0, 1, 0};
  float fov = 45;         ///< Vertical.
  float orthoHeight = 0;  ///< Above zero, the view is orthographic.
  float nearPlane = 0.1F;
  float farPlane = 100;
  float aspect = 0;     ///< Width over height. Zero follows the picture; for a projector it means 1.
  float minAspect = 0;  ///< A narrower picture than this shows more above and below, not less at the sides.
};

enum class LightType { Ambient, Directional, Point, Spot };

/// Biases and the filter's radius are in texels of the map.
struct Shadow {
  bool enabled = false;
  float strength = 1;
  float bias = 1;
  float normalBias = 1;
  float filter = 1;
  int cascades = 3;     ///< For a directional light: 1 to 4 maps, which between them
  float distance = 30;  ///< cover this far from the camera.
  float split = 0.7F;   ///< 0 makes the cascades equally deep; at 1 each is a constant multiple of the last.
};

struct Light {
  LightType type = LightType::Directional;
  vec3 position{0};
  vec3 direction{0, 0, -1};       ///< The way the light travels.
  std::optional<vec3> ambient{};  ///< White for an ambient light, else black.
  std::optional<vec3> diffuse{};  ///< Black for an ambient light, else white; and so is specular.
  std::optional<vec3> specular{};
  float intensity = 1;
  vec3 attenuation{1, 0, 0};  ///< Constant, linear, quadratic.
  float angle = 30;           ///< A spot's half-angle.
  float exponent = 1;
  float range = 0;  ///< A point or spot light fades to nothing here. Zero for no end.
  Shadow shadow{};
  bool baked = false;  ///< It lights lightmapped objects through their lightmap only.
};

/// What surrounds the scene.
struct Environment {
  Texture map{};  ///< Anything that a samplerCube can read.
  float intensity = 1;
  float rotation = 0;  ///< About +Y.
  bool background = true;
  float blur = 0;  ///< The background's, as a roughness.
};

enum class Primitive { Triangles, Lines, Points };

/// A built-in shape or a model file if `source` is given, and otherwise the lists below it.
struct Mesh {
  std::string source{};
  int segments = 0;     ///< How finely a shape is divided. Zero leaves it to the shape.
  bool fit = false;     ///< Centres it and scales it to a radius of 1.
  bool unwrap = false;  ///< Makes second UVs in which no two faces overlap, for a lightmap.
  Hooks hooks{};        ///< For the materials that a model brings.
  Primitive primitive = Primitive::Triangles;
  std::vector<vec3> positions{};
  std::vector<vec3> normals{};
  std::vector<vec4> colors{};
  std::vector<vec2> uvs{};
  std::vector<vec2> secondUvs{};
  std::vector<uint32_t> indices{};
};

/// W = parent's W * translation * Rz * Ry * Rx * scale * matrix.
struct Object {
  MeshId mesh{};          ///< Without one, the object only carries its children.
  MaterialId material{};  ///< Without one, a model keeps its own and a plain mesh gets the default.
  ObjectId parent{};
  vec3 position{0};
  vec3 rotation{0};
  vec3 scale{1};
  bool visible = true;
  std::optional<vec4> diffuse{};  ///< Its own MaterialDiffuse. Neither this nor its own uniforms keep it from a batch.
  Uniforms uniforms{};
  Tags tags{};  ///< They win over its material's.
  bool castShadows = true;
  bool projected = true;  ///< False makes its ProjectorMask 0.
  int lightmap = 0;       ///< The side of its square in the lightmap, in texels. Zero leaves it out.
};

/// Which objects a camera draws, and with what.
struct Selection {
  Tags hidden{};  ///< An object with any of these is left out.
  /// If this names a tag, each object is drawn with the shaders and state of the material that its value of that tag
  /// leads to. One whose value is not listed, or that lacks the tag, is left out.
  std::string replaceBy{};
  std::map<std::string, MaterialId> replacements{};

  bool operator==(const Selection&) const = default;
};

/// A texture that is drawn to in each frame: by its camera if it has one, and otherwise by effects.
struct Target {
  std::string name{};  ///< What a Texture calls it.
  int width = 0;       ///< Zero for the view's size, times `scale`.
  int height = 0;
  float scale = 1;
  bool cube = false;  ///< Six views from the camera's position, each `width` square, or 128.
  bool mipmaps = false;
  std::optional<Camera> camera{};
  Selection selection{};
};

/// A material that is drawn over the whole view. It reads the picture so far as SceneColor.
struct Effect {
  MaterialId material{};
  int queue = 5000;      ///< It runs once this queue has been drawn.
  std::string target{};  ///< The Target that it draws to; the picture itself if empty.
  bool enabled = true;
};

/// How well `Scene::bake` does its work.
struct Lightmap {
  int samples = 128;  ///< Rays from each texel.
  int bounces = 3;
};

}  // namespace sepia

#pragma once

// What a scene is made of. The fields and their defaults are those of a scene file. Colours are linear, angles degrees.

#include <cstdint>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace sepia {

using glm::mat4;
using glm::vec2;
using glm::vec3;
using glm::vec4;

enum class Encoding { Srgb, None };

struct Output {
  vec3 clear{0};
  Encoding encoding = Encoding::Srgb;  ///< None is for shaders that write display values themselves.
  int samples = 4;                     ///< 1 turns antialiasing off.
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
};

enum class ColorSpace { Srgb, Linear };
enum class Wrap { Repeat, Clamp, Mirror };
enum class Filter { Linear, Nearest };

struct Texture {
  std::string file{};                ///< PNG, JPEG or HDR.
  std::vector<std::string> files{};  ///< Instead: a cube's faces (+X -X +Y -Y +Z -Z), or an array's or volume's layers.
  ColorSpace colorSpace = ColorSpace::Srgb;
  Wrap wrap = Wrap::Repeat;
  std::optional<Wrap> wrapV{};  ///< If V differs from U.
  Filter filter = Filter::Linear;
  std::optional<bool> mipmaps{};  ///< On, unless the filter is Nearest.
  bool upright = true;            ///< Turns a photo as its EXIF tag says.
};

/// The numbers of a uniform, in a flat list; a matrix goes column by column.
struct Numbers : std::vector<double> {
  Numbers() = default;
  Numbers(std::initializer_list<double> list) : vector(list) {}
  Numbers(double x) : vector{x} {}
  Numbers(vec2 v) : vector{v.x, v.y} {}
  Numbers(vec3 v) : vector{v.x, v.y, v.z} {}
  Numbers(vec4 v) : vector{v.x, v.y, v.z, v.w} {}
  Numbers(const mat4& m) {
    for (int i = 0; i < 16; ++i) push_back(m[i / 4][i % 4]);
  }
};

using Uniforms = std::map<std::string, Numbers>;
/// By sampler name, or by unit: "0", "1".
using Textures = std::map<std::string, Texture>;

enum class Factor {
  Zero,
  One,
  SourceColor,
  OneMinusSourceColor,
  SourceAlpha,
  OneMinusSourceAlpha,
  DestinationColor,
  OneMinusDestinationColor,
  DestinationAlpha,
  OneMinusDestinationAlpha,
  SourceAlphaSaturate
};
enum class Operation { Add, Subtract, ReverseSubtract, Min, Max };

/// The picture becomes (new colour * source) operation (old colour * destination). The default is no blending.
struct Blend {
  Factor source = Factor::One;
  Factor destination = Factor::Zero;
  Operation operation = Operation::Add;

  bool operator==(const Blend&) const = default;
};

namespace blend {
inline constexpr Blend off{};
inline constexpr Blend alpha{Factor::SourceAlpha, Factor::OneMinusSourceAlpha};
inline constexpr Blend premultiplied{Factor::One, Factor::OneMinusSourceAlpha};
inline constexpr Blend add{Factor::One, Factor::One};
inline constexpr Blend multiply{Factor::DestinationColor, Factor::Zero};
}  // namespace blend

enum class Cull { Back, Front, None };
enum class DepthTest { Never, Less, Equal, LessEqual, Greater, NotEqual, GreaterEqual, Always, Off };
enum class Stream { Tangent, Bitangent };

struct Material {
  std::string vertex = "<sepia/default.vert>";
  std::string fragment = "<sepia/default.frag>";
  std::map<std::string, std::string> defines{};
  std::vector<std::string> keywords{};  ///< Its choice from the shaders' keyword sets. It wins over the scene's.
  vec3 emissive{0};
  vec3 ambient{0.2F};
  vec4 diffuse{0.8F, 0.8F, 0.8F, 1};
  vec3 specular{0};
  float shininess = 1;
  Cull cull = Cull::Back;
  Blend blend{};
  std::optional<int> queue{};  ///< 2000, or 3000 if blended. Lower draws first; above 2500 is sorted back to front.
  DepthTest depthTest = DepthTest::LessEqual;
  std::optional<bool> depthWrite{};            ///< On, unless blended.
  std::map<std::string, Stream> attributes{};  ///< For older shaders that expect tangents in texture coordinates.
  Uniforms uniforms{};
  Textures textures{};
};

enum class Primitive { Triangles, Lines, Points };

/// A built-in shape or a model file if `source` is given, and otherwise the lists below it.
struct Mesh {
  std::string source{};
  int segments = 0;  ///< How finely a shape is divided. Zero leaves it to the shape.
  bool fit = false;  ///< Centres it and scales it to a radius of 1.
  Primitive primitive = Primitive::Triangles;
  std::vector<vec3> positions{};
  std::vector<vec3> normals{};
  std::vector<vec4> colors{};
  std::vector<vec2> uvs{};
  std::vector<uint32_t> indices{};
};

/// Names something in the scene that made it. A default one names nothing.
template <class Described>
struct Id {
  int index = -1;
  uint32_t generation = 0;

  bool operator==(const Id&) const = default;
};

using MeshId = Id<Mesh>;
using MaterialId = Id<Material>;
using LightId = Id<Light>;
using ObjectId = Id<struct Object>;

/// W = parent's W * translation * Rz * Ry * Rx * scale * matrix.
struct Object {
  MeshId mesh{};          ///< Without one, the object only carries its children.
  MaterialId material{};  ///< Without one, a model keeps its own and a plain mesh gets the default.
  ObjectId parent{};
  vec3 position{0};
  vec3 rotation{0};
  vec3 scale{1};
  bool visible = true;
  Uniforms uniforms{};
};

}  // namespace sepia

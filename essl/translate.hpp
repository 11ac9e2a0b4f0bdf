#pragma once

// From a checked pair to the ESSL 3.00 that a driver compiles, with the list of what the engine must fill.

#include <compare>

#include "essl/probe.hpp"
#include "essl/shader_pair.hpp"
#include "essl/writer.hpp"

namespace sepia::essl {

enum class Purpose : uint8_t {
  Colour,
  Depth,      ///< Only depth is written.
  Normals,    ///< The colour is the mesh's world-space normal, from 0 to 1.
  Unwrapped,  ///< The mesh is laid out flat, by its second UVs.
  // The rest are for inspection.
  Uvs,          ///< The colour is the mesh's first UVs.
  Mask,         ///< White, wherever it does not discard.
  Outline,      ///< White, even there.
  Whereabouts,  ///< Each vertex is a white point, in the pixel of a row that stands for its Whereabouts.
  Probe,        ///< See probe.hpp.
  Bystander,    ///< The same, for a shader that lacks what is probed.
};

/// Where a vertex has been put: the first of these that holds.
enum class Whereabouts : uint8_t { NotFinite, Zero, Behind, TooNear, TooFar, Left, Right, Below, Above, Inside };
constexpr size_t whereaboutsCount = 10;

/// How a pair is to be drawn. Each combination is a program of its own.
struct Variant {
  bool clampAlpha = false;                 ///< For blending: float targets do not clamp the source's alpha themselves.
  bool batched = false;                    ///< Per-object values come from the object table, one record an instance.
  bool lightLists = false;                 ///< Batched, and each object has its own eight lights.
  std::vector<std::string> ownUniforms{};  ///< Batched, and each object has its own value of these.
  Purpose purpose = Purpose::Colour;
  Probe probe{};

  bool operator==(const Variant&) const = default;
};

/// The object table is an RGBA32F texture of this width, addressed as one long row of texels.
constexpr int objectTableWidth = 2048;
constexpr const char* objectTableName = "se_Objects";
/// Where the draw's list of record addresses starts in the table, counted in floats.
constexpr const char* firstInstanceName = "se_First";

/// Where things lie in an object's record, in texels. The three rows of W come first.
struct RecordLayout {
  int inverse = none;  ///< Three rows of W's inverse.
  int lights = none;   ///< Eight addresses, each of a light's fields.
  int firstValue = 3;
  std::vector<const Constant*> values;  ///< Constants that W does not settle, one texel each.
  int ownUniforms = 3;                  ///< One texel for each column of each, in the variant's order.
  int size = 3;
};

/// A uniform of ours: a mat4, or `count` vec4s. For lights, `constant` is slot 0's.
struct Input {
  const Constant* constant;
  std::string name;
  int count;
};

struct Translation {
  StageText vertex;
  StageText pixel;
  std::vector<Input> inputs;
  RecordLayout record;
};

/// Whether objects can differ in this uniform and still share a draw.
bool fitsInRecord(const Uniform& uniform);

/// Whether the pair has no errors, or only such as leave each stage valid ESSL, so that a driver can look for more.
bool isTranslatable(const ShaderPair& pair);

/// Throws InputError if the result would pass the size limit.
Translation translate(const ShaderPair& pair, const Variant& variant);

}  // namespace sepia::essl

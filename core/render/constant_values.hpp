#pragma once

#include <sepia/run.hpp>

#include "core/render/lights.hpp"
#include "core/scene/matrices.hpp"

namespace sepia {

/// What constants are computed from that holds for a whole view.
struct ViewValues {
  Eye camera;
  Eye projector;
  vec2 size;
  Frame frame;
  std::span<const LightValues> lights;
};

/// And what holds for one draw.
struct DrawValues {
  const Material* material;
  const mat4* world;
  bool mirrored;
  LightList lights{0, 1, 2, 3, 4, 5, 6, 7};
  std::optional<mat4> inverse{};  ///< Of W, once a constant has needed it.
};

/// Writes a matrix's four columns, a vector, or a light's field for each of `out`'s slots.
void computeConstant(const essl::Constant& constant, const ViewValues& view, DrawValues& draw, std::span<vec4> out);

}  // namespace sepia

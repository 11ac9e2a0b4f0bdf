#pragma once

#include <glm/glm.hpp>

#include "core/assets/geometry.hpp"

namespace sepia {

/// The box round a box that an affine matrix has moved.
inline Bounds transformed(const Bounds& bounds, const mat4& m) {
  const vec3 x = m[0];
  const vec3 y = m[1];
  const vec3 z = m[2];
  return {x * bounds.centre.x + y * bounds.centre.y + z * bounds.centre.z + vec3(m[3]),
          glm::abs(x) * bounds.extent.x + glm::abs(y) * bounds.extent.y + glm::abs(z) * bounds.extent.z};
}

/// The part of the view that a box can cover: left, bottom, right and top, from 0 to 1.
inline vec4 viewBoxOf(const Bounds& bounds, const mat4& viewProjection) {
  vec2 low(1);
  vec2 high(-1);
  for (int corner = 0; corner < 8; ++corner) {
    const vec3 side = vec3(corner & 1, (corner >> 1) & 1, corner >> 2) * 2.0F - 1.0F;
    const vec4 clip = viewProjection * vec4(bounds.centre + bounds.extent * side, 1);
    if (!(clip.w > 0)) return {0, 0, 1, 1};
    low = glm::min(low, vec2(clip) / clip.w);
    high = glm::max(high, vec2(clip) / clip.w);
  }
  return glm::clamp(vec4(low, high), -1.0F, 1.0F) * 0.5F + 0.5F;
}

class Frustum {
 public:
  /// The planes are sums and differences of the matrix's rows (Gribb and Hartmann, 2001).
  explicit Frustum(const mat4& viewProjection) {
    const mat4 rows = glm::transpose(viewProjection);
    for (int i = 0; i < 6; ++i) {
      planes_[i] = i % 2 == 0 ? rows[3] + rows[i / 2] : rows[3] - rows[i / 2];
      // A little slack, so that rounding never drops what the device would still draw on the very edge.
      planes_[i].w += 1e-5F * (std::abs(planes_[i].w) + 1);
      reaches_[i] = glm::abs(vec3(planes_[i]));
    }
  }

  bool mayContain(const Bounds& bounds) const {
    for (int i = 0; i < 6; ++i) {
      if (glm::dot(vec3(planes_[i]), bounds.centre) + planes_[i].w + glm::dot(reaches_[i], bounds.extent) < 0)
        return false;
    }
    return true;
  }

 private:
  std::array<vec4, 6> planes_{};
  std::array<vec3, 6> reaches_{};
};

}  // namespace sepia

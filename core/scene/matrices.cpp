#include "core/scene/matrices.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "core/assets/geometry.hpp"

namespace sepia {
namespace {

/// The cosine and sine. Whole quarter turns are taken off first, so they are exact, and what is left is small enough
/// for a short series, which is good to a float's last digit and much quicker than the library in wasm.
vec2 cosineAndSine(float degrees) {
  if (degrees == 0) return {1, 0};
  if (!(std::abs(degrees) < 1e6F)) degrees = std::isfinite(degrees) ? std::fmod(degrees, 360.0F) : 0;
  const int quarters = static_cast<int>(degrees / 90 + (degrees < 0 ? -0.5F : 0.5F));
  const float x = glm::radians(degrees - static_cast<float>(quarters * 90));
  const float xx = x * x;
  const float sine = x * (1 + xx * (-1.0F / 6 + xx * (1.0F / 120 + xx * (-1.0F / 5040 + xx * (1.0F / 362880)))));
  const float cosine = 1 + xx * (-0.5F + xx * (1.0F / 24 + xx * (-1.0F / 720 + xx * (1.0F / 40320))));
  const vec2 turned = (quarters & 1) != 0 ? vec2(-sine, cosine) : vec2(cosine, sine);
  return (quarters & 2) != 0 ? -turned : turned;
}

}  // namespace

mat4 compose(vec3 position, vec3 rotation, vec3 scale) {
  const vec2 x = cosineAndSine(rotation.x);
  const vec2 y = cosineAndSine(rotation.y);
  const vec2 z = cosineAndSine(rotation.z);
  const vec3 first(y[0] * z[0], y[0] * z[1], -y[1]);
  const vec3 second(-z[1], z[0], 0);
  const vec3 third(y[1] * z[0], y[1] * z[1], y[0]);
  return {vec4(first * scale.x, 0), vec4((second * x[0] + third * x[1]) * scale.y, 0),
          vec4((third * x[0] - second * x[1]) * scale.z, 0), vec4(position, 1)};
}

bool mirrors(const mat4& matrix) { return glm::determinant(glm::dmat3(glm::mat3(matrix))) < 0; }

mat4 inverseOrZero(const mat4& matrix) {
  // A flattened matrix that has been turned keeps a little volume from rounding. So the test is of shape, not of size:
  // the determinant against the most that columns of these lengths could span.
  constexpr double flatness = 2e-7;
  const glm::dmat4 wide = matrix;
  if (!isAffine(matrix)) {
    const double volume = glm::determinant(wide);
    const double most = glm::length(wide[0]) * glm::length(wide[1]) * glm::length(wide[2]) * glm::length(wide[3]);
    return std::abs(volume) > 1e-12 * most ? mat4(glm::inverse(wide)) : mat4(0);
  }
  const glm::dvec3 x = wide[0];
  const glm::dvec3 y = wide[1];
  const glm::dvec3 z = wide[2];
  const glm::dmat3 cofactors(glm::cross(y, z), glm::cross(z, x), glm::cross(x, y));
  const double volume = glm::dot(x, cofactors[0]);
  if (!(volume * volume > flatness * flatness * glm::dot(x, x) * glm::dot(y, y) * glm::dot(z, z))) return mat4(0);
  const glm::dmat3 linear = glm::transpose(cofactors) * (1 / volume);
  return {vec4(linear[0], 0), vec4(linear[1], 0), vec4(linear[2], 0), vec4(-(linear * glm::dvec3(wide[3])), 1)};
}

Eye::Eye(const Camera& camera, float pictureAspect)
    : position(camera.position),
      direction(unitOrZero(camera.target - camera.position)),
      range(camera.nearPlane, camera.farPlane) {
  if (direction == vec3(0)) direction = {0, 0, -1};
  const vec3 across = glm::cross(direction, unitOrZero(camera.up));
  right = glm::length(across) > 1e-6F ? glm::normalize(across) : anyPerpendicular(direction);
  up = glm::cross(right, direction);

  const double aspect = camera.aspect > 0 ? camera.aspect : pictureAspect;
  const double widening = std::max(camera.minAspect / aspect, 1.0);
  const bool orthographic = camera.orthoHeight > 0;
  const double top =
      widening * (orthographic ? camera.orthoHeight / 2 : range.x * std::tan(glm::radians(double{camera.fov}) / 2));
  const glm::dmat4 lens = orthographic ? glm::ortho<double>(-top * aspect, top * aspect, -top, top, range.x, range.y)
                                       : glm::frustum<double>(-top * aspect, top * aspect, -top, top, range.x, range.y);
  inverseView = {vec4(right, 0), vec4(up, 0), vec4(-direction, 0), vec4(position, 1)};
  const glm::dmat4 toView = glm::inverse(glm::dmat4(inverseView));
  view = toView;
  view[3].w = 1;
  projection = lens;
  viewProjection = lens * toView;
  inverseProjection = glm::inverse(lens);
  inverseViewProjection = glm::dmat4(inverseView) * glm::inverse(lens);
}

}  // namespace sepia

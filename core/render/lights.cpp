#include "core/render/lights.hpp"

#include <algorithm>
#include <glm/glm.hpp>
#include <numbers>

#include "core/scene/world.hpp"

namespace sepia {
namespace {

using Field = essl::LightField;

constexpr vec4 notASpot(std::numbers::pi_v<float>, -1, 0, 1);

float influence(const LightValues& light, const Bounds& bounds) {
  const vec3 colour =
      glm::abs(light[Field::Ambient]) + glm::abs(light[Field::Diffuse]) + glm::abs(light[Field::Specular]);
  const vec4 attenuation = light[Field::Attenuation];
  const float strength = std::abs(attenuation.w) * glm::dot(colour, vec3(0.2126F, 0.7152F, 0.0722F));
  if (light[Field::WorldPosition].w == 0) return strength;

  const vec3 ray = bounds.centre - vec3(light[Field::WorldPosition]);
  const vec4 cone = light[Field::SpotCutoff];
  if (cone.y > 0) {
    const float along = glm::dot(ray, vec3(light[Field::WorldDirection]));
    const float beside = std::sqrt(std::max(glm::dot(ray, ray) - along * along, 0.0F));
    if (beside * cone.y - along * cone.z > glm::length(bounds.extent)) return 0;
  }
  const float gap = glm::length(glm::max(glm::abs(ray) - bounds.extent, 0.0F));
  // Among lights that do not fade, or that are all within the bounds, the nearer wins.
  const float tieBreak = 1 + 1e-3F * glm::length(ray) / (1 + glm::length(ray));
  return strength / (std::max(glm::dot(vec3(attenuation), vec3(1, gap, gap * gap)), 1e-6F) * tieBreak);
}

}  // namespace

LightValues valuesOf(const Light& light) {
  const vec4 position(light.position, light.type == LightType::Point || light.type == LightType::Spot ? 1 : 0);
  const vec4 direction(unitOrZero(light.direction), 0);
  const double angle = glm::radians(double{light.angle});
  const vec4 cone =
      light.type == LightType::Spot ? vec4(angle, std::cos(angle), std::sin(angle), light.exponent) : notASpot;
  return {{position, position, direction, direction, vec4(ambientOf(light), 1), vec4(diffuseOf(light), 1),
           vec4(specularOf(light), 1), cone, vec4(light.attenuation, light.intensity)}};
}

const LightValues& emptyLightSlot() {
  constexpr vec4 black(0, 0, 0, 1);
  static const LightValues empty{{black, black, vec4(0), vec4(0), black, black, black, notASpot, vec4(1, 0, 0, 1)}};
  return empty;
}

LightList chooseLights(std::span<const LightValues> lights, const Bounds& bounds) {
  LightList chosen{};
  std::array<float, essl::maxLights> scores{};
  for (int i = 0; i < static_cast<int>(lights.size()); ++i) {
    const float score = influence(lights[i], bounds);
    // From the back, so that of equal lights the earlier stay.
    const size_t slot = i < essl::maxLights ? i : scores.rend() - std::min_element(scores.rbegin(), scores.rend()) - 1;
    if (i >= essl::maxLights && !(score > scores[slot])) continue;
    scores[slot] = score;
    chosen[slot] = i;
  }
  std::ranges::sort(chosen);
  return chosen;
}

}  // namespace sepia

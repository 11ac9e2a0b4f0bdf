#pragma once

#include <span>

#include "core/assets/geometry.hpp"
#include "essl/constants.hpp"

namespace sepia {

/// A light as shaders get it, by essl::LightField. The model-space fields hold their world-space values.
struct LightValues : std::array<vec4, essl::lightFieldCount> {
  const vec4& operator[](essl::LightField field) const { return data()[static_cast<size_t>(field)]; }
};

LightValues valuesOf(const Light& light);
const LightValues& emptyLightSlot();

using LightList = std::array<int, essl::maxLights>;

/// Of more than eight lights, the eight that can light these world-space bounds the most, in the scene's order.
LightList chooseLights(std::span<const LightValues> lights, const Bounds& bounds);

}  // namespace sepia

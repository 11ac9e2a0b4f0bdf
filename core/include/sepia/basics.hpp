#pragma once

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

/// Names something in the scene that made it. A default one names nothing.
template <class Described>
struct Id {
  int index = -1;
  uint32_t generation = 0;

  bool operator==(const Id&) const = default;
};

using MeshId = Id<struct Mesh>;
using MaterialId = Id<struct Material>;
using LightId = Id<struct Light>;
using ObjectId = Id<struct Object>;
using TargetId = Id<struct Target>;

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
/// Names and values of your own choosing, by which a camera picks objects.
using Tags = std::map<std::string, std::string>;

}  // namespace sepia

#pragma once

#include <sepia/descriptions.hpp>
#include <sepia/diagnostic.hpp>

namespace sepia {

/// Where a value came from, for messages about it.
struct Origin {
  Location where{};
  /// A control outlives the uniform that it was made for, and that is nobody's mistake.
  bool fromControl = false;
};

/// The uniforms and textures that a scene, a material or an object gives to shaders.
struct Inputs {
  Uniforms uniforms{};
  Textures textures{};
  std::map<std::string, Origin> origins{};

  /// Returns whether the name is new or its size changed. Draw lists point at the numbers, so only that outdates them.
  bool set(const std::string& name, const Numbers& numbers) {
    const auto [at, added] = uniforms.try_emplace(name);
    const bool reshaped = added || at->second.size() != numbers.size();
    at->second = numbers;
    return reshaped;
  }

  Origin originOf(const std::string& name) const {
    const auto found = origins.find(name);
    return found == origins.end() ? Origin{} : found->second;
  }

  bool empty() const { return uniforms.empty() && textures.empty(); }
};

}  // namespace sepia

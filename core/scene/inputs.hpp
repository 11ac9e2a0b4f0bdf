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
  Numbers diffuse{};  ///< An object's own MaterialDiffuse, if it has one.

  /// Returns whether the size changed. Draw lists point at the numbers, so only that outdates them.
  static bool assign(Numbers& held, std::span<const double> numbers) {
    const bool reshaped = held.size() != numbers.size();
    held.assign(numbers.begin(), numbers.end());
    return reshaped;
  }

  /// Returns whether the name is new or its size changed.
  bool set(std::string_view name, std::span<const double> numbers) {
    const auto found = uniforms.find(name);
    return assign(found != uniforms.end() ? found->second : uniforms[std::string(name)], numbers) || numbers.empty();
  }

  Origin originOf(const std::string& name) const {
    const auto found = origins.find(name);
    return found == origins.end() ? Origin{} : found->second;
  }

  bool empty() const { return uniforms.empty() && textures.empty() && diffuse.empty(); }
};

}  // namespace sepia

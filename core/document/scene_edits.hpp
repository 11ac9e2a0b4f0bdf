#pragma once

#include "essl/checks.hpp"

namespace sepia {

/// What a change to a material's shaders means for the scene.
struct MaterialChange {
  essl::Renaming renaming;
  std::vector<int> newUnits;            ///< By old unit.
  std::set<std::string> declaredAfter;  ///< The names of its uniforms and blocks.
};

/// The scene file, with uniforms renamed in its keys, paths and formulas, and each list of textures in its new order.
/// `changes` has every material, by name. Nothing if no such edit would keep the scene's meaning.
std::optional<std::string> followingChanges(std::string_view bytes, const std::string& path,
                                            const std::map<std::string, MaterialChange>& changes);

}  // namespace sepia

#pragma once

#include "core/assets/model.hpp"

namespace sepia {

/// Adds an MTL file's materials, by name in lower case. `library` is its path as the OBJ file gives it.
void readMtl(Files& files, const std::string& objPath, const std::string& library,
             std::map<std::string, Material>& materials, Diagnostics& warnings);

}  // namespace sepia

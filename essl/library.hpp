#pragma once

// The files of essl/library, which the build embeds. They are named as they are included: "<sepia/colour.glsl>".

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sepia::essl {

std::optional<std::string_view> libraryFile(std::string_view name);
std::vector<std::string> libraryFileNames();

}  // namespace sepia::essl

#include "essl/library.hpp"

#include <array>

namespace sepia::essl {
namespace {

struct LibraryFile {
  std::string_view name;
  std::string_view text;
};

constexpr auto libraryFiles = std::to_array<LibraryFile>({
#include "library_files.inc"
});

}  // namespace

std::optional<std::string_view> libraryFile(std::string_view name) {
  for (const LibraryFile& file : libraryFiles) {
    if (file.name == name) return file.text;
  }
  return std::nullopt;
}

std::vector<std::string> libraryFileNames() {
  std::vector<std::string> names;
  names.reserve(libraryFiles.size());
  for (const LibraryFile& file : libraryFiles) names.emplace_back(file.name);
  return names;
}

}  // namespace sepia::essl

// The only file access in this library, apart so that a program with its own reader does not link it.

#include <filesystem>
#include <fstream>
#include <sepia/convention.hpp>
#include <sstream>

namespace sepia::essl {

std::optional<std::string> readFromDisk(const std::string& path) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) return std::nullopt;
  const std::ifstream file(path, std::ios::binary);
  if (!file) return std::nullopt;
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return std::move(bytes).str();
}

}  // namespace sepia::essl

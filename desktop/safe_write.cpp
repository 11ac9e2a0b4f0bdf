#include "desktop/safe_write.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <vector>

namespace sepia::desktop {

namespace fs = std::filesystem;

void writeTogether(const std::map<std::string, std::string>& files) {
  std::vector<std::pair<fs::path, fs::path>> moves;
  std::error_code error;
  const auto fail = [&](const std::string& path) {
    const std::string reason = error.message();
    for (const auto& move : moves) fs::remove(move.first, error);
    throw std::runtime_error(fmt::format("cannot write '{}': {}", path, reason));
  };
  for (const auto& [path, bytes] : files) {
    const bool replaces = fs::exists(path, error);
    const fs::path target = replaces ? fs::canonical(path, error) : fs::path(path);
    const fs::path partial = moves.emplace_back(fmt::format("{}.{}.part", target.string(), getpid()), target).first;
    std::ofstream out;
    // A file that is read-only is meant to stay as it is, although its folder would let it be replaced.
    if (!replaces || access(path.c_str(), W_OK) == 0) out.open(partial, std::ios::binary);
    const int reason = errno;
    const bool opened = out.is_open();
    out << bytes;
    out.close();
    error.assign(out ? 0 : opened ? errno : reason, std::generic_category());
    if (out && replaces) fs::permissions(partial, fs::status(target).permissions(), error);
    if (!out || error) fail(path);
  }
  for (const auto& move : moves) {
    fs::rename(move.first, move.second, error);
    if (error) fail(move.second.string());
  }
}

}  // namespace sepia::desktop

#include "core/app/native/disk.hpp"

#include <sepia/convention.hpp>

#include "essl/text.hpp"

namespace sepia {
namespace {

namespace fs = std::filesystem;

/// A scene made on Windows or macOS may spell a name in another letter case than the file has.
std::string whyMissing(const fs::path& path) {
  constexpr size_t mostCompared = 2000;
  std::error_code error;
  if (fs::is_directory(path, error)) return "it is a folder";
  if (fs::exists(path, error)) return "it is not a file that may be read";
  fs::path missing = path;
  while (missing.has_parent_path() && missing != missing.parent_path() && !fs::exists(missing.parent_path(), error))
    missing = missing.parent_path();
  std::vector<std::string> neighbours;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(missing.has_parent_path() ? missing.parent_path() : ".", error)) {
    neighbours.push_back(entry.path().filename().string());
    if (neighbours.size() == mostCompared) break;
  }
  return concat("there is no such ", missing == path ? "file" : "folder",
                didYouMean(missing.filename().string(), neighbours));
}

}  // namespace

Disk::Disk(fs::path folder)
    : folder_(std::move(folder)), files_([this](Files&, const std::string& path) { load(path); }) {}

fs::path Disk::placeOf(const std::string& path) const {
  const std::string_view asset = assetNameOf(path);
  return asset.empty() ? folder_ / path : folder_ / assetFolder / asset;
}

Disk::Stamp Disk::stampOf(const fs::path& place) {
  std::error_code error;
  return {fs::last_write_time(place, error), fs::file_size(place, error)};
}

void Disk::load(const std::string& path) {
  if (readsOnlyAssets && assetNameOf(path).empty()) return files_.refuse(path, "it is not in the project");
  const Stamp stamp = stampOf(placeOf(path));
  stamps_[path] = {placeOf(path), stamp};
  std::error_code error;
  const bool regular = fs::is_regular_file(placeOf(path), error);
  if (regular && stamp.second > maxFileBytes) return files_.refuse(path, "it is larger than 512 MB");
  std::optional<std::string> bytes = regular ? essl::readFromDisk(placeOf(path).string()) : std::nullopt;
  bytes ? files_.provide(path, *std::move(bytes)) : files_.refuse(path, whyMissing(placeOf(path)));
}

bool Disk::refresh() {
  const uint64_t before = files_.revision();
  for (const auto& [path, known] : stamps_) {
    if (stampOf(known.first) != known.second) load(path);
  }
  return files_.revision() != before;
}

}  // namespace sepia

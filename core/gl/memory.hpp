#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "essl/diagnostics.hpp"

namespace sepia::gl {

/// Counts some of the device's memory for as long as it lives. The sizes are those asked for; a driver may pad them.
class Memory {
 public:
  enum class Kind { Texture, Buffer };

  Memory() = default;
  /// Make it before asking the device. Throws an InputError, with no location, past the limit for the whole process.
  Memory(Kind kind, uint64_t bytes) : kind_(kind), bytes_(bytes) {
    if (totals_[0] + totals_[1] + bytes > uint64_t{8} << 30)
      throw InputError({}, "limit",
                       "the textures, targets and meshes would take more than 8 GB of the device's memory");
    totals_[static_cast<size_t>(kind)] += bytes;
  }
  Memory(Memory&& other) noexcept : kind_(other.kind_), bytes_(std::exchange(other.bytes_, 0)) {}
  Memory& operator=(Memory&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~Memory() { totals_[static_cast<size_t>(kind_)] -= bytes_; }

  static uint64_t total(Kind kind) { return totals_[static_cast<size_t>(kind)]; }

 private:
  static inline std::array<uint64_t, 2> totals_{};

  Kind kind_ = Kind::Texture;
  uint64_t bytes_ = 0;
};

}  // namespace sepia::gl

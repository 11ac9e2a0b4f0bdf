#pragma once

#include <array>
#include <cstddef>
#include <utility>

namespace sepia::gl {

/// Counts some of the device's memory for as long as it lives. The sizes are those asked for; a driver may pad them.
class Memory {
 public:
  enum class Kind { Texture, Buffer };

  Memory() = default;
  Memory(Kind kind, size_t bytes) : kind_(kind), bytes_(bytes) { totals_[static_cast<size_t>(kind)] += bytes; }
  Memory(Memory&& other) noexcept : kind_(other.kind_), bytes_(std::exchange(other.bytes_, 0)) {}
  Memory& operator=(Memory&& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  ~Memory() { totals_[static_cast<size_t>(kind_)] -= bytes_; }

  static size_t total(Kind kind) { return totals_[static_cast<size_t>(kind)]; }

 private:
  static inline std::array<size_t, 2> totals_{};

  Kind kind_ = Kind::Texture;
  size_t bytes_ = 0;
};

}  // namespace sepia::gl

#pragma once

#include "core/inspect/check.hpp"

namespace sepia {

struct Fixes {
  std::map<std::string, std::string> files;  ///< The new contents of those that change.
  std::vector<std::string> done;             ///< A sentence for each fix,
  std::vector<std::string> declined;         ///< and for each that could not be shown to be safe.
};

/// Mends declaration order, old spellings, prefixes and sampler numbering in the targets. `bystanders` are other
/// scenes and pairs that may share their files: they are kept working, but not mended for their own sake.
/// Each fix is tried on a copy, and kept only if every variant means what it did. Nothing is written.
Fixes planFixes(Files& files, const CheckTargets& targets, const CheckTargets& bystanders);

}  // namespace sepia

#pragma once

#include "core/inspect/check.hpp"

namespace sepia::desktop {

/// What the files, folders and lessons on a command line hold. One that holds nothing adds a problem.
CheckTargets targetsAt(const std::vector<std::string>& paths, Diagnostics& problems);

/// The other scenes and pairs that may use the targets' files: those in the same folders, and scenes one folder up.
CheckTargets bystandersOf(const CheckTargets& targets, Files& files);

}  // namespace sepia::desktop

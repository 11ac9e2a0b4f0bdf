#pragma once

#include <map>
#include <string>

namespace sepia::desktop {

/// Writes contents by path. Each goes to a new file beside its own, and none is moved into place until all are written,
/// so a failure leaves what was there. Links are followed and permissions kept. Throws std::runtime_error.
void writeTogether(const std::map<std::string, std::string>& files);

}  // namespace sepia::desktop

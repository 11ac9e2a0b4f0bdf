#pragma once

namespace sepia {

/// Makes an ES 3.0 context current that needs no display: on a GPU if there is one, else in software.
/// It lasts as long as the process. Throws std::runtime_error.
void useHeadlessContext();

}  // namespace sepia

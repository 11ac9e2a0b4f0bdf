#pragma once

#include "core/inspect/sighting.hpp"

namespace sepia {

/// Why an object cannot be seen, or that it can.
struct Explanation {
  std::string cause;  ///< One word, such as "back-face"; "visible" if nothing is wrong.
  std::string text;
  Location where{};  ///< A line that has to do with it, if there is one.
};

Explanation explain(const Sighting& sighting, const View& view, int object);

}  // namespace sepia

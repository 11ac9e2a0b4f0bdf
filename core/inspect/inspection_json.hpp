#pragma once

#include "core/inspect/grader.hpp"
#include "core/inspect/inspector.hpp"
#include "core/inspect/json.hpp"
#include "core/inspect/vocabulary.hpp"

namespace sepia {

Json toJson(const FrameCapture& capture);
Json toJson(const PixelReport& report);
Json toJson(const Explanation& explanation);
Json toJson(const Costs& costs);
Json toJson(const Grade& grade);
Json toJson(const std::vector<Word>& words);

}  // namespace sepia

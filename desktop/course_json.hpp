#pragma once

#include "core/inspect/json.hpp"
#include "desktop/course.hpp"

namespace sepia::desktop {

/// As `sepia list` prints it, and the site reads it. Throws InputError if an exercise is faulty.
Json describeCourse(const std::vector<Lesson>& lessons, bool withSolutions = true);

}  // namespace sepia::desktop

#pragma once

// Counts of what the code under test asks of the allocator and of GL.

#include <cstdint>
#include <functional>
#include <map>
#include <string>

namespace sepia::test {

/// Calls of operator new on this thread, so far.
int64_t allocations();
/// The bytes that operator new has given to the program itself, and not had back.
int64_t liveBytes();

/// The GL calls that the work makes, by name. "all" is their sum.
std::map<std::string, int> glCallsOf(const std::function<void()>& work);
/// Textures, buffers, framebuffers, renderbuffers, vertex arrays, samplers, queries, shaders and programs.
int liveGlObjects();

}  // namespace sepia::test

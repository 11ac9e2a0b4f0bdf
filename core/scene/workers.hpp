#pragma once

#include <cstddef>
#include <functional>

namespace sepia {

/// Fewer objects take less time than it does to wake the workers.
constexpr size_t leastToShare = size_t{1} << 15;

/// Runs `work` on parts of [0, count), on this thread and on workers that sleep between calls.
/// Returns whether any part returned true. `work` must not throw.
bool shareAmongWorkers(size_t count, const std::function<bool(size_t begin, size_t end)>& work);

/// The same if that is worth while and the platform has threads, and otherwise one call for the whole.
template <class Work>
bool inParts(size_t count, const Work& work) {
#ifndef __EMSCRIPTEN__
  if (count >= leastToShare) return shareAmongWorkers(count, std::cref(work));
#endif
  return work(0, count);
}

}  // namespace sepia

#include "core/scene/workers.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace sepia {
namespace {

using PartWork = std::function<bool(size_t, size_t)>;

class Workers {
 public:
  Workers() {
    // More would only wait for memory.
    constexpr unsigned mostThreads = 8;
    for (unsigned i = 1; i < std::min(std::thread::hardware_concurrency(), mostThreads); ++i) {
      std::thread([this] {
        for (std::unique_lock lock(mutex_);; posted_.wait(lock)) takeParts(lock);
      }).detach();
    }
  }

  /// The caller takes parts too, so it never waits for a worker to wake.
  bool run(size_t count, const PartWork& work) {
    const std::lock_guard oneAtATime(callers_);
    std::unique_lock lock(mutex_);
    job_ = {&work, count};
    posted_.notify_all();
    takeParts(lock);
    finished_.wait(lock, [&] { return job_.running == 0; });
    return job_.any;
  }

 private:
  struct Job {
    const PartWork* work = nullptr;
    size_t count = 0;
    size_t taken = 0;
    int running = 0;
    bool any = false;
  };

  void takeParts(std::unique_lock<std::mutex>& lock) {
    constexpr size_t partSize = leastToShare / 8;
    while (job_.taken < job_.count) {
      const size_t begin = job_.taken;
      const size_t end = job_.taken = std::min(begin + partSize, job_.count);
      ++job_.running;
      lock.unlock();
      const bool result = (*job_.work)(begin, end);
      lock.lock();
      job_.any |= result;
      --job_.running;
    }
    if (job_.running == 0) finished_.notify_one();
  }

  std::mutex callers_;
  std::mutex mutex_;
  std::condition_variable posted_;
  std::condition_variable finished_;
  Job job_;
};

}  // namespace

bool shareAmongWorkers(size_t count, const PartWork& work) {
  // Never destroyed: a scene may be drawn while the program ends, and a forked process has no workers to join.
  static auto* const workers = new Workers;
  return workers->run(count, work);
}

}  // namespace sepia

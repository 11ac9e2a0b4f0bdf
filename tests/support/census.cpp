#include "tests/support/census.hpp"

#include <malloc.h>

#include <atomic>
#include <cstdlib>
#include <new>
#include <utility>

#include "core/gl/api.hpp"

/// The end of the program's own code. Shared libraries lie above it.
extern "C" char etext;

namespace {

thread_local int64_t allocationCount = 0;
std::atomic<int64_t> byteCount = 0;
std::map<std::string, int> calls;

/// A block's last byte says whether this program asked for it. The driver's compiler has caches that come and go.
void* allocate(size_t size, const void* caller) {
  auto* memory = static_cast<char*>(std::malloc(size + 1));
  if (memory == nullptr) return nullptr;
  const size_t usable = malloc_usable_size(memory);
  const bool ours = caller < static_cast<const void*>(&etext);
  memory[usable - 1] = ours ? 1 : 0;
  ++allocationCount;
  byteCount += ours ? static_cast<int64_t>(usable) : 0;
  return memory;
}

/// Stands in for one of glad's function pointers.
template <auto* Pointer, class Function = std::remove_pointer_t<decltype(Pointer)>>
struct Spy;

template <auto* Pointer, class Result, class... Arguments>
struct Spy<Pointer, Result (*)(Arguments...)> {
  static inline Result (*real)(Arguments...) = nullptr;
  static inline const char* name = nullptr;

  static Result call(Arguments... arguments) {
    ++calls[name];
    ++calls["all"];
    return real(arguments...);
  }
  static void toggle(const char* function) {
    name = function;
    if (real == nullptr) real = call;
    std::swap(*Pointer, real);
  }
};

void toggleSpies() {
#define GL_FUNCTION(name) Spy<&sepia_##name>::toggle(#name);
#include <glad/functions.inc>
}

}  // namespace

void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return allocate(size, __builtin_return_address(0));
}

void* operator new(size_t size) {
  void* memory = allocate(size, __builtin_return_address(0));
  return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
  const size_t size = malloc_usable_size(memory);
  if (size > 0 && static_cast<char*>(memory)[size - 1] != 0) byteCount -= static_cast<int64_t>(size);
  std::free(memory);
}

void operator delete(void* memory, size_t /*size*/) noexcept { operator delete(memory); }

namespace sepia::test {

int64_t allocations() { return allocationCount; }
int64_t liveBytes() { return byteCount; }

std::map<std::string, int> glCallsOf(const std::function<void()>& work) {
  toggleSpies();
  work();
  toggleSpies();
  return std::exchange(calls, {});
}

int liveGlObjects() {
  // Drivers number each kind upwards from 1, whether or not they use a number again.
  constexpr GLuint highest = 200000;
  int count = 0;
  for (const auto exists : {glIsTexture, glIsBuffer, glIsFramebuffer, glIsRenderbuffer, glIsVertexArray, glIsSampler,
                            glIsQuery, glIsShader, glIsProgram}) {
    for (GLuint name = 1; name < highest; ++name) count += exists(name);
  }
  return count;
}

}  // namespace sepia::test

#include "tests/support/census.hpp"

#include <malloc.h>

#include <atomic>
#include <cstdlib>
#include <new>
#include <utility>

#include "core/gl/api.hpp"

namespace {

thread_local int64_t allocationCount = 0;
std::atomic<int64_t> byteCount = 0;
std::map<std::string, int> calls;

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
  void* memory = std::malloc(size);
  ++allocationCount;
  byteCount += static_cast<int64_t>(malloc_usable_size(memory));
  return memory;
}

void* operator new(size_t size) {
  void* memory = operator new(size, std::nothrow);
  return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
  byteCount -= static_cast<int64_t>(malloc_usable_size(memory));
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

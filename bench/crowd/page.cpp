// The crowd for scenes/sepia.js, which decides when a frame is drawn.

#include <emscripten/bind.h>
#include <emscripten/console.h>
#include <emscripten/html5.h>

#include "bench/crowd/crowd.hpp"

namespace {

std::optional<bench::Crowd> crowd;

void start(int count, int movingEvery, bool ownValues, bool batching) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.antialias = false;
  emscripten_webgl_make_context_current(emscripten_webgl_create_context("#canvas", &attributes));
  crowd.emplace(bench::Variant{count, movingEvery, ownValues, batching}, "crowd");
}

void draw(int size, float time) {
  crowd->draw({size, size}, time);
  for (const sepia::Diagnostic& problem : crowd->renderer.diagnostics())
    emscripten_console_error(toString(problem).c_str());
}

}  // namespace

EMSCRIPTEN_BINDINGS(bench) {
  emscripten::function("start", start);
  emscripten::function("draw", draw);
}

#include <cstdio>

#include "core/app/native/disk.hpp"
#include "core/app/program_loop.hpp"
#include "core/app/sdl/window.hpp"

namespace sepia {

int run(Scene scene, Update update, const WindowOptions& window) {
  constexpr double secondsBetweenLooksAtDisk = 0.2;
  std::optional<Window> opened;
  try {
    opened.emplace(window);
  } catch (const std::runtime_error& error) {
    std::fprintf(stderr, "sepia: %s\n", error.what());
    return 1;
  }
  const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetBasePath(), SDL_free);
  Disk disk(folder ? folder.get() : "");
  ProgramLoop loop(std::move(scene), std::move(update), disk.files());
  loop.attach(gl::Capabilities::query());
  for (double lookedAt = 0;;) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_QUIT) return 0;
    }
    const double now = Window::seconds();
    if (now - lookedAt > secondsBetweenLooksAtDisk) {
      disk.refresh();
      lookedAt = now;
    }
    for (const Diagnostic& problem : loop.step(now, {.size = opened->pixels()}).value_or(Diagnostics()))
      std::fprintf(stderr, "%s\n", toString(problem).c_str());
    opened->present();
  }
}

}  // namespace sepia

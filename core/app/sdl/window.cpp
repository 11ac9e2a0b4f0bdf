#include "core/app/sdl/window.hpp"

#include <stdexcept>

#include "core/gl/api.hpp"
#include "essl/text.hpp"

namespace sepia {

Window::Window(const WindowOptions& options) {
  const auto fail = [](const std::string& problem) {
    SDL_Quit();
    throw std::runtime_error(problem);
  };
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  // With no display SDL falls back, unasked, on a window that nobody can see or close.
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      (listed("offscreen dummy", SDL_GetCurrentVideoDriver()) && SDL_getenv("SDL_VIDEODRIVER") == nullptr)) {
    fail("cannot open a window, because there is no display");
  }
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  window_ = SDL_CreateWindow(options.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.width,
                             options.height, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window_ == nullptr || SDL_GL_CreateContext(window_) == nullptr ||
      sepiaLoadGLES2(reinterpret_cast<GLADloadfunc>(SDL_GL_GetProcAddress)) == 0) {
    fail(concat("cannot open a window with OpenGL ES 3.0: ", SDL_GetError()));
  }
  SDL_GL_SetSwapInterval(1);
}

glm::ivec2 Window::pixels() const {
  glm::ivec2 size;
  SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
  return {std::max(size.x, 1), std::max(size.y, 1)};
}

}  // namespace sepia

#pragma once

#include <SDL.h>

#include <sepia/run.hpp>

namespace sepia {

/// A resizable window with a current ES 3.0 context.
class Window {
 public:
  /// Throws std::runtime_error, with advice.
  explicit Window(const WindowOptions& options);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() { SDL_Quit(); }

  SDL_Window* handle() const { return window_; }
  /// Of the picture, which on a dense display is more than the window's size in points.
  glm::ivec2 pixels() const;
  void present() const { SDL_GL_SwapWindow(window_); }

  static double seconds() {
    return static_cast<double>(SDL_GetPerformanceCounter()) / static_cast<double>(SDL_GetPerformanceFrequency());
  }

 private:
  SDL_Window* window_ = nullptr;
};

}  // namespace sepia

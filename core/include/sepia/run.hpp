#pragma once

#include <functional>
#include <sepia/frame.hpp>
#include <sepia/scene.hpp>

namespace sepia {

using Update = std::function<void(Scene&, const Frame&)>;

struct WindowOptions {
  std::string title = "Sepia";
  int width = 960;  ///< In a browser, the page sizes the canvas.
  int height = 540;
};

/// Draws the scene until the window is closed, calling `update` before each frame. Returns main's exit status.
/// Files are looked for beside the program or its page, and problems are printed.
/// In a browser this returns at once and the frames follow, so `update` must capture by value.
int run(Scene scene, Update update = {}, const WindowOptions& window = {});

}  // namespace sepia

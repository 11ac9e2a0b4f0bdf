#pragma once

#include "core/app/sdl/window.hpp"

struct ImFont;
struct ImFontAtlas;

namespace sepia::desktop {

ImFont& addFont(ImFontAtlas& atlas, float pixels);

/// Dear ImGui on a window, in Sepia's colours and at the display's density.
class Gui {
 public:
  explicit Gui(const Window& window);
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  static void handle(const SDL_Event& event);
  static void begin();
  static void draw();
};

/// How much larger than on a 96 dpi display things must be, where the window's points are plain pixels, as on X11.
float desktopScale();

}  // namespace sepia::desktop

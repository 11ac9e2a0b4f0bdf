#include "desktop/lettering.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <glm/common.hpp>

#include "core/player/controls.hpp"
#include "desktop/gui.hpp"

namespace sepia::desktop {
namespace {

/// `at` counts from the top left.
void blend(Image& picture, glm::ivec2 at, vec3 colour, float cover) {
  if (at.x < 0 || at.y < 0 || at.x >= picture.width || at.y >= picture.height) return;
  uint8_t* pixel = &picture.bytes[(static_cast<size_t>(picture.height - 1 - at.y) * picture.width + at.x) * 4];
  for (int i = 0; i < 3; ++i)
    pixel[i] = static_cast<uint8_t>(std::lround(glm::mix(static_cast<float>(pixel[i]), 255 * colour[i], cover)));
}

}  // namespace

void letter(Image& picture, const std::vector<Mark>& marks, float pixels) {
  ImFontAtlas atlas;
  const ImFont& font = addFont(atlas, std::round(pixels));
  unsigned char* covers = nullptr;
  glm::ivec2 atlasSize;
  atlas.GetTexDataAsAlpha8(&covers, &atlasSize.x, &atlasSize.y);

  for (const Mark& mark : marks) {
    if (mark.text.empty()) continue;
    const ImVec2 extent = font.CalcTextSizeA(font.FontSize, FLT_MAX, 0, mark.text.c_str());
    const vec2 size(extent.x, extent.y);
    const glm::ivec2 corner = glm::round(mark.at * vec2(picture.width, picture.height) - size * mark.anchor);
    constexpr int margin = 3;
    for (int y = -1; y <= static_cast<int>(size.y); ++y) {
      for (int x = -margin; x < static_cast<int>(size.x) + margin; ++x)
        blend(picture, corner + glm::ivec2(x, y), vec3(0), 0.5F);
    }
    vec2 pen = corner;
    for (const char* next = mark.text.c_str(); *next != 0;) {
      unsigned code = 0;
      next += ImTextCharFromUtf8(&code, next, nullptr);
      if (code == '\n') {
        pen = {corner.x, pen.y + font.FontSize};
        continue;
      }
      const ImFontGlyph& glyph = *font.FindGlyph(static_cast<ImWchar>(code));
      const glm::ivec2 from = glm::round(vec2(glyph.U0, glyph.V0) * vec2(atlasSize));
      const glm::ivec2 to = glm::round(pen + vec2(glyph.X0, glyph.Y0));
      const glm::ivec2 box = glm::round(vec2(glyph.X1 - glyph.X0, glyph.Y1 - glyph.Y0));
      for (int y = 0; y < box.y; ++y) {
        for (int x = 0; x < box.x; ++x)
          blend(picture, to + glm::ivec2(x, y), encodedForDisplay(mark.color),
                static_cast<float>(covers[(from.y + y) * atlasSize.x + from.x + x]) / 255);
      }
      pen.x += glyph.AdvanceX;
    }
  }
}

}  // namespace sepia::desktop

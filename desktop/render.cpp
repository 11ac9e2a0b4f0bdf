#include <fmt/format.h>

#include "core/app/native/disk.hpp"
#include "core/app/native/headless.hpp"
#include "core/app/native/snapshot.hpp"
#include "core/app/player.hpp"
#include "core/inspect/json.hpp"
#include "desktop/commands.hpp"
#include "desktop/course.hpp"
#include "desktop/lettering.hpp"
#include "desktop/picture_file.hpp"
#include "essl/annotation.hpp"
#include "essl/text.hpp"

namespace sepia::desktop {

namespace {

bool isBlack(const Image& picture) {
  for (size_t i = 0; i < picture.pixels() * 4; ++i) {
    if (i % 4 != 3 && (picture.floats.empty() ? picture.bytes[i] != 0 : picture.floats[i] != 0)) return false;
  }
  return true;
}

/// The causes that the engine can see.
std::string whyBlack(const Renderer& renderer, const Statistics& statistics) {
  if (statistics.objects == 0)
    return statistics.culled > 0 ? "no object is in the camera's view" : "the scene has no visible object";
  std::vector<std::string> unset;
  bool readsLights = false;
  for (const Look& look : renderer.views().front().looks()) {
    readsLights |= look.shader->reads(essl::Quantity::Light);
    for (const gl::UniformSlot& slot : look.shader->layout().slots) {
      const auto gives = [&](const Bindings& bindings) {
        return std::ranges::count(bindings.uniforms, &slot, &Bindings::Uniform::slot) > 0;
      };
      if (essl::defaultOf(*slot.uniform).empty() && !gives(look.base) && !gives(look.forced) && std::ranges::count(look.ownSlots, &slot) == 0)
        unset.push_back(quote(slot.uniform->name));
    }
  }
  if (!unset.empty())
    return concat("these uniforms are not set, and so are zero: ",
                  join({unset.begin(), unset.begin() + std::min<ptrdiff_t>(std::ssize(unset), 8)}, ", "));
  return readsLights ? "check that a light reaches the objects, and that they face the camera"
                     : "check that the objects face the camera, and what their shaders write";
}

}  // namespace

int render(const SceneOptions& options, const RenderOptions& how) {
  const std::string& output = how.output;
  const std::string extension = extensionOf(output);
  if (extension != ".png" && extension != ".pfm") throw UsageError("the file after -o must end in .png or .pfm");
  if (how.withLabels && extension != ".png") throw UsageError("--labels needs a .png");
  const glm::ivec2 size = options.size.x > 0 ? options.size : glm::ivec2(960, 540);
  if (static_cast<size_t>(size.x) * size.y > maxImagePixels)
    throw UsageError("--size may ask for at most 64 megapixels");

  Disk disk;
  Player player(disk.files(), resolveScene(options.names), options.settings);
  useHeadlessContext();
  const gl::Capabilities capabilities = options.capabilities();
  player.attach(capabilities, options.batching);
  player.prepare({options.time, 0});
  if (hasErrors(player.diagnostics())) return report(player.diagnostics());

  Statistics statistics;
  Image picture = takeSnapshot(size, extension == ".pfm", capabilities,
                                     [&](const Destination& destination) { statistics = player.draw(destination); });
  if (report(player.diagnostics()) != 0) return 1;
  if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
    throw std::runtime_error(error == GL_OUT_OF_MEMORY
                                 ? "the device ran out of memory"
                                 : fmt::format("the driver refused the frame, with error {:#x}", error));
  }
  if (how.withLabels) letter(picture, player.marks(size));
  savePicture(picture, output);
  if (isBlack(picture))
    fmt::print(stderr, "sepia: the picture is black; {}\n", whyBlack(player.renderer(), statistics));
  if (how.printStatistics) fmt::print("{}\n", toText(toJson(statistics), 2));
  return 0;
}

}  // namespace sepia::desktop

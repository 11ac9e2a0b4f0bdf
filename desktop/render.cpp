#include <fmt/format.h>

#include "core/app/native/disk.hpp"
#include "core/app/native/headless.hpp"
#include "core/app/native/snapshot.hpp"
#include "core/app/player.hpp"
#include "core/inspect/json.hpp"
#include "desktop/commands.hpp"
#include "desktop/course.hpp"
#include "desktop/picture_file.hpp"

namespace sepia::desktop {

int render(const SceneOptions& options, const std::string& output, bool printStatistics) {
  const std::string extension = extensionOf(output);
  if (extension != ".png" && extension != ".pfm") throw UsageError("the file after -o must end in .png or .pfm");
  const glm::ivec2 size = options.size.x > 0 ? options.size : glm::ivec2(960, 540);
  if (static_cast<size_t>(size.x) * size.y > maxImagePixels)
    throw UsageError("--size may ask for at most 64 megapixels");

  Disk disk;
  Player player(disk.files(), resolveScene(options.names), options.settings);
  useHeadlessContext();
  const gl::Capabilities capabilities = gl::Capabilities::query();
  player.attach(capabilities, options.batching);
  player.prepare({options.time, 0});
  if (hasErrors(player.diagnostics())) return report(player.diagnostics());

  Statistics statistics;
  const Image picture = takeSnapshot(size, extension == ".pfm", capabilities,
                                     [&](const Destination& destination) { statistics = player.draw(destination); });
  if (report(player.diagnostics()) != 0) return 1;
  if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
    throw std::runtime_error(error == GL_OUT_OF_MEMORY
                                 ? "the device ran out of memory"
                                 : fmt::format("the driver refused the frame, with error {:#x}", error));
  }
  savePicture(picture, output);
  if (printStatistics) fmt::print("{}\n", toText(toJson(statistics), 2));
  return 0;
}

}  // namespace sepia::desktop

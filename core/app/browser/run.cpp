#include <emscripten/emscripten.h>
#include <emscripten/html5.h>

#include <cstdlib>

#include "core/app/browser/canvas.hpp"
#include "core/app/program_loop.hpp"

// clang-format off
EM_JS_DEPS(sepia_run, "$UTF8ToString,$stringToNewUTF8");
EM_JS(char*, sepiaAddressOf, (const char* path), {
  return stringToNewUTF8(UTF8ToString(path).split('/').map(encodeURIComponent).join('/'));
});
EM_JS(void, sepiaShowMessage, (const char* text), {
  const element = document.getElementById('sepia-message');
  if (element) element.textContent = UTF8ToString(text);
  else if (HEAPU8[text]) console.error(UTF8ToString(text));
});
// clang-format on

namespace sepia {
namespace {

struct Request {
  Files* files;
  std::string path;
};

void fetch(Files& files, const std::string& path) {
  const std::string asset(assetNameOf(path));
  const std::unique_ptr<char, void (*)(void*)> address(sepiaAddressOf((asset.empty() ? path : asset).c_str()),
                                                       std::free);
  const auto arrived = [](unsigned, void* user, void* bytes, unsigned size) {
    const std::unique_ptr<Request> request(static_cast<Request*>(user));
    request->files->provide(request->path, std::string(static_cast<char*>(bytes), size));
  };
  const auto failed = [](unsigned, void* user, int status, const char*) {
    const std::unique_ptr<Request> request(static_cast<Request*>(user));
    request->files->refuse(request->path,
                           status == 0 ? "the server did not answer" : "the server answered " + std::to_string(status));
  };
  emscripten_async_wget2_data(address.get(), "GET", "", new Request{&files, path}, 1, arrived, failed, nullptr);
}

struct Page {
  Page(Scene scene, Update update) : loop(std::move(scene), std::move(update), files) {}

  Files files{fetch};
  Canvas canvas;
  ProgramLoop loop;
};

EM_BOOL drawFrame(double milliseconds, void* user) {
  if (const std::optional<Diagnostics> problems =
          static_cast<Page*>(user)->loop.step(milliseconds / 1000, {.size = Canvas::fitToPage()})) {
    std::string text;
    for (const Diagnostic& problem : *problems) text += toString(problem) + "\n";
    sepiaShowMessage(text.c_str());
  }
  return true;
}

}  // namespace

int run(Scene scene, Update update, const WindowOptions& window) {
  static Page page(std::move(scene), std::move(update));
  const auto follow = [](const std::optional<gl::Capabilities>& capabilities) {
    capabilities ? page.loop.attach(*capabilities) : page.loop.detach();
  };
  emscripten_set_window_title(window.title.c_str());
  if (!page.canvas.open(follow)) {
    sepiaShowMessage(noWebGl2Message);
    return 1;
  }
  follow(page.canvas.capabilities());
  emscripten_request_animation_frame_loop(drawFrame, &page);
  return 0;
}

}  // namespace sepia

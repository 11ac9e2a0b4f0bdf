#include "core/inspect/inspector.hpp"

#include <algorithm>
#include <chrono>
#include <climits>

namespace sepia {
namespace {

constexpr GLenum timeElapsed = 0x88BF;  // EXT_disjoint_timer_query

/// For an observer that only counts draws: it is shown those that the scene's `output.last_draw` leaves.
class UpToLastDraw : public DrawObserver {
 public:
  explicit UpToLastDraw(DrawObserver& inner) : inner_(inner) {}

  bool beginView(const ViewStart& start) override {
    left_ = start.view->world->lastDraw > 0 ? start.view->world->lastDraw : INT_MAX;
    return inner_.beginView(start);
  }

  bool allows(const DrawCall& call, const Submitter& submitter) override {
    return left_-- > 0 && inner_.allows(call, submitter);
  }
  void endView(const gl::Target& picture) override { inner_.endView(picture); }

 private:
  DrawObserver& inner_;
  int left_ = 0;
};

}  // namespace

Statistics Inspector::drawWith(DrawObserver& observer, const Destination& destination) {
  DrawObserver*& slot = player_.device().observer;
  slot = &observer;
  try {
    const Statistics statistics = player_.draw(destination);
    slot = nullptr;
    return statistics;
  } catch (...) {
    slot = nullptr;
    glDisable(GL_SCISSOR_TEST);
    throw;
  }
}

const gl::Target& Inspector::offscreen(glm::ivec2 size) { return Easel::of(player_.device()).spare(size); }

Statistics Inspector::draw(const Destination& destination) {
  Device& device = player_.device();
  if (player_.hasScene() && (lens.view != DebugView::None || lens.variable || lens.lastDraw > 0 ||
                             std::ranges::any_of(player_.scene().views(), &View::needsLens))) {
    LensPainter painter(device, lens, destination);
    return drawWith(painter, destination);
  }
  Easel* timing = timed && device.capabilities.timers && !Easel::of(device).timing ? &Easel::of(device) : nullptr;
  if (timing != nullptr) {
    if (timing->timer.id() == 0) timing->timer = gl::Object::query();
    timing->timing = true;
    glBeginQuery(timeElapsed, timing->timer.id());
  }
  const auto start = std::chrono::steady_clock::now();
  const Statistics statistics = player_.draw(destination);
  costs_.cpuMilliseconds = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  if (timing != nullptr) glEndQuery(timeElapsed);
  return statistics;
}

Costs Inspector::costs() {
  if (Easel* easel = player_.device().easel.get(); easel != nullptr && easel->timing) {
    GLuint answer = 0;
    glGetQueryObjectuiv(easel->timer.id(), GL_QUERY_RESULT_AVAILABLE, &answer);
    easel->timing = answer == 0;
    if (!easel->timing) {
      glGetQueryObjectuiv(easel->timer.id(), GL_QUERY_RESULT, &answer);
      costs_.gpuMilliseconds = answer / 1e6;
    }
  }
  costs_.textureBytes = gl::Memory::total(gl::Memory::Kind::Texture);
  costs_.bufferBytes = gl::Memory::total(gl::Memory::Kind::Buffer);
  return costs_;
}

FrameCapture Inspector::capture(glm::ivec2 size, int detailed) {
  FrameRecorder recorder(detailed);
  UpToLastDraw limited(recorder);
  drawWith(limited, {offscreen(size).framebuffer(), size});
  return std::move(recorder.capture);
}

PixelReport Inspector::probe(glm::ivec2 size, vec2 at, const std::optional<Location>& variable) {
  const glm::ivec2 pixel = glm::clamp(glm::ivec2(vec2(at.x, 1 - at.y) * vec2(size)), glm::ivec2(0), size - 1);
  const std::vector<View>& views = player_.scene().views();
  const auto view = std::find_if(views.rbegin(), views.rend(), [&](const View& one) {
    const Rect rect = one.rect(size);
    return glm::clamp(pixel, rect.corner, rect.corner + rect.size - 1) == pixel;
  });
  if (view == views.rend()) return {.pixel = pixel};
  const gl::Target& target = offscreen(size);
  PixelProber prober(player_.device(), *view, pixel, variable);
  drawWith(prober, {target.framebuffer(), size});
  prober.numberDraws();
  UpToLastDraw limited(prober);
  drawWith(limited, {target.framebuffer(), size});
  std::erase_if(prober.report.writes, [](const PixelReport::Write& write) { return write.draw == 0; });
  const Image shown = target.read(0, pixel, {1, 1});
  prober.report.displayed = {shown.bytes[0], shown.bytes[1], shown.bytes[2]};
  return std::move(prober.report);
}

Explanation Inspector::explain(glm::ivec2 size, int object) {
  // The picture is read back many times, so a large one is scaled down.
  constexpr float largestSide = 800;
  size = glm::max(vec2(size) * std::min(largestSide / static_cast<float>(std::max(size.x, size.y)), 1.0F), 1.0F);
  const std::vector<View>& views = player_.scene().views();
  const gl::Target& target = offscreen(size);
  std::optional<Explanation> best;
  for (size_t view = 0; view < views.size(); ++view) {
    SightingObserver observer(player_.device(), view, object, target);
    drawWith(observer, {target.framebuffer(), size});
    Explanation found = sepia::explain(observer.sighting, views[view], object);
    if (found.cause == "visible") return found;
    if (!best || best->cause == "hidden") best = std::move(found);
  }
  return best.value();
}

essl::ProbedVariable Inspector::variableAt(const Location& where) const {
  for (const ViewRenderer& view : player_.renderer().views()) {
    for (const Look& look : view.looks()) {
      if (const std::optional<essl::ProbedVariable> found = essl::findVariable(look.shader->pair(), where))
        return *found;
    }
  }
  throw InputError(where, "bad-value", "put the cursor on a variable's name, in code that is being run");
}

}  // namespace sepia

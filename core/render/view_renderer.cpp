#include "core/render/view_renderer.hpp"

#include "essl/text.hpp"

namespace sepia {

ViewRenderer::Version ViewRenderer::version() const {
  return {view_.world->structure, device_->resources.files().revision(), view_.world->output.encoding,
          device_->batching};
}

bool ViewRenderer::prepare() {
  if (prepared_ == version()) return false;
  device_->output.finish();
  const size_t tableLimit =
      std::min(ObjectTable::maxTexels, static_cast<size_t>(device_->capabilities.textureSide) * essl::objectTableWidth);
  auto list = std::make_unique<DrawList>(*view_.world, device_->resources, device_->batching, tableLimit);
  plan_ = std::make_unique<FramePlan>(*list, view_.world->objects);
  list_ = std::move(list);
  prepared_ = version();
  return true;
}

Diagnostics ViewRenderer::diagnostics() const {
  Diagnostics all = list_->diagnostics;
  merge(all, device_->output.finish());
  if (const std::string problem = problemWith(view_.camera()); !problem.empty()) {
    all.push_back({view_.cameraIndex == View::projector ? Location{view_.world->home}
                                                        : view_.world->cameras[view_.cameraIndex].where,
                   Severity::Error, "bad-value", problem});
  }
  return all;
}

gl::Target::Spec ViewRenderer::targetFor(const Rect& rect, bool raw) const {
  const World& world = *view_.world;
  const gl::Capabilities& capabilities = device_->capabilities;
  if (std::max(rect.size.x, rect.size.y) > capabilities.textureSide) {
    throw InputError(
        {}, "device",
        concat("this device draws pictures of at most ", std::to_string(capabilities.textureSide), " pixels a side"));
  }
  GLenum format = capabilities.floatTargets ? GL_RGBA16F : GL_SRGB8_ALPHA8;
  if (world.output.encoding == Encoding::None && !raw) format = GL_RGBA8;
  return {glm::max((rect.size + world.pixelSize / 2) / world.pixelSize, 1), format, world.output.samples};
}

void ViewRenderer::draw(const Frame& frame, const Destination& destination, Statistics& statistics) {
  World& world = *view_.world;
  gl::StateCache& state = device_->state;
  const Rect rect = view_.rect(destination.size);
  if (const gl::Target::Spec spec = targetFor(rect, destination.raw); !target_ || target_->spec() != spec) {
    target_.reset();
    target_.emplace(spec);
  }
  const glm::ivec2 size = target_->spec().size;

  world.objects.update();
  lights_.clear();
  for (const LightEntry& entry : world.lights) lights_.push_back(valuesOf(entry.light));
  const Eye camera = view_.eye(destination.size);
  const ViewValues values{camera, world.projector ? Eye(*world.projector, 1) : camera, size, frame, lights_};
  const std::vector<Draw>& draws = plan_->plan(values, statistics);

  state.reset();
  plan_->table().upload(state);
  glBindFramebuffer(GL_FRAMEBUFFER, target_->framebuffer());
  glViewport(0, 0, size.x, size.y);
  state.set({});
  const vec4 clear(world.output.clear, 1);
  const GLfloat farthest = 1;
  glClearBufferfv(GL_COLOR, 0, &clear.x);
  glClearBufferfv(GL_DEPTH, 0, &farthest);
  submitter_.submit(draws, *list_, world.objects, plan_->table(), values, state, statistics);

  const GLuint scene = target_->resolve();
  glBindFramebuffer(GL_FRAMEBUFFER, destination.framebuffer);
  glViewport(rect.corner.x, rect.corner.y, rect.size.x, rect.size.y);
  constexpr int smallestMarkedPixel = 6;
  device_->output.draw(scene, world.output.encoding == Encoding::Srgb && !destination.raw,
                       world.pixelGrid && world.pixelSize >= smallestMarkedPixel, state);
}

}  // namespace sepia

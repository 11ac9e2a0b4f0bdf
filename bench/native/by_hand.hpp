#pragma once

#include <glm/mat4x4.hpp>

#include "bench/crowd/spec.hpp"

namespace bench {

/// The crowd as a raw GL loop that is instanced by hand: no scene, no culling, and sorted once.
class CrowdByHand {
 public:
  explicit CrowdByHand(int count);
  void draw(glm::ivec2 size, float time, unsigned framebuffer);

 private:
  struct Batch {
    std::vector<spec::Thing> things;
    unsigned vertexArray = 0;
    unsigned instances = 0;
    int indexCount = 0;
  };

  std::array<Batch, size_t{spec::meshCount} * spec::materialCount> batches_;
  std::vector<glm::vec4> rows_;
  unsigned program_;
};

}  // namespace bench

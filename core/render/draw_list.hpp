#pragma once

#include "core/render/bindings.hpp"
#include "core/render/statistics.hpp"

namespace sepia {

/// A material, bound to its shader.
struct Look {
  const MaterialEntry* entry;
  std::shared_ptr<ShaderFamily> family;
  std::shared_ptr<gl::Shader> shader;
  bool broken = false;  ///< The shader is a stand-in.
  int shaderOrder = 0;
  int order = 0;
  Bindings base;    ///< The scene's and the material's values, and every texture.
  Bindings forced;  ///< What wins over an object's own.
  /// The uniforms that some of its objects set for themselves, and that fit in their records.
  std::vector<const gl::UniformSlot*> ownSlots;
};

/// The things that can share a draw.
struct Group {
  Look* look;
  gl::MeshBuffers* mesh;
  GLuint vertexArray;
  int order;
  int size = 0;
  gl::Program* batched = nullptr;
  Unbatched reason = Unbatched::SmallGroup;  ///< If `batched` is null.
};

/// One part of one object.
struct Item {
  int object;
  int group;
  int own = -1;    ///< Index into the list's own bindings.
  int record = 0;  ///< Its address in the object table.
  // What is known of it as of Objects::movedAt:
  uint32_t seenAt = 0;
  bool mirrored = false;
  bool affine = true;
  bool recorded = false;
  Bounds bounds{};  ///< In world space.
};

/// Items that are drawn in their order, or, for a transparent queue, from back to front.
struct Layer {
  size_t begin;
  size_t end;
  bool sorted;
};

/// A world's visible objects, with their resources loaded, sorted to change as little state as their queues allow.
/// It points into the world, and is built again whenever the world's structure or a file changes.
struct DrawList {
  /// Throws Pending.
  DrawList(World& world, Resources& resources, bool batching, size_t tableLimit);

  std::deque<Look> looks;
  std::vector<std::shared_ptr<DeviceModel>> models;
  std::vector<Group> groups;
  std::vector<Item> items;
  std::vector<Layer> layers;
  std::vector<Bindings> own;
  int objects = 0;
  bool lightLists = false;  ///< There are more than eight lights, so each object has its own choice of them.
  /// The object table holds the lights, then the records, then from here the list of those to draw.
  size_t listAddress = 0;
  size_t tableTexels = 0;
  Diagnostics diagnostics;
};

}  // namespace sepia

#include "core/render/object_table.hpp"

#include <algorithm>

namespace sepia {

ObjectTable::ObjectTable(size_t texels)
    : changed_((texels + width - 1) / width, 1), texels_(changed_.size() * width, vec4(0)) {
  if (texels == 0) return;
  texture_ = gl::Object::texture();
  glBindTexture(GL_TEXTURE_2D, texture_.id());
  glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA32F, width, static_cast<GLsizei>(changed_.size()));
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void ObjectTable::upload(gl::StateCache& state) {
  for (auto first = std::ranges::find(changed_, 1); first != changed_.end();
       first = std::find(first, changed_.end(), 1)) {
    const auto end = std::find(first, changed_.end(), 0);
    const auto row = static_cast<GLint>(first - changed_.begin());
    state.bindTexture(0, GL_TEXTURE_2D, texture_.id(), 0, true);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, row, width, static_cast<GLsizei>(end - first), GL_RGBA, GL_FLOAT,
                    &texels_[row * width]);
    std::fill(first, end, 0);
  }
}

}  // namespace sepia

#pragma once

#include <sepia/descriptions.hpp>

#include "core/assets/image.hpp"
#include "core/gl/capabilities.hpp"
#include "core/gl/object.hpp"
#include "essl/types.hpp"

namespace sepia::gl {

struct TextureObject {
  Object object;
  GLenum target;
};

/// A texture that this type of sampler can read, from one image or from a cube's faces or a stack's layers.
/// With `srgb`, 8- and 16-bit images are decoded to linear light. Throws InputError, with no location.
TextureObject makeTexture(std::vector<Image> images, const essl::BasicType& sampler, bool srgb, bool mipmaps,
                          const Capabilities& capabilities);

/// One that reads as (0, 0, 0, 1).
TextureObject makeBlankTexture(const essl::BasicType& sampler, const Capabilities& capabilities);

Object makeSampler(const Texture& texture, const essl::BasicType& sampler, bool mipmaps);

}  // namespace sepia::gl

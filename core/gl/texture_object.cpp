#include "core/gl/texture_object.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/assets/mipmaps.hpp"
#include "essl/diagnostics.hpp"
#include "essl/text.hpp"

namespace sepia::gl {
namespace {

using essl::SamplerKind;

struct Format {
  GLenum stored;
  GLenum layout;
  GLenum type;
};

Format formatFor(const essl::BasicType& sampler, Image::Depth depth, bool srgb) {
  if (sampler.scalar == essl::Scalar::Int) return {GL_RGBA32I, GL_RGBA_INTEGER, GL_INT};
  if (sampler.scalar == essl::Scalar::Uint) return {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT};
  if (depth != Image::Depth::Bits8) return {GL_RGBA16F, GL_RGBA, GL_FLOAT};
  return {static_cast<GLenum>(srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8), GL_RGBA, GL_UNSIGNED_BYTE};
}

TextureObject allocate(SamplerKind kind, GLenum format, int levels, const Image& image, int layers) {
  constexpr GLenum targets[] = {0, GL_TEXTURE_2D, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_2D_ARRAY};
  TextureObject texture{Object::texture(), targets[static_cast<size_t>(kind)]};
  glBindTexture(texture.target, texture.object.id());
  if (kind == SamplerKind::Flat || kind == SamplerKind::Cube) {
    glTexStorage2D(texture.target, levels, format, image.width, image.height);
  } else {
    glTexStorage3D(texture.target, levels, format, image.width, image.height, layers);
  }
  return texture;
}

void store(GLenum target, const Format& format, int level, int layer, const Image& image) {
  std::vector<uint32_t> integers;
  const void* pixels = image.bytes.empty() ? static_cast<const void*>(image.floats.data()) : image.bytes.data();
  if (format.layout == GL_RGBA_INTEGER) {
    integers.assign(image.bytes.begin(), image.bytes.end());
    for (const float value : image.floats)
      integers.push_back(std::lround(image.depth == Image::Depth::Bits16 ? value * 65535 : value));
    pixels = integers.data();
  }
  if (target == GL_TEXTURE_3D || target == GL_TEXTURE_2D_ARRAY) {
    return glTexSubImage3D(target, level, 0, 0, layer, image.width, image.height, 1, format.layout, format.type,
                           pixels);
  }
  glTexSubImage2D(target == GL_TEXTURE_2D ? target : GL_TEXTURE_CUBE_MAP_POSITIVE_X + layer, level, 0, 0, image.width,
                  image.height, format.layout, format.type, pixels);
}

void validate(const std::vector<Image>& images, const essl::BasicType& sampler, const Capabilities& capabilities) {
  const auto refuse = [&](const std::string& problem) {
    throw InputError({}, "texture", concat("a ", sampler.name, " ", problem));
  };
  const Image& first = images.front();
  const SamplerKind kind = sampler.sampler;
  if (sampler.shadow) refuse("compares with a depth texture, and cannot read an image file");
  if (kind == SamplerKind::Flat && images.size() != 1) refuse("takes one 'file', not a list of 'files'");
  if (kind == SamplerKind::Cube && (images.size() != 6 || first.width != first.height))
    refuse("needs 'files': six square images, in the order +X, -X, +Y, -Y, +Z, -Z");
  for (const Image& image : images) {
    if (image.width != first.width || image.height != first.height || image.depth != first.depth)
      refuse("needs images of one size and bit depth");
  }
  const int side = kind == SamplerKind::Volume ? capabilities.volumeSide : capabilities.textureSide;
  if (std::max(first.width, first.height) > side)
    refuse(concat("on this device may be at most ", std::to_string(side), " pixels a side"));
  const int layers = kind == SamplerKind::Volume ? capabilities.volumeSide : capabilities.textureLayers;
  if (static_cast<int>(images.size()) > layers)
    refuse(concat("on this device may have at most ", std::to_string(layers), " layers"));
}

}  // namespace

TextureObject makeTexture(std::vector<Image> images, const essl::BasicType& sampler, bool srgb, bool mipmaps,
                          const Capabilities& capabilities) {
  constexpr float largestHalf = 65504;
  validate(images, sampler, capabilities);
  if (!capabilities.present) return {};
  const Image& first = images.front();
  const Format format = formatFor(sampler, first.depth, srgb);
  const int levels =
      mipmaps ? static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(first.width, first.height)))) : 1;
  TextureObject texture = allocate(sampler.sampler, format.stored, levels, first, static_cast<int>(images.size()));
  for (size_t layer = 0; layer < images.size(); ++layer) {
    // A cube's faces are the one kind of image whose first row is its top.
    Image image = oriented(std::move(images[layer]), sampler.sampler == SamplerKind::Cube ? 4 : 1);
    const bool decode = srgb && image.depth == Image::Depth::Bits16 && !sampler.isInteger();
    for (size_t i = 0; i < image.floats.size(); ++i)
      image.floats[i] = decode && i % 4 != 3 ? srgbToLinear(image.floats[i]) : std::min(image.floats[i], largestHalf);
    for (int level = 0; level < levels; ++level) {
      if (level > 0) image = halved(image, srgb);
      store(texture.target, format, level, static_cast<int>(layer), image);
    }
  }
  return texture;
}

TextureObject makeBlankTexture(const essl::BasicType& sampler, const Capabilities& capabilities) {
  const Image black{1, 1, Image::Depth::Bits8, {0, 0, 0, static_cast<uint8_t>(sampler.isInteger() ? 1 : 255)}};
  if (!capabilities.present) return {};
  if (sampler.shadow) return allocate(sampler.sampler, GL_DEPTH_COMPONENT16, 1, black, 1);
  return makeTexture(std::vector(sampler.sampler == SamplerKind::Cube ? 6 : 1, black), sampler, false, false,
                     capabilities);
}

Object makeSampler(const Texture& texture, const essl::BasicType& sampler, bool mipmaps) {
  Object object = Object::sampler();
  const auto set = [&](GLenum name, GLint value) { glSamplerParameteri(object.id(), name, value); };
  const auto wrap = [](Wrap mode) {
    return std::array<GLint, 3>{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT}[static_cast<size_t>(mode)];
  };
  const bool smooth = texture.filter == Filter::Linear && !sampler.isInteger();
  const GLint filter = smooth ? GL_LINEAR : GL_NEAREST;
  set(GL_TEXTURE_MAG_FILTER, filter);
  set(GL_TEXTURE_MIN_FILTER, !mipmaps ? filter : smooth ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST);
  set(GL_TEXTURE_WRAP_S, wrap(texture.wrap));
  set(GL_TEXTURE_WRAP_T, wrap(texture.wrapV.value_or(texture.wrap)));
  set(GL_TEXTURE_WRAP_R, wrap(texture.wrap));
  if (sampler.shadow) {
    set(GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    set(GL_TEXTURE_COMPARE_FUNC, GL_NEVER);
  }
  return object;
}

}  // namespace sepia::gl

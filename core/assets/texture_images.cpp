#include "core/assets/texture_images.hpp"

#include <algorithm>
#include <cmath>

#include "core/assets/mipmaps.hpp"

namespace sepia {

Image adjusted(Image image, const Texture& texture) {
  for (size_t i = 1; texture.flipGreen && i < image.pixels() * 4; i += 4)
    image.bytes.empty() ? void(image.floats[i] = 1 - image.floats[i]) : void(image.bytes[i] = 255 - image.bytes[i]);
  if (texture.colorSpace != ColorSpace::Rgbm || image.depth == Image::Depth::Radiance) return image;
  constexpr float range = 8;
  image = asLight(std::move(image), false);
  for (size_t i = 0; i < image.floats.size(); ++i)
    image.floats[i] = i % 4 == 3 ? 1 : image.floats[i] * image.floats[i | 3] * range;
  return image;
}

Image asLight(Image image, bool srgb) {
  constexpr float largestHalf = 65504;
  for (const uint8_t byte : image.bytes) image.floats.push_back(static_cast<float>(byte) / 255);
  image.bytes = {};
  const bool decode = srgb && image.depth != Image::Depth::Radiance;
  for (size_t i = 0; i < image.floats.size(); ++i)
    image.floats[i] = decode && i % 4 != 3 ? srgbToLinear(image.floats[i]) : std::min(image.floats[i], largestHalf);
  image.depth = Image::Depth::Radiance;
  return image;
}

Image asBytes(Image image) {
  for (const float value : image.floats) image.bytes.push_back(std::lround(std::clamp(value, 0.0F, 1.0F) * 255));
  image.floats = {};
  image.depth = Image::Depth::Bits8;
  return image;
}

}  // namespace sepia

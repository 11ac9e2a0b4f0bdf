#pragma once

#include <sepia/texture.hpp>

#include "core/assets/image.hpp"

namespace sepia {

/// Does what the texture's keys ask for to one of its images: flips green, and unpacks RGBM.
Image adjusted(Image image, const Texture& texture);

/// As linear floats that a half float can hold. With `srgb`, 8- and 16-bit colours are decoded.
Image asLight(Image image, bool srgb);

Image asBytes(Image image);

}  // namespace sepia

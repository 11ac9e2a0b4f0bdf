#include "core/assets/jpeg.hpp"

#define STBI_ONLY_JPEG
#include "core/assets/stb_decoding.hpp"

namespace sepia {

Image decodeJpeg(std::string_view bytes, const std::string& path) { return decodeWithStb(bytes, path); }

}  // namespace sepia

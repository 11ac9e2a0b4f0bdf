#include "core/assets/image.hpp"

#include <algorithm>
#include <cstring>
#include <memory>

#include "core/assets/exif.hpp"
#include "core/assets/files.hpp"
#include "essl/text.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_HDR
#include <stb/stb_image.h>

namespace sepia {
namespace {

/// Feeds stb_image, and notes if it wants more than there is. Left to itself it makes up the rest of a cut-off JPEG,
/// and never returns from a cut-off HDR; a run of 0xFF stops both.
struct Feed {
  std::string_view left;
  int padding = 4096;
  bool cutOff = false;

  static int read(void* user, char* out, int size) {
    Feed& feed = *static_cast<Feed*>(user);
    if (feed.left.empty()) {
      feed.cutOff = true;
      const int count = std::min(size, feed.padding);
      feed.padding -= count;
      std::memset(out, 0xFF, count);
      return count;
    }
    const size_t count = feed.left.copy(out, size);
    feed.left.remove_prefix(count);
    return static_cast<int>(count);
  }
  static void skip(void* user, int count) {
    std::string_view& left = static_cast<Feed*>(user)->left;
    left.remove_prefix(std::min<size_t>(count, left.size()));
  }
  static int atEnd(void* user) { return static_cast<Feed*>(user)->padding == 0 ? 1 : 0; }
};

template <class T>
std::vector<T> reoriented(const std::vector<T>& from, int width, int height, int orientation) {
  if (from.empty()) return {};
  const bool swapped = orientation >= 5;
  const bool flipX = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool flipY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  const int columns = swapped ? height : width;
  const int rows = swapped ? width : height;
  std::vector<T> to(from.size());
  // EXIF counts rows from the top.
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < columns; ++x) {
      const int across = swapped ? y : x;
      const int down = swapped ? x : y;
      const size_t source =
          static_cast<size_t>(flipY ? down : height - 1 - down) * width + (flipX ? width - 1 - across : across);
      std::copy_n(&from[source * 4], 4, &to[(static_cast<size_t>(rows - 1 - y) * columns + x) * 4]);
    }
  }
  return to;
}

}  // namespace

Image oriented(Image image, int orientation) {
  if (orientation == 1) return image;
  image.bytes = reoriented(image.bytes, image.width, image.height, orientation);
  image.floats = reoriented(image.floats, image.width, image.height, orientation);
  if (orientation >= 5) std::swap(image.width, image.height);
  return image;
}

Image decodeImage(std::string_view bytes, const std::string& path, bool upright) {
  const auto refuse = [&](const std::string& problem) {
    throw InputError({}, "image", concat(quote(path), " ", problem));
  };
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const int size = static_cast<int>(bytes.size());
  Image image;
  if (stbi_info_from_memory(data, size, &image.width, &image.height, nullptr) == 0)
    refuse("is not a PNG, JPEG or HDR image that can be read");
  if (std::min(image.width, image.height) < 1 || std::max(image.width, image.height) > maxImageSide ||
      image.pixels() > maxImagePixels) {
    refuse(concat("is ", std::to_string(image.width), " by ", std::to_string(image.height), " pixels; the limits are ",
                  std::to_string(maxImageSide), " a side and 64 megapixels"));
  }

  const auto load = [&](auto decode, auto& into) {
    const stbi_io_callbacks callbacks{Feed::read, Feed::skip, Feed::atEnd};
    Feed feed{bytes};
    int channels = 0;
    auto* pixels = decode(&callbacks, &feed, &image.width, &image.height, &channels, 4);
    const std::unique_ptr<void, void (*)(void*)> owner(pixels, stbi_image_free);
    if (feed.cutOff) refuse("is cut off: the file ends before the image does");
    if (pixels == nullptr) refuse(concat("is damaged (", stbi_failure_reason(), ")"));
    into.assign(pixels, pixels + image.pixels() * 4);
  };
  stbi_set_flip_vertically_on_load(1);
  if (stbi_is_hdr_from_memory(data, size) != 0) {
    image.depth = Image::Depth::Radiance;
    load(stbi_loadf_from_callbacks, image.floats);
  } else if (stbi_is_16_bit_from_memory(data, size) != 0) {
    image.depth = Image::Depth::Bits16;
    load(stbi_load_16_from_callbacks, image.floats);
    for (float& value : image.floats) value /= 65535;
  } else {
    load(stbi_load_from_callbacks, image.bytes);
  }
  return oriented(std::move(image), upright ? exifOrientation(bytes) : 1);
}

bool namesImageFile(std::string_view path) { return listed(".png .jpg .jpeg .hdr", extensionOf(path)); }

}  // namespace sepia

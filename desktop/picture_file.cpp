#include "desktop/picture_file.hpp"

#include <fmt/format.h>

#include <bit>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

namespace sepia::desktop {
namespace {

template <class T>
std::vector<T> withoutAlpha(const std::vector<T>& rgba) {
  std::vector<T> rgb(rgba.size() / 4 * 3);
  for (size_t i = 0; i < rgb.size(); ++i) rgb[i] = rgba[i / 3 * 4 + i % 3];
  return rgb;
}

void writePng(const Image& image, std::ofstream& out) {
  stbi_flip_vertically_on_write(1);
  const auto append = [](void* stream, void* bytes, int size) {
    static_cast<std::ofstream*>(stream)->write(static_cast<char*>(bytes), size);
  };
  if (stbi_write_png_to_func(append, &out, image.width, image.height, 3, withoutAlpha(image.bytes).data(), 0) == 0)
    out.setstate(std::ios::failbit);
}

/// Its rows run upwards, as ours do, and the sign of its scale gives the byte order.
void writePfm(const Image& image, std::ofstream& out) {
  const std::vector<float> rgb = withoutAlpha(image.floats);
  out << fmt::format("PF\n{} {}\n{}\n", image.width, image.height,
                     std::endian::native == std::endian::little ? "-1.0" : "1.0");
  out.write(reinterpret_cast<const char*>(rgb.data()), static_cast<std::streamsize>(rgb.size() * sizeof(float)));
}

}  // namespace

void savePicture(const Image& image, const std::string& path) {
  const std::string partial = path + ".part";
  std::ofstream out(partial, std::ios::binary);
  if (out) image.floats.empty() ? writePng(image, out) : writePfm(image, out);
  out.close();
  std::error_code error(out ? 0 : errno, std::generic_category());
  if (out) std::filesystem::rename(partial, path, error);
  if (out && !error) return;
  const std::string reason = error.message();
  std::filesystem::remove(partial, error);
  throw std::runtime_error(fmt::format("cannot write '{}': {}", path, reason));
}

}  // namespace sepia::desktop

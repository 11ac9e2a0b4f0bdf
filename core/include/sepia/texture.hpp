#pragma once

#include <memory>
#include <sepia/basics.hpp>

namespace sepia {

/// Rgbm holds light of up to 8 in an 8-bit image: rgb * a * 8.
enum class ColorSpace { Srgb, Linear, Rgbm };
enum class Wrap { Repeat, Clamp, Mirror };
enum class Filter { Linear, Nearest };
enum class Compression { None, Bc1, Dxt5nm, Bc5, Eac };
/// How one image holds all directions.
enum class Projection { Panorama, MirrorBall, Fisheye, Cross };
enum class Convolution { None, Irradiance, Ggx };

/// A plain sky. With no horizon colour, the two halves meet in a sharp line.
struct Gradient {
  vec3 sky{1};
  vec3 ground{0};
  std::optional<vec3> horizon{};

  bool operator==(const Gradient&) const = default;
};

/// An image made in code: red, green, blue and alpha for each pixel, from the bottom row up. It never changes, and its
/// copies share it. Throws std::invalid_argument if the size is wrong.
class Pixels {
 public:
  Pixels(int width, int height, std::vector<uint8_t> rgba);
  /// Linear light, which the device keeps as half floats.
  Pixels(int width, int height, std::vector<float> rgba);

  bool operator==(const Pixels&) const = default;

 private:
  friend struct PixelsAccess;
  struct State;
  std::shared_ptr<const State> state_;
};

struct Texture {
  std::string file{};                ///< PNG, JPEG or HDR.
  std::vector<std::string> files{};  ///< Instead: a cube's faces (+X -X +Y -Y +Z -Z), or an array's or volume's layers.
  std::string target{};              ///< Or the name of a Target.
  std::optional<Pixels> pixels{};    ///< Or an image made in code.
  ColorSpace colorSpace = ColorSpace::Srgb;
  Wrap wrap = Wrap::Repeat;
  std::optional<Wrap> wrapV{};  ///< If V differs from U.
  Filter filter = Filter::Linear;
  std::optional<bool> mipmaps{};  ///< On, unless the filter is Nearest.
  bool upright = true;            ///< Turns a photo as its EXIF tag says.
  bool flipGreen = false;         ///< For a normal map that was baked green-down.
  Compression compression = Compression::None;

  // For a samplerCube:
  std::optional<Gradient> gradient{};  ///< Instead of an image.
  Projection projection = Projection::Panorama;
  float fov = 180;  ///< A fisheye's. Two `files` are its front and its back.
  Convolution convolution = Convolution::None;

  bool operator==(const Texture&) const = default;
};

/// By sampler name, or by unit: "0", "1".
using Textures = std::map<std::string, Texture>;

}  // namespace sepia

#include "core/scene/baker.hpp"

#include <algorithm>
#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "core/assets/ray_caster.hpp"
#include "core/assets/shelves.hpp"

namespace sepia {
namespace {

/// A lightmap's worth of colours. One whose w is 0 is not known.
using Layer = std::vector<vec4>;

struct Face {
  RayCaster::Triangle corners;
  std::array<vec3, 3> normals;
  std::array<vec2, 3> places;  ///< In the atlas, in texels.
};

struct Texel {
  size_t index;
  vec3 normal;
  std::array<vec3, 4> points;  ///< Spread over it, to soften shadows' edges.

  
};

template <class Vector>
Vector blended(const std::array<Vector, 3>& corners, vec2 weights) {
  return corners[0] + (corners[1] - corners[0]) * weights.x + (corners[2] - corners[0]) * weights.y;
}

/// The same as <sepia/lights.glsl> gives.
float strengthAt(const Light& light, vec3 point) {
  if (light.type == LightType::Directional) return light.intensity;
  const vec3 ray = point - light.position;
  const float reach = std::max(glm::length(ray), 1e-6F);
  const float window = light.range > 0 ? std::max(1 - std::pow(reach / light.range, 4.0F), 0.0F) : 1;
  const float strength =
      light.intensity * window * window / std::max(glm::dot(light.attenuation, vec3(1, reach, reach * reach)), 1e-6F);
  if (light.type != LightType::Spot) return strength;
  const float along = glm::dot(ray / reach, unitOrZero(light.direction));
  return along < std::cos(glm::radians(light.angle)) ? 0 : strength * std::pow(std::max(along, 1e-6F), light.exponent);
}

class Baker {
 public:
  Baker(const BakePose& pose, const Atlas& atlas, BakeInputs inputs)
      : pose_(pose), atlas_(atlas), inputs_(std::move(inputs)), caster_(gatherFaces()) {
    std::vector<bool> taken(inputs_.albedo.pixels());
    for (const Face& face : faces_) cover(face, taken);
  }

  Image bake() {
    Layer direct = blank();
    Layer indirect = blank();
    traceRays(indirect);
    const Layer sky = indirect;
    for (const Texel& texel : texels_) direct[texel.index] = vec4(directLight(texel), 1) * sky[texel.index].w;
    for (int bounce = 0; bounce < pose_.settings.bounces; ++bounce) indirect = bounced(direct, indirect, sky);
    smooth(indirect);
    for (size_t i = 0; i < direct.size(); ++i) direct[i] += vec4(vec3(indirect[i]), 0);
    spread(direct);
    Image image{atlas_.size.x, atlas_.size.y, Image::Depth::Radiance};
    image.floats.assign(&direct[0].x, &direct[0].x + direct.size() * 4);
    return image;
  }

 private:
  Layer blank() const { return {inputs_.albedo.pixels(), vec4(0)}; }

  std::vector<RayCaster::Triangle> gatherFaces() {
    std::vector<RayCaster::Triangle> triangles;
    for (size_t object = 0; object < pose_.objects.size(); ++object) {
      const vec4 square = atlas_.squares[object];
      for (ModelPart& part : inputs_.models[object].parts) {
        Geometry& geometry = part.geometry;
        if (geometry.primitive != Primitive::Triangles || geometry.uvs[1].empty()) continue;
        geometry.transform(pose_.objects[object].matrix);
        lift_ = std::max(lift_, 2e-4F * glm::length(geometry.bounds.extent + glm::abs(geometry.bounds.centre)));
        for (size_t i = 0; i < geometry.indices.size(); ++i) {
          if (i % 3 == 0) faces_.emplace_back();
          const uint32_t vertex = geometry.indices[i];
          faces_.back().corners[i % 3] = geometry.positions[vertex];
          faces_.back().normals[i % 3] = geometry.normals[vertex];
          const vec2 uv = glm::clamp(geometry.uvs[1][vertex], 0.0F, 1.0F);
          faces_.back().places[i % 3] = vec2(square) + (std::isnan(uv.x + uv.y) ? vec2(0) : uv) * square.z;
          if (i % 3 == 2) triangles.push_back(faces_.back().corners);
        }
      }
    }
    return triangles;
  }

  /// Adds the texels whose centres the face holds.
  void cover(const Face& face, std::vector<bool>& taken) {
    const auto& places = face.places;
    const glm::mat2 toWeights = glm::inverse(glm::mat2(places[1] - places[0], places[2] - places[0]));
    const glm::ivec2 low = glm::min(places[0], glm::min(places[1], places[2]));
    const glm::ivec2 high = glm::max(places[0], glm::max(places[1], places[2]));
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const vec2 weights = toWeights * (vec2(x, y) + 0.5F - places[0]);
        const size_t index = static_cast<size_t>(y) * atlas_.size.x + x;
        if (!(weights.x >= -1e-4F && weights.y >= -1e-4F && weights.x + weights.y <= 1.0001F) || taken[index]) continue;
        taken[index] = true;
        Texel& texel = texels_.emplace_back(Texel{index, unitOrZero(blended(face.normals, weights)), {}});
        vec2 offset(0.375F, 0.125F);
        for (vec3& point : texel.points) {
          const vec2 moved = glm::max(weights + toWeights * (offset = {-offset.y, offset.x}), 0.0F);
          point = blended(face.corners, moved / std::max(moved.x + moved.y, 1.0F)) + texel.normal * lift_;
        }
      }
    }
  }

  vec3 directLight(const Texel& texel) const {
    vec3 sum(0);
    for (const Light& light : pose_.lights) {
      if (light.type == LightType::Ambient) continue;
      const bool far = light.type == LightType::Directional;
      for (const vec3 point : texel.points) {
        const vec3 ray = far ? -light.direction : light.position - point;
        const float facing = glm::dot(texel.normal, unitOrZero(ray));
        if (facing > 0 && caster_.cast(point, ray, far ? INFINITY : 1).triangle < 0)
          sum += diffuseOf(light) * (facing * strengthAt(light, point) / 4);
      }
    }
    return sum;
  }

  /// Notes the texel that each ray meets, once for all bounces, and fills in what the rays that meet none bring.
  void traceRays(Layer& sky) {
    const int count = pose_.settings.samples;
    for (const Texel& texel : texels_) {
      const glm::mat3 frame = frameAround(texel.normal);
      const int turn = static_cast<int>(texel.index * 2654435761U % 1024);
      vec3 sum(0);
      int backs = 0;
      for (int i = 0; i < count; ++i) {
        const vec3 ray = frame * spiralPoint(i + turn, std::sqrt((static_cast<float>(i) + 0.5F) / static_cast<float>(count)));
        const RayCaster::Hit hit = caster_.cast(texel.points[i % 4], ray, INFINITY);
        const glm::ivec2 place = hit.triangle < 0 ? vec2(0) : blended(faces_[hit.triangle].places, hit.weights);
        seen_.push_back(hit.triangle < 0 || !hit.front ? -1 : place.y * atlas_.size.x + place.x);
        if (hit.triangle < 0) sum += glm::max(inputs_.sky.radiance(ray), 0.0F) / static_cast<float>(count);
        backs += hit.front ? 0 : 1;
      }
      // A texel that sees mostly backs is inside something. Its darkness would creep out from under that.
      if (backs * 2 <= count) sky[texel.index] = {sum, 1};
    }
  }

  Layer bounced(const Layer& direct, const Layer& indirect, const Layer& sky) const {
    Layer leaving = blank();
    for (size_t i = 0; i < leaving.size(); ++i) {
      if (sky[i].w == 0 || inputs_.albedo.floats[i * 4 + 3] == 0) continue;
      const vec3 reflected = glm::make_vec3(&inputs_.albedo.floats[i * 4]) * vec3(direct[i] + indirect[i]);
      leaving[i] = {reflected + glm::make_vec3(&inputs_.emission.floats[i * 4]), 1};
    }
    spread(leaving);
    Layer next = sky;
    const size_t count = pose_.settings.samples;
    for (size_t ray = 0; ray < seen_.size(); ++ray) {
      vec4& sum = next[texels_[ray / count].index];
      if (seen_[ray] >= 0) sum += vec4(vec3(leaving[seen_[ray]]) * (sum.w / static_cast<float>(count)), 0);
    }
    return next;
  }

  /// The mean of the known texels round one, within its object's square.
  vec4 meanAround(const Layer& layer, glm::ivec2 at, glm::ivec4 square) const {
    const glm::ivec2 low = glm::max(at - 1, glm::ivec2(square) - 1);
    const glm::ivec2 high = glm::min(at + 1, glm::ivec2(square) + square.z);
    vec4 sum(0);
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) sum += layer[static_cast<size_t>(y) * atlas_.size.x + x];
    }
    return sum.w > 0 ? sum / sum.w : vec4(0);
  }

  /// Replaces either the known texels or the unknown ones by the mean round them.
  void average(Layer& layer, bool known) const {
    const Layer before = layer;
    for (const glm::ivec4 square : atlas_.squares) {
      for (int y = square.y - 1; y <= square.y + square.z; ++y) {
        for (int x = square.x - 1; x <= square.x + square.z; ++x) {
          vec4& texel = layer[static_cast<size_t>(y) * atlas_.size.x + x];
          if ((texel.w > 0) == known) texel = meanAround(before, {x, y}, square);
        }
      }
    }
  }

  void smooth(Layer& layer) const { average(layer, true); }

  /// Carries colours past the edges of charts, where filtering reads too.
  void spread(Layer& layer) const {
    for (int step = 0; step < 4; ++step) average(layer, false);
  }

  const BakePose& pose_;
  const Atlas& atlas_;
  BakeInputs inputs_;
  std::vector<Face> faces_;
  float lift_ = 0;  ///< How far above a surface its rays start, so as not to meet it.
  RayCaster caster_;
  std::vector<Texel> texels_;
  std::vector<int> seen_;  ///< By texel and then by ray; -1 for none.
};

}  // namespace

Atlas::Atlas(const BakePose& pose) {
  std::vector<vec2> sizes;
  sizes.reserve(pose.objects.size());
  for (const BakePose::Placed& placed : pose.objects) sizes.emplace_back(placed.side + 2);
  const Packing packing = packOnShelves(sizes);
  size = packing.size;
  for (size_t i = 0; i < sizes.size(); ++i) squares.emplace_back(packing.corners[i] + 1.0F, sizes[i] - 2.0F);
}

Image bakeLightmap(const BakePose& pose, const Atlas& atlas, BakeInputs inputs) {
  return Baker(pose, atlas, std::move(inputs)).bake();
}

}  // namespace sepia

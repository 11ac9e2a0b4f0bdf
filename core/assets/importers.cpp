#include "core/assets/gltf.hpp"
#include "core/assets/obj.hpp"

namespace sepia {

Importers allImporters() { return {{".obj", readObj}, {".gltf", readGltf}, {".glb", readGltf}}; }

}  // namespace sepia

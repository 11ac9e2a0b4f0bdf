#pragma once

// Every key of the scene format, as a property. docs/scene-files.md describes them.

#include "core/scene/keys.hpp"
#include "core/scene/property.hpp"
#include "core/scene/world.hpp"

namespace sepia {

/// What a whole path names; a name on its own is a uniform, wherever it is declared. Throws InputError at `where`.
Property findProperty(World& world, std::string_view path, const Location& where);
void apply(World& world, const Setting& setting);

/// The rest of a path, once `section` has dealt with its own keys: `.x` or `[1]` picks one number.
Property finishPath(Keys& keys, const Property& section);

/// The sections, for a reader that already holds the entry.
Property outputProperty(Keys& keys, World& world);
Property cameraProperty(Keys& keys, CameraEntry& entry);
Property projectorProperty(Keys& keys, World& world);
Property lightProperty(Keys& keys, Light& light);
Property meshProperty(Keys& keys, World& world, MeshEntry& entry);
Property objectProperty(Keys& keys, World& world, int index);
Property materialProperty(Keys& keys, World& world, MaterialEntry& entry);
Property keywordsProperty(Keys& keys, World& world, std::vector<std::string>& keywords, Location& chosenAt);
Property inputProperty(Keys& keys, World& world, Inputs& inputs);
Property textureProperty(Keys& keys, World& world, Inputs& inputs, const std::string& name);

/// Marks the world's draw lists as outdated whenever the property changes.
Property structural(World& world, Property property);

/// The index of the object that a value names. Throws through `refuseValue`.
int requireObject(const World& world, const std::string& name);

}  // namespace sepia

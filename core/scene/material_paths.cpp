#include "core/scene/paths.hpp"
#include "essl/naming.hpp"
#include "essl/text.hpp"

namespace sepia {
namespace {

/// A word that stands for a whole value. One that no word stands for reads as an empty word.
template <class T>
Property presetAt(T& field, const std::vector<std::string>& words, const std::vector<T>& presets) {
  return {Property::Kind::Word,
          [&field, words, presets](Value& out) {
            const auto index = static_cast<size_t>(std::ranges::find(presets, field) - presets.begin());
            out = {.text = index < words.size() ? words[index] : ""};
          },
          [&field, words, presets](const Value& value, const Origin&) { field = presets[requireChoice(value, words)]; },
          words};
}

Property blendProperty(Keys& keys, Blend& state) {
  if (keys.done()) {
    return presetAt(state, {"off", "alpha", "premultiplied", "add", "multiply"},
                    {blend::off, blend::alpha, blend::premultiplied, blend::add, blend::multiply});
  }
  std::vector<std::string> factors{"zero",
                                   "one",
                                   "source-color",
                                   "one-minus-source-color",
                                   "source-alpha",
                                   "one-minus-source-alpha",
                                   "destination-color",
                                   "one-minus-destination-color",
                                   "destination-alpha",
                                   "one-minus-destination-alpha"};
  if (keys.take("destination")) return choiceAt(state.destination, factors);
  factors.emplace_back("source-alpha-saturate");
  if (keys.take("source")) return choiceAt(state.source, factors);
  if (keys.take("operation")) return choiceAt(state.operation, {"add", "subtract", "reverse-subtract", "min", "max"});
  keys.refuse();
}

Property queueAt(int& queue) {
  Property number = wholeAt(queue, -1000000, 1000000);
  const Property named = presetAt(queue, {"background", "geometry", "alpha-test", "transparent", "overlay"},
                                  {1000, 2000, 2450, 3000, 4000});
  number.write = [whole = number.write, word = named.write](const Value& value, const Origin& origin) {
    (value.isWord() ? word : whole)(value, origin);
  };
  return number;
}

Property depthTestAt(DepthTest& test) {
  Property property = choiceAt(
      test, {"never", "less", "equal", "less-equal", "greater", "not-equal", "greater-equal", "always", "off"});
  property.write = [write = property.write](const Value& value, const Origin& origin) {
    write(value.text == "true"    ? Value{.text = "less-equal"}
          : value.text == "false" ? Value{.text = "off"}
                                  : value,
          origin);
  };
  return property;
}

/// `false` leaves the macro undefined, so that #ifdef does what the file seems to say.
Property defineProperty(Keys& keys, std::map<std::string, std::string>& defines) {
  if (keys.done()) keys.refuse("macro name");
  const std::string name(keys.takeRest());
  const auto read = [&defines, name](Value& out) {
    const auto found = defines.find(name);
    out = found == defines.end() ? Value::of(false) : parseValue(found->second);
  };
  return {Property::Kind::Numbers, read, [&defines, name](const Value& value, const Origin&) {
            if (value.numbers.size() > 1) refuseValue("needs one number, true, false or some text");
            if (value.text == "false") {
              defines.erase(name);
            } else if (value.text.empty() && !value.isWord()) {
              defines[name] = std::to_string(std::lround(value.numbers[0]));
            } else {
              defines[name] = value.text == "true" ? "1" : value.text;
            }
          }};
}

Property attributeProperty(Keys& keys, std::map<std::string, Stream>& attributes) {
  for (const std::string_view name : essl::attributeNames().subspan(essl::firstColorLocation)) {
    if (keys.take(name)) return choiceAt(attributes[std::string(name)], {"tangent", "bitangent"});
  }
  keys.refuse("attribute");
}

Property shaderAt(World& world, std::string& file, Location& namedAt) {
  return structural(world, textAt(file)).then([&namedAt](const Origin& origin) { namedAt = origin.where; });
}

Property textureField(Keys& keys, Texture& texture) {
  const std::vector<std::string> wraps{"repeat", "clamp", "mirror"};
  if (keys.done() || keys.take("file")) return textAt(texture.file);
  if (keys.take("files")) {
    Keys ahead = keys;
    if (ahead.takeIndex().value_or(SIZE_MAX) > texture.files.size()) keys.refuse("list index");
    const size_t index = *keys.takeIndex();
    if (index == texture.files.size()) texture.files.emplace_back();
    return textAt(texture.files[index]);
  }
  if (keys.take("color_space")) return choiceAt(texture.colorSpace, {"srgb", "linear"});
  if (keys.take("wrap")) return choiceAt(texture.wrap, wraps);
  if (keys.take("wrap_v"))
    return optionalAt(
        texture.wrapV, [&texture] { return texture.wrapV.value_or(texture.wrap); },
        [wraps](Wrap& now) { return choiceAt(now, wraps); });
  if (keys.take("filter")) return choiceAt(texture.filter, {"linear", "nearest"});
  if (keys.take("mipmaps"))
    return optionalAt(
        texture.mipmaps, [&texture] { return hasMipmaps(texture); }, &switchAt);
  if (keys.take("upright")) return switchAt(texture.upright);
  keys.refuse();
}

/// Numbers, or the file of a texture: which one is only known from the value.
Property plainInput(World& world, Inputs& inputs, const std::string& name) {
  const auto read = [&inputs, name](Value& out) {
    const auto numbers = inputs.uniforms.find(name);
    const auto texture = inputs.textures.find(name);
    numbers == inputs.uniforms.end() ? out.numbers.clear() : void(out.numbers = numbers->second);
    out.text = texture == inputs.textures.end() ? "" : texture->second.file;
  };
  return {Property::Kind::Numbers, read, [&world, &inputs, name](const Value& value, const Origin& origin) {
            if (value.isWord()) {
              Texture texture = inputs.textures.contains(name) ? inputs.textures[name] : Texture{};
              textAt(texture.file).write(value, origin);
              inputs.textures[name] = texture;
              inputs.uniforms.erase(name);
            } else {
              requireNumbers(value, {value.numbers.size()});
              if (!inputs.set(name, value.numbers)) return;
              inputs.textures.erase(name);
            }
            inputs.origins[name] = origin;
            world.restructure();
          }};
}

}  // namespace

Property textureProperty(Keys& keys, World& world, Inputs& inputs, const std::string& name) {
  return structural(world, textureField(keys, inputs.textures[name])).then([&inputs, name](const Origin& origin) {
    inputs.origins.try_emplace(name, origin);
  });
}

Property keywordsProperty(Keys& keys, World& world, std::vector<std::string>& keywords, Location& chosenAt) {
  Keys ahead = keys;
  if (ahead.takeIndex().value_or(0) > keywords.size()) keys.refuse("list index");
  const std::optional<size_t> index = keys.takeIndex();
  const auto read = [&keywords, index](Value& out) {
    out = {.text = !index ? join(keywords, " ") : *index < keywords.size() ? keywords[*index] : "_"};
  };
  // The whole list is also one text, with spaces or commas between its words.
  const auto write = [&keywords, index](const Value& value, const Origin&) {
    if (!value.isWord()) refuseValue("needs names in quotes");
    std::string words = value.text;
    std::ranges::replace(words, ',', ' ');
    keywords.resize(index ? std::max(keywords.size(), *index + 1) : 0, "_");
    for (const std::string_view word : split(words, ' ')) {
      if (!word.empty()) (index ? keywords[*index] : keywords.emplace_back()) = word;
    }
  };
  return structural(world, {Property::Kind::Word, read, write}).then([&chosenAt](const Origin& origin) {
    chosenAt = origin.where;
  });
}

Property inputProperty(Keys& keys, World& world, Inputs& inputs) {
  if (keys.done()) keys.refuse("uniform name");
  // What follows the last dot is a struct's member, unless what precedes it is known to be a texture or a vector.
  const std::string_view path = keys.rest();
  if (const size_t dot = path.rfind('.'); dot != std::string_view::npos) {
    const std::string owner(path.substr(0, dot));
    const std::string_view last = path.substr(dot + 1);
    if (inputs.textures.contains(owner) || last == "file" || last.starts_with("files[")) {
      keys.take(owner);
      return textureProperty(keys, world, inputs, owner);
    }
    if (inputs.uniforms.contains(owner) && keys.take(owner)) return plainInput(world, inputs, owner);
  }
  return plainInput(world, inputs, std::string(keys.takeRest()));
}

Property materialProperty(Keys& keys, World& world, MaterialEntry& entry) {
  Material& material = entry.material;
  if (keys.take("vertex")) return shaderAt(world, material.vertex, entry.vertexAt);
  if (keys.take("fragment")) return shaderAt(world, material.fragment, entry.fragmentAt);
  if (keys.take("emissive")) return colourAt(material.emissive);
  if (keys.take("ambient")) return colourAt(material.ambient);
  if (keys.take("diffuse")) return colourAt(material.diffuse);
  if (keys.take("specular")) return colourAt(material.specular);
  if (keys.take("shininess")) return numberAt(material.shininess);
  if (keys.take("cull")) return choiceAt(material.cull, {"back", "front", "none"});
  if (keys.take("blend")) return structural(world, blendProperty(keys, material.blend));
  if (keys.take("queue"))
    return structural(world, optionalAt(
                                 material.queue, [&material] { return queueOf(material); }, &queueAt));
  if (keys.take("depth_test")) return structural(world, depthTestAt(material.depthTest));
  if (keys.take("depth_write"))
    return structural(world, optionalAt(
                                 material.depthWrite, [&material] { return writesDepth(material); }, &switchAt));
  if (keys.take("defines")) return structural(world, defineProperty(keys, material.defines));
  if (keys.take("keywords")) return keywordsProperty(keys, world, material.keywords, entry.keywordsAt);
  if (keys.take("uniforms")) return inputProperty(keys, world, entry.inputs);
  if (keys.take("attributes")) {
    world.restructure();
    return structural(world, attributeProperty(keys, material.attributes));
  }
  if (keys.take("textures")) {
    const std::optional<size_t> unit = keys.takeIndex();
    if (!unit) keys.refuse("list index");
    return textureProperty(keys, world, entry.inputs, std::to_string(*unit));
  }
  keys.refuse();
}

}  // namespace sepia

#include "essl/constant_supply.hpp"

#include <algorithm>
#include <bit>

#include "essl/text.hpp"

namespace sepia::essl {
namespace {

bool needsInverse(const ConstantUses& uses) {
  return uses.lightFields.contains(LightField::ModelPosition) ||
         uses.lightFields.contains(LightField::ModelDirection) ||
         std::ranges::any_of(uses.values, [](const Constant* one) {
           return one->dependsOnW() && (one->inverted || one->inModelSpace);
         });
}

/// Writes one stage's share. Everything is declared on first need, so a stage pays only for what it reads.
class Supplier {
 public:
  Supplier(const SyntaxTree& tree, const Variant& variant, int lightSlots, Edits& edits, Translation& translation)
      : tree_(tree), variant_(variant), lightSlots_(lightSlots), edits_(edits), translation_(translation) {}

  void supply(const ConstantUses& uses) {
    const std::vector<const Constant*>& recorded = translation_.record.values;
    for (const Constant* constant : uses.values) {
      if (variant_.batched && constant->dependsOnW()) {
        define(concat("highp ", constant->isMatrix() ? "mat4" : "vec4"), "se_" + constant->name, derive(*constant));
      } else if (const auto at = std::ranges::find(recorded, constant); at != recorded.end()) {
        define("highp vec4", "se_" + constant->name,
               texel(translation_.record.firstValue + static_cast<int>(at - recorded.begin())));
      } else if (constant->quantity == Quantity::LightCount) {
        declare("highp float se_lightsUpTo(highp float n) { return min(" + input(*constant) + ".x, n); }\n");
      } else {
        input(*constant);
      }
    }
    for (const LightField field : uses.lightFields) lightFunction(field);
    int offset = translation_.record.ownUniforms;
    for (const Uniform* uniform : ownUniforms) {
      ownUniform(*uniform, offset);
      offset += uniform->type->columns;
    }
  }

  /// Finds the instance's record, and hands its address to the pixel stage if that reads the table too.
  void locateRecord(bool shared) {
    edits_.header = concat("uniform highp sampler2D ", objectTableName, ";\n",
                           "highp vec4 se_fetch(highp int i) { return texelFetch(", objectTableName, ", ivec2(i & ",
                           std::to_string(objectTableWidth - 1), ", i >> ",
                           std::to_string(std::countr_zero(unsigned{objectTableWidth})), "), 0); }\n",
                           !shared                        ? ""
                           : tree_.stage == Stage::Vertex ? "flat out "
                                                          : "flat in ",
                           "highp int se_Record;\n", edits_.header);
    if (tree_.stage == Stage::Pixel) return;
    declare(concat("uniform highp int ", firstInstanceName, ";\n"));
    load_.insert(0, concat("highp int n = ", firstInstanceName,
                           " + gl_InstanceID;\nse_Record = int(se_fetch(n >> 2)[n & 3]);\n"));
    // Drawn one by one, every object is instance 0.
    for (const NodeId use : tree_.usesOfBuiltin("gl_InstanceID"))
      edits_.spellings[tree_.nodes[use].token] = "se_FirstInstance";
    declare("highp int se_FirstInstance = 0;\n");
  }

  void finish() {
    if (load_.empty()) return;
    edits_.header += "void se_load() {\n" + load_ + "}\n";
    edits_.prologue.insert(edits_.prologue.begin(), [](Writer& out) { out << "se_load();\n"; });
  }

  bool readsTable() const { return readsTable_; }

  std::vector<const Uniform*> ownUniforms;

 private:
  bool declare(const std::string& declaration) {
    const bool added = declared_.insert(declaration).second;
    if (added) edits_.header += declaration;
    return added;
  }

  std::string define(const std::string& type, const std::string& name, const std::string& value) {
    if (declare(concat(type, " ", name, ";\n"))) load_ += concat(name, " = ", value, ";\n");
    return name;
  }

  std::string input(const Constant& constant) {
    const bool light = constant.quantity == Quantity::Light;
    std::string name = light ? concat("se_Lights", toString(constant.field)) : "se_" + constant.name;
    const std::string_view type = constant.sampler != nullptr ? constant.sampler->name
                                  : constant.isMatrix()       ? "mat4"
                                                              : "vec4";
    declare(concat("uniform highp ", type, " ", name, light ? "[" + std::to_string(lightSlots_) + "]" : "", ";\n"));
    if (std::ranges::count(translation_.inputs, &constant, &Input::constant) == 0) {
      translation_.inputs.push_back({&constant, name, light ? lightSlots_ : 1});
    }
    return name;
  }

  std::string input(const std::string& name) { return input(*findConstant(name)); }

  std::string texel(int offset) {
    readsTable_ = true;
    return "se_fetch(se_Record + " + std::to_string(offset) + ")";
  }

  std::string world() {
    return define("highp mat4", "se_W",
                  concat("transpose(mat4(", texel(0), ", ", texel(1), ", ", texel(2), ", vec4(0.0, 0.0, 0.0, 1.0)))"));
  }

  std::string inverse() {
    const int at = translation_.record.inverse;
    // A singular W is stored as zeros, and its corner has to follow.
    declare(
        "highp mat4 se_rows(highp vec4 x, highp vec4 y, highp vec4 z) { return transpose(mat4(x, y, z, vec4(0.0, 0.0, "
        "0.0, x != vec4(0.0)))); }\n");
    return define("highp mat4", "se_WI", concat("se_rows(", texel(at), ", ", texel(at + 1), ", ", texel(at + 2), ")"));
  }

  std::string modelDirection(const std::string& direction) {
    declare(
        "highp vec4 se_unit(highp vec3 v) { highp float n = dot(v, v); return vec4(n > 0.0 ? v * inversesqrt(n) : v, "
        "0.0); }\n");
    return concat("se_unit(mat3(", inverse(), ") * ", direction, ".xyz)");
  }

  std::string derive(const Constant& constant) {
    if (constant.quantity == Quantity::ProjectorMatrix) return concat(input(worldToProjector()), " * ", world());
    if (constant.quantity == Quantity::Eye) {
      std::string name = constant.name;
      const std::string inWorld = input(name.replace(name.find("Model"), 5, "World"));
      return constant.axis == Axis::Position ? concat(inverse(), " * ", inWorld) : modelDirection(inWorld);
    }
    std::string product = constant.inverted ? inverse() : world();
    if (constant.quantity != Quantity::W) {
      const std::string rest = constant.quantity == Quantity::WV ? "VMatrix" : "VPMatrix";
      product = constant.inverted ? concat(product, " * ", input(rest + "I")) : concat(input(rest), " * ", product);
    }
    return constant.transposed ? "transpose(" + product + ")" : product;
  }

  std::string lightFunction(LightField field) {
    const Constant& constant = *findLightConstant(0, toString(field));
    const bool derived = variant_.batched && constant.inModelSpace;
    std::string value;
    if (derived && field == LightField::ModelDirection) {
      value = modelDirection(lightFunction(LightField::WorldDirection) + "(i)");
    } else if (derived) {
      // An empty slot stays at the origin, whatever W is.
      const std::string inWorld = lightFunction(LightField::WorldPosition) + "(i)";
      value = concat("float(i) < ", input("LightCount"), ".x ? vec4((", inverse(), " * vec4(", inWorld,
                     ".xyz, 1.0)).xyz, ", inWorld, ".w) : ", inWorld);
    } else if (variant_.lightLists) {
      readsTable_ = true;
      value = concat("se_fetch(int(se_fetch(se_Record + ", std::to_string(translation_.record.lights),
                     " + (i >> 2))[i & 3]) + ", std::to_string(static_cast<int>(field)), ")");
    } else {
      value = input(constant) + "[i]";
    }
    std::string name = concat("se_light", toString(field));
    declare(concat("highp vec4 ", name, "(highp int i) { return ", value, "; }\n"));
    return name;
  }

  void ownUniform(const Uniform& uniform, int offset) {
    const Symbol* symbol = tree_.findGlobal(uniform.name);
    if (symbol == nullptr || symbol->qualifiers.storage != Storage::Uniform || symbol->uses.empty()) return;
    const BasicType& type = *uniform.type;
    std::vector<std::string> columns;
    columns.reserve(type.columns);
    for (int i = 0; i < type.columns; ++i)
      columns.push_back(narrowed(texel(offset + i), *numericType(Scalar::Float, type.rows)));
    const std::string name =
        define(concat(toString(uniform.precision), " ", type.name), "se_own" + std::to_string(offset),
               concat(type.name, "(", join(columns, ", "), ")"));
    for (const NodeId use : symbol->uses) edits_.spellings[tree_.nodes[use].token] = name;
  }

  const SyntaxTree& tree_;
  const Variant& variant_;
  int lightSlots_;
  Edits& edits_;
  Translation& translation_;
  std::set<std::string> declared_;
  std::string load_;
  bool readsTable_ = false;
};

}  // namespace

void supplyConstants(const ShaderPair& pair, const Variant& variant, Edits& vertex, Edits& pixel,
                     Translation& translation) {
  ConstantUses inVertex = redirectConstants(pair.vertex, pair.pixel, vertex);
  if (variant.purpose == Purpose::Normals) inVertex.values.insert(findConstant("WMatrixIT"));
  const ConstantUses inPixel = redirectConstants(pair.pixel, pair.vertex, pixel);
  const int lightSlots = std::max(inVertex.lightSlots, inPixel.lightSlots);
  Supplier first(pair.vertex, variant, lightSlots, vertex, translation);
  Supplier second(pair.pixel, variant, lightSlots, pixel, translation);

  RecordLayout& record = translation.record;
  const auto reserve = [&](int texels) { return (record.size += texels) - texels; };
  if (needsInverse(inVertex) || needsInverse(inPixel)) record.inverse = reserve(3);
  if (variant.lightLists && lightSlots > 0) record.lights = reserve(maxLights / 4);
  std::set<const Constant*> read = inVertex.values;
  read.insert(inPixel.values.begin(), inPixel.values.end());
  std::ranges::copy_if(read, std::back_inserter(record.values),
                       [&](const Constant* one) { return variant.batched && one->isRecorded(variant.lightLists); });
  record.firstValue = reserve(static_cast<int>(record.values.size()));
  record.ownUniforms = record.size;
  for (const std::string& name : variant.ownUniforms) {
    first.ownUniforms.push_back(&*std::ranges::find(pair.reflection.uniforms, name, &Uniform::name));
    reserve(first.ownUniforms.back()->type->columns);
  }
  second.ownUniforms = first.ownUniforms;

  first.supply(inVertex);
  second.supply(inPixel);
  if (variant.batched) first.locateRecord(second.readsTable());
  if (second.readsTable()) second.locateRecord(true);
  first.finish();
  second.finish();
}

}  // namespace sepia::essl

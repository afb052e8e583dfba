#include "engine/inspector/values.hpp"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstring>

namespace shardwake::inspector {
namespace {

using ecs::Shape;
using ShapeKind = Shape::Kind;

constexpr size_t longest_list = 64;
constexpr double largest_exact = 0x1p53;  // Beyond it, the page's numbers would round an integer.

void write_number(Json& json, const char* spelling, bool fits_json) {
  if (fits_json) {
    json.literal(spelling);
  } else {
    json.open('{').key("$number").text(spelling).close();
  }
}

/// To this many significant digits. printf and to_chars would each add kilobytes to the download.
std::string spell(double number, int digits) {
  if (std::isnan(number)) return "nan";
  const std::string sign = number < 0 ? "-" : "";
  if (std::isinf(number)) return sign + "inf";
  double scaled = std::abs(number), least = 1;
  int exponent = 0;
  while (--digits > 0) least *= 10;
  for (; scaled >= 10 * least; ++exponent) scaled /= 10;
  for (; scaled > 0 && scaled < least; --exponent) scaled *= 10;
  auto mantissa = static_cast<uint64_t>(std::round(scaled));
  for (; mantissa % 10 == 0 && exponent < 0; ++exponent) mantissa /= 10;
  return sign + std::to_string(mantissa) + (exponent == 0 ? "" : "e" + std::to_string(exponent));
}

void write_integer(Json& json, const Shape& shape, uint64_t bits) {
  if (shape.enumerators) {
    json.open('{').key("$enum").integer(bits).key("names").text(shape.enumerators).close();
    return;
  }
  const bool negative = shape.kind == ShapeKind::Signed && static_cast<int64_t>(bits) < 0;
  const uint64_t magnitude = negative ? -bits : bits;
  std::string spelling = negative ? "-" : "";
  spelling += std::to_string(magnitude);
  write_number(json, spelling.c_str(), static_cast<double>(magnitude) < largest_exact);
}

void* byte_at(const void* start, size_t offset) {
  return const_cast<std::byte*>(static_cast<const std::byte*>(start)) + offset;
}

/// One number or flag within a value.
struct Leaf {
  const Shape* shape = nullptr;
  void* value = nullptr;
};

Leaf step_into(Leaf outer, std::string_view step) {
  for (const ecs::Field& field : outer.shape->fields())
    if (step == field.name) return {field.shape, byte_at(outer.value, field.offset)};
  if (outer.shape->kind != ShapeKind::Array && outer.shape->kind != ShapeKind::List) return {};
  const auto [data, count] = outer.shape->items(outer.value);
  for (size_t i = 0; i < std::min(count, longest_list); ++i)
    if (step == std::to_string(i))
      return {outer.shape->element, byte_at(data, i * outer.shape->element->size)};
  return {};
}

Leaf find_leaf(Leaf root, std::string_view path) {
  while (root.shape && !path.empty()) {
    const size_t dot = std::min(path.find('.'), path.size());
    root = step_into(root, path.substr(0, dot));
    path.remove_prefix(std::min(dot + 1, path.size()));
  }
  return root;
}

const char* refusal_of(const Shape& shape, double number) {
  if (shape.kind > ShapeKind::Float) return "Only numbers, flags and choices can be edited.";
  if (!std::isfinite(number)) return "That is not a finite number.";
  constexpr const char* too_large = "That number is out of this field's range.";
  if (shape.kind == ShapeKind::Float)
    return shape.size == 4 && std::abs(number) > FLT_MAX ? too_large : nullptr;
  if (number != std::floor(number)) return "This field takes whole numbers.";

  const bool is_signed = shape.kind == ShapeKind::Signed;
  double end = std::min(std::ldexp(1.0, static_cast<int>(8 * shape.size) - is_signed), largest_exact);
  double lowest = is_signed ? -end : 0;
  if (shape.kind == ShapeKind::Bool) end = 2;
  if (shape.enumerators) lowest = 0, end = shape.count;
  return number >= lowest && number < end ? nullptr : too_large;
}

void store_number(Leaf leaf, double number) {
  static_assert(std::endian::native == std::endian::little);
  if (leaf.shape->kind != ShapeKind::Float) {
    const auto whole = static_cast<int64_t>(number);
    std::memcpy(leaf.value, &whole, leaf.shape->size);
  } else if (leaf.shape->size == sizeof(float)) {
    *static_cast<float*>(leaf.value) = static_cast<float>(number);
  } else {
    *static_cast<double*>(leaf.value) = number;
  }
}

}  // namespace

void write_value(Json& json, const Shape& shape, const void* value) {
  switch (shape.kind) {
    case ShapeKind::Bool: json.flag(shape.integer(value) != 0); break;
    case ShapeKind::Signed:
    case ShapeKind::Unsigned: write_integer(json, shape, shape.integer(value)); break;
    case ShapeKind::Float: {
      const double number = shape.real(value);
      write_number(json, spell(number, shape.size == 4 ? 7 : 15).c_str(), std::isfinite(number));
      break;
    }
    case ShapeKind::Entity:
      json.open('{').key("$entity").text(to_string(*static_cast<const ecs::Entity*>(value))).close();
      break;
    case ShapeKind::Text: {
      const auto [data, count] = shape.items(value);
      json.text({static_cast<const char*>(data), count});
      break;
    }
    case ShapeKind::Struct:
      json.open('{');
      for (const ecs::Field& field : shape.fields())
        write_value(json.key(field.name), *field.shape, byte_at(value, field.offset));
      json.close();
      break;
    case ShapeKind::Array:
    case ShapeKind::List: {
      const auto [data, count] = shape.items(value);
      json.open('[');
      for (size_t i = 0; i < std::min(count, longest_list); ++i)
        write_value(json, *shape.element, byte_at(data, i * shape.element->size));
      if (count > longest_list) json.open('{').key("$more").integer(count - longest_list).close();
      json.close();
      break;
    }
  }
}

const char* edit_field(ecs::World& world, ecs::Entity entity, std::string_view path, double number) {
  if (entity && !world.alive(entity)) return "That entity no longer exists.";
  const size_t dot = std::min(path.find('.'), path.size());
  const std::string_view name = path.substr(0, dot);
  path.remove_prefix(std::min(dot + 1, path.size()));

  const ecs::TypeInfo* type = nullptr;
  const void* value = nullptr;
  for (const ecs::TypeInfo* component : world.components(entity))
    if (name == component->name) type = component, value = std::as_const(world).get(entity, *component);
  for (const ecs::Resource* resource : world.resources())
    if (!entity && name == resource->value.type().name)
      type = &resource->value.type(), value = resource->value.data();

  const Leaf leaf = type ? find_leaf({type->shape, const_cast<void*>(value)}, path) : Leaf{};
  if (!leaf.shape) return "There is no such field.";
  if (type->immutable) return "The world keeps this component itself.";
  if (const char* refusal = refusal_of(*leaf.shape, number)) return refusal;

  world.get(entity, *type);  // Counts as a change, for the systems that watch for one.
  store_number(leaf, number);
  return nullptr;
}

}  // namespace shardwake::inspector

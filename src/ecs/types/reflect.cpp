#include "ecs/types/reflect.hpp"

#include <bit>
#include <cmath>
#include <cstring>

namespace shardwake::ecs {
namespace {

template <class T>
T load(const void* source) {
  T value;
  std::memcpy(&value, source, sizeof value);
  return value;
}

template <class Signed>
uint64_t widen(const void* source, bool is_signed) {
  return is_signed ? static_cast<uint64_t>(load<Signed>(source)) : load<std::make_unsigned_t<Signed>>(source);
}

}  // namespace

uint64_t Shape::integer(const void* value) const {
  const bool is_signed = kind == Kind::Signed;
  switch (size) {
    case 1: return widen<int8_t>(value, is_signed);
    case 2: return widen<int16_t>(value, is_signed);
    case 4: return widen<int32_t>(value, is_signed);
    default: return widen<int64_t>(value, is_signed);
  }
}

double Shape::real(const void* value) const {
  return size == sizeof(float) ? static_cast<double>(load<float>(value)) : load<double>(value);
}

uint64_t mix_hash(uint64_t hash, uint64_t number) {
  hash = (hash ^ number) * 0x9e3779b97f4a7c15 + 1;
  return hash ^ (hash >> 29);
}

uint64_t mix_hash(uint64_t hash, const Shape& shape, const void* value) {
  using Kind = Shape::Kind;
  switch (shape.kind) {
    case Kind::Bool:
    case Kind::Signed:
    case Kind::Unsigned: return mix_hash(hash, shape.integer(value));
    case Kind::Float: {
      const double real = shape.real(value) + 0.0;  // -0 + 0 is 0.
      return mix_hash(hash, std::isnan(real) ? UINT64_MAX : std::bit_cast<uint64_t>(real));
    }
    case Kind::Entity: {
      const auto entity = load<Entity>(value);
      return mix_hash(hash, uint64_t{entity.generation} << 32 | entity.index);
    }
    case Kind::Struct:
      for (const Field& field : shape.fields())
        hash = mix_hash(hash, *field.shape, static_cast<const std::byte*>(value) + field.offset);
      return hash;
    case Kind::Text:
    case Kind::Array:
    case Kind::List: {
      const auto [data, count] = shape.items(value);
      for (size_t i = 0; i < count; ++i)
        hash = mix_hash(hash, *shape.element, static_cast<const std::byte*>(data) + i * shape.element->size);
      return mix_hash(hash, count);
    }
  }
  return hash;
}

}  // namespace shardwake::ecs

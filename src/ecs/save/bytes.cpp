#include "ecs/save/bytes.hpp"

#include <algorithm>
#include <bit>

namespace shardwake::ecs::detail {
namespace {

enum class ValueTag : uint8_t { Bool, Signed, Unsigned, Float, Double, Entity, Text, Struct, List };

constexpr uint32_t save_magic = 0x53434553;  // "SECS"
constexpr size_t save_header_size = 16;
constexpr size_t save_checksum_size = 8;

void append_fixed(std::vector<std::byte>& bytes, uint64_t number, size_t size) {
  for (size_t i = 0; i < size; ++i) bytes.push_back(static_cast<std::byte>(number >> (8 * i)));
}

uint64_t checksum_of(std::span<const std::byte> bytes) {
  uint64_t sum = 0;
  for (const std::byte byte : bytes) sum = mix_hash(sum, static_cast<uint8_t>(byte));
  return sum;
}

ValueTag tag_of(const Shape& shape) {
  switch (shape.kind) {
    case Shape::Kind::Bool: return ValueTag::Bool;
    case Shape::Kind::Signed: return ValueTag::Signed;
    case Shape::Kind::Unsigned: return ValueTag::Unsigned;
    case Shape::Kind::Float: return shape.size == sizeof(float) ? ValueTag::Float : ValueTag::Double;
    case Shape::Kind::Entity: return ValueTag::Entity;
    case Shape::Kind::Text: return ValueTag::Text;
    case Shape::Kind::Struct: return ValueTag::Struct;
    default: return ValueTag::List;
  }
}

/// Equal for tags that can be loaded into each other.
ValueTag family_of(ValueTag tag) {
  return tag == ValueTag::Unsigned ? ValueTag::Signed : tag == ValueTag::Double ? ValueTag::Float : tag;
}

void store_at(void* at, auto value) {
  if (at) std::memcpy(at, &value, sizeof value);
}

bool resize_to(const Shape& shape, void* list, size_t count) {
  return static_cast<const SaveShape&>(shape).resize(list, count);
}

}  // namespace

std::vector<std::byte> seal_save(std::span<const std::byte> body, uint32_t version) {
  std::vector<std::byte> file;
  append_fixed(file, save_magic, 4);
  append_fixed(file, version, 4);
  append_fixed(file, body.size(), 8);
  file.insert(file.end(), body.begin(), body.end());
  append_fixed(file, checksum_of(file), save_checksum_size);
  return file;
}

void SaveWriter::number(uint64_t number) {
  for (; number >= 0x80; number >>= 7) bytes_.push_back(static_cast<std::byte>(number | 0x80));
  bytes_.push_back(static_cast<std::byte>(number));
}

void SaveWriter::text(std::string_view text) {
  number(text.size());
  for (const char letter : text) bytes_.push_back(static_cast<std::byte>(letter));
}

void SaveWriter::name(std::string_view name) {
  const auto [entry, is_new] = names_.try_emplace(name, names_.size());
  number(entry->second);
  if (is_new) text(name);
}

void SaveWriter::value(const Shape& shape, const void* at, int depth) {
  if (depth > deepest_saved_value) fail(Error::IncompatibleSave, {"a value nests more than 64 deep"});
  const ValueTag tag = tag_of(shape);
  number(static_cast<uint8_t>(tag));
  switch (tag) {
    case ValueTag::Bool:
    case ValueTag::Unsigned: return number(shape.integer(at));
    case ValueTag::Signed: return number(shape.integer(at) << 1 ^ (0 - (shape.integer(at) >> 63)));
    case ValueTag::Float:
    case ValueTag::Double: return append_fixed(bytes_, shape.integer(at), shape.size);
    case ValueTag::Entity:
      number(static_cast<const Entity*>(at)->index);
      return number(static_cast<const Entity*>(at)->generation);
    case ValueTag::Text: return text({static_cast<const char*>(shape.items(at).data), shape.items(at).count});
    case ValueTag::Struct:
      number(shape.fields().size());
      for (const Field& field : shape.fields()) {
        name(field.name);
        value(*field.shape, static_cast<const std::byte*>(at) + field.offset, depth + 1);
      }
      return;
    case ValueTag::List:
      const auto [data, count] = shape.items(at);
      number(count);
      for (size_t i = 0; i < count; ++i)
        value(*shape.element, static_cast<const std::byte*>(data) + i * shape.element->size, depth + 1);
  }
}

SaveReader::SaveReader(std::span<const std::byte> file) : rest_(file) {
  require(!file.empty(), "it is empty");
  require(file.size() >= 4 && fixed(4) == save_magic, "it is not a saved world");
  const uint64_t version = fixed(4);
  const uint64_t size = fixed(8);
  require(rest_.size() >= save_checksum_size && rest_.size() - save_checksum_size >= size, "it is cut short");
  if (!require(rest_.size() - save_checksum_size == size, "it has bytes after its end")) return;
  rest_ = file.last(save_checksum_size);
  require(fixed(save_checksum_size) == checksum_of(file.first(save_header_size + size)),
          "its checksum is wrong");
  if (require_fit(version == SaveFormat::version, "version " + std::to_string(version),
                  " of the format is not known to this program"))
    rest_ = file.subspan(save_header_size, size);
}

void SaveReader::reject(Error error, std::string_view what, std::string_view why) {
  constexpr size_t longest_name = 100;
  if (!error_)
    error_ = {error,
              std::string(name_of(error)).append(": ").append(what.substr(0, longest_name)).append(why)};
  rest_ = {};
}

bool SaveReader::require(bool holds, std::string_view damage) {
  if (!holds) reject(Error::DamagedSave, {}, damage);
  return !error_;
}

bool SaveReader::require_fit(bool holds, std::string_view what, std::string_view mismatch) {
  if (!holds) reject(Error::IncompatibleSave, what, mismatch);
  return !error_;
}

uint64_t SaveReader::fixed(size_t size) {
  if (!require(rest_.size() >= size, "it is cut short")) return 0;
  uint64_t number = 0;
  for (size_t i = 0; i < size; ++i) number |= static_cast<uint64_t>(rest_[i]) << (8 * i);
  rest_ = rest_.subspan(size);
  return number;
}

uint64_t SaveReader::number(uint64_t most) {
  uint64_t number = 0;
  for (int shift = 0;; shift += 7) {
    const uint64_t byte = fixed(1);
    number |= (byte & 0x7f) << shift;
    if (!require(number <= most && (shift < 63 || byte <= 1), "a number is out of range")) return 0;
    if (byte < 0x80) return number;
  }
}

uint32_t SaveReader::count() {
  const uint64_t count = number(Entities::none / 2);
  return require(count <= rest_.size(), "a list is longer than the save") ? static_cast<uint32_t>(count) : 0;
}

std::string_view SaveReader::text() {
  const uint32_t size = count();
  return {reinterpret_cast<const char*>(std::exchange(rest_, rest_.subspan(size)).data()), size};
}

std::string_view SaveReader::name() {
  const auto index = static_cast<size_t>(number(names_.size()));
  if (index == names_.size()) names_.push_back(text());
  return names_[index];
}

void SaveReader::value(const Shape* shape, void* at, std::string_view owner, int depth) {
  const auto tag = static_cast<ValueTag>(number(static_cast<uint8_t>(ValueTag::List)));
  require(depth <= deepest_saved_value, "a value nests too deeply");
  if (!require_fit(!shape || family_of(tag) == family_of(tag_of(*shape)), owner,
                   " was saved as another kind of value"))
    return;
  switch (tag) {
    case ValueTag::Bool: return store_at(at, number(1) != 0);
    case ValueTag::Signed:
    case ValueTag::Unsigned: return integer(shape, at, owner, tag == ValueTag::Signed);
    case ValueTag::Float:
    case ValueTag::Double: {
      const double real = tag == ValueTag::Double ? std::bit_cast<double>(fixed(8))
                                                  : std::bit_cast<float>(static_cast<uint32_t>(fixed(4)));
      return shape && shape->size == sizeof(float) ? store_at(at, static_cast<float>(real))
                                                   : store_at(at, real);
    }
    case ValueTag::Entity:
      return store_at(
          at, Entity{static_cast<uint32_t>(number(UINT32_MAX)), static_cast<uint32_t>(number(UINT32_MAX))});
    case ValueTag::Text: {
      const std::string_view letters = text();
      if (shape && require_fit(resize_to(*shape, at, letters.size()), owner, " is too long"))
        std::ranges::copy(letters, static_cast<char*>(const_cast<void*>(shape->items(at).data)));
      return;
    }
    case ValueTag::Struct: return fields(shape, at, depth);
    case ValueTag::List: return items(shape, at, owner, depth);
  }
}

void SaveReader::integer(const Shape* shape, void* at, std::string_view owner, bool is_signed) {
  uint64_t bits = number();
  if (!shape) return;
  if (is_signed) bits = bits >> 1 ^ (0 - (bits & 1));
  switch (shape->size) {
    case 1: store_at(at, static_cast<uint8_t>(bits)); break;
    case 2: store_at(at, static_cast<uint16_t>(bits)); break;
    case 4: store_at(at, static_cast<uint32_t>(bits)); break;
    default: store_at(at, bits);
  }
  const bool keeps_sign = bits >> 63 == 0 || is_signed == (shape->kind == Shape::Kind::Signed);
  require_fit(shape->integer(at) == bits && keeps_sign, owner, " cannot hold the number that was saved");
}

void SaveReader::fields(const Shape* shape, void* at, int depth) {
  const std::span<const Field> known = shape ? shape->fields() : std::span<const Field>();
  for (uint32_t left = count(); left > 0 && !error_; --left) {
    const std::string_view wanted = name();
    const auto field = std::ranges::find(known, wanted, &Field::name);
    const bool found = field != known.end();
    value(found ? field->shape : nullptr, found ? static_cast<std::byte*>(at) + field->offset : nullptr,
          wanted, depth + 1);
  }
}

// A list grows as its items are read, so a false count takes no memory. An array keeps as many as it can.
void SaveReader::items(const Shape* shape, void* at, std::string_view owner, int depth) {
  const uint32_t saved = count();
  const bool is_list = shape && shape->kind == Shape::Kind::List;
  if (is_list) resize_to(*shape, at, 0);
  for (uint32_t i = 0; i < saved && !error_; ++i) {
    if (is_list && !require_fit(resize_to(*shape, at, i + 1), owner, " is too long")) return;
    const auto [data, room] = shape ? shape->items(at) : Shape::Items{};
    void* item = i < room
                     ? static_cast<std::byte*>(const_cast<void*>(data)) + size_t{i} * shape->element->size
                     : nullptr;
    value(item ? shape->element : nullptr, item, owner, depth + 1);
  }
}

}  // namespace shardwake::ecs::detail

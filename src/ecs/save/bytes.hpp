// The bytes of a save: its envelope, and the numbers, names and values inside. Each value says what it is, so
// a reader can step over a field that it does not know. Only the library and its tests include this.
#pragma once

#include <map>

#include "ecs/save.hpp"

namespace shardwake::ecs::detail {

/// How deep structs and lists may nest in one value.
inline constexpr int deepest_saved_value = 64;

/// Puts a body in its envelope.
std::vector<std::byte> seal_save(std::span<const std::byte> body, uint32_t version = SaveFormat::version);

class SaveWriter {
 public:
  void number(uint64_t number);
  void text(std::string_view text);

  /// Spelt out the first time, and a number after that. It must outlive the writer.
  void name(std::string_view name);
  void value(const Shape& shape, const void* at, int depth = 0);

  std::vector<std::byte> sealed() const { return seal_save(bytes_); }

 private:
  std::vector<std::byte> bytes_;
  std::map<std::string_view, size_t> names_;
};

/// After its first error it reads only zeros, so a caller need check only before it trusts what it has read.
class SaveReader {
 public:
  /// Checks the envelope.
  explicit SaveReader(std::span<const std::byte> file);

  uint64_t number(uint64_t most = UINT64_MAX);

  /// Of things that each take a byte or more of what is left.
  uint32_t count();
  std::string_view text();
  std::string_view name();

  /// Without a shape, steps over the value. `owner` is its name in errors.
  void value(const Shape* shape, void* at, std::string_view owner, int depth = 0);

  /// These return whether the save is still good. Only the first error is kept.
  bool require(bool holds, std::string_view damage);
  bool require_fit(bool holds, std::string_view what, std::string_view mismatch);

  bool at_end() const { return rest_.empty(); }
  const std::optional<LoadError>& error() const { return error_; }

 private:
  void reject(Error error, std::string_view what, std::string_view why);
  uint64_t fixed(size_t size);
  void integer(const Shape* shape, void* at, std::string_view owner, bool is_signed);
  void fields(const Shape* shape, void* at, int depth);
  void items(const Shape* shape, void* at, std::string_view owner, int depth);

  std::span<const std::byte> rest_;
  std::vector<std::string_view> names_;
  std::optional<LoadError> error_;
};

}  // namespace shardwake::ecs::detail

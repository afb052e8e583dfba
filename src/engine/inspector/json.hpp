// Builds JSON text from the front, and looks after the commas and the escaping.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace shardwake::inspector {

class Json {
 public:
  /// `bracket` is '{' or '['.
  Json& open(char bracket);
  Json& close();
  Json& key(const char* name);

  Json& text(std::string_view value);
  Json& integer(uint64_t value);
  Json& flag(bool value) { return literal(value ? "true" : "false"); }
  /// A number that is already spelt out, or null.
  Json& literal(const char* spelling);

  [[nodiscard]] std::string take() { return std::move(text_); }

 private:
  void separate();

  std::string text_;
  std::string closers_;
};

}  // namespace shardwake::inspector

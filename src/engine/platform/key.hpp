// A key's position on any layout. The page knows it by its `KeyboardEvent.code`, and SDL by its scancode.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace shardwake::platform {

struct Key {
  uint8_t scancode = 0;  // 0 is no key.

  /// Tab, function keys and the modifiers of shortcuts are the browser's, and give no key.
  static Key named(std::string_view code);
  /// Empty for a key that cannot be bound.
  [[nodiscard]] std::string_view name() const;
};

/// From codes with spaces between them.
std::vector<Key> keys_named(std::string_view codes);

}  // namespace shardwake::platform

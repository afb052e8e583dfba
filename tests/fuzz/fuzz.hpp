// What the libFuzzer targets share.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <string_view>
#include <vector>

namespace shardwake::fuzz {

// libFuzzer reports an abort as a finding, and keeps the input.
inline void require(bool holds) {
  if (!holds) std::abort();
}

// The bytes as a command line, split at spaces.
inline std::vector<std::string_view> words_of(std::span<const uint8_t> bytes) {
  std::vector<std::string_view> words;
  std::string_view rest(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  while (!rest.empty()) {
    words.push_back(rest.substr(0, rest.find(' ')));
    rest.remove_prefix(std::min(words.back().size() + 1, rest.size()));
  }
  return words;
}

// Each target defines this.
void test_one(std::span<const uint8_t> bytes);

}  // namespace shardwake::fuzz

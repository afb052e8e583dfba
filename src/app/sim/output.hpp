// What the programs write. Each function returns why it failed, naming the file, or nothing.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace shardwake::app {

/// "cannot ACTION 'PATH': " and the cause that errno holds.
std::string file_error(const char* action, const std::string& path);

/// Lets a program fail before a long run. It leaves nothing behind.
[[nodiscard]] std::string check_writable(const std::string& path);

/// Either the whole file is written, or what was there stays as it was.
[[nodiscard]] std::string write_file(const std::string& path, std::span<const uint8_t> bytes);

/// Writes to standard output.
[[nodiscard]] std::string print(std::string_view text);

}  // namespace shardwake::app

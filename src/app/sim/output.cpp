// A file is written under another name in its folder, and takes its own only once it is whole and on the
// disk.
#include "app/sim/output.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <random>

namespace shardwake::app {
namespace {

std::filesystem::path follow_links(std::filesystem::path path) {
  std::error_code error;
  while (std::filesystem::is_symlink(path, error))
    path = path.parent_path() / std::filesystem::read_symlink(path, error);
  return path;
}

bool put_bytes(std::FILE* file, const void* bytes, size_t size) {
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is then an error like a full disk.
  return (size == 0 || std::fwrite(bytes, 1, size, file) == size) && std::fflush(file) == 0;
}

enum class Writing : uint8_t { Trial, Real };

// A pipe or a device cannot be replaced, and has no content to lose.
std::string write_in_place(const std::string& path, std::span<const uint8_t> bytes) {
  std::FILE* file = std::fopen(path.c_str(), "wb");
  if (file == nullptr) return file_error("write", path);
  std::string error = put_bytes(file, bytes.data(), bytes.size()) ? "" : file_error("write", path);
  if (std::fclose(file) != 0 && error.empty()) error = file_error("write", path);
  return error;
}

std::string replace_file(const std::string& path, std::span<const uint8_t> bytes, Writing writing) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists ? access(path.c_str(), W_OK) != 0 : errno != ENOENT) return file_error("write", path);
  if (exists && !S_ISREG(old.st_mode))
    return writing == Writing::Real || S_ISDIR(old.st_mode) ? write_in_place(path, bytes) : "";

  const std::filesystem::path target = follow_links(path);
  const auto draft = target.parent_path() / (".shardwake-" + std::to_string(std::random_device{}()));
  std::FILE* file = std::fopen(draft.c_str(), "wbx");
  if (file == nullptr) return file_error("write", path);
  if (exists) fchmod(fileno(file), old.st_mode & 0777U);  // Some file systems have no modes to keep.

  std::string error;
  const auto must = [&](bool done) {
    if (!done && error.empty()) error = file_error("write", path);
  };
  must(put_bytes(file, bytes.data(), bytes.size()) && fsync(fileno(file)) == 0);
  must(std::fclose(file) == 0);
  if (error.empty() && writing == Writing::Real) must(std::rename(draft.c_str(), target.c_str()) == 0);
  if (!error.empty() || writing == Writing::Trial) std::remove(draft.c_str());
  return error;
}

}  // namespace

std::string file_error(const char* action, const std::string& path) {
  const std::string cause = std::strerror(errno);
  return std::string("cannot ") + action + " '" + path + "': " + cause;
}

std::string check_writable(const std::string& path) { return replace_file(path, {}, Writing::Trial); }

std::string write_file(const std::string& path, std::span<const uint8_t> bytes) {
  return replace_file(path, bytes, Writing::Real);
}

std::string print(std::string_view text) {
  if (put_bytes(stdout, text.data(), text.size())) return "";
  return std::string("cannot write to standard output: ") + std::strerror(errno);
}

}  // namespace shardwake::app

#include "engine/inspector/json.hpp"

namespace shardwake::inspector {

void Json::separate() {
  if (!text_.empty() && text_.back() != '{' && text_.back() != '[' && text_.back() != ':') text_ += ',';
}

Json& Json::open(char bracket) {
  separate();
  text_ += bracket;
  closers_ += bracket == '{' ? '}' : ']';
  return *this;
}

Json& Json::close() {
  text_ += closers_.back();
  closers_.pop_back();
  return *this;
}

Json& Json::key(const char* name) {
  text(name);
  text_ += ':';
  return *this;
}

Json& Json::text(std::string_view value) {
  separate();
  text_ += '"';
  for (const char letter : value) {
    if (static_cast<unsigned char>(letter) < ' ') {
      text_ += letter < 16 ? "\\u000" : "\\u001";
      text_ += "0123456789abcdef"[letter % 16];
    } else {
      if (letter == '"' || letter == '\\') text_ += '\\';
      text_ += letter;
    }
  }
  text_ += '"';
  return *this;
}

Json& Json::integer(uint64_t value) { return literal(std::to_string(value).c_str()); }

Json& Json::literal(const char* spelling) {
  separate();
  text_ += spelling;
  return *this;
}

}  // namespace shardwake::inspector

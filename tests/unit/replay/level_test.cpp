// A level as a file and packed.
#include <doctest/doctest.h>

#include "recording.hpp"
#include "replay/envelope.hpp"
#include "replay/level_json.hpp"
#include "unit/random_level.hpp"

namespace shardwake::replay {
namespace {

const std::string head = R"("format": "shardwake-level", "version": 1, "rules": 3)";

std::string file_with(const std::string& fields, const std::string& piece = R"("x": 1, "y": 2)") {
  return "{" + head + R"(, "ship": {"x": -60, "y": 0}, )" + fields + R"("pieces": [{"x": 0, "y": 0}, {)" +
         piece + "}]}";
}

TEST_CASE("any level comes back whole from its file and from its bytes") {
  for (uint32_t seed = 0; seed < 40; ++seed) {
    const SharedLevel level(random_level(seed, static_cast<int>(seed * Level::most_pieces / 39)));
    CHECK(read_level(write_level(*level)).level == level);
    CHECK(unpack_level(pack_level(*level)).level == level);
  }
}

TEST_CASE("a packed level with any bit changed, or cut anywhere, is refused") {
  const std::vector<uint8_t> bytes = pack_level(random_level(1, 6));
  for (size_t bit = 0; bit < 8 * bytes.size(); ++bit) {
    std::vector<uint8_t> changed = bytes;
    changed[bit / 8] ^= 1U << bit % 8;
    REQUIRE(unpack_level(changed).error.starts_with("This level has been changed"));
    REQUIRE_FALSE(unpack_level(std::span(bytes).first(bit / 8)).level);
  }
}

TEST_CASE("a file as an editor saves it, or a person types it, reads like a clean one") {
  const SharedLevel clean = read_level(file_with("")).level;
  REQUIRE(clean);
  for (const std::string& text :
       {"\xef\xbb\xbf" + file_with(""), "\r\n\t" + file_with("\r\n") + "\r\n\r\n",
        "// Mine.\n" + file_with("/* none */"), file_with(R"("rail": null, "idea": "Words.", "par": 1.0, )"),
        file_with("", R"("y": 2e0, "x": 1.1, "kind": "stone")")}) {
    CAPTURE(text);
    CHECK(read_level(text).level == clean);
  }
  CHECK(read_level(file_with(R"("title": "<b>\u65e5\"</b>", )")).level->title == "<b>日\"</b>");
}

TEST_CASE("an error names the field, the line or the limit") {
  std::string crowd = R"("x": 0, "y": 0)";
  for (size_t piece = 0; piece < Level::most_pieces; ++piece) crowd += R"(}, {"x": 0, "y": 0)";
  for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, std::string>>{
           {"", "line 1"},
           {"\n\n" + file_with(","), "line 3"},
           {file_with("\"title\": \"caf\xe9\", "), "UTF-8"},
           {std::string("\xff\xfe{\0\"\0", 6), "Save it as UTF-8"},
           {"[]", "not a level"},
           {std::string(30'000, '[') + std::string(30'000, ']'), "not a level"},
           {file_with(std::string(max_level_bytes, ' ')), "64 KB"},
           {R"({"format": "shardwake-level", "version": 2, "other": 1})", "newer version"},
           {R"({"format": "shardwake-level", "version": 1, "rules": 99})", "needs rules 99"},
           {R"({"format": "shardwake-level", "version": 1, "rules": 2})", "3 or later"},
           {"{" + head + "}", R"("ship")"},
           {file_with(R"("par": 2, "par": 3, )"), R"("par" twice)"},
           {file_with(R"("par": "2", )"), R"("par" must be a whole number from 1 to 6)"},
           {file_with(R"("period": 600, )"), R"("period" must be a whole number from 2 to 12)"},
           {file_with(R"("wraps": 1, )"), R"("wraps")"},
           {file_with(R"("title": "a\nb", )"), R"("title" must be one line)"},
           {file_with(R"("title": ")" + std::string(33, 'x') + R"(", )"), "32 characters"},
           {file_with(R"("upgrades": ["prism", "flail"], )"), R"("upgrades[1]")"},
           {file_with("", R"("x": 81, "y": 0)"), R"("pieces[1].x" must be a number from -80 to 80)"},
           {file_with("", R"("x": 0, "Y": 0)"), R"(unknown field, "pieces[1].Y")"},
           {file_with("", R"("x": 0, "y": 0, "kind": "cheese")"),
            R"("pieces[1].kind" must be one of: stone)"},
           {file_with("", crowd), R"("pieces" must be a list of at most 96)"}}) {
    const ReadLevel read = read_level(text);
    CHECK_FALSE(read.level);
    CHECK_MESSAGE(read.error.find(cause) != std::string::npos, read.error, " lacks ", cause);
  }
}

TEST_CASE("a replay carries its level and its clock, and neither can be changed") {
  Config config = config_of(SharedLevel(random_level(4, 50)));
  config.options.seconds = 30;
  const Replay replay = record_run(config, 400).replay;
  const std::vector<uint8_t> file = encode_replay(replay);
  CHECK(decode_replay(file).replay == replay);
  CHECK(reproduces(replay));
  CHECK(is_past_or_level(file));
  CHECK(is_past_or_level(encode_replay(record_run({.rules_version = 2}, 1).replay)));
  CHECK_FALSE(is_past_or_level(encode_replay(record_run({.options = {.seconds = 30}}, 1).replay)));

  constexpr size_t clock = 30;
  std::vector<uint8_t> body(file.begin() + replay_header_bytes, file.end());
  ++body[clock];
  CHECK_FALSE(reproduces(decode_replay(seal_replay(body, replay_format_version)).replay.value()));
}

}  // namespace
}  // namespace shardwake::replay

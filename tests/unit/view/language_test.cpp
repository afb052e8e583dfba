// Other languages in the HUD: their messages, numbers, letters and line breaks.
#include <set>

#include "engine/core/utf8.hpp"
#include "view/hud/pen.hpp"
#include "view/looks.hpp"
#include "viewing.hpp"
#include "words.hpp"

namespace shardwake::view::test {
namespace {

bool add_square(Font& font, char32_t code) {
  return font.add(code, {.size{80, 80}, .advance = Font::em},
                  std::vector<uint8_t>(size_t{80} * 80, code % 251));
}

}  // namespace

TEST_CASE("a translation takes the place of the messages that it has, until it is taken away") {
  const std::string translation = std::string(words::wave.index, '\f') + "ВОЛНА \001\f";
  use_translation(translation);
  CHECK(std::string(say(words::wave, 3)) == "ВОЛНА 3");
  CHECK(std::string(say(words::shop)) == "SHOP");

  const auto* lance = std::ranges::find(words::things, "lance", &words::Thing::id);
  const std::string other = std::string(lance->title.index, '\f') + "LANZA\f";
  use_translation(other);
  CHECK(look_of("lance").title == "LANZA");
  use_translation({});
  CHECK(look_of("lance").title == "LANCE");
}

TEST_CASE("thousands are set apart as the language does") {
  Line::grouping = {".", 10'000};
  CHECK(std::string(Line() << 1005 << " " << 1'020'003) == "1005 1.020.003");
  Line::grouping = {};
}

TEST_CASE("UTF-8 is read a letter at a time, and broken text comes to an end") {
  const Line line = Line() << "añ星𝄞" << Icon::Crystal;
  std::u32string letters;
  for (std::string_view rest = line; !rest.empty();) letters += take_code_point(rest);
  CHECK(letters == U"añ星𝄞" + std::u32string(1, Font::icon_page + static_cast<char32_t>(Icon::Crystal)));

  std::string_view broken = "\x80\xFF\xE6\x98";
  for (int left = 4; left > 0 && !broken.empty(); --left) take_code_point(broken);
  CHECK(broken.empty());
}

TEST_CASE("the atlas takes 900 letters, refuses what does not fit, and gives their room back") {
  Font font = shared_assets().font();
  const size_t own = font.atlas().size();
  char32_t code = 0x4E00;
  while (add_square(font, code)) ++code;
  CHECK(code - 0x4E00 >= 900);
  for (const char32_t added : {char32_t{0x4E00}, char32_t{code - 1}}) {
    const glm::ivec2 corner = font.glyph(added).atlas + 79.0F;
    CHECK(font.atlas()[corner.y * Font::atlas_width + corner.x] == added % 251);
  }
  CHECK(&font.glyph(code) == &font.glyph('?'));

  font.remove_added();
  CHECK(&font.glyph(0x4E00) == &font.glyph('?'));
  CHECK(std::ranges::equal(font.atlas(), shared_assets().font().atlas().first(own)));
  CHECK_FALSE(font.add(0x4E00, {.size{80, 80}}, std::vector<uint8_t>(10)));
}

TEST_CASE("Japanese breaks between letters, but not before a full stop") {
  Font font = shared_assets().font();
  for (const char32_t code : std::u32string(U"岩を撃つ。")) add_square(font, code);
  DrawList list;
  Pen(list, font, 1, {{0, 0}, {42, 200}}).paragraph({0, 20}, "岩を撃つ。", {.size = 10});
  const auto quads = list.text.items();
  REQUIRE(quads.size() == 5);
  std::set<float> rows;
  for (const GlyphQuad& quad : quads) rows.insert(quad.box.y);
  CHECK(rows.size() == 2);
  CHECK(quads[3].box.y == quads[4].box.y);
}

}  // namespace shardwake::view::test

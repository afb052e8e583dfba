// The words and the letters of a language other than English.
#include <forward_list>

#include "app/web/engine.hpp"
#include "view/hud/line.hpp"
#include "view/looks.hpp"

namespace shardwake::app::web {

void use_language(const std::string& texts, const std::string& thousands, uint32_t grouped_from) {
  // What is on screen may still point into an earlier language.
  static std::forward_list<std::string> every_text;
  view::use_translation(every_text.emplace_front(texts));
  view::Line::grouping = {every_text.emplace_front(thousands), grouped_from};
  application().font().remove_added();
  application().invalidate();
}

bool add_letter(const Letter& letter) {
  const render::Glyph glyph{
      .size{letter.width, letter.height}, .offset{letter.left, letter.top}, .advance = letter.advance};
  return application().font().add(letter.code, glyph, letter.field);
}

}  // namespace shardwake::app::web

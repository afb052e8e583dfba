// The words that a notice brings up.
#include "view/hud/hud.hpp"
#include "words.hpp"

namespace shardwake::view {

void word_notice(Scene& scene, HudMemory& memory, const game::Notice& notice) {
  using Kind = game::Notice::Kind;
  const auto raise = [&](std::string_view text, vec3 colour) {
    scene.popups.add_words(notice.position, text, colour);
  };
  switch (notice.kind) {
    case Kind::LanceReady:
      if (notice.value == 1 && scene.standing.hint.control && scene.frame.is_local(notice.player))
        raise(words::recharged, palette::accent);  // for as long as there are lessons
      break;
    case Kind::MultiplierUp: memory.multiplier_pulse = 1; break;
    case Kind::Fizzle: raise(words::fizzle, palette::dim); break;
    case Kind::Saved: raise(look_of(notice.subject).title, palette::accent); break;
    case Kind::Bonus: raise(say(words::gained, Icon::Crystal, notice.value), palette::good); break;
    case Kind::Refused: memory.refusal_age = 0; break;
    case Kind::SetBonus: scene.set_bonus = {notice, 0}; break;
    default: break;
  }
}

}  // namespace shardwake::view

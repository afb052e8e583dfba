#include "view/hud/hud.hpp"

namespace shardwake::view {

void Hud::note(Scene& scene, const game::Event& event) {
  using Kind = game::Notice::Kind;
  if (std::holds_alternative<game::Scored>(event)) memory_.score_pulse = 1;
  const auto* notice = std::get_if<game::Notice>(&event);
  if (notice == nullptr) return;
  if (notice->kind == Kind::CrystalTaken || notice->kind == Kind::Bought) memory_.purse_pulse = 1;
  word_notice(scene, memory_, *notice);
}

void Hud::draw(const World& world, Scene& scene, const TeamPrompts& prompts) {
  const Standing& standing = scene.standing;
  if (scene.first_frame) memory_.shown_score = static_cast<double>(standing.score);
  memory_.progress =
      standing.phase == game::Phase::Fighting ? std::max(memory_.progress, standing.progress) : 0;
  const Pen pen(scene.list, scene.assets.font(), scene.frame);
  if (scene.frame.hud && standing.mode == game::Mode::Storm) minimap_.draw(world, scene, pen);
  const bool curtained = !scene.frame.banner.empty();
  if (curtained) {
    scene.list.text.clear();  // labels in the world would show through
    draw_curtain(scene.frame, pen);
  }
  if (!scene.frame.hud) return;
  const bool wordy = !curtained && !scene.frame.paused;
  if (standing.ending && wordy) return draw_ending(world, scene, pen);
  if (standing.mode == game::Mode::Duel)
    draw_duel_cards(scene, pen);
  else
    draw_readouts(scene, memory_, pen);
  if (wordy) draw_messages(scene, memory_, prompts, pen);
}

}  // namespace shardwake::view

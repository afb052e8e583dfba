#include "view/hud/hud.hpp"

namespace shardwake::view {
namespace {

bool is_wordy(const Frame& frame) { return frame.hud && frame.banner.empty() && !frame.paused; }

}  // namespace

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
  if (!scene.frame.hud) return;
  if (standing.ending && is_wordy(scene.frame)) {
    scene.space.take(scene.layout.page);
    return draw_ending(world, scene, scene.pen());
  }
  if (standing.mode == game::Mode::Duel)
    draw_duel_cards(scene);
  else if (!standing.has.level)
    draw_readouts(scene, memory_);
  if (standing.time_left) draw_clock(scene, *standing.time_left);
  if (!scene.layout.practice.empty()) draw_practice_mark(scene);
  if (standing.mode == game::Mode::Storm) minimap_.draw(world, scene);
  if (is_wordy(scene.frame)) draw_messages(scene, memory_, prompts);
}

}  // namespace shardwake::view

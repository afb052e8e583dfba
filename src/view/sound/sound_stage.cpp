// Each frame starts from silence and is filled by the event and state systems.
#include "view/sound/sound_stage.hpp"

#include <utility>

#include "game/game.hpp"
#include "view/sound/hearing.hpp"

namespace shardwake::view {
namespace {

void begin_hearing(ecs::Res<game::Field> field, ecs::Res<game::Viewport> viewport, ecs::ResMut<Ears> ears) {
  ears->listener->frame = {};
  ears->listener->field = *field;
  ears->listener->viewport = *viewport;
}

void drop_skipped_cues(ecs::ResMut<Ears> ears) {
  if (std::exchange(ears->listener->skipping, false)) ears->listener->frame.cues.clear();
}

}  // namespace

SoundStage::SoundStage() : listener_(std::make_unique<Listener>()) {}
SoundStage::~SoundStage() = default;

void SoundStage::attach(game::Game& game) {
  listener_->frame = {};
  ecs::App& app = game.app();
  const bool attached = app.world().find_resource<Ears>() != nullptr;
  app.insert_transient(Ears{listener_.get(), game.config().mode});
  if (attached) return;
  app.add_sets<Hearing::Begin, Hearing::Events, Hearing::State, Hearing::End>(ecs::Schedule::Frame);
  app.add_systems<begin_hearing>(Hearing::Begin);
  app.add_plugin(event_sounds_plugin).add_plugin(state_sounds_plugin);
  app.add_systems<drop_skipped_cues>(Hearing::End);
}

void SoundStage::reset() {
  listener_->frame.cues.clear();
  listener_->skipping = true;
}

void SoundStage::set_portrait(bool portrait) { listener_->portrait = portrait; }

const SoundFrame& SoundStage::frame() const { return listener_->frame; }

}  // namespace shardwake::view

#include "app/inspector/history.hpp"

#include <algorithm>
#include <utility>

namespace shardwake::app {
namespace {

std::vector<uint8_t> switches_of(game::Game& game) {
  std::vector<uint8_t> switches;
  for (const ecs::ScheduledSystem* system : game.app().systems(ecs::Schedule::Tick))
    switches.push_back(system->enabled);
  return switches;
}

void set_switches(game::Game& game, const std::vector<uint8_t>& switches) {
  const auto systems = game.app().systems(ecs::Schedule::Tick);
  for (size_t i = 0; i < switches.size(); ++i) systems[i]->enabled = switches[i] != 0;
}

}  // namespace

void History::restart(game::Game& game, std::optional<replay::Replay> so_far) {
  earlier_ticks_ = so_far ? so_far->ticks() : 0;
  earlier_ = std::move(so_far);
  playback_.reset();
  stretches_.clear();
  undone_.clear();
  ended_ = game.over();
  checkpoint(game);
}

void History::record(game::Game& game) {
  if (std::exchange(ended_, game.over())) return;
  const auto& inputs = game.world().resource<game::Inputs>();
  ahead() == inputs ? undone_.pop_back() : undone_.clear();
  stretches_.back().inputs.push_back(inputs);
  if (stretches_.back().inputs.size() >= ticks_per_snapshot) checkpoint(game);
}

void History::checkpoint(game::Game& game) {
  if (!stretches_.empty() && stretches_.back().inputs.empty()) stretches_.pop_back();
  stretches_.push_back({game.snapshot(), switches_of(game), {}});

  size_t bytes = 0;
  for (const Stretch& stretch : stretches_) bytes += stretch.start.bytes();
  while (stretches_.size() > most_snapshots || (bytes > most_bytes && stretches_.size() > 2)) {
    bytes -= stretches_.front().start.bytes();
    stretches_.erase(stretches_.begin());
    earlier_ticks_ = 0;
  }
}

uint32_t History::reach() const {
  size_t ticks = earlier_ticks_;
  for (const Stretch& stretch : stretches_) ticks += stretch.inputs.size();
  return static_cast<uint32_t>(ticks);
}

float History::prepare() {
  if (reach() > earlier_ticks_ || !earlier_) return 1;
  if (!playback_) playback_.emplace(std::move(*earlier_), 1, game::shipped_rules(), most_bytes / 2);
  const uint32_t from = earlier_ticks_ - std::min<uint32_t>(earlier_ticks_, ticks_per_snapshot);
  if (!playback_->seeking()) playback_->seek(from);
  playback_->work();
  if (playback_->seeking()) return std::min(playback_->progress(), 0.99F);

  game::Game& game = playback_->game();
  Stretch stretch{game.snapshot(), switches_of(game), {}};
  for (; earlier_ticks_ > from; --earlier_ticks_) {
    playback_->step();
    stretch.inputs.push_back(game.world().resource<game::Inputs>());
  }
  stretches_.insert(stretches_.begin(), std::move(stretch));
  return 1;
}

void History::step_back(game::Game& game) {
  while (stretches_.back().inputs.empty()) stretches_.pop_back();
  Stretch& stretch = stretches_.back();
  undone_.push_back(stretch.inputs.back());
  stretch.inputs.pop_back();
  ended_ = false;

  const std::vector<uint8_t> switches = switches_of(game);
  set_switches(game, stretch.switches);
  game.restore(stretch.start);
  for (const game::Inputs& inputs : stretch.inputs) game.tick(inputs);
  set_switches(game, switches);
  if (switches != stretch.switches) checkpoint(game);
}

std::optional<game::Inputs> History::ahead() const {
  return undone_.empty() ? std::nullopt : std::optional(undone_.back());
}

}  // namespace shardwake::app

#include "trial.hpp"

#include <atomic>
#include <chrono>
#include <thread>

#include "game/audit.hpp"
#include "game/sight.hpp"

namespace shardwake::balance {
namespace {

double seconds_taken(const auto& work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

/// Asks the sight about every third lance just before it is fired, and follows the real cascade to its end.
class SightCheck {
 public:
  explicit SightCheck(const Config& config) : sight_(config) {
    if (config.mode == Mode::Voyage) later_.emplace(config);
  }

  void before_tick(const Game& game, const Input& input, Outcome& outcome) {
    const Seat& seat = game.world().resource<Fleet>().seats[0];
    const Lance* lance = game.world().get<Lance>(seat.ship);
    if (!lance || !lance->ready() || !input.fire || seat.last.fire || ++lances_ % 3 != 0) return;
    std::optional<Sight::Shot> shot;
    const double seconds = seconds_taken([&] { shot = sight_.look(game, 0); });
    following_.push_back({{}, outcome.sights.size()});
    outcome.sights.push_back({static_cast<int>(shot->count), 0, seconds});
    if (later_ && shot->count >= 8) outcome.sights.back().late = count_if_late(game);
  }

  void after_tick(const Game& game, Outcome& outcome) {
    for (auto& [followed, sample] : following_)
      for (const auto [entity, cascade] : game.world().query<Entity, const Cascade&>()) {
        if (!followed && cascade.aimed && cascade.age <= 1) followed = entity;
        if (followed == entity) outcome.sights[sample].truth = static_cast<int>(cascade.length);
      }
    std::erase_if(following_, [&game](const auto& each) { return !game.world().alive(each.first); });
  }

 private:
  /// Nothing if the pilot is wrecked meanwhile.
  std::optional<int> count_if_late(const Game& game) {
    later_->restore(game.snapshot());
    for (int tick = 0; tick < seconds(0.25); ++tick) later_->tick({});
    const std::optional<Sight::Shot> shot = sight_.look(*later_, 0);
    return shot ? std::optional(static_cast<int>(shot->count)) : std::nullopt;
  }

  Sight sight_;
  std::optional<Game> later_;
  int lances_ = 0;
  std::vector<std::pair<Entity, size_t>> following_;
};

void note_event(const Event& event, const World& world, Outcome& outcome) {
  const auto* wave = world.find_resource<Wave>();
  const auto note_blow = [&](const auto& blow) {
    if (blow.side != Side::Enemies) return;
    outcome.met.insert(blow.kind);
    if (!wave || !wave->boss || !blow.kind.starts_with(wave->id)) return;
    outcome.boss_damage[wave->id][0] += blow.by == "shard" ? blow.points : 0;
    outcome.boss_damage[wave->id][1] += blow.points;
  };
  if (const auto* blow = std::get_if<Damaged>(&event)) note_blow(*blow);
  const auto* dead = std::get_if<Destroyed>(&event);
  if (!dead) return;
  note_blow(*dead);
  if (dead->credit.player == no_player) return;
  ++outcome.kills;
  outcome.kills_on_screen +=
      world.resource<Viewport>().shows(dead->position, world.resource<Field>()) ? 1 : 0;
}

Outcome play_one(const Trial& trial, uint32_t seed) {
  Config config = trial.config;
  config.seed = seed;
  Game game(config);
  Outcome outcome{.expert_seat = static_cast<int>(seed % 2)};
  std::vector<bot::Bot> crew;
  crew.reserve(config.options.players);
  for (int seat = 0; seat < config.options.players; ++seat)
    crew.emplace_back(seat % 2 == outcome.expert_seat ? trial.skill : trial.rival.value_or(trial.skill), seat,
                      seed, trial.shopping, trial.hands);
  Audit audit;
  std::optional<SightCheck> sight;
  if (trial.sighted) sight.emplace(config);
  Journal::Cursor cursor = 0;

  int ticks = 0;
  for (; !game.over() && outcome.fault.empty() && ticks < seconds(60 * trial.minutes); ++ticks) {
    Inputs inputs{};
    for (size_t seat = 0; seat < crew.size(); ++seat) inputs[seat] = crew[seat].decide(game);
    if (trial.tamper && game.world().resource<State<Phase>>().current != Phase::Shopping)
      trial.tamper(inputs[0], game);
    if (sight) sight->before_tick(game, inputs[0], outcome);
    outcome.tick_seconds += seconds_taken([&] { game.tick(inputs); });
    if (sight) sight->after_tick(game, outcome);
    if (trial.audited) outcome.fault = audit.check(game);
    game.journal().read(cursor,
                        [&](const Journal::Entry& entry) { note_event(entry.event, game.world(), outcome); });
  }
  outcome.tick_seconds /= ticks;
  outcome.status = game.status();
  outcome.build = game.build();
  outcome.route = game.route();
  return outcome;
}

}  // namespace

Results play(const Trial& trial, uint32_t first, uint32_t count) {
  Results results{std::vector<Outcome>(count)};
  std::atomic<uint32_t> next = 0;
  const auto work = [&] {
    for (uint32_t index = next++; index < count; index = next++)
      results.runs[index] = play_one(trial, first + index);
  };
  {
    std::vector<std::jthread> others(std::max(std::thread::hardware_concurrency(), 1U) - 1);
    for (std::jthread& other : others) other = std::jthread(work);
    work();
  }
  return results;
}

double median_of(std::vector<double> values) {
  if (values.empty()) return 0;
  std::ranges::sort(values);
  return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

double Results::median(const std::function<double(const Outcome&)>& measure) const {
  std::vector<double> values(runs.size());
  std::ranges::transform(runs, values.begin(), measure);
  return median_of(values);
}

double Results::percent(const std::function<bool(const Outcome&)>& holds) const {
  return 100.0 * static_cast<double>(std::ranges::count_if(runs, holds)) / static_cast<double>(runs.size());
}

double Results::score() const {
  return median([](const Outcome& run) { return run.status.score; });
}
double Results::wins() const {
  return percent([](const Outcome& run) { return run.status.won; });
}
double Results::minutes() const {
  return median([](const Outcome& run) { return run.status.tick; }) / seconds(60);
}

}  // namespace shardwake::balance

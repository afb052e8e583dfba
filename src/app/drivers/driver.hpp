// One way to play. A driver owns a game, decides where each tick's inputs come from, and announces what
// happens. The session's clock only tells it when a tick is due.
#pragma once

#include <functional>
#include <optional>

#include "app/events.hpp"
#include "bot/bot.hpp"
#include "game/game.hpp"
#include "replay/playback.hpp"

namespace shardwake::app {

enum class Phase : uint8_t { Menu, Playing, Paused, Replay, Over };

/// Takes one tick's inputs from the devices. Each press is given out once.
using InputSource = std::function<game::Inputs()>;

/// What a run counts for.
struct Standing {
  bool recorded = false;     // Not once the world has been edited, since no replay would reproduce it.
  bool replay_full = false;  // The replay has reached the format's limit, and the run goes on without it.
  bool practice = false;     // Taken over from a replay.
  bool ranked = false;       // Flown by people from its first tick, in a field of the usual size.
  bool online = false;       // Played with other machines, so it cannot be saved for Continue.
  int bots = 0;              // How many of the last seats `pilot` flies.
  std::optional<bot::Skill> pilot{};
};

class OnlineDriver;

class Driver {
 public:
  explicit Driver(const Announcer& events) : events_(events) {}
  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;
  virtual ~Driver() = default;

  /// Called once the session has taken this driver on, and so can be asked about it.
  virtual void begin() {}
  virtual void tick(const InputSource& devices) = 0;
  /// Plays again a tick that the inspector has stepped back over.
  virtual void repeat(const game::Inputs& inputs) { game().tick(inputs); }
  /// Does a slice of the work that does not wait for the clock, such as a seek. False if there was none.
  virtual bool catch_up() { return false; }
  virtual void pause() {}
  virtual void resume() {}
  /// Makes the run's result what it is now, though its game is not over.
  virtual void finish() {}
  /// The world was changed from outside.
  virtual void mark_edited() {}

  [[nodiscard]] virtual game::Game& game() = 0;
  [[nodiscard]] virtual Phase phase() const = 0;
  [[nodiscard]] virtual bool has_bots() const { return false; }
  /// Game seconds for each real one: 0 when nothing moves.
  [[nodiscard]] virtual double pace() const = 0;
  /// After game over, these stay as they were at that tick.
  [[nodiscard]] virtual game::Status status() { return game().status(); }
  [[nodiscard]] virtual uint64_t hash() { return game().hash(); }

  [[nodiscard]] virtual Standing standing() const { return {}; }
  /// The run so far, or the replay being watched, if it is recorded.
  [[nodiscard]] virtual std::optional<replay::Replay> replay() const { return {}; }
  /// A Voyage up to its last boss's defeat, which is the same in an endless one. Null before that.
  [[nodiscard]] virtual const replay::Replay* victory() const { return nullptr; }
  /// The run being raced.
  [[nodiscard]] virtual const replay::Playback* ghost() const { return nullptr; }
  [[nodiscard]] virtual OnlineDriver* online() { return nullptr; }

 protected:
  const Announcer& events_;
};

}  // namespace shardwake::app

// A match's inputs as the network carries them, and as the page stores them against a reload.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/net/input_log.hpp"
#include "replay/input_codec.hpp"

namespace shardwake::app {

/// Any sixteen bits unpack to an input that a replay can hold.
[[nodiscard]] net::Input pack_input(const game::Input& input);
[[nodiscard]] game::Input unpack_input(net::Input bits);

/// It unpacks as absent, but tells the network that the seat is still in the roster.
inline constexpr net::Input in_menu = net::absent | 1U;

/// The bytes are a version, the number of ticks, a checksum of the inputs, and the inputs as a replay codes
/// them. A replay itself would not do: it says what the game was given, and not who was in the roster.
class KeptInputs {
 public:
  explicit KeptInputs(int seats);

  /// The log's confirmed ticks. Only those that are new since the last call have to be coded.
  [[nodiscard]] std::vector<uint8_t> update(const net::InputLog& log);
  /// Takes any bytes. Nothing if they are damaged, or of another version.
  [[nodiscard]] static std::optional<std::vector<net::Inputs>> read(std::span<const uint8_t> bytes,
                                                                    int seats);

 private:
  int seats_;
  replay::InputWriter writer_;
  net::Tick ticks_ = 0;
  uint32_t digest_ = 0;
};

}  // namespace shardwake::app

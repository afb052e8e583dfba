// Reading and writing are one walk through the same questions. A Coder either records the answer that it is
// given or ignores it and returns the recorded one, so the two directions cannot drift apart.
#include "replay/input_codec.hpp"

#include <algorithm>
#include <bit>

#include "replay/replay.hpp"

namespace shardwake::replay {
namespace {

using Odds = InputModel::Odds;

// Hours of keyboard play, so that recording a tick does not allocate.
constexpr size_t reserved_input_bytes = size_t{128} << 10U;

class Coder {
 public:
  Coder(InputModel& model, std::span<const uint8_t> source, std::vector<uint8_t>* sink)
      : model_(model), source_(source), sink_(sink) {}

  game::Inputs code(game::Inputs inputs) {
    for (size_t player = 0; player < static_cast<size_t>(model_.players); ++player) {
      InputModel::Pilot& pilot = model_.pilots[player];
      const game::Input& input = inputs[player];
      game::Input& last = pilot.last;
      code_turn(pilot, std::clamp<int>(input.turn, -1, 1));
      last.thrust ^= changed(pilot, 1, last.thrust, input.thrust != last.thrust);
      last.fire ^= changed(pilot, 2, last.fire, input.fire != last.fire);
      last.ability ^= changed(pilot, 3, last.ability, input.ability != last.ability);
      last.aiming ^= changed(pilot, 4, last.aiming, input.aiming != last.aiming);
      code_aim(pilot, static_cast<int8_t>(input.aim - last.aim));
      if (model_.has_absences) last.absent ^= changed(pilot, 5, last.absent, input.absent != last.absent);
      inputs[player] = last;
    }
    return inputs;
  }

 private:
  void code_turn(InputModel::Pilot& pilot, int turn) {
    const int before = int{pilot.last.turn};
    if (!changed(pilot, 0, before != 0, turn != before)) return;
    const int lower = before == -1 ? 0 : -1;
    const int higher = before == 1 ? 0 : 1;
    pilot.last.turn = static_cast<int8_t>(ask(model_.turns[before + 1], turn == higher) ? higher : lower);
  }

  bool changed(InputModel::Pilot& pilot, size_t control, bool down, bool answer) {
    constexpr std::array<uint8_t, InputModel::hold_classes> longest{0, 1,  2,  3,  4,  5,  6,   7,
                                                                    9, 11, 15, 23, 39, 71, 254, 255};
    uint8_t& held = pilot.held[control];
    const auto hold_class = std::ranges::lower_bound(longest, held) - longest.begin();
    answer = ask(model_.changes[control][down ? 1 : 0][hold_class], answer);
    held = answer ? 0 : static_cast<uint8_t>(std::min(held + 1, 255));
    return answer;
  }

  // A hand moves smoothly, so the odds for this step go by the size of the last one. A step is its
  // direction, its number of binary digits, and those digits.
  void code_aim(InputModel::Pilot& pilot, int step) {
    auto& odds = model_.aim[std::min<size_t>(std::bit_width(pilot.aim_step), model_.aim.size() - 1)];
    pilot.aim_step = 0;
    if (!ask(odds[0], step != 0)) return;
    pilot.aim_falling ^= ask(odds[1], (step < 0) != pilot.aim_falling);

    const auto wanted = static_cast<unsigned>(step < 0 ? -step : step);
    unsigned digits = 0;
    while (digits < 7 && ask(odds[2 + digits], wanted >> (digits + 1) != 0)) ++digits;
    unsigned size = 1;
    for (unsigned digit = 0; digit < digits; ++digit) {
      const bool set = (wanted >> (digits - 1 - digit) & 1U) != 0;
      size = 2 * size + (ask(odds[6 + 3 * digits + std::min(digit, 2U)], set) ? 1 : 0);
    }
    model_.overstepped |= size > (pilot.aim_falling ? 128U : 127U);
    pilot.aim_step = static_cast<uint8_t>(size);
    pilot.last.aim = static_cast<uint8_t>(pilot.aim_falling ? pilot.last.aim - size : pilot.last.aim + size);
  }

  // The stream is a number between low and high. Each answer keeps a share of that range equal to its odds,
  // and a leading byte is settled once both ends agree on it.
  bool ask(Odds& odds, bool yes) {
    const uint32_t middle =
        model_.low + static_cast<uint32_t>(uint64_t{model_.high - model_.low} * odds.of_yes >> 16U);
    if (sink_ == nullptr) yes = unsettled_bytes() <= middle;
    if (yes) {
      model_.high = middle;
    } else {
      model_.low = middle + 1;
    }
    while ((model_.low ^ model_.high) >> 24U == 0) {
      if (sink_ != nullptr) sink_->push_back(static_cast<uint8_t>(model_.low >> 24U));
      ++model_.bytes_settled;
      model_.low <<= 8U;
      model_.high = model_.high << 8U | 0xffU;
    }
    odds.of_yes = static_cast<uint16_t>(odds.of_yes + ((yes ? 0xffff : 0) - odds.of_yes) / (odds.seen + 2));
    if (odds.seen < 126) ++odds.seen;
    return yes;
  }

  [[nodiscard]] uint32_t unsettled_bytes() const {
    uint32_t value = 0;
    for (size_t at = model_.bytes_settled; at < model_.bytes_settled + size_t{4}; ++at) {
      value = value << 8U | (at < source_.size() ? source_[at] : 0U);
    }
    return value;
  }

  InputModel& model_;
  std::span<const uint8_t> source_;
  std::vector<uint8_t>* sink_;
};

}  // namespace

InputReader::InputReader(const game::Config& config, bool has_absences)
    : model_{.players = config.options.players, .has_absences = has_absences} {}

game::Inputs InputReader::read(std::span<const uint8_t> stream) {
  return Coder(model_, stream, nullptr).code({});
}

// The answers settle every byte but the last, and an aim's step is the only input with two spellings.
bool InputReader::is_as_written(std::span<const uint8_t> stream) const {
  return !model_.overstepped && !stream.empty() && stream.back() == model_.high >> 24U;
}

InputWriter::InputWriter(const game::Config& config) : InputWriter(InputReader(config), {}) {}

InputWriter::InputWriter(const InputReader& reader, std::span<const uint8_t> stream)
    : model_(reader.model()) {
  const auto kept = stream.first(std::min<size_t>(model_.bytes_settled, stream.size()));
  bytes_.reserve(model_.bytes_settled + reserved_input_bytes);
  bytes_.assign(kept.begin(), kept.end());
  bytes_.resize(model_.bytes_settled);  // the reader saw zeros past the end
}

void InputWriter::write(const game::Inputs& inputs) { Coder(model_, {}, &bytes_).code(inputs); }

// The ends of the range differ in their first byte, so high's first byte and then zeros lies within it.
std::vector<uint8_t> InputWriter::stream() const {
  std::vector<uint8_t> stream = bytes_;
  stream.push_back(static_cast<uint8_t>(model_.high >> 24U));
  return stream;
}

}  // namespace shardwake::replay

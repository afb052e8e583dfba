// Inputs come back exactly, and take little room.
#include <doctest/doctest.h>

#include "recording.hpp"

namespace shardwake::replay {
namespace {

constexpr uint32_t ten_minutes = 10 * 60 * ticks_per_second;

// From never changing to changing on every tick, by `restlessness`.
std::vector<Inputs> random_history(Random& random, const Config& config, size_t ticks) {
  const float restlessness = random.fraction();
  std::vector<Inputs> history;
  for (Inputs inputs{}; history.size() < ticks; history.push_back(inputs)) {
    for (Input& input : std::span(inputs).first(config.options.players)) {
      if (random.chance(restlessness)) input.turn = static_cast<int8_t>(random.between(-1, 1));
      if (random.chance(restlessness)) input.aim = static_cast<uint8_t>(random.next());
      for (bool* button : {&input.aiming, &input.thrust, &input.fire, &input.ability})
        *button ^= random.chance(restlessness);
      input.absent ^= config.rules_version > 1 && random.chance(restlessness);
    }
  }
  return history;
}

// The size of a whole file of ten minutes of one player.
size_t file_size_of(auto next_inputs) {
  const Game game(Config{.rules_version = 1});
  Recorder recorder(game.config());
  for (uint32_t tick = 0; tick < ten_minutes; ++tick) recorder.record(next_inputs(), game);
  return encode_replay(recorder.finish(game)).size();
}

}  // namespace

TEST_CASE("any inputs are read back as written, also when a writer goes on from a reader") {
  for (uint32_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Config config{.rules_version = static_cast<uint16_t>(1 + seed % 2),
                        .options = {.players = static_cast<uint8_t>(random.between(1, max_players))}};
    const std::vector<Inputs> history = random_history(random, config, random.below(400));
    InputWriter writer(config);
    for (const Inputs& inputs : history) writer.write(inputs);
    const std::vector<uint8_t> stream = writer.stream();

    const size_t split = random.below(static_cast<uint32_t>(history.size()));
    InputReader reader(config);
    std::vector<Inputs> read;
    while (read.size() < split) read.push_back(reader.read(stream));
    InputWriter resumed(reader, stream);
    while (read.size() < history.size()) resumed.write(read.emplace_back(reader.read(stream)));
    CHECK(read == history);
    CHECK(resumed.stream() == stream);
    CHECK(reader.stream_size() == stream.size());
    CHECK(reader.is_as_written(stream));
  }
}

TEST_CASE("a stream is as written just when writing its inputs gives its bytes") {
  const Config config;
  Random random(1);
  int others = 0;
  for (int round = 0; round < 3000; ++round) {
    std::vector<uint8_t> stream(32);
    for (uint8_t& byte : stream) byte = static_cast<uint8_t>(random.next());
    InputReader reader(config);
    InputWriter writer(config);
    for (int tick = 0; tick < 4; ++tick) writer.write(reader.read(stream));
    stream = InputWriter(reader, stream).stream();  // The same answers, with a true end.
    REQUIRE(reader.is_as_written(stream) == (writer.stream() == stream));
    others += writer.stream() == stream ? 0 : 1;
  }
  CHECK(others > 0);
}

TEST_CASE("ten minutes of busy keyboard play take at most 8 KB") {
  BusyHands hands(1);
  CHECK(file_size_of([&hands] { return hands.next(); }) <= 8000);
  CHECK(file_size_of([] { return Inputs{}; }) <= 700);
}

TEST_CASE("ten minutes of restless analogue aim take at most 16 KB") {
  BusyHands hands(1);
  Random random(1);
  float aim = 0;
  float speed = 0;
  const auto sweep = [&] {
    speed = 0.95F * speed + random.spread(0.02F);  // typically a third of a turn a second
    aim = wrap_angle(aim + speed);
    Inputs inputs = hands.next();
    inputs[0].turn = 0;
    inputs[0].aiming = true;
    inputs[0].aim = heading_to_aim(aim);
    return inputs;
  };
  CHECK(file_size_of(sweep) <= 16'000);
}

}  // namespace shardwake::replay

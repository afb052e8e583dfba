#include "engine/render/noise.hpp"
#include "view/effects/flash_limiter.hpp"
#include "viewing.hpp"

namespace shardwake::view::test {
namespace {

void send_blast(Viewing& viewing) {
  viewing.send(game::Blast{.position = {10, 0}, .radius = 42, .by = "nova"});
}

// With nothing else in the field, only a flash casts light.
bool is_flashing(const DrawList& list) { return !list.lights.items().empty(); }

}  // namespace

TEST_CASE("no second holds more than three large flashes, and small ones are rationed") {
  FlashLimiter limiter;
  Dice dice(1);
  std::vector<float> large;
  float now = 0, small_area = 0;
  while (now < 30) {
    const float seconds = dice.between(0.003F, 0.05F), area = dice.between(0, 1.2F * FlashLimiter::large);
    limiter.advance(seconds);
    now += seconds;
    if (!limiter.allow(area)) continue;
    if (area >= FlashLimiter::large)
      large.push_back(now);
    else
      small_area += area;
  }
  REQUIRE(large.size() > 40);
  for (size_t i = 3; i < large.size(); ++i) CHECK(large[i] - large[i - 3] > 1);
  CHECK(small_area < 30 * 0.11F);
}

TEST_CASE("a blast in every frame flashes three times a second") {
  Viewing viewing(game::Mode::Storm);
  viewing.remove_bodies();
  int flashes = 0;
  float last = 0;
  for (int frame = 0; frame < 60; ++frame) {
    send_blast(viewing);
    const float strength = is_flashing(viewing.draw()) ? viewing.list->lights.items()[0].strength : 0;
    flashes += strength > last ? 1 : 0;
    last = strength;
  }
  CHECK(flashes == 3);
}

TEST_CASE("reduced motion removes shake, flashes and ripples") {
  for (const bool reduced : {false, true}) {
    Viewing viewing(game::Mode::Voyage);
    viewing.view.settings.reduced_motion = reduced;
    viewing.remove_bodies();
    send_blast(viewing);
    viewing.send(game::Destroyed{.side = game::Side::Players, .radius = 2});
    viewing.draw();
    const DrawList& list = viewing.draw();
    CHECK(is_flashing(list) != reduced);
    CHECK((list.projection.origin == vec2(640, 360)) == reduced);
    CHECK(list.ripples.items().empty() == reduced);
    CHECK_FALSE(list.above.items().empty());
  }
}

TEST_CASE("an explosion's smoke cools from fire to grey, thins, and ends") {
  Viewing viewing(game::Mode::Classic);
  viewing.remove_bodies();
  viewing.send(game::Destroyed{.radius = 4});
  // The hottest one.
  const auto puff_after = [&](int frames) {
    for (; frames > 0; --frames) viewing.draw();
    std::optional<Sprite> puff;
    for (const Sprite& sprite : viewing.list->below.items())
      if (sprite.cloud == 1 && (!puff || sprite.colour.x > puff->colour.x)) puff = sprite;
    return puff;
  };
  const auto hot = puff_after(1), warm = puff_after(14), cold = puff_after(36);
  REQUIRE((hot && warm && cold));
  CHECK(hot->colour.x > 1);
  CHECK(warm->colour.x > 2 * warm->colour.z);
  CHECK(cold->colour.x <= cold->colour.z);
  CHECK(cold->opacity < warm->opacity);
  CHECK_FALSE(puff_after(120).has_value());
}

TEST_CASE("a seek drops effects in progress and those of the events that it skipped") {
  Viewing viewing(game::Mode::Voyage);
  viewing.remove_bodies();
  send_blast(viewing);
  CHECK_FALSE(viewing.draw().above.items().empty());
  send_blast(viewing);
  viewing.view.reset();
  CHECK(viewing.draw().above.items().empty());
}

}  // namespace shardwake::view::test

// Hit-stop and slow motion.
#include "engine/core/fixed_clock.hpp"
#include "view/tempo.hpp"
#include "viewing.hpp"

namespace shardwake::view::test {
namespace {

using Kind = game::Notice::Kind;

const game::Destroyed great_link{.credit = {.player = 0, .hot = true}, .chain = 40};

// The clock's rate in each frame, from an event until three seconds after it.
std::vector<float> rates_after(Viewing& viewing, const auto& event) {
  viewing.send(event);
  std::vector<float> rates;
  for (int frame = 0; frame < 3 * game::ticks_per_second; ++frame) {
    viewing.draw();
    rates.push_back(viewing.view.tempo());
  }
  return rates;
}

}  // namespace

TEST_CASE("a great cascade, a boss's phase and its death each stop the clock, slow it, and give it back") {
  Viewing viewing(game::Mode::Voyage, 600, 1, 2);
  std::vector<ptrdiff_t> lengths;
  for (const auto& rates :
       {rates_after(viewing, game::Notice{.kind = Kind::BossPhase}), rates_after(viewing, great_link),
        rates_after(viewing, game::Notice{.kind = Kind::BossDefeated})}) {
    const auto stopped = std::ranges::count(rates, 0.0F);
    CHECK((stopped >= 3 && stopped <= 12));
    CHECK(std::ranges::is_sorted(rates));
    CHECK(rates.back() == 1);
    lengths.push_back(std::ssize(rates) - std::ranges::count(rates, 1.0F));
    CHECK(lengths.back() > 3 * stopped);
  }
  CHECK(std::ranges::is_sorted(lengths));
}

TEST_CASE("the clock is left alone online, with reduced motion, behind the title and in rules version 1") {
  for (const std::string_view why : {"online", "reduced motion", "title", "version 1"}) {
    CAPTURE(why);
    Viewing viewing(game::Mode::Voyage, 600, 1, why == "version 1" ? 1 : 2);
    viewing.frame.steady_clock = why == "online";
    viewing.frame.hud = why != "title";
    viewing.view.settings.reduced_motion = why == "reduced motion";
    CHECK(std::ranges::min(rates_after(viewing, great_link)) == 1);
    for (const Kind kind : {Kind::BossPhase, Kind::BossDefeated, Kind::RoundWon})
      CHECK(std::ranges::min(rates_after(viewing, game::Notice{.kind = kind})) == 1);
  }
}

TEST_CASE("a seek, or turning to reduced motion, ends slow motion at once") {
  Viewing viewing(game::Mode::Voyage, 600, 1, 2);
  for (const bool seek : {true, false}) {
    viewing.send(game::Notice{.kind = Kind::BossDefeated});
    viewing.draw();
    REQUIRE(viewing.view.tempo() == 0);
    if (seek) viewing.view.reset();
    viewing.view.settings.reduced_motion = !seek;
    viewing.draw();
    CHECK(viewing.view.tempo() == 1);
  }
}

TEST_CASE("a cascade is great only if it is long, the longest of late, and not hard on another's heels") {
  Tempo tempo;
  CHECK_FALSE(tempo.is_great(7, 8));
  CHECK(tempo.is_great(20, 8));
  CHECK_FALSE(tempo.is_great(30, 8));
  tempo.advance(Tempo::rest, false);
  CHECK_FALSE(tempo.is_great(20, 8));
  tempo.advance(60, false);
  CHECK(tempo.is_great(20, 8));
}

TEST_CASE("slow motion changes when ticks come, and never what they do") {
  Viewing slowed(game::Mode::Voyage, 600, 1, 2);
  FixedClock clock;
  constexpr int frames = 5 * game::ticks_per_second;
  for (int frame = 0; frame < frames; ++frame) {
    for (int due = clock.advance(slowed.frame.seconds * slowed.view.tempo()); due > 0; --due)
      slowed.game.tick(slowed.crew.decide(slowed.game));
    slowed.draw();
  }
  const uint64_t ticks = slowed.game.status().tick;
  REQUIRE(ticks < frames - 15);  // The ten pins are a great cascade.

  game::Game steady(slowed.game.config());
  bot::Crew crew(bot::Skill::Expert, steady.config());
  while (steady.status().tick < ticks) steady.tick(crew.decide(steady));
  CHECK(steady.hash() == slowed.game.hash());
}

}  // namespace shardwake::view::test

// Lets the bot fly a run with no window, and saves chosen moments as the game's own renderer draws them.
#include <algorithm>
#include <charconv>
#include <iostream>
#include <map>
#include <sstream>

#include "bot/crew.hpp"
#include "engine/core/fixed_clock.hpp"
#include "engine/render/renderer.hpp"
#include "game/sight.hpp"
#include "headless_gl.hpp"
#include "specimens.hpp"
#include "staging.hpp"
#include "view/hud/standing.hpp"
#include "view/view.hpp"

namespace shardwake::pictures {
namespace {

constexpr std::string_view usage = R"(usage: shardwake-pictures [NAME=VALUE...] MOMENT...
Saves each moment, in the order given, as OUT-1.ppm, OUT-2.ppm and so on.
  NAME=VALUE  The run: mode=voyage seed=1 rules=3 ship=0 difficulty=1 players=1 pilot=expert
              Its staging, in a Voyage: after=N (that wave is won at once) gate=ID (and this modifier or boss
              follows) build=ID,ID crystals=N specimens=1 (only the things of specimens.hpp)
              The picture: out=picture width=1280 height=720 ratio=1 quality=2 (0 is low) contrast=0 calm=0
              (reduced motion) hud=1 people=4 (the seats with sights and keys) colliders=0 banner= detail=
              practice=0 pads=0 (room for a phone's)
  MOMENT      tick:N, wave:N, shop:N (after that wave), cleared:N, cascade:N (of that length), sight:N (a charged
              lance with at least that count), great:N (the nth slowing of the clock from now), phase:N (of
              a boss), ending:N (percent of it) or busy:N (well framed, with that many sparks and shots), each
              with an optional +FRAMES to wait after it; or +FRAMES alone, after the moment before
)";

[[noreturn]] void fail(const std::string& cause, int status = 2) {
  std::cerr << cause << '\n' << (status == 2 ? usage : "");
  std::exit(status);
}

uint32_t whole_number(std::string_view text) {
  uint32_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size())
    fail("not a whole number: " + std::string(text));
  return value;
}

// A ship flies near the middle, among rocks, with no words in the way.
bool is_well_framed(const game::Game& game, const view::DrawList& list) {
  const view::Standing hud = view::standing_of(game);
  const game::Status status = game.status();
  const Vec2 ship{status.ships[0].x, status.ships[0].y};
  const bool central =
      game.world().resource<game::Viewport>().shows(ship, game.world().resource<game::Field>(), -22);
  size_t rocks = 0;  // the coarsest level is debris
  for (const auto& level : std::span(list.shapes).subspan(1)) rocks += level.items().size();
  return status.ship_count > 0 && central && rocks >= (hud.boss.empty() ? 16 : 3) &&
         hud.banner.age >= hud.banner.total && hud.hint.text.empty();
}

// A run, its view and its clock, as the application joins them.
struct Shoot {
  Shoot(const game::Config& config, bot::Skill pilot, const view::AssetStore& assets)
      : game(config), crew(pilot, config), view(assets) {}

  void next_frame() {
    for (int due = clock.advance(frame.seconds * view.tempo()); due > 0; --due) game.tick(crew.decide(game));
    const bool was_steady = view.tempo() == 1;
    frame.alpha = was_steady ? 1 : clock.alpha();
    list = &view.draw(frame);
    slowings += was_steady && view.tempo() < 1 ? 1 : 0;
  }

  game::Game game;
  bot::Crew crew;
  view::View view;
  view::Frame frame;
  FixedClock clock;
  const view::DrawList* list = nullptr;
  uint32_t slowings = 0;
  std::optional<game::Sight> sight;
};

struct Moment {
  explicit Moment(std::string_view text) {
    const size_t plus = std::min(text.find('+'), text.size()), colon = std::min(text.find(':'), plus);
    if (plus < text.size()) wait = whole_number(text.substr(plus + 1));
    if (plus == 0) return;
    kind = text.substr(0, colon);
    constexpr std::array<std::string_view, 10> kinds{"tick",  "wave",  "shop",  "cleared", "cascade",
                                                     "sight", "great", "phase", "ending",  "busy"};
    if (colon == plus || std::ranges::count(kinds, kind) == 0) fail("not a moment: " + std::string(text));
    number = whole_number(text.substr(colon + 1, plus - colon - 1));
  }

  // Otherwise the way there is not drawn, which is much quicker.
  bool needs_view() const { return kind != "wave" && kind != "shop"; }

  bool has_come(Shoot& shoot) const {
    const view::Standing hud = view::standing_of(shoot.game);
    if (kind == "busy")
      return is_well_framed(shoot.game, *shoot.list) && shoot.list->above.items().size() >= number;
    if (kind == "tick") return hud.tick >= number;
    if (kind == "cascade") return hud.cascade >= number;
    if (kind == "great") return shoot.slowings >= number;
    if (kind == "ending") return hud.ending && *hud.ending * 100 >= static_cast<float>(number);
    if (kind == "phase") {
      const auto boss = shoot.game.world().query<const game::Boss&>().try_single();
      return boss && static_cast<uint32_t>(std::get<0>(*boss).phase) >= number;
    }
    if (kind == "sight") {
      if (!shoot.sight) shoot.sight.emplace(shoot.game.config());
      if (hud.tick % 3 != 0 || hud.cascade > 0 || hud.banner.age < hud.banner.total) return false;
      const auto shot = shoot.sight->look(shoot.game, 0);
      return shot && shot->count >= number;
    }
    return static_cast<uint32_t>(hud.wave) >= number &&
           (kind == "wave" || hud.phase == (kind == "shop" ? game::Phase::Shopping : game::Phase::Cleared));
  }

  std::string_view kind = "tick";
  uint32_t number = 0, wait = 0;
};

void stage(game::Game& game, std::map<std::string, std::string>& options) {
  const std::string &after = options["after"], &gate = options["gate"], &crystals = options["crystals"];
  if ((after + gate + crystals + options["build"]).empty()) return;
  if (game.config().mode != game::Mode::Voyage) fail("only a Voyage can be staged");
  std::istringstream build(options["build"]);
  for (std::string id; std::getline(build, id, ',');)
    if (!give_upgrade(game, id)) fail("no such upgrade: " + id);
  if (!crystals.empty())
    game.app().world().resource<game::Purse>().crystals = static_cast<int>(whole_number(crystals));
  if (!after.empty() || !gate.empty())
    finish_wave(game, after.empty() ? 1 : static_cast<int>(whole_number(after)));
  if (!gate.empty() && !take_gate(game, gate)) fail("no such modifier or boss: " + gate);
}

int run(std::map<std::string, std::string>& options, const std::vector<Moment>& moments) {
  const auto number = [&](const char* name) { return static_cast<int>(whole_number(options[name])); };
  const auto mode = game::parse_mode(options["mode"]);
  const auto pilot = bot::parse_skill(options["pilot"]);
  if (!mode || !pilot) fail("no such mode or pilot");
  const game::Config config{.rules_version = static_cast<uint16_t>(number("rules")),
                            .mode = *mode,
                            .seed = whole_number(options["seed"]),
                            .options = {.players = static_cast<uint8_t>(number("players")),
                                        .ships = {static_cast<uint8_t>(number("ship")), 1, 2, 3},
                                        .difficulty = static_cast<uint8_t>(number("difficulty"))}};
  if (game::find_rules(config.rules_version) == nullptr) fail("no such rules");
  if (!game::config_error(config).empty()) fail(std::string(game::config_error(config)));
  const view::Frame frame{.width = number("width"),
                          .height = number("height"),
                          .pixel_ratio = static_cast<float>(number("ratio")),
                          .seconds = 1.0F / game::ticks_per_second,
                          .hud = number("hud") != 0,
                          .banner = options["banner"],
                          .banner_detail = options["detail"],
                          .show_colliders = number("colliders") != 0,
                          .people = number("people"),
                          .overlays = {.pads = number("pads") != 0},
                          .practice = number("practice") != 0};
  if (!open_headless_gl(frame.width, frame.height))
    fail("EGL gave no OpenGL ES 3 context of that size. Is Mesa installed?", 1);

  const view::AssetStore assets;
  render::Renderer renderer(assets);
  Shoot shoot(config, *pilot, assets);
  game::Game& game = shoot.game;
  shoot.frame = frame;
  shoot.view.settings = {.quality = static_cast<view::Quality>(std::min(number("quality"), 2)),
                         .high_contrast = number("contrast") != 0,
                         .reduced_motion = number("calm") != 0};
  stage(game, options);
  if (number("specimens") != 0) set_out_specimens(game);
  shoot.view.show(game);
  shoot.list = &shoot.view.draw(frame);

  int saved = 0;
  for (const Moment& moment : moments) {
    shoot.slowings = 0;
    while (!moment.has_come(shoot)) {
      if (game.over())
        fail("the run ended in wave " + std::to_string(game.status().wave) + ", before moment " +
                 std::to_string(saved + 1),
             1);
      moment.needs_view() ? shoot.next_frame() : game.tick(shoot.crew.decide(game));
    }
    // Events that were passed over are not news, and a sight must look afresh.
    if (!moment.needs_view() || moment.kind == "sight") shoot.view.reset();
    if (moment.wait == 0) shoot.list = &shoot.view.draw(shoot.frame);
    for (uint32_t waited = 0; waited < moment.wait; ++waited) shoot.next_frame();
    renderer.draw(*shoot.list);
    const std::string path = options["out"] + "-" + std::to_string(++saved) + ".ppm";
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) fail("GL error " + std::to_string(error), 1);
    if (!save_ppm(path, frame.width, frame.height)) fail("cannot write " + path, 1);
    std::cout << path << " is tick " << game.status().tick << '\n';
  }
  return 0;
}

}  // namespace
}  // namespace shardwake::pictures

int main(int count, char** arguments) {
  using namespace shardwake::pictures;
  std::map<std::string, std::string> options{{"out", "picture"},
                                             {"mode", "voyage"},
                                             {"seed", "1"},
                                             {"pilot", "expert"},
                                             {"players", "1"},
                                             {"width", "1280"},
                                             {"height", "720"},
                                             {"ratio", "1"},
                                             {"quality", "2"},
                                             {"contrast", "0"},
                                             {"hud", "1"},
                                             {"colliders", "0"},
                                             {"banner", ""},
                                             {"detail", ""},
                                             {"rules", std::to_string(shardwake::game::latest_rules_version)},
                                             {"ship", "0"},
                                             {"difficulty", "1"},
                                             {"after", ""},
                                             {"gate", ""},
                                             {"build", ""},
                                             {"crystals", ""},
                                             {"calm", "0"},
                                             {"specimens", "0"},
                                             {"pads", "0"},
                                             {"practice", "0"},
                                             {"people", "4"}};
  std::vector<Moment> moments;
  for (const std::string_view argument : std::span(arguments, count).subspan(1)) {
    const size_t equals = argument.find('=');
    if (equals == std::string_view::npos) {
      moments.emplace_back(argument);
    } else if (const auto option = options.find(std::string(argument.substr(0, equals)));
               option != options.end()) {
      option->second = argument.substr(equals + 1);
    } else {
      fail("no such option: " + std::string(argument));
    }
  }
  if (moments.empty()) fail("name at least one moment");
  return run(options, moments);
}

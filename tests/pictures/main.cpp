// Lets the bot fly a run with no window, and saves chosen moments as the game's own renderer draws them.
#include <algorithm>
#include <charconv>
#include <iostream>
#include <map>

#include "bot/crew.hpp"
#include "game/game.hpp"
#include "headless_gl.hpp"
#include "render/renderer.hpp"
#include "view/hud/standing.hpp"
#include "view/view.hpp"

namespace shardwake::pictures {
namespace {

constexpr std::string_view usage = R"(usage: shardwake-pictures [NAME=VALUE...] MOMENT...
Saves each moment, in the order given, as OUT-1.ppm, OUT-2.ppm and so on.
  NAME=VALUE  out=picture mode=voyage seed=1 pilot=expert players=1 width=1280 height=720 ratio=1
              quality=2 (0 is low) contrast=0 hud=1 colliders=0 banner= detail=
  MOMENT      tick:N, wave:N, shop:N (after that wave), cascade:N (of that length) or busy:N (well framed,
              with that many sparks and shots), each with an optional +TICKS to wait after it; or +TICKS
              alone, after the moment before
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
  for (const auto& level : std::span(list.rocks).subspan(1)) rocks += level.items().size();
  return status.ship_count > 0 && central && rocks >= (hud.boss.empty() ? 16 : 3) &&
         hud.banner.age >= hud.banner.total && hud.hint.text.empty();
}

struct Moment {
  explicit Moment(std::string_view text) {
    const size_t plus = std::min(text.find('+'), text.size()), colon = std::min(text.find(':'), plus);
    if (plus < text.size()) wait = whole_number(text.substr(plus + 1));
    if (plus == 0) return;
    kind = text.substr(0, colon);
    if (colon == plus ||
        (kind != "tick" && kind != "wave" && kind != "shop" && kind != "cascade" && kind != "busy"))
      fail("not a moment: " + std::string(text));
    number = whole_number(text.substr(colon + 1, plus - colon - 1));
  }

  bool has_come(const game::Game& game, const view::DrawList& list) const {
    const view::Standing hud = view::standing_of(game);
    if (kind == "busy") return is_well_framed(game, list) && list.above.items().size() >= number;
    if (kind == "tick") return hud.tick >= number;
    if (kind == "cascade") return hud.cascade >= number;
    return static_cast<uint32_t>(hud.wave) >= number &&
           (kind == "wave" || hud.phase == game::Phase::Shopping);
  }

  std::string_view kind = "tick";
  uint32_t number = 0, wait = 0;
};

int run(std::map<std::string, std::string>& options, const std::vector<Moment>& moments) {
  const auto number = [&](const char* name) { return static_cast<int>(whole_number(options[name])); };
  const auto mode = game::parse_mode(options["mode"]);
  const auto pilot = bot::parse_skill(options["pilot"]);
  if (!mode || !pilot) fail("no such mode or pilot");
  const game::Config config{.mode = *mode,
                            .seed = whole_number(options["seed"]),
                            .options = {.players = static_cast<uint8_t>(number("players"))}};
  if (!game::config_error(config).empty()) fail(std::string(game::config_error(config)));
  const view::Frame frame{.width = number("width"),
                          .height = number("height"),
                          .pixel_ratio = static_cast<float>(number("ratio")),
                          .seconds = 1.0F / game::ticks_per_second,
                          .hud = number("hud") != 0,
                          .banner = options["banner"],
                          .banner_detail = options["detail"],
                          .show_colliders = number("colliders") != 0};
  if (!open_headless_gl(frame.width, frame.height))
    fail("EGL gave no OpenGL ES 3 context of that size. Is Mesa installed?", 1);

  const view::AssetStore assets;
  render::Renderer renderer(assets);
  view::View view(assets);
  view.settings = {.quality = static_cast<view::Quality>(std::min(number("quality"), 2)),
                   .high_contrast = number("contrast") != 0};
  game::Game game(config);
  bot::Crew crew(*pilot, config);
  view.show(game);
  const view::DrawList* list = &view.draw(frame);
  const auto step = [&] {
    game.tick(crew.decide(game));
    list = &view.draw(frame);
  };

  int saved = 0;
  for (const Moment& moment : moments) {
    for (; !moment.has_come(game, *list); step())
      if (game.over())
        fail("the run ended in wave " + std::to_string(game.status().wave) + ", before moment " +
                 std::to_string(saved + 1),
             1);
    for (uint32_t tick = 0; tick < moment.wait; ++tick) step();
    renderer.draw(*list);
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
  std::map<std::string, std::string> options{
      {"out", "picture"}, {"mode", "voyage"}, {"seed", "1"},  {"pilot", "expert"}, {"players", "1"},
      {"width", "1280"},  {"height", "720"},  {"ratio", "1"}, {"quality", "2"},    {"contrast", "0"},
      {"hud", "1"},       {"colliders", "0"}, {"banner", ""}, {"detail", ""}};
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

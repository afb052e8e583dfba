#include "replay/level_json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "replay/replay.hpp"
#include "words.hpp"

namespace shardwake::replay {
namespace {

using game::Level, game::Piece, game::PieceKind, game::Spot, game::TrickShot;
using nlohmann::json;

constexpr std::string_view format_name = "shardwake-level";
constexpr std::array<std::string_view, 9> kinds{"stone", "ice",    "volatile", "marked",   "core",
                                                "iron",  "mirror", "well",     "freighter"};
constexpr std::array<std::string_view, 3> sizes{"small", "medium", "large"};
constexpr std::array<std::string_view, 3> orbits{"clockwise", "none", "anticlockwise"};
constexpr double half = 0.5, tilt_step = 180.0 / Piece::tilts;

/// With at most three decimals.
std::string decimal(double value) {
  const auto thousandths = static_cast<int64_t>(std::round(std::abs(value) * 1000));
  std::string fraction = "." + std::to_string(1000 + thousandths % 1000).substr(1);
  fraction.erase(fraction.find_last_not_of(".0") + 1);
  return (value < 0 ? "-" : "") + std::to_string(thousandths / 1000) + fraction;
}

/// Finds what the parser alone lets pass without a word: the line of an error, and a field that is given
/// twice.
struct Proofreader {
  std::string_view text;
  std::string error;
  std::vector<std::set<std::string>> names;

  static bool null() { return true; }
  static bool boolean(bool /*value*/) { return true; }
  static bool number_integer(int64_t /*value*/) { return true; }
  static bool number_unsigned(uint64_t /*value*/) { return true; }
  static bool number_float(double /*value*/, const std::string& /*text*/) { return true; }
  static bool string(std::string& /*value*/) { return true; }
  static bool binary(json::binary_t& /*value*/) { return true; }
  static bool start_array(size_t /*size*/) { return true; }
  static bool end_array() { return true; }
  bool start_object(size_t /*size*/) { return names.emplace_back().empty(); }
  bool end_object() {
    names.pop_back();
    return true;
  }
  bool key(std::string& name) {
    if (!names.back().insert(name).second)
      error = explain(words::unplayable::level_twice, name.substr(0, 40));
    return error.empty();
  }
  bool parse_error(size_t at, const std::string& /*token*/, const json::exception& /*cause*/) {
    const auto line = 1 + std::ranges::count(text.substr(0, std::max<size_t>(at, 1) - 1), '\n');
    error = explain(words::unplayable::level_syntax, std::to_string(line));
    return false;
  }
};

/// The fields of one object. After the first error, which it shares with the rest, each gives a harmless
/// value.
class Fields {
 public:
  Fields(const json& value, std::string path, std::string& error)
      : value_(value), path_(std::move(path)), error_(error) {
    if (!value.is_object()) refuse(words::unplayable::level_object, path_);
  }

  [[nodiscard]] bool has(std::string_view name) { return find(name) != nullptr; }

  /// In whole steps, to which it is rounded.
  int number(std::string_view name, int least, int most, std::optional<int> usual = {}, double step = 1) {
    const json* field = find(name);
    if (!field && usual) return *usual;
    const double steps = field && field->is_number() ? field->get<double>() / step : NAN;
    if (steps >= least && steps <= most && (step != 1 || steps == std::round(steps)))
      return static_cast<int>(std::round(steps));
    refuse(step == 1 ? words::unplayable::level_whole : words::unplayable::level_number, path_to(name),
           explain(words::unplayable::level_range, decimal(least * step), decimal(most * step)));
    return least;
  }

  /// Any number of turns, each of this many steps.
  int angle(std::string_view name, int steps, double step) {
    return (number(name, -720, 720, 0, step) % steps + steps) % steps;
  }

  Spot spot(int most_x = Spot::most_x, int most_y = Spot::most_y) {
    const int x = number("x", -most_x, most_x, {}, half);
    return {static_cast<int16_t>(x), static_cast<int16_t>(number("y", -most_y, most_y, {}, half))};
  }

  size_t word(const json& field, const std::string& path, const auto& words) {
    std::string list;
    for (size_t index = 0; const std::string_view word : words) {
      if (field.is_string() && field.get_ref<const std::string&>() == word) return index;
      list.append(index++ > 0 ? ", " : "").append(word);
    }
    refuse(words::unplayable::level_word, path, list);
    return 0;
  }

  size_t choice(std::string_view name, std::span<const std::string_view> words, size_t usual) {
    const json* field = find(name);
    return field ? word(*field, path_to(name), words) : usual;
  }

  bool flag(std::string_view name) {
    const json* field = find(name);
    if (field && !field->is_boolean()) refuse(words::unplayable::level_word, path_to(name), "true, false");
    return field && *field == true;
  }

  std::string text(std::string_view name) {
    const json* field = find(name);
    if (field && !field->is_string()) refuse(words::unplayable::level_text, path_to(name));
    return field && field->is_string() ? field->get<std::string>() : "";
  }

  /// Calls `read(Fields&)` if the object is there.
  void object(std::string_view name, const auto& read) {
    if (const json* field = find(name)) within(*field, path_to(name), read);
  }

  /// Calls `read(item, path)` for each.
  void list(std::string_view name, size_t most, const auto& read) {
    const json* field = find(name);
    if (!field) return;
    if (!field->is_array() || field->size() > most)
      return refuse(words::unplayable::level_list, path_to(name), std::to_string(most));
    for (size_t index = 0; const json& item : *field)
      read(item, path_to(name) + "[" + std::to_string(index++) + "]");
  }

  void within(const json& value, std::string path, const auto& read) {
    Fields inner(value, std::move(path), error_);
    read(inner);
    inner.finish();
  }

  /// A field that nobody asked for is probably misspelt, which explains any other error of its object.
  void finish() {
    if (!value_.is_object() || !clean_) return;
    for (const auto& [name, field] : value_.get_ref<const json::object_t&>())
      if (std::ranges::count(asked_, name) == 0)
        error_ = explain(words::unplayable::level_unknown, path_to(name.substr(0, 40)));
  }

  void refuse(std::string_view message, std::string_view first = {}, std::string_view second = {}) {
    if (error_.empty()) error_ = explain(message, first, second);
  }

 private:
  const json* find(std::string_view name) {
    asked_.push_back(name);
    const auto found = value_.find(name);
    return found == value_.end() || found->is_null() ? nullptr : &*found;
  }

  [[nodiscard]] std::string path_to(std::string_view name) const {
    return (path_.empty() ? "" : path_ + ".").append(name);
  }

  const json& value_;
  std::string path_;
  std::string& error_;
  bool clean_ = error_.empty();
  std::vector<std::string_view> asked_;
};

Piece read_piece(Fields& fields) {
  Piece piece{.at = fields.spot(),
              .kind = static_cast<PieceKind>(fields.choice("kind", kinds, 0)),
              .size = static_cast<game::RockSize>(fields.choice("size", sizes, 1)),
              .tilt = static_cast<uint8_t>(fields.angle("tilt", Piece::tilts, tilt_step)),
              .orbit = static_cast<int8_t>(static_cast<int>(fields.choice("orbit", orbits, 1)) - 1)};
  if (piece.kind != PieceKind::Mirror) piece.tilt = 0;
  fields.object("swing",
                [&](Fields& swing) { piece.swing = swing.spot(Piece::longest_swing, Piece::longest_swing); });
  return piece;
}

void read_body(Fields& fields, Level& level) {
  level.title = fields.text("title");
  if (!is_title(level.title))
    fields.refuse(words::unplayable::level_title, std::to_string(Level::longest_title));
  fields.text("idea");
  level.par = static_cast<uint8_t>(fields.number("par", 1, Level::most_par, 1));
  if (!fields.has("ship")) fields.refuse(words::unplayable::level_object, "ship");
  fields.object("ship", [&](Fields& ship) {
    level.ship = ship.spot();
    level.heading = static_cast<uint16_t>(ship.angle("heading", TrickShot::headings, half));
  });
  fields.object("rail", [&](Fields& rail) {
    level.rail_end = rail.spot();
    level.stops = static_cast<uint8_t>(rail.number("stops", 2, Level::most_stops));
  });
  level.wraps = fields.flag("wraps");
  level.period =
      static_cast<uint8_t>(fields.number("period", Level::least_period, Level::most_period, level.period));
  fields.object("pivot", [&](Fields& pivot) { level.pivot = pivot.spot(); });
  fields.list("upgrades", game::level_upgrades.size(), [&](const json& item, const std::string& path) {
    level.upgrades |= 1U << fields.word(item, path, game::level_upgrades);
  });
  level.best = fields.number("best", 0, Level::most_best, 0);
  fields.object("hint", [&](Fields& hint) {
    level.hint = {hint.number("stop", 0, level.stops - 1, 0),
                  hint.angle("heading", TrickShot::headings, half),
                  hint.number("moment", 0, level.period_ticks() - 1, 0)};
  });
  fields.list("pieces", Level::most_pieces, [&](const json& item, std::string path) {
    fields.within(item, std::move(path), [&](Fields& piece) { level.pieces.push_back(read_piece(piece)); });
  });
}

std::string in_quotes(std::string_view text) {
  std::string out = "\"";
  for (const char letter : text) out.append(letter == '"' || letter == '\\' ? "\\" : "").push_back(letter);
  return out + '"';
}

std::string field(std::string_view name, const std::string& value, bool wanted = true) {
  return wanted ? ", " + in_quotes(name) + ": " + value : "";
}

std::string object_at(Spot spot, const std::string& rest = "") {
  return "{ \"x\": " + decimal(spot.x * half) + field("y", decimal(spot.y * half)) + rest + " }";
}

std::string write_piece(const Piece& piece) {
  return object_at(piece.at, field("kind", in_quotes(kinds[static_cast<size_t>(piece.kind)]),
                                   piece.kind != PieceKind::Stone) +
                                 field("size", in_quotes(sizes[static_cast<size_t>(piece.size)]),
                                       piece.size != game::RockSize::Medium) +
                                 field("tilt", decimal(piece.tilt * tilt_step), piece.tilt != 0) +
                                 field("orbit", in_quotes(orbits[piece.orbit + 1]), piece.orbit != 0) +
                                 field("swing", object_at(piece.swing), piece.swing != Spot{}));
}

}  // namespace

ReadLevel read_level(std::string_view text) {
  if (text.size() > max_level_bytes) return {.error = std::string(words::unplayable::level_large)};
  if (text.substr(0, 8).find('\0') != std::string_view::npos)
    return {.error = std::string(words::unplayable::level_encoding)};
  Proofreader proofreader{text};
  if (!json::sax_parse(text, &proofreader, json::input_format_t::json, true, true))
    return {.error = proofreader.error};

  const json root = json::parse(text, nullptr, false, true);
  std::string error;
  Fields fields(root, "", error);
  if (!root.is_object() || fields.text("format") != format_name)
    return {.error = std::string(words::unplayable::level_format)};
  if (fields.number("version", 1, UINT16_MAX) > level_format_version)
    return {.error = std::string(words::unplayable::level_newer)};
  Level level{.rules = static_cast<uint16_t>(fields.number("rules", 1, UINT16_MAX))};
  if (error.empty()) error = level_rules_error(level.rules);
  if (!error.empty()) return {.error = error};
  read_body(fields, level);
  fields.finish();
  return {error.empty() ? game::SharedLevel(std::move(level)) : game::SharedLevel(), error};
}

std::string write_level(const Level& level) {
  std::string upgrades, pieces;
  for (unsigned bit = 0; const game::Id id : game::level_upgrades)
    if ((level.upgrades >> bit++ & 1U) != 0) upgrades += (upgrades.empty() ? "" : ", ") + in_quotes(id);
  for (const Piece& piece : level.pieces)
    pieces += (pieces.empty() ? "\n    " : ",\n    ") + write_piece(piece);
  const TrickShot hint = level.hint.value_or(TrickShot{});
  std::string text = "{\n  \"format\": " + in_quotes(format_name);
  const auto line = [&text](std::string_view name, const std::string& value, bool wanted = true) {
    if (wanted) text += ",\n  " + in_quotes(name) + ": " + value;
  };
  line("version", decimal(level_format_version));
  line("rules", decimal(level.rules));
  line("title", in_quotes(level.title));
  line("par", decimal(level.par));
  line("ship", object_at(level.ship, field("heading", decimal(level.heading * half))));
  line("rail", object_at(level.rail_end, field("stops", decimal(level.stops))), level.stops > 1);
  line("wraps", "true", level.wraps);
  line("period", decimal(level.period), level.period != Level{}.period);
  line("pivot", object_at(level.pivot), level.pivot != Spot{});
  line("upgrades", "[" + upgrades + "]", level.upgrades != 0);
  line("best", decimal(level.best), level.best > 0);
  line("hint",
       "{ \"heading\": " + decimal(hint.heading * half) + field("stop", decimal(hint.stop), hint.stop != 0) +
           field("moment", decimal(hint.moment), hint.moment != 0) + " }",
       level.hint.has_value());
  line("pieces", "[" + pieces + "\n  ]");
  return text + "\n}\n";
}

}  // namespace shardwake::replay

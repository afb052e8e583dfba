// The page's calls for a match with other machines. The page owns the connections and carries the packets.
#include <algorithm>
#include <utility>

#include "app/web/engine.hpp"
#include "engine/platform/page.hpp"

namespace shardwake::app::web {
namespace {

std::vector<Parcel> outbox;

net::Entry to_net(Entry entry) {
  return {entry.serial, net::Seats{entry.keepers} & net::Seats::first(net::max_seats)};
}
Entry to_page(net::Entry entry) { return {entry.serial, entry.keepers.bits}; }

}  // namespace

std::string start_match(const MatchOptions& options) {
  const game::Config config =
      replay::without_foreign_options({options.rules, options.mode, options.seed, options});
  std::string error(game::config_error(config));
  if (!error.empty()) return error;
  const net::Setup setup{options.players - options.bots, options.self, options.match, options.life,
                         options.late};
  const auto send = [](int peer, std::span<const uint8_t> packet) {
    outbox.push_back({peer, {{packet.begin(), packet.end()}}});
  };
  outbox.clear();
  auto driver = std::make_unique<OnlineDriver>(
      session().events(), config, setup, OnlineDriver::Wire{[] { return page_frame_time() / 1000; }, send},
      options.pilot.value_or(bot::Skill::Novice));
  if (options.late) driver->recall({options.epoch, {options.members}, to_net(options.entry)}, options.inputs);
  session().drive(std::move(driver));
  application().release_controls();
  return {};
}

void receive_packet(int peer, const Bytes& packet, double now) {
  if (session().online()) session().online()->peer().receive(peer, packet, now);
}

void lose_peer(int peer) {
  if (session().online()) session().online()->peer().lose(peer);
}

std::optional<Match> tend_match(bool hidden, std::optional<double> pump_at) {
  OnlineDriver* online = session().online();
  if (!online) return {};
  online->set_hidden(hidden);
  net::Peer& peer = online->peer();
  if (pump_at) online->pump(*pump_at, application().inputs());
  return Match{.standing = peer.standing(),
               .desynced = online->desynced(),
               .ending = online->game().over(),
               .members = peer.members().bits,
               .awaited = peer.awaited().bits,
               .behind = peer.behind(),
               .tick = peer.tick(),
               .confirmed = peer.log().confirmed(),
               .horizon = peer.horizon(),
               .epoch = peer.memory().epoch,
               .entry = to_page(peer.memory().entry),
               .outbox = std::exchange(outbox, {})};
}

std::optional<Entry> match_consult(const RoomState& room) {
  if (!session().online()) return {};
  net::RoomView view{room.answers, room.ended, to_net(room.entry)};
  std::ranges::transform(room.known, view.known.begin(), to_net);
  const std::optional<net::Entry> proposal = session().online()->peer().consult(view);
  return proposal ? std::optional(to_page(*proposal)) : std::nullopt;
}

bool match_catch_up() { return session().online() && session().online()->catch_up(); }

Bytes match_inputs() { return session().online() ? Bytes{session().online()->kept_inputs()} : Bytes{}; }

void match_go_alone(uint32_t from) {
  if (session().online()) session().online()->go_alone(from);
}

Verdict match_verdict() { return {session().status()}; }

void match_conclude(const Verdict& verdict) {
  if (session().online()) session().online()->conclude(verdict);
}

}  // namespace shardwake::app::web

// The page's calls for a match with other machines. The page owns the connections and carries the packets.
#include <utility>

#include "app/web/engine.hpp"
#include "engine/platform/page.hpp"

namespace shardwake::app::web {
namespace {

std::vector<Parcel> outbox;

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
  session().drive(std::make_unique<OnlineDriver>(
      session().events(), config, setup, OnlineDriver::Wire{[] { return page_frame_time() / 1000; }, send},
      options.pilot.value_or(bot::Skill::Novice)));
  application().release_controls();
  return {};
}

void receive_packet(int peer, const Bytes& packet, double now) {
  if (session().online()) session().online()->peer().receive(peer, packet, now);
}

void lose_peer(int peer) {
  if (session().online()) session().online()->peer().lose(peer);
}

std::optional<Match> tend_match(bool hidden, bool cut_off, std::optional<double> pump_at) {
  OnlineDriver* online = session().online();
  if (!online) return {};
  online->set_hidden(hidden);
  net::Peer& peer = online->peer();
  peer.cut_off = cut_off;
  if (pump_at) online->pump(*pump_at, application().inputs());
  return Match{.standing = peer.standing(),
               .desynced = online->desynced(),
               .ending = online->game().over(),
               .members = peer.members().bits,
               .tick = peer.tick(),
               .horizon = peer.horizon(),
               .outbox = std::exchange(outbox, {})};
}

}  // namespace shardwake::app::web

// One match has one story, whoever is cut off, and it outlasts reloads and the server's restarts.
#include <cstdlib>
#include <sstream>

#include "toy.hpp"

namespace shardwake::net::testing {
namespace {

std::string describe(ToyMatch& match) {
  std::ostringstream out;
  for (int seat = 0; seat < match.seats; ++seat) {
    const Peer& peer = match.peer(seat);
    const auto [epoch, members, entry] = peer.memory();
    out << "\nseat " << seat << ": standing " << static_cast<int>(peer.standing()) << ", confirmed "
        << peer.log().confirmed() << ", epoch " << epoch << ", members " << +members.bits << ", entry "
        << entry.serial << ", keepers " << +entry.keepers.bits << ", awaited " << +peer.awaited().bits
        << ", result " << match.machines[seat].stored.result.value_or(0);
  }
  return out.str();
}

}  // namespace

TEST_CASE("of two who cannot hear each other but both reach the room, only one goes on") {
  ToyMatch match(2);
  match.run(2);
  match.machines[0].deaf_to[1] = match.machines[1].deaf_to[0] = true;
  match.run(10);
  const int on = match.peer(0).standing() == Standing::Playing ? 0 : 1;
  CHECK(match.player(on).confirmed.size() > 11 * 60);
  CHECK(match.peer(1 - on).standing() == Standing::Waiting);
  CHECK(match.player(1 - on).confirmed.size() < 2 * 60);
  match.mend(0);
  match.mend(1);
  CHECK(match.become_whole(2));
  CHECK(match.player(0).restarts + match.player(1).restarts == 0);
}

TEST_CASE("with the server down, whoever hears a player who has the result gets it too") {
  for (uint32_t seed = 1; seed <= 60; ++seed) {
    ToyMatch match(2 + static_cast<int>(seed % 2),
                   seed % 3 == 0 ? poor_weather : Weather{.round_trip = 0.004F}, seed, 480);
    const double closes_at = match.dice().range(1, 7);
    match.machines[1].frame_seconds = match.dice().range(0.016F, 0.2F);
    while (match.results.empty() && match.now < 60) {
      if (match.now > closes_at && match.room.up(match.now)) match.room.restart(1e9);
      match.machines[1].frozen = match.dice().chance(0.3F);
      match.run(match.dice().range(0, 1.6F));
      match.mend(1);
    }
    REQUIRE(match.results.size() == 1);
    const bool known = match.run_until([&] { return match.all_know_the_result(); }, 10);
    CHECK_MESSAGE(known, "seed ", seed, describe(match));
  }
}

TEST_CASE("a player who can send but not hear does not take the match from a healthy one") {
  ToyMatch match(2);
  match.run(2);
  match.machines[0].deaf = true;
  match.run(6);
  CHECK(match.peer(1).members() == Seats::only(1));
  CHECK(match.machines[1].waiting_frames < 90);
}

TEST_CASE("one who was cut off does not go on when the other has gone, even after the server restarts") {
  for (const bool restarts : {false, true}) {
    ToyMatch match(2);
    match.run(2);
    match.machines[0].unplugged = true;
    match.run(5);
    match.machines[1].frozen = true;
    if (restarts) match.room.restart(match.now + 1);
    match.mend(0);
    match.run(30);
    CHECK(match.peer(0).standing() == Standing::Waiting);
    CHECK(match.peer(0).awaited() == Seats::only(1));
    CHECK(match.player(0).confirmed.size() < 2 * 60);
    match.mend(1);
    CHECK(match.become_whole(3));
  }
}

TEST_CASE("one who was cut off does not go on when the match has passed to a player it never flew with") {
  ToyMatch match(3);
  match.machines[2].frozen = true;
  match.run(10);
  match.machines[0].unplugged = true;
  match.boot(2);
  match.run(5);
  match.machines[1].frozen = true;
  match.run(3);
  REQUIRE(match.peer(2).members() == Seats::only(2));
  match.machines[2].frozen = true;
  match.mend(0);
  match.run(10);
  CHECK(match.peer(0).standing() == Standing::Waiting);
}

TEST_CASE("players who were dropped together, and find each other first, still come back in") {
  for (const int seats : {3, 4}) {
    CAPTURE(seats);
    ToyMatch match(seats, poor_weather);
    match.run(2);
    for (int seat = 1; seat < seats; ++seat) match.machines[seat].unplugged = true;
    match.run(4);
    REQUIRE(match.peer(0).members() == Seats::only(0));
    for (int seat = 1; seat < seats; ++seat) {
      match.machines[seat].unplugged = false;
      match.machines[seat].deaf_to[0] = true;
    }
    match.run(1);
    for (int seat = 1; seat < seats; ++seat) match.mend(seat);
    REQUIRE(match.become_whole(5));
    match.run(2);
    for (int seat = 1; seat < seats; ++seat) CHECK(match.agree(0, seat, 8 * 60));
  }
}

TEST_CASE("a stall of 3.5 s holds nobody else up, and is over in 2 s with no tick played twice") {
  for (int seats = 2; seats <= max_seats; ++seats) {
    ToyMatch match(seats, poor_weather, seats);
    match.run(20);
    match.machines[1].unplugged = true;
    match.run(3.5);
    match.mend(1);
    const size_t absences = match.player(0).absences(1);
    REQUIRE(absences > 0);
    CHECK(match.run_until([&] { return match.whole() && match.player(1).newest[1] != absent; }, 2));
    CHECK(match.player(1).restarts == 0);
    CHECK(match.machines[0].waiting_frames == 0);
  }
}

TEST_CASE("after the server's restart, a silent player can be dropped as before") {
  ToyMatch match(3, poor_weather);
  match.run(2);
  match.room.restart(match.now + 1);
  match.run(3);
  match.machines[0].unplugged = true;
  match.run(3);
  CHECK(match.peer(1).members().count() == 2);
  CHECK(match.machines[1].waiting_frames == 0);
}

TEST_CASE("the last player reloads, and flies on from the same tick") {
  ToyMatch match(2);
  match.run(2);
  match.machines[0].frozen = true;
  match.run(4);
  const std::vector<Inputs> before = match.player(1).confirmed;
  match.reload(1);
  match.run(2);
  CHECK(match.peer(1).standing() == Standing::Playing);
  REQUIRE(match.player(1).confirmed.size() > before.size() + 60);
  CHECK(std::equal(before.begin(), before.end(), match.player(1).confirmed.begin()));
}

TEST_CASE("when all reload, the match waits for the last of them, and goes on from the one who knows most") {
  ToyMatch match(3, poor_weather);
  match.run(8);
  const std::vector<Inputs> before = match.player(1).confirmed;
  match.boot(0);  // Killed, so it has stored less.
  match.reload(1);
  match.machines[2].frozen = true;
  match.room.restart(match.now + 1);
  match.run(10);
  CHECK(match.peer(1).standing() == Standing::Stranded);
  CHECK(match.peer(1).awaited() == Seats::only(2));
  match.boot(2);
  REQUIRE(match.become_whole(4));
  CHECK(match.agree(0, 2, before.size()));
  CHECK(std::equal(before.begin(), before.end(), match.player(0).confirmed.begin()));
}

TEST_CASE("a keeper that is killed loses its last seconds, and one who had followed it further comes round") {
  ToyMatch match(2);
  match.run(24);
  match.machines[1].hidden = true;
  match.run(9);
  match.machines[1].hidden = false;
  REQUIRE(match.run_until([&] { return match.peer(1).log().confirmed() > 25 * 60; }, 2));
  match.machines[0].deaf_to[1] = true;  // So that it is not let in, which would be stored.
  REQUIRE(match.run_until([&] { return match.peer(1).settled() > 30 * 60; }, 2));
  match.machines[1].frozen = true;
  match.boot(0);
  match.run(2);
  match.mend(0);
  match.mend(1);
  REQUIRE(match.become_whole(5));
  match.run(5);
  CHECK(match.player(1).restarts == 1);
  CHECK(match.agree(0, 1, 33 * 60));
}

TEST_CASE("a player who goes on alone is heard no more") {
  ToyMatch match(2);
  match.run(2);
  match.machines[0].unplugged = true;
  match.run(5);
  match.peer(0).go_alone();
  match.mend(0);
  match.run(5);
  for (int seat = 0; seat < 2; ++seat) {
    CHECK(match.peer(seat).members() == Seats::only(seat));
    CHECK(match.player(seat).confirmed.size() > 6 * 60);
  }
  CHECK(match.player(1).confirmed.back()[0] == absent);
}

// The soak sets TURMOIL_SEEDS.
TEST_CASE("whoever is cut off, stalls, reloads or restarts, and whenever, a match has one result for all") {
  const char* asked = std::getenv("TURMOIL_SEEDS");
  for (uint32_t seed = 1; seed <= (asked ? std::strtoul(asked, nullptr, 10) : 40); ++seed) {
    CAPTURE(seed);
    ToyMatch match(2 + static_cast<int>(seed % 3), poor_weather, seed, 300 + seed % 10 * 100);
    match.relayed = seed % 2 == 0;
    match.run(1);
    match.turmoil(30);
    for (int seat = 0; seat < match.seats; ++seat) match.mend(seat);
    CHECK_MESSAGE(match.run_until([&] { return match.all_know_the_result(); }, 40), describe(match));
    match.run(3);
    CHECK_MESSAGE(match.results.size() == 1, describe(match));
  }
}

}  // namespace shardwake::net::testing

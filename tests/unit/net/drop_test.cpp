// Peers that go, come back, or only watch.
#include "toy.hpp"

namespace shardwake::net::testing {

TEST_CASE("whoever drops is out at one tick for all, and no frame waits") {
  for (int gone = 0; gone < 4; ++gone) {
    ToyMatch match(4, poor_weather, gone);
    match.run(3);
    // One peer has heard less of it than the others have.
    match.machines[(gone + 1) % 4].deaf_to[gone] = true;
    match.run(0.1);
    match.machines[gone].frozen = true;
    match.run(5);
    for (const int seat : Seats::first(4) - Seats::only(gone)) {
      CHECK(match.peer(seat).members() == Seats::first(4) - Seats::only(gone));
      CHECK(match.agree(seat, (gone + 1) % 4, 7 * 60));
      CHECK(match.agree(seat, gone, 2 * 60));
      CHECK(match.player(seat).confirmed.back()[gone] == absent);
      CHECK(match.machines[seat].waiting_frames == 0);
    }
  }
}

TEST_CASE("two may drop together, and the last one flies on alone") {
  ToyMatch match(4, poor_weather);
  match.run(2);
  match.machines[0].frozen = true;
  match.run(1.05);  // In the middle of the vote.
  match.machines[1].frozen = true;
  match.run(4);
  CHECK(match.agree(2, 3, 5 * 60));
  match.machines[3].frozen = true;
  match.run(4);
  CHECK(match.peer(2).members() == Seats::only(2));
  CHECK(match.player(2).confirmed.size() > 9 * 60);
}

TEST_CASE("a peer that the transport has lost is not waited for") {
  ToyMatch match(2);
  match.run(1);
  match.machines[0].frozen = true;
  match.run(0.05);
  match.peer(1).lose(0);
  match.run(0.35);  // The room has to answer.
  CHECK(match.peer(1).members() == Seats::only(1));
}

TEST_CASE("one who never turns up is left behind") {
  ToyMatch match(3);
  match.machines[0].frozen = true;
  match.run(10);
  CHECK(match.agree(1, 2, 60));
  CHECK(match.player(1).absences(0) == match.player(1).confirmed.size());
}

TEST_CASE("a hidden tab is out at once, and back in when it shows") {
  ToyMatch match(3, poor_weather);
  match.run(2);
  match.machines[0].hidden = true;
  match.run(0.5);
  CHECK_FALSE(match.peer(1).members().has(0));
  match.run(10);
  match.machines[0].hidden = false;
  REQUIRE(match.become_whole(2));
  match.run(2);
  CHECK(match.agree(0, 1, 14 * 60));
  CHECK(match.player(1).confirmed.back()[0] != absent);
  CHECK(match.player(0).restarts == 0);
  CHECK(match.machines[1].waiting_frames == 0);
}

TEST_CASE("when every tab is hidden the match stands still, and the first back flies on") {
  ToyMatch match(2);
  match.run(2);
  match.machines[0].hidden = true;
  match.run(1);
  match.machines[1].hidden = true;
  match.run(20);
  match.machines[0].hidden = false;
  match.run(3);
  CHECK(match.peer(0).members() == Seats::only(0));
  CHECK(match.peer(0).tick() > 4 * 60);
  CHECK(match.peer(0).tick() < 7 * 60);
  match.machines[1].hidden = false;
  CHECK(match.become_whole(3));
}

TEST_CASE("a reload gets the seat back by replaying the inputs") {
  for (const double gap : {0.0, 0.3, 5.0}) {
    ToyMatch match(3, poor_weather);
    match.run(4);
    match.machines[0].frozen = true;
    match.run(gap);
    match.boot(0);
    REQUIRE(match.become_whole(3));
    match.run(2);
    CHECK(match.agree(0, 2, static_cast<size_t>(6 + gap) * 60));
    CHECK(match.player(2).absences(0) > 0);
    CHECK(match.player(2).confirmed.back()[0] != absent);
  }
}

TEST_CASE("three minutes of restless play are caught up with in under four seconds") {
  ToyMatch match(2, poor_weather);
  for (int seat = 0; seat < 2; ++seat) match.player(seat).restlessness = 1;
  match.run(180);
  match.machines[1].stored = {};
  match.boot(1);
  match.run(0.5);
  CHECK(match.peer(1).standing() == Standing::CatchingUp);
  CHECK(match.become_whole(3.5));
}

TEST_CASE("a player who is cut off waits, and loses nothing that was confirmed") {
  ToyMatch match(2);
  match.run(2);
  match.machines[0].unplugged = true;
  match.run(40);
  CHECK(match.peer(0).standing() == Standing::Waiting);
  CHECK(match.peer(1).standing() == Standing::Playing);
  match.machines[0].unplugged = false;
  REQUIRE(match.become_whole(3));
  CHECK(match.agree(0, 1, 41 * 60));
  CHECK(match.player(0).restarts + match.player(1).restarts == 0);
}

TEST_CASE("a pump in which no time has passed does not end a wait") {
  ToyMatch match(2);
  match.run(1);
  match.machines[0].unplugged = true;
  match.run(4);
  // A frame's time may be earlier than that of the pump before it.
  for (const double now : {match.now, match.now, match.now - 0.01}) {
    match.peer(0).pump(now);
    CHECK(match.peer(0).standing() == Standing::Waiting);
  }
}

TEST_CASE("when two cannot hear each other, the third plays on with one of them") {
  ToyMatch match(3);
  match.run(2);
  match.machines[0].deaf_to[1] = match.machines[1].deaf_to[0] = true;
  match.run(10);
  CHECK(match.peer(2).members().count() == 2);
  CHECK(match.player(2).confirmed.size() > 10 * 60);
  match.machines[0].deaf_to = match.machines[1].deaf_to = {};
  CHECK(match.become_whole(4));
}

TEST_CASE("a reload with nothing stored and nobody left is stranded, and does not make a match up") {
  ToyMatch match(2);
  match.run(2);
  match.machines[0].frozen = true;
  match.machines[1].stored = {};
  match.boot(1);
  match.run(20);
  CHECK(match.peer(1).standing() == Standing::Stranded);
  CHECK(match.player(1).confirmed.empty());
}

TEST_CASE("a latecomer watches close behind, takes no seat, and outlasts whoever it learns from") {
  ToyMatch match(4, poor_weather);
  match.run(10);
  match.boot(5);
  match.run(3);
  CHECK(match.peer(5).standing() == Standing::Watching);
  CHECK(match.peer(0).tick() - match.peer(5).tick() < 45);
  for (int seat = 0; seat < 3; ++seat) {
    match.machines[seat].frozen = true;
    match.run(4);
  }
  CHECK(match.peer(5).standing() == Standing::Watching);
  CHECK(match.agree(3, 5, 23 * 60));
  CHECK(match.machines[5].rollbacks == 0);
}

TEST_CASE("after any run of mishaps the match becomes whole, with one story") {
  for (uint32_t seed = 1280; seed < 1300; ++seed) {
    CAPTURE(seed);
    ToyMatch match(2 + static_cast<int>(seed % 3), poor_weather, seed);
    match.boot(6);
    match.run(1);
    for (int round = 0; round < 6; ++round) {
      match.mishap();
      match.run(match.dice().range(0, 2));
    }
    match.run(4);
    REQUIRE(match.become_whole(10));
    const Tick reached = match.peer(0).tick();
    match.run(2);
    for (int seat = 1; seat < match.seats; ++seat) CHECK(match.agree(0, seat, reached));
    CHECK(match.agree(0, 6, reached));
  }
}

}  // namespace shardwake::net::testing

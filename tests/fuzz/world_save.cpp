// Any bytes are refused by name, or load as a sound world.
#include "../unit/ecs/saved_town.hpp"
#include "fuzz.hpp"

namespace shardwake::fuzz {

void test_one(std::span<const uint8_t> bytes) {
  namespace town = ecs::test::town;
  const std::span<const std::byte> file = std::as_bytes(bytes);
  require(town::survives(file));
  // Mutations never get past the checksum, so the body is also tried under a true one.
  if (file.size() > 24) require(town::survives(ecs::detail::seal_save(town::body_of(file))));
}

}  // namespace shardwake::fuzz

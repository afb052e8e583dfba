// The function that libFuzzer calls.
#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  shardwake::fuzz::test_one({data, size});
  return 0;
}

// Four floats at a time, through the vector extension of GCC and Clang. It compiles to SSE, NEON or wasm
// SIMD, or to scalar code where there is none, and each lane rounds exactly as a lone float would.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace shardwake {

using Float4 = float __attribute__((vector_size(16)));

/// Also what a comparison gives: all ones in the lanes where it holds.
using Int4 = int32_t __attribute__((vector_size(16)));

/// Needs no alignment.
inline Float4 load4(const void* from) {
  Float4 lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline void store4(void* to, Float4 lanes) { std::memcpy(to, &lanes, sizeof lanes); }

inline Float4 splat(float value) { return Float4{value, value, value, value}; }

/// `lanes` where `mask` holds, and 0 elsewhere.
inline Float4 where(Int4 mask, Float4 lanes) {
  return std::bit_cast<Float4>(mask & std::bit_cast<Int4>(lanes));
}

inline bool any(Int4 mask) {
#if defined(__wasm_simd128__)
  return __builtin_wasm_bitmask_i32x4(mask) != 0;
#elif defined(__SSE__)
  return __builtin_ia32_movmskps(std::bit_cast<Float4>(mask)) != 0;
#else
  return (mask[0] | mask[1] | mask[2] | mask[3]) != 0;
#endif
}

}  // namespace shardwake

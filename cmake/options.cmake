# Compiler settings for everything that this project builds for itself.
option(SHARDWAKE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SHARDWAKE_SIMD "Use wasm SIMD" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Most of a small file's compile time goes on its headers, so files compile in batches.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 8)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

add_compile_options(
  -Wall -Wextra -Wshadow -Wno-missing-field-initializers
  -ffp-contract=off # A fused multiply-add rounds differently, and would change the state hash.
  -fno-math-errno
  -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)

if(SHARDWAKE_SANITIZE)
  # A target that sets SHARDWAKE_SANITIZER to `thread` gets that instead, as the two cannot mix.
  set(own "$<TARGET_PROPERTY:SHARDWAKE_SANITIZER>")
  set(sanitize "-fsanitize=$<IF:$<BOOL:${own}>,${own},address$<COMMA>undefined>")
  add_compile_options(${sanitize} -fno-sanitize-recover=all -fno-sanitize=vptr -fno-omit-frame-pointer)
  add_link_options(${sanitize})
  if(LINUX)
    # With wide address randomisation, a movable program can land on AddressSanitizer's heap.
    add_link_options(-no-pie)
  endif()
endif()

if(EMSCRIPTEN)
  add_compile_options(-fno-rtti $<$<BOOL:${SHARDWAKE_SIMD}>:-msimd128>)
  # Only tests throw: they set SHARDWAKE_EXCEPTIONS.
  set(exceptions "$<IF:$<BOOL:$<TARGET_PROPERTY:SHARDWAKE_EXCEPTIONS>>,-fwasm-exceptions,-fno-exceptions>")
  add_compile_options(${exceptions})
  add_link_options(${exceptions} -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=512KB)
  # The package is an ES module, but Emscripten's programs for Node are CommonJS.
  file(WRITE ${PROJECT_BINARY_DIR}/package.json "{ \"type\": \"commonjs\" }\n")
endif()

# scripts/fuzz.sh configures a Clang build with this on.
option(SHARDWAKE_FUZZ "Build the libFuzzer targets" OFF)
if(NOT SHARDWAKE_FUZZ)
  return()
endif()

add_custom_target(fuzzers)

function(shardwake_fuzzer name)
  shardwake_program(fuzz_${name} SOURCES ${name}.cpp entry.cpp ${ARGN} DEPENDS shardwake_command)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endfunction()

shardwake_fuzzer(replay)
shardwake_fuzzer(inputs)
shardwake_fuzzer(playback)
shardwake_fuzzer(level)
shardwake_fuzzer(packets)
shardwake_fuzzer(world_save)
target_link_libraries(fuzz_packets PRIVATE shardwake_net)

shardwake_fuzzer(sim_arguments)
shardwake_fuzzer(window_flags ${PROJECT_SOURCE_DIR}/src/app/native/flags.cpp)

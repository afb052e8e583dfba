# scripts/fuzz.sh configures a Clang build with this on.
option(SHARDWAKE_FUZZ "Build the libFuzzer targets" OFF)
if(NOT SHARDWAKE_FUZZ)
  return()
endif()

add_custom_target(fuzzers)

function(shardwake_fuzzer name)
  shardwake_program(fuzz_${name} SOURCES ${name}.cpp entry.cpp ${ARGN} DEPENDS shardwake_bot shardwake_replay)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endfunction()

shardwake_fuzzer(replay)
shardwake_fuzzer(inputs)
shardwake_fuzzer(playback)
shardwake_fuzzer(packets)
shardwake_fuzzer(world_save)
target_link_libraries(fuzz_packets PRIVATE shardwake_net)

set(app ${PROJECT_SOURCE_DIR}/src/app)
shardwake_fuzzer(sim_arguments ${app}/sim/arguments.cpp)
shardwake_fuzzer(window_flags ${app}/sim/arguments.cpp ${app}/native/flags.cpp)

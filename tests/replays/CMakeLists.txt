# Runs natively and as wasm, on whichever shardwake-sim this build makes.
add_test(NAME replays COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/sim.test.ts $<TARGET_FILE:shardwake-sim>)
add_dependencies(unit_tests shardwake-sim)

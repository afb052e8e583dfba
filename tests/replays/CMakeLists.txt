# These run natively and as wasm, on whichever shardwake-sim this build makes.
set(sim $<TARGET_FILE:shardwake-sim>)
add_test(NAME sim COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/sim.test.ts ${sim})
add_test(NAME levels COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/levels.test.ts ${sim})
# Under the sanitizers, all the golden runs would take minutes. The optimised builds play the rest.
add_test(NAME golden
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/golden.test.ts ${sim} $<$<BOOL:${SHARDWAKE_SANITIZE}>:replays>
  COMMAND_EXPAND_LISTS)
add_dependencies(unit_tests shardwake-sim)

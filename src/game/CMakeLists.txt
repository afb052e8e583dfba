shardwake_layer(game DEPENDS shardwake_core shardwake_ecs)
set_target_properties(shardwake_game PROPERTIES UNITY_BUILD_BATCH_SIZE 12)

# These loop over all of Storm's rocks, so the web build optimises them for speed and the rest for size.
if(EMSCRIPTEN)
  set_source_files_properties(mechanics/motion.cpp mechanics/grid.cpp mechanics/grid_overlaps.cpp
    mechanics/collision.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()

# Tuning changes these files again and again.
set_source_files_properties(rules/numbers.cpp rules/campaign.cpp past/v2/numbers.cpp past/v2/campaign.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

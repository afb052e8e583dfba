shardwake_layer(game DEPENDS shardwake_core shardwake_ecs)

# These loop over all of Storm's rocks, so the web build optimises them for speed and the rest for size.
if(EMSCRIPTEN)
  set_source_files_properties(space/motion.cpp collision/grid.cpp collision/grid_overlaps.cpp
    collision/collision.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()

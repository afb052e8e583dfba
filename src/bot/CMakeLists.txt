shardwake_layer(bot DEPENDS shardwake_game)

# It loops over all of Storm's rocks, so the web build optimises it for speed.
if(EMSCRIPTEN)
  set_source_files_properties(senses.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()

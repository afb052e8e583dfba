shardwake_layer(view DEPENDS shardwake_game shardwake_cooked shardwake_words shardwake_render shardwake_audio)

# These loop over all of Storm's rocks, particles or stars, so the web build optimises them for speed.
if(EMSCRIPTEN)
  set_source_files_properties(scene/rocks.cpp scene/camera.cpp scene/backdrop.cpp
    effects/particles.cpp hud/minimap.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()

shardwake_layer(app EXCLUDE "^(sim|native|verifier|web)/"
  DEPENDS shardwake_bot shardwake_replay shardwake_net shardwake_view shardwake_platform shardwake_inspector)

add_subdirectory(sim)
if(EMSCRIPTEN)
  add_subdirectory(verifier)
  add_subdirectory(web)
else()
  add_subdirectory(native)
endif()

shardwake_layer(platform DEPENDS shardwake_game sdl2 gles)

if(EMSCRIPTEN)
  set(library ${CMAKE_CURRENT_SOURCE_DIR}/page.js)
  target_link_options(shardwake_platform INTERFACE "--js-library=${library}")
  set_property(TARGET shardwake_platform APPEND PROPERTY INTERFACE_LINK_DEPENDS ${library})
endif()

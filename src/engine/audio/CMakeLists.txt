shardwake_layer(audio DEPENDS shardwake_view)

if(EMSCRIPTEN)
  set(library ${CMAKE_CURRENT_SOURCE_DIR}/web_output.js)
  target_link_options(shardwake_audio INTERFACE "--js-library=${library}")
  set_property(TARGET shardwake_audio APPEND PROPERTY INTERFACE_LINK_DEPENDS ${library})
else()
  target_link_libraries(shardwake_audio PRIVATE sdl2)
endif()

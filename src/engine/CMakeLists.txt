# The engine knows no game. Each folder is a library, and together they install as the package shardwake-engine.
include(dependencies.cmake)

shardwake_layer(core FOLDER core DEPENDS shardwake::glm FAST)
shardwake_layer(net FOLDER net DEPENDS shardwake_core)
shardwake_layer(platform FOLDER platform DEPENDS shardwake_core shardwake::sdl2 shardwake::gles)
shardwake_layer(render FOLDER render DEPENDS shardwake_core shardwake::gles)
shardwake_layer(audio FOLDER audio DEPENDS shardwake_core)
shardwake_layer(inspector FOLDER inspector DEPENDS shardwake_ecs)
if(EMSCRIPTEN)
  set(elsewhere "native")
else()
  set(elsewhere "web|inspection")
endif()
shardwake_layer(shell FOLDER shell EXCLUDE "/(${elsewhere})\\.cpp"
  DEPENDS shardwake_platform shardwake_render shardwake_audio shardwake_inspector shardwake_net)
target_compile_features(shardwake_core PUBLIC cxx_std_20)

set(assets ${PROJECT_SOURCE_DIR}/assets)
file(GLOB inputs CONFIGURE_DEPENDS ${assets}/shaders/* ${assets}/cook/*)
add_custom_command(OUTPUT cooked_engine.cpp cooked_engine.hpp DEPENDS ${inputs} COMMENT "Cooking the shaders" VERBATIM
  COMMAND ${NODE} ${assets}/cook/engine.ts cooked_engine)
target_sources(shardwake_render PRIVATE cooked_engine.cpp)
target_include_directories(shardwake_render PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

if(EMSCRIPTEN)
  # It runs for each star and each puff of smoke.
  set_source_files_properties(render/noise.cpp PROPERTIES COMPILE_OPTIONS -O2)
  foreach(script platform/page.js audio/web_output.js)
    cmake_path(GET script PARENT_PATH layer)
    target_link_options(shardwake_${layer} INTERFACE
      "$<BUILD_INTERFACE:--js-library=${CMAKE_CURRENT_SOURCE_DIR}/${script}>"
      "$<INSTALL_INTERFACE:--js-library=$<INSTALL_PREFIX>/include/engine/${script}>")
    set_property(TARGET shardwake_${layer} PROPERTY INTERFACE_LINK_DEPENDS
      $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/${script}>)
  endforeach()
else()
  target_link_libraries(shardwake_audio PRIVATE shardwake::sdl2)
endif()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/shardwake-engine)
foreach(layer core net platform render audio inspector shell)
  set_target_properties(shardwake_${layer} PROPERTIES EXPORT_NAME ${layer})
  install(TARGETS shardwake_${layer} EXPORT shardwake-engine INCLUDES DESTINATION include)
endforeach()
set_target_properties(shardwake_shell PROPERTIES EXPORT_NAME engine)
install(DIRECTORY ./ DESTINATION include/engine FILES_MATCHING PATTERN *.hpp PATTERN *.js)
install(EXPORT shardwake-engine NAMESPACE shardwake:: FILE shardwake-engine-targets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(shardwake-engine-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES shardwake-engine-config.cmake dependencies.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/shardwake-engine-config-version.cmake DESTINATION ${package_dir})

if(EMSCRIPTEN)
  # build.sh bundles the shell's script, as that takes the npm packages.
  install(FILES ${PROJECT_SOURCE_DIR}/web/shell.html ${PROJECT_BINARY_DIR}/shell.js DESTINATION ${package_dir})
endif()

include(CMakeFindDependencyMacro)
set(shardwake-ecs_DIR ${CMAKE_CURRENT_LIST_DIR}/../shardwake-ecs)
find_dependency(shardwake-ecs)
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/shardwake-engine-targets.cmake)

# shardwake_add_game(NAME SOURCE...)
#
# A program whose `main` calls engine::run. For the web it is NAME.html, NAME.js and shell.js, which need no server.
function(shardwake_add_game name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE shardwake::engine)
  if(EMSCRIPTEN)
    target_link_options(${name} PRIVATE -sENVIRONMENT=web -sSINGLE_FILE -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=512KB
      -sEXPORTED_RUNTIME_METHODS=ccall)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/shell.html ${name}.html @ONLY)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/shell.js shell.js COPYONLY)
  endif()
endfunction()

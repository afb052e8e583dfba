# shardwake_minify_glue(TARGET)
#
# Runs Closure Compiler over the JavaScript that Emscripten writes for TARGET, which drops its unused parts and
# shortens its property names. Some platforms' Emscripten cannot run Closure, and their glue stays a little larger.
function(shardwake_minify_glue target)
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-O1;--closure=1" SHARDWAKE_HAS_CLOSURE)
  if(NOT SHARDWAKE_HAS_CLOSURE)
    return()
  endif()

  # Our own libraries speak to the page and to Web APIs that Closure may not know, so no name in them is shortened.
  file(GLOB_RECURSE libraries CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.js)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${libraries})
  set(names)
  foreach(library IN LISTS libraries)
    file(READ ${library} source)
    string(REGEX MATCHALL "[A-Za-z_][A-Za-z0-9_]*" found "${source}")
    list(APPEND names ${found})
  endforeach()
  list(REMOVE_DUPLICATES names)
  list(JOIN names ";\nkeptNames." kept)
  set(externs ${CMAKE_CURRENT_BINARY_DIR}/kept-names.js)
  file(CONFIGURE OUTPUT ${externs} CONTENT "var keptNames = {};\nkeptNames.@kept@;\n" @ONLY)

  target_link_options(${target} PRIVATE --closure=1 "--closure-args=--externs=${externs}")
endfunction()

# Hands over to the toolchain file of whichever Emscripten is on PATH.
if(NOT SHARDWAKE_EMSCRIPTEN_ROOT)
  execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE root OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT root)
    message(FATAL_ERROR "Emscripten is not on PATH. Run ./build.sh web, which installs it.")
  endif()
  set(SHARDWAKE_EMSCRIPTEN_ROOT "${root}" CACHE PATH "The folder that holds em++")
endif()
include("${SHARDWAKE_EMSCRIPTEN_ROOT}/cmake/Modules/Platform/Emscripten.cmake")

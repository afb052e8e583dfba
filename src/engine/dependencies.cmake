# What the engine needs from outside. The installed package includes this file too.
if(TARGET shardwake::glm)
  return()
endif()

# scripts/env.sh names the folder where build.sh installed glm; a native build also accepts the system's.
# find_package would refuse a 64-bit package in a wasm32 build.
find_path(GLM_INCLUDE_DIR glm/vec2.hpp HINTS ENV SHARDWAKE_HEADERS NO_CMAKE_FIND_ROOT_PATH)
if(NOT GLM_INCLUDE_DIR)
  message(FATAL_ERROR "glm is missing. Shardwake's build.sh installs it, and `source scripts/env.sh` tells CMake where.")
endif()

foreach(name glm sdl2 gles)
  add_library(shardwake::${name} INTERFACE IMPORTED GLOBAL)
endforeach()
target_include_directories(shardwake::glm INTERFACE ${GLM_INCLUDE_DIR})

if(EMSCRIPTEN)
  target_compile_options(shardwake::sdl2 INTERFACE --use-port=sdl2)
  target_link_options(shardwake::sdl2 INTERFACE --use-port=sdl2)
  target_link_options(shardwake::gles INTERFACE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
  pkg_check_modules(GLES REQUIRED IMPORTED_TARGET GLOBAL glesv2)
  target_link_libraries(shardwake::sdl2 INTERFACE PkgConfig::SDL2)
  target_link_libraries(shardwake::gles INTERFACE PkgConfig::GLES)
endif()

# shardwake-pictures draws without a window, so it needs EGL. It is built only when asked for.
if(NOT EMSCRIPTEN)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(EGL IMPORTED_TARGET egl)
  if(EGL_FOUND)
    shardwake_program(shardwake-pictures SOURCES main.cpp DEPENDS shardwake_bot shardwake_view PkgConfig::EGL)
    set_target_properties(shardwake-pictures PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endif()

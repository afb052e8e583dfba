# The engine: an ES module whose default export makes one game. web/src/engine/module.ts declares what it has.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(shardwake-engine ${sources})
target_link_libraries(shardwake-engine PRIVATE shardwake_app)
target_compile_options(shardwake-engine PRIVATE -Os)
set_target_properties(shardwake-engine PROPERTIES SUFFIX .mjs)
target_link_options(shardwake-engine PRIVATE
  -Os --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sMALLOC=emmalloc -sINITIAL_MEMORY=16MB -sGL_TRACK_ERRORS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0
  -sHTML5_SUPPORT_DEFERRING_USER_SENSITIVE_REQUESTS=0
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,onAbort
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString)

# Each function of unused_sdl.cpp takes the place of the one that it is named after.
file(READ unused_sdl.cpp unused)
string(REGEX MATCHALL "__wrap_[A-Za-z_]+" replacements "${unused}")
list(TRANSFORM replacements REPLACE "^__wrap_" "-Wl,--wrap=")
target_link_options(shardwake-engine PRIVATE ${replacements})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS unused_sdl.cpp)

# The page's side of the bridge. It is kept with the page's sources, so that editors and linters need no build.
shardwake_program(shardwake-bridge DEPENDS shardwake_game
  SOURCES bridge/generate.cpp bridge/kinds.cpp ${PROJECT_SOURCE_DIR}/src/engine/platform/key.cpp)
target_compile_options(shardwake-bridge PRIVATE -O0 --use-port=sdl2)
set(bridge ${PROJECT_SOURCE_DIR}/web/src/engine/bridge.ts)
add_custom_command(OUTPUT bridge.ts DEPENDS shardwake-bridge COMMENT "Generating the bridge" VERBATIM
  COMMAND ${NODE} $<TARGET_FILE:shardwake-bridge> bridge.ts)
add_custom_target(shardwake_page_bridge DEPENDS bridge.ts VERBATIM
  COMMAND ${CMAKE_COMMAND} -E copy_if_different bridge.ts ${bridge})

# The engine: an ES module whose default export makes one game.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(shardwake-engine ${sources} bridge/exports.cpp bridge/kinds.cpp)
add_dependencies(shardwake-engine shardwake_page_bridge)
target_link_libraries(shardwake-engine PRIVATE shardwake_app)
target_compile_options(shardwake-engine PRIVATE -Oz -flto)
target_compile_options(shardwake_ecs PRIVATE -flto)
set_target_properties(shardwake-engine PROPERTIES SUFFIX .mjs LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/bridge/stack.js)
target_link_options(shardwake-engine PRIVATE
  -Oz -flto --emit-symbol-map --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sMALLOC=emmalloc -sINITIAL_MEMORY=16MB -sGL_TRACK_ERRORS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0
  -sHTML5_SUPPORT_DEFERRING_USER_SENSITIVE_REQUESTS=0
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,onAbort
  # Data cut into hundreds of pieces to skip its zeros is larger once gzipped.
  -sBINARYEN_EXTRA_PASSES=--skip-pass=memory-packing
  --js-library=${CMAKE_CURRENT_SOURCE_DIR}/bridge/stack.js)
include(${PROJECT_SOURCE_DIR}/cmake/closure.cmake)
shardwake_minify_glue(shardwake-engine)

# Each function of unused_sdl.cpp takes the place of the one that it is named after.
file(READ unused_sdl.cpp unused)
string(REGEX MATCHALL "__wrap_[A-Za-z_]+" replacements "${unused}")
list(TRANSFORM replacements REPLACE "^__wrap_" "-Wl,--wrap=")
target_link_options(shardwake-engine PRIVATE ${replacements})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS unused_sdl.cpp)

# What the page downloads: the engine in two parts, each in the order that compresses best.
execute_process(COMMAND em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE)
file(GLOB scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scripts/engine/*.ts)
set(engine ${PROJECT_BINARY_DIR}/shardwake-engine)
add_custom_command(OUTPUT ${engine}.first.wasm ${engine}.late.wasm DEPENDS shardwake-engine ${scripts}
  COMMENT "Splitting the engine" VERBATIM
  COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/scripts/engine/main.ts ${binaryen} ${engine})
add_custom_target(shardwake-engine-parts DEPENDS ${engine}.first.wasm)

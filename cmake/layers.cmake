# shardwake_layer(NAME [FOLDER folder] [DEPENDS target...] [EXCLUDE regex] [FAST])
#
# Makes the library shardwake_NAME from the .cpp files in and under FOLDER or the current one, leaving out
# those that match EXCLUDE. A layer can include only what it depends on; scripts/check-layers.ts checks that.
# The web build optimises for size, except in layers marked FAST, and again as it links.
function(shardwake_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer FAST "FOLDER;EXCLUDE" DEPENDS)
  cmake_path(APPEND layer_FOLDER *.cpp OUTPUT_VARIABLE pattern)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${pattern})
  if(layer_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX "${layer_EXCLUDE}")
  endif()
  add_library(shardwake_${name} STATIC ${sources})
  target_include_directories(shardwake_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
  target_link_libraries(shardwake_${name} PUBLIC ${layer_DEPENDS})
  if(EMSCRIPTEN)
    target_compile_options(shardwake_${name} PRIVATE -flto $<$<NOT:$<BOOL:${layer_FAST}>>:-Oz>)
  endif()
endfunction()

# shardwake_program(NAME SOURCES file... DEPENDS target...)
#
# A command-line program. As wasm it is NAME.js, which runs under Node and sees the real file system.
function(shardwake_program name)
  cmake_parse_arguments(PARSE_ARGV 1 program "" "" "SOURCES;DEPENDS")
  add_executable(${name} ${program_SOURCES})
  target_link_libraries(${name} PRIVATE ${program_DEPENDS})
  if(EMSCRIPTEN)
    # Binaryen's passes at -O2 take longer than these programs' runs gain from them.
    target_link_options(${name} PRIVATE -O1 -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME)
  endif()
endfunction()

# Cooks the models and the font into C++ source. The web build leaves the late models out
# of its wasm, as nothing there refers to them, and scripts/bundle.ts takes them from their own file.
file(GLOB_RECURSE inputs CONFIGURE_DEPENDS models/* cook/*)
set(cooked ${CMAKE_CURRENT_BINARY_DIR}/cooked_assets)

# The listing changes when a file is removed or replaced by an older one, which timestamps would miss.
file(CONFIGURE OUTPUT inputs.txt CONTENT "${inputs}")

add_custom_command(
  OUTPUT ${cooked}.cpp ${cooked}.hpp ${cooked}.late.bin
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/cook/main.ts ${CMAKE_CURRENT_SOURCE_DIR} ${cooked}
  DEPENDS ${inputs} ${CMAKE_CURRENT_BINARY_DIR}/inputs.txt
  COMMENT "Cooking assets"
  VERBATIM)

add_library(shardwake_cooked STATIC ${cooked}.cpp)
target_include_directories(shardwake_cooked PUBLIC ${CMAKE_CURRENT_BINARY_DIR})

# The catalogue's messages that C++ says, as "words.hpp".
set(words ${CMAKE_CURRENT_BINARY_DIR}/words/words.hpp)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/words)
add_custom_command(
  OUTPUT ${words}
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/cook/words.ts ${CMAKE_CURRENT_SOURCE_DIR}/locales/en.json ${words}
  DEPENDS locales/en.json cook/words.ts
  COMMENT "Cooking words"
  VERBATIM)
add_library(shardwake_words INTERFACE ${words})
target_include_directories(shardwake_words SYSTEM INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/words)

# The built-in levels, for the command-line programs.
file(GLOB level_files CONFIGURE_DEPENDS levels/*.json)
set(levels ${CMAKE_CURRENT_BINARY_DIR}/cooked_levels)
file(CONFIGURE OUTPUT levels.txt CONTENT "${level_files}")
add_custom_command(
  OUTPUT ${levels}.cpp ${levels}.hpp
  COMMAND ${NODE} ${CMAKE_CURRENT_SOURCE_DIR}/cook/levels.ts ${CMAKE_CURRENT_SOURCE_DIR}/levels ${levels}
  DEPENDS ${level_files} cook/levels.ts ${CMAKE_CURRENT_BINARY_DIR}/levels.txt
  COMMENT "Cooking levels"
  VERBATIM)
add_library(shardwake_levels STATIC ${levels}.cpp)
target_include_directories(shardwake_levels PUBLIC ${CMAKE_CURRENT_BINARY_DIR})

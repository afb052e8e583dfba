# build.sh installs these and names their folder in SHARDWAKE_HEADERS; a native build
# also accepts the system's. find_package would refuse 64-bit packages in a wasm32 build.
function(shardwake_header_library name header)
  find_path(${name}_INCLUDE_DIR ${header} HINTS ENV SHARDWAKE_HEADERS NO_CMAKE_FIND_ROOT_PATH)
  if(${name}_INCLUDE_DIR)
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE ${${name}_INCLUDE_DIR})
  elseif(NOT "OPTIONAL" IN_LIST ARGN)
    message(FATAL_ERROR "${header} is missing. Run ./build.sh, which installs it.")
  endif()
endfunction()

shardwake_header_library(doctest doctest/doctest.h)
shardwake_header_library(nlohmann_json nlohmann/json.hpp)
shardwake_header_library(entt entt/entt.hpp OPTIONAL)

find_program(NODE node REQUIRED NO_CMAKE_FIND_ROOT_PATH)

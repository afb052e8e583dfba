cmake_minimum_required(VERSION 3.25)
project(shardwake VERSION 1.2.0 LANGUAGES CXX)

# A project that pulls this one in with FetchContent wants the ECS, and none of the game's dependencies.
option(SHARDWAKE_GAME "Build the game and the tests as well as the ECS" ${PROJECT_IS_TOP_LEVEL})

if(SHARDWAKE_GAME)
  include(cmake/options.cmake)
  include(cmake/dependencies.cmake)
  include(cmake/layers.cmake)
endif()

add_subdirectory(src/ecs)

if(SHARDWAKE_GAME)
  add_subdirectory(assets)
  foreach(layer engine game bot replay view app)
    add_subdirectory(src/${layer})
  endforeach()
  enable_testing()
  add_subdirectory(tests)
endif()

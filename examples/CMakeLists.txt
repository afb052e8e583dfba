# An outside project that uses the ECS. By default it finds an installed copy; with ECS_REPOSITORY set to a git
# URL it fetches one. tests/package/ecs.sh builds it both ways.
cmake_minimum_required(VERSION 3.25)
project(ecs_examples CXX)

if(ECS_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(shardwake GIT_REPOSITORY ${ECS_REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(shardwake)
else()
  find_package(shardwake-ecs 1.0 REQUIRED)
endif()

enable_testing()
foreach(example first_app world_tour schedules fine_control saving)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE shardwake::ecs)
  target_compile_options(${example} PRIVATE -UNDEBUG) # They check themselves with assert.
  add_test(NAME ${example} COMMAND ${example})
endforeach()

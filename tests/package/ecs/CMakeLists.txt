# What needs more than one program, or a compiler's refusal. tests/package/ecs.sh builds it against an installed copy.
cmake_minimum_required(VERSION 3.25)
project(ecs_checks CXX)
find_package(shardwake-ecs 1.0 REQUIRED)
link_libraries(shardwake::ecs ${CMAKE_DL_LIBS})
enable_testing()

add_library(plugin MODULE plugin.cpp)
add_library(host OBJECT host.cpp)
add_executable(sharing_host $<TARGET_OBJECTS:host>)
add_executable(closed_host $<TARGET_OBJECTS:host>)
set_target_properties(sharing_host PROPERTIES ENABLE_EXPORTS ON)
add_test(NAME sharing_host COMMAND sharing_host $<TARGET_FILE:plugin> works)
add_test(NAME closed_host COMMAND closed_host $<TARGET_FILE:plugin> refused)

# The first error of each must be the library's own sentence.
get_target_property(include shardwake::ecs HEADER_DIRS)
function(expect_first_error mistake sentence)
  add_test(NAME ${mistake} COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -Wfatal-errors -D${mistake}
           -I${include} ${CMAKE_CURRENT_SOURCE_DIR}/mistakes.cpp)
  set_tests_properties(${mistake} PROPERTIES PASS_REGULAR_EXPRESSION "error: [^\n]*${sentence}")
endfunction()

expect_first_error(SPARSE_CHUNK "each_chunk cannot give a sparse component")
expect_first_error(MARKER_CHUNK "each_chunk cannot give a marker")
expect_first_error(REPEATED_TERM "a query names the same term twice")
expect_first_error(REMOVED_TERM "Removed is a system's parameter")
expect_first_error(IMMUTABLE_FIELD "a field cannot be named immutable")
expect_first_error(STORAGE_FIELD "a field cannot be named storage")
expect_first_error(PINNED_COMPONENT "can be neither moved nor copied")
expect_first_error(PINNED_RESOURCE "can be neither moved nor copied")

add_library(test_main STATIC unit/main.cpp)
target_link_libraries(test_main PUBLIC doctest)
target_compile_definitions(test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_include_directories(test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(test_main PROPERTIES SHARDWAKE_EXCEPTIONS ON)

add_custom_target(unit_tests)

# tests/unit/LAYER becomes the program test_LAYER, which runs from the project's root.
foreach(layer ecs core game replay net view audio engine app)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS unit/${layer}/*.cpp)
  shardwake_program(test_${layer} SOURCES ${sources} DEPENDS $<TARGET_NAME_IF_EXISTS:shardwake_${layer}> test_main)
  set_target_properties(test_${layer} PROPERTIES SHARDWAKE_EXCEPTIONS ON)
  # Optimising test code takes longer than running it.
  target_compile_options(test_${layer} PRIVATE -O0)
  add_test(NAME ${layer} COMMAND test_${layer} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  add_dependencies(unit_tests test_${layer})
endforeach()

# Bots fly these tests' runs.
foreach(layer game replay view)
  target_link_libraries(test_${layer} PRIVATE shardwake_bot)
endforeach()

target_link_libraries(test_game PRIVATE shardwake_replay)
target_link_libraries(test_audio PRIVATE shardwake_view)
target_link_libraries(test_engine PRIVATE shardwake_render)

target_compile_options(test_ecs PRIVATE -Wno-psabi) # It passes an over-aligned component by value.
if(EMSCRIPTEN)
  # Its error handler throws through the library, so it needs a copy that can unwind.
  file(GLOB_RECURSE ecs_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/ecs/*.cpp)
  target_sources(test_ecs PRIVATE ${ecs_sources})
endif()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
list(TRANSFORM folders REPLACE "/CMakeLists.txt$" "")
foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
endforeach()

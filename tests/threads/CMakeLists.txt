# ThreadSanitizer cannot be mixed with AddressSanitizer, so this program has its own copy of the ECS.
if(SHARDWAKE_SANITIZE)
  file(GLOB_RECURSE ecs_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/ecs/*.cpp)
  find_package(Threads REQUIRED)
  add_executable(test_ecs_threads ${ecs_sources} ../unit/ecs/threads_test.cpp ../unit/main.cpp)
  target_include_directories(test_ecs_threads PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(test_ecs_threads PRIVATE doctest Threads::Threads)
  target_compile_options(test_ecs_threads PRIVATE -O0)
  set_source_files_properties(../unit/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set_target_properties(test_ecs_threads PROPERTIES SHARDWAKE_SANITIZER thread UNITY_BUILD_BATCH_SIZE 0)
  add_dependencies(unit_tests test_ecs_threads)

  # ThreadSanitizer dies under wide address randomisation, as on Ubuntu 24.04, so it runs with none.
  # A container may forbid that, and there the test is skipped if it cannot start.
  set(fixed_addresses setarch ${CMAKE_HOST_SYSTEM_PROCESSOR} -R)
  execute_process(COMMAND ${fixed_addresses} true RESULT_VARIABLE refused ERROR_QUIET)
  if(refused EQUAL 0)
    add_test(NAME ecs_threads COMMAND ${fixed_addresses} $<TARGET_FILE:test_ecs_threads>)
  else()
    add_test(NAME ecs_threads COMMAND test_ecs_threads)
    set_tests_properties(ecs_threads PROPERTIES SKIP_REGULAR_EXPRESSION "unexpected memory mapping")
  endif()
  set_tests_properties(ecs_threads PROPERTIES TIMEOUT 120)
endif()

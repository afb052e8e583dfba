# The ECS stands alone: it needs only the standard library, and installs as the package shardwake-ecs.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.hpp)
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH include_root)

add_library(shardwake_ecs STATIC ${sources})
add_library(shardwake::ecs ALIAS shardwake_ecs)
set_target_properties(shardwake_ecs PROPERTIES EXPORT_NAME ecs)
target_sources(shardwake_ecs PUBLIC FILE_SET HEADERS BASE_DIRS ${include_root} FILES ${headers})
target_compile_features(shardwake_ecs PUBLIC cxx_std_20)

if(EMSCRIPTEN)
  # Every byte is downloaded, so only what runs for each entity is built for speed.
  target_compile_options(shardwake_ecs PRIVATE $<$<NOT:$<CONFIG:Debug>>:-Oz>)
  set_source_files_properties(world/commands.cpp query/query_state.cpp
                              PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-Os>)
  set_source_files_properties(storage/entities.cpp world/plain_changes.cpp
                              PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O2>)
else()
  set_target_properties(shardwake_ecs PROPERTIES POSITION_INDEPENDENT_CODE ON)
  # Without this, code that may go in a shared object is not inlined.
  target_compile_options(shardwake_ecs PRIVATE -fno-semantic-interposition)
  find_package(Threads REQUIRED)
  target_link_libraries(shardwake_ecs PUBLIC Threads::Threads)
endif()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/shardwake-ecs)
write_basic_package_version_file(shardwake-ecs-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS shardwake_ecs EXPORT shardwake-ecs FILE_SET HEADERS)
install(EXPORT shardwake-ecs NAMESPACE shardwake:: FILE shardwake-ecs-targets.cmake DESTINATION ${package_dir})
install(FILES shardwake-ecs-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/shardwake-ecs-config-version.cmake
        DESTINATION ${package_dir})

# Not part of `all`, as only ./build.sh bench needs EnTT.
if(TARGET entt)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  shardwake_program(shardwake-bench SOURCES ${sources} DEPENDS shardwake_online shardwake_bot shardwake_view entt)
  set_target_properties(shardwake-bench PROPERTIES EXCLUDE_FROM_ALL ON UNITY_BUILD OFF)
  target_compile_options(shardwake-bench PRIVATE -O3)
endif()

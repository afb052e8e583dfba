# The online driver without the window, the renderer and the sound of the rest of its layer.
add_library(shardwake_online STATIC ${PROJECT_SOURCE_DIR}/src/app/drivers/online_driver.cpp
  ${PROJECT_SOURCE_DIR}/src/app/drivers/match_inputs.cpp)
target_link_libraries(shardwake_online PUBLIC shardwake_bot shardwake_replay shardwake_net)
target_include_directories(shardwake_online PUBLIC ${PROJECT_SOURCE_DIR}/tests)

shardwake_program(shardwake-online-soak SOURCES soak.cpp DEPENDS shardwake_online)
add_test(NAME online_soak COMMAND shardwake-online-soak 1 3)
add_dependencies(unit_tests shardwake-online-soak)

shardwake_program(shardwake-long-match SOURCES long_match.cpp DEPENDS shardwake_online)

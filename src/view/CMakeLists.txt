add_subdirectory(${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets)
shardwake_layer(view DEPENDS shardwake_game shardwake_cooked)

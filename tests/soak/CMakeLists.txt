shardwake_program(shardwake-soak SOURCES main.cpp DEPENDS shardwake_bot)
add_test(NAME soak COMMAND shardwake-soak 1 42 15)
add_dependencies(unit_tests shardwake-soak)

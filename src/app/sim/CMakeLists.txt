# What the command-line programs share.
add_library(shardwake_command STATIC arguments.cpp levels.cpp output.cpp)
target_link_libraries(shardwake_command PUBLIC shardwake_bot shardwake_replay PRIVATE shardwake_levels)

shardwake_program(shardwake-sim SOURCES main.cpp DEPENDS shardwake_command)

shardwake_program(shardwake-sim SOURCES main.cpp arguments.cpp DEPENDS shardwake_bot shardwake_replay)

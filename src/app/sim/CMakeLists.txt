shardwake_program(shardwake-sim SOURCES main.cpp arguments.cpp output.cpp result.cpp DEPENDS shardwake_bot shardwake_replay)

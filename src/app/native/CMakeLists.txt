shardwake_program(shardwake SOURCES main.cpp flags.cpp DEPENDS shardwake_app shardwake_command)

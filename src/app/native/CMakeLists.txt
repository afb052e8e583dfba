shardwake_program(shardwake SOURCES main.cpp flags.cpp ../sim/arguments.cpp DEPENDS shardwake_app)

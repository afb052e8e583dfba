shardwake_program(shardwake SOURCES main.cpp flags.cpp ../sim/arguments.cpp ../sim/output.cpp DEPENDS shardwake_app)

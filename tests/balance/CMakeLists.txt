shardwake_program(shardwake-balance SOURCES main.cpp DEPENDS shardwake_bot)
set_target_properties(shardwake-balance PROPERTIES EXCLUDE_FROM_ALL ON)

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  shardwake_program(shardwake-levels SOURCES main.cpp DEPENDS shardwake_command Threads::Threads)
endif()

# A module with no glue and no files, so that the server and the npm package can each carry it inside one script.
add_executable(shardwake-verifier describe.cpp exports.cpp)
target_link_libraries(shardwake-verifier PRIVATE shardwake_command)
set_target_properties(shardwake-verifier PROPERTIES SUFFIX .wasm)
target_link_options(shardwake-verifier PRIVATE -O1 --no-entry -sSTANDALONE_WASM -Wl,--strip-all)

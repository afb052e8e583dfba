cmake_minimum_required(VERSION 3.25)
project(breakout CXX)

find_package(shardwake-engine 1.2 REQUIRED)
shardwake_add_game(breakout main.cpp)

// What a host and its plugin share.
#pragma once

#include "ecs/ecs.hpp"

struct Health {
  int points;
};

/// Makes one of the plugin's calls on the host's app. Returns false once there are no more.
extern "C" bool call_from_plugin(int number, shardwake::ecs::App& app, shardwake::ecs::Entity entity);

/// An error handler belongs to one copy of the library, so each side sets this one.
inline void throw_error(shardwake::ecs::Error error, std::string_view /*message*/) { throw error; }

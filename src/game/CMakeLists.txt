shardwake_layer(game DEPENDS shardwake_core shardwake_ecs FAST)

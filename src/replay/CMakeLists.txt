shardwake_layer(replay DEPENDS shardwake_game)

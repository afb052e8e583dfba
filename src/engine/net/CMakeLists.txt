shardwake_layer(net DEPENDS shardwake_core)

shardwake_layer(core DEPENDS glm FAST)

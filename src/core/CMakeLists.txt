shardwake_layer(core DEPENDS glm::glm FAST)

// Fetches an instance's vertex from the shared vertex texture and places it in the world.
layout(location = 0) in vec4 position_scale;
layout(location = 1) in vec4 rotation;
layout(location = 2) in vec4 tint_first;
layout(location = 3) in vec4 glow_flash;
layout(location = 4) in vec4 rim_opacity;
layout(location = 5) in vec4 finish;
uniform highp usampler2D vertices;

uvec4 fetch_vertex() {
  int index = int(tint_first.w) + gl_VertexID;
  return texelFetch(vertices, ivec2(index & 1023, index >> 10), 0);
}

vec3 local_position(uvec4 vertex) {
  return vec3(unpackSnorm2x16(vertex.x), unpackSnorm2x16(vertex.y).x) * 4.0;
}

vec3 rotate(vec4 q, vec3 v) { return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }

vec3 to_world(vec3 local) { return position_scale.xyz + rotate(rotation, local) * position_scale.w; }

#include "engine/render/gl.hpp"

#include <array>
#include <cstdio>

namespace shardwake::render {
namespace {

GLuint attach_shader(GLuint program, GLenum stage, const char* defines, const char* source) {
  const GLuint shader = glCreateShader(stage);
  const std::array parts{"#version 300 es\nprecision highp float;precision highp int;\n", defines, source};
  glShaderSource(shader, parts.size(), parts.data(), nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  return shader;
}

void report_failure(GLuint program, std::span<const GLuint> shaders) {
  std::array<char, 2048> log{};
  for (const GLuint shader : shaders) {
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    if (log[0] != 0) break;
  }
  if (log[0] == 0) glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  std::fputs("A shader did not build: ", stderr);
  std::fputs(log.data(), stderr);
  std::fputs("\n", stderr);
}

void activate(Unit unit) { glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit)); }

}  // namespace

void bind(Unit unit, const Texture& texture, GLenum kind) {
  activate(unit);
  glBindTexture(kind, texture.name());
}

Texture make_texture(Unit unit, GLenum format, int width, int height, GLint filter, GLint wrap) {
  Texture texture;
  bind(unit, texture);
  glTexStorage2D(GL_TEXTURE_2D, 1, format, width, height);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
  return texture;
}

void attach_storage(GLenum attachment, const Renderbuffer& buffer, GLenum format, int width, int height,
                    int samples) {
  glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
}

Program::Program(const char* vertex, const char* fragment, std::initializer_list<Sampler> samplers,
                 const char* setting, const char* defines)
    : name_(glCreateProgram()) {
  const std::array shaders{attach_shader(name_, GL_VERTEX_SHADER, defines, vertex),
                           attach_shader(name_, GL_FRAGMENT_SHADER, defines, fragment)};
  glLinkProgram(name_);
  GLint linked = GL_FALSE;
  glGetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) report_failure(name_, shaders);
  for (const GLuint shader : shaders) glDeleteShader(shader);
  if (linked == GL_FALSE) return;

  use();
  for (const Sampler& sampler : samplers)
    glUniform1i(glGetUniformLocation(name_, sampler.name), static_cast<GLint>(sampler.unit));
  if (setting != nullptr) setting_ = glGetUniformLocation(name_, setting);
}

Target::Target(Unit unit, GLenum format, int width, int height)
    : texture_(make_texture(unit, format, width, height)), width_(width), height_(height) {
  const bool depth = format == GL_DEPTH_COMPONENT16;
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glFramebufferTexture2D(GL_FRAMEBUFFER, depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                         texture_.name(), 0);
  if (!depth) return;
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  const GLenum no_colour = GL_NONE;
  glDrawBuffers(1, &no_colour);
}

void Target::draw_into() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glViewport(0, 0, width_, height_);
}

Instances::Instances(size_t instance_bytes) {
  bind();
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  for (size_t offset = 0; offset < instance_bytes; offset += 16) {
    const auto attribute = static_cast<GLuint>(offset / 16);
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, 4, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(instance_bytes),
                          reinterpret_cast<const void*>(offset));
    glVertexAttribDivisor(attribute, 1);
  }
}

// New storage each time, so that the driver need not wait for the last frame to finish with the old.
void Instances::upload(const void* data, size_t bytes) const {
  if (bytes == 0) return;
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), data, GL_STREAM_DRAW);
}

void cover_target() {
  glBindVertexArray(0);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

void draw_into_window(int width, int height) {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, width, height);
}

}  // namespace shardwake::render

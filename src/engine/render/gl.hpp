// Owning handles for GL objects, and the few ways in which the renderer sets them up.
#pragma once

#include <GLES3/gl3.h>

#include <initializer_list>
#include <span>
#include <utility>

namespace shardwake::render {

template <void (*generate)(GLsizei, GLuint*), void (*release)(GLsizei, const GLuint*)>
class Object {
 public:
  Object() { generate(1, &name_); }
  Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }
  ~Object() { release(1, &name_); }
  GLuint name() const { return name_; }

 private:
  GLuint name_ = 0;
};

using Buffer = Object<glGenBuffers, glDeleteBuffers>;
using Texture = Object<glGenTextures, glDeleteTextures>;
using VertexArray = Object<glGenVertexArrays, glDeleteVertexArrays>;
using Framebuffer = Object<glGenFramebuffers, glDeleteFramebuffers>;
using Renderbuffer = Object<glGenRenderbuffers, glDeleteRenderbuffers>;

// Each texture has a unit of its own, and stays bound to it. Only `Scratch` changes within a frame.
enum class Unit : uint8_t { Scratch, Vertices, Noise, Shadows, Clouds, Atlas, Sky, Scene };

void bind(Unit unit, const Texture& texture, GLenum kind = GL_TEXTURE_2D);
// Leaves the texture bound to `unit`, which is the active one.
Texture make_texture(Unit unit, GLenum format, int width, int height, GLint filter = GL_LINEAR,
                     GLint wrap = GL_CLAMP_TO_EDGE);

// Gives `buffer` its storage, and attaches it to the framebuffer that is bound.
void attach_storage(GLenum attachment, const Renderbuffer& buffer, GLenum format, int width, int height,
                    int samples = 0);

struct Sampler {
  const char* name;
  Unit unit;
};

class Program {
 public:
  // Prints the compiler's log if the shaders do not build. `setting` names the one plain uniform, if any.
  Program(const char* vertex, const char* fragment, std::initializer_list<Sampler> samplers,
          const char* setting = nullptr, const char* defines = "");
  ~Program() { glDeleteProgram(name_); }
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  void use() const { glUseProgram(name_); }
  GLint setting() const { return setting_; }

 private:
  GLuint name_;
  GLint setting_ = -1;
};

// A texture to draw into.
class Target {
 public:
  Target(Unit unit, GLenum format, int width, int height);
  void draw_into() const;
  bool has_size(int width, int height) const { return width == width_ && height == height_; }
  const Texture& texture() const { return texture_; }
  const Framebuffer& framebuffer() const { return framebuffer_; }

 private:
  Texture texture_;
  Framebuffer framebuffer_;
  int width_, height_;
};

// A frame's instances of one kind. Each 16 bytes of an instance is one vec4 attribute.
class Instances {
 public:
  explicit Instances(size_t instance_bytes);
  template <typename T>
  void upload(std::span<const T> items) {
    upload(items.data(), items.size_bytes());
    count_ = static_cast<GLsizei>(items.size());
  }
  void bind() const { glBindVertexArray(layout_.name()); }
  GLsizei count() const { return count_; }

 private:
  void upload(const void* data, size_t bytes) const;

  VertexArray layout_;
  Buffer buffer_;
  GLsizei count_ = 0;
};

// Runs the program in use once for each pixel of the target.
void cover_target();
void draw_into_window(int width, int height);

}  // namespace shardwake::render

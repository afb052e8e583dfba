// An OpenGL ES 3 context with no window or display, whose default framebuffer can be read back.
#pragma once

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>

#include <array>
#include <fstream>
#include <string>
#include <vector>

namespace shardwake::pictures {

// The context lasts until the program ends.
inline bool open_headless_gl(int width, int height) {
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
  const std::array wanted{EGL_SURFACE_TYPE,
                          EGL_PBUFFER_BIT,
                          EGL_RENDERABLE_TYPE,
                          EGL_OPENGL_ES3_BIT,
                          EGL_RED_SIZE,
                          8,
                          EGL_DEPTH_SIZE,
                          16,
                          EGL_NONE};
  EGLConfig config = nullptr;
  EGLint found = 0;
  if (!eglInitialize(display, nullptr, nullptr) ||
      !eglChooseConfig(display, wanted.data(), &config, 1, &found) || found == 0)
    return false;
  const std::array size{EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
  const std::array version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  EGLSurface surface = eglCreatePbufferSurface(display, config, size.data());
  return eglMakeCurrent(display, surface, surface,
                        eglCreateContext(display, config, nullptr, version.data())) == EGL_TRUE;
}

inline bool save_ppm(const std::string& path, int width, int height) {
  std::vector<char> pixels(size_t{4} * width * height);
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  std::ofstream file(path, std::ios::binary);
  file << "P6\n" << width << ' ' << height << "\n255\n";
  for (int y = height - 1; y >= 0; --y)
    for (int x = 0; x < width; ++x) file.write(&pixels[size_t{4} * (y * width + x)], 3);
  return file.flush().good();
}

}  // namespace shardwake::pictures

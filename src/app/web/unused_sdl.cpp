// SDL's start-up reaches its software blitters, 2D renderer, audio, gamepads and gestures, and a table of
// every GL function, though the game uses none of them. The linker puts these in their place (see
// CMakeLists.txt), which lets it drop about a quarter of the download.
#include <GLES3/gl3.h>

#include <cstdint>
#include <cstdlib>
#include <cstring>

extern "C" {

int __wrap_SDL_CalculateBlit(void* /*surface*/) { return -1; }
void __wrap_SDL_UnRLESurface(void* /*surface*/, int /*recode*/) {}
int __wrap_SDL_RLESurface(void* /*surface*/) { return -1; }
void* __wrap_SDL_CreateRGBSurfaceWithFormat(unsigned /*flags*/, int /*width*/, int /*height*/, int /*depth*/,
                                            unsigned /*format*/) {
  return nullptr;
}
void* __wrap_SDL_ConvertSurfaceFormat(void* /*surface*/, unsigned /*format*/, unsigned /*flags*/) {
  return nullptr;
}
void __wrap_SDL_FreeSurface(void* /*surface*/) {}
int __wrap_Emscripten_CreateWindowFramebuffer(void* /*device*/, void* /*window*/, void* /*format*/,
                                              void* /*pixels*/, void* /*pitch*/) {
  return -1;
}
int __wrap_Emscripten_UpdateWindowFramebuffer(void* /*device*/, void* /*window*/, const void* /*boxes*/,
                                              int /*count*/) {
  return -1;
}
void __wrap_SDL_DestroyRenderer(void* /*renderer*/) {}
void __wrap_SDL_DestroyRendererWithoutFreeing(void* /*renderer*/) {}
void __wrap_SDL_DestroyTexture(void* /*texture*/) {}
int __wrap_SDL_AudioInit(const char* /*driver*/) { return -1; }
void __wrap_SDL_AudioQuit() {}
void __wrap_SDL_GestureProcessEvent(void* /*event*/) {}

// The page reads touches itself.
int __wrap_SDL_AddTouch(int64_t /*device*/, int /*kind*/, const char* /*name*/) { return -1; }
int __wrap_SDL_SendTouch(int64_t /*device*/, int64_t /*finger*/, void* /*window*/, int /*down*/, float /*x*/,
                         float /*y*/, float /*pressure*/) {
  return 0;
}
int __wrap_SDL_SendTouchMotion(int64_t /*device*/, int64_t /*finger*/, void* /*window*/, float /*x*/,
                               float /*y*/, float /*pressure*/) {
  return 0;
}
void __wrap_SDL_TouchQuit() {}

// It sorts only a display's modes, of which a page has one.
void __wrap_SDL_qsort(void* /*items*/, size_t /*count*/, size_t /*size*/, void* /*compare*/) {}

// These serve hints that the game never sets. SDL also reads EGL's version, and without it assumes an early
// one.
double __wrap_SDL_atof(const char* /*text*/) { return 0; }
int __wrap_SDL_sscanf(const char* /*text*/, const char* /*format*/, ...) { return 0; }
void* __wrap_SDL_RWFromFile(const char* /*path*/, const char* /*mode*/) { return nullptr; }
void* __wrap_SDL_LoadFile(const char* /*path*/, size_t* /*size*/) { return nullptr; }

// The page reads the gamepads.
int __wrap_SDL_JoystickInit() { return -1; }
int __wrap_SDL_JoystickEventState(int /*state*/) { return 0; }
int __wrap_SDL_NumJoysticks() { return 0; }
void __wrap_SDL_JoystickUpdate() {}
void __wrap_SDL_JoystickQuit() {}
int __wrap_SDL_GameControllerInit() { return -1; }
void __wrap_SDL_GameControllerQuit() {}

// Nobody reads these messages, and formatting them would take printf.
int __wrap_SDL_SetError(const char* /*format*/, ...) { return -1; }
void __wrap_SDL_Log(const char* /*format*/, ...) {}
void __wrap_SDL_LogMessageV(int /*category*/, int /*priority*/, const char* /*format*/, void* /*values*/) {}
int __wrap_SDL_snprintf(char* /*text*/, size_t /*size*/, const char* /*format*/, ...) { return 0; }
int __wrap_dlclose(void* /*library*/) { return 0; }

// The whole instance is thrown away with its canvas.
void __wrap_SDL_MouseQuit() {}
void __wrap_SDL_EventsQuit() {}

// Only short lists of extensions are searched, and the C library's search is large.
const char* __wrap_strstr(const char* text, const char* part) {
  for (const size_t length = std::strlen(part); std::strncmp(text, part, length) != 0; ++text)
    if (*text == 0) return nullptr;
  return text;
}

// SDL's own would open a prompt on the host's page.
int __wrap_SDL_ReportAssertion(void* /*data*/, const char* /*function*/, const char* /*file*/, int /*line*/) {
  std::abort();
}

// SDL itself looks up only this one, and the renderer links its GL calls directly.
void* __wrap_eglGetProcAddress(const char* name) {
  return std::strcmp(name, "glGetString") == 0 ? reinterpret_cast<void*>(glGetString) : nullptr;
}
}

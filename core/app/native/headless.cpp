#include "core/app/native/headless.hpp"

#include <array>
#include <stdexcept>

#include "core/gl/api.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

namespace sepia {
namespace {

bool makeCurrentOn(EGLenum platform, void* native) {
  EGLDisplay display = eglGetPlatformDisplay(platform, native, nullptr);
  if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return false;
  const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  eglBindAPI(EGL_OPENGL_ES_API);
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
  return context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE;
}

bool makeCurrent() {
  std::array<EGLDeviceEXT, 16> devices{};
  EGLint count = 0;
  if (const auto query = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT")))
    query(devices.size(), devices.data(), &count);
  for (EGLint i = 0; i < count; ++i) {
    if (makeCurrentOn(EGL_PLATFORM_DEVICE_EXT, devices[i])) return true;
  }
  return makeCurrentOn(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY);
}

}  // namespace

void useHeadlessContext() {
  if (eglGetCurrentContext() != EGL_NO_CONTEXT) return;
  if (!makeCurrent() || sepiaLoadGLES2(eglGetProcAddress) == 0) {
    throw std::runtime_error(
        "cannot start OpenGL ES 3.0 through EGL; on Debian, install libegl-mesa0 and libgl1-mesa-dri");
  }
}

}  // namespace sepia

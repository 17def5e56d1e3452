#pragma once

#define GL_GLEXT_PROTOTYPES
#ifdef __APPLE__
#include <OpenGL/gl.h>
#else
#include <GL/gl.h>
#include <GL/glext.h>
#endif

#include <stdexcept>
#include <vector>

#include "platform/window/graphics.hpp"
#include "platform/window/screen_order.hpp"

namespace xge {

/// An OpenGL texture with its top row first, to fill or draw on and then copy to the window. A software
/// OpenGL does that copy much faster than it draws a textured quad. It needs OpenGL 3.0 or
/// ARB_framebuffer_object, and its context current.
class GlCanvas {
public:
  /// `find` gives the address of an OpenGL function from its name.
  template <typename Find>
  explicit GlCanvas(const Find& find) {
    const auto load = [&]<typename Function>(Function*& function, const char* name) {
      function = reinterpret_cast<Function*>(find(name));
      if (function == nullptr)
        throw std::runtime_error(std::string("this machine's OpenGL is too old: it has no ") + name);
    };
    load(genFramebuffers_, "glGenFramebuffers");
    load(deleteFramebuffers_, "glDeleteFramebuffers");
    load(bindFramebuffer_, "glBindFramebuffer");
    load(framebufferTexture_, "glFramebufferTexture2D");
    load(blitFramebuffer_, "glBlitFramebuffer");
    glGenTextures(1, &texture_);
    genFramebuffers_(1, &framebuffer_);
  }
  GlCanvas(const GlCanvas&) = delete;
  GlCanvas& operator=(const GlCanvas&) = delete;
  ~GlCanvas() {
    deleteFramebuffers_(1, &framebuffer_);
    glDeleteTextures(1, &texture_);
  }

  /// What is drawn next goes here.
  void begin(Size size) {
    bindFramebuffer_(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, size.width, size.height);
    if (size == size_) return;
    size_ = size;
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    framebufferTexture_(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
  }

  void fill(const Picture& picture) {
    begin({picture.width, picture.height});
    pixels_.resize(picture.pixels.size());
    toScreenOrder(picture.pixels, pixels_.data());
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, picture.width, picture.height, GL_BGRA, GL_UNSIGNED_BYTE,
                    pixels_.data());
  }

  void copyToWindow(const Placement& placement) {
    bindFramebuffer_(GL_DRAW_FRAMEBUFFER, 0);
    glClearColor(0, 0, 0, 1);
    if (placement.hasBars()) glClear(GL_COLOR_BUFFER_BIT);
    // The window's rows count from the bottom.
    const auto [x, y, width, height] = placement.area;
    const int top = placement.room.height - y;
    blitFramebuffer_(0, 0, size_.width, size_.height, x, top, x + width, top - height, GL_COLOR_BUFFER_BIT,
                     placement.isSmooth ? GL_LINEAR : GL_NEAREST);
    bindFramebuffer_(GL_FRAMEBUFFER, 0);
  }

private:
  decltype(&glGenFramebuffers) genFramebuffers_ = nullptr;
  decltype(&glDeleteFramebuffers) deleteFramebuffers_ = nullptr;
  decltype(&glBindFramebuffer) bindFramebuffer_ = nullptr;
  decltype(&glFramebufferTexture2D) framebufferTexture_ = nullptr;
  decltype(&glBlitFramebuffer) blitFramebuffer_ = nullptr;
  GLuint texture_ = 0;
  GLuint framebuffer_ = 0;
  Size size_;
  std::vector<std::uint32_t> pixels_;
};

inline int largestGlTexture() {
  GLint side = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
  return side;
}

inline std::string glRasteriser() {
  const GLubyte* const name = glGetString(GL_RENDERER);
  return name == nullptr ? "" : reinterpret_cast<const char*>(name);
}

}  // namespace xge

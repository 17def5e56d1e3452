#pragma once

// OpenGL's header must come first, with `GL_GLEXT_PROTOTYPES`: SDL's own, or the system's through `gl.hpp`.

#include <stdexcept>
#include <vector>

#include "platform/window/graphics.hpp"
#include "platform/window/screen_order.hpp"

namespace xge {

/// An OpenGL texture with its top row first, to fill or draw on and then copy to the window. A software
/// OpenGL does that copy much faster than it draws a textured quad. Its context must be current, and the
/// program need not link to OpenGL.
class GlCanvas {
public:
  /// `find` gives the address of an OpenGL function from its name. Throws if there is neither OpenGL 3.0 nor
  /// ARB_framebuffer_object.
  template <typename Find>
  explicit GlCanvas(const Find& find) {
    const auto load = [&]<typename Function>(Function*& function, const char* name) {
      function = reinterpret_cast<Function*>(find(name));
      if (function == nullptr) {
        throw std::runtime_error(std::string("this machine's OpenGL is too old: it has no ") + name);
      }
    };
    load(bindTexture_, "glBindTexture");
    load(clear_, "glClear");
    load(clearColor_, "glClearColor");
    load(deleteTextures_, "glDeleteTextures");
    load(genTextures_, "glGenTextures");
    load(getIntegerv_, "glGetIntegerv");
    load(pixelStorei_, "glPixelStorei");
    load(texImage2D_, "glTexImage2D");
    load(texParameteri_, "glTexParameteri");
    load(texSubImage2D_, "glTexSubImage2D");
    load(bindFramebuffer_, "glBindFramebuffer");
    load(blitFramebuffer_, "glBlitFramebuffer");
    load(deleteFramebuffers_, "glDeleteFramebuffers");
    load(framebufferTexture2D_, "glFramebufferTexture2D");
    load(genFramebuffers_, "glGenFramebuffers");
    genTextures_(1, &texture_);
    genFramebuffers_(1, &framebuffer_);
  }
  GlCanvas(const GlCanvas&) = delete;
  GlCanvas& operator=(const GlCanvas&) = delete;
  ~GlCanvas() {
    deleteFramebuffers_(1, &framebuffer_);
    deleteTextures_(1, &texture_);
  }

  /// What is drawn next goes here. The caller sets the viewport.
  void begin(Size size) {
    bindFramebuffer_(GL_FRAMEBUFFER, framebuffer_);
    if (size == size_) return;
    size_ = size;
    withTexture([&] {
      texImage2D_(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
      texParameteri_(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    });
    framebufferTexture2D_(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
  }

  void fill(const Picture& picture) {
    begin({picture.width, picture.height});
    pixels_.resize(picture.pixels.size());
    toScreenOrder(picture.pixels, pixels_.data());
    // SDL leaves this as its last upload had it.
    pixelStorei_(GL_UNPACK_ROW_LENGTH, 0);
    withTexture([&] {
      texSubImage2D_(GL_TEXTURE_2D, 0, 0, 0, picture.width, picture.height, GL_BGRA, GL_UNSIGNED_BYTE,
                     pixels_.data());
    });
  }

  void copyToWindow(const Framing& placement) {
    bindFramebuffer_(GL_DRAW_FRAMEBUFFER, 0);
    clearColor_(0, 0, 0, 1);
    if (placement.hasBars()) clear_(GL_COLOR_BUFFER_BIT);
    // The window's rows count from the bottom.
    const auto [x, y, width, height] = placement.area;
    const int top = placement.room.height - y;
    blitFramebuffer_(0, 0, size_.width, size_.height, x, top, x + width, top - height, GL_COLOR_BUFFER_BIT,
                     placement.isSmooth ? GL_LINEAR : GL_NEAREST);
    bindFramebuffer_(GL_FRAMEBUFFER, 0);
  }

private:
  /// The libraries remember which texture they bound last, so it is put back.
  void withTexture(const auto& work) {
    GLint earlier = 0;
    getIntegerv_(GL_TEXTURE_BINDING_2D, &earlier);
    bindTexture_(GL_TEXTURE_2D, texture_);
    work();
    bindTexture_(GL_TEXTURE_2D, static_cast<GLuint>(earlier));
  }

  decltype(&glBindTexture) bindTexture_ = nullptr;
  decltype(&glClear) clear_ = nullptr;
  decltype(&glClearColor) clearColor_ = nullptr;
  decltype(&glDeleteTextures) deleteTextures_ = nullptr;
  decltype(&glGenTextures) genTextures_ = nullptr;
  decltype(&glGetIntegerv) getIntegerv_ = nullptr;
  decltype(&glPixelStorei) pixelStorei_ = nullptr;
  decltype(&glTexImage2D) texImage2D_ = nullptr;
  decltype(&glTexParameteri) texParameteri_ = nullptr;
  decltype(&glTexSubImage2D) texSubImage2D_ = nullptr;
  decltype(&glBindFramebuffer) bindFramebuffer_ = nullptr;
  decltype(&glBlitFramebuffer) blitFramebuffer_ = nullptr;
  decltype(&glDeleteFramebuffers) deleteFramebuffers_ = nullptr;
  decltype(&glFramebufferTexture2D) framebufferTexture2D_ = nullptr;
  decltype(&glGenFramebuffers) genFramebuffers_ = nullptr;
  GLuint texture_ = 0;
  GLuint framebuffer_ = 0;
  Size size_;
  std::vector<std::uint32_t> pixels_;
};

}  // namespace xge

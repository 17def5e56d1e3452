#pragma once

#include <nanobind/nanobind.h>

#include <cstdint>
#include <span>

#include "xge/diagnostic.hpp"

namespace xge::python {

namespace nb = nanobind;

/// The memory of a contiguous array, which stays where it is for as long as this lives. It costs a third of
/// what `nb::ndarray` does, and that counts in a single environment's step.
class Buffer {
public:
  enum class Use : int { reading = PyBUF_C_CONTIGUOUS, writing = PyBUF_C_CONTIGUOUS | PyBUF_WRITABLE };

  explicit Buffer(nb::handle array, Use use = Use::writing) {
    if (PyObject_GetBuffer(array.ptr(), &view_, static_cast<int>(use)) != 0) throw nb::python_error();
  }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { PyBuffer_Release(&view_); }

  template <typename Item = std::byte>
  std::span<Item> items() const {
    if (reinterpret_cast<std::uintptr_t>(view_.buf) % alignof(Item) != 0) {  // NOLINT(*-reinterpret-cast)
      throw Error("this array is not aligned");
    }
    return {static_cast<Item*>(view_.buf), static_cast<std::size_t>(view_.len) / sizeof(Item)};
  }

private:
  Py_buffer view_{};
};

}  // namespace xge::python

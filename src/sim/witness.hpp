#pragma once

#include <cstdint>

namespace xge {

struct Cause;
struct Command;
class Frame;

/// Is told of all that a frame runs. It must leave the world as it finds it.
class Witness {
public:
  virtual ~Witness() = default;

  /// `list` is a `CommandList::number`. Lists and commands nest, and a halt leaves them open.
  virtual void enter(Frame& frame, std::uint32_t list, const Cause& cause) = 0;
  virtual void leave() = 0;
  virtual void beforeCommand(Frame& frame, const Command& command, const Cause& cause) = 0;
  virtual void afterCommand(Frame& frame) = 0;
};

}  // namespace xge

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <tuple>
#include <vector>

#include "picture/changes.hpp"
#include "picture/lining_up.hpp"
#include "picture/marks.hpp"
#include "picture/scaled_layout.hpp"
#include "picture/stamp.hpp"

namespace xge {

/// A frame's pixels, with the marks that they show, so that the next need be drawn only where it differs.
class Canvas {
public:
  /// Of a layer that stays as it was, so many can be passed over at a time.
  static constexpr std::size_t marksInABunch = 8;

  struct Layer {
    std::vector<Mark> marks;
    std::vector<Reach> reaches;  ///< By mark.
    std::vector<Print> prints;   ///< By mark.
    std::vector<Reach> bunches;  ///< Of full ones, once the layer has been left out of a frame.
  };

  /// Keeps the frame's marks, and gives the parts that must now be drawn again. For each mark that has
  /// changed, `place(mark, reach, print)` replaces those two, and gives whether it looks other than the one
  /// before.
  template <typename Place>
  [[gnu::always_inline]] void takeIn(const ScaledLayout& layout, int channels, const Marks& frame,
                                     Changes& changes, Place place) {
    prepare(layout, channels, frame, changes);
    const Mark* fresh = frame.all.data();
    Layer* layer = layers_.data();
    for (const Marks::Layer& given : frame.layers) {
      if (!given.isLeftOut) {
        Mark* const marks = layer->marks.data();
        const Mark* const end = frame.all.data() + given.end;
        for (Mark* old = marks; fresh != end; ++old, ++fresh) {
          if (*old == *fresh) continue;
          *old = *fresh;
          Reach& reach = layer->reaches[old - marks];
          const Reach before = reach;
          const bool differs = place(*fresh, reach, layer->prints[old - marks]);
          changes.add(before, differs);
          changes.add(reach, differs);
        }
      }
      ++layer;
    }
    changes.settle();
  }

  /// Row by row, with a pixel's channels side by side.
  std::span<std::uint8_t> bytes() { return bytes_; }
  std::span<Layer> layers() { return layers_; }
  /// Those that its next frame may leave out.
  KnownLayers known() const { return keys_; }

private:
  /// Leaves each layer with as many marks as the frame gives it.
  void prepare(const ScaledLayout& layout, int channels, const Marks& frame, Changes& changes);

  std::vector<std::uint8_t> bytes_;
  std::tuple<int, int, Color> window_;  ///< Its size and its background.
  std::shared_ptr<const void> keeper_;
  std::vector<Layer> layers_;
  std::vector<std::uint64_t> keys_;  ///< By layer.
  LiningUp liningUp_;
};

}  // namespace xge

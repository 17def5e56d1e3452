#include "picture/lister.hpp"

namespace xge {

int Lister::indexOf(const Mark::Face& face) {
  const std::shared_ptr<const Picture>& picture = turned_.of(*face.art, face.degrees);
  if (!picture) return -1;
  const auto [entry, isNew] = indexes_.try_emplace(picture.get(), static_cast<int>(list_.pictures.size()));
  if (isNew) list_.pictures.push_back(picture);
  return entry->second;
}

const DrawList& Lister::list(const Marks& marks) {
  turned_.trim();
  indexes_.clear();
  list_.pictures.clear();
  list_.width = marks.width;
  list_.height = marks.height;
  list_.background = marks.background;
  list_.quads.resize(marks.all.size());

  Quad* next = list_.quads.data();
  Mark::Face latest;  // The last art is often the next.
  int index = 0;
  for (const Mark& mark : marks.all) {
    const Mark::Face& face = mark.face;
    if (face.art == nullptr) {
      *next++ = {mark.x, mark.y, face.width, face.height, -1, face.color};
      continue;
    }
    if (face.art != latest.art || face.degrees != latest.degrees) index = indexOf(latest = face);
    if (index < 0) continue;
    *next++ = {mark.x, mark.y, face.width, face.height, index, {}, face.cropX, face.cropY, face.color.a};
  }
  list_.quads.resize(static_cast<std::size_t>(next - list_.quads.data()));
  return list_;
}

}  // namespace xge

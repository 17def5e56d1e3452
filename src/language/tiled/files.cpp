#include "language/tiled/files.hpp"

#include "base/spelling.hpp"
#include "picture/image.hpp"

namespace xge::tmx {

Tag Files::open(const std::string& path, std::string_view rootName) {
  auto found = documents_.find(path);
  const bool isNew = found == documents_.end();
  if (isNew) {
    std::string bytes = assets_.read(path);
    if (trimmed(bytes).empty()) throw Error(fmt::format("{} is empty", inQuotes(path)));
    if (trimmed(bytes).starts_with('{')) {
      throw Error(
          fmt::format("{} is JSON, which is not supported; in Tiled, save it as XML (.tmx, .tsx or .tx)",
                      inQuotes(path)));
    }
    std::vector<Diagnostic> problems;
    std::optional<Document> document = readDocument(std::move(bytes), path, parser_, problems);
    if (!document) throw Error(std::move(problems));
    found = documents_.emplace(path, std::move(*document)).first;
  }
  const Tag root(found->second, found->second.root);
  if (root.element().name != rootName) {
    throw Error(
        fmt::format("{} holds a <{}>, not a <{}> of Tiled's", inQuotes(path), root.element().name, rootName));
  }
  if (isNew) warnOfProperties(root);
  return root;
}

Tag Files::follow(const Tag& link, std::string_view attribute, std::string_view rootName) {
  try {
    return open(link.path(attribute), rootName);
  } catch (const Error& error) {
    if (!error.diagnostics().empty()) throw;
    link.fail("{}", error.what());
  }
}

PixelSize Files::sizeOfImage(const Tag& image) {
  if (image.child("data")) image.refuse("an embedded image", "make the tile set from an image file");
  if (!image.text("trans").empty()) {
    image.refuse("a transparent colour",
                 "edit the tile set's Image and untick 'Use transparent color', and save the image as a PNG "
                 "with transparency");
  }
  const std::string path = image.path("source");
  if (const auto found = imageSizes_.find(path); found != imageSizes_.end()) return found->second;
  std::optional<std::string> bytes;
  try {
    bytes = assets_.read(path);
    return imageSizes_[path] = measureImage(*bytes);
  } catch (const Error& error) {
    if (bytes) image.fail("cannot use {}: {}", inQuotes(path), error.what());
    image.fail("{}", error.what());
  }
}

std::vector<std::string> Files::paths() const {
  std::vector<std::string> all;
  for (const auto& [path, document] : documents_) all.push_back(path);
  for (const auto& [path, size] : imageSizes_) all.push_back(path);
  return all;
}

void Files::warnOfProperties(const Tag& tag) {
  if (tag.element().name == "property") {
    hasWarned_ = true;
    reporter_.relay(tiled_,
                    tag.diagnose(Severity::warning,
                                 fmt::format("custom properties, such as {}, are ignored; to tell tiles "
                                             "or objects apart, give them a class",
                                             inQuotes(tag.text("name")))));
  }
  for (const Element& child : tag.element().children) {
    if (!hasWarned_) warnOfProperties(tag.inner(child));
  }
}

}  // namespace xge::tmx

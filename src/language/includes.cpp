#include "language/includes.hpp"

#include <algorithm>
#include <filesystem>
#include <string_view>
#include <utility>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "language/definition/structure_check.hpp"

namespace xge {
namespace {

namespace fs = std::filesystem;

/// The game's `<include>`s, as the structure check will leave them. That check must wait for the parts, whose
/// maps bear on it, so it is tried here on the top level alone.
std::vector<Element> includesOf(const Document& document) {
  Element top{.name = document.root.name};
  for (const Element& child : document.root.children) {
    top.children.push_back({.name = child.name, .attributes = child.attributes, .offset = child.offset});
  }
  Reporter unheard(document);
  checkStructure(top, false, unheard);
  std::erase_if(top.children, [](const Element& child) { return child.name != "include"; });
  return std::move(top.children);
}

void shift(Element& element, std::uint32_t by) {
  element.offset += by;
  for (Element& child : element.children) shift(child, by);
}

bool hasMap(const Element& root) {
  const Element* objects = root.child("objects");
  return objects != nullptr && objects->child("map") != nullptr;
}

void appendLists(const Element& part, Element& game) {
  for (const Element& list : part.children) {
    const auto own = std::ranges::find(game.children, list.name, &Element::name);
    if (own == game.children.end()) {
      game.children.push_back(list);
    } else {
      own->children.insert(own->children.end(), list.children.begin(), list.children.end());
    }
  }
}

/// Adds parts to a document's `source` and `parts`.
class PartReader {
public:
  PartReader(Document& document, const AssetSource& assets, XmlParser parser, Reporter& reporter)
      : document_(document),
        assets_(assets),
        parser_(parser),
        reporter_(reporter),
        gameSize_(document.source.text().size()),
        bytesRead_(gameSize_) {}

  /// Gives whether all of them could be read.
  bool readAll(const std::vector<Element>& includes) {
    if (includes.size() > mostIncludes) {
      reporter_.error(includes[mostIncludes], "with this, the game includes more than the limit of {} files",
                      mostIncludes);
      return false;
    }
    bool isWhole = true;
    for (const Element& include : includes) {
      try {
        read(include);
      } catch (const Error& error) {
        isWhole = false;
        for (const Diagnostic& each : error.diagnostics()) reporter_.relay(include, each);
        if (error.diagnostics().empty()) reporter_.error(include, "{}", error.what());
      }
      if (bytesRead_ > limits::fileBytes) return false;
    }
    return isWhole;
  }

  std::vector<std::string> paths() const {
    std::vector<std::string> paths;
    paths.reserve(included_.size());
    for (const Included& each : included_) paths.push_back(each.path);
    return paths;
  }

private:
  struct Included {
    const Element* include = nullptr;
    std::string path;
    std::uint32_t start = 0;
    std::size_t size = 0;  ///< 0 if it adds nothing to the game, as several such parts may well be alike.
  };

  void read(const Element& include) {
    const std::string& written = *include.attribute("file");
    std::string path = written;
    std::ranges::replace(path, '\\', '/');
    path = fs::path(path).lexically_normal().generic_string();
    if (const auto earlier = std::ranges::find(included_, path, &Included::path);
        earlier != included_.end()) {
      return reporter_.error(include, "{} is included already, on line {}", inQuotes(written),
                             document_.source.lineAt(earlier->include->offset));
    }
    included_.push_back({&include, path});

    std::string bytes = assets_.read(written);
    if ((bytesRead_ += bytes.size()) > limits::fileBytes) {
      throw Error(fmt::format("with {}, the game's files together are larger than the limit of {} MiB",
                              inQuotes(written), limits::fileBytes >> 20U));
    }
    const std::string name = nameFor(path, bytes);
    std::vector<Diagnostic> problems;
    auto part = readDocument(std::move(bytes), name, parser_, problems, "a part starts with <part>");
    if (!part) throw Error(std::move(problems));
    checkRoot(*part, written);
    add(include, std::move(*part));
  }

  /// The name that leads to the file from wherever the game's name does.
  std::string nameFor(const std::string& path, const std::string& bytes) const {
    const fs::path folder = fs::path(document_.source.fileName()).parent_path();
    return (folder / (isBesideFolder(path, bytes) ? "../" + path : path)).string();
  }

  /// A path into `assets/` has two places to lead to.
  bool isBesideFolder(const std::string& path, const std::string& bytes) const {
    try {
      return path.starts_with("assets/") && assets_.read("../" + path) == bytes;
    } catch (const Error&) {
      return false;
    }
  }

  bool isTextAt(std::uint32_t start, std::size_t size, const Document& part) const {
    return std::string_view(document_.source.text()).substr(start, size) == part.source.text();
  }

  void checkRoot(const Document& part, std::string_view written) const {
    if (part.root.name == "part") return;
    if (isTextAt(0, gameSize_, part)) {
      throw Error(fmt::format("{} is this game, and a game cannot include itself", inQuotes(written)));
    }
    if (part.root.name == "game") {
      throw Error(fmt::format("{} is a whole <game>, and only a file that starts with <part> can be included",
                              inQuotes(written)));
    }
    throw Error(std::vector{
        part.source.diagnose(Severity::error, part.root.offset,
                             fmt::format("an included file starts with <part>, not <{}>", part.root.name))});
  }

  void add(const Element& include, Document part) {
    // Links and letter case give a file more names than its path shows, so the texts are compared too.
    const auto twin = std::ranges::find_if(
        included_, [&](const Included& each) { return isTextAt(each.start, each.size, part); });
    if (twin != included_.end()) {
      return reporter_.error(include, "{} is the same as {}, which is included already, on line {}",
                             inQuotes(*include.attribute("file")), inQuotes(twin->path),
                             document_.source.lineAt(twin->include->offset));
    }
    Included& included = included_.back();
    included.start = document_.source.append(part.source.fileName(), part.source.text());
    const auto isFilled = [](const Element& list) { return !list.children.empty(); };
    if (std::ranges::any_of(part.root.children, isFilled)) included.size = part.source.text().size();
    shift(part.root, included.start);
    document_.parts.push_back(std::move(part.root));
  }

  Document& document_;
  const AssetSource& assets_;
  XmlParser parser_;
  Reporter& reporter_;
  std::size_t gameSize_;
  std::size_t bytesRead_;
  std::vector<Included> included_;
};

}  // namespace

std::optional<std::vector<std::string>> assembleGame(Document& document, const AssetSource& assets,
                                                     XmlParser parser, Reporter& reporter) {
  std::vector<Element> includes = includesOf(document);
  // The structure check reports these.
  const auto namesNoFile = [](const Element& include) { return include.attribute("file") == nullptr; };
  bool isWhole = std::erase_if(includes, namesNoFile) == 0;
  PartReader reader(document, assets, parser, reporter);
  isWhole = reader.readAll(includes) && isWhole;

  const bool mayHaveMaps = !isWhole || hasMap(document.root) || std::ranges::any_of(document.parts, hasMap);
  RareTags& all = document.mayHave;
  all = checkStructure(document.root, mayHaveMaps, reporter);
  for (Element& part : document.parts) {
    const std::size_t written = part.children.size();
    const RareTags own = checkPart(part, mayHaveMaps, reporter);
    all = {all.inks || own.inks, all.templates || own.templates, all.randoms || own.randoms};
    isWhole = isWhole && part.children.size() == written;
  }
  if (!isWhole) return std::nullopt;
  for (const Element& part : document.parts) appendLists(part, document.root);
  return reader.paths();
}

}  // namespace xge

#include "xml/outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "base/limits.hpp"
#include "base/spelling.hpp"
#include "xml/xml_characters.hpp"

namespace xge {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t mostErrors = 100;
constexpr std::string_view lessThanAdvice =
    "write it as &lt; or, in an expression, use the word 'under' ('atmost' for '<=')";

/// Thrown after a mistake that leaves the meaning of the rest of the file in doubt.
struct CannotGoOn : std::exception {};

/// The name, shortened if it is very long.
std::string brief(std::string_view name) {
  const std::string quoted = inQuotes(name);
  return quoted.substr(1, quoted.size() - 2);
}

void endLinesWithLineFeeds(std::string& text) {
  std::size_t length = text.find('\r');
  if (length == npos) return;
  for (std::size_t from = length; from < text.size(); ++from) {
    const bool isReturn = text[from] == '\r';
    if (!isReturn || text[from + 1] != '\n') text[length++] = isReturn ? '\n' : text[from];
  }
  text.resize(length);
}

class Scanner {
public:
  Scanner(const SourceText& source, std::vector<Diagnostic>& errors)
      : source_(source), text_(source.text()), errors_(errors) {}

  Outline scan(std::string_view howItStarts) {
    if (const std::size_t bad = findForbiddenCharacter(text_); bad != npos) {
      stop(bad, fmt::format("{} cannot stand in an XML file", describeCharacter(text_.substr(bad))));
    }
    skipOutsideRoot();
    if (atEnd()) {
      stop(0,
           fmt::format("the file {}; {}", trimmed(text_).empty() ? "is empty" : "has no tags", howItStarts));
    }
    if (!atStartTag()) stopOutsideRoot("before the first tag");

    outline_.markup.reserve(text_.size() - at_);
    copiedTo_ = at_;
    startTag();
    while (!open_.empty()) content();
    copyMarkupUpTo(at_);
    endLinesWithLineFeeds(outline_.markup);

    skipOutsideRoot();
    if (!atEnd()) {
      stopOutsideRoot(fmt::format("after the end of <{}>, which must hold everything",
                                  brief(nameAt(outline_.elements.front().offset + 1))));
    }
    return std::move(outline_);
  }

private:
  struct OpenTag {
    std::string_view name;
    std::size_t element = 0;
    bool hasText = false;
  };

  bool atEnd() const { return at_ == text_.size(); }
  bool sees(std::string_view word) const {
    return text_.size() - at_ >= word.size() && std::string_view(text_.data() + at_, word.size()) == word;
  }
  bool atStartTag() const { return sees("<") && !nameAt(at_ + 1).empty(); }
  std::string_view nameAt(std::size_t offset) const { return leadingName(text_.substr(offset)); }
  std::uint32_t offsetOf(const OpenTag& tag) const { return outline_.elements[tag.element].offset; }

  bool take(std::string_view word) {
    const bool found = sees(word);
    if (found) at_ += word.size();
    return found;
  }

  std::string_view takeName() {
    const std::string_view name = nameAt(at_);
    at_ += name.size();
    return name;
  }

  bool takeSpace() {
    const std::size_t start = at_;
    while (!atEnd() && isXmlSpace(text_[at_])) ++at_;
    return at_ > start;
  }

  void report(std::size_t offset, std::string message) {
    errors_.push_back(
        source_.diagnose(Severity::error, static_cast<std::uint32_t>(offset), std::move(message)));
    if (errors_.size() == mostErrors) throw CannotGoOn();
  }

  [[noreturn]] void stop(std::size_t offset, std::string message) {
    report(offset, std::move(message));
    throw CannotGoOn();
  }

  [[noreturn]] void stopOutsideRoot(std::string_view where) {
    if (sees("</")) stop(at_, fmt::format("</{}> closes a tag that is not open", brief(nameAt(at_ + 2))));
    if (atStartTag()) stop(at_, fmt::format("<{}> stands {}", brief(nameAt(at_ + 1)), where));
    stop(at_, fmt::format("there is text {}; a comment goes between <!-- and -->", where));
  }

  /// A broken tag straight after text is most likely a comparison, as in `x<y`.
  [[noreturn]] void stopInTag(std::size_t offset, std::string message) {
    if (!afterText_) stop(offset, std::move(message));
    stop(tagStart_, fmt::format("{}; if this '<' does not start a tag, {}", message, lessThanAdvice));
  }

  void copyMarkupUpTo(std::size_t offset) { outline_.markup += text_.substr(copiedTo_, offset - copiedTo_); }

  /// Puts `replacement` in the markup for the text from `start` up to `end`.
  void rewrite(std::size_t start, std::size_t end, std::string_view replacement) {
    copyMarkupUpTo(start);
    outline_.markup += replacement;
    copiedTo_ = end;
  }

  void skipSection(std::string_view opening, std::string_view closing, std::string_view what) {
    const std::size_t end = text_.find(closing, at_ + opening.size());
    if (end == npos) stop(at_, fmt::format("this {} is never closed with {}", what, closing));
    at_ = end + closing.size();
  }

  /// Skips a comment or a processing instruction, if one is next.
  bool skipRemark() {
    if (sees("<!--")) {
      skipSection("<!--", "-->", "comment");
      return true;
    }
    if (!sees("<?")) return false;
    if (at_ > 0 && nameAt(at_ + 2) == "xml") {
      report(at_, "<?xml ...?> must be the very first thing in the file, or be left out");
    }
    skipSection("<?", "?>", "'<?'");
    return true;
  }

  void skipOutsideRoot() {
    for (takeSpace();; takeSpace()) {
      if (outline_.elements.empty() && sees("<!DOCTYPE")) {
        skipDoctype();
      } else if (!skipRemark()) {
        return;
      }
    }
  }

  void skipDoctype() {
    const std::size_t start = at_;
    for (int depth = 0; !atEnd();) {
      if (sees("<!ENTITY")) {
        stop(at_, "a game cannot declare an entity; use a <variable>, or write the text out");
      }
      if (skipRemark()) continue;
      if (sees("\"") || sees("'")) {
        skipSection(text_.substr(at_, 1), text_.substr(at_, 1), "quotation");
        continue;
      }
      const char byte = text_[at_++];
      if (byte == '<') ++depth;
      if (byte == '>' && --depth == 0) return;
    }
    stop(start, "this <!DOCTYPE is never closed with '>'");
  }

  void checkReference() {
    std::string problem = referenceProblem(text_.substr(at_));
    if (problem.empty()) return;
    report(at_, std::move(problem));
    if (sees("&&")) ++at_;
  }

  void characterData() {
    const std::size_t start = at_;
    afterText_ = false;
    for (takeSpace(); !atEnd() && text_[at_] != '<'; ++at_) {
      afterText_ = true;
      if (text_[at_] == '&') checkReference();
      if (sees("]]>")) report(at_, "']]>' must be written ]]&gt; in text");
    }
    if (afterText_) {
      open_.back().hasText = true;
    } else if (at_ > start) {
      loneWhiteSpace(start);
    }
  }

  void loneWhiteSpace(std::size_t start) {
    if (open_.back().hasText) {
      rewrite(start, start, "<![CDATA[");
      rewrite(at_, at_, "]]>");
    } else {
      rewrite(start, at_, "");
    }
  }

  void content() {
    characterData();
    const std::size_t start = at_;
    if (atEnd()) {
      stop(offsetOf(open_.back()),
           fmt::format("<{0}> is never closed: the file ends before </{0}>", brief(open_.back().name)));
    } else if (sees("</")) {
      endTag();
    } else if (atStartTag()) {
      startTag();
    } else if (sees("<![CDATA[")) {
      skipSection("<![CDATA[", "]]>", "CDATA section");
      open_.back().hasText = true;
    } else if (skipRemark()) {
      rewrite(start, at_, "<!---->");
    } else if (sees("<!")) {
      stop(at_, "'<!' here must start a comment, which goes between <!-- and -->");
    } else {
      report(at_++, fmt::format("this '<' is not followed by a tag's name; {}", lessThanAdvice));
    }
  }

  void startTag() {
    tagStart_ = at_++;
    if (std::ssize(open_) == limits::elementDepth) {
      stop(tagStart_,
           fmt::format("tags are nested more than {} deep, which is the limit", limits::elementDepth));
    }
    if (!open_.empty()) ++outline_.elements[open_.back().element].childCount;
    open_.push_back({takeName(), outline_.elements.size()});
    outline_.elements.push_back({static_cast<std::uint32_t>(tagStart_)});

    attributeNames_.clear();
    for (bool spaced = takeSpace(); !take(">"); spaced = takeSpace()) {
      if (take("/>")) {
        open_.pop_back();
        return;
      }
      attribute(spaced);
    }
  }

  void attribute(bool spaced) {
    const std::size_t start = at_;
    const std::string_view tag = open_.back().name;
    const std::string_view name = takeName();
    if (name.empty()) {
      if (atEnd() || sees("<")) {
        stopInTag(tagStart_, fmt::format("the tag <{}> lacks its closing '>'", brief(tag)));
      }
      stopInTag(at_, fmt::format("{} is out of place in the tag <{}>", describeCharacter(text_.substr(at_)),
                                 brief(tag)));
    }
    takeSpace();
    if (!take("=")) {
      stopInTag(start, fmt::format("the attribute {} of <{}> has no value, as in {}=\"...\"", inQuotes(name),
                                   brief(tag), brief(name)));
    }
    takeSpace();
    if (!spaced) report(start, fmt::format("a space is missing before the attribute {}", inQuotes(name)));
    if (std::find(attributeNames_.begin(), attributeNames_.end(), name) != attributeNames_.end()) {
      report(start, fmt::format("<{}> has the attribute {} twice", brief(tag), inQuotes(name)));
    }
    if (attributeNames_.size() == limits::attributes) {
      stop(start, fmt::format("<{}> has more than {} attributes, which is the limit", brief(tag),
                              limits::attributes));
    }
    attributeNames_.push_back(name);
    attributeValue(name);
  }

  void attributeValue(std::string_view name) {
    const std::size_t start = at_;
    if (!take("\"") && !take("'")) {
      stopInTag(at_, fmt::format("the value of {} must be in straight quotes, as in {}=\"...\"",
                                 inQuotes(name), brief(name)));
    }
    for (; !atEnd() && text_[at_] != text_[start] && text_[at_] != '<'; ++at_) {
      if (text_[at_] == '&') checkReference();
      if (text_[at_] != ' ' && isXmlSpace(text_[at_])) rewrite(at_, at_ + 1, sees("\r\n") ? "" : " ");
    }
    if (!take(text_.substr(start, 1))) {
      stop(start,
           fmt::format("the value of {} lacks its closing quote, or holds a '<', which must be written &lt;",
                       inQuotes(name)));
    }
  }

  void endTag() {
    const std::size_t start = at_;
    take("</");
    const std::string_view name = takeName();
    const OpenTag& open = open_.back();
    if (name != open.name) {
      const std::string found =
          name.empty() ? "'</' with no name straight after it" : fmt::format("</{}>", brief(name));
      stop(start, fmt::format("{0} does not match <{1}>, opened on line {2}; close that with </{1}>, or "
                              "write <{1} /> if it is empty",
                              found, brief(open.name), source_.lineAt(offsetOf(open))));
    }
    takeSpace();
    if (!take(">")) stop(start, fmt::format("the tag </{}> lacks its closing '>'", brief(name)));
    open_.pop_back();
  }

  const SourceText& source_;
  std::string_view text_;
  std::vector<Diagnostic>& errors_;
  Outline outline_;
  std::size_t at_ = 0;
  std::size_t copiedTo_ = 0;
  std::size_t tagStart_ = 0;
  bool afterText_ = false;
  std::vector<OpenTag> open_;
  std::vector<std::string_view> attributeNames_;
};

}  // namespace

std::optional<Outline> outlineOf(const SourceText& source, std::string_view howItStarts,
                                 std::vector<Diagnostic>& diagnostics) {
  std::vector<Diagnostic> errors;
  std::optional<Outline> outline;
  try {
    outline = Scanner(source, errors).scan(howItStarts);
  } catch (const CannotGoOn&) {
    outline.reset();
  }
  if (errors.empty()) return outline;
  // An unclosed tag is found last but reported where it opens.
  std::stable_sort(errors.begin(), errors.end(), [](const Diagnostic& a, const Diagnostic& b) {
    return std::pair(a.line, a.column) < std::pair(b.line, b.column);
  });
  diagnostics.insert(diagnostics.end(), errors.begin(), errors.end());
  return std::nullopt;
}

}  // namespace xge

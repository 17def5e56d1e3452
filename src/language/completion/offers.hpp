#pragma once

#include <array>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "language/completion/situation.hpp"
#include "xge/completion.hpp"

namespace xge::completion {

/// Gathers the completions that match what has been typed.
class Offers {
public:
  /// They are to replace the run of bytes round the cursor that pass `belongs`.
  Offers(const Situation& situation, bool (*belongs)(char));

  std::string_view typed() const { return typed_; }
  /// The text on each side of that run.
  std::string_view before() const { return text_.substr(0, from_); }
  std::string_view after() const { return text_.substr(to_); }

  bool wants(std::string_view label) { return listFor(label) != nullptr; }
  /// The first offer of a label stands. With no text, it writes its label.
  void add(Completion completion);
  void add(Completion::Kind kind, std::string_view label, std::string_view help);
  Completions take();

private:
  /// Where a label would go, or null if it is not wanted.
  std::vector<Completion>* listFor(std::string_view label);

  std::string_view text_;
  std::size_t from_;
  std::size_t to_;
  std::string_view typed_;
  std::string lowerTyped_;
  std::set<std::string> labels_;
  std::vector<Completion> starting_;
  std::vector<Completion> containing_;
};

/// The definition's Markdown as plain text.
std::string plainText(std::string_view markdown);
/// What a tag means where it stands.
std::string helpFor(Standing standing);

void offerTags(const Situation& situation, Offers& offers);
void offerClosingTag(const Situation& situation, Offers& offers);
void offerAttributes(const Situation& situation, Offers& offers);
void offerNames(const Situation& situation, definition::Refers refers,
                std::span<const std::string_view> otherFiles, Offers& offers);

}  // namespace xge::completion

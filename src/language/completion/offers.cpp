#include "language/completion/offers.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/spelling.hpp"

namespace xge::completion {

Offers::Offers(const Situation& situation, bool (*belongs)(char))
    : text_(situation.text), from_(situation.cursor), to_(situation.cursor) {
  while (from_ > 0 && belongs(text_[from_ - 1])) --from_;
  while (to_ < text_.size() && belongs(text_[to_])) ++to_;
  typed_ = text_.substr(from_, situation.cursor - from_);
  lowerTyped_ = lowerCase(typed_);
}

std::vector<Completion>* Offers::listFor(std::string_view label) {
  if (starting_.size() >= Completions::most && label != typed_) return nullptr;
  const std::size_t found = lowerCase(label).find(lowerTyped_);
  if (found == 0) return &starting_;
  // One letter is found in nearly everything.
  const bool isWanted =
      found != std::string::npos && typed_.size() > 1 && containing_.size() < Completions::most;
  return isWanted ? &containing_ : nullptr;
}

void Offers::add(Completion completion) {
  std::vector<Completion>* list = listFor(completion.label);
  if (list == nullptr || !labels_.insert(completion.label).second) return;
  if (completion.text.empty()) completion.text = completion.label;
  // What has been typed in full goes first, so that accepting the first never changes it.
  list->insert(completion.label == typed_ ? list->begin() : list->end(), std::move(completion));
}

void Offers::add(Completion::Kind kind, std::string_view label, std::string_view help) {
  if (wants(label)) add({kind, std::string(label), plainText(help)});
}

Completions Offers::take() {
  std::ranges::move(containing_, std::back_inserter(starting_));
  starting_.resize(std::min(starting_.size(), Completions::most));
  return {from_, to_, std::move(starting_)};
}

std::string plainText(std::string_view markdown) {
  std::string text(trimmed(markdown));
  std::erase(text, '`');
  for (std::size_t link = text.find("](#"); link != std::string::npos; link = text.find("](#")) {
    text.erase(link, text.find(')', link) + 1 - link);
    if (const std::size_t start = text.rfind('[', link); start != std::string::npos) text.erase(start, 1);
  }
  return text;
}

std::string helpFor(Standing standing) {
  if (standing.child == nullptr) return "";
  const definition::Type& type = *standing.child->type;
  std::string ofType = plainText(type.meaning);
  const std::string ofSlot = plainText(standing.slot->meaning);
  if (definition::isCommandSlot(*standing.slot) || ofSlot.empty()) return ofType;
  // A type that many tags share, such as a number's, says less of this one than its slot does.
  return type.name == standing.child->tag ? ofType + " " + ofSlot : ofSlot + " " + ofType;
}

}  // namespace xge::completion

#pragma once

#include <list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/game_text.hpp"

namespace xge::test {

std::string hold(std::string_view action, Value test = "");
/// `rest` is its `<x>` and `<y>`.
std::string seek(std::string_view attributes, std::string_view rest = "");
std::string swap(std::string_view object, std::string_view with = "");

/// A game with seats and minds, which follow its other objects and show in its first state.
class SeatedText : public GameText {
public:
  /// A box whose actions `left`, `right`, `up` and `down` move it a pixel a frame, and whose action `fire`
  /// adds one to its variable `shots`.
  ObjectText& body(std::string_view name, Value x, Value y);
  /// `keys` is as in "a=left d=right".
  ObjectText& seat(std::string_view name, std::string_view body, std::string_view keys = "",
                   std::string_view camera = "");
  ObjectText& mind(std::string_view name, std::string_view body);
  /// Gives `seats` to the first `<input>` for that button.
  void allow(std::string_view button, std::string_view seats);
  /// Changes the first `from` in the finished text.
  void edit(std::string from, std::string to) { edits_.emplace_back(std::move(from), std::move(to)); }

  std::string xml() const;

private:
  struct Driver {
    ObjectText text;
    std::string body;
    std::string ending;
  };

  std::list<Driver> drivers_;
  std::vector<std::pair<std::string, std::string>> edits_;
};

}  // namespace xge::test

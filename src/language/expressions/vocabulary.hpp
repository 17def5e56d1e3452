#pragma once

#include <string>
#include <string_view>
#include <vector>

/// The words of expressions, listed from the tables that the compiler reads.
namespace xge {

struct Word {
  std::string_view name;
  std::string meaning;
};

/// Questions too.
std::vector<Word> functionWords();
/// Those that are spelt with letters.
std::vector<Word> operatorWords();
std::vector<Word> propertyWords(bool ofSeat);
/// The names that mean the same everywhere, in every game.
std::vector<Word> builtInWords();

}  // namespace xge

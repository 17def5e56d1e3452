#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tuple>

#include "language/expressions/expression.hpp"
#include "sim/model.hpp"

namespace xge {

/// Turns names into reads of a laid-out model as it is in play. What it makes points into the program.
/// It throws `Error` for a cell that its grid does not have.
class Binder {
public:
  Binder(const Model& model, Program& program) : model_(model), cast_(*model.cast), program_(program) {}

  /// What the questions that it makes from now on are blamed on.
  std::uint32_t site = 0;

  Code bind(const Expression& expression);
  /// Appends code that ends with the instruction that reads it.
  void emit(const Reference& reference, Code& code);
  Range keep(const Code& code);

  Whom targetOf(const Subject& subject);
  /// The same for what is searched among, where a map's name means its tiles.
  Whom searchOf(const Subject& subject);
  /// For a mode or an action; the entries' `index` says which.
  std::uint32_t lookupOf(Cast::Space space, const std::string& name,
                         const Instruction& otherwise = {.index = none});

  Instruction meaningOf(Cast::Space space, std::uint32_t family, std::uint32_t index) const;

private:
  /// Appends code that reads something of the subject's object, having followed all but `linksLeft` links.
  void emitOf(const Subject& subject, Instruction read, Code& code, std::size_t linksLeft = 0);
  void emitObject(const Subject& subject, Code& code);
  Instruction linkNamed(const std::string& name, Kin kin);
  Instruction questionOf(const Asking& asking);
  Range objectsNamed(const Selection& selection) const;

  const Model& model_;
  const Cast& cast_;
  Program& program_;
  std::map<std::tuple<Cast::Space, std::string>, std::uint32_t> lookups_;
  std::map<std::uint32_t, Range> runsOfClass_;
};

}  // namespace xge

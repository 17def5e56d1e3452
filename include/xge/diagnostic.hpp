// Errors and warnings, and the exception that carries them.
#pragma once

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace xge {

enum class Severity : std::uint8_t { warning, error };

/// One problem in a game or a play script.
struct Diagnostic {
  Severity severity = Severity::error;
  std::string file;
  int line = 0;    ///< From 1; 0 when the problem is with the file as a whole.
  int column = 0;  ///< From 1, in characters.
  std::string message;
  std::string excerpt;    ///< The line itself, or the part of a long line round the column.
  int excerptColumn = 0;  ///< Where `column` falls in `excerpt`, from 1.
  std::string context;    ///< The way in, such as "state 'playing' > <inputs> > <input>".
};

/// The diagnostic as a terminal shows it, ending in a newline. Control characters are escaped.
std::string toText(const Diagnostic& diagnostic);

/// Whether any is more than a warning.
bool hasErrors(std::span<const Diagnostic> diagnostics);

/// What the library throws when the fault lies in what it was given.
class Error : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
  explicit Error(std::vector<Diagnostic> diagnostics);

  /// Empty when the fault has no place in a file.
  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

private:
  std::vector<Diagnostic> diagnostics_;
};

}  // namespace xge

// Worlds, diagnostics and benchmarks as JSON.
#pragma once

#include <iosfwd>
#include <span>

#include "xge/benchmark.hpp"
#include "xge/diagnostic.hpp"
#include "xge/game.hpp"

namespace xge {

/// The world as one JSON object, written an object at a time. It stops early if the stream fails.
void writeJson(std::ostream& out, const Game& game, const World& world);

/// A list, with the file, line, column, severity and message of each.
void writeJson(std::ostream& out, std::span<const Diagnostic> diagnostics);
/// One object, with the counts and the rates.
void writeJson(std::ostream& out, const BenchmarkResult& result);

}  // namespace xge

#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "xge/environments.hpp"

/// The module `xge._core`. Only the package's own Python calls it.
namespace xge::python {

namespace nb = nanobind;

// An `Agent` as plain data, with keys by name. The named tuples of `xge/agents.py` have the same fields.
using Names = std::vector<std::string>;
using PlainMove = std::tuple<Names, std::uint64_t>;
using PlainAction = std::tuple<std::string, Names, Names, std::string, std::string>;
using PlainEnding = std::tuple<Result, Names, std::string>;
using PlainAgent = std::tuple<std::string, std::vector<PlainMove>, std::vector<PlainAction>, std::string,
                              std::vector<PlainEnding>, std::optional<Names>, Names>;

Agent agentFrom(const PlainAgent& plain);

/// Games, worlds and snapshots.
void bindGames(nb::module_& module);
void bindEnvironments(nb::module_& module);

}  // namespace xge::python

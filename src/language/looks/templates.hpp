#pragma once

#include "language/reporter.hpp"
#include "xml/document.hpp"

namespace xge {

/// Gives each `<template>` children: a `<content>`, and then a `<number>` and a `<content>` for each pair of
/// braces.
void splitTemplates(Element& element, Reporter& reporter);

}  // namespace xge

#pragma once

#include <string>

#include "values.hpp"

/// In place of libsndfile. The browser decodes each sound file before the game that uses it is loaded.
namespace xge::web {

/// `left` and `right` are at `sampleRate`.
void learnSoundFile(const std::string& bytes, const val& left, const val& right);
void forgetSoundFiles();

}  // namespace xge::web

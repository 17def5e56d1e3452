#pragma once

#include <string>

namespace xge {

/// One spelling for all the ways in which a game can write a path.
std::string normalAssetPath(std::string path);

}  // namespace xge

#pragma once

#include <limits>
#include <memory>
#include <string>
#include <utility>

#include "studio/version.hpp"

namespace xge {

/// An expression that can be worked out in any edition of a game.
class Probe {
public:
  /// Throws `Error` if it is wrong in this one.
  Probe(std::string expression, const Moment& moment)
      : expression_(std::move(expression)),
        version_(moment.version),
        query_(moment.world.compile(expression_)) {}

  const std::string& expression() const { return expression_; }

  /// NaN in an edition where it means nothing.
  double valueAt(const Moment& moment) {
    if (version_.lock() != moment.version) compileFor(moment);
    return query_ ? moment.world.evaluate(query_) : std::numeric_limits<double>::quiet_NaN();
  }

private:
  void compileFor(const Moment& moment) {
    version_ = moment.version;
    try {
      query_ = moment.world.compile(expression_);
    } catch (const Error&) {
      query_ = nullptr;
    }
  }

  std::string expression_;
  std::weak_ptr<const Version> version_;
  Query query_;
};

}  // namespace xge

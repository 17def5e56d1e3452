#pragma once

#include <memory>
#include <mutex>

namespace xge {

/// A value that is made when any thread first asks for it. Its type need not be complete until then.
template <typename Value>
class Lazy {
public:
  template <typename Make>
  const Value& get(Make make) const {
    std::call_once(once_, [&] { value_ = std::make_shared<const Value>(make()); });
    return *value_;
  }

private:
  mutable std::once_flag once_;
  mutable std::shared_ptr<const Value> value_;
};

}  // namespace xge

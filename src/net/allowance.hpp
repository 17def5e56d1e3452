#pragma once

#include <algorithm>
#include <cstdint>
#include <random>
#include <vector>

#include "xge/network.hpp"

namespace xge::net {

/// Lets something happen `burst` times at once, and then once in each `interval`.
class Allowance {
public:
  Allowance(int burst, Time interval) : interval_(interval), reach_(interval * burst) {}

  bool has(Time now, int count = 1) const {
    return std::max(paidUpAt_, now) + interval_ * count <= now + reach_;
  }

  bool spend(Time now, int count = 1) {
    if (!has(now, count)) return false;
    paidUpAt_ = std::max(paidUpAt_, now) + interval_ * count;
    return true;
  }

  void refund(int count) { paidUpAt_ -= interval_ * count; }

private:
  Time interval_;
  Time reach_;
  Time paidUpAt_{};
};

/// One for each address, in memory that forged addresses cannot grow. By chance, two addresses may share one.
class Allowances {
public:
  explicit Allowances(const Allowance& each) : all_(std::size_t{1} << bits, each) {}

  Allowance& of(std::uint32_t address) { return all_[address * scatter_ >> (32U - bits)]; }

private:
  static constexpr unsigned bits = 12;

  std::vector<Allowance> all_;
  std::uint32_t scatter_ = std::random_device()() | 1U;
};

}  // namespace xge::net

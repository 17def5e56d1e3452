#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "studio/playhead.hpp"
#include "studio/probe.hpp"

namespace xge {

/// When play is to stop: as a chosen rule runs, or an expression becomes true.
class Pauses {
public:
  struct Pause {
    std::string text;  ///< The rule's title, or the expression.
    bool isForRule = false;
    bool isOn = true;
  };

  /// Why play should stop.
  struct Cause {
    std::string reason;
    SourcePlace place;  ///< Of the rule, if it is one.
  };

  std::size_t count() const { return entries_.size(); }
  const Pause& operator[](std::size_t index) const { return entries_[index].pause; }
  /// The rule's title there, or the expression. Nothing if that edition lacks the rule, or something that is
  /// named.
  std::optional<std::string> textIn(std::size_t index, const Moment& moment) const;

  // Adding one that is there switches it on.
  void addRule(const RuleBook::Rule& rule);
  /// Throws `Error` if the expression is wrong.
  void addExpression(const std::string& expression, const Moment& moment);
  void switchOn(std::size_t index, bool isOn) { entries_[index].pause.isOn = isOn; }
  void remove(std::size_t index);

  void beforeFrame(Playhead& playhead);
  std::optional<Cause> afterFrame(Playhead& playhead);

private:
  struct Entry {
    Pause pause;
    std::optional<Probe> probe;
    bool wasTrue = false;
    std::weak_ptr<const Version> version;
    RuleBook::Rule rule;  ///< With no lists if that version lacks it.
  };

  Entry& entryFor(const std::string& text);

  std::vector<Entry> entries_;
};

}  // namespace xge

#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/gradebook/student.hpp"
#include "harness/publish/class_context.hpp"
#include "harness/publish/offers.hpp"

namespace gabarito::publish {

/// In the results folder.
inline constexpr std::string_view copies_list_path = "copies/index.html";

/// The teacher's report. It holds a row for each student, and one example for each different mistake.
class Overview {
 public:
  Overview(const ClassContext& context, const report::Templates& templates,
           const std::vector<gradebook::Student>& students, const std::vector<gradebook::Group>& groups,
           const Offers& offers)
      : context_(context), templates_(templates), students_(students), groups_(groups), offers_(offers) {}

  /// For each student in turn.
  void add(const Result& result, std::size_t index);
  /// Without `overrides`, it tells the teacher to start them at `new_overrides`.
  std::string html(const std::vector<Message>& warnings, const std::optional<gradebook::Overrides>& overrides,
                   const std::string& new_overrides) const;

 private:
  struct RuleCount {
    std::size_t tested = 0;
    /// Also where the rule is only advice.
    std::size_t broken = 0;
    bool is_advice = false;
  };

  View people(const std::vector<std::size_t>& indices) const;
  View members_view(const gradebook::Group& group) const;
  View offer_view(std::optional<std::size_t> group, const gradebook::RowForm& form) const;
  View one_edit_view(const gradebook::RowForm& form) const;
  View groups_view(const gradebook::RowForm& form) const;
  View likeness_view() const;
  View rules_view() const;
  View regrade_view(const std::optional<gradebook::Overrides>& overrides,
                    const std::string& new_overrides) const;

  const ClassContext& context_;
  const report::Templates& templates_;
  const std::vector<gradebook::Student>& students_;
  const std::vector<gradebook::Group>& groups_;
  const Offers& offers_;
  std::string rows_;
  std::map<Verdict, std::size_t> verdicts_;
  std::map<std::string, RuleCount> rules_;
  /// Why each was not checked.
  std::map<std::size_t, std::string> unchecked_;
};

}  // namespace gabarito::publish

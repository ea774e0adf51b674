#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/publish/class_context.hpp"
#include "harness/publish/student.hpp"

namespace gabarito::publish {

/// The teacher's report. It holds a row for each student, and one example for each different mistake.
class Overview {
 public:
  Overview(const ClassContext& context, const report::Templates& templates,
           const std::vector<Student>& students)
      : context_(context), templates_(templates), students_(students) {}

  /// For each student in turn.
  void add(const Result& result, std::size_t index);
  std::string html(const std::vector<Message>& warnings) const;

 private:
  struct Group {
    std::string gist;
    std::vector<std::size_t> members;
    /// The member's failure that has the shortest input.
    Failure example;
    std::size_t shown = 0;
  };

  /// Returns the group's index.
  std::size_t join_group(const Failure& failure, std::size_t index);
  View people(const std::vector<std::size_t>& indices) const;
  View groups_view() const;
  View likeness_view() const;
  View rules_view() const;

  const ClassContext& context_;
  const report::Templates& templates_;
  const std::vector<Student>& students_;
  std::string rows_;
  std::vector<Group> groups_;
  std::map<Verdict, std::size_t> verdicts_;
  std::map<std::string, std::size_t> failed_;
  /// Why each was not checked.
  std::map<std::size_t, std::string> unchecked_;
};

}  // namespace gabarito::publish

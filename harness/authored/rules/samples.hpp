// Finds the inputs of which a rule's tests are made.
#pragma once

#include "harness/authored/cases/schedule.hpp"

namespace gabarito::authored {

using description::Edge;

/// A case, with all that decides which rules it is of.
struct Classed {
  CasePtr test;
  description::Features features{};
  /// The ids of the teacher's rules whose conditions it meets.
  std::set<std::string> conditions{};
  /// Its kind of answer: the answer itself where there are few, or else the words that vary in it.
  std::string kind{};
  /// The values of its answer, without labels and copies of the input; or else its lines.
  std::vector<std::string> answer{};

  bool calls(std::string_view function) const;
};
using Samples = std::vector<Classed>;

/// An ordinary input, but for what is set here.
struct Wanted {
  std::optional<Edge> edge{};
  /// In this order.
  std::vector<std::size_t> operations{};
  std::optional<std::string> kind{};
  /// The id of a teacher's rule.
  std::string condition{};
  /// One that it calls.
  std::string function{};
};

/// What counts as ordinary in one exercise.
struct Usual {
  /// Those that its inputs cannot do without.
  std::set<Edge> edges{};
  /// One without which its answers are trivial. Half of the ordinary inputs have it.
  std::optional<Edge> needed{};
  std::set<std::string> rare_kinds{};
};

/// Threads may share it. Its functions run the solution, and throw ExerciseFault if that breaks down.
class Sampler {
 public:
  Sampler(std::shared_ptr<const Schedule> schedule, std::shared_ptr<const Oracle> oracle);

  const Reference& reference() const { return schedule_->reference(); }
  /// Those that the survey met; none unless they are a few.
  const std::set<std::string>& kinds() const { return kinds_; }
  bool has_few_answers() const { return is_answer_its_kind_; }
  bool is_answer_its_kind() const { return is_answer_its_kind_ || sentinel_; }
  CasePtr answered(InputPtr input) const { return answers_.answered(std::move(input)); }
  Classed classify(const CasePtr& test) const;

  /// At most `count` different ones. They may meet a teacher's condition that is not wanted.
  Samples find(const Wanted& wanted, const Usual& usual, std::uint64_t seed, std::size_t count) const;
  /// Ordinary inputs of a kind that are one small change away from `others`, which are of other kinds.
  Samples near_misses(const std::string& kind, const Samples& others, const Usual& usual, std::uint64_t seed,
                      std::size_t count) const;

 private:
  void find_kinds();
  bool has_rounds_apart() const;
  description::Features features_of(const OwnInput& input) const;
  std::string kind_of(const std::string& input, const std::string& output) const;
  void add_unusual(const Wanted& wanted, std::uint64_t seed, std::size_t count, Samples& found) const;

  std::shared_ptr<const Schedule> schedule_;
  Exercise answers_;
  std::size_t least_size_ = 0;
  bool are_rounds_apart_ = false;
  /// One answer that many inputs have, such as -1 for "not found", where no word tells kinds apart.
  std::optional<std::string> sentinel_;
  bool has_kinds_ = false;
  bool is_answer_its_kind_ = false;
  std::set<std::string> kinds_;
};

}  // namespace gabarito::authored

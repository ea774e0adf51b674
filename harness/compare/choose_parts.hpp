// What the steps of choosing a reader share.
#pragma once

#include "harness/compare/choose.hpp"

namespace gabarito::compare {

/// A reader with the probes as it sees them.
class Attempt {
 public:
  Attempt(const AnswerKey& key, const std::vector<RightAnswer>& rights, const std::vector<Exchange>& outputs,
          Reader reader);

  const AnswerKey& key() const { return *key_; }
  const Reader& reader() const { return reader_; }
  const std::vector<RightAnswer>& rights() const { return *rights_; }
  const std::vector<Exchange>& outputs() const { return *outputs_; }
  const std::vector<Sample>& samples() const { return *samples_; }
  const std::vector<Reading>& readings() const { return readings_; }
  std::size_t size() const { return readings_.size(); }
  /// About how many values must be added, dropped or changed to make every probe right.
  std::size_t cost() const;

  /// With a reader that cuts the outputs in another way.
  Attempt recut(Reader reader) const { return {*key_, *rights_, *outputs_, std::move(reader)}; }
  /// With one that differs only in its extras, its translation or its order.
  Attempt reread(Reader reader) const;
  /// Whether no probe is read worse than in the other.
  bool is_no_worse_than(const Attempt& other) const;
  bool improves_on(const Attempt& other) const { return is_no_worse_than(other) && cost() < other.cost(); }

 private:
  void read_samples();

  const AnswerKey* key_;
  const std::vector<RightAnswer>* rights_;
  const std::vector<Exchange>* outputs_;
  Reader reader_;
  std::shared_ptr<const std::vector<Sample>> samples_;
  std::vector<Reading> readings_;
  std::vector<std::size_t> distances_;
};

/// Sets apart the places that hold no answer, the most helpful first.
Attempt with_extras(Attempt best);
/// Takes the program's words for the solution's, where they go one for one.
Attempt with_translation(const Attempt& plain);
/// Follows labelled numbers that stand in another order.
Attempt with_order(const Attempt& plain);

}  // namespace gabarito::compare

// Pairs of students whose code is close. docs/reference/classes.md has the method.
#pragma once

#include <vector>

#include "harness/gradebook/own_code.hpp"
#include "harness/gradebook/student.hpp"

namespace gabarito::gradebook {

struct SimilarPair {
  /// Indices of students, the lesser first.
  std::size_t one = 0;
  std::size_t other = 0;
  /// The fingerprints that both have in their own code, and their share of the smaller own code.
  std::size_t shared = 0;
  std::size_t percent = 0;
  bool has_same_tokens = false;
  /// They give the same wrong answers, and few others do.
  bool has_same_rare_answers = false;
};

class Copies {
 public:
  Copies(std::vector<OwnCode> programs, const std::vector<Student>& students);
  Copies(const Copies&) = delete;
  Copies& operator=(const Copies&) = delete;

  /// The closest first.
  const std::vector<SimilarPair>& pairs() const { return pairs_; }
  /// The students who are in a pair with this one, the closest first.
  const std::vector<std::size_t>& similar_to(std::size_t student) const { return similar_.at(student); }
  /// The fingerprints of a student's own code.
  const Fingerprints& own(std::size_t student) const;
  /// How many students have so little own code, or none that was read, that a renamed copy would be missed.
  std::size_t too_plain() const;

 private:
  void pair_by_fingerprints(const std::vector<Student>& students);
  void pair_by_tokens(const std::vector<Student>& students);
  SimilarPair pair_of(std::size_t one, std::size_t other, std::size_t shared,
                      const std::vector<Student>& students) const;

  std::vector<OwnCode> programs_;
  /// For each student; null if their code has no shape.
  std::vector<const OwnCode*> program_of_;
  /// For each number of `Student::answers`, how many students have it.
  std::vector<std::size_t> answer_counts_;
  std::vector<SimilarPair> pairs_;
  std::vector<std::vector<std::size_t>> similar_;
};

}  // namespace gabarito::gradebook

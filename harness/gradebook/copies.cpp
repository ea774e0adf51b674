#include "harness/gradebook/copies.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>

namespace gabarito::gradebook {
namespace {

struct Closeness {
  std::size_t shared;
  std::size_t percent;

  bool is_reached_by(const SimilarPair& pair) const {
    return pair.shared >= shared && pair.percent >= percent;
  }
};

/// A fingerprint stands for two or three tokens.
constexpr Closeness most_of_the_code{12, 60};
constexpr Closeness a_long_part{60, 30};
constexpr Closeness with_rare_answers{8, 40};

bool is_close(const SimilarPair& pair) {
  return most_of_the_code.is_reached_by(pair) || a_long_part.is_reached_by(pair) ||
         (pair.has_same_rare_answers && with_rare_answers.is_reached_by(pair));
}

/// Many make the same mistake on their own, so the same wrong answers tell only among a few.
std::size_t most_with_rare_answers(std::size_t students) { return std::max<std::size_t>(3, students / 50); }

}  // namespace

Copies::Copies(std::vector<OwnCode> programs, const std::vector<Student>& students)
    : programs_(std::move(programs)),
      program_of_(students.size()),
      answer_counts_(students.size() + 1),
      similar_(students.size()) {
  for (const OwnCode& program : programs_) {
    for (const std::size_t student : program.students) program_of_.at(student) = &program;
  }
  for (const Student& student : students) ++answer_counts_.at(student.answers);
  pair_by_fingerprints(students);
  pair_by_tokens(students);
  std::ranges::sort(pairs_, {}, [](const SimilarPair& pair) {
    // Both the amount and the share count: all of a few lines tells less than most of a long program.
    return std::tuple(!pair.has_same_tokens, SIZE_MAX - pair.shared * pair.percent,
                      !pair.has_same_rare_answers, pair.one, pair.other);
  });
  for (const SimilarPair& pair : pairs_) {
    similar_[pair.one].push_back(pair.other);
    similar_[pair.other].push_back(pair.one);
  }
}

const Fingerprints& Copies::own(std::size_t student) const {
  static const Fingerprints none;
  return program_of_.at(student) == nullptr ? none : program_of_[student]->fingerprints;
}

std::size_t Copies::too_plain() const {
  return static_cast<std::size_t>(std::ranges::count_if(program_of_, [](const OwnCode* program) {
    return program == nullptr || program->fingerprints.size() < most_of_the_code.shared;
  }));
}

SimilarPair Copies::pair_of(std::size_t one, std::size_t other, std::size_t shared,
                            const std::vector<Student>& students) const {
  const Student& first = students[one];
  const Student& second = students[other];
  return {std::min(one, other),
          std::max(one, other),
          shared,
          shared == 0 ? 0 : 100 * shared / std::min(own(one).size(), own(other).size()),
          first.likeness != 0 && first.likeness == second.likeness,
          first.answers != 0 && first.answers == second.answers &&
              answer_counts_[first.answers] <= most_with_rare_answers(students.size())};
}

/// Through an index, so that programs which share nothing are never compared.
void Copies::pair_by_fingerprints(const std::vector<Student>& students) {
  std::unordered_map<std::uint64_t, std::vector<std::size_t>> owners;
  for (std::size_t index = 0; index < programs_.size(); ++index) {
    std::vector<std::size_t> shared(index + 1);
    for (const std::uint64_t hash : programs_[index].fingerprints) {
      std::vector<std::size_t>& earlier = owners[hash];
      earlier.push_back(index);
      for (const std::size_t owner : earlier) ++shared[owner];
    }
    for (std::size_t earlier = 0; earlier <= index; ++earlier) {
      if (shared[earlier] < with_rare_answers.shared) continue;
      for (const std::size_t one : programs_[earlier].students) {
        for (const std::size_t other : programs_[index].students) {
          if (earlier == index && one >= other) continue;
          const SimilarPair pair = pair_of(one, other, shared[earlier], students);
          if (is_close(pair)) pairs_.push_back(pair);
        }
      }
    }
  }
}

/// The same tokens, names and all, are worth a look even in a short program, unless many have them.
void Copies::pair_by_tokens(const std::vector<Student>& students) {
  std::map<std::size_t, std::vector<std::size_t>> groups;
  for (std::size_t index = 0; index < students.size(); ++index) {
    const OwnCode* program = program_of_[index];
    if (students[index].likeness != 0 && (program == nullptr || !program->is_only_starter))
      groups[students[index].likeness].push_back(index);
  }
  for (const auto& [likeness, members] : groups) {
    if (members.size() > most_sharers(students.size())) continue;
    for (auto one = members.begin(); one != members.end(); ++one) {
      for (auto other = one + 1; other != members.end(); ++other) {
        const bool is_one_shape = program_of_[*one] == program_of_[*other];
        const SimilarPair pair = pair_of(*one, *other, is_one_shape ? own(*one).size() : 0, students);
        if (!is_close(pair) && is_one_shape) pairs_.push_back(pair);
      }
    }
  }
}

}  // namespace gabarito::gradebook

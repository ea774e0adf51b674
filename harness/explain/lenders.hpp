// The right programs from which a repair may borrow.
#pragma once

#include <deque>
#include <mutex>

#include "harness/execute/parse.hpp"
#include "harness/explain/explain.hpp"
#include "harness/syntax/borrow/matching.hpp"

namespace gabarito::explain {

struct Lender {
  const execute::ParsedProject* program = nullptr;
  syntax::Values values{};
  bool is_classmate = false;
};

/// Each three words in a row, without the names that the author chose and without comments.
std::vector<std::string> phrases_of(const std::string& code);

/// What a program's variables hold on a few plain inputs, which are the same for every program.
syntax::Values values_of(const Subject& subject, const execute::ParsedProject& program);

/// For one exercise. Threads may share it, and each program is parsed once.
class Lenders {
 public:
  explicit Lenders(std::vector<Classmate> classmates = {});

  /// The few of the teacher's, and of the class's, whose text is most like the subject's.
  std::vector<const Lender*> nearest(const Subject& subject);

 private:
  struct Offer {
    /// One of these two.
    const toolchain::Project* teachers = nullptr;
    Classmate classmate{};
    std::vector<std::string> phrases{};
    std::unique_ptr<const execute::ParsedProject> program{};
    std::mutex mutex{};
    /// It is watched on the input as the subject takes it, so there is one for each way and dialogue.
    std::map<std::pair<std::string, Dialogue>, Lender> lenders{};
  };

  /// Null if it cannot lend.
  static const Lender* prepare(Offer& offer, const Subject& subject);

  std::deque<Offer> offers_;
  std::once_flag has_teachers_;
};

}  // namespace gabarito::explain

#pragma once

#include <optional>

#include "harness/classroom/store.hpp"
#include "harness/judge/dossier.hpp"

namespace gabarito::classroom {

/// Whether a record gets the tokens by which it is compared with others, which costs a run of the lexer.
enum class Tokens : std::uint8_t { kept, left_out };

/// The record for a student's page; or, if it was this machine that failed, why. Throws Error on a full disk
/// or a faulty exercise, where no other submission would fare better.
tl::expected<records::Record, Message> judge_for_page(const source::Submission& submission,
                                                      const judge::Context& context, Tokens tokens);

/// Checks submissions into a store. Threads may share it.
class Grader {
 public:
  Grader(const judge::Context& of_class, const Store& into);

  const judge::Context& context;
  const Store& store;

  /// Stores the submission's result. If it was this machine that failed, stores nothing, so that the next run
  /// tries again, and returns why. It throws as `judge_for_page` does.
  /// Without `explain`, a result that has something to explain awaits its lines.
  std::optional<Message> grade(const source::Submission& submission, std::size_t jobs,
                               const judge::Explain& explain) const;
  /// Adds the lines to a stored result that awaits them. Its grade stays, whatever this check finds.
  void add_lines(const source::Submission& submission, std::size_t jobs, const judge::Explain& explain) const;

 private:
  /// With a shelf, so that the class's cases and answers are made once.
  Exercise exercise_;
  mutable std::mutex mutex_;
  /// By key, of the results that await their lines. One that finds no room here is examined again for them.
  mutable std::map<std::string, std::unique_ptr<judge::Dossier>> dossiers_;
  mutable std::size_t room_ = std::size_t{256} << 20;
};

}  // namespace gabarito::classroom

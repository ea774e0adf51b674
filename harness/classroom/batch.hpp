#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "harness/classroom/grader.hpp"
#include "harness/classroom/roster.hpp"
#include "harness/gradebook/entry.hpp"

namespace gabarito::classroom {

/// A class on its way to being judged. It holds only names and hashes: files and results stay on disk.
class Batch {
 public:
  /// Reads each submission once, to learn which have no stored result.
  Batch(std::vector<Student> students, const Grader& grader);

  const Grader& grader() const { return grader_; }

  /// The keys that had no result, in the order of the students. Identical submissions share one.
  const std::vector<std::string>& pending() const { return pending_; }
  /// How many students had a stored result.
  std::size_t reused() const { return reused_; }

  /// The files of a pending key. If they are no longer as they were, gives the key up and returns nothing.
  std::optional<source::Submission> load(const std::string& key);
  /// Leaves the students of a pending key unchecked. Threads may call these two for different keys.
  void give_up(const std::string& key, Message reason);

  /// Checks what is pending on this machine. Lines are left for later, when the accepted programs are known.
  void check_here(std::size_t jobs);
  bool awaits_lines() const;
  void add_lines(std::size_t jobs) const;

  /// Valid for as long as the batch lives.
  gradebook::JudgedClass judged_class() const;

 private:
  struct Row {
    Student student;
    std::string source_hash{};
    std::string key{};
  };
  struct Work {
    std::size_t row = 0;
    std::optional<Message> fault{};
  };

  std::optional<source::Submission> unchanged(const Row& row) const;
  gradebook::Entry entry(const Row& row) const;

  const Grader& grader_;
  std::vector<Row> rows_;
  std::vector<std::string> pending_;
  std::map<std::string, Work> work_;
  std::size_t reused_ = 0;
};

}  // namespace gabarito::classroom

// The two files with an item for each student: one for scripts and one for spreadsheets.
#pragma once

#include <string>

#include "harness/publish/occasion.hpp"
#include "harness/publish/output.hpp"
#include "harness/publish/student.hpp"

namespace gabarito::publish {

class Listings {
 public:
  Listings(const Occasion& occasion, const std::string& out_folder);

  void add(const classroom::Entry& entry, const Student& student);
  void commit();

 private:
  void add_result(const classroom::Entry& entry, const Student& student);
  void add_grade(const Result& result, const Student& student);

  const Occasion& occasion_;
  char point_;
  /// Spreadsheets that write a decimal comma expect semicolons.
  char separator_;
  Output results_;
  Output grades_;
  bool is_first_ = true;
};

}  // namespace gabarito::publish

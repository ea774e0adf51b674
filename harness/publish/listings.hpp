// The two files with an item for each student: one for scripts and one for spreadsheets.
#pragma once

#include <string>

#include "harness/gradebook/student.hpp"
#include "harness/process/atomic_file.hpp"
#include "harness/publish/class_context.hpp"

namespace gabarito::publish {

class Listings {
 public:
  /// With `shows_lateness`, the spreadsheet has a last column for it.
  Listings(const ClassContext& context, const std::string& out_folder, bool shows_lateness);

  void add(const gradebook::Entry& entry, const gradebook::Student& student);
  void commit();

 private:
  void add_result(const gradebook::Entry& entry, const gradebook::Student& student);
  void add_grade(const Result& result, const gradebook::Student& student);

  const ClassContext& context_;
  bool shows_lateness_;
  process::AtomicFile results_;
  process::AtomicFile grades_;
  bool is_first_ = true;
};

}  // namespace gabarito::publish

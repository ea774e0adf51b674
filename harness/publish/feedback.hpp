#pragma once

#include <set>
#include <string>

#include "harness/gradebook/student.hpp"
#include "harness/publish/class_context.hpp"
#include "harness/sheets/zip_writer.hpp"

namespace gabarito::publish {

/// Where a student's page is in the results folder.
std::string feedback_path(const gradebook::Student& student);

/// A page for each student, with nothing of anybody else's, and the zip of them for Moodle.
class Feedback {
 public:
  Feedback(const ClassContext& context, const report::Templates& templates, std::string out_folder);

  void add(const gradebook::Entry& entry, const gradebook::Student& student);
  /// Also removes the pages that an earlier run made for students who are no longer in the class.
  void commit();

 private:
  const ClassContext& context_;
  const report::Templates& templates_;
  std::string folder_;
  sheets::ZipWriter zip_;
  std::set<std::string> pages_;
  std::set<std::string> zip_folders_;
};

}  // namespace gabarito::publish

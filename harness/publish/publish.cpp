#include "harness/publish/publish.hpp"

#include <algorithm>
#include <filesystem>

#include "harness/gradebook/copy_views.hpp"
#include "harness/gradebook/row_owners.hpp"
#include "harness/gradebook/work_history.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/process/progress.hpp"
#include "harness/publish/earlier_scores.hpp"
#include "harness/publish/feedback.hpp"
#include "harness/publish/listings.hpp"
#include "harness/publish/overview.hpp"
#include "harness/publish/stale_pages.hpp"
#include "harness/publish/wording.hpp"
#include "harness/records/disk.hpp"

namespace gabarito::publish {
namespace {

std::string filled_worksheet_path(const std::string& out_folder) {
  return out_folder + "/moodle-worksheet.csv";
}

bool is_same_file(const std::string& one, const std::string& other) {
  std::error_code absent;
  return std::filesystem::equivalent(one, other, absent);
}

std::string read_teacher_file(const std::string& path, const std::string& out_folder) {
  if (is_same_file(path, filled_worksheet_path(out_folder)) || is_same_file(path, out_folder + "/grades.csv"))
    throw wrong_call({"publish.own-output", {{"path", path}}});
  return sheets::read_table_file(path);
}

void warn_of_likeness(const std::vector<gradebook::Student>& students, std::vector<Message>& warnings) {
  std::vector<std::string> like_others;
  std::vector<std::string> like_reference;
  for (const gradebook::Student& student : students) {
    if (student.is_like_reference) {
      like_reference.push_back(student.name);
    } else if (student.likeness != 0) {
      like_others.push_back(student.name);
    }
  }
  gradebook::warn_of("publish.same-tokens", like_others, warnings);
  gradebook::warn_of("publish.same-as-reference", like_reference, warnings);
}

void tell_of_grants(const std::vector<gradebook::Student>& students, std::vector<Message>& warnings) {
  std::vector<std::string> raised;
  for (const gradebook::Student& student : students) {
    if (const gradebook::Grant* grant = student.graded().grant)
      raised.push_back(gradebook::with_change(student.name, student.score, grant->score));
  }
  gradebook::warn_of("overrides.raised", raised, warnings);
}

/// Writes `copies/`, and removes the pages that an earlier run left there.
void write_copy_pages(const gradebook::Copies& copies, const gradebook::JudgedClass& judged_class,
                      const std::vector<gradebook::Student>& students, const ClassContext& context,
                      const report::Templates& templates, const std::string& out_folder) {
  const std::filesystem::path list_path = std::filesystem::path(out_folder) / copies_list_path;
  std::set<std::string> pages{list_path.filename()};
  const auto write = [&](const std::string& name, const std::string& layout, View view) {
    view["exercise"] = context.say(context.exercise.catalogue.key("name"));
    process::write_whole(list_path.parent_path() / name, templates.render(layout, view));
    return *pages.insert(name).first;
  };
  const auto write_pair = [&](const gradebook::SimilarPair& pair) {
    process::throw_if_interrupted();
    View view = gradebook::side_by_side(pair, copies, judged_class);
    view.update(gradebook::pair_view(pair, students, context.say));
    return write(std::to_string(pages.size()) + ".html", "copy-pair", std::move(view));
  };
  write(list_path.filename(), "copies",
        gradebook::pairs_view(copies, students, "copies.more", context.say, write_pair));
  remove_stale_pages(list_path.parent_path(), pages);
}

}  // namespace

Teacher load_teacher_files(const std::optional<std::string>& worksheet,
                           const std::optional<std::string>& overrides, const std::string& out_folder) {
  Teacher teacher;
  if (worksheet)
    teacher.worksheet = gradebook::parse_worksheet(*worksheet, read_teacher_file(*worksheet, out_folder));
  const std::string kept = gradebook::kept_overrides_path(out_folder);
  const std::string path = overrides && !is_same_file(*overrides, kept) ? *overrides : kept;
  if (overrides || access(kept.c_str(), F_OK) == 0)
    teacher.overrides = gradebook::parse_overrides(path, read_teacher_file(path, out_folder));
  return teacher;
}

std::vector<Message> publish(const gradebook::JudgedClass& judged_class, const ClassContext& context,
                             const Teacher& teacher, const std::string& out_folder) try {
  process::Stage stage("pages", judged_class.size);
  std::vector<Message> warnings;
  std::vector<gradebook::Student> students = gradebook::enrol(judged_class, context.exercise.solution_tokens);
  const bool by_team =
      teacher.worksheet ? gradebook::is_by_team(*teacher.worksheet, students) : teacher.by_team;
  for (gradebook::Student& student : students) student.is_team = by_team;
  set_earlier_scores_aside(out_folder, students, warnings);
  const std::vector<gradebook::Group> groups =
      gradebook::group_class(judged_class, students, context.exercise.catalogue.id, context.say);
  const Offers offers(groups, students, out_folder);
  if (teacher.overrides) {
    gradebook::apply_overrides(*teacher.overrides, students, warnings);
    offers.apply(*teacher.overrides, students, context.say, warnings);
  }
  gradebook::WorkHistory history(out_folder, warnings);
  history.review(students, warnings);
  gradebook::apply_lateness(teacher.worksheet, teacher.late, students, warnings);
  const gradebook::Copies copies(gradebook::own_code_of(judged_class, context.starter_shapes), students);
  for (std::size_t index = 0; index < students.size(); ++index) {
    for (const std::size_t other : copies.similar_to(index))
      students[index].similar_to.push_back(students[other].name);
  }

  const report::Templates templates(context.say);
  Listings listings(context, out_folder, std::ranges::any_of(students, [](const gradebook::Student& student) {
                      return student.late.has_value();
                    }));
  Feedback feedback(context, templates, out_folder);
  Overview overview(context, templates, students, groups, offers);
  std::vector<std::string> comments;
  for (std::size_t index = 0; index < judged_class.size; ++index) {
    process::throw_if_interrupted();
    const gradebook::Entry entry = judged_class.at(index);
    listings.add(entry, students[index]);
    feedback.add(entry, students[index]);
    overview.add(entry.result, index);
    stage.advance();
    if (teacher.worksheet) comments.push_back(comment_on(entry.result, students[index], context.say));
  }
  listings.commit();
  feedback.commit();
  write_copy_pages(copies, judged_class, students, context, templates, out_folder);
  const std::string filled = filled_worksheet_path(out_folder);
  if (teacher.worksheet)
    process::write_whole(filled, gradebook::fill_worksheet(*teacher.worksheet, students, comments, warnings));
  offers.save();
  std::vector<Message> shown = teacher.told;
  shown.insert(shown.end(), warnings.begin(), warnings.end());
  process::write_whole(out_folder + "/report.html",
                       overview.html(shown, teacher.overrides, gradebook::kept_overrides_path(out_folder)));
  history.save();

  // The warnings from here on tell of the folder's past, or have a place of their own in the report.
  if (teacher.overrides) gradebook::keep_overrides(*teacher.overrides, out_folder, warnings);
  if (!teacher.worksheet && access(filled.c_str(), F_OK) == 0)
    warnings.push_back({"worksheet.stale", {{"path", filled}}});
  tell_of_grants(students, warnings);
  warn_of_likeness(students, warnings);
  if (!copies.pairs().empty()) {
    warnings.push_back({"copies.found",
                        {{"count", std::to_string(copies.pairs().size())},
                         {"path", out_folder + "/" + std::string(copies_list_path)}}});
  }
  return warnings;
} catch (const std::filesystem::filesystem_error& error) {
  throw records::write_error(error.path1(), error.code());
}

bool is_of_replaced_results(const Message& warning) {
  return warning.key.starts_with("regrade.") || warning.key == "overrides.history-lost";
}

}  // namespace gabarito::publish

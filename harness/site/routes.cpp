#include "harness/site/routes.hpp"

#include "harness/site/pages/assets.hpp"
#include "harness/site/pages/programs.hpp"

namespace gabarito::site {
namespace {

constexpr std::size_t program_form = pages::most_upload_bytes + 2 * pages::most_typed_bytes;
constexpr std::size_t synopsis_form = std::size_t{8} << 20;
constexpr std::size_t exercise_form = std::size_t{32} << 20;
constexpr std::size_t class_form = std::size_t{256} << 20;

http::Response show_asset(const pages::Visit& visit) {
  if (std::optional<http::Response> asset = pages::asset_named(visit.parts.at(0))) return std::move(*asset);
  throw pages::not_found();
}

}  // namespace

const std::vector<Route>& routes() {
  using namespace pages;
  using enum Access;
  static const std::vector<Route> all{
      {"GET", "/health", anybody, show_health},
      {"GET", "/assets/*", anybody, show_asset},
      {"GET", "/language/*", anybody, choose_language},
      {"GET", "/sign-in", anybody, show_sign_in},
      {"POST", "/sign-in", anybody, sign_in, show_sign_in},
      {"GET", "/setup/*", anybody, show_setup},
      {"POST", "/setup/*", anybody, set_up, show_setup},

      {"GET", "/", member, show_home},
      {"POST", "/sign-out", member, sign_out},
      {"GET", "/assignments/*", member, show_work},
      {"GET", "/assignments/*/files", member, download_materials},
      {"POST", "/assignments/*/draft", member, keep_draft},
      {"POST", "/assignments/*/submit", member, submit, show_work, program_form},
      {"POST", "/assignments/*/run", member, run_own_input, show_work, program_form},
      {"GET", "/attempts/*", member, show_attempt},
      {"GET", "/attempts/*/files", member, download_attempt},

      {"GET", "/account", staff, show_account},
      {"POST", "/account", staff, change_account, show_account},
      {"GET", "/people", staff, show_people},
      {"GET", "/grades", staff, show_grades},
      {"GET", "/grades.csv", staff, download_grades},
      {"GET", "/class/*", staff, show_class},
      {"GET", "/class/*/submissions", staff, download_submissions},
      {"POST", "/class/*/worksheet", staff, fill_moodle_worksheet, show_class, synopsis_form},
      {"GET", "/class/*/groups/*", staff, show_group},
      {"POST", "/class/*/groups/*/comment", staff, comment_on_group, show_group},
      {"POST", "/class/*/groups/*/score", staff, score_group, show_group},
      {"GET", "/class/*/scores/*", staff, show_group_score},
      {"POST", "/class/*/scores/*/undo", staff, take_group_score_back, show_group_score},
      {"GET", "/class/*/students/*", staff, show_student},
      {"POST", "/class/*/students/*/comment", staff, comment_on_student, show_student},
      {"GET", "/class/*/students/*/comments/*", staff, show_comment},
      {"POST", "/class/*/students/*/comments/*", staff, change_comment, show_comment},
      {"POST", "/class/*/students/*/grade", staff, change_grade, show_student},
      {"POST", "/attempts/*/settle", staff, settle, show_attempt},

      {"POST", "/class/*/students/*/extension", teacher, extend, show_student},
      {"GET", "/class/*/similar", teacher, show_similar},
      {"POST", "/class/*/similar", teacher, seek_similar, show_similar},
      {"GET", "/class/*/similar/*/*", teacher, show_similar_pair},
      {"POST", "/class/*/regrade", teacher, regrade, show_class},
      {"POST", "/class/*/import", teacher, import_class, show_class, class_form},
      {"GET", "/class/*/settings", teacher, show_settings},
      {"POST", "/class/*/settings", teacher, change_settings, show_settings},
      {"GET", "/class/*/course.toml", teacher, download_settings},
      {"POST", "/class/*/delete", teacher, remove_assignment, show_settings},
      {"GET", "/new-assignment", teacher, show_new_assignment},
      {"POST", "/new-assignment", teacher, add_assignment, show_new_assignment},
      {"POST", "/enrol", teacher, enrol, show_people, synopsis_form},
      {"GET", "/imports/*", teacher, show_import},
      {"POST", "/imports/*/revise", teacher, revise_import, show_import, synopsis_form},
      {"POST", "/imports/*/apply", teacher, confirm_import, show_import, synopsis_form},
      {"POST", "/imports/*/discard", teacher, cancel_import},
      {"POST", "/imports/*/undo", teacher, take_import_back, show_import},
      {"POST", "/staff", teacher, add_staff, show_people},
      {"POST", "/codes", teacher, renew_unused_codes, show_people},
      {"GET", "/codes/*", teacher, show_codes},
      {"GET", "/people/*", teacher, show_person},
      {"POST", "/people/*", teacher, change_person, show_person},
      {"POST", "/people/*/code", teacher, renew_code, show_person},
      {"GET", "/people/*/merge", teacher, show_merge},
      {"POST", "/people/*/merge", teacher, merge_people, show_person},
      {"POST", "/people/*/delete", teacher, remove_person, show_person},
      {"GET", "/exercises", teacher, show_exercises},
      {"POST", "/exercises", teacher, draft_exercise, show_exercises, exercise_form},
      {"POST", "/upload-exercise", teacher, upload_exercise, show_exercises, exercise_form},
      {"GET", "/exercises/*", teacher, show_exercise},
      {"POST", "/exercises/*", teacher, change_exercise, show_exercise, exercise_form},
      {"POST", "/exercises/*/rename", teacher, rename_exercise, show_exercise},
      {"POST", "/exercises/*/hide", teacher, hide_exercise, show_exercise},
      {"POST", "/exercises/*/delete", teacher, delete_exercise, show_exercise},
      {"POST", "/exercises/*/publish", teacher, publish_exercise, show_exercise},
      {"POST", "/exercises/*/discard", teacher, discard_changes, show_exercise},
      {"GET", "/exercises/*/folder", teacher, download_exercise},
      {"GET", "/course", teacher, show_course},
      {"POST", "/course", teacher, change_course, show_course},
      {"POST", "/course/backup", teacher, download_backup, show_course}};
  return all;
}

}  // namespace gabarito::site

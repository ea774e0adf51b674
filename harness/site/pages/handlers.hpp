// What answers each route, by the file that it is in. routes.cpp says who may ask.
#pragma once

#include "harness/site/pages/visit.hpp"

namespace gabarito::site::pages {

using Handler = Response(const Visit&);

// access.cpp
Handler show_sign_in, sign_in, sign_out, show_setup, set_up, show_account, change_account, choose_language;
// home.cpp
Handler show_home;
// work.cpp and hand_in.cpp
Handler show_work, keep_draft, submit, run_own_input;
// attempt.cpp
Handler show_attempt, download_attempt, download_materials, settle;
// class/class.cpp and class/groups.cpp
Handler show_class, regrade, show_group, comment_on_group;
// class/group_scores.cpp
Handler score_group, show_group_score, take_group_score_back;
// class/student.cpp
Handler show_student, comment_on_student, change_grade, extend;
// comment.cpp
Handler show_comment, change_comment;
// class/similar.cpp
Handler show_similar, seek_similar, show_similar_pair;
// class/assignment_form.cpp
Handler show_new_assignment, add_assignment, show_settings, change_settings, remove_assignment,
    download_settings;
// people/moodle.cpp
Handler import_class, fill_moodle_worksheet;
// class/grades.cpp
Handler show_grades, download_grades, download_submissions;
// people/people.cpp and people/merge.cpp
Handler show_people, show_person, change_person, remove_person, show_merge, merge_people;
// people/codes.cpp
Handler add_staff, renew_unused_codes, renew_code, show_codes;
// people/imports.cpp
Handler enrol, show_import, revise_import, confirm_import, cancel_import, take_import_back;
// exercises/
Handler show_exercises, draft_exercise, upload_exercise, show_exercise, change_exercise, publish_exercise,
    discard_changes, download_exercise, rename_exercise, hide_exercise, delete_exercise;
// course.cpp
Handler show_course, change_course, show_health, download_backup;

}  // namespace gabarito::site::pages

// The keys of an exercise's `exercise.toml` as the controls of a form, and back.
#pragma once

#include "harness/authored/folder/key_file.hpp"
#include "harness/site/course/exercises.hpp"
#include "harness/site/pages/exercises/merge.hpp"

namespace gabarito::site::pages {

/// Throws Error if the file cannot be read.
authored::Keys keys_of(const course::Edit& edit);
void set_keys(course::Edit& edit, const authored::Keys& keys);
/// As students would read it.
authored::Wording title_in(const course::Edit& edit);

/// The written rules, and then those that were derived when it was last verified.
std::vector<authored::OwnRule> rules_in(const course::Edit& edit, const authored::Keys& keys);

/// The fields of comparing, of forbidden names and of a new rule; those of the rules; and those of the title.
Fields control_fields(const authored::Keys& keys, const std::string& language);
Fields rule_fields(const std::vector<authored::OwnRule>& rules, const std::string& language);
Fields title_fields(const course::Edit& edit, const std::string& language);
/// What the names of a rule's fields start with, before a dot.
inline std::string field_of(const authored::OwnRule& rule) { return "rule." + rule.id; }

/// Whether the form changes a control or a rule.
bool changes_keys(const Visit& visit, const Merge& form);
/// The exercise's keys with what was typed. A derived rule is written only if it was changed, so the others
/// go on following the description. Throws Error, which names the control.
authored::Keys typed_keys(const Visit& visit, const course::Edit& edit, const Merge& form);
/// From the fields `STEM-en` and `STEM-pt`, of which one may be empty. Empty if both are.
authored::Wording typed_wording(const Merge& form, const std::string& stem);

/// What a person calls a control's field, and its value.
std::string control_label(const std::string& field, const Phrasebook& say);
std::string control_value(const std::string& field, const std::string& value, const Phrasebook& say);

}  // namespace gabarito::site::pages

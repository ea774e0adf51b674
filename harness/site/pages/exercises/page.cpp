// The page of one of the course's own exercises: its controls and files, beside what verifying says of them.
#include <algorithm>
#include <filesystem>

#include "harness/authored/draft/draft.hpp"
#include "harness/records/codec.hpp"
#include "harness/site/pages/exercises/controls.hpp"
#include "harness/site/pages/exercises/edit.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/markup.hpp"
#include "harness/site/pages/programs.hpp"
#include "harness/site/pages/views.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace exercise_page {
namespace {

using authored::OwnRule;
using State = course::Edit::State;

class Page {
 public:
  Page(const Visit& visit, const course::Edit& edit)
      : visit_(visit), say_(visit.say()), edit_(edit), form_(visit, stored_fields(visit, edit)) {
    try {
      keys_ = keys_of(edit);
    } catch (const Error& error) {
      unreadable_ = say_.with_place(error.message());
    }
    if (edit.state == State::verified) verification_ = verification_view();
  }

  View view() const {
    const std::string place = visit_.folder().exercises() + "/" + edit_.name;
    const bool is_published = course::is_published(visit_.folder(), edit_.name);
    Fields shown = file_fields(edit_.contents);
    if (keys_) shown.merge(control_fields(*keys_, visit_.language()));
    View view{
        {"exists", edit_.id != 0},
        {"heading", title_in(edit_).at(visit_.language())},
        {"path", exercise_path(edit_.name)},
        {"option", text::percent_encoded(std::string(course::own_prefix) + edit_.name)},
        {"edit", edit_.id},
        {"is_published", is_published},
        {"is_edited", edit_.has_changes},
        {"is_hidden", course::is_hidden(visit_.db, edit_.name)},
        {"is_link", is_published && std::filesystem::is_symlink(place)},
        {"is_verifying", edit_.state != State::verified},
        {"stage", visit_.services.launcher.board.progress_of(queue::Kind::verify, edit_.id, visit_.say())},
        // A newer page would take the place of what was typed and refused.
        {"is_unsaved", visit_.problem && form_.has_typed("")},
        {"conflicts", conflicts_view()},
        {"verification", verification_},
        {"shown", digests_of(shown)},
        {"unreadable", unreadable_},
        {"controls", keys_ ? controls_view() : View()},
        {"has_guesses", authored::has_guesses(edit_.contents.files)},
        {"new_path", visit_.typed_or("new-path", "")},
        {"new_content", verbatim(visit_.typed_or("new-content", ""))}};
    view.update(files_view());
    return view;
  }

 private:
  /// A line of `exercise.toml` that belongs to a rule is named as the page names it.
  std::string complaint_text(Message complaint) const {
    const auto where = complaint.arguments.find("where");
    for (const OwnRule& rule : keys_.value_or(authored::Keys()).rules) {
      if (where != complaint.arguments.end() && where->second == rule.where)
        where->second = control_label(field_of(rule) + ".when", say_);
    }
    return say_.with_place(complaint);
  }

  View verification_view() const {
    View verification = View::parse(edit_.verification.value());
    verification.update(verification.value(visit_.language(), View::object()));
    if (verification.contains("complaint")) {
      const auto complaint = records::decode<Message>(verification["complaint"].get<std::string>());
      verification["findings"] = {{{"status", "failed"}, {"sentence", complaint_text(complaint)}}};
    }
    for (View finding : verification["findings"].get<View::array_t>()) {
      finding["status_sign"] = say_("rule-sign." + finding["status"].get<std::string>());
      verification[finding["status"] == "passed" ? "passes" : "troubles"].push_back(finding);
    }
    verification["has_passes"] = verification.contains("passes");
    verification["has_samples"] = !verification["samples"].empty();
    return verification;
  }

  View conflicts_view() const {
    View all = View::array();
    for (const std::string& field : conflicts_in(visit_, form_)) {
      const bool is_file = field.starts_with("file-");
      const bool is_there = form_.stored().contains(field);
      const std::string value = is_there ? form_.stored().at(field) : form_.value(field);
      all.push_back({{"label", is_file ? path_in(field) : control_label(field, say_)},
                     {"is_there", is_there},
                     {"value", verbatim(is_file ? value.substr(0, most_typed_bytes)
                                                : control_value(field, value, say_))}});
    }
    return all;
  }

  std::string path_in(const std::string& field) const {
    const course::Files& files = edit_.contents.files;
    const auto file = std::ranges::find(files, field, [](const auto& one) { return file_field(one.path); });
    return file != files.end() ? file->path
                               : text::replace_all(field.substr(field.find('-') + 1), "%2F", "/");
  }

  View choices_view(const std::string& field, std::initializer_list<std::string> values) const {
    Choices choices;
    for (const std::string& value : values) choices.emplace_back(value, control_value(field, value, say_));
    View view = options_view(choices, form_.value(field));
    view["field"] = field;
    for (View& option : view["options"]) {
      const std::string hint = "choice." + option["value"].get<std::string>() + "-hint";
      option["hint"] = say_.entries().contains(hint) ? say_(hint) : "";
    }
    return view;
  }

  View wording_view(const std::string& stem) const {
    const std::string own = stem + "-" + visit_.language();
    const std::string other = stem + (visit_.language() == "pt" ? "-en" : "-pt");
    return {{"own_field", own},
            {"own_text", form_.value(own)},
            {"other_field", other},
            {"other_text", form_.value(other)}};
  }

  View rule_view(const std::string& stem) const {
    View view = wording_view(stem + ".text");
    view.update({{"stem", stem},
                 {"label", control_label(stem, say_)},
                 {"points", form_.value(stem + ".points")},
                 {"counts", choices_view(stem + ".counts", {"share", "whole", "optional"})},
                 {"has_when", form_.stored().contains(stem + ".when")},
                 {"when", form_.value(stem + ".when")},
                 {"is_removed", form_.is_removed(stem)}});
    return view;
  }

  /// While they are being derived anew, there are none to type in.
  View rules_view() const {
    if (edit_.state != State::verified && !visit_.problem) return {};
    const std::vector<OwnRule> rules = rules_in(edit_, *keys_);
    const View scoring = verification_.contains("scoring") ? verification_["scoring"] : View::object();
    View view{{"rows", View::array()},
              {"shown_rules", digests_of(rule_fields(rules, visit_.language()))},
              {"lacks_derived", !verification_.is_null() && !verification_.contains("scoring")}};
    for (const OwnRule& rule : rules) {
      View row = rule_view(field_of(rule));
      row.update(scoring.value(rule.id, View::object()));
      const std::string worth = row.value("worth", std::to_string(rule.points));
      row.update(
          {{"id", rule.id},
           {"is_written", view["rows"].size() < keys_->rules.size()},
           {"scaled", worth == std::to_string(rule.points) ? "" : say_("site.scaled", {{"points", worth}})}});
      view["rows"].push_back(std::move(row));
    }
    return view;
  }

  View controls_view() const {
    const bool has_spec = form_.stored().contains(file_field("input.spec")) ||
                          form_.stored().contains(file_field("calls.spec"));
    View view = wording_view("title");
    view.update({{"shown_title", digests_of(title_fields(edit_, visit_.language()))},
                 {"comparing", choices_view("output", {"exact", "values"})},
                 {"same", verbatim(form_.value("same"))},
                 {"tolerance", choices_view("tolerance", {"usual", "none", "margin"})},
                 {"absolute", form_.value("tolerance-absolute")},
                 {"relative", form_.value("tolerance-relative")},
                 {"forbid", form_.value("forbid")},
                 {"rules", rules_view()},
                 {"new_rule", has_spec ? rule_view("new-rule") : View()},
                 {"is_adding", form_.has_typed("new-rule")}});
    return view;
  }

  /// The description and the statements have places of their own.
  View files_view() const {
    static const std::map<std::string, std::string> statements{{"statement.md", "site.statement"},
                                                               {"statement.en.md", "site.statement-en"},
                                                               {"statement.pt.md", "site.statement-pt"}};
    constexpr std::size_t most_shown_bytes = std::size_t{1} << 20;
    View view{{"spec", {}}, {"statements", View::array()}, {"files", View::array()}};
    bool shows_files = !unreadable_.empty() || added_file(visit_);
    std::size_t shown = 0;
    const auto add = [&](const std::string& path, bool fits) {
      const std::string field = file_field(path);
      View file{{"file", path},
                {"field", field},
                {"is_removed", form_.is_removed(field)},
                {"is_open",
                 form_.is_typed(field) || form_.is_removed(field) || (path == "exercise.toml" && !keys_)},
                {"content", fits || form_.is_typed(field) ? verbatim(form_.value(field)) : ""}};
      const bool is_apart = fits && (authored::is_spec(path) || statements.contains(path));
      if (is_apart && authored::is_spec(path)) (view["spec"] = file)["has_calls"] = path == "calls.spec";
      if (is_apart && !authored::is_spec(path))
        view["statements"].emplace_back(file)["label"] = say_(statements.at(path));
      if (is_apart) file.update({{"is_apart", true}, {"is_open", form_.is_removed(field)}});
      shows_files = shows_files || file["is_open"];
      view["files"].push_back(std::move(file));
    };
    for (const auto& [path, content, executable] : edit_.contents.files) {
      add(path, content.size() <= most_typed_bytes && content.find('\0') == std::string::npos &&
                    (path.find('/') == std::string::npos || (shown += content.size()) <= most_shown_bytes));
    }
    for (const std::string& path : edit_.contents.passed_over) add(path, false);
    std::ranges::stable_partition(view["files"].get_ref<View::array_t&>(), [](const View& file) {
      return file["file"].get<std::string>().find('/') == std::string::npos;
    });
    std::ranges::stable_partition(view["statements"].get_ref<View::array_t&>(), [&](const View& file) {
      return file["file"] == "statement.md" || file["file"] == "statement." + visit_.language() + ".md";
    });
    view["shows_files"] = shows_files;
    view["has_statements"] = !view["statements"].empty();
    return view;
  }

  const Visit& visit_;
  const Phrasebook& say_;
  const course::Edit& edit_;
  Merge form_;
  std::optional<authored::Keys> keys_;
  /// Why there are no keys.
  std::string unreadable_;
  View verification_;
};

course::Edit edit_to_show(const Visit& visit) {
  const std::string& name = visit.parts.at(0);
  // What was typed for one that has been deleted is still given back.
  if (visit.request.fields.contains("shown") && !course::find_edit(visit.db, visit.folder(), name))
    return {.name = name};
  if (course::Edit edit = edit_in_route(visit); edit.state != State::stale) return edit;
  course::Transaction transaction(visit.db);
  save_and_verify(visit, transaction, name, edit_in_route(visit).contents);
  return edit_in_route(visit);
}

}  // namespace
}  // namespace exercise_page

Response show_exercise(const Visit& visit) {
  const course::Edit edit = exercise_page::edit_to_show(visit);
  const View view = exercise_page::Page(visit, edit).view();
  return visit.page("exercise", view["heading"], view);
}

}  // namespace gabarito::site::pages

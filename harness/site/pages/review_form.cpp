#include "harness/site/pages/review_form.hpp"

#include "harness/sheets/table.hpp"
#include "harness/site/pages/markup.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {

course::Review review_by(const Visit& visit, Id assignment, Id person) {
  return {assignment, person, visit.person->id, visit.now()};
}

bool may_correct(const Visit& visit, const course::Comment& comment) {
  return visit.is_teacher() || (visit.person->is_staff() && comment.author_id == visit.person->id);
}

std::optional<double> up_to_hundred(const Visit& visit, const std::string& field, const std::string& label) {
  const std::string word = visit.line(field);
  if (word.empty()) return std::nullopt;
  if (const std::optional<double> value = sheets::parse_decimal(word); value && *value <= 100) return value;
  throw wrong_call(
      {"late.bad-points",
       {{"name", "\"" + visit.say()(label) + "\""}, {"word", text::clip(text::printable(word), 30)}}});
}

double grade_in(const Visit& visit) {
  const std::optional<double> grade = sheets::parse_decimal(visit.line("grade"));
  if (!grade || *grade < 0 || *grade > 100) throw wrong_call({"refusal.grade"});
  return *grade;
}

std::string remark_in(const Visit& visit, const std::string& field) {
  constexpr std::size_t longest = std::size_t{16} << 10;
  // The first line keeps its indentation.
  static const text::Pattern empty_lines(R"(\A\s*\n)");
  std::string remark(text::trim_end(empty_lines.replace_all(visit.text(field), "")));
  if (remark.empty()) throw wrong_call({field == "reason" ? "refusal.no-reason" : "refusal.no-comment"});
  if (remark.size() > longest)
    throw Refusal(413, {"refusal.long-text", {{"limit", std::to_string(longest >> 10)}}});
  return remark;
}

View review_form_view(const Visit& visit) {
  return {{"typed_grade", visit.typed_or("grade", "")},
          {"reason", verbatim(visit.typed_or("reason", ""))},
          {"comment", verbatim(visit.typed_or("comment", ""))}};
}

}  // namespace gabarito::site::pages

#include "harness/site/pages/review_form.hpp"

#include "harness/sheets/table.hpp"
#include "harness/site/pages/markup.hpp"

namespace gabarito::site::pages {

course::Review review_by(const Visit& visit, Id assignment, Id person) {
  return {assignment, person, visit.person->id, visit.now()};
}

double grade_in(const Visit& visit) {
  const std::optional<double> grade = sheets::parse_decimal(visit.line("grade"));
  if (!grade || *grade < 0 || *grade > 100) throw wrong_call({"refusal.grade"});
  return *grade;
}

std::string remark_in(const Visit& visit, const std::string& field) {
  constexpr std::size_t longest = std::size_t{16} << 10;
  std::string remark = visit.line(field);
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

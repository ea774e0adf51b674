#include "harness/site/pages/remarks.hpp"

#include "harness/site/pages/markup.hpp"
#include "harness/site/pages/review_form.hpp"
#include "harness/site/pages/views.hpp"

namespace gabarito::site::pages {
namespace {

std::string decision_in_words(const Visit& visit, const course::Decision& decision) {
  const char* key = decision.is_replaced    ? "site.settled-replaced"
                    : decision.attempt != 0 ? (decision.grade ? "site.settled-at" : "site.taken-back-at")
                    : decision.grade        ? "site.decided-at"
                                            : "site.undecided";
  return visit.say()(
      key, {{"grade", grade_text(visit, decision.grade)}, {"number", std::to_string(decision.attempt)}});
}

}  // namespace

View remarks_view(const Visit& visit, const Assignment& assignment, Id person) {
  std::multimap<Time, View> by_time;
  const auto add = [&](Time time, const std::string& author, const std::string& words) -> View& {
    return by_time
        .emplace(time, View{{"author", author},
                            {"written", moment(visit, time, assignment.zone)},
                            {"heading", ""},
                            {"corrected", ""},
                            {"correction_path", ""},
                            {"html", from_plain_text(words)}})
        ->second;
  };
  for (const course::Comment& comment : course::comments_on(visit.db, assignment.id, person)) {
    View& remark = add(comment.written, comment.author, comment.text);
    if (comment.corrected)
      remark["corrected"] = visit.say()(
          "site.corrected-by",
          {{"name", comment.corrector}, {"date", moment(visit, comment.corrected, assignment.zone)}});
    if (may_correct(visit, comment))
      remark["correction_path"] =
          student_path(assignment.id, person) + "/comments/" + std::to_string(comment.id);
  }
  for (const course::Decision& decision : course::decisions_on(visit.db, assignment.id, person))
    add(decision.made, decision.author, decision.reason)["heading"] = decision_in_words(visit, decision);
  View list = View::array();
  for (auto& [time, remark] : by_time) list.push_back(std::move(remark));
  return list.empty() ? View() : View{{"entries", list}};
}

}  // namespace gabarito::site::pages

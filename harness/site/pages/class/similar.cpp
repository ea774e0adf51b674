// The pairs of similar code in an assignment. No other page pays for the search.
#include <algorithm>

#include "harness/gradebook/copy_views.hpp"
#include "harness/records/codec.hpp"
#include "harness/site/course/attempts.hpp"
#include "harness/site/course/shapes.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/views.hpp"
#include "harness/site/pages/work.hpp"

namespace gabarito::site::pages {
namespace {

std::string similar_path(Id assignment) { return class_path(assignment) + "/similar"; }

std::vector<gradebook::Entry> entries_of(const Visit& visit, const std::vector<course::Compared>& programs) {
  std::vector<gradebook::Entry> entries;
  entries.reserve(programs.size());
  for (const course::Compared& one : programs) entries.push_back(course::entry_of(visit.db, one));
  return entries;
}

/// Of the programs that have been read. All its indices are alike.
struct Comparison {
  Comparison(const Visit& visit, std::vector<course::Compared> all)
      : programs(std::move(all)),
        unread(std::erase_if(programs, [](const course::Compared& one) { return !one.is_read; })),
        entries(entries_of(visit, programs)),
        students(gradebook::enrol(as_class(), "")),
        copies(gradebook::own_code_of(as_class(),
                                      course::from_stored_form(
                                          materials_of(visit, visit.assignment()).value("start_shapes", "[]"))
                                          .files),
               students) {}

  gradebook::JudgedClass as_class() const {
    return {entries.size(), [this](std::size_t index) { return entries[index]; }};
  }

  std::vector<course::Compared> programs;
  std::size_t unread;
  std::vector<gradebook::Entry> entries;
  std::vector<gradebook::Student> students;
  gradebook::Copies copies;
};

View found_view(const Visit& visit, const Assignment& assignment, const Comparison& found) {
  const Phrasebook& say = visit.say();
  View view =
      gradebook::pairs_view(found.copies, found.students, "site.more-pairs", say, [&](const auto& pair) {
        return similar_path(assignment.id) + "/" + std::to_string(found.programs[pair.one].person) + "/" +
               std::to_string(found.programs[pair.other].person);
      });
  view["compared"] = say("site.compared", {{"count", std::to_string(found.students.size())}});
  return view;
}

}  // namespace

Response show_similar(const Visit& visit) {
  constexpr int again_ms = 1000;
  const Assignment assignment = visit.assignment();
  const Phrasebook& say = visit.say();
  const bool is_reading =
      queue::is_queued(visit.db, queue::Kind::read_shapes, assignment.id, queue::Rank::bulk);
  std::vector<course::Compared> programs = course::compared_in(visit.db, assignment);
  const auto unread = std::ranges::count(programs, false, &course::Compared::is_read);
  const std::map<std::string, std::string> counts{{"count", std::to_string(unread)},
                                                  {"total", std::to_string(programs.size())}};
  View view{{"assignment", assignment.id}, {"title", title_of(visit, assignment)}};
  if (is_reading) {
    view["queued"] = {{"sentence", say("site.reading-programs", counts)}, {"again", again_ms}};
  } else {
    const std::string trouble = course::setting(visit.db, course::shapes_trouble_key(assignment.id));
    view["trouble"] = trouble.empty() ? "" : say.with_place(records::decode<Message>(trouble));
    view["unread"] = unread == 0 ? "" : say("site.unread-programs", counts);
    if (unread == 0 || std::cmp_less(unread, programs.size()))
      view["found"] = found_view(visit, assignment, Comparison(visit, std::move(programs)));
  }
  return visit.page("similar", say("page.similar-code"), view);
}

Response seek_similar(const Visit& visit) {
  const Id assignment = visit.assignment().id;
  course::Transaction transaction(visit.db);
  course::forget_empty_shapes(visit.db, assignment);
  course::set_setting(visit.db, course::shapes_trouble_key(assignment), "");
  queue::enqueue(visit.db, {queue::Kind::read_shapes, assignment, visit.person->id, queue::Rank::teacher});
  transaction.commit();
  visit.services.workers.wake();
  return redirect(similar_path(assignment));
}

Response show_similar_pair(const Visit& visit) {
  const Assignment assignment = visit.assignment();
  const Comparison found(visit, course::compared_in(visit.db, assignment));
  const std::set<Id> people{visit.id(1), visit.id(2)};
  const auto pair = std::ranges::find_if(found.copies.pairs(), [&](const gradebook::SimilarPair& one) {
    return people == std::set{found.programs[one.one].person, found.programs[one.other].person};
  });
  if (pair == found.copies.pairs().end()) throw Refusal(410, {"refusal.no-longer-similar"});
  const auto with_sources = [&](std::size_t index) {
    gradebook::Entry entry = found.entries[index];
    entry.result = course::report_of(visit.db, found.programs[index].attempt).value().result;
    return entry;
  };
  View view = gradebook::pair_view(*pair, found.students, visit.say());
  view.update(gradebook::side_by_side(*pair, found.copies, {found.entries.size(), with_sources}));
  view.update({{"assignment", assignment.id},
               {"title", title_of(visit, assignment)},
               {"one_attempt", found.programs[pair->one].attempt},
               {"other_attempt", found.programs[pair->other].attempt}});
  return visit.page("similar-pair", visit.say()("page.similar-code"), view);
}

}  // namespace gabarito::site::pages

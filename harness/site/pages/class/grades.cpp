// The term's grades, and the work behind them.
#include <algorithm>

#include "harness/gradebook/file_name.hpp"
#include "harness/sheets/table.hpp"
#include "harness/sheets/zip_writer.hpp"
#include "harness/site/course/attempts.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/views.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

struct GradeColumn {
  Id assignment = 0;
  std::string title;
  std::map<Id, course::Standing> standings;
};

std::vector<GradeColumn> grade_columns(const Visit& visit, const std::vector<Person>& students) {
  std::vector<Id> ids(students.size());
  std::ranges::transform(students, ids.begin(), &Person::id);
  std::vector<GradeColumn> columns;
  for (const Assignment& assignment : course::all_assignments(visit.db)) {
    GradeColumn column{assignment.id, title_of(visit, assignment),
                       course::standings_of(visit.db, assignment, ids)};
    if (assignment.visible || !column.standings.empty()) columns.push_back(std::move(column));
  }
  return columns;
}

}  // namespace

Response show_grades(const Visit& visit) {
  std::vector<Person> students = course::active_students(visit.db);
  View view{{"columns", View::array()}, {"rows", View::array()}};
  view["pager"] = keep_one_page(visit, students);
  std::vector<GradeColumn> columns = grade_columns(visit, students);
  for (const GradeColumn& column : columns)
    view["columns"].push_back({{"id", column.assignment}, {"title", column.title}});
  for (const Person& student : students) {
    View cells = View::array();
    for (GradeColumn& column : columns) {
      const course::Standing& standing = column.standings[student.id];
      cells.push_back({{"id", column.assignment},
                       {"grade", grade_text(visit, standing.grade())},
                       {"doubt", text::join(doubts_about(standing, visit.say()), " ")}});
    }
    view["rows"].push_back({{"person", student.id}, {"name", student.name}, {"cells", std::move(cells)}});
  }
  return visit.page("grades", visit.say()("site.grades"), std::move(view));
}

Response download_grades(const Visit& visit) {
  const Phrasebook& say = visit.say();
  const char separator = sheets::separator_for(say);
  const std::vector<Person> students = course::active_students(visit.db);
  std::vector<GradeColumn> columns = grade_columns(visit, students);
  std::vector<std::string> cells{say("site.name"), say("site.identifier")};
  for (const GradeColumn& column : columns) cells.push_back(sheets::inert(column.title));
  cells.push_back(say("site.not-final"));
  std::string csv = std::string(sheets::byte_order_mark) + sheets::csv_line(cells, separator);
  for (const Person& student : students) {
    cells = {sheets::inert(student.name), sheets::inert(student.identifier)};
    std::vector<std::string> doubts;
    for (GradeColumn& column : columns) {
      const course::Standing& standing = column.standings[student.id];
      cells.push_back(grade_text(visit, standing.grade()));
      for (const std::string& doubt : doubts_about(standing, say))
        doubts.push_back(column.title + ": " + doubt);
    }
    cells.push_back(sheets::inert(text::join(doubts, " ")));
    csv += sheets::csv_line(cells, separator);
  }
  return download(say("site.grades") + ".csv", "text/csv; charset=utf-8", csv);
}

/// A folder for each student, which `gabarito grade` takes as it is; or one for each attempt inside that.
Response download_submissions(const Visit& visit) {
  const Assignment assignment = visit.assignment();
  const bool takes_all = visit.request.query.contains("all");
  std::map<Id, course::Standing> standings = course::standings_in(visit.db, assignment);
  const process::TemporaryFolder scratch = visit.folder().new_scratch();
  const std::string path = scratch.path() + "/class.zip";
  sheets::ZipWriter zip(path);
  std::set<std::string> taken;
  for (const Person& student : course::active_students(visit.db)) {
    const course::Standing& standing = standings[student.id];
    const std::string folder = gradebook::unique_file_name(student.name, taken) + "/";
    const course::Mark* chosen = standing.representative();
    for (const course::Mark& mark : standing.marks) {
      if (!takes_all && &mark != chosen) continue;
      const std::string inner = takes_all ? folder + std::to_string(mark.number) + "/" : folder;
      for (const process::File& file :
           course::from_stored_form(course::stored_files(visit.db, mark.id)).files)
        zip.add(inner + file.path, file.content);
    }
  }
  zip.commit();
  return download_zip(title_of(visit, assignment), path);
}

}  // namespace gabarito::site::pages

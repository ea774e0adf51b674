// What is set for the course as a whole, and its backup.
#include "harness/site/course/backup.hpp"
#include "harness/site/course/calendar.hpp"
#include "harness/site/pages/handlers.hpp"
#include "harness/site/pages/views.hpp"

namespace gabarito::site::pages {

Response show_course(const Visit& visit) {
  return visit.page("course", visit.say()("site.course"),
                    {{"name", visit.typed_or("course", course::setting(visit.db, "name"))},
                     {"zones", zone_options(visit.typed_or("zone", course::setting(visit.db, "zone")))}});
}

Response change_course(const Visit& visit) {
  course::require_zone(visit.line("zone"));
  course::Transaction transaction(visit.db);
  course::set_setting(visit.db, "name", visit.line("course"));
  course::set_setting(visit.db, "zone", visit.line("zone"));
  transaction.commit();
  return redirect("/course", "saved");
}

Response show_health(const Visit& visit) {
  visit.services.database.examine_if_due();
  if (visit.services.database.damage())
    return {
        .status = 503, .type = "text/plain; charset=utf-8", .body = visit.say()("serve.damaged-page") + "\n"};
  return {.type = "text/plain", .body = "ok\n"};
}

Response download_backup(const Visit& visit) {
  const process::TemporaryFolder scratch = visit.folder().new_scratch();
  const std::string path = scratch.path() + "/backup.zip";
  course::write_backup(visit.folder(), path);
  return download_zip(
      "gabarito-" + course::format_time(visit.now(), course::setting(visit.db, "zone"), "%Y-%m-%d-%H%M"),
      path);
}

}  // namespace gabarito::site::pages

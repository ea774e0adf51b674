#include "harness/site/serve.hpp"

#include <sys/resource.h>

#include <csignal>

#include "harness/data/version.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/site/course/people.hpp"
#include "harness/site/course/secrets.hpp"
#include "harness/site/gate.hpp"
#include "harness/text/strings.hpp"
#include "harness/toolchain/language.hpp"

namespace gabarito::site {
namespace {

void prepare_process() {
  constexpr rlim_t descriptors_needed = 4096;
  // A write past a limit on file size then fails as one to a full disk does.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= descriptors_needed) return;
  limit.rlim_cur = std::min(descriptors_needed, limit.rlim_max);
  setrlimit(RLIMIT_NOFILE, &limit);
}

/// A new course has the built-in exercises, so that there is something to try.
void start_course(course::Connection& db, const queue::Launcher& launcher,
                  const std::vector<Exercise>& built_ins) {
  course::Transaction transaction(db);
  for (const Exercise& exercise : built_ins) {
    const course::Assignment assignment{.exercise = exercise.catalogue.id, .seed = course::new_seed()};
    course::save_assignment(db, assignment, launcher.describe(assignment));
  }
  course::set_setting(db, "zone", "UTC");
  course::set_setting(db, "version", std::string(version()));
  course::set_setting(db, "cookie", "gabarito-" + course::new_token().substr(0, 8));
  transaction.commit();
}

/// Another version may word a statement differently, or judge by other cases.
void describe_again(course::Connection& db, const queue::Launcher& launcher, const Console& console) {
  for (const course::Assignment& assignment : course::all_assignments(db)) {
    try {
      course::save_description(db, assignment.id, launcher.describe(assignment));
    } catch (const Error& error) {
      console.tell(error.message());
    }
  }
  course::set_setting(db, "version", std::string(version()));
  console.tell({"serve.upgraded", {{"version", std::string(version())}}});
}

std::vector<pages::BuiltIn> names_of(const std::vector<Exercise>& built_ins) {
  std::vector<pages::BuiltIn> all;
  for (const Exercise& exercise : built_ins) {
    all.push_back({exercise.catalogue.id, {}});
    for (const std::string_view language : Phrasebook::languages)
      all.back().name[std::string(language)] =
          Phrasebook(language, exercise.messages)(exercise.catalogue.key("name"));
  }
  return all;
}

std::string url_of(const std::string& host, std::uint16_t port) {
  if (host.empty()) return "";
  return "http://" + (host.find(':') == std::string::npos ? host : "[" + host + "]") + ":" +
         std::to_string(port);
}

[[noreturn]] void watch(course::Database& database, const Console& console) {
  while (!database.damage()) {
    process::wait_readable(-1, 1000);
    database.examine_if_due();
  }
  console.tell(database.damage().value());
  for (;;) process::wait_readable(-1);
}

}  // namespace

void serve(const Plan& plan, const std::vector<Exercise>& built_ins, const Console& console) {
  prepare_process();
  const queue::Launcher launcher{course::open_folder(plan.folder), plan.sandbox};
  const process::Descriptor lock = course::lock_folder(launcher.folder);
  toolchain::load_languages(queue::own_languages(launcher.folder));
  http::Listener listener = http::listen_at(plan.host, plan.port);
  course::Database database(launcher.folder.database());
  course::mark_as_course(launcher.folder);
  const course::Database::Lease db = database.connect();
  if (course::setting(*db, "cookie").empty()) start_course(*db, launcher, built_ins);
  if (course::setting(*db, "version") != version()) describe_again(*db, launcher, console);

  queue::Workers workers(database, launcher, plan.cores, console.tell);
  pages::Services services{database,
                           launcher,
                           workers,
                           names_of(built_ins),
                           plan.url,
                           url_of(http::outward_host(listener.address), listener.port),
                           plan.language,
                           plan.has_cluster,
                           course::new_token(),
                           course::setting(*db, "cookie")};
  const bool is_local = http::is_loopback(listener.address);
  http::Limits limits;
  // Behind a proxy everybody comes from one address.
  if (is_local || !plan.url.empty()) limits.connections_per_address = 0;
  const bool is_everywhere = listener.address == "0.0.0.0" || listener.address == "::";
  const std::string address =
      !plan.url.empty() ? plan.url : url_of(is_everywhere ? "127.0.0.1" : listener.address, listener.port);
  const http::Server server(std::move(listener.socket), gate_to(services, console.tell), limits);

  const bool is_claimed = course::has_teacher(*db);
  console.announce(is_claimed ? address + "/" : address + "/setup/" + services.setup_token);
  console.tell({is_claimed ? "serve.running" : "serve.first-teacher"});
  if (is_local && plan.url.empty()) console.tell({"serve.loopback"});
  if (!is_local || (!plan.url.empty() && !plan.url.starts_with("https:")))
    console.tell(
        {"serve.no-https", {{"address", services.outward_url.empty() ? address : services.outward_url}}});
  workers.start(plan.has_cluster);
  watch(database, console);
}

std::string reset_login(const std::string& folder, const std::string& login) {
  const std::string path = course::existing_folder(folder).database();
  course::require_sound(path, path);
  course::Connection db(path);
  std::vector<std::string> logins;
  for (course::Person& person : course::everybody(db)) {
    if (person.login.empty()) continue;
    logins.push_back(person.login);
    if (person.login != course::plain_login(login)) continue;
    person.active = true;
    course::update_person(db, person);
    return course::reset_code(db, person.id);
  }
  throw wrong_call({"serve.no-such-login", {{"login", login}, {"logins", text::join(logins, ", ")}}});
}

}  // namespace gabarito::site

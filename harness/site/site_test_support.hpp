// A course that the built program serves, and people who use it.
#pragma once

#include <csignal>

#include "harness/cli/program_test_support.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/sheets/zip_test_support.hpp"
#include "harness/site/course/sql.hpp"
#include "harness/site/http/client_test_support.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::test_support {

/// Throws if it does not come true in a time that only a hang could take.
template <class Condition>
void wait_until(const std::string& what, Condition condition) {
  for (int tries = 0; !condition(); ++tries) {
    if (tries == 6000) throw std::runtime_error("this never came true: " + what);
    process::wait_readable(-1, 50);
  }
}

inline std::string sample_text(const std::string& path) { return process::read_file(sample(path), 1 << 20); }

inline constexpr const char* right_chess = "chess/right_one_line.py";
inline constexpr const char* wrong_chess = "chess/equal_rows_counted_once.py";

/// Empty unless it is a redirection.
inline std::string location_of(const Reply& reply) {
  return text::join(all_in(reply.head, R"(Location: (\S+))"), "");
}

class Site {
 public:
  /// `prefix` is a command that runs the program.
  explicit Site(const process::Command& options = {}, const process::Command& prefix = {}) {
    start(options, prefix);
  }
  Site(const Site&) = delete;
  Site& operator=(const Site&) = delete;
  ~Site() { stop(); }

  /// After a stop, it starts on the same port.
  void start(const process::Command& options = {}, const process::Command& prefix = {}) {
    process::Command command{"/usr/bin/env", "-C", desk.path(), "LC_ALL=C.UTF-8"};
    command.insert(command.end(), prefix.begin(), prefix.end());
    command.insert(command.end(), {GABARITO_PROGRAM, "serve", "disk/course", "--port",
                                   address.empty() ? "0" : address.substr(address.rfind(':') + 1)});
    command.insert(command.end(), options.begin(), options.end());
    process::Pipe out;
    const process::Descriptor log(
        open(desk.path("log").c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600));
    server_.emplace(command, process::Child::Streams{.out = out.write.get(), .err = log.get()});
    out.write.close();
    first_line.clear();
    for (char letter = 0; read(out.read.get(), &letter, 1) == 1 && letter != '\n';) first_line += letter;
    if (first_line.empty()) throw std::runtime_error("the site did not start: " + desk.read("log"));
    if (address.empty()) address = teacher.address = all_in(first_line, "^(http://[^/]+)").at(0);
  }

  void stop(int signal = SIGTERM) {
    if (!server_) return;
    kill(server_->id(), signal);
    server_->wait();
    server_.reset();
  }

  /// Signs `teacher` in, as the first one.
  void claim() {
    teacher.post(first_line.substr(address.size()), {{"course", "Course"},
                                                     {"zone", "UTC"},
                                                     {"name", "Teacher"},
                                                     {"login", "teacher"},
                                                     {"password", password},
                                                     {"again", password}});
    teacher.get("/");
  }

  /// The page that the teacher is then shown.
  Reply follow(const Reply& reply) { return reply.status == 303 ? teacher.get(location_of(reply)) : reply; }

  /// Applies a list or an upload that was `sent`, as its preview shows it.
  Reply apply(const Reply& sent, Fields answers = {}) {
    const Reply preview = follow(sent);
    const std::vector<std::string> digest = all_in(preview.body, R"re(name="digest" value="(\w+))re");
    if (digest.empty()) throw std::runtime_error(preview.body);
    answers.emplace("digest", digest.front());
    return follow(teacher.post(location_of(sent) + "/apply", answers));
  }

  Reply enrol(const std::string& names, const Fields& answers = {}) {
    return apply(teacher.post("/enrol", {{"names", names}}), answers);
  }

  /// A zip with a file or a folder for each student.
  Reply upload(const std::string& assignment, const std::vector<process::File>& files) {
    const Reply sent =
        teacher.post("/class/" + assignment + "/import", {}, {{"class", "class.zip", zipped(files)}});
    return apply(teacher.post(location_of(sent) + "/revise", {{"authors", "students"}}));
  }

  Client signed_in_by(const Reply& codes) {
    Client client(address);
    client.post("/sign-in", {{"code", all_in(follow(codes).body, R"(<code class="secret">([\w-]+))").at(0)}});
    client.get("/account");
    return client;
  }

  Client new_student(const std::string& name) { return signed_in_by(enrol(name)); }

  /// Sets or changes an assignment, by default on a few cases of chess. Returns its id.
  std::string set(Fields fields = {}, const std::string& id = "") {
    fields.insert({{"exercise", "chess"}, {"settings", "cases = 20\nsanitize = false"}});
    const Reply reply = teacher.post(id.empty() ? "/new-assignment" : "/class/" + id + "/settings", fields);
    if (reply.status != 303) throw std::runtime_error(reply.body);
    return all_in(reply.head, R"(Location: /class/(\d+))").at(0);
  }

  /// The first value that a query gives, as text.
  std::string ask(const std::string& sql) const {
    return site::course::Connection(desk.path("disk/course/gabarito.db"))
        .value<std::string>(sql)
        .value_or("");
  }

  /// Until every job is done; or without `lines`, until all have their verdicts.
  void wait_for_queue(bool lines = false) const {
    wait_until("the queue is empty", [&] {
      return ask(lines ? "SELECT count(*) FROM jobs" : "SELECT count(*) FROM jobs WHERE kind != 1") == "0";
    });
  }

  static constexpr const char* password = "a long password";
  Desk desk;
  std::string first_line;
  std::string address;
  Client teacher{""};

 private:
  std::optional<process::Child> server_;
};

inline Reply hand_in(Client& student, const std::string& assignment, const std::string& code,
                     const std::string& language = "python") {
  return student.post("/assignments/" + assignment + "/submit", {{"code", code}, {"language", language}});
}

}  // namespace gabarito::test_support

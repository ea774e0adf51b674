// One request, as a page sees it.
#pragma once

#include <nlohmann/json.hpp>

#include "harness/site/course/people.hpp"
#include "harness/site/http/message.hpp"
#include "harness/site/pages/services.hpp"

namespace gabarito::site::pages {

using course::Assignment;
using course::Id;
using course::Person;
using course::Role;
using course::Time;
using http::Response;
using report::View;

/// An Error with a status of its own. Any other is answered with 422.
class Refusal : public Error {
 public:
  Refusal(int code, Message message) : Error(ExitStatus::wrong_call, std::move(message)), http_status(code) {}

  int http_status;
};

/// Also for what is somebody else's, so that nobody learns whether it exists.
Refusal not_found();

struct Visit {
  Services& services;
  course::Connection& db;
  const http::Request& request;
  const Voice& voice;
  std::optional<Person> person{};
  /// What stood for each `*` of the route.
  std::vector<std::string> parts{};
  /// Why the form that was sent is being shown again. Its argument `details` is shown as it is.
  std::optional<Message> problem{};

  const Phrasebook& say() const { return voice.say; }
  const std::string& language() const { return voice.say.language(); }
  const course::Folder& folder() const { return services.launcher.folder; }
  Time now() const { return request.arrived; }
  bool is_teacher() const { return person->role == Role::teacher; }

  /// A part that is a number. Throws `not_found`.
  Id id(std::size_t part) const;
  /// The one that the first part names. Throws `not_found`.
  Assignment assignment() const;

  /// A field in UTF-8, with plain line ends; and the same without white space around it.
  std::string text(const std::string& field) const;
  std::string line(const std::string& field) const;
  /// Nothing if the field is empty. Throws Error, with the message `label` as its name.
  std::optional<int> number(const std::string& field, const std::string& label, int least, int most) const;
  /// What a field shows: what was typed in it, if the form is being shown again.
  std::string typed_or(const std::string& field, const std::string& stored) const;
  std::vector<const http::Upload*> uploads(const std::string& field) const;

  /// The peer's address, or the one that our proxy was asked by.
  std::string address() const;
  std::string session() const { return request.cookies.of(services.cookie_name); }
  /// What each of this session's forms must hold.
  std::string form_token() const;
  /// Counts one against the limit. Throws Refusal past it.
  void spend(http::RateLimit& limit, const std::string& key) const;

  /// `site/NAME.html` inside the frame of all pages.
  Response page(const std::string& name, const std::string& title, View view) const;
};

/// After a form. `done` names the message `done.NAME`, which the next page shows.
Response redirect(const std::string& path, const std::string& done = "");

/// Without `seconds`, it ends with the browser.
void set_cookie(Response& response, const Visit& visit, const std::string& name, const std::string& value,
                std::optional<Time> seconds);

/// A file to be saved under that name.
Response download(const std::string& name, const std::string& type, std::string body);
Response download_zip(const std::string& name, const std::string& path);

}  // namespace gabarito::site::pages

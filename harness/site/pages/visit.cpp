#include "harness/site/pages/visit.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <charconv>

#include "harness/site/course/secrets.hpp"
#include "harness/site/http/listener.hpp"
#include "harness/site/pages/assets.hpp"
#include "harness/text/encoding.hpp"
#include "harness/text/printable.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::pages {
namespace {

std::optional<std::int64_t> whole_number_in(const std::string& word) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  return error == std::errc() && end == word.data() + word.size() ? std::optional(value) : std::nullopt;
}

View menu_of(const Visit& visit) {
  View menu = View::array();
  const auto add = [&](const std::string& path, const std::string& key) {
    menu.push_back({{"path", path}, {"label", visit.say()(key)}, {"is_current", visit.request.path == path}});
  };
  if (!visit.person) return menu;
  add("/", "site.assignments");
  if (!visit.person->is_staff()) return menu;
  add("/people", "site.people");
  add("/grades", "site.grades");
  if (!visit.is_teacher()) return menu;
  add("/exercises", "site.exercises");
  add("/course", "site.course");
  return menu;
}

View problem_view(const Visit& visit) {
  if (!visit.problem) return {};
  const auto argument = [&](const std::string& name) {
    return visit.problem->arguments.contains(name) ? visit.problem->arguments.at(name) : "";
  };
  return {{"where", argument("where")},
          {"sentence", visit.say()(*visit.problem)},
          {"details", argument("details")}};
}

}  // namespace

const Voice& voice_in(const std::string& language) {
  static const Voice english("en");
  static const Voice portuguese("pt");
  return language == "pt" ? portuguese : english;
}

Refusal not_found() { return {404, {"refusal.not-found"}}; }

Id Visit::id(std::size_t part) const {
  if (const auto value = whole_number_in(parts.at(part))) return *value;
  throw not_found();
}

Assignment Visit::assignment() const {
  if (std::optional<Assignment> found = course::find_assignment(db, id(0))) return std::move(*found);
  throw not_found();
}

std::string Visit::text(const std::string& field) const {
  return text::replace_all(text::to_utf8(request.fields.of(field)), "\r\n", "\n");
}

std::string Visit::line(const std::string& field) const { return std::string(text::trim(text(field))); }

std::optional<int> Visit::number(const std::string& field, const std::string& label, int least,
                                 int most) const {
  const std::string word = line(field);
  if (word.empty()) return std::nullopt;
  if (const auto value = whole_number_in(word); value && *value >= least && *value <= most)
    return static_cast<int>(*value);
  throw wrong_call({"error.whole-number",
                    {{"name", "\"" + say()(label) + "\""},
                     {"word", text::clip(text::printable(word), 30)},
                     {"least", std::to_string(least)},
                     {"most", std::to_string(most)}}});
}

std::string Visit::typed_or(const std::string& field, const std::string& stored) const {
  return problem && request.fields.contains(field) ? text(field) : stored;
}

std::vector<const http::Upload*> Visit::uploads(const std::string& field) const {
  std::vector<const http::Upload*> found;
  for (const http::Upload& upload : request.uploads) {
    if (upload.field == field) found.push_back(&upload);
  }
  return found;
}

std::string Visit::address() const {
  const std::string forwarded = request.headers.of("x-forwarded-for");
  if (services.url.empty() || !http::is_loopback(request.address) || forwarded.empty())
    return request.address;
  // The proxy adds the last one. Those before it are whatever the client wrote.
  return std::string(text::trim(std::string_view(forwarded).substr(forwarded.rfind(',') + 1)));
}

std::string Visit::form_token() const { return course::token_hash("form " + session()); }

void Visit::spend(http::RateLimit& limit, const std::string& key) const {
  if (const std::int64_t wait = limit.take(key, now()); wait > 0)
    throw Refusal(429, {"refusal.too-often", {{"seconds", std::to_string(wait)}}});
}

Response Visit::page(const std::string& name, const std::string& title, View view) const {
  view["token"] = person ? form_token() : "";
  view["is_staff"] = person && person->is_staff();
  view["is_teacher"] = person && is_teacher();
  view["edition"] = assets_edition();
  const std::string done = "done." + request.query.of("done");
  const std::string other = language() == "pt" ? "en" : "pt";
  const std::string course_name = course::setting(db, "name");
  const View frame{{"title", title},
                   {"course", course_name.empty() ? "Gabarito" : course_name},
                   {"menu", menu_of(*this)},
                   {"me", person ? person->name : ""},
                   {"is_staff", view["is_staff"]},
                   {"token", view["token"]},
                   {"edition", view["edition"]},
                   {"has_editor", view.value("has_editor", false)},
                   {"other_language", other},
                   {"other_language_name", voice_in(other).say("site.language-name")},
                   {"here", text::percent_encoded(request.method == "POST" ? "/" : request.path)},
                   {"done", say().entries().contains(done) ? say()(done) : ""},
                   {"problem", problem_view(*this)},
                   {"content", voice.templates.render("site/" + name, view)}};
  return {.body = voice.templates.render("site/frame", frame)};
}

Response redirect(const std::string& path, const std::string& done) {
  return {.status = 303, .headers = {{"Location", done.empty() ? path : path + "?done=" + done}}};
}

void set_cookie(Response& response, const Visit& visit, const std::string& name, const std::string& value,
                std::optional<Time> seconds) {
  response.headers.emplace_back("Set-Cookie",
                                fmt::format("{}={}; Path=/; HttpOnly; SameSite=Lax{}{}", name, value,
                                            seconds ? "; Max-Age=" + std::to_string(*seconds) : "",
                                            visit.services.url.starts_with("https:") ? "; Secure" : ""));
}

Response download(const std::string& name, const std::string& type, std::string body) {
  return {
      .type = type,
      .body = std::move(body),
      .headers = {{"Content-Disposition", "attachment; filename*=UTF-8''" + text::percent_encoded(name)}}};
}

Response download_zip(const std::string& name, const std::string& path) {
  Response response = download(name + ".zip", "application/zip", "");
  response.file = process::Descriptor(process::must(open(path.c_str(), O_RDONLY | O_CLOEXEC), "open"));
  return response;
}

}  // namespace gabarito::site::pages

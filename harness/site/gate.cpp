#include "harness/site/gate.hpp"

#include <algorithm>
#include <ctime>
#include <semaphore>

#include "harness/records/disk.hpp"
#include "harness/site/course/secrets.hpp"
#include "harness/site/routes.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site {
namespace {

using http::Request;
using http::Response;
using pages::Refusal;
using pages::Visit;

constexpr std::size_t most_bytes_from_stranger = std::size_t{64} << 10;

/// Each request that is being answered holds a connection to the database.
std::counting_semaphore<> seats(32);

/// Null if there is none. It sets the visit's parts.
const Route* route_of(Visit& visit) {
  const std::vector<std::string> asked = text::split(visit.request.path, '/');
  const std::string method = visit.request.method == "HEAD" ? "GET" : visit.request.method;
  for (const Route& route : routes()) {
    if (route.method != method) continue;
    visit.parts.clear();
    const auto fits = [&](const std::string& part, const std::string& word) {
      if (part == "*") visit.parts.push_back(word);
      return part == "*" || part == word;
    };
    if (std::ranges::equal(text::split(route.path, '/'), asked, fits)) return &route;
  }
  return nullptr;
}

bool may_ask(const Visit& visit, const Route& route) {
  if (!visit.person) return route.access == Access::anybody;
  return route.access <= (visit.is_teacher()         ? Access::teacher
                          : visit.person->is_staff() ? Access::staff
                                                     : Access::member);
}

std::string language_of(const Request& request, const std::string& otherwise) {
  static const text::Pattern known(R"((?:^|,)\s*(pt|en)\b)");
  const std::vector<text::Match> wanted =
      known.find_all(request.cookies.of("gabarito-language") + "," + request.headers.of("accept-language"));
  return wanted.empty() ? otherwise : wanted.front().groups[0];
}

Visit visit_of(pages::Services& services, course::Connection& db, const Request& request) {
  Visit visit{services, db, request, pages::voice_in(language_of(request, services.language))};
  if (!visit.session().empty())
    visit.person = course::person_with_session(db, visit.session(), std::time(nullptr));
  return visit;
}

/// A browser names the site whose page sent a form. A signed-in person's form must also hold a token that no
/// other site can know.
void require_own_form(const Visit& visit, const Route& route) {
  const std::string origin = visit.request.headers.of("origin");
  const std::string host = visit.request.headers.of("host");
  const bool is_foreign = !origin.empty() && origin != visit.services.url && origin != "http://" + host &&
                          origin != "https://" + host;
  if (is_foreign || (route.access != Access::anybody &&
                     !course::is_same_secret(visit.request.fields.of("token"), visit.form_token())))
    throw Refusal(403, {"refusal.foreign-form"});
}

void require_entry(const Visit& visit, const Route& route) {
  const Request& request = visit.request;
  if (!may_ask(visit, route))
    throw visit.person ? Refusal(403, {"refusal.forbidden"}) : Refusal(401, {"refusal.signed-out"});
  if (visit.person) visit.spend(visit.services.rates.requests, std::to_string(visit.person->id));
  if (request.body_refusal == 413)
    throw Refusal(
        413,
        {"refusal.too-large",
         {{"limit", std::to_string((visit.person ? route.most_bytes : most_bytes_from_stranger) >> 10)}}});
  if (request.body_refusal != 0)
    throw Refusal(request.body_refusal, {request.body_refusal == 503 ? "refusal.busy" : "refusal.bad-form"});
  if (request.method == "POST") require_own_form(visit, route);
}

/// A code lets a member of the staff in only to choose a password.
bool must_choose_password(const Visit& visit, const Route& route) {
  return visit.person && visit.person->is_staff() && !visit.person->has_password &&
         route.access != Access::anybody && route.path != "/account" && route.path != "/sign-out";
}

Refusal refusal_for(const std::exception& error, course::Database& database, const queue::Workers::Log& log) {
  if (const auto* refusal = dynamic_cast<const Refusal*>(&error)) return *refusal;
  if (database.learn_from(error)) return {503, {"serve.damaged-page"}};
  if (const auto* own = dynamic_cast<const Error*>(&error)) return {422, own->message()};
  log({"serve.request-failed", {{"reason", error.what()}}});
  const auto* storage = dynamic_cast<const course::StorageFault*>(&error);
  const auto* system = dynamic_cast<const std::system_error*>(&error);
  const bool is_full = (storage != nullptr && storage->cannot_write()) ||
                       (system != nullptr && records::is_disk_full(system->code()));
  return is_full ? Refusal(507, {"refusal.disk-full"}) : Refusal(500, {"refusal.our-fault"});
}

Response refusal_page(Visit& visit, const Refusal& refusal, pages::Handler* form) {
  visit.problem = refusal.message();
  const auto plain = [&] {
    return visit.page("refusal", visit.say()("site.refused"), {{"is_signed_out", !visit.person}});
  };
  Response response;
  try {
    response = form != nullptr ? form(visit) : plain();
  } catch (const Error&) {
    response = plain();
  }
  if (response.body.empty()) response = plain();
  response.status = refusal.http_status;
  if (const auto wait = visit.problem->arguments.find("seconds"); response.status == 429)
    response.headers.emplace_back("Retry-After", wait->second);
  return response;
}

Response respond(Visit& visit, const queue::Workers::Log& log) {
  pages::Handler* form = nullptr;
  try {
    const Route* route = route_of(visit);
    if (route == nullptr) throw pages::not_found();
    if (!visit.person && route->access != Access::anybody && route->method == "GET")
      return pages::redirect("/sign-in" + (visit.request.path == "/"
                                               ? ""
                                               : "?next=" + text::percent_encoded(visit.request.path)));
    require_entry(visit, *route);
    if (must_choose_password(visit, *route)) return pages::redirect("/account");
    form = route->form;
    // What is stored now might be lost. Signing in is let through, so that what can be read can be saved.
    if (route->method == "POST" && route->access != Access::anybody && visit.services.database.damage())
      throw Refusal(503, {"serve.damaged-page"});
    return route->handler(visit);
  } catch (const std::exception& error) {
    return refusal_page(visit, refusal_for(error, visit.services.database, log), form);
  }
}

void add_guards(Response& response, const pages::Services& services) {
  auto& headers = response.headers;
  if (std::ranges::count(headers, "Cache-Control", [](const auto& header) { return header.first; }) == 0)
    headers.emplace_back("Cache-Control", "no-store");
  headers.insert(
      headers.end(),
      {{"Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Referrer-Policy", "same-origin"},
       {"Cross-Origin-Resource-Policy", "same-origin"}});
  if (services.url.starts_with("https:"))
    headers.emplace_back("Strict-Transport-Security", "max-age=15552000");
}

template <class Use>
auto with_visit(pages::Services& services, const Request& request, Use use) {
  seats.acquire();
  const std::shared_ptr<void> seat(nullptr, [](void*) { seats.release(); });
  const course::Database::Lease db = services.database.connect();
  Visit visit = visit_of(services, *db, request);
  return use(visit);
}

}  // namespace

http::Handlers gate_to(pages::Services& services, const queue::Workers::Log& log) {
  const auto allowance = [&services](const Request& request) {
    try {
      return with_visit(services, request, [](Visit& visit) {
        const Route* route = route_of(visit);
        return route != nullptr && visit.person && may_ask(visit, *route) ? route->most_bytes
                                                                          : most_bytes_from_stranger;
      });
    } catch (const course::StorageFault&) {
      // The answer meets the same fault, and tells of it.
      return most_bytes_from_stranger;
    }
  };
  const auto answer = [&services, log](const Request& request) {
    Response response;
    try {
      response = with_visit(services, request, [&](Visit& visit) { return respond(visit, log); });
    } catch (const std::exception& error) {
      const Refusal refusal = refusal_for(error, services.database, log);
      response = {refusal.http_status, "text/plain; charset=utf-8",
                  pages::voice_in(language_of(request, services.language)).say(refusal.message())};
    }
    add_guards(response, services);
    return response;
  };
  return {allowance, answer};
}

}  // namespace gabarito::site

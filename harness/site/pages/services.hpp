#pragma once

#include "harness/report/html.hpp"
#include "harness/site/http/rate_limit.hpp"
#include "harness/site/queue/workers.hpp"

namespace gabarito::site::pages {

struct BuiltIn {
  std::string id;
  /// By language.
  std::map<std::string, std::string> name;
};

/// The messages and the templates of one language.
struct Voice {
  explicit Voice(std::string_view language) : say(language), templates(say) {}

  Phrasebook say;
  report::Templates templates;
};

/// docs/server/site.md states these.
struct Rates {
  static constexpr std::int64_t minute = 60;

  /// Wrong codes and passwords: by address, by login at one address, and by login.
  http::RateLimit guesses{30, 5 * minute};
  http::RateLimit guesses_at_login{5, 5 * minute};
  http::RateLimit guesses_from_anywhere{50, 5 * minute};
  /// By person.
  http::RateLimit submissions{6, minute};
  http::RateLimit runs{12, minute};
  http::RateLimit requests{1200, minute};
};

/// What all requests share.
struct Services {
  course::Database& database;
  const queue::Launcher& launcher;
  queue::Workers& workers;
  std::vector<BuiltIn> built_ins;
  /// Where a proxy offers the site, such as "https://judge.example.edu"; empty if there is none.
  std::string url;
  /// Where other machines reach it without one; empty if they cannot.
  std::string outward_url;
  /// For a browser that asks for neither language.
  std::string language;
  bool has_cluster = false;
  /// Lets the first teacher in.
  std::string setup_token;
  /// Browsers do not keep cookies apart by port, so each course has a name of its own for them.
  std::string cookie_name;
  Rates rates{};
};

const Voice& voice_in(const std::string& language);

}  // namespace gabarito::site::pages

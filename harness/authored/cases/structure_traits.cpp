#include "harness/authored/cases/structure_traits.hpp"

#include <algorithm>

namespace gabarito::authored::traits {
namespace {

using Holding = std::vector<std::pair<const char*, bool>>;

void add_holding(const Holding& tests, const std::map<std::string, std::string>& arguments,
                 std::vector<Trait>& traits) {
  for (const auto& [key, holds] : tests) {
    if (holds) traits.push_back({{std::string("trait.") + key, arguments}});
  }
}

using Neighbours = std::vector<std::vector<std::size_t>>;

/// The parts into which it falls, whatever the direction of its edges.
std::size_t parts_of(const Neighbours& near) {
  std::vector<bool> is_seen(near.size());
  std::size_t parts = 0;
  for (std::size_t start = 0; start < near.size(); ++start) {
    parts += is_seen[start] ? 0U : 1U;
    for (std::vector<std::size_t> left{start}; !left.empty();) {
      const std::size_t here = left.back();
      left.pop_back();
      if (!is_seen[here]) left.insert(left.end(), near[here].begin(), near[here].end());
      is_seen[here] = true;
    }
  }
  return parts;
}

/// Vertices that nothing leads to are taken away. A cycle is what is left.
bool has_directed_cycle(const Neighbours& after, std::vector<std::size_t> entries) {
  std::vector<std::size_t> free;
  for (std::size_t vertex = 0; vertex < after.size(); ++vertex) {
    if (entries[vertex] == 0) free.push_back(vertex);
  }
  for (std::size_t next = 0; next < free.size(); ++next) {
    for (const std::size_t vertex : after[free[next]]) {
      if (--entries[vertex] == 0) free.push_back(vertex);
    }
  }
  return free.size() < after.size();
}

Holding tests_of_graph(const description::Graph& graph) {
  Neighbours near(graph.vertices);
  Neighbours after(graph.vertices);
  std::vector<std::size_t> entries(graph.vertices);
  std::set<std::pair<std::size_t, std::size_t>> different;
  for (const auto& [from, to] : graph.links) {
    near[from].push_back(to);
    near[to].push_back(from);
    after[from].push_back(to);
    ++entries[to];
    different.insert(graph.is_directed || from < to ? std::pair(from, to) : std::pair(to, from));
  }
  const auto some_edge = [&](auto test) {
    return std::ranges::any_of(graph.links, [&](const auto& link) { return test(link[0], link[1]); });
  };
  const std::size_t parts = parts_of(near);
  const bool has_ring = graph.links.size() + parts > graph.vertices;
  const bool has_cycle = graph.is_directed ? has_directed_cycle(after, entries) : has_ring;
  const std::size_t degree =
      near.empty() ? 0 : std::ranges::max_element(near, {}, &Neighbours::value_type::size)->size();
  const bool is_tree = parts == 1 && !has_ring;
  return {{"graph.one-vertex", graph.vertices == 1},
          {"graph.no-edge", graph.links.empty()},
          {"graph.connected", parts == 1},
          {"graph.disconnected", parts > 1},
          {"graph.cycle", has_cycle},
          {"graph.no-cycle", !has_cycle},
          {"graph.loop", some_edge(std::equal_to())},
          {"graph.repeated-edge", different.size() < graph.links.size()},
          {"graph.lone-vertex", std::ranges::any_of(near, &Neighbours::value_type::empty)},
          {"graph.path", is_tree && degree <= 2},
          {"graph.star", is_tree && degree == graph.links.size()},
          {"graph.fork", degree > 2},
          {"graph.two-entries", graph.is_directed && !entries.empty() && std::ranges::max(entries) > 1},
          {"graph.falling-edge", some_edge(std::greater())}};
}

void add_date(std::chrono::year_month_day date, const std::string& name, bool is_listed,
              std::vector<Trait>& traits) {
  const std::string subject = is_listed ? "trait.of.some" : "trait.of.name";
  const int year = int{date.year()};
  const std::string month = std::to_string(unsigned{date.month()});
  add_holding({{"date.leap-day", date == date.year() / 2 / 29},
               {"date.year-end", date == date.year() / 12 / 31},
               {"date.month-end", date == date.year() / date.month() / std::chrono::last},
               {"date.month-start", date.day() == std::chrono::day(1)},
               {"date.leap-year", date.year().is_leap()},
               {"date.common-year", !date.year().is_leap()},
               {"date.century", year % 100 == 0},
               {"date.past-february", date.month() > std::chrono::February}},
              {{"subject", subject}, {"name", name}}, traits);
  add_holding({{"date.in-month", true}}, {{"subject", subject}, {"name", name}, {"other", month}}, traits);
  if (is_listed) return;
  traits.push_back({{"trait.of.day", {{"name", name}}}, std::to_string(unsigned{date.day()})});
  traits.push_back({{"trait.of.month", {{"name", name}}}, month});
  traits.push_back({{"trait.of.year", {{"name", name}}}, std::to_string(year)});
}

}  // namespace

std::vector<Trait> of_graphs(const std::vector<description::Graph>& graphs) {
  std::vector<Trait> traits;
  for (const description::Graph& graph : graphs) add_holding(tests_of_graph(graph), {}, traits);
  return traits;
}

std::vector<Trait> of_dates(const std::vector<description::Named>& named,
                            const std::set<std::string>& lists) {
  std::vector<Trait> traits;
  const description::Named* earlier = nullptr;
  for (const description::Named& one : named) {
    const bool is_listed = lists.contains(one.name);
    for (const std::chrono::year_month_day date : std::set(one.dates.begin(), one.dates.end()))
      add_date(date, one.name, is_listed, traits);
    if (one.dates.empty() || is_listed) continue;
    if (earlier != nullptr) {
      const std::chrono::year_month_day first = earlier->dates[0];
      const std::chrono::year_month_day second = one.dates[0];
      add_holding({{"equal", first == second},
                   {"date.before", first < second},
                   {"date.after", first > second},
                   {"date.same-year", first.year() == second.year()},
                   {"date.other-year", first.year() != second.year()},
                   {"date.same-month", first.month() == second.month()},
                   {"date.other-month", first.month() != second.month()}},
                  {{"name", earlier->name}, {"other", one.name}}, traits);
    }
    earlier = &one;
  }
  return traits;
}

std::vector<Trait> of_commands(const std::vector<description::Command>& commands) {
  std::map<std::string, std::set<std::string>> keys;
  std::set<std::tuple<bool, std::string, std::string>> orders;
  for (const auto& [name, key] : commands) {
    for (const auto& [earlier, held] : keys) {
      orders.emplace(false, name, earlier);
      if (!key.empty() && held.contains(key)) orders.emplace(true, name, earlier);
    }
    keys[name].insert(key);
  }
  std::vector<Trait> traits;
  for (const auto& [has_same_key, name, earlier] : orders) {
    add_holding({{"command.after", !has_same_key && name != earlier}, {"command.same-value", has_same_key}},
                {{"name", name}, {"other", earlier}}, traits);
  }
  return traits;
}

}  // namespace gabarito::authored::traits

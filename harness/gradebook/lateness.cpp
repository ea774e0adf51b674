#include "harness/gradebook/lateness.hpp"

#include <algorithm>
#include <array>

#include "harness/gradebook/row_owners.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::gradebook {
namespace {

constexpr std::int64_t seconds_in_minute = 60;
constexpr std::int64_t seconds_in_hour = 60 * seconds_in_minute;
constexpr std::int64_t seconds_in_day = 24 * seconds_in_hour;

std::optional<std::int64_t> seconds_in(const std::string& duration) {
  static const text::Pattern whole(R"(\A(\d{1,6} [a-z]+ )+\z)");
  static const text::Pattern term(
      R"((\d+) (?:(years?|anos?)|(days?|dias?)|(hours?|horas?)|(min\w*)|(se[cg]\w*)|\w+) )");
  constexpr std::array<std::int64_t, 5> units{365 * seconds_in_day, seconds_in_day, seconds_in_hour,
                                              seconds_in_minute, 1};
  if (duration.size() > 100 || !whole.is_in(duration)) return std::nullopt;
  std::int64_t seconds = 0;
  for (const text::Match& match : term.find_all(duration)) {
    const auto first = match.groups.begin() + 1;
    const auto unit = std::find_if_not(first, match.groups.end(), std::mem_fn(&std::string::empty));
    if (unit == match.groups.end()) return std::nullopt;
    seconds += std::stoll(match.groups[0]) * units.at(static_cast<std::size_t>(unit - first));
  }
  return seconds;
}

/// Being on time is less than any delay, and a delay of unknown length is less than a known one.
std::int64_t rank_of_delay(const std::optional<Lateness>& late) {
  return late ? late->seconds.value_or(-1) : -2;
}

/// Its two largest units, as Moodle gives it.
std::string delay_in_words(std::int64_t seconds, const Phrasebook& say) {
  std::vector<std::string> parts;
  for (const auto& [key, unit] : {std::pair{"late.days", seconds_in_day},
                                  {"late.hours", seconds_in_hour},
                                  {"late.minutes", seconds_in_minute},
                                  {"late.seconds", 1}}) {
    if (seconds >= unit && parts.size() < 2)
      parts.push_back(say(key, {{"count", std::to_string(seconds / unit)}}));
    seconds %= unit;
  }
  return parts.size() == 2 ? say("late.two-units", {{"large", parts[0]}, {"small", parts[1]}}) : parts.at(0);
}

}  // namespace

std::optional<Lateness> lateness_in(std::string_view status) {
  // "Overdue", which in Portuguese is "atrasada", is said of those who have handed nothing in.
  static const text::Pattern late(R"(\A(.*?)\b(?:late|atrasado|de atraso)\z)");
  for (const std::string& part : text::split(text::replace_all(std::string(status), " - ", "\n"), '\n')) {
    for (const text::Match& match : late.find_all(text::folded(part))) {
      const std::string& words = match.groups[0];
      return Lateness{seconds_in(words.substr(std::min(words.find_first_of("0123456789"), words.size())))};
    }
  }
  return std::nullopt;
}

void read_lateness(const Worksheet& worksheet, std::vector<Student>& students,
                   std::vector<Message>& warnings) {
  const std::vector<RowOwner> owners = row_owners(worksheet, students);
  std::map<std::size_t, std::map<std::int64_t, std::optional<Lateness>>> delays;
  for (std::size_t index = 0; index < owners.size(); ++index) {
    const std::optional<Lateness> late =
        lateness_in(worksheet.table.cell(worksheet.table.rows[index], "status"));
    if (const std::optional<std::size_t> owner = owners[index].student)
      delays[*owner][rank_of_delay(late)] = late;
  }
  std::vector<std::string> uneven;
  for (const auto& [index, ranked] : delays) {
    students[index].late = ranked.begin()->second;
    if (ranked.size() > 1) uneven.push_back(students[index].name);
  }
  warn_of("late.uneven", uneven, warnings);
}

void apply_lateness(const std::optional<Worksheet>& worksheet, const LatePenalty& penalty,
                    std::vector<Student>& students, std::vector<Message>& warnings) {
  const bool has_statuses = worksheet && worksheet->table.places.contains("status");
  if (has_statuses) read_lateness(*worksheet, students, warnings);
  if (!has_statuses && penalty.is_set()) warnings.push_back({"late.no-worksheet"});
  std::map<std::string, std::vector<std::string>> names_by_warning;
  for (Student& student : students) {
    student.late_penalty = penalty;
    if (!student.late) continue;
    std::string key = "late.free";
    if (penalty.is_set() && !student.late->seconds) {
      key = "late.unknown";
    } else if (penalty.is_set()) {
      if (penalty.cost_of(student.late) == 0) continue;
      if (student.grade()) key = student.decision ? "late.decided" : "late.charged";
    }
    names_by_warning[key].push_back(student.name);
  }
  for (const auto& [key, names] : names_by_warning) warn_of(key, names, warnings);
}

std::vector<std::string> penalty_in_words(const LatePenalty& penalty, const Phrasebook& say) {
  if (!penalty.is_set()) return {};
  const std::string unit = penalty.unit == LatePenalty::Unit::percent ? "percent" : "points";
  std::vector<std::string> sentences{
      say("late.in-" + unit, {{"count", sheets::decimal(penalty.per_day, say)}})};
  if (penalty.most < 100)
    sentences.push_back(say("late.most-" + unit, {{"count", sheets::decimal(penalty.most, say)}}));
  if (penalty.grace_minutes > 0)
    sentences.push_back(say("late.grace", {{"count", std::to_string(penalty.grace_minutes)}}));
  return sentences;
}

std::string lateness_in_words(const Student& student, const Phrasebook& say) {
  if (!student.late) return "";
  const Lateness& late = *student.late;
  if (late.seconds.value_or(0) == 0) return say("late.plain");
  const double points = student.graded().penalty;
  return say(points > 0 ? "late.by-and-cost" : "late.by",
             {{"delay", delay_in_words(*late.seconds, say)}, {"points", sheets::decimal(points, say)}});
}

}  // namespace gabarito::gradebook

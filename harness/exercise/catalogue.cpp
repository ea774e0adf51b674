#include "harness/exercise/catalogue.hpp"

#include <algorithm>
#include <array>

namespace gabarito::inline exercise {

std::string_view name_of(Channel channel) {
  static constexpr std::array<std::string_view, 8> names{"stdin",      "argv",      "file",   "asked",
                                                         "asked-stem", "arguments", "source", "all"};
  return names.at(static_cast<std::size_t>(channel));
}

const RuleInfo* Catalogue::find_rule(std::string_view rule_id) const {
  const auto found = std::ranges::find(rules, rule_id, &RuleInfo::id);
  return found == rules.end() ? nullptr : &*found;
}

bool Catalogue::offers(Channel channel) const { return std::ranges::count(ways, channel, &Way::channel) > 0; }

Readings Catalogue::default_readings() const {
  Readings defaults;
  for (const ReadingInfo& reading : readings) defaults[reading.key] = reading.values.front();
  return defaults;
}

std::string Catalogue::name_of(Way way) const {
  const std::string channel(gabarito::name_of(way.channel));
  const bool spelled =
      !spellings.empty() && way.channel != Channel::arguments && way.channel != Channel::source;
  return spelled ? channel + ":" + spellings.at(way.spelling) : channel;
}

std::string Catalogue::spelling_key(std::size_t spelling) const {
  return spellings.empty() ? "report.plain-spelling" : key("spelling." + spellings.at(spelling));
}

}  // namespace gabarito::inline exercise

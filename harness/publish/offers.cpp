#include "harness/publish/offers.hpp"

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>

#include "harness/process/atomic_file.hpp"
#include "harness/text/digest.hpp"

namespace gabarito::publish {

bool Offers::Shown::holds(const gradebook::Student& student) const {
  const auto found = work.find(student.lasting_name());
  return found != work.end() && found->second == student.source_hash;
}

Offers::Offers(const std::vector<gradebook::Group>& groups, const std::vector<gradebook::Student>& students,
               std::string out_folder)
    : folder_(std::move(out_folder)) {
  try {
    const nlohmann::json stored = nlohmann::json::parse(std::ifstream(path()));
    for (const auto& [code, shown] : stored.items())
      shown_[code] = {shown.at("kind").get<std::string>(),
                      shown.at("work").get<std::map<std::string, std::string>>()};
  } catch (const nlohmann::json::exception&) {
    // The codes of this run do without the file, and a line with any other is warned of.
    shown_.clear();
  }
  Offer one_edit{.kind = "one edit"};
  for (std::size_t index = 0; index < students.size(); ++index) {
    if (students[index].is_one_edit_away) one_edit.members.push_back(index);
  }
  add(std::move(one_edit), students);
  for (std::size_t index = 0; index < groups.size(); ++index) {
    const gradebook::Group& group = groups[index];
    if (group.bond == gradebook::Bond::symptom) continue;
    Offer offer{index, false, group.members,
                group.bond == gradebook::Bond::answers ? "answers" : "mistake " + group.example.mistake};
    add(offer, students);
    if (std::erase_if(offer.members, [&](std::size_t one) { return students[one].groups.size() > 1; }) == 0)
      continue;
    offer.is_narrowed = true;
    offer.kind += " alone";
    add(std::move(offer), students);
  }
}

void Offers::add(Offer offer, const std::vector<gradebook::Student>& students) {
  if (offer.members.empty()) return;
  Shown shown{offer.kind};
  for (const std::size_t index : offer.members)
    shown.work[students[index].lasting_name()] = students[index].source_hash;
  std::string listing = offer.kind;
  for (const auto& [name, hash] : shown.work) listing.append("\n").append(hash).append(" ").append(name);
  offer.code = text::sha256(listing).substr(0, gradebook::group_code_digits);
  shown_[offer.code] = std::move(shown);
  offers_.push_back(std::move(offer));
}

const Offer* Offers::find(std::optional<std::size_t> group, bool is_narrowed) const {
  const auto found = std::ranges::find_if(
      offers_, [&](const Offer& offer) { return offer.group == group && offer.is_narrowed == is_narrowed; });
  return found == offers_.end() ? nullptr : &*found;
}

const Offer* Offers::successor_of(const Shown& shown, const std::vector<gradebook::Student>& students) const {
  const auto found = std::ranges::find_if(offers_, [&](const Offer& offer) {
    return offer.kind == shown.kind &&
           std::ranges::any_of(offer.members, [&](std::size_t one) { return shown.holds(students[one]); });
  });
  return found == offers_.end() ? nullptr : &*found;
}

void Offers::apply(const gradebook::Overrides& overrides, std::vector<gradebook::Student>& students,
                   const Phrasebook& say, std::vector<Message>& warnings) const {
  for (gradebook::Student& student : students) {
    for (const gradebook::GroupOverride& row : overrides.groups) {
      if (shown_.contains(row.code) && shown_.at(row.code).holds(student))
        student.grants[row.code] = row.grant;
    }
  }
  for (const gradebook::GroupOverride& row : overrides.groups) {
    std::map<std::string, std::string> where{{"path", overrides.path}, {"row", std::to_string(row.row)}};
    if (!shown_.contains(row.code)) {
      warnings.push_back({"overrides.no-group", where});
      continue;
    }
    const Shown& shown = shown_.at(row.code);
    const Offer* successor = successor_of(shown, students);
    if (successor != nullptr) where["group"] = name_of(*successor, say);
    std::map<std::string, std::vector<std::string>> names_by_warning;
    for (std::size_t index = 0; index < students.size(); ++index) {
      const gradebook::Student& student = students[index];
      if (student.decision || student.graded().score >= row.grant.score) continue;
      if (successor != nullptr && std::ranges::binary_search(successor->members, index)) {
        names_by_warning["overrides.group-grew"].push_back(student.name);
      } else if (shown.work.contains(student.lasting_name())) {
        names_by_warning["overrides.group-work-changed"].push_back(student.name);
      }
    }
    for (const auto& [key, names] : names_by_warning) {
      gradebook::warn_of(key, names, warnings);
      warnings.back().arguments.insert(where.begin(), where.end());
    }
  }
}

void Offers::save() const {
  nlohmann::json stored = nlohmann::json::object();
  for (const auto& [code, shown] : shown_) stored[code] = {{"kind", shown.kind}, {"work", shown.work}};
  process::write_whole(path(), stored.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

std::string name_of(const Offer& offer, const Phrasebook& say) {
  return say("overrides.group", {{"code", offer.code}});
}

}  // namespace gabarito::publish

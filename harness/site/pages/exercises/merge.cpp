#include "harness/site/pages/exercises/merge.hpp"

#include "harness/text/digest.hpp"

namespace gabarito::site::pages {
namespace {

std::string field_digest(const std::string& value) { return text::sha256(value).substr(0, 16); }

}  // namespace

std::string digests_of(const Fields& fields) {
  View digests = View::object();
  for (const auto& [field, value] : fields) digests[field] = field_digest(value);
  return digests.dump();
}

Merge::Merge(const Visit& visit, Fields stored) : visit_(visit), stored_(std::move(stored)) {
  for (const auto& [field, value] : visit.request.fields) {
    try {
      if (field.starts_with("shown")) digests_.merge(View::parse(value).get<Fields>());
    } catch (const View::exception&) {
      throw Refusal(400, {"refusal.bad-form"});
    }
  }
  if (digests_.empty()) digests_ = View::parse(digests_of(stored_)).get<Fields>();
  for (const auto& [field, digest] : digests_) {
    if (visit.request.fields.contains(field) && field_digest(visit.text(field)) != digest)
      typed_[field] = visit.text(field);
  }
}

bool Merge::has_typed(const std::string& prefix) const {
  const auto first = typed_.lower_bound(prefix);
  return first != typed_.end() && first->first.starts_with(prefix);
}

std::string Merge::value(const std::string& field) const {
  return is_typed(field) ? typed_.at(field) : stored_.contains(field) ? stored_.at(field) : "";
}

bool Merge::has_seen(const std::string& field) const {
  if (!stored_.contains(field)) return !digests_.contains(field);
  return digests_.contains(field) && digests_.at(field) == field_digest(stored_.at(field));
}

std::vector<std::string> Merge::conflicts() const {
  std::vector<std::string> fields;
  for (const auto& [field, digest] : digests_) {
    if (has_seen(field)) continue;
    const bool is_there = stored_.contains(field);
    const bool overwrites = is_typed(field) && (!is_there || typed_.at(field) != stored_.at(field));
    const bool removes = is_there && (is_removed(field) || is_removed(field.substr(0, field.rfind('.'))));
    if (overwrites || removes) fields.push_back(field);
  }
  return fields;
}

}  // namespace gabarito::site::pages

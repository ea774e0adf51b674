#include "harness/site/course/enrolment.hpp"

#include "harness/text/folded.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::site::course {

std::string identifier_of(const Listed& one) {
  return !one.number.empty() ? one.number : !one.email.empty() ? one.email : one.username;
}

std::vector<std::optional<Id>> recognise(const std::vector<Listed>& list, const std::vector<Person>& people) {
  std::multimap<std::string, const Person*> unclaimed;
  for (const Person& person : people) {
    if (!person.is_staff()) unclaimed.emplace(text::folded_name(person.name), &person);
  }
  std::vector<std::optional<Id>> found(list.size());
  const auto claim_all = [&](auto agree) {
    for (std::size_t index = 0; index < list.size(); ++index) {
      auto [one, end] = unclaimed.equal_range(text::folded_name(list[index].name));
      while (one != end &&
             !agree(text::lower_case(identifier_of(list[index])), text::lower_case(one->second->identifier)))
        ++one;
      if (found[index] || one == end) continue;
      found[index] = one->second->id;
      unclaimed.erase(one);
    }
  };
  claim_all(std::equal_to<>());
  // An address and a number may well be one person's, but two numbers are not.
  claim_all([](const std::string& one, const std::string& other) {
    return one.empty() || other.empty() ||
           (one.find('@') == std::string::npos) != (other.find('@') == std::string::npos);
  });
  return found;
}

}  // namespace gabarito::site::course

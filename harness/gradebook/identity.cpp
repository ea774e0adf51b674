#include "harness/gradebook/identity.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "harness/gradebook/moodle.hpp"
#include "harness/text/folded.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::gradebook {
namespace {

using Places = std::set<std::size_t>;
using Basis = Match::Basis;

std::string name_key(const std::string& name) { return text::folded_name(as_moodle_cleans(name)); }

/// A spreadsheet drops a number's leading zeros, and a registry may put dots and dashes in it.
std::string tag_key(const Tag& tag) {
  if (tag.kind == Tag::Kind::other_name) return name_key(tag.value);
  std::string key = text::lower_case(text::trim(tag.value));
  if (key.find_first_not_of("0123456789 ./-") != std::string::npos) return key;
  std::erase_if(key, [](char letter) { return letter < '0'; });
  return key.erase(0, key.find_first_not_of('0'));
}

struct NameWords {
  std::string first;
  std::vector<std::string> sorted;

  /// Some sites put the username before the name, or write the surname first.
  bool holds(const NameWords& part) const {
    return sorted.size() <= part.sorted.size() + (part.sorted.size() > 1 ? 3 : 0) &&
           std::ranges::includes(sorted, part.sorted);
  }
  bool is_like(const NameWords& other) const { return holds(other) || other.holds(*this); }
};

/// An identity in the forms that are compared.
struct Profile {
  explicit Profile(const Identity& identity) : participant(identity.participant) {
    add_name(identity.name);
    for (const Tag& tag : identity.tags) {
      if (tag.kind == Tag::Kind::other_name) {
        add_name(tag.value);
      } else if (const std::string key = tag_key(tag); !key.empty()) {
        numbers.insert(key);
        kinds.insert(tag.kind);
        numbers_as_names.insert(name_key(tag.value));
      }
    }
  }

  void add_name(const std::string& name) {
    const std::string key = name_key(name);
    is_blind = is_blind || is_blind_name(name);
    if (key.empty() || is_blind_name(name)) return;
    names.insert({key, text::folded(name)});
    std::vector<std::string> each = text::split(key, ' ');
    const std::string first = each.front();
    std::ranges::sort(each);
    words.push_back({first, std::move(each)});
  }

  /// By a predicate of two NameWords.
  template <class Agree>
  bool has_name_that(const Profile& other, Agree agree) const {
    return std::ranges::any_of(words, [&](const NameWords& own) {
      return std::ranges::any_of(other.words, [&](const NameWords& name) { return agree(own, name); });
    });
  }
  bool has_name_like(const Profile& other) const {
    return has_name_that(other, std::mem_fn(&NameWords::is_like));
  }
  bool shares_a_number(const Profile& other) const {
    return std::ranges::any_of(numbers, [&](const std::string& key) { return other.numbers.contains(key); });
  }
  bool is_another_participant(const Profile& other) const {
    return !participant.empty() && !other.participant.empty() && participant != other.participant;
  }
  /// For two that share no number. An address and an enrolment number may well be one person's.
  bool contradicts(const Profile& other) const {
    return is_another_participant(other) ||
           std::ranges::any_of(kinds, [&](Tag::Kind kind) { return other.kinds.contains(kind); });
  }

  std::string participant;
  std::set<std::string> numbers;
  std::set<Tag::Kind> kinds;
  std::set<std::string> names;
  /// A folder may be named by a number.
  std::set<std::string> numbers_as_names;
  std::vector<NameWords> words;
  bool is_blind = false;
};

/// The people who were found, and the claim of each.
using Taken = std::map<std::size_t, const Profile*>;

class Register {
 public:
  Register(const std::vector<Identity>& people, bool trusts_participants)
      : people_(people.begin(), people.end()), trusts_participants_(trusts_participants) {
    for (std::size_t place = 0; place < people_.size(); ++place) {
      const Profile& person = people_[place];
      if (!person.participant.empty()) participants_[person.participant].insert(place);
      for (const std::string& key : person.numbers) numbers_[key].insert(place);
      for (const std::string& key : person.names) names_[key].insert(place);
      for (const std::string& key : person.numbers_as_names) numbers_as_names_[key].insert(place);
      for (const NameWords& name : person.words) {
        for (const std::string& word : name.sorted) words_[word].insert(place);
      }
    }
    for (std::size_t place = 0; place < people_.size(); ++place) {
      for (const NameWords& name : people_[place].words) rarest_words_[rarest_word(name)].insert(place);
    }
  }

  Places holders_of_numbers(const Profile& claim) const {
    return joined(found_in(numbers_, claim.numbers), found_in(participants_, {claim.participant}));
  }

  Places bearers_of_name(const Profile& claim) const {
    return joined(joined(found_in(names_, claim.names), found_in(names_, claim.numbers_as_names)),
                  found_in(numbers_as_names_, claim.names));
  }

  /// The one person to whom all of its known numbers belong, and whose name bears them out.
  std::optional<std::size_t> by_number(const Profile& claim) const {
    const Places holders = holders_of_numbers(claim);
    Places sure = holders;
    const auto keep_among = [&](const Places& some) {
      if (!some.empty()) std::erase_if(sure, [&](std::size_t place) { return !some.contains(place); });
    };
    for (const std::string& key : claim.numbers) keep_among(found_in(numbers_, {key}));
    keep_among(found_in(participants_, {claim.participant}));
    const Places named = bearers_of_name(claim);
    std::erase_if(sure,
                  [&](std::size_t place) { return !is_borne_out(claim, place, named, holders.size()); });
    return sure.size() == 1 ? std::optional(*sure.begin()) : std::nullopt;
  }

  /// For a claim that no number settles. Those who are `taken` by number are somebody else.
  Match by_name(const Profile& claim, const Taken& taken) const {
    const auto is_taken = [&](std::size_t place) { return taken.contains(place); };
    const Places bearers = bearers_of_name(claim);
    Places free = bearers;
    std::erase_if(free, is_taken);
    const Places holders = holders_of_numbers(claim);
    if (!holders.empty()) return {Basis::conflict, listed(joined(holders, free))};
    // Without a number of its own, it may be a second line for one who is taken.
    if (std::ranges::any_of(bearers, [&](std::size_t place) {
          return is_taken(place) && !claim.contradicts(people_[place]) &&
                 !claim.contradicts(*taken.at(place));
        }))
      return {Basis::namesakes, listed(bearers)};
    if (free.empty()) return {};
    if (bearers.size() > 1) return {Basis::namesakes, listed(free)};
    return {claim.contradicts(people_[*free.begin()]) ? Basis::other_number : Basis::name, listed(free)};
  }

  /// A name that holds another holds its rarest word, so few have to be compared.
  Match by_similar_name(const Profile& claim, const Taken& taken) const {
    Places near;
    for (const NameWords& name : claim.words) {
      near.merge(found_in(words_, {rarest_word(name)}));
      near.merge(found_in(rarest_words_, {name.sorted.begin(), name.sorted.end()}));
    }
    Match match;
    for (const std::size_t place : near) {
      if (!taken.contains(place) && claim.has_name_like(people_[place]) && !claim.contradicts(people_[place]))
        match.candidates.push_back(place);
    }
    if (!match.candidates.empty()) match.basis = Basis::similar_name;
    return match;
  }

 private:
  using Index = std::map<std::string, Places>;

  static Places joined(Places one, Places other) {
    one.merge(other);
    return one;
  }
  static std::vector<std::size_t> listed(const Places& places) { return {places.begin(), places.end()}; }
  static Places found_in(const Index& index, const std::set<std::string>& keys) {
    Places places;
    for (const std::string& key : keys) {
      if (const auto entry = index.find(key); entry != index.end())
        places.insert(entry->second.begin(), entry->second.end());
    }
    return places;
  }

  std::string rarest_word(const NameWords& name) const {
    return std::ranges::min(name.sorted, {}, [&](const std::string& word) {
      return words_.contains(word) ? words_.at(word).size() : 0;
    });
  }

  bool is_borne_out(const Profile& claim, std::size_t place, const Places& named, std::size_t holders) const {
    const Profile& person = people_[place];
    const bool fits =
        named.contains(place) || claim.is_blind || person.is_blind || claim.has_name_like(person);
    if (!claim.shares_a_number(person))
      return (fits || (trusts_participants_ && holders == 1)) && !claim.contradicts(person);
    // A surname may change. With another first name, or a classmate's whole name, the number may be a slip.
    const auto begin_alike = [](const NameWords& one, const NameWords& other) {
      return one.first == other.first;
    };
    return !claim.is_another_participant(person) &&
           (fits || claim.words.empty() || (named.empty() && claim.has_name_that(person, begin_alike)));
  }

  std::vector<Profile> people_;
  bool trusts_participants_;
  Index participants_;
  Index numbers_;
  Index names_;
  Index numbers_as_names_;
  Index words_;
  Index rarest_words_;
};

/// Whoever is wanted by two claims goes to neither.
void doubt_rivals(std::vector<Match>& matches, Basis sure, Basis doubt) {
  std::map<std::size_t, int> claims;
  for (const Match& match : matches) {
    for (const std::size_t place : match.candidates) ++claims[place];
  }
  for (Match& match : matches) {
    if (match.basis == sure && claims.at(match.candidates.front()) > 1) match.basis = doubt;
  }
}

Taken people_found(const std::vector<Match>& matches, const std::vector<Profile>& claims) {
  Taken found;
  for (std::size_t index = 0; index < matches.size(); ++index) {
    if (const std::optional<std::size_t> person = matches[index].person()) found[*person] = &claims[index];
  }
  return found;
}

}  // namespace

bool Identity::has(const Tag& tag) const {
  const bool is_name = tag.kind == Tag::Kind::other_name;
  const std::string key = tag_key(tag);
  return (is_name && key == name_key(name)) || std::ranges::any_of(tags, [&](const Tag& own) {
           return (own.kind == Tag::Kind::other_name) == is_name && tag_key(own) == key;
         });
}

bool Identity::add(const Tag& tag) {
  if (tag_key(tag).empty() || has(tag)) return false;
  tags.push_back(tag);
  return true;
}

std::optional<std::size_t> Match::person() const {
  return basis == Basis::number || basis == Basis::name ? std::optional(candidates.front()) : std::nullopt;
}

std::vector<Match> identify(const std::vector<Identity>& claims, const std::vector<Identity>& people,
                            bool trusts_participants) {
  const Register known(people, trusts_participants);
  const std::vector<Profile> profiles(claims.begin(), claims.end());
  std::vector<Match> matches(claims.size());
  const auto for_the_rest = [&](auto match) {
    for (std::size_t index = 0; index < matches.size(); ++index) {
      if (matches[index].basis == Basis::nobody) matches[index] = match(profiles[index]);
    }
  };

  for_the_rest([&](const Profile& claim) {
    const std::optional<std::size_t> person = known.by_number(claim);
    return person ? Match{Basis::number, {*person}} : Match{};
  });
  doubt_rivals(matches, Basis::number, Basis::conflict);

  Taken taken = people_found(matches, profiles);
  for_the_rest([&](const Profile& claim) { return known.by_name(claim, taken); });
  doubt_rivals(matches, Basis::name, Basis::namesakes);

  taken = people_found(matches, profiles);
  for_the_rest([&](const Profile& claim) { return known.by_similar_name(claim, taken); });
  return matches;
}

bool is_blind_name(const std::string& name) {
  const std::string bare = text::folded(name.substr(0, name.find_last_not_of("0123456789 ()") + 1));
  const std::string last_word = bare.substr(bare.rfind(' ') + 1);
  return last_word == "participant" || last_word == "participante";
}

}  // namespace gabarito::gradebook

#include "harness/gradebook/own_code.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

#include "harness/process/interrupt.hpp"
#include "harness/source/fingerprints.hpp"

namespace gabarito::gradebook {
namespace {

/// Also without the grams that lie mostly in starter code: those who fill the same gap in it get them alike.
Fingerprints beyond_starter(const std::vector<source::Gram>& grams, const Fingerprints& starter) {
  std::vector<source::Gram> chosen = source::winnow(grams);
  if (starter.empty()) return source::hashes_of(chosen);
  std::vector<bool> is_given(grams.back().at + source::gram_tokens);
  const auto start_of = [&](const source::Gram& gram) {
    return is_given.begin() + static_cast<std::ptrdiff_t>(gram.at);
  };
  constexpr auto length = static_cast<std::ptrdiff_t>(source::gram_tokens);
  for (const source::Gram& gram : grams) {
    if (std::ranges::binary_search(starter, gram.hash)) std::fill_n(start_of(gram), length, true);
  }
  std::erase_if(chosen, [&](const source::Gram& gram) {
    return 2 * std::count(start_of(gram), start_of(gram) + length, true) > length;
  });
  return source::hashes_of(chosen);
}

/// A program has a gram even where its own winnowing chose a neighbour, so all of its grams are counted.
void drop_common(std::vector<OwnCode>& programs, const std::vector<Fingerprints>& all_grams) {
  std::unordered_map<std::uint64_t, std::size_t> sharers;
  for (const OwnCode& program : programs) {
    for (const std::uint64_t hash : program.fingerprints) sharers.emplace(hash, 0);
  }
  for (const Fingerprints& grams : all_grams) {
    for (const std::uint64_t hash : grams) {
      if (const auto found = sharers.find(hash); found != sharers.end()) ++found->second;
    }
  }
  const std::size_t most = most_sharers(programs.size());
  for (OwnCode& program : programs)
    std::erase_if(program.fingerprints, [&](std::uint64_t hash) { return sharers.at(hash) > most; });
}

}  // namespace

std::size_t most_sharers(std::size_t programs) {
  // A tenth of the class, but a few friends are never common unless they are most of it.
  return std::max(programs / 10, std::clamp<std::size_t>(2 * programs / 3, 3, 8));
}

std::vector<OwnCode> own_code_of(const JudgedClass& judged_class,
                                 const std::vector<process::File>& starter_shapes) {
  const Fingerprints starter = source::hashes_of(source::grams_of(source::symbols_of(starter_shapes)));
  std::vector<OwnCode> programs;
  std::vector<Fingerprints> all_grams;
  std::map<std::uint64_t, std::size_t> by_shape;
  for (std::size_t index = 0; index < judged_class.size; ++index) {
    process::throw_if_interrupted();
    const std::vector<source::Gram> grams =
        source::grams_of(source::symbols_of(judged_class.at(index).shapes));
    if (grams.empty()) continue;
    Fingerprints hashes = source::hashes_of(grams);
    const auto [known, is_new] =
        by_shape.emplace(std::accumulate(hashes.begin(), hashes.end(), std::uint64_t{0}), programs.size());
    if (is_new) {
      Fingerprints own = beyond_starter(grams, starter);
      const bool is_only_starter = own.empty();
      programs.push_back({{}, std::move(own), is_only_starter});
      all_grams.push_back(std::move(hashes));
    }
    programs[known->second].students.push_back(index);
  }
  drop_common(programs, all_grams);
  return programs;
}

}  // namespace gabarito::gradebook

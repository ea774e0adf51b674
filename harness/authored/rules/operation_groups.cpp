#include "harness/authored/rules/operation_groups.hpp"

#include <algorithm>

#include "harness/text/pattern.hpp"
#include "harness/text/strings.hpp"

namespace gabarito::authored {
namespace {

constexpr std::size_t inputs_a_group = 6;
constexpr std::size_t most_groups_an_operation = 2;

using LineShapes = std::set<std::string>;

/// An answer's lines, with one mark for the input's words and for any run of numbers but a lone zero.
LineShapes line_shapes(const Case& test) {
  static const text::Pattern numbers(R"(-?[\d.]*[1-9][\d.]*)");
  static const text::Pattern runs(R"(#(?:[ ,]+[#0])+)");
  const std::vector<std::string> given = text::split(text::replace_all(test.input->spell(0), "\n", " "), ' ');
  LineShapes shapes;
  for (const std::string& line : text::split(test.expected.text, '\n')) {
    std::vector<std::string> words = text::split(line, ' ');
    for (std::string& word : words) word = word != "0" && std::ranges::count(given, word) > 0 ? "#" : word;
    shapes.insert(runs.replace_all(numbers.replace_all(text::join(words, " "), "#"), "#"));
  }
  return shapes;
}

}  // namespace

std::vector<Groups> operation_groups(const Sampler& sampler, Usual usual,
                                     const description::Operations& operations) {
  usual.edges.insert(Edge::equal);
  const std::size_t count = operations.names.size();
  const auto samples_of = [&](std::vector<std::size_t> group) {
    return sampler.find({.operations = std::move(group)}, usual, survey_seed, inputs_a_group);
  };
  std::vector<LineShapes> alone(count);
  for (std::size_t index = 0; index < count; ++index) {
    for (const Classed& sample : samples_of({index})) alone[index].merge(line_shapes(*sample.test));
  }
  // One operation reads what another stores if together they mostly give lines that neither gives alone.
  Groups pairs;
  for (std::size_t reader = 0; reader < count && operations.are_repeated; ++reader) {
    for (std::size_t writer = 0; writer < count; ++writer) {
      const Samples samples = writer == reader ? Samples() : samples_of({writer, reader});
      const auto is_news = [&](const Classed& sample) {
        return std::ranges::any_of(line_shapes(*sample.test), [&](const std::string& shape) {
          return !alone[reader].contains(shape) && !alone[writer].contains(shape);
        });
      };
      if (2 * std::ranges::count_if(samples, is_news) <= std::ssize(samples)) continue;
      pairs.push_back({writer, reader});
      break;
    }
  }
  std::vector<Groups> groups(count);
  for (std::size_t index = 0; index < count; ++index) {
    Groups& own = groups[index];
    std::ranges::copy_if(pairs, std::back_inserter(own), [&](const auto& pair) { return pair[1] == index; });
    if (own.empty())
      std::ranges::copy_if(pairs, std::back_inserter(own),
                           [&](const auto& pair) { return pair[0] == index; });
    // One that neither stores nor reads, such as a removal, shows between two that do.
    if (own.empty()) {
      for (const std::vector<std::size_t>& pair : pairs) own.push_back({pair[0], index, pair[1]});
    }
    if (own.empty()) own.push_back({index});
    own.resize(std::min(own.size(), most_groups_an_operation));
  }
  return groups;
}

}  // namespace gabarito::authored

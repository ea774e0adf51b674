// Words that come and go, and yet are no values, since they say nothing that is not said beside them.
#pragma once

#include "harness/compare/vocabulary.hpp"

namespace gabarito::compare {

/// "1 divisor" and "2 divisores", and the "x" of "2 x 2 x 3".
std::set<std::string> words_of_grammar(const std::vector<Utterance>& answers,
                                       const std::set<std::string>& varying);

/// "The sum is 5" and "The product is 6", where the input chooses between them: each wording stands beside a
/// number, and goes with one of the few values that some place of the input has.
std::set<std::string> names_of_choices(const std::vector<Utterance>& answers,
                                       const std::set<std::string>& varying);

}  // namespace gabarito::compare

// Messages that the site shares with the terminal, where they may name an option or a file.
#pragma once

#include "harness/data/phrasebook.hpp"
#include "harness/exercise/result.hpp"

namespace gabarito::site::pages {

/// The entry `on-site.KEY`, if there is one.
Message worded_for_site(Message message, const Phrasebook& say);

/// The same for a result's notes and accounts.
void word_for_site(Result& result, const Phrasebook& say);

}  // namespace gabarito::site::pages

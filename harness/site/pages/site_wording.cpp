#include "harness/site/pages/site_wording.hpp"

namespace gabarito::site::pages {

Message worded_for_site(Message message, const Phrasebook& say) {
  if (std::string key = "on-site." + message.key; say.entries().contains(key)) message.key = std::move(key);
  return message;
}

void word_for_site(Result& result, const Phrasebook& say) {
  for (Message& note : result.notes) note = worded_for_site(note, say);
  for (std::vector<Failure>* failures : {&result.failures, &result.advice}) {
    for (Failure& failure : *failures) {
      for (Message& sentence : failure.account) sentence = worded_for_site(sentence, say);
    }
  }
}

}  // namespace gabarito::site::pages

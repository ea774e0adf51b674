#pragma once

#include "harness/authored/folder/folder.hpp"
#include "harness/data/message.hpp"

namespace gabarito::authored {

class RuleBook;
struct DerivedRule;

/// Its `title`, or else its statement's heading, or else its id.
std::string title_of(const Folder& folder, const std::string& language);

/// An exercise's `messages`: the folder's texts.
std::map<std::string, std::string> messages_of(const Folder& folder, const RuleBook& book);

/// A derived rule's "title", or its "rule": the sentence that says what its inputs are.
Message derived_wording(const std::string& part, const DerivedRule& rule);

}  // namespace gabarito::authored

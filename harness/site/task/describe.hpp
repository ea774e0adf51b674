// An exercise as the site stores it, in JSON. The database keeps these forms, so keys are only ever added.
#pragma once

#include "harness/authored/folder/programs.hpp"
#include "harness/judge/run/subject.hpp"

namespace gabarito::site::task {

/// All that is needed to show a result: see course::Synopsis.
std::string synopsis_of(const judge::Context& context);

/// By language, a view for `site/statement.html`. It does not hold the seed.
std::string handout_of(const judge::Context& context, const authored::FolderPrograms* programs);

/// Whether the folder is `fit`, some of its `samples`, its input's `names`, and under each language the
/// `findings` of verifying it. If verifying got so far, also a marked `answer` and the rules' `scoring`
/// there, and the `derived` rules as TOML. Another version verifies anew, so this form may change.
std::string verification_of(const judge::Context& context, const authored::FolderPrograms& programs);

}  // namespace gabarito::site::task

// A teacher's folder as an `Exercise`.
#pragma once

#include "harness/authored/folder/programs.hpp"
#include "harness/exercise/exercise.hpp"

namespace gabarito::authored {

/// `base` is the built-in exercise that the folder's `inputs` names, or null. No program runs before a case
/// is asked for. The catalogue's mistakes are the programs of `wrong/`, in order.
Exercise make_exercise(const std::shared_ptr<const FolderPrograms>& programs, const Exercise* base = nullptr);

}  // namespace gabarito::authored

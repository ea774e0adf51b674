// Included before every test. The paths are linked in, not compiled in, so that ccache can give one checkout
// the objects of another.
#pragma once

namespace gabarito::test_paths {
extern const char* const source_dir;
extern const char* const program;
}  // namespace gabarito::test_paths

#define GABARITO_SOURCE_DIR ::gabarito::test_paths::source_dir
#define GABARITO_PROGRAM ::gabarito::test_paths::program

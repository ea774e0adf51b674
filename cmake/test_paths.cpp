#include "test_paths.hpp"

const char* const gabarito::test_paths::source_dir = SOURCE_DIR;
const char* const gabarito::test_paths::program = PROGRAM;

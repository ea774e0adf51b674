if(NOT GABARITO_TESTS AND NOT GABARITO_FUZZ)
  return()
endif()

gabarito_layer(fuzz FOLDERS checkers diagonal6 chess description harness USES gabarito_games gabarito_reference)
gabarito_tests(fuzz FOLDERS . USES gabarito_fuzz)
if(NOT GABARITO_FUZZ)
  target_compile_options(gabarito_fuzz PRIVATE -O0)
  return()
endif()

# The tests share these libraries with the fuzzers. Without libFuzzer, nothing reads the counters.
foreach(layer engine properties reference harness games fuzz)
  target_compile_options(gabarito_${layer} PRIVATE -fsanitize=fuzzer-no-link
                                                   -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)
endforeach()

# A target is a folder of the corpus, and the function of that name in targets.hpp.
add_custom_target(fuzzers)
file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/corpus/fuzz ${PROJECT_SOURCE_DIR}/corpus/fuzz/*)
foreach(target IN LISTS targets)
  add_executable(fuzz_${target} EXCLUDE_FROM_ALL main.cpp)
  target_compile_definitions(fuzz_${target} PRIVATE GABARITO_FUZZ_TARGET=${target})
  target_link_libraries(fuzz_${target} PRIVATE gabarito_fuzz)
  target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer -Wl,--as-needed)
  gabarito_instrument(fuzz_${target})
  add_dependencies(fuzzers fuzz_${target})
endforeach()

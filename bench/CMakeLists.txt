# The benchmark of verdicts needs no library of its own, and its tests run with the others.
add_executable(mutate EXCLUDE_FROM_ALL mutate.cpp)
target_link_libraries(mutate PRIVATE gabarito_harness)
gabarito_instrument(mutate)
add_executable(refute EXCLUDE_FROM_ALL refute.cpp)
target_link_libraries(refute PRIVATE gabarito_cli)
gabarito_instrument(refute)
if(GABARITO_TESTS)
  add_test(NAME verdicts COMMAND /usr/bin/python3 -B -m unittest discover -s verdicts -t . -p *_test.py
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endif()

option(GABARITO_BENCH "Build the benchmarks" OFF)
if(NOT GABARITO_BENCH)
  return()
endif()
find_package(benchmark REQUIRED)

add_executable(engine_bench EXCLUDE_FROM_ALL engine.cpp)
target_link_libraries(engine_bench PRIVATE gabarito_properties gabarito_reference benchmark::benchmark)

add_executable(model_checkers EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/reference/checkers/main.cpp)
target_link_libraries(model_checkers PRIVATE gabarito_reference)

add_executable(harness_bench EXCLUDE_FROM_ALL harness.cpp loops.cpp sample.cpp solve.cpp stages.cpp)
target_link_libraries(harness_bench PRIVATE gabarito_games benchmark::benchmark)
target_compile_definitions(harness_bench PRIVATE GABARITO_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                 GABARITO_PROGRAM="$<TARGET_FILE:gabarito>"
                                                 GABARITO_MODEL_SOLUTION="$<TARGET_FILE:model_checkers>")

add_custom_target(benchmarks DEPENDS engine_bench harness_bench gabarito model_checkers)

find_package(rapidcheck REQUIRED)
add_executable(sequences EXCLUDE_FROM_ALL deep/sequences.cpp)
target_link_libraries(sequences PRIVATE rapidcheck)

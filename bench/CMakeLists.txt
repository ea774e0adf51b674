option(GABARITO_BENCH "Build the benchmarks" OFF)
if(NOT GABARITO_BENCH)
  return()
endif()
find_package(benchmark REQUIRED)

add_executable(engine_bench EXCLUDE_FROM_ALL engine.cpp)
target_link_libraries(engine_bench PRIVATE gabarito_properties gabarito_reference benchmark::benchmark)

add_executable(harness_bench EXCLUDE_FROM_ALL harness.cpp loops.cpp sample.cpp stages.cpp)
target_link_libraries(harness_bench PRIVATE gabarito_games benchmark::benchmark)
target_compile_definitions(harness_bench PRIVATE GABARITO_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                 GABARITO_PROGRAM="$<TARGET_FILE:gabarito>")

add_custom_target(benchmarks DEPENDS engine_bench harness_bench gabarito)

# How every layer is compiled, and the functions that declare a layer and its tests.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${GABARITO_WERROR}>:-Werror>)
# With optimisation, g++ 12 raises these inside std::string, std::vector and std::optional on right code.
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
# Later ones raise this for any function that takes a temporary and returns a reference, such as a look-up by name.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  add_compile_options(-Wno-dangling-reference)
endif()

# Clang raises this inside libstdc++ 12's own std::stable_sort.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

# With the path of the checkout mapped away, ccache serves every clone on a machine. Coverage needs the real paths.
find_program(GABARITO_CCACHE ccache)
if(GABARITO_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT GABARITO_COVERAGE)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${GABARITO_CCACHE})
  add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/= -fdebug-prefix-map=${PROJECT_SOURCE_DIR}=.)
endif()

find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)

if(GABARITO_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  add_library(test_paths STATIC cmake/test_paths.cpp)
  target_compile_definitions(test_paths PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                PROGRAM="${PROJECT_BINARY_DIR}/bin/gabarito")
  target_compile_options(test_paths INTERFACE "SHELL:-include \"${PROJECT_SOURCE_DIR}/cmake/test_paths.hpp\"")
endif()

function(gabarito_instrument target)
  if(GABARITO_SANITIZE)
    set(flags -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(${target} PRIVATE ${flags} -D_GLIBCXX_ASSERTIONS)
    # The sanitizers' tables are full of addresses, which a position-independent program relocates at every start.
    target_link_options(${target} PRIVATE ${flags} -no-pie)
    find_program(GABARITO_MOLD mold)
    if(GABARITO_MOLD)
      target_link_options(${target} PRIVATE -fuse-ld=mold)
    endif()
  endif()
  if(GABARITO_COVERAGE)
    target_compile_options(${target} PRIVATE -fprofile-instr-generate -fcoverage-mapping)
    target_link_options(${target} PRIVATE -fprofile-instr-generate)
  endif()
endfunction()

# Compiles the files of each folder as one, which parses the libraries' headers once instead of once a file.
function(gabarito_unite target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GABARITO_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder)
    string(MAKE_C_IDENTIFIER "in/${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# The sources and the tests that stand in some folders.
function(gabarito_glob sources_variable tests_variable)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB found CONFIGURE_DEPENDS ${patterns})
  set(found_tests ${found})
  list(FILTER found EXCLUDE REGEX "(_test|/main)\\.cpp$")
  list(FILTER found_tests INCLUDE REGEX "_test\\.cpp$")
  set(${sources_variable} ${found} PARENT_SCOPE)
  set(${tests_variable} ${found_tests} PARENT_SCOPE)
endfunction()

# gabarito_layer(NAME FOLDERS folder... [USES library...]) makes the library gabarito_NAME.
function(gabarito_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "FOLDERS;USES")
  gabarito_glob(sources tests ${layer_FOLDERS})
  add_library(gabarito_${name} STATIC ${sources})
  target_include_directories(gabarito_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_features(gabarito_${name} PUBLIC cxx_std_20)
  target_link_libraries(gabarito_${name} PUBLIC ${layer_USES})
  gabarito_instrument(gabarito_${name})
  gabarito_unite(gabarito_${name} ${sources})
endfunction()

# Deals the tests of a program that match a filter among NAME-1 to NAME-COUNT, which CTest runs side by side.
function(gabarito_shards name program count filter)
  foreach(shard RANGE 1 ${count})
    math(EXPR index "${shard} - 1")
    add_test(NAME ${name}-${shard} COMMAND ${program} --gtest_brief=1 --gtest_filter=${filter})
    set(environment RC_PARAMS=seed=1 GTEST_TOTAL_SHARDS=${count} GTEST_SHARD_INDEX=${index}
                    XDG_CACHE_HOME=${PROJECT_SOURCE_DIR}/build/cache)
    # What is not divided starts first, so that the many even parts fill the end.
    math(EXPR cost "1000 / ${count}")
    set_tests_properties(${name}-${shard} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 3600 COST ${cost})
  endforeach()
endfunction()

# gabarito_tests(NAME FOLDERS folder... [USES library...] [SHARDS count] [TOGETHER filter]) makes the program
# NAME_test of their *_test.cpp, and runs it in that many parts. The tests that match TOGETHER share a costly
# set-up, and so a process.
function(gabarito_tests name)
  if(NOT GABARITO_TESTS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "SHARDS;TOGETHER" "FOLDERS;USES")
  gabarito_glob(sources tests ${layer_FOLDERS})
  if(NOT tests)
    return()
  endif()
  add_executable(${name}_test ${tests})
  target_link_libraries(${name}_test PRIVATE ${layer_USES} GTest::gmock GTest::gtest_main rapidcheck test_paths)
  target_compile_definitions(${name}_test PRIVATE GABARITO_SANITIZED=$<BOOL:${GABARITO_SANITIZE}>)
  # Tests spend their time in the libraries, and their templates are slow to optimise.
  target_compile_options(${name}_test PRIVATE -O0)
  # Debian's RapidCheck is not position-independent.
  target_link_options(${name}_test PRIVATE -no-pie)
  gabarito_instrument(${name}_test)
  # Parsing the test libraries is most of the work, for the linter too, so tests are united across folders.
  set_target_properties(${name}_test PROPERTIES UNITY_BUILD ${GABARITO_UNITY} UNITY_BUILD_BATCH_SIZE 14)

  set(repeats "")
  if(GABARITO_SANITIZE AND layer_SHARDS)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/cmake/repeats.txt)
    file(STRINGS ${PROJECT_SOURCE_DIR}/cmake/repeats.txt repeats REGEX "^[^#]")
    list(JOIN repeats : repeats)
    gabarito_shards(${name}-repeats ${name}_test ${layer_SHARDS} "${repeats}")
  endif()
  if(layer_TOGETHER)
    gabarito_shards(${name}-together ${name}_test 1 "${layer_TOGETHER}-${repeats}")
  endif()
  if(NOT layer_SHARDS)
    set(layer_SHARDS 1)
  endif()
  gabarito_shards(${name} ${name}_test ${layer_SHARDS} "*-${layer_TOGETHER}:${repeats}")
endfunction()

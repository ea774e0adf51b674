cmake_minimum_required(VERSION 3.20)
project(Gabarito VERSION 0.12.0 LANGUAGES CXX)

# An older compiler would fail much later, with pages of errors about ranges.
set(oldest_GNU 12)
set(oldest_Clang 16)
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${oldest_${CMAKE_CXX_COMPILER_ID}}")
  message(FATAL_ERROR "The compiler is too old: ${CMAKE_CXX_COMPILER} is version ${CMAKE_CXX_COMPILER_VERSION}. "
                      "Gabarito needs g++ ${oldest_GNU} or clang ${oldest_Clang}, or a later one. "
                      "Install one and name it in CXX, as in: CXX=g++-12 scripts/run")
endif()

option(GABARITO_TESTS "Build the tests" OFF)
option(GABARITO_SANITIZE "Build under AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GABARITO_FUZZ "Build the libFuzzer programs too, which needs clang" OFF)
option(GABARITO_COVERAGE "Count the lines that run, which needs clang" OFF)
option(GABARITO_UNITY "Compile each folder as one file: faster from nothing, slower after one edit" ON)
option(GABARITO_WERROR "Treat warnings as errors" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Layers)

add_subdirectory(engine)
add_subdirectory(properties)
add_subdirectory(reference)
add_subdirectory(harness)
add_subdirectory(fuzz)
add_subdirectory(bench)
include(Install)

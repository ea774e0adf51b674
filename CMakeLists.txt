cmake_minimum_required(VERSION 3.25)
project(Gabarito VERSION 0.1.0 LANGUAGES CXX)

option(GABARITO_TESTS "Build the tests" OFF)
option(GABARITO_SANITIZE "Build under AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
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

# A diagnosis plays each case under every pair of mistakes, which unoptimised would take much of the tests' time.
if(GABARITO_SANITIZE)
  target_compile_options(gabarito_engine PRIVATE -O1)
  target_compile_options(gabarito_properties PRIVATE -O1)
endif()

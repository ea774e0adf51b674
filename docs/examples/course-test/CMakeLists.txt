cmake_minimum_required(VERSION 3.20)
project(CourseTest LANGUAGES CXX)

find_package(Gabarito 0.1 REQUIRED)
find_package(rapidcheck REQUIRED)

add_executable(course_test course_test.cpp)
target_link_libraries(course_test PRIVATE Gabarito::properties rapidcheck)
# Debian's RapidCheck is not position-independent.
target_link_options(course_test PRIVATE -no-pie)

enable_testing()
add_test(NAME course_test COMMAND course_test)

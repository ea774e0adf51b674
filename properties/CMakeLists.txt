find_package(PkgConfig REQUIRED)
pkg_check_modules(gmpxx REQUIRED IMPORTED_TARGET gmpxx)
find_package(pegtl 3 REQUIRED)

set(folders common checkers diagonal6 chess description)
gabarito_layer(properties FOLDERS ${folders} USES gabarito_engine PkgConfig::gmpxx)
# PEGTL is only headers, and only this file uses it, so the installed package does without it.
get_target_property(pegtl_headers taocpp::pegtl INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(gabarito_properties SYSTEM PRIVATE ${pegtl_headers})
set_source_files_properties(description/syntax.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
gabarito_tests(properties FOLDERS ${folders} USES gabarito_properties gabarito_reference)

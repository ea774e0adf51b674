find_package(PkgConfig REQUIRED)
pkg_check_modules(hwy REQUIRED IMPORTED_TARGET libhwy)

set(folders text checkers diagonal6 chess)
gabarito_layer(engine FOLDERS ${folders} USES fmt::fmt tl::expected PkgConfig::hwy)
# Highway includes this file again for each instruction set, so it must be compiled alone.
set_source_files_properties(text/scan.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
gabarito_tests(engine FOLDERS ${folders} USES gabarito_engine)

find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(md REQUIRED IMPORTED_TARGET libmd libsodium)
pkg_check_modules(pugixml REQUIRED IMPORTED_TARGET pugixml)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(site REQUIRED IMPORTED_TARGET libmicrohttpd sqlite3 md4c-html)
find_library(csv_library csv REQUIRED)
find_library(cctz_library cctz REQUIRED)
find_path(codemirror lib/codemirror.js PATHS /usr/share/javascript/codemirror REQUIRED)
include(Embed)

# The warden and the stubs run beside submissions, so they are small and never instrumented.
gabarito_glob(warden_sources unused sandbox/warden)
add_executable(warden sandbox/warden/main.cpp ${warden_sources} sandbox/wire.cpp process/descriptor.cpp
                      process/files.cpp)
target_include_directories(warden PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(warden PRIVATE PkgConfig::seccomp)
target_link_options(warden PRIVATE -static-libstdc++ -static-libgcc -s -Wl,--as-needed,--gc-sections,-z,now)
set_target_properties(warden PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(embedded built/warden ${CMAKE_CURRENT_BINARY_DIR}/warden)
gabarito_glob(warm_sources unused runtime/warm)
add_library(warm OBJECT ${warm_sources})
add_library(starter OBJECT runtime/starter.cpp runtime/leaks.cpp)
add_library(calls OBJECT runtime/calls/calls.cpp runtime/calls/values.cpp)
add_library(batch OBJECT runtime/batch.cpp)
foreach(stub warm starter batch calls)
  target_include_directories(${stub} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(${stub} PRIVATE -O2 -g0 -fPIC -fno-exceptions -fno-builtin -fno-stack-protector -Wno-pedantic
                                         -U_GLIBCXX_ASSERTIONS $<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},x86_64>:-fcf-protection=none>)
endforeach()
target_compile_options(warm PRIVATE -fvisibility=hidden)
# gabarito_stub(FILE LINK_OPTION TARGET...) links the targets' objects into a file that is built into the program.
function(gabarito_stub file option)
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  add_custom_command(OUTPUT ${file} DEPENDS ${ARGN} ${objects} COMMAND_EXPAND_LISTS
                     COMMAND ${CMAKE_CXX_COMPILER} ${option} ${objects} -o ${file})
  set(embedded ${embedded} built/${file} ${CMAKE_CURRENT_BINARY_DIR}/${file} PARENT_SCOPE)
endfunction()
gabarito_stub(starter.o "-r;-nostdlib" starter warm)
gabarito_stub(batch.o "-r;-nostdlib" batch)
gabarito_stub(calls.o "-r;-nostdlib" calls)
gabarito_stub(starter.so "-shared;-s;-Wl,-z,now;-nodefaultlibs;-lc" warm)

file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} data/* runtime/* games/*.toml games/*/words.txt
     compare/words.txt)
list(FILTER data_files EXCLUDE REGEX "\\.(cpp|hpp|pyc)$")
foreach(file IN LISTS data_files)
  list(APPEND embedded ${file} ${CMAKE_CURRENT_SOURCE_DIR}/${file})
endforeach()
# Sources that are compiled beside a submission when it is fuzzed.
file(GLOB fuzz_runtime CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} runtime/fuzz/*pp)
foreach(file IN LISTS fuzz_runtime)
  list(APPEND embedded ${file} ${CMAKE_CURRENT_SOURCE_DIR}/${file})
endforeach()
# The site's editor, in the order in which its parts must be loaded.
list(APPEND embedded codemirror/style/codemirror.css ${codemirror}/lib/codemirror.css)
foreach(script lib/codemirror addon/edit/matchbrackets addon/mode/simple mode/clike/clike mode/go/go
               mode/javascript/javascript mode/pascal/pascal mode/php/php mode/python/python mode/rust/rust)
  list(APPEND embedded codemirror/script/${script}.js ${codemirror}/${script}.js)
endforeach()
gabarito_embed(${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp ${embedded})

set(core process text data exercise compare score source syntax syntax/edits syntax/borrow syntax/weave toolchain sandbox execute
         judge judge/run judge/rules judge/probe explain explain/when explain/line explain/trace search report records sheets gradebook
         classroom publish export authored authored/calls authored/folder authored/cases authored/rules authored/draft authored/kattis
         authored/verify)
gabarito_layer(harness FOLDERS ${core}
  USES gabarito_properties nlohmann_json::nlohmann_json Threads::Threads PkgConfig::re2 PkgConfig::toml
       PkgConfig::utf8proc PkgConfig::archive PkgConfig::md PkgConfig::pugixml PkgConfig::yaml ${csv_library})
target_sources(gabarito_harness PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp starter.o batch.o calls.o)
set_source_files_properties(starter.o batch.o calls.o PROPERTIES HEADER_FILE_ONLY ON EXTERNAL_OBJECT OFF)
target_compile_definitions(gabarito_harness PUBLIC GABARITO_VERSION="${PROJECT_VERSION}")
add_dependencies(gabarito_harness warden)

set(games games/checkers games/diagonal6 games/diagonal6/free_form games/chess games/chess/free_form)
gabarito_layer(games FOLDERS ${games} USES gabarito_harness)
set(site site site/http site/course site/course/imports site/task site/queue site/pages site/pages/exercises
         site/pages/people site/pages/class)
gabarito_layer(site FOLDERS ${site} USES gabarito_harness PkgConfig::site ${cctz_library})
gabarito_layer(cli FOLDERS cli USES gabarito_games gabarito_site CLI11::CLI11)

add_executable(gabarito cli/main.cpp)
target_link_libraries(gabarito PRIVATE gabarito_cli)
gabarito_instrument(gabarito)
# The program looks for the starter library where it is installed, beside its own folder.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/gabarito)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/corpus/exercises ${PROJECT_BINARY_DIR}/share/gabarito/exercises SYMBOLIC)

gabarito_tests(games FOLDERS ${games} USES gabarito_games)
# Many of these tests need a real exercise, or run the whole program.
gabarito_tests(harness FOLDERS ${core} cli USES gabarito_cli SHARDS 24 TOGETHER Export/ExportedSuite.*)
if(GABARITO_TESTS)
  pkg_check_modules(curl REQUIRED IMPORTED_TARGET libcurl)
endif()
gabarito_tests(site FOLDERS ${site} USES gabarito_site PkgConfig::curl SHARDS 6)
if(TARGET harness_test)
  add_dependencies(harness_test gabarito)
  add_dependencies(site_test gabarito)
endif()

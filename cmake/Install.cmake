# `program` is what a class gets, and with `service` all that the .deb holds: nothing in it shows how to solve a
# built-in exercise. `development` is the engine and the generators as a CMake package; its headers are a solution.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/gabarito)

install(TARGETS gabarito COMPONENT program)
install(FILES README.md DESTINATION ${doc_folder} COMPONENT program OPTIONAL)
install(DIRECTORY docs DESTINATION ${doc_folder} COMPONENT program PATTERN examples EXCLUDE)
# The starter library is public. Its variation of checkers all but solves checkers, so a class does not get that.
install(DIRECTORY corpus/exercises DESTINATION share/gabarito COMPONENT program PATTERN checkers-* EXCLUDE)
install(DIRECTORY corpus/exercises/checkers-backward DESTINATION share/gabarito/exercises COMPONENT development)

# The man pages and the completion are written from the --help of the program being installed, so they cannot
# drift from it.
find_program(GABARITO_PYTHON python3 REQUIRED)
install(CODE "
  set(manual_python [[${GABARITO_PYTHON}]])
  set(manual_script [[${PROJECT_SOURCE_DIR}/cmake/manual.py]])
  set(manual_program [[$<TARGET_FILE:gabarito>]])
  set(manual_share [[${CMAKE_INSTALL_DATAROOTDIR}]])" COMPONENT program)
install(SCRIPT cmake/InstallManual.cmake COMPONENT program)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Gabarito)
set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/gabarito)
set(linked "")
foreach(layer engine properties)
  set_target_properties(gabarito_${layer} PROPERTIES EXPORT_NAME ${layer})
  install(TARGETS gabarito_${layer} EXPORT Gabarito COMPONENT development INCLUDES DESTINATION ${header_folder})
  install(DIRECTORY ${layer} DESTINATION ${header_folder} COMPONENT development
          FILES_MATCHING PATTERN *.hpp PATTERN *_test_support.hpp EXCLUDE)
  get_target_property(libraries gabarito_${layer} INTERFACE_LINK_LIBRARIES)
  list(APPEND linked ${libraries})
endforeach()

# The package looks for whatever the two layers link. A target's namespace is its package's name, but for one.
list(FILTER linked INCLUDE REGEX "::")
list(REMOVE_DUPLICATES linked)
set(find_dependencies "")
foreach(library IN LISTS linked)
  if(library MATCHES "^PkgConfig::(.+)")
    set(prefix ${CMAKE_MATCH_1})
    string(APPEND find_dependencies "find_dependency(PkgConfig)\n"
                                    "pkg_check_modules(${prefix} REQUIRED IMPORTED_TARGET ${${prefix}_MODULE_NAME})\n")
  else()
    string(REGEX REPLACE "::.*" "" package ${library})
    string(REGEX REPLACE "^tl$" tl-expected package ${package})
    string(APPEND find_dependencies "find_dependency(${package})\n")
  endif()
endforeach()

configure_file(cmake/GabaritoConfig.cmake.in GabaritoConfig.cmake @ONLY)
# What the manual shows of the library keeps working, so a course that asks for 0.1 takes any later 0.x.
write_basic_package_version_file(GabaritoConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT Gabarito NAMESPACE Gabarito:: FILE GabaritoTargets.cmake DESTINATION ${package_folder}
        COMPONENT development)
install(FILES ${PROJECT_BINARY_DIR}/GabaritoConfig.cmake ${PROJECT_BINARY_DIR}/GabaritoConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT development)
install(DIRECTORY docs/examples DESTINATION ${doc_folder}/docs COMPONENT development)

# The unit names /usr/bin/gabarito and a user that only the .deb makes, so no other installation gets it.
install(FILES cmake/service/gabarito.service DESTINATION lib/systemd/system COMPONENT service EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME gabarito)
set(CPACK_PACKAGE_CONTACT "Gabarito maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "judge for programming exercises, with a site for a course")
set(CPACK_PACKAGE_DESCRIPTION "Checks a solution to an exercise on generated cases, in a sandbox, and shows
the smallest case on which it is wrong. It can also serve a whole course.")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};program;/"
                                 "${PROJECT_BINARY_DIR};${PROJECT_NAME};service;/")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/cmake/service/postinst ${PROJECT_SOURCE_DIR}/cmake/service/prerm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap, g++, gcc, libclang1-19, libclang-common-19-dev, passwd, python3, python3-pygments, tzdata")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang-19 | clang, libclang-rt-19-dev | libclang-rt-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, default-jdk-headless, esbuild, fp-compiler, golang-go, mono-mcs, nodejs, php-cli, rustc")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)

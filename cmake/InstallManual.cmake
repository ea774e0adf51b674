# Runs while installing, after Install.cmake has set the manual_ variables.

cmake_path(ABSOLUTE_PATH manual_share BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}")
execute_process(COMMAND "${manual_python}" "${manual_script}" "${manual_program}" "$ENV{DESTDIR}${manual_share}"
                OUTPUT_VARIABLE written OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" written "${written}")
foreach(file IN LISTS written)
  message(STATUS "Installing: $ENV{DESTDIR}${manual_share}/${file}")
  list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${manual_share}/${file}")
endforeach()

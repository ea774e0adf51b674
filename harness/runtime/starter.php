<?php
// A warm starter for PHP: `starter.php MAIN` runs MAIN once for each case. starter.so, which is made of warm/, gives
// each case the interpreter as it was before any of the submission's code ran. This file leaves no name behind.

array_shift($argv);
$_SERVER['argv'] = $argv;
$_SERVER['argc'] = --$argc;
$_SERVER['PHP_SELF'] = $_SERVER['SCRIPT_NAME'] = $_SERVER['SCRIPT_FILENAME'] = $argv[0];
// Without the extension this case is an ordinary run, and the next gets a new starter.
if (extension_loaded('ffi')) {
    FFI::cdef('void gabarito_serve_cases(void);', __DIR__ . '/starter.so')->gabarito_serve_cases();
}
require $argv[0];

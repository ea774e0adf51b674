# gabarito_embed(OUTPUT NAME FILE [NAME FILE]...) writes the source that defines data::embedded_files().
# The assembler reads the files, which is much faster than compiling them as arrays.
function(gabarito_embed output)
  set(assembly "")
  set(entries "")
  set(files "")
  set(index 0)
  while(ARGN)
    list(POP_FRONT ARGN name file)
    set(symbol gabarito_embedded_${index})
    string(APPEND assembly
      "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${file}\"\n${symbol}_end:\n.popsection)\");\n"
      "extern \"C\" const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND entries "      {\"${name}\", {${symbol}, ${symbol}_end}},\n")
    list(APPEND files ${file})
    math(EXPR index "${index} + 1")
  endwhile()
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "harness/data/embedded.hpp"

@assembly@
const std::vector<gabarito::data::Embedded>& gabarito::data::embedded_files() {
  static const std::vector<Embedded> files{
@entries@  };
  return files;
}
]])
  set_source_files_properties(${output} PROPERTIES OBJECT_DEPENDS "${files}")
endfunction()

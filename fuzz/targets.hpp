// The fuzz targets. Each takes any bytes, and throws if what it tries breaks a promise, so the same function
// serves libFuzzer and the test that replays the corpus.
#pragma once

#include <string_view>

namespace gabarito::fuzz {

/// The bytes are an input file.
void checkers_parser(std::string_view bytes);
void diagonal6_parser(std::string_view bytes);
void chess_parser(std::string_view bytes);

/// The bytes are the choices that make a well-formed case, which the engine and the model solution play.
void checkers_differential(std::string_view bytes);
void diagonal6_differential(std::string_view bytes);
void chess_differential(std::string_view bytes);

/// An `input.spec`, a text to read by it, and a condition, with a form feed between them.
void descriptions(std::string_view bytes);

/// The same for a `calls.spec`. The text is also read as a person's calls, and as a line of an answer.
void calls(std::string_view bytes);

/// The first byte picks a reader, and the rest is what a program printed.
void outputs(std::string_view bytes);

/// The first byte picks a language, and the rest is a submission: files with a form feed between them. After
/// a zero byte may come the lexer's output for the first file.
void sources(std::string_view bytes);

/// The first byte picks a language, and the rest is what a program left on stderr.
void reports(std::string_view bytes);

/// The first byte picks a Moodle worksheet or a file of overrides, and the rest is that file.
void tables(std::string_view bytes);

/// The first byte picks zip or tar, and each line of the rest is a path in a class's archive. `PATH>` is a
/// link, and `PATH|INNER` is a zip that holds INNER.
void classes(std::string_view bytes);

}  // namespace gabarito::fuzz

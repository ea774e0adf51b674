/* On a console, stdin's buffer holds one line, so emptying it drops the rest of that line and nothing more.
 * The linker's --wrap brings each way to empty it here. This file is compiled as C or as C++. */
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

int __real_fflush(FILE* stream);
void __real___fpurge(FILE* stream);
void __real_rewind(FILE* stream);
int __real_fseek(FILE* stream, long offset, int whence);
int __real_setvbuf(FILE* stream, char* buffer, int mode, size_t size);

/* The last character that was read, or a line end if none was. A pipe cannot go back, but has it in its
 * buffer. */
static int last_read(void) {
  if (stdin->_IO_read_ptr > stdin->_IO_read_base) return (unsigned char)stdin->_IO_read_ptr[-1];
  return __real_fseek(stdin, -1, SEEK_CUR) == 0 ? getc(stdin) : '\n';
}

/* A line that has not been begun is left whole. */
static int drop_rest_of_line(void) {
  int c;
  if (feof(stdin)) return 0;
  for (c = last_read(); c != '\n' && c != EOF;) c = getc(stdin);
  clearerr(stdin);
  return 0;
}

int __wrap_fflush(FILE* stream) { return stream == stdin ? drop_rest_of_line() : __real_fflush(stream); }

void __wrap___fpurge(FILE* stream) { stream == stdin ? (void)drop_rest_of_line() : __real___fpurge(stream); }

void __wrap_rewind(FILE* stream) { stream == stdin ? (void)drop_rest_of_line() : __real_rewind(stream); }

int __wrap_fseek(FILE* stream, long offset, int whence) {
  return stream == stdin ? drop_rest_of_line() : __real_fseek(stream, offset, whence);
}

int __wrap_setvbuf(FILE* stream, char* buffer, int mode, size_t size) {
  return stream == stdin ? drop_rest_of_line() : __real_setvbuf(stream, buffer, mode, size);
}

void __wrap_setbuf(FILE* stream, char* buffer) {
  __wrap_setvbuf(stream, buffer, buffer ? _IOFBF : _IONBF, BUFSIZ);
}

#ifdef __cplusplus
}
#endif

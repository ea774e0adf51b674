/* Stands in for the parts of windows.h that console programs use. None of them does anything. */
#ifndef GABARITO_WINDOWS_H
#define GABARITO_WINDOWS_H

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef void* HANDLE;
typedef int BOOL;
typedef short SHORT;
typedef unsigned int UINT;
typedef unsigned short WORD;
typedef unsigned int DWORD;
typedef struct {
  SHORT X, Y;
} COORD;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define CP_UTF8 65001
#define STD_INPUT_HANDLE ((DWORD)(-10))
#define STD_OUTPUT_HANDLE ((DWORD)(-11))
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4

static __inline__ void Sleep(DWORD milliseconds) {}
static __inline__ BOOL Beep(DWORD frequency, DWORD milliseconds) { return 1; }
static __inline__ HANDLE GetStdHandle(DWORD which) { return 0; }
static __inline__ UINT GetConsoleOutputCP(void) { return CP_UTF8; }
static __inline__ BOOL SetConsoleOutputCP(UINT page) { return 1; }
static __inline__ BOOL SetConsoleCP(UINT page) { return 1; }
static __inline__ BOOL SetConsoleTitle(const char* title) { return 1; }
static __inline__ BOOL SetConsoleTextAttribute(HANDLE console, WORD attributes) { return 1; }
static __inline__ BOOL SetConsoleCursorPosition(HANDLE console, COORD position) { return 1; }
static __inline__ BOOL SetConsoleMode(HANDLE console, DWORD mode) { return 1; }
static __inline__ BOOL GetConsoleMode(HANDLE console, DWORD* mode) { return *mode = 1; }

#endif

/* Stands in for Visual Studio's names for "char or wchar_t", as they are when it is char. */
#ifndef GABARITO_TCHAR_H
#define GABARITO_TCHAR_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef char TCHAR;
typedef char _TCHAR;

#define _T(text) text
#define _TEXT(text) text
#define _tmain main
#define _tprintf printf
#define _ftprintf fprintf
#define _tscanf scanf
#define _putts puts
#define _fgetts fgets
#define _gettchar getchar
#define _tfopen fopen
#define _tcslen strlen
#define _tcscmp strcmp
#define _tcscpy strcpy
#define _tcscat strcat
#define _ttoi atoi
#define _tsystem system
#define _tsetlocale setlocale

#endif

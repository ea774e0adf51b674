/* Stands in for the precompiled header of Visual Studio's template, where it was not handed in. */
#include "tchar.h"

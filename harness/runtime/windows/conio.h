/* Stands in for the console functions of Windows compilers. There is no keyboard, so Enter is always pressed.
 */
#ifndef GABARITO_CONIO_H
#define GABARITO_CONIO_H

static __inline__ int getch(void) { return '\r'; }
#define _getch getch
#define getche getch
#define _getche getch
#define kbhit() 1
#define _kbhit() 1

#endif

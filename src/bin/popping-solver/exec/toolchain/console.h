/* Stands in for conio.h, and on other systems for windows.h: nothing waits for a key or for time. */
#ifndef POPPING_CONSOLE_H
#define POPPING_CONSOLE_H

#define getch() '\n'
#define _getch() '\n'
#define getche() '\n'
#define _getche() '\n'
#ifndef _WIN32
#define Sleep(milliseconds) ((void)(milliseconds))
#endif

#endif

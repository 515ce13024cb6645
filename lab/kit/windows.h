// As much of Windows as pupils use to keep a console open.

#pragma once

#include <stdlib.h>
#include <string.h>

static inline void Sleep(unsigned milliseconds) {}
static inline int SetConsoleOutputCP(unsigned page) { return 1; }

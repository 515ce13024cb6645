// Waiting for a key, which never comes.

#pragma once

static inline int getch(void) { return '\r'; }
static inline int _getch(void) { return '\r'; }

// Linked into every program: the sanitizer's handlers, and what Windows and GCC have but this C library lacks.

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

// As `Kind` in lab/src/trace/execution.rs.
enum Kind { OVERRUN, OVERFLOW, DIVISION, NO_RETURN, BAD_INDEX, MISUSE, ASSERTION };

__attribute__((import_module("qipan"), import_name("report")))
void report(enum Kind kind, uint32_t line, uint32_t column, const char *text, double value, double size);

// Clang's descriptions of a place and of a type.
struct Place { const char *file; uint32_t line, column; };
struct Type { uint16_t kind, info; char name[]; };
struct Overrun { struct Place at; const struct Type *array, *index; };
struct Overflow { struct Place at; const struct Type *type; };

// A value wider than 32 bits comes by pointer.
static double value_of(const struct Type *type, uintptr_t value) {
  if (1 << (type->info >> 1) > 32) return *(int64_t *)value;
  return type->info & 1 ? (double)(intptr_t)value : (double)value;
}

void __ubsan_handle_out_of_bounds(struct Overrun *data, uintptr_t index) {
  report(OVERRUN, data->at.line, data->at.column, data->array->name, value_of(data->index, index), 0);
}

static void overflow(enum Kind kind, struct Overflow *data) {
  report(kind, data->at.line, data->at.column, data->type->name, 0, 1 << (data->type->info >> 1));
}

void __ubsan_handle_add_overflow(struct Overflow *data, uintptr_t a, uintptr_t b) { overflow(OVERFLOW, data); }
void __ubsan_handle_sub_overflow(struct Overflow *data, uintptr_t a, uintptr_t b) { overflow(OVERFLOW, data); }
void __ubsan_handle_mul_overflow(struct Overflow *data, uintptr_t a, uintptr_t b) { overflow(OVERFLOW, data); }
void __ubsan_handle_negate_overflow(struct Overflow *data, uintptr_t a) { overflow(OVERFLOW, data); }

void __ubsan_handle_divrem_overflow(struct Overflow *data, uintptr_t a, uintptr_t b) {
  overflow(value_of(data->type, b) == 0 ? DIVISION : OVERFLOW, data);
}

void __ubsan_handle_missing_return(struct Place *at) {
  report(NO_RETURN, at->line, at->column, "", 0, 0);
  __builtin_trap();
}

void __qipan_bad_index(const char *container, long index, long size) {
  report(BAD_INDEX, 0, 0, container, index, size);
  __builtin_trap();
}

void __qipan_misuse(const char *message) {
  report(MISUSE, 0, 0, message, 0, 0);
  __builtin_trap();
}

void __assert_fail(const char *condition, const char *file, int line, const char *function) {
  report(ASSERTION, line, 0, condition, 0, 0);
  __builtin_trap();
}

// Each character is then seen as it is printed, with the line that printed it.
__attribute__((constructor(101))) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

// Any file is the input, or the output.
FILE *freopen(const char *name, const char *mode, FILE *stream) { return stream; }
FILE *fopen(const char *name, const char *mode) { return mode[0] == 'r' ? stdin : stdout; }

int system(const char *command) { return 0; }
clock_t clock(void) { return 0; }

char *gets(char *line) {
  if (!fgets(line, INT32_MAX, stdin)) return NULL;
  line[strcspn(line, "\n")] = 0;
  return line;
}

// Nothing can be caught, so throwing ends the run.
void *__cxa_allocate_exception(size_t size) { __qipan_misuse("throw"); return NULL; }
void __cxa_throw(void *thrown, void *type, void *destructor) { __qipan_misuse("throw"); }

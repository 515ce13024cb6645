// Linked into every program: the sanitizer's handlers, and what Windows and GCC have but this C library lacks.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// As `IncidentKind` in lab/src/run.rs.
enum Kind { OVERRUN, OVERFLOW, DIVISION, NO_RETURN, BAD_INDEX, MISUSE, ASSERTION, NULL_POINTER, SHIFT, CAST, BAD_ROW, PAST_END };

__attribute__((import_module("qipan"), import_name("report")))
void report(enum Kind kind, uint32_t line, uint32_t column, const char *text, double value, double size);

// Clang's descriptions of a place and of a type.
struct Place { const char *file; uint32_t line, column; };
struct Type { uint16_t kind, info; char name[]; };
struct Overrun { struct Place at; const struct Type *array, *index; };
struct Overflow { struct Place at; const struct Type *type; };

// A place in the library has no line of the program's, so the running one stands for it.
static void report_at(enum Kind kind, const struct Place *at, const char *text, double value, double size) {
  int is_own = at->file && strncmp(at->file, "main.", 5) == 0;
  report(kind, is_own ? at->line : 0, is_own ? at->column : 0, text, value, size);
}

// A value wider than 32 bits comes by pointer.
static double value_of(const struct Type *type, uintptr_t value) {
  if (1 << (type->info >> 1) > 32) return *(int64_t *)value;
  return type->info & 1 ? (double)(intptr_t)value : (double)value;
}

void __ubsan_handle_out_of_bounds(struct Overrun *data, uintptr_t index) {
  report_at(OVERRUN, &data->at, data->array->name, value_of(data->index, index), 0);
}

static void overflow(enum Kind kind, struct Overflow *data) {
  report_at(kind, &data->at, data->type->name, 0, 1 << (data->type->info >> 1));
}

void __ubsan_handle_add_overflow(struct Overflow *data, uintptr_t a, uintptr_t b) { overflow(OVERFLOW, data); }
void __ubsan_handle_sub_overflow(struct Overflow *data, uintptr_t a, uintptr_t b) { overflow(OVERFLOW, data); }
void __ubsan_handle_mul_overflow(struct Overflow *data, uintptr_t a, uintptr_t b) { overflow(OVERFLOW, data); }
void __ubsan_handle_negate_overflow(struct Overflow *data, uintptr_t a) { overflow(OVERFLOW, data); }

void __ubsan_handle_divrem_overflow(struct Overflow *data, uintptr_t a, uintptr_t b) {
  overflow(value_of(data->type, b) == 0 ? DIVISION : OVERFLOW, data);
}

void __ubsan_handle_missing_return(struct Place *at) {
  report_at(NO_RETURN, at, "", 0, 0);
  __builtin_trap();
}

// Address 0 is as good as any here, and a judge crashes on it.
void __ubsan_handle_type_mismatch_v1(struct Place *at, uintptr_t pointer) {
  report_at(NULL_POINTER, at, "", 0, 0);
  __builtin_trap();
}

void __ubsan_handle_shift_out_of_bounds(struct Overrun *data, uintptr_t left, uintptr_t right) {
  report_at(SHIFT, &data->at, data->array->name, value_of(data->index, right), 1 << (data->array->info >> 1));
}

void __ubsan_handle_float_cast_overflow(struct Overrun *data, uintptr_t from) {
  report_at(CAST, &data->at, data->index->name, 0, 0);
}

void __qipan_bad_index(const char *container, long index, long size) {
  report(BAD_INDEX, 0, 0, container, index, size);
  __builtin_trap();
}

// Within its capacity, or just past that for an address, a vector is overrun as quietly as an array.
void __qipan_past_end(long index, long size, long capacity) {
  if (capacity == 0 || (unsigned long)index > capacity) __qipan_bad_index("vector", index, size);
  report(PAST_END, 0, 0, "vector", index, size);
}

void __qipan_bad_row(const char *table, long index, long rows) { report(BAD_ROW, 0, 0, table, index, rows); }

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

// Returns whether the input starts again.
__attribute__((import_module("qipan"), import_name("opened"))) int note_opened(const char *name, const char *mode, int stream);

// Any file is the input, or the output. Its name is only noted, for a problem that sets one.
FILE *freopen(const char *name, const char *mode, FILE *stream) {
  if (note_opened(name, mode, fileno(stream))) {
    fflush(stream);
    clearerr(stream);
  }
  return stream;
}

// Whether the input, and the output, also stand for a file of the program's own.
static int is_lent[2];

FILE *fopen(const char *name, const char *mode) {
  note_opened(name, mode, -1);
  is_lent[mode[0] != 'r'] = 1;
  return mode[0] == 'r' ? stdin : stdout;
}

// Whether cout has printed a word since it was last flushed.
int __qipan_is_unflushed;
// Whether g++'s cin would have its own copy of the input. C has no such function.
int (*__qipan_has_read_ahead)(void);

__attribute__((import_module("qipan"), import_name("closed"))) void note_closed(int stream, int is_unflushed);

int fclose(FILE *stream) {
  if ((stream != stdin && stream != stdout) || is_lent[stream == stdout]) return 0;
  if (stream == stdin && __qipan_has_read_ahead && __qipan_has_read_ahead()) return 0;
  // This drops any input that has been read ahead.
  fflush(stream);
  note_closed(fileno(stream), stream == stdout && __qipan_is_unflushed);
  return 0;
}

int system(const char *command) { return 0; }
clock_t clock(void) { return 0; }

// glibc's numbers: each is the sum of those 3 and 31 before it.
static uint32_t lagged[31];
static int next_lagged = -1;

int rand(void) {
  if (next_lagged < 0) srand(1);
  next_lagged = (next_lagged + 1) % 31;
  return (lagged[next_lagged] += lagged[(next_lagged + 28) % 31]) >> 1;
}

void srand(unsigned seed) {
  lagged[0] = seed ? seed : 1;
  for (int i = 1; i < 31; i++) lagged[i] = (16807LL * (int32_t)lagged[i - 1] % INT32_MAX + INT32_MAX) % INT32_MAX;
  next_lagged = 2;
  for (int i = 0; i < 310; i++) rand();
}

char *gets(char *line) {
  if (!fgets(line, INT32_MAX, stdin)) return NULL;
  line[strcspn(line, "\n")] = 0;
  return line;
}

// Nothing can be caught, so throwing ends the run.
void *__cxa_allocate_exception(size_t size) { __qipan_misuse("throw"); return NULL; }
void __cxa_throw(void *thrown, void *type, void *destructor) { __qipan_misuse("throw"); }

// Linked into every program: the record of its calls that stepping keeps.
// It lies between the stack and the globals, so no file holds its zeros. lab/src/trace/layout.rs has the same layout.

#include <stdint.h>

enum { MAX_DEPTH = 50000, KEPT_ARGUMENTS = 4, KEPT_LOCALS = 5, LEVELS = 512, KEPT_CALLS = 32, FUNCTIONS = 1024 };
enum { TALLY_BITS = 15, MAX_PROBES = 8 };

struct Call {
  int32_t function;
  uint32_t callers_line;
  int64_t arguments[KEPT_ARGUMENTS];
  double entered;
  uint32_t times, calls_made;
};

// The calls of one function with the same arguments, and what the first to return came to.
struct Tally { int64_t arguments[KEPT_ARGUMENTS]; int32_t function; uint32_t times; double ticks; int64_t result; };

struct Frame { struct Call call; uint32_t place, locals[KEPT_LOCALS]; struct Tally *tally; };

struct PastCall { struct Call call; double caller_entered, returned; int64_t result; };

struct Record {
  struct Frame stack[MAX_DEPTH];
  // The last calls at each depth, and how many there have been.
  struct PastCall past[LEVELS][KEPT_CALLS];
  uint32_t called[LEVELS];
  // Whether equal arguments have led a function to unequal work.
  uint32_t varies[FUNCTIONS];
  struct Tally tallies[1 << TALLY_BITS];
};

// What a run has done since its log was last read. Of the ticks between these two it has everything, and of any
// other the writes to the bytes that are watched.
enum { STORE, FILL, LOAD, COPY, ENTER = 6, LEAVE, LOG_ENTRIES = 16384, LOG_IS_FULL = 3 };
struct Entry { uint32_t what, address; double tick; int64_t value; };
struct Log { double from, until; uint32_t watch_start, watch_end, has_calls, spare, count, floor; struct Entry entries[LOG_ENTRIES]; };

#define LOG ((struct Log *)0xf80000)
#define RECORD ((struct Record *)0x840000)
_Static_assert(sizeof(struct Frame) == 88 && sizeof(struct PastCall) == 80, "as layout.rs has them");
_Static_assert(0x840000 + sizeof(struct Record) <= 0xf80000, "the log starts there");
_Static_assert(0xf80000 + sizeof(struct Log) <= (16 << 20) - (1 << 16), "the globals start there");

// The tally of a call; or none, where there is no room for it.
__attribute__((always_inline)) static inline struct Tally *tally_of(const struct Call *call) {
  uint64_t hash = call->function;
  for (int i = 0; i < KEPT_ARGUMENTS; i++) hash = (hash + call->arguments[i] + 1) * 0x9e3779b97f4a7c15;
  for (int probe = 0; probe < MAX_PROBES; probe++) {
    struct Tally *tally = &RECORD->tallies[((hash >> (64 - TALLY_BITS)) + probe) % (1 << TALLY_BITS)];
    if (tally->times == 0) {
      tally->function = call->function;
      for (int i = 0; i < KEPT_ARGUMENTS; i++) tally->arguments[i] = call->arguments[i];
    }
    int is_same = tally->function == call->function;
    for (int i = 0; i < KEPT_ARGUMENTS; i++) is_same &= tally->arguments[i] == call->arguments[i];
    if (is_same) return tally;
  }
  return 0;
}

// The program has just entered the innermost of `depth` frames.
void __qipan_called(uint32_t depth, double tick) {
  struct Frame *frame = &RECORD->stack[depth - 1];
  struct Call *call = &frame->call;
  frame->tally = tally_of(call);
  call->entered = tick;
  call->times = frame->tally ? ++frame->tally->times : 0;
  call->calls_made = 0;
  if (depth == 1) return;
  frame[-1].call.calls_made++;
  uint32_t level = (depth - 1) % LEVELS;
  struct PastCall *past = &RECORD->past[level][RECORD->called[level]++ % KEPT_CALLS];
  past->call.function = call->function;
  for (int i = 0; i < KEPT_ARGUMENTS; i++) past->call.arguments[i] = call->arguments[i];
  past->call.entered = tick;
  past->call.times = call->times;
  past->caller_entered = frame[-1].call.entered;
  past->returned = 0;
}

// It is about to leave that frame.
void __qipan_returned(uint32_t depth, double tick, int64_t result) {
  struct Frame *frame = &RECORD->stack[depth - 1];
  struct Tally *tally = frame->tally;
  double ticks = tick - frame->call.entered + 1;
  if (tally && tally->ticks == 0) tally->ticks = ticks, tally->result = result;
  if (tally && (tally->ticks != ticks || tally->result != result))
    RECORD->varies[(uint32_t)frame->call.function % FUNCTIONS] = 1;
  // It is the last of its level, unless the calls under it went round all the levels.
  uint32_t level = (depth - 1) % LEVELS;
  for (uint32_t back = 1; depth > 1 && back <= KEPT_CALLS; back++) {
    struct PastCall *past = &RECORD->past[level][(RECORD->called[level] - back) % KEPT_CALLS];
    if (past->call.entered != frame->call.entered) continue;
    past->call.calls_made = frame->call.calls_made;
    past->returned = tick;
    past->result = result;
    return;
  }
}

__attribute__((import_module("qipan"), import_name("pause"))) void __qipan_pause(uint32_t line, uint32_t event);

// The program is about to do something; lab/src/trace/log.rs says what. It gets `base` back.
uint32_t __qipan_log(uint32_t base, uint32_t offset, uint32_t what, double tick, int64_t value) {
  uint32_t kind = what & 15, is_own = what >> 6, address = base + offset;
  uint32_t size = kind == FILL || kind == COPY ? value : 1 << (what >> 4 & 3);
  if (is_own) LOG->floor = (uint32_t)__builtin_frame_address(0);
  // What the library does with its own locals is of no interest.
  else if (address < LOG->floor) return base;
  int is_watched = kind <= FILL && address < LOG->watch_end && address + size > LOG->watch_start;
  is_watched |= LOG->has_calls && (kind == ENTER || kind == LEAVE);
  if (!is_watched && (tick < LOG->from || tick > LOG->until)) return base;
  if (kind == LOAD)
    value = size == 1 ? *(int8_t *)address : size == 2 ? *(int16_t *)address : size == 4 ? *(int32_t *)address : *(int64_t *)address;
  LOG->entries[LOG->count++] = (struct Entry){what, address, tick, value};
  if (LOG->count == LOG_ENTRIES) __qipan_pause(0, LOG_IS_FULL), LOG->count = 0;
  return base;
}

// Linked into every program: room for its call stack, and the record of its calls that stepping keeps.
// lab/src/trace/frames.rs has the same layout.

#include <stdint.h>

enum { MAX_DEPTH = 2000, KEPT_ARGUMENTS = 4, KEPT_LOCALS = 5, KEPT_CALLS = 6, TALLY_BITS = 15, MAX_PROBES = 8 };

struct Frame {
  int32_t function;
  uint32_t callers_line;
  int64_t arguments[KEPT_ARGUMENTS];
  double entered;
  uint32_t times, calls_made, place, locals[KEPT_LOCALS];
};

// The program's own globals come just before this, and an overrun of one should not spoil the frames.
__attribute__((used)) static char moat[1 << 16];

struct {
  struct Frame stack[MAX_DEPTH];
  // The last calls that each of those has made.
  struct Frame made[MAX_DEPTH][KEPT_CALLS];
} __qipan_frames;

static struct Tally { int64_t arguments[KEPT_ARGUMENTS]; int32_t function; uint32_t times; } tallies[1 << TALLY_BITS];

// Counts a call, and returns how many like it there have been; or 0, where there is no room to know.
__attribute__((always_inline)) static inline uint32_t count(const struct Frame *call) {
  uint64_t hash = call->function;
  for (int i = 0; i < KEPT_ARGUMENTS; i++) hash = (hash + call->arguments[i] + 1) * 0x9e3779b97f4a7c15;
  for (int probe = 0; probe < MAX_PROBES; probe++) {
    struct Tally *tally = &tallies[((hash >> (64 - TALLY_BITS)) + probe) % (1 << TALLY_BITS)];
    if (tally->times == 0) {
      tally->function = call->function;
      for (int i = 0; i < KEPT_ARGUMENTS; i++) tally->arguments[i] = call->arguments[i];
    }
    int is_same = tally->function == call->function;
    for (int i = 0; i < KEPT_ARGUMENTS; i++) is_same &= tally->arguments[i] == call->arguments[i];
    if (is_same) return ++tally->times;
  }
  return 0;
}

// The program has just entered the innermost of `depth` frames.
void __qipan_called(uint32_t depth, double tick) {
  struct Frame *call = &__qipan_frames.stack[depth - 1];
  call->entered = tick;
  call->times = count(call);
  call->calls_made = 0;
  if (depth == 1) return;
  struct Frame *kept = &__qipan_frames.made[depth - 2][call[-1].calls_made++ % KEPT_CALLS];
  kept->function = call->function;
  for (int i = 0; i < KEPT_ARGUMENTS; i++) kept->arguments[i] = call->arguments[i];
  kept->entered = tick;
  kept->times = call->times;
}

// Only added code calls it, so this keeps it in the module.
__attribute__((import_module("qipan"), import_name("pause"))) void __qipan_pause(uint32_t line, uint32_t event);
__attribute__((used)) static void (*const keep_pause)(uint32_t, uint32_t) = __qipan_pause;

// Preloaded into Chromium, this has its software renderer take subnormal floats as zero, as GPUs do.
// A new thread inherits the mode of the one that starts it.
#include <string.h>
#if defined(__x86_64__)
#include <pmmintrin.h>
#else
#include <fpu_control.h>
#define ARM_FLUSH_TO_ZERO 0x01000000
#endif

static void __attribute__((constructor)) on_load(int argc, char **argv) {
  // Scripts and WebAssembly keep their subnormals on a real machine, and the games' physics needs them.
  int draws = 0;
  for (int i = 1; i < argc; i++) draws |= strcmp(argv[i], "--type=gpu-process") == 0;
  if (!draws) return;
#if defined(__x86_64__)
  _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
  _MM_SET_DENORMALS_ZERO_MODE(_MM_DENORMALS_ZERO_ON);
#else
  fpu_control_t mode;
  _FPU_GETCW(mode);
  _FPU_SETCW(mode | ARM_FLUSH_TO_ZERO);
#endif
}
